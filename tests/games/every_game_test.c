/* The checks that a game gets by existing. `build/tests/test_games_every_game ID` checks one. */
#include "base/memory.h"
#include "base/utf8.h"
#include "book/book.h"
#include "games/list.h"
#include "play/batch.h"
#include "play/define.h"
#include "play/seats.h"
#include "rules/referee.h"
#include "scene/cells.h"
#include "scene/plain.h"
#include "scene/svg.h"
#include "support/playing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SUMMARY_MAX = 60, MOVES_PER_PLAY = 60, MOVES_WITH_EXTREMES = 6 };

/* Fails with the save of the game so far. */
static void require(bool condition, const Play *play, const char *what) {
    if (!condition) {
        Text save = {0};
        play_save(play, &save);
        print_error("%s\n", text_string(&save));
        fail_msg("%s", what);
    }
}

static bool is_finite(Point point) {
    return isfinite(point.x) && isfinite(point.y);
}

static bool has_spot(const Scene *scene, int spot) {
    for (const Panel *panel = scene->panels; panel < scene->panels + scene->count; panel++) {
        for (int i = 0; i < panel->count; i++) {
            const Heap *heap = panel->heaps ? &panel->heaps[i] : NULL;
            if ((panel->items && panel->items[i].spot == spot) ||
                (panel->cells && panel->cells[i].spot == spot) ||
                (heap && heap->first_spot && spot >= heap->first_spot &&
                 spot < heap->first_spot + heap->count)) {
                return true;
            }
        }
        if (panel->spot == spot) {
            return true;
        }
    }
    return false;
}

static void check_numbers(const Play *play, const Scene *scene) {
    for (const Panel *panel = scene->panels; panel < scene->panels + scene->count; panel++) {
        require(isfinite(panel->gauge.value), play, "a gauge is not finite");
        require(is_finite(panel->map.box.low) && is_finite(panel->map.box.high), play,
                "a map's box is not finite");
        for (int i = 0; panel->items && i < panel->count; i++) {
            const Item *item = &panel->items[i];
            require(is_finite(item->at) && isfinite(item->size + item->angle_deg), play,
                    "an item is not finite");
            for (int j = 0; j < item->point_count; j++) {
                require(is_finite(item->points[j]), play, "a point is not finite");
            }
        }
    }
}

static void check_actions(const Play *play, const Frame *frame) {
    int stride = 1 + frame->action_count / 12;
    for (int i = 0; i < frame->action_count; i += stride) {
        const Action *action = &frame->actions[i];
        Move move;
        require(move_parse(frame->game, play_state(play), action->words, &move, NULL) &&
                    game_allows(frame->game, play_state(play), &move, NULL),
                play, "a listed move does not read back as a legal one");
        for (int j = 0; j < action->spot_count; j++) {
            require(action->spots[j] && has_spot(&frame->scene, action->spots[j]), play,
                    "a move's spot is not in the scene");
        }
        for (int j = 0; j < frame->action_count; j++) {
            const Action *other = &frame->actions[j];
            require(j == i || strcmp(other->words, action->words) != 0, play,
                    "a move is listed twice");
            require(j == i || !action->spot_count || other->spot_count < action->spot_count ||
                        memcmp(other->spots, action->spots, action->spot_count * sizeof(int)) != 0,
                    play, "one move's spots begin another's");
        }
    }
    require(frame->turn == TURN_OVER || frame->is_waiting || frame->action_count ||
                frame->form_count,
            play, "the person to move is offered nothing");
}

static void check_picture(Play *play, Lang lang, bool must_fit) {
    play_set_lang(play, lang);
    Frame frame;
    frame_build(&frame, play);
    check_numbers(play, &frame.scene);
    check_actions(play, &frame);
    CellsReport report = cells_check(&frame.scene);
    require(!must_fit || report.picture_fits, play, "the picture does not fit 80×24");
    require(!must_fit || report.gauges_fit, play, "the gauges do not fit 80×24");
    Text text = {.lang = lang};
    scene_write_plain(&text, &frame.scene, CELLS_WIDTH);
    svg_write_document(&text, &frame.scene);
    batch_write_reply(&text, play, NULL);
    require(utf8_is_valid(text.bytes, text.length), play, "a rendering is not UTF-8");
    require(!strchr(text.bytes, '\4') && !strstr(text.bytes, "\\u0004"), play,
            "a string marked with NC_ was shown without tr()");
    text_free(&text);
    frame_free(&frame);
    play_set_lang(play, LANG_EN);
}

static void check_switches(Play *play, bool must_fit) {
    const Field *const *switches = play_config(play)->game->switches;
    Text line = {0};
    for (int i = 0; switches && switches[i]; i++) {
        for (int64_t value = field_max(switches[i]); value >= switches[i]->min; value--) {
            text_clear(&line);
            text_printf(&line, "view %s ", switches[i]->id);
            field_print(&line, switches[i], value);
            test_do(play, "%s", text_string(&line));
            check_picture(play, LANG_RU, must_fit);
        }
    }
    text_free(&line);
}

static void check_save(const Play *play) {
    Text save = {0}, again = {0};
    play_save(play, &save);
    Error error = {0};
    Play *loaded = play_load(text_string(&save), LANG_EN, true, &error);
    require(loaded != NULL, play, error.message);
    const Game *game = play_config(play)->game;
    size_t skipped =
        game->definition ? sizeof(Defined) : 0; /* the save has a definition of its own */
    require(memcmp((const char *)play_state(play) + skipped,
                   (const char *)play_state(loaded) + skipped, game->size - skipped) == 0,
            play, "the save gives another state");
    play_save(loaded, &again);
    assert_string_equal(text_string(&save), text_string(&again));
    play_free(loaded);
    text_free(&save);
    text_free(&again);
}

/* Makes a move in words, as a person would, and checks that undo and redo go round it. */
static void make_move(Play *play, const Move *move, const char *whose) {
    const Game *game = play_config(play)->game;
    Text words = {0};
    Move read;
    Error error = {0};
    require(game_allows(game, play_state(play), move, &error), play, whose);
    move_print(&words, game, play_state(play), move);
    require(move_parse(game, play_state(play), text_string(&words), &read, NULL) &&
                move_equal(move, &read),
            play, "a move does not read back from its words");
    void *before = memory_copy(play_state(play), game->size);
    test_do(play, "%s", text_string(&words));
    void *after = memory_copy(play_state(play), game->size);
    test_do(play, "undo");
    require(memcmp(before, play_state(play), game->size) == 0, play, "undo gives another state");
    test_do(play, "redo");
    require(memcmp(after, play_state(play), game->size) == 0, play, "redo gives another state");
    free(before);
    free(after);
    text_free(&words);
}

static void check_refusals(Play *play) {
    const Game *game = play_config(play)->game;
    Text line = {0};
    for (const Verb *verb = game->verbs; verb->id; verb++) {
        text_clear(&line);
        text_printf(&line, "%s 1e+99", verb->id);
        test_refuse(play, text_string(&line), "");
    }
    test_refuse(play, "<nonsense>", "");
    text_free(&line);
}

/* People sit in every seat. The test moves for them: as `best`, as each level, and at random. */
static void check_play(const Config *config, int move_limit, bool is_default) {
    const Game *game = config->game;
    Error error = {0};
    Play *play = play_new(config, LANG_EN, false, &error);
    if (!play) {
        assert_false(is_default); /* extreme parameters may be refused, in words */
        assert_true(error.message[0]);
        return;
    }
    Rng rng = rng_new(config->seed, 0);
    Solver *solver = NULL;
    Player player = {.kind = PLAYER_RANDOM};
    check_refusals(play);
    for (int made = 0; made < move_limit && !play_is_over(play); made++) {
        if (made % 16 == 0) {
            check_picture(play, config->seed % 2 ? LANG_EN : LANG_RU, is_default);
        }
        if (is_default && made == 1) {
            test_do(play, "hint");
            check_picture(play, LANG_RU, true);
            check_switches(play, true);
            test_do(play, "auto");
            continue;
        }
        int level = made - 2;
        bool is_level = is_default && game->levels && level >= 0 && player.level == level &&
                        game->levels[level].id;
        player.kind = is_level ? PLAYER_LEVEL : PLAYER_RANDOM;
        Move move = seats_choose(game, &player, play_state(play), &solver, &rng);
        player.level += is_level;
        make_move(play, &move, is_level ? "a level's move is illegal" : "a random move is illegal");
        if (game->tick && !play_is_over(play)) {
            test_do(play, "tick 700; tick 1400");
        }
    }
    check_picture(play, LANG_EN, is_default);
    check_picture(play, LANG_RU, is_default);
    check_save(play);
    solver_free(solver);
    play_free(play);
}

static Config seated(const Game *game, const char *seats) {
    Config config = config_new(game, 1);
    assert_true(config_seat(&config, seats, NULL, NULL));
    return config;
}

/* Machines of one kind play the default game, which they must finish. */
static void check_machines(const Game *game, const char *seats) {
    Config config = seated(game, seats);
    Play *play = test_start(&config);
    if (!game->is_tool) {
        test_outcome(play, 0);
    }
    check_picture(play, LANG_RU, true);
    check_save(play); /* this judges every move */
    play_free(play);
}

static void check_description(const Game *game) {
    assert_true(game->title && game->summary && game->help && game->rules >= 1);
    assert_in_range(game->max_seats, 1, SEATS_MAX);
    assert_in_range(utf8_length(tr(LANG_EN, game->summary)), 1, SUMMARY_MAX);
    assert_in_range(utf8_length(tr(LANG_RU, game->summary)), 1, SUMMARY_MAX);
    for (int i = 0; game->verbs[i].id; i++) {
        assert_true(i < VERBS_MAX && game->verbs[i].label);
        assert_false(play_is_word(game->verbs[i].id));
    }
    for (int i = 0; game->params && game->params[i]; i++) {
        assert_true(i < PARAMS_MAX && game->params[i]->label);
        assert_true(field_check(game->params[i], game->params[i]->initial, NULL));
    }
    for (const Bridge *bridge = game->bridges; bridge && bridge->begin; bridge++) {
        assert_true(book_find(bridge->program) != NULL);
    }
}

static void check_game(void **fixture) {
    const Game *game = *fixture;
    check_description(game);
    Config config = seated(game, "all=human");
    for (config.seed = 1; config.seed <= 2; config.seed++) {
        check_play(&config, MOVES_PER_PLAY, true);
    }
    for (int i = 0; game->params && game->params[i]; i++) {
        const Field *field = game->params[i];
        int64_t step = field->choices ? 1 : max_int(1, field->max - field->min);
        for (int64_t value = field->min; value <= field_max(field); value += step) {
            config.setup.param[i] = value;
            check_play(&config, MOVES_WITH_EXTREMES, false);
        }
        config.setup.param[i] = field->initial;
    }
    check_machines(game, "all=random");
    check_machines(game, "all=best");
}

int main(int count, char **words) {
    struct CMUnitTest tests[200];
    size_t chosen = 0;
    for (const Game *const *game = GAMES; *game && chosen < COUNT_OF(tests); game++) {
        if (count < 2 || strcmp(words[1], (*game)->id) == 0) {
            tests[chosen++] =
                (struct CMUnitTest){(*game)->id, check_game, .initial_state = (void *)*game};
        }
    }
    char names[COUNT_OF(tests)][SHIPPED_NAME_SIZE];
    for (int i = 0; shipped_file(SHIPPED_RULES, i) && chosen < COUNT_OF(tests); i++) {
        const char *name = shipped_name(shipped_file(SHIPPED_RULES, i), names[i]);
        if (count < 2 || strcmp(words[1], name) == 0) {
            tests[chosen++] = (struct CMUnitTest){
                name, check_game,
                .initial_state = (void *)shipped_game(shipped_file(SHIPPED_RULES, i))};
        }
    }
    int status = chosen == 0 || _cmocka_run_group_tests("games", tests, chosen, NULL, NULL);
    for (size_t i = 0; i < chosen; i++) {
        game_release(tests[i].initial_state);
    }
    return status;
}
