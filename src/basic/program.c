#include "basic/program.h"

#include "base/encoding.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { CONTROL_Z = 0x1A };

static const char *skip_spaces(const char *text) {
    for (const char *next = text; utf8_fold(utf8_next(&next)) == ' ' || *text == '\t';) {
        text = next;
    }
    return text;
}

bool basic_is_numbered(const char *line) {
    char first = *skip_spaces(line);
    return first >= '0' && first <= '9';
}

const char *basic_statement_of(const char *line) {
    line = skip_spaces(line);
    return skip_spaces(line + strspn(line, "0123456789"));
}

bool basic_begins_with(const char *line, const char *word) {
    line = basic_statement_of(line);
    while (*word && utf8_fold(utf8_next(&line)) == (uint32_t)*word) {
        word++;
    }
    return *word == '\0';
}

static bool check_length(const char *text, int file_line, Error *error) {
    return utf8_length(text) <= BASIC_LINE_MAX ||
           fail(error, file_line, N_("a line has at most %d characters"), BASIC_LINE_MAX);
}

static bool read_label(const char *text, BasicLine *line, Error *error) {
    long label = strtol(skip_spaces(text), NULL, 10);
    line->label = (int)min_int(label, BASIC_LABEL_MAX);
    return label <= BASIC_LABEL_MAX ||
           fail(error, line->file_line, N_("a line number is at most %d"), BASIC_LABEL_MAX);
}

static bool refuse_size(Error *error) {
    return fail(error, 0, N_("a program takes at most %d KiB"), BASIC_SOURCE_MAX >> 10);
}

static void append(BasicProgram *program, BasicLine line, const char *text) {
    program->lines =
        memory_reserve(program->lines, &program->capacity, program->count + 1, sizeof line);
    line.text = memory_copy_string(text);
    program->lines[program->count++] = line;
    program->bytes += strlen(text) + 1;
}

static int compare_lines(const void *left, const void *right) {
    const BasicLine *a = left, *b = right;
    return a->label != b->label ? a->label - b->label : a->file_line - b->file_line;
}

static bool is_remark(const char *text) {
    const char *start = skip_spaces(text);
    if (basic_is_numbered(text) || !basic_begins_with(text, "REM")) {
        return *start == '\'';
    }
    for (int i = 0; i < 3; i++) {
        utf8_next(&start);
    }
    uint32_t next = utf8_fold(utf8_next(&start));
    return next < 'A' || next > 'Z'; /* REMAINDER = 0 is none */
}

static bool refuse_tail(int file_line, Error *error) {
    return fail(error, file_line,
                N_("this is not a line of BASIC, but may be the end of the one above"));
}

/* A line that starts with a number and no statement is the end of another, or a page's number. */
static bool check_numbered(const char *text, int file_line, Error *error) {
    if (!basic_is_numbered(text)) {
        return fail(error, file_line,
                    N_("this line has no number: if it is the end of the line above, join the two; "
                       "if lines need no numbers here, choose the dialect quick"));
    }
    const char *statement = basic_statement_of(text);
    if (*statement == '\0') {
        return fail(error, file_line,
                    N_("a number stands alone: join it to the line above, or delete it"));
    }
    return !strchr(",.;+-*/^=<>()\"", *statement) || refuse_tail(file_line, error);
}

static bool sort_and_check(BasicProgram *program, Error *error) {
    BasicLine *lines = program->lines;
    if (program->count > 1) {
        qsort(lines, program->count, sizeof *lines, compare_lines);
    }
    for (int i = 1; i < program->count; i++) {
        if (lines[i].label == lines[i - 1].label) {
            return fail(error, lines[i].file_line,
                        N_("the number %d is given twice, here and in line %d of the text"),
                        lines[i].label, lines[i - 1].file_line);
        }
        /* 2: PRINT X, out of its order, is what is left of X = 12: PRINT X. */
        for (int at = i - 1; at <= i && lines[i].file_line < lines[i - 1].file_line; at++) {
            if (*basic_statement_of(lines[at].text) == ':') {
                return refuse_tail(lines[at].file_line, error);
            }
        }
    }
    return true;
}

static bool read_numbered(BasicProgram *program, Ledger *ledger, int first, Error *error) {
    Text heading = {0};
    for (int at = 1; at < first; at++) {
        if (ledger->lines[at].claim != CLAIM_BLANK) {
            text_printf(&heading, "%s\n", ledger->lines[at].text);
            ledger_claim(ledger, at, CLAIM_NOTE);
        }
    }
    program->heading = heading.bytes;
    for (int at = first; at <= ledger->count; at++) {
        const char *text = ledger->lines[at].text;
        BasicLine line = {.file_line = at};
        if (ledger->lines[at].claim == CLAIM_BLANK) {
            continue;
        }
        if (!check_numbered(text, at, error) || !read_label(text, &line, error) ||
            !check_length(text, at, error)) {
            return false;
        }
        append(program, line, text);
        ledger_claim(ledger, at, CLAIM_CONTENT);
    }
    return sort_and_check(program, error);
}

static bool read_free(BasicProgram *program, Ledger *ledger, Error *error) {
    program->is_free = true;
    for (int at = 1; at <= ledger->count; at++) {
        const char *text = ledger->lines[at].text;
        if (!check_length(text, at, error) ||
            (basic_is_numbered(text) && !*basic_statement_of(text) &&
             !check_numbered(text, at, error))) {
            return false;
        }
        append(program, (BasicLine){.label = at, .file_line = at}, text);
        ledger_claim(ledger, at, CLAIM_CONTENT);
    }
    return true;
}

static bool has_unnumbered(const Ledger *ledger, int first) {
    for (int at = first; at <= ledger->count; at++) {
        if (ledger->lines[at].claim != CLAIM_BLANK && !basic_is_numbered(ledger->lines[at].text)) {
            return true;
        }
    }
    return false;
}

/* program  = numbered | free         the first line that is no remark tells which
 * numbered = { remark | blank } { NUMBER statements | blank }        no NUMBER twice
 * free     = { [NUMBER] statements | blank } */
bool basic_program_read_as(BasicProgram *program, const char *text, BasicDialect dialect,
                           Error *error) {
    if (strlen(text) > BASIC_SOURCE_MAX) {
        return refuse_size(error);
    }
    Ledger ledger;
    ledger_open(&ledger, text);
    int first = 1;
    while (first <= ledger.count &&
           (ledger.lines[first].claim == CLAIM_BLANK || is_remark(ledger.lines[first].text))) {
        first++;
    }
    bool is_free = dialect == BASIC_QUICK
                       ? has_unnumbered(&ledger, first)
                       : first <= ledger.count && !basic_is_numbered(ledger.lines[first].text);
    BasicProgram fresh = {0};
    bool is_read = false;
    if (is_free && dialect != BASIC_QUICK && dialect != BASIC_AUTO) {
        fail(error, first, N_("in this dialect a line starts with its number"));
    } else {
        is_read = is_free ? read_free(&fresh, &ledger, error)
                          : read_numbered(&fresh, &ledger, first, error);
    }
    is_read = is_read && ledger_check(&ledger, error);
    ledger_free(&ledger);
    basic_program_free(is_read ? program : &fresh);
    if (is_read) {
        *program = fresh;
    }
    return is_read;
}

bool basic_program_read(BasicProgram *program, const char *text, Error *error) {
    return basic_program_read_as(program, text, BASIC_AUTO, error);
}

bool basic_decode(const char *encoding, const char *bytes, size_t size, Text *out, Error *error) {
    bool is_wide =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    is_wide |= size >= 2 && encoding && (bytes[0] == 0 || bytes[1] == 0);
    if (!is_wide && size > 0 && (unsigned char)bytes[0] >= 0xFC && !basic_is_numbered(bytes + 1)) {
        return fail(error, 0,
                    N_("this is a tokenised program, not text; write it out from its own BASIC "
                       "with SAVE \"NAME\",A"));
    }
    const char *end = is_wide ? NULL : memchr(bytes, CONTROL_Z, size);
    if (!text_decode(encoding, bytes, end ? (size_t)(end - bytes) : size, out, error)) {
        return false;
    }
    text_truncate(out, strcspn(text_string(out), "\x1A"));
    return true;
}

bool basic_program_enter(BasicProgram *program, const char *line, Error *error) {
    if (program->is_free) {
        return fail(
            error, 0,
            N_("this program has no line numbers: change its text, or start anew with NEW"));
    }
    BasicLine typed = {0};
    if (!read_label(line, &typed, error) || !check_length(line, 0, error)) {
        return false;
    }
    if (program->bytes + strlen(line) >= BASIC_SOURCE_MAX) {
        basic_program_settle(program);
    }
    if (*basic_statement_of(line) && program->bytes + strlen(line) >= BASIC_SOURCE_MAX) {
        return refuse_size(error);
    }
    /* Until it is settled, `file_line` ranks it above the lines that it replaces. */
    typed.file_line = BASIC_SOURCE_MAX + ++program->unsettled;
    append(program, typed, skip_spaces(line));
    return true;
}

void basic_program_settle(BasicProgram *program) {
    if (program->unsettled == 0) {
        return;
    }
    BasicLine *lines = program->lines;
    qsort(lines, program->count, sizeof *lines, compare_lines);
    int kept = 0;
    for (int i = 0; i < program->count; i++) {
        bool is_replaced = i + 1 < program->count && lines[i + 1].label == lines[i].label;
        if (is_replaced || !*basic_statement_of(lines[i].text)) {
            program->bytes -= strlen(lines[i].text) + 1;
            free(lines[i].text);
        } else {
            lines[i].file_line = lines[i].file_line > BASIC_SOURCE_MAX ? 0 : lines[i].file_line;
            lines[kept++] = lines[i];
        }
    }
    program->count = kept;
    program->unsettled = 0;
}

static int compare_label(const void *label, const void *line) {
    return *(const int *)label - ((const BasicLine *)line)->label;
}

const BasicLine *basic_program_find(const BasicProgram *program, int label) {
    return program->count == 0
               ? NULL
               : bsearch(&label, program->lines, program->count, sizeof(BasicLine), compare_label);
}

void basic_program_list(const BasicProgram *program, int first, int last, Text *out) {
    if (first == 0 && program->heading) {
        text_add(out, program->heading);
    }
    for (int i = 0; i < program->count; i++) {
        if (program->lines[i].label >= first && program->lines[i].label <= last) {
            text_printf(out, "%s\n", program->lines[i].text);
        }
    }
}

void basic_program_free(BasicProgram *program) {
    for (int i = 0; i < program->count; i++) {
        free(program->lines[i].text);
    }
    free(program->lines);
    free(program->heading);
    *program = (BasicProgram){0};
}
