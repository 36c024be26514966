/*   sheet  = ["sep=" separator] { row | remark | rule | blank }
 *   row    = cell { separator cell }
 *   cell   = text up to a separator | '"' any text, with "" for a quote '"'
 *   remark = "#" text | "```" text
 *   rule   = a line drawn of - = + : | and box characters
 */
#include "base/sheet.h"

#include "base/memory.h"
#include "base/named_format.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { RULE_LENGTH_MIN = 3, GROUP_DIGITS = 3, BRACKETS_SIZE_MAX = 80 };

static const struct {
    char separator;
    const char *id, *label;
} FORMATS[] = {
    {',', "csv", N_("cells parted by commas")},
    {';', "semicolons", N_("cells parted by semicolons")},
    {'\t', "tsv", N_("cells parted by tabs")},
    {'|', "bars", N_("cells parted by bars")},
    {' ', "spaces", N_("cells parted by spaces")},
};

typedef struct {
    char *at;
    int line;
    char separator;
    bool is_numeric, is_released;
    bool has_plain_space; /* in this line, so a no-break space may be something else */
} Cutter;

bool sheet_is_box_drawing(uint32_t character) {
    return character >= U'─' && character <= U'╿';
}

/* The bytes of the separator at `at`, or 0. */
static size_t separator_size(const Cutter *cutter, const char *at) {
    const char *next = at;
    uint32_t character = utf8_next(&next);
    bool is_separator = character == (uint32_t)cutter->separator;
    if (cutter->is_numeric && sheet_is_box_drawing(character)) {
        is_separator = cutter->separator == '|' || cutter->separator == ' ';
    } else if (cutter->separator == ' ' && !is_separator) {
        bool groups = cutter->is_numeric && cutter->has_plain_space && character > 0x7F &&
                      at > cutter->at && isdigit((uint8_t)at[-1]) &&
                      strspn(next, "0123456789") == GROUP_DIGITS;
        is_separator =
            !groups && (utf8_fold(character) == ' ' || (cutter->is_numeric && character == '|'));
    }
    return is_separator ? (size_t)(next - at) : 0;
}

/* The quote that closes the one at `at`, if a cell ends there. */
static char *closing_quote(const Cutter *cutter, char *at) {
    for (at = strchr(at + 1, '"'); at && at[1] == '"';) {
        at = strchr(at + 2, '"');
    }
    const char *after = at ? at + 1 + (cutter->separator == ' ' ? 0 : strspn(at + 1, " ")) : NULL;
    return after && (!*after || *after == '\n' || separator_size(cutter, after)) ? at : NULL;
}

/* The end of the numbers in round brackets at `at`, or else `at`. */
static const char *past_brackets(const char *at) {
    for (const char *next = at + 1; *at == '(' && next < at + BRACKETS_SIZE_MAX;) {
        uint32_t character = utf8_fold(utf8_next(&next));
        if (character == ')') {
            return next;
        }
        if (!character || character > 0x7F || !strchr("0123456789+-.,;/$ ", (int)character)) {
            break;
        }
    }
    return at;
}

/* "1 2  # a remark", but not "Plan #1". */
static bool remark_follows(const char *digit) {
    size_t spaces = strspn(digit + 1, " \t");
    return isdigit((uint8_t)*digit) && spaces > 0 && strncmp(digit + 1 + spaces, "# ", 2) == 0;
}

/* Cuts one cell, and tells whether the row goes on. */
static bool cut_cell(Cutter *cutter, char **cell) {
    char *at = cutter->at + strspn(cutter->at, " "), *out = at;
    char *closing = *at == '"' ? closing_quote(cutter, at) : NULL;
    char *start = at;
    const char *held = cutter->is_numeric ? past_brackets(at) : at;
    if (closing) {
        for (at++; at < closing; at += *at == '"' ? 2 : 1) {
            cutter->line += *at == '\n';
            *out++ = *at == '\n' ? ' ' : *at;
        }
        at++;
    }
    while (*at && *at != '\n' && (at < held || !separator_size(cutter, at))) {
        const char *next = at;
        bool ends = cutter->is_numeric && isdigit((uint8_t)*at) && remark_follows(at);
        utf8_next(&next);
        while (at < next) {
            *out++ = *at++;
        }
        at += ends ? strcspn(at, "\n") : 0;
    }
    size_t size = separator_size(cutter, at);
    cutter->at = at + size + (*at == '\n');
    *out = '\0';
    *cell = trim(start);
    return size > 0;
}

/* A comment, or the fence round a pasted block. A spreadsheet's #N/A or #DIV/0! is neither, nor
 * is the # over a column of numbers. */
static bool is_remark(const char *text) {
    size_t length = strcspn(text, " \t\n,;|\"");
    bool is_error =
        length > 2 && (strchr("!?", text[length - 1]) || strncmp(text, "#N/A", length) == 0 ||
                       strncmp(text, "#Н/Д", length) == 0);
    bool is_head = length == 1 && text[1] && strchr(",;", text[1]);
    return (*text == '#' && !is_error && !is_head) || strncmp(text, "```", 3) == 0;
}

/* A spreadsheet quotes a remark that holds its separator, and may shift it to the right. */
static bool is_saved_remark(const Cutter *cutter, const SheetRow *row, char *const *cells,
                            bool is_bare) {
    if (cutter->is_released) {
        return is_remark(cells[0]) && (row->count == 1 || !is_bare);
    }
    int first = 0;
    while (!*cells[first]) {
        first++;
    }
    return first == row->count - 1 && is_remark(cells[first]);
}

bool sheet_is_rule(const char *line) {
    int run = 0, longest = 0;
    while (*line && *line != '\n') {
        uint32_t character = utf8_next(&line);
        bool is_drawn = sheet_is_box_drawing(character) ||
                        (character < 0x80 && strchr("-=+:|", (int)character));
        if (!is_drawn && character != ' ') {
            return false;
        }
        run = is_drawn ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    return longest >= RULE_LENGTH_MIN;
}

/* A table may stand further right than its title. */
static bool is_title(const Cutter *cutter, const SheetRow *row) {
    return !cutter->is_released && row->count == 1;
}

/* An empty cell between two, with none above or below it, is a gap and no column. */
static void drop_empty_columns(Sheet *sheet, const Cutter *cutter) {
    int width = 0;
    for (int i = 0; i < sheet->count; i++) {
        width = (int)max_int(width, sheet->rows[i].count);
    }
    int *empties = memory_new((width + 1) * sizeof *empties);
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        for (int i = 0; i < row->count && !is_title(cutter, row); i++) {
            empties[i] = *row->cells[i] || empties[i] < 0 ? -1 : empties[i] + 1;
        }
    }
    for (SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        int kept = 0;
        for (int i = 0; i < row->count; i++) {
            if (empties[i] < 0 || is_title(cutter, row) ||
                ((empties[i] == 1 || cutter->is_released) && kept > 0)) {
                row->cells[kept++] = row->cells[i];
            }
        }
        row->count = kept;
    }
    free(empties);
}

/* Adds a line's cells after the `used` ones. A row of no cells is empty. */
static SheetRow cut_row(Cutter *cutter, Sheet *sheet, size_t used, size_t *capacity) {
    SheetRow row = {.line = cutter->line, .is_indented = *cutter->at == ' ' || *cutter->at == '\t'};
    const char *start = cutter->at + strspn(cutter->at, " \t");
    cutter->has_plain_space = strcspn(start, " \t\n") < strcspn(start, "\n");
    int count = 0;
    for (bool goes_on = true; goes_on;) {
        sheet->cells = memory_reserve(sheet->cells, capacity, used + count + 1, sizeof(char *));
        char **cell = &sheet->cells[used + count];
        goes_on = cut_cell(cutter, cell);
        count += **cell || cutter->separator != ' ';
        row.count = **cell ? count : row.count;
    }
    row.last_line = cutter->line;
    return row;
}

static void cut_sheet(Sheet *sheet, const char *text, Cutter cutter, Ledger *ledger) {
    *sheet = (Sheet){.separator = cutter.separator,
                     .is_released = cutter.is_released,
                     .text = memory_copy_string(text)};
    size_t row_capacity = 0, cell_capacity = 0, used = 0;
    sheet->rows = memory_reserve(NULL, &row_capacity, 1, sizeof *sheet->rows);
    for (cutter.at = sheet->text; *cutter.at; cutter.line++) {
        const char *start = cutter.at + strspn(cutter.at, " \t");
        if (is_remark(start) || (!cutter.is_released && sheet_is_rule(start))) {
            ledger_claim(ledger, cutter.line, is_remark(start) ? CLAIM_NOTE : CLAIM_FIELD);
            cutter.at += strcspn(cutter.at, "\n");
            cutter.at += *cutter.at == '\n';
            continue;
        }
        bool is_bare = *start == '#';
        SheetRow row = cut_row(&cutter, sheet, used, &cell_capacity);
        if (row.count == 0) {
            sheet_claim(ledger, &row, CLAIM_BLANK);
        } else if (is_saved_remark(&cutter, &row, sheet->cells + used, is_bare)) {
            sheet_claim(ledger, &row, CLAIM_NOTE);
        } else {
            sheet->rows = memory_reserve(sheet->rows, &row_capacity, sheet->count + 1, sizeof row);
            sheet->rows[sheet->count++] = row;
            used += row.count;
        }
    }
    used = 0;
    for (int i = 0; i < sheet->count; used += sheet->rows[i++].count) {
        sheet->rows[i].cells = sheet->cells + used;
    }
    drop_empty_columns(sheet, &cutter);
}

static bool has_content(const char *text, char separator, const SheetStyle *style) {
    Sheet sheet;
    cut_sheet(&sheet, text, (Cutter){.separator = separator, .is_numeric = style->is_numeric},
              NULL);
    bool is_found = false;
    for (int i = 0; i < sheet.count && !is_found; i++) {
        is_found = style->is_content(&sheet.rows[i], separator);
    }
    sheet_free(&sheet);
    return is_found;
}

/* 0 if there is none. */
static char first_with_content(const char *text, const char *separators, const SheetStyle *style) {
    while (*separators && !has_content(text, *separators, style)) {
        separators++;
    }
    return *separators;
}

bool sheet_could_be_content(const char *line, const char *separators, const SheetStyle *style) {
    return first_with_content(line, separators, style) != 0;
}

/* Where no line is sound, the first separator that is there at all gives the clearest error. */
static char find_separator(const char *text, const SheetStyle *style) {
    char separator = first_with_content(text, style->separators, style);
    for (const char *next = style->separators; !separator; next++) {
        separator = strchr(text, *next) || !next[1] ? *next : '\0';
    }
    return separator;
}

/* Returns the text after a line "sep=;", if it begins with one. */
static const char *take_separator(Cutter *cutter, const char *text, Ledger *ledger) {
    size_t length = strlen("sep=");
    if (strncmp(text, "sep=", length) != 0 || text[length] <= 0 || text[length] == '\n' ||
        text[length + 1] != '\n') {
        return text;
    }
    ledger_claim(ledger, cutter->line++, CLAIM_FIELD);
    cutter->separator = text[length];
    return text + length + 2;
}

void sheet_read_released(Sheet *sheet, const char *text, const char *separators,
                         int64_t (*rate)(const Sheet *sheet), Ledger *ledger) {
    Cutter cutter = {.line = 1, .is_released = true};
    text = take_separator(&cutter, text, ledger);
    int64_t best = INT64_MIN;
    for (const char *next = cutter.separator ? "" : separators; *next; next++) {
        cut_sheet(sheet, text, (Cutter){.line = 1, .separator = *next, .is_released = true}, NULL);
        int64_t rating = rate(sheet);
        cutter.separator = rating > best ? *next : cutter.separator;
        best = max_int(best, rating);
        sheet_free(sheet);
    }
    cut_sheet(sheet, text, cutter, ledger);
}

void sheet_read(Sheet *sheet, const char *text, const SheetStyle *style, Ledger *ledger) {
    Cutter cutter = {.line = 1, .is_numeric = style->is_numeric};
    NamedFormat named = named_format(text);
    text = take_separator(&cutter, text, ledger);
    bool is_named = false;
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        if (utf8_alike(named.id, FORMATS[i].id)) {
            ledger_claim(ledger, named.line, CLAIM_FIELD);
            cutter.separator = FORMATS[i].separator;
            is_named = true;
        }
    }
    cutter.separator = cutter.separator ? cutter.separator : find_separator(text, style);
    cut_sheet(sheet, text, cutter, ledger);
    sheet->is_named = is_named;
}

void sheet_claim(Ledger *ledger, const SheetRow *row, Claim claim) {
    for (int line = row->line; line <= row->last_line; line++) {
        ledger_claim(ledger, line, claim);
    }
}

static int format_index(char separator) {
    int index = 0;
    while (index + 1 < COUNT_OF(FORMATS) && FORMATS[index].separator != separator) {
        index++;
    }
    return index;
}

const char *sheet_format(const Sheet *sheet) {
    return FORMATS[format_index(sheet->separator)].label;
}

const char *sheet_format_id(char separator) {
    return FORMATS[format_index(separator)].id;
}

void sheet_free(Sheet *sheet) {
    free(sheet->rows);
    free(sheet->cells);
    free(sheet->text);
    *sheet = (Sheet){0};
}

int sheet_version(const SheetRow *row, const char *magic) {
    char *copy = memory_copy_string(row->cells[0]), *rest = copy;
    const char *word = cut_word(&rest);
    int64_t version = 0;
    bool is_version =
        word && utf8_alike(word, magic) &&
        number_parse(*rest || row->count < 2 ? rest : row->cells[1], 0, &version) == NUMBER_OK;
    free(copy);
    return is_version ? (int)clamp_int(version, 0, INT32_MAX) : 0;
}

bool sheet_check_version(const SheetRow *row, const char *magic, int newest, Error *error) {
    int version = sheet_version(row, magic);
    return version <= newest ||
           fail(error, row->line,
                N_("this file has format version %d, from a newer eggog; this one reads up to %d"),
                version, newest);
}
