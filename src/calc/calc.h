/* The calculator. A Calc is a plain value with no pointers: a copy is a snapshot.
 *
 *     Calc calc;
 *     calc_init(&calc, MODEL_B3_34);
 *     calc_load(&calc, codes, count);
 *     if (calc_type(&calc, "5 В/О С/П", 100000) == CALC_STOPPED) {
 *         double answer = dec_to_double(calc.state.x);
 *     }
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"
#include "calc/keys.h"
#include "calc/model.h"
#include "decimal/dec.h"

typedef enum { CALC_MODE_IDLE, CALC_MODE_RUNNING, CALC_MODE_PROGRAMMING, CALC_MODE_HUNG } CalcMode;

/* What the keys pressed so far are waiting for. */
typedef enum {
    CALC_PREFIX_NONE,
    CALC_PREFIX_F,
    CALC_PREFIX_K,
    CALC_PREFIX_REGISTER,     /* `pending` is the opcode's row */
    CALC_PREFIX_ADDRESS_HIGH, /* the first digit of an address */
    CALC_PREFIX_ADDRESS_LOW,  /* the second; `pending` is the first */
} CalcPrefix;

enum { CALC_CELLS = 12, CALC_RETURNS = 5 };

/* All that decides the future. It has no padding, so it can be compared and hashed as bytes. */
typedef struct {
    Dec x, y, z, t, x1;
    Dec x2; /* the number on the display, on which the entry keys work */
    Dec reg[CALC_MAX_REGISTERS];
    uint32_t seed;             /* СЧ's eight digits, as nibbles */
    uint16_t base;             /* the exponent of X2 when ВП came, 0…999 */
    uint8_t cells[CALC_CELLS]; /* a nibble each: sign, 8 of mantissa, sign, 2 of exponent */
    uint8_t point;             /* the cell whose point is lit, 1…8; 0 for none */
    bool hidden;               /* ЕГГОГ hides the sign, the point and the exponent */
    uint8_t typed;             /* mantissa digits typed so far, 0…8; 9 in an exponent */
    bool fraction;             /* the point has been typed */
    bool lift;                 /* the next digit pushes the stack */
    uint8_t prefix, pending;   /* a CalcPrefix, and what it has so far */
    uint8_t mode;              /* a CalcMode */
    uint8_t pc;                /* an address: two nibbles (opcode.h) */
    uint8_t returns[CALC_RETURNS];
    uint8_t model, angle; /* a Model and an Angle; the angle may be set at any time */
    bool jammed;          /* an operation never ended, so all from + to the rotation now fail */
    uint8_t doubt;        /* a CalcDoubtKind: the first since power-on */
    uint8_t code[CALC_MAX_STEPS];
    uint8_t spare[3];
} CalcState;

typedef enum {
    CALC_FAULT_NONE,
    CALC_FAULT_DIVISION_BY_ZERO,
    CALC_FAULT_DOMAIN,      /* a function is not defined for its argument */
    CALC_FAULT_RANGE,       /* an argument is too large */
    CALC_FAULT_OVERFLOW,    /* a number beyond 9.9999999e99 reached the display */
    CALC_FAULT_OPCODE,      /* К-, К*, К/, or a code that this model lacks */
    CALC_FAULT_POINT,       /* a point typed in an exponent */
    CALC_FAULT_SUPER_RANGE, /* a number beyond 1e199 reached the display: 3ГГОГ, or worse */
    CALC_FAULT_HANG,        /* the code 5F */
    CALC_FAULT_ODD_ADDRESS, /* ПРГ at an address such as 1A, which hangs it too */
    CALC_FAULT_TIMEOUT,     /* an operation on odd numbers took longer than the machine waits */
    CALC_FAULT_LATE,        /* the same, but its result has come after all */
    CALC_FAULT_JAMMED,      /* this one or an earlier never ends */
} CalcFaultKind;

/* Why the machine shows ЕГГОГ, or hangs. */
typedef struct {
    uint8_t kind; /* a CalcFaultKind */
    uint8_t opcode;
    bool in_program; /* the opcode was fetched from `address`, not keyed */
    uint8_t address;
} CalcFault;

typedef enum {
    CALC_DOUBT_NONE,
    CALC_DOUBT_MARKER,  /* a number whose first digit is F reached the stack */
    CALC_DOUBT_OPERAND, /* an operation on a number for which no rule is known */
    CALC_DOUBT_RANGE,   /* a number far out of range reached the display */
    CALC_DOUBT_TIMING,  /* the result depends on how long the machine stood idle */
    CALC_DOUBT_KEYS,    /* a key or a step that upsets the machine in the state that it is in */
} CalcDoubtKind;

/* Where the machine left known ground: from there on a real one may give other results. */
typedef struct {
    uint8_t kind; /* a CalcDoubtKind */
    uint8_t opcode;
    bool in_program; /* the opcode was fetched from `address`, not keyed */
    uint8_t address;
} CalcDoubt;

typedef struct {
    CalcState state;
    uint64_t steps;  /* instructions fetched from the program since power-on */
    uint64_t ticks;  /* the real machine's time; see calc_elapsed_ms */
    uint64_t due;    /* the tick up to which calc_run_for has been asked to run */
    CalcFault fault; /* of the last key or run; every key press clears it */
    CalcDoubt doubt; /* the first since power-on. It stops nothing: whoever shows results says it */
} Calc;

typedef enum {
    CALC_STOPPED, /* ready for the next key */
    CALC_ERROR,   /* the last key or run ended in ЕГГОГ, or hung the machine: see `fault` */
    CALC_BUDGET,  /* still running: run on, or interrupt */
    CALC_BAD_KEY, /* calc_type and calc_start only: nothing was pressed; see keys_find_bad */
} CalcResult;

/* A machine just switched on, in radians. */
void calc_init(Calc *calc, Model model);

/* Fills program memory from address 00, the rest with 00. False, with no change, if too long. */
bool calc_load(Calc *calc, const uint8_t *codes, size_t count);

/* Presses one key. It never loops: С/П only sets the machine running, and any key interrupts a
 * machine that is running. */
void calc_press(Calc *calc, CalcKey key);

/* Lets a running program go on for at most `max_steps` steps. */
CalcResult calc_run(Calc *calc, uint64_t max_steps);

/* The same for `ms` more milliseconds of the real machine's time. The step under way completes, and
 * its excess counts towards the next call, so many short calls equal one long one. */
CalcResult calc_run_for(Calc *calc, uint64_t ms);

/* Stops a running program as a key does: X is shown, and the next cell is skipped. */
void calc_interrupt(Calc *calc);

/* Stops it as no key can: X is shown, and С/П goes on with the very next step. */
void calc_halt(Calc *calc);

/* Presses a line of keys (keys.h). A program that a key starts runs until it stops; all together
 * may take `max_steps`, past which the remaining keys are dropped and the program is left running.
 * The result is that of the last key: as on the real machine, an error does not end the line. */
CalcResult calc_type(Calc *calc, const char *line, uint64_t max_steps);

/* As calc_type, but a program that the last key starts is left running before its first step. */
CalcResult calc_start(Calc *calc, const char *line, uint64_t max_steps);

static inline bool calc_is_running(const Calc *calc) {
    return calc->state.mode == CALC_MODE_RUNNING;
}

/* How long the real machine would have worked since power-on. */
uint64_t calc_elapsed_ms(const Calc *calc);

/* The cell of program memory that `address` reads; addresses past the end reach side branches. */
int calc_cell(const Calc *calc, uint8_t address);

/* Read and write "X", "Y", "Z", "T", "X1" and "R0"…"RE". False if the model has no such register.
 * Setting X also shows it and ends number entry, as if it had been computed. */
bool calc_get(const Calc *calc, const char *name, Dec *value);
bool calc_set(Calc *calc, const char *name, Dec value);

/* What is lit: a glyph in each cell, 0…15 for "0123456789-LCГE ", and one point or none. */
typedef struct {
    uint8_t glyphs[CALC_CELLS];
    int point; /* the cell that the point follows; -1 for none */
} CalcDisplay;

CalcDisplay calc_display(const Calc *calc);

enum { CALC_DISPLAY_SIZE = 2 * CALC_CELLS + 2 };

/* The 12 cells and the point as UTF-8: " 4.1666666   ", "-8.5475265-01". Returns `text`. */
char *calc_display_spell(const CalcDisplay *display, char text[CALC_DISPLAY_SIZE]);
char *calc_display_text(const Calc *calc, char text[CALC_DISPLAY_SIZE]);

/* The same without the blanks around it: "9.", "EГГ0Г". Returns `text`. */
char *calc_display_trimmed(const Calc *calc, char text[CALC_DISPLAY_SIZE]);

/* The cause in a few English words, marked for translation: "division by zero". */
const char *calc_fault_text(CalcFaultKind kind);

static inline bool calc_is_in_doubt(const Calc *calc) {
    return calc->doubt.kind != CALC_DOUBT_NONE;
}

/* Adds, in the text's language and with no full stop, where and why a machine in doubt left known
 * ground: "from address 12 on, a real calculator may differ: a number whose first digit is F…". */
void calc_say_doubt(const Calc *calc, Text *out);
