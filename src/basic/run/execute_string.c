/* Strings. Each slot owns its buffer, which only grows, so a long run allocates nothing. */
#include "basic/parse/item.h"
#include "basic/run/execute.h"

#include <stdlib.h>
#include <string.h>

BasicStatus basic_reserve(BasicMachine *machine, BasicString *string, uint32_t length) {
    if (length <= string->capacity) {
        return BASIC_GOES_ON;
    }
    if (length > BASIC_STRING_MAX) {
        return basic_fail_number(machine, N_("a string has at most %s characters"),
                                 BASIC_STRING_MAX);
    }
    uint32_t capacity =
        (uint32_t)min_int(max_int(2 * string->capacity, length + 3), BASIC_STRING_MAX);
    size_t memory = machine->memory + (capacity - string->capacity) * sizeof(uint32_t);
    uint32_t *chars =
        memory > BASIC_MEMORY_MAX ? NULL : realloc(string->chars, capacity * sizeof *chars);
    if (!chars) {
        return basic_fail_memory(machine);
    }
    machine->memory = memory;
    string->chars = chars;
    string->capacity = capacity;
    return BASIC_GOES_ON;
}

static void copy(BasicMachine *machine, BasicString *target, uint32_t at, const uint32_t *chars,
                 uint32_t length) {
    if (length == 1) {
        target->chars[at] = chars[0];
    } else if (length > 0 && target->chars + at != chars) {
        memmove(target->chars + at, chars, length * sizeof *chars);
        machine->budget -= length / 8;
    }
}

BasicStatus basic_assign(BasicMachine *machine, BasicString *target, const uint32_t *chars,
                         uint32_t length) {
    if (basic_reserve(machine, target, length) != BASIC_GOES_ON) {
        return BASIC_FAILED;
    }
    copy(machine, target, 0, chars, length);
    target->length = length;
    return BASIC_GOES_ON;
}

/* The target may be either operand, so the right one goes into place first. */
static BasicStatus join(BasicMachine *machine, BasicString *target, const BasicString *left,
                        const BasicString *right) {
    uint32_t length = left->length + right->length;
    if (basic_reserve(machine, target, length) != BASIC_GOES_ON) {
        return BASIC_FAILED;
    }
    copy(machine, target, left->length, right->chars, right->length);
    copy(machine, target, 0, left->chars, left->length);
    target->length = length;
    return BASIC_GOES_ON;
}

static int compare(BasicMachine *machine, const BasicString *a, const BasicString *b) {
    uint32_t common = (uint32_t)min_int(a->length, b->length);
    machine->budget -= common;
    for (uint32_t i = 0; i < common; i++) {
        if (a->chars[i] != b->chars[i]) {
            return a->chars[i] < b->chars[i] ? -1 : 1;
        }
    }
    return (a->length > b->length) - (a->length < b->length);
}

static double value_of(const BasicString *string, BasicDialect dialect) {
    char text[BASIC_LINE_MAX + 1];
    int length = 0;
    for (uint32_t i = 0; i < string->length && i < BASIC_LINE_MAX; i++) {
        if (string->chars[i] != ' ') {
            text[length++] = basic_fold(string->chars[i]);
        }
    }
    text[length] = '\0';
    double number = 0;
    basic_read_signed(text, dialect, &number);
    return number;
}

static BasicStatus from_number(BasicMachine *machine, const BasicInstruction *instruction) {
    BasicString *target = &machine->code.strings[instruction->a];
    double number = machine->code.numbers[instruction->b];
    uint32_t chars[BASIC_NUMBER_MAX];
    if (instruction->op == BASIC_OP_STR) {
        int length = basic_format_number(&machine->printer, basic_is_double(machine, instruction),
                                         number, chars);
        return basic_assign(machine, target, chars, (uint32_t)length);
    }
    if (number < 0 || number >= 0x110000 || (number >= 0xD800 && number < 0xE000)) {
        return basic_fail_number(machine, N_("no character has the code %s"), number);
    }
    chars[0] = machine->code.dialect == BASIC_QUICK ? basic_from_pc_code((uint32_t)number)
                                                    : (uint32_t)number;
    return basic_assign(machine, target, chars, 1);
}

/* LEFT$, RIGHT$ and MID$. */
static BasicStatus cut(BasicMachine *machine, const BasicInstruction *instruction) {
    const BasicString *source = &machine->code.strings[instruction->b];
    const double *arguments = &machine->code.numbers[instruction->c];
    bool is_middle = instruction->op == BASIC_OP_MID;
    double skip = is_middle ? arguments[0] - 1 : 0, count = arguments[is_middle];
    if (skip < 0) {
        return basic_fail_number(machine, N_("a position in a string cannot be %s"), skip + 1);
    }
    if (count < 0) {
        return basic_fail_number(machine, N_("a length cannot be %s"), count);
    }
    uint32_t start = skip < source->length ? (uint32_t)skip : source->length;
    uint32_t rest = source->length - start;
    uint32_t length = count < rest ? (uint32_t)count : rest;
    if (instruction->op == BASIC_OP_RIGHT) {
        start = rest - length;
    }
    return basic_assign(machine, &machine->code.strings[instruction->a],
                        length > 0 ? source->chars + start : NULL, length);
}

BasicStatus basic_execute_string(BasicMachine *machine, const BasicInstruction *instruction) {
    BasicString *strings = machine->code.strings;
    double *slots = machine->code.numbers;
    uint32_t a = instruction->a, b = instruction->b, c = instruction->c;
    switch (instruction->op) {
    case BASIC_OP_COPY:
        return basic_assign(machine, &strings[a], strings[b].chars, strings[b].length);
    case BASIC_OP_JOIN: return join(machine, &strings[a], &strings[b], &strings[c]);
    case BASIC_OP_COMPARE: slots[a] = compare(machine, &strings[b], &strings[c]); break;
    case BASIC_OP_LEN: slots[a] = strings[b].length; break;
    case BASIC_OP_VAL:
        return basic_store_checked(machine, &slots[a],
                                   value_of(&strings[b], machine->code.dialect));
    case BASIC_OP_ASC:
        if (strings[b].length == 0) {
            return basic_fail(machine, N_("ASC of an empty string"), NULL);
        }
        slots[a] = machine->code.dialect == BASIC_QUICK ? basic_to_pc_code(strings[b].chars[0])
                                                        : strings[b].chars[0];
        break;
    case BASIC_OP_CHR:
    case BASIC_OP_STR: return from_number(machine, instruction);
    default: return cut(machine, instruction);
    }
    return BASIC_GOES_ON;
}
