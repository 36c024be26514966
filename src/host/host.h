/* The process's surroundings: locale, terminal, clock and signals. */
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

/* Call it first: from then on, running out of memory ends the process with a message. */
void host_begin(Lang lang);
/* `restore` gives the terminal back before such a message, or an abort. NULL for nothing. */
void host_guard_terminal(void (*restore)(void));

/* From now on Ctrl-C does not end the process, but sets a flag for long work to look at. A read or
 * a sleep ends early. */
void host_catch_interrupt(void);
/* Ctrl-C ends the process again. */
void host_release_interrupt(void);
bool host_interrupted(void);
void host_clear_interrupt(void);

/* While it is on, SIGHUP and SIGTERM count as a Ctrl-C that cannot be cleared: keep the user's work
 * and return. The process then dies of that signal, at its exit or within five seconds. */
void host_catch_endings(bool is_on);
bool host_is_ending(void);

/* While it is on, Ctrl-Z only sets a flag: give the terminal back and call host_suspend, which
 * returns after `fg`. */
void host_catch_suspend(bool is_on);
bool host_wants_suspend(void);
void host_suspend(void);
