/* A program with all that it needs to run: the one value that `run`, the panel, a game, the audit
 * and a save hold. It is plain, with no pointers; start from program_new().
 *
 *     if (program_boot(&program, &calc, &error)) {
 *         calc_type(&calc, program_start_keys(&program), 1000000);
 *     }
 */
#pragma once

#include "base/error.h"
#include "calc/calc.h"
#include "program/declaration.h"

enum { PROGRAM_VALUES = CALC_MAX_REGISTERS + 5 }; /* R0…RE, X, Y, Z, T, X1 */

typedef struct {
    uint8_t code[CALC_MAX_STEPS]; /* 00 from `length` on */
    int length;

    Model model; /* the МК-61 where none is named */
    Angle angle; /* radians likewise */
    bool has_model, has_angle;
    Dec values[PROGRAM_VALUES];
    bool has_value[PROGRAM_VALUES];

    bool has_start;
    uint8_t start;  /* an address, as in calc/opcode.h */
    char keys[256]; /* the keys that start the program, or "" */

    bool has_state;  /* a saved machine, which goes on where it was */
    CalcState state; /* only what the fields above do not hold counts */

    Declaration declaration; /* of its interface; 17 KB */
} Program;

/* A model and an angle that the user puts in place of a program's own. All zero changes nothing. */
typedef struct {
    bool has_model, has_angle;
    Model model;
    Angle angle;
} Overrule;

Program program_new(void);
void program_overrule(Program *program, Overrule overrule);

/* Sets the code, less its trailing 00s; the address of a last jump stays. */
void program_set_code(Program *program, const uint8_t *code, int count);

/* The first step that `model` has no room for, or -1. */
int program_overflow(const Program *program, Model model);
/* Fails if there is one. */
bool program_fits(const Program *program, Model model, Error *error);

/* Makes `calc` the machine that the program describes: its model, just switched on and loaded, or
 * its saved state. Fails, with no change, if the program is too long for the model. */
bool program_boot(const Program *program, Calc *calc, Error *error);

/* Puts the code into a machine that is on, and with it whatever the program gives of angle,
 * registers and start address. A saved state replaces the whole machine, model included. */
bool program_load(const Program *program, Calc *calc, Error *error);

/* The line of keys that starts it: its own keys; "С/П" after a start address or a saved state;
 * otherwise "В/О С/П". */
const char *program_start_keys(const Program *program);

/* Takes code, model, angle and the whole state from a machine. Start and keys stay. */
void program_capture(Program *program, const Calc *calc);
/* Takes R0…RE alone. */
void program_take_registers(Program *program, const Calc *calc);

/* "R0" … "RE", "X", "Y", "Z", "T", "X1". */
const char *program_value_name(int index);

/* Marks the steps that hold a jump's address: Outline.is_operand of program/flow.h. */
void program_find_operands(const Program *program, bool is_operand[CALC_MAX_STEPS]);
