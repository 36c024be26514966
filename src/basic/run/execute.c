/* Control, chance, and the way to the other rare instructions. */
#include "basic/run/execute.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static BasicStatus place_fault(BasicMachine *machine) {
    machine->fault.line = basic_code_line_at(&machine->code, machine->last);
    machine->fault.column = BASIC_NO_COLUMN;
    return BASIC_FAILED;
}

BasicStatus basic_fail(BasicMachine *machine, const char *message, const char *detail) {
    basic_fault(&machine->fault, message, detail);
    return place_fault(machine);
}

BasicStatus basic_fail_number(BasicMachine *machine, const char *message, double detail) {
    basic_fault_number(&machine->fault, message, detail);
    return place_fault(machine);
}

BasicStatus basic_fail_memory(BasicMachine *machine) {
    return basic_fail_number(machine, N_("arrays and strings may take at most %s MiB"),
                             BASIC_MEMORY_MAX >> 20);
}

static BasicStatus choose(BasicMachine *machine, const BasicInstruction *on) {
    bool is_standard = machine->code.dialect == BASIC_MINIMAL;
    double choice =
        floor(machine->code.numbers[on->a] + (basic_rounds(machine->code.dialect) ? 0.5 : 0));
    if (machine->arithmetic == BASIC_CALCULATOR &&
        basic_calculator_holds(BASIC_OP_EQUAL, machine->code.numbers[on->a], 1)) {
        choice = 1; /* also for 0.99999999, as in an IF */
    }
    uint32_t after = machine->address + on->b;
    if (choice < 1 || choice > on->b) {
        machine->address = after;
        return is_standard ? basic_fail_number(machine, N_("ON has no choice number %s"), choice)
                           : BASIC_GOES_ON;
    }
    if (on->index == 1) {
        if (machine->top == BASIC_FRAME_MAX) {
            return basic_fail_depth(machine);
        }
        machine->frames[++machine->top] =
            (BasicFrame){.counter = BASIC_SUBROUTINE, .address = after};
    }
    machine->address += (uint32_t)choice - 1;
    return BASIC_GOES_ON;
}

static BasicStatus refuse_call(BasicMachine *machine, const BasicInstruction *call) {
    const BasicSymbol *function = &machine->code.symbols[call->index];
    if (function->entry == 0) {
        return basic_fail(machine, N_("FN%s is used before its DEF"), function->name);
    }
    if (function->rank != call->c) {
        return basic_fail(machine, N_("FN%s has a wrong number of arguments"), function->name);
    }
    return basic_fail_number(machine, N_("the nesting is more than %s levels deep"),
                             BASIC_NESTING_MAX);
}

static void define(BasicMachine *machine, const BasicInstruction *def) {
    BasicSymbol *function = &machine->code.symbols[def->index];
    function->entry = machine->address;
    function->slot = def->a;
    function->rank = def->b;
    machine->address = def->c;
}

static void seed_from(BasicMachine *machine, double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    machine->rng = rng_new(bits, 0);
}

/* RND(0) repeats the last number. But old listings write RND(X), with an X that is never set,
 * for the next one: so a computed 0 repeats only once a positive argument has been seen. */
static double draw(BasicMachine *machine, double argument, bool is_computed) {
    if (argument < 0) {
        seed_from(machine, argument);
    }
    if (argument != 0 || machine->random == 0 || (is_computed && !machine->has_drawn)) {
        do {
            machine->random = rng_unit(&machine->rng);
        } while (machine->random == 0);
    }
    machine->has_drawn |= argument > 0;
    return machine->random;
}

static void randomize(BasicMachine *machine, const BasicInstruction *instruction) {
    if (instruction->c) {
        seed_from(machine, machine->code.numbers[instruction->b]);
    } else {
        machine->rng = rng_new(rng_next(&machine->seeds), 0);
    }
}

static BasicStatus execute_control(BasicMachine *machine, const BasicInstruction *instruction) {
    double *slots = machine->code.numbers;
    switch (instruction->op) {
    case BASIC_OP_ON: return choose(machine, instruction);

    case BASIC_OP_CALL: return refuse_call(machine, instruction);
    case BASIC_OP_DEF: define(machine, instruction); break;
    case BASIC_OP_RND:
        return basic_store_checked(machine, &slots[instruction->a],
                                   draw(machine, slots[instruction->b], instruction->c));
    case BASIC_OP_RANDOMIZE: randomize(machine, instruction); break;
    case BASIC_OP_PUSH: return basic_keep_locals(machine, instruction->index);
    case BASIC_OP_POP: basic_restore_locals(machine); break;
    case BASIC_OP_WORD: return basic_execute_word(machine, instruction);
    case BASIC_OP_CLEAR: basic_machine_clear(machine); break;

    case BASIC_OP_OVERFLOW: return basic_store_checked(machine, &slots[instruction->a], INFINITY);
    case BASIC_OP_FAULT: machine->fault = machine->code.faults[instruction->b]; return BASIC_FAILED;
    case BASIC_OP_STOP: return BASIC_STOPPED;
    default: return BASIC_ENDED;
    }
    return BASIC_GOES_ON;
}

bool basic_watch_line(BasicMachine *machine, uint32_t address) {
    if (machine->is_stepped && machine->has_stepped && machine->call_count == 0) {
        machine->has_stepped = false;
        return true;
    }
    machine->has_stepped = true;
    if (machine->is_traced) {
        const BasicCode *code = &machine->code;
        char mark[16];
        snprintf(mark, sizeof mark, "[%d]", code->lines[basic_code_line_at(code, address)].label);
        basic_print_text(&machine->printer, mark);
    }
    return false;
}

BasicStatus basic_execute(BasicMachine *machine, const BasicInstruction *instruction) {
    switch (instruction->op) {
    case BASIC_OP_MOVE ... BASIC_OP_NOT: return basic_execute_math(machine, instruction);
    case BASIC_OP_JUMP_EQUAL ... BASIC_OP_RETURN:
    case BASIC_OP_ENTER ... BASIC_OP_NEXT: return basic_execute_loop(machine, instruction);
    case BASIC_OP_GET_1 ... BASIC_OP_PUT_2:
    case BASIC_OP_GET ... BASIC_OP_DIM: return basic_execute_array(machine, instruction);
    case BASIC_OP_COPY ... BASIC_OP_MID: return basic_execute_string(machine, instruction);
    case BASIC_OP_PRINT_NUMBER ... BASIC_OP_RESTORE:
        return basic_execute_transfer(machine, instruction);
    default: return execute_control(machine, instruction);
    }
}
