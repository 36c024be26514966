/* What a move of a declared game does. */
#include "games/declared/declared.h"

#include "rules/referee.h"

#include <math.h>

/* With more moves than this they are ranges, and cannot be clicked. */
enum { LISTED_MAX = MOVES_MAX / 2 };

static const Interface *rules_of(const Table *table) {
    return declared_of(table)->interface;
}

/* An OWN_ verb, or below 0 for a declared move. */
static int own_verb(const Table *table, const Move *move) {
    return move->verb - rules_of(table)->move_count;
}

static void work(Table *table, uint64_t ms) {
    bool was_busy = table->sitting.is_busy;
    sitting_work(&table->sitting, rules_of(table), ms, NULL);
    table->serial += was_busy && !table->sitting.is_busy;
}

static void set_going(Table *table) {
    work(table, table->is_real_time ? 0 : SITTING_AT_ONCE);
}

static void press(Table *table, int move, bool has_luck) {
    bool must_wait = !has_luck && sitting_needs_luck(rules_of(table), move);
    table->awaited = must_wait ? move : NO_MOVE;
    if (!must_wait) {
        sitting_press(&table->sitting, rules_of(table), move);
        table->serial += !table->sitting.is_busy;
        set_going(table);
    }
}

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Table *table = state;
    table->defined.definition = setup->definition;
    const Declared *declared = declared_of(table);
    const Interface *interface = declared->interface;
    sitting_begin(&table->sitting, interface, &declared->program);
    const int64_t *param = setup->param;
    for (int name = 0; name < interface->name_count; name++) {
        if (interface->names[name].kind == NAMED_SETTING) {
            table->sitting.values[name] = range_value(&interface->names[name].range, *param++);
        }
    }
    table->is_real_time = *param;
    press(table, SITTING_SETUP, false);
    return true;
}

static int turn(const void *state) {
    const Table *table = state;
    return table->sitting.ending ? TURN_OVER : table->awaited == NO_MOVE ? 0 : TURN_CHANCE;
}

static void set_fields(Sitting *sitting, const Interface *interface, const Move *move) {
    const DeclaredMove *declared = &interface->moves[move->verb];
    for (int i = 0; i < declared->field_count; i++) {
        int name = declared->fields[i];
        sitting->values[name] = range_value(&interface->names[name].range, move->arg[i]);
    }
}

static bool cell_of(const Table *table, const Move *move, Point *cell) {
    const Picture *board = declared_of(table)->board;
    return board && grid_place(board, (double)move->arg[0], (double)move->arg[1], cell);
}

static void apply(void *state, const Move *move) {
    Table *table = state;
    Sitting *sitting = &table->sitting;
    const Interface *interface = rules_of(table);
    uint8_t keys[KEYS_MAX];
    Point cell;
    switch (own_verb(table, move)) {
    case OWN_KEYS:
        sitting_type(sitting, keys, keys_of_move(move, keys));
        set_going(table);
        break;
    case OWN_LUCK: {
        Rng rng = rng_new(move->arg[0], 0);
        sitting_draw_lots(sitting, interface, &rng);
        press(table, table->awaited, true);
        break;
    }
    case OWN_MORE:
        sitting_resume(sitting);
        set_going(table);
        break;
    case OWN_HALT:
        sitting_halt(sitting, interface);
        table->serial++;
        break;
    case OWN_ANGLE: sitting->calc.state.angle = (uint8_t)move->arg[0]; break;
    case OWN_PENCIL:
        if (cell_of(table, move, &cell)) {
            uint8_t *mark = &table->pencil[(int)cell.x][(int)cell.y];
            *mark = (*mark + 1) % PENCIL_COUNT;
        }
        break;
    default:
        set_fields(sitting, interface, move);
        press(table, move->verb, false);
        break;
    }
}

static const char *refuse(const void *state, const Move *move) {
    const Table *table = state;
    const Sitting *sitting = &table->sitting;
    const char *not_now = N_("that move cannot be made now");
    const char *working = N_("the calculator is still working");
    uint8_t keys[KEYS_MAX];
    switch (own_verb(table, move)) {
    case OWN_KEYS: return sitting->is_busy ? working : keys_of_move(move, keys) ? NULL : not_now;
    case OWN_MORE: return sitting->is_stuck && calc_is_running(&sitting->calc) ? NULL : not_now;
    case OWN_HALT: return sitting->is_busy || calc_is_running(&sitting->calc) ? NULL : not_now;
    case OWN_ANGLE:
        return rules_of(table)->is_plain && move->arg[0] != sitting->calc.state.angle ? NULL
                                                                                      : not_now;
    case OWN_LUCK:
    case OWN_PENCIL: return NULL;
    default: break;
    }
    Sitting asked = *sitting;
    set_fields(&asked, rules_of(table), move);
    return sitting->is_busy || calc_is_running(&sitting->calc) ? working
           : !sitting_offers(sitting, rules_of(table), move->verb)
               ? not_now
               : sitting_refusal(&asked, rules_of(table), move->verb);
}

/* How many moves a verb has, or LISTED_MAX and one if it has more. */
static int64_t count_moves(const Verb *verb) {
    int64_t count = 1;
    for (int i = 0; i < verb_arg_count(verb); i++) {
        int64_t values = min_int(field_max(verb->args[i]) - verb->args[i]->min, LISTED_MAX) + 1;
        count = min_int(count * values, LISTED_MAX + 1);
    }
    return count;
}

static void add_moves(const Table *table, int index, MoveList *list) {
    const Verb *verb = &declared_of(table)->verbs[index];
    int64_t count = count_moves(verb);
    list->is_open |= count > LISTED_MAX;
    for (int64_t number = 0; !list->is_open && number < count; number++) {
        Move move = {.verb = index};
        int64_t rest = number;
        for (int i = verb_arg_count(verb) - 1; i >= 0; i--) {
            int64_t values = field_max(verb->args[i]) - verb->args[i]->min + 1;
            move.arg[i] = verb->args[i]->min + rest % values;
            rest /= values;
        }
        if (!refuse(table, &move)) {
            moves_add(list, move);
        }
    }
}

static void moves(const void *state, MoveList *list) {
    const Table *table = state;
    const Interface *interface = rules_of(table);
    const Verb *verbs = declared_of(table)->verbs;
    for (int i = 0; verbs[i].id; i++) {
        if (i < interface->move_count ? sitting_offers(&table->sitting, interface, i)
                                      : !verbs[i].is_chance && !verbs[i].line) {
            add_moves(table, i, list);
        }
    }
}

/* A control keeps the value that it was last given. */
static void narrow(const void *state, int verb, int index, Field *field) {
    const Table *table = state;
    const Interface *interface = rules_of(table);
    if (verb < interface->move_count) {
        int name = interface->moves[verb].fields[index];
        const Range *range = &interface->names[name].range;
        double value = table->sitting.values[name];
        field->initial = range->alternatives ? 0 : field_nearest(field, value);
        while (range->alternatives && field->initial < range->max &&
               range_value(range, field->initial) != value) {
            field->initial++;
        }
    }
}

static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    const Table *table = state;
    int own = own_verb(table, move), count = 0;
    Point cell;
    if ((own < 0 ? rules_of(table)->moves[move->verb].is_click : own == OWN_PENCIL) &&
        cell_of(table, move, &cell)) {
        if (own == OWN_PENCIL && declared_of(table)->has_click) {
            spots[count++] = SPOT_PENCIL;
        }
        spots[count++] = grid_spot(cell);
    }
    return count;
}

static Move chance(const void *state, Rng *rng) {
    int verb = rules_of(state)->move_count + OWN_LUCK;
    return (Move){verb, {rng_between(rng, 0, declared_of(state)->verbs[verb].args[0]->max)}};
}

static void tick(void *state, int64_t ms) {
    work(state, ms);
}

static bool is_ticking(const void *state) {
    return ((const Table *)state)->sitting.is_busy;
}

static Outcome outcome(const void *state, int seat) {
    (void)seat;
    Ending ending = ((const Table *)state)->sitting.ending;
    return ending == ENDING_WIN ? OUTCOME_WIN : ending == ENDING_LOSS ? OUTCOME_LOSS : OUTCOME_DRAW;
}

static void verdict(const void *state, Text *out) {
    const Sitting *sitting = &((const Table *)state)->sitting;
    const Stop *stop = sitting_stop(sitting, sitting->stop_count - 1);
    stop_say(out, stop, rules_of(state));
    if (out->length == 0) {
        text_say(out, N_("The display shows %s"), stop->display);
    }
}

void declared_set_rules(Game *game) {
    game->start = start;
    game->turn = turn;
    game->apply = apply;
    game->draw = declared_draw;
    game->outcome = outcome;
    game->verdict = verdict;
    game->moves = moves;
    game->narrow = narrow;
    game->refuse = refuse;
    game->chance = chance;
    game->tick = tick;
    game->is_ticking = is_ticking;
    game->clicks = clicks;
    game->has_no_advice = true;
    game->read_line = keys_read_move;
    game->print_line = keys_print_move;
}
