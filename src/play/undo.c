/* Going back and forward in a game, and taking a seat back: play/session.h. */
#include "play/session.h"
#include "rules/referee.h"

/* Where the machine has every seat, a person's moves are those of the seats that were lent. */
static bool is_own(const Play *play, int turn) {
    return session_is_human(play, turn) ||
           (turn >= 0 && play->config.seats[turn].is_lent && !session_has_person(play));
}

/* The moment that undo goes back to, or -1. */
static int undo_target(const Play *play) {
    const History *history = &play->history;
    if (play->fault.length && play->faulty_seat == SEAT_NONE &&
        is_own(play, play->config.game->turn(play_state(play)))) {
        return history->now; /* the person's move that failed was never logged */
    }
    int moment = history->now - 1;
    while (moment >= 0 && !is_own(play, history->movers[moment])) {
        moment--;
    }
    return moment;
}

static bool is_ticking_at(const Play *play, int moment) {
    const Game *game = play->config.game;
    return game->is_ticking && game->is_ticking(history_state(&play->history, moment));
}

/* The time that a clock has measured since that moment, if it runs now or would run from there. */
static int64_t time_since(const Play *play, int moment) {
    const History *history = &play->history;
    int64_t ms = 0;
    bool is_clock = !play->config.game->definition; /* else it is a calculator at work */
    bool is_running = is_clock && is_ticking_at(play, play_is_over(play) ? moment : history->now);
    for (int i = moment; is_running && i < history->now; i++) {
        ms += history->movers[i] == MOVER_TIME ? history->moves[i].arg[0] : 0;
    }
    return ms;
}

const char *session_undo_obstacle(const Play *play) {
    int moment = undo_target(play);
    if (moment < 0) {
        return N_("there is nothing to undo");
    }
    return time_since(play, moment) > 0 && !is_ticking_at(play, moment)
               ? N_("undo would throw away the time that the clock has measured")
               : NULL;
}

bool session_undo(Play *play, Error *error) {
    const char *obstacle = session_undo_obstacle(play);
    if (obstacle) {
        return fail(error, 0, "%s", tr(play->lang, obstacle));
    }
    if (!session_use_aid(play, AID_UNDO, error)) {
        return false;
    }
    int moment = undo_target(play);
    int64_t ms = time_since(play, moment);
    if (!session_has_person(play)) {
        int seat = play->config.game->turn(history_state(&play->history, moment));
        play->config.seats[seat] = (Player){.kind = PLAYER_HUMAN};
    }
    session_go_to(play, moment);
    for (; ms > 0 && !play_is_over(play); ms -= TICK_MAX_MS) {
        session_commit(play, &(Move){VERB_TICK, {min_int(ms, TICK_MAX_MS)}});
    }
    return true;
}

bool session_redo(Play *play, Error *error) {
    const History *history = &play->history;
    if (!play_can_redo(play)) {
        return fail(error, 0, N_("there is nothing to redo"));
    }
    int moment = history->now + 1;
    while (moment < history->end && !session_is_human(play, history->movers[moment])) {
        moment++;
    }
    session_go_to(play, moment);
    return true;
}

bool session_restart(Play *play, Error *error) {
    if (undo_target(play) >= 0 && !session_use_aid(play, AID_UNDO, error)) {
        return false;
    }
    play->history.end = 0;
    session_go_to(play, 0);
    return true;
}

int session_seat_to_take(const Play *play) {
    for (int seat = 0; seat < play->seat_count; seat++) {
        if (play->config.seats[seat].is_lent) {
            return seat;
        }
    }
    int person = play->config.game->person;
    return session_has_person(play) ? SEAT_NONE : person < play->seat_count ? person : 0;
}

bool session_take_over(Play *play, Error *error) {
    int seat = session_seat_to_take(play);
    if (seat == SEAT_NONE) {
        return fail(error, 0, N_("the machine has no seat of yours"));
    }
    play->config.seats[seat] = (Player){.kind = PLAYER_HUMAN};
    session_go_to(play, play->history.now);
    return true;
}
