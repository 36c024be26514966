/* Jumps, conditions and loops. */
#include <stdio.h>
#include <string.h>

#include "base/common.h"
#include "base/lang.h"
#include "basic/parse/parser.h"

/* In a program without numbered lines, a number is a label like any other. */
static bool parse_jump_to_label(BasicParser *parser, BasicInstruction jump) {
    BasicToken label = parser->scanner.token;
    if (parser_peek(parser) == TOKEN_NUMBER) {
        snprintf(label.name, sizeof label.name, "%.15g", label.number);
    } else if (parser_peek(parser) != TOKEN_NAME) {
        return false;
    }
    uint16_t owner = jump.op == BASIC_OP_RESTORE ? 0 : parser->code->owner;
    uint16_t index = parser_intern(parser, owner, label.name, BASIC_SYMBOL_LABEL);
    parser_jump_to(
        parser, jump,
        parser_mark_of(parser, index,
                       owner ? N_("this procedure has no label %s") : N_("there is no label %s")));
    parser_advance(parser);
    return true;
}

/* Emits an instruction whose `c` will be the address of the line that is named next. */
void parse_jump(BasicParser *parser, BasicOp op, uint32_t a, uint32_t b) {
    if (parser->code->is_free &&
        parse_jump_to_label(parser, (BasicInstruction){.op = op, .a = a, .b = b})) {
        return;
    }
    const BasicToken *token = &parser->scanner.token;
    int length = token->end - token->start;
    int digits = (int)strspn(parser->scanner.folded + token->start, "0123456789");
    if (parser_peek(parser) != TOKEN_NUMBER || digits != length ||
        token->number > BASIC_LABEL_MAX || (parser->scanner.strict && digits > 4)) {
        parser_fail(parser, N_("a line number is expected here"));
        return;
    }
    int label = (int)token->number;
    uint32_t address = parser_emit(parser, op, a, b, 0);
    basic_code_reference(parser->code,
                         (BasicReference){parser->line, token->start, length, label, address});
    parser_advance(parser);
}

/* The jump that is taken if the condition holds. It replaces a comparison just emitted. */
BasicInstruction parser_jump_on(BasicParser *parser, BasicValue condition) {
    BasicInstruction *source = parser_source(parser, condition);
    if (source && source->op >= BASIC_OP_EQUAL && source->op <= BASIC_OP_AT_MOST) {
        parser->code->count.instructions--;
        return (BasicInstruction){.op =
                                      (uint16_t)(BASIC_OP_JUMP_EQUAL + source->op - BASIC_OP_EQUAL),
                                  .a = source->b,
                                  .b = source->c};
    }
    return (BasicInstruction){
        .op = BASIC_OP_JUMP_UNEQUAL, .a = condition.slot, .b = parser_constant(parser, 0).slot};
}

BasicInstruction basic_opposite(BasicInstruction jump) {
    static const uint16_t OPPOSITES[] = {BASIC_OP_JUMP_UNEQUAL, BASIC_OP_JUMP_EQUAL,
                                         BASIC_OP_JUMP_AT_MOST, BASIC_OP_JUMP_LESS};
    bool swaps = jump.op >= BASIC_OP_JUMP_LESS;
    return (BasicInstruction){.op = OPPOSITES[jump.op - BASIC_OP_JUMP_EQUAL],
                              .a = swaps ? jump.b : jump.a,
                              .b = swaps ? jump.a : jump.b};
}

static bool at_lone_number(BasicParser *parser) {
    return parser_peek(parser) == TOKEN_NUMBER && parser_peek_second(parser) == TOKEN_END;
}

/* What follows THEN or ELSE. */
static void parse_branch(BasicParser *parser) {
    parser->statement = parser->code->count.instructions;
    if (parser_peek(parser) == TOKEN_NUMBER) {
        parse_jump(parser, BASIC_OP_JUMP, 0, 0);
        if (!parser_accept(parser, TOKEN_COLON)) {
            return;
        }
    }
    if (parser_descend(parser)) {
        parse_statements(parser);
    }
    parser->depth--;
}

void parse_if(BasicParser *parser) {
    bool has_branches = basic_is_microsoft(parser->dialect);
    BasicInstruction jump = parser_jump_on(parser, parse_condition(parser));
    if (!has_branches || parser_peek(parser) != TOKEN_GOTO) {
        parser_expect(parser, TOKEN_THEN, "THEN");
    }
    if (parser->dialect == BASIC_QUICK && parser_peek(parser) == TOKEN_END) {
        parser_begin_if(parser, jump);
        return;
    }
    if (has_branches && parser_peek_second(parser) == TOKEN_NUMBER) {
        parser_accept(parser, TOKEN_GOTO);
    }
    if (!has_branches || at_lone_number(parser) || parser_failed(parser)) {
        parse_jump(parser, jump.op, jump.a, jump.b);
        return;
    }
    /* Until it has landed, a jump's `c` is 0; the jumps of a faulty line land past the fault. */
    uint32_t skip = parser_add(parser, basic_opposite(jump));
    parse_branch(parser);
    if (parser_accept(parser, TOKEN_ELSE)) {
        uint32_t over = parser_emit(parser, BASIC_OP_JUMP, 0, 0, 0);
        parser_land(parser, skip);
        skip = over;
        parse_branch(parser);
    }
    if (!parser_at_statement_end(parser)) {
        parser_fail(parser, N_("the statement should end here"));
    }
    if (!parser_failed(parser)) {
        parser_land(parser, skip);
    }
}

void parse_on(BasicParser *parser) {
    static const char *const EVENTS[] = {"ERROR", "KEY", "TIMER", "PEN", "STRIG", "COM", "PLAY"};
    for (int i = 0; i < COUNT_OF(EVENTS) && parser->dialect == BASIC_QUICK; i++) {
        if (parser_at_word(parser, EVENTS[i]) && !parser_is_set(parser)) {
            parser_fail_at(parser, parser->statement_column, N_("this BASIC has no ON %s"),
                           EVENTS[i]);
        }
    }
    uint32_t address = parser_emit(parser, BASIC_OP_ON, parse_number(parser).slot, 0, 0);
    if (basic_is_microsoft(parser->dialect) && parser_accept(parser, TOKEN_GOSUB)) {
        parser->code->instructions[address].index = 1;
    } else {
        parser_expect(parser, TOKEN_GOTO, "GOTO");
    }
    do {
        parse_jump(parser, BASIC_OP_JUMP, 0, 0);
        parser->code->instructions[address].b++;
    } while (parser_accept(parser, TOKEN_COMMA));
}

static BasicPlace parse_counter(BasicParser *parser) {
    int column = parser_column(parser);
    BasicPlace place = parse_place(parser);
    if (place.is_element || place.is_string) {
        parser_fail_at(parser, column, N_("a loop counts with a simple numeric variable"), NULL);
    }
    return place;
}

static void open_loop(BasicParser *parser, int column, uint32_t counter, uint32_t limit) {
    int depth = 0;
    for (int at = parser->open_loop; at >= 0; at = parser->loops[at].outer) {
        if (parser->code->instructions[parser->loops[at].address].a == counter) {
            parser_fail_unpaired(parser, column, N_("an outer loop counts with this variable"),
                                 NULL);
        }
        depth++;
    }
    if (depth == BASIC_NESTING_MAX) {
        parser_fail_limit(parser, N_("the nesting is more than %s levels deep"), depth);
    }
    if (parser_failed(parser) || !parser_at_statement_end(parser)) {
        return;
    }
    uint32_t address = parser_emit(parser, BASIC_OP_ENTER, counter, limit, 0);
    parser_land(parser, address);
    parser->loops[parser->loop_count] = (BasicLoop){address, parser->line, 0, parser->open_loop};
    parser->open_loop = parser->loop_count++;
}

void parse_for(BasicParser *parser) {
    int column = parser_column(parser);
    BasicPlace place = parse_counter(parser);
    uint32_t counter = place.slot;
    parser_expect(parser, TOKEN_EQUAL, "=");
    BasicValue start =
        parser_steady(parser, parser_convert(parser, parse_number(parser), place.type));
    if (parser->dialect == BASIC_MICROSOFT) {
        parser_move(parser, counter, start);
    }
    parser_expect(parser, TOKEN_TO, "TO");
    uint32_t limit = basic_code_number(parser->code, BASIC_SLOT_HIDDEN, 0);
    uint32_t step = basic_code_number(parser->code, BASIC_SLOT_HIDDEN, 0);
    parser_move(parser, limit, parser_convert(parser, parse_number(parser), place.type));
    if (parser_accept(parser, TOKEN_STEP)) {
        parser_move(parser, step, parser_convert(parser, parse_number(parser), place.type));
    } else {
        parser->code->number_slots[step].kind = BASIC_SLOT_CONSTANT;
        parser->code->numbers[step] = 1;
    }
    if (parser->dialect != BASIC_MICROSOFT) {
        parser_move(parser, counter, start); /* last: the limit sees the counter's old value */
    }
    if (parser->dialect == BASIC_MINIMAL) {
        open_loop(parser, column, counter, limit);
    } else if (parser->code->pairs_loops) {
        parser_begin_for(parser, counter, limit);
    } else {
        parser_emit(parser, BASIC_OP_FOR, counter, limit, 0);
    }
}

static void close_loop(BasicParser *parser) {
    int column = parser_column(parser);
    uint32_t counter = parse_counter(parser).slot;
    if (parser->open_loop < 0) {
        parser_fail_unpaired(parser, column, N_("NEXT has no FOR"), NULL);
        return;
    }
    BasicLoop *loop = &parser->loops[parser->open_loop];
    BasicInstruction enter = parser->code->instructions[loop->address];
    if (enter.a != counter) {
        parser_fail_unpaired(parser, column, N_("the innermost loop counts with another variable"),
                             NULL);
    }
    if (!parser_failed(parser) && parser_at_statement_end(parser)) {
        parser_emit(parser, BASIC_OP_REPEAT, counter, enter.b, loop->address + 1);
        parser_land(parser, loop->address);
        loop->last = parser->line;
        parser->open_loop = loop->outer;
    }
}

void parse_next(BasicParser *parser) {
    bool is_loose = basic_is_microsoft(parser->dialect);
    if (parser->dialect == BASIC_MINIMAL) {
        close_loop(parser);
        return;
    }
    bool is_bare = is_loose && parser_at_statement_end(parser);
    do {
        uint32_t counter = is_bare ? BASIC_ANY_LOOP : parse_counter(parser).slot;
        if (parser->code->pairs_loops) {
            parser_end_for(parser, counter);
        } else {
            parser_emit(parser, BASIC_OP_NEXT, counter, 0, 0);
        }
    } while (is_loose && parser_accept(parser, TOKEN_COMMA));
}
