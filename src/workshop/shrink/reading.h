/* What an interface's formulas look at. If two machines agree in all that is read at a stop, every
 * word, instrument and picture of that stop comes out the same. */
#pragma once

#include "calc/opcode.h"
#include "program/flow.h"
#include "program/sitting.h"

/* Beside the Parts, of which PART_X2 is the display glyph for glyph. */
enum {
    READS_PC = 1 << PART_COUNT,
    READS_NIBBLES = READS_PC << 1, /* a register as it is stored, with its leading zeros */
    READS_MACHINE = (READS_NIBBLES << 1) - 1,
    READS_FIELD = READS_NIBBLES << 1,
    READS_STATE = READS_FIELD << 1,  /* settings, the move, the counts */
    READS_UNSURE = READS_STATE << 1, /* what changes while a stop is read, or from cell to cell */
    READS_TIME = READS_UNSURE << 1,
};

typedef struct {
    const Interface *interface;
    uint32_t *uses;   /* by Formula: all that it could read */
    uint32_t always;  /* at every stop */
    uint32_t asked;   /* to offer, refuse or type a move */
    uint32_t ever;    /* at some stop */
    bool is_pc_named; /* pc is only ever compared with a step for equality */
    bool is_step_named[ADDRESS_COUNT];
    int moves_told; /* counts of moves from this on are all alike; -1 if none are */
} Reading;

void reading_init(Reading *reading, const Interface *interface);
void reading_free(Reading *reading);

typedef enum { TRUTH_NO, TRUTH_YES, TRUTH_UNSURE } Truth;

/* In both, only what is `known` is taken from the sitting, and the rest may be anything. */
Truth reading_truth(const Reading *reading, const Sitting *sitting, uint32_t known,
                    Formula condition);
uint32_t reading_at_stop(const Reading *reading, const Sitting *sitting, uint32_t known);
