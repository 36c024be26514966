#include "solve/explain.h"

#include "base/memory.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 79, MOVES_NAMED = 12 };

static void end_paragraph(Text *out, Text *paragraph) {
    if (paragraph->length > 0) {
        text_add_wrapped(out, text_string(paragraph), 0, WIDTH);
        text_add(out, "\n");
        text_clear(paragraph);
    }
}

static void tell_value(Text *out, const Game *game, const void *state, const Solution *solution) {
    Text seat = {.lang = out->lang};
    game_print_seat(&seat, game, game->turn(state));
    if (solution->is_exact && game_seats(game, state) == 2) {
        text_say(out,
                 solution->value == OUTCOME_WIN    ? N_("A win for the side to move (%s).")
                 : solution->value == OUTCOME_LOSS ? N_("A loss for the side to move (%s).")
                                                   : N_("A draw for the side to move (%s)."),
                 text_string(&seat));
        if (solution->plies != PLIES_UNKNOWN) {
            text_add(out, " ");
            text_printf(out,
                        trn(out->lang, "With best play the game lasts %d ply.",
                            "With best play the game lasts %d plies.", solution->plies),
                        solution->plies);
        }
    } else {
        solution_describe(out, solution, game_seats(game, state));
    }
    text_free(&seat);
}

/* The game's own reason speaks of the move that it advises, which need not be the quickest. */
static void tell_move(Text *out, const Game *game, const void *state, const Solution *solution) {
    Text best = {.lang = out->lang}, words = {.lang = out->lang}, why = {.lang = out->lang};
    Rng rng = rng_new(0, 0);
    Move advised;
    move_say(&best, game, state, &solution->move);
    text_say(out, N_("Best move: %s."), text_string(&best));
    bool has_move = game->advise && game->advise(state, &rng, &advised, &why);
    if (why.length > 0) {
        text_add(out, " ");
        if (has_move && solution->value != OUTCOME_LOSS && !move_equal(&advised, &solution->move)) {
            move_say(&words, game, state, &advised);
            text_say(out, N_("The theory gives %s."), text_string(&words));
            text_add(out, " ");
        }
        text_add(out, text_string(&why));
    }
    text_free(&best);
    text_free(&words);
    text_free(&why);
}

static void list_moves(Text *out, const Solver *solver, const Game *game, const void *state,
                       Outcome wanted) {
    static const char *const HEADS[] = {N_("Losing moves: %s."), N_("Drawing moves: %s."),
                                        N_("Winning moves: %s.")};
    MoveList *moves = memory_new(sizeof *moves);
    void *after = memory_new(game->size);
    Text list = {.lang = out->lang};
    int count = 0, seat = game->turn(state);
    bool is_listed = game_moves(game, state, moves);
    for (int i = 0; is_listed && i < moves->count; i++) {
        Outcome outcome;
        int plies = PLIES_UNKNOWN;
        game->apply(memcpy(after, state, game->size), &moves->items[i]);
        if (solver_recall(solver, after, seat, &outcome, &plies) && outcome == wanted &&
            ++count <= MOVES_NAMED) {
            text_add(&list, count > 1 ? ", " : "");
            move_say(&list, game, state, &moves->items[i]);
            if (plies != PLIES_UNKNOWN) {
                text_printf(&list, " (%d)", plies + 1);
            }
        }
    }
    text_add(&list, count > MOVES_NAMED ? ", …" : "");
    if (count > 0) {
        text_say(out, HEADS[wanted - OUTCOME_LOSS], text_string(&list));
    }
    text_free(&list);
    free(after);
    free(moves);
}

static void tell_method(Text *out, const Game *game, const Solution *solution) {
    long long positions = (long long)solution->positions;
    if (solution->method == SOLVED_BY_THEORY) {
        text_say(
            out,
            N_("Known from the game's theory; there are too many positions to count the plies."));
    } else if (solution->method == SOLVED_BY_STRATEGY) {
        text_say(out,
                 N_("Proved by playing the winner's plan against every reply. Plies in its longest "
                    "line: %d; a quicker plan may exist."),
                 solution->depth);
    } else if (solution->method == SOLVED_BY_SEARCH && solution->is_exact) {
        text_say(out, N_("Proved by searching every line to that length."));
    } else if (solution->method == SOLVED_IN_FULL && game->theory) {
        text_say(out, N_("Positions solved: %lld; the theory ruled out the rest."), positions);
    } else if (solution->method == SOLVED_IN_FULL) {
        text_say(out, N_("Positions solved: %lld. Final: %lld; won for seat 0: %lld; lost: %lld."),
                 positions, (long long)solution->finals, (long long)solution->wins[0],
                 (long long)solution->wins[1]);
    }
}

void explain_solution(Text *out, const Solver *solver, const Game *game, const void *state,
                      const Solution *solution) {
    if (game->turn(state) == TURN_OVER) {
        text_say(out, solution->value == OUTCOME_WIN    ? N_("The game is over: seat 0 has won.")
                      : solution->value == OUTCOME_LOSS ? N_("The game is over: seat 0 has lost.")
                                                        : N_("The game is over: it is a draw."));
        return;
    }
    Text paragraph = {.lang = out->lang};
    tell_value(&paragraph, game, state, solution);
    end_paragraph(out, &paragraph);
    tell_move(&paragraph, game, state, solution);
    end_paragraph(out, &paragraph);
    for (int outcome = OUTCOME_WIN; solution->method == SOLVED_IN_FULL && outcome >= OUTCOME_LOSS;
         outcome--) {
        if (!game->theory || outcome == solution->value) {
            list_moves(&paragraph, solver, game, state, outcome);
            end_paragraph(out, &paragraph);
        }
    }
    tell_method(&paragraph, game, solution);
    end_paragraph(out, &paragraph);
    text_free(&paragraph);
}

void explain_draw(Scene *scene, const Game *game, const void *state, const Solution *solution) {
    int64_t switches[SWITCHES_MAX] = {0};
    for (int i = 0; game->switches && game->switches[i]; i++) {
        switches[i] = game->switches[i]->initial;
    }
    bool is_over = game->turn(state) == TURN_OVER;
    View view = {.seat = is_over ? SEAT_NONE : game->turn(state),
                 .is_hinting = true,
                 .aim = is_over ? NULL : &solution->move,
                 .switches = switches,
                 .states = state,
                 .size = game->size};
    game->draw(state, &view, scene);
}
