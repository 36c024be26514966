/* Messages to standard error and results to standard output. Control characters in them, which
 * could only come from a user's file, never reach the terminal. */
#pragma once

#include "base/error.h"
#include "base/text.h"

enum {
    STATUS_DONE = 0,
    STATUS_BAD_INPUT = 1,
    STATUS_USAGE = 2,
    STATUS_UNDECIDED = 3,
    STATUS_INTERRUPTED = 130,
};

/* Prints "eggog: " and a marked message. */
void report(Lang lang, const char *format, ...) PRINTF_LIKE(2, 3);
/* Prints "eggog: PATH:LINE: message", less what is not known, and returns STATUS_BAD_INPUT. */
int report_error(const char *path, const Error *error);
/* Prints a result, and ends its last line if need be. */
void print_result(const Text *text);
