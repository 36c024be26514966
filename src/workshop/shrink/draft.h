/* A program as the search holds it: commands whose jumps name other commands, so that any of them
 * can be moved. Any code at all can be a draft. Nothing here keeps its meaning: that is checked
 * afterwards, on the Image. Both are plain values. */
#pragma once

#include "base/text.h"
#include "calc/opcode.h"

enum { DRAFT_OPS = 120, DRAFT_MARKS = 64, NO_OP = 255 };
enum { FIRST_STILL = 7 }; /* a pointer in an earlier register is stepped */

/* Why a command is where it is, or why the one before it has gone. */
typedef enum {
    WHY_NONE,
    WHY_SEARCH,
    WHY_NEEDLESS,
    WHY_WINDOW,
    WHY_LAYOUT,
    WHY_SHARED,
    WHY_RETURN,
    WHY_PRELOAD,
    WHY_COUNT,
} Why;

typedef struct {
    uint8_t code;
    /* The command whose address fills a second cell. With NO_OP there is no such cell, and the next
     * command's code is a jump's address: so side addresses and jumps into addresses are kept. */
    uint8_t target;
    uint8_t origin; /* its step in the original, or NO_OP */
    uint8_t why;
} Op;

typedef struct {
    int count;
    uint16_t loaded;                      /* the registers that start with one of `numbers` */
    uint8_t pointers[CALC_MAX_REGISTERS]; /* or with a command's address; else NO_OP */
    uint8_t mark_count;
    uint64_t trailing;          /* the marks that stand for the step after their command */
    uint8_t marks[DRAFT_MARKS]; /* the commands of the steps that the user knows: Pact.steps */
    Op ops[DRAFT_OPS];
    Dec numbers[CALC_MAX_REGISTERS];
} Draft;

/* A draft as it is loaded. */
typedef struct {
    uint8_t code[CALC_MAX_STEPS];
    uint8_t marks[DRAFT_MARKS]; /* addresses */
    uint8_t model;
    uint16_t loaded;
    int length;
    Dec values[CALC_MAX_REGISTERS];
} Image;

static inline Op op_new(int code, int target, Why why) {
    return (Op){(uint8_t)code, (uint8_t)target, NO_OP, (uint8_t)why};
}

/* The command that it may jump to, by its address or through a register; or NO_OP. */
int draft_goal(const Draft *draft, int at);

/* Takes the code apart. `is_entered` marks the steps that must begin a command. */
void draft_read(Draft *draft, const uint8_t *code, int length, const bool *is_entered);
/* The command that began at that step, of a draft just read; the count for the end. */
int draft_find(const Draft *draft, int step);

/* False if it does not fit the model. */
bool draft_assemble(const Draft *draft, Model model, Image *image);
/* The cells before a command. */
int draft_step(const Draft *draft, int at);

/* Puts `count` commands, whose targets go by the old numbering, in the place of `removed`. What led
 * into those leads to the first new one; with none removed, so does what led to `at`, unless
 * `is_bypassed`. False, with no change, if there is no room. */
bool draft_splice(Draft *draft, int at, int removed, const Op *ops, int count, bool is_bypassed);
/* Drops commands, and notes why on the one that follows. */
void draft_remove(Draft *draft, int at, int count, Why why);
/* Exchanges the commands from `first` up to `middle` with those from there up to `end`. What led to
 * a command still does. */
void draft_rotate(Draft *draft, int first, int middle, int end);
/* What led to `from` now leads to `to`. */
void draft_redirect(Draft *draft, int from, int to);
/* Whether a jump, a pointer or an entry leads to the command. */
bool draft_is_goal(const Draft *draft, int at);

/* A bit for each register that a command names. */
uint16_t draft_named_registers(const Draft *draft, Model model);

/* Adds the command as it is keyed: "x<0 27". */
void draft_print(Text *out, const Draft *draft, int at);
