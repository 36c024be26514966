/* Defines a game by the text, plays a few moves and draws each in every form. What is saved must
 * load again, and a listing that declares a seat takes it. */
#include "play/catalogue.h"
#include "play/define.h"
#include "play/frame.h"
#include "program/interface.h"
#include "scene/cells.h"
#include "scene/plain.h"
#include "scene/scene_json.h"
#include "scene/svg.h"

#include <assert.h>

enum { MOVES = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void draw(const Scene *scene) {
    Text text = {0};
    scene_write_plain(&text, scene, CELLS_WIDTH);
    scene_write_json(&(Json){.out = &text}, NULL, scene);
    svg_write_document(&text, scene);
    cells_check(scene);
    text_free(&text);
}

/* Adds the words of one of the offered moves. A field gets its default or one of its ends. */
static void choose(Text *words, const Frame *frame, size_t choice) {
    if (frame->action_count > 0) {
        text_add(words, frame->actions[choice % frame->action_count].words);
    } else if (frame->form_count > 0) {
        const Form *form = &frame->forms[choice % frame->form_count];
        text_add(words, form->verb);
        for (int i = 0; i < form->field_count; i++) {
            const Field *field = &form->fields[i];
            int64_t values[] = {field->initial, field->min, field_max(field)};
            text_add_char(words, ' ');
            field_print(words, field, values[(choice / 2 + i) % COUNT_OF(values)]);
        }
    } else {
        text_add(words, "next");
    }
}

static void check_save(const Play *play) {
    Text saved = {0};
    Error error = {0};
    play_save(play, &saved);
    Play *again = play_load(text_string(&saved), LANG_EN, true, &error);
    assert(again && play_move_count(again) == play_move_count(play));
    play_free(again);
    text_free(&saved);
}

static void play_some(const Config *config, size_t choice) {
    Error error = {0};
    Play *play = play_new(config, choice % 2 ? LANG_RU : LANG_EN, true, &error);
    if (!play) {
        return;
    }
    for (int i = 0; i <= MOVES; i++) {
        Frame frame;
        Text words = {0};
        frame_build(&frame, play);
        draw(&frame.scene);
        choose(&words, &frame, choice + i);
        frame_free(&frame);
        if (i < MOVES) {
            play_do(play, text_string(&words), &error);
        }
        text_free(&words);
    }
    check_save(play);
    play_free(play);
}

static void take_seat(const Listing *listing, size_t choice) {
    Error error = {0};
    Interface *interface = interface_new(&listing->program, &error);
    const Game *game =
        interface && interface->game ? catalogue_find(interface->game, &error) : NULL;
    if (game) {
        Config config = config_new(game, choice);
        if (player_of_listing(&config.seats[choice % game->max_seats], game, listing, false,
                              &error)) {
            play_some(&config, choice);
        }
    }
    interface_free(interface);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Listing listing;
    Error error = {0};
    const Game *game = game_define(bytes, size, "fuzz", (ListingOptions){0}, &listing, &error);
    assert(game || error.message[0]);
    if (game) {
        Config config = config_new(game, size);
        play_some(&config, size);
        take_seat(&listing, size);
    }
    game_release(game);
    return 0;
}
