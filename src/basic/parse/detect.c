/* Tells the dialect from the text. What a remark says plays no part. */
#include "base/memory.h"
#include "base/utf8.h"
#include "basic/parse/compile.h"
#include "basic/parse/scanner.h"

#include <stdlib.h>
#include <string.h>

/* What a line shows outside its remark. */
typedef struct {
    bool has_quotes;
    bool has_book_sign;
    bool prints_text;    /* PRINT with a text between apostrophes as its first item */
    bool may_print_text; /* as a later one, where it could be a remark too */
} Signs;

static bool is_letter(uint32_t character) {
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

/* Whether the apostrophe that `rest` follows has a partner, other than that of it's or DON'T. */
static bool has_partner(const char *rest) {
    for (const char *at = rest; (at = strpbrk(at, "'\xE2")); at++) {
        bool is_curly = strncmp(at, "’", 3) == 0 || strncmp(at, "‘", 3) == 0;
        const char *next = at + (is_curly ? 3 : 1);
        bool is_inner = at > rest && is_letter((unsigned char)at[-1]) &&
                        is_letter((unsigned char)*next) &&
                        (*next >= 'a' || (strchr("ST", *next) && next[1] == ' '));
        if ((is_curly || *at == '\'') && !is_inner) {
            return true;
        }
    }
    return false;
}

static Signs signs_of(const char *line) {
    Signs signs = {0};
    bool is_print = basic_begins_with(line, "PRINT"), is_quoted = false, starts_statement = true;
    int items = -5; /* characters since PRINT, but for spaces */
    char before = ' ';
    for (const char *at = basic_statement_of(line); *at;) {
        if (starts_statement && !is_quoted && basic_begins_with(at, "REM")) {
            break;
        }
        uint32_t character = utf8_next(&at);
        char folded = basic_fold(character);
        if (folded == '\'' && !is_quoted) {
            if (is_print && !signs.has_quotes && (before != ' ' || has_partner(at))) {
                signs.prints_text = items == 0;
                signs.may_print_text = true;
            }
            break;
        }
        is_quoted ^= folded == '"';
        signs.has_quotes |= character == '"';
        signs.has_book_sign |=
            character == U'↑' || character == U'≠' || character == U'≤' || character == U'≥';
        is_print &= folded != ':';
        starts_statement = folded == ':';
        items += folded != ' ';
        before = folded;
    }
    return signs;
}

bool basic_prints_as_book(const char *line) {
    return signs_of(line).may_print_text;
}

static bool compile_if_book(const BasicProgram *program, BasicCode *code) {
    int sure = 0, likely = 0, quotes = 0;
    bool has_signs = false;
    for (int i = 0; i < program->count; i++) {
        Signs signs = signs_of(program->lines[i].text);
        sure += signs.prints_text;
        likely += signs.may_print_text;
        quotes += signs.has_quotes;
        has_signs |= signs.has_book_sign;
    }
    if (quotes > likely) {
        return false;
    }
    basic_compile_as(program, BASIC_BOOK, false, code);
    if (sure > 0 || (code->count.faults == 0 && (likely > 0 || has_signs || code->has_chain))) {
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

/* Whether some path from the start leads to a faulty statement. */
static bool can_reach_fault(const BasicCode *code) {
    uint32_t *waiting = memory_new((code->count.instructions + 1) * sizeof *waiting), count = 1;
    bool *is_seen = memory_new(code->count.instructions), is_found = false;
    while (count > 0 && !is_found) {
        uint32_t choices = 0;
        for (uint32_t at = waiting[--count]; !is_seen[at]; at++) {
            const BasicInstruction *each = &code->instructions[at];
            is_seen[at] = true;
            is_found |= each->op == BASIC_OP_FAULT;
            if (basic_op_info(each->op)->c == BASIC_USE_ADDRESS) {
                waiting[count++] = each->c;
            }
            choices = each->op == BASIC_OP_ON ? each->b + 1 : choices - (choices > 0);
            if ((each->op == BASIC_OP_JUMP && choices == 0) || each->op == BASIC_OP_RETURN ||
                each->op == BASIC_OP_END || each->op == BASIC_OP_FAULT) {
                break;
            }
        }
    }
    free(waiting);
    free(is_seen);
    return is_found;
}

/* `quick` is for a program that Microsoft's early BASIC could not run to its end. */
static void compile_loosely(const BasicProgram *program, BasicCode *code) {
    basic_compile_as(program, BASIC_MICROSOFT, false, code);
    if (code->count.faults == 0 || !can_reach_fault(code)) {
        return;
    }
    BasicCode quick = {0};
    basic_compile_as(program, BASIC_QUICK, false, &quick);
    const BasicFault **faults = faults_by_line(&quick);
    bool gets_further = false;
    for (uint32_t i = 0; i < code->count.faults; i++) {
        const BasicFault *own = &code->faults[i], *other = faults[own->line];
        gets_further |= !other || other->column > own->column;
    }
    if (gets_further && quick.count.faults <= code->count.faults) {
        basic_code_free(code);
        *code = quick;
    } else {
        basic_code_free(&quick);
    }
    free(faults);
}

/* A program is Minimal BASIC unless it uses something of Microsoft's. So a slip in a plain
 * program is shown before it runs. */
void basic_compile(const BasicProgram *program, BasicDialect dialect, BasicCode *code) {
    if (dialect != BASIC_AUTO || program->is_free) {
        basic_compile_as(program, program->is_free ? BASIC_QUICK : dialect,
                         dialect == BASIC_MINIMAL && !program->is_free, code);
        return;
    }
    if (compile_if_book(program, code)) {
        return;
    }
    basic_compile_as(program, BASIC_MINIMAL, false, code);
    if (code->count.faults == 0 && program->count > 0) {
        return;
    }
    BasicCode loose = {0};
    compile_loosely(program, &loose);
    const BasicFault **faults = faults_by_line(&loose);
    if (loose.count.faults == 0 || takes_more(faults, code)) {
        basic_code_free(code);
        *code = loose;
    } else {
        share_faults(faults, code);
        basic_code_free(&loose);
    }
    free(faults);
}
