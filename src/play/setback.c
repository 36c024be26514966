/* Telling a person why a move failed. */
#include "play/session.h"
#include "rules/referee.h"

#include <stdlib.h>

/* Where there are secrets, only one's own moves are explained. */
static bool is_told(const Play *play, int mover, int viewer) {
    return session_is_human(play, mover) && (mover == viewer || !play->config.game->conceal);
}

void session_say_setback(const Play *play, int viewer, Text *out) {
    const Game *game = play->config.game;
    const History *history = &play->history;
    int index = game->setback ? history->now - 1 : -1;
    while (index >= 0 && !is_told(play, history->movers[index], viewer)) {
        index--;
    }
    if (index < 0) {
        return;
    }
    int seat = history->movers[index], end = index + 1;
    while (end < history->now && history->movers[end] == TURN_CHANCE) {
        end++;
    }
    void *before = game_seen_by(game, history_state(history, index), viewer);
    void *after = game_seen_by(game, history_state(history, end), viewer);
    Text why = {.lang = out->lang};
    game->setback(before, after, seat, &why);
    if (why.length && seat != viewer) {
        game_print_seat(out, game, seat);
        text_add(out, ": ");
    }
    text_add(out, text_string(&why));
    text_free(&why);
    free(before);
    free(after);
}
