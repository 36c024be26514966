/* What one straight run of statements asks of the stack, and the search for the shortest steps that
 * do it. Values stay on the stack and in X1 where they can, and are put by in registers where they
 * cannot. */
#pragma once

#include "workshop/compile/form.h"
#include "workshop/steps/steps.h"

enum { VALUES_MAX = 64, STORES_MAX = 32, PUTS_MAX = 16, TASKS_MAX = STORES_MAX + PUTS_MAX + 4 };
enum { NO_VALUE = -1, LEVEL_X1 = STACK_DEPTH, LEVELS };

typedef uint64_t Values; /* a bit for each */

/* Its operands come before it. */
typedef struct {
    Dec number;
    uint32_t address; /* in BASIC's code */
    int16_t op;       /* as in Expr; an EXPR_VARIABLE is that variable as the run finds it */
    int16_t variable; /* which; or an element's array, or the spare one of a remainder */
    int8_t a, b;      /* or NO_VALUE */
    bool is_home;     /* a variable's register holds it at the start */
    bool may_point;   /* and that register does not step */
    int32_t after;    /* an element is read after so many of the puts */
} Value;

/* A variable's register must hold the value at the end. */
typedef struct {
    int16_t variable;
    int8_t value;
    int8_t old; /* the value that it holds at the start, or NO_VALUE */
    int32_t may_point;
    uint32_t address;
} Store;

typedef struct {
    Values spoils; /* the elements that can no longer be read after it */
    uint32_t address;
    int16_t where, value;
} Put;

typedef struct {
    enum { TASK_VALUE, TASK_STORE, TASK_PUT } kind;
    int index;
} Task;

/* It is hashed as bytes, so start from zeros. */
typedef struct {
    Value values[VALUES_MAX];
    Store stores[STORES_MAX];
    Put puts[PUTS_MAX];
    Task tasks[TASKS_MAX]; /* the order of work */
    int value_count, store_count, put_count, task_count;
    int8_t entry[LEVELS];            /* X, Y, Z, T and X1 at the start */
    int8_t exit[STACK_DEPTH];        /* what they must be at the end, or NO_VALUE for any */
    bool is_typing;                  /* at the start, a digit may not begin a new number */
    Values liked;                    /* what is worth leaving on the stack */
    uint32_t first_address, address; /* of the first and the last statement */
    Model model;
    int style; /* if 1, a term that is at hand is best pushed before the other is computed */
    int taste; /* if not 0, it seeds a slight liking for some moves, to pick among equal ways */
} Puzzle;

/* In a solution a step's `reg` is a variable, or one of these and a value or a register. */
enum { REG_OF_VALUE = VARIABLES_MAX, REG_FIXED = 30000 };

typedef struct {
    Steps steps; /* a step's `line` is an address in BASIC's code */
    int8_t exit[LEVELS];
    bool is_found;
} Solution;

/* Adds to *work as an Attempt does. */
Solution puzzle_solve(const Puzzle *puzzle, int64_t *work);
