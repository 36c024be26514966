#include "support/playing.h"

#include "base/memory.h"
#include "base/words.h"
#include "host/shelf.h"
#include "play/catalogue.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_restored(void *context, const char *name, Listing *listing, Error *error) {
    char path[200];
    snprintf(path, sizeof path, "../shared/book/programs/%s.pmk", name);
    return shelf_of_files().read_file(context, path, listing, error);
}

static bool take_word(Config *config, const char *word, Error *error) {
    Shelf shelf = shelf_of_files();
    shelf.read_imported = read_restored;
    if (strncmp(word, "seed=", 5) == 0) {
        return config_seed(config, word + 5, error);
    }
    if (strncmp(word, "physics=", 8) == 0) {
        return config_physics(config, word + 8, &shelf, error);
    }
    return isdigit((unsigned char)*word) || strncmp(word, "all=", 4) == 0
               ? config_seat(config, word, &shelf, error)
               : config_set(config, word, error);
}

static Config read_config(const char *format, va_list arguments) {
    Text words = {0};
    text_vprintf(&words, format, arguments);
    char *rest = words.bytes;
    Error error = {0};
    const Game *game = catalogue_find(cut_word(&rest), &error);
    if (!game) {
        fail_msg("%s", error.message);
    }
    Config config = config_new(game, 1);
    for (const char *word = "all=human"; word; word = cut_word(&rest)) {
        if (!take_word(&config, word, &error)) {
            fail_msg("%s: %s", word, error.message);
        }
    }
    text_free(&words);
    return config;
}

Config test_config(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Config config = read_config(format, arguments);
    va_end(arguments);
    return config;
}

Play *test_start(const Config *config) {
    Error error = {0};
    Play *play = play_new(config, LANG_EN, false, &error);
    if (!play) {
        fail_msg("%s: %s", config->game->id, error.message);
    }
    return play;
}

Play *test_play(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Config config = read_config(format, arguments);
    va_end(arguments);
    return test_start(&config);
}

void test_do(Play *play, const char *format, ...) {
    Text lines = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&lines, format, arguments);
    va_end(arguments);
    for (char *rest = lines.bytes, *line; (line = strsep(&rest, ";"));) {
        Error error = {0};
        if (!play_do(play, line, &error)) {
            fail_msg("'%s' was refused: %s", line, error.message);
        }
    }
    text_free(&lines);
}

void test_refuse(Play *play, const char *line, const char *reason) {
    size_t size = play_config(play)->game->size;
    void *before = memory_copy(play_state(play), size);
    int count = play_move_count(play);
    Error error = {0};
    if (play_do(play, line, &error)) {
        fail_msg("'%s' was not refused", line);
    }
    assert_contains(error.message, reason);
    assert_memory_equal(before, play_state(play), size);
    assert_int_equal(count, play_move_count(play));
    free(before);
}

double test_gauge(const Play *play, const char *id) {
    Frame frame;
    frame_build(&frame, play);
    const Gauge *gauge = scene_find_gauge(&frame.scene, id);
    if (!gauge) {
        fail_msg("there is no gauge '%s'", id);
    }
    double value = gauge->value;
    frame_free(&frame);
    return value;
}

void test_last_moves(const Play *play, const char *wanted) {
    int count = 1;
    for (const char *at = wanted; *at; at++) {
        count += *at == ';';
    }
    Text words = {0};
    for (int i = (int)max_int(0, play_move_count(play) - count); i < play_move_count(play); i++) {
        text_add(&words, words.length ? "; " : "");
        frame_print_move(&words, play, i, false);
    }
    assert_string_equal(text_string(&words), wanted);
    text_free(&words);
}

Outcome test_outcome(const Play *play, int seat) {
    Frame frame;
    frame_build(&frame, play);
    if (frame.fault || frame.turn != TURN_OVER) {
        fail_msg("%s", frame.fault ? frame.fault : "the game is not over");
    }
    Outcome outcome = frame.seats[seat].outcome;
    frame_free(&frame);
    return outcome;
}

void test_fault(const Play *play, const char *reason) {
    Frame frame;
    frame_build(&frame, play);
    assert_contains(frame.fault, reason);
    frame_free(&frame);
}
