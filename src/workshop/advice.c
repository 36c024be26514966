#include "workshop/advice.h"

#include "base/alike.h"
#include "base/words.h"
#include "workshop/survey.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Advice *advice;
    const Listing *listing;
    const Program *program;
    Flow flow;
    Lang lang;
} Adviser;

/* NULL once there are too many, which fail() takes. */
static Error *new_note(Adviser *adviser) {
    Advice *advice = adviser->advice;
    Error *note = advice->count < ADVICE_MAX ? &advice->notes[advice->count++] : NULL;
    if (note) {
        note->lang = adviser->lang;
    }
    return note;
}

static bool is_dead(const Adviser *adviser, int cell) {
    return cell < adviser->program->length && !adviser->flow.may_run[cell] &&
           !adviser->flow.may_be_address[cell];
}

/* Padding, and the cell that ЕГГОГ skips, are there on purpose. Returns the last cell. */
static int check_dead(Adviser *adviser, int first) {
    const uint8_t *code = adviser->program->code;
    int last = first, end = first;
    while (is_dead(adviser, end + 1)) {
        end++;
    }
    first += first > 0 && adviser->flow.may_run[first - 1] &&
             opcode_info(code[first - 1])->flow == FLOW_ERROR;
    while (first <= end && (code[first] == 0 || code[first] == OP_NOP)) {
        first++;
    }
    for (last = end;
         last > first && code[last] == 0 && !opcode_info(code[last - 1])->takes_address;) {
        last--;
    }
    int line = first <= end ? adviser->listing->steps[first].line : 0;
    if (first == last && first <= end) {
        fail(new_note(adviser), line, N_("nothing leads to step %02d"), first);
    } else if (first < last) {
        fail(new_note(adviser), line,
             N_("nothing leads to steps %02d–%02d; if they are started by hand, add "
                "'# entry: NAME %02d'"),
             first, last, first);
    }
    return end;
}

/* A jump between two numbers parts them, and one before ВП changes what that brings back. */
static bool may_vanish(const Adviser *adviser, int cell) {
    return cell >= adviser->program->length || adviser->program->code[cell] > OP_CLEAR;
}

static void check_jump(Adviser *adviser, int cell) {
    const uint8_t *code = adviser->program->code;
    const Opcode *opcode = opcode_info(code[cell]);
    int line = adviser->listing->steps[cell].line, length = adviser->program->length;
    int goal = address_to_step(code[cell + 1]);
    if ((code[cell + 1] & 15) > 9 || goal >= length || adviser->flow.may_run[cell + 1]) {
        return;
    }
    bool lands_on_jump = code[goal] == OP_GOTO && goal + 1 < length && goal != cell &&
                         code[goal + 1] != code[cell + 1];
    bool skips_jump = opcode->flow == FLOW_TEST && goal == cell + 4 && code[cell + 2] == OP_GOTO;
    for (int other = 0; other < length && skips_jump; other++) {
        skips_jump = adviser->flow.target[other] != address_from_step(cell + 2);
    }
    if (goal == cell + 2 && opcode->flow <= FLOW_TEST && may_vanish(adviser, goal)) {
        fail(new_note(adviser), line, N_("step %02d jumps to the very next step"), cell);
    } else if (lands_on_jump) {
        fail(new_note(adviser), line,
             N_("step %02d jumps to another jump, and could go straight to %02X"), cell,
             code[goal + 1]);
    } else if (skips_jump && !adviser->flow.is_open && !(adviser->flow.live[goal] >> PART_X2 & 1)) {
        fail(new_note(adviser), line,
             N_("step %02d only skips a jump; the opposite test with the address %02X saves two "
                "steps"),
             cell, code[cell + 3]);
    } else if (code[cell] == OP_GOTO && code[goal] == OP_RETURN) {
        fail(new_note(adviser), line, N_("step %02d jumps to В/О, and could be В/О itself"), cell);
    }
}

/* Instructions say "press БП 61 С/П". */
static void enter_from_notes(FlowTerms *terms, const Listing *listing) {
    for (const char *at = listing->notes; (at = alike_find(at, "БП"));) {
        at = after_spaces(alike_prefix(at, "БП"));
        if (strspn(at, "0123456789") == 2) {
            char keys[32];
            snprintf(keys, sizeof keys, "БП %.2s С/П", at);
            flow_terms_add_keys(terms, listing->program.model, keys);
        }
    }
}

void advice_find(Advice *advice, const Listing *listing, Lang lang) {
    Survey *survey = survey_new(&listing->program);
    Adviser adviser = {advice, listing, &survey->program, .lang = lang};
    advice->count = 0;
    enter_from_notes(&survey->terms, listing);
    flow_analyse(&adviser.flow, adviser.program, &survey->terms);
    for (int cell = 0; cell < adviser.program->length; cell++) {
        if (is_dead(&adviser, cell)) {
            cell = check_dead(&adviser, cell);
        } else if (survey_reaches(survey, cell) && cell + 1 < adviser.program->length &&
                   opcode_info(adviser.program->code[cell])->takes_address) {
            check_jump(&adviser, cell);
        }
    }
    free(survey);
}
