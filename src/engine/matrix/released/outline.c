#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "engine/matrix/entry.h"
#include "engine/matrix/label.h"
#include "engine/matrix/released/released.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Words that a number follows in a title, and words that stand over a column of row numbers. */
static const char *const TITLES[] = {"table",    "game",    "matrix", "example", "problem",
                                     "exercise", "таблица", "игра",   "матрица", "пример",
                                     "задача",   "вариант", NULL};
static const char *const CORNERS[] = {"#",         "№",         "no",   "id",    "index",
                                      "row",       "strategy",  "plan", "номер", "строка",
                                      "стратегия", "стратегии", "план", NULL};

static Build shape_of(const SheetRow *row) {
    Build build = {0};
    for (int i = 0; i < row->count; i++) {
        if (entry_was_number(row->cells[i])) {
            build.numbers++;
        } else {
            *(build.numbers ? &build.strays : &build.lead) += 1;
        }
    }
    return build;
}

static bool has_letter(const char *cell) {
    while (*cell) {
        uint32_t character = utf8_next(&cell);
        if (character < 0x80 ? isalpha((int)character)
                             : utf8_fold(character) > 0x80 || isalpha((int)utf8_fold(character))) {
            return true;
        }
    }
    return false;
}

/* Digits and no letters: if it is no number, it was probably meant as one. */
static bool is_numeric(const char *cell) {
    return !has_letter(cell) && strpbrk(cell, "0123456789");
}

/* The numbers in a label such as "Plan 1", which cutting at spaces would take for entries. */
static int numbers_in_label(const char *label) {
    char *copy = memory_copy_string(label), *rest = copy;
    int count = 0;
    for (const char *word; (word = cut_word(&rest));) {
        count += entry_was_number(word);
    }
    free(copy);
    return has_letter(label) ? count : 0;
}

int64_t released_rate(const Sheet *sheet) {
    int64_t rating = 0;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        Build build = shape_of(row);
        bool is_grouped = row->count == 1 && strchr(row->cells[0], ' '); /* "100 200" is two */
        rating += is_grouped ? 0 : build.numbers - 2 * (int64_t)build.strays;
        const char *first = row->cells[0], *comma = strrchr(first, ',');
        bool is_uncut = (sheet->separator != ';' && strchr(first, ';')) ||
                        (sheet->separator == ' ' && comma && !comma[1]);
        rating -= is_uncut && build.numbers > 0 ? 2 : 0;
        int labelled = build.lead == 1 && build.numbers > 0 ? numbers_in_label(row->cells[0]) : 0;
        rating += labelled == 1 || (labelled && sheet->separator != ',') ? labelled + 1 : 0;
    }
    return rating;
}

/* Whether the cells of the head after its first are 1, 2, 3…, 0, 1, 2…, or the first column again.
 */
static bool numbers_columns(const Sheet *sheet, int index) {
    const SheetRow *head = &sheet->rows[index];
    bool counts = head->count > 1, repeats = counts;
    for (int i = 1; i < head->count; i++) {
        counts &= strtol(head->cells[i], NULL, 10) == i - (strcmp(head->cells[1], "0") == 0);
        repeats &= index + i < sheet->count && strcmp(head->cells[i], head[i].cells[0]) == 0;
    }
    return counts || repeats;
}

/* "rows\columns", "1 / 2". */
static bool is_split_corner(const char *cell) {
    return strchr(cell, '\\') || strstr(cell, " / ");
}

/* A head begins with a corner that reads "rows\columns" or is empty. An empty cell among numbers
 * alone needs more proof, as it may be an entry that was left out. */
static bool has_corner(const Sheet *sheet, int index, Build last) {
    const SheetRow *row = &sheet->rows[index];
    if (*row->cells[0]) {
        return is_split_corner(row->cells[0]) ||
               (numbers_columns(sheet, index) && last.lead == 0 &&
                (strchr(row->cells[0], '/') || label_has_word(row->cells[0], CORNERS)));
    }
    return last.lead > 0 || shape_of(row).numbers == 0 || numbers_columns(sheet, index);
}

/* "Table 5", "Payoffs (1986)". */
static bool is_title(const SheetRow *row) {
    const char *last = row->cells[row->count - 1];
    bool has_year = *last == '(' && strlen(last) == strlen("(1986)");
    return shape_of(row).numbers == 1 && (has_year || label_has_word(row->cells[0], TITLES));
}

/* "col 1 col 2" cut at its spaces, with or without a corner. */
static bool numbers_its_words(const SheetRow *row) {
    Build build = shape_of(row);
    return build.lead <= 2 && build.strays > 0 && build.strays == build.numbers - 1 &&
           strcmp(row->cells[build.lead - 1], row->cells[row->count - 2]) == 0;
}

/* Whether a row above the others is a title or a head. In doubt it is not, so that a first row
 * with a fault is refused, and never dropped. */
static bool is_above(const Outline *outline, int index) {
    const Sheet *sheet = outline->sheet;
    const SheetRow *row = &sheet->rows[index], *bottom = &sheet->rows[outline->end - 1];
    Build build = shape_of(row), last = shape_of(bottom);
    bool is_spaced = sheet->separator == ' ', has_shape = row->count == bottom->count;
    /* This would be a head with a corner, but its first cell is more like a mistyped entry. */
    if (has_shape && is_numeric(row->cells[0]) && !is_split_corner(row->cells[0]) &&
        (last.lead > 0 || build.numbers > 0)) {
        return false;
    }
    if (build.numbers == 0) {
        bool is_second_head = has_shape && outline->head && outline->head->count == bottom->count;
        return is_spaced || row->count == 1 || !is_second_head;
    }
    if (build.lead == 0) {
        return false;
    }
    int spacing = index + 2 < outline->end ? bottom->line - bottom[-1].line : 1;
    bool stands_apart = row[1].line > row->line + spacing;
    Build next = shape_of(&row[1]);
    bool tops_head =
        next.numbers == 0 || (is_spaced && next.lead > 0 && numbers_its_words(&row[1]));
    int words = build.lead + build.strays - last.lead; /* beyond a row's label */
    if (has_corner(sheet, index, last) || (is_title(row) && last.numbers > 1) ||
        (is_spaced && (numbers_its_words(row) || (tops_head && words > 0)))) {
        return true;
    }
    bool is_short = build.numbers < last.numbers;
    return !has_shape &&
           ((is_short && (stands_apart || tops_head)) || (is_spaced && words > (is_short ? 1 : 2)));
}

/* Whether a row under the others is words alone, or maxima that leave the corner empty. */
static bool is_below(const Sheet *sheet, int index) {
    const SheetRow *row = &sheet->rows[index];
    if (shape_of(row).numbers == 0) {
        return true;
    }
    bool has_summaries = false, is_named = label_is_summary(row->cells[0]);
    for (const SheetRow *above = sheet->rows; is_named && !has_summaries && above < row; above++) {
        has_summaries |= label_is_summary(above->cells[above->count - 1]);
    }
    return has_summaries && row->count < row[-1].count;
}

Outline released_outline(const Sheet *sheet) {
    Outline outline = {sheet, .end = sheet->count};
    while (outline.end > 0 && is_below(sheet, outline.end - 1)) {
        outline.end--;
    }
    if (outline.end == 0) {
        return outline;
    }
    const SheetRow *bottom = &sheet->rows[outline.end - 1];
    for (; outline.first < outline.end - 1 && is_above(&outline, outline.first); outline.first++) {
        const SheetRow *row = &sheet->rows[outline.first];
        outline.head = is_title(row) ? NULL : row;
        outline.label_numbers =
            row->count == bottom->count && has_corner(sheet, outline.first, shape_of(bottom));
    }
    /* Words in the shape of a row are a row with faults, not a note; so are signs without words. */
    const SheetRow *after = bottom + 1;
    if (outline.end < sheet->count && after->line == bottom->line + 1) {
        outline.end +=
            (after->count == bottom->count && bottom->count > 1) || is_numeric(after->cells[0]);
    }
    outline.has_words = true;
    for (const SheetRow *row = sheet->rows + outline.first; row < sheet->rows + outline.end;
         row++) {
        Build build = shape_of(row);
        outline.has_words &= build.lead > 0 && build.numbers > 0;
    }
    return outline;
}

/* Among spaces a head is told from a title by its labels, which are like "a" or "B1". */
static bool is_head(const Outline *outline) {
    bool is_like = outline->head != NULL;
    for (int i = 0; is_like && outline->sheet->separator == ' ' && i < outline->head->count; i++) {
        const char *cell = outline->head->cells[i];
        is_like = utf8_length(cell) == 1 || (has_letter(cell) && strpbrk(cell, "0123456789"));
    }
    return is_like;
}

/* "1." before entries that do not end in a point. */
static bool is_list_item(const SheetRow *row) {
    return strcmp(row->cells[0] + 1, ".") == 0 && row->cells[1][strlen(row->cells[1]) - 1] != '.';
}

/* Whether the head passes over the first of `columns`, or calls it alone "No." or the like. */
static bool sets_first_column_apart(const Outline *outline, int columns) {
    const SheetRow *head = outline->head;
    if (head && head->count == columns) {
        return label_has_word(head->cells[0], CORNERS) &&
               !label_has_word(head->cells[1], CORNERS) && numbers_in_label(head->cells[0]) == 0;
    }
    return head && head->count == columns - 1 && head->count > 1 && is_head(outline);
}

bool released_sets_count_apart(const Outline *outline) {
    const SheetRow *top = &outline->sheet->rows[outline->first];
    return is_list_item(top) || sets_first_column_apart(outline, top->count);
}

int released_label_cells(const Outline *outline, const SheetRow *row) {
    return outline->has_words && outline->sheet->separator == ' '
               ? shape_of(row).lead
               : outline->has_words || outline->label_numbers;
}
