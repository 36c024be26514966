#include <stdlib.h>

#include "base/memory.h"
#include "basic/word.h"
#include "workshop/choices.h"
#include "workshop/compile/lowering.h"

enum { INSTRUCTIONS_MAX = 2500 };

static int add_loose(Lowering *lowering, StatementKind kind) {
    Statement model = {.address = lowering->address, .place = (uint32_t)lowering->form->count};
    return form_add(lowering->form, statement_like(&model, kind, 0));
}

Statement *lower_add(Lowering *lowering, StatementKind kind) {
    int at = add_loose(lowering, kind);
    lower_goto(lowering, at);
    lowering->tail = at;
    return &lowering->form->at[at];
}

int lower_label(Lowering *lowering) {
    return add_loose(lowering, DO_NOTHING);
}

void lower_goto(Lowering *lowering, int statement) {
    if (lowering->tail != NOWHERE) {
        lowering->form->at[lowering->tail].next = statement;
    }
    lowering->tail = NOWHERE;
}

void lower_set(Lowering *lowering, int variable, int value) {
    Statement *set = lower_add(lowering, DO_SET);
    set->variable = variable;
    set->value = value;
}

void lower_if(Lowering *lowering, int test, int value, int yes) {
    int no = lower_label(lowering);
    lower_branch(lowering, expr_new(lowering->exprs, EXPR_HOLDS, value, 0, test), yes, no);
    lowering->tail = no;
}

void lower_branch(Lowering *lowering, int truth, int yes, int no) {
    Expr expr = lowering->exprs->at[truth];
    if (expr.op == EXPR_NOT) {
        lower_branch(lowering, expr.a, no, yes);
    } else if (expr.op == EXPR_HOLDS) {
        Statement *test = lower_add(lowering, DO_TEST);
        test->value = expr.a;
        test->test = expr.index;
        test->other = no;
        lower_goto(lowering, yes);
    } else {
        int undecided = lower_label(lowering);
        lower_branch(lowering, expr.a, expr.op == EXPR_AND ? undecided : yes,
                     expr.op == EXPR_AND ? no : undecided);
        lowering->tail = undecided;
        lower_branch(lowering, expr.b, yes, no);
    }
}

int lower_variable(Lowering *lowering, Role role, const char *name) {
    Variable variable = {.role = role,
                         .name = name,
                         .place = (uint32_t)lowering->form->variable_count,
                         .address = lowering->address};
    return form_add_variable(lowering->form, variable);
}

bool lower_refuse_word(Lowering *lowering) {
    const BasicInstruction *instruction = &lowering->code->instructions[lowering->address];
    const BasicOpInfo *info = basic_op_info(instruction->op);
    if (instruction->op == BASIC_OP_PUSH || instruction->op == BASIC_OP_POP) {
        return source_refuse(lowering->source, lowering->address,
                             N_("a subroutine that calls itself may need more than the "
                                "calculator's five levels of return"));
    }
    bool is_word = instruction->op == BASIC_OP_WORD;
    if (is_word &&
        (instruction->index == BASIC_WORD_HOLD || instruction->index == BASIC_WORD_BIND)) {
        return source_refuse(lowering->source, lowering->address,
                             N_("an array cannot be a parameter here: make it SHARED"));
    }
    if (!is_word && (info->a == BASIC_USE_WRITE_STRING || info->a == BASIC_USE_READ_STRING ||
                     info->b == BASIC_USE_READ_STRING)) {
        return source_refuse(lowering->source, lowering->address,
                             N_("the calculator has no strings: only a text in quotes can be "
                                "printed"));
    }
    return source_refuse(lowering->source, lowering->address, N_("the calculator has no %s"),
                         is_word ? basic_word_info(instruction->index)->name : info->name);
}

static void lower_jump_if(Lowering *lowering, const BasicInstruction *jump) {
    BasicOp relation = BASIC_OP_EQUAL + (jump->op - BASIC_OP_JUMP_EQUAL);
    int yes = lower_entry(jump->c), no = lower_entry(lowering->address + 1);
    const BasicCode *code = lowering->code;
    for (int side = 0; side < 2 && relation <= BASIC_OP_UNEQUAL; side++) {
        uint32_t slot = side ? jump->b : jump->a, zero = side ? jump->a : jump->b;
        if (code->number_slots[zero].kind == BASIC_SLOT_CONSTANT && code->numbers[zero] == 0 &&
            lower_is_truth(lowering->exprs, lowering->slots[slot])) {
            bool is_negated = relation == BASIC_OP_EQUAL;
            lower_branch(lowering, lower_read_any(lowering, slot), is_negated ? no : yes,
                         is_negated ? yes : no);
            return;
        }
    }
    int left = lower_read(lowering, jump->a), right = lower_read(lowering, jump->b);
    lower_branch(lowering, lower_compare(lowering, relation, left, right), yes, no);
}

/* Takes 1 off until the number falls below zero, which needs no INT. */
static void lower_on(Lowering *lowering, const BasicInstruction *on) {
    Exprs *exprs = lowering->exprs;
    int after = lower_entry(lowering->address + 1 + on->b), one = expr_number(exprs, 1);
    bool must_fit = lowering->code->dialect == BASIC_MINIMAL;
    /* The first choice need not be told from none, if there must be one or they go the same way. */
    int first = (int)lowering->code->instructions[lowering->address + 1].c;
    bool is_first_plain =
        on->b > 1 && (must_fit || (on->index == 0 && lower_entry((uint32_t)first) == after));
    double least = 1 + is_first_plain - (basic_rounds(lowering->code->dialect) ? 0.5 : 0);
    int choice = expr_binary(exprs, OP_SUB, lower_read(lowering, on->a), expr_number(exprs, least));
    int rest = lower_keep(lowering, choice);
    lower_if(lowering, OP_IF_NEGATIVE, rest,
             is_first_plain || must_fit ? lower_entry(lowering->address + 1) : after);
    for (uint32_t i = 1 + is_first_plain; i <= on->b; i++) {
        int way = lower_entry(lowering->address + i);
        if (on->index == 1) {
            int call = add_loose(lowering, DO_CALL);
            lowering->form->at[call].other = way;
            lowering->form->at[call].next = after;
            way = call;
        }
        if (must_fit && i == on->b) {
            after = way;
            break;
        }
        lower_set(lowering, expr_as_variable(exprs, rest), expr_binary(exprs, OP_SUB, rest, one));
        lower_if(lowering, OP_IF_NEGATIVE, rest, way);
    }
    lower_goto(lowering, after);
}

/* The address of the DEF of a function; it is refused if there are several, or none. */
static uint32_t find_definition(Lowering *lowering, uint16_t function) {
    const BasicCode *code = lowering->code;
    uint32_t found = NO_ADDRESS;
    for (uint32_t at = 0; at < code->count.instructions; at++) {
        if (code->instructions[at].op == BASIC_OP_DEF && code->instructions[at].index == function) {
            if (found != NO_ADDRESS) {
                source_refuse(lowering->source, at, N_("FN%s is already defined"),
                              code->symbols[function].name);
            }
            found = at;
        }
    }
    if (found == NO_ADDRESS) {
        source_refuse(lowering->source, lowering->address, N_("FN%s is used before its DEF"),
                      code->symbols[function].name);
    }
    return found;
}

static int result_of(Lowering *lowering, uint16_t function) {
    if (lowering->symbols[function] == 0) {
        lowering->symbols[function] = 1 + lower_variable(lowering, ROLE_HIDDEN, NULL);
    }
    return lowering->symbols[function] - 1;
}

static void lower_call(Lowering *lowering, const BasicInstruction *call) {
    uint32_t address = find_definition(lowering, call->index);
    if (address == NO_ADDRESS) {
        return;
    }
    const BasicInstruction *definition = &lowering->code->instructions[address];
    if (definition->b != call->c) {
        source_refuse(lowering->source, lowering->address,
                      N_("FN%s has a wrong number of arguments"),
                      lowering->code->symbols[call->index].name);
    } else if (call->c == 1) {
        int argument = lower_read(lowering, call->b);
        int parameter = lower_read(lowering, definition->a);
        lower_set(lowering, lowering->exprs->at[parameter].index, argument);
    }
    lower_add(lowering, DO_CALL)->other = lower_entry(address + 1);
    int result = expr_variable(lowering->exprs, result_of(lowering, call->index));
    lower_write(lowering, call->a, lower_keep(lowering, result));
}

static void lower_result(Lowering *lowering, const BasicInstruction *result) {
    const BasicInstruction *definition = result;
    while (definition->op != BASIC_OP_DEF) {
        definition--;
    }
    int value = lower_read(lowering, result->b);
    lower_set(lowering, result_of(lowering, definition->index), value);
    lower_add(lowering, DO_RETURN);
    lowering->tail = NOWHERE;
}

/* Whether anything but remarks, declarations and texts comes before the instruction at hand. */
static bool follows_work(const Lowering *lowering) {
    for (uint32_t at = 0; at < lowering->code->count.instructions; at++) {
        const BasicInstruction *instruction = &lowering->code->instructions[at];
        bool is_text =
            instruction->op >= BASIC_OP_PRINT_STRING && instruction->op <= BASIC_OP_PRINT_LINE;
        bool leads_back = basic_op_info(instruction->op)->c == BASIC_USE_ADDRESS &&
                          instruction->op != BASIC_OP_FOR && instruction->c <= lowering->address;
        if (leads_back || (at < lowering->address && !is_text)) {
            return true;
        }
    }
    return false;
}

static void lower_instruction(Lowering *lowering, const BasicInstruction *instruction) {
    switch (instruction->op) {
    case BASIC_OP_JUMP: lower_goto(lowering, lower_entry(instruction->c)); break;
    case BASIC_OP_JUMP_EQUAL ... BASIC_OP_JUMP_AT_MOST: lower_jump_if(lowering, instruction); break;
    case BASIC_OP_GOSUB:
        lower_keep_waiting(lowering);
        lower_add(lowering, DO_CALL)->other = lower_entry(instruction->c);
        lowering->form->at[lowering->tail].stop = lowering->shown_count;
        break;
    case BASIC_OP_RETURN:
        lower_add(lowering, DO_RETURN);
        lowering->tail = NOWHERE;
        break;
    case BASIC_OP_ON: lower_on(lowering, instruction); break;
    case BASIC_OP_ENTER ... BASIC_OP_NEXT: lower_loop(lowering, instruction); break;
    case BASIC_OP_GET_1 ... BASIC_OP_PUT_2:
    case BASIC_OP_GET:
    case BASIC_OP_PUT:
    case BASIC_OP_DIM:
    case BASIC_OP_READ_NUMBER: lower_array(lowering, instruction); break;
    case BASIC_OP_CALL: lower_call(lowering, instruction); break;
    case BASIC_OP_RESULT: lower_result(lowering, instruction); break;
    case BASIC_OP_DEF:
        lower_add(lowering, DO_MARK);
        lower_goto(lowering, lower_entry(instruction->c));
        break;
    case BASIC_OP_PRINT_NUMBER ... BASIC_OP_PRINT_LINE: lower_print(lowering, instruction); break;
    case BASIC_OP_INPUT: lower_input(lowering, instruction); break;
    case BASIC_OP_TAKE_NUMBER:
        lower_write(lowering, instruction->a,
                    expr_variable(lowering->exprs, lowering->typed[instruction->b]));
        break;
    case BASIC_OP_RESTORE:
        lower_set(lowering, lower_datum(lowering), expr_number(lowering->exprs, instruction->b));
        break;
    case BASIC_OP_RANDOMIZE: lower_add(lowering, DO_MARK); break;
    case BASIC_OP_CLEAR:
        if (follows_work(lowering)) {
            lower_refuse_word(lowering);
        }
        lower_add(lowering, DO_MARK);
        break;
    case BASIC_OP_WORD:
        if (!lower_erase(lowering, instruction)) {
            lower_refuse_word(lowering);
        }
        break;
    case BASIC_OP_OVERFLOW:
        source_refuse(lowering->source, lowering->address,
                      N_("a number is too large for the calculator"));
        break;
    case BASIC_OP_STOP:
        lower_stop(lowering, (Stop){.is_end = lowering->code->dialect == BASIC_MINIMAL});
        break;
    case BASIC_OP_END: lower_stop(lowering, (Stop){.is_end = true}); break;
    default:
        if (!lower_value(lowering, instruction)) {
            lower_refuse_word(lowering);
        }
        break;
    }
}

bool lower(Form *form, Source *source) {
    const BasicCode *code = source->code;
    uint32_t count = code->count.instructions;
    if (count > INSTRUCTIONS_MAX) {
        return source_refuse_size(source);
    }
    *form = (Form){.source = source, .exprs = &source->exprs, .seed = -1};
    source->plain = form;
    Lowering lowering = {
        .form = form,
        .source = source,
        .exprs = form->exprs,
        .code = code,
        .slots = memory_new(code->count.numbers * sizeof(int)),
        .waiting = memory_new(count * sizeof(uint32_t)),
        .symbols = memory_new(code->count.symbols * sizeof(int)),
        .fors = memory_new(count * sizeof(uint32_t)),
        .data = -1,
        .datum = -1,
        .power = NOWHERE,
    };
    expr_number(form->exprs, 0);
    source_add_stop(source, (Stop){0});
    for (int i = 0; i < STACK_DEPTH; i++) {
        lowering.typed[i] = lower_variable(&lowering, ROLE_HIDDEN, NULL);
        lowering.shown[i] = lower_variable(&lowering, ROLE_HIDDEN, NULL);
    }
    add_loose(&lowering, DO_TAKE);
    form->at[0].next = lower_entry(0);
    for (; lowering.address < count; lowering.address++) {
        lower_label(&lowering);
    }
    lower_pair_loops(&lowering);
    for (uint32_t at = 0; at < count && !source->is_refused; at++) {
        lowering.address = at;
        lowering.tail = lower_entry(at);
        lower_instruction(&lowering, &code->instructions[at]);
        lower_goto(&lowering, at + 1 < count ? lower_entry(at + 1) : NOWHERE);
    }
    if (!source->is_refused) {
        lower_join_stops(&lowering);
    }
    free(lowering.slots);
    free(lowering.waiting);
    free(lowering.symbols);
    free(lowering.fors);
    text_free(&lowering.text);
    return !source->is_refused;
}
