/* The rules of a game of heaps. */
#include "games/defined/heaps.h"

#include "games/kit/strategy/heaps.h"

/* With more positions than this, the nim-sum spares the solver. */
enum { SMALL_GAME = 250000 };

static const Choice LETTERS[] = {{"a", NULL}, {"b", NULL}, {"c", NULL}, {"d", NULL}, {"e", NULL},
                                 {"f", NULL}, {"g", NULL}, {"h", NULL}, {0}};
static const Field ROW = {"heap", N_("Heap"), .min = 1, .max = SPLIT_OBJECTS_MAX};
static const Field COUNT = {"count", N_("How many"), .max = HEAP_SIZE_MAX};
static const Field AFTER = {"after", N_("Left before them"), .max = SPLIT_OBJECTS_MAX};

/* Where heaps do not split, a move takes from the end, and `after` is left out. */
Take heaps_take_of(const Heaps *heaps, const Move *move) {
    const int64_t *arg = move->arg;
    return heaps->splits      ? (Take){(int)arg[0] - 1, (int)arg[1], (int)arg[2]}
           : heaps->count > 1 ? (Take){(int)arg[0], (int)arg[1], 0}
                              : (Take){0, (int)arg[0], 0};
}

static Move move_of(const Heaps *heaps, Take take) {
    return heaps->splits      ? (Move){.arg = {take.heap + 1, take.count, take.after}}
           : heaps->count > 1 ? (Move){.arg = {take.heap, take.count}}
                              : (Move){.arg = {take.count}};
}

static void insert(uint16_t *sizes, int size) {
    int at = SPLIT_OBJECTS_MAX - 1;
    for (; at > 0 && sizes[at - 1] < size; at--) {
        sizes[at] = sizes[at - 1];
    }
    sizes[at] = (uint16_t)max_int(size, at == SPLIT_OBJECTS_MAX - 1 ? sizes[at] : 0);
}

static bool start(void *state, const Setup *setup, Error *error) {
    HeapsState *game = state;
    const Heaps *heaps = game->defined.definition = setup->definition;
    int total = 0, move_count = 0;
    for (int i = 0; i < heaps->count; i++) {
        int size = (int)setup->param[i];
        total += size;
        if (heaps->splits) {
            insert(game->size, size);
        } else {
            game->size[i] = (uint16_t)size;
            for (int count = 1; count <= size; count++) {
                move_count += heaps->digit[count] != 0;
            }
        }
    }
    if (heaps->splits && total > SPLIT_OBJECTS_MAX) {
        return fail(error, 0, N_("heaps that split may hold at most %d objects in all"),
                    SPLIT_OBJECTS_MAX);
    }
    return move_count <= MOVES_MAX ||
           fail(error, 0, N_("these heaps give %d moves at once, and the limit is %d"), move_count,
                MOVES_MAX);
}

static int turn(const void *state) {
    const HeapsState *game = state;
    const Heaps *heaps = file_of(state);
    for (int i = 0; i < heaps->slots; i++) {
        if (heaps->takes[game->size[i]]) {
            return game->mover;
        }
    }
    return TURN_OVER;
}

static Outcome outcome(const void *state, int seat) {
    const GameFile *file = file_of(state);
    return file_outcome(1 - ((const HeapsState *)state)->mover, file->last, seat);
}

static void moves(const void *state, MoveList *list) {
    const Heaps *heaps = file_of(state);
    for (int heap = 0; heap < heaps->slots; heap++) {
        int size = ((const HeapsState *)state)->size[heap];
        for (int count = 0; count <= size; count++) {
            for (int after = 0; after <= (heaps->splits ? size - count : 0); after++) {
                if (heaps_allow(heaps, size, count, after)) {
                    moves_add(list, move_of(heaps, (Take){heap, count, after}));
                }
            }
        }
    }
}

static const char *refuse(const void *state, const Move *move) {
    const Heaps *heaps = file_of(state);
    Take take = heaps_take_of(heaps, move);
    int size = ((const HeapsState *)state)->size[take.heap];
    return take.count + take.after > size                     ? N_("the heap is not that large")
           : heaps_allow(heaps, size, take.count, take.after) ? NULL
           : heaps->digit[take.count] ? N_("the rules do not let so many be taken in that way")
                                      : N_("the rules do not let that number be taken");
}

static void apply(void *state, const Move *move) {
    HeapsState *game = state;
    const Heaps *heaps = file_of(state);
    Take take = heaps_take_of(heaps, move);
    int rest = game->size[take.heap] -= (uint16_t)(take.count + take.after);
    game->mover ^= 1;
    if (heaps->splits) {
        for (int i = take.heap; i < SPLIT_OBJECTS_MAX; i++) {
            game->size[i] = i + 1 < SPLIT_OBJECTS_MAX ? game->size[i + 1] : 0;
        }
        insert(game->size, rest);
        insert(game->size, take.after);
    }
}

int heaps_sum(const HeapsState *state) {
    const Heaps *heaps = file_of(state);
    int sum = 0;
    for (int i = 0; i < heaps->slots; i++) {
        sum ^= heaps->value[state->size[i]];
    }
    return sum;
}

static Outcome theory(const void *state) {
    return heaps_theory(heaps_sum(state) == 0);
}

/* A press takes an object and all after it. Where heaps split, it is the first object and then the
 * last; a bare split is the object after the gap, and then the one before. */
static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    const Heaps *heaps = file_of(state);
    Take take = heaps_take_of(heaps, move);
    int size = ((const HeapsState *)state)->size[take.heap];
    spots[0] = heaps_spot(take.heap, heaps->splits ? take.after : size - take.count);
    spots[1] = spots[0] + take.count - 1;
    return 1 + heaps->splits;
}

void heaps_set_rules(Heaps *heaps) {
    Game *game = &heaps->file.definition.game;
    double positions = 1;
    for (int i = 0; i < heaps->slots; i++) {
        positions *= heaps->limit + 1;
    }
    heaps->heap_field = (Field){"heap", N_("Heap"), .max = heaps->count - 1, .choices = LETTERS};
    heaps->verbs[0] = heaps->splits ? (Verb){"take", N_("Take"), .args = {&ROW, &COUNT, &AFTER}}
                      : heaps->count > 1
                          ? (Verb){"take", N_("Take"), .args = {&heaps->heap_field, &COUNT}}
                          : (Verb){"take", N_("Take"), .args = {&COUNT}};
    game->size = file_state_size(offsetof(HeapsState, size) + heaps->slots * sizeof(uint16_t));
    game->verbs = heaps->verbs;
    game->params = heaps->params;
    game->switches = heaps->has_values ? HEAPS_SWITCHES : NULL;
    game->start = start;
    game->turn = turn;
    game->apply = apply;
    game->draw = heaps_draw;
    game->outcome = outcome;
    game->moves = moves;
    game->refuse = refuse;
    game->advise = heaps_advise;
    game->theory = heaps->has_values && positions > SMALL_GAME ? theory : NULL;
    game->clicks = clicks;
}
