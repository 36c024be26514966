/* A whole number in another base, by division with remainders. */
#include "rules/link.h"

enum { LISTING_DIGITS = 8, FIRST_VALUE = 13 };

#define VALUE_MAX INT64_C(999999999999999)

typedef struct {
    int64_t value;
    int64_t answer; /* the value, unless a listing has got it wrong */
    int32_t from, to;
} Conversion;

static const Field FROM = {"from", N_("From base"), .min = 2, .max = 36, .initial = 10};
static const Field TO = {"to", N_("To base"), .min = 2, .max = 36, .initial = 2};
static const Field NUMBER = {"number", N_("Number"), .max = VALUE_MAX, .step = 1};

/* The same digits, read in another base: 13 from 2 to 10 is 1101. */
static int64_t reread(int64_t number, int from, int to) {
    return number ? reread(number / from, from, to) * to + number % from : 0;
}

static const char *written(Scene *scene, int64_t value, int base) {
    Text digits = {0};
    field_print(&digits, &(Field){.radix = base}, value);
    const char *kept = scene_format(scene, "%s", text_string(&digits));
    text_free(&digits);
    return kept;
}

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    *(Conversion *)state =
        (Conversion){FIRST_VALUE, FIRST_VALUE, (int32_t)setup->param[0], (int32_t)setup->param[1]};
    return true;
}

static int turn(const void *state) {
    (void)state;
    return 0;
}

/* The largest value that a calculator can show in both bases. */
static int64_t largest_shown(const Conversion *tool) {
    int64_t power = 1;
    for (int i = 0; i < LISTING_DIGITS; i++) {
        power *= min_int(tool->from, tool->to);
    }
    return power - 1;
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)verb, (void)index;
    const Conversion *tool = state;
    field->radix = tool->from == 10 ? 0 : tool->from;
    field->initial = tool->value;
}

static void apply(void *state, const Move *move) {
    Conversion *tool = state;
    tool->answer = tool->value = move->arg[0];
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    const Conversion *tool = state;
    *move = (Move){.arg = {rng_between(rng, 1, largest_shown(tool))}};
    text_say(why, N_("Try this one on paper first: divide by %d until nothing is left."), tool->to);
    return true;
}

static void draw(const void *state, const View *view, Scene *scene) {
    (void)view;
    const Conversion *tool = state;
    scene_say(scene, N_("%s in base %d is %s in base %d."), written(scene, tool->value, tool->from),
              tool->from, written(scene, tool->answer, tool->to), tool->to)
        ->role = ROLE_GOOD;
    scene_table(scene, N_("The remainders, read upwards, are the digits"), 3)->keeps_start = true;
    scene_cell(scene, N_("Division"));
    scene_cell(scene, N_("Quotient"));
    scene_cell(scene, N_("Remainder"));
    long long rest = tool->value;
    do {
        scene_cell(scene, "%lld ÷ %d", rest, tool->to);
        scene_cell(scene, "%lld", rest / tool->to);
        scene_cell(scene, "%s", written(scene, rest % tool->to, tool->to))->role = ROLE_GOOD;
        rest /= tool->to;
    } while (rest > 0);
    /* The error has a gauge of its own, lest an audit take a wrong digit for rounding. */
    scene_gauge(scene, (Gauge){"value", N_("The result's value"), .is_hidden = true},
                (double)tool->answer);
    scene_gauge(scene, (Gauge){"error", N_("The result's error"), .is_hidden = true},
                (double)(tool->answer - tool->value));
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Conversion *tool = state;
    link_keys(link, "%d П8 %d П9", tool->from, tool->to);
    return max_int(tool->from, tool->to) == 10
               ? NULL
               : N_("for this listing one base must be 10, and the other no more");
}

/* A number of more than eight digits is not asked of the calculator. */
static void advance(Link *link, void *state, const Move *move) {
    Conversion *tool = state;
    apply(tool, move);
    if (tool->value <= largest_shown(tool)) {
        link_keys(link, "%d В/О С/П", (int)reread(tool->value, tool->from, 10));
        tool->answer = reread(max_int(0, link_read_int(link, "X")), 10, tool->to);
    }
}

const Game base_conversion_game = {
    .id = "base-conversion",
    .title = N_("Number bases"),
    .summary = N_("Write a number in another base, and see how it is done"),
    .help = N_("Type a whole number in the first base, and read it in the second. The bases go "
               "from 2 to 36, and the number up to 15 decimal digits.\n\nThe way is to divide by "
               "the new base, then divide the quotient, and so "
               "on until nothing is left. The remainders are the digits, from the last to the "
               "first. Digits above 9 are the letters A to Z."),
    .chapter = CHAPTER_TOOLS,
    .programs = {1},
    .is_tool = true,
    .rules = 1,
    .size = sizeof(Conversion),
    .max_seats = 1,
    .verbs = (const Verb[]){{"convert", N_("Convert"), .args = {&NUMBER}}, {0}},
    .params = (const Field *const[]){&FROM, &TO, NULL},
    .bridges =
        (const Bridge[]){
            {"01-base-conversion", .is_physics = true, .begin = begin, .advance = advance},
            {"01-base-conversion-mk61", .is_physics = true, .begin = begin, .advance = advance},
            {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .narrow = narrow,
    .advise = advise,
};
