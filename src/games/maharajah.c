/* The maharajah, who moves as queen and knight, alone against White's whole army. */
#include "games/kit/chess/bridge.h"
#include "games/kit/chess/picture.h"
#include "games/kit/chess/search.h"

#include <string.h>

/* The clock counts plies since a capture or a pawn's move. */
enum { QUIET_PLIES_MAX = 100 };
enum { WHITE_NODES = 150000, BLACK_NODES = 20000 };

/* An advance that leaves the maharajah neither a check nor a capture, wherever he goes, and ends
 * one move from trapping him. The book plays Qd5 before Rb7, which lets him mate on c2. */
static const int ADVANCE[][2] = {{21, 33}, {12, 14}, {11, 13}, {13, 23}, {71, 63},
                                 {82, 84}, {81, 83}, {83, 73}, {42, 44}, {41, 43},
                                 {43, 54}, {23, 27}, {54, 45}, {73, 78}};

static const Field RISK = {"risk", N_("The maharajah may go under attack"), .choices = NO_YES};
static const Field SQUARE = {"square", N_("Square"), .kind = FIELD_SQUARE, .min = 11, .max = 88};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Chess *chess = state;
    *chess = chess_start(CHESS_OFF, true);
    chess->mover = CHESS_BLACK;
    chess->may_risk = setup->param[0];
    return true;
}

static bool is_taken(const Chess *chess) {
    return chess->black == CHESS_OFF && chess->clock > 0;
}

static bool is_stuck(const Chess *chess) {
    Step steps[CHESS_STEPS_MAX];
    return is_taken(chess) || chess_steps(chess, steps) == 0;
}

static int turn(const void *state) {
    const Chess *chess = state;
    return chess->clock >= QUIET_PLIES_MAX || is_stuck(chess) ? TURN_OVER : chess->mover;
}

static void apply(void *state, const Move *move) {
    Chess *chess = state;
    Step step = chess_step_of(move);
    bool is_progress = chess_man_at(chess, step.to) != MAN_NONE ||
                       (chess_man_at(chess, step.from) == MAN_PAWN && step.to != chess->black);
    chess->clock = is_progress ? 0 : chess->clock + 1;
    chess_make(chess, step);
}

static Outcome outcome(const void *state, int seat) {
    const Chess *chess = state;
    if (!is_stuck(chess) || (chess->mover == CHESS_WHITE && !chess_is_white_in_check(chess))) {
        return OUTCOME_DRAW;
    }
    return seat == chess->mover ? OUTCOME_LOSS : OUTCOME_WIN;
}

static void verdict(const void *state, Text *out) {
    const Chess *chess = state;
    text_say(out, is_taken(chess) ? N_("The maharajah is taken.")
                  : !is_stuck(chess)
                      ? N_("Fifty moves have passed with no capture and no pawn's move.")
                  : chess->mover == CHESS_BLACK    ? N_("The maharajah is trapped.")
                  : chess_is_white_in_check(chess) ? N_("The white king is mated.")
                                                   : N_("Stalemate: White has no move."));
}

/* Whether White's men stand as at some point of the advance, and its next step is sound. */
static bool find_advance(const Chess *chess, Move *move) {
    Chess planned = chess_start(CHESS_OFF, true);
    for (int i = 0; i < COUNT_OF(ADVANCE); i++) {
        *move = (Move){CHESS_MOVE, {ADVANCE[i][0], ADVANCE[i][1]}};
        if (memcmp(planned.men, chess->men, sizeof planned.men) == 0) {
            return !chess_refuse(chess, move);
        }
        planned.mover = CHESS_WHITE;
        chess_make(&planned, chess_step_of(move));
    }
    return false;
}

static void explain(Text *why, const Chess *chess, ChessChoice choice) {
    if (choice.step.to == chess->black) {
        text_say(why, N_("The maharajah can be taken."));
    } else if (choice.ends_in > 0) {
        text_printf(
            why, trn(why->lang, "This wins in %d move.", "This wins in %d moves.", choice.ends_in),
            choice.ends_in);
    } else if (choice.ends_in < 0) {
        text_say(why, N_("Best play beats every move; this one holds out longest."));
    } else if (chess->mover == CHESS_WHITE) {
        text_say(why, N_("Keep every man defended, and take squares from the maharajah."));
    } else {
        text_say(why, N_("Keep room to move, and look for men that nobody defends."));
    }
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    const Chess *chess = state;
    bool is_white = chess->mover == CHESS_WHITE;
    bool is_planned = is_white && find_advance(chess, move);
    ChessChoice choice = chess_search(chess,
                                      is_planned ? 0
                                      : is_white ? WHITE_NODES
                                                 : BLACK_NODES,
                                      rng);
    if (is_planned && choice.ends_in <= 0) {
        text_say(why, N_("Advance so that every man stays defended and no check is possible. This "
                         "way wins by move 15."));
        return true;
    }
    *move = chess_move_of(choice.step);
    if (why) {
        explain(why, chess, choice);
    }
    return true;
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Chess *chess = state;
    chess_draw_board(chess, view, scene);
    scene_gauge(scene, (Gauge){.id = "safe", .label = N_("Safe squares")},
                is_taken(chess) ? 0 : __builtin_popcountll(chess_safe_squares(chess)));
    if (chess->black == CHESS_OFF && !is_taken(chess)) {
        scene_say(scene, N_("Put the maharajah on a square that White does not attack."));
    }
    chess_draw_moves(view, scene);
}

/* Most of the listing's moves are kept in its registers. */
static const char *begin(Link *link, const void *state, int seat) {
    static const int MOVES[] = {454, 443, 44, 873, 883, 84, 763, 123, 113, 14, 233, 54, 375};
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        link_store_constant(link, i + 1, MOVES[i]);
    }
    return chess_bridge_begin(link, state, seat);
}

const Game maharajah_game = {
    .id = "maharajah",
    .title = N_("Maharajah"),
    .summary = N_("One mighty piece against a whole chess army"),
    .help = N_("White has the sixteen chessmen, without castling or promotion. Black has only the "
               "maharajah, who moves and captures as a queen or as a knight. Black puts him on the "
               "board, and then White moves first.\n\nWhite wins by leaving the maharajah no safe "
               "square to go to, or by taking him. Black wins by mating the white king. Fifty "
               "moves with no capture and no pawn's move are a draw.\n\nCrosses mark what White "
               "attacks, and the maharajah's safe squares are lit. White can always win, but must "
               "leave no man undefended: the maharajah can give mate all alone."),
    .chapter = CHAPTER_STRATEGY,
    .programs = {12},
    .rules = 1,
    .size = sizeof(Chess),
    .max_seats = 2,
    .seat_names = {NC_("chess", "White"), N_("Maharajah")},
    .verbs = (const Verb[]){{"move", NC_("verb", "Move"), .args = {&CHESS_FROM, &CHESS_TO}},
                            {"place", NC_("maharajah", "Place"), .args = {&SQUARE}},
                            {0}},
    .params = (const Field *const[]){&RISK, NULL},
    .switches = (const Field *const[]){&CHESS_MARKS, NULL},
    .bridges = (const Bridge[]){{"12-maharajah", .begin = begin, .reply = chess_bridge_reply}, {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .outcome = outcome,
    .verdict = verdict,
    .moves = chess_moves,
    .refuse = chess_refuse,
    .advise = advise,
};
