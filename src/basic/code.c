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
    BasicLineStart start = {label, code->count.instructions};
    return APPEND(code, lines, start);
}

uint32_t basic_code_reference(BasicCode *code, BasicReference reference) {
    return APPEND(code, references, reference);
}

uint32_t basic_code_fault(BasicCode *code, const BasicFault *fault) {
    return APPEND(code, faults, *fault);
}

static uint32_t bucket_of(const char *name) {
    uint32_t hash = 0;
    for (; *name; name++) {
        hash = hash * 37 + (uint32_t)*name;
    }
    return hash % BASIC_BUCKETS;
}

int basic_code_find(const BasicCode *code, const char *name, BasicSymbolKind kind) {
    for (uint32_t at = code->buckets[bucket_of(name)]; at; at = code->symbols[at - 1].previous) {
        const BasicSymbol *symbol = &code->symbols[at - 1];
        if (symbol->kind == kind && strcmp(symbol->name, name) == 0) {
            return (int)at - 1;
        }
    }
    return -1;
}

int basic_code_intern(BasicCode *code, const char *name, BasicSymbolKind kind) {
    int found = basic_code_find(code, name, kind);
    if (found >= 0 || code->count.symbols == BASIC_SYMBOL_MAX) {
        return found;
    }
    uint32_t *bucket = &code->buckets[bucket_of(name)];
    BasicSymbol symbol = {
        .kind = kind, .bounds = {DEFAULT_BOUND, DEFAULT_BOUND}, .previous = *bucket};
    snprintf(symbol.name, sizeof symbol.name, "%s", name);
    if (kind == BASIC_SYMBOL_NUMBER) {
        symbol.slot = basic_code_number(code, BASIC_SLOT_VARIABLE, 0);
    } else if (kind == BASIC_SYMBOL_STRING) {
        symbol.slot = basic_code_string(code, BASIC_SLOT_VARIABLE, NULL, 0);
    }
    *bucket = APPEND(code, symbols, symbol) + 1;
    return (int)*bucket - 1;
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
        code->buckets[bucket_of(code->symbols[i - 1].name)] = code->symbols[i - 1].previous;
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
    *code = (BasicCode){0};
}
