#include "book/repair.h"

#include <string.h>

enum { CHOICES_MAX = 12, UNKNOWNS_MAX = 3, STAGE_TRIES = 3000000 };

static const Flaw FLAW_OF[] = {
    [WITNESS_BOTH] = FLAW_NONE,         [WITNESS_GUESSED] = FLAW_MISREAD,
    [WITNESS_CODE] = FLAW_MNEMONIC,     [WITNESS_MNEMONIC] = FLAW_CODE,
    [WITNESS_CONFLICT] = FLAW_CONFLICT, [WITNESS_NONE] = FLAW_UNREADABLE,
};

/* Steps of the scan to leave out and places to leave a hole, each ascending or NO_VALUE. */
typedef struct {
    int skipped, drops[2], holes[2];
} Edit;

typedef struct {
    const Scan *scan;
    Imported result;
    uint8_t others[CALC_MAX_STEPS];
    int choices[CHOICES_MAX], choice_count;
    int unknowns[UNKNOWNS_MAX], unknown_count;
    int64_t tries;
} Search;

static const Edit NO_EDIT = {0, {NO_VALUE, NO_VALUE}, {NO_VALUE, NO_VALUE}};

/* Lays the scan out at the program's length, with the errata applied. */
static void lay_out(Search *search, Edit edit) {
    Imported *result = &search->result;
    int from = edit.skipped;
    for (int step = 0; step < result->length; step++) {
        from += from == edit.drops[0];
        from += from == edit.drops[1];
        ScannedStep scanned = {.witness = WITNESS_NONE};
        if (step != edit.holes[0] && step != edit.holes[1] && from < search->scan->count) {
            scanned = search->scan->steps[from++];
        }
        result->code[step] = scanned.code;
        search->others[step] = scanned.other;
        result->flaws[step] = FLAW_OF[scanned.witness];
    }
    for (int i = 0; book_erratum(i); i++) {
        const BookErratum *erratum = book_erratum(i);
        if (strcmp(erratum->name, result->program->name) == 0 && erratum->step < result->length &&
            result->code[erratum->step] != erratum->code) {
            result->code[erratum->step] = search->others[erratum->step] = erratum->code;
            result->flaws[erratum->step] = FLAW_MISPRINT;
        }
    }
    search->choice_count = search->unknown_count = 0;
    for (int step = 0; step < result->length; step++) {
        if (result->flaws[step] == FLAW_UNREADABLE && search->unknown_count < UNKNOWNS_MAX) {
            search->unknowns[search->unknown_count++] = step;
        } else if (search->others[step] != result->code[step] &&
                   search->choice_count < CHOICES_MAX) {
            search->choices[search->choice_count++] = step;
        }
    }
    search->tries -= result->length;
}

static bool solve(Search *search, uint64_t lacking, int unknown, int wrong, int from);

/* Looks for a code of `step` with which the rest can be solved. */
static bool solve_step(Search *search, uint64_t lacking, int step, int unknown, int wrong,
                       int from) {
    uint8_t *code = &search->result.code[step];
    lacking += book_step_hash(step, *code);
    search->tries--;
    if (unknown == search->unknown_count && wrong == 0) {
        int found = book_step_for_hash(step, lacking);
        *code = found >= 0 ? found : *code;
        return found >= 0;
    }
    uint8_t before = *code;
    for (int trial = 0; trial <= UINT8_MAX && search->tries > 0; trial++) {
        *code = trial;
        if (solve(search, lacking - book_step_hash(step, trial), unknown, wrong, from)) {
            return true;
        }
    }
    *code = before;
    return false;
}

/* Makes up what the hash lacks from the unknown steps, and `wrong` others from step `from` on. */
static bool solve(Search *search, uint64_t lacking, int unknown, int wrong, int from) {
    if (unknown < search->unknown_count) {
        return solve_step(search, lacking, search->unknowns[unknown], unknown + 1, wrong, from);
    }
    for (int step = from; wrong > 0 && step < search->result.length; step++) {
        uint8_t before = search->result.code[step];
        if (solve_step(search, lacking, step, unknown, wrong - 1, step + 1)) {
            if (search->result.code[step] != before) {
                search->result.flaws[step] = FLAW_RESTORED;
            }
            return true;
        }
    }
    return lacking == 0;
}

/* Goes through the choices of second readings, changing one at a time. */
static bool try_edit(Search *search, Edit edit, int wrong) {
    Imported *result = &search->result;
    if (search->tries <= 0) {
        return false;
    }
    lay_out(search, edit);
    uint64_t lacking = result->program->hash - book_hash(result->code, result->length);
    for (unsigned round = 1; !solve(search, lacking, 0, wrong, 0); round++) {
        if (round >> search->choice_count || --search->tries <= 0) {
            return false;
        }
        int step = search->choices[__builtin_ctz(round)];
        uint8_t other = search->others[step];
        lacking += book_step_hash(step, result->code[step]) - book_step_hash(step, other);
        search->others[step] = result->code[step];
        result->code[step] = other;
    }
    return true;
}

/* Tries every way to drop `drops` steps and open `holes`, beyond those that `edit` has. */
static bool try_edits(Search *search, Edit edit, int drops, int holes, int wrong) {
    if (drops == 0 && holes == 0) {
        return try_edit(search, edit, wrong);
    }
    int *places = drops ? edit.drops : edit.holes;
    int end = drops ? search->scan->count : search->result.length, slot = places[0] >= 0;
    for (int place = places[0] + 1; place < end; place++) {
        places[slot] = place;
        if (try_edits(search, edit, drops - (drops > 0), holes - (drops == 0), wrong)) {
            return true;
        }
    }
    return false;
}

/* With `faults` steps wrong, lost or extra. */
static bool try_faults(Search *search, int faults) {
    int extra = search->scan->count - search->result.length;
    int drops = (int)max_int(extra, 0), holes = (int)max_int(-extra, 0);
    for (Edit edit = NO_EDIT; extra >= 0 && edit.skipped <= extra; edit.skipped++) {
        if ((faults < 2 || extra == 0) && try_edit(search, edit, faults)) {
            return true;
        }
    }
    if (extra == 0) {
        return faults == 2 && try_edits(search, NO_EDIT, 1, 1, 0);
    }
    return drops + holes <= faults &&
           try_edits(search, NO_EDIT, drops, holes, faults - drops - holes);
}

Imported repair_scan(const Scan *scan, const BookProgram *program, int64_t *budget) {
    Search search = {.scan = scan};
    Imported *result = &search.result;
    *result = (Imported){.program = program,
                         .status = IMPORT_DOUBTFUL,
                         .line = scan->steps->line,
                         .steps_found = scan->count,
                         .length = program->length};
    for (int faults = 0; faults <= 2 && result->status == IMPORT_DOUBTFUL; faults++) {
        int64_t allowed = search.tries = min_int(*budget, STAGE_TRIES);
        if (try_faults(&search, faults)) {
            result->status = scan->count == program->length ? IMPORT_EXACT : IMPORT_REPAIRED;
        }
        *budget -= allowed - search.tries;
    }
    if (result->status == IMPORT_DOUBTFUL) {
        result->length = (int)min_int(scan->count, model_steps(program->model));
        lay_out(&search, NO_EDIT);
    }
    for (int step = 0; step < result->length && result->status == IMPORT_EXACT; step++) {
        result->status = result->flaws[step] ? IMPORT_REPAIRED : IMPORT_EXACT;
    }
    return *result;
}
