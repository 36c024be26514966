/* The audit against a plain walk, on changed copies of our listings. */
#include "base/assets.h"
#include "base/memory.h"
#include "calc/opcode.h"
#include "play/catalogue.h"
#include "play/config.h"
#include "rules/referee.h"
#include "solve/exchange.h"
#include "solve/options.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { MUTANTS = 300, HANGS_MAX = 1 };

static const Budget AMPLE = {.nodes = UINT64_MAX, .memory = 64 << 20};

typedef struct {
    uint64_t of[TALLY_LINES];
} Counts;

/* It merges two states only if they are equal in every byte. */
typedef struct {
    Judge judge;
    Counts *counts; /* of the exchange being played */
    KeySet seen;
    Counts *below;
    size_t capacity;
    int hangs; /* each takes a million steps, so past a few the mutant is given up */
} Plain;

static void on_finding(void *context, FindingKind kind, const Match *match, const Move *move) {
    (void)match, (void)move;
    Plain *plain = context;
    plain->hangs += kind == FINDING_HANG;
    plain->counts->of[kind == FINDING_SLIP ? TALLY_SLIPS : TALLY_FAULTS]++;
}

static void play(Plain *plain, const Match *from, const Move *move, Counts *counts);

static Counts count_below(Plain *plain, const Match *match) {
    const Game *game = plain->judge.task->game;
    Text key = {0};
    text_add_bytes(&key, match->state, game->size);
    text_add_bytes(&key, &match->link.calc.state, sizeof(CalcState));
    text_add_bytes(&key, match->link.note, sizeof match->link.note);
    plain->seen.key_size = key.length;
    int64_t number = key_set_find(&plain->seen, key.bytes);
    if (number == KEY_SET_NONE) {
        Counts counts = {0};
        Options options = {0};
        assert_true(options_list(&options, game, match->state));
        for (size_t i = 0; i < options.count && plain->hangs <= HANGS_MAX; i++) {
            play(plain, match, &options.moves[i], &counts);
        }
        options_free(&options);
        number = key_set_add(&plain->seen, key.bytes);
        plain->below =
            memory_reserve(plain->below, &plain->capacity, (size_t)number + 1, sizeof counts);
        plain->below[number] = counts;
    }
    text_free(&key);
    return plain->below[number];
}

static void play(Plain *plain, const Match *from, const Move *move, Counts *counts) {
    const AuditTask *task = plain->judge.task;
    Match match = {memory_copy(from->state, task->game->size), from->link};
    plain->counts = counts;
    ExchangeEnd end = exchange_play(&plain->judge, &match, move);
    if (end == EXCHANGE_OVER) {
        counts->of[TALLY_DRAWS + game_outcome(task->game, match.state, task->seat)]++;
    } else if (end == EXCHANGE_OPEN) {
        Counts below = count_below(plain, &match);
        for (int kind = 0; kind < TALLY_LINES; kind++) {
            counts->of[kind] += below.of[kind];
        }
    }
    free(match.state);
}

/* Mostly steps that carry something from one reply to the next. */
static uint8_t random_opcode(Rng *rng) {
    static const uint8_t STEPS[] = {OP_ADD,      OP_SUB,    OP_MUL,    OP_SWAP,
                                    OP_ROTATE,   OP_LAST_X, OP_ENTER,  OP_POINT,
                                    OP_EXPONENT, OP_RETURN, OP_RANDOM, OP_WHOLE};
    static const uint8_t ROWS[] = {OP_STORE, OP_RECALL, OP_K_RECALL, OP_K_STORE};
    return rng_below(rng, 2)
               ? STEPS[rng_below(rng, COUNT_OF(STEPS))]
               : (uint8_t)(ROWS[rng_below(rng, COUNT_OF(ROWS))] + rng_between(rng, 3, 7));
}

/* Changes a step or two, or leads the jump after a stop through a few new steps at the end. */
static void mutate(Program *program, Rng *rng) {
    int end = program->length;
    for (int step = 0; step + 2 < end && program->length + 9 < CALC_MAX_STEPS; step++) {
        if (program->code[step] == OP_STOP && program->code[step + 1] == OP_GOTO &&
            rng_below(rng, 4)) {
            uint8_t *at = &program->code[program->length], target = program->code[step + 2];
            program->code[step + 2] = address_from_step(program->length);
            *at++ = OP_STORE + 13;
            for (int64_t count = rng_between(rng, 1, 5); count > 0; count--) {
                *at++ = random_opcode(rng);
            }
            memcpy(at, (uint8_t[]){OP_RECALL + 13, OP_GOTO, target}, 3);
            program->length = (int)(at + 3 - program->code);
        }
    }
    for (int64_t count = rng_below(rng, 3); count > 0; count--) {
        program->code[rng_below(rng, end)] = random_opcode(rng);
    }
    program->model = MODEL_MK61;
}

static void compare(const AuditTask *task, const void *start, int mutant) {
    Error error = {0};
    Match match = {.state = (void *)start};
    Plain plain = {.judge = {task, task->solver, on_finding, NULL, &plain}};
    Counts counts = {0};
    Audit audit;
    assert_true(link_switch_on(&match.link, task->program, task->game, task->bridge, start,
                               task->seat, &error));
    play(&plain, &match, NULL, &counts);
    key_set_free(&plain.seen);
    free(plain.below);
    if (plain.hangs > HANGS_MAX) {
        return;
    }
    assert_true(audit_run(task, AMPLE, &audit, &error));
    for (int kind = 0; kind < TALLY_LINES; kind++) {
        Text digits = {0};
        tally_print(&digits, &audit.tallies[kind]);
        if (strtoull(text_string(&digits), NULL, 10) != counts.of[kind]) {
            fail_msg("%s, mutant %d: count %d is %s, and %llu by the plain walk", task->game->id,
                     mutant, kind, text_string(&digits), (unsigned long long)counts.of[kind]);
        }
        text_free(&digits);
    }
    audit_free(&audit);
}

static Program example_of(const Game *game) {
    const Asset *asset = asset_find("examples/bachet.pmk");
    Listing *listing = memory_new(sizeof *listing);
    Player player;
    assert_true(listing_read(listing, asset->bytes, asset->size, &(Error){0}));
    assert_true(player_of_listing(&player, game, listing, false, &(Error){0}));
    free(listing);
    return player.program;
}

TEST(the_counts_are_those_of_a_plain_walk) {
    const Game *game = catalogue_find("bachet", NULL);
    Config config = config_new(game, 1);
    assert_true(config_set(&config, "heap=17", &(Error){0}));
    void *start = memory_new(game->size);
    assert_true(game_start(game, &config.setup, start, NULL));
    Solver *solver = audit_new_judge(game, start, AMPLE);
    Program example = example_of(game);
    for (int mutant = 0; mutant < MUTANTS; mutant++) {
        Rng rng = rng_new(2, (uint64_t)mutant);
        Program program = example;
        mutate(&program, &rng);
        compare(&(AuditTask){game, &config.setup, game->bridges, &program, mutant % 2,
                             .solver = solver},
                start, mutant);
    }
    solver_free(solver);
    free(start);
}

TEST(an_oracle_stops_at_its_first_counterexample_or_at_its_budget) {
    const Game *game = catalogue_find("bachet", NULL);
    Setup setup = game_default_setup(game);
    Program program = example_of(game);
    AuditTask task = {game, &setup, game->bridges, &program, 1, .stops_at_first = true};
    Audit audit;
    assert_true(
        audit_run(&task, (Budget){.nodes = 5, .memory = AMPLE.memory}, &audit, &(Error){0}));
    assert_int_equal(audit.coverage, COVERAGE_NODES);
    audit_free(&audit);

    program.code[16] = 9;
    assert_true(audit_run(&task, AMPLE, &audit, &(Error){0}));
    assert_int_equal(audit.coverage, COVERAGE_FIRST);
    assert_int_equal(audit.findings[FINDING_ILLEGAL].move_count, 1);
    audit_free(&audit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counts_are_those_of_a_plain_walk),
        cmocka_unit_test(an_oracle_stops_at_its_first_counterexample_or_at_its_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
