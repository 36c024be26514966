/* The option --memory, and the budget that it gives. */
#pragma once

#include "cli/command.h"
#include "host/progress.h"

#define MEMORY_OPTION                                                                              \
    { .name = "memory", .value = "MB", .help = N_("the most memory to use; 512 unless given") }

/* Starts `progress`, and makes its budget. Reports a wrong --memory, and returns false. */
bool progress_begin(Progress *progress, const Args *args, const char *format, Budget *budget);
