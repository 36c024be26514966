/* The last word belongs to the machine: the listing is keyed as a user would key it, and must show
 * what the interpreter prints, digit for digit. */
#include <stdlib.h>

#include "base/rng.h"
#include "basic/run/reference.h"
#include "workshop/compile/lower.h"
#include "workshop/compile/product.h"
#include "workshop/steps/numbers.h"

enum {
    INPUTS = 24,
    DRAWS = 100,
    TRIAL_BUDGET = 1500,   /* instructions of BASIC */
    STEPS_FOR_EACH = 2000, /* a power may take a hundred passes */
};

typedef struct {
    const Stop *stops;
    int cells[CALC_MAX_STEPS];
    Calc calc;
    Rng rng;
    const BasicEvent *event, *end;
    bool has_ended; /* BASIC has, after `end` */
    uint64_t steps_left;
    int agreed;
    Error ending; /* why BASIC was cut short, if it was; the line is an index, from 1 */
    Text typed;   /* so far, for the message */
} Check;

/* Each trial has its own taste in numbers, since a program may only get far on some. */
static Dec some_number(Rng *rng, const BasicCode *code, int taste) {
    int kind = rng_below(rng, 8) == 0 ? (int)rng_below(rng, 8) : taste;
    uint32_t slot = (uint32_t)rng_below(rng, max_int(code->count.numbers, 1));
    bool is_constant =
        slot < code->count.numbers && code->number_slots[slot].kind == BASIC_SLOT_CONSTANT;
    switch (kind) {
    case 0: return dec_from_int(rng_between(rng, 1, 4));
    case 1: return dec_from_int(rng_between(rng, 0, 10));
    case 2: return dec_from_int(rng_between(rng, 1, 100));
    case 3: return dec_from_int(rng_between(rng, -12, 12));
    case 4: return dec_from_double((double)rng_between(rng, 1, 500) / 100);
    case 5: return dec_from_double(rng_unit(rng) * 40 - 20);
    case 6:
        if (rng_below(rng, 4) == 0) { /* as 1 / 3 * 3 falls short */
            return dec_from_double((double)rng_between(rng, -2, 10) * 0.99999999);
        }
        return dec_from_int(rng_between(rng, 100, 20000));
    default:
        return dec_from_double((is_constant ? code->numbers[slot] : 0) +
                               (double)rng_between(rng, -1, 1));
    }
}

static const BasicEvent *next_event(Check *check) {
    while (check->event < check->end && (check->event->kind == BASIC_EVENT_PRINT_LINE ||
                                         check->event->kind == BASIC_EVENT_STOP)) {
        check->event++;
    }
    return check->event < check->end ? check->event : NULL;
}

typedef enum { AGREES, DIFFERS, IS_OVER } Outcome;

static Outcome type_in(Check *check, int count) {
    const BasicEvent *event = next_event(check);
    if (count == 0 || (!event && !check->has_ended)) {
        return count == 0 ? AGREES : IS_OVER;
    }
    if (!event || event->kind != BASIC_EVENT_INPUT) {
        return DIFFERS;
    }
    check->event++;
    for (int i = 0; i < count; i++, check->event++) {
        if (check->event == check->end || check->event->kind != BASIC_EVENT_TAKE) {
            return check->event == check->end && i == 0 ? IS_OVER : DIFFERS;
        }
        char number[DEC_TEXT_SIZE];
        text_printf(&check->typed, "%s%s", check->typed.length ? ", " : "",
                    dec_format_short(check->event->number, number));
        if (i > 0) {
            calc_press(&check->calc, CALC_KEY_ENTER);
        }
        Spelling keys = number_type(check->event->number);
        for (int key = 0; key < keys.count; key++) {
            calc_press(&check->calc, (CalcKey)keys.codes[key]);
        }
    }
    return AGREES;
}

static Outcome compare(Check *check, const Stop *stop, bool is_first) {
    int shows = is_first && stop->is_first_too ? 0 : stop->shows;
    const CalcState *state = &check->calc.state;
    const Dec stack[] = {state->x, state->y, state->z, state->t};
    for (int level = 0; level < shows; level++, check->event++) {
        const BasicEvent *event = next_event(check);
        if (!event || event->kind != BASIC_EVENT_PRINT ||
            event->number.bits != dec_normalize(stack[level]).bits) {
            return DIFFERS;
        }
    }
    check->agreed++;
    return !stop->is_end ? AGREES : next_event(check) ? DIFFERS : IS_OVER;
}

/* Between stops a user may look at the stack, or begin a number and think better of it. */
static void fiddle(Check *check) {
    static const CalcKey KEYS[] = {CALC_KEY_SWAP, 7, CALC_KEY_ENTER, CALC_KEY_EXPONENT};
    for (int i = (int)rng_below(&check->rng, 3); i > 0; i--) {
        calc_press(&check->calc, KEYS[rng_below(&check->rng, COUNT_OF(KEYS))]);
    }
}

static Outcome replay(Check *check) {
    const Stop *stop = &check->stops[0];
    Calc *calc = &check->calc;
    calc_set(calc, "X", dec_from_int(rng_between(&check->rng, -99, 99)));
    for (;;) {
        if (stop->asks == 0) {
            fiddle(check);
        }
        Outcome outcome = type_in(check, stop->asks);
        if (outcome != AGREES || (!next_event(check) && !check->has_ended)) {
            return outcome;
        }
        if (stop == check->stops) {
            calc_press(calc, CALC_KEY_RETURN);
        }
        calc_press(calc, CALC_KEY_RUN);
        uint64_t before = calc->steps;
        if (calc_run(calc, check->steps_left) != CALC_STOPPED) {
            return DIFFERS;
        }
        check->steps_left -= calc->steps - before;
        int index = check->cells[calc_cell(calc, address_previous(calc->state.pc))];
        if (index <= 0) {
            return DIFFERS;
        }
        outcome = compare(check, &check->stops[index], stop == check->stops);
        stop = &check->stops[index];
        if (outcome != AGREES) {
            return outcome;
        }
    }
}

static void note_ending(Check *check, const BasicMachine *reference,
                        const BasicTranscript *transcript, bool assumes_positive) {
    const BasicInstruction *last = &reference->code.instructions[reference->last];
    int line = basic_code_line_at(&reference->code, reference->last) + 1;
    if (transcript->status == BASIC_FAILED) {
        fail(&check->ending, line, transcript->fault.message, transcript->fault.detail);
    } else if (assumes_positive && last->op == BASIC_OP_INT &&
               reference->code.numbers[last->a] < 0) {
        fail(&check->ending, line, N_("INT gets a negative number, against --assume-positive"));
    }
}

static Outcome try_once(Check *check, const Product *product, BasicMachine *reference, int trial,
                        int64_t budget) {
    const Form *form = product->form;
    Dec inputs[INPUTS], draws[DRAWS];
    for (int i = 0; i < INPUTS; i++) {
        inputs[i] = some_number(&check->rng, form->source->code, trial % 8);
    }
    int seed = product_seed(product);
    Dec draw = dec_from_double(rng_unit(&check->rng));
    if (seed != NO_REGISTER) {
        check->calc.state.reg[seed] = draw;
    }
    for (int i = 0; i < DRAWS; i++) {
        draws[i] = draw = lower_next_random(draw);
    }
    BasicTranscript transcript =
        basic_reference_run(reference, (BasicTrial){inputs, INPUTS, draws, DRAWS,
                                                    form->source->assumes_positive, budget});
    check->has_ended = transcript.status == BASIC_ENDED;
    note_ending(check, reference, &transcript, form->source->assumes_positive);
    while (!check->has_ended && transcript.count > 0 &&
           transcript.events[transcript.count - 1].kind == BASIC_EVENT_PRINT) {
        transcript.count--; /* of a PRINT that was not finished */
    }
    check->event = check->end = transcript.events;
    if (transcript.count > 0) {
        check->end += transcript.count;
    }
    check->steps_left = (uint64_t)budget * STEPS_FOR_EACH;
    text_clear(&check->typed);
    Outcome outcome = replay(check);
    free(transcript.events);
    return outcome;
}

int product_check(const Product *product, const Program *program, BasicMachine *reference,
                  int trials, Error *error) {
    const Source *source = product->form->source;
    Check check = {.stops = source->stops, .rng = rng_new(1, 0), .ending = {.lang = error->lang}};
    fail(&check.ending, 0, N_("the program does not stop soon enough"));
    product_find_stops(product, check.cells);
    program_boot(program, &check.calc, NULL);
    for (int reg = 0; reg < model_registers(program->model); reg++) {
        if (!program->has_value[reg]) {
            check.calc.state.reg[reg] =
                dec_from_double(-7.25 + 3 * reg); /* left by another program */
        }
    }
    bool varies = product->form->seed >= 0;
    for (int i = 0; i < source->stop_count; i++) {
        varies |= source->stops[i].asks > 0;
    }
    int64_t budget = varies ? TRIAL_BUDGET : (int64_t)TRIAL_BUDGET * trials / 2;
    for (int trial = 0; trial < (varies ? trials : 2) && check.agreed >= 0; trial++) {
        if (try_once(&check, product, reference, trial, budget) == DIFFERS) {
            check.agreed = -1;
            fail(error, 0,
                 N_("the compiled program does not do what BASIC does, so nothing is written. This "
                    "is a fault of the compiler. The numbers typed were: %s"),
                 check.typed.length ? text_string(&check.typed) : "-");
        }
    }
    if (check.agreed == 0) {
        fail(error, check.ending.line,
             N_("the listing could not be checked: on the inputs that were tried, %s"),
             check.ending.message);
    }
    text_free(&check.typed);
    return check.agreed;
}
