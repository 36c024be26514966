/* A window is a run of commands with no jump. Real plays give the machine at its head and after
 * each of its commands, and tell what is live there: a part is, if spoiling it spoils a play. Then
 * every short run of some commands is tried on the first machine, and one that leaves the live
 * parts of a later one is a candidate. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/shrink/mutate.h"
#include "workshop/shrink/walker.h"

enum {
    WINDOW_MAX = 9,
    RUN_MAX = 4,
    ALPHABET_MAX = 24,
    OFFERS_MAX = 60,
    PROBE_TESTS = 2,
    WORK_NODE = 7,
};

typedef struct {
    Walker *walker;
    Draft draft;
    int first, length;
    uint8_t address;               /* of its head */
    Calc stations[WINDOW_MAX + 1]; /* the machine before each command, and after the last */
    Parts live[WINDOW_MAX + 1];

    /* While plays are watched. */
    int sightings, spoilt_part;
    uint8_t spoilt_address;

    uint8_t alphabet[ALPHABET_MAX], run[RUN_MAX];
    int alphabet_size, depth, offers, gain;
} Window;

/* Each time that the head is come to has the same chance to be the one that is kept. */
static void sight(void *context, Calc *calc) {
    Window *window = context;
    if (calc->state.pc == window->address &&
        rng_below(&window->walker->rng, ++window->sightings) == 0) {
        window->stations[0] = *calc;
    }
}

static void spoil(void *context, Calc *calc) {
    const Window *window = context;
    if (calc->state.pc == window->spoilt_address) {
        Dec *part = state_part(&calc->state, window->spoilt_part);
        *part = dec_from_double(dec_to_double(*part) > 0 ? -7.3125 : 2.71875);
    }
}

static bool watch_test(Window *window, Test test, void (*watch)(void *context, Calc *calc)) {
    Walker *walker = window->walker;
    Replay replay = {
        .pact = walker->pact, .image = &walker->image, .watch = watch, .context = window};
    bool passes = replay_play(&replay, walker->pool, test.play, test.turns) == test.turns;
    walker->work += replay.work;
    return passes;
}

static void take_step(Window *window, Calc *calc, uint8_t code) {
    calc->state.pc = 0;
    calc->state.code[0] = code;
    calc_run(calc, 1);
    window->walker->work += WORK_NODE;
}

static void place(Window *window) {
    const Draft *draft = &window->draft;
    Rng *rng = &window->walker->rng;
    window->first = (int)rng_below(rng, draft->count);
    window->address = address_from_step(draft_step(draft, window->first));
    for (int at = window->first; at < draft->count && window->length < WINDOW_MAX; at++) {
        if (opcode_info(draft->ops[at].code)->flow != FLOW_NEXT ||
            (at > window->first && draft_is_goal(draft, at))) {
            break;
        }
        window->length++;
    }
}

/* Only the stack, and the registers that the window changes, can come out wrong. */
static void find_live(Window *window, const Test *tests, int count) {
    Parts changed = PARTS_STACK | FLOW_PART(PART_X1);
    for (int end = 1; end <= window->length; end++) {
        CalcState *state = &window->stations[end].state;
        for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
            changed |=
                state->reg[reg].bits != window->stations[0].state.reg[reg].bits ? 1 << reg : 0;
        }
        window->live[end] = FLOW_PART(PART_X);
        window->spoilt_address = address_from_step(address_to_step(window->address) + end);
        for (Parts rest = end > 1 ? changed : 0; rest; rest &= rest - 1) {
            window->spoilt_part = __builtin_ctz(rest);
            bool is_dead = true;
            for (int i = 0; i < count && is_dead; i++) {
                is_dead = watch_test(window, tests[i], spoil);
            }
            window->live[end] &= ~FLOW_PART(window->spoilt_part);
            window->live[end] |= is_dead ? 0 : FLOW_PART(window->spoilt_part);
        }
    }
}

static bool survey(Window *window) {
    Walker *walker = window->walker;
    Test tests[PROBE_TESTS];
    int count = 0;
    for (int attempt = 0; attempt < 6 && count < PROBE_TESTS && walker->test_count > 0; attempt++) {
        int before = window->sightings;
        tests[count] = walker->suite[rng_below(&walker->rng, walker->test_count)];
        watch_test(window, tests[count], sight);
        count += window->sightings > before;
    }
    for (int i = 0; i < window->length && count > 0; i++) {
        window->stations[i + 1] = window->stations[i];
        take_step(window, &window->stations[i + 1], window->draft.ops[window->first + i].code);
        window->length = calc_is_running(&window->stations[i + 1]) ? window->length : i;
    }
    if (count > 0) {
        find_live(window, tests, count);
    }
    return count > 0;
}

static void add_letter(Window *window, uint8_t code) {
    if (opcode_info(code)->flow == FLOW_NEXT &&
        !memchr(window->alphabet, code, window->alphabet_size)) {
        window->alphabet[window->alphabet_size++] = code;
    }
}

/* The window's own commands come first; then few more for long runs, or many for short ones. */
static void choose_alphabet(Window *window) {
    Walker *walker = window->walker;
    window->depth = rng_below(&walker->rng, 2) ? RUN_MAX : RUN_MAX - 1;
    int size = window->depth == RUN_MAX ? ALPHABET_MAX / 2 - 1 : ALPHABET_MAX;
    for (int i = 0; i < window->length && window->alphabet_size < size / 2; i++) {
        add_letter(window, window->draft.ops[window->first + i].code);
    }
    for (int attempt = 0; attempt < 4 * size && window->alphabet_size < size; attempt++) {
        add_letter(window,
                   mutate_pick_code(walker->pact, &window->draft, window->first, &walker->rng));
    }
}

static bool matches(Window *window, CalcState *state, int end) {
    for (Parts rest = window->live[end]; rest; rest &= rest - 1) {
        Dec got = *state_part(state, __builtin_ctz(rest));
        Dec wanted = *state_part(&window->stations[end].state, __builtin_ctz(rest));
        if (got.bits != wanted.bits &&
            (dec_is_regular(wanted) || got.bits != dec_normalize(wanted).bits)) {
            return false;
        }
    }
    return true;
}

/* A run of the same length is taken too, once, for the change that it makes. */
static void offer(Window *window, int count, int end) {
    Op ops[RUN_MAX];
    for (int i = 0; i < count; i++) {
        ops[i] = op_new(window->run[i], NO_OP, WHY_WINDOW);
    }
    Draft draft = window->draft;
    draft_splice(&draft, window->first, end, ops, count, false);
    window->offers++;
    if (walker_try(window->walker, &draft)) {
        window->gain = end - count + 1;
    }
}

static bool is_echo(const Window *window, int count, int end) {
    const Op *ops = window->draft.ops + window->first;
    return window->run[0] == ops[0].code || window->run[count - 1] == ops[end - 1].code;
}

static void enumerate(Window *window, const Calc *before, int count) {
    for (int i = 0; i < window->alphabet_size && window->offers < OFFERS_MAX; i++) {
        Calc calc = *before;
        window->run[count] = window->alphabet[i];
        take_step(window, &calc, window->run[count]);
        if (!calc_is_running(&calc)) {
            continue;
        }
        for (int end = window->length; end > 1 && end - count - 1 >= window->gain; end--) {
            bool is_x_wrong = window->live[end] & FLOW_PART(PART_X) &&
                              calc.state.x.bits != window->stations[end].state.x.bits;
            if (!is_x_wrong && window->live[end] && matches(window, &calc.state, end) &&
                (end > count + 1 || !is_echo(window, count + 1, end))) {
                offer(window, count + 1, end);
            }
        }
        if (count + 1 < window->depth && count + 2 + window->gain <= window->length) {
            enumerate(window, &calc, count + 1);
        }
    }
}

void walker_try_window(Walker *walker) {
    walker->work += WORK_MOVE;
    if (walker->draft.count < 2) {
        return;
    }
    Window *window = memory_new(sizeof *window);
    window->walker = walker;
    window->draft = walker->draft;
    place(window);
    if (window->length >= 2 && survey(window)) {
        choose_alphabet(window);
        enumerate(window, &window->stations[0], 0);
    }
    free(window);
}
