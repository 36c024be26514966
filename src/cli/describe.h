/* Says what was read of a ticket, a course, a matrix or a Reversi record. */
#pragma once

#include "play/data_file.h"

/* On standard error: in a terminal always, and elsewhere if any line was taken as a note. */
void describe_reading(const Account *account, const Text *size);
/* For `eggog list`: prints what the game reads in the file, and a ticket with its key. Returns the
 * exit status. */
int describe_data_file(const Game *game, const char *path, const Text *bytes, bool as_json,
                       Lang lang);
