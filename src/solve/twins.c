#include "solve/twins.h"

#include "base/memory.h"
#include "rules/referee.h"
#include "solve/forks.h"
#include "solve/options.h"

#include <stdlib.h>
#include <string.h>

enum {
    MEMORY_MAX = 48 << 20, /* for each of: a side's states, and the pairs */
    RECOLLECTION_MAX = 16 << 20,
    WORK_EXCHANGE = 200,
    WORK_TRACED_STEP = 3,
};

typedef struct {
    Judge judge;
    Forks forks;
    Probe probe;
    Match start, from, match;
    Trace from_trace;
    Text story; /* of the last exchange: each position that it came through, and any fault */
} Side;

/* How a pair of states was first come to. */
typedef struct {
    uint32_t from;
    Move move;
} Arrival;

struct Twins {
    Side sides[2];
    bool is_seated; /* the second too */
    bool has_drawn;
    KeySet pairs; /* of the numbers of forks; the first is the start */
    Arrival *arrivals;
    size_t arrival_capacity;
    Options options;
    uint32_t pair, option; /* what is played next */
};

static void on_move(void *context, const void *state, const Move *move) {
    (void)move;
    Side *side = context;
    text_add_bytes(&side->story, state, side->forks.game->size);
}

static void on_finding(void *context, FindingKind kind, const Match *match, const Move *move) {
    (void)match;
    Side *side = context;
    text_add_bytes(&side->story, (int[]){kind, move->verb}, 2 * sizeof(int));
    text_add_bytes(&side->story, move->arg, sizeof move->arg);
}

static bool seat(Side *side, const AuditTask *task) {
    const Game *game = task->game;
    *side = (Side){.judge = {task, NULL, on_finding, on_move, side},
                   .probe = {.is_traced = true, .memory_max = RECOLLECTION_MAX},
                   .start = match_new(game),
                   .from = match_new(game),
                   .match = match_new(game)};
    forks_init(&side->forks, game, ALL_PARTS);
    side->start.link = (Link){.seed = 1, .setup = task->setup};
    return game_start(game, task->setup, side->start.state, NULL) &&
           task->seat < game_seats(game, side->start.state) &&
           link_switch_on(&side->start.link, task->program, game, task->bridge, side->start.state,
                          task->seat, NULL);
}

/* Begins anew, and takes the parts that have proved to be needed for known. */
static void begin(Twins *twins) {
    for (Side *side = twins->sides; side < twins->sides + 2; side++) {
        int needed = side->probe.trace.needed;
        Parts unknown = side->forks.unknown & ~(needed ? 1U << (needed - 1) : 0);
        forks_free(&side->forks);
        forks_init(&side->forks, side->judge.task->game, unknown);
    }
    key_set_free(&twins->pairs);
    key_set_add(&twins->pairs, (uint32_t[]){FORK_NONE, FORK_NONE});
    twins->pair = twins->option = 0;
}

Twins *twins_new(const AuditTask tasks[2]) {
    Twins *twins = memory_new(sizeof *twins);
    twins->pairs.key_size = 2 * sizeof(uint32_t);
    twins->is_seated = seat(&twins->sides[1], &tasks[1]);
    if (!seat(&twins->sides[0], &tasks[0])) {
        twins_free(twins);
        return NULL;
    }
    begin(twins);
    return twins;
}

void twins_free(Twins *twins) {
    if (!twins) {
        return;
    }
    for (Side *side = twins->sides; side < twins->sides + 2; side++) {
        forks_free(&side->forks);
        probe_free(&side->probe);
        text_free(&side->story);
        free(side->start.state);
        free(side->from.state);
        free(side->match.state);
    }
    key_set_free(&twins->pairs);
    options_free(&twins->options);
    free(twins->arrivals);
    free(twins);
}

/* False if the moves there are too many to list. */
static bool take_up(Twins *twins) {
    const Game *game = twins->sides->forks.game;
    const uint32_t *forks = key_set_at(&twins->pairs, twins->pair);
    for (int i = 0; i < 2; i++) {
        Side *side = &twins->sides[i];
        match_copy(game, &side->from, &side->start);
        side->from.link.probe = &side->probe;
        side->from.link.calc.steps = 0;
        side->from_trace =
            twins->pair ? forks_recall(&side->forks, forks[i], &side->from) : (Trace){0};
    }
    return !twins->pair || options_list(&twins->options, game, twins->sides->from.state);
}

/* Returns the fork that it comes to, if the game goes on. */
static uint32_t play(Side *side, const Move *move, uint64_t *work) {
    const AuditTask *task = side->judge.task;
    size_t remembered = side->probe.questions.count;
    match_copy(task->game, &side->match, &side->from);
    side->probe.trace = side->from_trace;
    text_clear(&side->story);
    ExchangeEnd end = exchange_play(&side->judge, &side->match, move);
    text_add_bytes(&side->story, side->match.state, task->game->size);
    /* A long run is made only once, while there is room to remember it. */
    bool has_run =
        side->probe.questions.count > remembered || probe_memory(&side->probe) >= RECOLLECTION_MAX;
    *work += WORK_EXCHANGE + has_run * WORK_TRACED_STEP * side->match.link.calc.steps;
    if (end != EXCHANGE_OPEN) {
        return FORK_NONE;
    }
    if (task->bridge->forget) {
        task->bridge->forget(side->match.state);
    }
    return forks_add(&side->forks, &side->match, &side->probe.trace);
}

static bool add_pair(Twins *twins, const uint32_t forks[2], const Move *move) {
    size_t count = twins->pairs.count;
    twins->arrivals =
        memory_reserve(twins->arrivals, &twins->arrival_capacity, count + 1, sizeof(Arrival));
    twins->arrivals[count] = (Arrival){twins->pair, move ? *move : (Move){0}};
    return key_set_add(&twins->pairs, forks) != KEY_SET_NONE &&
           count * sizeof(Arrival) < MEMORY_MAX &&
           forks_memory(&twins->sides[0].forks) < MEMORY_MAX &&
           forks_memory(&twins->sides[1].forks) < MEMORY_MAX;
}

static TwinsVerdict play_next(Twins *twins, uint64_t *work) {
    Side *sides = twins->sides;
    if (twins->pair == twins->pairs.count) {
        return twins->has_drawn ? TWINS_UNSURE : TWINS_ALIKE;
    }
    if (twins->option == 0 && !take_up(twins)) {
        return TWINS_UNSURE;
    }
    const Move *move = twins->pair ? &twins->options.moves[twins->option] : NULL;
    uint32_t forks[] = {play(&sides[0], move, work), play(&sides[1], move, work)};
    twins->has_drawn |= sides->probe.draws > 0;
    if (sides[0].probe.trace.needed || sides[1].probe.trace.needed) {
        begin(twins);
        return TWINS_GOING;
    }
    if (sides[0].story.length != sides[1].story.length ||
        memcmp(sides[0].story.bytes, sides[1].story.bytes, sides->story.length) != 0) {
        return TWINS_PARTED;
    }
    if (forks[0] != FORK_NONE && !add_pair(twins, forks, move)) {
        return TWINS_UNSURE;
    }
    if (!move || ++twins->option == twins->options.count) {
        twins->pair++;
        twins->option = 0;
    }
    return TWINS_GOING;
}

TwinsVerdict twins_walk(Twins *twins, uint64_t *work, uint64_t limit) {
    TwinsVerdict verdict = twins->is_seated ? TWINS_GOING : TWINS_PARTED;
    while (verdict == TWINS_GOING && *work < limit) {
        verdict = play_next(twins, work);
    }
    return verdict;
}

Move *twins_line(const Twins *twins, int *count) {
    *count = 0;
    for (uint32_t pair = twins->pair; pair > 0; pair = twins->arrivals[pair].from) {
        ++*count;
    }
    Move *moves = memory_new((size_t)(*count + 1) * sizeof(Move));
    uint32_t pair = twins->pair;
    for (int i = *count - 1; i >= 0; i--) {
        moves[i] =
            i == *count - 1 ? twins->options.moves[twins->option] : twins->arrivals[pair].move;
        pair = i == *count - 1 ? pair : twins->arrivals[pair].from;
    }
    return moves;
}
