/* What an audit's report says alike as text and as JSON. For the files of the inspection alone. */
#pragma once

#include "play/inspection.h"

typedef struct {
    TallyKind kind;
    const char *id, *label;
} CountRow;

enum { COUNT_ROWS = 6 };
extern const CountRow INSPECTION_COUNTS[COUNT_ROWS];

/* Slips come last, and mean nothing without a solver. */
static inline int inspection_counts_shown(const Audit *audit) {
    return COUNT_ROWS - !audit->is_judged;
}

/* Marked. */
const char *inspection_title(FindingKind kind);
/* What was played, as sentences. */
void inspection_say_summary(Text *out, const Inspection *inspection);
/* What is proved and what is not, as sentences. */
void inspection_say_verdict(Text *out, const Inspection *inspection);
/* How often a finding shows: a sentence that leads to its line. */
void inspection_say_extent(Text *out, const Inspection *inspection, FindingKind kind);
/* Adds the moves to `line`, the listing's in brackets, and to `json` unless it is NULL. */
void inspection_write_moves(const Inspection *inspection, const Finding *finding, Text *line,
                            Json *json);
/* The rows of the odds, with those for other moves and for faults. False past the last. */
bool inspection_odds_row(const Odds *odds, int index, Lang lang, const char **words,
                         uint64_t *ways);
