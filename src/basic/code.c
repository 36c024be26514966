#include "basic/code.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { DEFAULT_BOUND = 10 };

static void *make_room(void *items, size_t size, uint32_t count, uint32_t *capacity) {
    if (count < *capacity) {
        return items;
    }
    *capacity = count < 16 ? 32 : 2 * count;
    return memory_resize(items, *capacity * size);
}

/* Stores the entry at the end of one of the code's tables, and yields its index. */
#define APPEND(code, table, entry)                                                                 \
    ((code)->table = make_room((code)->table, sizeof *(code)->table, (code)->count.table,          \
                               &(code)->capacity.table),                                           \
     (code)->table[(code)->count.table] = (entry), (code)->count.table++)

uint32_t basic_code_emit(BasicCode *code, BasicInstruction instruction) {
    return APPEND(code, instructions, instruction);
}

static BasicSlot *describe(BasicSlot *slots, uint32_t count, uint32_t capacity, BasicSlot slot) {
    slots = make_room(slots, sizeof slot, count, &capacity);
    slots[count] = slot;
    return slots;
}

uint32_t basic_code_number(BasicCode *code, BasicSlotKind kind, double value) {
    code->number_slots = describe(code->number_slots, code->count.numbers, code->capacity.numbers,
                                  (BasicSlot){kind, code->owner});
    return APPEND(code, numbers, value);
}

uint32_t basic_code_string(BasicCode *code, BasicSlotKind kind, const uint32_t *chars, int length) {
    code->string_slots = describe(code->string_slots, code->count.strings, code->capacity.strings,
                                  (BasicSlot){kind, code->owner});
    BasicString string = {NULL, (uint32_t)length, (uint32_t)length};
    if (length > 0) {
        string.chars = memory_copy(chars, string.length * sizeof *chars);
    }
    return APPEND(code, strings, string);
}

uint32_t basic_code_datum(BasicCode *code, BasicDatum datum) {
    return APPEND(code, data, datum);
}

uint32_t basic_code_line(BasicCode *code, int label) {
    BasicLineStart start = {label, code->count.instructions, code->owner};
    return APPEND(code, lines, start);
}

uint32_t basic_code_reference(BasicCode *code, BasicReference reference) {
    return APPEND(code, references, reference);
}

uint32_t basic_code_fault(BasicCode *code, const BasicFault *fault) {
    return APPEND(code, faults, *fault);
}

uint32_t basic_code_argument(BasicCode *code, BasicArgument argument) {
    return APPEND(code, arguments, argument);
}

uint32_t basic_code_procedure(BasicCode *code, BasicProcedure procedure) {
    return APPEND(code, procedures, procedure);
}

uint32_t basic_code_link(BasicCode *code, BasicLink link) {
    return APPEND(code, links, link);
}

BasicType basic_type_of(const char *name) {
    static const char SUFFIXES[] = BASIC_SUFFIXES;
    const char *suffix = strpbrk(name, SUFFIXES);
    return suffix ? (BasicType)(strchr(SUFFIXES, *suffix) - SUFFIXES) : BASIC_SINGLE;
}

static uint32_t bucket_of(uint16_t owner, const char *name) {
    uint32_t hash = owner;
    for (; *name; name++) {
        hash = hash * 37 + (uint32_t)*name;
    }
    return hash % BASIC_BUCKETS;
}

int basic_code_find_in(const BasicCode *code, uint16_t owner, const char *name,
                       BasicSymbolKind kind) {
    for (uint32_t at = code->buckets[bucket_of(owner, name)]; at;
         at = code->symbols[at - 1].previous) {
        const BasicSymbol *symbol = &code->symbols[at - 1];
        if (symbol->kind == kind && symbol->owner == owner && strcmp(symbol->name, name) == 0) {
            return (int)at - 1;
        }
    }
    return -1;
}

int basic_code_find(const BasicCode *code, const char *name, BasicSymbolKind kind) {
    return basic_code_find_in(code, 0, name, kind);
}

int basic_code_intern_in(BasicCode *code, uint16_t owner, const char *name, BasicSymbolKind kind) {
    int found = basic_code_find_in(code, owner, name, kind);
    if (found >= 0 || code->count.symbols == BASIC_SYMBOL_MAX) {
        return found;
    }
    uint32_t *bucket = &code->buckets[bucket_of(owner, name)];
    BasicSymbol symbol = {.kind = kind,
                          .owner = owner,
                          .bounds = {DEFAULT_BOUND, DEFAULT_BOUND},
                          .previous = *bucket};
    snprintf(symbol.name, sizeof symbol.name, "%s", name);
    if (kind == BASIC_SYMBOL_NUMBER) {
        symbol.slot = basic_code_number(code, BASIC_SLOT_VARIABLE, 0);
        code->number_slots[symbol.slot].owner = owner;
    } else if (kind == BASIC_SYMBOL_STRING) {
        symbol.slot = basic_code_string(code, BASIC_SLOT_VARIABLE, NULL, 0);
        code->string_slots[symbol.slot].owner = owner;
    }
    *bucket = APPEND(code, symbols, symbol) + 1;
    return (int)*bucket - 1;
}

int basic_code_learn(BasicCode *code, const BasicCode *other, const BasicSymbol *symbol) {
    uint32_t count = code->count.symbols;
    int index = basic_code_intern_in(code, symbol->owner, symbol->name, symbol->kind);
    if (index != (int)count) {
        return index;
    }
    BasicSymbol *own = &code->symbols[index], fresh = *own;
    *own = *symbol;
    own->previous = fresh.previous;
    own->entry = own->rank = 0;
    if (symbol->kind == BASIC_SYMBOL_CONSTANT && symbol->type == BASIC_STRING) {
        const BasicString *text = &other->strings[symbol->slot];
        own->slot = basic_code_string(code, BASIC_SLOT_CONSTANT, text->chars, (int)text->length);
    } else if (symbol->kind <= BASIC_SYMBOL_FUNCTION) {
        own->slot = fresh.slot;
        memcpy(own->bounds, fresh.bounds, sizeof fresh.bounds);
    }
    return index;
}

bool basic_code_knows(const BasicCode *code, const char *name) {
    return basic_code_find(code, name, BASIC_SYMBOL_NUMBER) >= 0 ||
           basic_code_find(code, name, BASIC_SYMBOL_STRING) >= 0 ||
           basic_code_find(code, name, BASIC_SYMBOL_ARRAY) >= 0;
}

uint32_t basic_code_line_from(const BasicCode *code, int label) {
    uint32_t low = 0;
    for (uint32_t high = code->count.lines; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (code->lines[middle].label < label) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint32_t basic_code_address_after(const BasicCode *code, int label) {
    uint32_t line = basic_code_line_from(code, label + 1);
    return line < code->count.lines ? code->lines[line].address : code->end;
}

int basic_code_line_at(const BasicCode *code, uint32_t address) {
    if (address >= code->program.instructions) {
        return BASIC_NO_LINE;
    }
    uint32_t low = 0;
    for (uint32_t high = code->count.lines; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (code->lines[middle].address <= address) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return (int)low - 1;
}

void basic_code_truncate(BasicCode *code, struct BasicSizes sizes) {
    for (uint32_t i = code->count.symbols; i > sizes.symbols; i--) {
        const BasicSymbol *symbol = &code->symbols[i - 1];
        code->buckets[bucket_of(symbol->owner, symbol->name)] = symbol->previous;
    }
    for (uint32_t i = sizes.strings; i < code->count.strings; i++) {
        free(code->strings[i].chars);
    }
    code->count = sizes;
}

void basic_code_free(BasicCode *code) {
    basic_code_truncate(code, (struct BasicSizes){0});
    free(code->instructions);
    free(code->numbers);
    free(code->strings);
    free(code->number_slots);
    free(code->string_slots);
    free(code->symbols);
    free(code->data);
    free(code->lines);
    free(code->references);
    free(code->faults);
    free(code->arguments);
    free(code->procedures);
    free(code->links);
    free(code->marks);
    *code = (BasicCode){0};
}
