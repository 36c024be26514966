/* SUB, FUNCTION and the DEF FN of `quick`. Each local variable has one slot for good.
 *
 *     ( "SUB" | "FUNCTION" ) NAME [ "(" [ parameter { "," parameter } ] ")" ] [ "AS" type ] [
 * "STATIC" ] "DEF" NAME [ "(" parameter { "," parameter } ")" ] "=" value parameter = [ "BYVAL" ]
 * NAME [ "()" ] [ "AS" type ] */
#include "base/lang.h"
#include "basic/parse/parser.h"

#include <string.h>

void parser_emit_return(BasicParser *parser) {
    parser_add(parser, (BasicInstruction){.op = BASIC_OP_RETURN, .index = 1});
}

/* Finds or adds the procedure, and makes it the owner of what follows. */
static void enter_procedure(BasicParser *parser, const BasicToken *name) {
    BasicCode *code = parser->code;
    bool is_new = !parser_find(parser, 0, name->name, BASIC_SYMBOL_PROCEDURE);
    if (is_new && code->count.procedures == BASIC_PROCEDURE_MAX) {
        parser_fail_limit(parser, N_("a program has at most %s procedures"), BASIC_PROCEDURE_MAX);
    }
    uint16_t index =
        parser_failed(parser) ? 0 : parser_intern(parser, 0, name->name, BASIC_SYMBOL_PROCEDURE);
    if (parser_failed(parser)) {
        return;
    }
    BasicSymbol *symbol = &code->symbols[index];
    if (is_new) {
        symbol->slot = basic_code_procedure(code, (BasicProcedure){.symbol = index});
        symbol->line = parser->line;
        symbol->column = name->start;
    } else if (symbol->line != parser->line || symbol->column != name->start) {
        parser_fail_at(parser, name->start, N_("%s is already defined"), name->name);
        return;
    }
    code->owner = (uint16_t)(symbol->slot + 1);
    parser->has_defined = true;
}

static void parse_parameters(BasicParser *parser, BasicProcedure *procedure) {
    if (!parser_accept(parser, TOKEN_OPEN) || parser_accept(parser, TOKEN_CLOSE)) {
        return;
    }
    do {
        int column = parser_column(parser);
        bool is_by_value = parser_accept_word(parser, "BYVAL") || procedure->is_def;
        uint16_t index = parse_declared(parser, false);
        for (int i = 0; i < procedure->count; i++) {
            if (procedure->parameters[i] == index) {
                parser_fail_at(parser, column, N_("%s is already defined"),
                               parser->code->symbols[index].name);
            }
        }
        if (procedure->count == BASIC_PARAMETER_MAX) {
            parser_fail_limit(parser, N_("a procedure has at most %s parameters"),
                              BASIC_PARAMETER_MAX);
        }
        if (parser_failed(parser)) {
            return;
        }
        parser->code->symbols[index].is_parameter = true;
        procedure->by_value |= (uint32_t)is_by_value << procedure->count;
        procedure->parameters[procedure->count++] = index;
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_CLOSE, ")");
}

/* Reads all that follows the name. A faulty heading leaves the procedure as it was. */
static void parse_heading(BasicParser *parser, BasicToken name, bool is_function, bool is_def) {
    BasicCode *code = parser->code;
    if (parser_failed(parser)) {
        return;
    }
    BasicProcedure heading = *parser_procedure(parser);
    heading.count = heading.by_value = 0;
    heading.is_function = is_function;
    heading.is_def = is_def;
    parse_parameters(parser, &heading);
    BasicType type = basic_type_of(name.name);
    if (is_function && !is_def && parser_accept_word(parser, "AS")) {
        type = parse_type(parser);
    }
    heading.is_static = !is_def && parser_accept_word(parser, "STATIC");
    name = basic_with_type(name, type);
    if (is_function) {
        heading.result = parser_intern(parser, code->owner, name.name, basic_kind_of(&name, false));
    }
    if (!parser_failed(parser)) {
        code->symbols[heading.symbol].type = type;
        *parser_procedure(parser) = heading;
    }
}

/* A procedure starts with fresh variables. The passes before this one have found them all. */
static void emit_prologue(BasicParser *parser) {
    BasicCode *code = parser->code;
    const BasicProcedure *procedure = parser_procedure(parser);
    for (uint32_t i = 0; i < code->count.symbols; i++) {
        BasicSymbol *local = &code->symbols[i];
        if (local->owner != code->owner || local->is_parameter || local->is_shared ||
            local->kind > BASIC_SYMBOL_ARRAY) {
            continue;
        }
        local->is_static |=
            procedure->is_static && !(procedure->is_function && i == procedure->result);
        if (local->is_static || !local->is_set) {
            continue;
        }
        if (local->kind == BASIC_SYMBOL_ARRAY) {
            parser_emit_for_array(parser, BASIC_WORD_RENEW, (uint16_t)i);
        } else if (local->kind == BASIC_SYMBOL_STRING) {
            parser_move(parser, local->slot, parser_text(parser, NULL, 0));
        } else {
            parser_move(parser, local->slot, parser_constant(parser, 0));
        }
    }
}

uint32_t parser_entry_of(BasicParser *parser, const BasicProcedure *procedure) {
    return parser_mark_of(parser, procedure->symbol, N_("the definition of %s is faulty"));
}

static void parse_procedure(BasicParser *parser, BasicBlockKind kind) {
    BasicToken name = parser->scanner.token;
    if (parser->code->owner || parser->line == BASIC_NO_LINE) {
        parser_fail_unpaired(parser, parser->statement_column, N_("%s belongs in the main program"),
                             kind == BLOCK_SUB ? "SUB" : "FUNCTION");
    } else if (name.kind == TOKEN_NAME && basic_is_quick_statement(name.name)) {
        parser_fail_at(parser, name.start, N_("%s is already defined"), name.name);
    }
    if (!parser_accept(parser, TOKEN_NAME)) {
        parser_fail(parser, N_("a name is expected here"));
        return;
    }
    parser->code->pairs_loops = true;
    BasicToken typed = parser_typed_name(parser, name, false), bare = basic_bare(name);
    enter_procedure(parser, &bare);
    parser->nesting.depth = 0;
    const BasicBlock *block = parser_open_block(parser, kind);
    parse_heading(parser, typed, kind == BLOCK_FUNCTION, false);
    if (!parser_failed(parser)) {
        parser_jump_to(parser, (BasicInstruction){.op = BASIC_OP_JUMP}, block->end);
        parser_place_mark(parser, parser_entry_of(parser, parser_procedure(parser)));
        emit_prologue(parser);
    }
}

void parse_sub(BasicParser *parser) {
    parse_procedure(parser, BLOCK_SUB);
}

void parse_function(BasicParser *parser) {
    parse_procedure(parser, BLOCK_FUNCTION);
}

void parse_end_procedure(BasicParser *parser, BasicBlockKind kind) {
    const BasicBlock *block = parser_close_block(parser, kind);
    if (block) {
        parser_emit_return(parser);
        parser_place_mark(parser, block->end);
        parser->code->owner = 0;
    }
}

void parse_quick_def(BasicParser *parser) {
    BasicCode *code = parser->code;
    BasicToken name = parser_typed_name(parser, parser->scanner.token, false);
    if (parser_at_word(parser, "SEG") || strncmp(name.name, "USR", 3) == 0) {
        parser_fail_at(parser, parser->statement_column, BASIC_SEALED,
                       name.name[0] == 'S' ? "DEF SEG" : "DEF USR");
    } else if (name.kind != TOKEN_NAME || strncmp(name.name, "FN", 2) != 0) {
        parser_fail_at(parser, name.start, N_("'%s' is expected here"), "FN");
    } else if (code->owner || parser->line == BASIC_NO_LINE) {
        parser_fail_at(parser, parser->statement_column, N_("%s belongs in the main program"),
                       "DEF");
    }
    if (!parser_accept(parser, TOKEN_NAME)) {
        return;
    }
    uint32_t over = parser_emit(parser, BASIC_OP_JUMP, 0, 0, 0);
    enter_procedure(parser, &name);
    parse_heading(parser, name, true, true);
    parser_expect(parser, TOKEN_EQUAL, "=");
    if (!parser_failed(parser)) {
        parser_place_mark(parser, parser_entry_of(parser, parser_procedure(parser)));
        uint16_t result = parser_procedure(parser)->result;
        BasicType type = basic_type_of(name.name);
        BasicValue value = parser_convert(parser, parse_typed(parser, type == BASIC_STRING), type);
        parser_move(parser, code->symbols[result].slot, value);
        parser_emit_return(parser);
        parser_land(parser, over);
    }
    code->owner = 0;
}
