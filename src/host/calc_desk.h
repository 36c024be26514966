/* The panel with the user's files round it: listings to open and save, and lines to obey. */
#pragma once

#include "host/calc_keep.h"

/* Obeys `open`, `save`, or a line of panel/command.h. */
bool desk_command(Desk *desk, const char *line, Error *error);
/* Opens a listing that is given as text. On failure nothing changes. */
bool desk_paste(Desk *desk, const Text *text, Error *error);
void desk_help(Text *out);

/* Adds the FILE of `save FILE`, if that would replace anything but the last such save. */
bool desk_would_replace(const Desk *desk, const char *line, Text *path);

/* Obeys the lines of standard input and prints the display after each. Returns the exit status. */
int desk_run_lines(Desk *desk);
