/* `eggog test`: a program's examples, a search of its declared ranges, and the steps never run. */
#pragma once

#include "base/json.h"
#include "program/interface.h"

enum {
    EXAMINE_GAMES = 300,
    EXAMINE_MOVES = 30,       /* in each game */
    EXAMINE_STEPS = 30000000, /* in all of them */
    EXAMINE_FINDINGS = 12,
};

/* One way in which a game went wrong, with the shortest way to it that was found. */
typedef struct {
    enum { MISHAP_ERROR, MISHAP_HANG, MISHAP_DOUBT } kind;
    int address, moves, games;
    Text what, way;
} Mishap;

typedef struct {
    uint64_t hash; /* interface_hash */
    bool is_supplied;
    int length, example_count, failure_count;
    Error *failures;
    int games; /* that were searched */
    Mishap mishaps[EXAMINE_FINDINGS];
    int mishap_count;
    bool is_unreached[CALC_MAX_STEPS];
} Examination;

/* Takes the interface that eggog supplies where the program has none. Fails only for a faulty
 * declaration. Call examination_free in either case. */
bool examination_run(Examination *examination, const Program *program, Error *error);
void examination_free(Examination *examination);

static inline bool examination_is_passed(const Examination *examination) {
    return examination->example_count > 0 && examination->failure_count == 0;
}

/* Lines that each begin with `name`. */
void examination_print(Text *out, const Examination *examination, const char *name);
/* The members of an object. */
void examination_write_json(Json *json, const Examination *examination);
