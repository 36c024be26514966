/* A whole run in the calculator's arithmetic, as numbers: what a compiled program is held to. */
#pragma once

#include "basic/run/machine.h"
#include "decimal/dec.h"

typedef enum {
    BASIC_EVENT_PRINT,      /* of `number` */
    BASIC_EVENT_PRINT_LINE, /* a PRINT has ended its line */
    BASIC_EVENT_INPUT,      /* an INPUT waits; its numbers are the TAKEs that follow */
    BASIC_EVENT_TAKE,       /* of `number` */
    BASIC_EVENT_STOP,       /* the run goes on, as with CONT; but it ends in Minimal BASIC */
} BasicEventKind;

typedef struct {
    BasicEventKind kind;
    uint32_t address; /* of its instruction */
    Dec number;
} BasicEvent;

typedef struct {
    BasicEvent *events;
    size_t count, capacity;
    /* BASIC_ENDED; BASIC_ASKS if the inputs have run out; BASIC_FAILED, by `fault`; or
     * BASIC_GOES_ON if it was cut short: by the budget, the draws, a result under 1e-99, or a
     * broken promise. */
    BasicStatus status;
    BasicFault fault;
} BasicTranscript;

typedef struct {

    const Dec *inputs; /* for the INPUTs, in turn */
    size_t input_count;
    const Dec *draws; /* for the RNDs */
    size_t draw_count;
    bool assumes_positive; /* the promise that INT gets no negative number */
    int64_t budget;        /* about a count of instructions */
} BasicTrial;

/* A machine for any number of trials. It takes the code over, and keeps it as `machine->code`.
 * Release it with basic_machine_free. */
BasicMachine *basic_reference_new(BasicCode *code);

/* Runs from the start. The caller frees `events`. */
BasicTranscript basic_reference_run(BasicMachine *machine, BasicTrial trial);
