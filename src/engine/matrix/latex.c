/* A matrix in LaTeX.
 *
 *   file = {note} [NAME "="] "\begin{" ENVIRONMENT "}" [columns] row {"\\" row} "\end{" … "}"
 * {note} row  = cell {"&" cell}
 *
 * In a cell, \frac{1}{2} is 1/2; dollars, braces, rules, spacing and type faces are passed over. */
#include "engine/matrix/formats.h"

#include <ctype.h>
#include <string.h>

static const char BEGIN[] = "\\begin{", END[] = "\\end{";
static const char *const ENVIRONMENTS[] = {"matrix",  "pmatrix", "bmatrix",     "Bmatrix",
                                           "vmatrix", "Vmatrix", "smallmatrix", "array",
                                           "tabular", NULL};
static const char *const FRACTIONS[] = {"frac", "dfrac", "tfrac", "nicefrac", NULL};
static const char *const DRESS[] = {"hline",  "toprule",      "midrule",    "bottomrule", "quad",
                                    "qquad",  "displaystyle", "text",       "textbf",     "textit",
                                    "mathbf", "mathrm",       "boldsymbol", "underline",  "boxed",
                                    "left",   "right",        NULL};
static const char *const UNSEEN[] = {"phantom", "hphantom", "cline", "hspace", NULL};

typedef struct {
    const char *at;
    int line;
    MarkedRows rows;
    Ledger ledger;
} Reader;

static size_t count_letters(const char *at) {
    size_t count = 0;
    while (isalpha((uint8_t)at[count])) {
        count++;
    }
    return count;
}

static bool is_listed(const char *name, const char *const *names) {
    size_t size = count_letters(name);
    for (; *names; names++) {
        if (strlen(*names) == size && strncmp(name, *names, size) == 0) {
            return true;
        }
    }
    return false;
}

const char *latex_find(const char *text) {
    const char *begin = NULL;
    for (const char *at = text; *at && !begin; at++) {
        at += *at == '%' ? strcspn(at, "\n") - 1 : 0;
        begin =
            strncmp(at, BEGIN, strlen(BEGIN)) == 0 && is_listed(at + strlen(BEGIN), ENVIRONMENTS)
                ? at
                : NULL;
    }
    return begin;
}

static void add(Reader *reader, const char *bytes, size_t size) {
    marked_add(&reader->rows, bytes, size, &reader->ledger, reader->line);
}

/* Steps past {…}, or one character, within the line; adds what it holds if `is_kept`. */
static void take_argument(Reader *reader, bool is_kept) {
    reader->at += strspn(reader->at, " ");
    for (int depth = 0; *reader->at && *reader->at != '\n';) {
        const char *at = reader->at++;
        depth += (*at == '{') - (*at == '}');
        if (is_kept && *at != '{' && *at != '}') {
            add(reader, at, 1);
        }
        if (depth <= 0) {
            break;
        }
    }
}

/* "[2pt]", or nothing. */
static void skip_option(Reader *reader) {
    size_t size = strcspn(reader->at, "]&\n");
    reader->at += *reader->at == '[' && reader->at[size] == ']' ? size + 1 : 0;
}

static void take_command(Reader *reader) {
    const char *name = reader->at + 1;
    size_t size = count_letters(name);
    reader->at = name + (size ? size : *name && *name != '\n');
    ledger_claim(&reader->ledger, reader->line, CLAIM_FIELD);
    if (*name == '\\' || is_listed(name, (const char *[]){"cr", NULL})) {
        marked_end_row(&reader->rows);
        skip_option(reader);
    } else if (is_listed(name, FRACTIONS)) {
        add(reader, " ", isdigit((uint8_t)name[-2]) ? 1 : 0);
        take_argument(reader, true);
        add(reader, "/", 1);
        take_argument(reader, true);
    } else if (is_listed(name, UNSEEN)) {
        take_argument(reader, false);
    } else if (size > 0 && !is_listed(name, DRESS)) {
        add(reader, name - 1, size + 1);
    } else if (*name && strchr("%$#_", *name)) {
        add(reader, name, 1);
    }
}

/* A factor or a sign before the matrix, or a power after it, would make it another. */
static bool check_surroundings(const char *text, const char *begin, const Reader *reader,
                               int first_line, Error *error) {
    const char *before = begin;
    while (before > text && !strchr("=\n$:", before[-1])) {
        before--;
    }
    if (before + strcspn(before, "-0123456789") < begin) {
        return fail(error, first_line, N_("'%s' stands before the matrix, and may change it"),
                    excerpt(before).text);
    }
    const char *after = reader->at + strcspn(reader->at, "}\n");
    after += *after == '}';
    if (strcspn(after, "^'0123456789") < strcspn(after, "%$\n") || latex_find(after)) {
        return latex_find(after)
                   ? fail(error, reader->line,
                          N_("a second matrix follows this one: keep one in the file"))
                   : fail(error, reader->line, N_("'%s' follows the matrix, and may change it"),
                          excerpt(after).text);
    }
    return true;
}

static bool read_rows(Reader *reader, const char *text, Error *error) {
    const char *begin = reader->at;
    int first_line = reader->line;
    bool has_columns = is_listed(begin + strlen(BEGIN), (const char *[]){"array", "tabular", NULL});
    ledger_claim(&reader->ledger, reader->line, CLAIM_FIELD);
    reader->at += strlen(BEGIN) - 1;
    take_argument(reader, false);
    skip_option(reader);
    if (has_columns) {
        take_argument(reader, false);
    }
    while (strncmp(reader->at, END, strlen(END)) != 0) {
        const char *at = reader->at;
        if (!*at || strncmp(at, BEGIN, strlen(BEGIN)) == 0) {
            return fail(error, first_line, N_("this \\begin has no \\end"));
        }
        if (*at == '\\') {
            take_command(reader);
            continue;
        }
        reader->at += *at == '%' ? strcspn(at, "\n") : 1;
        if (!strchr("%${}", *at)) {
            add(reader, *at == '~' ? " " : at, 1);
        }
        reader->line += *at == '\n';
    }
    ledger_claim(&reader->ledger, reader->line, CLAIM_FIELD);
    return check_surroundings(text, begin, reader, first_line, error);
}

bool latex_read(Matrix *matrix, const char *text, Error *error) {
    Reader reader = {.at = latex_find(text), .line = 1};
    if (!reader.at) {
        return fail(error, 0, N_("there is no matrix of that format in this file"));
    }
    for (const char *at = text; at < reader.at; at++) {
        reader.line += *at == '\n';
    }
    ledger_open(&reader.ledger, text);
    bool is_read = read_rows(&reader, text, error) &&
                   marked_read(matrix, &reader.rows, "&", &reader.ledger, "LaTeX", error);
    text_free(&reader.rows.text);
    ledger_free(&reader.ledger);
    return is_read;
}
