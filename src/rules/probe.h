/* What the audit puts between a bridge and its calculator. Start from `Probe probe = {0};` */
#pragma once

#include "base/key_set.h"
#include "base/text.h"
#include "rules/trace.h"

typedef struct Recollection Recollection;

typedef struct {
    /* Unless it is NULL, all that is pressed is added to it as lines of the batch words `keys`,
     * `start` and `wait`. */
    Text *script;
    bool notes_reads; /* a reading adds the line `read X` */
    /* The machine is left alone, every register reads as 1, and readings are noted. */
    bool is_dry;

    bool is_traced;
    Trace trace;
    size_t memory_max; /* for remembering what long runs gave, while it is traced */
    KeySet questions;
    Recollection *answers;
    size_t answer_capacity;

    void *interface; /* the Interface of a declared seat, once it has been read */

    int draws;                   /* how often the bridge has drawn lots; for the caller to clear */
    int64_t draw_low, draw_high; /* the numbers that it drew from */
} Probe;

/* As the functions of calc/calc.h, which they call plainly if `probe` is NULL. */
CalcResult probe_type(Probe *probe, Calc *calc, const char *keys, uint64_t max_steps);
CalcResult probe_start(Probe *probe, Calc *calc, const char *keys, uint64_t max_steps);
CalcResult probe_run_for(Probe *probe, Calc *calc, uint64_t ms);
void probe_interrupt(Probe *probe, Calc *calc);
bool probe_get(Probe *probe, const Calc *calc, const char *name, Dec *value);

/* The bridge draws a number from `low` to `high`. `probe` may be NULL. */
void probe_note_draw(Probe *probe, int64_t low, int64_t high);

size_t probe_memory(const Probe *probe);
void probe_free(Probe *probe);

/* Adds a script for a reader, on one line: "БП 61 С/П (wait 7.2 s) С/П". */
void probe_print_script(Text *out, const char *script);
