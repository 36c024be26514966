/* Tells the dialect from the text. */
#include "base/memory.h"
#include "base/utf8.h"
#include "basic/parse/compile.h"
#include "basic/parse/scanner.h"

#include <stdlib.h>
#include <string.h>

bool basic_prints_as_book(const char *line) {
    char folded[BASIC_LINE_MAX + 1] = {0};
    for (int length = 0; *line && length < BASIC_LINE_MAX; length++) {
        folded[length] = basic_fold(utf8_next(&line));
    }
    const char *word = folded + strspn(folded, " 0123456789");
    if (strncmp(word, "PRINT", 5) != 0) {
        return false;
    }
    /* A lone apostrophe after a space starts a remark. */
    const char *quote = strpbrk(word, "'\"");
    return quote && *quote == '\'' && (quote[-1] != ' ' || strchr(quote + 1, '\''));
}

static bool has_book_signs(const char *line) {
    return strstr(line, "↑") || strstr(line, "≠") || strstr(line, "≤") || strstr(line, "≥");
}

static bool compile_if_book(const BasicProgram *program, BasicCode *code) {
    int apostrophes = 0, quotes = 0;
    bool has_signs = false;
    for (int i = 0; i < program->count; i++) {
        const char *line = program->lines[i].text;
        bool is_book = basic_prints_as_book(line);
        apostrophes += is_book;
        quotes += !is_book && strchr(line, '"');
        has_signs |= has_book_signs(line);
    }
    if (quotes > apostrophes) {
        return false;
    }
    basic_compile_as(program, BASIC_BOOK, false, code);
    if (apostrophes > 0 || (code->count.faults == 0 && (has_signs || code->has_chain))) {
        return true;
    }
    basic_code_free(code);
    return false;
}

/* The first fault of each line, or NULL. The caller frees the list. */
static const BasicFault **faults_by_line(const BasicCode *code) {
    const BasicFault **faults = memory_new((code->count.lines + 1) * sizeof(const BasicFault *));
    for (uint32_t i = code->count.faults; i > 0; i--) {
        faults[code->faults[i - 1].line] = &code->faults[i - 1];
    }
    return faults;
}

/* Whether the looser dialect, with these faults, takes some line that `narrow` refuses. */
static bool takes_more(const BasicFault *const *loose, const BasicCode *narrow) {
    for (uint32_t i = 0; i < narrow->count.faults; i++) {
        if (!loose[narrow->faults[i].line] && !narrow->faults[i].is_secondary) {
            return true;
        }
    }
    return false;
}

/* Of a line that no dialect takes, the user should hear what is wrong in all of them. */
static void share_faults(const BasicFault *const *loose, BasicCode *narrow) {
    for (uint32_t i = 0; i < narrow->count.faults; i++) {
        BasicFault *fault = &narrow->faults[i];
        if (loose[fault->line] && !fault->is_secondary) {
            *fault = *loose[fault->line];
        }
    }
}

/* A program is Minimal BASIC unless it uses something of Microsoft's. So a slip in a plain
 * program is shown before it runs. */
void basic_compile(const BasicProgram *program, BasicDialect dialect, BasicCode *code) {
    if (dialect != BASIC_AUTO) {
        basic_compile_as(program, dialect, dialect == BASIC_MINIMAL, code);
        return;
    }
    if (compile_if_book(program, code)) {
        return;
    }
    basic_compile_as(program, BASIC_MINIMAL, false, code);
    if (code->count.faults == 0 && program->count > 0) {
        return;
    }
    BasicCode microsoft = {0};
    basic_compile_as(program, BASIC_MICROSOFT, false, &microsoft);
    const BasicFault **faults = faults_by_line(&microsoft);
    if (microsoft.count.faults == 0 || takes_more(faults, code)) {
        basic_code_free(code);
        *code = microsoft;
    } else {
        share_faults(faults, code);
        basic_code_free(&microsoft);
    }
    free(faults);
}
