/* The blocks of `quick`, lowered to jumps.
 *
 *     block = "IF" test "THEN" … { "ELSEIF" test "THEN" … } [ "ELSE" … ] "END IF"
 *           | "WHILE" test … "WEND"
 *           | "DO" [ until ] … "LOOP" [ until ]           until = ( "WHILE" | "UNTIL" ) test
 *           | "FOR" … "NEXT"
 *           | "SELECT CASE" value { "CASE" case { "," case } … } [ "CASE ELSE" … ] "END SELECT"
 *     case  = value [ "TO" value ] | [ "IS" ] relation value */
#include "base/lang.h"
#include "basic/parse/parser.h"

static const char *const CLOSERS[] = {
    [BLOCK_IF] = "END IF",         [BLOCK_WHILE] = "WEND",  [BLOCK_DO] = "LOOP",
    [BLOCK_FOR] = "NEXT",          [BLOCK_SUB] = "END SUB", [BLOCK_FUNCTION] = "END FUNCTION",
    [BLOCK_SELECT] = "END SELECT",
};

BasicBlock *parser_open_block(BasicParser *parser, BasicBlockKind kind) {
    BasicNesting *nesting = &parser->nesting;
    if (nesting->depth == BASIC_NESTING_MAX) {
        parser_fail_limit(parser, N_("the nesting is more than %s levels deep"), BASIC_NESTING_MAX);
    }
    if (parser_failed(parser)) {
        return NULL;
    }
    BasicBlock *block = &nesting->blocks[nesting->depth++];
    *block = (BasicBlock){.kind = kind, .top = parser->code->count.instructions};
    block->end = parser_new_mark(parser, N_("this block has no %s"), CLOSERS[kind]);
    block->next = parser_new_mark(parser, N_("this block has no %s"), CLOSERS[kind]);
    parser->code->marks[block->end].is_required = true;
    return block;
}

static BasicBlock *find_block(BasicParser *parser, BasicBlockKind kind, const char *word) {
    for (int at = parser->nesting.depth - 1; at >= 0 && !parser_failed(parser); at--) {
        if (parser->nesting.blocks[at].kind == kind) {
            return &parser->nesting.blocks[at];
        }
    }
    parser_fail_unpaired(parser, parser->statement_column, N_("%s is outside its block"), word);
    return NULL;
}

/* Blocks that are still open inside it are given up, and the linker reports them. */
static BasicBlock *resume_block(BasicParser *parser, BasicBlockKind kind, const char *word) {
    BasicBlock *block = find_block(parser, kind, word);
    if (block) {
        parser->nesting.depth = (int)(block - parser->nesting.blocks) + 1;
    }
    return block;
}

BasicBlock *parser_close_block(BasicParser *parser, BasicBlockKind kind) {
    BasicBlock *block = resume_block(parser, kind, CLOSERS[kind]);
    parser->nesting.depth -= block != NULL;
    return block;
}

static void jump(BasicParser *parser, uint32_t mark) {
    parser_jump_to(parser, (BasicInstruction){.op = BASIC_OP_JUMP}, mark);
}

void parser_begin_if(BasicParser *parser, BasicInstruction if_true) {
    const BasicBlock *block = parser_open_block(parser, BLOCK_IF);
    if (block) {
        parser_jump_to(parser, basic_opposite(if_true), block->next);
    }
}

/* Ends the branch before, and lands the jump of its failed test. */
static BasicBlock *next_branch(BasicParser *parser, BasicBlockKind kind, const char *word) {
    BasicBlock *block = resume_block(parser, kind, word);
    if (!block) {
        return NULL;
    }
    if (block->has_else) {
        parser_fail_at(parser, parser->statement_column, N_("%s comes after the block's ELSE"),
                       word);
    }
    if (kind == BLOCK_IF || block->has_case) {
        jump(parser, block->end);
    }
    parser_place_mark(parser, block->next);
    block->next = parser_new_mark(parser, N_("this block has no %s"), CLOSERS[kind]);
    block->has_case = true;
    return block;
}

void parse_elseif(BasicParser *parser) {
    const BasicBlock *block = next_branch(parser, BLOCK_IF, "ELSEIF");
    BasicInstruction if_true = parser_jump_on(parser, parse_condition(parser));
    parser_expect(parser, TOKEN_THEN, "THEN");
    if (block) {
        parser_jump_to(parser, basic_opposite(if_true), block->next);
    }
    parser->needs_no_colon = true;
}

void parse_else(BasicParser *parser) {
    BasicBlock *block = next_branch(parser, BLOCK_IF, "ELSE");
    if (block) {
        block->has_else = true;
    }
    parser->needs_no_colon = true;
}

static void end_branches(BasicParser *parser, BasicBlockKind kind) {
    const BasicBlock *block = parser_close_block(parser, kind);
    if (block) {
        parser_place_mark(parser, block->next);
        parser_place_mark(parser, block->end);
    }
}

void parse_end_if(BasicParser *parser) {
    end_branches(parser, BLOCK_IF);
}

void parse_end_select(BasicParser *parser) {
    end_branches(parser, BLOCK_SELECT);
}

void parse_select(BasicParser *parser) {
    parser_expect_word(parser, "CASE");
    BasicValue subject = parse_expression(parser);
    /* No branch has run while the cases are tested, so a variable can stand for itself. */
    bool is_steady =
        !subject.is_fresh && !subject.is_constant && parser->code->count.procedures == 0;
    subject = is_steady ? subject : parser_keep(parser, subject);
    BasicBlock *block = parser_open_block(parser, BLOCK_SELECT);
    if (block) {
        block->subject = subject;
    }
}

bool parser_awaits_case(const BasicParser *parser) {
    const BasicNesting *nesting = &parser->nesting;
    return nesting->depth > 0 && nesting->blocks[nesting->depth - 1].kind == BLOCK_SELECT &&
           !nesting->blocks[nesting->depth - 1].has_case;
}

static BasicInstruction test_subject(BasicParser *parser, const BasicBlock *block,
                                     BasicTokenKind relation, BasicValue value) {
    return parser_jump_on(parser, parser_relate(parser, relation, block->subject, value));
}

/* Returns the jump to take if the case holds. `miss` is the mark of the next case. */
static BasicInstruction parse_one_case(BasicParser *parser, const BasicBlock *block,
                                       uint32_t miss) {
    bool is_string = block->subject.is_string;
    parser_accept_word(parser, "IS");
    BasicTokenKind relation = parser_peek(parser);
    if (relation >= TOKEN_EQUAL && relation <= TOKEN_AT_LEAST) {
        parser_advance(parser);
        return test_subject(parser, block, relation, parse_typed(parser, is_string));
    }
    BasicValue value = parse_typed(parser, is_string);
    if (!parser_accept(parser, TOKEN_TO)) {
        return test_subject(parser, block, TOKEN_EQUAL, value);
    }
    parser_jump_to(parser, test_subject(parser, block, TOKEN_LESS, value), miss);
    return test_subject(parser, block, TOKEN_AT_MOST, parse_typed(parser, is_string));
}

void parse_case(BasicParser *parser) {
    BasicBlock *block = next_branch(parser, BLOCK_SELECT, "CASE");
    if (!block) {
        return;
    }
    if (parser_accept(parser, TOKEN_ELSE)) {
        block->has_else = true;
        return;
    }
    uint32_t body = parser_new_mark(parser, N_("this block has no %s"), CLOSERS[BLOCK_SELECT]);
    for (;;) {
        uint32_t miss = parser_new_mark(parser, N_("this block has no %s"), CLOSERS[BLOCK_SELECT]);
        BasicInstruction if_true = parse_one_case(parser, block, miss);
        if (!parser_accept(parser, TOKEN_COMMA)) {
            parser_jump_to(parser, basic_opposite(if_true), miss);
            block->next = miss;
            break;
        }
        parser_jump_to(parser, if_true, body);
        parser_place_mark(parser, miss);
    }
    parser_place_mark(parser, body);
}

/* Takes a WHILE or an UNTIL with its test, and returns the jump to take to stay in the loop. */
static BasicInstruction parse_until(BasicParser *parser) {
    bool is_while = parser_accept_word(parser, "WHILE");
    if (!is_while && !parser_accept_word(parser, "UNTIL")) {
        return (BasicInstruction){.op = BASIC_OP_JUMP};
    }
    BasicInstruction if_true = parser_jump_on(parser, parse_condition(parser));
    return is_while ? if_true : basic_opposite(if_true);
}

static void begin_loop(BasicParser *parser, BasicBlockKind kind, BasicInstruction stay) {
    BasicBlock *block = parser_open_block(parser, kind);
    if (block) {
        block->top = parser->statement;
    }
    if (block && stay.op != BASIC_OP_JUMP) {
        parser_jump_to(parser, basic_opposite(stay), block->end);
    }
}

static void end_loop(BasicParser *parser, BasicBlockKind kind, BasicInstruction stay) {
    const BasicBlock *block = parser_close_block(parser, kind);
    if (block) {
        parser->code->marks[block->next].address = block->top;
        parser_jump_to(parser, stay, block->next);
        parser_place_mark(parser, block->end);
    }
}

void parse_while(BasicParser *parser) {
    begin_loop(parser, BLOCK_WHILE, parser_jump_on(parser, parse_condition(parser)));
}

void parse_wend(BasicParser *parser) {
    end_loop(parser, BLOCK_WHILE, (BasicInstruction){.op = BASIC_OP_JUMP});
}

void parse_do(BasicParser *parser) {
    begin_loop(parser, BLOCK_DO, parse_until(parser));
}

void parse_loop(BasicParser *parser) {
    end_loop(parser, BLOCK_DO, parse_until(parser));
}

void parser_begin_for(BasicParser *parser, uint32_t counter, uint32_t limit) {
    for (int at = 0; at < parser->nesting.depth; at++) {
        const BasicBlock *outer = &parser->nesting.blocks[at];
        if (outer->kind == BLOCK_FOR && outer->subject.slot == counter) {
            parser_fail_unpaired(parser, parser->statement_column,
                                 N_("an outer loop counts with this variable"), NULL);
        }
    }
    BasicBlock *block = parser_open_block(parser, BLOCK_FOR);
    if (block) {
        block->subject.slot = counter;
        block->limit = limit;
        parser_jump_to(parser, (BasicInstruction){.op = BASIC_OP_ENTER, .a = counter, .b = limit},
                       block->end);
        block->top = parser->code->count.instructions;
    }
}

void parser_end_for(BasicParser *parser, uint32_t counter) {
    const BasicBlock *block = find_block(parser, BLOCK_FOR, "NEXT");
    if (block && counter != BASIC_ANY_LOOP && counter != block->subject.slot) {
        parser_fail_unpaired(parser, parser->statement_column,
                             N_("the innermost loop counts with another variable"), NULL);
    } else if (block) {
        end_loop(
            parser, BLOCK_FOR,
            (BasicInstruction){.op = BASIC_OP_REPEAT, .a = block->subject.slot, .b = block->limit});
    }
}

void parse_exit(BasicParser *parser) {
    BasicBlockKind kind = BLOCK_FOR;
    if (parser_accept(parser, TOKEN_FOR)) {
        parser->code->pairs_loops = true;
    } else if (parser_accept_word(parser, "DO")) {
        kind = BLOCK_DO;
    } else if (parser_accept_word(parser, "WHILE")) {
        kind = BLOCK_WHILE;
    } else if (parser_accept_word(parser, "SUB")) {
        kind = BLOCK_SUB;
    } else if (parser_accept_word(parser, "FUNCTION")) {
        kind = BLOCK_FUNCTION;
    } else {
        parser_fail(parser, N_("EXIT leaves a FOR, a DO, a WHILE, a SUB or a FUNCTION"));
    }
    const BasicBlock *block = find_block(parser, kind, "EXIT");
    if (block && kind >= BLOCK_SUB) {
        parser_emit_return(parser);
    } else if (block) {
        jump(parser, block->end);
    }
}
