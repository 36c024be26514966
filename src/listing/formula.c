/*     sum     := product (("+" | "-") product)*
 *     product := signed (("*" | "/") signed)*
 *     signed  := "-" signed | atom ("^" signed)?
 *     atom    := NUMBER | REGISTER | NAME | "pi" | FUNCTION "(" sum ")" | "(" sum ")"
 */
#include "listing/formula.h"

#include "base/alike.h"
#include "base/utf8.h"
#include "base/words.h"

#include <ctype.h>
#include <string.h>

enum { NODES_MAX = 2 * CALC_MAX_STEPS, STACK_LEVELS = 4, DEPTH_MAX = 40, NUMBER = -1, NONE = -1 };

typedef struct {
    int code;        /* of its last step, or NUMBER */
    int left, right; /* Y and X; either may be NONE */
    int levels;      /* of the stack that it needs */
    Dec number;
} Part;

typedef struct {
    const Reader *reader;
    const char *at;
    Part parts[NODES_MAX];
    int count, depth, line;
    Error *error;
} Parser;

int listing_formula_at(const Reader *reader, const Line *line) {
    int at = line->count > 1 && line->tokens->text[0] != '=' && reader_label_of(reader, line) >= 0;
    return reader->version >= 2 && line->count > 0 && line->tokens[at].text[0] == '=' ? at
                                                                                      : NO_VALUE;
}

/* The functions from here on return a part, or NONE once they have failed. */
static int add_part(Parser *parser, int code, int left, int right) {
    if (parser->count == NODES_MAX) {
        fail(parser->error, parser->line, N_("the formula is too long for any model"));
        return NONE;
    }
    int y = left == NONE ? 0 : parser->parts[left].levels;
    int x = right == NONE ? 0 : parser->parts[right].levels;
    parser->parts[parser->count] =
        (Part){.code = code, .left = left, .right = right, .levels = (int)max_int(x, y) + (x == y)};
    return parser->count++;
}

static int add_unary(Parser *parser, int code, int operand) {
    return operand == NONE ? NONE : add_part(parser, code, NONE, operand);
}

static bool is_number(const Parser *parser, int part, int value) {
    return parser->parts[part].code == NUMBER &&
           parser->parts[part].number.bits == dec_from_int(value).bits;
}

/* x^y is inexact and fails on a negative number, so small whole powers are multiplied. */
static int add_binary(Parser *parser, int code, int left, int right) {
    if (left == NONE || right == NONE) {
        return NONE;
    }
    if (code == OP_DIV && is_number(parser, left, 1)) {
        return add_unary(parser, OP_RECIPROCAL, right);
    }
    if (code != OP_POWER) {
        return add_part(parser, code, left, right);
    }
    if (is_number(parser, right, 2) || is_number(parser, right, 4)) {
        int square = add_unary(parser, OP_SQUARE, left);
        return is_number(parser, right, 2) ? square : add_unary(parser, OP_SQUARE, square);
    }
    if (is_number(parser, right, 3)) {
        return add_binary(parser, OP_MUL, add_unary(parser, OP_SQUARE, left),
                          add_part(parser, OP_LAST_X, NONE, NONE));
    }
    return is_number(parser, left, 10) ? add_unary(parser, OP_POW10, right)
                                       : add_part(parser, OP_POWER, right, left);
}

/* Takes any one of the signs. */
static bool accept(Parser *parser, const char *signs) {
    const char *rest = parser->at = after_spaces(parser->at);
    uint32_t sign = utf8_fold(utf8_next(&rest));
    for (uint32_t wanted; sign && (wanted = utf8_next(&signs));) {
        if (wanted == sign) {
            parser->at = rest;
            return true;
        }
    }
    return false;
}

static int fail_here(Parser *parser, const char *wanted) {
    Quote quote;
    utf8_copy(quote.text, sizeof quote.text, parser->at);
    fail(parser->error, parser->line,
         *parser->at ? N_("the formula needs %s before '%s'")
                     : N_("the formula needs %s at its end%s"),
         tr(parser->error ? parser->error->lang : LANG_EN, wanted), quote.text);
    return NONE;
}

static int parse_sum(Parser *parser);

static int parse_bracket(Parser *parser) {
    int part = parse_sum(parser);
    return part == NONE || accept(parser, ")") ? part : fail_here(parser, "')'");
}

static int parse_number(Parser *parser) {
    const char *end = parser->at + strspn(parser->at, "0123456789.,");
    const char *power =
        *end == 'e' || *end == 'E' ? end + 1 + (end[1] == '-' || end[1] == '+') : "";
    end = isdigit((uint8_t)*power) ? power + strspn(power, "0123456789") : end;
    Quote quote;
    Dec number;
    utf8_copy_span(quote.text, sizeof quote.text, parser->at, end);
    if (!dec_parse(quote.text, &number)) {
        fail(parser->error, parser->line, N_("'%s' is not a number that the calculator holds"),
             quote.text);
        return NONE;
    }
    parser->at = end;
    int part = add_part(parser, NUMBER, NONE, NONE);
    if (part != NONE) {
        parser->parts[part].number = number;
    }
    return part;
}

static int parse_name(Parser *parser, const char *end) {
    const char *name = parser->at;
    size_t size = end - name;
    char key[KEY_SIZE];
    name_fold(name, size, key);
    int code = names_find(parser->reader->lexicon.names, key);
    parser->at = end;
    for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
        if (alike_span(name, size, program_value_name(i)) ||
            alike_span(name, size, parser->reader->registers.names[i])) {
            return add_part(parser, OP_RECALL + i, NONE, NONE);
        }
    }
    if (code == OP_PI) {
        return add_part(parser, OP_PI, NONE, NONE);
    }
    if (code >= 0 && opcode_info((uint8_t)code)->stack == STACK_UNARY) {
        return accept(parser, "(") ? add_unary(parser, code, parse_bracket(parser))
                                   : fail_here(parser, "'('");
    }
    fail(parser->error, parser->line, N_("'%.*s' is not a register, its name or a function"),
         (int)min_int((int64_t)size, 200), name);
    return NONE;
}

static int parse_atom(Parser *parser) {
    if (accept(parser, "(")) {
        return parse_bracket(parser);
    }
    if (isdigit((uint8_t)*parser->at) || *parser->at == '.') {
        return parse_number(parser);
    }
    const char *end = parser->at;
    for (const char *next = end; *end; end = next) {
        uint32_t sign = utf8_next(&next);
        bool is_letter = (sign >= 0x370 && sign < 0x500) || sign == 0x221A; /* Greek, Russian, √ */
        if (!is_letter && sign != '_' && !(sign < 0x80 && isalnum((int)sign))) {
            break;
        }
    }
    return end > parser->at ? parse_name(parser, end) : fail_here(parser, N_("a number or a name"));
}

static int parse_signed(Parser *parser) {
    if (++parser->depth > DEPTH_MAX) {
        fail(parser->error, parser->line, N_("the formula is too long for any model"));
        return NONE;
    }
    bool is_negative = accept(parser, "-");
    int part = is_negative ? parse_signed(parser) : parse_atom(parser);
    if (is_negative && part != NONE && parser->parts[part].code == NUMBER) {
        Dec *number = &parser->parts[part].number;
        *number = dec_normalize(dec_negate(*number));
    } else if (is_negative) {
        part = add_unary(parser, OP_NEGATE, part);
    } else if (part != NONE && accept(parser, "^")) {
        part = add_binary(parser, OP_POWER, part, parse_signed(parser));
    }
    parser->depth--;
    return part;
}

static int parse_product(Parser *parser) {
    int part = parse_signed(parser);
    for (bool is_times;
         part != NONE && ((is_times = accept(parser, "*×·")) || accept(parser, "/÷"));) {
        part = add_binary(parser, is_times ? OP_MUL : OP_DIV, part, parse_signed(parser));
    }
    return part;
}

static int parse_sum(Parser *parser) {
    int part = parse_product(parser);
    for (bool is_plus; part != NONE && ((is_plus = accept(parser, "+")) || accept(parser, "-"));) {
        part = add_binary(parser, is_plus ? OP_ADD : OP_SUB, part, parse_product(parser));
    }
    return part;
}

static void add_step(Row *row, int code, ListingCellKind kind, bool begins_number) {
    ListingCell cell = cell_of_code(code);
    cell.kind = kind;
    cell.begins_number = begins_number;
    row_add(row, cell);
}

/* The reader puts ↑ between two numbers. The zeros of 0.00012345678 would use up its digits. */
static void add_number(Row *row, Dec number) {
    char text[DEC_TEXT_SIZE];
    dec_format_short(number, text);
    bool is_long = strlen(text) - (*text == '-') > strlen("0.1234567") && !strchr(text, 'e');
    KeyReader keys = {.rest = is_long ? dec_format(number, text) : text};
    int first = row->count;
    for (CalcKey key; keys_next(&keys, &key);) {
        add_step(row, keys_opcode(CALC_KEY_0, key), CELL_NUMBER, row->count == first);
    }
}

/* The operand that needs more levels goes first. */
static void add_steps(const Parser *parser, int at, Row *row) {
    const Part *part = &parser->parts[at];
    if (part->code == NUMBER) {
        add_number(row, part->number);
        return;
    }
    bool swaps =
        part->left != NONE && parser->parts[part->right].levels > parser->parts[part->left].levels;
    for (int turn = 0; turn < 2; turn++) {
        int operand = turn == swaps ? part->left : part->right;
        if (operand != NONE) {
            add_steps(parser, operand, row);
        }
    }
    if (swaps && part->code != OP_ADD && part->code != OP_MUL) {
        add_step(row, OP_SWAP, CELL_MNEMONIC, false);
    }
    add_step(row, part->code, CELL_MNEMONIC, false);
    if (part->code == OP_POWER) { /* it leaves the exponent in Y */
        add_step(row, OP_SWAP, CELL_MNEMONIC, false);
        add_step(row, OP_ROTATE, CELL_MNEMONIC, false);
    }
}

bool listing_formula_take(const Reader *reader, const Line *line, Row *row, Error *error) {
    const char *start = line->tokens[listing_formula_at(reader, line)].text + 1;
    Text text = {0};
    text_printf(&text, "%.*s ", (int)(line->end - start), start);
    char *slashes = strstr(text.bytes, "//");
    text.bytes[strcspn(text.bytes, ";#")] = *(slashes ? slashes : text.bytes + text.length) = '\0';
    Parser parser = {
        .reader = reader, .at = trim(text.bytes), .line = line->number, .error = error};
    int part = parse_sum(&parser);
    if (part != NONE && *parser.at) {
        part = fail_here(&parser, N_("a sign such as + or *"));
    }
    text_free(&text);
    if (part != NONE && parser.parts[part].levels > STACK_LEVELS) {
        return fail(error, line->number,
                    N_("the formula needs more than the stack's four levels; store a part of it"));
    }
    if (part != NONE && row) {
        add_steps(&parser, part, row);
    }
    return part != NONE;
}
