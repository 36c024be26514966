/* Cells that may be cut, or marked, otherwise than they were taken. */
#include "base/fmath.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "engine/matrix/doubts/doubt.h"
#include "engine/matrix/entry.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { GROUP = 3 };

static const char DIGITS[] = "0123456789";

/* "1 000", "1,000" or "9,05" cut in two, or "-0,5". */
static int cut_at_zero(const Reading *reading) {
    const Outline *outline = reading->outline;
    char separator = outline->sheet->separator;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        for (int i = outline_label_cells(outline, row) + 1; i < row->count; i++) {
            const char *before = row->cells[i - 1], *cell = row->cells[i];
            size_t digits = strspn(cell, DIGITS);
            bool is_padded = *before == '0' && isdigit((uint8_t)before[1]);
            if (separator == ','
                    ? digits > 0 &&
                          (strcmp(before, "-0") == 0 || (*cell == '0' && digits > 1 && !is_padded))
                    : separator == ' ' && *cell == '0' && digits == GROUP && *before != '0') {
                return row->line;
            }
        }
    }
    return 0;
}

/* The count of digits in "-12" or "$12"; 0 for what is no whole number. */
static size_t whole_digits(const char *cell) {
    const char *digits = cell + strcspn(cell, "123456789(.,0");
    return digits[strspn(digits, DIGITS)] ? 0 : strlen(digits) * (*digits != '0');
}

/* Whether two cells may be one: "1 200" with up to `lead` digits before the gap, or "1 2/3". */
static bool may_join(char *const *cells, size_t lead, char separator) {
    size_t digits = whole_digits(cells[0]);
    Fraction part;
    if (digits == 0 || !isdigit((uint8_t)*cells[1])) {
        return false;
    }
    return strchr(cells[1], '/')
               ? separator == ' ' && entry_parse(cells[1], COMMA_UNKNOWN, &part) == ENTRY_OK &&
                     part.top < part.bottom
               : digits <= lead && strspn(cells[1], DIGITS) == GROUP;
}

/* What every row would have if such cells were one; 0 if the rows would differ. */
static int joined_width(const Outline *outline, size_t lead) {
    int width = 0;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        int own = 0;
        for (int i = outline_label_cells(outline, row); i < row->count; i++, own++) {
            i += i + 1 < row->count && may_join(row->cells + i, lead, outline->sheet->separator);
        }
        if (width && own != width) {
            return 0;
        }
        width = own;
    }
    return width;
}

/* "1 200 -300" over "-250 1 800". Two digits before the gap are too common to tell anything, unless
 * all the numbers are so. */
static int joinable_cells(const Reading *reading) {
    const Outline *outline = reading->outline;
    const SheetRow *top = top_of(outline);
    const char *text = reading->ledger->lines[top->line].text;
    int columns = top->count - outline_label_cells(outline, top), width = joined_width(outline, 1);
    bool is_tight = outline->sheet->separator == ','
                        ? !strstr(text, ", ")
                        : outline->sheet->separator == ' ' && !strstr(after_spaces(text), "  ");
    return is_tight && !naming_head(reading) && columns > 2 &&
                   ((width > 1 && width < columns) || 2 * joined_width(outline, 2) == columns)
               ? top->line
               : 0;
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
static int wide_gaps(const Reading *reading) {
    const Outline *outline = reading->outline;
    const SheetRow *top = top_of(outline);
    int width = outline->sheet->separator == ' '
                    ? count_wide_cells(reading->ledger->lines[top->line].text)
                    : 0;
    for (const SheetRow *row = top; row < end_of(outline) && width > 1; row++) {
        width = count_wide_cells(reading->ledger->lines[row->line].text) == width ? width : 0;
    }
    return width > 1 && width < top->count - outline_label_cells(outline, top) ? top->line : 0;
}

/* "1,5, -1". */
static int tight_commas(const Reading *reading) {
    const Outline *outline = reading->outline;
    int line = 0;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        const char *text = reading->ledger->lines[row->line].text;
        if (outline->sheet->separator != ',' || !strstr(text, ", ") || strchr(text, '"')) {
            return 0;
        }
        for (const char *at = text; !line && (at = strchr(at + 1, ','));) {
            line = isdigit((uint8_t)at[-1]) && isdigit((uint8_t)at[1]) ? row->line : 0;
        }
    }
    return line;
}

static int count_commas(const Ledger *ledger, const SheetRow *row) {
    int count = 0;
    for (const char *at = ledger->lines[row->line].text; *at; at++) {
        count += *at == ',';
    }
    return count;
}

/* "a,b" over "1 200,3 400". */
static int commas_like_head(const Reading *reading) {
    const Outline *outline = reading->outline;
    int count = outline->head && outline->sheet->separator == ' '
                    ? count_commas(reading->ledger, outline->head)
                    : 0;
    for (const SheetRow *row = top_of(outline); row < end_of(outline) && count > 0; row++) {
        count = count_commas(reading->ledger, row) == count ? count : 0;
    }
    return count > 0 && !naming_head(reading) ? top_of(outline)->line : 0;
}

/* "2.300 850", or "1.250;2.500": no program writes decimals so. */
static int points_of_thousands(const Reading *reading) {
    const Outline *outline = reading->outline;
    bool is_european = outline->sheet->separator == ';', has_whole = false, is_large = false;
    int line = 0;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        for (int i = outline_label_cells(outline, row); i < row->count; i++) {
            const char *cell = row->cells[i], *point = strchr(cell, '.');
            if (strchr(cell, ',') || (point && !entry_may_group(cell, point))) {
                return 0;
            }
            line = line || !point ? line : row->line;
            is_european |= strstr(cell, "€") != NULL;
            has_whole |= !point;
            is_large |=
                point ? point[GROUP] == '0' : strspn(cell + strcspn(cell, DIGITS), DIGITS) == GROUP;
        }
    }
    return is_european || (has_whole && is_large) ? line : 0;
}

/* A pair in one cell, as "2,0" or "3/-3"; or, if `span` is 2, in two. */
static bool read_pair(char *const *cells, int span, Fraction payoffs[2]) {
    Text pair = {0};
    text_printf(&pair, span == 1 ? "%s%.0s" : "%s;%s", cells[0], cells[span - 1]);
    char *slash = span == 1 ? strchr(pair.bytes, '/') : NULL;
    if (slash) {
        *slash = ';';
    }
    bool is_read = entry_parse_pair(pair.bytes, payoffs);
    text_free(&pair);
    return is_read;
}

/* Whether the cells make pairs that have one sum, and more than `variety` sizes of payoff. */
static bool has_constant_sum(const Outline *outline, int span, int variety) {
    Fraction sum = {0}, own, payoffs[2];
    double sizes[2];
    int count = 0;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        for (int i = outline_label_cells(outline, row); i < row->count; i += span) {
            if (i + span > row->count || !read_pair(row->cells + i, span, payoffs) ||
                !fraction_add(payoffs[0], payoffs[1], &own) ||
                (sum.bottom && fraction_compare(own, sum) != 0)) {
                return false;
            }
            sum = own;
            double size = fabs(fraction_real(payoffs[0]));
            if (count < COUNT_OF(sizes) && (count == 0 || size != sizes[0])) {
                sizes[count++] = size;
            }
        }
    }
    return count > variety;
}

/* "2,0 0,2" or "3/-3 -1/1". */
static int pairs_in_cells(const Reading *reading) {
    const Outline *outline = reading->outline;
    const SheetRow *top = top_of(outline);
    bool has_many = reading->matrix->rows * reading->matrix->columns > 1;
    const char *slash = strchr(top->cells[top->count - 1], '/');
    return !outline->has_pairs && has_many && has_constant_sum(outline, 1, slash && slash[1] != '-')
               ? top->line
               : 0;
}

/* "3,-3,-1,1". */
static int pairs_of_cells(const Reading *reading) {
    const Outline *outline = reading->outline;
    const Matrix *matrix = reading->matrix;
    return !outline->has_pairs && outline->sheet->separator != ' ' && matrix->rows > 1 &&
                   matrix->columns > 2 && has_constant_sum(outline, 2, 1)
               ? top_of(outline)->line
               : 0;
}

/* "1,2;3,4" alone, or "1,2;" over "3,4;". */
static int semicolons_after_rows(const Reading *reading) {
    const Outline *outline = reading->outline;
    bool is_so = outline->sheet->separator == ';' &&
                 (reading->matrix->rows == 1) != (reading->matrix->columns == 1);
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        for (int i = 0; is_so && i < row->count; i++) {
            is_so = strpbrk(row->cells[i], ", ") && entry_is_number(row->cells[i]);
        }
    }
    return is_so ? top_of(outline)->line : 0;
}

/* "100 200" between tabs, where the rows would be as even if every space parted cells. */
static int spaces_among_tabs(const Reading *reading) {
    const Outline *outline = reading->outline;
    int width = 0;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        int own = 0;
        for (int i = outline_label_cells(outline, row); i < row->count; i++) {
            const char *digits = row->cells[i] + strcspn(row->cells[i], DIGITS);
            own += 1 + (strspn(digits, DIGITS) == GROUP && digits[GROUP] == ' ');
        }
        width = width == 0 || width == own ? own : -1;
    }
    return outline->sheet->separator == '\t' && !naming_head(reading) &&
                   width > reading->matrix->columns
               ? top_of(outline)->line
               : 0;
}

/* "(2)" in a typed table whose negatives have a minus. */
static int ringed_entry(const Reading *reading) {
    const Outline *outline = reading->outline;
    int line = 0;
    bool has_minus = false;
    for (const SheetRow *row = top_of(outline); row < end_of(outline); row++) {
        for (int i = outline_label_cells(outline, row); i < row->count; i++) {
            const char *cell = row->cells[i];
            line = !line && *cell == '(' ? row->line : line;
            has_minus |= utf8_fold(utf8_next(&cell)) == '-';
        }
    }
    return has_minus && outline->sheet->separator == ' ' && !outline->has_pairs ? line : 0;
}

const Doubt DOUBTS_OF_NUMBERS[] = {
    {cut_at_zero, N_("separate numbers"), N_("one number in pieces"),
     N_("write each number without gaps, and decimals with a point")},
    {wide_gaps, N_("separate numbers"), N_("one number in pieces"),
     N_("write each number without gaps")},
    {joinable_cells, N_("separate numbers"), N_("one number in pieces"),
     N_("write each number without gaps")},
    {tight_commas, N_("separate numbers"), N_("one number in pieces"),
     N_("write decimals with a point")},
    {commas_like_head, N_("cells parted by spaces"), N_("cells parted by commas"),
     N_("write each number without gaps")},
    {points_of_thousands, N_("points before decimals"), N_("points between thousands"),
     N_("leave the points out")},
    {pairs_in_cells, N_("single numbers"), N_("pairs of payoffs"), N_("write each pair as (2, 0)")},
    {pairs_of_cells, N_("separate numbers"), N_("pairs of payoffs"),
     N_("write each pair as (2, 0)")},
    {semicolons_after_rows, N_("single numbers"), N_("a row after each semicolon"),
     N_("leave the semicolons out, and put each row on a line of its own")},
    {spaces_among_tabs, N_("single numbers"), N_("separate numbers"),
     N_("part all the cells in one way")},
    {ringed_entry, N_("a negative number in brackets"), N_("a marked entry"),
     N_("mark it with a star")},
    {0},
};
