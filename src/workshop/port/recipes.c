/* What stands for each step that the other family lacks, or runs differently. */
#include "workshop/port/draft.h"

#include "calc/machine.h"

#include <string.h>

enum {
    X = 1 << PART_X,
    Y = 1 << PART_Y,
    Z = 1 << PART_Z,
    T = 1 << PART_T,
    X1 = 1 << PART_X1,
    X2 = 1 << PART_X2,
    FIRST_STEADY = 7,
    OP_FAIL = 0x27,
};

#define PUT(spare) (WORD_SPARE | SPARE_##spare << 12 | OP_STORE)
#define GET(spare) (WORD_SPARE | SPARE_##spare << 12 | OP_RECALL)
#define CUT(spare) (WORD_SPARE | SPARE_##spare << 12 | OP_K_RECALL)
#define TO(number) (WORD_TO | (number))
#define AT(number) (WORD_AT | (number))
#define WORDS(...) .words = {__VA_ARGS__, WORD_END}
#define LINK OP_RECALL, OP_STORE + REGISTER_E
#define CUT_R0 OP_RECALL + REGISTER_E, OP_STORE, OP_ROTATE

/* Before КИП↑, RE takes the number in R0. Each list has the shortest first. */
static const Recipe ARROWS[] = {
    {X | Y | Z | T | X2, 0, WORDS(LINK, WORD_SELF)},
    {T | X1 | X2, 0, WORDS(LINK, OP_ROTATE, WORD_SELF)},
    {Y | Z | T | X2, 0, WORDS(PUT(COPY), LINK, GET(COPY), WORD_SELF)},
    {X1 | X2, 0, WORDS(PUT(COPY), OP_ROTATE, LINK, OP_ROTATE, GET(COPY), WORD_SELF)},
};
static const Recipe CUTTING_ARROW = {T | X1 | X2, T | X1 | X2,
                                     WORDS(LINK, OP_ROTATE, WORD_SELF, CUT_R0)};
static const Recipe STORE_IN_BOTH = {WORDS(OP_STORE, OP_STORE + REGISTER_E)};

/* A pointer loses its fraction, unless it is under 1. Taking 1 from 0.99999999 gives 0, so the test
 * is made on nine times the number. */
const Recipe RECIPE_WHOLE = {WORDS(PUT(WHOLE), 9, OP_MUL, 9, OP_SUB, OP_IF_NEGATIVE, TO(0),
                                   OP_CLEAR, PUT(WHOLE), AT(0), CUT(WHOLE), OP_ROTATE, OP_ROTATE,
                                   GET(WHOLE))};

static const struct {
    uint8_t code;
    Recipe recipe;
} FUNCTIONS[] = {
    {OP_ABS, {0, 0, WORDS(OP_IF_NEGATIVE, TO(0), OP_NEGATE, AT(0))}},
    {OP_SIGN,
     {0, T,
      WORDS(OP_IF_NONZERO, TO(1), OP_ENTER, OP_IF_NEGATIVE, TO(0), OP_NEGATE, AT(0), OP_DIV,
            AT(1))}},
    {OP_WHOLE, {0, T, WORDS(WORD_WHOLE)}},
    {OP_FRACTION, {0, Z | T, WORDS(OP_ENTER, WORD_WHOLE, OP_SUB)}},
    {OP_FRACTION, {0, T, WORDS(PUT(COPY), WORD_WHOLE, GET(COPY), OP_SWAP, OP_SUB)}},
    /* 0 beats everything. */
    {OP_MAX,
     {0, T,
      WORDS(OP_IF_NONZERO, TO(2), PUT(COPY), OP_ROTATE, OP_IF_NONZERO, TO(1), OP_ENTER, GET(COPY),
            OP_SUB, OP_IF_NEGATIVE, TO(0), OP_ROTATE, GET(COPY), OP_GOTO, TO(2), AT(0), OP_ROTATE,
            AT(1), OP_ENTER, OP_SWAP, AT(2))}},
    {OP_COPY_Y, {0, 0, WORDS(OP_ROTATE, OP_ENTER, OP_SWAP)}},
    /* The fraction of 11 × seed + π. */
    {OP_RANDOM,
     {0, T,
      WORDS(OP_ROTATE, GET(SEED), 1, 1, OP_MUL, OP_PI, OP_ADD, PUT(SEED), CUT(SEED), OP_ROTATE,
            GET(SEED), OP_SUB, PUT(SEED))}},
};

static bool refuse(const Draft *draft, int cell, const char *format, Error *error) {
    const char *name = opcode_info(draft->survey->program.code[cell])->name;
    return fail(error, draft->source->steps[cell].line, format, cell, name ? name : "?",
                model_title(draft->options.model));
}

static bool refuse_stack(const Draft *draft, int cell, Error *error) {
    return refuse(draft, cell,
                  N_("step %02d: what stands for %s on the %s would spoil a part of the stack, or "
                     "the number on the display, that later steps use"),
                  error);
}

static bool choose_function(Draft *draft, const Flow *flow, int cell, Error *error) {
    Edit *edit = &draft->edits[cell];
    Parts live = cell + 1 < CALC_MAX_STEPS ? flow->live[cell + 1] : 0;
    bool is_known = false;
    edit->restores_x1 = live & X1;
    for (int i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        Parts spoils = FUNCTIONS[i].recipe.spoils_after | X2 | (edit->restores_x1 ? T : 0);
        is_known |= FUNCTIONS[i].code == edit->code;
        if (FUNCTIONS[i].code == edit->code && !(live & spoils)) {
            edit->recipe = &FUNCTIONS[i].recipe;
            return true;
        }
    }
    return is_known
               ? refuse_stack(draft, cell, error)
               : refuse(draft, cell, N_("step %02d: nothing can stand for %s on the %s"), error);
}

/* The step that last gave RE the number in R0, or could, on the only way to `cell`; or -1. */
static int find_link(const Draft *draft, int cell) {
    const Survey *survey = draft->survey;
    while (cell > 0 && !survey->is_landing[cell]) {
        cell -= 1 + (cell > 1 && survey->is_operand[cell - 1]);
        uint8_t code = draft->edits[cell].code;
        OpcodeFlow flow = survey_flow(survey, cell);
        OpcodeUse use = opcode_info(code)->use;
        if (flow != FLOW_NEXT && flow != FLOW_TEST && flow != FLOW_LOOP) {
            break;
        }
        if (code == OP_STORE || code == OP_K_RECALL + REGISTER_E) {
            return cell;
        }
        if (use == USE_STORE_AT || (use >= USE_COUNT && opcode_info(code)->reg == 0)) {
            break;
        }
    }
    return -1;
}

static bool choose_arrow(Draft *draft, const Flow *flow, int cell, Error *error) {
    Edit *edit = &draft->edits[cell];
    bool cuts = draft->plan.cuts_r0 && opcode_info(edit->code)->use != USE_ADDRESS;
    int link = cuts ? -1 : find_link(draft, cell);
    if (link >= 0) {
        draft->edits[link].recipe =
            draft->edits[link].code == OP_STORE ? &STORE_IN_BOTH : draft->edits[link].recipe;
        return true;
    }
    for (int i = 0; i < COUNT_OF(ARROWS); i++) {
        const Recipe *recipe = cuts ? &CUTTING_ARROW : &ARROWS[i];
        if (!(flow->live[cell] & recipe->spoils_before) &&
            !(flow->live[cell + 1] & recipe->spoils_after)) {
            edit->recipe = recipe;
            return true;
        }
    }
    return refuse_stack(draft, cell, error);
}

/* The code that names the same register on the other family. A nibble F steps down as 0 and 1 do.
 */
static uint8_t with_plain_register(uint8_t code, Model from) {
    const Opcode *opcode = opcode_info(code);
    bool is_odd = opcode->use != USE_NONE && opcode->reg >= model_registers(from);
    return is_odd && !opcode_has_arrow(code) ? (code & 0xF0) | opcode_register(code, from) : code;
}

static bool choose_for_extended(Draft *draft, const Flow *flow, int cell, Error *error) {
    Edit *edit = &draft->edits[cell];
    const Opcode *opcode = opcode_info(edit->code);
    if (opcode->extended) {
        edit->code = OP_FAIL;
    } else if (!draft->plan.renames_r0) {
        return !opcode_has_arrow(edit->code) || choose_arrow(draft, flow, cell, error);
    } else if (opcode->use != USE_NONE && opcode->reg == 0) {
        edit->code |= REGISTER_E;
        return opcode->use < USE_COUNT || refuse_stack(draft, cell, error);
    }
    return true;
}

static unsigned spares_of(const Recipe *recipe) {
    unsigned spares = 0;
    for (const uint16_t *word = recipe->words; *word != WORD_END; word++) {
        spares |= (*word & WORD_KINDS) == WORD_SPARE ? 1U << (*word >> 12) : 0;
        spares |= *word == WORD_WHOLE ? 1U << SPARE_WHOLE : 0;
    }
    return spares;
}

static bool find_spares(Draft *draft, Error *error) {
    const Program *program = &draft->survey->program;
    bool is_used[CALC_MAX_REGISTERS], is_e_pointer = false;
    unsigned wanted = 0;
    for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
        is_used[i] = (program->has_value[i] && program->values[i].bits) ||
                     draft->survey->is_keyed[i] ||
                     declaration_mentions(&program->declaration, program_value_name(i));
    }
    for (int cell = 0; cell < program->length; cell++) {
        const Edit *edit = &draft->edits[cell];
        int index = opcode_register(edit->code, program->model);
        if (draft_has_command(draft, cell) && index >= 0) {
            is_used[index] = true;
            is_e_pointer |= opcode_has_arrow(edit->code);
        }
        wanted |= edit->recipe ? spares_of(edit->recipe) | edit->restores_x1 << SPARE_X1 : 0;
    }
    wanted |= (is_used[REGISTER_E] && model_is_extended(program->model)) << SPARE_FOR_E;
    for (Spare spare = 0; spare < SPARE_COUNT; spare++) {
        int index = wanted >> spare & 1 ? REGISTER_E - 1 : NO_REGISTER;
        int lowest =
            spare < SPARE_FOR_E || (spare == SPARE_FOR_E && is_e_pointer) ? FIRST_STEADY : 0;
        while (index >= lowest && is_used[index]) {
            index--;
        }
        if (wanted >> spare & 1 && index < lowest) {
            return fail(error, 0,
                        N_("on the %s the program needs one more register from %s to RD, and "
                           "has none free"),
                        model_title(draft->options.model), program_value_name(lowest));
        }
        if ((draft->spares[spare] = index) >= 0) {
            is_used[index] = true;
        }
    }
    return true;
}

bool draft_choose(Draft *draft, const Flow *flow, Error *error) {
    const Program *program = &draft->survey->program;
    bool goes_down = model_is_extended(program->model);
    for (int cell = 0; cell < program->length; cell++) {
        Edit *edit = &draft->edits[cell];
        *edit = (Edit){.code = program->code[cell]};
        if (!draft_has_command(draft, cell)) {
            continue;
        }
        edit->code = with_plain_register(edit->code, program->model);
        bool is_chosen = goes_down ? !opcode_info(edit->code)->extended ||
                                         choose_function(draft, flow, cell, error)
                                   : choose_for_extended(draft, flow, cell, error);
        if (!is_chosen) {
            return false;
        }
    }
    if (!find_spares(draft, error)) {
        return false;
    }
    for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
        draft->registers[i] = i;
    }
    draft->registers[0] = draft->plan.renames_r0 ? REGISTER_E : 0;
    if (draft->spares[SPARE_FOR_E] >= 0 && !draft->plan.is_reference) {
        draft->registers[REGISTER_E] = draft->spares[SPARE_FOR_E];
    }
    for (int cell = 0; cell < program->length && goes_down; cell++) {
        Edit *edit = &draft->edits[cell];
        if (draft_has_command(draft, cell) &&
            opcode_register(edit->code, program->model) == REGISTER_E) {
            edit->code = (uint8_t)((edit->code & 0xF0) | draft->registers[REGISTER_E]);
        }
        edit->recipe = draft->plan.is_reference && edit->code != OP_RANDOM ? NULL : edit->recipe;
    }
    return true;
}
