/* Plays the original and the port side by side. With an interface the moves are its own. Without
 * one, registers and inputs are made up, and may lead the original astray, where no real play need
 * go. A difference after that is only a doubt, unless most plays have one. */
#include "workshop/port/draft.h"

#include "base/memory.h"
#include "calc/machine.h"
#include "program/sitting.h"

#include <stdio.h>
#include <stdlib.h>

enum { PLAYS = 200, MOVES = 12, MOVE_TRIES = 40, MOVE_STEPS = 5000, ALL_STEPS = 600000 };
enum { PORT_STEPS = 40 * MOVE_STEPS };

typedef struct {
    const Draft *draft; /* NULL for the original */
    const Program *program;
    Interface *interface;
    Sitting sitting;
} Side;

typedef struct {
    const Draft *draft;
    Side sides[2];
    Agreement *agreement;
    Rng rng;
    int strays, steps;
    bool has_differed;
    Error stray; /* the first of this play; no message if none */
    Error *error;
} Match;

static bool is_spare(const Draft *draft, int index) {
    for (Spare spare = 0; spare < SPARE_COUNT; spare++) {
        if (draft->spares[spare] == index) {
            return true;
        }
    }
    return false;
}

static int register_on(const Side *side, int index) {
    return side->draft ? side->draft->registers[index] : index;
}

static int step_on(const Side *side, int step) {
    return side->draft && step <= CALC_MAX_STEPS ? side->draft->places[step] : step;
}

/* Why the port cannot do what the original's next step does; marked, and takes its address. */
static const char *find_stray(const Draft *draft, CalcState state, uint8_t code) {
    const Opcode *opcode = opcode_info(code);
    if (opcode->use >= USE_ADDRESS) {
        Dec before = dec_normalize(state.reg[0]);
        uint8_t digits = pointer_follow(&state, opcode->reg);
        int index = pointer_select(&state, digits), cell = survey_cell(state.model, digits);
        if (opcode_has_arrow(code) && !draft->plan.cuts_r0 && !draft->plan.renames_r0 &&
            before.bits != dec_normalize(state.reg[0]).bits) {
            return N_("step %02X cuts the fraction off R0, and the port does not");
        }
        if (opcode->use == USE_ADDRESS) {
            bool is_lost = opcode->flow != FLOW_TEST && !draft->survey->is_landing[cell];
            return is_lost ? N_("step %02X jumps to an address that the file does not foretell")
                           : NULL;
        }
        state.model = draft->options.model;
        if (pointer_select(&state, digits) != draft->registers[index] || is_spare(draft, index)) {
            return N_("step %02X points at a register that is another in the port");
        }
    }
    bool is_odd = !dec_is_regular(state.x) || dec_to_double(dec_abs(state.x)) >= 1e10;
    return is_odd && (code == OP_WHOLE || code == OP_FRACTION) && model_is_extended(state.model)
               ? N_("step %02X gets a number with letters, or of 1e10 or more")
               : NULL;
}

/* Returns whether the original has stopped on ground where the two can be compared. */
static bool watch_original(Match *match) {
    Side *side = &match->sides[0];
    const Calc *calc = &side->sitting.calc;
    for (int steps = 0; side->sitting.is_busy; steps++, match->steps++) {
        int cell = calc_cell(calc, calc->state.pc);
        uint8_t code = calc->state.code[cell];
        bool breaks_promise = match->draft->options.assumes_positive &&
                              (code == OP_WHOLE || code == OP_FRACTION) &&
                              dec_to_double(calc->state.x) < 0;
        if (steps == MOVE_STEPS ||
            (calc_is_running(calc) && (cell >= side->program->length || breaks_promise))) {
            return false;
        }
        const char *stray = calc_is_running(calc) && side->interface->is_plain
                                ? find_stray(match->draft, calc->state, code)
                                : NULL;
        if (stray && !*match->stray.message) {
            fail(&match->stray, 0, stray, calc->state.pc);
        }
        /* So little time is due that it takes one step. */
        side->sitting.due_ms = calc_elapsed_ms(calc);
        sitting_work(&side->sitting, side->interface, 1, NULL);
    }
    return !calc_is_in_doubt(calc) && !side->sitting.is_stuck;
}

static bool differ(Match *match, const char *what, const char *first, const char *second) {
    match->has_differed = true;
    return fail(match->error, 0,
                N_("the port would not do the same: at the stop before step %02X, %s is %s in the "
                   "original and %s in the port"),
                match->sides[0].sitting.calc.state.pc, what, first, second);
}

static bool compare_part(Match *match, int part) {
    Dec values[2];
    char words[2][DEC_TEXT_SIZE];
    for (int i = 0; i < 2; i++) {
        const Side *side = &match->sides[i];
        const char *name = program_value_name(part < PART_X ? register_on(side, part) : part);
        if (!calc_get(&side->sitting.calc, name, &values[i])) {
            return true;
        }
        values[i] = dec_normalize(values[i]);
    }
    return values[0].bits == values[1].bits ||
           differ(match, program_value_name(part), dec_format_short(values[0], words[0]),
                  dec_format_short(values[1], words[1]));
}

static bool compare_stop(Match *match) {
    const Sitting *one = &match->sides[0].sitting, *other = &match->sides[1].sitting;
    const Stop *first = sitting_stop(one, one->stop_count - 1);
    const Stop *second = sitting_stop(other, other->stop_count - 1);
    Lang lang = match->error->lang;
    if (other->is_busy || other->is_stuck || one->stop_count != other->stop_count) {
        match->has_differed = true;
        return fail(match->error, 0, N_("the port would not stop where the original does"));
    }
    char shown[2][CALC_DISPLAY_SIZE];
    if (first && (first->rule != second->rule || !first->fault.kind != !second->fault.kind)) {
        return differ(match, tr(lang, N_("the display")),
                      calc_display_trimmed(&one->calc, shown[0]),
                      calc_display_trimmed(&other->calc, shown[1]));
    }
    /* After ЕГГОГ that was not meant, the stack is in the middle of its work. */
    if (first && stop_is_fault(first) && first->fault.kind != CALC_FAULT_OPCODE) {
        return false;
    }
    for (int part = 0; part < PROGRAM_VALUES; part++) {
        bool is_free =
            part < PART_X && (is_spare(match->draft, part) || match->draft->holds_address[part]);
        if (match->draft->seen & FLOW_PART(part) && !is_free && !compare_part(match, part)) {
            return false;
        }
    }
    match->agreement->stops += first != NULL;
    return true;
}

/* Returns whether the play can go on. */
static bool work(Match *match) {
    if (!watch_original(match)) {
        return false;
    }
    Side *port = &match->sides[1];
    port->sitting.last_step = port->sitting.calc.steps + PORT_STEPS;
    sitting_work(&port->sitting, port->interface, SITTING_AT_ONCE, NULL);
    return compare_stop(match);
}

/* Small whole numbers most of all; in some plays also wider ones, fractions and negative ones. */
static double make_up(Match *match, int play) {
    switch (rng_below(&match->rng, 1 + play % 5)) {
    case 2: return (double)rng_between(&match->rng, 0, 99);
    case 3: return (double)rng_between(&match->rng, 1, 9999) / 100;
    case 4: return (double)rng_between(&match->rng, -999, 999) / 10;
    default: return (double)rng_between(&match->rng, 1, 9);
    }
}

/* The two interfaces have the same names in the same order. */
static void choose(Match *match, int name) {
    const Range *range = &match->sides[0].interface->names[name].range;
    int64_t any = rng_between(&match->rng, range->min, range->max);
    const int64_t picks[] = {range->initial, any, any, any / 10};
    int64_t value =
        clamp_int(picks[rng_below(&match->rng, COUNT_OF(picks))], range->min, range->max);
    match->sides[0].sitting.values[name] = match->sides[1].sitting.values[name] =
        range_value(range, value);
}

static void choose_all(Match *match, NamedKind kind) {
    for (int name = 0; name < match->sides[0].interface->name_count; name++) {
        if (match->sides[0].interface->names[name].kind == kind) {
            choose(match, name);
        }
    }
}

/* The models differ in speed, so what waits for the clock cannot agree. */
static bool waits(const Script *script) {
    for (int i = 0; i < script->count; i++) {
        if (script->presses[i].kind == PRESS_WAIT) {
            return true;
        }
    }
    return false;
}

static bool press_move(Match *match) {
    const Side *side = &match->sides[0];
    for (int i = 0; i < MOVE_TRIES; i++) {
        int index = (int)rng_below(&match->rng, side->interface->move_count);
        const DeclaredMove *move = &side->interface->moves[index];
        if (!sitting_offers(&side->sitting, side->interface, index) || waits(&move->script)) {
            continue;
        }
        for (int field = 0; field < move->field_count; field++) {
            choose(match, move->fields[field]);
        }
        if (!sitting_refusal(&side->sitting, side->interface, index)) {
            if (sitting_needs_luck(side->interface, index)) {
                choose_all(match, NAMED_RANDOM);
            }
            sitting_press(&match->sides[0].sitting, match->sides[0].interface, index);
            sitting_press(&match->sides[1].sitting, match->sides[1].interface, index);
            return true;
        }
    }
    return false;
}

static void press_made_up(Match *match, int play, bool starts) {
    const FlowTerms *terms = &match->draft->survey->terms;
    Text numbers = {0};
    for (int count = (int)rng_below(&match->rng, 4); count > 0; count--) {
        text_printf(&numbers, "%g %s", make_up(match, play), count > 1 ? "↑ " : "");
    }
    int entry = address_to_step(terms->entries[rng_below(&match->rng, terms->entry_count)]);
    for (Side *side = match->sides; side < match->sides + 2; side++) {
        char line[128], jump[16] = "В/О";
        /* After В/О a first digit would go on with the number that was typed. */
        if (entry > 0 || match->draft->survey->program.code[0] <= 9) {
            snprintf(jump, sizeof jump, "БП %02X", address_from_step(step_on(side, entry)));
        }
        snprintf(line, sizeof line, "%s%s С/П", text_string(&numbers), starts ? jump : "");
        uint8_t keys[sizeof line];
        int count = 0;
        KeyReader reader = {.rest = line};
        for (CalcKey key; keys_next(&reader, &key);) {
            keys[count++] = (uint8_t)key;
        }
        sitting_type(&side->sitting, keys, count);
    }
    text_free(&numbers);
}

static void fill_registers(Match *match, int play) {
    const Program *program = &match->draft->survey->program;
    for (int i = 0; i < model_registers(program->model); i++) {
        Dec value = dec_from_double(make_up(match, play));
        for (Side *side = match->sides; side < match->sides + 2; side++) {
            if (!program->has_value[i] && !is_spare(match->draft, i) && play % 4 > 0) {
                calc_set(&side->sitting.calc, program_value_name(register_on(side, i)), value);
            }
        }
    }
}

static void play_once(Match *match, int play) {
    bool is_plain = match->sides[0].interface->is_plain;
    match->rng = rng_new(1, play);
    for (Side *side = match->sides; side < match->sides + 2; side++) {
        sitting_begin(&side->sitting, side->interface, side->program);
    }
    if (play % 2) {
        choose_all(match, NAMED_SETTING);
    }
    choose_all(match, NAMED_RANDOM);
    if (is_plain) {
        fill_registers(match, play);
    }
    for (Side *side = match->sides; side < match->sides + 2; side++) {
        sitting_press(&side->sitting, side->interface, SITTING_SETUP);
    }
    for (int move = 0; work(match) && move < MOVES; move++) {
        if (is_plain) {
            bool has_run = match->sides[0].sitting.calc.steps > 0;
            press_made_up(match, play, !has_run || rng_below(&match->rng, 5) == 0);
        } else if (!press_move(match)) {
            break;
        }
    }
}

static bool play_all(Match *match) {
    int plays = 0;
    for (; plays < PLAYS && match->steps < ALL_STEPS && !match->has_differed; plays++) {
        match->stray = (Error){.lang = match->error->lang};
        play_once(match, plays);
        if (match->has_differed && *match->stray.message) {
            match->has_differed = false;
            match->agreement->doubt = match->stray;
            match->strays++;
        }
    }
    if (!match->has_differed && match->strays > plays / 2) {
        return fail(match->error, 0, N_("the port would not do the same: %s"),
                    match->agreement->doubt.message);
    }
    return !match->has_differed;
}

bool draft_compare(const Draft *draft, const Draft *reference, Agreement *agreement, Error *error) {
    Match *match = memory_new(sizeof *match);
    *agreement = (Agreement){.doubt.lang = error->lang};
    match->draft = draft;
    match->agreement = agreement;
    match->error = error;
    bool agrees = true;
    for (int i = 0; i < 2; i++) {
        Side *side = &match->sides[i];
        side->draft = i ? draft : reference;
        side->program = side->draft ? &side->draft->listing.program : &draft->survey->program;
        agrees = agrees && (side->interface = interface_new(side->program, error));
    }
    agrees = agrees && play_all(match);
    for (int i = 0; i < 2 && match->sides[i].interface; i++) {
        interface_free(match->sides[i].interface);
    }
    free(match);
    return agrees;
}
