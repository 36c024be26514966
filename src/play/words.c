/* The words of play/play.h. */
#include "base/words.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "play/catalogue.h"
#include "play/seats.h"
#include "play/session.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

enum { POINT_DECIMALS = 6, LINE_MAX_BYTES = 1000 };

static bool check_human_turn(const Play *play, Error *error) {
    int turn = session_turn(play);
    if (turn == TURN_OVER) {
        return fail(error, 0, N_("the game is over"));
    }
    return session_is_human(play, turn) || fail(error, 0, N_("it is the machine's turn"));
}

static void make(Play *play, const Move *move) {
    session_commit(play, move);
    session_settle(play);
}

static bool do_move(Play *play, const char *words, Error *error) {
    const Game *game = play->config.game;
    Move move;
    if (play_is_over(play)) {
        return fail(error, 0, N_("the game is over"));
    }
    if (!move_parse(game, play_state(play), words, &move, error) ||
        (move.verb != VERB_TICK && !check_human_turn(play, error)) ||
        !game_allows(game, play_state(play), &move, error)) {
        return false;
    }
    make(play, &move);
    return true;
}

static Move advise(Play *play, Text *why) {
    Rng rng = session_rng(play);
    return seats_advise(play->config.game, play_state(play), &play->solver, &rng, why);
}

static bool do_hint(Play *play, Error *error) {
    if (!check_human_turn(play, error) || !session_use_aid(play, AID_HINT, error)) {
        return false;
    }
    Text why = {.lang = play->lang}, move = {.lang = play->lang};
    play->aim = play->hint = advise(play, &why);
    play->has_aim = play->has_hint = true;
    play->shown = -1;
    move_describe(&move, play->config.game, play_state(play), &play->hint);
    text_say(&play->message, N_("Hint: %s."), text_string(&move));
    if (why.length) {
        text_printf(&play->message, " %s", text_string(&why));
    }
    text_free(&why);
    text_free(&move);
    return true;
}

static bool do_auto(Play *play, Error *error) {
    if (!check_human_turn(play, error) || !session_use_aid(play, AID_AUTO, error)) {
        return false;
    }
    Move move = advise(play, NULL);
    make(play, &move);
    return true;
}

Move session_chosen_move(const Play *play) {
    const Game *game = play->config.game;
    if (play->has_aim) {
        return play->aim;
    }
    int verb = 0;
    while (game->verbs[verb + 1].id && game->verbs[verb].is_chance) {
        verb++;
    }
    return game_held_move(game, play_state(play), verb);
}

Move session_approach(const Play *play, Move target) {
    const Game *game = play->config.game;
    for (int i = 0; target.verb >= 0 && i < verb_arg_count(&game->verbs[target.verb]); i++) {
        Field whole = game_extent(game, play_state(play), target.verb, i);
        Field now = game_field(game, play_state(play), target.verb, i);
        if (field_check(&whole, target.arg[i], NULL)) {
            target.arg[i] = clamp_int(target.arg[i], now.min, now.max);
        }
    }
    return target;
}

/* On a screen, a control that moves slowly stays set to its goal from step to step. */
static void keep_goals(Play *play, const Move *target) {
    const Game *game = play->config.game;
    play->aim = game_held_move(game, play_state(play), target->verb);
    for (int i = 0; i < verb_arg_count(&game->verbs[target->verb]); i++) {
        Field whole = game_extent(game, play_state(play), target->verb, i);
        if (whole.change && field_check(&whole, target->arg[i], NULL)) {
            play->aim.arg[i] = target->arg[i];
            play->has_aim = true;
        }
    }
}

/* On a screen, steps do not go on past one that has failed. */
static bool is_set_back(const Play *play, int seat) {
    Text why = {0};
    if (play->is_paced) {
        session_say_setback(play, seat, &why);
    }
    bool has_failed = why.length > 0;
    text_free(&why);
    return has_failed;
}

static bool do_repeat(Play *play, char *rest, Error *error) {
    static const Field TIMES = {.id = "repeat", .min = 1, .max = PLAY_REPEAT_MAX};
    const Game *game = play->config.game;
    const char *word = cut_word(&rest);
    int64_t times;
    if (!field_parse(&TIMES, word ? word : "", &times, error) ||
        !field_check(&TIMES, times, error) || !check_human_turn(play, error)) {
        return false;
    }
    Move target = session_chosen_move(play);
    if (*rest && !move_parse(game, play_state(play), rest, &target, error)) {
        return false;
    }
    int seat = session_turn(play), made = 0;
    for (; made < times && session_turn(play) == seat; made++) {
        Move move = session_approach(play, target);
        if (!game_allows(game, play_state(play), &move, made ? NULL : error) ||
            (made && is_set_back(play, seat))) {
            break;
        }
        make(play, &move);
    }
    if (made > 0 && play->is_paced && target.verb >= 0 && session_turn(play) == seat) {
        keep_goals(play, &target);
    }
    return made > 0;
}

bool play_check_seat(const Play *play, const char *assignment, Error *error) {
    long seat = strtol(assignment, NULL, 10);
    return seat < play->seat_count || seat >= play->config.game->max_seats ||
           fail(error, 0,
                N_("there is no seat %d: seats count from 0, and the number of players "
                   "is set to %d"),
                (int)seat, play->seat_count);
}

bool play_reseat(Play *play, const char *assignment, const Shelf *shelf, Error *error) {
    const char *equals = strchr(assignment, '=');
    if (equals && config_is_listing(equals + 1)) {
        return fail(error, 0, N_("a listing can take a seat only at the start of a game"));
    }
    bool is_to_person = equals && utf8_alike(equals + 1, "human"), was_own[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        was_own[seat] = session_is_human(play, seat) || play->config.seats[seat].is_lent;
    }
    if (!play_check_seat(play, assignment, error) ||
        !(is_to_person || session_allows_aid(play, AID_AUTO, error)) ||
        !config_seat(&play->config, assignment, shelf, error)) {
        return false;
    }
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        play->config.seats[seat].is_lent = was_own[seat] && !session_is_human(play, seat);
    }
    session_go_to(play, play->history.now);
    return true;
}

static bool do_seat(Play *play, char *rest, Error *error) {
    const char *seat = cut_word(&rest), *who = cut_word(&rest);
    if (!who || *rest) {
        return fail(error, 0, N_("write it so: %s"), "seat N WHO");
    }
    Text assignment = {0};
    text_printf(&assignment, "%s=%s", seat, who);
    bool is_done = play_reseat(play, text_string(&assignment), NULL, error);
    text_free(&assignment);
    return is_done;
}

static bool do_rules(Play *play, Error *error) {
    (void)error;
    catalogue_print_play(&play->message, play->config.game);
    return true;
}

static bool do_aim(Play *play, char *rest, Error *error) {
    const Game *game = play->config.game;
    Move move;
    if (!*rest) {
        play->has_aim = play->has_hint;
        play->aim = play->hint;
        return true;
    }
    if (!check_human_turn(play, error) || !move_parse(game, play_state(play), rest, &move, error)) {
        return false;
    }
    if (move.verb < 0 || game->verbs[move.verb].is_chance) {
        return fail(error, 0, N_("that move cannot be made now"));
    }
    for (int i = 0; i < verb_arg_count(&game->verbs[move.verb]); i++) {
        Field field = game_extent(game, play_state(play), move.verb, i);
        if (!field_check(&field, move.arg[i], error)) {
            return false;
        }
    }
    play->aim = move;
    play->has_aim = true;
    return true;
}

static bool parse_coordinate(const char *word, double *coordinate) {
    int64_t value;
    NumberStatus status = word ? number_parse(word, POINT_DECIMALS, &value) : NUMBER_MALFORMED;
    if (status != NUMBER_OK && status != NUMBER_TOO_FINE) {
        return false;
    }
    *coordinate = field_real(&(Field){.decimals = POINT_DECIMALS}, value);
    return true;
}

static bool do_point(Play *play, char *rest, Error *error) {
    const Game *game = play->config.game;
    Point at;
    if (!game->point) {
        return fail(error, 0, N_("this game has no map to point at"));
    }
    if (!parse_coordinate(cut_word(&rest), &at.x) || !parse_coordinate(cut_word(&rest), &at.y)) {
        return fail(error, 0, N_("write it so: %s"), "point X Y");
    }
    if (!check_human_turn(play, error)) {
        return false;
    }
    Move move = session_approach(play, session_chosen_move(play));
    void *seen = game_seen_by(game, play_state(play), session_turn(play));
    game->point(seen, at, &move);
    for (int i = 0; i < verb_arg_count(&game->verbs[move.verb]); i++) {
        Field field = game_field(game, seen, move.verb, i);
        move.arg[i] = clamp_int(move.arg[i], field.min, field.max);
    }
    free(seen);
    play->aim = move;
    play->has_aim = true;
    return true;
}

static bool do_view(Play *play, char *rest, Error *error) {
    const Field *const *switches = play->config.game->switches;
    const char *name = cut_word(&rest);
    if (!name || !*rest) {
        return fail(error, 0, N_("write it so: %s"), "view NAME VALUE");
    }
    return fields_assign(switches, play->switches, name, rest, error);
}

static bool do_show(Play *play, char *rest, Error *error) {
    Field moments = {.id = "show", .max = play->history.now};
    int64_t moment = -1;
    if (*rest &&
        (!field_parse(&moments, rest, &moment, error) || !field_check(&moments, moment, error))) {
        return false;
    }
    play->shown = moment == play->history.now ? -1 : (int)moment;
    return true;
}

static bool do_next(Play *play, Error *error) {
    int turn = session_turn(play);
    if (turn == TURN_OVER || session_is_human(play, turn)) {
        return fail(error, 0, N_("no machine is to move"));
    }
    session_move_machine(play);
    session_settle(play);
    return true;
}

typedef struct {
    const char *id;
    bool (*run)(Play *play, Error *error);
    bool (*run_with)(Play *play, char *rest, Error *error); /* instead, where words may follow */
    bool keeps_message; /* a hint stays in view while one looks around */
    bool moves_turn;    /* it can pass the turn to another with no move */
} Word;

static const Word WORDS[] = {
    {"undo", .run = session_undo, .moves_turn = true},
    {"redo", .run = session_redo, .moves_turn = true},
    {"restart", .run = session_restart, .moves_turn = true},
    {"takeover", .run = session_take_over, .moves_turn = true},
    {"seat", .run_with = do_seat, .moves_turn = true},
    {"hint", .run = do_hint},
    {"auto", .run = do_auto},
    {"rules", .run = do_rules},
    {"next", .run = do_next},
    {"repeat", .run_with = do_repeat},
    {"show", .run_with = do_show},
    {"aim", .run_with = do_aim, .keeps_message = true},
    {"point", .run_with = do_point, .keeps_message = true},
    {"view", .run_with = do_view, .keeps_message = true},
};

static const Word *find_word(const char *id) {
    for (int i = 0; id && i < COUNT_OF(WORDS); i++) {
        if (utf8_alike(id, WORDS[i].id)) {
            return &WORDS[i];
        }
    }
    return NULL;
}

bool play_is_word(const char *id) {
    return find_word(id) != NULL;
}

bool play_do(Play *play, const char *line, Error *error) {
    if (strlen(line) > LINE_MAX_BYTES) {
        return fail(error, 0, N_("the line is longer than %d bytes"), LINE_MAX_BYTES);
    }
    char *copy = memory_copy_string(line), *rest = trim(copy);
    const char *first = cut_word(&rest);
    const Word *word = find_word(first);
    if (!word || !word->keeps_message) {
        text_clear(&play->message);
    }
    bool is_done = true;
    if (word && *rest && !word->run_with) {
        is_done = fail(error, 0, N_("write it so: %s"), word->id);
    } else if (word) {
        is_done = word->run ? word->run(play, error) : word->run_with(play, rest, error);
    } else if (first && *first != '#') {
        is_done = do_move(play, line, error);
    }
    play->is_veiled =
        word && word->moves_turn && play->config.game->conceal && session_is_shared(play);
    free(copy);
    return is_done;
}
