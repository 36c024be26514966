#include "basic/prompt/variables.h"

#include "base/utf8.h"

#include <math.h>

enum { VARIABLES_SHOWN = 200, ELEMENTS_SHOWN = 24, CHARACTERS_SHOWN = 60 };

static void add_number(const BasicMachine *machine, const char *name, double number, Text *out) {
    uint32_t chars[BASIC_NUMBER_MAX];
    int length =
        basic_format_number(&machine->printer, basic_type_of(name) != BASIC_SINGLE, number, chars);
    for (int i = chars[0] == ' '; i < length; i++) {
        text_add_code_point(out, chars[i]);
    }
}

static void add_string(const BasicString *string, Text *out) {
    text_add_char(out, '"');
    for (uint32_t i = 0; i < string->length && i < CHARACTERS_SHOWN; i++) {
        text_add_code_point(out,
                            utf8_is_control(string->chars[i]) ? UTF8_INVALID : string->chars[i]);
    }
    text_add(out, string->length > CHARACTERS_SHOWN ? "…" : "\"");
}

static void add_array(const BasicMachine *machine, const char *name, const BasicArray *array,
                      Text *out) {
    for (uint32_t i = 0; i < array->rank; i++) {
        double lower = 0 - floor(array->offsets[i]);
        text_printf(out, "%s%.0f…%.0f", i == 0 ? "(" : ", ", lower, lower + array->extents[i] - 1);
    }
    text_add(out, ") =");
    for (uint32_t i = 0; i < array->size && i < ELEMENTS_SHOWN; i++) {
        text_add_char(out, ' ');
        if (array->strings) {
            add_string(&array->strings[i], out);
        } else {
            add_number(machine, name, array->numbers[i], out);
        }
    }
    text_add(out, array->size > ELEMENTS_SHOWN ? " …" : "");
}

static int list_of(const BasicMachine *machine, uint16_t owner, int room, Text *out) {
    const BasicCode *code = &machine->code;
    for (uint32_t i = 0; i < code->count.symbols && room > 0; i++) {
        const BasicSymbol *symbol = &code->symbols[i];
        bool is_array = symbol->kind == BASIC_SYMBOL_ARRAY;
        if (symbol->owner != owner || symbol->kind > BASIC_SYMBOL_ARRAY || !symbol->is_used ||
            (owner && symbol->is_shared) || (is_array && machine->arrays[i]->rank == 0)) {
            continue;
        }
        text_printf(out, is_array ? "%s" : "%s = ", symbol->name);
        if (is_array) {
            add_array(machine, symbol->name, machine->arrays[i], out);
        } else if (symbol->kind == BASIC_SYMBOL_STRING) {
            add_string(&code->strings[symbol->slot], out);
        } else {
            add_number(machine, symbol->name, code->numbers[symbol->slot], out);
        }
        text_add_char(out, '\n');
        room--;
    }
    return room;
}

void basic_list_variables(const BasicMachine *machine, uint16_t owner, Text *out) {
    int room = VARIABLES_SHOWN;
    if (owner > 0) {
        room = list_of(machine, owner, room, out);
        text_add(out, room < VARIABLES_SHOWN ? "\n" : "");
    }
    list_of(machine, 0, room, out);
}
