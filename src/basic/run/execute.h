/* The instructions that the run loop leaves to others: the rare, the long and the faulty.
 * On entry `machine->address` is already that of the next instruction. */
#pragma once

#include "basic/run/machine.h"

BasicStatus basic_execute(BasicMachine *machine, const BasicInstruction *instruction);
BasicStatus basic_execute_math(BasicMachine *machine, const BasicInstruction *instruction);
BasicStatus basic_execute_array(BasicMachine *machine, const BasicInstruction *instruction);
BasicStatus basic_execute_string(BasicMachine *machine, const BasicInstruction *instruction);
BasicStatus basic_execute_transfer(BasicMachine *machine, const BasicInstruction *instruction);

/* Each records the fault, and returns BASIC_FAILED. */
BasicStatus basic_fail(BasicMachine *machine, const char *message, const char *detail);
BasicStatus basic_fail_number(BasicMachine *machine, const char *message, double detail);
BasicStatus basic_fail_memory(BasicMachine *machine);

/* Stores a result. One that is too large is reported, and becomes the largest number. */
BasicStatus basic_store_checked(BasicMachine *machine, double *target, double value);

/* Sets a string to `length` characters, which may lie within it. */
BasicStatus basic_assign(BasicMachine *machine, BasicString *target, const uint32_t *chars,
                         uint32_t length);

/* Frees the elements, and returns how many bytes they took. */
size_t basic_array_free(BasicArray *array);

/* Forgets all variables and arrays, and closes all loops and GOSUBs. */
void basic_machine_clear(BasicMachine *machine);

/* Whether AND, OR and NOT can take the number. */
static inline bool basic_fits_bits(double number) {
    return number >= INT32_MIN && number <= INT32_MAX;
}
