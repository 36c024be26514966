/* Long work: a line of progress on standard error, and Ctrl-C. */
#pragma once

#include "base/lang.h"
#include "solve/budget.h"

typedef struct {
    Lang lang;
    const char *format; /* marked, with one %lld */
    double due;
    bool is_shown;
} Progress;

/* Catches Ctrl-C, for work that words its own line: it shows one whenever one is due. */
Progress progress_new(Lang lang);
bool progress_is_due(const Progress *progress);
void progress_show(Progress *progress, const char *format, ...) PRINTF_LIKE(2, 3);

/* A budget with no limit of nodes, which shows its count in `format` and points to `progress`. */
Budget progress_budget(Progress *progress, const char *format, uint64_t bytes);
/* Wipes the line. After Ctrl-C it says so, and returns false. */
bool progress_end(Progress *progress);
