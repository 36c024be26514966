#include "workshop/shrink/transcript.h"

#include <string.h>

#include "program/sitting.h"

static const char *next_line(const char *line) {
    return line + strcspn(line, "\n") + 1;
}

static const char *take_words(const char *line, Text *words) {
    const char *first = line + strcspn(line, " ") + 1;
    text_clear(words);
    text_add_bytes(words, first, strcspn(first, "\n"));
    return text_string(words);
}

static Parts part_named(const char *name) {
    Parts parts = 0;
    for (int part = 0; part < PROGRAM_VALUES; part++) {
        parts |= strcmp(name, program_value_name(part)) == 0 ? FLOW_PART(part) : 0;
    }
    return parts;
}

/* A declared seat reads by its formulas, which leave no line in the script. */
static uint32_t seen_by_seat(const Pact *pact, const Calc *calc) {
    bool is_read =
        pact->table->is_declared && calc->steps > 0 && calc->fault.kind == CALC_FAULT_NONE;
    return is_read ? pact->reading.always & READS_MACHINE : 0;
}

/* Keys that run nothing and are not read go into the next turn. */
uint64_t transcript_add(const Pact *pact, const char *script, Plays *plays) {
    Calc calc;
    program_boot(pact->table->program, &calc, NULL);
    plays_begin(plays, &calc);
    Text words = {0}, keys = {0};
    uint64_t work = 0, steps = 0;
    for (const char *line = script; *line == 'k'; work += WORK_MOVE) {
        KeyReader reader = {.rest = take_words(line, &words)};
        for (CalcKey key; keys_next(&reader, &key);) {
            text_add_char(&keys, (char)key);
        }
        CalcResult result = calc_type(&calc, words.bytes, SITTING_STEPS_MAX);
        if ((result != CALC_STOPPED && result != CALC_ERROR) || calc_is_in_doubt(&calc)) {
            break;
        }
        Turn turn = {.seen = seen_by_seat(pact, &calc),
                     .steps = (uint32_t)(calc.steps - steps),
                     .places = pact_places(pact, &pact->image, calc.state.pc),
                     .key_count = (uint16_t)keys.length};
        for (line = next_line(line); *line == 'r'; line = next_line(line)) {
            turn.seen |= part_named(take_words(line, &words));
        }
        if (turn.seen || turn.steps > 0) {
            plays_add_turn(plays, turn, (const uint8_t *)text_string(&keys), &calc);
            text_clear(&keys);
            steps = calc.steps;
        }
    }
    text_free(&words);
    text_free(&keys);
    return work + calc.steps;
}
