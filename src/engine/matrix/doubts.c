#include "engine/matrix/doubts.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "engine/matrix/entry.h"
#include "engine/matrix/label.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_YEAR = 1900, LAST_YEAR = 2100, GROUP = 3 };

static const char DIGITS[] = "0123456789";

/* Each check gives the line that is in doubt, or 0. */
typedef int (*Check)(const Outline *outline, const Ledger *ledger);

static const SheetRow *top_of(const Outline *outline) {
    return &outline->sheet->rows[outline->first];
}

static const SheetRow *end_of(const Outline *outline) {
    return &outline->sheet->rows[outline->end];
}

/* "1 000" or "1,000" cut in two. */
static int cut_thousands(const Outline *outline, const Ledger *ledger) {
    (void)ledger;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        for (int i = outline_label_cells(outline, row) + 1; i < row->count; i++) {
            if (strchr(" ,", outline->sheet->separator) && *row->cells[i] == '0' &&
                strspn(row->cells[i], DIGITS) == GROUP && *row->cells[i - 1] != '0') {
                return row->line;
            }
        }
    }
    return 0;
}

/* The payoffs of a line that only runs of spaces part, or 0 if a piece is then no number. */
static int count_wide_cells(const char *line) {
    char *copy = memory_copy_string(line);
    int count = 0;
    for (char *cell = trim(copy), *next; *cell && count >= 0; cell = next) {
        char *gap = strstr(cell, "  ");
        next = gap ? gap + strspn(gap, " ") : cell + strlen(cell);
        *(gap ? gap : next) = '\0';
        count = entry_is_number(cell) ? count + 1 : count > 0 ? -1 : 0;
    }
    free(copy);
    return (int)max_int(count, 0);
}

/* "1 200   -300": the wide gaps alone would make a narrower table. */
static int wide_gaps(const Outline *outline, const Ledger *ledger) {
    const SheetRow *top = top_of(outline);
    int width =
        outline->sheet->separator == ' ' ? count_wide_cells(ledger->lines[top->line].text) : 0;
    for (const SheetRow *row = top; row < end_of(outline) && width > 1; row++) {
        width = count_wide_cells(ledger->lines[row->line].text) == width ? width : 0;
    }
    return width > 1 && width < top->count - outline_label_cells(outline, top) ? top->line : 0;
}

/* "1,5, -1". */
static int tight_commas(const Outline *outline, const Ledger *ledger) {
    int line = 0;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        const char *text = ledger->lines[row->line].text;
        if (outline->sheet->separator != ',' || !strstr(text, ", ") || strchr(text, '"')) {
            return 0;
        }
        for (const char *at = text; !line && (at = strchr(at + 1, ','));) {
            line = isdigit((uint8_t)at[-1]) && isdigit((uint8_t)at[1]) ? row->line : 0;
        }
    }
    return line;
}

/* "2,0 0,2": decimals, or pairs with a constant sum. */
static int hidden_pairs(const Outline *outline, const Ledger *ledger) {
    (void)ledger;
    Fraction sum = {0}, own, payoffs[2];
    bool varies = false;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        for (int i = outline_label_cells(outline, row); i < row->count; i++) {
            if (outline->has_pairs || !entry_parse_pair(row->cells[i], payoffs) ||
                !fraction_add(payoffs[0], payoffs[1], &own) ||
                (sum.bottom && fraction_compare(own, sum) != 0)) {
                return 0;
            }
            varies |= sum.bottom != 0;
            sum = own;
        }
    }
    return varies ? top_of(outline)->line : 0;
}

static bool is_year(const char *cell) {
    long year = strtol(cell, NULL, 10);
    return year >= FIRST_YEAR && year <= LAST_YEAR && !cell[strspn(cell, DIGITS)];
}

/* "Crop,2023,2024", "Demand,10,20,30" over A1 and A2, or the 0,1,2 that pandas saves. */
static int numeric_head(const Outline *outline, const Ledger *ledger) {
    (void)ledger;
    const SheetRow *top = top_of(outline), *bottom = end_of(outline) - 1;
    int lead = outline_label_cells(outline, top), width = top->count - lead,
        below = (int)(bottom - top);
    if (outline->head || below < 2 || !outline_rises(top, lead)) {
        return 0;
    }
    bool is_odd_one = lead > 0 && width > 2 &&
                      labels_are_alike(top[1].cells[0], bottom->cells[0]) &&
                      !labels_are_alike(top->cells[0], bottom->cells[0]);
    bool is_index = lead == 0 && outline->sheet->separator == ',' &&
                    strcmp(top->cells[0], "0") == 0 && strcmp(top->cells[1], "1") == 0 &&
                    (width > 2 || (strchr(top[1].cells[0], '.') && strchr(bottom->cells[0], '.')));
    bool is_dated = is_year(top->cells[lead]) && !is_year(bottom->cells[bottom->count - 1]);
    return is_odd_one || is_index || is_dated ||
                   (lead > 0 && outline_names_labels(top->cells[0]) &&
                    !labels_are_alike(top->cells[0], bottom->cells[0]))
               ? top->line
               : 0;
}

/* A first column of numbers that the head leaves out or calls "No.", of years, or of (1), (2)… */
static int numeric_labels(const Outline *outline, const Ledger *ledger) {
    (void)ledger;
    const SheetRow *top = top_of(outline), *bottom = end_of(outline) - 1, *head = outline->head;
    if (outline->label_numbers || bottom == top || top->count < 2) {
        return 0;
    }
    if (outline->has_words) {
        return strcmp(top->cells[0], bottom->cells[0]) == 0 && outline->sheet->separator == ' ' &&
                       outline_label_cells(outline, top) == 1
                   ? top->line
                   : 0;
    }
    bool counts = outline_counts_rows(outline, 0), is_dated = !is_year(top->cells[1]);
    for (const SheetRow *row = top; row <= bottom; row++) {
        is_dated &= is_year(row->cells[0]);
    }
    bool is_left_out = head && head->count == top->count - 1 && head->count > 1 &&
                       !outline_names_table(head) && head->last_line + 1 == top->line &&
                       (counts || head->is_indented || outline->sheet->separator != ' ');
    bool is_named = head && head->count == top->count && outline_names_labels(head->cells[0]) &&
                    !labels_are_alike(head->cells[0], head->cells[1]) && !outline_names_table(head);
    return is_left_out || is_named || is_dated || (counts && *top->cells[0] == '(') ? top->line : 0;
}

/* "3 -1 | -1", with no head to say what lies beyond the bar. */
static int bar_among_numbers(const Outline *outline, const Ledger *ledger) {
    const SheetRow *top = top_of(outline);
    if (outline->sheet->separator != ' ' ||
        (outline->head && outline->head->count >= top->count - outline_label_cells(outline, top))) {
        return 0;
    }
    char *copy = memory_copy_string(ledger->lines[top->line].text);
    bool is_found = false;
    for (char *at = copy; *at && !is_found; at++) {
        if ((*at == '|' || strncmp(at, "│", strlen("│")) == 0) && strpbrk(at, DIGITS)) {
            *at = '\0';
            is_found = label_count_numbers(copy) > outline->label_numbers;
            *at = ' ';
        }
    }
    free(copy);
    return is_found ? top->line : 0;
}

static const struct {
    Check check;
    const char *literal, *other, *remedy;
} DOUBTS[] = {
    {cut_thousands, N_("separate numbers"), N_("one number in pieces"),
     N_("write each number without gaps")},
    {wide_gaps, N_("separate numbers"), N_("one number in pieces"),
     N_("write each number without gaps")},
    {tight_commas, N_("separate numbers"), N_("one number in pieces"),
     N_("write decimals with a point")},
    {hidden_pairs, N_("numbers with decimal commas"), N_("pairs of payoffs"),
     N_("write each pair as (2, 0)")},
    {numeric_head, N_("a row of payoffs"), N_("the labels of the columns"),
     N_("put a letter into each label")},
    {numeric_labels, N_("a first column of payoffs"), N_("the labels of the rows"),
     N_("put a letter into each label")},
    {bar_among_numbers, N_("payoffs on both sides of the bar"), N_("a margin"),
     N_("name the columns in a head")},
};

bool doubts_check_layout(const Outline *outline, const Ledger *ledger, Error *error) {
    for (int i = 0; i < COUNT_OF(DOUBTS); i++) {
        int line = DOUBTS[i].check(outline, ledger);
        if (line > 0) {
            Lang lang = error ? error->lang : LANG_EN;
            const char *id = sheet_format_id(outline->sheet->separator);
            Text remedy = {.lang = lang};
            text_say(&remedy, N_("for the first, add the line '# from: %s'; for the second, %s"),
                     id, tr(lang, DOUBTS[i].remedy));
            fail_two_readings(error, line, tr(lang, DOUBTS[i].literal), tr(lang, DOUBTS[i].other),
                              text_string(&remedy));
            text_free(&remedy);
            return false;
        }
    }
    return true;
}

static bool has_between(const Ledger *ledger, const SheetRow *row, Claim claim) {
    bool is_found = false;
    for (int line = row[-1].last_line + 1; line < row->line; line++) {
        is_found |= ledger->lines[line].claim == claim;
    }
    return is_found;
}

/* Two or more rows, a gap, and two or more rows again that are not told apart by their labels. */
static int second_table(const Outline *outline, const Ledger *ledger) {
    const SheetRow *top = top_of(outline), *end = end_of(outline);
    for (const SheetRow *row = top + 2; row + 1 < end && !outline->size; row++) {
        bool is_gap =
            (has_between(ledger, row, CLAIM_BLANK) && !has_between(ledger, top + 1, CLAIM_BLANK) &&
             !has_between(ledger, row + 1, CLAIM_BLANK)) ||
            (row - top == end - row && has_between(ledger, row, CLAIM_NOTE) &&
             !has_between(ledger, top + 1, CLAIM_NOTE));
        if (is_gap && (outline_label_cells(outline, row) == 0 ||
                       (!outline->label_numbers && strcmp(row->cells[0], top->cells[0]) == 0))) {
            return row->line;
        }
    }
    return 0;
}

/* Numbers with no words, a row with another separator, or a row whose label is like #1. */
static bool could_be_row(const Outline *outline, int line, const char *text,
                         const SheetStyle *style) {
    text = after_spaces(text);
    if (*text == '#') {
        return isdigit((uint8_t)text[1]) &&
               sheet_could_be_content(text + 1, (char[]){outline->sheet->separator, 0}, style);
    }
    bool tops_head = outline->head && line < outline->head->line;
    bool is_spaced_title = outline->sheet->separator == ' ' && line < top_of(outline)->line;
    return label_is_numeric(text) ||
           (!tops_head &&
            sheet_could_be_content(text, is_spaced_title ? ";," : style->separators, style));
}

bool doubts_check_extent(const Outline *outline, const Ledger *ledger, const SheetStyle *style,
                         Error *error) {
    Lang lang = error ? error->lang : LANG_EN;
    int line = second_table(outline, ledger);
    if (line > 0) {
        return fail_two_readings(
            error, line, tr(lang, N_("more rows of one matrix")), tr(lang, N_("a second matrix")),
            tr(lang, N_("close the gap above this line, or keep one matrix in the file")));
    }
    for (line = 1; line <= ledger->count; line++) {
        if (ledger->lines[line].claim == CLAIM_NOTE &&
            could_be_row(outline, line, ledger->lines[line].text, style)) {
            return fail_two_readings(
                error, line, tr(lang, N_("a row of payoffs")), tr(lang, N_("a note")),
                tr(lang, N_("write it like the other rows, with a label such as #1 in quotes; or "
                            "begin it with # and a space")));
        }
    }
    return true;
}
