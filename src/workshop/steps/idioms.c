#include "workshop/steps/idioms.h"

#include <stdlib.h>

#include "workshop/choices.h"

#define KEY(key)                                                                                   \
    { .code = (key) }
#define NUMBER(value)                                                                              \
    { .code = STEP_NUMBER, .number = (value) }
#define JUMP(key, to)                                                                              \
    { .code = (key), .target = (to) }

/* To add 1e7 the calculator shifts a number's fraction out one digit at a time, and rounds at each:
 * in all, it adds 0.555… and drops the rest. So with 5/9 taken off first, the sum is the floor. The
 * usual way, through КИП, is wrong below 1 and from 1e10, and with 1 added first, for 0.99999999.
 */
#define FIVE_NINTHS 0.55555555

/* clang-format off */
static const Idiom OLD[IDIOM_COUNT] = {
    [IDIOM_ABS] = {2, 1, {JUMP(OP_IF_NEGATIVE, 2), KEY(OP_NEGATE)}},
    [IDIOM_SIGN] = {5, 2, {JUMP(OP_IF_NONZERO, 5), KEY(OP_ENTER), JUMP(OP_IF_NEGATIVE, 4),
                           KEY(OP_NEGATE), KEY(OP_DIV)}},
    [IDIOM_FLOOR_PLUS] = {6, 1, {NUMBER(FIVE_NINTHS), KEY(OP_SUB), NUMBER(1e7), KEY(OP_SUB),
                                 KEY(OP_LAST_X), KEY(OP_ADD)}},
    /* 1e7 goes towards zero, lest a ninth digit be needed; 1e-8 keeps -1e-9 from counting as 0. */
    [IDIOM_FLOOR] = {14, 2, {JUMP(OP_IF_NEGATIVE, 8), NUMBER(1e-8), KEY(OP_SUB),
                             NUMBER(FIVE_NINTHS), KEY(OP_SUB), NUMBER(1e7), KEY(OP_NEGATE),
                             JUMP(OP_GOTO, 11),
                             NUMBER(FIVE_NINTHS), KEY(OP_SUB), NUMBER(1e7),
                             KEY(OP_SUB), KEY(OP_LAST_X), KEY(OP_ADD)}},
};

static const Idiom EXTENDED[IDIOM_COUNT] = {
    [IDIOM_ABS] = {1, 0, {KEY(OP_ABS)}},
    [IDIOM_SIGN] = {1, 0, {KEY(OP_SIGN)}},
    [IDIOM_FLOOR_PLUS] = {1, 0, {KEY(OP_WHOLE)}},
    [IDIOM_FLOOR] = {8, 2, {KEY(OP_WHOLE), KEY(OP_LAST_X), KEY(OP_FRACTION), KEY(OP_ENTER),
                            KEY(OP_ABS), KEY(OP_SUB), KEY(OP_SIGN), KEY(OP_ADD)}},
};
/* clang-format on */

const Idiom *idiom_for(IdiomKind kind, Model model) {
    return model_is_extended(model) ? &EXTENDED[kind] : &OLD[kind];
}

void idiom_add(const Idiom *idiom, Step model, Steps *steps) {
    int start = steps->count;
    for (const IdiomStep *part = idiom->steps; part < idiom->steps + idiom->count; part++) {
        Step step = step_new(part->code);
        step.line = model.line;
        step.place = choices_place(model.place, (uint32_t)(part - idiom->steps));
        step.target = (int16_t)(part->target ? start + part->target : NOWHERE);
        step.number = dec_from_double(part->number);
        steps_add(steps, step);
    }
}

static int compare_nibbles(const void *nibbles, const void *row) {
    uint64_t sought = *(const uint64_t *)nibbles, own = ((const NumberIdiom *)row)->nibbles;
    return (sought > own) - (sought < own);
}

const Spelling *idiom_for_number(Dec number) {
    uint64_t nibbles = dec_nibbles(number);
    const NumberIdiom *row =
        bsearch(&nibbles, NUMBER_IDIOMS, (size_t)NUMBER_IDIOM_COUNT, sizeof *row, compare_nibbles);
    return row ? &row->keys : NULL;
}
