/* The life of a Play, and the flow of turns. */
#include "base/memory.h"
#include "play/batch.h"
#include "play/seats.h"
#include "play/session.h"
#include "rules/definition.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

enum {
    HISTORY_BYTES_MAX = 256 << 20,
    /* Machines that play each other in a game whose positions repeat might never stop. */
    MACHINE_GAME_MAX = 20000,
    /* A tool has no end to reach, so a machine in its seat only tries it for a while. */
    MACHINE_RUN_IN_TOOL = 100,
};

static bool is_listing(const Play *play, int index) {
    return session_player(&play->config, index)->kind == PLAYER_LISTING &&
           (index == PHYSICS || index < play->seat_count);
}

static Link *link_of(const Play *play, int index) {
    return &history_links(&play->history, play->history.now)[play->link_of[index]];
}

static const Bridge *bridge_of(const Play *play, int index) {
    return is_listing(play, index) ? session_player(&play->config, index)->bridge : NULL;
}

static void record_fault(Play *play, const Link *link, int index) {
    play->fault.lang = play->lang;
    link_describe_fault(&play->fault, link);
    play->faulty_seat = index == PHYSICS ? SEAT_NONE : index;
    play->is_called_off = false;
    play->faulty_player = index;
    play->faulty_calc = link->calc;
}

static bool begin_links(Play *play, void *start, Error *error) {
    const Game *game = play->config.game;
    int count = 0;
    for (int index = 0; index < PLAYERS; index++) {
        play->link_of[index] = is_listing(play, index) ? count++ : -1;
    }
    play->history = history_new(game->size, count);
    memcpy(history_state(&play->history, 0), start, game->size);
    for (int index = 0; index < PLAYERS; index++) {
        const Player *player = session_player(&play->config, index);
        if (!is_listing(play, index)) {
            continue;
        }
        Link *link = link_of(play, index);
        *link = (Link){.seed = play->config.seed, .setup = &play->config.setup};
        if (!link_switch_on(link, &player->program, game, player->bridge, start,
                            index == PHYSICS ? SEAT_NONE : index, error)) {
            return false;
        }
    }
    return true;
}

Play *session_begin(const Config *config, Lang lang, Error *error) {
    const Game *game = config->game;
    Play *play = memory_new(sizeof *play);
    *play = (Play){.config = *config, .lang = lang, .faulty_seat = SEAT_NONE, .shown = -1};
    game_keep(game);
    play->message.lang = lang;
    play->config.setup.data = config->setup.data ? memory_copy_string(config->setup.data) : NULL;
    for (int i = 0; game->switches && game->switches[i]; i++) {
        play->switches[i] = game->switches[i]->initial;
    }
    void *start = memory_new(game->size);
    bool has_begun = game_start(game, &play->config.setup, start, error);
    if (has_begun) {
        play->seat_count = game_seats(game, start);
        has_begun = begin_links(play, start, error);
    }
    free(start);
    if (!has_begun) {
        play_free(play);
        return NULL;
    }
    return play;
}

/* A new game gives a lent seat back to its person. */
Play *play_new(const Config *config, Lang lang, bool is_paced, Error *error) {
    Play *play = session_begin(config, lang, error);
    if (!play) {
        return NULL;
    }
    for (int seat = 0; seat < play->seat_count; seat++) {
        if (play->config.seats[seat].is_lent) {
            play->config.seats[seat] = (Player){.kind = PLAYER_HUMAN};
        }
    }
    if (!session_has_person(play) && !session_allows_aid(play, AID_AUTO, error)) {
        play_free(play);
        return NULL;
    }
    play_set_paced(play, is_paced);
    return play;
}

void play_free(Play *play) {
    if (!play) {
        return;
    }
    free((char *)play->config.setup.data);
    history_free(&play->history);
    solver_free(play->solver);
    text_free(&play->fault);
    text_free(&play->message);
    game_release(play->config.game);
    free(play);
}

const Config *play_config(const Play *play) {
    return &play->config;
}

void play_set_paced(Play *play, bool is_paced) {
    play->is_paced = is_paced;
    session_settle(play);
}

void play_set_lang(Play *play, Lang lang) {
    play->lang = play->message.lang = lang;
    text_clear(&play->message);
}

int play_move_count(const Play *play) {
    return play->history.now;
}

const void *play_state(const Play *play) {
    return history_state(&play->history, play->history.now);
}

bool play_is_over(const Play *play) {
    return session_turn(play) == TURN_OVER;
}

bool play_is_begun(const Play *play) {
    const History *history = &play->history;
    bool is_watched = !session_has_person(play);
    for (int i = 0; i < history->now; i++) {
        int mover = history->movers[i];
        if (mover == MOVER_TIME || (mover >= 0 && (is_watched || session_is_human(play, mover)))) {
            return true;
        }
    }
    return play->aids_used || play_is_over(play);
}

bool play_can_redo(const Play *play) {
    return play->history.now < play->history.end;
}

int play_take_news(Play *play) {
    int first = play->told;
    play->told = play->history.now;
    return first;
}

int session_turn(const Play *play) {
    return play->fault.length ? TURN_OVER : play->config.game->turn(play_state(play));
}

Outcome session_outcome(const Play *play, int seat) {
    if (!play->fault.length) {
        return game_outcome(play->config.game, play_state(play), seat);
    }
    if (play->faulty_seat != SEAT_NONE) {
        return seat == play->faulty_seat ? OUTCOME_LOSS : OUTCOME_WIN;
    }
    return play->seat_count == 1 && !play->config.game->is_tool ? OUTCOME_LOSS : OUTCOME_DRAW;
}

bool session_is_human(const Play *play, int turn) {
    return turn >= 0 && play->config.seats[turn].kind == PLAYER_HUMAN;
}

Rng session_rng(const Play *play) {
    return rng_new(play->config.seed, play->history.now);
}

void session_reset_view(Play *play) {
    play->has_aim = play->has_hint = false;
    play->shown = -1;
}

void session_go_to(Play *play, int moment) {
    play->history.now = moment;
    play->told = (int)min_int(play->told, moment);
    text_clear(&play->fault);
    session_reset_view(play);
    session_settle(play);
}

static void call_off(Play *play) {
    play->fault.lang = play->lang;
    text_say(&play->fault, N_("The game was called off at move %d, as it would not end."),
             play->history.now);
    play->faulty_seat = SEAT_NONE;
    play->is_called_off = true;
}

static bool is_history_full(const History *history) {
    size_t moment = history->state_size + history->link_count * sizeof(Link);
    return history->now >= PLAY_MOVES_MAX || history->now * moment >= HISTORY_BYTES_MAX;
}

/* Logs the move. A tick that follows a tick joins it, so a running clock adds no moves. */
static void log_move(Play *play, const Move *move) {
    History *history = &play->history;
    int before = history->now - 1;
    if (move->verb == VERB_TICK && before >= 0 && history->movers[before] == MOVER_TIME &&
        history->moves[before].arg[0] + move->arg[0] <= TICK_MAX_MS) {
        history->moves[before].arg[0] += move->arg[0];
        history->end = history->now;
        return;
    }
    history_push(history, move, move->verb == VERB_TICK ? MOVER_TIME : session_turn(play));
}

/* Carries out the move that was just logged, on the new moment. */
static bool carry_out(Play *play, const Move *move) {
    const Game *game = play->config.game;
    History *history = &play->history;
    void *state = history_state(history, history->now);
    const Bridge *physics = bridge_of(play, PHYSICS);
    if (physics && physics->advance) {
        physics->advance(link_of(play, PHYSICS), state, move);
    } else {
        game_apply(game, state, move);
    }
    if (physics && link_of(play, PHYSICS)->fault != LINK_SOUND) {
        record_fault(play, link_of(play, PHYSICS), PHYSICS);
        history_pop(history);
        return false;
    }
    for (int seat = 0; seat < play->seat_count; seat++) {
        if (is_listing(play, seat) && seat != history->movers[history->now - 1]) {
            link_observe(link_of(play, seat), game, bridge_of(play, seat), state, seat, move);
            if (link_of(play, seat)->fault != LINK_SOUND && !play_is_over(play)) {
                record_fault(play, link_of(play, seat), seat);
            }
        }
    }
    return true;
}

/* The listing that stands in for whoever is to move, as an index of the players; or -1. */
static int speaking_listing(const Play *play, int turn) {
    if (turn >= 0) {
        return is_listing(play, turn) ? turn : -1;
    }
    for (int index = PLAYERS - 1; index >= 0; index--) {
        if (is_listing(play, index) && bridge_of(play, index)->chance) {
            return index;
        }
    }
    return -1;
}

/* Asks a copy of that listing's link for the next move. */
static bool ask_listing(const Play *play, int index, Link *link, Move *move) {
    const Game *game = play->config.game;
    const History *history = &play->history;
    const Bridge *bridge = bridge_of(play, index);
    *link = *link_of(play, index);
    if (session_turn(play) == TURN_CHANCE) {
        Rng rng = session_rng(play);
        *move = bridge->chance(link, play_state(play), &rng);
        if (link->fault == LINK_SOUND && !game_allows(game, play_state(play), move, NULL)) {
            link->fault = LINK_ILLEGAL;
        }
        return link->fault == LINK_SOUND;
    }
    bool follows_another = history->now > 0 && history->movers[history->now - 1] != index;
    const Move *last = follows_another ? &history->moves[history->now - 1] : NULL;
    return link_reply(link, game, bridge, play_state(play), last, move);
}

/* `link`, unless it is NULL, is the calculator of the listing `index` after it chose the move. */
static bool commit(Play *play, const Move *move, int index, const Link *link) {
    if (is_history_full(&play->history)) {
        call_off(play);
        return false;
    }
    if (move->verb != VERB_TICK) {
        session_reset_view(play);
    }
    log_move(play, move);
    if (link) {
        *link_of(play, index) = *link;
    }
    return carry_out(play, move);
}

bool session_commit(Play *play, const Move *move) {
    /* In a save, a listing's move is given. It is asked all the same, to keep it in step. */
    int index = move->verb == VERB_TICK ? -1 : speaking_listing(play, session_turn(play));
    Link link;
    Move answer;
    if (index >= 0) {
        ask_listing(play, index, &link, &answer);
    }
    return commit(play, move, index, index >= 0 ? &link : NULL);
}

/* An outside program that gives no legal move forfeits the game. */
static void move_outsider(Play *play, int seat) {
    const Game *game = play->config.game;
    Outsider *outsider = play->config.seats[seat].outsider;
    Text position = {.lang = play->lang}, answer = {0};
    Error error = {.lang = play->lang};
    Move move;
    batch_write_turn(&position, play);
    bool is_legal = outsider->ask(outsider, text_string(&position), &answer, &error);
    if (is_legal) {
        is_legal =
            move_parse(game, play_state(play), text_string(&answer), &move, &error) &&
            (move.verb != VERB_TICK || fail(&error, 0, N_("that move cannot be made now"))) &&
            game_allows(game, play_state(play), &move, &error);
        if (!is_legal) {
            fail(&error, 0, N_("it answered '%s': %s"), excerpt(text_string(&answer)).text,
                 error.message);
        }
    }
    if (is_legal) {
        commit(play, &move, -1, NULL);
    } else {
        play->fault.lang = play->lang;
        text_say(&play->fault, N_("The outside program forfeits: %s"), error.message);
        play->faulty_seat = play->faulty_player = seat;
        play->is_called_off = false;
    }
    text_free(&position);
    text_free(&answer);
}

void session_move_machine(Play *play) {
    int turn = session_turn(play), index = speaking_listing(play, turn);
    if (turn >= 0 && !session_has_person(play)) {
        session_use_aid(play, AID_AUTO, NULL);
    }
    if (turn >= 0 && play->config.seats[turn].kind == PLAYER_OUTSIDE) {
        move_outsider(play, turn);
        return;
    }
    Move move;
    Link link;
    if (index >= 0 && !ask_listing(play, index, &link, &move)) {
        record_fault(play, &link, index);
        return;
    }
    if (index < 0) {
        Rng rng = session_rng(play);
        const Game *game = play->config.game;
        move = turn == TURN_CHANCE ? game->chance(play_state(play), &rng)
                                   : seats_choose(game, &play->config.seats[turn], play_state(play),
                                                  &play->solver, &rng);
    }
    commit(play, &move, index, index >= 0 ? &link : NULL);
}

bool session_has_person(const Play *play) {
    bool is_found = false;
    for (int seat = 0; seat < play->seat_count; seat++) {
        is_found |= session_is_human(play, seat);
    }
    return is_found;
}

bool session_is_shared(const Play *play) {
    int people = 0;
    for (int seat = 0; seat < play->seat_count; seat++) {
        people += session_is_human(play, seat) || play->config.seats[seat].is_lent;
    }
    return people > 1;
}

void session_settle(Play *play) {
    bool is_tool = play->config.game->is_tool;
    for (int made = 0, turn; (turn = session_turn(play)) != TURN_OVER; made++) {
        bool waits = play->is_paced || session_is_human(play, turn) ||
                     (is_tool && made >= MACHINE_RUN_IN_TOOL);
        if (turn >= 0 && play->history.now >= MACHINE_GAME_MAX && !session_has_person(play)) {
            call_off(play);
        } else if (turn >= 0 && waits) {
            return;
        } else {
            session_move_machine(play);
        }
    }
}
