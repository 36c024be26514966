#include "basic/parse/compile.h"

#include "base/memory.h"
#include "basic/parse/item.h"
#include "basic/parse/parser.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { STANDARD_LINE_MAX = 72, STANDARD_DIGITS_MAX = 4 };

static void check_standard_line(BasicParser *parser, const BasicLine *line) {
    const BasicScanner *scanner = &parser->scanner;
    const BasicLine *before = parser->line > 0 ? line - 1 : NULL;
    size_t digits = strspn(scanner->folded, "0123456789");
    if (digits == 0 || digits > STANDARD_DIGITS_MAX || line->label == 0) {
        parser_fail_at(parser, 0, N_("a line must begin with a number from 1 to 9999"), NULL);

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

static int find_last_call(BasicParser *parser, int column) {
    int last = -1;
    if (parser->code->count.procedures == 0) {
        return last;
    }
    for (basic_scan_at(&parser->scanner, column); parser_peek(parser) != TOKEN_END;
         parser_advance(parser)) {
        const BasicProcedure *callee = parser_procedure_named(parser, &parser->scanner.token);
        last = callee && callee->is_function && !callee->is_def ? parser_column(parser) : last;
    }
    return last;
}

/* `line` is NULL for an immediate statement. */
static bool parse_line(BasicParser *parser, const BasicLine *line, bool whole_words) {
    BasicScanner *scanner = &parser->scanner;
    parser->fault = (BasicFault){0};
    parser->statement = parser->code->count.instructions;
    scanner->whole_words = whole_words;
    size_t column = strspn(scanner->folded, " ");
    if (line && !parser->code->is_free) {
        column += strspn(scanner->folded + column, "0123456789");
    }
    parser->last_call = find_last_call(parser, (int)column);
    basic_scan_at(scanner, (int)column);
    parser->statement_column = parser_column(parser);
    if (line && parser->code->is_free) {
        parse_label(parser);
    }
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
        if (!(jump->index & BASIC_TO_MARK) && jump->op >= BASIC_OP_JUMP &&
            jump->op <= BASIC_OP_JUMP_AT_MOST && (jump->c == 0 || jump->c > parser->statement)) {
            parser_land(parser, at);
        }
    }
    for (size_t i = 0; i < parser->placed_count; i++) {
        BasicMark *mark = &code->marks[parser->placed[i]];
        mark->address = (uint32_t)min_int(mark->address, parser->statement);
    }
    for (int i = 0; i < parser->nesting.depth; i++) {
        BasicBlock *block = &parser->nesting.blocks[i];
        block->top = (uint32_t)min_int(block->top, parser->statement);
    }
}

/* All that reading a line changes, so that it can be read again in another way. */
typedef struct {
    struct BasicSizes sizes;
    uint32_t marks;
    uint16_t owner;
    bool has_option;
    BasicNesting nesting;
} Checkpoint;

static void copy_nesting(BasicNesting *to, const BasicNesting *from) {
    to->depth = from->depth;
    memcpy(to->blocks, from->blocks, from->depth * sizeof *to->blocks);
}

static void go_back(BasicParser *parser, const Checkpoint *before) {
    BasicCode *code = parser->code;
    basic_code_truncate(code, before->sizes);
    for (; parser->placed_count > 0; parser->placed_count--) {
        code->marks[parser->placed[parser->placed_count - 1]].address = BASIC_UNPLACED;
    }
    for (uint32_t i = before->marks; i < code->mark_count; i++) {
        code->marks[i].is_required = false;
    }
    code->owner = before->owner;
    parser->has_option = before->has_option;
    copy_nesting(&parser->nesting, &before->nesting);
}

/* IFA=BTHEN10 and LETA=1 would also pass for assignments to long names. */
static bool looks_crunched(const char *folded) {
    static const char *const WORDS[] = {"IF", "FOR", "LET"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        for (const char *at = folded; (at = strstr(at, WORDS[i])); at++) {
            const char *name = at + strlen(WORDS[i]);
            size_t length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
            bool is_first = at == folded || strchr(" :0123456789", at[-1]);
            if (is_first && length >= 1 && length <= 2 && name[length] &&
                strchr("$=(", name[length])) {
                return true;
            }
        }
    }
    return false;
}

/* Microsoft's BASIC finds keywords anywhere, as in FORI=ATOB. A line that makes no sense so is
 * tried in whole words, for names such as SCORE. `quick` tries the two the other way round, and
 * only whole words where lines have no numbers. */
static void compile_line(BasicParser *parser, const char *text, const BasicLine *line) {
    BasicCode *code = parser->code;
    Checkpoint before;
    before.sizes = code->count;
    before.marks = code->mark_count;
    before.owner = code->owner;
    before.has_option = parser->has_option;
    copy_nesting(&before.nesting, &parser->nesting);
    parser->placed_count = 0;
    parser->has_defined = false;
    basic_scanner_open(&parser->scanner, text);
    bool is_whole = code->is_free ||
                    (parser->dialect == BASIC_QUICK && !looks_crunched(parser->scanner.folded));
    if (parse_line(parser, line, is_whole)) {
        return;
    }
    if (basic_is_microsoft(parser->dialect) && !code->is_free && !parser->has_defined) {
        go_back(parser, &before);
        if (parse_line(parser, line, !is_whole)) {
            parser->needs_all_names = true;
            return;
        }
        if (!parser->has_defined) {
            go_back(parser, &before);
            if (parse_line(parser, line, is_whole)) {
                return;
            }
        }
    }
    plant_fault(parser, before.sizes.instructions);
}

static uint32_t add_fault(BasicCode *code, int line, int column, const char *message, int label) {
    BasicFault fault = {.line = line, .column = column};
    basic_fault_number(&fault, message, label);
    return basic_code_fault(code, &fault);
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

static void parser_free(BasicParser *parser) {
    parser->code->owner = 0;
    free(parser->loops);
    free(parser->placed);
    free(parser);
}

/* The last line, but for remarks where they may follow END. */
static int last_line_of(const BasicProgram *program, bool strict) {
    int last = program->count - 1;
    while (!strict && last > 0 && basic_begins_with(program->lines[last].text, "REM")) {
        last--;
    }
    return last;
}

/* Returns the parser's `needs_all_names`. */
static bool compile_pass(const BasicProgram *program, BasicCode *code) {
    BasicParser *parser = parser_new(code, code->dialect);
    parser->scanner.strict = code->strict;
    parser->loops = memory_new((program->count + 1) * sizeof *parser->loops);
    int last = last_line_of(program, code->strict);
    uint32_t start = 0;
    for (int i = 0; i < program->count; i++) {
        parser->line = i;
        parser->is_last_line = i == last;
        start = i <= last ? code->count.instructions : start;
        basic_code_line(code, program->lines[i].label);
        compile_line(parser, program->lines[i].text, &program->lines[i]);
    }
    bool has_end = start < code->count.instructions && code->instructions[start].op == BASIC_OP_END;
    code->end = code->count.instructions;
    code->owner = 0;
    parser_link(parser, (struct BasicSizes){0});
    if (code->dialect == BASIC_MINIMAL) {
        check_structure(parser, has_end);
    }
    code->program = code->count;
    bool needs_all_names = parser->needs_all_names;
    parser_free(parser);
    return needs_all_names;
}

/* Starts the code again, knowing all that the pass before has learnt of its names. */
static void begin_again(BasicCode *code) {
    BasicCode old = *code;
    *code =
        (BasicCode){.dialect = old.dialect, .is_free = old.is_free, .pairs_loops = old.pairs_loops};
    basic_trace_calls(&old);
    for (uint32_t i = 0; i < old.count.symbols; i++) {
        basic_code_learn(code, &old, &old.symbols[i]);
        code->symbols[i].is_set &= code->symbols[i].is_used;
        code->symbols[i].is_used = false;
    }
    for (uint32_t i = 0; i < old.count.procedures; i++) {
        basic_code_procedure(code, old.procedures[i]);
    }
    /* Numbered programs keep DEFINT in a routine at their end, and run it first. */
    if (!old.is_free) {
        memcpy(code->letter_types, old.letter_types, sizeof old.letter_types);
    }
    basic_code_free(&old);
}

void basic_compile_as(const BasicProgram *program, BasicDialect dialect, bool strict,
                      BasicCode *code) {
    code->dialect = dialect;
    code->strict = strict;
    code->pairs_loops = code->is_free = program->is_free;
    /* Again with the names known, or an earlier PRINT SCORE would stay PRINT SC OR E. */
    if (compile_pass(program, code) || dialect == BASIC_QUICK) {
        begin_again(code);
        compile_pass(program, code);
    }
    /* The first pass has found the procedures, and the second what they call and set. */
    if (code->count.procedures > 0) {
        begin_again(code);
        compile_pass(program, code);
    }
}

/* Returns the column of the line's fault, or past any column if it has none. */
static int try_immediate(const char *line, BasicCode *code, BasicDialect dialect, uint16_t owner) {
    struct BasicSizes before = code->count;
    BasicParser *parser = parser_new(code, dialect);
    parser->line = BASIC_NO_LINE;
    parser->is_last_line = true;
    code->owner = owner;
    compile_line(parser, line, NULL);
    int reach = parser_failed(parser) ? parser->fault.column : INT_MAX;
    parser_link(parser, before);
    parser_free(parser);
    return reach;
}

void basic_compile_immediate(const char *line, BasicCode *code, const BasicCode *earlier,
                             uint16_t owner) {
    for (const BasicSymbol *each = earlier->symbols;
         each && each < earlier->symbols + earlier->count.symbols; each++) {
        if (each->owner == 0 && each->kind < BASIC_SYMBOL_LABEL) {
            basic_code_learn(code, earlier, each);
        }
    }
    BasicDialect own = code->dialect == BASIC_QUICK ? BASIC_QUICK
                       : code->dialect == BASIC_BOOK || basic_prints_as_book(line)
                           ? BASIC_BOOK
                           : BASIC_MICROSOFT;
    struct BasicSizes before = code->count;
    int reach = try_immediate(line, code, own, owner);
    if (reach == INT_MAX || own == BASIC_QUICK) {
        return;
    }
    basic_code_truncate(code, before);
    if (try_immediate(line, code, BASIC_QUICK, 0) <= reach) {
        basic_code_truncate(code, before);
        try_immediate(line, code, own, 0);
    }
}
