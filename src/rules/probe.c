#include "rules/probe.h"

#include "base/memory.h"
#include "program/interface.h"

#include <stdlib.h>
#include <string.h>

/* A shorter run is as quickly made again. */
enum { REMEMBERED_STEPS_MIN = 200 };

/* Many lines of a game lead to the same keys on the same machine. */
typedef struct {
    CalcState state;
    Trace trace;
    char keys[69];
} Question;

struct Recollection {
    Calc calc;
    Trace trace;
    CalcResult result;
};

static void write_keys(const Probe *probe, const char *word, const char *keys) {
    if (probe && probe->script) {
        text_printf(probe->script, "%s %s\n", word, keys);
    }
}

size_t probe_memory(const Probe *probe) {
    return key_set_memory(&probe->questions) + probe->questions.count * sizeof(Recollection);
}

static CalcResult type_traced(Probe *probe, Calc *calc, const char *keys, uint64_t max_steps) {
    Question question;
    size_t length = strlen(keys);
    if (length >= sizeof question.keys || calc_is_in_doubt(calc)) {
        return trace_type(&probe->trace, calc, keys, max_steps);
    }
    memset(&question, 0, sizeof question);
    question.state = calc->state;
    question.trace = probe->trace;
    memcpy(question.keys, keys, length);
    probe->questions.key_size = sizeof question;
    int64_t number = key_set_find(&probe->questions, &question);
    if (number != KEY_SET_NONE) {
        *calc = probe->answers[number].calc;
        probe->trace = probe->answers[number].trace;
        return probe->answers[number].result;
    }
    uint64_t first_step = calc->steps;
    CalcResult result = trace_type(&probe->trace, calc, keys, max_steps);
    if (calc->steps - first_step >= REMEMBERED_STEPS_MIN &&
        probe_memory(probe) < probe->memory_max &&
        (number = key_set_add(&probe->questions, &question)) != KEY_SET_NONE) {
        probe->answers = memory_reserve(probe->answers, &probe->answer_capacity, (size_t)number + 1,
                                        sizeof(Recollection));
        probe->answers[number] = (Recollection){*calc, probe->trace, result};
    }
    return result;
}

CalcResult probe_type(Probe *probe, Calc *calc, const char *keys, uint64_t max_steps) {
    write_keys(probe, "keys", keys);
    return probe && probe->is_dry      ? CALC_STOPPED
           : probe && probe->is_traced ? type_traced(probe, calc, keys, max_steps)
                                       : calc_type(calc, keys, max_steps);
}

CalcResult probe_start(Probe *probe, Calc *calc, const char *keys, uint64_t max_steps) {
    write_keys(probe, "start", keys);
    if (probe && probe->is_dry) {
        calc->state.mode = CALC_MODE_RUNNING;
        return CALC_BUDGET;
    }
    return probe && probe->is_traced ? trace_start(&probe->trace, calc, keys, max_steps)
                                     : calc_start(calc, keys, max_steps);
}

CalcResult probe_run_for(Probe *probe, Calc *calc, uint64_t ms) {
    if (probe && probe->script) {
        text_printf(probe->script, "wait %.3f\n", (double)ms / 1000);
    }
    if (!probe || !probe->is_traced) {
        return probe && probe->is_dry ? CALC_BUDGET : calc_run_for(calc, ms);
    }
    Calc traced = *calc;
    CalcResult result = calc_run_for(calc, ms);
    for (uint64_t left = calc->steps - traced.steps; left > 0; left--) {
        trace_run(&probe->trace, &traced, 1);
    }
    return result;
}

void probe_interrupt(Probe *probe, Calc *calc) {
    write_keys(probe, "keys", "С/П");
    if (probe && probe->is_traced) {
        trace_interrupt(&probe->trace, calc);
    } else {
        calc_interrupt(calc);
    }
}

bool probe_get(Probe *probe, const Calc *calc, const char *name, Dec *value) {
    if (probe && (probe->is_dry || probe->notes_reads)) {
        write_keys(probe, "read", name);
    }
    if (probe && probe->is_dry) {
        *value = dec_from_int(1);
        return true;
    }
    if (probe && probe->is_traced) {
        trace_read(&probe->trace, name);
    }
    return calc_get(calc, name, value);
}

void probe_note_draw(Probe *probe, int64_t low, int64_t high) {
    if (probe) {
        probe->draws++;
        probe->draw_low = low;
        probe->draw_high = high;
    }
}

void probe_free(Probe *probe) {
    key_set_free(&probe->questions);
    free(probe->answers);
    interface_free(probe->interface);
    probe->interface = NULL;
    probe->answers = NULL;
    probe->answer_capacity = 0;
}

void probe_print_script(Text *out, const char *script) {
    bool is_reading = false;
    for (const char *line = script; *line; line += strcspn(line, "\n") + 1) {
        const char *rest = line + strcspn(line, " ") + 1;
        bool reads = *line == 'r';
        text_add(out, line == script ? "" : is_reading && !reads ? "; " : " ");
        text_add(out, reads && !is_reading ? "→ " : "");
        is_reading = reads;
        if (*line == 'w') {
            text_say(out, N_("(wait %.5g s)"), strtod(rest, NULL));
            continue;
        }
        for (const char *at = rest; *at != '\n'; at++) {
            if (*at != ' ' || (at[-1] != ' ' && at[1] != '\n')) {
                text_add_char(out, *at);
            }
        }
    }
}
