#include "workshop/shrink/draft.h"

#include <string.h>

#include "decimal/num.h"

enum { LAST_DECIMAL_STEP = 99 };
enum { NUMBERED = 128 }; /* every command and the end, in a count that vectorises */
_Static_assert((int)NUMBERED > DRAFT_OPS, "a draft can be renumbered");

int draft_goal(const Draft *draft, int at) {
    Op op = draft->ops[at];
    const Opcode *opcode = opcode_info(op.code);
    bool is_pointed = opcode->use == USE_ADDRESS && opcode->reg < CALC_MAX_REGISTERS;
    return is_pointed ? draft->pointers[opcode->reg] : op.target;
}

static bool is_plain_address(uint8_t address, int length) {
    return (address & 15) <= 9 && address_to_step(address) <= length;
}

/* A pass may find a jump into a cell that it has taken for an address; then it begins again. */
void draft_read(Draft *draft, const uint8_t *code, int length, const bool *is_entered) {
    bool is_head[CALC_MAX_STEPS + 1];
    memcpy(is_head, is_entered, sizeof is_head);
    *draft = (Draft){0};
    memset(draft->pointers, NO_OP, sizeof draft->pointers);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        draft->count = 0;
        for (int step = 0; step < length; step++) {
            Op op = {code[step], NO_OP, (uint8_t)step, WHY_NONE};
            bool has_address = opcode_info(op.code)->takes_address && step + 1 < length;
            if (has_address && is_plain_address(code[step + 1], length) && !is_head[step + 1]) {
                op.target = (uint8_t)address_to_step(code[++step]);
                has_grown |= !is_head[op.target];
                is_head[op.target] = true;
            } else if (has_address && !is_head[step + 1]) {
                draft->ops[draft->count++] = op;
                step++;
                op = (Op){code[step], NO_OP, (uint8_t)step, WHY_NONE};
            }
            draft->ops[draft->count++] = op;
        }
    }
    for (Op *op = draft->ops; op < draft->ops + draft->count; op++) {
        op->target = op->target == NO_OP ? NO_OP : (uint8_t)draft_find(draft, op->target);
    }
}

int draft_find(const Draft *draft, int step) {
    int at = 0;
    while (at < draft->count && draft->ops[at].origin < step) {
        at++;
    }
    return at;
}

int draft_step(const Draft *draft, int at) {
    int step = at;
    for (int i = 0; i < at; i++) {
        step += draft->ops[i].target != NO_OP;
    }
    return step;
}

static Dec number_of_step(int step) {
    Num number = step < 10 ? (Num){step * E7, 0} : (Num){step * (E7 / 10), 1};
    return num_pack_as(number, 0);
}

bool draft_assemble(const Draft *draft, Model model, Image *image) {
    uint8_t steps[DRAFT_OPS + 1], jumps[DRAFT_OPS];
    int length = 0, jump_count = 0, room = model_steps(model);
    memset(image->code, 0, sizeof image->code);
    for (int at = 0; at < draft->count; at++) {
        if (length >= room) {
            return false;
        }
        bool jumps_on = draft->ops[at].target != NO_OP;
        steps[at] = (uint8_t)length;
        image->code[length] = draft->ops[at].code;
        jumps[jump_count] = (uint8_t)at;
        jump_count += jumps_on;
        length += 1 + jumps_on;
    }
    if (length > room) {
        return false;
    }
    steps[draft->count] = (uint8_t)length;
    for (int i = 0; i < jump_count; i++) {
        image->code[steps[jumps[i]] + 1] = address_from_step(steps[draft->ops[jumps[i]].target]);
    }
    for (int i = 0; i < draft->mark_count; i++) {
        image->marks[i] = address_from_step(steps[draft->marks[i]] + (draft->trailing >> i & 1));
    }
    image->model = model;
    image->length = length;
    image->loaded = draft->loaded;
    memcpy(image->values, draft->numbers, sizeof image->values);
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        if (draft->pointers[reg] != NO_OP) {
            if (steps[draft->pointers[reg]] > LAST_DECIMAL_STEP) {
                return false;
            }
            image->values[reg] = number_of_step(steps[draft->pointers[reg]]);
            image->loaded |= 1 << reg;
        }
    }
    return true;
}

/* `moved` has a place for every byte, so that NO_OP needs no test. */
static void renumber(Draft *draft, uint8_t moved[NO_OP + 1]) {
    moved[NO_OP] = NO_OP;
    for (int at = 0; at < draft->count; at++) {
        draft->ops[at].target = moved[draft->ops[at].target];
    }
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        draft->pointers[reg] = moved[draft->pointers[reg]];
    }
    for (int i = 0; i < draft->mark_count; i++) {
        draft->marks[i] = moved[draft->marks[i]];
    }
}

static void keep_numbers(uint8_t moved[NO_OP + 1]) {
    for (int at = 0; at < NUMBERED; at++) {
        moved[at] = (uint8_t)at;
    }
}

bool draft_splice(Draft *draft, int at, int removed, const Op *ops, int count, bool is_bypassed) {
    int growth = count - removed, end = at + removed;
    if (draft->count + growth > DRAFT_OPS) {
        return false;
    }
    uint8_t moved[NO_OP + 1];
    for (uint8_t i = 0; i < (uint8_t)NUMBERED; i++) {
        moved[i] = i >= (uint8_t)end ? (uint8_t)(i + growth) : i > (uint8_t)at ? (uint8_t)at : i;
    }
    bool is_taken_over = removed == 0 && !is_bypassed;
    moved[at] = is_taken_over ? (uint8_t)at : moved[at];
    memmove(draft->ops + at + count, draft->ops + end, (size_t)(draft->count - end) * sizeof(Op));
    for (int i = 0; i < count; i++) {
        draft->ops[at + i] = ops[i];
    }
    draft->count += growth;
    renumber(draft, moved);
    for (int i = 0; is_taken_over && i < draft->mark_count; i++) {
        draft->marks[i] += draft->marks[i] == at && draft->trailing >> i & 1 ? count : 0;
    }
    return true;
}

void draft_remove(Draft *draft, int at, int count, Why why) {
    draft_splice(draft, at, count, NULL, 0, false);
    if (draft->count > 0) {
        draft->ops[min_int(at, draft->count - 1)].why = why;
    }
}

void draft_rotate(Draft *draft, int first, int middle, int end) {
    uint8_t moved[NO_OP + 1];
    Op old[DRAFT_OPS];
    keep_numbers(moved);
    memcpy(old + first, draft->ops + first, (size_t)(end - first) * sizeof(Op));
    for (int at = first; at < end; at++) {
        moved[at] = (uint8_t)(at < middle ? at + end - middle : at + first - middle);
        draft->ops[moved[at]] = old[at];
    }
    renumber(draft, moved);
}

void draft_redirect(Draft *draft, int from, int to) {
    uint8_t moved[NO_OP + 1];
    keep_numbers(moved);
    moved[from] = (uint8_t)to;
    renumber(draft, moved);
}

bool draft_is_goal(const Draft *draft, int at) {
    bool is_goal = memchr(draft->pointers, at, sizeof draft->pointers);
    for (int i = 0; i < draft->count; i++) {
        is_goal |= draft->ops[i].target == at;
    }
    for (int i = 0; i < draft->mark_count; i++) {
        is_goal |= draft->marks[i] == at && !(draft->trailing >> i & 1);
    }
    return is_goal;
}

uint16_t draft_named_registers(const Draft *draft, Model model) {
    uint16_t named = 0;
    for (int at = 0; at < draft->count; at++) {
        int reg = opcode_register(draft->ops[at].code, model);
        named |= reg < 0 ? 0 : 1 << reg;
    }
    return named;
}

void draft_print(Text *out, const Draft *draft, int at) {
    Op op = draft->ops[at];
    if (opcode_info(op.code)->name) {
        text_add(out, opcode_info(op.code)->name);
    } else {
        text_printf(out, "#%02X", op.code);
    }
    if (op.target != NO_OP) {
        text_printf(out, " %02X", address_from_step(draft_step(draft, op.target)));
    }
}
