/* The games, for the gallery and the form that starts one. */
#include "play/catalogue.h"
#include "play/frame.h"
#include "play/library.h"
#include "rules/referee.h"
#include "scene/svg.h"
#include "wasm/service.h"

#include <stdio.h>

enum { PICTURE_MOVES = 5, PICTURE_STEPS = 60, PICTURE_SEED = 3 };

static const SvgSize PICTURE_ROOM = {352, 232}, NOTE_ROOM = {180, 120};

/* → {chapters: [{title, games}]} */
static bool list(void *state, const Request *request, Json *reply, Error *error) {
    (void)state, (void)request, (void)error;
    int count = catalogue_count(), next = 0;
    json_begin_array(reply, "chapters");
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        json_begin_object(reply, NULL);
        json_say(reply, "title", chapter_title(chapter));
        json_begin_array(reply, "games");
        for (; next < count && catalogue_at(next)->chapter == chapter; next++) {
            catalogue_write_game(reply, catalogue_at(next));
        }
        json_end_array(reply);
        json_end_object(reply);
    }
    json_end_array(reply);
    return true;
}

/* {source, name} → {games: [the game], takesKeys} */
static bool define(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    const Game *game = request_game(request, error);
    if (!game) {
        return false;
    }
    bool takes_keys = false;
    for (const Verb *verb = game->verbs; verb->id; verb++) {
        takes_keys |= verb->line == LINE_BARE;
    }
    json_bool(reply, "takesKeys", takes_keys);
    json_begin_array(reply, "games");
    catalogue_write_game(reply, game);
    json_end_array(reply);
    game_release(game);
    return true;
}

/* With those of the request's parameters that are sound. */
static Config config_of(const Game *game, const Request *request) {
    Config config = config_new(game, 0);
    for (int i = 0; request_nth(request, "set", i); i++) {
        config_set(&config, request_nth(request, "set", i)->bytes, NULL);
    }
    return config;
}

/* {game, set} → {seats: [{name, player}], count, takesListing, takesPhysics}: every seat with its
 * usual player, and how many of them play with these parameters. */
static bool seats(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    const Game *game = request_game(request, error);
    if (!game) {
        return false;
    }
    Config config = config_of(game, request);
    int count = game_try_setup(game, &config.setup, NULL);
    json_int(reply, "count", count ? count : game->max_seats);
    json_bool(reply, "takesListing", player_check_bridges(game, false, NULL));
    json_bool(reply, "takesPhysics", player_check_bridges(game, true, NULL));
    json_begin_array(reply, "seats");
    for (int seat = 0; seat < game->max_seats; seat++) {
        Text name = {.lang = request->lang};
        game_print_seat(&name, game, seat);
        json_begin_object(reply, NULL);
        json_string(reply, "name", text_string(&name));
        json_string(reply, "player", player_id(game, &config.seats[seat]));
        json_end_object(reply);
        text_free(&name);
    }
    json_end_array(reply);
    game_release(game);
    return true;
}

/* Whether the game starts with our listing in that seat, or for SEAT_NONE as its physics. */
static bool takes_example(Config config, int seat, Error *error) {
    char assignment[32];
    snprintf(assignment, sizeof assignment, "%d=example", seat);
    bool is_set = seat == SEAT_NONE ? config_physics(&config, "example", NULL, error)
                                    : config_seat(&config, assignment, NULL, error);
    Play *play = is_set ? play_new(&config, error->lang, true, error) : NULL;
    play_free(play);
    return play != NULL;
}

/* The person's usual seat is tried last. */
static bool place_example(const Config *config, int *seat, Error *error) {
    const Game *game = config->game;
    bool is_physics = library_has(game, true);
    for (int i = 1; i <= game->max_seats; i++) {
        *seat = is_physics ? SEAT_NONE : (game->person + i) % game->max_seats;
        if (takes_example(*config, *seat, error)) {
            return true;
        }
    }
    return false;
}

/* {game, set} → {seat, count}: where our own listing can play with these parameters, −1 being the
 * physics; and how many seats there are. */
static bool example(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    const Game *game = request_game(request, error);
    if (!game) {
        return false;
    }
    Config config = config_of(game, request);
    int seat = SEAT_NONE;
    bool is_placed = place_example(&config, &seat, error);
    json_int(reply, "seat", seat);
    json_int(reply, "count", game->max_seats);
    game_release(game);
    return is_placed;
}

/* Where no machine may take the seat, the move is typed as a person's. */
static void play_any_move(Play *play, Rng *rng) {
    const Game *game = play_config(play)->game;
    Move move;
    if (!play_is_over(play) && game_random_move(game, play_state(play), rng, &move)) {
        Text words = {0};
        move_print(&words, game, play_state(play), &move);
        play_do(play, text_string(&words), NULL);
        text_free(&words);
    }
}

/* Plays a little way in, so that the picture has some life. Random moves are quick, but a craft
 * needs its pilot. */
static Play *play_opening(const Game *game, Lang lang, Error *error) {
    Config config = config_new(game, PICTURE_SEED);
    bool needs_skill = game->chapter >= CHAPTER_RACES;
    if (!game->has_no_advice) {
        config_seat(&config, needs_skill ? "all=best" : "all=random", NULL, NULL);
    }
    Play *play = play_new(&config, lang, true, error);
    Rng rng = rng_new(PICTURE_SEED, 0);
    for (int left = game->is_stepped ? PICTURE_STEPS : PICTURE_MOVES; play && left > 0; left--) {
        if (!play_do(play, "next", NULL) && game->has_no_advice) {
            play_any_move(play, &rng);
        }
    }
    if (play && play_is_over(play)) {
        Text line = {0};
        text_printf(&line, "show %d", play_move_count(play) * 2 / 3);
        play_do(play, text_string(&line), NULL);
        text_free(&line);
    }
    return play;
}

/* The main picture, or else the first panel that looks like something, or else a paragraph. */
static int pictured_panel(const Scene *scene) {
    int found = svg_main_panel(scene), note = -1;
    for (int i = 0; found < 0 && i < scene->count; i++) {
        PanelKind kind = scene->panels[i].kind;
        found = kind == PANEL_GAUGE || kind == PANEL_NOTE ? -1 : i;
        note = kind == PANEL_NOTE && (note < 0 || note == i - 1) ? i : note;
    }
    return found < 0 ? note : found;
}

/* {game} → {svg} */
static bool picture(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    const Game *game = request_game(request, error);
    Play *play = game ? play_opening(game, request->lang, error) : NULL;
    game_release(game);
    if (!play) {
        return false;
    }
    Frame frame;
    frame_build(&frame, play);
    Text svg = {.lang = request->lang};
    int index = pictured_panel(&frame.scene);
    if (index >= 0) {
        Panel panel = frame.scene.panels[index];
        panel.grid.margin = MARGIN_NONE;
        if (panel.kind == PANEL_PLOT || panel.map.ground != ROLE_INK) {
            panel.map.x_unit = panel.map.y_unit = NULL;
        }
        svg_write_panel(&svg, &panel, panel.kind == PANEL_NOTE ? NOTE_ROOM : PICTURE_ROOM);
    }
    json_string(reply, "svg", text_string(&svg));
    text_free(&svg);
    frame_free(&frame);
    play_free(play);
    return true;
}

static const Handler HANDLERS[] = {{"list", list},       {"define", define},   {"seats", seats},
                                   {"example", example}, {"picture", picture}, {0}};

const Service catalogue_service = {.id = "catalogue", .handlers = HANDLERS};
