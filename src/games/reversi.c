/* Reversi, from a BASIC lesson that breaks off at its greedy player. The rules of a move and the
 * opponents are in engine/reversi/; the state is a ReversiRecord. */
#include "base/front.h"
#include "engine/reversi/game_file.h"
#include "engine/reversi/players.h"
#include "games/kit/strategy/reversi_picture.h"

#include <stdlib.h>

static const Choice SIZES[] = {{"4", "4×4"}, {"6", "6×6"}, {"8", "8×8"}, {0}};
static const Field SIZE = {.id = "size", .label = N_("Board"), .choices = SIZES, .initial = 2};
static const Field GAME = {"game", N_("Which game of a file with many"), .max = 100000,
                           .is_advanced = true};
static const Field SQUARE = {
    .id = "square", .label = N_("Square"), .kind = FIELD_SQUARE, .min = 11, .max = 88};

static bool start(void *state, const Setup *setup, Error *error) {
    ReversiRecord *record = state;
    *record = reversi_record_new(4 + 2 * (int)setup->param[0]);
    ReversiFile file = {.wanted = (int)setup->param[1], .is_released = setup->rules == 1};
    return !setup->data ||
           (reversi_file_read(&file, record, setup->data, error) &&
            (!file.is_position ||
             fail(error, 0,
                  IS_PAGE ? N_("a game is played from its first move, and this is only a position")
                          : N_("a game is played from its first move; 'eggog solve "
                               "reversi' takes a position"))));
}

static int turn(const void *state) {
    const ReversiRecord *record = state;
    return reversi_moves(record->board, record->size) ? record->side : TURN_OVER;
}

static Move move_to(int square) {
    return (Move){.arg = {reversi_spot(square)}};
}

static void moves(const void *state, MoveList *list) {
    const ReversiRecord *record = state;
    for (Squares left = reversi_moves(record->board, record->size); left; left &= left - 1) {
        moves_add(list, move_to(squares_first(left)));
    }
}

static const char *refuse(const void *state, const Move *move) {
    if (move->arg[0] % 10 < 1 || move->arg[0] % 10 > 8) {
        return N_("there is no such square on this board");
    }
    return reversi_record_refuse(state, reversi_square(move));
}

static void apply(void *state, const Move *move) {
    reversi_record_play(state, reversi_square(move));
}

static Outcome outcome(const void *state, int seat) {
    int own = squares_count(reversi_record_discs(state, seat));
    int other = squares_count(reversi_record_discs(state, !seat));
    return own > other ? OUTCOME_WIN : own < other ? OUTCOME_LOSS : OUTCOME_DRAW;
}

static void verdict(const void *state, Text *out) {
    int size = ((const ReversiRecord *)state)->size;
    int black = squares_count(reversi_record_discs(state, REVERSI_BLACK));
    int white = squares_count(reversi_record_discs(state, REVERSI_WHITE));
    int empty = size * size - black - white;
    text_say(out, N_("Black %d, White %d. The review shows where the game was decided."), black,
             white);
    if (empty > 0 && black != white) {
        text_add_char(out, ' ');
        text_say(out, N_("The empty squares (%d) go to the winner, so the difference is %d."),
                 empty, abs(black - white) + empty);
    }
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    const ReversiRecord *record = state;
    ReversiResult result = reversi_choose(REVERSI_MASTER, record->board, record->size, rng);
    *move = move_to(result.move);
    if (!result.is_exact) {
        text_say(why, N_("The engine expects a final disc difference of about %+d for you."),
                 result.score);
    } else if (result.score == 0) {
        text_say(why, N_("Searched to the end: best play gives a draw."));
    } else {
        text_say(why, N_("Searched to the end: best play gives you a disc difference of %+d."),
                 result.score);
    }
    if (why && result.is_exact && result.score != 0) {
        text_printf(why, " %s", tr(why->lang, N_("Any squares left empty count for the winner.")));
    }
    return true;
}

static Move choose(ReversiLevel level, const ReversiRecord *record, Rng *rng) {
    return move_to(reversi_choose(level, record->board, record->size, rng).move);
}

static Move greedy(const void *state, Rng *rng) {
    return choose(REVERSI_GREEDY, state, rng);
}

static Move novice(const void *state, Rng *rng) {
    return choose(REVERSI_NOVICE, state, rng);
}

static Move amateur(const void *state, Rng *rng) {
    return choose(REVERSI_AMATEUR, state, rng);
}

static Move club(const void *state, Rng *rng) {
    return choose(REVERSI_CLUB, state, rng);
}

static Move expert(const void *state, Rng *rng) {
    return choose(REVERSI_EXPERT, state, rng);
}

static const Level LEVELS[] = {
    {"greedy", N_("Greedy (the article's)"), greedy},
    {"novice", N_("Novice"), novice},
    {"amateur", N_("Amateur"), amateur},
    {"club", N_("Club player"), club},
    {"expert", N_("Expert"), expert},
    {0},
};

const Game reversi_game = {
    .id = "reversi",
    .title = N_("Reversi"),
    .summary = N_("Trap discs to flip them, and end with the most"),
    .help = N_("Black moves first. Place a disc so that one or more straight runs of the other "
               "side's discs lie between it and another of yours, along a row, a column or a "
               "diagonal. All those runs flip to your colour. A player with no such move passes. "
               "When neither can move, the side with more discs wins.\n\n"
               "The number on a square is how many discs a move there flips. Taking the most, as "
               "the article's greedy player does, is a poor plan. A corner can never be flipped, "
               "so keep off the squares beside an empty one, and leave your opponent few moves.\n\n"
               "The article's keys work too: a and s step through the legal moves and q plays; "
               "so do k, / and p. Switch on the review to see the mistakes of both sides."),
    .chapter = CHAPTER_STRATEGY,
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(ReversiRecord),
    .max_seats = 2,
    .opponent = "novice",
    .seat_names = {NC_("side", "Black"), NC_("side", "White")},
    .data_kind = N_("transcript"),
    .verbs = (const Verb[]){{.id = "place", .label = NC_("disc", "Place"), .args = {&SQUARE}}, {0}},
    .params = (const Field *const[]){&SIZE, &GAME, NULL},
    .switches = REVERSI_SWITCHES,
    .levels = LEVELS,
    .ring_keys = "asqk/p",
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = reversi_draw,
    .outcome = outcome,
    .verdict = verdict,
    .moves = moves,
    .refuse = refuse,
    .advise = advise,
};
