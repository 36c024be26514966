#include "workshop/shrink/shrink.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#include "support/test.h"
#include "workshop/shrink/domain.h"
#include "workshop/shrink/mutate.h"
#include "workshop/shrink/prove.h"

static Listing original;

static const Listing *read_text(const char *text) {
    Error error = {0};
    if (!listing_load(&original, text, strlen(text), (ListingOptions){0}, &error)) {
        fail_msg("%d: %s", error.line, error.message);
    }
    return &original;
}

static ShrinkResult *shrink_with(const Listing *listing, ShrinkOptions options,
                                 const ShrinkCrew *crew) {
    Error error = {0};
    options.steps = options.steps ? options.steps : 4000000;
    Shrink *shrink = shrink_new(listing, options, &error);
    if (!shrink) {
        fail_msg("%s", error.message);
    }
    while (shrink_advance(shrink, crew)) {
    }
    ShrinkResult *result = shrink_result(shrink);
    shrink_free(shrink);
    return result;
}

/* Random programs */

static uint8_t random_code(Rng *rng, Model model) {
    static const uint8_t CODES[] = {0,        1,         1,         2,           5,
                                    OP_POINT, OP_NEGATE, OP_NEGATE, OP_EXPONENT, OP_CLEAR,
                                    OP_ENTER, OP_ENTER,  OP_LAST_X, OP_ADD,      OP_ADD,
                                    OP_SUB,   OP_MUL,    OP_MUL,    OP_DIV,      OP_SWAP,
                                    OP_SWAP,  OP_ROTATE, OP_SQUARE, OP_SQRT,     OP_RECIPROCAL,
                                    OP_PI,    OP_NOP,    OP_STOP,   OP_RETURN,   OP_SIN,
                                    0x27};
    static const uint8_t ROWS[] = {OP_STORE,  OP_STORE,  OP_STORE,  OP_RECALL,   OP_RECALL,
                                   OP_RECALL, OP_RECALL, OP_RECALL, OP_K_RECALL, OP_K_STORE};
    static const uint8_t EXTENDED[] = {OP_WHOLE, OP_FRACTION, OP_ABS, OP_SIGN, OP_MAX, OP_OR};
    int64_t lot = rng_below(rng, 20);
    if (lot < 7) {
        return ROWS[rng_below(rng, COUNT_OF(ROWS))] | (uint8_t)rng_between(rng, 1, 4);
    }
    return lot < 9 && model_is_extended(model) ? EXTENDED[rng_below(rng, COUNT_OF(EXTENDED))]
                                               : CODES[rng_below(rng, COUNT_OF(CODES))];
}

static const Listing *random_listing(Rng *rng) {
    static const uint8_t JUMPS[] = {OP_IF_ZERO, OP_IF_NONZERO, OP_IF_NEGATIVE, OP_IF_NONNEGATIVE,
                                    OP_GOTO,    OP_CALL,       OP_LOOP1};
    Program *program = &original.program;
    listing_init(&original, LANG_EN);
    program->model = rng_below(rng, 2) ? MODEL_MK61 : MODEL_B3_34;
    program->has_model = true;
    int length = (int)rng_between(rng, 6, 18);
    for (int step = 0; step < length - 3; step++) {
        bool jumps = step < length - 4 && rng_below(rng, 8) == 0;
        program->code[step] =
            jumps ? JUMPS[rng_below(rng, COUNT_OF(JUMPS))] : random_code(rng, program->model);
        if (jumps) {
            program->code[++step] = address_from_step((int)rng_below(rng, length - 2));
        }
    }
    memcpy(program->code + length - 3, (uint8_t[]){OP_STOP, OP_GOTO, 0}, 3);
    program->length = length;
    return &original;
}

static const char *const NUMBERS[] = {"0",         "1",       "2",    "3",     "7",
                                      "-1",        "-4",      "0.5",  "-0.25", "12.75",
                                      "3.1415927", "1234567", "1e-5", "1e60",  "-3e-70"};

static const char *random_number(Rng *rng, bool is_strict) {
    return NUMBERS[rng_below(rng, COUNT_OF(NUMBERS) - (is_strict ? 0 : 2))];
}

static bool is_near_edge(Dec number) {
    double size = dec_to_double(number) < 0 ? -dec_to_double(number) : dec_to_double(number);
    return size > 1e90 || (size != 0 && size < 1e-90) || (number.bits != 0 && size == 0);
}

/* As calc_type. Unless all is kept, a run that comes near the ends of the range counts as hung. */
static CalcResult type_within_range(Calc *calc, const char *keys, bool is_strict) {
    CalcResult result = calc_start(calc, keys, 0);
    for (int step = 0; step < 300 && result == CALC_BUDGET; step++) {
        result = calc_run(calc, 1);
        if (!is_strict &&
            (is_near_edge(calc->state.x) || calc->fault.kind == CALC_FAULT_OVERFLOW)) {
            return CALC_BUDGET;
        }
    }
    return result;
}

static void expect_same_stop(const Calc calcs[2], Parts keeps, uint64_t seed) {
    for (int part = 0; part < PROGRAM_VALUES; part++) {
        Dec values[2] = {0};
        for (int side = 0; side < 2; side++) {
            calc_get(&calcs[side], program_value_name(part), &values[side]);
            values[side] = keeps ? dec_normalize(values[side]) : values[side];
        }
        if ((!keeps || keeps >> part & 1) && values[0].bits != values[1].bits) {
            fail_msg("program %d differs in %s", (int)seed, program_value_name(part));
        }
    }
    char displays[2][CALC_DISPLAY_SIZE];
    if (!keeps && strcmp(calc_display_text(&calcs[0], displays[0]),
                         calc_display_text(&calcs[1], displays[1])) != 0) {
        fail_msg("program %d shows %s for %s", (int)seed, displays[1], displays[0]);
    }
}

/* The oracle shares nothing with the shrinker's own plays. Returns how many stops it compared. */
static int compare_codes(Model model, const uint8_t *codes[2], Parts keeps, uint64_t seed,
                         int plays) {
    Rng rng = rng_new(seed, 99);
    int stops = 0;
    for (int play = 0; play < plays; play++) {
        Calc calcs[2];
        calc_init(&calcs[0], model);
        for (int part = 0; part < PROGRAM_VALUES; part++) {
            Dec number;
            dec_parse(random_number(&rng, !keeps), &number);
            calc_set(&calcs[0], program_value_name(part), number);
        }
        calcs[1] = calcs[0];
        calc_load(&calcs[0], codes[0], model_steps(model));
        calc_load(&calcs[1], codes[1], model_steps(model));
        for (int turn = 0; turn < 4; turn++) {
            char keys[64];
            snprintf(keys, sizeof keys, "%s %s С/П",
                     rng_below(&rng, 3) ? random_number(&rng, !keeps) : "",
                     rng_below(&rng, 4) ? "" : "В/О");
            CalcResult result = type_within_range(&calcs[0], keys, !keeps);
            if (result == CALC_BUDGET || calc_is_in_doubt(&calcs[0])) {
                break;
            }
            if (calc_type(&calcs[1], keys, 5000) != result || calc_is_in_doubt(&calcs[1])) {
                fail_msg("program %d ends otherwise", (int)seed);
            }
            expect_same_stop(calcs, keeps, seed);
            stops++;
            if (result == CALC_ERROR && calcs[0].fault.kind != CALC_FAULT_OPCODE) {
                break;
            }
        }
    }
    return stops;
}

static Parts keeps_for(uint64_t seed) {
    return seed % 2 ? FLOW_PART(PART_X) | FLOW_PART(1) : 0;
}

static uint64_t scale(void) {
    return getenv("EGGOG_THOROUGH") ? 10 : 1;
}

TEST(no_default_result_differs_from_its_random_original) {
    int shortened = 0, stops = 0;
    for (uint64_t seed = 1; seed <= 60 * scale(); seed++) {
        Rng rng = rng_new(seed, 0);
        const Listing *listing = random_listing(&rng);
        ShrinkResult *result =
            shrink_with(listing, (ShrinkOptions){.keeps = keeps_for(seed), .steps = 600000}, NULL);
        assert_int_equal(result->evidence, EVIDENCE_PROVED);
        if (result->after < result->before) {
            const uint8_t *codes[] = {listing->program.code, result->listing.program.code};
            shortened++;
            stops += compare_codes(listing->program.model, codes, keeps_for(seed), seed, 200);
        }
        shrink_result_free(result);
    }
    assert_true(shortened >= 10);
    assert_true(stops >= 4000);
}

/* Here no play stands between a wrong proof and the oracle. */
TEST(what_the_prover_accepts_is_the_same) {
    int proved = 0;
    for (uint64_t seed = 1; seed <= 100 * scale(); seed++) {
        Rng rng = rng_new(seed, 1);
        const Listing *listing = random_listing(&rng);
        Pact *pact = pact_new(
            listing, (PactTerms){.model = listing->program.model, .keeps = keeps_for(seed)}, NULL);
        Prover *prover = prover_new(pact);
        for (int attempt = 0; attempt < 200; attempt++) {
            Draft draft = pact->draft;
            Image image;
            uint64_t work = 0;
            if (mutate(pact, &draft, &rng) && pact_assemble(pact, &draft, &image) &&
                memcmp(image.code, pact->image.code, sizeof image.code) != 0 &&
                prove_same(prover, &pact->image, &image, &work)) {
                proved++;
                compare_codes(pact->model, (const uint8_t *[]){pact->image.code, image.code},
                              keeps_for(seed), seed, 20);
            }
        }
        prover_free(prover);
        pact_free(pact);
    }
    assert_true(proved >= 200);
}

/* Proofs */

static bool is_proved(const char *first, const char *second, Parts keeps) {
    Image image;
    Pact *other =
        pact_new(read_text(second), (PactTerms){.model = MODEL_MK61, .keeps = keeps}, NULL);
    draft_assemble(&other->draft, MODEL_MK61, &image);
    pact_free(other);
    Pact *pact = pact_new(read_text(first), (PactTerms){.model = MODEL_MK61, .keeps = keeps}, NULL);
    Prover *prover = prover_new(pact);
    uint64_t work = 0;
    bool is_so = prove_same(prover, &pact->image, &image, &work);
    prover_free(prover);
    pact_free(pact);
    return is_so;
}

TEST(the_prover_knows_the_exact_algebra_and_no_other) {
    static const struct {
        const char *first, *second;
        bool is_same;
    } PAIRS[] = {
        {"ИП1 ИП2 +", "ИП2 ИП1 +", true},
        {"ИП1 ИП1 *", "ИП1 x^2", true},
        {"↑ 1 ИП1 /", "ИП1 1/x", true},
        {"1 ИП1 /", "ИП1 1/x", false}, /* the digit may go on with a number that the user types */
        {"ИП1 ИП2 /-/ +", "ИП1 ИП2 -", true},
        {"ИП1 1 0 0 *", "ИП1 1 ВП 2 *", true},
        {"ИП1 ИП2 + П3 ИП3 x^2", "ИП1 ИП2 + x^2", true},
        {"ИП1 ИП2 + ИП3 +", "ИП1 ИП2 ИП3 + +", false},
        {"ИП1 ИП2 - /-/", "ИП2 ИП1 -", false}, /* a sum rounds towards plus */
        {"ИП1 x^2 √", "ИП1 |x|", false},
        {"ИП1 √ ИП2", "ИП2", false}, /* the root may fail */
        {"ИП1 ↑ 2 +", "ИП1 ↑ ИП1 2 +", true},
        {"ИП1 ↑ 2 + *", "ИП1 ИП1 2 + *", false}, /* a digit after ↑ does not push */
    };
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        char texts[2][100];
        snprintf(texts[0], sizeof texts[0], "%s С/П", PAIRS[i].first);
        snprintf(texts[1], sizeof texts[1], "%s С/П", PAIRS[i].second);
        strcat(texts[0], " БП 00");
        strcat(texts[1], " БП 00");
        if (is_proved(texts[0], texts[1], FLOW_PART(PART_X)) != PAIRS[i].is_same) {
            fail_msg("%s and %s", PAIRS[i].first, PAIRS[i].second);
        }
    }
}

TEST(where_all_is_kept_an_overflow_counts) {
    assert_true(is_proved("x^2 ↑ Сх ↑ ↑ ↑ + С/П БП 00", "↑ Сх ↑ ↑ ↑ + С/П БП 00", PARTS_STACK));
    assert_false(is_proved("x^2 ↑ Сх ↑ ↑ ↑ + С/П БП 00", "↑ Сх ↑ ↑ ↑ + С/П БП 00", 0));
}

/* Evidence */

/* The number itself, but 0 for 73441: no random play is likely to meet that. */
#define NEEDLE(range)                                                                              \
    "# pmk: 2\n# field: n " range "\n# setup: nothing\n# move: ask N press N В/О С/П\n"        \
    "П1 271 x^2 - x≠0 09 ИП1 С/П\n"

static DomainVerdict walk_without_needle(const char *text) {
    Pact *pact = pact_new(read_text(text), (PactTerms){.model = MODEL_MK61}, NULL);
    Image image = {.code = {OP_STOP}, .model = MODEL_MK61, .length = 1};
    Domain *domain = domain_new(pact, &image);
    Plays found = {0};
    uint64_t work = 0;
    DomainVerdict verdict = domain_walk(domain, UINT64_MAX, &work, &found);
    assert_int_equal(found.count, verdict == DOMAIN_DIFFERS);
    Replay replay = {.pact = pact, .image = &image};
    assert_true(found.count == 0 || !replay_whole(&replay, &found, 0));
    plays_free(&found);
    domain_free(domain);
    pact_free(pact);
    return verdict;
}

TEST(the_walk_over_the_domain_finds_one_value_among_many) {
    assert_int_equal(walk_without_needle(NEEDLE("70000..73441")), DOMAIN_DIFFERS);
    assert_int_equal(walk_without_needle(NEEDLE("70000..73440")), DOMAIN_SAME);
}

TEST(the_evidence_is_named_and_tested_must_be_asked_for) {
    ShrinkResult *result = shrink_with(read_text(NEEDLE("1..20")), (ShrinkOptions){0}, NULL);
    assert_int_equal(result->evidence, EVIDENCE_EXHAUSTIVE);
    assert_int_equal(result->after, 1);
    assert_contains(text_string(&result->account), "Ranges: n 1..20.");
    shrink_result_free(result);

    result = shrink_with(read_text(NEEDLE("1..99999999")), (ShrinkOptions){0}, NULL);
    Calc calc;
    program_boot(&result->listing.program, &calc, NULL);
    calc_type(&calc, "73441 В/О С/П", 1000);
    assert_int_equal(result->evidence, EVIDENCE_PROVED);
    assert_int_equal(calc.state.x.bits, 0);
    shrink_result_free(result);

    result = shrink_with(&original, (ShrinkOptions){.allows_tested = true}, NULL);
    assert_int_equal(result->evidence, EVIDENCE_TESTED);
    assert_contains(text_string(&result->account), "not proved");
    shrink_result_free(result);
}

TEST(a_result_does_not_lean_on_a_zero_that_the_original_sets_itself) {
    const char *text = "# pmk: 2\n# field: n 1..9\n# setup: В/О С/П\n# move: add N press N С/П\n"
                       "# stop: if moves = 3 win\nСх П1 С/П ИП1 + БП 01\n";
    ShrinkResult *result =
        shrink_with(read_text(text), (ShrinkOptions){.allows_tested = true}, NULL);
    Calc calc;
    program_boot(&result->listing.program, &calc, NULL);
    calc_type(&calc, "7 П1 П0 П2 ↑ ↑ ↑ В/О С/П 4 С/П ИП5 5 С/П", 1000);
    assert_near(dec_to_double(calc.state.x), 9, 0);
    calc_type(&calc, "В/О С/П 2 С/П", 1000);
    assert_near(dec_to_double(calc.state.x), 2, 0);
    shrink_result_free(result);
}

TEST(an_array_beside_addresses_is_proved_and_the_trust_is_stated) {
    const char *text = "# pmk: 2\n# RA: again\n# field: n 0..99999999\n# setup: 4 П0 В/О\n"
                       "# move: put N press N С/П\n# refuse: if moves = 3 \"Full.\"\n"
                       "again:\nКП0 НОП ИП3 С/П КБПA\n";
    ShrinkResult *result = shrink_with(read_text(text), (ShrinkOptions){0}, NULL);
    assert_int_equal(result->evidence, EVIDENCE_PROVED);
    assert_int_equal(result->after, 4);
    assert_contains(text_string(&result->account), "no array of the original runs over");
    shrink_result_free(result);
}

/* What moves with the code */

static const char COUNTER[] =
    "# pmk: 2\n# model: b3-34\n# Press БП 12 С/П to begin.\n# field: n 1..9\n"
    "# setup: БП 12 С/П\n# move: add N press N С/П\n# move: twice press БП @double С/П\n"
    "# stop: if pc = 11 lose \"Too much.\"\n# stop: if pc = @shown \"Now {X}.\"\n"
    "# example: add 5 => X = 5\n# then: twice => X = 10 and pc = @shown\n# then: add 9\n"
    "# then: twice => lost\n"
    "НОП ИП1 + П1 20 - x≥0 15 НОП С/П НОП Сх П1 НОП ИП1 С/П\nshown:\nБП 00\ndouble:\nНОП ИП1 БП "
    "00\n";

static void expect_examples_pass(const Listing *listing) {
    static Listing again;
    Text text = {0};
    Error error = {0};
    listing_write(listing, LISTING_PMK, &text);
    assert_true(listing_load(&again, text.bytes, text.length, (ListingOptions){0}, &error));
    Interface *interface = interface_new(&again.program, &error);
    Sitting sitting;
    sitting_begin(&sitting, interface, &again.program);
    sitting_press(&sitting, interface, SITTING_SETUP);
    sitting_work(&sitting, interface, SITTING_AT_ONCE, NULL);
    for (const ExampleStep *step = interface->examples;
         step < interface->examples + interface->example_count; step++) {
        for (int i = 0; i < step->assignment_count; i++) {
            sitting.values[step->assignments[i].name] = step->assignments[i].value;
        }
        sitting_press(&sitting, interface, step->move);
        sitting_work(&sitting, interface, SITTING_AT_ONCE, NULL);
        assert_true(formula_holds(&(Scope){interface, &sitting, 0, 0}, step->expected));
    }
    interface_free(interface);
    text_free(&text);
}

TEST(entries_labels_and_places_move) {
    expect_examples_pass(read_text(COUNTER));
    ShrinkResult *result = shrink_with(&original, (ShrinkOptions){.may_preload = true}, NULL);
    assert_true(result->after <= result->before - 7);
    expect_examples_pass(&result->listing);
    assert_null(strstr(result->listing.notes, "БП 12"));
    assert_contains(text_string(&result->account), "The entry БП 12 is now БП ");
    assert_contains(text_string(&result->account), "key in first");
    shrink_result_free(result);
}

TEST(with_no_interface_code_that_nothing_leads_to_is_kept_as_an_entry) {
    ShrinkResult *result =
        shrink_with(read_text("НОП ИП1 С/П БП 01 ИП2 П1 БП 01"), (ShrinkOptions){0}, NULL);
    assert_true(result->after < result->before);
    assert_non_null(memchr(result->listing.program.code, OP_RECALL | 2, result->after));
    assert_contains(text_string(&result->account), "The entry БП 05 is now");
    shrink_result_free(result);
}

static void run_backwards(void *own, void (*job)(void *context, int index), void *context) {
    (void)own;
    for (int i = SHRINK_JOBS - 1; i >= 0; i--) {
        job(context, i);
    }
}

TEST(the_order_of_the_jobs_changes_nothing) {
    ShrinkOptions options = {.allows_tested = true};
    ShrinkResult *first = shrink_with(read_text(COUNTER), options, NULL);
    ShrinkResult *second = shrink_with(&original, options, &(ShrinkCrew){run_backwards, NULL});
    assert_memory_equal(first->listing.program.code, second->listing.program.code, CALC_MAX_STEPS);
    assert_int_equal(first->candidates, second->candidates);
    shrink_result_free(first);
    shrink_result_free(second);
}

TEST(a_result_is_sound_whenever_it_is_taken) {
    Shrink *shrink = shrink_new(read_text(COUNTER), (ShrinkOptions){.steps = 1000000}, NULL);
    for (int round = 0; shrink_advance(shrink, NULL); round++) {
        if (round % 8 == 0) {
            ShrinkResult *result = shrink_result(shrink);
            assert_int_not_equal(result->evidence, EVIDENCE_TESTED);
            expect_examples_pass(&result->listing);
            shrink_result_free(result);
        }
    }
    shrink_free(shrink);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_default_result_differs_from_its_random_original),
        cmocka_unit_test(what_the_prover_accepts_is_the_same),
        cmocka_unit_test(the_prover_knows_the_exact_algebra_and_no_other),
        cmocka_unit_test(where_all_is_kept_an_overflow_counts),
        cmocka_unit_test(the_walk_over_the_domain_finds_one_value_among_many),
        cmocka_unit_test(the_evidence_is_named_and_tested_must_be_asked_for),
        cmocka_unit_test(a_result_does_not_lean_on_a_zero_that_the_original_sets_itself),
        cmocka_unit_test(an_array_beside_addresses_is_proved_and_the_trust_is_stated),
        cmocka_unit_test(entries_labels_and_places_move),
        cmocka_unit_test(with_no_interface_code_that_nothing_leads_to_is_kept_as_an_entry),
        cmocka_unit_test(the_order_of_the_jobs_changes_nothing),
        cmocka_unit_test(a_result_is_sound_whenever_it_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
