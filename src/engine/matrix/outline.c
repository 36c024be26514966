/*   table = {note} [size] [head] row {row} [foot] {note}
 *   size  = ROWS COLUMNS
 *   head  = [corner] label {label}
 *   row   = [label] payoff {payoff}
 *   foot  = ("max" | "total" | …) number {number}
 *
 * The last row is the pattern. In doubt a line is a row, so that one with a fault is refused. */
#include "engine/matrix/outline.h"

#include "base/utf8.h"
#include "engine/matrix/entry.h"
#include "engine/matrix/label.h"

#include <stdlib.h>
#include <string.h>

/* Words that a number follows in a title, and words that stand over a column of row numbers. */
static const char *const TITLES[] = {"table",    "game",    "matrix",  "example", "problem",
                                     "exercise", "payoffs", "таблица", "игра",    "матрица",
                                     "пример",   "задача",  "вариант", NULL};
static const char *const CORNERS[] = {"#",         "№",         "no",   "id",    "index",
                                      "row",       "strategy",  "plan", "номер", "строка",
                                      "стратегия", "стратегии", "план", NULL};

static bool is_pair(const char *cell) {
    Fraction payoffs[2];
    return entry_parse_pair(cell, payoffs);
}

Build build_of(const SheetRow *row, bool has_pairs) {
    Build build = {0};
    for (int i = 0; i < row->count; i++) {
        if (has_pairs ? is_pair(row->cells[i]) : entry_is_number(row->cells[i])) {
            build.numbers++;
        } else {
            *(build.numbers ? &build.strays : &build.lead) += 1;
        }
    }
    return build;
}

/* Rows end in pairs, and one of them is no number. A head such as "(2,0) (1,1)" has numbers below.
 */
static bool holds_pairs(const Sheet *sheet) {
    bool is_certain = false;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        const char *last = row->cells[row->count - 1];
        if (!is_pair(last)) {
            is_certain &= !entry_is_number(last);
            continue;
        }
        for (int i = 0; i < row->count; i++) {
            is_certain |= is_pair(row->cells[i]) && !entry_is_number(row->cells[i]) &&
                          (i > 0 || !entry_is_number(last));
        }
    }
    return is_certain;
}

/* A whole number, perhaps as "3." or "(3)"; or -1. */
static long ordinal(const char *cell) {
    char *end;
    long number = strtol(cell + (*cell == '('), &end, 10);
    bool is_whole = *cell == '(' ? strcmp(end, ")") == 0 : !*end || strcmp(end, ".") == 0;
    return end > cell && is_whole && number >= 0 && number < INT32_MAX ? number : -1;
}

bool outline_counts_rows(const Outline *outline, int index) {
    const SheetRow *rows = outline->sheet->rows + outline->first;
    int count = outline->end - outline->first;
    long start = count > 1 && rows->count > index + 1 ? ordinal(rows->cells[index]) : -1;
    bool counts = start == 0 || start == 1;
    for (int i = 1; counts && i < count; i++) {
        counts = rows[i].count > index && ordinal(rows[i].cells[index]) == start + i;
    }
    return counts;
}

bool outline_rises(const SheetRow *row, int first) {
    char *const *cells = row->cells + first;
    int count = row->count - first;
    bool rises = count > 1 && ordinal(cells[0]) >= 0 && ordinal(cells[1]) > ordinal(cells[0]);
    for (int i = 2; rises && i < count; i++) {
        rises = ordinal(cells[i]) - ordinal(cells[i - 1]) == ordinal(cells[1]) - ordinal(cells[0]);
    }
    return rises;
}

/* Whether a row's cells from `first` on are 1, 2, 3… or 0, 1, 2… */
static bool counts_columns(const SheetRow *row, int first) {
    long start = row->count > first ? ordinal(row->cells[first]) : -1;
    return (start == 0 || start == 1) &&
           ordinal(row->cells[row->count - 1]) == start + row->count - first - 1 &&
           (row->count == first + 1 || outline_rises(row, first));
}

/* Whether the cells of the head after its first count the columns, or are the first column again.
 */
static bool numbers_columns(const Sheet *sheet, int index) {
    const SheetRow *head = &sheet->rows[index];
    bool repeats = head->count > 1;
    for (int i = 1; i < head->count; i++) {
        repeats &= index + i < sheet->count && strcmp(head->cells[i], head[i].cells[0]) == 0;
    }
    return repeats || counts_columns(head, 1);
}

bool outline_names_table(const SheetRow *row) {
    bool is_named = false;
    for (int i = 0; i < row->count && !is_named; i++) {
        is_named = label_has_word(row->cells[i], TITLES);
    }
    return is_named;
}

bool outline_names_labels(const char *cell) {
    return label_has_word(cell, CORNERS) && label_count_numbers(cell) == 0;
}

/* "rows\columns", "1 / 2". */
static bool is_split_corner(const char *cell) {
    return strchr(cell, '\\') || strstr(cell, " / ");
}

/* A head begins with a corner that reads "rows\columns" or is empty. An empty cell among numbers
 * alone needs more proof, as it may be an entry that was left out. */
static bool has_corner(const Outline *outline, int index, Build last) {
    const Sheet *sheet = outline->sheet;
    const SheetRow *row = &sheet->rows[index];
    const char *corner = row->cells[0];
    if (*corner) {
        bool is_named =
            label_has_word(corner, CORNERS) && !labels_are_alike(corner, row[1].cells[0]);
        return is_split_corner(corner) ||
               (numbers_columns(sheet, index) &&
                (is_named || (last.lead == 0 && strchr(corner, '/') && !entry_is_number(corner))));
    }
    bool has_labels =
        last.lead > 0 && (*row[1].cells[0] || *sheet->rows[outline->end - 1].cells[0]);
    return has_labels || build_of(row, outline->has_pairs).numbers == 0 ||
           numbers_columns(sheet, index);
}

/* "Table 5", "Payoffs (1986)". */
static bool is_title(const SheetRow *row) {
    const char *last = row->cells[row->count - 1];
    bool has_year = *last == '(' && strlen(last) == strlen("(1986)");
    return build_of(row, false).numbers == 1 && (has_year || label_has_word(row->cells[0], TITLES));
}

/* "col 1 col 2" cut at its spaces, with or without a corner. */
static bool numbers_its_words(const SheetRow *row) {
    Build build = build_of(row, false);
    return build.lead > 0 && build.lead <= 2 && build.strays > 0 &&
           build.strays == build.numbers - 1 &&
           strcmp(row->cells[build.lead - 1], row->cells[row->count - 2]) == 0;
}

int outline_head_width(const SheetRow *head) {
    Build build = build_of(head, false);
    return numbers_its_words(head) ? build.numbers + build.lead - 1 : head->count;
}

/* pandas prints the numbers of the columns over rows that are one cell longer. */
static bool is_bare_head(const Outline *outline, const SheetRow *row, Build last) {
    const SheetRow *bottom = &outline->sheet->rows[outline->end - 1];
    Outline below = *outline;
    below.first++;
    return row->count == bottom->count - 1 && counts_columns(row, 0) && row->is_indented &&
           (last.lead > 0 || outline_counts_rows(&below, 0));
}

/* Whether the row at outline->first is a title or a head. */
static bool is_above(const Outline *outline) {
    const Sheet *sheet = outline->sheet;
    const SheetRow *row = &sheet->rows[outline->first], *bottom = &sheet->rows[outline->end - 1];
    Build build = build_of(row, outline->has_pairs), last = build_of(bottom, outline->has_pairs);
    bool is_spaced = sheet->separator == ' ', has_shape = row->count == bottom->count;
    /* This would be a head with a corner, but its first cell is more like a mistyped entry. */
    if (has_shape && label_is_numeric(row->cells[0]) && !is_split_corner(row->cells[0]) &&
        (last.lead > 0 || build.numbers > 0)) {
        return false;
    }
    if (build.numbers == 0) {
        bool is_second_head = has_shape && outline->head && outline->head->count == bottom->count;
        return is_spaced || row->count == 1 || !is_second_head;
    }
    if (build.lead == 0) {
        return is_bare_head(outline, row, last);
    }
    if (has_corner(outline, outline->first, last)) {
        return true;
    }
    if (last.lead > 0 && labels_are_alike(row->cells[0], bottom->cells[0]) &&
        !numbers_its_words(row)) {
        return false;
    }
    int spacing = outline->first + 2 < outline->end ? bottom->line - bottom[-1].line : 1;
    bool stands_apart = row[1].line > row->line + spacing;
    bool tops_head = build_of(&row[1], outline->has_pairs).numbers == 0 ||
                     (is_spaced && numbers_its_words(&row[1]));
    int words = build.lead + build.strays - last.lead; /* beyond a row's label */
    if ((is_title(row) && (last.numbers > 1 || stands_apart)) ||
        (is_spaced && (numbers_its_words(row) || (tops_head && words > 0)))) {
        return true;
    }
    bool is_short = build.numbers < last.numbers;
    return !has_shape &&
           ((is_short && (stands_apart || tops_head)) || (is_spaced && words > (is_short ? 1 : 2)));
}

static bool is_foot(const Sheet *sheet, const SheetRow *row) {
    if (row == sheet->rows || row->count >= row[-1].count || !label_is_summary(row->cells[0])) {
        return false;
    }
    bool has_summaries = false;
    for (const SheetRow *above = sheet->rows; !has_summaries && above < row; above++) {
        has_summaries = label_is_summary(above->cells[above->count - 1]);
    }
    return has_summaries;
}

/* "2 3" over two rows of three, or over that for each player. Two numbers over rows of two are a
 * row themselves, unless they stand apart. */
static bool gives_size(const Outline *outline) {
    const SheetRow *row = &outline->sheet->rows[outline->first];
    int below = outline->end - outline->first - 1;
    if (row->count != 2 || below < 2 || outline->has_pairs || build_of(&row[1], false).lead > 0) {
        return false;
    }
    long rows = ordinal(row->cells[0]), columns = ordinal(row->cells[1]);
    bool stands_apart = row[1].line - row->line > row[2].line - row[1].line;
    return columns == row[1].count && (below == rows || below - rows == rows) &&
           (columns != 2 || (stands_apart && outline->sheet->separator != '|'));
}

/* "a" or "B1", unlike the words of a title. */
static bool has_short_labels(const SheetRow *head) {
    bool is_like = true;
    for (int i = 0; is_like && i < head->count; i++) {
        const char *cell = head->cells[i];
        is_like = utf8_length(cell) == 1 || (label_has_letter(cell) && strpbrk(cell, "0123456789"));
    }
    return is_like;
}

/* "1." before entries that do not end in a point, or "(1)" where a minus marks a negative. */
static bool is_listed(const Outline *outline) {
    const SheetRow *top = &outline->sheet->rows[outline->first];
    bool has_minus = false;
    for (const SheetRow *row = top; row < outline->sheet->rows + outline->end; row++) {
        for (int i = 1; i < row->count; i++) {
            const char *cell = row->cells[i];
            has_minus |= utf8_fold(utf8_next(&cell)) == '-';
        }
    }
    const char *first = top->cells[0], *second = top->cells[1];
    return *first == '(' ? has_minus
                         : first[1] == '.' && *second && second[strlen(second) - 1] != '.';
}

/* A first column of numbers is the labels where something else says so too: a corner over it, a
 * head that leaves it out or calls it "No.", the same word before each, or the form of a list. */
static bool has_label_numbers(const Outline *outline) {
    const SheetRow *top = &outline->sheet->rows[outline->first], *head = outline->head;
    const SheetRow *bottom = &outline->sheet->rows[outline->end - 1];
    bool is_spaced = outline->sheet->separator == ' ';
    if (outline->has_words) {
        return *top->cells[0] && bottom > top && strcmp(top->cells[0], bottom->cells[0]) == 0 &&
               outline_counts_rows(outline, outline_label_cells(outline, top));
    }
    bool counts = outline_counts_rows(outline, 0);
    if (head && head->count == bottom->count && head->count > 1) {
        if (has_corner(outline, (int)(head - outline->sheet->rows),
                       build_of(bottom, outline->has_pairs)) ||
            (counts && outline_names_labels(head->cells[0]) &&
             !label_has_word(head->cells[1], CORNERS))) {
            return true;
        }
    } else if (head && head->count == bottom->count - 1 && head->count > 1 &&
               !outline_names_table(head)) {
        if (counts && (!is_spaced || head->is_indented || has_short_labels(head))) {
            return true;
        }
    }
    return counts && is_listed(outline);
}

/* Words in the shape of a row are a row with faults, not a note; so are signs without words. */
static bool goes_on(const Outline *outline) {
    const SheetRow *bottom = &outline->sheet->rows[outline->end - 1], *after = bottom + 1;
    bool is_labelled = build_of(bottom, outline->has_pairs).lead > 0;
    return after->line == bottom->last_line + 1 &&
           ((after->count == bottom->count && bottom->count > 1) ||
            label_is_numeric(after->cells[0]) ||
            (is_labelled && after->count < bottom->count &&
             labels_are_alike(after->cells[0], bottom->cells[0])));
}

Outline outline_find(const Sheet *sheet) {
    Outline outline = {sheet, holds_pairs(sheet), .end = sheet->count};
    while (outline.end > 0 &&
           build_of(&sheet->rows[outline.end - 1], outline.has_pairs).numbers == 0) {
        outline.end--;
    }
    if (outline.end == 0) {
        return outline;
    }
    if (is_foot(sheet, &sheet->rows[outline.end - 1])) {
        outline.foot = &sheet->rows[--outline.end];
    }
    for (; outline.first < outline.end - 1 && is_above(&outline); outline.first++) {
        const SheetRow *row = &sheet->rows[outline.first];
        /* pandas prints the name of the rows' labels on a line of its own, under the head. */
        bool names_index = row->count == 1 && outline.head && outline.head->is_indented;
        outline.head = names_index ? outline.head : is_title(row) ? NULL : row;
    }
    if (gives_size(&outline)) {
        outline.size = &sheet->rows[outline.first++];
        outline.head = NULL;
    }
    outline.end += !outline.foot && outline.end < sheet->count && goes_on(&outline);
    outline.has_words = true;
    for (int i = outline.first; i < outline.end; i++) {
        Build build = build_of(&sheet->rows[i], outline.has_pairs);
        outline.has_words &= build.lead > 0 && build.numbers > 0;
    }
    outline.label_numbers = has_label_numbers(&outline);
    return outline;
}

int outline_label_cells(const Outline *outline, const SheetRow *row) {
    bool is_spaced = outline->sheet->separator == ' ';
    int words = !outline->has_words ? 0 : is_spaced ? build_of(row, outline->has_pairs).lead : 1;
    return words + outline->label_numbers;
}
