/* The compiler's one form: a graph of statements over expressions. lower.h makes it from BASIC's
 * code, the passes of passes.h rewrite it, and plan.h turns it into steps. Statement 0 is the
 * start, and is a DO_TAKE. */
#pragma once

#include "base/error.h"
#include "basic/code.h"
#include "workshop/compile/expr.h"
#include "workshop/ways.h"

/* R0…R3 step down and count loops; R4…R6 step up; the rest point without stepping. */
enum { FIRST_RISING = 4, FIRST_STILL = 7 };

enum { STACK_DEPTH = 4, VARIABLES_MAX = SET_SIZE, STATEMENTS_MAX = 6000 };

/* Each goes on to `next`, unless noted. */
typedef enum {
    DO_NOTHING,
    DO_MARK,   /* nothing either, but a statement of BASIC stood here */
    DO_SET,    /* variable = value */
    DO_PUT,    /* the array `variable`, at `where`, = value */
    DO_WIPE,   /* the array `variable` is all zeros */
    DO_BUMP,   /* adds its stride to the variable, by КИП; an item gets the register so named */
    DO_PUSH,   /* the same by КП, which puts the value there */
    DO_TEST,   /* to `next` if the value passes `test`, else to `other` */
    DO_COUNT,  /* as L0: to `next` if the variable is 1, else counts it down and goes to `other` */
    DO_CALL,   /* of `other` */
    DO_RETURN, /* has no `next` */
    DO_STOP,   /* shows `items`, the first in X; `next` is a DO_TAKE, or at the end NOWHERE */
    DO_TAKE,   /* the user has typed `items`, the last in X */
    DO_EITHER, /* to `next` or to `other`, which do the same; the first pass picks one */
} StatementKind;

typedef struct {
    StatementKind kind;
    int variable;
    int value, where;    /* expressions, or 0 */
    int test;            /* OP_IF_ZERO or one of its kin */
    int twin, twin_test; /* another value and test that decide the same; or 0 */
    int next, other;
    int count, items[STACK_DEPTH]; /* variables */
    int stop;                      /* an index into Source.stops */
    uint32_t address;              /* in BASIC's code */
    uint32_t place;                /* for choose() */
    bool is_copy;                  /* made on purpose, so that two ways need not share it */
} Statement;

typedef enum {
    ROLE_HIDDEN, /* always set before it is read */
    ROLE_PLAIN,  /* starts as 0 */
    ROLE_SEED,   /* of RND: it goes on from run to run */
    ROLE_ARRAY,
    ROLE_TABLE, /* an array that never changes, such as the DATA */
} Role;

typedef struct {
    Role role;
    const char *name; /* or NULL */
    uint32_t place;
    int stride;       /* what the calculator steps it by: -1, 1, or 0 if it does not */
    int first, last;  /* an array's subscripts; once it is placed, its registers */
    int offset;       /* once it is placed, a register less its subscript */
    int contents;     /* of a table: where subscript 0 would be in Source.numbers */
    uint32_t address; /* in BASIC's code, of its first use */
} Variable;

static inline bool variable_is_array(const Variable *variable) {
    return variable->role >= ROLE_ARRAY;
}

/* In a stop's text, this and a digit stand for that one of the numbers shown. */
enum { STOP_MARK = '\1' };

typedef struct {
    char *text, *prompt;
    int shows, asks;
    const char *shown[STACK_DEPTH]; /* the variables that it shows as they are; or NULL */
    const char *names[STACK_DEPTH]; /* of what it asks for */
    bool is_end;
    bool is_first_too; /* it is also the first stop of a run, and then shows nothing */
    bool is_print;     /* of a PRINT that shares its stop with nothing */
    bool has_news;     /* a PRINT gave it a text */
    int code;          /* what it shows in place of a text with no numbers; or 0 */
} Stop;

/* What all the forms of one program share. */
typedef struct {
    const BasicCode *code;
    const struct Form *plain; /* as it was lowered */
    Model model;
    bool assumes_positive, forgoes_preloads;
    Exprs exprs;
    Stop *stops; /* the first is the start, which only asks */
    int stop_count;
    size_t stop_capacity;
    double *numbers; /* of all the tables */
    int number_count;
    size_t number_capacity;
    struct Zeros {
        uint32_t address; /* the array's */
        int first;
        uint64_t elements;
    } zeros[CALC_MAX_REGISTERS]; /* what zeros_needed has found */
    int zeros_count;
    bool is_refused;
    uint32_t refused_at; /* an address in `code`, or NO_ADDRESS */
    Error *error;
} Source;

#define NO_ADDRESS UINT32_MAX

/* Records the reason, from a marked message, unless there is one already. Returns false. */
bool source_refuse(Source *source, uint32_t address, const char *format, ...) PRINTF_LIKE(3, 4);
/* The refusal of a program that is too large even to be measured. */
bool source_refuse_size(Source *source);
int source_add_stop(Source *source, Stop stop);
/* Rounds it to eight digits. */
void source_add_number(Source *source, double number);
void source_free(Source *source);

typedef struct Form {
    Source *source;
    Exprs *exprs; /* the source's */
    Statement *at;
    int count;
    size_t capacity;
    Variable variables[VARIABLES_MAX];
    int variable_count;
    int seed; /* that variable, or -1 */
    struct {
        const Statement *take; /* or NULL */
        int variable;
        double low, high;
    } supposed; /* for an argument by cases: what is typed there lies within these */
} Form;

void form_copy(Form *to, const Form *from);
void form_free(Form *form);

/* Both return the index. Adding a statement moves `at`. Past VARIABLES_MAX the source is refused.
 */
int form_add(Form *form, Statement statement);
int form_add_variable(Form *form, Variable variable);

/* A statement that goes nowhere yet, and comes from the same BASIC as `model`. `salt` tells it from
 * others made of that model. */
Statement statement_like(const Statement *model, StatementKind kind, uint32_t salt);

/* 1 or -1 if the statement is a DO_SET that adds that to its variable; else 0. */
int statement_stride(const Form *form, const Statement *statement);

bool form_has_arrays(const Form *form);
/* Whether the placed arrays leave alone all the registers that step that way. */
bool form_has_steppers(const Form *form, int stride);

/* Calls `note` for each element that the statement reads, and then for one that it writes. */
typedef void (*ElementNote)(void *context, int array, int subscript, bool is_put);
void form_find_elements(const Form *form, const Statement *statement, ElementNote note,
                        void *context);

static inline double form_table_number(const Form *form, const Variable *table, int place) {
    return form->source->numbers[table->contents + place - table->offset];
}

Set form_reads(const Form *form, const Statement *statement);
Set form_writes(const Statement *statement);
/* Makes each variable v that is read `reads[v]`, and each that is written `writes[v]`. */
void form_rename(Form *form, Statement *statement, const int *reads, const int *writes);

/* Its ways, linked. */
Ways form_ways(const Form *form);
/* How many ways lead to each statement, calls and the start included. The caller frees it. */
int *form_count_entries(const Form *form);

/* Marks all that can be reached from a statement without returning from its subroutine. */
void form_mark_later(const Form *form, int at, bool *is_later);

/* Drops DO_NOTHING and what cannot be reached, and sorts the rest so that only a loop goes back. */
void form_tidy(Form *form);
