/* What the panel's program has besides its steps: its title, instructions and interface. */
#pragma once

#include "panel/panel.h"

/* Replaces each part that is not NULL. On failure nothing changes, and the error has the line of
 * `interface` if that is to blame. */
bool heading_set(FrontPanel *panel, const char *title, const char *notes, const char *interface,
                 Error *error);
/* Drops all three, and says so, if keys have put another program in. A few changed steps are a
 * patch, unless they `were_read` from the EEPROM. */
void heading_follow(FrontPanel *panel, bool were_read);
