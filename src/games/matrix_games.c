/* Any zero-sum game in a table, played for some rounds. */
#include "base/assets.h"
#include "games/kit/chance/payoffs.h"
#include "games/kit/chance/working.h"

static const Choice MATRICES[] = {{"fingers", N_("One finger or two")},
                                  {"morra", N_("Morra")},
                                  {"blotto", N_("Colonel Blotto")},
                                  {"saddle", N_("A game with a saddle")},
                                  {0}};

static const Field MATRIX = {"matrix", N_("Matrix"), .choices = MATRICES};
static const Field ROUNDS = {"rounds", N_("Rounds"), .min = 1, .max = PAYOFFS_ROUNDS_MAX,
                             .initial = 20};
static const Field NUMBER = {"number", NC_("of a row", "Number"), .min = 1, .max = PAYOFFS_MAX};

static bool start(void *state, const Setup *setup, Error *error) {
    const char *text = setup->data
                           ? setup->data
                           : asset_text("data/matrices/%s.csv", MATRICES[setup->param[0]].id);
    return payoffs_start(state, text, setup->rules == 1, (int)setup->param[1], error);
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)index;
    field->max = ((const Payoffs *)state)->count[verb];
}

static void moves(const void *state, MoveList *list) {
    int seat = payoffs_turn(state);
    for (int number = 1; number <= ((const Payoffs *)state)->count[seat]; number++) {
        moves_add(list, (Move){seat, {number}});
    }
}

static void apply(void *state, const Move *move) {
    payoffs_choose(state, (int)move->arg[0] - 1);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    *move = (Move){payoffs_turn(state), {payoffs_advise(state, rng, why) + 1}};
    return true;
}

static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    (void)state;
    spots[0] = payoffs_spot(move->verb, (int)move->arg[0] - 1);
    return 1;
}

static void draw(const void *state, const View *view, Scene *scene) {
    payoffs_draw(state, NULL, view->switches[0] ? PAYOFFS_WITH_STRIKES : PAYOFFS_WITH_MIXES, scene);
    scene_say(scene, view->seat == PAYOFFS_COLUMNS ? N_("Pick a column. You pay the entry.")
                                                   : N_("Pick a row. You are paid the entry."));
    if (view->switches[0]) {
        payoffs_draw_working(state, NULL, scene);
    }
    rounds_draw(view, N_("The rows' total"), scene);
}

const Game matrix_games_game = {
    .id = "matrix-games",
    .title = N_("Matrix games"),
    .summary = N_("One picks a row, the other a column; or bring your own"),
    .help =
        N_("Each round one player picks a row and the other a column, neither seeing the other's "
           "choice. The column player pays the entry where they meet to the row player.\n\nAn "
           "entry that is the least of its row and the greatest of its column is a saddle, "
           "marked with a star: neither side gains by leaving it. With no saddle the best plan "
           "is to choose by lot, in the right shares. What that brings in a round is the game's "
           "value, and you win by doing better than it."),
    .chapter = CHAPTER_CHANCE,
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(Payoffs),
    .max_seats = 2,
    .seat_names = {NC_("matrix", "Rows"), NC_("matrix", "Columns")},
    .data_kind = N_("matrix"),
    .verbs = (const Verb[]){{"row", NC_("matrix", "Row"), {&NUMBER}, .is_secret = true},
                            {"column", NC_("matrix", "Column"), .args = {&NUMBER}},
                            {0}},
    .params = (const Field *const[]){&MATRIX, &ROUNDS, NULL},
    .switches = WORKING_SWITCHES,
    .start = start,
    .turn = payoffs_turn,
    .apply = apply,
    .draw = draw,
    .outcome = rounds_outcome,
    .verdict = rounds_verdict,
    .moves = moves,
    .narrow = narrow,
    .conceal = payoffs_conceal,
    .advise = advise,
    .clicks = clicks,
};
