#include "rules/referee.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { RANDOM_TRIES = 500 };

Setup game_default_setup(const Game *game) {
    Setup setup = {.rules = game->rules};
    for (int i = 0; game->params && game->params[i]; i++) {
        setup.param[i] = game->params[i]->initial;
    }
    return setup;
}

bool game_start(const Game *game, const Setup *setup, void *state, Error *error) {
    memset(state, 0, game->size);
    if (setup->data && !game->data_kind) {
        return fail(error, 0, N_("%s takes no data file"), game->id);
    }
    if (setup->data && strlen(setup->data) > DATA_SIZE_MAX) {
        return fail(error, 0, N_("the file is too large: the limit is %d MB"), DATA_SIZE_MAX >> 20);
    }
    Error unread = {0};
    Setup whole = *setup;
    whole.definition = game->definition;
    return game->start(state, &whole, error ? error : &unread);
}

int game_try_setup(const Game *game, const Setup *setup, Error *error) {
    void *state = memory_new(game->size);
    int seats = game_start(game, setup, state, error) ? game_seats(game, state) : 0;
    free(state);
    return seats;
}

int game_seats(const Game *game, const void *state) {
    return game->seats ? game->seats(state) : game->max_seats;
}

Outcome game_outcome(const Game *game, const void *state, int seat) {
    return game->outcome ? game->outcome(state, seat) : OUTCOME_DRAW;
}

const char *outcome_id(Outcome outcome) {
    return outcome == OUTCOME_WIN ? "win" : outcome == OUTCOME_LOSS ? "loss" : "draw";
}

void game_print_seat(Text *out, const Game *game, int seat) {
    if (game->seat_names[seat]) {
        text_add(out, tr(out->lang, game->seat_names[seat]));
    } else {
        text_say(out, N_("Player %d"), seat + 1);
    }
}

void game_apply(const Game *game, void *state, const Move *move) {
    if (move->verb == VERB_TICK) {
        game->tick(state, move->arg[0]);
    } else {
        game->apply(state, move);
    }
}

void *game_seen_by(const Game *game, const void *state, int seat) {
    void *seen = memory_copy(state, game->size);
    if (game->conceal) {
        game->conceal(seen, seat);
    }
    return seen;
}

void game_draw_bare(const Game *game, const void *state, Scene *scene) {
    int64_t switches[SWITCHES_MAX] = {0};
    for (int i = 0; game->switches && game->switches[i]; i++) {
        switches[i] = game->switches[i]->initial;
    }
    View view = {.seat = SEAT_NONE, .switches = switches, .states = state, .size = game->size};
    game->draw(state, &view, scene);
}

bool game_moves(const Game *game, const void *state, MoveList *list) {
    list->count = 0;
    list->is_open = false;
    if (game->turn(state) < 0) {
        return true;
    }
    if (!game->moves) {
        list->is_open = true;
        return false;
    }
    game->moves(state, list);
    return !list->is_open;
}

int verb_arg_count(const Verb *verb) {
    int count = 0;
    while (count < ARGS_MAX && verb->args[count]) {
        count++;
    }
    return count;
}

Field game_extent(const Game *game, const void *state, int verb, int index) {
    Field field = *game->verbs[verb].args[index];
    if (game->narrow) {
        game->narrow(state, verb, index, &field);
    }
    field.max = field_max(&field);
    field.initial = clamp_int(field.initial, field.min, field.max);
    return field;
}

Field game_field(const Game *game, const void *state, int verb, int index) {
    Field field = game_extent(game, state, verb, index);
    if (field.change > 0) {
        field.step = field_step(&field);
        field.min = max_int(field.min, field.initial - field.change);
        field.max = min_int(field.max, field.initial + field.change);
    }
    return field;
}

Move game_held_move(const Game *game, const void *state, int verb) {
    Move move = {.verb = verb};
    for (int i = 0; i < verb_arg_count(&game->verbs[verb]); i++) {
        move.arg[i] = game_extent(game, state, verb, i).initial;
    }
    return move;
}

bool move_equal(const Move *a, const Move *b) {
    return a->verb == b->verb && memcmp(a->arg, b->arg, sizeof a->arg) == 0;
}

static int count_verbs(const Game *game) {
    int count = 0;
    while (game->verbs[count].id) {
        count++;
    }
    return count;
}

static bool is_in_range(const Game *game, const void *state, const Move *move, Error *error) {
    int count = verb_arg_count(&game->verbs[move->verb]);
    for (int i = 0; i < ARGS_MAX; i++) {
        if (i >= count && move->arg[i] != 0) {
            return fail(error, 0, N_("there is no such move"));
        }
        if (i < count) {
            Field field = game_field(game, state, move->verb, i);
            if (!field_check(&field, move->arg[i], error)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_listed(const Game *game, const void *state, const Move *move) {
    if (!game->moves) {
        return true;
    }
    MoveList *list = memory_resize(NULL, sizeof *list);
    bool is_found = !game_moves(game, state, list);
    for (int i = 0; i < list->count && !is_found; i++) {
        is_found = move_equal(&list->items[i], move);
    }
    free(list);
    return is_found;
}

bool game_allows(const Game *game, const void *state, const Move *move, Error *error) {
    int turn = game->turn(state);
    if (turn == TURN_OVER) {
        return fail(error, 0, N_("the game is over"));
    }
    if (move->verb == VERB_TICK && game->tick) {
        return (move->arg[0] >= 0 && move->arg[0] <= TICK_MAX_MS) ||
               fail(error, 0, N_("a tick lasts from 0 to %lld ms"), (long long)TICK_MAX_MS);
    }
    if (move->verb < 0 || move->verb >= count_verbs(game)) {
        return fail(error, 0, N_("there is no such move"));
    }
    if (game->verbs[move->verb].is_chance != (turn == TURN_CHANCE)) {
        return fail(error, 0, N_("that move cannot be made now"));
    }
    bool is_line = game->verbs[move->verb].line != LINE_NONE;
    if (!is_line && !is_in_range(game, state, move, error)) {
        return false;
    }
    const char *reason = game->refuse ? game->refuse(state, move) : NULL;
    if (reason) {
        return fail(error, 0, "%s", tr(error ? error->lang : LANG_EN, reason));
    }
    return turn == TURN_CHANCE || is_line || is_listed(game, state, move) ||
           fail(error, 0, N_("that move cannot be made now"));
}

bool game_random_args(const Game *game, const void *state, Rng *rng, Move *move) {
    const Verb *verb = &game->verbs[move->verb];
    int count = verb_arg_count(verb);
    for (int attempt = 0; attempt < (count ? RANDOM_TRIES : 1) && !verb->is_chance; attempt++) {
        for (int i = 0; i < count; i++) {
            Field field = game_field(game, state, move->verb, i);
            move->arg[i] = rng_between(rng, field.min, field.max);
        }
        if (game_allows(game, state, move, NULL)) {
            return true;
        }
    }
    return false;
}

static bool draw_from_ranges(const Game *game, const void *state, Rng *rng, Move *move) {
    int count = count_verbs(game), first = (int)rng_below(rng, count);
    for (int i = 0; i < count; i++) {
        *move = (Move){.verb = (first + i) % count};
        if (game_random_args(game, state, rng, move)) {
            return true;
        }
    }
    return false;
}

bool game_random_move(const Game *game, const void *state, Rng *rng, Move *move) {
    MoveList *list = memory_resize(NULL, sizeof *list);
    bool is_found = !game_moves(game, state, list) && draw_from_ranges(game, state, rng, move);
    if (!is_found && list->count > 0) {
        *move = list->items[rng_below(rng, list->count)];
        is_found = true;
    }
    free(list);
    return is_found;
}

bool game_find_move(const Game *game, const void *state,
                    bool (*is_wanted)(const void *after, const void *wanted), const void *wanted,
                    Move *move) {
    MoveList *list = memory_resize(NULL, sizeof *list);
    void *after = memory_new(game->size);
    game_moves(game, state, list);
    bool is_found = false;
    for (int i = 0; i < list->count && !is_found; i++) {
        memcpy(after, state, game->size);
        game->apply(after, &list->items[i]);
        is_found = is_wanted(after, wanted);
        if (is_found) {
            *move = list->items[i];
        }
    }
    free(after);
    free(list);
    return is_found;
}
