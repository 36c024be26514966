#include "workshop/shrink/replay.h"

#include <string.h>

#include "calc/machine.h"

void replay_boot(Replay *replay, const Play *play) {
    const Pact *pact = replay->pact;
    const Image *image = replay->image;
    CalcState *state = &replay->calc.state;
    replay->calc = pact->booted;
    replay->work += WORK_PLAY;
    state->model = image->model;
    memcpy(state->code, image->code, sizeof state->code);
    if (!pact->runs_off && image != &pact->image) {
        memset(state->code + image->length, OP_HANG, sizeof state->code - image->length);
    }
    state->pc = pact->start == NO_MARK ? 0 : image->marks[pact->start];
    if (play) {
        memcpy(state->reg, play->start, sizeof state->reg);
        state->x = play->start[PART_X];
        state->y = play->start[PART_Y];
        state->z = play->start[PART_Z];
        state->t = play->start[PART_T];
        state->x1 = play->start[PART_X1];
        state->lift = play->lifts;
        state->angle = play->angle;
    }
    for (unsigned rest = pact->image.loaded & ~image->loaded; rest; rest &= rest - 1) {
        state->reg[__builtin_ctz(rest)] = (Dec){0};
    }
    for (unsigned rest = image->loaded; rest; rest &= rest - 1) {
        state->reg[__builtin_ctz(rest)] = image->values[__builtin_ctz(rest)];
    }
}

static CalcResult run(Replay *replay, uint64_t last_step) {
    Calc *calc = &replay->calc;
    if (!replay->watch) {
        return calc_run(calc, last_step > calc->steps ? last_step - calc->steps : 0);
    }
    CalcResult result = CALC_BUDGET;
    while (result == CALC_BUDGET && calc->steps < last_step) {
        replay->watch(replay->context, calc);
        result = calc_run(calc, 1);
        replay->work += WORK_KEY;
    }
    return result;
}

/* False if the keys would not begin a number here. */
static bool take_typed(Calc *calc, const Typed *typed) {
    CalcState *state = &calc->state;
    if (state->prefix || state->mode != CALC_MODE_IDLE || (!state->lift && state->typed)) {
        return false;
    }
    if (state->lift) {
        stack_push(state);
    }
    state->x = typed->x;
    state->x2 = typed->x2;
    memcpy((char *)state + offsetof(CalcState, base), typed->entry, ENTRY_BYTES);
    calc->fault = (CalcFault){0};
    calc->ticks += typed->ticks;
    return true;
}

/* The keys are the original's, so the address after БП is changed for the image's own. */
static bool press_keys(Replay *replay, const Plays *plays, const Turn *turn) {
    const uint8_t *keys = plays->keys + turn->first_key;
    int numbers = 0;
    Calc *calc = &replay->calc;
    uint64_t last_step = calc->steps + (uint64_t)turn->steps * SLOWER_TIMES + SLOWER_STEPS;
    for (int i = 0; i < turn->key_count; i++) {
        const Typed *typed =
            numbers < turn->typed_count ? &plays->typed[turn->first_typed + numbers] : NULL;
        numbers += typed && typed->first_key == i;
        if (typed && typed->first_key == i && take_typed(calc, typed)) {
            i += typed->key_count - 1;
            continue;
        }
        replay->work += WORK_KEY;
        if (calc->state.prefix == CALC_PREFIX_ADDRESS_HIGH && i + 1 < turn->key_count) {
            int mark = replay->pact->mark_at[(keys[i] << 4 | keys[i + 1]) & 255];
            if (mark != NO_MARK) {
                calc_press(calc, replay->image->marks[mark] >> 4);
                calc_press(calc, replay->image->marks[mark] & 15);
                i++;
                continue;
            }
        }
        calc_press(calc, keys[i]);
        CalcResult result = calc_is_running(calc) ? run(replay, last_step) : CALC_STOPPED;
        if (result != CALC_STOPPED) {
            return result == CALC_ERROR;
        }
    }
    return true;
}

static bool agrees(Replay *replay, const Dec *values, const Turn *turn) {
    CalcState *state = &replay->calc.state;
    if ((replay->calc.fault.kind != CALC_FAULT_NONE) != turn->fails ||
        calc_is_in_doubt(&replay->calc) || state->mode != CALC_MODE_IDLE) {
        return false;
    }
    bool is_exact = turn->seen & READS_NIBBLES;
    for (Parts rest = turn_parts(turn); rest; rest &= rest - 1, values++) {
        int part = __builtin_ctz(rest);
        Dec value = *state_part(state, part);
        if (value.bits == values->bits) {
            continue;
        }
        /* The display may lose leading zeros, but not gain them. */
        if (part == PART_X2
                ? !turn->fails && value.bits != state->x.bits
                : is_exact || dec_normalize(value).bits != dec_normalize(*values).bits) {
            return false;
        }
    }
    if (turn->seen & FLOW_PART(PART_X2)) {
        CalcDisplay display = calc_display(&replay->calc);
        if (display.point != turn->display.point ||
            memcmp(display.glyphs, turn->display.glyphs, CALC_CELLS) != 0) {
            return false;
        }
    }
    return !(turn->seen & READS_PC) ||
           pact_places(replay->pact, replay->image, state->pc) == turn->places;
}

bool replay_turn(Replay *replay, const Plays *plays, const Turn *turn) {
    uint64_t steps = replay->calc.steps;
    bool is_right =
        press_keys(replay, plays, turn) && agrees(replay, plays->values + turn->first_value, turn);
    replay->work += replay->calc.steps - steps + WORK_TURN;
    return is_right;
}

uint32_t replay_play(Replay *replay, const Plays *plays, size_t index, uint32_t turns) {
    const Play *play = &plays->plays[index];
    replay_boot(replay, play);
    uint32_t passed = 0;
    while (passed < turns && replay_turn(replay, plays, &plays->turns[play->first_turn + passed])) {
        passed++;
    }
    return passed;
}

bool replay_whole(Replay *replay, const Plays *plays, size_t index) {
    uint32_t turns = plays->plays[index].turn_count;
    return replay_play(replay, plays, index, turns) == turns;
}

static void note_reached(void *context, Calc *calc) {
    ((bool *)context)[calc_cell(calc, calc->state.pc)] = true;
}

int replay_count_unreached(const Plays *plays, const Pact *pact) {
    bool is_reached[CALC_MAX_STEPS] = {0};
    Replay replay = {
        .pact = pact, .image = &pact->image, .watch = note_reached, .context = is_reached};
    for (size_t i = 0; i < plays->count; i++) {
        replay_whole(&replay, plays, i);
    }
    Outline outline;
    flow_outline(&outline, &pact->program);
    int count = 0;
    for (int step = 0; step < pact->image.length; step++) {
        count += outline.is_reached[step] && !is_reached[step];
    }
    return count;
}
