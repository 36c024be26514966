/* The bounds of every variable before every statement. */
#pragma once

#include "workshop/compile/bounds.h"

typedef struct {
    int count, width; /* the statements and the variables that there were */
    Bounds *known;
    bool *is_reached;
} Ranges;

/* The form is tidy. */
Ranges ranges_new(const Form *form);
void ranges_free(Ranges *ranges);

static inline const Bounds *ranges_before(const Ranges *ranges, int at) {
    return &ranges->known[(size_t)at * (size_t)ranges->width];
}

/* The bounds at the start of the program. */
void ranges_at_start(const Form *form, Bounds *known);

/* Changes `known` as the statement does on its way to `next`, or else to `other`. False if it never
 * goes that way. A call and a return change nothing. */
bool ranges_step(const Form *form, const Statement *statement, bool to_other, Bounds *known);

/* The same, from the ranges before statement `at`. */
bool ranges_after(const Form *form, const Ranges *ranges, int at, bool to_other, Bounds *known);
