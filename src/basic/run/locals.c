/* What procedures need as they run: their own arrays, their callers' arrays, and somewhere to keep
 * their variables while they call themselves. */
#include "base/memory.h"
#include "basic/run/call.h"

#include <math.h>
#include <stdlib.h>

typedef enum { KEPT_CALL, KEPT_NUMBER, KEPT_STRING, KEPT_ARRAY } KeptKind;

struct BasicKept {
    KeptKind kind;
    uint32_t
        index; /* a slot or a symbol; of a call, the frames then open; of a held array, its type */
    union {
        double number;
        BasicString string;
        BasicArray *array;
    };
};

static BasicKept *push(BasicMachine *machine, BasicShelf *shelf, BasicKept kept) {
    shelf->items = memory_reserve(shelf->items, &shelf->capacity, shelf->count + 1, sizeof kept);
    machine->memory += sizeof kept;
    shelf->items[shelf->count] = kept;
    return &shelf->items[shelf->count++];
}

static void bind(BasicMachine *machine, uint32_t symbol, BasicArray *array) {
    basic_array_release(machine, machine->arrays[symbol]);
    machine->arrays[symbol] = array;
}

/* Takes the last one off, and puts it back in its place or drops it. */
static KeptKind pop(BasicMachine *machine, BasicShelf *shelf, bool restores) {
    BasicKept kept = shelf->items[--shelf->count];
    machine->memory -= sizeof kept;
    if (kept.kind == KEPT_NUMBER && restores) {
        machine->code.numbers[kept.index] = kept.number;
    } else if (kept.kind == KEPT_STRING) {
        BasicString dropped = restores ? machine->code.strings[kept.index] : kept.string;
        machine->memory -= dropped.capacity * sizeof(uint32_t);
        free(dropped.chars);
        if (restores) {
            machine->code.strings[kept.index] = kept.string;
        }
    } else if (kept.kind == KEPT_ARRAY && restores) {
        bind(machine, kept.index, kept.array);
    } else if (kept.kind == KEPT_ARRAY) {
        basic_array_release(machine, kept.array);
    }
    return kept.kind;
}

static void list(BasicMachine *machine, uint16_t owner, KeptKind kind, uint32_t index) {
    if (owner > 0) {
        BasicShelf *owned = &machine->owned[owner - 1];
        owned->items =
            memory_reserve(owned->items, &owned->capacity, owned->count + 1, sizeof(BasicKept));
        owned->items[owned->count++] = (BasicKept){.kind = kind, .index = index};
    }
}

static void list_owned(BasicMachine *machine) {
    const BasicCode *code = &machine->code;
    machine->owned = memory_new(code->count.procedures * sizeof *machine->owned);
    for (uint32_t i = 0; i < code->program.symbols; i++) {
        const BasicSymbol *symbol = &code->symbols[i];
        if (symbol->kind <= BASIC_SYMBOL_ARRAY && !symbol->is_static) {
            list(machine, symbol->owner, KEPT_NUMBER + symbol->kind,
                 symbol->kind == BASIC_SYMBOL_ARRAY ? i : symbol->slot);
        }
    }
    for (uint32_t i = 0; i < code->program.numbers; i++) {
        if (code->number_slots[i].kind >= BASIC_SLOT_TEMPORARY) {
            list(machine, code->number_slots[i].owner, KEPT_NUMBER, i);
        }
    }
    for (uint32_t i = 0; i < code->program.strings; i++) {
        if (code->string_slots[i].kind >= BASIC_SLOT_TEMPORARY) {
            list(machine, code->string_slots[i].owner, KEPT_STRING, i);
        }
    }
}

BasicStatus basic_keep_locals(BasicMachine *machine, uint16_t owner) {
    if (!machine->owned) {
        list_owned(machine);
    }
    const BasicShelf *owned = &machine->owned[owner - 1];
    if (machine->memory + owned->count * sizeof(BasicKept) > BASIC_MEMORY_MAX) {
        return basic_fail_memory(machine);
    }
    push(machine, &machine->kept, (BasicKept){.kind = KEPT_CALL, .index = machine->top});
    machine->budget -= (int64_t)owned->count;
    for (size_t i = 0; i < owned->count; i++) {
        BasicKept *kept =
            push(machine, &machine->kept,
                 (BasicKept){
                     .kind = owned->items[i].kind, .index = owned->items[i].index, .string = {0}});
        if (kept->kind == KEPT_NUMBER) {
            kept->number = machine->code.numbers[kept->index];
        } else if (kept->kind == KEPT_ARRAY) {
            kept->array = machine->arrays[kept->index];
            kept->array->holders++;
        } else {
            const BasicString *own = &machine->code.strings[kept->index];
            if (basic_assign(machine, &kept->string, own->chars, own->length) != BASIC_GOES_ON) {
                return BASIC_FAILED;
            }
        }
    }
    return BASIC_GOES_ON;
}

void basic_restore_locals(BasicMachine *machine) {
    while (machine->kept.count > 0 && pop(machine, &machine->kept, true) != KEPT_CALL) {
    }
}

void basic_drop_locals(BasicMachine *machine) {
    size_t live = 0;
    while (live < machine->kept.count && (machine->kept.items[live].kind != KEPT_CALL ||
                                          machine->kept.items[live].index < machine->top)) {
        live++;
    }
    while (machine->kept.count > live) {
        pop(machine, &machine->kept, false);
    }
    while (machine->top == 0 && machine->held.count > 0) {
        pop(machine, &machine->held, false);
    }
    for (uint32_t i = 0; machine->owned && i < machine->code.count.procedures; i++) {
        free(machine->owned[i].items);
    }
    free(machine->owned);
    machine->owned = NULL;
}

static BasicStatus give_bound(const BasicCall *call, const BasicArray *array) {
    int axis = 1;
    if (array->rank == 0) {
        return basic_fail(call->machine, N_("%s has no DIM yet"),
                          call->machine->code.symbols[call->arguments[0].slot].name);
    }
    if (!basic_whole_at(call, 1, 1, (int)array->rank, &axis)) {
        return BASIC_FAILED;
    }
    double lower = -floor(array->offsets[axis - 1]);
    return basic_give_number(
        call, lower + (call->word == BASIC_WORD_UBOUND ? array->extents[axis - 1] - 1 : 0));
}

/* GW-BASIC's ERASE allows a new DIM, and QBasic's leaves the array as zeros. This does both. */
static void erase(BasicMachine *machine, BasicArray *array) {
    for (uint32_t i = 0; i < array->size; i++) {
        if (array->strings) {
            array->strings[i].length = 0;
        } else {
            array->numbers[i] = 0;
        }
    }
    array->is_erased = true;
    machine->budget -= array->size;
}

BasicStatus basic_call_array(const BasicCall *call) {
    BasicMachine *machine = call->machine;
    BasicArray *array = basic_array_at(call, 0);
    uint32_t symbol = call->arguments[0].slot;
    switch (call->word) {
    case BASIC_WORD_ERASE: erase(machine, array); break;
    case BASIC_WORD_RENEW: bind(machine, symbol, basic_array_new()); break;
    case BASIC_WORD_HOLD:
        array->holders++;
        push(machine, &machine->held,
             (BasicKept){KEPT_ARRAY, basic_type_of(machine->code.symbols[symbol].name),
                         .array = array});
        break;
    case BASIC_WORD_BIND:
        if (machine->held.count == 0 || machine->held.items[machine->held.count - 1].index !=
                                            basic_type_of(machine->code.symbols[symbol].name)) {
            return basic_fail(machine, N_("%s has no DIM yet"), machine->code.symbols[symbol].name);
        }
        machine->held.items[machine->held.count - 1].index = symbol;
        pop(machine, &machine->held, true);
        break;
    default: return give_bound(call, array);
    }
    return BASIC_GOES_ON;
}
