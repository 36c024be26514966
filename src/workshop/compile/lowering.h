/* What the files of lower.h share. */
#pragma once

#include "base/text.h"
#include "workshop/compile/lower.h"

typedef struct {
    Form *form;
    Source *source;
    Exprs *exprs;
    const BasicCode *code;
    uint32_t address;  /* of the instruction at hand */
    int tail;          /* the statement that the next one follows, or NOWHERE */
    int *slots;        /* the expression that each slot of a number stands for, or 0 */
    uint32_t *waiting; /* the temporary slots that are written and not yet read */
    int waiting_count;
    int *symbols;    /* 1 + the variable of an array, or of a function's result */
    uint32_t *fors;  /* for each NEXT that is paired at run time, 1 + the address of its FOR */
    int data, datum; /* the variables of the table and of READ's place in it; or -1 */
    int power;       /* the subroutine of x^y, or NOWHERE */
    int base, exponent, product; /* its variables */
    int typed[STACK_DEPTH], shown[STACK_DEPTH];
    Text text; /* of the PRINT at hand */
    int shown_count;
    const char *shown_names[STACK_DEPTH];
    bool has_words;
} Lowering;

/* Statement 0 is the start; then comes one DO_NOTHING for each instruction. */
static inline int lower_entry(uint32_t address) {
    return (int)address + 1;
}

/* lower.c */

/* Adds a statement after the tail, and returns it until the next is added. */
Statement *lower_add(Lowering *lowering, StatementKind kind);
/* A DO_NOTHING that nothing leads to yet. Make it the tail to place it. */
int lower_label(Lowering *lowering);
void lower_goto(Lowering *lowering, int statement);
void lower_set(Lowering *lowering, int variable, int value);
/* Goes to `yes` if the value passes the test, and otherwise on. */
void lower_if(Lowering *lowering, int test, int value, int yes);
/* The same for an EXPR_HOLDS, or for AND, OR and NOT of them; it leaves no tail. */
void lower_branch(Lowering *lowering, int truth, int yes, int no);
int lower_variable(Lowering *lowering, Role role, const char *name);
bool lower_refuse_word(Lowering *lowering);

/* lower_values.c */

int lower_read(Lowering *lowering, uint32_t slot);
/* The same, but a comparison is left as it is. */
int lower_read_any(Lowering *lowering, uint32_t slot);
bool lower_is_truth(const Exprs *exprs, int expr);
void lower_write(Lowering *lowering, uint32_t slot, int value);
/* A new variable that holds the value from here on, as an expression. */
int lower_keep(Lowering *lowering, int value);
/* Keeps every waiting temporary so, before a variable may change. */
void lower_keep_waiting(Lowering *lowering);
/* The EXPR_HOLDS of BASIC_OP_EQUAL or one of its kin. */
int lower_compare(Lowering *lowering, BasicOp relation, int left, int right);
/* Any instruction that computes. False if it is none of these. */
bool lower_value(Lowering *lowering, const BasicInstruction *instruction);

/* lower_arrays.c */

/* The variable of READ's place in the DATA. */
int lower_datum(Lowering *lowering);
void lower_array(Lowering *lowering, const BasicInstruction *instruction);
/* A BASIC_OP_WORD that makes an array all zeros. False for any other. */
bool lower_erase(Lowering *lowering, const BasicInstruction *word);

/* lower_loops.c */

void lower_pair_loops(Lowering *lowering);
void lower_loop(Lowering *lowering, const BasicInstruction *instruction);

/* lower_stops.c */

void lower_print(Lowering *lowering, const BasicInstruction *instruction);
void lower_input(Lowering *lowering, const BasicInstruction *instruction);
void lower_stop(Lowering *lowering, Stop stop);
/* Makes the start, and lets statements share their stops. */
void lower_join_stops(Lowering *lowering);
