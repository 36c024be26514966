/* The calculator as it is kept in the data folder: the machine, and the МК-52's EEPROM. */
#pragma once

#include "host/keeper.h"
#include "panel/panel.h"

typedef struct {
    FrontPanel *panel;
    Text saved_path; /* of the last `save FILE` */

    bool keeps_machine;
    KeptFile machine;
    Text untouched;       /* the machine as it was opened or last kept; no need to keep that */
    int generation;       /* the panel's, when it was last kept */
    int agreed;           /* the panel's, when the user was last asked */
    bool has_own_program; /* the kept one was typed or pasted, so it has no file */

    KeptFile eeprom;
    uint8_t kept_eeprom[EEPROM_NIBBLES]; /* as its file last had it */
} Desk;

/* Makes the panel, with the kept EEPROM and, if asked, the kept machine. A kept file that cannot be
 * read is set aside under another name, and the panel's message says so. */
void desk_open(Desk *desk, Lang lang, bool with_machine);
void desk_close(Desk *desk);

/* The machine has just come from a file, so it replaces the kept one only once it is touched. */
void desk_note_opened(Desk *desk);
/* Writes the machine if it has changed. */
bool desk_keep_machine(Desk *desk, Error *error);
/* Whether the last thing done has put another machine in the place of the user's own program. */
bool desk_needs_consent(const Desk *desk);
/* Without it, the earlier machine comes back. */
void desk_take_consent(Desk *desk, bool is_given);

/* Calculators that are open at once have one EEPROM. This writes our changes to its file, and takes
 * in those of the others: call it before a key. */
bool desk_share_eeprom(Desk *desk, Error *error);
/* The same, only if we have changed it: call it after a key. */
bool desk_keep_eeprom(Desk *desk, Error *error);
