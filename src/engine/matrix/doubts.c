#include "engine/matrix/doubts.h"

#include "base/named_format.h"
#include "base/words.h"
#include "engine/matrix/doubts/doubt.h"
#include "engine/matrix/label.h"

#include <ctype.h>
#include <string.h>

static bool check_each(const Doubt *doubt, const Reading *reading, Error *error) {
    for (; doubt->check; doubt++) {
        int line = doubt->check(reading);
        if (line > 0) {
            return fail_unless_named(error, line, reading->format, doubt->literal, doubt->other,
                                     doubt->remedy);
        }
    }
    return true;
}

bool doubts_check_layout(const Reading *reading, Error *error) {
    if (reading->is_marked) {
        return !reading->outline->head || check_each(DOUBTS_OF_SHAPE, reading, error);
    }
    return check_each(DOUBTS_OF_NUMBERS, reading, error) &&
           check_each(DOUBTS_OF_LABELS, reading, error) &&
           check_each(DOUBTS_OF_SHAPE, reading, error);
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
