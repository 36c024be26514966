/* The panel's command line: keys in any spelling, or a word of the debugger. */
#pragma once

#include "base/json.h"
#include "panel/panel.h"

/* Obeys one line; what it has to say is then in the panel's message. A line that fails changes
 * nothing. A program that it starts is left for panel_advance to run. */
bool panel_command(FrontPanel *panel, const char *line, Error *error);

/* Adds a line for each word, in the language of `out`. */
void panel_command_help(Text *out);
/* The same as an array of {usage, help}. */
void panel_command_help_json(Json *json, const char *key);
