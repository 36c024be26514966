#include "workshop/steps/numbers.h"

#include <stdlib.h>

#include "base/memory.h"
#include "decimal/num.h"
#include "workshop/steps/idioms.h"
#include "workshop/steps/passes.h"

static void put(Spelling *spelling, int code) {
    spelling->codes[spelling->count++] = (uint8_t)code;
}

/* `count` digits, with the point after `whole` of them, and then the exponent that is left. */
static Spelling type_as(Num number, const uint8_t *digits, int count, int whole) {
    Spelling spelling = {0};
    int exponent = number.e + 1 - whole;
    for (int place = whole > 0 ? 0 : whole - 1; place < count || place < whole; place++) {
        if (place == whole) {
            put(&spelling, OP_POINT);
        }
        put(&spelling, place >= 0 && place < count ? digits[place] : 0);
    }
    if (number.m < 0) {
        put(&spelling, OP_NEGATE);
    }
    if (exponent != 0) {
        put(&spelling, OP_EXPONENT);
        if (abs(exponent) > 9) {
            put(&spelling, abs(exponent) / 10);
        }
        put(&spelling, abs(exponent) % 10);
        if (exponent < 0) {
            put(&spelling, OP_NEGATE);
        }
    }
    return spelling;
}

Spelling number_type(Dec number) {
    Num parts = num_unpack(number);
    uint8_t digits[8];
    int count = 1;
    for (int place = 0; place < 8; place++) {
        digits[place] = (uint8_t)(num_size(parts) / NUM_POWERS[7 - place] % 10);
        count = digits[place] != 0 ? place + 1 : count;
    }
    Spelling best = type_as(parts, digits, count, parts.e + 1 - count < -99 ? 1 : count);
    bool is_plain = parts.e < 8 && count - parts.e <= 8; /* leading zeros count among the eight */
    if (is_plain) {
        Spelling plain = type_as(parts, digits, count, parts.e + 1);
        best = plain.count <= best.count ? plain : best;
    }
    return best;
}

Spelling number_spell(Dec number, bool keeps_x1) {
    Spelling typed = number_type(number);
    const Spelling *found = keeps_x1 || typed.count == 1 ? NULL : idiom_for_number(number);
    return found ? *found : typed;
}

static bool may_read_x1(const Steps *steps, int at, int *budget) {
    for (; at < steps->count; at++) {
        const Step *step = &steps->at[at];
        if (step->code == OP_LAST_X || step->code == OP_RETURN || --*budget < 0) {
            return true;
        }
        if (step->code == OP_STOP || step->code == STEP_END ||
            (step->code < STEP_NUMBER && opcode_info((uint8_t)step->code)->saves_x1)) {
            return false;
        }
        if (step->target != NOWHERE && may_read_x1(steps, step->target, budget)) {
            return true;
        }
        if (step->code == OP_GOTO || step->code == OP_CALL) {
            return false;
        }
    }
    return false;
}

static Spelling spelling_at(const Steps *steps, int at) {
    int budget = 40;
    return number_spell(steps->at[at].number, may_read_x1(steps, at + 1, &budget));
}

/* Whether a digit at `at` surely begins a number and pushes the stack. Any jump sees to that. */
static bool is_lifting(const Steps *steps, int at) {
    for (at--; at >= 0; at--) {
        const Step *step = &steps->at[at];
        if (step->code == STEP_NUMBER) {
            Spelling spelling = spelling_at(steps, at);
            int last = spelling.count - 1;
            return spelling.codes[last - (spelling.codes[last] == OP_NEGATE)] > OP_ENTER;
        }
        if (step->code != OP_CLEAR && step->code != OP_NEGATE) {
            return step->code > OP_ENTER && step->code != OP_STOP;
        }
    }
    return false;
}

int number_cost(const Steps *steps, int at) {
    Spelling spelling = spelling_at(steps, at);
    return spelling.count + (spelling.codes[0] <= 9 && !is_lifting(steps, at));
}

/* Marks the commands before which an exponent may be open. Computing does not close one. */
static void mark_open(const Steps *steps, int at, bool *is_open) {
    for (; at < steps->count && !is_open[at]; at++) {
        const Step *step = &steps->at[at];
        is_open[at] = true;
        if (step->target != NOWHERE && step->code != OP_RETURN) {
            mark_open(steps, step->target, is_open);
        }
        bool is_shown = step->code >= STEP_NUMBER || step->code <= OP_NEGATE ||
                        opcode_info((uint8_t)step->code)->shows != SHOWS_NEVER;
        if (step->code == STEP_NUMBER) {
            is_shown = spelling_at(steps, at).codes[0] != OP_PI;
        } else if (step_is_test(step)) {
            is_shown = false; /* it may come to go by К, which shows nothing */
        }
        if (is_shown || step->code == OP_GOTO || step->code == OP_CALL) {
            return;
        }
    }
}

static bool has_exponent(Spelling spelling) {
    for (int i = 0; i < spelling.count; i++) {
        if (spelling.codes[i] == OP_EXPONENT) {
            return true;
        }
    }
    return false;
}

static void add_as(Steps *out, const Step *model, int code) {
    Step step = step_new(code);
    step.line = model->line;
    steps_add(out, step);
}

void steps_spell(Steps *steps) {
    bool *is_open = memory_new((size_t)steps->count);
    int *moved = memory_new((size_t)steps->count * sizeof *moved);
    mark_open(steps, 0, is_open);
    for (int at = 0; at < steps->count; at++) {
        int code = steps->at[at].code;
        if (code == OP_STOP || (code == STEP_NUMBER && has_exponent(spelling_at(steps, at)))) {
            mark_open(steps, at + 1, is_open);
        }
    }
    Steps out = *steps;
    out.at = NULL;
    out.capacity = 0;
    out.count = 0;
    for (int at = 0; at < steps->count; at++) {
        const Step *step = &steps->at[at];
        moved[at] = out.count;
        if (step->code == STEP_NUMBER) {
            Spelling spelling = spelling_at(steps, at);
            if (spelling.codes[0] <= 9 && !is_lifting(steps, at)) {
                add_as(&out, step, OP_ENTER); /* the digit then replaces the copy */
            }
            for (int i = 0; i < spelling.count; i++) {
                add_as(&out, step, spelling.codes[i]);
            }
            continue;
        }
        if (step->code == OP_NEGATE && is_open[at]) {
            add_as(&out, step, OP_ENTER);
            add_as(&out, step, OP_ROTATE);
        }
        steps_add(&out, *step);
    }
    for (int at = 0; at < out.count; at++) {
        if (out.at[at].target != NOWHERE) {
            out.at[at].target = (int16_t)moved[out.at[at].target];
        }
    }
    free(is_open);
    free(moved);
    steps_free(steps);
    *steps = out;
}
