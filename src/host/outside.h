/* Outside programs as players. Each is a shell command, started when it is first asked, which gets
 * a line of JSON for each of its turns and answers with a move in words. */
#pragma once

#include "play/config.h"

enum { OUTSIDE_SECONDS = 10, OUTSIDE_SECONDS_MAX = 3600 };

/* For Shelf.hire. The player lives until outside_release. */
Outsider *outside_hire(void *context, const char *command);
/* The time for each answer, the program's start included. */
void outside_limit(double seconds);
/* Ends every program that runs; the next question starts it afresh. */
void outside_stop(void);
void outside_release(void);
