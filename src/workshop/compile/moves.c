#include "workshop/compile/moves.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/choices.h"
#include "workshop/steps/idioms.h"

enum { MOVE_COMPUTE = 0x1000 }; /* in place of a code */

static const Idiom *idiom_of(int op, Model model) {
    switch (op) {
    case OP_ABS: return idiom_for(IDIOM_ABS, model);
    case OP_SIGN: return idiom_for(IDIOM_SIGN, model);
    case EXPR_FLOOR: return idiom_for(IDIOM_FLOOR, model);
    case EXPR_FLOOR_PLUS: return idiom_for(IDIOM_FLOOR_PLUS, model);
    default: return NULL;
    }
}

static void compute_on(const Puzzle *puzzle, int8_t *stack, int value) {
    int op = puzzle->values[value].op;
    const Idiom *idiom = idiom_of(op, puzzle->model);
    int spoils = idiom ? idiom->spoils : op == OP_NEGATE; /* see steps_spell */
    if (op_is_remainder(op)) {
        stack[1] = stack[2];
        spoils = op == EXPR_MODULO ? 3 : 2;
    }
    stack[LEVEL_X1] = spoils > 0 ? NO_VALUE : stack[0];
    stack[0] = (int8_t)value;
    if (op >= OP_ADD && op <= OP_DIV) {
        stack[1] = stack[2];
        stack[2] = stack[3];
    }
    memset(stack + STACK_DEPTH - spoils, NO_VALUE, (size_t)spoils);
}

static void apply(const Puzzle *puzzle, int8_t *stack, int code, int value) {
    int8_t x = stack[0];
    switch (code) {
    case OP_STORE:
    case OP_K_STORE: break;
    case OP_CLEAR: stack[0] = (int8_t)value; break;
    case OP_SWAP:
        stack[0] = stack[1];
        stack[1] = stack[LEVEL_X1] = x;
        break;
    case OP_ROTATE:
        memmove(stack, stack + 1, STACK_DEPTH - 1);
        stack[STACK_DEPTH - 1] = stack[LEVEL_X1] = x;
        break;
    case OP_ENTER:
    case OP_LAST_X:
    case OP_RECALL:
    case OP_K_RECALL:
    case STEP_NUMBER:
        memmove(stack + 1, stack, STACK_DEPTH - 1);
        stack[0] = (int8_t)(code == OP_ENTER ? x : code == OP_LAST_X ? stack[LEVEL_X1] : value);
        break;
    default: compute_on(puzzle, stack, value); break;
    }
}

static void record(Board *board, Position *position, int code, int reg, int value) {
    if ((size_t)board->trail_count == board->trail_capacity) {
        board->trail = memory_reserve(board->trail, &board->trail_capacity,
                                      board->trail_capacity + 1024, sizeof(Move));
    }
    board->trail[board->trail_count] =
        (Move){position->trail, (int16_t)code, (int16_t)reg, (int8_t)value, board->address};
    position->trail = board->trail_count++;
    if (board->puzzle->taste != 0 && code != OP_STORE) {
        uint32_t kind = (uint32_t)(code + 7 * value + 1021 * position->stack[0]);
        position->cost += (int)(choices_place((uint32_t)board->puzzle->taste, kind) % 3) - 1;
    }
    apply(board->puzzle, position->stack, code, value);
    position->seen |= value_bit(position->stack[0]);
    if (code != OP_CLEAR && code != OP_NEGATE) {
        position->is_typing = code == OP_ENTER || code == STEP_NUMBER;
    }
}

Values position_needs(const Board *board, const Position *position) {
    const Puzzle *puzzle = board->puzzle;
    Values needs = board->progress.needed;
    for (int i = 0; i < puzzle->store_count; i++) {
        needs |= position->written >> i & 1 ? 0 : value_bit(puzzle->stores[i].value);
    }
    needs &= board->progress.done;
    FOR_EACH_VALUE(element, needs & board->progress.readable & ~position->seen) {
        needs |= value_bit(puzzle->values[element].a);
    }
    return needs;
}

Values position_at_hand(const Board *board, const Position *position) {
    Values homes = board->homes, stored = 0;
    for (uint32_t rest = position->written; rest; rest &= rest - 1) {
        const Store *store = &board->puzzle->stores[__builtin_ctz(rest)];
        homes &= ~value_bit(store->old);
        stored |= value_bit(store->value);
    }
    return board->numbers | board->progress.readable | homes | stored | position->saved;
}

/* The register that holds the value already, or NO_REGISTER. */
static int holder(const Board *board, const Position *position, int value, bool must_point) {
    const Puzzle *puzzle = board->puzzle;
    const Value *own = &puzzle->values[value];
    bool is_home = own->is_home && (own->may_point || !must_point);
    for (uint32_t rest = position->written; rest; rest &= rest - 1) {
        const Store *store = &puzzle->stores[__builtin_ctz(rest)];
        if (store->value == value && (store->may_point || !must_point)) {
            return store->variable;
        }
        is_home &= store->old != value;
    }
    return is_home                              ? own->variable
           : position->saved & value_bit(value) ? REG_OF_VALUE + value
                                                : NO_REGISTER;
}

static int put_by(Position *position, int value) {
    if (!(position->seen & value_bit(value))) {
        return NO_REGISTER;
    }
    position->saved |= value_bit(value);
    position->cost += STEP_COST + 1;
    return REG_OF_VALUE + value;
}

bool position_may_point(const Board *board, const Position *position, int value) {
    return (board->numbers | position->seen) & value_bit(value) ||
           holder(board, position, value, true) != NO_REGISTER;
}

/* A constant subscript names its register outright. */
static int fixed_register(const Board *board, int where) {
    double number = dec_to_double(board->puzzle->values[where].number);
    return REG_FIXED + (number >= 0 && number < CALC_MAX_REGISTERS ? (int)number : 0);
}

void move_store_freely(Board *board, Position *position) {
    const Puzzle *puzzle = board->puzzle;
    if (!(board->stored & value_bit(position->stack[0]))) {
        return;
    }
    for (int i = 0; i < puzzle->store_count; i++) {
        const Store *store = &puzzle->stores[i];
        if (store->value == position->stack[0] && !(position->written >> i & 1) &&
            !(position_needs(board, position) & value_bit(store->old))) {
            move_store(board, position, i);
        }
    }
}

void move_shuffle(Board *board, Position *position, int code, int zero) {
    position->cost += STEP_COST;
    record(board, position, code, NO_REGISTER, code == OP_CLEAR ? zero : NO_VALUE);
    move_store_freely(board, position);
}

/* A long number is likely to get a register. */
static void fetch_number(Board *board, Position *position, int value) {
    uint64_t nibbles = dec_nibbles(board->puzzle->values[value].number);
    bool is_digit = (nibbles & ~UINT64_C(0xF0000000)) == 0;
    position->cost += is_digit ? position->is_typing * (STEP_COST - 3) : 4;
    record(board, position, STEP_NUMBER, NO_REGISTER, value);
    position->is_typing = is_digit;
}

bool move_fetch(Board *board, Position *position, int value) {
    int reg = holder(board, position, value, false), code = OP_RECALL;
    int where =
        board->progress.readable & value_bit(value) ? board->puzzle->values[value].a : NO_VALUE;
    position->cost += STEP_COST + 1;
    if (board->numbers & value_bit(value)) {
        fetch_number(board, position, value);
        move_store_freely(board, position);
        return true;
    }
    if (reg == NO_REGISTER && board->numbers & value_bit(where)) {
        reg = fixed_register(board, where);
    } else if (reg == NO_REGISTER && where != NO_VALUE) {
        reg = holder(board, position, where, true);
        reg = reg == NO_REGISTER && !(position->seen & value_bit(value)) ? put_by(position, where)
                                                                         : reg;
        code = reg == NO_REGISTER ? OP_RECALL : OP_K_RECALL;
    }
    reg = reg == NO_REGISTER ? put_by(position, value) : reg;
    if (reg == NO_REGISTER) {
        return false;
    }
    record(board, position, code, reg, value);
    move_store_freely(board, position);
    return true;
}

void move_compute(Board *board, Position *position, int value) {
    record(board, position, MOVE_COMPUTE, NO_REGISTER, value);
    position->is_typing = false;
}

void move_store(Board *board, Position *position, int store) {
    position->written |= UINT32_C(1) << store;
    record(board, position, OP_STORE, board->puzzle->stores[store].variable, position->stack[0]);
}

void move_put(Board *board, Position *position, const Put *put) {
    if (board->numbers & value_bit(put->where)) {
        record(board, position, OP_STORE, fixed_register(board, put->where), put->value);
        return;
    }
    int reg = holder(board, position, put->where, true);
    record(board, position, OP_K_STORE, reg == NO_REGISTER ? put_by(position, put->where) : reg,
           put->value);
}

static void add_key(Model model, Step step, Steps *steps) {
    const Idiom *idiom = idiom_of(step.code, model);
    step.place = (uint32_t)steps->count;
    if (idiom) {
        idiom_add(idiom, step, steps);
    } else {
        steps_add(steps, step);
    }
}

/* From the divisor in X and the number in Y. Z comes down to Y, if INT spares it. */
static void add_remainder(Model model, int spare, Step step, Steps *steps) {
    static const uint16_t CODES[] = {OP_STORE,        OP_ROTATE, OP_ENTER, OP_RECALL, OP_DIV,
                                     EXPR_FLOOR_PLUS, OP_RECALL, OP_MUL,   OP_SUB};
    bool may_be_negative = step.code == EXPR_MODULO;
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        step.code = CODES[i] == EXPR_FLOOR_PLUS && may_be_negative ? EXPR_FLOOR : CODES[i];
        step.reg = (int16_t)(step.code == OP_STORE || step.code == OP_RECALL ? spare : NO_REGISTER);
        add_key(model, step, steps);
    }
}

static void add_step(const Puzzle *puzzle, const Move *move, Steps *steps) {
    bool computes = move->code == MOVE_COMPUTE;
    Step step = step_new(computes ? puzzle->values[move->value].op : move->code);
    step.reg = move->reg;
    step.line = (int)move->address;
    if (move->code == STEP_NUMBER) {
        step.number = puzzle->values[move->value].number;
    }
    if (!computes) {
        step.place = (uint32_t)steps->count;
        steps_add(steps, step);
    } else if (op_is_remainder(step.code)) {
        add_remainder(puzzle->model, puzzle->values[move->value].variable, step, steps);
    } else {
        add_key(puzzle->model, step, steps);
    }
}

Solution position_solution(const Board *board, const Position *position) {
    const Puzzle *puzzle = board->puzzle;
    Solution solution = {0};
    int count = 0;
    for (int at = position->trail; at != NOWHERE; at = board->trail[at].before) {
        count++;
    }
    Move *moves = memory_new((size_t)count * sizeof *moves);
    for (int at = position->trail, i = count; at != NOWHERE; at = board->trail[at].before) {
        moves[--i] = board->trail[at];
    }
    /* A value is put by the last time that it is in X before it is first taken back. */
    int moment[VALUES_MAX] = {0};
    Values settled = 0;
    memcpy(solution.exit, puzzle->entry, LEVELS);
    for (int i = 0; i < count; i++) {
        if (value_bit(solution.exit[0]) & ~settled) {
            moment[solution.exit[0]] = i;
        }
        bool takes_back = moves[i].reg >= REG_OF_VALUE && moves[i].reg < REG_FIXED;
        settled |= takes_back ? value_bit(moves[i].reg - REG_OF_VALUE) : 0;
        apply(puzzle, solution.exit, moves[i].code, moves[i].value);
    }
    for (int i = 0; i < count; i++) {
        FOR_EACH_VALUE(value, settled) {
            if (moment[value] == i) {
                Move save = {0, OP_STORE, (int16_t)(REG_OF_VALUE + value), 0,
                             moves[i - (i > 0)].address};
                add_step(puzzle, &save, &solution.steps);
            }
        }
        add_step(puzzle, &moves[i], &solution.steps);
    }
    free(moves);
    return solution;
}
