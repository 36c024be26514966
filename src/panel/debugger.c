#include "panel/debugger.h"

#include "calc/opcode.h"
#include "panel/explain.h"
#include "panel/flicker.h"
#include "panel/program.h"

#include <string.h>

static int next_cell(const Calc *calc) {
    return calc_cell(calc, calc->state.pc);
}

static uint8_t next_opcode(const Calc *calc) {
    return calc->state.code[next_cell(calc)];
}

void debugger_go(FrontPanel *panel, PanelGoal goal) {
    Calc *calc = &panel->calc;
    if (calc->state.mode == CALC_MODE_HUNG) {
        return;
    }
    if (!calc_is_running(calc)) {
        timeline_add(&panel->timeline, calc);
        calc->state.prefix = CALC_PREFIX_NONE;
        if (calc->state.mode == CALC_MODE_PROGRAMMING) {
            calc_type(calc, "АВТ", 0);
        }
        calc_press(calc, CALC_KEY_RUN);
    }
    panel->is_paused = false;
    panel->goal = goal;
    panel->due_ms = calc_elapsed_ms(calc);
    panel->run_start = calc->steps;
    panel->flash = panel->next_flash = flicker_of_display(calc);
}

void debugger_step_over(FrontPanel *panel) {
    debugger_go(panel, (PanelGoal){GOAL_RETURN, 0});
}

void debugger_pause(FrontPanel *panel) {
    panel->is_paused = calc_is_running(&panel->calc);
    panel->goal.kind = GOAL_NONE;
    panel->queued = 0;
}

void debugger_check_breakpoint(FrontPanel *panel) {
    if (panel->cells[next_cell(&panel->calc)].has_breakpoint) {
        debugger_pause(panel);
        text_say(&panel->message, N_("Breakpoint at %02X."), panel->calc.state.pc);
    }
}

static bool is_watching(const FrontPanel *panel) {
    return memchr(panel->is_watched, true, sizeof panel->is_watched) != NULL;
}

static bool needs_each_step(const FrontPanel *panel) {
    bool has_breakpoint = false;
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        has_breakpoint |= panel->cells[cell].has_breakpoint;
    }
    return has_breakpoint || is_watching(panel) || panel->goal.kind != GOAL_NONE;
}

/* The first watched register that differs, or -1. */
static int find_change(const FrontPanel *panel, const Calc *before, const Calc *after) {
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        Dec old, new;
        if (panel->is_watched[i] && panel_value(before, i, &old) && panel_value(after, i, &new) &&
            old.bits != new.bits) {
            return i;
        }
    }
    return -1;
}

static void say_change(FrontPanel *panel, const Calc *before, const Calc *after, int index) {
    Dec old, new;
    char old_text[EXPLAIN_NUMBER_SIZE], new_text[EXPLAIN_NUMBER_SIZE];
    panel_value(before, index, &old);
    panel_value(after, index, &new);
    text_say(&panel->message, N_("Step %02X changes %s from %s to %s."), before->state.pc,
             program_value_name(index), explain_number(old, old_text),
             explain_number(new, new_text));
}

static bool reaches_goal(PanelGoal *goal, uint8_t opcode, const Calc *calc) {
    switch (goal->kind) {
    case GOAL_STEPS: return --goal->value == 0;
    case GOAL_CELL: return next_cell(calc) == goal->value;
    case GOAL_RETURN:
        goal->value += (opcode_info(opcode)->flow == FLOW_CALL) - (opcode == OP_RETURN);
        return goal->value <= 0;
    default: return false;
    }
}

static void take_step(FrontPanel *panel) {
    Calc *calc = &panel->calc;
    Calc before = *calc;
    Moment *entry = timeline_add_run(&panel->timeline, calc, true);
    calc_run(calc, 1);
    entry->steps++;
    PanelCell *cell = &panel->cells[next_cell(&before)];
    cell->count++;
    cell->ms += calc_elapsed_ms(calc) - calc_elapsed_ms(&before);
    if (panel->speed != PANEL_FLAT_OUT) {
        panel->flash = panel->next_flash;
        panel->next_flash = flicker_after(&before, calc);
    }
    uint8_t opcode = next_opcode(&before);
    if (opcode >= OP_ADD && opcode <= OP_RECIPROCAL && opcode != OP_SWAP &&
        explain_is_too_large(calc->state.x) && !explain_is_too_large(before.state.x)) {
        panel->overflow_address = before.state.pc;
    }
    int changed = is_watching(panel) ? find_change(panel, &before, calc) : -1;
    if (changed >= 0 && calc->fault.kind == CALC_FAULT_NONE) {
        debugger_pause(panel);
        say_change(panel, &before, calc, changed);
    } else if (reaches_goal(&panel->goal, opcode, calc)) {
        debugger_pause(panel);
    } else if (calc_is_running(calc)) {
        debugger_check_breakpoint(panel);
    }
}

static void run_unwatched(FrontPanel *panel, uint32_t max_steps) {
    Calc *calc = &panel->calc;
    while (max_steps > 0 && calc_is_running(calc)) {
        Moment *entry = timeline_add_run(&panel->timeline, calc, false);
        uint64_t first = calc->steps;
        calc_run(calc, (uint64_t)min_int(max_steps, TIMELINE_RUN_STEPS - entry->steps));
        entry->steps += (uint32_t)(calc->steps - first);
        max_steps -= (uint32_t)(calc->steps - first);
    }
    panel->has_uncounted = true;
    panel->overflow_address = -1;
}

void debugger_run(FrontPanel *panel, uint32_t max_steps) {
    Calc *calc = &panel->calc;
    bool may_hurry = panel->speed == PANEL_FLAT_OUT && !needs_each_step(panel);
    for (; max_steps > 0 && panel_is_busy(panel); max_steps--) {
        if (may_hurry && calc->steps - panel->run_start >= DEBUGGER_COUNTED_STEPS) {
            run_unwatched(panel, max_steps);
            break;
        }
        take_step(panel);
    }
    if (panel->speed == PANEL_FLAT_OUT) {
        panel->flash = panel->next_flash = flicker_of_display(calc);
    }
    if (calc->fault.kind != CALC_FAULT_NONE) {
        explain_fault(calc, panel->overflow_address, &panel->message);
    }
    if (!panel_is_busy(panel)) {
        explain_doubt(calc, &panel->message);
    }
}

static void uncount(FrontPanel *panel, uint32_t steps) {
    Calc calc = panel->calc;
    for (uint32_t i = 0; i < steps; i++) {
        PanelCell *cell = &panel->cells[next_cell(&calc)];
        uint64_t first_ms = calc_elapsed_ms(&calc);
        calc_run(&calc, 1);
        if (cell->count > 0) {
            cell->count--;
            cell->ms -=
                (uint64_t)min_int((int64_t)cell->ms, (int64_t)(calc_elapsed_ms(&calc) - first_ms));
        }
    }
}

bool debugger_back(FrontPanel *panel, int64_t count) {
    bool has_past = panel->timeline.count > 0;
    while (count > 0 && panel->timeline.count > 0) {
        Moment last = *timeline_last(&panel->timeline);
        uint32_t steps = (uint32_t)min_int(count, last.steps);
        timeline_undo(&panel->timeline, &panel->calc, steps);
        count -= max_int(steps, 1);
        if (last.is_counted) {
            uncount(panel, steps);
        } else if (last.is_load) {
            panel->listing = panel->replaced;
            panel->generation++;
            debugger_forget(panel);
        } else if (last.is_edit) {
            program_move_notes(panel, last.cell, -last.shift);
            program_check(panel);
        }
    }
    debugger_pause(panel);
    return has_past;
}

/* How many steps of a run lie after its last reason to pause; 0 if it has none. */
static uint32_t steps_since_reason(FrontPanel *panel, const Moment *run) {
    Calc calc = run->before;
    uint32_t since = 0;
    for (uint32_t left = run->steps; left > 0; left--) {
        Calc before = calc;
        calc_run(&calc, 1);
        if (panel->cells[next_cell(&before)].has_breakpoint ||
            (is_watching(panel) && find_change(panel, &before, &calc) >= 0)) {
            since = left;
        }
    }
    return since;
}

static void say_reason(FrontPanel *panel) {
    Calc after = panel->calc;
    calc_run(&after, 1);
    int changed = find_change(panel, &panel->calc, &after);
    if (changed >= 0) {
        say_change(panel, &panel->calc, &after, changed);
    } else {
        debugger_check_breakpoint(panel);
    }
}

bool debugger_rewind(FrontPanel *panel) {
    const Moment *last = timeline_last(&panel->timeline);
    if (!last || last->steps == 0) {
        return debugger_back(panel, 1);
    }
    for (int64_t gone = 0; last && last->steps > 0 && gone < DEBUGGER_BACK_MAX;
         last = timeline_last(&panel->timeline)) {
        uint32_t since = steps_since_reason(panel, last);
        gone += last->steps;
        debugger_back(panel, since > 0 ? since : last->steps);
        if (since > 0) {
            say_reason(panel);
            break;
        }
    }
    return true;
}

void debugger_clear_counts(FrontPanel *panel) {
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        panel->cells[cell].count = panel->cells[cell].ms = 0;
    }
    panel->has_uncounted = false;
}

void debugger_forget(FrontPanel *panel) {
    memset(panel->cells, 0, sizeof panel->cells);
    memset(panel->is_watched, 0, sizeof panel->is_watched);
    panel->has_uncounted = false;
    panel->overflow_address = -1;
}
