#include "solve/audit.h"

#include "rules/referee.h"
#include "solve/drift.h"
#include "support/test.h"

/* Two toy games, whose bridges answer without the calculator. */
typedef struct {
    double x;
    int32_t steps, mover;
} Toy;

static const Field PUSH = {.id = "push", .label = "Push", .max = 1};
static const Verb VERBS[] = {{.id = "push", .label = "Push", .args = {&PUSH}}, {0}};
static const Budget AMPLE = {.nodes = UINT64_MAX, .memory = 64 << 20};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)state, (void)setup, (void)error;
    return true;
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)link, (void)state, (void)seat;
    return NULL;
}

/* Either seat may wait, or push and so end the game, which is then won for seat 0. */
static int race_turn(const void *state) {
    const Toy *toy = state;
    return toy->steps > 0 ? TURN_OVER : toy->mover;
}

static void race_moves(const void *state, MoveList *list) {
    (void)state;
    moves_add(list, (Move){.arg = {0}});
    moves_add(list, (Move){.arg = {1}});
}

static void race_apply(void *state, const Move *move) {
    Toy *toy = state;
    toy->steps = (int32_t)move->arg[0];
    toy->mover ^= 1;
}

static Outcome race_outcome(const void *state, int seat) {
    (void)state;
    return seat == 0 ? OUTCOME_WIN : OUTCOME_LOSS;
}

static Move wait_for_ever(Link *link, const void *state, const Move *last) {
    (void)link, (void)state, (void)last;
    return (Move){0};
}

static int flight_turn(const void *state) {
    return ((const Toy *)state)->steps == 20 ? TURN_OVER : 0;
}

static void flight_apply(void *state, const Move *move) {
    Toy *toy = state;
    toy->x += 1 + (double)move->arg[0];
    toy->steps++;
}

static void flight_draw(const void *state, const View *view, Scene *scene) {
    (void)view;
    const Toy *toy = state;
    scene_gauge(scene, (Gauge){.id = "time", .label = "Time"}, toy->steps);
    scene_gauge(scene, (Gauge){.id = "x", .label = "Distance", .decimals = 2}, toy->x);
}

static void fly_rounded(Link *link, void *state, const Move *move) {
    (void)link;
    flight_apply(state, move);
    ((Toy *)state)->x *= 1 + 1e-7;
}

static void fly_wrongly(Link *link, void *state, const Move *move) {
    flight_apply(state, move);
    Toy *toy = state;
    toy->x += toy->steps == 5 ? 0.5 : 0;
    if (toy->steps > 10 && move->arg[0]) {
        link_keys(link, "1 ↑ 0 /");
    }
}

static const Game RACE = {.size = sizeof(Toy),
                          .max_seats = 2,
                          .verbs = VERBS,
                          .start = start,
                          .turn = race_turn,
                          .moves = race_moves,
                          .apply = race_apply,
                          .outcome = race_outcome};
static const Game FLIGHT = {.size = sizeof(Toy),
                            .max_seats = 1,
                            .verbs = VERBS,
                            .start = start,
                            .turn = flight_turn,
                            .apply = flight_apply,
                            .draw = flight_draw,
                            .outcome = race_outcome};

static Audit audited(const Game *game, Bridge bridge) {
    Audit audit;
    Error error = {0};
    bridge.begin = begin;
    AuditTask task = {game, &(Setup){0}, &bridge, &(Program){.length = 0}, .seat = 0};
    assert_true((bridge.advance ? drift_run : audit_run)(&task, AMPLE, &audit, &error));
    return audit;
}

static void check_tally(const Tally *tally, const char *wanted) {
    Text digits = {0};
    tally_print(&digits, tally);
    assert_string_equal(text_string(&digits), wanted);
    text_free(&digits);
}

TEST(a_win_that_is_never_taken_is_found_and_counted_once) {
    Audit audit = audited(&RACE, (Bridge){.reply = wait_for_ever});
    check_tally(&audit.tallies[TALLY_LINES], "2");
    check_tally(&audit.tallies[TALLY_DRAWS], "1");
    check_tally(&audit.tallies[TALLY_SLIPS], "0");
    assert_int_equal(audit.findings[FINDING_ENDLESS].positions, 1);
    assert_int_equal(audit.findings[FINDING_ENDLESS].move_count, 1);
    audit_free(&audit);
}

TEST(a_lone_listing_that_never_finishes_hangs) {
    Game puzzle = RACE;
    puzzle.max_seats = 1;
    puzzle.turn = flight_turn;
    Audit audit = audited(&puzzle, (Bridge){.reply = wait_for_ever});
    check_tally(&audit.tallies[TALLY_FAULTS], "1");
    assert_contains(text_string(&audit.findings[FINDING_HANG].what), "never finishes");
    audit_free(&audit);
}

/* Seat 1 has three tries, and wins if it pushes. */
static int tries_turn(const void *state) {
    const Toy *toy = state;
    return toy->x > 0 || toy->steps == 3 ? TURN_OVER : 1;
}

static void tries_apply(void *state, const Move *move) {
    Toy *toy = state;
    toy->x = (double)move->arg[0];
    toy->steps++;
}

static Outcome tries_outcome(const void *state, int seat) {
    return (((const Toy *)state)->x > 0) == (seat == 1) ? OUTCOME_WIN : OUTCOME_LOSS;
}

static int forget_tries(void *state) {
    ((Toy *)state)->steps = 0;
    return 3;
}

TEST(tries_that_are_forgotten_count_as_those_that_are_not) {
    Game game = RACE;
    game.turn = tries_turn;
    game.apply = tries_apply;
    game.outcome = tries_outcome;
    for (int forgets = 0; forgets < 2; forgets++) {
        Audit audit = audited(
            &game, (Bridge){.reply = wait_for_ever, .forget = forgets ? forget_tries : NULL});
        check_tally(&audit.tallies[TALLY_WINS], "1");
        check_tally(&audit.tallies[TALLY_LOSSES], "3");
        assert_int_equal(audit.states, forgets ? 1 : 3);
        assert_true(audit_is_proved(&audit));
        audit_free(&audit);
    }
}

TEST(rounding_is_no_drift) {
    Audit audit = audited(&FLIGHT, (Bridge){.is_physics = true, .advance = fly_rounded});
    assert_false(audit_has_findings(&audit));
    check_tally(&audit.tallies[TALLY_WINS], "10");
    assert_true(audit.partings[0].share == 0 && audit.partings[1].share > 0);
    audit_free(&audit);
}

TEST(drift_is_placed_and_measured_and_an_error_ends_the_flight) {
    Audit audit = audited(&FLIGHT, (Bridge){.is_physics = true, .advance = fly_wrongly});
    assert_int_equal(audit.findings[FINDING_DRIFT].move_count, 5);
    assert_contains(text_string(&audit.findings[FINDING_DRIFT].what), "'Distance'");
    assert_near(audit.partings[1].listing - audit.partings[1].own, 0.5, 1e-9);
    assert_int_equal(audit.findings[FINDING_ERROR].move_count, 10);
    check_tally(&audit.tallies[TALLY_FAULTS], "9");
    audit_free(&audit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_that_is_never_taken_is_found_and_counted_once),
        cmocka_unit_test(a_lone_listing_that_never_finishes_hangs),
        cmocka_unit_test(tries_that_are_forgotten_count_as_those_that_are_not),
        cmocka_unit_test(rounding_is_no_drift),
        cmocka_unit_test(drift_is_placed_and_measured_and_an_error_ends_the_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
