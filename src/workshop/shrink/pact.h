/* What "does the same" means for one program: what its user may press, and what they may look at.
 * The proof, the walk over the domain and the plays all go by it. */
#pragma once

#include "listing/listing.h"
#include "workshop/shrink/draft.h"
#include "workshop/shrink/reading.h"
#include "workshop/shrink/table.h"

/* A line of keys, as commands. */
typedef struct {
    enum {
        ACT_COMMAND,  /* `value` is an opcode */
        ACT_NUMBER,   /* any; `value` tells whether it may have an exponent */
        ACT_CONSTANT, /* `value` is a whole number */
        ACT_RESET,    /* В/О */
        ACT_GOTO,     /* `value` is a mark */
        ACT_RUN,
        ACT_OTHER,
    } kind;
    int value;
} Act;

typedef struct {
    Act *acts;
    int count;
    Formula condition;
    bool may_continue; /* it can run the program from where that stands */
} Deed;

enum { NO_MARK = DRAFT_MARKS };

typedef struct {
    Program program; /* the original, with its interface */
    Interface *own;
    /* For a Sitting. A seat's `hears` are among the moves, and no `stop` presses keys. */
    Interface interface;
    Reading reading;
    Model model;        /* of the result */
    const Table *table; /* or NULL */

    bool is_declared;     /* else the user may type any numbers, into any register that is named */
    bool is_strict;       /* all is kept, whatever the numbers */
    bool minds_errors;    /* what is seen is kept at ЕГГОГ too */
    bool outlives_errors; /* the interface goes on after ЕГГОГ */
    bool is_timed;        /* it counts on its running time, so nothing can be changed */
    bool runs_off;        /* it may run on into empty memory; else the result may not */
    uint32_t kept;        /* seen at every stop, beside what is read */
    uint16_t settable;    /* registers that the user may store into */
    uint16_t
        fixed; /* those that hold addresses beside an array, and are trusted to be no part of it */
    uint16_t spare; /* those that may be preloaded */

    /* The marks: steps that the user knows by their numbers. */
    int mark_count;
    uint8_t steps[DRAFT_MARKS];
    uint64_t entries, places;     /* gone to with БП, and compared with `pc` */
    uint64_t pinned;              /* a number or a game names it, so it stays where it is */
    uint8_t mark_at[256];         /* by the original's address; or NO_MARK */
    bool is_stray[ADDRESS_COUNT]; /* it begins code that the interface never leads to */
    int start, end;               /* the marks of the start address and of a last С/П */

    /* The first is the set-up. */
    Deed *deeds;
    int deed_count;
    /* By the place that a program stands at, or NO_MARK. */
    uint32_t seen_at[DRAFT_MARKS + 1];
    bool *is_offered; /* [place][deed] */

    /* The numbers that the original types or has preloaded: inputs that it may look out for. */
    double literals[CALC_MAX_STEPS];
    int literal_count;

    Draft draft; /* the original */
    Image image;
    Calc booted; /* the original */
} Pact;

typedef struct {
    Model model;
    Parts keeps; /* 0 if none are asked for */
    bool may_preload;
    const Table *table; /* it must outlast the pact */
} PactTerms;

/* Fails for a program whose steps cannot be moved. */
Pact *pact_new(const Listing *listing, PactTerms terms, Error *error);
void pact_free(Pact *pact);

/* A bit for each of the places that the image has at `pc`. */
static inline uint64_t pact_places(const Pact *pact, const Image *image, uint8_t pc) {
    uint64_t places = 0;
    for (uint64_t rest = pact->places; rest; rest &= rest - 1) {
        places |= image->marks[__builtin_ctzll(rest)] == pc ? rest & -rest : 0;
    }
    return places;
}

/* Assembles a draft for the result's model, if it fits and leaves what is pinned in place. */
bool pact_assemble(const Pact *pact, const Draft *draft, Image *image);
