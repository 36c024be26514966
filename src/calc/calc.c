#include "calc/calc.h"

#include "base/lang.h"
#include "base/utf8.h"
#include "calc/machine.h"
#include "calc/timing.h"

#include <string.h>

_Static_assert(sizeof(Calc) < 512, "a machine is cheap to copy");
_Static_assert(sizeof(CalcState) == offsetof(CalcState, spare) + 3, "a state has no padding");

void calc_init(Calc *calc, Model model) {
    memset(calc, 0, sizeof *calc);
    calc->state.model = model;
    display_build(&calc->state);
}

bool calc_load(Calc *calc, const uint8_t *codes, size_t count) {
    if (count > (size_t)model_steps(calc->state.model)) {
        return false;
    }
    for (size_t i = 0; i < CALC_MAX_STEPS; i++) {
        calc->state.code[i] = i < count ? codes[i] : 0;
    }
    return true;
}

int calc_cell(const Calc *calc, uint8_t address) {
    return cell_at(&calc->state, address);
}

static CalcResult result_of(const Calc *calc) {
    if (calc_is_running(calc)) {
        return CALC_BUDGET;
    }
    return calc->fault.kind == CALC_FAULT_NONE ? CALC_STOPPED : CALC_ERROR;
}

CalcResult calc_run(Calc *calc, uint64_t max_steps) {
    while (max_steps > 0 && calc_is_running(calc)) {
        max_steps -= fast_run(calc, max_steps);
        if (max_steps > 0 && calc_is_running(calc)) {
            step_program(calc);
            max_steps--;
        }
    }
    return result_of(calc);
}

/* The Б3-34's memory ring is shorter, so all takes 4% less. */
static uint64_t percent_of_tick(const Calc *calc) {
    return model_is_extended(calc->state.model) ? 100 : 96;
}

uint64_t calc_elapsed_ms(const Calc *calc) {
    return calc->ticks * percent_of_tick(calc) / 100;
}

CalcResult calc_run_for(Calc *calc, uint64_t ms) {
    if (calc->due + TICKS_LONGEST_STEP < calc->ticks) {
        calc->due = calc->ticks; /* calc_run has gone ahead */
    }
    calc->due += (ms * 100 + percent_of_tick(calc) / 2) / percent_of_tick(calc);
    while (calc_is_running(calc) && calc->ticks < calc->due) {
        calc_run(calc, (calc->due - calc->ticks) / TICKS_LONGEST_STEP + 1);
    }
    return result_of(calc);
}

static uint64_t steps_left(const Calc *calc, uint64_t first_step, uint64_t max_steps) {
    uint64_t taken = calc->steps - first_step;
    return taken < max_steps ? max_steps - taken : 0;
}

CalcResult calc_start(Calc *calc, const char *line, uint64_t max_steps) {
    int length;
    if (keys_find_bad(line, &length) != NULL) {
        return CALC_BAD_KEY;
    }
    uint64_t first_step = calc->steps;
    KeyReader reader = {.rest = line};
    CalcKey key;
    for (bool is_first = true; keys_next(&reader, &key); is_first = false) {
        if (!is_first && calc_run(calc, steps_left(calc, first_step, max_steps)) == CALC_BUDGET) {
            return CALC_BUDGET;
        }
        calc_press(calc, key);
    }
    return result_of(calc);
}

CalcResult calc_type(Calc *calc, const char *line, uint64_t max_steps) {
    uint64_t first_step = calc->steps;
    if (calc_start(calc, line, max_steps) == CALC_BAD_KEY) {
        return CALC_BAD_KEY;
    }
    return calc_run(calc, steps_left(calc, first_step, max_steps));
}

/* Where a register lies in the state, in bytes; -1 if the model has none of that name. */
static ptrdiff_t register_offset(Model model, const char *name) {
    static const struct {
        const char *name;
        ptrdiff_t offset;
    } STACK[] = {
        {"X", offsetof(CalcState, x)},   {"Y", offsetof(CalcState, y)},
        {"Z", offsetof(CalcState, z)},   {"T", offsetof(CalcState, t)},
        {"X1", offsetof(CalcState, x1)},
    };
    for (int i = 0; i < COUNT_OF(STACK); i++) {
        if (utf8_alike(name, STACK[i].name)) {
            return STACK[i].offset;
        }
    }
    for (int i = 0; i < model_registers(model); i++) {
        if (utf8_alike(name, (char[]){'R', "0123456789ABCDE"[i], '\0'})) {
            return (ptrdiff_t)(offsetof(CalcState, reg) + i * sizeof(Dec));
        }
    }
    return -1;
}

bool calc_get(const Calc *calc, const char *name, Dec *value) {
    ptrdiff_t offset = register_offset(calc->state.model, name);
    if (offset >= 0) {
        memcpy(value, (const char *)&calc->state + offset, sizeof *value);
    }
    return offset >= 0;
}

bool calc_set(Calc *calc, const char *name, Dec value) {
    CalcState *state = &calc->state;
    ptrdiff_t offset = register_offset(state->model, name);
    if (offset >= 0) {
        memcpy((char *)state + offset, &value, sizeof value);
    }
    if (offset == offsetof(CalcState, x)) {
        state->x2 = value;
        state->typed = 0;
        state->lift = true;
        display_build(state);
    }
    return offset >= 0;
}

const char *calc_fault_text(CalcFaultKind kind) {
    switch (kind) {
    case CALC_FAULT_DIVISION_BY_ZERO: return N_("division by zero");
    case CALC_FAULT_DOMAIN: return N_("the function is not defined for this number");
    case CALC_FAULT_RANGE: return N_("the number is too large for this function");
    case CALC_FAULT_OVERFLOW: return N_("a result beyond 9.9999999e99");
    case CALC_FAULT_OPCODE: return N_("this model has no such operation");
    case CALC_FAULT_POINT: return N_("a decimal point in an exponent");
    case CALC_FAULT_SUPER_RANGE: return N_("a result far out of range upset the machine");
    case CALC_FAULT_HANG: return N_("the code 5F hangs the machine");
    case CALC_FAULT_ODD_ADDRESS:
        return N_("ПРГ at an address that ends in a letter hangs the machine");
    case CALC_FAULT_LATE:
    case CALC_FAULT_TIMEOUT: return N_("the operation takes too long on these numbers");
    case CALC_FAULT_JAMMED: return N_("an operation on odd numbers has jammed the arithmetic");
    default: return "";
    }
}

static const char *doubt_text(CalcDoubtKind kind) {
    switch (kind) {
    case CALC_DOUBT_MARKER: return N_("a number whose first digit is F can shift its memory");
    case CALC_DOUBT_OPERAND: return N_("no rule is known for this operation on such a number");
    case CALC_DOUBT_RANGE: return N_("a number far out of range upsets it");
    case CALC_DOUBT_TIMING: return N_("an operation on odd numbers is so slow that timing decides");
    case CALC_DOUBT_KEYS: return N_("this command upsets it here");
    default: return "";
    }
}

void calc_say_doubt(const Calc *calc, Text *out) {
    const CalcDoubt *doubt = &calc->doubt;
    const char *cause = tr(out->lang, doubt_text(doubt->kind));
    if (doubt->in_program) {
        text_say(out, N_("from address %02X on, a real calculator may differ: %s"), doubt->address,
                 cause);
    } else {
        text_say(out, N_("from the key with code %02X on, a real calculator may differ: %s"),
                 doubt->opcode, cause);
    }
}
