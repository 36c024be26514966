#include "workshop/shrink/plays.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void plays_free(Plays *plays) {
    free(plays->plays);
    free(plays->turns);
    free(plays->keys);
    free(plays->values);
    *plays = (Plays){0};
}

void plays_clear(Plays *plays) {
    plays->count = plays->turn_count = plays->key_count = plays->value_count = 0;
}

Dec *state_part(CalcState *state, int part) {
    static const uint8_t STACK[] = {offsetof(CalcState, x),  offsetof(CalcState, y),
                                    offsetof(CalcState, z),  offsetof(CalcState, t),
                                    offsetof(CalcState, x1), offsetof(CalcState, x2)};
    return part < PART_X ? &state->reg[part] : (Dec *)((char *)state + STACK[part - PART_X]);
}

static Play *add_play(Plays *plays, Play play) {
    plays->plays = memory_reserve(plays->plays, &plays->capacity, plays->count + 1, sizeof(Play));
    play.first_turn = (uint32_t)plays->turn_count;
    play.turn_count = 0;
    plays->plays[plays->count] = play;
    return &plays->plays[plays->count++];
}

Play *plays_begin(Plays *plays, const Calc *calc) {
    CalcState state = calc->state;
    Play play = {.lifts = state.lift, .angle = state.angle};
    for (int part = 0; part < PROGRAM_VALUES; part++) {
        play.start[part] = *state_part(&state, part);
    }
    return add_play(plays, play);
}

/* The display's own number goes with X. */
static Parts parts_of(uint32_t seen) {
    return (seen & (FLOW_PART(PART_X2) - 1)) | (seen >> PART_X & 1) << PART_X2;
}

/* Makes room for its keys and values, which are still to be filled in. */
static const Turn *add_turn(Plays *plays, Turn turn) {
    turn.first_key = (uint32_t)plays->key_count;
    turn.first_value = (uint32_t)plays->value_count;
    plays->key_count += turn.key_count;
    plays->value_count += __builtin_popcount(parts_of(turn.seen));
    plays->keys = memory_reserve(plays->keys, &plays->key_capacity, plays->key_count + 1, 1);
    plays->values =
        memory_reserve(plays->values, &plays->value_capacity, plays->value_count + 1, sizeof(Dec));
    plays->turns =
        memory_reserve(plays->turns, &plays->turn_capacity, plays->turn_count + 1, sizeof(Turn));
    plays->plays[plays->count - 1].turn_count++;
    plays->turns[plays->turn_count] = turn;
    return &plays->turns[plays->turn_count++];
}

void plays_add_turn(Plays *plays, Turn turn, const uint8_t *keys, const Calc *calc) {
    turn.fails = calc->fault.kind != CALC_FAULT_NONE;
    turn.display = calc_display(calc);
    const Turn *added = add_turn(plays, turn);
    memcpy(plays->keys + added->first_key, keys, turn.key_count);
    Dec *value = plays->values + added->first_value;
    for (Parts rest = parts_of(turn.seen); rest; rest &= rest - 1) {
        *value++ = *state_part((CalcState *)&calc->state, __builtin_ctz(rest));
    }
}

void plays_copy_turn(Plays *plays, const Plays *from, const Turn *turn, const uint8_t *before,
                     int before_count) {
    Turn longer = *turn;
    longer.key_count += before_count;
    const Turn *added = add_turn(plays, longer);
    for (int i = 0; i < before_count; i++) {
        plays->keys[added->first_key + i] = before[i];
    }
    memcpy(plays->keys + added->first_key + before_count, from->keys + turn->first_key,
           turn->key_count);
    memcpy(plays->values + added->first_value, from->values + turn->first_value,
           (plays->value_count - added->first_value) * sizeof(Dec));
}

void plays_copy(Plays *plays, const Plays *from, size_t index) {
    const Play *play = &from->plays[index];
    add_play(plays, *play);
    for (uint32_t i = 0; i < play->turn_count; i++) {
        plays_copy_turn(plays, from, &from->turns[play->first_turn + i], NULL, 0);
    }
}

void plays_drop_last(Plays *plays) {
    const Play *play = &plays->plays[--plays->count];
    if (play->turn_count > 0) {
        plays->key_count = plays->turns[play->first_turn].first_key;
        plays->value_count = plays->turns[play->first_turn].first_value;
    }
    plays->turn_count = play->first_turn;
}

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

/* The keys are the original's, so the address after БП is changed for the image's own. */
static bool press_keys(Replay *replay, const uint8_t *keys, const Turn *turn) {
    Calc *calc = &replay->calc;
    uint64_t last_step = calc->steps + (uint64_t)turn->steps * SLOWER_TIMES + SLOWER_STEPS;
    for (int i = 0; i < turn->key_count; i++) {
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
    for (Parts rest = parts_of(turn->seen); rest; rest &= rest - 1, values++) {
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
    bool is_right = press_keys(replay, plays->keys + turn->first_key, turn) &&
                    agrees(replay, plays->values + turn->first_value, turn);
    replay->work += replay->calc.steps - steps + WORK_TURN + (uint64_t)turn->key_count * WORK_KEY;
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
