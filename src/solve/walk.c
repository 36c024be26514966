#include "solve/walk.h"

#include "base/memory.h"
#include "rules/referee.h"
#include "solve/lots.h"

#include <stdlib.h>

enum { REPLIES_BETWEEN_CHECKS = 64, PROBE_SHARE_OF_MEMORY = 8 };

void walk_sight(Walk *walk, FindingKind kind, Way way, const void *state) {
    Sighting *sighting = &walk->sightings[kind];
    if (sighting->positions.count == 0 || way.plies < sighting->way.plies) {
        sighting->way = way;
    }
    key_set_add(&sighting->positions, state);
}

static void on_finding(void *context, FindingKind kind, const Match *match, const Move *move) {
    (void)move;
    Walk *walk = context;
    walk->events =
        memory_reserve(walk->events, &walk->event_capacity, walk->event_count + 1, sizeof(Event));
    walk->events[walk->event_count++] = (Event){kind, walk->way.plies};
    text_add_bytes(&walk->event_states, match->state, walk->judge.task->game->size);
}

static void on_move(void *context, const void *state, const Move *move) {
    Walk *walk = context;
    walk->way.plies++;
    if (walk->awaits_odds && walk->probe.draws > 0) {
        walk->awaits_odds = false;
        odds_add(&walk->odds, walk->judge.task->game, state, move);
    }
}

void walk_init(Walk *walk, const AuditTask *task, Solver *solver, const Match *start,
               Parts unknown) {
    const Game *game = task->game;
    *walk = (Walk){.judge = {task, solver, on_finding, on_move, walk},
                   .start = start,
                   .from = match_new(game),
                   .match = match_new(game),
                   .probe = {.is_traced = true}};
    forks_init(&walk->forks, game, unknown);
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        walk->sightings[kind].positions.key_size = game->size;
    }
    match_copy(game, &walk->match, start);
    walk->rounds = task->bridge->forget ? task->bridge->forget(walk->match.state) : 0;
}

void walk_free(Walk *walk) {
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        key_set_free(&walk->sightings[kind].positions);
    }
    forks_free(&walk->forks);
    lines_free(&walk->lines);
    options_free(&walk->options);
    probe_free(&walk->probe);
    text_free(&walk->event_states);
    free(walk->events);
    free(walk->from.state);
    free(walk->match.state);
}

static void add_fork(Walk *walk) {
    Lines *lines = &walk->lines;
    size_t fork = lines->fork_count++;
    lines->forks = memory_reserve(lines->forks, &lines->fork_capacity, fork + 1, sizeof(Fork));
    lines->forks[fork] = (Fork){.way = walk->way};
}

static void add_edge(Walk *walk, uint32_t target) {
    Lines *lines = &walk->lines;
    uint32_t fork = walk->way.fork;
    if (lines->edge_count > (fork ? lines->forks[fork - 1].edges_end : 0) &&
        lines->edges[lines->edge_count - 1].fork == target) {
        lines->edges[lines->edge_count - 1].times++;
        return;
    }
    lines->edges =
        memory_reserve(lines->edges, &lines->edge_capacity, lines->edge_count + 1, sizeof(Edge));
    lines->edges[lines->edge_count++] = (Edge){target, 1};
}

/* With what the count of lines will need. */
static uint64_t memory_needed(const Walk *walk) {
    uint64_t bytes = forks_memory(&walk->forks) + probe_memory(&walk->probe) +
                     walk->lines.fork_count * (sizeof(Fork) + 2 * sizeof(Tally)) +
                     walk->lines.edge_count * sizeof(Edge);
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        bytes += key_set_memory(&walk->sightings[kind].positions);
    }
    return bytes;
}

/* How an exchange came out. */
typedef struct {
    uint32_t end;  /* an ExchangeEnd */
    uint32_t fork; /* where it is open */
} Result;

/* Plays one exchange from the fork, and counts nothing. */
static WalkStatus try_exchange(Walk *walk, const Move *move, const Budget *budget, Result *result) {
    const AuditTask *task = walk->judge.task;
    if (walk->replies >= budget->nodes) {
        return WALK_TOO_LONG;
    }
    if (walk->replies % REPLIES_BETWEEN_CHECKS == 0) {
        if (!budget_goes_on(budget, walk->replies)) {
            return WALK_STOPPED;
        }
        if (memory_needed(walk) > budget->memory) {
            return WALK_TOO_LARGE;
        }
    }
    walk->replies++;
    match_copy(task->game, &walk->match, &walk->from);
    walk->match.link.seed = walk->way.seed;
    walk->probe.trace = walk->from_trace;
    walk->probe.draws = 0;
    walk->event_count = 0;
    text_clear(&walk->event_states);
    walk->way.plies = walk->lines.forks[walk->way.fork].way.plies;
    *result = (Result){exchange_play(&walk->judge, &walk->match, move), FORK_NONE};
    if (result->end == EXCHANGE_OPEN) {
        if (task->bridge->forget) {
            task->bridge->forget(walk->match.state);
        }
        result->fork = forks_add(&walk->forks, &walk->match, &walk->probe.trace);
        if (result->fork == walk->lines.fork_count) {
            add_fork(walk);
        }
    }
    return walk->probe.trace.needed                                    ? WALK_NEEDS_PART
           : result->end == EXCHANGE_OPEN && result->fork == FORK_NONE ? WALK_TOO_LARGE
                                                                       : WALK_DONE;
}

static WalkStatus count_exchange(Walk *walk, Result result) {
    const AuditTask *task = walk->judge.task;
    uint32_t *tallies = walk->lines.forks[walk->way.fork].tallies;
    for (size_t i = 0; i < walk->event_count; i++) {
        Way way = walk->way;
        way.plies = walk->events[i].plies;
        tallies[walk->events[i].kind == FINDING_SLIP ? TALLY_SLIPS : TALLY_FAULTS]++;
        walk_sight(walk, walk->events[i].kind, way,
                   walk->event_states.bytes + i * task->game->size);
    }
    if (result.end == EXCHANGE_OPEN) {
        add_edge(walk, result.fork);
    } else if (result.end == EXCHANGE_OVER) {
        Outcome outcome = game_outcome(task->game, walk->match.state, task->seat);
        tallies[TALLY_DRAWS + outcome]++;
        if (outcome == OUTCOME_LOSS) {
            Sighting *losses = &walk->sightings[FINDING_LOSS];
            if (losses->positions.count == 0 || walk->way.plies < losses->way.plies) {
                walk_sight(walk, FINDING_LOSS, walk->way, walk->match.state);
            }
        }
    }
    return task->stops_at_first && walk->event_count > 0 ? WALK_FOUND : WALK_DONE;
}

/* Tries the exchange with every number that the bridge can draw. Those that come out alike are one
 * line. */
static WalkStatus play_lots(Walk *walk, const Move *move, const Budget *budget) {
    size_t count, size = walk->judge.task->game->size;
    uint32_t *seeds = lots_seeds(&walk->probe, 0, &count);
    bool is_first = walk->odds.total == 0;
    KeySet seen = {.key_size = sizeof(Result) + size};
    Text key = {0};
    WalkStatus status = seeds ? WALK_DONE : WALK_TOO_WIDE;
    for (size_t i = 0; status == WALK_DONE && i < count; i++) {
        Result result;
        walk->way.seed = seeds[i];
        walk->awaits_odds = is_first;
        if ((status = try_exchange(walk, move, budget, &result)) != WALK_DONE) {
            walk->odds = is_first ? (Odds){0} : walk->odds;
            break;
        }
        if (walk->awaits_odds) {
            odds_add(&walk->odds, NULL, NULL, NULL);
        }
        Result shape = {result.end, result.end == EXCHANGE_FAULT
                                        ? finding_of_link(&walk->match.link)
                                        : result.fork};
        text_clear(&key);
        text_add_bytes(&key, &shape, sizeof shape);
        text_add_bytes(&key, walk->match.state, size);
        size_t before = seen.count;
        if (key_set_add(&seen, key.bytes) == KEY_SET_NONE || seen.count > before) {
            status = count_exchange(walk, result);
        }
    }
    walk->awaits_odds = false;
    text_free(&key);
    key_set_free(&seen);
    free(seeds);
    return status;
}

static WalkStatus play_option(Walk *walk, const Move *move, const Budget *budget) {
    Result result;
    walk->way.seed = walk->lines.forks[walk->way.fork].way.seed;
    WalkStatus status = try_exchange(walk, move, budget, &result);
    return status != WALK_DONE      ? status
           : walk->probe.draws == 0 ? count_exchange(walk, result)
           : walk->probe.draws == 1 ? play_lots(walk, move, budget)
                                    : WALK_TOO_WIDE;
}

static WalkStatus play_fork(Walk *walk, const Budget *budget) {
    const Game *game = walk->judge.task->game;
    match_copy(game, &walk->from, walk->start);
    walk->from.link.probe = &walk->probe;
    if (walk->way.fork == 0) {
        return play_option(walk, NULL, budget);
    }
    walk->from_trace = forks_recall(&walk->forks, walk->way.fork, &walk->from);
    WalkStatus status =
        options_list(&walk->options, game, walk->from.state) ? WALK_DONE : WALK_TOO_WIDE;
    for (uint32_t i = 0; i < walk->options.count && status == WALK_DONE; i++) {
        walk->way.option = i;
        status = play_option(walk, &walk->options.moves[i], budget);
    }
    return status;
}

WalkStatus walk_run(Walk *walk, const Budget *budget) {
    Lines *lines = &walk->lines;
    walk->probe.memory_max = budget->memory / PROBE_SHARE_OF_MEMORY;
    walk->way.seed = (uint32_t)walk->start->link.seed;
    add_fork(walk);
    WalkStatus status = WALK_DONE;
    size_t layer_end = 1;
    for (int round = 0; walk->way.fork < lines->fork_count; walk->way.fork++) {
        if (walk->way.fork == layer_end) {
            layer_end = lines->fork_count;
            round++;
        }
        if ((walk->rounds > 0 && round > walk->rounds) ||
            (status = play_fork(walk, budget)) != WALK_DONE) {
            break;
        }
        lines->forks[walk->way.fork].edges_end = (uint32_t)lines->edge_count;
    }
    for (size_t fork = walk->way.fork; fork < lines->fork_count; fork++) {
        lines->forks[fork].edges_end = (uint32_t)lines->edge_count;
    }
    return status;
}
