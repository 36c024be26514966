/* The instructions that the run loop leaves to others: the rare, the long and the faulty.
 * On entry `machine->address` is already that of the next instruction. */
#pragma once

#include "basic/run/machine.h"

BasicStatus basic_execute(BasicMachine *machine, const BasicInstruction *instruction);
BasicStatus basic_execute_math(BasicMachine *machine, const BasicInstruction *instruction);
BasicStatus basic_execute_array(BasicMachine *machine, const BasicInstruction *instruction);
BasicStatus basic_execute_string(BasicMachine *machine, const BasicInstruction *instruction);
BasicStatus basic_execute_transfer(BasicMachine *machine, const BasicInstruction *instruction);

BasicStatus basic_execute_loop(BasicMachine *machine, const BasicInstruction *instruction);

BasicStatus basic_execute_word(BasicMachine *machine, const BasicInstruction *instruction);

/* locals.c: PUSH and POP. The third drops what was kept for calls that are no longer open. */
BasicStatus basic_keep_locals(BasicMachine *machine, uint16_t owner);
void basic_restore_locals(BasicMachine *machine);
void basic_drop_locals(BasicMachine *machine);

static inline void basic_pay_printer(BasicMachine *machine) {
    machine->budget -= machine->printer.work;
    machine->printer.work = 0;
}

/* At the start of a watched line. Whether the run is to pause there. */
bool basic_watch_line(BasicMachine *machine, uint32_t address);

/* Each records the fault, and returns BASIC_FAILED. */
BasicStatus basic_fail(BasicMachine *machine, const char *message, const char *detail);
BasicStatus basic_fail_number(BasicMachine *machine, const char *message, double detail);
BasicStatus basic_fail_memory(BasicMachine *machine);
BasicStatus basic_fail_depth(BasicMachine *machine);

/* Stores a result. One that is too large is reported, and becomes the largest number. */
BasicStatus basic_store_checked(BasicMachine *machine, double *target, double value);

BasicStatus basic_reserve(BasicMachine *machine, BasicString *string, uint32_t length);

/* Sets a string to `length` characters, which may lie within it. */
BasicStatus basic_assign(BasicMachine *machine, BasicString *target, const uint32_t *chars,
                         uint32_t length);

BasicArray *basic_array_new(void);
/* Frees the elements. */
void basic_array_erase(BasicMachine *machine, BasicArray *array);
/* Lets go of an array, or of NULL. Its last holder frees it. */
void basic_array_release(BasicMachine *machine, BasicArray *array);

/* calculator.c: an instruction's arithmetic, a test by subtraction, and eight digits. */
BasicStatus basic_calculate(BasicMachine *machine, BasicOp op, double b, double c, double *target);
bool basic_calculator_holds(BasicOp relation, double left, double right); /* BASIC_OP_EQUAL… */
double basic_calculator_round(double number); /* one that is too large stays so */
BasicStatus basic_calculator_store(BasicMachine *machine, double *target, double number);

/* The double before .5: adding it and cutting the fraction rounds every number rightly. */
#define BASIC_UNDER_HALF 0.49999999999999994

/* Forgets all variables and arrays, and closes all loops and GOSUBs. */
void basic_machine_clear(BasicMachine *machine);

/* Whether PRINT or STR$ is to show 16 digits. */
static inline bool basic_is_double(const BasicMachine *machine, const BasicInstruction *shower) {
    return shower->index == 1 && machine->arithmetic == BASIC_DOUBLES;
}

/* Whether AND, OR and NOT can take the number. */
static inline bool basic_fits_bits(double number) {
    return number >= INT32_MIN && number <= INT32_MAX;
}
