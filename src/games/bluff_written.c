/* Believe it or not, with a digit that the bluffer chooses. */
#include "games/kit/chance/bluff.h"
#include "games/kit/chance/working.h"

static const int8_t PAYOFF[2][2][2] = {{{-1, 2}, {1, -2}}, {{-1, -2}, {0, 2}}};

static const Field ROUNDS = {"rounds", N_("Rounds"), .min = 1, .max = ROUNDS_MAX, .initial = 20};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    bluff_start(state, setup, PAYOFF, 2.0 / 5);
    return true;
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    const Bluff *game = state;
    if (bluff_turn(game) == BLUFFER) {
        *move =
            game->has_card ? (Move){BLUFF_CLAIM, {1}} : (Move){BLUFF_CARD, {rng_below(rng, 5) < 3}};
        text_say(why, N_("Write 1 three times in five, at random, and always claim 1. No judge can "
                         "then hold you under 2/5 a round."));
    } else {
        *move =
            (Move){.verb = game->now.claim && rng_below(rng, 5) == 0 ? BLUFF_DOUBT : BLUFF_BELIEVE};
        text_say(why,
                 N_("Doubt one claim of 1 in five, at random, and believe the rest. No bluffer "
                    "can then make more than 2/5 a round."));
    }
    return true;
}

/* The listing writes its digit in R8, and shows its claim. */
static Move reply(Link *link, const void *state, const Move *last) {
    (void)last;
    const Bluff *game = state;
    if (game->has_card) {
        return (Move){BLUFF_CLAIM, {link_read_int(link, "X")}};
    }
    bluff_begin_round(link, game, 50);
    return (Move){BLUFF_CARD, {link_read_int(link, "R8")}};
}

static void observe(Link *link, const void *state, const Move *move) {
    (void)state;
    link_keys(link, move->verb == BLUFF_BELIEVE ? "С/П" : "Сх С/П");
}

const Game bluff_written_game = {
    .id = "bluff-written",
    .title = N_("Believe it or not: digits"),
    .summary = N_("Write a secret digit, then tell the truth or lie"),
    .help =
        N_("The bluffer secretly writes a 0 or a 1, and claims that it is one or the other. The "
           "judge believes or doubts, the digit is shown, and the bluffer scores as the table "
           "says.\n\nWith best play on both sides the bluffer makes 2/5 of a point a round. The "
           "judge wins by holding the total under that. Any fixed habit can be exploited, so "
           "the best plans use chance."),
    .chapter = CHAPTER_CHANCE,
    .programs = {30},
    .rules = 1,
    .size = sizeof(Bluff),
    .max_seats = 2,
    .person = JUDGE,
    .seat_names = {N_("Bluffer"), N_("Judge")},
    .verbs = (const Verb[]){{"write", N_("Write"), {&BLUFF_DIGIT}, .is_secret = true},
                            {"claim", NC_("verb", "Claim"), .args = {&BLUFF_DIGIT}},
                            {"believe", .label = N_("Believe")},
                            {"doubt", .label = N_("Doubt")},
                            {0}},
    .params = (const Field *const[]){&ROUNDS, &BLUFF_START, NULL},
    .bridges =
        (const Bridge[]){
            {"30-bluff-written", .begin = bluff_begin, .reply = reply, .observe = observe}, {0}},
    .switches = WORKING_SWITCHES,
    .start = start,
    .turn = bluff_turn,
    .apply = bluff_apply,
    .draw = bluff_draw,
    .outcome = bluff_outcome,
    .verdict = rounds_verdict,
    .moves = bluff_moves,
    .refuse = bluff_refuse,
    .conceal = bluff_conceal,
    .advise = advise,
};
