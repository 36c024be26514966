#include "support/test.h"

#include "base/rng.h"
#include "calc/opcode.h"
#include "program/assemble.h"
#include "program/flow.h"

#include <string.h>

enum { PROGRAMS = 3000, STEPS = 150 };

#define PROGRAM(...) program_of((uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))

static Program program_of(const uint8_t *code, int count) {
    Program program = program_new();
    program_set_code(&program, code, count);
    return program;
}

static Flow flow_of(const Program *program, Parts seen) {
    Flow flow;
    FlowTerms terms = flow_terms(program);
    terms.seen = seen;
    flow_analyse(&flow, program, &terms);
    return flow;
}

TEST(a_jump_over_a_cell_is_followed) {
    Program program = PROGRAM(0x51, 0x03, 0x51, 0x60, 0x50);
    Outline outline;
    flow_outline(&outline, &program);
    assert_memory_equal(outline.is_operand, ((bool[]){0, 1, 0, 0, 0}), 5);
    assert_memory_equal(outline.is_reached, ((bool[]){1, 0, 0, 1, 1}), 5);
}

TEST(an_indirect_jump_is_resolved_only_by_a_constant) {
    /* Сх 1 0 П7 КБП7, then ИП1 С/П БП 00 at 10. */
    Program program = PROGRAM(0x0D, 1, 0, 0x47, 0x87, 0, 0, 0, 0, 0, 0x61, 0x50, 0x51, 0);
    Flow flow = flow_of(&program, FLOW_PART(PART_X));
    assert_int_equal(flow.target[4], 0x10);
    assert_false(flow.is_open || flow.may_run[5]);
    assert_int_equal(flow.live[0], FLOW_PART(1));
    /* Without Сх the digits may go on with a number that the user has typed. */
    program.code[0] = 0;
    flow = flow_of(&program, FLOW_PART(PART_X));
    assert_int_equal(flow.target[4], FLOW_ANY);
    assert_true(flow.is_open && flow.may_run[5]);
}

TEST(a_return_from_nowhere_goes_to_01) {
    Program program = PROGRAM(0x54, 0x62, 0x50, 0x52, 0x63);
    Flow flow = flow_of(&program, FLOW_PART(PART_X));
    assert_false(flow.may_run[4]);
    assert_int_equal(flow.live[3] & PARTS_REGISTERS, FLOW_PART(2));
}

TEST(keys_give_entries_and_changes) {
    Program program = PROGRAM(0x50);
    strcpy(program.keys, "5 П3 БП 36 С/П 2 С/П");
    FlowTerms terms = flow_terms(&program);
    assert_int_equal(terms.entry_count, 2);
    assert_int_equal(terms.entries[1], 0x36);
    assert_int_equal(terms.changed, PARTS_STACK | FLOW_PART(3));
}

TEST(keys_enter_where_they_step_and_where_they_leave_the_counter) {
    static const struct {
        const char *keys;
        uint8_t entries[3];
    } CASES[] = {
        {"3 П8 БП 50", {0x50}},
        {"5 ПП 6 ПП 7 С/П", {0}},
        {"ШГ> С/П", {0}},
        {"БП 05 5 ПП 6 С/П", {0x05, 0x06}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Program program = PROGRAM(0x50);
        strcpy(program.keys, CASES[i].keys);
        FlowTerms terms = flow_terms(&program);
        assert_memory_equal(terms.entries + 1, CASES[i].entries, sizeof CASES->entries);
    }
}

static uint8_t random_code(Rng *rng) {
    static const uint8_t ROWS[] = {0x00, 0x00, 0x00, 0x10, 0x40, 0x40, 0x50, 0x60, 0x60};
    if (rng_below(rng, 8) == 0) {
        return (uint8_t)rng_below(rng, 256);
    }
    uint8_t row = ROWS[rng_below(rng, COUNT_OF(ROWS))];
    return row + rng_below(rng, row == 0x10 ? 5 : row == 0 ? 16 : 15);
}

static Program random_program(Rng *rng) {
    Program program = program_new();
    program.model = rng_below(rng, 2) ? MODEL_MK61 : MODEL_B3_34;
    int length = (int)rng_between(rng, 4, 30);
    for (int step = 0; step < length; step++) {
        bool is_address = step > 0 && opcode_info(program.code[step - 1])->takes_address;
        program.code[step] = is_address && rng_below(rng, 20)
                                 ? address_from_step((int)rng_below(rng, length))
                                 : random_code(rng);
    }
    memcpy(program.code + length, (uint8_t[]){OP_STOP, OP_GOTO, 0}, 3);
    program.length = length + 3;
    for (int i = 0; i < model_registers(program.model); i++) {
        program.has_value[i] = rng_below(rng, 5) > 0;
        program.values[i] = dec_from_int(rng_below(rng, length));
    }
    return program;
}

static Dec *part_in(CalcState *state, int part) {
    Dec *others[] = {&state->x, &state->y, &state->z, &state->t, &state->x1, &state->x2};
    return part < PART_X ? &state->reg[part] : others[part - PART_X];
}

static void spoil(Calc *calc, Parts dead, Rng *rng) {
    for (int part = 0; part < PART_SEED; part++) {
        if (dead & FLOW_PART(part)) {
            *part_in(&calc->state, part) = dec_from_int(rng_between(rng, -99, 99));
        }
    }
    calc->state.cells[1] = dead & FLOW_PART(PART_X2) ? rng_below(rng, 10) : calc->state.cells[1];
    calc->state.seed = dead & FLOW_PART(PART_SEED) ? rng_below(rng, 10) : calc->state.seed;
}

static void work_at_stop(Calc *calc, Calc *twin, Rng *rng) {
    static const char *const LINES[] = {"С/П", "7 С/П", "2 ↑ 3 С/П", "4 ВП 1 С/П", "1 В/О С/П"};
    const char *line = LINES[rng_below(rng, COUNT_OF(LINES))];
    calc_start(calc, line, 0);
    calc_start(twin, line, 0);
}

/* Before each step the twin has rubbish put in all that is called dead. Returns the parts spoilt.
 */
static int check_program(const Program *program, Rng *rng) {
    Parts seen = rng_below(rng, 2) ? FLOW_PART(PART_X) : rng_next(rng) & (FLOW_PART(PART_X2) - 1);
    Flow flow = flow_of(program, seen);
    Calc calc;
    assert_true(program_boot(program, &calc, NULL));
    calc_start(&calc, "5 В/О С/П", 0);
    Calc twin = calc;
    int spoilt = 0;
    for (int step = 0; step < STEPS; step++) {
        int cell = calc_cell(&calc, calc.state.pc);
        const Opcode *opcode = opcode_info(calc.state.code[cell]);
        uint8_t next = address_next(calc.state.pc);
        assert_true(flow.may_run[cell]);
        assert_true(!opcode->takes_address || flow.may_be_address[calc_cell(&calc, next)]);
        spoil(&twin, ~flow.live[cell], rng);
        spoilt += PART_COUNT - __builtin_popcount(flow.live[cell]);
        CalcResult result = calc_run(&calc, 1);
        assert_int_equal(calc_run(&twin, 1), result);
        if (result == CALC_ERROR && calc.fault.kind != CALC_FAULT_OPCODE) {
            break;
        }
        assert_int_equal(twin.state.pc, calc.state.pc);
        if (opcode->use == USE_ADDRESS && flow.target[cell] >= 0 && calc.state.pc != next) {
            assert_int_equal(calc.state.pc, flow.target[cell]);
        }
        for (int part = 0; part < PART_X2 && result != CALC_BUDGET; part++) {
            assert_true(!(seen & FLOW_PART(part)) ||
                        part_in(&calc.state, part)->bits == part_in(&twin.state, part)->bits);
        }
        if (result != CALC_BUDGET) {
            work_at_stop(&calc, &twin, rng);
        }
        if (!calc_is_running(&calc) || calc_is_in_doubt(&calc)) {
            break;
        }
    }
    return spoilt;
}

TEST(random_programs_use_nothing_that_is_called_dead) {
    int spoilt = 0;
    for (int seed = 1; seed <= PROGRAMS; seed++) {
        Rng rng = rng_new(seed, 0);
        Program program = random_program(&rng);
        spoilt += check_program(&program, &rng);
    }
    assert_true(spoilt > 100 * PROGRAMS);
}

TEST(labels_become_addresses_digits_and_values) {
    Assembly assembly = {0};
    Error error = {0};
    int far = assembly_label(&assembly, "Far");
    assembly_add(&assembly, OP_GOTO, 1);
    assembly_add_address(&assembly, assembly_label(&assembly, "FAR"), 1);
    assembly_add_digits(&assembly, far, 2);
    assembly_set_value(&assembly, 2, far, 1, 3);
    assembly_set_start(&assembly, far, 4);
    Program program = program_new();
    assert_false(assembly_finish(&assembly, &program, &error));
    assert_int_equal(error.line, 1);
    while (assembly.count < 12) {
        assembly_add(&assembly, 0, 5);
    }
    assert_true(assembly_place(&assembly, far, 6, &error));
    assembly_add(&assembly, OP_STOP, 6);
    assert_false(assembly_place(&assembly, far, 7, &error));
    assert_true(assembly_finish(&assembly, &program, &error));
    assert_memory_equal(program.code, ((uint8_t[]){0x51, 0x12, 1, 2, 0}), 5);
    assert_int_equal(program.length, 13);
    assert_int_equal(program.start, 0x12);
    assert_near(dec_to_double(program.values[2]), 13, 0);
    while (assembly.count < 110) {
        assembly_add(&assembly, 0, 9);
    }
    assert_false(assembly_finish(&assembly, &program, &error));
    assert_contains(error.message, "110 steps, 5 more");
    assembly_free(&assembly);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_over_a_cell_is_followed),
        cmocka_unit_test(an_indirect_jump_is_resolved_only_by_a_constant),
        cmocka_unit_test(a_return_from_nowhere_goes_to_01),
        cmocka_unit_test(keys_give_entries_and_changes),
        cmocka_unit_test(keys_enter_where_they_step_and_where_they_leave_the_counter),
        cmocka_unit_test(random_programs_use_nothing_that_is_called_dead),
        cmocka_unit_test(labels_become_addresses_digits_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
