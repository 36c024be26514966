/* Writes a save: docs/formats.md. */
#include "base/memory.h"
#include "play/save.h"
#include "play/session.h"
#include "rules/definition.h"
#include "rules/referee.h"

#include <stdlib.h>

static void write_program(Text *out, const Program *program) {
    Listing *listing = memory_new(sizeof *listing);
    listing_init(listing, LANG_EN);
    listing->program = *program;
    listing->program.has_model = listing->program.has_angle = true;
    if (program->length == 0) {
        program_set_code(&listing->program, program->code, model_steps(program->model));
    }
    Text pmk = {0};
    listing_write(listing, LISTING_PMK, &pmk);
    save_embed(out, "pmk", text_string(&pmk));
    text_free(&pmk);
    free(listing);
}

/* An outside program's seat is left to a person, as no file may name a command. */
static void write_player(Text *out, const Game *game, const Player *player) {
    if (player->kind == PLAYER_LISTING) {
        text_printf(out, "listing %s\n", save_bridge_name(player->bridge));
        write_program(out, &player->program);
    } else if (player->kind == PLAYER_OUTSIDE) {
        text_add(out, "human\n");
    } else {
        text_printf(out, "%s%s\n", player_id(game, player), player->is_lent ? " lent" : "");
    }
}

static void write_head(Text *out, const Config *config, int seat_count) {
    const Game *game = config->game;
    text_printf(out, SAVE_MAGIC " %d\ngame %s rules %d\n", SAVE_VERSION, game->id,
                config->setup.rules);
    if (game->definition) {
        save_embed(out, "source", game->definition->source);
    }
    for (int i = 0; game->params && game->params[i]; i++) {
        text_printf(out, "param %s ", game->params[i]->id);
        field_print(out, game->params[i], config->setup.param[i]);
        text_add_char(out, '\n');
    }
    text_printf(out, "seed %llu\n", (unsigned long long)config->seed);
    for (int seat = 0; seat < seat_count; seat++) {
        text_printf(out, "seat %d ", seat);
        write_player(out, game, &config->seats[seat]);
    }
    if (config->physics.bridge) {
        text_add(out, "physics ");
        write_player(out, game, &config->physics);
    }
    if (config->setup.data) {
        save_embed(out, "data", config->setup.data);
    }
}

static void write_move(Text *out, const Game *game, const void *state, const Move *move) {
    text_add(out, "move ");
    save_print_mover(out, move->verb == VERB_TICK ? MOVER_TIME : game->turn(state));
    text_add_char(out, ' ');
    move_print(out, game, state, move);
    text_add_char(out, '\n');
}

void save_print_mover(Text *out, int mover) {
    if (mover >= 0) {
        text_printf(out, "%d", mover);
    } else {
        text_add(out, mover == MOVER_TIME ? "time" : "chance");
    }
}

void play_save(const Play *play, Text *out) {
    const History *history = &play->history;
    write_head(out, &play->config, play->seat_count);
    if (play->aids_used) {
        text_add(out, "aids");
        aids_print(out, play->aids_used);
        text_add_char(out, '\n');
    }
    for (int i = 0; i < history->now; i++) {
        write_move(out, play->config.game, history_state(history, i), &history->moves[i]);
    }
    text_add(out, "end\n");
}

void play_save_moves(const Config *config, const Move *moves, int count, Text *out) {
    const Game *game = config->game;
    void *state = memory_new(game->size);
    game_start(game, &config->setup, state, NULL);
    write_head(out, config, game_seats(game, state));
    for (int i = 0; i < count; i++) {
        write_move(out, game, state, &moves[i]);
        game_apply(game, state, &moves[i]);
    }
    text_add(out, "end\n");
    free(state);
}
