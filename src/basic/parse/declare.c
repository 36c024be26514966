/* The declarations of `quick`.
 *
 *     "DIM" | "REDIM" [ "SHARED" ] variable { "," variable }
 *     "SHARED" | "STATIC" variable { "," variable }
 *     "CONST" NAME "=" value { "," NAME "=" value }
 *     "DEFINT" | "DEFLNG" | "DEFSNG" | "DEFDBL" | "DEFSTR" letters { "," letters }
 *     variable = NAME [ "(" [ bounds { "," bounds } ] ")" ] [ "AS" type ]
 *     bounds   = [ value "TO" ] value */
#include "base/common.h"
#include "base/lang.h"
#include "basic/parse/parser.h"

#include <math.h>
#include <string.h>

typedef struct {
    BasicValue upper[BASIC_RANK_MAX], lower[BASIC_RANK_MAX];
    uint32_t rank;
    bool has_lower;
} Bounds;

BasicType parse_type(BasicParser *parser) {
    static const char *const NAMES[] = {"SINGLE", "INTEGER", "LONG", "DOUBLE", "STRING"};
    for (int type = 0; type < COUNT_OF(NAMES); type++) {
        if (parser_accept_word(parser, NAMES[type])) {
            return type;
        }
    }
    parser_fail(parser, N_("a type is INTEGER, LONG, SINGLE, DOUBLE or STRING"));
    return BASIC_SINGLE;
}

static uint16_t parser_declare(BasicParser *parser, BasicToken name, bool is_array,
                               bool is_shared) {
    BasicCode *code = parser->code;
    BasicSymbolKind type_kind = is_array ? BASIC_SYMBOL_ARRAY_TYPE : BASIC_SYMBOL_TYPE;
    const BasicSymbol *outer = is_shared ? parser_find(parser, 0, name.name, type_kind) : NULL;
    BasicType type = outer                         ? outer->type
                     : basic_has_suffix(name.name) ? basic_type_of(name.name)
                                                   : code->letter_types[name.name[0] - 'A'];
    bool is_named = parser_accept_word(parser, "AS");
    type = is_named ? parse_type(parser) : type;
    if (basic_has_suffix(name.name) && type != basic_type_of(name.name)) {
        parser_fail_at(parser, name.start, N_("the sign after %s names another type"),
                       basic_bare(name).name);
    }
    /* Inside a procedure, `is_shared` on its own symbol sends the name to the main program. */
    if (!basic_has_suffix(name.name) && (is_named || outer || code->owner) &&
        !parser_failed(parser)) {
        uint16_t index = parser_intern(parser, code->owner, name.name, type_kind);
        code->symbols[index].type = type;
        code->symbols[index].is_declared = true;
        code->symbols[index].is_shared |= is_shared && code->owner == 0;
    }
    name = basic_with_type(name, type);
    uint16_t index = parser_intern(parser, code->owner, name.name, basic_kind_of(&name, is_array));
    if (!parser_failed(parser)) {
        code->symbols[index].is_declared = true;
        code->symbols[index].is_shared |= is_shared;
    }
    return index;
}

static BasicToken parse_new_name(BasicParser *parser) {
    BasicToken name = parser->scanner.token;
    if (name.kind == TOKEN_NAME && parser_procedure_named(parser, &name)) {
        parser_fail_at(parser, name.start, N_("%s is already defined"), name.name);
    }
    if (!parser_accept(parser, TOKEN_NAME)) {
        parser_fail(parser, N_("a variable is expected here"));
        name = (BasicToken){.kind = TOKEN_NAME, .name = "A"};
    }
    return name;
}

static Bounds parse_bounds(BasicParser *parser) {
    Bounds bounds = {0};
    do {
        if (bounds.rank == BASIC_RANK_MAX) {
            parser_fail_limit(parser, N_("an array has at most %s subscripts"), BASIC_RANK_MAX);
            break;
        }
        bounds.lower[bounds.rank] = parser_constant(parser, parser->code->base);
        bounds.upper[bounds.rank] = parse_number(parser);
        if (parser_accept(parser, TOKEN_TO)) {
            bounds.lower[bounds.rank] = bounds.upper[bounds.rank];
            bounds.upper[bounds.rank] = parse_number(parser);
            bounds.has_lower = true;
        }
        bounds.rank++;
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_CLOSE, ")");
    return bounds;
}

static void emit_dim(BasicParser *parser, uint16_t array, const Bounds *bounds) {
    uint32_t first = parser->code->count.numbers;
    for (uint32_t i = 0; i < bounds->rank; i++) {
        parser_copy(parser, bounds->upper[i]);
    }
    for (uint32_t i = 0; i < bounds->rank && bounds->has_lower; i++) {
        parser_copy(parser, bounds->lower[i]);
    }
    parser_add(parser,
               (BasicInstruction){BASIC_OP_DIM, array, bounds->has_lower, first, bounds->rank, 0});
    parser->has_array = true;
}

static void dimension(BasicParser *parser, bool is_shared, bool is_anew) {
    BasicToken name = parse_new_name(parser);
    bool is_array = parser_accept(parser, TOKEN_OPEN);
    Bounds bounds = is_array ? parse_bounds(parser) : (Bounds){0};
    BasicToken typed = parser_typed_name(parser, name, is_array);
    const BasicSymbol *known = parser_lookup(parser, typed.name, basic_kind_of(&typed, is_array));
    bool is_borrowed = known && known->owner != parser->code->owner;
    uint16_t index = 0;
    if (is_anew && is_borrowed) {
        index = parser_resolve(parser, typed.name, known->kind);
        if (parser_accept_word(parser, "AS")) {
            parse_type(parser);
        }
    } else {
        bool keeps_type =
            known && known->is_declared && !is_borrowed && !parser_at_word(parser, "AS");
        index = parser_declare(parser, keeps_type && basic_has_suffix(typed.name) ? typed : name,
                               is_array, is_shared);
    }
    if (parser_failed(parser) || !is_array) {
        return;
    }
    if (parser->code->symbols[index].is_shared && parser->code->owner) {
        index = parser_resolve(parser, parser->code->symbols[index].name, BASIC_SYMBOL_ARRAY);
    }
    parser->code->symbols[index].is_set = true;
    if (is_anew) {
        parser_emit_for_array(parser, BASIC_WORD_ERASE, index);
    }
    emit_dim(parser, index, &bounds);
}

static void dimension_all(BasicParser *parser, bool is_anew) {
    bool is_shared = parser_accept_word(parser, "SHARED");
    if (is_shared && parser->code->owner) {
        parser_fail_at(parser, parser->statement_column, N_("%s belongs in the main program"),
                       "DIM SHARED");
    }
    do {
        dimension(parser, is_shared, is_anew);
    } while (parser_accept(parser, TOKEN_COMMA));
}

void parse_quick_dim(BasicParser *parser) {
    dimension_all(parser, false);
}

void parse_redim(BasicParser *parser) {
    dimension_all(parser, true);
}

uint16_t parse_declared(BasicParser *parser, bool is_shared) {
    BasicToken name = parse_new_name(parser);
    bool is_array = parser_accept(parser, TOKEN_OPEN);
    if (is_array) {
        parser_expect(parser, TOKEN_CLOSE, ")");
    }
    return parser_declare(parser, name, is_array, is_shared);
}

static void parse_scope(BasicParser *parser, const char *word, bool is_shared) {
    if (parser->code->owner == 0) {
        parser_fail_at(parser, parser->statement_column, N_("%s belongs in a SUB or a FUNCTION"),
                       word);
    }
    do {
        uint16_t index = parse_declared(parser, is_shared);
        if (!parser_failed(parser) && !is_shared) {
            parser->code->symbols[index].is_static = true;
        }
    } while (parser_accept(parser, TOKEN_COMMA));
}

void parse_shared(BasicParser *parser) {
    parse_scope(parser, "SHARED", true);
}

void parse_static(BasicParser *parser) {
    parse_scope(parser, "STATIC", false);
}

/* COMMON SHARED is DIM SHARED, where no other program can be chained. */
void parse_common(BasicParser *parser) {
    bool is_shared = parser_accept_word(parser, "SHARED");
    do {
        parse_declared(parser, is_shared);
    } while (parser_accept(parser, TOKEN_COMMA));
}

static int parse_letter(BasicParser *parser) {
    const BasicToken *token = &parser->scanner.token;
    int letter = token->name[0] - 'A';
    if (parser_peek(parser) != TOKEN_NAME || token->name[1] != '\0') {
        parser_fail(parser, N_("a letter is expected here"));
        return 0;
    }
    parser_advance(parser);
    return letter;
}

void parse_letter_types(BasicParser *parser, BasicType type) {
    BasicCode *code = parser->code;
    do {
        int first = parse_letter(parser);
        int last = parser_accept(parser, TOKEN_MINUS) ? parse_letter(parser) : first;
        for (int letter = first; letter <= last && !parser_failed(parser); letter++) {
            code->letter_types[letter] = type;
        }
    } while (parser_accept(parser, TOKEN_COMMA));
}

/* NAN if a constant may not use the instruction. */
static double fold(BasicOp op, double x, double y) {
    bool are_bits = fabs(x) <= INT32_MAX && fabs(y) <= INT32_MAX;
    switch (op) {
    case BASIC_OP_MOVE:
    case BASIC_OP_FIT: return x;
    case BASIC_OP_ADD: return x + y;
    case BASIC_OP_SUBTRACT: return x - y;
    case BASIC_OP_MULTIPLY: return x * y;
    case BASIC_OP_DIVIDE: return x / y;
    case BASIC_OP_POWER: return pow(x, y);
    case BASIC_OP_MOD: return fmod(x, y);
    case BASIC_OP_NEGATE: return -x;
    case BASIC_OP_FIX: return trunc(x);
    case BASIC_OP_ROUND: return round(x);
    case BASIC_OP_SQR: return sqrt(x);
    case BASIC_OP_ATN: return atan(x);
    case BASIC_OP_PI: return M_PI;
    case BASIC_OP_NOT: return -x - 1;
    case BASIC_OP_AND: return are_bits ? (double)((int32_t)x & (int32_t)y) : NAN;
    case BASIC_OP_OR: return are_bits ? (double)((int32_t)x | (int32_t)y) : NAN;
    default: return NAN;
    }
}

static double known(const BasicCode *code, BasicUse use, uint32_t slot) {
    if (use != BASIC_USE_READ) {
        return 0;
    }
    BasicSlotKind kind = code->number_slots[slot].kind;
    return kind == BASIC_SLOT_CONSTANT || kind == BASIC_SLOT_TEMPORARY ? code->numbers[slot] : NAN;
}

/* Works out the instructions from `first` on, and takes them away. NAN if that cannot be done. */
static double evaluate(BasicCode *code, uint32_t first, BasicValue value) {
    for (uint32_t at = first; at < code->count.instructions; at++) {
        BasicInstruction each = code->instructions[at];
        const BasicOpInfo *info = basic_op_info(each.op);
        double x = known(code, info->b, each.b), y = known(code, info->c, each.c);
        double result = isnan(x) || isnan(y) ? NAN : fold(each.op, x, y);
        if (!isfinite(result)) {
            return NAN;
        }
        code->numbers[each.a] = result;
    }
    code->count.instructions = first;
    return known(code, BASIC_USE_READ, value.slot);
}

static void define_constant(BasicParser *parser) {
    BasicCode *code = parser->code;
    BasicToken name = parse_new_name(parser);
    parser_expect(parser, TOKEN_EQUAL, "=");
    int column = parser_column(parser);
    uint32_t first = code->count.instructions;
    bool is_typed = basic_has_suffix(name.name);
    BasicType type = basic_type_of(name.name);
    BasicValue value = is_typed
                           ? parser_convert(parser, parse_typed(parser, type == BASIC_STRING), type)
                           : parse_expression(parser);
    if (parser_failed(parser)) {
        return;
    }
    double number = value.is_string ? 0 : evaluate(code, first, value);
    if (isnan(number) || (value.is_string && !value.is_constant)) {
        parser_fail_at(parser, column,
                       N_("a CONST is a text, or arithmetic on numbers and other CONSTs"), NULL);
    }
    uint16_t index =
        parser_intern(parser, code->owner, basic_bare(name).name, BASIC_SYMBOL_CONSTANT);
    if (parser_failed(parser)) {
        return;
    }
    BasicSymbol *constant = &code->symbols[index];
    if (constant->is_declared &&
        (constant->line != parser->line || constant->column != name.start)) {
        parser_fail_at(parser, name.start, N_("%s is already defined"), name.name);
        return;
    }
    if (value.is_string && !constant->is_declared) {
        constant->slot = value.slot;
    }
    if (!constant->is_declared || (constant->type == BASIC_STRING) == value.is_string) {
        constant->type = value.is_string ? BASIC_STRING : is_typed ? type : value.type;
    }
    constant->is_declared = true;
    constant->line = parser->line;
    constant->column = name.start;
    constant->bounds[0] = number;
}

void parse_const(BasicParser *parser) {
    do {
        define_constant(parser);
    } while (parser_accept(parser, TOKEN_COMMA));
}
