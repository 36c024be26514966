/* A chess clock: two times, of which one runs. */
#include "games/kit/clock.h"

enum { PRESS = CLOCK_OWN_VERB };

typedef struct {
    Clock clock;
    int64_t limit_ms, bonus_ms;
    int64_t used_ms[2];
    int32_t moves;
    int32_t flagged; /* once it is over */
} ChessClock;

/* A round of the listing's loop at 100 kHz. */
static const double ROUND_MINUTES = 0.035;

static const Field MINUTES = {"minutes", N_("Time for each"), N_("min"),    .decimals = 1,
                              .min = 1,  .max = 3000,         .initial = 50};
static const Field BONUS = {"bonus", N_("Added for each move"), N_("s"), .max = 180};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    ChessClock *game = state;
    game->limit_ms = setup->param[0] * MINUTE_MS / 10;
    game->bonus_ms = setup->param[1] * SECOND_MS;
    return true;
}

static int side(const ChessClock *game) {
    return game->moves % 2;
}

static int64_t left_ms(const ChessClock *game, int seat) {
    int made = (game->moves + 1 - seat) / 2;
    return max_int(0, game->limit_ms + made * game->bonus_ms - game->used_ms[seat]);
}

static int turn(const void *state) {
    return clock_turn(state) == TURN_OVER ? TURN_OVER : side(state);
}

static void drop_flag(ChessClock *game, int seat) {
    game->clock.phase = CLOCK_OVER;
    game->flagged = seat;
}

static void tick(void *state, int64_t ms) {
    ChessClock *game = state;
    if (clock_is_ticking(game)) {
        game->used_ms[side(game)] += min_int(ms, left_ms(game, side(game)));
        if (left_ms(game, side(game)) == 0) {
            drop_flag(game, side(game));
        }
    }
}

static void moves(const void *state, MoveList *list) {
    if (clock_is_ticking(state)) {
        moves_add(list, (Move){.verb = PRESS});
    }
    clock_moves(state, list);
}

/* As on a real clock, a player's press starts the other's time. */
static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    spots[0] = 1 + (move->verb == PRESS ? side(state) : !side(state));
    return move->verb != CLOCK_PAUSE;
}

static void apply(void *state, const Move *move) {
    clock_apply(state, move);
    ((ChessClock *)state)->moves += move->verb == PRESS;
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng, (void)why;
    *move = (Move){.verb = clock_is_ticking(state) ? PRESS : CLOCK_START};
    return true;
}

static Outcome outcome(const void *state, int seat) {
    return seat == ((const ChessClock *)state)->flagged ? OUTCOME_LOSS : OUTCOME_WIN;
}

static void verdict(const void *state, Text *out) {
    text_say(out, ((const ChessClock *)state)->flagged ? N_("Black's flag has fallen.")
                                                       : N_("White's flag has fallen."));
}

static void draw(const void *state, const View *view, Scene *scene) {
    (void)view;
    static const char *const NAMES[] = {N_("White"), N_("Black")};
    static const char *const IDS[] = {"white", "black"};
    const ChessClock *game = state;
    for (int seat = 0; seat < 2; seat++) {
        int64_t ms = left_ms(game, seat);
        bool has_fallen = game->clock.phase == CLOCK_OVER && seat == game->flagged;
        const char *title =
            scene_format(scene, has_fallen ? "%s ⚑" : "%s", tr(scene->lang, NAMES[seat]));
        Panel *face = scene_digits(scene, title, clock_format(scene, ms, ms < MINUTE_MS));
        face->role = has_fallen ? ROLE_BAD : seat == turn(game) ? ROLE_GOOD : ROLE_FAINT;
        face->spot = 1 + seat;
    }
    for (int seat = 0; seat < 2; seat++) {
        Gauge time = {IDS[seat], NAMES[seat], N_("s"), .decimals = 1, .is_hidden = true};
        scene_gauge(scene, time, (double)left_ms(game, seat) / SECOND_MS);
    }
    int number = game->moves / 2 + 1;
    scene_gauge(scene, (Gauge){.id = "move", .label = N_("Move number")}, number);
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const ChessClock *game = state;
    link_store(link, "9", ROUND_MINUTES);
    link_store(link, "0", (double)game->limit_ms / MINUTE_MS);
    link_start(link, "БП 14 С/П");
    return game->bonus_ms ? N_("this listing adds no time for a move") : NULL;
}

/* The listing counts rounds in R4 while it is in its loop, steps 22 to 28. It adds a move's time to
 * R8 or R7 only after the move, and stops if that is too much. */
static void advance(Link *link, void *state, const Move *move) {
    ChessClock *game = state;
    clock_run_listing(link, &game->clock, move);
    apply(game, move);
    if (move->verb == PRESS) {
        link_stop(link);
        link_start(link, "В/О С/П");
    }
    if (!calc_is_running(&link->calc)) {
        drop_flag(game, !side(game));
    } else if (link->calc.state.pc < 0x22 || link->calc.state.pc > 0x28) {
        return;
    }
    game->used_ms[0] = clock_read_ms(link, "R8", MINUTE_MS);
    game->used_ms[1] = clock_read_ms(link, "R7", MINUTE_MS);
    if (game->clock.phase != CLOCK_OVER) {
        game->used_ms[side(game)] += clock_read_ms(link, "R4", ROUND_MINUTES * MINUTE_MS);
    }
}

const Game chess_clock_game = {
    .id = "chess-clock",
    .title = N_("Chess clock"),
    .summary = N_("Two clocks, of which one runs"),
    .help = N_("Start the clock, and White's time runs. After each move on your board, press your "
               "own face of the clock: your time stops and the other's runs. Whoever uses up all "
               "the time has "
               "lost."),
    .chapter = CHAPTER_TOOLS,
    .programs = {33},
    .is_tool = true,
    .rules = 1,
    .size = sizeof(ChessClock),
    .max_seats = 2,
    .seat_names = {N_("White"), N_("Black")},
    .verbs = (const Verb[]){{"start", .label = NC_("clock", "Start")},
                            {"pause", .label = NC_("clock", "Pause")},
                            {"press", .label = N_("Move made")},
                            {0}},
    .params = (const Field *const[]){&MINUTES, &BONUS, NULL},
    .bridges =
        (const Bridge[]){{"33-chess-clock", .is_physics = true, .begin = begin, .advance = advance},
                         {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .outcome = outcome,
    .verdict = verdict,
    .moves = moves,
    .advise = advise,
    .clicks = clicks,
    .tick = tick,
    .is_ticking = clock_is_ticking,
};
