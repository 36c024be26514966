#include "play/drill.h"

#include "base/memory.h"
#include "book/book.h"
#include "rules/link.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS_SHOWN = 4, MOVES_TRIED = 200, LABEL_WIDTH = 22, TICK_MS = 1000 };

typedef struct {
    const Game *game;
    const Bridge *bridge;
    void *state;
    Link link;
    Probe probe;
    Text script, label;
    Text *out;
    int width;
    bool has_waited; /* the last move was the passing of time */
} Drill;

/* Prints what was pressed since the last row, if anything was. */
static bool add_row(Drill *drill) {
    bool has_keys = drill->script.length > 0;
    if (has_keys) {
        Text keys = {.lang = drill->out->lang};
        probe_print_script(&keys, text_string(&drill->script));
        text_add(drill->out, "\n  ");
        text_add_padded(drill->out, text_string(&drill->label), LABEL_WIDTH);
        text_add(drill->out, " ");
        text_add_wrapped(drill->out, text_string(&keys), LABEL_WIDTH + 3, drill->width);
        text_free(&keys);
    }
    text_clear(&drill->script);
    drill->link.fault = LINK_SOUND;
    return has_keys;
}

/* One that lets the game go on, if that is easily found. */
static bool choose_move(const Drill *drill, bool is_first, Rng *rng, Move *move) {
    const Game *game = drill->game;
    int turn = game->turn(drill->state);
    if (turn == TURN_CHANCE) {
        *move = game->chance(drill->state, rng);
        return true;
    }
    if (game->is_ticking && game->is_ticking(drill->state) && !drill->has_waited) {
        *move = (Move){VERB_TICK, {TICK_MS}};
        return true;
    }
    if (game->is_tool && is_first && turn != TURN_OVER) { /* a random number may be too large */
        *move = game_held_move(game, drill->state, 0);
        if (game_allows(game, drill->state, move, NULL)) {
            return true;
        }
    }
    bool has_move = false, is_last = true;
    void *after = memory_new(game->size);
    for (int i = 0; i < MOVES_TRIED && is_last && turn != TURN_OVER; i++) {
        has_move = game_random_move(game, drill->state, rng, move);
        if (has_move) {
            game_apply(game, memcpy(after, drill->state, game->size), move);
            is_last = game->turn(after) == TURN_OVER;
        }
    }
    free(after);
    return has_move;
}

/* The game moves on by its own rules, whatever the bridge makes of its readings. */
static void show_moves(Drill *drill) {
    const Game *game = drill->game;
    const Bridge *bridge = drill->bridge;
    Rng rng = rng_new(1, 0);
    Move move, last = {0}, answer;
    bool has_last = false;
    text_say(&drill->label, N_("its first move"));
    for (int made = 0, rows = 0;
         made < MOVES_TRIED && rows < ROWS_SHOWN && choose_move(drill, made == 0, &rng, &move);
         made++) {
        int turn = game->turn(drill->state);
        bool is_own = bridge->reply && turn == bridge->seat;
        if (is_own) {
            link_reply(&drill->link, game, bridge, drill->state, has_last ? &last : NULL, &answer);
        } else {
            text_clear(&drill->label);
            move_say(&drill->label, game, drill->state, &move);
            if (turn == TURN_CHANCE && bridge->chance) {
                text_clear(&drill->label);
                text_say(&drill->label, N_("its draw of lots"));
                link_chance(&drill->link, game, bridge, drill->state, &rng, &answer);
                drill->link.fault = LINK_SOUND;
            }
        }
        if (bridge->advance) {
            void *copy = memory_copy(drill->state, game->size);
            bridge->advance(&drill->link, copy, &move);
            free(copy);
        }
        game_apply(game, drill->state, &move);
        if (!is_own && bridge->reply) {
            link_observe(&drill->link, game, bridge, drill->state, bridge->seat, &move);
        }
        bool has_row = add_row(drill);
        rows += has_row;
        if (has_row || is_own) {
            text_clear(&drill->label);
            text_say(&drill->label, N_("its next move"));
        }
        drill->has_waited = move.verb == VERB_TICK;
        last = move;
        has_last = !is_own;
    }
}

static void print_heading(Text *out, const Game *game, const Bridge *bridge, int width) {
    const BookProgram *printed = bridge->program ? book_find(bridge->program) : NULL;
    Text part = {.lang = out->lang}, heading = {.lang = out->lang};
    game_print_seat(&part, game, bridge->seat);
    if (bridge->is_physics) {
        text_say(&heading, N_("Keys for a listing that gives the physics"));
    } else {
        text_say(&heading, N_("Keys for a listing in seat %d (%s)"), bridge->seat,
                 text_string(&part));
    }
    if (printed) {
        text_say(&heading, N_(", as for %s"), bridge->program);
    }
    text_add(&heading, ":");
    text_add(out, "\n");
    text_add_wrapped(out, text_string(&heading), 0, width);
    text_free(&part);
    text_free(&heading);
}

static void print_bridge(Text *out, const Game *game, const Bridge *bridge, int width) {
    Drill drill = {game,       bridge,        memory_new(game->size), .label = {.lang = out->lang},
                   .out = out, .width = width};
    drill.probe = (Probe){.script = &drill.script, .is_dry = true};
    drill.link = (Link){.seed = 1, .probe = &drill.probe};
    Setup setup = game_default_setup(game);
    Program blank = program_new();
    Error error = {.lang = out->lang};
    print_heading(out, game, bridge, width);
    if (game_start(game, &setup, drill.state, &error)) {
        bool takes_defaults = link_switch_on(&drill.link, &blank, game, bridge, drill.state,
                                             bridge->is_physics ? SEAT_NONE : bridge->seat, &error);
        text_say(&drill.label, N_("set-up"));
        add_row(&drill);
        text_clear(&drill.label);
        if (takes_defaults) {
            show_moves(&drill);
        } else {
            text_printf(out, "\n  (%s)", error.message);
        }
    }
    text_add(out, "\n");
    text_free(&drill.script);
    text_free(&drill.label);
    free(drill.state);
}

void drill_print(Text *out, const Game *game, int width) {
    if (!game->bridges) {
        return;
    }
    for (const Bridge *bridge = game->bridges; bridge->begin; bridge++) {
        print_bridge(out, game, bridge, width);
    }
    text_add(out, "\n");
    text_add_wrapped(out,
                     tr(out->lang, N_("These are the first moves of one game; after → stand the "
                                      "registers that are read. A listing's own registers, start "
                                      "and keys give it another set-up or entry.")),
                     0, width);
    text_add(out, "\n");
}
