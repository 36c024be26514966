#include "workshop/port/port.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "workshop/port/draft.h"

#include <stdlib.h>
#include <string.h>

enum { PLANS = 12 };

typedef struct {
    const Listing *source;
    Survey *survey;
    PortOptions options;
    Flow flow;
    Draft draft, reference, best;
    Agreement agreement; /* of the best */
    bool has_best;
    int rank; /* of the failure that is in `error`: the higher, the nearer it came */
    Error *error;
} Porter;

/* What nothing leads to may be started by hand, and so may the step after a stop. */
static void enter_strays(Survey *survey) {
    bool is_open = true;
    for (int cell = 0; cell < survey->program.length; cell++) {
        FlowTerms *terms = &survey->terms;
        bool is_known = survey_reaches(survey, cell) || survey->is_operand[cell];
        bool is_skipped = cell > 0 && survey_reaches(survey, cell - 1) &&
                          survey_flow(survey, cell - 1) == FLOW_ERROR;
        if (!is_known && !is_open && !is_skipped && terms->entry_count < FLOW_ENTRIES) {
            terms->entries[terms->entry_count++] = address_from_step(cell);
            survey->is_landing[cell] = true;
        }
        if (!survey->is_operand[cell]) {
            survey->is_landing[(cell + 1) % CALC_MAX_STEPS] |=
                survey_flow(survey, cell) == FLOW_STOP;
            is_open = !is_known && survey_next(survey, cell) >= 0;
        }
    }
}

static bool check_source(const Porter *porter) {
    const Survey *survey = porter->survey;
    const Program *program = &survey->program;
    if (program->has_state) {
        return fail(porter->error, 0,
                    N_("this is a saved machine; delete its 'state' line to port the program"));
    }
    for (int cell = 0; cell < program->length; cell++) {
        int index = opcode_register(program->code[cell], program->model);
        int line = porter->source->steps[cell].line;
        if (!survey_reaches(survey, cell)) {
            continue;
        }
        if (survey->goals[cell].has_others && survey->goals[cell].count == 0 &&
            !survey->is_stored[index] && !survey->is_keyed[index] && !program->has_value[index]) {
            const char *name = program_value_name(index);
            return fail(porter->error, line,
                        N_("step %02d jumps to the address in %s, which the file does not give; "
                           "add a line such as '# %s: 50'"),
                        cell, name, name);
        }
        OpcodeFlow flow = survey_flow(survey, cell);
        if (survey_next(survey, cell) >= program->length && flow != FLOW_STOP &&
            flow != FLOW_ERROR && flow != FLOW_CALL && survey->is_main[cell]) {
            return fail(porter->error, line,
                        N_("step %02d runs on past the end, where the two models differ"), cell);
        }
    }
    return true;
}

static Parts seen_by(const Porter *porter, bool keeps_stack) {
    Parts seen = PARTS_REGISTERS | FLOW_PART(PART_X) | FLOW_PART(PART_Y);
    for (int part = PART_Z; part <= PART_X1; part++) {
        if (keeps_stack ||
            declaration_mentions(&porter->survey->program.declaration, program_value_name(part))) {
            seen |= FLOW_PART(part);
        }
    }
    return seen;
}

/* Returns how far it came: 0 if no recipe suits, 1 if they cannot be laid out, 2 if all is made. */
static int make(Porter *porter, Draft *draft, Plan plan, Error *error) {
    memset(draft, 0, sizeof *draft);
    draft->source = porter->source;
    draft->survey = porter->survey;
    draft->options = porter->options;
    draft->plan = plan;
    draft->seen = seen_by(porter, plan.keeps_stack);
    return !draft_choose(draft, &porter->flow, error)
               ? 0
               : 1 + (draft_rewrite(draft, error) && draft_retell(draft, error));
}

/* Returns whether no other plan need be tried. */
static bool try_plan(Porter *porter, Plan plan) {
    enum { RANK_LONG = 1000, RANK_DIFFERENT = 2000 };
    Draft *draft = &porter->draft;
    Error error = {.lang = porter->error->lang};
    Agreement agreement;
    int reach = make(porter, draft, plan, &error);
    bool has_chance = reach == 2 && draft->spares[SPARE_SEED] >= 0;
    plan.is_reference = true;
    if (reach == 2 && (!has_chance || make(porter, &porter->reference, plan, &error) == 2) &&
        draft_compare(draft, has_chance ? &porter->reference : NULL, &agreement, &error)) {
        if (!porter->has_best || !*agreement.doubt.message) {
            porter->best = *draft;
            porter->agreement = agreement;
            porter->has_best = true;
        }
        return !*agreement.doubt.message;
    }
    int rank = reach == 2      ? RANK_DIFFERENT
               : draft->length ? RANK_LONG - draft->length
                               : 1 + reach + !plan.keeps_stack * 2;
    if (rank > porter->rank) {
        porter->rank = rank;
        *porter->error = error;
    }
    return false;
}

/* A listing with no labels is known to its users by its addresses, so those stay if they can. */
static void try_plans(Porter *porter) {
    bool has_labels = false, goes_up = model_is_extended(porter->options.model);
    for (int cell = 0; cell < porter->source->program.length; cell++) {
        has_labels |= *porter->source->steps[cell].label != '\0';
    }
    for (int i = 0; i < PLANS; i++) {
        Plan plan = {.keeps_stack = i % 4 < 2,
                     .keeps_addresses = i % 2 == has_labels,
                     .cuts_r0 = i / 4 == 1,
                     .renames_r0 = i / 4 == 2};
        if (i % 2 == 0) {
            FlowTerms terms = porter->survey->terms;
            terms.seen = seen_by(porter, plan.keeps_stack);
            flow_analyse(&porter->flow, &porter->survey->program, &terms);
        }
        if ((i >= 4 && !goes_up) || try_plan(porter, plan)) {
            break;
        }
    }
}

static void tell_moves(const Draft *draft, Text *out) {
    Text moves = {0};
    for (int cell = 1; cell < draft->survey->program.length; cell++) {
        if (draft->places[cell] != draft->places[cell - 1] + 1) {
            text_printf(&moves, "%s%02d → %02d", moves.length ? ", " : "", cell,
                        draft->places[cell]);
        }
    }
    if (moves.length > 0) {
        text_say(out, N_("Steps have moved, each with those after it: %s.\n"), text_string(&moves));
    }
    text_free(&moves);
}

static void tell_changes(const Draft *draft, const Agreement *agreement, Text *out) {
    const Program *old = &draft->survey->program;
    Text taken = {0};
    bool has_arrow = false;
    tell_moves(draft, out);
    for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
        if (draft->registers[i] != i) {
            text_say(out, N_("What was in %s is now in %s.\n"), program_value_name(i),
                     program_value_name(draft->registers[i]));
        }
    }
    for (int cell = 0; cell < old->length; cell++) {
        has_arrow |= draft_has_command(draft, cell) && opcode_has_arrow(old->code[cell]);
    }
    if (has_arrow && !model_is_extended(old->model) && !draft->plan.renames_r0) {
        text_add(&taken, program_value_name(REGISTER_E));
    }
    for (Spare spare = 0; spare < SPARE_COUNT; spare++) {
        if (draft->spares[spare] >= 0 && spare != SPARE_FOR_E) {
            text_printf(&taken, "%s%s", taken.length ? ", " : "",
                        program_value_name(draft->spares[spare]));
        }
    }
    if (taken.length > 0) {
        text_say(out, N_("The new steps work in %s.\n"), text_string(&taken));
    }
    text_free(&taken);
    if (draft->spares[SPARE_SEED] >= 0) {
        text_say(out, N_("СЧ is now a generator that gives other numbers; its seed is in %s.\n"),
                 program_value_name(draft->spares[SPARE_SEED]));
    }
    if (!draft->plan.keeps_stack) {
        text_say(out, N_("At a stop, Z, T and X1 may differ from the original's.\n"));
    }
    if (*agreement->doubt.message) {
        text_say(out, N_("It is wrong if in real play, as on some made-up input, %s.\n"),
                 agreement->doubt.message);
    }
}

static bool finish(Porter *porter, Port *port) {
    Text changes = {.lang = porter->error->lang}, notes = changes;
    port->listing = porter->best.listing;
    port->checked = porter->agreement.stops;
    tell_changes(&porter->best, &porter->agreement, &changes);
    utf8_copy(port->changes, sizeof port->changes, text_string(&changes));
    text_add(&notes, port->listing.notes);
    text_say(&notes, N_("Ported from the %s.\n"), model_title(porter->survey->program.model));
    text_add(&notes, port->changes);
    if (notes.length < sizeof port->listing.notes) {
        utf8_copy(port->listing.notes, sizeof port->listing.notes, text_string(&notes));
    }
    text_free(&changes);
    text_free(&notes);
    return true;
}

bool port_listing(Port *port, const Listing *source, PortOptions options, Error *error) {
    memset(port, 0, sizeof *port);
    port->before = source->program.length;
    if (model_is_extended(source->program.model) == model_is_extended(options.model)) {
        port->listing = *source;
        program_overrule(&port->listing.program,
                         (Overrule){.has_model = true, .model = options.model});
        return true;
    }
    Porter *porter = memory_new(sizeof *porter);
    porter->source = source;
    porter->survey = survey_new(&source->program);
    porter->options = options;
    porter->error = error;
    enter_strays(porter->survey);
    if (check_source(porter)) {
        try_plans(porter);
    }
    bool is_made = porter->has_best && finish(porter, port);
    free(porter->survey);
    free(porter);
    return is_made;
}
