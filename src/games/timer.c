/* A timer that counts down. */
#include "games/kit/clock.h"

typedef struct {
    Clock clock;
    int64_t limit_ms;
    double rounds_per_s;
} Timer;

static const Field SECONDS = {"seconds", N_("Time to count"), N_("s"),
                              .min = 1,  .max = 86400,        .initial = 60};
static const Field RATE = {"rate",
                           N_("A listing's rounds in a second"),
                           .decimals = 2,
                           .min = 100,
                           .max = 999,
                           .initial = 280,
                           .is_advanced = true};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Timer *timer = state;
    timer->limit_ms = setup->param[0] * SECOND_MS;
    timer->rounds_per_s = field_real(&RATE, setup->param[1]);
    return true;
}

static void ring(Timer *timer) {
    timer->clock = (Clock){timer->limit_ms, CLOCK_OVER};
}

static void tick(void *state, int64_t ms) {
    Timer *timer = state;
    clock_tick(timer, ms);
    if (timer->clock.ms >= timer->limit_ms) {
        ring(timer);
    }
}

static void verdict(const void *state, Text *out) {
    (void)state;
    text_say(out, N_("The time is up."));
}

static void draw(const void *state, const View *view, Scene *scene) {
    (void)view;
    const Timer *timer = state;
    int64_t left_ms = timer->limit_ms - timer->clock.ms;
    scene_digits(scene, NULL, clock_format(scene, left_ms, true))->role =
        left_ms ? ROLE_INK : ROLE_BAD;
    Gauge left = {"left", N_("Time left"), N_("s"), .style = GAUGE_BAR,
                  .max = (double)timer->limit_ms / SECOND_MS};
    scene_gauge(scene, left, (double)left_ms / SECOND_MS);
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Timer *timer = state;
    link_store(link, "9", timer->rounds_per_s);
    link_keys(link, "%d В/О С/П", (int)(timer->limit_ms / SECOND_MS));
    link_start(link, "С/П");
    return NULL;
}

/* The listing counts R0 down, and stops when the time is up. */
static void advance(Link *link, void *state, const Move *move) {
    Timer *timer = state;
    clock_run_listing(link, &timer->clock, move);
    clock_apply(timer, move);
    timer->clock.ms =
        max_int(0, timer->limit_ms - clock_read_ms(link, "R0", SECOND_MS / timer->rounds_per_s));
    if (!calc_is_running(&link->calc)) {
        ring(timer);
    }
}

const Game timer_game = {
    .id = "timer",
    .title = N_("Timer"),
    .summary = N_("Count down the time for a move, or for a photo print"),
    .help = N_("Set the time, in seconds or as 5:00, and start it; it stops when they have "
               "passed.\n\nThe book's program "
               "goes round an empty loop so many times for each second. The book gives 2.3 rounds, "
               "with which a minute lasts 49 seconds; 2.8 is right."),
    .chapter = CHAPTER_TOOLS,
    .programs = {35},
    .is_tool = true,
    .rules = 1,
    .size = sizeof(Timer),
    .max_seats = 1,
    .verbs = CLOCK_VERBS,
    .params = (const Field *const[]){&SECONDS, &RATE, NULL},
    .bridges =
        (const Bridge[]){{"35-timer", .is_physics = true, .begin = begin, .advance = advance}, {0}},
    .start = start,
    .turn = clock_turn,
    .apply = clock_apply,
    .draw = draw,
    .verdict = verdict,
    .moves = clock_moves,
    .tick = tick,
    .is_ticking = clock_is_ticking,
    .advise = clock_advise,
};
