/* Jumps, conditions and loops. */
#include <string.h>

#include "base/lang.h"
#include "basic/parse/parser.h"

/* Emits an instruction whose `c` will be the address of the line that is named next. */
void parse_jump(BasicParser *parser, BasicOp op, uint32_t a, uint32_t b) {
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
static BasicInstruction jump_on(BasicParser *parser, BasicValue condition) {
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

static BasicInstruction opposite(BasicInstruction jump) {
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
    bool has_branches = parser->dialect == BASIC_MICROSOFT;
    BasicInstruction jump = jump_on(parser, parse_condition(parser));
    if (!has_branches || parser_peek(parser) != TOKEN_GOTO) {
        parser_expect(parser, TOKEN_THEN, "THEN");
    }
    if (has_branches) {
        parser_accept(parser, TOKEN_GOTO);
    }
    if (!has_branches || at_lone_number(parser) || parser_failed(parser)) {
        parse_jump(parser, jump.op, jump.a, jump.b);
        return;
    }
    /* Until it has landed, a jump's `c` is 0; the jumps of a faulty line land past the fault. */
    uint32_t skip = parser_add(parser, opposite(jump));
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
    uint32_t address = parser_emit(parser, BASIC_OP_ON, parse_number(parser).slot, 0, 0);
    if (parser->dialect == BASIC_MICROSOFT && parser_accept(parser, TOKEN_GOSUB)) {
        parser->code->instructions[address].index = 1;
    } else {
        parser_expect(parser, TOKEN_GOTO, "GOTO");
    }
    do {
        parse_jump(parser, BASIC_OP_JUMP, 0, 0);
        parser->code->instructions[address].b++;
    } while (parser_accept(parser, TOKEN_COMMA));
}

static uint32_t parse_counter(BasicParser *parser) {
    int column = parser_column(parser);
    BasicPlace place = parse_place(parser);
    if (place.is_element || place.is_string) {
        parser_fail_at(parser, column, N_("a loop counts with a simple numeric variable"), NULL);
    }
    return place.slot;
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
    uint32_t counter = parse_counter(parser);
    parser_expect(parser, TOKEN_EQUAL, "=");
    BasicValue start = parse_number(parser);
    if (parser->dialect == BASIC_MICROSOFT) {
        parser_move(parser, counter, start);
    }
    parser_expect(parser, TOKEN_TO, "TO");
    uint32_t limit = basic_code_number(parser->code, BASIC_SLOT_HIDDEN, 0);
    uint32_t step = basic_code_number(parser->code, BASIC_SLOT_HIDDEN, 1);
    parser_move(parser, limit, parse_number(parser));
    if (parser_accept(parser, TOKEN_STEP)) {
        parser_move(parser, step, parse_number(parser));
    } else {
        parser->code->number_slots[step].kind = BASIC_SLOT_CONSTANT;
    }
    if (parser->dialect != BASIC_MICROSOFT) {
        parser_move(parser, counter, start); /* last: the limit sees the counter's old value */
    }
    if (parser->dialect == BASIC_MINIMAL) {
        open_loop(parser, column, counter, limit);
    } else {
        parser_emit(parser, BASIC_OP_FOR, counter, limit, 0);
    }
}

static void close_loop(BasicParser *parser) {
    int column = parser_column(parser);
    uint32_t counter = parse_counter(parser);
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
    bool is_loose = parser->dialect == BASIC_MICROSOFT;
    if (parser->dialect == BASIC_MINIMAL) {
        close_loop(parser);
    } else if (is_loose && parser_at_statement_end(parser)) {
        parser_emit(parser, BASIC_OP_NEXT, BASIC_ANY_LOOP, 0, 0);
    } else {
        do {
            parser_emit(parser, BASIC_OP_NEXT, parse_counter(parser), 0, 0);
        } while (is_loose && parser_accept(parser, TOKEN_COMMA));
    }
}
