/* The calculator's pseudo-random numbers, and what can be drawn with them. */
#include "games/kit/chance/generator.h"

#include "base/fmath.h"
#include "rules/link.h"

#include <stdlib.h>

enum { KIND_NUMBER, KIND_COIN, KIND_LOTTO, KIND_NORMAL, KIND_POISSON };
enum { BINS = 100, DRAWS_MAX = 10000, REDRAWS_MAX = 5000, NORMAL_BINS = 33, LOTTO_WIDTH = 10 };

static const double NORMAL_BIN = 0.25;

typedef struct {
    Dec x;
    double zero_chance, mean, result;
    Cycle cycle;
    int32_t kind, generator, range;
    int32_t draws, bin, is_spent;
    int32_t counts[BINS];
} Draws;

static const Field KIND = {"draw", N_("What to draw"),
                           .choices = (const Choice[]){{"number", N_("a whole number")},
                                                       {"coin", N_("a biased coin")},
                                                       {"lotto", N_("lotto, with no repeats")},
                                                       {"normal", N_("a normal value")},
                                                       {"poisson", N_("a Poisson count")},
                                                       {0}}};
static const Field RANGE = {"range", N_("The largest number"), .min = 2, .max = BINS, .initial = 6};
static const Field ZERO = {"zero", N_("The coin's chance of 0"), .decimals = 3, .max = 1000,
                           .initial = 500};
static const Field MEAN = {"mean",   N_("The mean count"), .decimals = 1,
                           .min = 1, .max = 400,           .initial = 30};
static const Field START = {"start", N_("The generator's first x"), .decimals = 7, .max = 9999999,
                            .initial = 5000000};
static const Field FORMULA = {"formula", N_("x becomes the fraction of"),
                              .choices = (const Choice[]){{"exponent", "e^(x + π)"},
                                                          {"power", N_("(x + π)⁵ by x^y")},
                                                          {"squares", N_("(x + π)⁵ by squaring")},
                                                          {0}}};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Draws *draws = state;
    draws->kind = (int32_t)setup->param[0];
    draws->range = (int32_t)setup->param[1];
    draws->zero_chance = field_real(&ZERO, setup->param[2]);
    draws->mean = field_real(&MEAN, setup->param[3]);
    draws->x = dec_from_double(field_real(&START, setup->param[4]));
    draws->generator = (int32_t)setup->param[5];
    draws->cycle = generator_cycle(draws->generator, draws->x);
    draws->bin = -1;
    return true;
}

static int turn(const void *state) {
    const Draws *draws = state;
    int limit = draws->kind == KIND_LOTTO ? draws->range : DRAWS_MAX;
    return draws->draws == limit || draws->is_spent ? TURN_OVER : 0;
}

static void moves(const void *state, MoveList *list) {
    (void)state;
    moves_add(list, (Move){0});
}

static double next(Draws *draws) {
    draws->x = generator_next(draws->generator, draws->x);
    return dec_to_double(draws->x);
}

/* Box and Muller's way, from two draws. */
static double next_normal(Draws *draws) {
    double radius = sqrt(-2 * fmath_log(1 - next(draws)));
    return radius * cos_deg(360 * next(draws));
}

/* The count whose share of the distribution the draw falls in. */
static double next_poisson(Draws *draws) {
    double rest = next(draws), share = fmath_exp(-draws->mean);
    int count = 0;
    for (; rest >= share && count < BINS - 1; share *= draws->mean / ++count) {
        rest -= share;
    }
    return count;
}

static double next_result(Draws *draws) {
    switch (draws->kind) {
    case KIND_COIN: return next(draws) >= draws->zero_chance;
    case KIND_NORMAL: return next_normal(draws);
    case KIND_POISSON: return next_poisson(draws);
    default: next(draws); return generator_pick(draws->x, draws->range);
    }
}

/* What the first bar of the histogram stands for. */
static double first_bin(const Draws *draws) {
    return draws->kind == KIND_NORMAL ? -4
                                      : draws->kind == KIND_NUMBER || draws->kind == KIND_LOTTO;
}

static int count_bins(const Draws *draws) {
    switch (draws->kind) {
    case KIND_COIN: return 2;
    case KIND_NORMAL: return NORMAL_BINS;
    case KIND_POISSON: return (int)min_int(BINS, (int)(draws->mean + 5 * sqrt(draws->mean) + 2));
    default: return draws->range;
    }
}

/* False for a number that lotto has had. */
static bool record(Draws *draws, double result) {
    double place = (result - first_bin(draws)) / (draws->kind == KIND_NORMAL ? NORMAL_BIN : 1);
    int bin = (int)fmath_clamp(round(place), 0, count_bins(draws) - 1);
    if (draws->kind == KIND_LOTTO && draws->counts[bin]) {
        return false;
    }
    draws->result = result;
    draws->bin = bin;
    draws->counts[bin]++;
    draws->draws++;
    return true;
}

static double ask_listing(Link *link, Draws *draws) {
    link_keys(link, draws->draws ? "С/П" : "В/О С/П");
    draws->x = dec_from_double(link_read(link, "R9"));
    return (double)link_read_int(link, "X");
}

/* With a link, a listing makes the draws. */
static void advance(Link *link, void *state, const Move *move) {
    (void)move;
    Draws *draws = state;
    for (int i = 0; i < REDRAWS_MAX; i++) {
        if (record(draws, link ? ask_listing(link, draws) : next_result(draws))) {
            return;
        }
    }
    draws->is_spent = true;
}

static void apply(void *state, const Move *move) {
    advance(NULL, state, move);
}

static void verdict(const void *state, Text *out) {
    text_say(out, ((const Draws *)state)->is_spent
                      ? N_("The generator's cycle holds none of the numbers that are left.")
                      : N_("All the draws have been made."));
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)state, (void)rng;
    *move = (Move){0};
    text_say(why,
             N_("Nothing here is really random: the same first x always gives the same draws."));
    return true;
}

static void draw_lotto(const Draws *draws, Scene *scene) {
    int rows = (draws->range + LOTTO_WIDTH - 1) / LOTTO_WIDTH;
    scene_grid(scene, NULL,
               (Grid){(int)min_int(draws->range, LOTTO_WIDTH), rows, GRID_LINES, MARGIN_NONE});
    for (int bin = 0; bin < draws->range; bin++) {
        div_t place = div(bin, LOTTO_WIDTH);
        bool is_drawn = draws->counts[bin];
        Role role = bin == draws->bin ? ROLE_WARNING : is_drawn ? ROLE_GOOD : ROLE_FAINT;
        Item *ball = scene_piece(scene, (Point){place.rem, place.quot},
                                 is_drawn ? SHAPE_DISC : SHAPE_NONE, role);
        ball->text = scene_format(scene, "%d", bin + 1);
    }
}

static void draw(const void *state, const View *view, Scene *scene) {
    (void)view;
    const Draws *draws = state;
    int decimals = draws->kind == KIND_NORMAL ? 3 : 0;
    if (draws->kind == KIND_LOTTO) {
        draw_lotto(draws, scene);
    } else {
        histogram_draw(scene, draws->counts, count_bins(draws), first_bin(draws),
                       decimals ? NORMAL_BIN : 1, draws->bin);
    }
    scene_digits(scene, N_("The last draw"),
                 draws->draws ? scene_format(scene, "%.*f", decimals, draws->result) : "-");
    scene_gauge(scene,
                (Gauge){"result", N_("The last draw"), .decimals = decimals, .is_hidden = true},
                draws->result);
    scene_gauge(scene, (Gauge){.id = "draws", .label = N_("Draws made")}, draws->draws);
    generator_draw(scene, draws->x, draws->cycle);
}

static const char *begin(Link *link, const Draws *draws, double setting) {
    link_store(link, "7", setting);
    link_store(link, "9", dec_to_double(draws->x));
    return draws->generator == GENERATOR_EXPONENT ? NULL
                                                  : N_("this listing has the book's formula only");
}

static const char *begin_coin(Link *link, const void *state, int seat) {
    (void)seat;
    const Draws *draws = state;
    return draws->kind == KIND_COIN ? begin(link, draws, draws->zero_chance)
                                    : N_("this listing is a coin, so choose the coin");
}

static const char *begin_number(Link *link, const void *state, int seat) {
    (void)seat;
    const Draws *draws = state;
    return draws->kind == KIND_NUMBER || draws->kind == KIND_LOTTO
               ? begin(link, draws, draws->range)
               : N_("this listing draws whole numbers, so choose a number or the lotto");
}

const Game generator_game = {
    .id = "generator",
    .title = N_("Random numbers and lotto"),
    .summary = N_("Chance from a formula: numbers, a coin, lotto"),
    .help = N_("A calculator has no chance in it, so it makes do with a formula that scrambles a "
               "number x between 0 and 1. Each draw takes the next x, and turns it into a whole "
               "number, the side of a coin, a lotto ball, or a normal or Poisson value.\n\nThe "
               "arithmetic is the calculator's, to the last digit. It keeps so few digits that x "
               "must come round again, and from then on the draws repeat."),
    .chapter = CHAPTER_CHANCE,
    .programs = {26, 27},
    .is_tool = true,
    .is_stepped = true,
    .rules = 1,
    .size = sizeof(Draws),
    .max_seats = 1,
    .verbs = (const Verb[]){{"draw", .label = NC_("verb", "Draw")}, {0}},
    .params = (const Field *const[]){&KIND, &RANGE, &ZERO, &MEAN, &START, &FORMULA, NULL},
    .bridges = (const Bridge[]){{"27-random-1-to-k", .is_physics = true, .begin = begin_number,
                                 .advance = advance},
                                {"26-biased-coin", .is_physics = true, .needs = "draw=coin",
                                 .begin = begin_coin, .advance = advance},
                                {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .verdict = verdict,
    .moves = moves,
    .advise = advise,
};
