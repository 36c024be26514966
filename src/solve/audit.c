#include "solve/audit.h"

#include "base/memory.h"
#include "rules/referee.h"
#include "solve/finding.h"

#include <stdlib.h>

/* The solver judges replies only if it can solve the whole game in so many moves tried. */
enum { JUDGE_NODES = 20000000 };

const char *finding_id(FindingKind kind) {
    static const char *const IDS[] = {"illegal", "false-claim", "error", "hang", "slip",
                                      "endless", "drift",       "doubt", "loss"};
    return IDS[kind];
}

FindingKind finding_of_link(const Link *link) {
    static const FindingKind KINDS[] = {[LINK_SOUND] = FINDING_HANG,
                                        [LINK_ERROR] = FINDING_ERROR,
                                        [LINK_NO_ANSWER] = FINDING_HANG,
                                        [LINK_ILLEGAL] = FINDING_ILLEGAL,
                                        [LINK_FALSE_CLAIM] = FINDING_FALSE_CLAIM};
    return calc_is_in_doubt(&link->calc) ? FINDING_DOUBT : KINDS[link->fault];
}

bool audit_has_findings(const Audit *audit) {
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        if (kind != FINDING_LOSS && audit->findings[kind].positions > 0) {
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
        text_free(&audit->findings[kind].script);
        text_free(&audit->findings[kind].what);
        text_free(&audit->findings[kind].save);
    }
    *audit = (Audit){0};
}

Solver *audit_new_judge(const Game *game, const void *start, Budget budget) {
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

/* Takes every part of the machine for unknown at first, and begins again each time that one proves
 * to be needed. The walk that gets through has never used what it merged across. */
static WalkStatus walk_lines(Walk *walk, const AuditTask *task, Solver *solver, const Match *start,
                             const Budget *budget) {
    walk_init(walk, task, solver, start, ALL_PARTS);
    WalkStatus status;
    while ((status = walk_run(walk, budget)) == WALK_NEEDS_PART) {
        Parts unknown = walk->forks.unknown & ~(1U << (walk->probe.trace.needed - 1));
        uint64_t replies = walk->replies;
        walk_free(walk);
        walk_init(walk, task, solver, start, unknown);
        walk->replies = replies;
    }
    return status;
}

static void sight_endless_lines(Walk *walk) {
    for (uint32_t at = 1; walk->judge.solver && at < walk->lines.fork_count; at++) {
        const Fork *fork = &walk->lines.forks[at];
        const void *state = forks_state(&walk->forks, at);
        if (fork->tallies[TALLY_ENDLESS] > 0 && judge_value(&walk->judge, state) == OUTCOME_WIN) {
            walk_sight(walk, FINDING_ENDLESS, fork->way, state);
        }
    }
}

static void note_coverage(const Walk *walk, WalkStatus status, Audit *audit) {
    static const Coverage COVERAGES[] = {
        [WALK_DONE] = COVERAGE_FULL,        [WALK_FOUND] = COVERAGE_FIRST,
        [WALK_TOO_LARGE] = COVERAGE_MEMORY, [WALK_TOO_LONG] = COVERAGE_NODES,
        [WALK_TOO_WIDE] = COVERAGE_WIDTH,
    };
    bool has_doubt = status == WALK_DONE && audit->findings[FINDING_DOUBT].positions > 0;
    audit->coverage = has_doubt ? COVERAGE_DOUBT : COVERAGES[status];
    audit->states = walk->lines.fork_count - 1;
    audit->replies = walk->replies;
    if (status == WALK_DONE) {
        return;
    }
    audit->open_states = walk->lines.fork_count - walk->way.fork;
    audit->covered_plies = INT32_MAX;
    for (size_t at = walk->way.fork; at < walk->lines.fork_count; at++) {
        audit->covered_plies = (int)min_int(audit->covered_plies, walk->lines.forks[at].way.plies);
    }
}

static void sum_up(Walk *walk, WalkStatus status, Audit *audit, Lang lang) {
    if (walk->rounds > 0) {
        lines_count_rounds(&walk->lines, walk->rounds, audit->tallies);
    } else {
        lines_count(&walk->lines, audit->tallies);
    }
    sight_endless_lines(walk);
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        audit->findings[kind].what.lang = lang;
        if (walk->sightings[kind].positions.count > 0) {
            finding_replay(walk, kind, &audit->findings[kind]);
        }
    }
    audit->is_judged = walk->judge.solver != NULL;
    audit->value = audit->is_judged ? judge_value(&walk->judge, walk->start->state) : OUTCOME_DRAW;
    audit->odds = walk->odds;
    note_coverage(walk, status, audit);
}

static bool audit_from(const AuditTask *task, const Match *start, const Budget *budget,
                       Audit *audit, Error *error) {
    Solver *own = task->solver ? NULL : audit_new_judge(task->game, start->state, *budget);
    Walk *walk = memory_new(sizeof *walk);
    WalkStatus status = walk_lines(walk, task, own ? own : task->solver, start, budget);
    if (status != WALK_STOPPED) {
        sum_up(walk, status, audit, error->lang);
    }
    walk_free(walk);
    free(walk);
    solver_free(own);
    return status != WALK_STOPPED || fail(error, 0, N_("stopped"));
}

bool audit_run(const AuditTask *task, Budget budget, Audit *audit, Error *error) {
    const Game *game = task->game;
    *audit = (Audit){0};
    if (!task->bridge->reply) {
        return fail(error, 0,
                    N_("this listing makes no moves of its own, so there is nothing to audit"));
    }
    Match start = match_new(game);
    start.link = (Link){.seed = 1, .setup = task->setup};
    bool is_done = game_start(game, task->setup, start.state, error);
    if (is_done && task->seat >= game_seats(game, start.state)) {
        is_done = fail(error, 0, N_("there is no seat %d: the seats are 0 to %d"), task->seat,
                       game_seats(game, start.state) - 1);
    }
    is_done = is_done &&
              link_switch_on(&start.link, task->program, game, task->bridge, start.state,
                             task->seat, error) &&
              audit_from(task, &start, &budget, audit, error);
    free(start.state);
    return is_done;
}
