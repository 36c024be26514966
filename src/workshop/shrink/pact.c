#include "workshop/shrink/pact.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/shrink/deeds.h"
#include "workshop/shrink/mentions.h"

/* What is found out about the steps before they are given marks. */
typedef struct {
    bool is_entry[ADDRESS_COUNT], is_place[ADDRESS_COUNT], is_pinned[ADDRESS_COUNT];
} Known;

static void take_interface(Pact *pact) {
    const Interface *own = pact->own;
    Interface *interface = &pact->interface;
    *interface = *own;
    interface->stops = memory_new((own->stop_count + 1) * sizeof(Rule));
    for (int i = 0; i < own->stop_count; i++) {
        interface->stops[i] = own->stops[i];
        interface->stops[i].script.count = 0;
        pact->minds_errors |= own->stops[i].expects_error;
        pact->outlives_errors |= own->stops[i].expects_error && !own->stops[i].ending;
    }
    pact->is_declared = !own->is_plain || own->seat_rule_count > 0;
    pact->minds_errors |= !pact->is_declared;
    interface->move_count = own->is_plain && pact->is_declared ? 0 : own->move_count;
}

static bool take_seat(Pact *pact, Error *error) {
    Interface *interface = &pact->interface;
    for (int i = 0; i < interface->seat_rule_count; i++) {
        const SeatRule *rule = &interface->seat_rules[i];
        if (rule->is_answer) {
            continue;
        }
        if (interface->move_count == INTERFACE_MOVES) {
            return fail(error, rule->line, N_("an interface may have at most %d of these"),
                        INTERFACE_MOVES);
        }
        /* A seat looks at the move's fields, where an offer sees only earlier ones. */
        Formula condition = pact->reading.uses[rule->condition] & READS_FIELD ? 0 : rule->condition;
        DeclaredMove *move = &interface->moves[interface->move_count++];
        *move = (DeclaredMove){
            .field_count = rule->count, .condition = condition, .script = rule->script};
        memcpy(move->fields, rule->fields, sizeof move->fields);
    }
    return true;
}

static void note_mention(void *context, Mention mention) {
    Known *known = context;
    if (mention.step >= 0 && mention.step < ADDRESS_COUNT) {
        known->is_entry[mention.step] |= mention.kind == MENTION_ENTRY;
        known->is_pinned[mention.step] |= mention.kind == MENTION_NUMBER;
    }
}

/* With no interface, code that nothing leads to is likely to be entered by hand. */
static void find_hand_entries(const Program *program, Known *known) {
    FlowTerms terms = flow_terms(program);
    for (int step = 0; step < program->length && terms.entry_count < FLOW_ENTRIES; step++) {
        if (known->is_entry[step]) {
            terms.entries[terms.entry_count++] = address_from_step(step);
        }
    }
    /* The last stop leads on through empty memory to steps that are reached anyway. */
    Flow flow;
    flow_analyse(&flow, program, &terms);
    for (int step = 0; step < program->length; step++) {
        if (flow.may_run[step] || flow.may_be_address[step]) {
            continue;
        }
        bool is_skipped = step > 0 && opcode_info(program->code[step - 1])->flow == FLOW_ERROR;
        known->is_entry[step] |= !is_skipped;
        if (!is_skipped && terms.entry_count < FLOW_ENTRIES) {
            terms.entries[terms.entry_count++] = address_from_step(step);
            flow_analyse(&flow, program, &terms);
        }
    }
}

static bool ends_in_stop(const Pact *pact) {
    const Program *program = &pact->program;
    return !pact->is_declared && program->length > 0 &&
           program->code[program->length - 1] == OP_STOP;
}

/* A game goes to a result's `start` in place of its first entry, but not of В/О or of any other. */
static void find_game_entries(const Pact *pact, Known *known) {
    const Table *table = pact->table;
    for (int step = 0; step <= pact->program.length; step++) {
        known->is_entry[step] |= table->is_keyed[step];
        known->is_pinned[step] |= table->is_keyed[step] && step != table->entry;
    }
    known->is_pinned[0] |= known->is_entry[0];
}

static void find_known(Pact *pact, const Listing *listing, Known *known) {
    const Program *program = &pact->program;
    memcpy(known->is_place, pact->reading.is_step_named, sizeof known->is_place);
    mentions_find(program->declaration.text, pact->own, note_mention, known);
    mentions_find(program->keys, NULL, note_mention, known);
    if (program->has_start) {
        known->is_entry[address_to_step(program->start) % ADDRESS_COUNT] = true;
    }
    if (pact->table) {
        find_game_entries(pact, known);
    }
    if (!pact->is_declared) {
        Known noted = {0};
        mentions_find(listing->notes, NULL, note_mention, &noted);
        for (int step = 1; step < program->length; step++) {
            known->is_entry[step] |= noted.is_entry[step];
        }
        find_hand_entries(program, known);
        known->is_place[program->length] |= ends_in_stop(pact);
    } else {
        Known more = *known;
        find_hand_entries(program, &more);
        for (int step = 0; step < program->length; step++) {
            pact->is_stray[step] = more.is_entry[step] && !known->is_entry[step];
        }
    }
}

/* The step that a register's first value stands for, or -1. */
static int pointed_step(const Listing *listing, int reg) {
    const Program *program = &listing->program;
    bool is_jumped_by = false, is_used_else = false;
    Outline outline;
    flow_outline(&outline, program);
    for (int step = 0; step < program->length; step++) {
        if (!outline.is_operand[step] &&
            opcode_register(program->code[step], program->model) == reg) {
            bool jumps = opcode_info(program->code[step])->use == USE_ADDRESS;
            is_jumped_by |= jumps;
            is_used_else |= !jumps;
        }
    }
    const ListingLabelUse *use = &listing->value_labels[reg];
    bool is_address = use->is_set ? use->offset == 0 : is_jumped_by && !is_used_else;
    double value = dec_to_double(program->values[reg]);
    bool is_step = value >= 0 && value <= program->length && value < 100 &&
                   dec_from_int((int)value).bits == program->values[reg].bits;
    return program->has_value[reg] && is_address && is_step ? (int)value : -1;
}

static bool add_mark(Pact *pact, const Known *known, int step, Error *error) {
    Draft *draft = &pact->draft;
    if (pact->mark_count == DRAFT_MARKS) {
        return fail(error, 0, N_("the interface names more than %d steps"), DRAFT_MARKS);
    }
    int mark = pact->mark_count++, at = draft_find(draft, step);
    uint64_t bit = UINT64_C(1) << mark;
    pact->steps[mark] = (uint8_t)step;
    pact->mark_at[address_from_step(step)] = (uint8_t)mark;
    pact->entries |= known->is_entry[step] ? bit : 0;
    pact->places |= known->is_place[step] ? bit : 0;
    pact->pinned |= known->is_pinned[step] ? bit : 0;
    bool trails = !known->is_entry[step] && at > 0 && draft->ops[at - 1].code == OP_STOP;
    draft->trailing |= trails ? bit : 0;
    draft->marks[draft->mark_count++] = (uint8_t)(at - trails);
    return true;
}

static bool take_code(Pact *pact, const Listing *listing, Error *error) {
    const Program *program = &pact->program;
    Known known = {0};
    find_known(pact, listing, &known);
    bool is_head[CALC_MAX_STEPS + 1] = {0};
    int pointed[CALC_MAX_REGISTERS];
    for (int step = 0; step < ADDRESS_COUNT; step++) {
        bool is_known = known.is_entry[step] || known.is_place[step] || known.is_pinned[step];
        if (is_known && step > program->length) {
            return fail(error, 0, N_("step %d is named, and lies past the program's end"), step);
        }
        is_head[min_int(step, program->length)] |= is_known;
    }
    bool is_marked[CALC_MAX_STEPS + 1];
    memcpy(is_marked, is_head, sizeof is_head);
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        pointed[reg] = pointed_step(listing, reg);
        is_head[max_int(pointed[reg], 0)] = true;
    }
    Draft *draft = &pact->draft;
    draft_read(draft, program->code, program->length, is_head);
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        if (pointed[reg] >= 0) {
            draft->pointers[reg] = (uint8_t)draft_find(draft, pointed[reg]);
        } else if (program->has_value[reg]) {
            draft->loaded |= 1 << reg;
            draft->numbers[reg] = program->values[reg];
        }
    }
    memset(pact->mark_at, NO_MARK, sizeof pact->mark_at);
    for (int step = 0; step <= program->length; step++) {
        if (is_marked[step] && !add_mark(pact, &known, step, error)) {
            return false;
        }
    }
    pact->start = program->has_start ? pact->mark_at[program->start] : NO_MARK;
    pact->end = ends_in_stop(pact) ? pact->mark_at[address_from_step(program->length)] : NO_MARK;
    return draft_assemble(draft, program->model, &pact->image) ||
           fail(error, 0, N_("the program has %d steps, and the %s holds %d"), program->length,
                model_title(program->model), model_steps(program->model));
}

static void choose_kept(Pact *pact, Parts keeps) {
    uint16_t pointers = 0, all = (1 << model_registers(pact->program.model)) - 1;
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        pointers |= pact->draft.pointers[reg] != NO_OP ? 1 << reg : 0;
    }
    uint16_t named = draft_named_registers(&pact->draft, pact->program.model);
    pact->settable = pact->is_declared ? 0 : (named | (keeps & all)) & ~pointers;
    pact->is_strict = !pact->is_declared && !keeps;
    pact->kept = keeps | (pact->is_declared ? FLOW_PART(PART_X) : 0);
    if (pact->is_strict) {
        pact->kept = PARTS_STACK | FLOW_PART(PART_X1) | FLOW_PART(PART_X2) | READS_NIBBLES |
                     (all & ~pointers);
    }
}

/* Those that the user does not set or look at. With --preload, those that no command names are not
 * counted among what a stop can show. */
static void choose_spare(Pact *pact) {
    uint16_t all = (1 << model_registers(pact->model)) - 1;
    uint16_t named = draft_named_registers(&pact->draft, pact->program.model);
    bool is_indirect = false;
    for (int at = 0; at < pact->draft.count; at++) {
        is_indirect |= opcode_info(pact->draft.ops[at].code)->use >= USE_STORE_AT;
    }
    if (pact->is_strict && !is_indirect) {
        pact->kept &= ~(all & ~named & ~pact->draft.loaded);
    }
    pact->spare = all & ~(pact->kept | pact->reading.ever | deeds_registers(pact, USE_STORE) |
                          deeds_registers(pact, USE_RECALL));
}

static void choose_fixed(Pact *pact) {
    uint16_t fixed = pact->image.loaded & ~pact->draft.loaded & ~deeds_registers(pact, USE_STORE);
    bool has_array = false;
    for (int at = 0; at < pact->draft.count; at++) {
        uint8_t code = pact->draft.ops[at].code;
        OpcodeUse use = opcode_info(code)->use;
        has_array |= use == USE_STORE_AT;
        bool is_still = use == USE_ADDRESS && opcode_info(code)->reg >= FIRST_STILL;
        if (use != USE_NONE && !is_still) {
            fixed &= ~(1U << opcode_register(code, pact->program.model));
        }
    }
    pact->fixed = has_array && !pact->is_strict ? fixed : 0;
}

static void survey_places(Pact *pact) {
    Sitting *sitting = memory_new(sizeof *sitting);
    pact->is_offered = memory_new((size_t)(DRAFT_MARKS + 1) * pact->deed_count);
    for (int place = 0; place <= NO_MARK; place++) {
        if (place != NO_MARK && !(pact->places >> place & 1)) {
            continue;
        }
        sitting->calc.state.pc = place == NO_MARK ? 0xFF : address_from_step(pact->steps[place]);
        pact->seen_at[place] = pact->kept | reading_at_stop(&pact->reading, sitting, READS_PC);
        for (int i = 0; i < pact->deed_count; i++) {
            const Deed *deed = &pact->deeds[i];
            bool is_over = place != NO_MARK && place == pact->end && deed->may_continue;
            pact->is_offered[place * pact->deed_count + i] =
                !is_over &&
                reading_truth(&pact->reading, sitting, READS_PC, deed->condition) != TRUTH_NO;
        }
    }
    free(sitting);
}

static bool may_run_off(const Pact *pact) {
    const Draft *draft = &pact->draft;
    bool may = false;
    for (int at = 0; at < draft->count; at++) {
        const Opcode *opcode = opcode_info(draft->ops[at].code);
        int goal = draft_goal(draft, at);
        may |= (opcode->takes_address || opcode->use == USE_ADDRESS) && goal >= draft->count;
        may |= opcode->use == USE_STORE_AT && pact->image.loaded != (draft->loaded | pact->fixed);
    }
    OpcodeFlow last = opcode_info(draft->ops[max_int(draft->count - 1, 0)].code)->flow;
    int place = pact->mark_at[address_from_step(pact->image.length)];
    place = place != NO_MARK && pact->places >> place & 1 ? place : NO_MARK;
    for (int i = 0; i < pact->deed_count && last == FLOW_STOP; i++) {
        may |= pact->deeds[i].may_continue && pact->is_offered[place * pact->deed_count + i];
    }
    return may || (last != FLOW_STOP && last != FLOW_JUMP && last != FLOW_RETURN);
}

static void find_literals(Pact *pact) {
    const Draft *draft = &pact->draft;
    for (int at = 0; at < draft->count; at++) {
        if (draft->ops[at].code <= 9) {
            Calc calc;
            calc_init(&calc, pact->program.model);
            for (; at < draft->count && draft->ops[at].code <= OP_EXPONENT; at++) {
                calc_press(&calc, draft->ops[at].code);
            }
            pact->literals[pact->literal_count++] = dec_to_double(calc.state.x);
        }
    }
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        if (draft->loaded >> reg & 1) {
            pact->literals[pact->literal_count++] = dec_to_double(draft->numbers[reg]);
        }
    }
}

static bool fill(Pact *pact, const Listing *listing, Parts keeps, bool may_preload, Error *error) {
    if (pact->program.has_state) {
        return fail(error, 0, N_("this is a saved machine, whose steps cannot be moved under it"));
    }
    pact->own = interface_new(&pact->program, error);
    if (!pact->own) {
        return false;
    }
    take_interface(pact);
    reading_init(&pact->reading, pact->own);
    pact->is_timed = pact->reading.ever & READS_TIME || (pact->table && pact->table->is_timed);
    if (!pact->reading.is_pc_named) {
        return fail(error, 0,
                    N_("the interface computes with pc: to let steps move, write only pc = STEP"));
    }
    if (!take_seat(pact, error) || !take_code(pact, listing, error)) {
        return false;
    }
    choose_kept(pact, keeps);
    if (!deeds_make(pact, error)) {
        return false;
    }
    if (may_preload) {
        choose_spare(pact);
    }
    choose_fixed(pact);
    survey_places(pact);
    find_literals(pact);
    pact->runs_off = may_run_off(pact);
    program_boot(&pact->program, &pact->booted, NULL);
    return true;
}

Pact *pact_new(const Listing *listing, PactTerms terms, Error *error) {
    Pact *pact = memory_new(sizeof *pact);
    pact->program = listing->program;
    pact->model = terms.model;
    pact->table = terms.table;
    if (!fill(pact, listing, terms.keeps, terms.may_preload, error)) {
        pact_free(pact);
        return NULL;
    }
    return pact;
}

void pact_free(Pact *pact) {
    if (!pact) {
        return;
    }
    for (int i = 0; i < pact->deed_count; i++) {
        free(pact->deeds[i].acts);
    }
    free(pact->deeds);
    free(pact->is_offered);
    free(pact->interface.stops);
    reading_free(&pact->reading);
    interface_free(pact->own);
    free(pact);
}

bool pact_assemble(const Pact *pact, const Draft *draft, Image *image) {
    if (!draft_assemble(draft, pact->model, image)) {
        return false;
    }
    for (uint64_t rest = pact->pinned; rest; rest &= rest - 1) {
        int mark = __builtin_ctzll(rest);
        if (image->marks[mark] != pact->image.marks[mark]) {
            return false;
        }
    }
    return true;
}
