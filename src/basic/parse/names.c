/* What a name means in `quick`: its type, and whose variable it is. */
#include "base/lang.h"
#include "basic/parse/parser.h"

#include <stdio.h>
#include <string.h>

BasicProcedure *parser_procedure(const BasicParser *parser) {
    return parser->code->owner ? &parser->code->procedures[parser->code->owner - 1] : NULL;
}

BasicSymbol *parser_find(const BasicParser *parser, uint16_t owner, const char *name,
                         BasicSymbolKind kind) {
    int index = basic_code_find_in(parser->code, owner, name, kind);
    return index < 0 ? NULL : &parser->code->symbols[index];
}

uint16_t parser_intern(BasicParser *parser, uint16_t owner, const char *name,
                       BasicSymbolKind kind) {
    int index = basic_code_intern_in(parser->code, owner, name, kind);
    if (index < 0) {
        parser_fail_limit(parser, N_("a program has at most %s names"), BASIC_SYMBOL_MAX);
        return 0;
    }
    parser->code->symbols[index].is_used = true;
    return (uint16_t)index;
}

/* The procedure that the name belongs to here, or 0 if it is the main program's. */
static uint16_t owner_of(const BasicParser *parser, const char *name, BasicSymbolKind kind) {
    uint16_t here = parser->code->owner;
    const BasicSymbol *local = here ? parser_find(parser, here, name, kind) : NULL;
    if (here == 0 || (local && local->is_shared)) {
        return 0;
    }
    if (local && local->is_declared) {
        return here;
    }
    const BasicSymbol *global = parser_find(parser, 0, name, kind);
    return parser_procedure(parser)->is_def || (global && global->is_shared) ? 0 : here;
}

const BasicSymbol *parser_lookup(const BasicParser *parser, const char *name,
                                 BasicSymbolKind kind) {
    return parser_find(parser, owner_of(parser, name, kind), name, kind);
}

uint16_t parser_resolve(BasicParser *parser, const char *name, BasicSymbolKind kind) {
    return parser_intern(parser, owner_of(parser, name, kind), name, kind);
}

bool basic_has_suffix(const char *name) {
    return strpbrk(name, BASIC_SUFFIXES) != NULL;
}

BasicToken basic_bare(BasicToken name) {
    name.name[strcspn(name.name, BASIC_SUFFIXES)] = '\0';
    return name;
}

BasicToken basic_with_type(BasicToken name, BasicType type) {
    name = basic_bare(name);
    size_t length = strlen(name.name);
    if (type != BASIC_SINGLE) {
        name.name[length] = BASIC_SUFFIXES[type];
        name.name[length + 1] = '\0';
    }
    return name;
}

BasicToken parser_typed_name(const BasicParser *parser, BasicToken name, bool is_array) {
    if (parser->dialect != BASIC_QUICK || name.kind != TOKEN_NAME) {
        return name;
    }
    if (basic_has_suffix(name.name)) {
        return basic_with_type(name, basic_type_of(name.name));
    }
    const BasicSymbol *declared =
        parser_lookup(parser, name.name, is_array ? BASIC_SYMBOL_ARRAY_TYPE : BASIC_SYMBOL_TYPE);
    bool is_fn = strncmp(name.name, "FN", 2) == 0 && name.name[2] >= 'A' && name.name[2] <= 'Z';
    int letter = name.name[is_fn ? 2 : 0] - 'A';
    return basic_with_type(name, declared ? declared->type : parser->code->letter_types[letter]);
}

BasicSymbolKind basic_kind_of(const BasicToken *name, bool is_array) {
    return is_array                  ? BASIC_SYMBOL_ARRAY
           : strchr(name->name, '$') ? BASIC_SYMBOL_STRING
                                     : BASIC_SYMBOL_NUMBER;
}

bool parser_is_set(BasicParser *parser) {
    bool is_array = parser_peek_second(parser) == TOKEN_OPEN;
    BasicToken name = parser_typed_name(parser, parser->scanner.token, is_array);
    const BasicSymbol *symbol = parser_lookup(parser, name.name, basic_kind_of(&name, is_array));
    return symbol && (symbol->is_set || symbol->is_declared);
}

/* A name with another suffix is another name. */
static const BasicSymbol *find_bare(const BasicParser *parser, uint16_t owner,
                                    const BasicToken *name, BasicSymbolKind kind) {
    const BasicSymbol *symbol = parser_find(parser, owner, basic_bare(*name).name, kind);
    bool differs =
        symbol && basic_has_suffix(name->name) && basic_type_of(name->name) != symbol->type;
    return differs ? NULL : symbol;
}

const BasicSymbol *parser_constant_named(const BasicParser *parser, const BasicToken *name) {
    if (parser->dialect != BASIC_QUICK) {
        return NULL;
    }
    uint16_t here = parser->code->owner;
    const BasicSymbol *local = find_bare(parser, here, name, BASIC_SYMBOL_CONSTANT);
    if (local || here == 0) {
        return local;
    }
    BasicToken typed = parser_typed_name(parser, *name, false);
    const BasicSymbol *own = parser_find(parser, here, typed.name, basic_kind_of(&typed, false));
    return own && own->is_declared ? NULL : find_bare(parser, 0, name, BASIC_SYMBOL_CONSTANT);
}

BasicProcedure *parser_procedure_named(const BasicParser *parser, const BasicToken *name) {
    if (parser->dialect != BASIC_QUICK || name->kind != TOKEN_NAME ||
        parser->code->count.procedures == 0) {
        return NULL;
    }
    BasicToken typed = parser_typed_name(parser, *name, false);
    const BasicSymbol *symbol = parser_find(parser, 0, typed.name, BASIC_SYMBOL_PROCEDURE);
    if (!symbol || !parser->code->procedures[symbol->slot].is_def) {
        symbol = find_bare(parser, 0, name, BASIC_SYMBOL_PROCEDURE);
    }
    return symbol ? &parser->code->procedures[symbol->slot] : NULL;
}

bool parser_at_word(const BasicParser *parser, const char *word) {
    return parser_peek(parser) == TOKEN_NAME && strcmp(parser->scanner.token.name, word) == 0;
}

bool parser_accept_word(BasicParser *parser, const char *word) {
    return parser_at_word(parser, word) && parser_accept(parser, TOKEN_NAME);
}

void parser_expect_word(BasicParser *parser, const char *word) {
    if (!parser_accept_word(parser, word)) {
        parser_fail_at(parser, parser_column(parser), N_("'%s' is expected here"), word);
    }
}

static BasicValue retype(BasicParser *parser, BasicOp op, BasicValue value, BasicType type) {
    BasicValue result = parser_compute(parser, op, false, value.slot, 0);
    result.type = type;
    result.is_whole = true;
    return result;
}

BasicValue parser_whole(BasicParser *parser, BasicValue value) {
    return parser->dialect != BASIC_QUICK || value.is_whole || value.is_string
               ? value
               : retype(parser, BASIC_OP_ROUND, value, BASIC_LONG);
}

BasicValue parser_convert(BasicParser *parser, BasicValue value, BasicType type) {
    if ((type != BASIC_INTEGER && type != BASIC_LONG) || value.is_string || parser_failed(parser)) {
        return value;
    }
    const BasicCode *code = parser->code;
    bool is_stored = code->number_slots[value.slot].kind == BASIC_SLOT_VARIABLE;
    if (value.is_whole && (value.is_constant || is_stored) &&
        (value.type == BASIC_INTEGER || value.type == type)) {
        return value;
    }
    value = retype(parser, BASIC_OP_FIT, parser_whole(parser, value), type);
    code->instructions[code->count.instructions - 1].index = type == BASIC_INTEGER ? 16 : 32;
    return value;
}

BasicValue basic_value_at(uint32_t slot, BasicType type) {
    return (BasicValue){.slot = slot,
                        .type = type,
                        .is_string = type == BASIC_STRING,
                        .is_whole = type == BASIC_INTEGER || type == BASIC_LONG};
}

BasicValue parser_copy(BasicParser *parser, BasicValue value) {
    BasicOp op = value.is_string ? BASIC_OP_COPY : BASIC_OP_MOVE;
    BasicValue copy = parser_compute(parser, op, value.is_string, value.slot, 0);
    copy.type = value.type;
    copy.is_whole = value.is_whole;
    return copy;
}

BasicValue parser_keep(BasicParser *parser, BasicValue value) {
    BasicCode *code = parser->code;
    BasicValue kept = parser_copy(parser, value);
    (value.is_string ? code->string_slots : code->number_slots)[kept.slot].kind = BASIC_SLOT_HIDDEN;
    kept.is_fresh = false;
    return kept;
}

BasicValue parser_steady(BasicParser *parser, BasicValue value) {
    bool may_change =
        !value.is_fresh && !value.is_constant && parser_column(parser) <= parser->last_call;
    return may_change ? parser_copy(parser, value) : value;
}
