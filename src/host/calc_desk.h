/* The panel with the user's files round it: listings, the kept machine and the МК-52's EEPROM. */
#pragma once

#include "panel/panel.h"

typedef struct {
    FrontPanel *panel;
    uint8_t kept_eeprom[EEPROM_NIBBLES]; /* as its file has it */
} Desk;

/* Makes the panel, with the kept EEPROM and, if asked, the kept machine. A kept file that cannot be
 * read is set aside under another name, and the panel's message says so. */
void desk_open(Desk *desk, Lang lang, bool with_machine);
void desk_close(Desk *desk);

/* Obeys `open`, `save`, or a line of panel/command.h. */
bool desk_command(Desk *desk, const char *line, Error *error);
/* Opens a listing that is given as text. On failure nothing changes. */
bool desk_paste(Desk *desk, const Text *text, Error *error);
void desk_help(Text *out);

/* Writes the EEPROM's file if the EEPROM has changed. */
bool desk_keep_eeprom(Desk *desk, Error *error);
bool desk_keep_machine(const Desk *desk, Error *error);

/* Obeys the lines of standard input and prints the display after each. Returns the exit status. */
int desk_run_lines(Desk *desk);
