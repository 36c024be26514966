/* Listings that declare their own keys. */
#include "rules/seat.h"

#include "base/memory.h"
#include "play/catalogue.h"
#include "play/inspection.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Bachet's game with takes up to 3, and the heap in R0: it leaves a multiple of 4, or takes 1. */
static const uint8_t CODE[] = {0x60, 0x14, 0x11, 0x40, 0x04, 0x13, 0x35, 0x04, 0x12, 0x5E, 0x12,
                               0x01, 0x41, 0x60, 0x14, 0x11, 0x40, 0x61, 0x50, 0x51, 0x00};
#define HEAD "plays: bachet\nsetting: heap 1..99\nfield: count 1..9\n"
#define KEYS "hears: take COUNT press COUNT С/П\nhears: nothing press 0 С/П\n"
#define BACHET HEAD "setup: HEAP П0 В/О\n" KEYS

typedef struct {
    Inspection inspection;
    Error error;
    bool is_done;
} Run;

static Run *audited(const char *id, const char *setting, int seat, const char *fields) {
    Run *run = memory_new(sizeof *run);
    Listing *listing = memory_new(sizeof *listing);
    Config *config = memory_new(sizeof *config);
    listing_init(listing, LANG_EN);
    program_set_code(&listing->program, CODE, sizeof CODE);
    char *copy = memory_copy_string(fields);
    int line = 1;
    for (char *field = strtok(copy, "\n"); field; field = strtok(NULL, "\n")) {
        char *colon = strchr(field, ':');
        *colon = '\0';
        assert_true(
            declaration_add(&listing->program.declaration, field, colon + 2, line++, &run->error));
    }
    *config = config_new(catalogue_find(id, NULL), 1);
    assert_true(!setting || config_set(config, setting, &run->error));
    Budget budget = {.nodes = UINT64_MAX, .memory = 64 << 20};
    run->is_done = inspection_run(&run->inspection, config, listing, seat, budget, &run->error);
    free(copy);
    free(config);
    free(listing);
    return run;
}

static void finish(Run *run) {
    inspection_free(&run->inspection);
    free(run);
}

static void check_wins(const Run *run, const char *wanted) {
    Text digits = {0};
    assert_string_equal(run->error.message, "");
    tally_print(&digits, &run->inspection.audit.tallies[TALLY_WINS]);
    assert_string_equal(text_string(&digits), wanted);
    assert_true(audit_is_proved(&run->inspection.audit));
    text_free(&digits);
}

TEST(a_declared_seat_is_proved) {
    Run *run = audited("bachet", "heap=21", SEAT_NONE,
                       BACHET "answers: take X win if R0 = 0\nanswers: take X");
    check_wins(run, "243");
    assert_false(audit_has_findings(&run->inspection.audit));
    assert_int_equal(run->inspection.audit.states, 5);
    finish(run);
}

TEST(its_findings_have_its_own_keys) {
    Run *run = audited("bachet", NULL, 0, BACHET "answers: take X win if R0 = 8\nanswers: take X");
    assert_string_equal(text_string(&run->inspection.audit.findings[FINDING_FALSE_CLAIM].script),
                        "keys 13 П0 В/О\nkeys 0 С/П\nstart 1 С/П\n");
    finish(run);
    run = audited("bachet", NULL, 0, BACHET "answers: take X / 2");
    assert_int_equal(run->inspection.audit.findings[FINDING_ILLEGAL].positions, 1);
    finish(run);
}

TEST(what_only_a_formula_reads_or_keeps_tells_states_apart) {
    /* Each refuses to answer only after three takes of 3. */
    static const char *const FIELDS[] = {
        BACHET "keep: sum = sum + count\nanswers: take X if sum != 9 or moves != 4",
        HEAD "setup: HEAP П0 В/О\nhears: take COUNT press ИП6 П7 ИП5 П6 COUNT П5 С/П\n"
             "hears: nothing press 0 С/П\nanswers: take X if R5 + R6 + R7 != 9"};
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        Run *run = audited("bachet", NULL, 0, FIELDS[i]);
        check_wins(run, "26");
        finish(run);
    }
}

TEST(every_random_set_up_is_tried) {
    Run *run = audited("bachet", NULL, 0,
                       HEAD "random: spoil 0..9\nsetup: SPOIL П9 HEAP П0 В/О\n" KEYS
                            "answers: take X if R9 != 7");
    check_wins(run, "243");
    assert_int_equal(run->inspection.audit.odds.faults, 1);
    assert_int_equal(run->inspection.audit.odds.total, 10);
    finish(run);
}

TEST(a_declaration_that_does_not_fit_names_its_line) {
    static const struct {
        const char *game, *setting, *fields, *words;
        int line;
    } CASES[] = {
        {"nim", NULL, BACHET "answers: take X", "plays 'bachet', not nim", 1},
        {"bachet", NULL, BACHET "answers: grab X", "take COUNT", 7},
        {"bachet", NULL, BACHET "answers: take X, Y", "take COUNT", 7},
        {"bachet", NULL, BACHET, "'answers'", 1},
        {"bachet", NULL, BACHET "answers: take seconds", "'seconds'", 1},
        {"bachet", "heap=100", BACHET "answers: take X", "heap=100", 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Run *run = audited(CASES[i].game, CASES[i].setting, 0, CASES[i].fields);
        assert_false(run->is_done);
        assert_contains(run->error.message, CASES[i].words);
        assert_int_equal(run->error.line, CASES[i].line);
        finish(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_declared_seat_is_proved),
        cmocka_unit_test(its_findings_have_its_own_keys),
        cmocka_unit_test(what_only_a_formula_reads_or_keeps_tells_states_apart),
        cmocka_unit_test(every_random_set_up_is_tried),
        cmocka_unit_test(a_declaration_that_does_not_fit_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
