#include "solve/audit.h"

#include "rules/referee.h"
#include "solve/finding.h"

#include <stdlib.h>

/* The solver judges replies only if it can solve the whole game in so many moves tried. */
enum { JUDGE_NODES = 20000000 };

const char *finding_id(FindingKind kind) {
    static const char *const IDS[] = {"illegal", "false-claim", "error", "hang",
                                      "slip",    "endless",     "drift"};
    return IDS[kind];
}

FindingKind finding_of_fault(LinkFault fault) {
    static const FindingKind KINDS[] = {[LINK_SOUND] = FINDING_HANG,
                                        [LINK_ERROR] = FINDING_ERROR,
                                        [LINK_NO_ANSWER] = FINDING_HANG,
                                        [LINK_ILLEGAL] = FINDING_ILLEGAL,
                                        [LINK_FALSE_CLAIM] = FINDING_FALSE_CLAIM};
    return KINDS[fault];
}

bool audit_has_findings(const Audit *audit) {
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        if (audit->findings[kind].positions > 0) {
            return true;
        }
    }
    return false;
}

void audit_free(Audit *audit) {
    for (int kind = 0; kind < TALLY_KINDS; kind++) {
        tally_free(&audit->tallies[kind]);
    }
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        free(audit->findings[kind].moves);
        text_free(&audit->findings[kind].what);
        text_free(&audit->findings[kind].save);
    }
    *audit = (Audit){0};
}

/* A solver that knows every position of the game, or NULL. */
static Solver *new_judge(const Game *game, const void *start, Budget budget) {
    if (solver_declines(game, start)) {
        return NULL;
    }
    Solver *solver = solver_new(game);
    budget.nodes = JUDGE_NODES;
    budget.memory /= 2;
    if (game->theory || solver_solve_in_full(solver, start, budget)) {
        return solver;
    }
    solver_free(solver);
    return NULL;
}

/* Walks with exact states if that is quick, and else with as many leftovers as hold up. */
static WalkStatus walk_lines(Walk *walk, const AuditTask *task, Solver *solver, const Match *start,
                             const Budget *budget) {
    walk_init(walk, task, solver, start, 0);
    WalkStatus status = walk_run(walk, budget, false);
    if (status == WALK_TOO_LONG || status == WALK_TOO_LARGE) {
        walk->leftovers = ALL_PARTS;
        status = WALK_LEFTOVER_COUNTS;
    }
    while (status == WALK_LEFTOVER_COUNTS) {
        Parts leftovers = walk->leftovers;
        walk_free(walk);
        walk_init(walk, task, solver, start, leftovers);
        status = walk_run(walk, budget, true);
    }
    return status;
}

static void sight_endless_lines(Walk *walk) {
    for (uint32_t at = 1; walk->judge.solver && at < walk->lines.fork_count; at++) {
        const Fork *fork = &walk->lines.forks[at];
        if (fork->tallies[TALLY_ENDLESS] > 0 &&
            judge_value(&walk->judge, walk_state(walk, at)) == OUTCOME_WIN) {
            walk->fork = fork->parent;
            walk->option = fork->option;
            walk->plies = fork->plies;
            walk_sight(walk, FINDING_ENDLESS, walk_state(walk, at));
        }
    }
}

static void sum_up(Walk *walk, Audit *audit, Lang lang) {
    lines_count(&walk->lines, audit->tallies);
    sight_endless_lines(walk);
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        audit->findings[kind].what.lang = lang;
        if (walk->sightings[kind].positions.count > 0) {
            finding_replay(walk, kind, &audit->findings[kind]);
        }
    }
    audit->is_judged = walk->judge.solver != NULL;
    audit->value = audit->is_judged ? judge_value(&walk->judge, walk->start->state) : OUTCOME_DRAW;
    audit->ignores_leftovers = walk->leftovers != 0;
    audit->states = walk->keys.count;
    audit->replies = walk->replies;
}

static bool audit_from(const AuditTask *task, const Match *start, const Budget *budget,
                       Audit *audit, Error *error) {
    Solver *solver = new_judge(task->game, start->state, *budget);
    Walk walk;
    WalkStatus status = walk_lines(&walk, task, solver, start, budget);
    if (status == WALK_DONE) {
        sum_up(&walk, audit, error->lang);
    } else if (status == WALK_TOO_WIDE) {
        fail(error, 0,
             N_("this game cannot be audited: the moves of the opponent or of chance cannot be "
                "listed"));
    } else if (status == WALK_STOPPED) {
        fail(error, 0, N_("stopped"));
    } else {
        fail(error, 0,
             N_("the audit has outgrown %lld MB (states: %lld, replies: %lld); try a smaller game"),
             (long long)(budget->memory >> 20), (long long)walk.keys.count,
             (long long)walk.replies);
    }
    walk_free(&walk);
    solver_free(solver);
    return status == WALK_DONE;
}

bool audit_run(const AuditTask *task, Budget budget, Audit *audit, Error *error) {
    const Game *game = task->game;
    *audit = (Audit){0};
    if (!task->bridge->reply) {
        return fail(error, 0,
                    N_("this listing makes no moves of its own, so there is nothing to audit"));
    }
    Match start = match_new(game);
    bool is_done = game_start(game, task->setup, start.state, error);
    if (is_done && task->seat >= game_seats(game, start.state)) {
        is_done = fail(error, 0, N_("there is no seat %d: the seats are 0 to %d"), task->seat,
                       game_seats(game, start.state) - 1);
    }
    is_done = is_done &&
              link_begin(&start.link, task->program, 0, game, task->bridge, start.state, task->seat,
                         error) &&
              audit_from(task, &start, &budget, audit, error);
    free(start.state);
    return is_done;
}
