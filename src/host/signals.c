/* The one signal handler, and the other ways in which the process ends early: host/host.h. */
#include "base/memory.h"
#include "host/host.h"
#include "host/report.h"

#include <gmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { GRACE_SECONDS = 5 };

static atomic_bool interrupted, wants_suspend;
static atomic_int ending; /* the signal that asked for it, or 0 */
static void (*restore_terminal)(void);
static Lang last_words_lang;

static void set_action(int number, void (*action)(int)) {
    sigaction(number, &(struct sigaction){.sa_handler = action}, NULL);
}

static void die_if_ending(void) {
    if (ending) {
        set_action(ending, SIG_DFL);
        raise(ending);
    }
}

static void on_signal(int number) {
    switch (number) {
    case SIGINT: interrupted = true; break;
    case SIGTSTP: wants_suspend = true; break;
    case SIGALRM:
    case SIGABRT:
        if (restore_terminal) {
            restore_terminal();
        }
        die_if_ending();
        break;
    default:
        ending = number;
        set_action(SIGALRM, on_signal);
        alarm(GRACE_SECONDS);
    }
}

/* A signal that the parent has us ignore, as nohup does, stays ignored. */
static void catch_unless_ignored(int number, bool is_on) {
    struct sigaction old;
    if (sigaction(number, NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
        set_action(number, is_on ? on_signal : SIG_DFL);
    }
}

_Noreturn void memory_exhausted(void) {
    if (restore_terminal) {
        restore_terminal();
    }
    fflush(stdout);
    fprintf(stderr, "eggog: %s\n", tr(last_words_lang, N_("the computer has run out of memory")));
    _exit(STATUS_BAD_INPUT);
}

static void *allocate_digits(size_t size) {
    return memory_resize(NULL, size);
}

static void *resize_digits(void *block, size_t old_size, size_t size) {
    (void)old_size;
    return memory_resize(block, size);
}

void host_begin(Lang lang) {
    last_words_lang = lang;
    mp_set_memory_functions(allocate_digits, resize_digits, NULL);
}

void host_guard_terminal(void (*restore)(void)) {
    restore_terminal = restore;
    set_action(SIGABRT, restore ? on_signal : SIG_DFL);
}

void host_catch_interrupt(void) {
    set_action(SIGINT, on_signal);
}

void host_release_interrupt(void) {
    set_action(SIGINT, SIG_DFL);
}

bool host_interrupted(void) {
    return interrupted || ending;
}

void host_clear_interrupt(void) {
    interrupted = false;
}

void host_catch_endings(bool is_on) {
    static bool is_registered;
    is_registered = is_registered || atexit(die_if_ending) == 0;
    /* A closed terminal may send SIGHUP twice, and the second must not cut the keeping short. */
    if (is_on || !ending) {
        catch_unless_ignored(SIGHUP, is_on);
        catch_unless_ignored(SIGTERM, is_on);
    }
}

bool host_is_ending(void) {
    return ending != 0;
}

void host_catch_suspend(bool is_on) {
    catch_unless_ignored(SIGTSTP, is_on);
}

bool host_wants_suspend(void) {
    return wants_suspend;
}

void host_suspend(void) {
    wants_suspend = false;
    set_action(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    set_action(SIGTSTP, on_signal);
}
