#include "play/frame.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "play/session.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

/* Gives the scratch text to the frame, and empties it. */
static const char *keep(Frame *frame, Text *text) {
    const char *kept = scene_format(&frame->scene, "%s", text_string(text));
    text_clear(text);
    return kept;
}

int frame_viewer(const Play *play) {
    if (session_is_human(play, session_turn(play))) {
        return session_turn(play);
    }
    for (int i = play->history.now - 1; i >= 0; i--) {
        if (session_is_human(play, play->history.movers[i])) {
            return play->history.movers[i];
        }
    }
    for (int seat = 0; seat < play->seat_count; seat++) {
        if (session_is_human(play, seat)) {
            return seat;
        }
    }
    return SEAT_NONE;
}

static bool is_hidden(const Play *play, int index, int viewer) {
    const Move *move = &play->history.moves[index];
    int mover = play->history.movers[index];
    return move->verb != VERB_TICK && play->config.game->verbs[move->verb].is_secret &&
           (mover < 0 || mover != viewer) && !play_is_over(play);
}

void frame_print_move_for(Text *out, const Play *play, int index, int viewer, bool is_for_reader) {
    const Game *game = play->config.game;
    const Move *move = &play->history.moves[index];
    const void *state = history_state(&play->history, index);
    if (is_hidden(play, index, viewer)) {
        const Verb *verb = &game->verbs[move->verb];
        text_add(out, is_for_reader && verb->label ? tr(out->lang, verb->label) : verb->id);
    } else if (is_for_reader) {
        move_describe(out, game, state, move);
    } else {
        move_print(out, game, state, move);
    }
}

void frame_print_move(Text *out, const Play *play, int index, bool is_for_reader) {
    frame_print_move_for(out, play, index, frame_viewer(play), is_for_reader);
}

/* The move to preview: the aim, or in a game of ranges what the controls hold. */
static bool find_preview(const Frame *frame, const Play *play, Move *preview) {
    if (play->shown >= 0 || !session_is_human(play, frame->turn) || frame->viewer != frame->turn ||
        !(play->has_aim || frame->is_open)) {
        return false;
    }
    *preview = session_approach(play, session_chosen_move(play));
    return game_allows(frame->game, play_state(play), preview, NULL);
}

static void draw_game(Frame *frame, const Play *play) {
    const Game *game = frame->game;
    const History *history = &play->history;
    Move preview;
    bool has_preview = find_preview(frame, play, &preview);
    View view = {.seat = frame->viewer,
                 .is_hinting = play->has_hint && play->shown < 0 && frame->viewer == frame->turn,
                 .aim = has_preview ? &preview : NULL,
                 .goal = has_preview && play->has_aim ? &play->aim : NULL,
                 .switches = play->switches,
                 .move_count = frame->shown,
                 .moves = history->moves,
                 .states = history->states,
                 .size = game->size};
    char *states = NULL;
    Move *moves = NULL;
    if (game->conceal) {
        view.states = states = memory_copy(view.states, (frame->shown + 1) * game->size);
        view.moves = moves = memory_copy(view.moves, frame->shown * sizeof *moves);
        for (int i = 0; i <= frame->shown; i++) {
            game->conceal(states + i * game->size, frame->viewer);
            if (i < frame->shown && is_hidden(play, i, frame->viewer)) {
                moves[i] = (Move){.verb = moves[i].verb};
            }
        }
    }
    game->draw(view_state(&view, frame->shown), &view, &frame->scene);
    free(states);
    free(moves);
}

/* Its latest answer, in the real machine's time. */
static double last_seconds(const Play *play, int link, int moment) {
    uint64_t total = calc_elapsed_ms(&history_links(&play->history, moment)[link].calc),
             before = total;
    while (before == total && moment > 0) {
        before = calc_elapsed_ms(&history_links(&play->history, --moment)[link].calc);
    }
    return (double)(total - before) / 1000;
}

static void draw_displays(Frame *frame, const Play *play) {
    for (int index = 0; index < PLAYERS; index++) {
        int link = play->link_of[index];
        if (link < 0 || session_player(&play->config, index)->kind != PLAYER_LISTING) {
            continue;
        }
        const Calc *calc = &history_links(&play->history, frame->shown)[link].calc;
        double seconds = last_seconds(play, link, frame->shown);
        if (play->fault.length && !play->is_called_off && index == play->faulty_player &&
            frame->shown == play->history.now) {
            uint64_t ms = calc_elapsed_ms(&play->faulty_calc) - calc_elapsed_ms(calc);
            seconds = ms > 0 ? (double)ms / 1000 : seconds;
            calc = &play->faulty_calc;
        }
        const Bridge *bridge = session_player(&play->config, index)->bridge;
        char display[CALC_DISPLAY_SIZE] = "            ";
        const char *title = model_title(calc->state.model);
        /* How long it thought can give a secret away as the digits do. */
        if (!bridge->shows_secrets || frame->turn == TURN_OVER) {
            calc_display_text(calc, display);
            title = scene_format(&frame->scene, N_("%s, %.0f s"), title, seconds);
        }
        scene_digits(&frame->scene, title, display);
    }
}

static int find_spots(const Game *game, const void *seen, const Move *move, int *spots) {
    if (game->clicks) {
        return game->clicks(seen, move, spots);
    }
    const Verb *verb = &game->verbs[move->verb];
    int count = 0;
    for (int i = 0; i < verb_arg_count(verb) && count < CLICKS_MAX; i++) {
        if (verb->args[i]->kind == FIELD_SQUARE) {
            spots[count++] = (int)move->arg[i];
        }
    }
    return count;
}

static void add_form(Frame *frame, const Play *play, const void *seen, int index) {
    const Game *game = frame->game;
    const Verb *verb = &game->verbs[index];
    Form *form = &frame->forms[frame->form_count++];
    *form = (Form){.verb = verb->id, .label = tr(play->lang, verb->label)};
    form->field_count = verb_arg_count(verb);
    for (int i = 0; i < form->field_count; i++) {
        form->fields[i] = game_field(game, seen, index, i);
        form->extents[i] = game_extent(game, seen, index, i);
        if (play->has_aim && play->aim.verb == index && frame->viewer == frame->turn) {
            form->fields[i].initial = play->aim.arg[i];
        }
    }
}

/* Whether a verb of a game of ranges is worth a form now. */
static bool is_usable(const Game *game, const void *seen, int verb) {
    Rng rng = rng_new(0, verb);
    Move move = game_held_move(game, seen, verb);
    return game_allows(game, seen, &move, NULL) || game_random_args(game, seen, &rng, &move);
}

/* A tap must not change its meaning in the middle of a game. */
static bool began_crowded(const Play *play, int viewer, MoveList *list) {
    const Game *game = play->config.game;
    void *first = game_seen_by(game, history_state(&play->history, 0), viewer);
    bool is_crowded =
        game->turn(first) >= 0 && game_moves(game, first, list) && list->count > FRAME_CROWD;
    free(first);
    return is_crowded;
}

static void add_choices(Frame *frame, const Play *play, Text *scratch) {
    const Game *game = frame->game;
    void *seen = game_seen_by(game, play_state(play), frame->viewer);
    MoveList *list = memory_resize(NULL, sizeof *list);
    frame->is_open = !game_moves(game, seen, list);
    frame->action_count = frame->is_open ? 0 : list->count;
    frame->actions = memory_new(frame->action_count * sizeof *frame->actions);
    int buttons = 0;
    bool has_button[VERBS_MAX] = {0};
    for (int i = 0; i < frame->action_count; i++) {
        Action *action = &frame->actions[i];
        move_print(scratch, game, seen, &list->items[i]);
        action->words = keep(frame, scratch);
        move_describe(scratch, game, seen, &list->items[i]);
        action->label = keep(frame, scratch);
        action->spot_count = find_spots(game, seen, &list->items[i], action->spots);
        buttons += action->spot_count == 0;
        has_button[list->items[i].verb] |= action->spot_count == 0;
    }
    for (int verb = 0; game->verbs[verb].id; verb++) {
        if (frame->is_open ? !game->verbs[verb].is_chance && is_usable(game, seen, verb)
                           : has_button[verb] && buttons > FRAME_BUTTONS_MAX) {
            add_form(frame, play, seen, verb);
        }
    }
    frame->can_point = game->point != NULL;
    frame->is_crowded = frame->action_count > FRAME_CROWD ||
                        (frame->action_count > 0 && began_crowded(play, frame->viewer, list));
    free(list);
    free(seen);
}

static void add_log(Frame *frame, const Play *play, Text *scratch) {
    const History *history = &play->history;
    int first = (int)max_int(0, history->now - FRAME_LOG_MAX);
    frame->log = memory_new((history->now - first) * sizeof *frame->log);
    for (int i = first; i < history->now; i++) {
        if (history->movers[i] != MOVER_TIME) {
            LogLine *line = &frame->log[frame->log_count++];
            line->seat = history->movers[i];
            frame_print_move_for(scratch, play, i, frame->viewer, false);
            line->words = keep(frame, scratch);
            frame_print_move_for(scratch, play, i, frame->viewer, true);
            line->label = keep(frame, scratch);
        }
    }
}

static int add_seats(Frame *frame, const Play *play, Text *scratch) {
    int people = 0;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        game_print_seat(scratch, frame->game, seat);
        frame->seats[seat] = (FrameSeat){
            .name = keep(frame, scratch),
            .player = tr(play->lang, player_label(frame->game, &play->config.seats[seat])),
            .is_human = session_is_human(play, seat),
            .is_lent = play->config.seats[seat].is_lent,
            .outcome = frame->turn == TURN_OVER ? session_outcome(play, seat) : OUTCOME_DRAW,
        };
        people += frame->seats[seat].is_human;
    }
    return people;
}

static void say_result(Text *out, const Frame *frame, int people) {
    int winner = -1, winners = 0, losers = 0;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        winner = frame->seats[seat].outcome == OUTCOME_WIN ? seat : winner;
        winners += frame->seats[seat].outcome == OUTCOME_WIN;
        losers += frame->seats[seat].outcome == OUTCOME_LOSS;
    }
    Outcome own =
        people == 1 && frame->viewer >= 0 ? frame->seats[frame->viewer].outcome : OUTCOME_DRAW;
    if (frame->game->is_tool) {
        text_say(out, N_("Done"));
    } else if (own != OUTCOME_DRAW) {
        text_say(out, own == OUTCOME_WIN ? N_("You win") : N_("You lose"));
    } else if (frame->seat_count == 1 && winners + losers == 1) {
        text_say(out, winners ? N_("Success") : N_("Failure"));
    } else if (winners == 1) {
        text_say(out, N_("Winner: %s"), frame->seats[winner].name);
    } else {
        text_say(out, losers == frame->seat_count ? N_("Nobody wins") : N_("A draw"));
    }
}

static void say_status(Text *out, const Frame *frame, int people) {
    if (frame->shown < frame->move_count) {
        text_say(out, N_("After move %d of %d"), frame->shown, frame->move_count);
    } else if (frame->turn == TURN_OVER) {
        say_result(out, frame, people);
    } else if (people != 1 || !frame->seats[frame->turn].is_human) {
        text_say(out, N_("To move: %s"), frame->seats[frame->turn].name);
    } else if (frame->seat_count > 1 && frame->game->seat_names[frame->turn]) {
        text_say(out, N_("Your move: %s"), frame->seats[frame->turn].name);
    } else {
        text_say(out, N_("Your move"));
    }
}

/* Tells once, until the person moves again, that a listing has left what eggog is sure of. */
static void say_new_doubt(Text *out, const Play *play) {
    const History *history = &play->history;
    int asked = history->now - 1;
    while (history->link_count > 0 && asked >= 0 &&
           !session_is_human(play, history->movers[asked])) {
        asked--;
    }
    for (int link = 0; link < history->link_count && !out->length; link++) {
        const Calc *calc = &history_links(history, history->now)[link].calc;
        if (calc_is_in_doubt(calc) &&
            (asked < 0 || !calc_is_in_doubt(&history_links(history, asked)[link].calc))) {
            text_printf(out, "%s: ", model_title(calc->state.model));
            calc_say_doubt(calc, out);
            text_add_char(out, '.');
        }
    }
}

static void add_words(Frame *frame, const Play *play, int people, Text *scratch) {
    const Game *game = frame->game;
    say_status(scratch, frame, people);
    frame->status = keep(frame, scratch);
    if (play->fault.length) {
        *(play->is_called_off ? &frame->verdict : &frame->fault) =
            scene_format(&frame->scene, "%s", text_string(&play->fault));
    } else if (frame->turn == TURN_OVER && game->verdict) {
        game->verdict(play_state(play), scratch);
        session_say_aids(play, scratch);
        frame->verdict = keep(frame, scratch);
    }
    if (play->message.length) {
        frame->message = scene_format(&frame->scene, "%s", text_string(&play->message));
    } else if (frame->turn != TURN_OVER) {
        say_new_doubt(scratch, play);
        frame->message = scratch->length ? keep(frame, scratch) : NULL;
    }
    if (frame->turn != TURN_OVER && play->shown < 0) {
        session_say_setback(play, frame->viewer, scratch);
        frame->setback = scratch->length ? keep(frame, scratch) : NULL;
    }
    if (play->has_hint && frame->viewer == frame->turn) {
        move_print(scratch, game, play_state(play), &play->hint);
        frame->hint = keep(frame, scratch);
    }
}

void frame_build(Frame *frame, const Play *play) {
    frame_build_for(frame, play, frame_viewer(play));
}

void frame_build_for(Frame *frame, const Play *play, int viewer) {
    const Game *game = play->config.game;
    int turn = session_turn(play);
    *frame = (Frame){
        .game = game,
        .scene.lang = play->lang,
        .seat_count = play->seat_count,
        .turn = turn,
        .viewer = viewer,
        .switches = play->switches,
        .move_count = play->history.now,
        .shown = play->shown >= 0 ? play->shown : play->history.now,
        .can_undo = !session_undo_obstacle(play) && session_allows_aid(play, AID_UNDO, NULL),
        .can_redo = play_can_redo(play),
        .can_hint = session_allows_aid(play, AID_HINT, NULL),
        .can_auto = session_allows_aid(play, AID_AUTO, NULL),
        .can_take_over = turn != TURN_OVER && session_seat_to_take(play) != SEAT_NONE,
        .is_waiting = turn >= 0 && !session_is_human(play, turn) && play->shown < 0,
        .is_ticking = turn != TURN_OVER && game->is_ticking && game->is_ticking(play_state(play)),
    };
    Text scratch = {.lang = play->lang};
    int people = add_seats(frame, play, &scratch);
    frame->is_private = game->conceal && people > 0 && session_is_shared(play);
    add_words(frame, play, people, &scratch);
    if (turn >= 0 && (session_is_human(play, turn) || turn == viewer) && play->shown < 0) {
        add_choices(frame, play, &scratch);
    }
    add_log(frame, play, &scratch);
    draw_game(frame, play);
    draw_displays(frame, play);
    text_free(&scratch);
}

void frame_free(Frame *frame) {
    scene_free(&frame->scene);
    free(frame->actions);
    free(frame->log);
    *frame = (Frame){0};
}
