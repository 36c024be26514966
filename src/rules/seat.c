#include "rules/seat.h"

#include "base/fmath.h"
#include "program/interface/term.h"
#include "rules/referee.h"
#include "rules/seat_names.h"

#include <string.h>

enum { WAIT_SECONDS_MAX = 86400, WORD_DIGITS_MAX = 16 };

/* One call of the bridge. Only the link outlasts it. */
typedef struct {
    Link *link;
    Interface *interface;
    Sitting sitting; /* what formulas see */
} Turn;

/* A setting gets the game's parameter of its name. False if its range does not hold that. */
static bool take_setting(const Link *link, const Named *named, double *value, Error *error) {
    const Range *range = &named->range;
    const Field *param = NULL, seat = {.id = "seat"};
    int64_t given = link->seat;
    for (int i = 0; link->game->params && link->game->params[i]; i++) {
        if (strcmp(link->game->params[i]->id, named->id) == 0) {
            param = link->game->params[i];
            given = link->setup->param[i];
        }
    }
    param = !param && strcmp(named->id, seat.id) == 0 ? &seat : param;
    if (!param) {
        return true;
    }
    *value = field_real(param, given);
    bool is_held = !range->alternatives && *value >= range_value(range, range->min) &&
                   *value <= range_value(range, range->max);
    for (int i = 0; range->alternatives && i <= range->max && !is_held; i++) {
        const Alternative *one = &range->alternatives[i];
        is_held =
            param->choices ? strcmp(one->id, param->choices[given].id) == 0 : one->value == *value;
        *value = is_held ? one->value : *value;
    }
    if (!is_held) {
        Text word = {0};
        field_print(&word, param, given);
        fail(error, 0, N_("the listing does not play with %s=%s: see its setting of that name"),
             named->id, text_string(&word));
        text_free(&word);
    }
    return is_held;
}

/* An audit's probe keeps the interface; in play it is read anew for each move. */
static bool open_turn(Turn *turn, Link *link, Error *error) {
    Probe *probe = link->probe;
    Interface *interface =
        probe && probe->interface ? probe->interface : interface_new(link->program, NULL);
    if (probe) {
        probe->interface = interface;
    }
    *turn = (Turn){link, interface, {.move = SITTING_TYPED, .stop_count = 1}};
    turn->sitting.calc = link->calc;
    turn->sitting.move_count = (int)link->note[NOTE_MOVES];
    bool is_held = true;
    for (int name = 0, note = NOTE_VALUES; name < interface->name_count; name++) {
        const Named *named = &interface->names[name];
        double *value = &turn->sitting.values[name];
        *value = range_value(&named->range, named->range.initial);
        if (seat_remembers(named)) {
            memcpy(value, &link->note[note++], sizeof *value);
        } else if (named->kind == NAMED_SETTING) {
            is_held = is_held && take_setting(link, named, value, error);
        }
    }
    return is_held;
}

static void close_turn(Turn *turn, bool keeps_fields) {
    const Interface *interface = turn->interface;
    for (int name = 0, note = NOTE_VALUES; name < interface->name_count; name++) {
        if (seat_remembers(&interface->names[name])) {
            bool is_kept = keeps_fields || interface->names[name].kind == NAMED_KEPT;
            double value = is_kept ? turn->sitting.values[name] : 0;
            memcpy(&turn->link->note[note++], &value, sizeof value);
        }
    }
    if (!turn->link->probe) {
        interface_free(turn->interface);
    }
}

static void trace_formula(Trace *trace, const Interface *interface, Formula formula) {
    const Term *term = &interface->terms[formula];
    if (term->kind == TERM_REGISTER) {
        trace_need(trace, term->index);
    } else if (term->kind == TERM_PC) {
        trace_need(trace, TRACED_PC);
    } else if (term->kind == TERM_CELL || term->kind == TERM_SHOWS) {
        trace_need(trace, TRACED_DISPLAY);
        trace_need(trace, TRACED_PC); /* which programming mode shows */
    }
    for (int i = 0; i < COUNT_OF(term->operands); i++) {
        if (term->operands[i]) {
            trace_formula(trace, interface, term->operands[i]);
        }
    }
}

static double value_of(const Turn *turn, Formula formula) {
    Probe *probe = turn->link->probe;
    if (probe && probe->is_traced) {
        trace_formula(&probe->trace, turn->interface, formula);
    }
    return formula_value(&(Scope){turn->interface, &turn->sitting, 0, 0}, formula);
}

static bool holds(const Turn *turn, Formula formula) {
    return !formula || value_of(turn, formula) != 0;
}

static void add_number(Text *keys, double number) {
    char text[DEC_TEXT_SIZE];
    dec_format_short(dec_from_double(number), text);
    /* The zeros of 0.00012345678 would use up the eight digits that can be typed. */
    if (fabs(number) < 1 && strlen(text) - (number < 0) > strlen("0.1234567")) {
        dec_format(dec_from_double(number), text);
    }
    text_printf(keys, "%s%s", keys->length ? " " : "", text);
}

/* Digits join those before them, and П or ИП: "БП 50", "П7". */
static void add_key(Text *keys, CalcKey key, CalcKey before, int *joined) {
    bool joins = key <= CALC_KEY_9 && *joined < WORD_DIGITS_MAX &&
                 (before <= CALC_KEY_9 || before == CALC_KEY_STORE || before == CALC_KEY_RECALL);
    *joined = !joins ? 0 : before <= CALC_KEY_9 ? *joined + 1 : WORD_DIGITS_MAX;
    text_printf(keys, "%s%s", keys->length && !joins ? " " : "", keys_name(key));
}

static void press_script(Turn *turn, const Script *script) {
    Link *link = turn->link;
    Text keys = {0};
    CalcKey before = CALC_KEY_COUNT;
    int joined = 0;
    for (int i = 0; i < script->count; i++) {
        Press press = script->presses[i];
        if (press.kind == PRESS_KEY) {
            add_key(&keys, (CalcKey)press.value, before, &joined);
        } else if (press.kind == PRESS_NUMBER) {
            add_number(&keys, value_of(turn, press.value));
        } else {
            double seconds = fmath_clamp(value_of(turn, press.value), 0, WAIT_SECONDS_MAX);
            link_start(link, text_string(&keys));
            link_wait(link, (int64_t)round(seconds * 1000));
            text_clear(&keys);
        }
        before = press.kind == PRESS_KEY ? (CalcKey)press.value : CALC_KEY_COUNT;
    }
    if (script->count > 0) {
        link_keys(link, "%s", text_string(&keys));
    }
    text_free(&keys);
    turn->sitting.calc = link->calc;
    turn->sitting.move_count = (int)link->note[NOTE_MOVES];
    for (int i = 0; i < turn->interface->keep_count; i++) {
        const Rule *keep = &turn->interface->keeps[i];
        if (holds(turn, keep->condition)) {
            turn->sitting.values[keep->name] = value_of(turn, keep->value);
        }
    }
}

/* All the random numbers come of one draw, which the audit can go through. */
static void draw_lots(Turn *turn) {
    const Interface *interface = turn->interface;
    int64_t total = 1;
    for (int name = 0; name < interface->name_count; name++) {
        const Range *range = &interface->names[name].range;
        if (interface->names[name].kind == NAMED_RANDOM &&
            __builtin_mul_overflow(total, range->max - range->min + 1, &total)) {
            total = INT64_MAX;
        }
    }
    int64_t drawn = link_draw(turn->link, 0, total - 1);
    for (int name = 0; name < interface->name_count; name++) {
        const Range *range = &interface->names[name].range;
        if (interface->names[name].kind == NAMED_RANDOM) {
            int64_t size = range->max - range->min + 1;
            turn->sitting.values[name] = range_value(range, range->min + drawn % size);
            drawn /= size;
        }
    }
}

static void set_up(Turn *turn) {
    Link *link = turn->link;
    const Interface *interface = turn->interface;
    if (link->note[NOTE_IS_SET_UP]) {
        return;
    }
    link->note[NOTE_IS_SET_UP] = true;
    if (seat_is_random(interface, &interface->setup)) {
        draw_lots(turn);
    }
    if (!interface->has_setup && *link->program->keys) {
        link_keys(link, "%s", link->program->keys);
    }
    press_script(turn, interface->has_setup ? &interface->setup : &(Script){0});
}

bool seat_begin(Link *link, Error *error) {
    if (!seat_check(link->program, link->game, error)) {
        return false;
    }
    Turn turn;
    bool is_held = open_turn(&turn, link, error);
    /* Lots are drawn with the first move, where the audit looks for them. */
    if (is_held && !seat_is_random(turn.interface, &turn.interface->setup)) {
        set_up(&turn);
    }
    close_turn(&turn, false);
    return is_held;
}

/* Presses the keys of the first `hears` that fits the move, which is NULL for `nothing`. */
static bool hear(Turn *turn, const Move *move) {
    const Interface *interface = turn->interface;
    const Verb *verb = move ? &turn->link->game->verbs[move->verb] : NULL;
    for (int i = 0; i < interface->seat_rule_count; i++) {
        const SeatRule *rule = &interface->seat_rules[i];
        if (rule->is_answer || !rule->verb != !verb ||
            (verb && strcmp(rule->verb, verb->id) != 0)) {
            continue;
        }
        for (int k = 0; verb && k < rule->count; k++) {
            turn->sitting.values[rule->fields[k]] = field_real(verb->args[k], move->arg[k]);
        }
        if (holds(turn, rule->condition)) {
            turn->link->note[NOTE_MOVES] += seat_counts_moves(interface);
            press_script(turn, &rule->script);
            return true;
        }
    }
    return false;
}

static void observe(Link *link, const void *state, const Move *move) {
    if (link->game->turn(state) != TURN_OVER) {
        Turn turn;
        open_turn(&turn, link, NULL);
        set_up(&turn);
        link->note[NOTE_HAS_HEARD] |= hear(&turn, move);
        close_turn(&turn, true);
    }
}

/* An argument that is no value of its field makes the move illegal. */
static Move answer(const Turn *turn, const SeatRule *rule) {
    const Game *game = turn->link->game;
    Move move = {seat_find_verb(game, rule->verb), {0}};
    for (int i = 0; i < rule->count; i++) {
        double scaled = value_of(turn, rule->arguments[i]) *
                        fmath_pow10(game->verbs[move.verb].args[i]->decimals);
        if (fabs(scaled) > 1e15 || fabs(scaled - round(scaled)) > 1e-12 * fmax(fabs(scaled), 1)) {
            return (Move){.verb = VERB_TICK};
        }
        move.arg[i] = (int64_t)round(scaled);
    }
    if (rule->claim != ENDING_NONE) {
        link_claim(turn->link, rule->claim == ENDING_WIN    ? OUTCOME_WIN
                               : rule->claim == ENDING_LOSS ? OUTCOME_LOSS
                                                            : OUTCOME_DRAW);
    }
    return move;
}

static Move reply(Link *link, const void *state, const Move *last) {
    (void)state, (void)last;
    Turn turn;
    open_turn(&turn, link, NULL);
    set_up(&turn);
    if (!link->note[NOTE_HAS_HEARD]) {
        hear(&turn, NULL);
    }
    link->note[NOTE_HAS_HEARD] = false;
    Move move = {.verb = VERB_TICK}; /* which is never legal */
    for (int i = 0; i < turn.interface->seat_rule_count; i++) {
        const SeatRule *rule = &turn.interface->seat_rules[i];
        if (rule->is_answer && holds(&turn, rule->condition)) {
            move = answer(&turn, rule);
            break;
        }
    }
    close_turn(&turn, false);
    return move;
}

const Bridge DECLARED_SEAT = {.program = "declared", .reply = reply, .observe = observe};
