#include "workshop/shrink/reading.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "calc/opcode.h"
#include "program/interface/term.h"

enum { MOVES_TOLD_MAX = 1000 };

static uint32_t uses_of(const Reading *reading, Formula formula);

static uint32_t uses_of_name(const Reading *reading, int name) {
    const Named *named = &reading->interface->names[name];
    switch (named->kind) {
    case NAMED_REGISTER: return FLOW_PART(named->index);
    case NAMED_VALUE: return uses_of(reading, named->formula);
    case NAMED_KEPT: return READS_UNSURE;
    case NAMED_FIELD: return READS_FIELD;
    default: return READS_STATE;
    }
}

static uint32_t own_uses(const Reading *reading, const Term *term) {
    switch (term->kind) {
    case TERM_REGISTER: return FLOW_PART(term->index);
    case TERM_NAME: return uses_of_name(reading, term->index);
    case TERM_PC: return READS_PC;
    case TERM_SECONDS: return READS_TIME;
    case TERM_MOVES:
    case TERM_STOP:
    case TERM_ERROR: return READS_STATE;
    case TERM_WON ... TERM_ROW: return READS_UNSURE;
    case TERM_DIGIT: return uses_of(reading, term->operands[0]) & PARTS_ALL ? READS_NIBBLES : 0;
    case TERM_CELL:
    case TERM_SHOWS: return FLOW_PART(PART_X2);
    default: return 0;
    }
}

static uint32_t uses_of(const Reading *reading, Formula formula) {
    if (!formula) {
        return 0;
    }
    const Term *term = &reading->interface->terms[formula];
    return own_uses(reading, term) | uses_of(reading, term->operands[0]) |
           uses_of(reading, term->operands[1]) | uses_of(reading, term->operands[2]);
}

static uint32_t uses_of_phrase(const Reading *reading, const Phrase *phrase) {
    bool has_display = phrase->text && strstr(phrase->text, (char[]){PHRASE_MARK, 'D', '\0'});
    uint32_t uses = has_display ? FLOW_PART(PART_X2) : 0;
    for (int i = 0; i < phrase->count; i++) {
        uses |= reading->uses[phrase->values[i]];
    }
    return uses;
}

static uint32_t uses_of_script(const Reading *reading, const Script *script) {
    uint32_t uses = 0;
    for (int i = 0; i < script->count; i++) {
        const Press *press = &script->presses[i];
        uses |= press->kind == PRESS_WAIT     ? READS_TIME
                : press->kind == PRESS_NUMBER ? reading->uses[press->value]
                                              : 0;
    }
    return uses;
}

static uint32_t uses_of_pictures(const Reading *reading) {
    const Interface *interface = reading->interface;
    uint32_t uses = 0;
    for (int i = 0; i < interface->gauge_count; i++) {
        uses |= uses_of_name(reading, interface->gauges[i].name);
    }
    for (int i = 0; i < interface->picture_count; i++) {
        const Picture *picture = &interface->pictures[i];
        if (picture->kind == PICTURE_PLOT) {
            uses |= uses_of_name(reading, picture->shown);
            uses |= picture->by < 0 ? 0 : uses_of_name(reading, picture->by);
        }
    }
    for (int i = 0; i < interface->mark_count; i++) {
        const Mark *mark = &interface->marks[i];
        Formula formulas[] = {mark->x,      mark->y,     mark->to_x,     mark->to_y,
                              mark->radius, mark->angle, mark->condition};
        for (int j = 0; j < COUNT_OF(formulas); j++) {
            uses |= reading->uses[formulas[j]];
        }
        uses |= uses_of_phrase(reading, &mark->phrase);
    }
    return uses;
}

static uint32_t uses_of_moves(const Reading *reading) {
    const Interface *interface = reading->interface;
    uint32_t uses = uses_of_script(reading, &interface->setup);
    for (int i = 0; i < interface->move_count; i++) {
        uses |= reading->uses[interface->moves[i].condition] |
                uses_of_script(reading, &interface->moves[i].script);
    }
    for (int i = 0; i < interface->refusal_count; i++) {
        uses |= reading->uses[interface->refusals[i].condition];
    }
    for (int i = 0; i < interface->seat_rule_count; i++) {
        const SeatRule *rule = &interface->seat_rules[i];
        uses |= reading->uses[rule->condition] | uses_of_script(reading, &rule->script);
        for (int j = 0; j < rule->count && rule->is_answer; j++) {
            uses |= reading->uses[rule->arguments[j]];
        }
    }
    return uses;
}

/* Finds what `pc` and `moves` are compared with, and whether they have any other use. */
static void find_comparisons(Reading *reading) {
    const Term *terms = reading->interface->terms;
    int loose_pcs = 0, loose_counts = 0;
    for (const Term *term = terms + 1; term < terms + reading->interface->term_count; term++) {
        loose_pcs += term->kind == TERM_PC;
        loose_counts += term->kind == TERM_MOVES;
        for (int side = 0; side < 2 && term->kind >= TERM_EQUAL && term->kind <= TERM_AT_LEAST;
             side++) {
            const Term *subject = &terms[term->operands[side]];
            const Term *other = &terms[term->operands[!side]];
            if (other->kind != TERM_NUMBER || other->number < 0) {
                continue;
            }
            if (subject->kind == TERM_PC && term->kind <= TERM_UNEQUAL &&
                other->number < ADDRESS_COUNT) {
                reading->is_step_named[(int)other->number] = true;
                loose_pcs--;
            } else if (subject->kind == TERM_MOVES && other->number < MOVES_TOLD_MAX) {
                reading->moves_told = (int)max_int(reading->moves_told, (int)other->number + 1);
                loose_counts--;
            }
        }
    }
    reading->is_pc_named = loose_pcs == 0;
    reading->moves_told = loose_counts == 0 ? reading->moves_told : -1;
}

void reading_init(Reading *reading, const Interface *interface) {
    *reading = (Reading){.interface = interface,
                         .uses = memory_new((interface->term_count + 1) * sizeof(uint32_t))};
    for (Formula formula = 1; formula < interface->term_count; formula++) {
        reading->uses[formula] = uses_of(reading, formula);
    }
    if (interface->term_count > 0) {
        find_comparisons(reading);
    } else {
        reading->is_pc_named = true;
    }
    reading->asked = uses_of_moves(reading);
    reading->always = reading->asked | uses_of_pictures(reading);
    reading->ever = reading_at_stop(reading, &(Sitting){0}, 0);
    /* What only the examples look at is still meant to be seen. */
    uint32_t tested = 0;
    for (int i = 0; i < interface->example_count; i++) {
        tested |= reading->uses[interface->examples[i].expected];
    }
    reading->always |= tested & ~reading->ever;
    reading->ever |= tested;
}

void reading_free(Reading *reading) {
    free(reading->uses);
}

Truth reading_truth(const Reading *reading, const Sitting *sitting, uint32_t known,
                    Formula condition) {
    if (!(reading->uses[condition] & ~known)) {
        return formula_holds(&(Scope){reading->interface, sitting, 0, 0}, condition) ? TRUTH_YES
                                                                                     : TRUTH_NO;
    }
    const Term *term = &reading->interface->terms[condition];
    if (term->kind < TERM_OR || term->kind > TERM_NOT) {
        return TRUTH_UNSURE;
    }
    Truth first = reading_truth(reading, sitting, known, term->operands[0]);
    if (term->kind == TERM_NOT) {
        return first == TRUTH_UNSURE ? first : first == TRUTH_NO ? TRUTH_YES : TRUTH_NO;
    }
    Truth second = reading_truth(reading, sitting, known, term->operands[1]);
    Truth deciding = term->kind == TERM_OR ? TRUTH_YES : TRUTH_NO;
    return first == deciding || second == deciding ? deciding
           : first == second                       ? first
                                                   : TRUTH_UNSURE;
}

typedef struct {
    const Reading *reading;
    const Sitting *sitting;
    uint32_t known, reads;
} Reader;

/* `and`, `or` and `when` read no operand that cannot matter. */
static void read_formula(Reader *reader, Formula formula) {
    const Reading *reading = reader->reading;
    if (!(reading->uses[formula] & (READS_MACHINE | READS_TIME) & ~reader->reads)) {
        return;
    }
    const Term *term = &reading->interface->terms[formula];
    if (term->kind == TERM_NAME && term->operands[0]) {
        read_formula(reader, term->operands[0]);
        return;
    }
    reader->reads |= own_uses(reading, term);
    read_formula(reader, term->operands[0]);
    bool may_skip = term->kind == TERM_AND || term->kind == TERM_OR || term->kind == TERM_WHEN;
    Truth first = may_skip
                      ? reading_truth(reading, reader->sitting, reader->known, term->operands[0])
                      : TRUTH_UNSURE;
    if (first != (term->kind == TERM_OR ? TRUTH_YES : TRUTH_NO)) {
        read_formula(reader, term->operands[1]);
    }
    if (first != TRUTH_YES) {
        read_formula(reader, term->operands[2]);
    }
}

static Truth read_condition(Reader *reader, Formula condition) {
    read_formula(reader, condition);
    return reading_truth(reader->reading, reader->sitting, reader->known, condition);
}

uint32_t reading_at_stop(const Reading *reading, const Sitting *sitting, uint32_t known) {
    const Interface *interface = reading->interface;
    Reader reader = {reading, sitting, known, reading->always};
    for (int i = 0; i < interface->keep_count; i++) {
        if (read_condition(&reader, interface->keeps[i].condition) != TRUTH_NO) {
            read_formula(&reader, interface->keeps[i].value);
        }
    }
    for (int i = 0; i < interface->stop_count && (!known || reading->ever & ~reader.reads); i++) {
        const Rule *rule = &interface->stops[i];
        if (sitting->calc.fault.kind && !rule->expects_error) {
            continue;
        }
        Truth truth = read_condition(&reader, rule->condition);
        if (truth != TRUTH_NO) {
            reader.reads |=
                uses_of_phrase(reading, &rule->phrase) | uses_of_script(reading, &rule->script);
        }
        if (truth == TRUTH_YES && known) {
            break;
        }
    }
    return reader.reads & (READS_MACHINE | READS_TIME);
}
