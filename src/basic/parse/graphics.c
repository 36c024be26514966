/* The statements of `quick` that take points.
 *
 *     point = [ "STEP" ] "(" x "," y ")"
 *     "PSET" | "PRESET" point [ "," colour ]
 *     "LINE" [ point ] "-" point [ "," [ colour ] [ "," [ "B" | "BF" ] [ "," style ] ] ]
 *     "CIRCLE" point "," radius [ "," [ colour ] [ "," [ start ] "," [ end ] [ "," aspect ] ] ]
 *     "PAINT" point [ "," [ colour ] [ "," border ] ]
 *     "WINDOW" [ [ "SCREEN" ] point "-" point ]
 *     "VIEW" [ [ "SCREEN" ] point "-" point [ "," [ fill ] [ "," border ] ] ]
 *     "VIEW PRINT" [ top "TO" bottom ]
 *     "GET" point "-" point "," array
 *     "PUT" point "," array [ "," "PSET" | "PRESET" | "AND" | "OR" | "XOR" ] */
#include "base/lang.h"
#include "basic/parse/parser.h"

static void add_constant(BasicParser *parser, BasicArguments *list, double number) {
    parser_add_argument(parser, list, parser_constant(parser, number));
}

static void parse_point(BasicParser *parser, BasicArguments *list) {
    add_constant(parser, list, parser_accept(parser, TOKEN_STEP));
    parser_expect(parser, TOKEN_OPEN, "(");
    parse_arguments(parser, list, "NN", false);
    parser_expect(parser, TOKEN_CLOSE, ")");
}

static void parse_corners(BasicParser *parser, BasicArguments *list) {
    parse_point(parser, list);
    parser_expect(parser, TOKEN_MINUS, "-");
    parse_point(parser, list);
}

static void parse_at_point(BasicParser *parser, BasicWord word, const char *kinds) {
    BasicArguments list = {0};
    parse_point(parser, &list);
    parse_arguments(parser, &list, kinds, true);
    parser_emit_word(parser, word, &list, 0);
}

void parse_pset(BasicParser *parser) {
    parse_at_point(parser, BASIC_WORD_PSET, "n");
}

void parse_preset(BasicParser *parser) {
    parse_at_point(parser, BASIC_WORD_PRESET, "n");
}

void parse_circle(BasicParser *parser) {
    parse_at_point(parser, BASIC_WORD_CIRCLE, "Nnnnn");
}

void parse_paint(BasicParser *parser) {
    parse_at_point(parser, BASIC_WORD_PAINT, "nn");
}

void parse_line_word(BasicParser *parser) {
    if (parser_accept(parser, TOKEN_INPUT)) {
        parse_line_input(parser);
        return;
    }
    BasicArguments list = {0};
    if (parser_accept(parser, TOKEN_MINUS)) {
        for (int i = 0; i < 3; i++) {
            add_constant(parser, &list, i == 0); /* STEP (0, 0) */
        }
        parse_point(parser, &list);
    } else {
        parse_corners(parser, &list);
    }
    parse_arguments(parser, &list, "n", true);
    BasicShape shape = BASIC_STROKE;
    if (parser_accept(parser, TOKEN_COMMA)) {
        shape = parser_accept_word(parser, "BF")  ? BASIC_FILLED_BOX
                : parser_accept_word(parser, "B") ? BASIC_BOX
                                                  : BASIC_STROKE;
    }
    add_constant(parser, &list, shape);
    parse_arguments(parser, &list, "n", true);
    parser_emit_word(parser, BASIC_WORD_LINE, &list, 0);
}

static void parse_frame(BasicParser *parser, BasicWord word, const char *kinds) {
    BasicArguments list = {0};
    if (!parser_at_statement_end(parser)) {
        add_constant(parser, &list, parser_accept_word(parser, "SCREEN"));
        parse_corners(parser, &list);
        parse_arguments(parser, &list, kinds, true);
    }
    parser_emit_word(parser, word, &list, 0);
}

void parse_window(BasicParser *parser) {
    parse_frame(parser, BASIC_WORD_WINDOW, "");
}

void parse_view(BasicParser *parser) {
    if (!parser_accept(parser, TOKEN_PRINT)) {
        parse_frame(parser, BASIC_WORD_VIEW, "nn");
        return;
    }
    BasicArguments list = {0};
    if (!parser_at_statement_end(parser)) {
        parse_arguments(parser, &list, "N", false);
        parser_expect(parser, TOKEN_TO, "TO");
        parse_arguments(parser, &list, "N", false);
    }
    parser_emit_word(parser, BASIC_WORD_VIEW_PRINT, &list, 0);
}

/* Without a point, GET and PUT are those of files. */
static void parse_sprite(BasicParser *parser, BasicArguments *list, BasicWord word) {
    if (parser_peek(parser) != TOKEN_OPEN && parser_peek(parser) != TOKEN_STEP) {
        parser_fail_at(parser, parser->statement_column, BASIC_SEALED,
                       word == BASIC_WORD_GET ? "GET #" : "PUT #");
    }
    (word == BASIC_WORD_GET ? parse_corners : parse_point)(parser, list);
    parser_expect(parser, TOKEN_COMMA, ",");
    int column = parser_column(parser);
    uint16_t array = parse_array_name(parser);
    if (!parser_failed(parser) &&
        basic_type_of(parser->code->symbols[array].name) == BASIC_STRING) {
        parser_fail_at(parser, column, N_("a number is needed here, not a string"), NULL);
    }
    parser_add_raw(parser, list, (BasicArgument){BASIC_ARGUMENT_ARRAY, array});
}

void parse_get(BasicParser *parser) {
    BasicArguments list = {0};
    parse_sprite(parser, &list, BASIC_WORD_GET);
    parser_emit_word(parser, BASIC_WORD_GET, &list, 0);
}

void parse_put(BasicParser *parser) {
    BasicArguments list = {0};
    parse_sprite(parser, &list, BASIC_WORD_PUT);
    BasicBlend blend = BASIC_BLEND_XOR;
    if (parser_accept(parser, TOKEN_COMMA) && !parser_accept_word(parser, "XOR")) {
        blend = parser_accept(parser, TOKEN_AND)       ? BASIC_BLEND_AND
                : parser_accept(parser, TOKEN_OR)      ? BASIC_BLEND_OR
                : parser_accept_word(parser, "PRESET") ? BASIC_BLEND_PRESET
                                                       : BASIC_BLEND_PSET;
    }
    if (blend == BASIC_BLEND_PSET) {
        parser_expect_word(parser, "PSET");
    }
    add_constant(parser, &list, blend);
    parser_emit_word(parser, BASIC_WORD_PUT, &list, 0);
}
