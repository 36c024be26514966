/* The timetable of a tournament in which everyone meets everyone once. */
#include "base/memory.h"
#include "base/words.h"
#include "rules/link.h"

#include <stdlib.h>
#include <string.h>

enum { VERB_ROUND, VERB_SHUFFLE, VERB_LOTS };
enum { PLAYERS_MAX = 24, ROWS_LISTING_MAX = 8, ROW_DIGITS = 7, NAME_SIZE = 81 };

/* Players and rounds count from 1. An odd field gets a last place that stands for a free day. */
typedef struct {
    uint8_t opponent[PLAYERS_MAX + 1][PLAYERS_MAX]; /* by place and by the formula's round */
    uint8_t player_at[PLAYERS_MAX + 1], round_at[PLAYERS_MAX]; /* as the lots fell */
    uint8_t players, places, round;
    bool is_drawing_lots;
    char names[PLAYERS_MAX + 1][NAME_SIZE]; /* the user's; else empty */
} Timetable;

static const Field PLAYERS = {"players", N_("Players"), .min = 2, .max = PLAYERS_MAX, .initial = 8};
static const Field ROUND = {"round", NC_("tournament", "Round"), .min = 1, .max = PLAYERS_MAX - 1};
static const Field LOT = {"lot", N_("Lots"), .min = 1, .max = 999999999};

static int opponent_of(int places, int place, int round) {
    if (place == places) {
        return (round * places / 2 - 1) % (places - 1) + 1;
    }
    int other = place >= round ? places - 1 + round - place : round - place;
    return other == place ? places : other;
}

static bool add_name(Timetable *table, const char *name, int line, Error *error) {
    if (table->players == PLAYERS_MAX) {
        return fail(error, line, N_("a timetable takes %d names at most"), PLAYERS_MAX);
    }
    if (strlen(name) >= NAME_SIZE) {
        return fail(error, line, N_("this name is too long; put each on a line of its own"));
    }
    for (int player = 1; player <= table->players; player++) {
        if (strcmp(table->names[player], name) == 0) {
            return fail(error, line, N_("'%s' stands twice; tell the two apart"), name);
        }
    }
    memcpy(table->names[++table->players], name, strlen(name));
    return true;
}

/* A name on each line that is not empty. */
static bool read_names(Timetable *table, const char *text, Error *error) {
    char *copy = memory_copy_string(text), *cursor = copy;
    bool is_read = true;
    int number = 1;
    for (char *line; is_read && (line = cut_line(&cursor)); number++) {
        const char *name = trim(line);
        is_read = !*name || add_name(table, name, number, error);
    }
    free(copy);
    return is_read && (table->players >= PLAYERS.min ||
                       fail(error, 0, N_("give at least two names, each on a line of its own")));
}

static bool start(void *state, const Setup *setup, Error *error) {
    Timetable *table = state;
    if (!setup->data) {
        table->players = (uint8_t)setup->param[0];
    } else if (!read_names(table, setup->data, error)) {
        return false;
    }
    table->places = table->players + table->players % 2;
    table->round = 1;
    for (int place = 1; place <= table->places; place++) {
        table->player_at[place] = (uint8_t)place;
        for (int round = 1; round < table->places; round++) {
            table->round_at[round] = (uint8_t)round;
            table->opponent[place][round] = (uint8_t)opponent_of(table->places, place, round);
        }
    }
    return true;
}

static int turn(const void *state) {
    return ((const Timetable *)state)->is_drawing_lots ? TURN_CHANCE : 0;
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)index;
    if (verb == VERB_ROUND) {
        field->max = ((const Timetable *)state)->places - 1;
    }
}

static void moves(const void *state, MoveList *list) {
    for (int round = 1; round < ((const Timetable *)state)->places; round++) {
        moves_add(list, (Move){VERB_ROUND, {round}});
    }
    moves_add(list, (Move){.verb = VERB_SHUFFLE});
}

static Move chance(const void *state, Rng *rng) {
    (void)state;
    return (Move){VERB_LOTS, {rng_between(rng, LOT.min, LOT.max)}};
}

static void shuffle(uint8_t *from_one, int count, Rng *rng) {
    for (int i = count; i > 1; i--) {
        int64_t other = rng_between(rng, 1, i);
        uint8_t kept = from_one[i];
        from_one[i] = from_one[other];
        from_one[other] = kept;
    }
}

static void apply(void *state, const Move *move) {
    Timetable *table = state;
    table->is_drawing_lots = move->verb == VERB_SHUFFLE;
    if (move->verb == VERB_ROUND) {
        table->round = (uint8_t)move->arg[0];
    } else if (move->verb == VERB_LOTS) {
        Rng rng = rng_new((uint64_t)move->arg[0], 0);
        shuffle(table->player_at, table->players, &rng);
        shuffle(table->round_at, table->places - 1, &rng);
    }
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const Timetable *table = state;
    *move = (Move){VERB_ROUND, {table->round % (table->places - 1) + 1}};
    text_say(why, N_("Pick a round to see its pairs."));
    return true;
}

static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    (void)state;
    spots[0] = (int)move->arg[0];
    return move->verb == VERB_ROUND;
}

/* 0 for a free day. */
static int meets(const Timetable *table, int player, int round) {
    int place = 1;
    while (table->player_at[place] != player) {
        place++;
    }
    int other = table->opponent[place][table->round_at[round]];
    return other <= table->players ? table->player_at[other] : 0;
}

/* Entries that the opponent's own row does not confirm, or that repeat a meeting. */
static int count_clashes(const Timetable *table) {
    int clashes = 0;
    for (int place = 1; place <= table->places; place++) {
        uint32_t met = UINT32_C(1) << place;
        for (int round = 1; round < table->places; round++) {
            int other = table->opponent[place][round];
            clashes += table->opponent[other][round] != place || (met >> other & 1);
            met |= UINT32_C(1) << other;
        }
    }
    return clashes;
}

static const char *name_of(const Timetable *table, int player, Scene *scene) {
    return *table->names[player] ? table->names[player] : scene_format(scene, "%d", player);
}

static void say_pairs(const Timetable *table, Scene *scene) {
    Text pairs = {.lang = scene->lang};
    int resting = 0;
    for (int player = 1; player <= table->players; player++) {
        int other = meets(table, player, table->round);
        resting = other ? resting : player;
        if (other > player) {
            text_printf(&pairs, *table->names[1] ? "%s%s – %s" : "%s%s–%s",
                        pairs.length ? ", " : "", name_of(table, player, scene),
                        name_of(table, other, scene));
        }
    }
    Panel *note = resting
                      ? scene_say(scene,
                                  *table->names[1] ? N_("Round %d: %s. %s has a free day.")
                                                   : N_("Round %d: %s. Player %s has a free day."),
                                  table->round, text_string(&pairs), name_of(table, resting, scene))
                      : scene_say(scene, N_("Round %d: %s."), table->round, text_string(&pairs));
    note->role = ROLE_GOOD;
    text_free(&pairs);
}

static void draw(const void *state, const View *view, Scene *scene) {
    (void)view;
    const Timetable *table = state;
    say_pairs(table, scene);
    scene_table(scene, N_("Each player's opponents, round by round"), table->places)->keeps_start =
        true;
    for (int player = 0; player <= table->players; player++) {
        scene_cell(scene, "%s",
                   player ? scene_format(scene, "%s:", name_of(table, player, scene)) : "")
            ->role = ROLE_FAINT;
        for (int round = 1; round < table->places; round++) {
            int number = player ? meets(table, player, round) : 0;
            Cell *cell =
                !player ? scene_cell(scene, "%d", round)
                        : scene_cell(scene, "%s", number ? name_of(table, number, scene) : "—");
            cell->role = round == table->round ? ROLE_GOOD : ROLE_INK;
            cell->spot = player ? 0 : round;
        }
    }
    scene_gauge(scene, (Gauge){"clashes", N_("Clashes"), .is_hidden = true}, count_clashes(table));
}

/* A listing works out the round that is picked. */

static void enter(Link *link, Timetable *table, int place, int64_t other) {
    if (other >= 1 && other <= table->places) {
        table->opponent[place][table->round_at[table->round]] = (uint8_t)other;
    } else if (link->fault == LINK_SOUND) {
        link->fault = LINK_ILLEGAL;
    }
}

static const char *begin_by_games(Link *link, const void *state, int seat) {
    (void)seat;
    link_keys(link, "%d П9", ((const Timetable *)state)->places);
    return NULL;
}

static void advance_by_games(Link *link, void *state, const Move *move) {
    Timetable *table = state;
    apply(table, move);
    for (int place = 1; move->verb == VERB_ROUND && place < table->places; place++) {
        link_keys(link, "%d В/О", place);
        for (int round = 0; round < table->round_at[table->round]; round++) {
            link_keys(link, "С/П");
        }
        enter(link, table, place, link_read_int(link, "X"));
    }
}

static const char *begin_by_rows(Link *link, const void *state, int seat) {
    (void)link, (void)seat;
    return ((const Timetable *)state)->places <= ROWS_LISTING_MAX
               ? NULL
               : N_("this listing takes eight players at most");
}

/* A row comes as digits, and the last is padded with zeros on the right. */
static void advance_by_rows(Link *link, void *state, const Move *move) {
    Timetable *table = state;
    apply(table, move);
    if (move->verb != VERB_ROUND) {
        return;
    }
    link_keys(link, "0 П7 П8 П9 ПA ПB ПC ПD %d П0 В/О", table->places);
    for (int place = 1; place <= table->places; place++) {
        bool is_last = place == table->places;
        link_keys(link, is_last ? "БП 49 С/П" : "С/П");
        int64_t row = link_read_int(link, "Y");
        for (int i = is_last ? ROW_DIGITS : table->places - 1; i > table->round_at[table->round];
             i--) {
            row /= 10;
        }
        enter(link, table, place, row % 10);
    }
}

const Game round_robin_game = {
    .id = "round-robin",
    .title = N_("Round-robin timetable"),
    .summary = N_("Who plays whom in each round, so that all meet once"),
    .help = N_("A timetable in which every player meets every other once, and all play in every "
               "round. With an odd number of players each has one free day. Pick a round to see "
               "its pairs, or shuffle to number the players and the rounds by lot. A list of "
               "names, one on each line, stands in for the number of players.\n\nBefore a "
               "shuffle, the numbers of a pair add up to the number of the round, or to that plus "
               "the number of rounds. Whoever would so meet themselves plays the last player, or "
               "has the free day."),
    .chapter = CHAPTER_TOOLS,
    .programs = {3, 4},
    .is_tool = true,
    .rules = 1,
    .size = sizeof(Timetable),
    .max_seats = 1,
    .data_kind = N_("names"),
    .verbs = (const Verb[]){{"round", NC_("tournament", "Round"), .args = {&ROUND}},
                            {"shuffle", .label = N_("Shuffle")},
                            {"lots", N_("Lots"), .args = {&LOT}, .is_chance = true},
                            {0}},
    .params = (const Field *const[]){&PLAYERS, NULL},
    .bridges = (const Bridge[]){{"03-round-robin", .is_physics = true, .begin = begin_by_games,
                                 .advance = advance_by_games},
                                {"04-round-robin-rows", .is_physics = true, .begin = begin_by_rows,
                                 .advance = advance_by_rows},
                                {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .moves = moves,
    .narrow = narrow,
    .chance = chance,
    .advise = advise,
    .clicks = clicks,
};
