/* The machine that runs compiled code. It returns to its host for a line of input, with a
 * warning, or when its budget is spent, and goes on from there at the next call. */
#pragma once

#include "base/rng.h"
#include "basic/code.h"
#include "basic/run/printer.h"

typedef enum {
    BASIC_GOES_ON,  /* the budget is spent */
    BASIC_WARNED,   /* by `fault`; it can go on */
    BASIC_ASKS,     /* for basic_machine_reply */
    BASIC_ASKS_KEY, /* for basic_machine_press */
    BASIC_PAUSED,   /* for as long as `pause` says */
    BASIC_STEPPED,  /* it stands at the start of a line */
    BASIC_STOPPED,
    BASIC_ENDED,
    BASIC_FAILED, /* by `fault` */
} BasicStatus;

typedef struct {
    double *numbers;
    double offsets[BASIC_RANK_MAX]; /* added to a subscript before it is cut to a whole number */
    /* The extents, for the run loop: 0 unless the array has numbers and that very shape. */
    double length, rows, columns;
    uint32_t rank; /* 0 until it is dimensioned or used */
    uint32_t extents[BASIC_RANK_MAX];
    uint32_t size, dim_address;
    bool is_erased;   /* and so any DIM may make it anew */
    uint32_t holders; /* the names that stand for it: its own, and parameters */
    BasicString *strings;
} BasicArray;

/* Marks in place of a loop's counter. */
#define BASIC_BOTTOM (UINT32_MAX - 3)
#define BASIC_PROCEDURE (UINT32_MAX - 2)
#define BASIC_SUBROUTINE (UINT32_MAX - 1)

typedef struct {
    uint32_t counter; /* a slot, or a mark */
    uint32_t address; /* that follows the FOR or the GOSUB */
    double limit, step;
} BasicFrame;

typedef struct {
    double number;
    BasicString text;
} BasicReplyItem;

/* A key is a character, or BASIC_SCAN plus the PC's scan code: INKEY$ gives CHR$(0) and that. */
enum { BASIC_SCAN = 0x110000, BASIC_KEYS_MAX = 255 };

/* The local time, which the host sets before each run of the machine. */
typedef struct {
    double seconds; /* since midnight */
    int year, month, day;
} BasicClock;

typedef struct {
    double seconds; /* may be 0: then it is a moment to show the screen and to pass on keys */
    bool ends_at_key;
    bool wants_key; /* INKEY$ has long found none */
} BasicPause;

/* Looks at the keys and the clock, since the last pause. */
typedef struct {
    int count;
    bool wants_key;
    int64_t budget;    /* at the last one */
    unsigned revision; /* of the screen, at the pause */
} BasicPolls;

typedef struct BasicKept BasicKept;

typedef struct {
    BasicKept *items;
    size_t count, capacity;
} BasicShelf;

typedef struct BasicStep BasicStep;

typedef struct {
    BasicCode code;
    BasicArithmetic arithmetic; /* set it before the code is taken */
    BasicStep *steps;           /* see plan.h */
    bool has_handlers;          /* clear it to have the steps planned afresh */
    bool is_traced;             /* TRON */
    bool is_stepped; /* it returns at the start of each line but the one where it stands */
    bool has_stepped;
    bool has_underflowed; /* in the calculator's arithmetic; the result was 0 */
    double spare;         /* for the operands that a step lacks */
    BasicArray **arrays;  /* one for each symbol; NULL if that is no array */
    uint32_t address;     /* of the next instruction */
    uint32_t last;        /* the address of the one that made it return */
    int64_t budget;
    size_t memory; /* of arrays and strings */
    uint32_t next_datum;
    uint32_t top; /* of `frames`, whose first is BASIC_BOTTOM */
    uint32_t call_count;
    uint32_t calls[BASIC_NESTING_MAX]; /* the addresses of BASIC_OP_CALLs */
    uint32_t reply_count;              /* items so far of a reply that lacks some */
    BasicReplyItem reply[BASIC_LINE_MAX / 2 + 1];
    uint64_t seed;
    bool is_seed_chosen;
    Rng seeds; /* for RUN and RANDOMIZE */
    Rng rng;
    double random;         /* the last number of RND */
    bool has_drawn;        /* with a positive argument */
    BasicShelf kept, held; /* the variables of recursive calls; arrays on their way to a call */
    BasicShelf *owned;     /* for each procedure, what it has to keep; NULL until it is needed */
    BasicClock clock;
    BasicPause pause;
    BasicPolls polls;
    bool reads_keys; /* this run has looked for a key */
    uint32_t keys[BASIC_KEYS_MAX], key_count;
    BasicPrinter printer;
    BasicFault fault;
    BasicFrame *frames; /* BASIC_FRAME_MAX + 1 */
} BasicMachine;

/* All chance comes from `seed`. Minimal BASIC starts each run from it afresh if the user has chosen
 * it; if not, the strict dialect starts from 0. */
BasicMachine *basic_machine_new(uint64_t seed, bool is_seed_chosen);
void basic_machine_free(BasicMachine *machine);

/* Takes over the code, and stands at its start with no variables. */
void basic_machine_start(BasicMachine *machine, BasicCode *code);

/* Takes over the code, and keeps variables and arrays by name. If it is the same program, with
 * whatever immediate statement, its addresses stay good, and loops and GOSUBs stay open. They do
 * too in a changed program of the book's dialect, where a line is a statement. */
void basic_machine_adopt(BasicMachine *machine, BasicCode *code, bool is_same_program);

/* Runs about `budget` instructions at most; long strings, arrays and printing count as several. */
BasicStatus basic_machine_run(BasicMachine *machine, int64_t budget);

/* Keys wait in a queue for INKEY$ and INPUT$. An empty one gives 0. */
void basic_machine_press(BasicMachine *machine, uint32_t key);
uint32_t basic_machine_take_key(BasicMachine *machine);

/* After BASIC_ASKS. Gives BASIC_GOES_ON, BASIC_WARNED or BASIC_FAILED; the run asks again
 * if the reply will not do. */
BasicStatus basic_machine_reply(BasicMachine *machine, const char *line);
