#include "program/sitting.h"

#include "base/fmath.h"
#include "base/memory.h"
#include "calc/opcode.h"

#include <stdlib.h>
#include <string.h>

/* In the queue it is followed by three bytes of tenths of a second. */
enum { QUEUE_WAIT = CALC_KEY_COUNT, WAIT_BYTES = 3, WAIT_SECONDS_MAX = 86400 };

void sitting_begin(Sitting *sitting, const Interface *interface, const Program *program) {
    memset(sitting, 0, sizeof *sitting);
    sitting->move = SITTING_SETUP;
    program_boot(program, &sitting->calc, NULL);
    calc_halt(&sitting->calc);
    for (int name = 0; name < interface->name_count; name++) {
        const Range *range = &interface->names[name].range;
        sitting->values[name] = range_value(range, range->initial);
    }
}

static const Script *script_of(const Interface *interface, int move) {
    return move == SITTING_SETUP ? &interface->setup : &interface->moves[move].script;
}

bool sitting_needs_luck(const Interface *interface, int move) {
    const Script *script = script_of(interface, move);
    for (int i = 0; i < script->count; i++) {
        if (script->presses[i].kind != PRESS_KEY &&
            formula_is_random(interface, script->presses[i].value)) {
            return true;
        }
    }
    return false;
}

void sitting_draw_lots(Sitting *sitting, const Interface *interface, Rng *rng) {
    for (int name = 0; name < interface->name_count; name++) {
        const Range *range = &interface->names[name].range;
        if (interface->names[name].kind == NAMED_RANDOM) {
            sitting->values[name] = range_value(range, rng_between(rng, range->min, range->max));
        }
    }
}

bool sitting_offers(const Sitting *sitting, const Interface *interface, int move) {
    return !sitting->is_busy && !sitting->ending && !calc_is_running(&sitting->calc) &&
           formula_holds(&(Scope){interface, sitting, 0, 0}, interface->moves[move].condition);
}

const char *sitting_refusal(const Sitting *sitting, const Interface *interface, int move) {
    if (!sitting_offers(sitting, interface, move)) {
        return N_("that move cannot be made now");
    }
    Sitting asked = *sitting;
    asked.move = move;
    for (int i = 0; i < interface->refusal_count; i++) {
        if (formula_holds(&(Scope){interface, &asked, 0, 0}, interface->refusals[i].condition)) {
            return interface->refusals[i].phrase.text;
        }
    }
    return NULL;
}

static void queue_press(Sitting *sitting, const Interface *interface, Press press) {
    if (press.kind == PRESS_KEY) {
        sitting->queue[sitting->queued++] = (uint8_t)press.value;
        return;
    }
    double number = formula_value(&(Scope){interface, sitting, 0, 0}, press.value);
    if (press.kind == PRESS_WAIT) {
        int tenths = (int)round(fmath_clamp(number, 0, WAIT_SECONDS_MAX) * 10);
        sitting->queue[sitting->queued++] = QUEUE_WAIT;
        for (int i = 0; i < WAIT_BYTES; i++) {
            sitting->queue[sitting->queued++] = (uint8_t)(tenths >> 8 * i);
        }
        return;
    }
    char text[DEC_TEXT_SIZE];
    KeyReader reader = {.rest = dec_format_short(dec_from_double(number), text)};
    /* The zeros of 0.00012345678 would use up the eight digits that can be typed. */
    if (fabs(number) < 1 && strlen(text) - (number < 0) > strlen("0.1234567")) {
        dec_format(dec_from_double(number), text);
    }
    for (CalcKey key; keys_next(&reader, &key);) {
        sitting->queue[sitting->queued++] = (uint8_t)key;
    }
}

static void queue_script(Sitting *sitting, const Interface *interface, const Script *script) {
    sitting->queued = sitting->next = 0;
    for (int i = 0; i < script->count; i++) {
        queue_press(sitting, interface, script->presses[i]);
    }
}

void sitting_resume(Sitting *sitting) {
    sitting->is_busy = true;
    sitting->is_stuck = false;
    sitting->stop_count = 0;
    sitting->last_step = sitting->calc.steps + SITTING_STEPS_MAX;
    sitting->due_ms = calc_elapsed_ms(&sitting->calc);
}

static void begin_move(Sitting *sitting, int move) {
    sitting->move = move;
    sitting->move_count += move != SITTING_SETUP;
    sitting_resume(sitting);
    /* A program that was left running is stopped by the first key. */
    sitting->wait_ms = calc_is_running(&sitting->calc) ? sitting->due_ms : 0;
}

void sitting_press(Sitting *sitting, const Interface *interface, int move) {
    queue_script(sitting, interface, script_of(interface, move));
    begin_move(sitting, move);
    sitting->is_busy = move != SITTING_SETUP || sitting->queued > 0;
}

void sitting_press_script(Sitting *sitting, const Interface *interface, const Script *script) {
    queue_script(sitting, interface, script);
    begin_move(sitting, SITTING_TYPED);
}

void sitting_type(Sitting *sitting, const uint8_t *keys, int count) {
    memcpy(sitting->queue, keys, count);
    sitting->queued = count;
    sitting->next = 0;
    begin_move(sitting, SITTING_TYPED);
}

static void give_up(Sitting *sitting) {
    sitting->is_stuck = true;
    sitting->is_busy = false;
    sitting->next = sitting->queued;
    sitting->wait_ms = 0;
}

static void conclude(Sitting *sitting, const Interface *interface) {
    Scope scope = {interface, sitting, 0, 0};
    Stop *stop = &sitting->stops[sitting->stop_count++ % SITTING_STOPS_KEPT];
    memset(stop, 0, sizeof *stop);
    stop->rule = -1;
    stop->fault = sitting->calc.fault;
    calc_display_trimmed(&sitting->calc, stop->display);
    sitting->is_busy = false;
    sitting->next = sitting->queued;
    sitting->wait_ms = 0;
    for (const Rule *rule = interface->keeps; rule < interface->keeps + interface->keep_count;
         rule++) {
        if (formula_holds(&scope, rule->condition)) {
            sitting->values[rule->name] = formula_value(&scope, rule->value);
        }
    }
    for (int i = 0; i < interface->stop_count && stop->rule < 0; i++) {
        const Rule *rule = &interface->stops[i];
        if ((!stop->fault.kind || rule->expects_error) && formula_holds(&scope, rule->condition)) {
            stop->rule = i;
            phrase_evaluate(&scope, &rule->phrase, stop->values);
            sitting->ending = rule->ending;
            sitting->is_busy = rule->script.count > 0;
            queue_script(sitting, interface, &rule->script);
        }
    }
    if (sitting->is_busy && sitting->stop_count >= SITTING_STOPS_MAX) {
        give_up(sitting);
    }
}

void sitting_halt(Sitting *sitting, const Interface *interface) {
    calc_halt(&sitting->calc);
    sitting->is_stuck = false;
    conclude(sitting, interface);
    sitting->is_busy = false;
    sitting->next = sitting->queued;
}

static void press_next(Sitting *sitting, bool *reached) {
    Calc *calc = &sitting->calc;
    int cell = calc_cell(calc, calc->state.pc);
    uint64_t steps = calc->steps;
    sitting->wait_ms = 0;
    calc_press(calc, sitting->queue[sitting->next++]);
    if (reached && calc->steps > steps) {
        reached[cell] = true;
    }
}

static uint64_t wait_of(const uint8_t *queued) {
    uint64_t tenths = 0;
    for (int i = WAIT_BYTES; i > 0; i--) {
        tenths = tenths << 8 | queued[i];
    }
    return 100 * tenths;
}

static void begin_wait(Sitting *sitting) {
    uint64_t end = calc_elapsed_ms(&sitting->calc) + 1 + wait_of(&sitting->queue[sitting->next]);
    sitting->wait_ms = calc_is_running(&sitting->calc) ? end : 0;
    sitting->next += 1 + WAIT_BYTES;
}

void sitting_work(Sitting *sitting, const Interface *interface, uint64_t ms, bool *reached) {
    Calc *calc = &sitting->calc;
    bool is_timed = ms != SITTING_AT_ONCE;
    sitting->due_ms += is_timed && sitting->is_busy ? ms : 0;
    while (sitting->is_busy && (!is_timed || calc_elapsed_ms(calc) < sitting->due_ms)) {
        bool has_keys = sitting->next < sitting->queued;
        bool is_waited_out =
            has_keys && sitting->wait_ms && calc_elapsed_ms(calc) >= sitting->wait_ms;
        if (has_keys && sitting->queue[sitting->next] == QUEUE_WAIT) {
            begin_wait(sitting);
        } else if (has_keys && (calc_is_running(calc) ? is_waited_out : !sitting->wait_ms)) {
            press_next(sitting, reached);
        } else if (!calc_is_running(calc)) {
            conclude(sitting, interface);
        } else if (calc->steps >= sitting->last_step) {
            give_up(sitting);
        } else {
            if (reached) {
                reached[calc_cell(calc, calc->state.pc)] = true;
            }
            bool is_watched = is_timed || reached || (has_keys && sitting->wait_ms);
            if (calc_run(calc, is_watched ? 1 : sitting->last_step - calc->steps) == CALC_ERROR) {
                conclude(sitting, interface);
            }
        }
    }
}

const Stop *sitting_stop(const Sitting *sitting, int index) {
    return index >= 0 && index < sitting->stop_count &&
                   index >= sitting->stop_count - SITTING_STOPS_KEPT
               ? &sitting->stops[index % SITTING_STOPS_KEPT]
               : NULL;
}

bool stop_is_fault(const Stop *stop) {
    return stop->rule < 0 && stop->fault.kind != CALC_FAULT_NONE;
}

void stop_say(Text *out, const Stop *stop, const Interface *interface) {
    const char *cause = tr(out->lang, calc_fault_text(stop->fault.kind));
    if (stop->rule >= 0) {
        phrase_print(out, &interface->stops[stop->rule].phrase, stop->values, stop->display);
    } else if (stop_is_fault(stop) && stop->fault.in_program) {
        text_say(out, N_("ЕГГОГ at step %02X: %s."), stop->fault.address, cause);
    } else if (stop_is_fault(stop)) {
        text_say(out, N_("ЕГГОГ: %s."), cause);
    }
}

/* Adds the keys that are queued, up to a wait; returns that wait, or NULL. */
static const uint8_t *print_keys(Text *out, const Sitting *sitting) {
    const uint8_t *wait = memchr(sitting->queue, QUEUE_WAIT, sitting->queued);
    keys_print(out, sitting->queue, wait ? (int)(wait - sitting->queue) : sitting->queued);
    return wait;
}

/* Also presses them, and returns whether they run the program. */
static bool print_queue(Text *out, Sitting *sitting, const Interface *interface,
                        uint64_t *wait_ms) {
    text_add(out, out->length > 0 && sitting->queued > 0 ? " " : "");
    const uint8_t *wait = print_keys(out, sitting);
    *wait_ms = wait ? wait_of(wait) : 0;
    sitting_work(sitting, interface, SITTING_AT_ONCE, NULL);
    return sitting->calc.steps > 0;
}

uint64_t sitting_start_keys(Text *out, const Program *program) {
    Program *whole = memory_copy(program, sizeof *program);
    bool has_own = *program->keys || program->has_start || program->has_state;
    /* A supplied set-up would overwrite the registers that the file brings. */
    bool is_supplied = interface_supply(whole);
    for (int i = 0; is_supplied && i < CALC_MAX_REGISTERS; i++) {
        has_own |= program->has_value[i];
    }
    Interface *interface = has_own ? NULL : interface_new(whole, NULL);
    Text keys = {0};
    uint64_t wait_ms = 0;
    if (interface && (interface->has_setup || !interface->is_plain)) {
        Sitting sitting;
        Rng rng = rng_new(0, 0);
        sitting_begin(&sitting, interface, whole);
        sitting_draw_lots(&sitting, interface, &rng);
        sitting_press(&sitting, interface, SITTING_SETUP);
        bool has_run = print_queue(&keys, &sitting, interface, &wait_ms);
        for (int move = 0; !has_run && move < interface->move_count; move++) {
            if (!sitting_refusal(&sitting, interface, move)) {
                sitting_press(&sitting, interface, move);
                has_run = print_queue(&keys, &sitting, interface, &wait_ms);
            }
        }
    }
    text_add(out, keys.length > 0 ? text_string(&keys) : program_start_keys(program));
    text_free(&keys);
    interface_free(interface);
    free(whole);
    return wait_ms;
}

void sitting_offered_keys(Text *out, const Interface *interface, const Program *program) {
    Sitting sitting;
    Rng rng = rng_new(0, 0);
    sitting_begin(&sitting, interface, program);
    sitting_draw_lots(&sitting, interface, &rng);
    queue_script(&sitting, interface, &interface->offer);
    print_keys(out, &sitting);
}
