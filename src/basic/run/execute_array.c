/* Making arrays, and the elements that the run loop cannot reach. */
#include "basic/run/execute.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

BasicArray *basic_array_new(void) {
    return memory_copy(&(BasicArray){.holders = 1}, sizeof(BasicArray));
}

void basic_array_erase(BasicMachine *machine, BasicArray *array) {
    machine->memory -= array->size * (array->strings ? sizeof(BasicString) : sizeof(double));
    for (uint32_t i = 0; array->strings && i < array->size; i++) {
        machine->memory -= array->strings[i].capacity * sizeof(uint32_t);
        free(array->strings[i].chars);
    }
    free(array->strings);
    free(array->numbers);
    *array = (BasicArray){.holders = array->holders};
}

void basic_array_release(BasicMachine *machine, BasicArray *array) {
    if (array && --array->holders == 0) {
        basic_array_erase(machine, array);
        free(array);
    }
}

static BasicStatus refuse_subscripts(BasicMachine *machine, uint16_t index,
                                     const double *subscripts, uint32_t rank) {
    Text element = {0};
    text_add(&element, machine->code.symbols[index].name);
    for (uint32_t i = 0; i < rank; i++) {
        text_printf(&element, "%c%.8G", i == 0 ? '(' : ',', subscripts[i]);
    }
    text_add_char(&element, ')');
    basic_fail(machine, N_("%s is outside the array"), text_string(&element));
    text_free(&element);
    return BASIC_FAILED;
}

/* `lower` is NULL where the array starts from OPTION BASE. */
static BasicStatus create(BasicMachine *machine, uint16_t index, const double *bounds,
                          const double *lower, uint32_t rank) {
    const BasicCode *code = &machine->code;
    bool has_strings = strchr(code->symbols[index].name, '$') != NULL;
    size_t each = has_strings ? sizeof(BasicString) : sizeof(double);
    BasicArray array = {.rank = rank, .holders = machine->arrays[index]->holders};
    double size = 1;
    for (uint32_t i = 0; i < rank; i++) {
        array.offsets[i] =
            (basic_rounds(code->dialect) ? 0.5 : 0) - (lower ? round(lower[i]) : code->base);
        double extent = floor(bounds[i] + array.offsets[i]) + 1;
        if (extent < 1) {
            return basic_fail(machine, N_("the upper bound is below the lower one"), NULL);
        }
        size *= extent;
        if ((double)machine->memory + size * (double)each > BASIC_MEMORY_MAX) {
            return basic_fail_memory(machine);
        }
        array.extents[i] = (uint32_t)extent;
    }
    array.size = (uint32_t)size;
    void *elements = calloc(array.size, each);
    if (!elements) {
        return basic_fail_memory(machine);
    }
    if (has_strings) {
        array.strings = elements;
    } else {
        array.numbers = elements;
        array.length = rank == 1 ? size : 0;
        array.rows = rank == 2 ? array.extents[0] : 0;
        array.columns = array.extents[1];
    }
    *machine->arrays[index] = array;
    machine->memory += array.size * each;
    machine->budget -= array.size;
    return BASIC_GOES_ON;
}

/* Games come back to their DIM for another round, so the same DIM may make an array afresh. */
static BasicStatus dimension(BasicMachine *machine, const BasicInstruction *dim) {
    BasicArray *array = machine->arrays[dim->index];
    if (array->rank != 0 && !array->is_erased && machine->code.symbols[dim->index].is_static) {
        return BASIC_GOES_ON;
    }
    if (array->rank != 0 && !array->is_erased && array->dim_address != machine->address) {
        return basic_fail(machine, N_("%s is already used or dimensioned"),
                          machine->code.symbols[dim->index].name);
    }
    basic_array_erase(machine, array);
    const double *bounds = &machine->code.numbers[dim->b];
    BasicStatus status =
        create(machine, dim->index, bounds, dim->a ? bounds + dim->c : NULL, dim->c);
    array->dim_address = machine->address;
    return status;
}

static BasicStatus locate(BasicMachine *machine, uint16_t index, const double *subscripts,
                          uint32_t rank, uint32_t *position) {
    const BasicSymbol *symbol = &machine->code.symbols[index];
    const BasicArray *array = machine->arrays[index];
    if (array->rank == 0) {
        double bounds[BASIC_RANK_MAX];
        for (uint32_t i = 0; i < rank; i++) {
            bounds[i] = symbol->bounds[i > 0];
        }
        if (create(machine, index, bounds, NULL, rank) != BASIC_GOES_ON) {
            return BASIC_FAILED;
        }
    }
    if (array->rank != rank) {
        return basic_fail(machine, N_("%s has a wrong number of subscripts"), symbol->name);
    }
    for (uint32_t i = 0; i < rank; i++) {
        double at = subscripts[i] + array->offsets[i];
        if (at < 0 || at >= array->extents[i]) {
            return refuse_subscripts(machine, index, subscripts, rank);
        }
        *position = *position * array->extents[i] + (uint32_t)at;
    }
    return BASIC_GOES_ON;
}

BasicStatus basic_execute_array(BasicMachine *machine, const BasicInstruction *instruction) {
    BasicOp op = instruction->op;
    if (op == BASIC_OP_DIM) {
        return dimension(machine, instruction);
    }
    double *slots = machine->code.numbers;
    const double *subscripts = &slots[instruction->b];
    uint32_t rank = instruction->c, position = 0;
    double pair[2];
    if (op <= BASIC_OP_PUT_2) {
        pair[0] = slots[instruction->b];
        pair[1] = slots[instruction->c];
        subscripts = pair;
        rank = op <= BASIC_OP_PUT_1 ? 1 : 2;
    }
    if (locate(machine, instruction->index, subscripts, rank, &position) != BASIC_GOES_ON) {
        return BASIC_FAILED;
    }
    const BasicArray *array = machine->arrays[instruction->index];
    if (op == BASIC_OP_GET_STRING || op == BASIC_OP_PUT_STRING) {
        BasicString *element = &array->strings[position];
        BasicString *slot = &machine->code.strings[instruction->a];
        return op == BASIC_OP_GET_STRING
                   ? basic_assign(machine, slot, element->chars, element->length)
                   : basic_assign(machine, element, slot->chars, slot->length);
    }
    if (op == BASIC_OP_GET_1 || op == BASIC_OP_GET_2 || op == BASIC_OP_GET) {
        slots[instruction->a] = array->numbers[position];
    } else {
        array->numbers[position] = slots[instruction->a];
    }
    return BASIC_GOES_ON;
}
