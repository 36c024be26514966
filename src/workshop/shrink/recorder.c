#include "workshop/shrink/recorder.h"

#include <string.h>

#include "base/fmath.h"

enum { STEPS_FOR_A_MOVE = 2000, STEPS_FOR_A_LONG_MOVE = 60000, TRIES = 24, RUBBISH_GAMES = 40 };

void recorder_init(Recorder *recorder, const Pact *pact, uint64_t seed, uint64_t stream) {
    *recorder =
        (Recorder){.pact = pact, .rng = rng_new(seed, stream), .step_limit = STEPS_FOR_A_LONG_MOVE};
}

void recorder_free(Recorder *recorder) {
    plays_free(&recorder->games);
}

void recorder_begin(Recorder *recorder, Plays *plays) {
    const Pact *pact = recorder->pact;
    sitting_begin(&recorder->sitting, &pact->interface, &pact->program);
    plays_begin(plays, &recorder->sitting.calc);
    recorder->work += WORK_MOVE;
}

static uint32_t find_seen(const Recorder *recorder) {
    const Pact *pact = recorder->pact;
    uint32_t known = READS_MACHINE | READS_FIELD | READS_STATE;
    uint32_t seen = pact->kept | reading_at_stop(&pact->reading, &recorder->sitting, known);
    if (recorder->sitting.calc.fault.kind == CALC_FAULT_NONE) {
        return seen;
    }
    return pact->minds_errors ? seen : 0;
}

static bool has_lost_address(const Pact *pact, const Calc *calc) {
    bool has = false;
    for (unsigned rest = pact->fixed; rest; rest &= rest - 1) {
        int reg = __builtin_ctz(rest);
        has |= dec_normalize(calc->state.reg[reg]).bits != pact->image.values[reg].bits;
    }
    return has;
}

/* The stop's own keys belong to the same move. */
static void press_for_stop(Sitting *sitting, const Interface *interface, const Script *script) {
    int move = sitting->move, move_count = sitting->move_count, stop_count = sitting->stop_count;
    sitting_press_script(sitting, interface, script);
    sitting->move = move;
    sitting->move_count = move_count;
    sitting->stop_count = stop_count;
}

Recorded recorder_work(Recorder *recorder, Plays *plays) {
    const Pact *pact = recorder->pact;
    Sitting *sitting = &recorder->sitting;
    const Calc *calc = &sitting->calc;
    uint64_t last_step = calc->steps + recorder->step_limit;
    while (sitting->is_busy) {
        uint8_t keys[INTERFACE_KEYS];
        Turn turn = {.key_count = (uint16_t)sitting->queued};
        uint64_t first_step = calc->steps;
        memcpy(keys, sitting->queue, turn.key_count);
        sitting->last_step = last_step;
        sitting_work(sitting, &pact->interface, SITTING_AT_ONCE, NULL);
        turn.steps = (uint32_t)(calc->steps - first_step);
        recorder->work += turn.steps + WORK_MOVE;
        if (sitting->is_stuck || calc_is_in_doubt(calc) || calc->state.mode != CALC_MODE_IDLE ||
            sitting->stop_count >= SITTING_STOPS_MAX || has_lost_address(pact, calc)) {
            return RECORDED_NOT;
        }
        turn.seen = find_seen(recorder);
        turn.places = pact_places(pact, &pact->image, calc->state.pc);
        plays_add_turn(plays, turn, keys, calc);
        const Stop *stop = sitting_stop(sitting, sitting->stop_count - 1);
        bool is_meant = !pact->is_declared && calc->fault.kind == CALC_FAULT_OPCODE;
        if (stop_is_fault(stop) && !is_meant) {
            return RECORDED_LAST;
        }
        if (stop->rule >= 0 && pact->own->stops[stop->rule].script.count > 0) {
            press_for_stop(sitting, &pact->interface, &pact->own->stops[stop->rule].script);
        }
    }
    return RECORDED;
}

static bool one_in(Recorder *recorder, int count) {
    return rng_below(&recorder->rng, count) == 0;
}

static int64_t power_of_ten(int64_t exponent) {
    return exponent > 0 ? 10 * power_of_ten(exponent - 1) : 1;
}

/* Edges, any value at all, and small and round numbers of every size. */
static int64_t pick_value(Recorder *recorder, const Range *range, int style) {
    Rng *rng = &recorder->rng;
    int64_t unit = power_of_ten(range->decimals), value;
    if (style == 0) {
        int64_t edges[] = {range->min, range->min + 1, range->max, range->max - 1, range->initial,
                           0,          unit,           -unit};
        value = edges[rng_below(rng, COUNT_OF(edges))];
    } else if (style == 1) {
        value = rng_between(rng, -3, 20) * unit;
    } else if (style == 2) {
        value =
            rng_below(rng, power_of_ten(rng_between(rng, 1, 8))) * (one_in(recorder, 6) ? -1 : 1);
        value *= power_of_ten(one_in(recorder, 2) ? range->decimals : rng_below(rng, 8));
    } else {
        value = range->max + 1;
    }
    return value >= range->min && value <= range->max ? value
                                                      : rng_between(rng, range->min, range->max);
}

/* A game keeps mostly to one style, and may repeat itself, so as to reach its far ends. */
typedef struct {
    int style;
    int hold, echo; /* one value in so many is new, and one is taken from the machine */
} Temper;

static void pick_name(Recorder *recorder, int name, Temper temper) {
    const Range *range = &recorder->pact->interface.names[name].range;
    int style = one_in(recorder, 4) ? (int)rng_below(&recorder->rng, 4) : temper.style;
    recorder->sitting.values[name] = range_value(range, pick_value(recorder, range, style));
}

/* A program's rare branches are mostly for a number that it holds, or for one close to that. */
static double pick_held(Recorder *recorder) {
    const Pact *pact = recorder->pact;
    if (pact->literal_count > 0 && one_in(recorder, 3)) {
        return pact->literals[rng_below(&recorder->rng, pact->literal_count)];
    }
    int part = one_in(recorder, 2) ? PART_X : (int)rng_below(&recorder->rng, PART_X1);
    double offset = one_in(recorder, 2) ? 0 : (double)rng_between(&recorder->rng, -4, 4);
    return dec_to_double(*state_part(&recorder->sitting.calc.state, part)) + offset;
}

static bool set_nearest(Sitting *sitting, int name, const Range *range, double number) {
    double whole = round(number * (double)power_of_ten(range->decimals));
    bool is_within =
        !range->alternatives && whole >= (double)range->min && whole <= (double)range->max;
    sitting->values[name] = is_within ? range_value(range, (int64_t)whole) : sitting->values[name];
    return is_within;
}

static void pick_fields(Recorder *recorder, const DeclaredMove *move, Temper temper) {
    const Named *names = recorder->pact->interface.names;
    Sitting *sitting = &recorder->sitting;
    for (int i = 0; i < move->field_count; i++) {
        int name = move->fields[i];
        bool is_set = false;
        if (i > 0 && one_in(recorder, 12)) {
            double near =
                sitting->values[move->fields[i - 1]] + (double)rng_between(&recorder->rng, -1, 1);
            is_set = set_nearest(sitting, name, &names[name].range, near);
        } else if (one_in(recorder, temper.echo) && !recorder->is_blind) {
            is_set = set_nearest(sitting, name, &names[name].range, pick_held(recorder));
        }
        if (!is_set && one_in(recorder, temper.hold)) {
            pick_name(recorder, name, temper);
        }
    }
}

static bool press_move(Recorder *recorder, Temper temper) {
    const Interface *interface = &recorder->pact->interface;
    Sitting *sitting = &recorder->sitting;
    int offered[INTERFACE_MOVES], count = 0;
    for (int move = 0; move < interface->move_count; move++) {
        offered[count] = move;
        count += sitting_offers(sitting, interface, move);
    }
    for (int attempt = 0; attempt < TRIES && count > 0; attempt++) {
        bool repeats = attempt == 0 && sitting->move >= 0 && !one_in(recorder, temper.hold);
        int move = repeats ? sitting->move : offered[rng_below(&recorder->rng, count)];
        Temper anew = {attempt > 4 ? attempt % 4 : temper.style, 1, temper.echo};
        pick_fields(recorder, &interface->moves[move], repeats ? temper : anew);
        recorder->work += WORK_MOVE / 8;
        if (!sitting_refusal(sitting, interface, move)) {
            if (sitting_needs_luck(interface, move)) {
                sitting_draw_lots(sitting, interface, &recorder->rng);
            }
            sitting_press(sitting, interface, move);
            return true;
        }
    }
    return false;
}

static Dec pick_number(Recorder *recorder, int style) {
    static const Range ANY = {.decimals = 4, .min = -999999990000, .max = 999999990000};
    style = one_in(recorder, 4) ? (int)rng_below(&recorder->rng, 3) : style % 3;
    double number = range_value(&ANY, pick_value(recorder, &ANY, style ? style : 1));
    if (style == 0) {
        number = (double)rng_between(&recorder->rng, -1, 3);
    } else if (!recorder->pact->is_declared && one_in(recorder, 16)) {
        number = pick_held(recorder);
    } else if (recorder->pact->is_strict && one_in(recorder, 16)) {
        number *= one_in(recorder, 2) ? 1e60 : 1e-60;
    }
    return dec_from_double(number);
}

static void add_number(Recorder *recorder, int style, uint8_t *keys, int *count) {
    char text[DEC_TEXT_SIZE];
    KeyReader reader = {.rest = dec_format_short(pick_number(recorder, style), text)};
    for (CalcKey key; keys_next(&reader, &key);) {
        keys[(*count)++] = (uint8_t)key;
    }
}

/* One of the set bits, by its number. */
static int pick_bit(Recorder *recorder, uint64_t bits) {
    for (int64_t skipped = rng_below(&recorder->rng, __builtin_popcountll(bits)); skipped > 0;
         skipped--) {
        bits &= bits - 1;
    }
    return __builtin_ctzll(bits);
}

static void press_anything(Recorder *recorder, Temper temper) {
    const Pact *pact = recorder->pact;
    const Calc *calc = &recorder->sitting.calc;
    uint8_t keys[INTERFACE_KEYS];
    int count = 0;
    if (pact->settable && one_in(recorder, 4)) {
        add_number(recorder, temper.style, keys, &count);
        keys[count++] = CALC_KEY_STORE;
        keys[count++] = (uint8_t)pick_bit(recorder, pact->settable);
    }
    for (int64_t left = rng_below(&recorder->rng, 4); left > 0; left--) {
        add_number(recorder, temper.style, keys, &count);
        keys[count] = CALC_KEY_ENTER;
        count += left > 1;
    }
    bool is_over = pact->end != NO_MARK && calc->state.pc == pact->image.marks[pact->end];
    bool goes = is_over || one_in(recorder, calc->steps == 0 ? 2 : 5);
    if (goes && pact->entries && one_in(recorder, 2)) {
        uint8_t address = pact->image.marks[pick_bit(recorder, pact->entries)];
        keys[count++] = CALC_KEY_GOTO;
        keys[count++] = address >> 4;
        keys[count++] = address & 15;
    } else if (goes) {
        keys[count++] = CALC_KEY_RETURN;
    }
    keys[count++] = CALC_KEY_RUN;
    sitting_type(&recorder->sitting, keys, count);
}

static void scatter(Recorder *recorder, Play *play, Parts parts) {
    int style = (int)rng_below(&recorder->rng, 3);
    for (int part = 0; part < PROGRAM_VALUES; part++) {
        if (parts >> part & 1 && !(recorder->pact->image.loaded >> part & 1)) {
            play->start[part] = pick_number(recorder, style);
        }
    }
    play->lifts = parts >> PART_X & 1 || play->lifts;
    recorder->work += (uint64_t)__builtin_popcount(parts) * WORK_TURN;
}

/* With no interface, whatever the machine holds is an input. */
static void start_anyhow(Recorder *recorder, Play *play) {
    const Pact *pact = recorder->pact;
    Replay replay = {.pact = pact, .image = &pact->image};
    Parts parts = (1U << PROGRAM_VALUES) - 1;
    scatter(recorder, play, one_in(recorder, 4) ? (Parts)rng_next(&recorder->rng) & parts : parts);
    play->angle = pact->program.has_angle ? play->angle : rng_below(&recorder->rng, ANGLE_COUNT);
    replay_boot(&replay, play);
    recorder->sitting.calc = replay.calc;
}

void recorder_add_game(Recorder *recorder, Plays *plays) {
    static const int LENGTHS[] = {1, 2, 3, 4, 6, 8, 12, 12, 40};
    const Pact *pact = recorder->pact;
    const Interface *interface = &pact->interface;
    Sitting *sitting = &recorder->sitting;
    Temper temper = {(int)min_int(rng_below(&recorder->rng, 5), 3), one_in(recorder, 4) ? 8 : 1,
                     one_in(recorder, 4) ? 1 : 20};
    int length =
        one_in(recorder, 100) ? 200 : LENGTHS[rng_below(&recorder->rng, COUNT_OF(LENGTHS))];
    recorder->step_limit = one_in(recorder, 24) ? STEPS_FOR_A_LONG_MOVE : STEPS_FOR_A_MOVE;
    recorder_begin(recorder, plays);
    if (!pact->is_declared) {
        start_anyhow(recorder, &plays->plays[plays->count - 1]);
    }
    for (int name = 0; name < interface->name_count; name++) {
        if (interface->names[name].kind == NAMED_SETTING) {
            pick_name(recorder, name, temper);
        }
    }
    sitting_draw_lots(sitting, interface, &recorder->rng);
    if (pact->is_declared || one_in(recorder, 2)) {
        sitting_press(sitting, interface, SITTING_SETUP);
    }
    for (int move = 0; recorder_work(recorder, plays) == RECORDED; move++) {
        if (sitting->calc.steps == 0 && plays->plays[plays->count - 1].turn_count > 0) {
            plays->turns[plays->turn_count - 1].seen &= READS_PC; /* the program has no part yet */
        }
        if (move == length || sitting->calc.steps > 5 * recorder->step_limit) {
            return;
        }
        if (!pact->is_declared) {
            press_anything(recorder, temper);
        } else if (!press_move(recorder, temper)) {
            return;
        }
    }
}

static bool original_passes(Recorder *recorder, const Plays *plays, size_t index) {
    Replay replay = {.pact = recorder->pact, .image = &recorder->pact->image};
    bool passes = replay_whole(&replay, plays, index);
    recorder->work += replay.work;
    return passes;
}

/* A part that matters only in odd games is still worth trying in the others. */
void recorder_try_rubbish(Recorder *recorder) {
    Plays *games = &recorder->games;
    int upsets[PROGRAM_VALUES] = {0};
    for (int game = 0; game < RUBBISH_GAMES && recorder->pact->is_declared; game++) {
        plays_clear(games);
        recorder_add_game(recorder, games);
        Play clean = games->plays[0];
        for (int part = 0; part < PROGRAM_VALUES; part++) {
            scatter(recorder, games->plays, FLOW_PART(part));
            upsets[part] += !original_passes(recorder, games, 0);
            games->plays[0] = clean;
        }
        game += recorder->sitting.calc.steps > STEPS_FOR_A_LONG_MOVE / 8 ? RUBBISH_GAMES / 4 : 0;
    }
    for (int part = 0; part < PROGRAM_VALUES; part++) {
        recorder->idle |= upsets[part] < RUBBISH_GAMES / 8 ? FLOW_PART(part) : 0;
    }
}

static void assign(Sitting *sitting, const ExampleStep *example) {
    for (int i = 0; i < example->assignment_count; i++) {
        sitting->values[example->assignments[i].name] = example->assignments[i].value;
    }
}

void recorder_add_examples(Recorder *recorder, Plays *plays) {
    const Interface *interface = &recorder->pact->interface;
    Sitting *sitting = &recorder->sitting;
    bool goes_on = false;
    for (int i = 0; i < interface->example_count; i++) {
        const ExampleStep *example = &interface->examples[i];
        if (example->is_first) {
            recorder_begin(recorder, plays);
            sitting_draw_lots(sitting, interface, &recorder->rng);
            assign(sitting, example);
            sitting_press(sitting, interface, SITTING_SETUP);
            goes_on = recorder_work(recorder, plays) == RECORDED;
        }
        if (goes_on && (example->move >= 0 || example->script.count > 0)) {
            assign(sitting, example);
            if (example->move >= 0) {
                sitting_press(sitting, interface, example->move);
            } else {
                sitting_press_script(sitting, interface, &example->script);
            }
            goes_on = recorder_work(recorder, plays) == RECORDED;
        }
    }
}

/* A look at Y, or at a register. Returns the count of keys. */
static int pick_glance(Recorder *recorder, uint8_t keys[2]) {
    if (one_in(recorder, 2)) {
        keys[0] = keys[1] = CALC_KEY_SWAP;
        return one_in(recorder, 3) ? 2 : 1;
    }
    keys[0] = CALC_KEY_RECALL;
    keys[1] = (uint8_t)rng_below(&recorder->rng, model_registers(MODEL_B3_34));
    return 2;
}

enum { TWIST_RUBBISH = 1, TWIST_GLANCES = 2, TWIST_RESTART = 4 };

/* The last of the recorder's games, after a part of the first if it is a restart. */
static void add_twisted(Recorder *recorder, Plays *plays, int twists) {
    const Plays *games = &recorder->games;
    const Play *game = &games->plays[games->count - 1];
    Play *play = plays_begin(plays, &recorder->pact->booted);
    if (twists & TWIST_RUBBISH) {
        scatter(recorder, play, recorder->idle);
    }
    uint32_t earlier = twists & TWIST_RESTART ? games->plays[0].turn_count : 0;
    for (uint32_t i = 0; i < earlier && !games->turns[i].fails; i++) {
        plays_copy_turn(plays, games, &games->turns[i], NULL, 0);
    }
    uint8_t glance[2];
    int keys = twists & TWIST_GLANCES ? pick_glance(recorder, glance) : 0;
    int rarity = one_in(recorder, 2) ? 1 : (int)game->turn_count;
    for (uint32_t i = 0; i < game->turn_count; i++) {
        plays_copy_turn(plays, games, &games->turns[game->first_turn + i], glance,
                        i > 0 && one_in(recorder, rarity) ? keys : 0);
    }
}

void recorder_add_play(Recorder *recorder, Plays *plays) {
    if (!recorder->pact->is_declared || one_in(recorder, 4)) {
        recorder_add_game(recorder, plays);
        return;
    }
    int twists = TWIST_RUBBISH | (one_in(recorder, 2) ? TWIST_GLANCES : 0) |
                 (one_in(recorder, 4) ? TWIST_RESTART : 0);
    plays_clear(&recorder->games);
    recorder_add_game(recorder, &recorder->games);
    if (twists & TWIST_RESTART) {
        recorder_add_game(recorder, &recorder->games);
    }
    for (;; twists = twists & TWIST_GLANCES ? twists - TWIST_GLANCES : twists / 4) {
        add_twisted(recorder, plays, twists);
        if (!twists || original_passes(recorder, plays, plays->count - 1)) {
            return;
        }
        plays_drop_last(plays);
    }
}
