/* An array of any rank becomes one row of elements. The DATA are one more, which never changes. */
#include <math.h>
#include <string.h>

#include "basic/word.h"
#include "workshop/compile/lowering.h"

enum { SUBSCRIPT_MAX = 1000000 };

typedef struct {
    uint32_t rank;
    double low[BASIC_RANK_MAX], high[BASIC_RANK_MAX];
} Shape;

/* The constant that a slot holds just before the instruction at `address`; else NAN. */
static double constant_in(const BasicCode *code, uint32_t slot, uint32_t address) {
    if (code->number_slots[slot].kind == BASIC_SLOT_CONSTANT) {
        return code->numbers[slot];
    }
    while (code->number_slots[slot].kind == BASIC_SLOT_TEMPORARY && address-- > 0) {
        const BasicInstruction *writer = &code->instructions[address];
        if (writer->a != slot || basic_op_info(writer->op)->a != BASIC_USE_WRITE) {
            continue;
        }
        if (writer->op != BASIC_OP_MOVE && writer->op != BASIC_OP_NEGATE) {
            break;
        }
        return (writer->op == BASIC_OP_MOVE ? 1 : -1) * constant_in(code, writer->b, address);
    }
    return NAN;
}

/* A bound that is not known is left to the ranges, as far as a row can do without it. */
static Shape shape_of(Lowering *lowering, uint16_t symbol, uint32_t rank) {
    const BasicCode *code = lowering->code;
    double half = basic_rounds(code->dialect) ? 0.5 : 0;
    Shape shape = {.rank = rank};
    bool has_dim = false;
    for (uint32_t i = 0; i < rank; i++) {
        shape.low[i] = code->base;
        shape.high[i] = code->symbols[symbol].bounds[i > 0];
    }
    for (uint32_t at = 0; at < code->count.instructions; at++) {
        const BasicInstruction *dim = &code->instructions[at];
        for (uint32_t i = 0; dim->op == BASIC_OP_DIM && dim->index == symbol && i < rank; i++) {
            if (dim->c != rank) {
                source_refuse(lowering->source, lowering->address,
                              N_("%s has a wrong number of subscripts"),
                              code->symbols[symbol].name);
                break;
            }
            double high = floor(constant_in(code, dim->b + i, at) + half);
            double low =
                dim->a ? floor(constant_in(code, dim->b + rank + i, at) + half) : code->base;
            if (!(fabs(low) < SUBSCRIPT_MAX) || (isnan(high) && i > 0)) {
                source_refuse(lowering->source, at,
                              N_("the calculator needs the size of %s as a plain number"),
                              code->symbols[symbol].name);
                break;
            }
            high = isnan(high) ? SUBSCRIPT_MAX : fmax(low, fmin(high, SUBSCRIPT_MAX));
            shape.low[i] = has_dim ? fmin(shape.low[i], low) : low; /* REDIM may give it several */
            shape.high[i] = has_dim ? fmax(shape.high[i], high) : high;
        }
        has_dim |= dim->op == BASIC_OP_DIM && dim->index == symbol;
    }
    return shape;
}

static int array_of(Lowering *lowering, uint16_t symbol, const Shape *shape) {
    if (lowering->symbols[symbol] == 0) {
        int variable = lower_variable(lowering, ROLE_ARRAY, lowering->code->symbols[symbol].name);
        double first = 0, last = 0;
        for (uint32_t i = 0; i < shape->rank; i++) {
            double extent = shape->high[i] - shape->low[i] + 1;
            first = first * extent + shape->low[i];
            last = last * extent + shape->high[i];
        }
        lowering->form->variables[variable].first = (int)fmax(fmin(first, 1e7), -1e7);
        lowering->form->variables[variable].last = (int)fmax(fmin(last, 1e7), -1e7);
        lowering->symbols[symbol] = 1 + variable;
    }
    return lowering->symbols[symbol] - 1;
}

static int place_in_row(Lowering *lowering, const BasicInstruction *use, const Shape *shape) {
    Exprs *exprs = lowering->exprs;
    int place = 0;
    for (uint32_t i = 0; i < shape->rank; i++) {
        bool is_second = i == 1 && use->op <= BASIC_OP_PUT_2;
        int subscript = lower_read(lowering, is_second ? use->c : use->b + i);
        subscript = basic_rounds(lowering->code->dialect)
                        ? expr_new(exprs, EXPR_NEAREST, subscript, 0, shape->low[i] < 0)
                        : expr_unary(exprs, EXPR_FLOOR_PLUS, subscript);
        if (i > 0) {
            int extent = expr_number(exprs, shape->high[i] - shape->low[i] + 1);
            int row = expr_binary(exprs, OP_MUL, lower_keep(lowering, place), extent);
            subscript = lower_keep(lowering, expr_binary(exprs, OP_ADD, row, subscript));
        }
        place = subscript;
    }
    return place;
}

int lower_datum(Lowering *lowering) {
    if (lowering->datum < 0) {
        lowering->datum = lower_variable(lowering, ROLE_PLAIN, NULL);
        lowering->data = lower_variable(lowering, ROLE_TABLE, "DATA");
        lowering->form->variables[lowering->data].last = (int)lowering->code->count.data - 1;
        for (uint32_t i = 0; i < lowering->code->count.data; i++) {
            source_add_number(lowering->source, lowering->code->data[i].number);
        }
    }
    return lowering->datum;
}

static void lower_read_datum(Lowering *lowering, const BasicInstruction *read) {
    Exprs *exprs = lowering->exprs;
    if (lowering->code->count.data == 0) {
        source_refuse(lowering->source, lowering->address, N_("READ has no DATA"));
    }
    int datum = lower_datum(lowering), place = expr_variable(exprs, datum);
    int value = lower_keep(lowering, expr_new(exprs, EXPR_ELEMENT, place, 0, lowering->data));
    lower_set(lowering, datum, expr_binary(exprs, OP_ADD, place, expr_number(exprs, 1)));
    lower_write(lowering, read->a, value);
}

static uint32_t rank_in(const BasicInstruction *use) {
    return use->op <= BASIC_OP_PUT_1 ? 1 : use->op <= BASIC_OP_PUT_2 ? 2 : use->c;
}

bool lower_erase(Lowering *lowering, const BasicInstruction *word) {
    const BasicCode *code = lowering->code;
    if (word->index != BASIC_WORD_ERASE && word->index != BASIC_WORD_RENEW) {
        return false;
    }
    const BasicInstruction *first = code->instructions, *end = first + code->count.instructions;
    uint32_t symbol = code->arguments[word->b].slot;
    for (; first < end; first++) {
        bool is_use = (first->op >= BASIC_OP_GET_1 && first->op <= BASIC_OP_PUT_2) ||
                      first->op == BASIC_OP_GET || first->op == BASIC_OP_PUT ||
                      first->op == BASIC_OP_DIM;
        if (is_use && first->index == symbol) {
            break;
        }
    }
    /* A procedure's own array is cleared by its DIM, if it has one. */
    if (first < end && (word->index == BASIC_WORD_ERASE || first->op != BASIC_OP_DIM)) {
        Shape shape = shape_of(lowering, first->index, rank_in(first));
        int array = array_of(lowering, first->index, &shape);
        lower_add(lowering, DO_WIPE)->variable = array;
    }
    return true;
}

void lower_array(Lowering *lowering, const BasicInstruction *instruction) {
    BasicOp op = instruction->op;
    if (op == BASIC_OP_READ_NUMBER) {
        lower_read_datum(lowering, instruction);
        return;
    }
    Shape shape = shape_of(lowering, instruction->index, rank_in(instruction));
    int array = array_of(lowering, instruction->index, &shape);
    if (op == BASIC_OP_DIM) {
        lowering->waiting_count = 0; /* they were its bounds */
        lower_add(lowering, DO_WIPE)->variable = array;
        return;
    }
    int place = place_in_row(lowering, instruction, &shape);
    if (op == BASIC_OP_GET_1 || op == BASIC_OP_GET_2 || op == BASIC_OP_GET) {
        lower_write(lowering, instruction->a,
                    expr_new(lowering->exprs, EXPR_ELEMENT, place, 0, array));
        return;
    }
    int value = lower_read(lowering, instruction->a);
    lower_keep_waiting(lowering);
    Statement *put = lower_add(lowering, DO_PUT);
    put->variable = array;
    put->where = place;
    put->value = value;
}
