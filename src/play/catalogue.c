#include "play/catalogue.h"

#include "base/utf8.h"
#include "games/list.h"
#include "play/data_file.h"
#include "rules/referee.h"

#include <string.h>

enum { NO_PROGRAM = 99, ID_MAX = 40 };

static const Choice CHAPTERS[CHAPTER_COUNT] = {
    [CHAPTER_STRATEGY] = {"strategy", N_("Games of strategy")},
    [CHAPTER_PUZZLES] = {"puzzles", N_("Puzzles")},
    [CHAPTER_CHANCE] = {"chance", N_("Chance and bluff")},
    [CHAPTER_RACES] = {"races", N_("Races")},
    [CHAPTER_BATTLES] = {"battles", N_("Battles")},
    [CHAPTER_SIMULATORS] = {"simulators", N_("Simulators")},
    [CHAPTER_TOOLS] = {"tools", N_("Tools and clocks")},
};

const char *chapter_title(Chapter chapter) {
    return CHAPTERS[chapter].label;
}

int catalogue_count(void) {
    int count = 0;
    while (GAMES[count]) {
        count++;
    }
    return count;
}

static int rank(const Game *game) {
    return 100 * (int)game->chapter + (game->programs[0] ? game->programs[0] : NO_PROGRAM);
}

const Game *catalogue_at(int index) {
    for (int i = 0; GAMES[i]; i++) {
        int earlier = 0;
        for (int j = 0; GAMES[j]; j++) {
            earlier += rank(GAMES[j]) < rank(GAMES[i]) + (j < i);
        }
        if (earlier == index) {
            return GAMES[i];
        }
    }
    return NULL;
}

/* The edits that turn `word` into some part of `id`. */
static int distance(const char *word, const char *id) {
    int row[ID_MAX + 1] = {0}, length = (int)strnlen(id, ID_MAX);
    for (int i = 1; i <= ID_MAX && word[i - 1]; i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (word[i - 1] != id[j - 1]);
            diagonal = row[j];
            row[j] = (int)min_int(replaced, min_int(row[j], row[j - 1]) + 1);
        }
    }
    int least = row[0];
    for (int j = 1; j <= length; j++) {
        least = (int)min_int(least, row[j]);
    }
    return least;
}

const Game *catalogue_find(const char *id, Error *error) {
    const Game *nearest = GAMES[0];
    for (const Game *const *game = GAMES; *game; game++) {
        if (utf8_alike(id, (*game)->id)) {
            return *game;
        }
        nearest = distance(id, (*game)->id) < distance(id, nearest->id) ? *game : nearest;
    }
    fail(error, 0, N_("no game is called '%s'; the nearest is '%s', and 'eggog games' lists them"),
         id, nearest->id);
    return NULL;
}

static void write_choices(Json *json, const char *key, const Choice *choices, int64_t first,
                          int64_t last) {
    json_begin_array(json, key);
    for (int64_t i = first; i <= last; i++) {
        json_begin_object(json, NULL);
        json_string(json, "id", choices[i].id);
        json_say(json, "label", choices[i].label ? choices[i].label : choices[i].id);
        json_end_object(json);
    }
    json_end_array(json);
}

void field_write_json(Json *json, const Field *field) {
    static const char *const KINDS[] = {"number", "square", "digits", "angle"};
    json_begin_object(json, NULL);
    json_string(json, "id", field->id);
    json_say(json, "label", field->label);
    json_string(json, "kind", field->choices ? "choice" : KINDS[field->kind]);
    Text value = {0};
    field_print(&value, field, field->initial);
    json_string(json, "value", text_string(&value));
    text_free(&value);
    if (field->choices) {
        write_choices(json, "choices", field->choices, field->min, field_max(field));
    } else {
        json_say(json, "unit", field->unit);
        json_number(json, "min", field_real(field, field->min));
        json_number(json, "max", field_real(field, field->max));
        json_number(json, "step", field_real(field, field_step(field)));
        json_int(json, "decimals", field->decimals);
    }
    json_bool(json, "advanced", field->is_advanced);
    json_end_object(json);
}

void catalogue_write_game(Json *json, const Game *game) {
    json_begin_object(json, NULL);
    json_string(json, "id", game->id);
    json_say(json, "title", game->title);
    json_string(json, "kind", game->is_tool ? "tool" : "game");
    Setup usual = game_default_setup(game);
    json_int(json, "seats", game_try_setup(game, &usual, NULL));
    json_begin_array(json, "programs");
    for (int i = 0; i < COUNT_OF(game->programs) && game->programs[i]; i++) {
        json_int(json, NULL, game->programs[i]);
    }
    json_end_array(json);
    json_int(json, "max_seats", game->max_seats);
    json_string(json, "chapter", CHAPTERS[game->chapter].id);
    json_say(json, "summary", game->summary);
    Text rules = {.lang = json->out->lang};
    text_add(&rules, tr(rules.lang, game->help));
    data_file_print_format(&rules, game);
    json_string(json, "rules", text_string(&rules));
    text_free(&rules);
    json_begin_array(json, "params");
    for (int i = 0; game->params && game->params[i]; i++) {
        field_write_json(json, game->params[i]);
    }
    json_end_array(json);
    Choice choices[PLAYER_CHOICES_MAX];
    write_choices(json, "players", choices, 0, config_seat_choices(game, choices) - 1);
    write_choices(json, "physics", choices, 0, config_physics_choices(game, choices) - 1);
    json_say(json, "data", game->data_kind);
    json_end_object(json);
}

void catalogue_write_json(Json *json) {
    json_begin_array(json, NULL);
    for (int i = 0; GAMES[i]; i++) {
        catalogue_write_game(json, catalogue_at(i));
    }
    json_end_array(json);
}
