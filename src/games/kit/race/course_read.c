/*   course  = {heading | field} row {row | field}
 *   field   = "eggog-course 1" | "game" ID | "title" text
 *   row     = WORD [":"] {number} ["#" text]      the words are in course_rows.c
 *   heading = any line that could not be a row with a slip; the first is the title
 *
 * Cells and remarks are in base/sheet.c. */
#include "base/alike.h"
#include "base/named_format.h"
#include "base/number.h"
#include "base/sheet.h"
#include "base/utf8.h"
#include "base/words.h"
#include "engine/matrix/entry.h"
#include "engine/matrix/label.h"
#include "games/kit/race/course_rows.h"

#include <string.h>

#define MAGIC "eggog-course"

enum { VERSION = 1, BYTES_MAX = 100000, DECIMALS = 6, VALUE_MAX = 100000, WORD_SIZE = 48 };

typedef struct {
    CourseDraft draft;
    Sheet sheet;
    Ledger ledger;
    int title_line;
    bool is_released;
    Error *error;
} Reader;

/* Leaves off the punctuation of "box: 3, 1, 6, 7". */
static const char *bare(const char *cell, char word[WORD_SIZE]) {
    size_t length = strlen(cell);
    if (length < 2 || length > WORD_SIZE || !strchr(",;:", cell[length - 1])) {
        return cell;
    }
    memcpy(word, cell, length - 1);
    word[length - 1] = '\0';
    return word;
}

/* A row may be indented by empty cells. */
static SheetRow unindented(SheetRow row) {
    for (; !*row.cells[0]; row.count--) {
        row.cells++;
    }
    return row;
}

/* A spreadsheet's #REF!, #NAME? or #N/A is a broken number, and no remark. */
static bool is_remark(const char *cell) {
    return cell[0] == '#' && strcmp(cell, "#N/A") != 0 &&
           (strchr(cell, ' ') || !strchr("!?", cell[strlen(cell) - 1]));
}

static bool begins_with(const SheetRow *cells, const char *wanted) {
    char word[WORD_SIZE];
    return utf8_alike(bare(cells->cells[0], word), wanted);
}

/* ROW_COUNT if there is none. */
static RowKind find_form(const SheetRow *cells) {
    RowKind kind = 0;
    while (kind < ROW_COUNT && !begins_with(cells, ROW_FORMS[kind].word)) {
        kind++;
    }
    return kind;
}

static bool read_number(const char *cell, double *value) {
    char word[WORD_SIZE];
    int64_t scaled = 0;
    NumberStatus status = number_parse(bare(cell, word), DECIMALS, &scaled);
    *value = status == NUMBER_TOO_LARGE ? INFINITY : (double)scaled / fmath_pow10(DECIMALS);
    return status != NUMBER_MALFORMED;
}

static const char *usage_of(const RowForm *form, const Error *error) {
    return tr(error ? error->lang : LANG_EN, form->usage);
}

static bool read_row(const SheetRow *cells, RowKind kind, CourseRow *row, Error *error) {
    const RowForm *form = &ROW_FORMS[kind];
    *row = (CourseRow){.kind = kind, .line = cells->line};
    for (int i = 1; i < cells->count && !is_remark(cells->cells[i]); i++) {
        const char *cell = cells->cells[i];
        double value;
        if (!*cell) {
            continue;
        }
        if (!read_number(cell, &value)) {
            return fail(error, row->line, N_("'%s' is not a number; write the row so: %s %s"), cell,
                        form->word, usage_of(form, error));
        }
        if (row->count++ == form->most) {
            break;
        }
        double least = row->count > form->positive_from ? 0.001 : -VALUE_MAX;
        if (value < least || value > VALUE_MAX) {
            return fail(error, row->line, N_("%g will not do here: it must be from %g to %g"),
                        value, least, (double)VALUE_MAX);
        }
        row->value[row->count - 1] = value;
    }
    return (row->count >= form->least && row->count <= form->most) ||
           fail(error, row->line, N_("the count of numbers is wrong; write the row so: %s %s"),
                form->word, usage_of(form, error));
}

static bool is_sound(const SheetRow *row, char separator) {
    (void)separator;
    CourseRow read;
    SheetRow cells = unindented(*row);
    RowKind kind = find_form(&cells);
    return kind < ROW_COUNT && read_row(&cells, kind, &read, NULL);
}

static int64_t count_rows(const Sheet *sheet) {
    int64_t count = 0;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        SheetRow cells = unindented(*row);
        count += (find_form(&cells) < ROW_PORT) * (1 + is_sound(row, 0));
    }
    return count;
}

static const SheetStyle STYLE = {";|, \t", is_sound, .is_numeric = false};

/* In a title only a # that stands alone begins a remark: "Race #2" is a title. */
static bool take_title(const Reader *reader, const SheetRow *cells, int first, Error *error) {
    Text title = {0};
    for (int i = first; i < cells->count; i++) {
        const char *cell = cells->cells[i];
        if (cell[0] == '#' && (cell[1] == '\0' || cell[1] == ' ')) {
            break;
        }
        text_add(&title, !title.length || !*cell          ? ""
                         : reader->sheet.separator == ',' ? ", "
                                                          : " ");
        text_add_printable(&title, cell);
    }
    char *target = memset(reader->draft.course->title, 0, TITLE_SIZE);
    if (reader->is_released) {
        utf8_copy(target, TITLE_SIZE, text_string(&title));
    }
    bool is_whole = reader->is_released ||
                    copy_whole(target, TITLE_SIZE, text_string(&title), cells->line, error);
    text_free(&title);
    return is_whole;
}

static bool fail_with_words(const Course *course, const SheetRow *cells, Error *error) {
    Text words = {0};
    text_add(&words, "game, title");
    for (int i = 0; i < ROW_COUNT; i++) {
        if (ROW_FORMS[i].takes >> course->kind & 1) {
            text_printf(&words, ", %s", ROW_FORMS[i].word);
        }
    }
    fail(error, cells->line, N_("a course for %s has no row '%s'; it takes %s"),
         course_game(course->kind), cells->cells[0], text_string(&words));
    text_free(&words);
    return false;
}

static bool take_numbers(CourseDraft *draft, const SheetRow *cells, Error *error) {
    RowKind kind = find_form(cells);
    if (kind == ROW_COUNT || !(ROW_FORMS[kind].takes >> draft->course->kind & 1)) {
        return fail_with_words(draft->course, cells, error);
    }
    if (draft->lines[kind] && !ROW_FORMS[kind].repeats) {
        return fail(error, cells->line, N_("'%s' was already given on line %d"),
                    ROW_FORMS[kind].word, draft->lines[kind]);
    }
    draft->lines[kind] = cells->line;
    CourseRow row;
    return read_row(cells, kind, &row, error) && rows_take(draft, &row, error);
}

/* Rows begin so, and headings seldom do. */
static bool is_lower_case(const SheetRow *cells) {
    const char *word = cells->cells[0];
    uint32_t letter = utf8_next(&word);
    return utf8_upper(letter) != letter;
}

/* "Game of the lakes" is a heading. */
static bool names_game(const SheetRow *cells) {
    return begins_with(cells, "game") && cells->count > 1 &&
           (cells->count == 2 || is_lower_case(cells));
}

/* One slip away from a word of a course: two letters may have changed places. */
static bool is_near(const char *word, const char *wanted) {
    int distance = edit_distance(word, wanted);
    uint32_t sum = 0;
    for (const char *at = word; distance == 2 && *at;) {
        sum += utf8_fold(utf8_next(&at));
    }
    for (const char *at = wanted; distance == 2 && *at;) {
        sum -= utf8_fold(utf8_next(&at));
    }
    return distance < 2 || (distance == 2 && sum == 0);
}

/* A word and then mostly numbers, however they are set off; or a mistyped field. */
static bool could_be_row(const SheetRow *cells, const char *line, bool is_below_version,
                         CourseKind kind) {
    RowKind known = kind > COURSE_ARCTIC ? ROW_COUNT : ROW_PORT; /* "Road 66" may head a race */
    Text text = {0};
    for (const char *at = line; *at && *at != '#'; at++) {
        text_add_char(&text, strchr("()[]:;,|=\"", *at) ? ' ' : *at);
    }
    text_add_char(&text, ' ');
    char *rest = text.bytes;
    const char *word = cut_word(&rest);
    int numbers = label_count_numbers(rest), others = -numbers;
    while (cut_word(&rest)) {
        others++;
    }
    bool is_known = false, is_plain = is_below_version || is_lower_case(cells);
    for (int i = 0; word && i < (int)known; i++) {
        is_known |= is_near(word, ROW_FORMS[i].word);
    }
    bool is_field =
        word && is_lower_case(cells) && (is_near(word, "game") || is_near(word, "title"));
    bool has_number_next = cells->count > 1 && entry_is_number(cells->cells[1]);
    bool is_numeric = label_is_numeric(line);
    text_free(&text);
    return is_field || is_numeric || (find_form(cells) < known && (is_plain || has_number_next)) ||
           (numbers > 0 && numbers >= others && (numbers > 1 || is_known || is_lower_case(cells)));
}

/* "1,200" or, between semicolons, "1.200". */
static bool may_be_thousands(const char *cell, char separator) {
    const char *mark = strchr(cell, separator == ';' ? '.' : ',');
    return mark && entry_may_group(cell, mark) && mark[strlen(",00")] == '0';
}

/* "mark 1: 4 8" or "mark 1. 4 8". */
static bool has_ordinal(const SheetRow *cells) {
    const char *after =
        cells->count > 2 ? cells->cells[1] + strspn(cells->cells[1], "0123456789") : "";
    return strcmp(after, ":") == 0 || strcmp(after, ".") == 0;
}

static bool check_doubts(const Reader *reader, const SheetRow *cells) {
    const char *id = sheet_format_id(reader->sheet.separator);
    for (int i = 1; i < cells->count && !is_remark(cells->cells[i]); i++) {
        if (may_be_thousands(cells->cells[i], reader->sheet.separator)) {
            return fail_unless_named(reader->error, cells->line, id, N_("a number with decimals"),
                                     N_("one in thousands"), N_("leave the mark out"));
        }
    }
    return !has_ordinal(cells) ||
           fail_unless_named(reader->error, cells->line, id, N_("a first number of the row"),
                             N_("its place in a list"), N_("leave it out"));
}

/* "mark 4,8 0.5", or an empty cell that shifts the numbers after it. */
static bool check_numbers(const Reader *reader, const SheetRow *cells) {
    bool has_comma = false, has_point = false, has_number = false;
    for (int i = 1; i < cells->count && !is_remark(cells->cells[i]); i++) {
        const char *cell = cells->cells[i], *comma = strchr(cell, ',');
        if (*cell && has_number && !*cells->cells[i - 1]) {
            return fail(reader->error, cells->line, N_("cell %d is empty"), i);
        }
        has_number |= *cell != '\0';
        has_comma |= comma && comma[1];
        has_point |= strchr(cell, '.') != NULL;
    }
    Lang lang = reader->error ? reader->error->lang : LANG_EN;
    return !has_comma || !has_point || reader->sheet.separator != ' ' || reader->sheet.is_named ||
           fail_two_readings(
               reader->error, cells->line, tr(lang, N_("numbers with decimal commas")),
               tr(lang, N_("separate numbers")),
               tr(lang, N_("write decimals with a point, and a space after each number")));
}

static bool take_field(Reader *reader, const SheetRow *cells) {
    const char *game = course_game(reader->draft.course->kind);
    sheet_claim(&reader->ledger, cells, CLAIM_FIELD);
    if (sheet_version(cells, MAGIC)) {
        return sheet_check_version(cells, MAGIC, VERSION, reader->error);
    }
    if (names_game(cells)) {
        return utf8_alike(cells->cells[1], game)
                   ? reader->is_released || cells->count == 2 || is_remark(cells->cells[2]) ||
                         fail(reader->error, cells->line, N_("write it so: %s"), "game ID")
                   : fail(reader->error, cells->line, N_("this is a course for %s, not for %s"),
                          excerpt(cells->cells[1]).text, game);
    }
    if (reader->title_line && !reader->is_released) {
        return fail(reader->error, cells->line, N_("'%s' was already given on line %d"), "title",
                    reader->title_line);
    }
    reader->title_line = cells->line;
    return take_title(reader, cells, 1, reader->error);
}

static bool take_sheet(Reader *reader) {
    bool has_begun = false, is_below_version = false, is_read = true;
    for (int i = 0; i < reader->sheet.count && is_read; i++) {
        const SheetRow row = unindented(reader->sheet.rows[i]), *cells = &row;
        if (sheet_version(cells, MAGIC) || names_game(cells) || begins_with(cells, "title")) {
            is_below_version |= sheet_version(cells, MAGIC) > 0;
            is_read = take_field(reader, cells);
        } else if (has_begun ||
                   (reader->is_released
                        ? is_sound(cells, 0) && find_form(cells) < ROW_PORT
                        : is_sound(cells, 0) ||
                              could_be_row(cells, reader->ledger.lines[row.line].text,
                                           is_below_version, reader->draft.course->kind))) {
            has_begun = true;
            sheet_claim(&reader->ledger, cells, CLAIM_CONTENT);
            is_read =
                take_numbers(&reader->draft, cells, reader->error) &&
                (reader->is_released || (check_numbers(reader, cells) &&
                                         (reader->sheet.is_named || check_doubts(reader, cells))));
        } else {
            sheet_claim(&reader->ledger, cells, CLAIM_NOTE);
            if (!reader->draft.course->title[0]) {
                take_title(reader, cells, 0, NULL); /* one too long for the map stays a note */
            }
        }
    }
    return is_read;
}

bool course_draft(CourseDraft *draft, CourseKind kind, const char *text, bool is_released,
                  Account *account, Error *error) {
    *draft->course = (Course){.kind = kind};
    if (strlen(text) > BYTES_MAX) {
        return fail(error, 0, N_("a course may be at most %d bytes long"), BYTES_MAX);
    }
    Reader reader = {*draft, .is_released = is_released, .error = error};
    ledger_open(&reader.ledger, text);
    if (is_released) {
        sheet_read_released(&reader.sheet, text, " \t;,|", count_rows, &reader.ledger);
    } else {
        sheet_read(&reader.sheet, text, &STYLE, &reader.ledger);
    }
    bool is_read = take_sheet(&reader) && ledger_check(&reader.ledger, error);
    int last_line = reader.sheet.count ? reader.sheet.rows[reader.sheet.count - 1].line : 1;
    if (account) {
        *account = ledger_account(&reader.ledger, sheet_format(&reader.sheet));
    }
    sheet_free(&reader.sheet);
    ledger_free(&reader.ledger);
    for (int i = 0; is_read && i < ROW_COUNT; i++) {
        if ((ROW_FORMS[i].needs >> kind & 1) && !reader.draft.lines[i]) {
            return fail(error, last_line, N_("the course ends without the row %s %s"),
                        ROW_FORMS[i].word, usage_of(&ROW_FORMS[i], error));
        }
    }
    *draft = reader.draft;
    return is_read;
}

bool course_read(Course *course, CourseKind kind, const char *text, bool is_released,
                 Account *account, Error *error) {
    CourseDraft draft = {.course = course};
    return course_draft(&draft, kind, text, is_released, account, error) &&
           (kind > COURSE_ARCTIC || rows_finish(&draft, error));
}
