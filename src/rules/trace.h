/* Runs the calculator with some of its parts unknown, and tells whether that mattered.
 *
 * An unknown part stands for any tame number: decimal digits, with an exponent within ±99. Such a
 * number can be moved about, shown, and used as a pointer to recall with, and nothing comes of it
 * but other unknown numbers. Any other use of one names the part that it came from in `needed`. So
 * as long as `needed` is 0, every machine that differs only in the unknown parts takes the same
 * steps, and ends with the same in each part that is then known. */
#pragma once

#include "calc/calc.h"

/* The registers come first. What else a CalcState holds is always known. */
enum {
    TRACED_X = CALC_MAX_REGISTERS,
    TRACED_Y,
    TRACED_Z,
    TRACED_T,
    TRACED_X1,
    TRACED_NUMBERS,
    TRACED_DISPLAY = TRACED_NUMBERS, /* X2 and the cells */
    TRACED_SEED,
    TRACED_PC,
    TRACED_RETURNS,
    TRACED_COUNT,
};

/* A set of parts, one bit each. */
typedef uint32_t Parts;
enum { ALL_PARTS = (1 << TRACED_COUNT) - 1 };

/* All zero: everything is known. A source is 0, or 1 + the part that held the unknown at first. */
typedef struct {
    uint8_t sources[TRACED_COUNT];
    uint8_t first_cell;    /* the source of what a running program leaves in the display */
    uint8_t known_returns; /* so many addresses lie above the unknown ones */
    uint8_t needed;        /* the first source that mattered */
} Trace;

/* The register of a part below TRACED_NUMBERS. */
Dec *part_number(CalcState *state, int part);

/* Takes these parts for unknown, less those that hold a number that is not tame. */
Trace trace_new(const CalcState *state, Parts unknown);
/* Zeroes what trace_new would take for unknown. All that stays is needed. */
void trace_blank(Trace *trace, CalcState *state, Parts unknown);

/* As calc_start, calc_type, calc_run and calc_interrupt. A program that is seen to go round for
 * ever is left running before its steps are used up. */
CalcResult trace_start(Trace *trace, Calc *calc, const char *line, uint64_t max_steps);
CalcResult trace_type(Trace *trace, Calc *calc, const char *line, uint64_t max_steps);
CalcResult trace_run(Trace *trace, Calc *calc, uint64_t max_steps);
void trace_interrupt(Trace *trace, Calc *calc);

/* Someone looks at a part. */
void trace_need(Trace *trace, int part);
/* The same for a register, named as for calc_get. */
void trace_read(Trace *trace, const char *name);
