/* Moves to and from words. */
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *items[ARGS_MAX + 2]; /* a verb, its arguments, and one too many */
    int count;
    const char *line, *copy; /* as it was typed; and the copy that the items were cut from */
} Words;

/* The line from one of its words on. */
static const char *words_from(const Words *words, int first) {
    return words->line + (words->items[first] - words->copy);
}

void move_print_usage(Text *out, const Verb *verb) {
    text_printf(out, verb->line ? "%s …" : "%s", verb->id);
    for (int i = 0; i < verb_arg_count(verb); i++) {
        text_add_char(out, ' ');
        for (const char *id = verb->args[i]->id; *id;) {
            text_add_code_point(out, utf8_upper(utf8_next(&id)));
        }
    }
}

static Field open_field(const Game *game, const void *state, int verb, int index) {
    return game->conceal ? *game->verbs[verb].args[index] : game_extent(game, state, verb, index);
}

/* A move of this verb to show as an example: a legal one, where that tells no secret. */
static Move find_example(const Game *game, const void *state, int verb) {
    Move example = {.verb = verb};
    for (int i = 0; i < verb_arg_count(&game->verbs[verb]); i++) {
        Field field = open_field(game, state, verb, i);
        example.arg[i] = clamp_int(field.initial, field.min, field_max(&field));
    }
    MoveList *list = memory_new(sizeof *list);
    if (!game->conceal && game->turn(state) >= 0 && game_moves(game, state, list)) {
        for (int i = list->count - 1; i >= 0; i--) {
            example = list->items[i].verb == verb ? list->items[i] : example;
        }
    }
    free(list);
    return example;
}

static const char *verb_word(const Verb *verb, Lang lang) {
    return lang == LANG_EN || !verb->label ? verb->id : tr(lang, verb->label);
}

/* "fire 15 90 (Elevation, Azimuth)", with the verb in the reader's language. */
static void print_example(Text *out, const Game *game, const void *state, int index) {
    const Verb *verb = &game->verbs[index];
    Move example = find_example(game, state, index);
    int count = verb_arg_count(verb);
    text_add(out, verb_word(verb, out->lang));
    text_add(out, verb->line ? " …" : "");
    for (int i = 0; i < count; i++) {
        Field field = open_field(game, state, index, i);
        text_add_char(out, ' ');
        field_say(out, &field, example.arg[i]);
    }
    for (int i = 0; count > 1 && i < count; i++) {
        const Field *field = verb->args[i];
        text_printf(out, "%s%s%s", i ? ", " : " (",
                    tr(out->lang, field->label ? field->label : field->id),
                    i == count - 1 ? ")" : "");
    }
}

/* Shows how one verb is written, or with -1 all those of the players. */
static bool fail_with_example(const Game *game, const void *state, int only, Error *error) {
    Text examples = {.lang = error ? error->lang : LANG_EN};
    for (int i = 0; error && game->verbs[i].id; i++) {
        const Verb *verb = &game->verbs[i];
        if (only >= 0 ? i == only : !verb->is_chance && (!verb->is_aside || verb->line)) {
            text_add(&examples, examples.length ? "; " : "");
            print_example(&examples, game, state, i);
        }
    }
    fail(error, 0, N_("that is not a move; write it like this: %s"), text_string(&examples));
    text_free(&examples);
    return false;
}

/* Two squares may be run together: "c3d4", "c3-d4". */
static bool parse_two_squares(const Verb *verb, const char *word, Move *move) {
    size_t length = strlen(word);
    if (verb_arg_count(verb) != 2 || verb->args[0]->kind != FIELD_SQUARE ||
        verb->args[1]->kind != FIELD_SQUARE || (length != 4 && (length != 5 || word[2] != '-'))) {
        return false;
    }
    return field_parse(verb->args[0], (char[]){word[0], word[1], 0}, &move->arg[0], NULL) &&
           field_parse(verb->args[1], word + length - 2, &move->arg[1], NULL);
}

/* A lone number may have spaces in it: "3 530". */
static bool parse_spaced_number(const Game *game, const void *state, const char *words,
                                Move *move) {
    Field field = game_extent(game, state, move->verb, 0);
    char *copy = memory_copy_string(words);
    bool is_read = !field.choices && field_parse(&field, trim(copy), &move->arg[0], NULL);
    free(copy);
    return is_read;
}

/* The arguments begin at the word `first`. */
static bool parse_args(const Game *game, const void *state, int verb, const Words *all, int first,
                       Move *move, Error *error) {
    char *const *words = all->items + first;
    int wanted = verb_arg_count(&game->verbs[verb]), count = all->count - first;
    *move = game_held_move(game, state, verb);
    if (count == 1 && parse_two_squares(&game->verbs[verb], words[0], move)) {
        return true;
    }
    if (wanted == 1 && count > 1 &&
        parse_spaced_number(game, state, words_from(all, first), move)) {
        return true;
    }
    if (count > wanted || (count < wanted && !game->is_stepped)) {
        return fail_with_example(game, state, verb, error);
    }
    for (int i = 0; i < count; i++) {
        Field field = game_extent(game, state, verb, i);
        if (!field_parse(&field, words[i], &move->arg[i], error)) {
            return false;
        }
    }
    return true;
}

static int find_verb(const Game *game, const char *word) {
    for (int i = 0; game->verbs[i].id; i++) {
        if (utf8_alike(word, game->verbs[i].id)) {
            return i;
        }
    }
    for (int i = 0; game->verbs[i].id; i++) {
        const char *label = game->verbs[i].label;
        if (label &&
            (utf8_alike(word, tr(LANG_EN, label)) || utf8_alike(word, tr(LANG_RU, label)))) {
            return i;
        }
    }
    return -1;
}

/* A label may have several words; `length` gets how many. */
static int find_leading_verb(const Game *game, const Words *words, int *length) {
    int found = find_verb(game, words->items[0]);
    *length = 1;
    if (found >= 0 && strcmp(words->items[0], game->verbs[found].id) == 0) {
        return found;
    }
    Text name = {0};
    for (int i = 0; i < words->count; i++) {
        text_printf(&name, "%s%s", i ? " " : "", words->items[i]);
        int verb = find_verb(game, text_string(&name));
        *length = verb < 0 ? *length : i + 1;
        found = verb < 0 ? found : verb;
    }
    text_free(&name);
    return found;
}

/* Takes the one verb whose arguments the words are; of several, the one that is legal. */
static bool parse_without_verb(const Game *game, const void *state, const Words *words, Move *move,
                               Error *error) {
    if (!game->verbs[1].id && strchr("0123456789", words->items[0][0])) {
        return parse_args(game, state, 0, words, 0, move, error);
    }
    int fitting = 0, legal = 0;
    for (int verb = 0; game->verbs[verb].id; verb++) {
        Move trial;
        if (!game->verbs[verb].is_chance && !game->verbs[verb].is_aside &&
            parse_args(game, state, verb, words, 0, &trial, NULL)) {
            bool is_legal = game_allows(game, state, &trial, NULL);
            *move = is_legal || fitting == 0 ? trial : *move;
            fitting++;
            legal += is_legal;
        }
    }
    return (fitting > 0 && legal <= 1) || fail_with_example(game, state, -1, error);
}

static bool parse_words(const Game *game, const void *state, const Words *words, Move *move,
                        Error *error) {
    if (words->count == 0) {
        return fail_with_example(game, state, -1, error);
    }
    if (game->tick && utf8_alike(words->items[0], "tick")) {
        *move = (Move){.verb = VERB_TICK};
        return (words->count == 2 &&
                number_parse(words->items[1], 0, &move->arg[0]) == NUMBER_OK) ||
               fail(error, 0, N_("that is not a move; write it like this: %s"), "tick 1000");
    }
    int length, verb = find_leading_verb(game, words, &length);
    return verb < 0 ? parse_without_verb(game, state, words, move, error)
                    : parse_args(game, state, verb, words, length, move, error);
}

/* The verb that takes the line, or -1; `skipped` is then the size of its own word. */
static int find_line_verb(const Game *game, const Words *words, const char *start,
                          size_t *skipped) {
    int named = words->count > 0 ? find_verb(game, words->items[0]) : -1;
    *skipped = named < 0 ? 0 : words->items[0] + strlen(words->items[0]) - start;
    for (int verb = 0; words->count > 0 && game->verbs[verb].id; verb++) {
        bool is_alone = named >= 0 && words->count == 1;
        if (verb == named ? game->verbs[verb].line != LINE_NONE
                          : game->verbs[verb].line == LINE_BARE && !is_alone &&
                                (named < 0 || verb_arg_count(&game->verbs[named]) == 0)) {
            *skipped = verb == named ? *skipped : 0;
            return verb;
        }
    }
    return -1;
}

bool move_parse(const Game *game, const void *state, const char *words, Move *move, Error *error) {
    char *copy = memory_copy_string(words), *cursor = copy;
    Words split = {.line = words, .copy = copy};
    for (char *word; split.count < COUNT_OF(split.items) && (word = cut_word(&cursor));) {
        split.items[split.count++] = word;
    }
    size_t skipped;
    *move = (Move){.verb = find_line_verb(game, &split, copy, &skipped)};
    bool is_read = move->verb >= 0 && !(game->tick && utf8_alike(split.items[0], "tick"))
                       ? game->read_line(words + skipped, move, error)
                       : parse_words(game, state, &split, move, error);
    free(copy);
    return is_read;
}

static void print_line(Text *out, const Game *game, const Move *move) {
    if (game->verbs[move->verb].line) {
        text_add_char(out, ' ');
        game->print_line(out, move);
    }
}

static void print_words(Text *out, const Game *game, const void *state, const Move *move,
                        Lang lang) {
    if (move->verb == VERB_TICK) {
        text_printf(out, "tick %lld", (long long)move->arg[0]);
        return;
    }
    const Verb *verb = &game->verbs[move->verb];
    text_add(out, verb_word(verb, lang));
    print_line(out, game, move);
    for (int i = 0; i < verb_arg_count(verb); i++) {
        Field field = game_extent(game, state, move->verb, i);
        text_add_char(out, ' ');
        (lang == LANG_EN ? field_print : field_say)(out, &field, move->arg[i]);
    }
}

void move_print(Text *out, const Game *game, const void *state, const Move *move) {
    print_words(out, game, state, move, LANG_EN);
}

void move_say(Text *out, const Game *game, const void *state, const Move *move) {
    print_words(out, game, state, move, out->lang);
}

void move_describe(Text *out, const Game *game, const void *state, const Move *move) {
    if (move->verb == VERB_TICK) {
        move_print(out, game, state, move);
        return;
    }
    const Verb *verb = &game->verbs[move->verb];
    text_add(out, tr(out->lang, verb->label ? verb->label : verb->id));
    print_line(out, game, move);
    for (int i = 0; i < verb_arg_count(verb); i++) {
        Field field = game_extent(game, state, move->verb, i);
        text_add(out, i == 0 ? " " : field.kind == FIELD_SQUARE ? "–" : ", ");
        field_describe(out, &field, move->arg[i]);
    }
}
