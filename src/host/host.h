/* The process's surroundings: locale, terminal, clock and Ctrl-C. */
#pragma once

#include "base/lang.h"

/* By LC_ALL, LC_MESSAGES and LANG, whether or not that locale is installed. */
Lang host_lang(void);
/* Makes the C library take text as UTF-8. Call it before ncurses, libedit or wcwidth. */
void host_use_utf8(void);

/* Whether a person is at both standard input and standard output. */
bool host_is_terminal(void);
/* False under NO_COLOR, and where standard output is no terminal. */
bool host_has_colour(void);

/* From an arbitrary moment; it never goes back. */
double host_seconds(void);
/* Ctrl-C ends it early. */
void host_sleep(double seconds);
/* A seed that differs from run to run, short enough to type. */
uint64_t host_seed(void);

/* From now on Ctrl-C does not end the process, but sets a flag for long work to look at. */
void host_catch_interrupt(void);
bool host_interrupted(void);
void host_clear_interrupt(void);
