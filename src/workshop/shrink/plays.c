#include "workshop/shrink/plays.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void plays_free(Plays *plays) {
    free(plays->plays);
    free(plays->turns);
    free(plays->keys);
    free(plays->values);
    free(plays->typed);
    *plays = (Plays){0};
}

void plays_clear(Plays *plays) {
    plays->count = plays->turn_count = plays->key_count = plays->value_count = plays->typed_count =
        0;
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

/* Makes room for its keys and values, which are still to be filled in. */
static const Turn *add_turn(Plays *plays, Turn turn) {
    turn.first_key = (uint32_t)plays->key_count;
    turn.first_value = (uint32_t)plays->value_count;
    turn.typed_count = 0;
    plays->key_count += turn.key_count;
    plays->value_count += __builtin_popcount(turn_parts(&turn));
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
    for (Parts rest = turn_parts(&turn); rest; rest &= rest - 1) {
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

static bool takes_next_key(CalcKey key) {
    return key == CALC_KEY_STORE || key == CALC_KEY_RECALL || key >= CALC_KEY_F;
}

static void add_typed(Plays *plays, Turn *turn) {
    const uint8_t *keys = plays->keys + turn->first_key;
    turn->first_typed = (uint32_t)plays->typed_count;
    for (int first = 0, end; first < turn->key_count; first = end) {
        end = first + 1 + takes_next_key(keys[first]) + 2 * (keys[first] == CALC_KEY_GOTO);
        if (keys[first] > CALC_KEY_9) {
            continue;
        }
        Calc calc;
        calc_init(&calc, MODEL_MK61);
        for (end = first;
             end < turn->key_count && keys[end] <= CALC_KEY_EXPONENT && !calc.fault.kind; end++) {
            calc_press(&calc, keys[end]);
        }
        if (!calc.fault.kind && !calc_is_in_doubt(&calc)) {
            Typed typed = {calc.state.x,    calc.state.x2,           {0},
                           (uint16_t)first, (uint16_t)(end - first), (uint16_t)calc.ticks};
            memcpy(typed.entry, (char *)&calc.state + offsetof(CalcState, base), ENTRY_BYTES);
            plays->typed = memory_reserve(plays->typed, &plays->typed_capacity,
                                          plays->typed_count + 1, sizeof typed);
            plays->typed[plays->typed_count++] = typed;
            turn->typed_count++;
        }
    }
}

void plays_copy(Plays *plays, const Plays *from, size_t index) {
    const Play *play = &from->plays[index];
    add_play(plays, *play);
    for (uint32_t i = 0; i < play->turn_count; i++) {
        plays_copy_turn(plays, from, &from->turns[play->first_turn + i], NULL, 0);
        add_typed(plays, &plays->turns[plays->turn_count - 1]);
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
