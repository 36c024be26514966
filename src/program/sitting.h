/* A calculator that is worked by a program's interface: moves become keys, and stops become words.
 *
 *     sitting_begin(&sitting, interface, &program);
 *     sitting_press(&sitting, interface, SITTING_SETUP);
 *     sitting_work(&sitting, interface, SITTING_AT_ONCE, NULL);
 *
 * A Sitting is a plain value. */
#pragma once

#include "base/rng.h"
#include "program/interface.h"

enum {
    SITTING_STEPS_MAX = 1000000, /* for one move */
    SITTING_STOPS_MAX = 1000,    /* likewise */
    SITTING_STOPS_KEPT = 12,
};

/* In the place of a move's index. */
enum { SITTING_SETUP = -1, SITTING_TYPED = -2 };
#define SITTING_AT_ONCE UINT64_MAX

typedef struct {
    int rule; /* of Interface.stops, or -1 */
    CalcFault fault;
    char display[CALC_DISPLAY_SIZE];
    double values[PHRASE_VALUES];
} Stop;

typedef struct {
    Calc calc;
    double values[INTERFACE_NAMES]; /* of settings, fields, random numbers and what is kept */
    int move, move_count;           /* the last move, and how many there have been */
    Ending ending;

    Stop stops[SITTING_STOPS_KEPT]; /* see sitting_stop */
    int stop_count;                 /* of the last move */

    bool is_busy;  /* keys are left, or the program has not stopped */
    bool is_stuck; /* a limit was reached; the program may be left running */
    uint8_t queue[INTERFACE_KEYS];
    int queued, next;
    uint64_t last_step, due_ms, wait_ms;
} Sitting;

/* The program must fit its model. Settings and fields hold their defaults; nothing is pressed. */
void sitting_begin(Sitting *sitting, const Interface *interface, const Program *program);

/* Whether the keys of a move, or of the set-up, type a random number. */
bool sitting_needs_luck(const Interface *interface, int move);
/* Draws all the random numbers anew. */
void sitting_draw_lots(Sitting *sitting, const Interface *interface, Rng *rng);

/* Whether the move is on offer; and, with its fields set, why it is refused, or NULL. */
bool sitting_offers(const Sitting *sitting, const Interface *interface, int move);
const char *sitting_refusal(const Sitting *sitting, const Interface *interface, int move);

/* Each makes the sitting busy with keys: those of a move whose fields are set, or others. */
void sitting_press(Sitting *sitting, const Interface *interface, int move);
void sitting_press_script(Sitting *sitting, const Interface *interface, const Script *script);
void sitting_type(Sitting *sitting, const uint8_t *keys, int count);
/* The same with no key, so that a program which is stuck runs on. */
void sitting_resume(Sitting *sitting);
/* Drops the keys that are left, and stops the program between two steps. */
void sitting_halt(Sitting *sitting, const Interface *interface);

/* Works for `ms` of the real machine's time, or until it is no longer busy. It marks the cells that
 * run, unless `reached` is NULL. */
void sitting_work(Sitting *sitting, const Interface *interface, uint64_t ms, bool *reached);

/* A stop of the last move, from 0; NULL for one that is no longer kept. */
const Stop *sitting_stop(const Sitting *sitting, int index);
/* Whether it is ЕГГОГ that no rule expects. */
bool stop_is_fault(const Stop *stop);
/* Adds what it means; nothing if no rule has words for it. */
void stop_say(Text *out, const Stop *stop, const Interface *interface);

/* Adds the keys that start a program for one who knows no more of it. Unless it has keys, a start
 * or a state of its own, they are those of its interface, declared or supplied: the set-up with its
 * defaults, and the first move if that has not run it. Else they are program_start_keys.
 * Returns after how many milliseconds the program is to be stopped by hand, or 0. */
uint64_t sitting_start_keys(Text *out, const Program *program);

/* Adds the keys of the field `offer`, with some value for each random number. */
void sitting_offered_keys(Text *out, const Interface *interface, const Program *program);

/* formula.c */

/* `column` and `row` are those of the grid's cell that is asked about. */
typedef struct {
    const Interface *interface;
    const Sitting *sitting;
    double column, row;
} Scope;

/* Always finite: a quotient by 0 is 0. */
double formula_value(const Scope *scope, Formula formula);
/* No formula always holds. */
bool formula_holds(const Scope *scope, Formula formula);
double name_value(const Scope *scope, int name);
/* Whether it depends on a random number. */
bool formula_is_random(const Interface *interface, Formula formula);
/* Adds "height = 12, X = 3" for what it reads. */
void formula_explain(Text *out, const Scope *scope, Formula formula);

void phrase_evaluate(const Scope *scope, const Phrase *phrase, double values[PHRASE_VALUES]);
void phrase_print(Text *out, const Phrase *phrase, const double *values, const char *display);
/* With the calculator's eight digits. */
void formula_print_number(Text *out, double number);
