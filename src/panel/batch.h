/* The batch words of docs/calculator.md: a line in, and for `show` a line out. */
#pragma once

#include "base/error.h"
#include "base/json.h"
#include "base/text.h"
#include "calc/calc.h"

enum { BATCH_DEFAULT_LIMIT = 1000000000 };

/* What the core cannot do itself. Any member may be NULL. */
typedef struct {
    void *context;
    /* For the word `load`. */
    bool (*load)(void *context, const char *path, Calc *calc, Error *error);
    /* Stands in for calc_run, to trace or to keep time. It takes from 1 to `max_steps` steps. */
    void (*advance)(void *context, Calc *calc, uint64_t max_steps);
    /* Asked every few milliseconds of a run; true stops it. */
    bool (*interrupted)(void);
} BatchHost;

typedef struct {
    Calc calc;
    BatchHost host;
    bool is_json;       /* `show` prints its fields as an object */
    uint64_t limit;     /* the most steps that one line may run */
    uint64_t steps, ms; /* what the last line of keys took, with the waits after it */
} Batch;

void batch_init(Batch *batch, Model model, BatchHost host);

/* Obeys one line, which it cuts up in place, and adds what `show` prints to `out`. A line that is
 * malformed changes nothing. ЕГГОГ is a state of the machine, and no failure. */
bool batch_line(Batch *batch, char *line, Text *out, Error *error);

/* The word `keys`. Fails on a word that is no key, at the limit, on an interrupt and on a hang. */
bool batch_keys(Batch *batch, const char *keys, Error *error);

/* Fails as batch_keys would for a word that is no key, and presses nothing. */
bool batch_check_keys(const char *keys, Error *error);

/* Adds the value of one field of `show`: "display", "X", "R7", "pc", "seconds", "steps". */
bool batch_field(const Batch *batch, const char *name, Text *out, Error *error);

/* The fields that `names` lists, which it cuts up: as members of `json`, or if that is NULL,
 * between tabs in `out`. */
bool batch_fields(const Batch *batch, char *names, Text *out, Json *json, Error *error);

/* Adds, in the text's language, why the machine shows ЕГГОГ, and at which step. */
void batch_say_fault(const Calc *calc, Text *out);
