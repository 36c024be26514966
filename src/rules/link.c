#include "rules/link.h"

#include "base/memory.h"
#include "rules/referee.h"
#include "rules/seat.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { HAND_MS_MIN = 15000, HAND_MS_MAX = 30000 };

static void set_fault(Link *link, LinkFault fault) {
    if (link->fault == LINK_SOUND) {
        link->fault = fault;
    }
}

/* Leads the keys to the listing's own entry, if it has one. */
static const char *redirect(Link *link, Text *keys) {
    if (link->entry.has_own) {
        Text led = {0};
        entry_redirect(&link->entry, text_string(keys), &led);
        text_free(keys);
        *keys = led;
    }
    return text_string(keys);
}

static CalcResult press(Link *link, const char *format, va_list arguments) {
    if (link->fault != LINK_SOUND) {
        return CALC_STOPPED;
    }
    Text keys = {0};
    text_vprintf(&keys, format, arguments);
    CalcResult result = probe_type(link->probe, &link->calc, redirect(link, &keys), LINK_STEPS_MAX);
    text_free(&keys);
    if (result == CALC_BUDGET) {
        set_fault(link, LINK_NO_ANSWER);
    } else if (result == CALC_BAD_KEY) { /* a number that the machine cannot hold */
        set_fault(link, LINK_ERROR);
    }
    return result;
}

void link_keys(Link *link, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (press(link, format, arguments) == CALC_ERROR) {
        set_fault(link, LINK_ERROR);
    }
    va_end(arguments);
}

bool link_keys_may_fail(Link *link, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    CalcResult result = press(link, format, arguments);
    va_end(arguments);
    return result == CALC_ERROR;
}

void link_store(Link *link, const char *register_digit, double value) {
    link_keys(link, "%.8g П%s", fabs(value) < 1e-99 ? 0 : value, register_digit);
}

void link_store_constant(Link *link, int number, int value) {
    if (!link->program->has_value[number]) {
        link_keys(link, "%d П%X", value, number);
    }
}

void link_start(Link *link, const char *keys) {
    if (link->fault == LINK_SOUND) {
        Text line = {0};
        text_add(&line, keys);
        CalcResult result =
            probe_start(link->probe, &link->calc, redirect(link, &line), LINK_STEPS_MAX);
        text_free(&line);
        if (result == CALC_ERROR || result == CALC_BAD_KEY) {
            set_fault(link, LINK_ERROR);
        }
    }
}

void link_wait(Link *link, int64_t ms) {
    if (link->fault == LINK_SOUND && calc_is_running(&link->calc) &&
        probe_run_for(link->probe, &link->calc, ms) == CALC_ERROR) {
        set_fault(link, LINK_ERROR);
    }
}

void link_stop(Link *link) {
    if (link->fault == LINK_SOUND && calc_is_running(&link->calc)) {
        probe_interrupt(link->probe, &link->calc);
    }
}

static bool has_letters(Dec value) {
    uint64_t nibbles = dec_nibbles(value);
    for (int place = 0; place < 8; place++, nibbles >>= 4) {
        if ((nibbles & 15) > 9) {
            return true;
        }
    }
    return false;
}

double link_read(Link *link, const char *name) {
    Dec value;
    bool exists = probe_get(link->probe, &link->calc, name, &value);
    if (!exists || has_letters(value) || !(fabs(dec_to_double(value)) <= 1e30)) {
        set_fault(link, LINK_ILLEGAL);
        return 0;
    }
    return dec_to_double(value);
}

int64_t link_read_int(Link *link, const char *name) {
    double value = link_read(link, name);
    if (value != floor(value) || fabs(value) > 1e9) {
        set_fault(link, LINK_ILLEGAL);
        return 0;
    }
    return (int64_t)value;
}

int64_t link_draw(Link *link, int64_t low, int64_t high) {
    Rng rng = rng_new(link->seed, 0);
    probe_note_draw(link->probe, low, high);
    return rng_between(&rng, low, high);
}

int64_t link_stop_by_hand(Link *link, Rng *rng) {
    probe_note_draw(link->probe, HAND_MS_MIN, HAND_MS_MAX);
    link_start(link, "В/О С/П");
    link_wait(link, rng_between(rng, HAND_MS_MIN, HAND_MS_MAX));
    link_stop(link);
    return link_read_int(link, "X");
}

void link_claim(Link *link, Outcome outcome) {
    link->has_claim = true;
    link->claim = outcome;
}

static bool set_up(Link *link, const Program *program, const Bridge *bridge, Error *error) {
    Text keys = {0}, fault = {.lang = error ? error->lang : LANG_EN};
    OwnEntry entry = entry_of_program(program, !bridge->is_physics, &keys);
    if (keys.length > 0) {
        link_keys(link, "%s", text_string(&keys));
    }
    if (link->calc.state.pc != 0) {
        link_keys(link, "В/О");
    }
    link->entry = entry;
    link_describe_fault(&fault, link);
    bool is_set = link->fault == LINK_SOUND ||
                  fail(error, 0, N_("the listing's own set-up keys '%s' fail: %s"),
                       text_string(&keys), text_string(&fault));
    text_free(&keys);
    text_free(&fault);
    return is_set;
}

bool link_switch_on(Link *link, const Program *program, const Game *game, const Bridge *bridge,
                    const void *state, int seat, Error *error) {
    link->program = program;
    link->game = game;
    link->seat = seat;
    if (!program_boot(program, &link->calc, error)) {
        return false;
    }
    if (bridge == &DECLARED_SEAT) {
        return seat_begin(link, error);
    }
    if (!set_up(link, program, bridge, error)) {
        return false;
    }
    void *seen =
        bridge->is_physics ? memory_copy(state, game->size) : game_seen_by(game, state, seat);
    const char *reason = bridge->begin(link, seen, seat);
    free(seen);
    return !reason || fail(error, 0, "%s", tr(error ? error->lang : LANG_EN, reason));
}

static bool is_claim_true(const Link *link, const Game *game, const void *state, const Move *move) {
    void *after = memory_copy(state, game->size);
    game->apply(after, move);
    bool is_true = game->turn(after) == TURN_OVER &&
                   game_outcome(game, after, game->turn(state)) == link->claim;
    free(after);
    return is_true;
}

bool link_reply(Link *link, const Game *game, const Bridge *bridge, const void *state,
                const Move *last, Move *move) {
    assert(bridge->reply);
    void *seen = game_seen_by(game, state, game->turn(state));
    link->has_claim = false;
    *move = bridge->reply(link, seen, last);
    free(seen);
    if (move->verb == VERB_TICK || !game_allows(game, state, move, NULL)) {
        set_fault(link, LINK_ILLEGAL);
    } else if (link->has_claim && !is_claim_true(link, game, state, move)) {
        set_fault(link, LINK_FALSE_CLAIM);
    }
    return link->fault == LINK_SOUND;
}

bool link_chance(Link *link, const Game *game, const Bridge *bridge, const void *state, Rng *rng,
                 Move *move) {
    *move = bridge->chance(link, state, rng);
    if (link->fault == LINK_SOUND && !game_allows(game, state, move, NULL)) {
        link->fault = LINK_ILLEGAL;
    }
    return link->fault == LINK_SOUND;
}

void link_observe(Link *link, const Game *game, const Bridge *bridge, const void *state, int seat,
                  const Move *move) {
    if (bridge->observe) {
        void *seen = game_seen_by(game, state, seat);
        bridge->observe(link, seen, move);
        free(seen);
    }
}

void link_describe_fault(Text *out, const Link *link) {
    char display[CALC_DISPLAY_SIZE];
    calc_display_trimmed(&link->calc, display);
    const CalcFault *fault = &link->calc.fault;
    switch (link->fault) {
    case LINK_SOUND: break;
    case LINK_ERROR:
        if (fault->kind != CALC_FAULT_NONE && fault->in_program) {
            text_say(out, N_("the listing stopped with an error at step %02X: %s"), fault->address,
                     tr(out->lang, calc_fault_text(fault->kind)));
        } else {
            text_say(out, N_("the calculator refused the keys with an error"));
        }
        break;
    case LINK_NO_ANSWER:
        text_say(out, N_("the listing gave no answer in %d steps"), LINK_STEPS_MAX);
        break;
    case LINK_ILLEGAL:
        text_say(out, N_("the listing gave an answer that the rules do not allow (it shows %s)"),
                 display);
        break;
    case LINK_FALSE_CLAIM:
        text_say(out, N_("the listing announced an end that had not come (it shows %s)"), display);
        break;
    }
}
