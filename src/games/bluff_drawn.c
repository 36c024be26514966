/* Believe it or not, with a card that is drawn by chance. */
#include "games/kit/chance/bluff.h"
#include "games/kit/chance/working.h"

static const int8_t PAYOFF[2][2][2] = {{{-1, -1}, {1, -2}}, {{-1, -2}, {1, 2}}};

static const Field ROUNDS = {"rounds", N_("Rounds"), .min = 1, .max = ROUNDS_MAX, .initial = 21};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    bluff_start(state, setup, PAYOFF, 1.0 / 3);
    ((Bluff *)state)->is_drawn = true;
    return true;
}

static Move chance(const void *state, Rng *rng) {
    (void)state;
    return (Move){BLUFF_CARD, {rng_below(rng, 2)}};
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    const Bluff *game = state;
    bool is_rare = rng_below(rng, 3) == 0;
    if (bluff_turn(game) == BLUFFER) {
        *move = (Move){BLUFF_CLAIM, {game->now.card || is_rare}};
        text_say(why, N_("Always claim a 1 when you hold it, and bluff with one 0 in three, at "
                         "random. No judge can then hold you under 1/3 a round."));
    } else {
        *move = (Move){.verb = game->now.claim && is_rare ? BLUFF_BELIEVE : BLUFF_DOUBT};
        text_say(why,
                 N_("Believe one claim of 1 in three, at random. No bluffer can then make more "
                    "than 1/3 a round. Doubting a claim of 0 costs nothing."));
    }
    return true;
}

/* The listing draws its own card into R8, and shows its claim. */
static Move draw_by_listing(Link *link, const void *state, Rng *rng) {
    (void)rng;
    bluff_begin_round(link, state, 71);
    return (Move){BLUFF_CARD, {link_read_int(link, "R8")}};
}

static Move reply(Link *link, const void *state, const Move *last) {
    (void)state, (void)last;
    return (Move){BLUFF_CLAIM, {link_read_int(link, "X")}};
}

static void observe(Link *link, const void *state, const Move *move) {
    (void)state;
    if (move->verb >= BLUFF_BELIEVE) {
        link_keys(link, "%d С/П", move->verb == BLUFF_BELIEVE);
    }
}

const Game bluff_drawn_game = {
    .id = "bluff-drawn",
    .title = N_("Believe it or not: cards"),
    .summary = N_("The card is hidden and the claim may be a bluff"),
    .help =
        N_("The bluffer draws a card, a 0 or a 1 with equal chances, keeps it hidden and claims "
           "that it is one or the other. The judge believes or doubts, the card is turned over, "
           "and the bluffer scores as the table says.\n\nWith best play on both sides the "
           "bluffer makes 1/3 of a point a round. The judge wins by holding the total under "
           "that. Any fixed habit can be exploited, so the best plans use chance."),
    .chapter = CHAPTER_CHANCE,
    .programs = {31},
    .rules = 1,
    .size = sizeof(Bluff),
    .max_seats = 2,
    .person = JUDGE,
    .seat_names = {N_("Bluffer"), N_("Judge")},
    .verbs =
        (const Verb[]){
            {"draw", N_("A card is drawn"), {&BLUFF_DIGIT}, .is_chance = true, .is_secret = true},
            {"claim", NC_("verb", "Claim"), .args = {&BLUFF_DIGIT}},
            {"believe", .label = N_("Believe")},
            {"doubt", .label = N_("Doubt")},
            {0}},
    .params = (const Field *const[]){&ROUNDS, &BLUFF_START, NULL},
    .bridges = (const Bridge[]){{"31-bluff-drawn", .begin = bluff_begin, .reply = reply,
                                 .observe = observe, .chance = draw_by_listing},
                                {0}},
    .switches = WORKING_SWITCHES,
    .start = start,
    .turn = bluff_turn,
    .apply = bluff_apply,
    .draw = bluff_draw,
    .outcome = bluff_outcome,
    .verdict = rounds_verdict,
    .moves = bluff_moves,
    .refuse = bluff_refuse,
    .chance = chance,
    .conceal = bluff_conceal,
    .advise = advise,
};
