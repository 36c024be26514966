/* The audit of a listing that takes a seat: every line of the opponent and of chance is played
 * against it, and each of its replies is judged by the rules and by the solver. As an oracle:
 *
 *     AuditTask task = {game, &setup, bridge, &program, seat, .stops_at_first = true};
 *     Audit audit;
 *     bool is_right = audit_run(&task, budget, &audit, error) && audit_is_proved(&audit) &&
 *                     !audit_has_findings(&audit);
 *     ... audit.findings[kind].moves is a counterexample wherever `positions` is not 0 ...
 *     audit_free(&audit);
 */
#pragma once

#include "rules/link.h"
#include "solve/budget.h"
#include "solve/solver.h"
#include "solve/tally.h"

typedef struct {
    const Game *game;
    const Setup *setup;
    const Bridge *bridge;
    const Program *program;
    int seat;
    bool stops_at_first; /* at the first fault or slip */
    Solver *solver;      /* of audit_new_judge, to spare many audits its work; or NULL */
} AuditTask;

typedef enum {
    FINDING_ILLEGAL,
    FINDING_FALSE_CLAIM,
    FINDING_ERROR,
    FINDING_HANG,    /* no answer; or, with nobody else to move, no end of answers */
    FINDING_SLIP,    /* a legal move that lowers the position's value */
    FINDING_ENDLESS, /* it has a won position, and lets the opponent repeat it for ever */
    FINDING_DRIFT,   /* a physics listing parts from the game's own equations */
    FINDING_DOUBT,   /* it takes the machine off known ground, which ends the line as a fault */
    FINDING_LOSS,    /* a lost game: nothing wrong in itself, and kept only to be replayed */
    FINDING_KINDS,
} FindingKind;

/* The shortest line that shows one kind of finding. */
typedef struct {
    uint64_t positions; /* how many positions of the game, or flights, show it; 0 if none does */
    Move *moves;        /* from the start, all legal; after a slip, the slip is the last */
    int move_count;
    uint64_t seed; /* of a game in which the listing draws the same lots */
    Text script;   /* batch words from power-on, which end as the bad reply's run begins */
    Text what;     /* what is wrong, as sentences */
    Text save;     /* for the host to fill, with play_save_moves */
} Finding;

/* The first five are the ways in which a line ends, for the listing. */
typedef enum {
    TALLY_LOSSES,
    TALLY_DRAWS,
    TALLY_WINS,
    TALLY_FAULTS,
    TALLY_ENDLESS, /* cut where they repeat; these are counted among the draws as well */
    TALLY_SLIPS,   /* moves in the whole tree of lines */
    TALLY_LINES,
    TALLY_KINDS,
} TallyKind;

enum { PARTINGS_MAX = 32 };

/* The widest gap between the two readings of one gauge. */
typedef struct {
    char id[32], label[96], unit[32];
    double share;         /* of the gauge's largest reading in that flight */
    double piloted_share; /* the same in the autopilot's flight alone */
    double own, listing;
    int flight, step;
} Parting;

typedef enum {
    COVERAGE_FULL,
    COVERAGE_SAMPLE, /* a comparison of physics, or the first throw of a die */
    COVERAGE_DOUBT,  /* some line leaves known ground */
    COVERAGE_FIRST,  /* it stopped at the first finding, as asked */
    /* The rest are undecided. */
    COVERAGE_MEMORY,
    COVERAGE_NODES,
    COVERAGE_WIDTH, /* the moves of the opponent or of chance are too many to list */
} Coverage;

enum { ODDS_MAX = 64 };

/* What comes of the first lots that a listing draws, in the order of the moves. */
typedef struct {
    struct {
        Move move;
        char words[48];
        uint64_t ways;
    } rows[ODDS_MAX];
    int count;
    uint64_t others, faults; /* the ways to moves that have no row, and to no legal move */
    uint64_t total;          /* of all those, which are equally likely; 0 if it draws no lots */
    uint64_t repeated;       /* the ways, outside the total, after which it has to draw again */
} Odds;

typedef struct {
    Tally tallies[TALLY_KINDS]; /* of the lines that were followed to their ends */
    Finding findings[FINDING_KINDS];
    Coverage coverage;
    uint64_t states, replies;
    uint64_t open_states; /* of the states, those that were not played on from */
    int covered_plies;    /* if there are such: every line was followed for so many moves */
    bool is_judged;       /* the solver could solve the game; else slips go unnoticed */
    Outcome value;        /* of the start, for the listing, if it is judged */
    Odds odds;
    Parting partings[PARTINGS_MAX]; /* of a physics listing */
    int parting_count;
} Audit;

/* The budget's `nodes` are replies; where they or the memory run out, `coverage` says so. Texts are
 * in the error's language. Call audit_free whatever it returns. Fails if the listing cannot play
 * this, or if it is stopped. */
bool audit_run(const AuditTask *task, Budget budget, Audit *audit, Error *error);
void audit_free(Audit *audit);

/* A solver that knows every position after `start`, for the caller to free; or NULL. */
Solver *audit_new_judge(const Game *game, const void *start, Budget budget);

/* Every line was covered, whatever was found in them. */
static inline bool audit_is_proved(const Audit *audit) {
    return audit->coverage == COVERAGE_FULL;
}

static inline bool audit_is_undecided(const Audit *audit) {
    return audit->coverage >= COVERAGE_MEMORY;
}

/* What a link's fault or doubt is. With neither, it stands for a listing that answers without end.
 */
FindingKind finding_of_link(const Link *link);
/* FINDING_LOSS is none. */
bool audit_has_findings(const Audit *audit);
/* "illegal", "false-claim", "error", "hang", "slip", "endless", "drift", "doubt" or "loss". */
const char *finding_id(FindingKind kind);
