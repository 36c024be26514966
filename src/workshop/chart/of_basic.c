/* The ways come from BASIC's code, and the words from its text: each instruction knows the column
 * of the statement that it stands for. */
#include "workshop/chart/chart.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "basic/parse/compile.h"
#include "basic/parse/scanner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A statement, or the head of an IF up to its THEN, as columns of a line. */
typedef struct {
    int line, start, end;
} Span;

typedef struct {
    Chart *chart;
    BasicProgram program;
    BasicCode code;
    BasicScanner scanner; /* holds `line` */
    int line;
    int *line_of;    /* by address. The block of that number leads to what is done there */
    bool *is_goal;   /* likewise */
    uint32_t *loops; /* the FORs that are open, where they are paired at run time */
    int loop_count;
} Drawer;

static bool is_letter(char sign) {
    return sign >= 'A' && sign <= 'Z';
}

/* Numbered programs may run their words together. */
static bool has_word(const Drawer *drawer, int column, const char *word) {
    const char *at = drawer->scanner.folded + column;
    size_t size = strlen(word);
    return strncmp(at, word, size) == 0 &&
           (!drawer->code.is_free || ((column == 0 || !is_letter(at[-1])) && !is_letter(at[size])));
}

static int find_word(const Drawer *drawer, Span span, const char *word) {
    bool is_quoted = false;
    for (int column = span.start; column < span.end; column++) {
        is_quoted ^= drawer->scanner.folded[column] == '"';
        if (!is_quoted && has_word(drawer, column, word)) {
            return column;
        }
    }
    return -1;
}

static Span span_of(Drawer *drawer, uint32_t address) {
    Span span = {.line = drawer->line_of[address]};
    if (span.line != drawer->line) {
        basic_scanner_open(&drawer->scanner, drawer->program.lines[drawer->line = span.line].text);
    }
    const char *text = drawer->scanner.folded;
    int column = drawer->code.instructions[address].column;
    bool is_book = drawer->code.dialect == BASIC_BOOK;
    char quote = 0;
    span.start = span.end = (int)strspn(text, " 0123456789");
    for (; span.end < drawer->scanner.length; span.end++) {
        char sign = text[span.end];
        bool is_word =
            has_word(drawer, span.end, "THEN") ||
            (has_word(drawer, span.end, "ELSE") && !has_word(drawer, span.end, "ELSEIF"));
        if (quote || sign == '"' || (is_book && sign == '\'')) {
            quote = (char)(!quote ? sign : sign == quote ? 0 : quote);
        } else if (sign == '\'' || ((sign == ':' || is_word) && span.end > column)) {
            break;
        } else if (sign == ':' || is_word) {
            span.start = span.end + (is_word ? 4 : 1);
        }
    }
    while (span.start < span.end && text[span.start] == ' ') {
        span.start++;
    }
    return span;
}

static void say_span(const Drawer *drawer, int start, int end, Text *out) {
    while (start < end && drawer->scanner.folded[start] == ' ') {
        start++;
    }
    while (end > start && drawer->scanner.folded[end - 1] == ' ') {
        end--;
    }
    for (; start < end; start++) {
        text_add_code_point(out, drawer->scanner.chars[start]);
    }
}

static int add_block(Drawer *drawer, Figure figure, uint32_t address) {
    int at = chart_add(drawer->chart, figure, (int)address);
    ChartBlock *block = &drawer->chart->blocks[at];
    if (address < drawer->code.end) {
        const BasicLine *line = &drawer->program.lines[drawer->line_of[address]];
        block->first_line = block->last_line = line->file_line;
        snprintf(block->label, sizeof block->label, "%d",
                 drawer->program.is_free ? line->file_line : line->label);
    }
    return at;
}

static ChartBlock *draw(Drawer *drawer, Figure figure, uint32_t address, uint32_t next) {
    int at = add_block(drawer, figure, address);
    drawer->chart->blocks[address].ways[0] = at;
    drawer->chart->blocks[at].ways[0] = figure == FIGURE_END ? NO_BLOCK : (int)next;
    return &drawer->chart->blocks[at];
}

static void fork_ways(ChartBlock *block, uint32_t first, uint32_t second) {
    bool is_loop = block->figure == FIGURE_LOOP;
    block->ways[0] = (int)first;
    block->ways[1] = (int)second;
    block->words[0] = is_loop ? NC_("chart", "more") : NC_("chart", "yes");
    block->words[1] = is_loop ? NC_("chart", "done") : NC_("chart", "no");
}

static bool is_test(BasicOp op) {
    return op > BASIC_OP_JUMP && op <= BASIC_OP_JUMP_AT_MOST;
}

/* Blocks jump when their test fails; so does an IF, but for one that only names a line. */
static void draw_test(Drawer *drawer, Span span, uint32_t first, uint32_t last) {
    static const char *const HEADS[] = {"ELSEIF", "IF", "DO", "LOOP", "WHILE", "UNTIL"};
    bool jumps_if_true = false;
    for (int i = 0; i < COUNT_OF(HEADS); i++) {
        if (!has_word(drawer, span.start, HEADS[i])) {
            continue;
        }
        span.start += (int)strlen(HEADS[i]);
        span.start += (int)strspn(drawer->scanner.folded + span.start, " ");
        if (i >= 2) {
            jumps_if_true ^= strcmp(HEADS[i], "LOOP") == 0 || strcmp(HEADS[i], "UNTIL") == 0;
            continue;
        }
        int go = find_word(drawer, span, "GOTO");
        const char *rest = drawer->scanner.folded + (go < 0 ? span.end : go);
        rest += *rest ? strspn(rest, "THENGO ") : 0;
        jumps_if_true = *rest >= '0' && *rest <= '9' && drawer->line_of[last + 1] != span.line;
        span.end = go < 0 ? span.end : go;
        break;
    }
    ChartBlock *block = draw(drawer, FIGURE_TEST, first, 0);
    uint32_t goal = drawer->code.instructions[last].c;
    say_span(drawer, span.start, span.end, &block->text);
    fork_ways(block, jumps_if_true ? goal : last + 1, jumps_if_true ? last + 1 : goal);
}

static void draw_on(Drawer *drawer, Span span, uint32_t first, uint32_t last) {
    BasicInstruction on = drawer->code.instructions[last];
    int go = find_word(drawer, span, on.index ? "GOSUB" : "GOTO");
    if (on.index) {
        ChartBlock *block = draw(drawer, FIGURE_CALL, first, last + 1 + on.b);
        say_span(drawer, span.start, span.end, &block->text);
    }
    for (uint32_t i = 1; i <= on.b && !on.index; i++) {
        int before = drawer->chart->count - 1, at = add_block(drawer, FIGURE_TEST, first);
        ChartBlock *blocks = drawer->chart->blocks;
        blocks[i == 1 ? (int)first : before].ways[i > 1] = at;
        blocks[at].place = (int)(last + i);
        say_span(drawer, span.start + 2, go < 0 ? span.end : go, &blocks[at].text);
        text_printf(&blocks[at].text, " = %u", (unsigned)i);
        fork_ways(&blocks[at], last + i, last + 1 + on.b);
    }
}

/* Each NEXT is taken to belong to the latest FOR of its variable that stands above it. */
static void draw_next(Drawer *drawer, Span span, uint32_t first, uint32_t last) {
    uint32_t counter = drawer->code.instructions[last].a, head = last;
    if (counter == BASIC_ANY_LOOP && drawer->loop_count > 0) {
        head = drawer->loops[drawer->loop_count - 1] + 1;
    }
    drawer->loop_count -= drawer->loop_count > 0;
    for (; head > 0; head--) {
        BasicInstruction before = drawer->code.instructions[head - 1];
        if (before.op == BASIC_OP_FOR && (counter == BASIC_ANY_LOOP || before.a == counter)) {
            break;
        }
    }
    ChartBlock *block = draw(drawer, FIGURE_LOOP, first, last + 1);
    say_span(drawer, span.start, span.end, &block->text);
    if (head > 0) {
        fork_ways(block, head, last + 1);
    }
}

static Figure figure_of(const Drawer *drawer, Span span, uint32_t first, uint32_t last) {
    for (uint32_t at = first; at <= last; at++) {
        BasicOp op = drawer->code.instructions[at].op;
        if ((op >= BASIC_OP_PRINT_NUMBER && op <= BASIC_OP_PRINT_LINE) || op == BASIC_OP_INPUT) {
            return FIGURE_DIALOGUE;
        }
        if (op == BASIC_OP_GOSUB && find_word(drawer, span, "=") < 0 &&
            find_word(drawer, span, "PRINT") < 0) {
            return FIGURE_CALL;
        }
    }
    return FIGURE_ACTION;
}

static void draw_statement(Drawer *drawer, Span span, uint32_t first, uint32_t last) {
    BasicInstruction end = drawer->code.instructions[last];
    ChartBlock *block;
    switch (end.op) {
    case BASIC_OP_ON: draw_on(drawer, span, first, last); return;
    case BASIC_OP_NEXT: draw_next(drawer, span, first, last); return;
    case BASIC_OP_FOR: drawer->loops[drawer->loop_count++] = last; /* fall through */
    case BASIC_OP_ENTER:
        block = draw(drawer, FIGURE_LOOP, first, last + 1);
        if (end.op == BASIC_OP_ENTER) {
            fork_ways(block, last + 1, end.c);
        }
        break;
    case BASIC_OP_FAULT: {
        const BasicFault *fault = &drawer->code.faults[end.b];
        block = draw(drawer, FIGURE_END, first, 0);
        text_say(&block->text, N_("error: "));
        text_say(&block->text, fault->message, fault->detail);
        return;
    }
    case BASIC_OP_RETURN:
    case BASIC_OP_STOP:
    case BASIC_OP_END: block = draw(drawer, FIGURE_END, first, 0); break;
    default:
        block = draw(drawer, figure_of(drawer, span, first, last), first,
                     end.op == BASIC_OP_DEF ? end.c : last + 1);
        span.start += has_word(drawer, span.start, "LET") ? 3 : 0;
        break;
    }
    say_span(drawer, span.start, span.end, &block->text);
}

static bool ends_statement(BasicOp op) {
    return (op >= BASIC_OP_RETURN && op <= BASIC_OP_NEXT) || op == BASIC_OP_DEF ||
           op >= BASIC_OP_FAULT;
}

/* Returns the address after it. */
static uint32_t draw_from(Drawer *drawer, uint32_t first) {
    const BasicInstruction *code = drawer->code.instructions;
    if (code[first].op == BASIC_OP_JUMP || code[first].op == BASIC_OP_REPEAT) {
        drawer->chart->blocks[first].ways[0] =
            (int)code[first].c - (code[first].op == BASIC_OP_REPEAT);
        return first + 1;
    }
    Span span = span_of(drawer, first);
    uint32_t last = first;
    while (!ends_statement(code[last].op) && drawer->line_of[last + 1] == span.line &&
           code[last + 1].op != BASIC_OP_JUMP && span_of(drawer, last + 1).start == span.start) {
        last++;
    }
    if (is_test(code[last].op)) {
        draw_test(drawer, span, first, last);
    } else {
        draw_statement(drawer, span, first, last);
    }
    for (uint32_t at = first + 1; at <= last; at++) {
        drawer->chart->blocks[at].ways[0] = (int)first;
    }
    return last + 1;
}

static void add_start(Drawer *drawer, uint32_t address) {
    int at = add_block(drawer, FIGURE_START, address);
    ChartBlock *block = &drawer->chart->blocks[at];
    block->ways[0] = (int)address;
    block->first_line = block->last_line = 0;
    const char *name = block->label;
    for (uint32_t i = 0; i < drawer->code.count.symbols; i++) {
        const BasicSymbol *symbol = &drawer->code.symbols[i];
        if ((symbol->kind == BASIC_SYMBOL_PROCEDURE || symbol->kind == BASIC_SYMBOL_LABEL) &&
            symbol->entry && drawer->code.marks[symbol->entry - 1].address == address) {
            name = symbol->name;
        }
    }
    if (address == 0) {
        text_say(&block->text, NC_("chart", "start"));
    } else {
        text_say(&block->text, N_("subroutine %s"), name);
    }
}

static void draw_all(Drawer *drawer) {
    const BasicCode *code = &drawer->code;
    for (uint32_t at = 0; at <= code->end; at++) {
        BasicInstruction here = code->instructions[at];
        drawer->line_of[at] = at < code->end ? basic_code_line_at(code, at) : BASIC_NO_LINE;
        for (uint32_t i = 1; here.op == BASIC_OP_ON && here.index && i <= here.b; i++) {
            BasicInstruction jump = code->instructions[at + i];
            drawer->is_goal[jump.op == BASIC_OP_JUMP ? min_int(jump.c, code->end) : 0] = true;
        }
        drawer->is_goal[here.op == BASIC_OP_GOSUB ? min_int(here.c, code->end) : 0] = true;
    }
    drawer->is_goal[0] = true;
    for (uint32_t at = 0; at <= code->end; at++) {
        if (drawer->is_goal[at]) {
            add_start(drawer, at);
        }
    }
    for (uint32_t at = 0; at < code->end;) {
        at = draw_from(drawer, at);
    }
    text_say(&draw(drawer, FIGURE_END, code->end, 0)->text, N_("end"));
}

/* The jump to a line that is missing leads past the end, to the fault that says so. */
static void draw_faults(Drawer *drawer) {
    const BasicCode *code = &drawer->code;
    for (uint32_t at = code->end + 1; at < code->count.instructions; at++) {
        BasicInstruction here = code->instructions[at];
        Text *text = &draw(drawer, FIGURE_END, at, 0)->text;
        text_say(text, here.op == BASIC_OP_FAULT ? N_("error: ") : N_("end"));
        if (here.op == BASIC_OP_FAULT) {
            text_say(text, code->faults[here.b].message, code->faults[here.b].detail);
        }
    }
}

bool chart_of_basic(Chart *chart, const char *text, BasicDialect dialect, Error *error) {
    Drawer *drawer = memory_new(sizeof *drawer);
    drawer->chart = chart;
    drawer->line = BASIC_NO_LINE;
    bool is_read = basic_program_read_as(&drawer->program, text, dialect, error);
    if (is_read) {
        basic_compile(&drawer->program, dialect, &drawer->code);
        size_t count = drawer->code.count.instructions + 1;
        drawer->line_of = memory_new(count * sizeof *drawer->line_of);
        drawer->is_goal = memory_new(count * sizeof *drawer->is_goal);
        drawer->loops = memory_new(count * sizeof *drawer->loops);
        for (size_t at = 0; at < count; at++) {
            chart_add(chart, FIGURE_NONE, (int)at);
        }
        draw_all(drawer);
        draw_faults(drawer);
        is_read = chart->count - count <= CHART_BLOCKS_MAX ||
                  fail(error, 0, N_("a chart may have at most %d statements"), CHART_BLOCKS_MAX);
    }
    if (is_read) {
        chart_tidy(chart);
    }
    basic_code_free(&drawer->code);
    basic_program_free(&drawer->program);
    free(drawer->line_of);
    free(drawer->is_goal);
    free(drawer->loops);
    free(drawer);
    return is_read;
}
