#include "basic/parse/compile.h"

#include "base/memory.h"
#include "basic/parse/item.h"
#include "basic/parse/parser.h"

#include <stdlib.h>
#include <string.h>

enum { STANDARD_LINE_MAX = 72, STANDARD_DIGITS_MAX = 4 };

static void check_standard_line(BasicParser *parser, const BasicLine *line) {
    const BasicScanner *scanner = &parser->scanner;
    const BasicLine *before = parser->line > 0 ? line - 1 : NULL;
    size_t digits = strspn(scanner->folded, "0123456789");
    if (digits == 0 || digits > STANDARD_DIGITS_MAX || line->label == 0) {
        parser_fail_at(parser, 0, N_("a line must begin with a number from 1 to 9999"), NULL);
    } else if (line->is_repeated) {
        parser_fail_at(parser, 0, N_("two lines have this number"), NULL);
    } else if (before && line->file_line > 0 && line->file_line < before->file_line) {
        parser_fail_at(parser, 0, N_("this line is out of order"), NULL);
    }
    for (int column = 0; column < scanner->length && !parser_failed(parser); column++) {
        if (!basic_is_standard(scanner->chars[column])) {
            parser_fail_at(parser, column, N_("Minimal BASIC has no such character"), NULL);
        } else if (column >= STANDARD_LINE_MAX && scanner->chars[column] != ' ') {
            parser_fail_at(parser, column, N_("a line of Minimal BASIC has at most 72 characters"),
                           NULL);
        }
    }
}

/* `line` is NULL for an immediate statement. */
static bool parse_line(BasicParser *parser, const BasicLine *line, bool whole_words) {
    BasicScanner *scanner = &parser->scanner;
    parser->fault = (BasicFault){0};
    parser->statement = parser->code->count.instructions;
    scanner->whole_words = whole_words;
    size_t column = strspn(scanner->folded, " ");
    if (line) {
        column += strspn(scanner->folded + column, "0123456789");
    }
    basic_scan_at(scanner, (int)column);
    if (line && scanner->strict) {
        check_standard_line(parser, line);
    }
    parse_statements(parser);
    if (parser_peek(parser) != TOKEN_END) {
        parser_fail(parser, N_("the statement should end here"));
    }
    return !parser_failed(parser);
}

/* Puts an BASIC_OP_FAULT in place of the faulty statement. Those before it in the line still run.
 */
static void plant_fault(BasicParser *parser, uint32_t line_start) {
    BasicCode *code = parser->code;
    code->count.instructions = parser->statement;
    while (code->count.references > 0 &&
           code->references[code->count.references - 1].address >= parser->statement) {
        code->count.references--;
    }
    parser_emit(parser, BASIC_OP_FAULT, 0, basic_code_fault(code, &parser->fault), 0);
    for (uint32_t at = line_start; at < parser->statement; at++) {
        const BasicInstruction *jump = &code->instructions[at];
        if (jump->op >= BASIC_OP_JUMP && jump->op <= BASIC_OP_JUMP_AT_MOST &&
            (jump->c == 0 || jump->c > parser->statement)) {
            parser_land(parser, at);
        }
    }
}

/* Microsoft's BASIC finds keywords anywhere, as in FORI=ATOB. A line that makes no sense so is
 * tried in whole words, for names such as SCORE. */
static void compile_line(BasicParser *parser, const char *text, const BasicLine *line) {
    struct BasicSizes before = parser->code->count;
    basic_scanner_open(&parser->scanner, text);
    if (parse_line(parser, line, false)) {
        return;
    }
    if (parser->dialect == BASIC_MICROSOFT) {
        basic_code_truncate(parser->code, before);
        if (parse_line(parser, line, true)) {
            parser->needs_all_names = true;
            return;
        }
        basic_code_truncate(parser->code, before);
        parse_line(parser, line, false);
    }
    plant_fault(parser, before.instructions);
}

static uint32_t add_fault(BasicCode *code, int line, int column, const char *message, int label) {
    BasicFault fault = {.line = line, .column = column};
    basic_fault_number(&fault, message, label);
    return basic_code_fault(code, &fault);
}

/* Gives each FOR of Microsoft's BASIC, from address `first` on, the exit for an empty range: the
 * first NEXT in the text that would close it. */
static void link_exits(BasicCode *code, uint32_t first) {
    BasicInstruction *open[BASIC_NESTING_MAX];
    int depth = 0;
    for (uint32_t address = first; address < code->count.instructions; address++) {
        BasicInstruction *instruction = &code->instructions[address];
        if (instruction->op != BASIC_OP_FOR && instruction->op != BASIC_OP_NEXT) {
            continue;
        }
        int found = depth - 1;
        while (found >= 0 && open[found]->a != instruction->a && instruction->a != BASIC_ANY_LOOP) {
            found--;
        }
        depth = found >= 0 ? found : depth;
        if (instruction->op == BASIC_OP_NEXT && found >= 0) {
            open[found]->c = address + 1;
        } else if (instruction->op == BASIC_OP_FOR && depth < BASIC_NESTING_MAX) {
            open[depth++] = instruction;
        }
    }
}

static uint32_t datum_from(const BasicCode *code, int label) {
    uint32_t low = 0;
    for (uint32_t high = code->count.data; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (code->data[middle].label < label) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Ends the code, and resolves the line numbers from reference `first` on. */
static void link_jumps(BasicCode *code, uint32_t first) {
    basic_code_emit(code, (BasicInstruction){.op = BASIC_OP_END});
    for (uint32_t i = first; i < code->count.references; i++) {
        BasicReference reference = code->references[i];
        uint32_t line = basic_code_line_from(code, reference.label);
        uint32_t target = 0;
        if (line < code->count.lines && code->lines[line].label == reference.label) {
            target = code->lines[line].address;
        } else {
            uint32_t fault = add_fault(code, reference.line, reference.column,
                                       N_("there is no line %s"), reference.label);
            target = basic_code_emit(code, (BasicInstruction){.op = BASIC_OP_FAULT, .b = fault});
        }
        BasicInstruction *user = &code->instructions[reference.address];
        user->c = target;
        if (user->op == BASIC_OP_RESTORE) {
            user->b = datum_from(code, reference.label);
        }
    }
}

static void check_jumps_into_loops(const BasicParser *parser) {
    BasicCode *code = parser->code;
    const BasicLoop **innermost = memory_new((code->count.lines + 1) * sizeof(const BasicLoop *));
    for (const BasicLoop *loop = parser->loops; loop < parser->loops + parser->loop_count; loop++) {
        for (int line = loop->first + 1; line <= loop->last; line++) {
            innermost[line] = loop;
        }
    }
    for (uint32_t i = 0; i < code->count.references; i++) {
        BasicReference jump = code->references[i];
        const BasicLoop *loop = innermost[basic_code_line_from(code, jump.label)];
        if (loop && (jump.line < loop->first || jump.line > loop->last)) {
            add_fault(code, jump.line, jump.column, N_("line %s is inside another loop"),
                      jump.label);
        }
    }
    free(innermost);
}

static void check_structure(const BasicParser *parser, bool has_end) {
    BasicCode *code = parser->code;
    check_jumps_into_loops(parser);
    if (parser->open_loop >= 0) {
        basic_code_fault(code, &(BasicFault){.message = N_("FOR has no NEXT"),
                                             .line = parser->loops[parser->open_loop].first,
                                             .column = BASIC_NO_COLUMN,
                                             .is_secondary = true});
    }
    if (!has_end && code->count.lines > 0) {
        add_fault(code, parser->line, BASIC_NO_COLUMN, N_("the last line must be END"), 0);
    }
}

static BasicParser *parser_new(BasicCode *code, BasicDialect dialect) {
    BasicParser *parser = memory_new(sizeof *parser);
    parser->scanner.code = parser->code = code;
    parser->scanner.dialect = parser->dialect = dialect;
    parser->open_loop = -1;
    return parser;
}

/* Returns the parser's `needs_all_names`. */
static bool compile_pass(const BasicProgram *program, BasicCode *code) {
    BasicParser *parser = parser_new(code, code->dialect);
    parser->scanner.strict = code->strict;
    parser->loops = memory_new((program->count + 1) * sizeof *parser->loops);
    uint32_t start = 0;
    for (int i = 0; i < program->count; i++) {
        parser->line = i;
        parser->is_last_line = i + 1 == program->count;
        start = code->count.instructions;
        basic_code_line(code, program->lines[i].label);
        compile_line(parser, program->lines[i].text, &program->lines[i]);
    }
    bool has_end = start < code->count.instructions && code->instructions[start].op == BASIC_OP_END;
    code->end = code->count.instructions;
    link_jumps(code, 0);
    if (code->dialect == BASIC_MINIMAL) {
        check_structure(parser, has_end);
    } else if (code->dialect == BASIC_MICROSOFT) {
        link_exits(code, 0);
    }
    code->program = code->count;
    bool needs_all_names = parser->needs_all_names;
    free(parser->loops);
    free(parser);
    return needs_all_names;
}

static void learn_names(BasicCode *code, const BasicCode *other) {
    for (uint32_t i = 0; i < other->count.symbols; i++) {
        basic_code_intern(code, other->symbols[i].name, other->symbols[i].kind);
    }
}

void basic_compile_as(const BasicProgram *program, BasicDialect dialect, bool strict,
                      BasicCode *code) {
    code->dialect = dialect;
    code->strict = strict;
    if (!compile_pass(program, code)) {
        return;
    }
    /* Again with the names known, or an earlier PRINT SCORE would stay PRINT SC OR E. */
    BasicCode first = *code;
    *code = (BasicCode){.dialect = dialect};
    learn_names(code, &first);
    basic_code_free(&first);
    compile_pass(program, code);
}

void basic_compile_immediate(const char *line, BasicCode *code, const BasicCode *earlier) {
    learn_names(code, earlier);
    bool is_book = code->dialect == BASIC_BOOK || basic_prints_as_book(line);
    BasicParser *parser = parser_new(code, is_book ? BASIC_BOOK : BASIC_MICROSOFT);
    parser->line = BASIC_NO_LINE;
    parser->is_last_line = true;
    compile_line(parser, line, NULL);
    link_jumps(code, code->program.references);
    if (!is_book) {
        link_exits(code, code->program.instructions);
    }
    free(parser);
}
