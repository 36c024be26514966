/* A matrix as numpy, MATLAB, Mathematica or a textbook writes it.
 *
 *   file   = {note} [">>>"] [NAME "="] {CALL "("} array {")" | "," "dtype" … ")"} [";"] {note}
 *   array  = open row {[","] row} close            [[1, 2], [3, 4]]
 *          | row {[","] row}                        (1 2) (3 4)
 *          | open cells {(";" | line) cells} close  [1 2; 3 4]
 *   row    = open cells close
 *   open   = "[" | "{" | "("
 */
#include "base/words.h"
#include "engine/matrix/formats.h"
#include "engine/matrix/label.h"

#include <ctype.h>
#include <string.h>

enum { NAME_SIZE_MAX = 24 };

static const char *const CALLS[] = {"array(", "matrix(", "Matrix(", "tensor(", "DataFrame("};

static bool is_among(char character, const char *set) {
    return character && strchr(set, character);
}

static const char *skip(const char *at, const char *set) {
    return at + strspn(at, set);
}

/* Whether round brackets hold a title or one cell, such as the accountant's negative (1,200) or a
 * pair of payoffs, and not a row. Only a matrix on one line has more after its first row. */
static bool encloses_no_row(const char *bracket) {
    const char *inside = bracket + 1, *close = inside + strcspn(inside, "()\n");
    if (*bracket != '(' || *close != ')') {
        return false;
    }
    const char *next = skip(close + 1, " \t,;"), *line_end = next + strcspn(next, "\n");
    bool is_last_line =
        !memchr(skip(line_end, " \t\n"), '(', strcspn(skip(line_end, " \t\n"), "\n"));
    bool ends_row = !*next || is_among(*next, "\n#") || (*next == '(' && is_last_line);
    bool has_digit = inside + strcspn(inside, "0123456789") < close;
    bool is_one_number = skip(inside, "0123456789.") == close;
    const char *below = skip(line_end, " \t\n");
    return !ends_row || !has_digit || is_one_number ||
           (*below && *below != '(' && isdigit((uint8_t)*skip(below, "-")));
}

/* "np.array(" and the like, or nothing. */
static const char *skip_call(const char *at) {
    const char *name = at;
    for (const char *next = at; isalpha((uint8_t)*next) || *next == '.'; next++) {
        name = *next == '.' ? next + 1 : name;
    }
    for (int i = 0; i < COUNT_OF(CALLS); i++) {
        if (strncmp(name, CALLS[i], strlen(CALLS[i])) == 0) {
            return skip(name + strlen(CALLS[i]), " \t\n");
        }
    }
    return at;
}

static const char *opening_of_line(const char *line) {
    const char *at = skip(line, " \t>");
    size_t name = strcspn(at, "=[({\n");
    at = at[name] == '=' && name <= NAME_SIZE_MAX ? skip(at + name + 1, " \t\n") : at;
    at = skip_call(skip_call(at));
    bool is_label_of_r =
        *at == '[' && (at[1] == ',' || strncmp(skip(at + 1, "0123456789"), ",]", 2) == 0);
    return is_among(*at, "[({") && !is_label_of_r && !encloses_no_row(at) ? at : NULL;
}

const char *brackets_find(const char *text) {
    Text line = {0};
    const char *opening = NULL;
    for (const char *at = text; *at && !opening; at = skip(at + strcspn(at, "\n"), "\n")) {
        text_clear(&line);
        text_add_bytes(&line, at, strcspn(at, "\n"));
        bool is_remark = is_among(*after_spaces(text_string(&line)), "#%");
        opening = is_remark ? NULL : opening_of_line(at);
        if (!opening && !is_remark &&
            (label_is_numeric(text_string(&line)) || label_count_numbers(text_string(&line)) > 1 ||
             strpbrk(text_string(&line), "([\t;|"))) {
            break;
        }
    }
    text_free(&line);
    return opening;
}

typedef struct {
    const char *at;
    int line, depth, deepest;
    MarkedRows rows;
    Ledger ledger;
} Reader;

/* Whether nothing but the ends of calls stands in the rest of the line. */
static bool ends_well(const char *at) {
    at = skip(at, " ,");
    at += strncmp(at, "dtype", strlen("dtype")) == 0 ? strcspn(at, ")\n") : 0;
    at = skip(at, " \t);.");
    return !*at || is_among(*at, "\n#%");
}

/* Takes one bracket, remark or byte of a row. */
static void step(Reader *reader, bool has_rows) {
    const char *at = reader->at++;
    bool is_cell = *at == '(' && reader->depth >= 2;
    if (is_cell) {
        reader->at = at + strcspn(at, ")]\n");
        reader->at += *reader->at == ')';
        marked_add(&reader->rows, at, reader->at - at, &reader->ledger, reader->line);
    } else if (is_among(*at, "[({") || is_among(*at, "])}")) {
        reader->depth += is_among(*at, "[({") ? 1 : -1;
        reader->deepest = (int)max_int(reader->deepest, reader->depth);
        ledger_claim(&reader->ledger, reader->line, CLAIM_FIELD);
        marked_end_row(&reader->rows);
    } else if (*at == '#' || (*at == '%' && is_among(at[-1], " \t\n;"))) {
        reader->at += strcspn(reader->at, "\n");
    } else if (is_among(*at, ";\n") && reader->depth == 1 && (!has_rows || *at == '\n')) {
        marked_end_row(&reader->rows);
    } else if (reader->rows.line || !is_among(*at, ",;") ||
               (reader->depth == 2 || (reader->depth == 1 && reader->deepest == 1))) {
        marked_add(&reader->rows, at, 1, &reader->ledger, reader->line);
    }
    reader->line += *at == '\n';
}

/* For rows that no outer bracket holds together. */
static bool reach_next_row(Reader *reader) {
    const char *next = skip(reader->at, " \t\n,;");
    bool has_row = is_among(*next, "[({");
    for (; has_row && reader->at < next; reader->at++) {
        reader->line += *reader->at == '\n';
    }
    return has_row;
}

static bool read_array(Reader *reader, Error *error) {
    /* Where each row has its own brackets, a semicolon parts cells. */
    bool has_rows =
        is_among(*skip(reader->at + 1 + strcspn(reader->at + 1, "])}"), "])} \t\n,;"), "[({");
    int first_line = reader->line;
    do {
        if (!*reader->at) {
            return fail(error, first_line, N_("this bracket is never closed"));
        }
        step(reader, has_rows);
        if (reader->depth > 2) {
            return fail(error, reader->line, N_("these brackets go too deep for a matrix"));
        }
    } while (reader->depth > 0 || (reader->deepest == 1 && reach_next_row(reader)));
    return ends_well(reader->at) ||
           fail(error, reader->line, N_("'%s' follows the matrix, and may change it"),
                excerpt(reader->at).text);
}

bool brackets_read(Matrix *matrix, const char *text, Error *error) {
    Reader reader = {.at = brackets_find(text), .line = 1};
    if (!reader.at) {
        return fail(error, 0, N_("there is no matrix of that format in this file"));
    }
    for (const char *at = text; at < reader.at; at++) {
        reader.line += *at == '\n';
    }
    ledger_open(&reader.ledger, text);
    bool is_read =
        read_array(&reader, error) &&
        marked_read(matrix, &reader.rows, "; ,", &reader.ledger, N_("rows in brackets"), error);
    text_free(&reader.rows.text);
    ledger_free(&reader.ledger);
    return is_read;
}
