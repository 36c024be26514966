/* Lays the edits out. Either later steps move down to make room, or every address keeps its step
 * and what is too long goes on a detour past the end. */
#include "workshop/port/draft.h"

#include "base/memory.h"
#include "calc/machine.h"
#include "program/assemble.h"

#include <stdlib.h>
#include <string.h>

enum { NO_LABEL = -1, RECIPE_LABELS = 3, JUMP_SIZE = 2 };

/* Arrays go by the original's cells. Label N is the place of cell N. */
typedef struct {
    Draft *draft;
    const Survey *survey;
    const Program *program;
    Assembly assembly;
    int routines[CALC_MAX_STEPS]; /* the label of the subroutine that stands for it */
    int detours[CALC_MAX_STEPS];  /* the label of the detour that begins with it */
    bool is_away[CALC_MAX_STEPS];
    int digits[CALC_MAX_STEPS]; /* the cell whose address is typed from here on, or -1 */
    int cells[CALC_MAX_STEPS];  /* where each has gone */
    int whole;                  /* the label of that subroutine */
} Writer;

static void add(Writer *writer, int code) {
    assembly_add(&writer->assembly, (uint8_t)code, 0);
}

static void add_jump(Writer *writer, int code, int label) {
    add(writer, code);
    assembly_add_address(&writer->assembly, label, 0);
}

static int new_label(Writer *writer) {
    return assembly_label(&writer->assembly, NULL);
}

static void place(Writer *writer, int label) {
    assembly_place(&writer->assembly, label, 0, NULL);
}

static void add_recipe(Writer *writer, const Recipe *recipe, uint8_t self) {
    int labels[RECIPE_LABELS];
    for (int i = 0; i < RECIPE_LABELS; i++) {
        labels[i] = new_label(writer);
    }
    for (const uint16_t *word = recipe->words; *word != WORD_END; word++) {
        int low = *word & 0xFF;
        switch (*word & WORD_KINDS) {
        case WORD_SPARE: add(writer, low + writer->draft->spares[*word >> 12]); break;
        case WORD_TO: assembly_add_address(&writer->assembly, labels[low], 0); break;
        case WORD_AT: place(writer, labels[low]); break;
        case WORD_SELF: add(writer, self); break;
        case WORD_WHOLE:
            if (writer->whole == NO_LABEL) {
                add_recipe(writer, &RECIPE_WHOLE, 0);
            } else {
                add_jump(writer, OP_CALL, writer->whole);
            }
            break;
        default: add(writer, low); break;
        }
    }
}

static void add_edit(Writer *writer, const Edit *edit) {
    int copy = writer->draft->spares[SPARE_X1];
    if (edit->restores_x1) {
        add(writer, OP_STORE + copy);
    }
    add_recipe(writer, edit->recipe, edit->code);
    if (edit->restores_x1) {
        add(writer, OP_RECALL + copy);
        add(writer, OP_ROTATE);
    }
}

static int size_of(const Edit *edit) {
    int size = 3 * edit->restores_x1;
    for (const uint16_t *word = edit->recipe->words; *word != WORD_END; word++) {
        size += *word == WORD_WHOLE ? JUMP_SIZE : (*word & WORD_KINDS) != WORD_AT;
    }
    return size;
}

static bool is_same(const Edit *one, const Edit *other) {
    return one->recipe == other->recipe && one->code == other->code &&
           one->restores_x1 == other->restores_x1;
}

static void share_recipes(Writer *writer) {
    const Edit *edits = writer->draft->edits;
    int wholes = 0, length = writer->program->length;
    for (int cell = 0; cell < length; cell++) {
        const Edit *edit = &edits[cell];
        if (!edit->recipe || writer->routines[cell] != NO_LABEL) {
            continue;
        }
        int uses = 0, size = size_of(edit);
        for (int other = cell; other < length; other++) {
            uses += is_same(edit, &edits[other]);
        }
        wholes += edit->code == OP_WHOLE || edit->code == OP_FRACTION;
        if (uses * JUMP_SIZE + size + 1 < uses * size &&
            opcode_info(edit->code)->flow == FLOW_NEXT) {
            int label = new_label(writer);
            for (int other = cell; other < length; other++) {
                writer->routines[other] =
                    is_same(edit, &edits[other]) ? label : writer->routines[other];
            }
        }
    }
    bool is_shared = wholes > (writer->draft->options.assumes_positive ? 1 : 0);
    writer->whole = is_shared ? new_label(writer) : NO_LABEL;
}

static void add_routines(Writer *writer) {
    for (int cell = 0; cell < writer->program->length; cell++) {
        int label = writer->routines[cell];
        if (label != NO_LABEL && writer->assembly.labels[label].step < 0) {
            place(writer, label);
            add_edit(writer, &writer->draft->edits[cell]);
            add(writer, OP_RETURN);
        }
    }
    if (writer->whole == NO_LABEL) {
        return;
    }
    place(writer, writer->whole);
    if (!writer->draft->options.assumes_positive) {
        int positive = new_label(writer);
        add_jump(writer, OP_IF_NEGATIVE, positive);
        add(writer, OP_NEGATE);
        add_jump(writer, OP_CALL, positive);
        add(writer, OP_NEGATE);
        add(writer, OP_RETURN);
        place(writer, positive);
    }
    add_recipe(writer, &RECIPE_WHOLE, 0);
    add(writer, OP_RETURN);
}

static void add_cell(Writer *writer, int cell) {
    const Edit *edit = &writer->draft->edits[cell];
    bool moves = !writer->draft->plan.keeps_addresses;
    writer->cells[cell] = writer->assembly.count;
    if (writer->routines[cell] != NO_LABEL) {
        add_jump(writer, OP_CALL, writer->routines[cell]);
    } else if (edit->recipe) {
        add_edit(writer, edit);
    } else if (moves && writer->survey->is_operand[cell]) {
        assembly_add_address(&writer->assembly, address_to_step(edit->code), 0);
    } else if (writer->digits[cell] >= 0) {
        assembly_add_digits(&writer->assembly, writer->digits[cell], 0);
    } else if (cell == 0 || writer->digits[cell - 1] < 0) {
        add(writer, edit->code);
    } else {
        writer->cells[cell]--;
    }
}

/* Whether the register is only ever an address, and is filled in ways that can follow a move. */
static bool note_address_register(Writer *writer, int index) {
    const Program *program = writer->program;
    const uint8_t *code = program->code;
    for (int cell = 0; cell < program->length; cell++) {
        OpcodeUse use = opcode_info(code[cell])->use;
        if (!draft_has_command(writer->draft, cell) || use == USE_ADDRESS ||
            opcode_register(code[cell], program->model) != index) {
            continue;
        }
        if (use != USE_STORE || cell < 2 || code[cell - 2] > 9 || code[cell - 1] > 9 ||
            writer->survey->is_operand[cell - 2] || writer->survey->is_landing[cell - 1] ||
            writer->survey->is_landing[cell] ||
            (cell > 2 && code[cell - 3] <= OP_EXPONENT && !writer->survey->is_operand[cell - 3])) {
            return false;
        }
        writer->digits[cell - 2] = code[cell - 2] * 10 + code[cell - 1];
    }
    writer->draft->holds_address[index] = true;
    return true;
}

static bool may_move(Writer *writer, int cell) {
    const Survey *survey = writer->survey;
    const Opcode *opcode = opcode_info(writer->program->code[cell]);
    const Goals *goals = &survey->goals[cell];
    OpcodeFlow flow = survey_flow(survey, cell);
    for (int i = 0; i < goals->count; i++) {
        if ((goals->addresses[i] & 15) > 9 ||
            address_to_step(goals->addresses[i]) >= writer->program->length) {
            return false;
        }
    }
    if ((flow == FLOW_RETURN && survey->is_main[cell] && writer->draft->edits[0].recipe) ||
        (flow == FLOW_ERROR && cell + 1 < CALC_MAX_STEPS &&
         writer->draft->edits[cell + 1].recipe) ||
        survey->is_operand[cell] || goals->has_others) {
        return false;
    }
    return opcode->use != USE_ADDRESS ||
           (pointer_stride(opcode->reg) == 0 &&
            note_address_register(
                writer, opcode_register(writer->program->code[cell], writer->program->model)));
}

/* A stop stays where it is, since its address tells one stop from another. */
static bool may_leave(const Writer *writer, int cell) {
    const Survey *survey = writer->survey;
    if (cell < 0 || cell >= writer->program->length) {
        return false;
    }
    for (int back = 0; back < 2 && back <= cell; back++) {
        if (draft_has_command(writer->draft, cell - back) &&
            survey_flow(survey, cell - back) == FLOW_ERROR) {
            return false;
        }
    }
    return survey->is_operand[cell] ? !survey_reaches(survey, cell)
                                    : survey_flow(survey, cell) != FLOW_STOP;
}

static bool is_joined(const Writer *writer, int cell) {
    return cell > 0 && cell < writer->program->length && !writer->survey->is_landing[cell] &&
           writer->is_away[cell] && writer->is_away[cell - 1];
}

/* Takes the command that has this cell along. The keys of one number may not be parted, and those
 * at a landing may go on with a number that the user has typed. */
static bool send_away(Writer *writer, int cell, int way) {
    const Survey *survey = writer->survey;
    if (!may_leave(writer, cell) || survey->is_landing[cell + (way < 0)] ||
        (survey->is_landing[cell] && writer->program->code[cell] <= OP_EXPONENT)) {
        return false;
    }
    int further = cell + way;
    bool has_more = further >= 0 && further < writer->program->length;
    bool is_glued = has_more && (survey->is_operand[way > 0 ? further : cell] ||
                                 (!survey->is_operand[cell] && !survey->is_operand[further] &&
                                  writer->program->code[cell] <= OP_ENTER &&
                                  writer->program->code[further] <= OP_ENTER));
    if (is_glued && !send_away(writer, further, way)) {
        return false;
    }
    return writer->is_away[cell] = true;
}

/* The jump to a detour takes two cells, so each edit takes a neighbour with it. */
static bool make_room(Writer *writer, int cell) {
    if (!may_leave(writer, cell)) {
        return false;
    }
    writer->is_away[cell] = true;
    bool has_partner = cell + 1 < writer->program->length &&
                       writer->draft->edits[cell + 1].recipe &&
                       !writer->survey->is_landing[cell + 1];
    return is_joined(writer, cell) || has_partner || send_away(writer, cell + 1, 1) ||
           send_away(writer, cell - 1, -1);
}

static bool check_cell(Writer *writer, int cell, Error *error) {
    const Draft *draft = writer->draft;
    const Goals *goals = &writer->survey->goals[cell];
    int line = draft->source->steps[cell].line;
    for (int i = 0; i < goals->count && survey_reaches(writer->survey, cell); i++) {
        int goal = survey_cell(writer->program->model, goals->addresses[i]);
        if (goal != survey_cell(draft->options.model, goals->addresses[i]) ||
            (goal >= writer->program->length && !goals->has_others)) {
            return fail(error, line,
                        N_("step %02d jumps to %02X, past the end, where the two models differ"),
                        cell, goals->addresses[i]);
        }
    }
    if (!draft->plan.keeps_addresses) {
        return may_move(writer, cell) ||
               fail(error, line, N_("step %02d needs the other steps to keep their addresses"),
                    cell);
    }
    return !draft->edits[cell].recipe || make_room(writer, cell) ||
           fail(error, line, N_("step %02d has no room for a jump to the steps that stand for it"),
                cell);
}

static void add_in_place(Writer *writer) {
    const Program *program = writer->program;
    for (int cell = 0; cell < program->length; cell++) {
        place(writer, cell);
        if (!writer->is_away[cell]) {
            add_cell(writer, cell);
        } else if (!is_joined(writer, cell)) {
            add_jump(writer, OP_GOTO, writer->detours[cell] = new_label(writer));
        } else if (writer->assembly.count == cell) {
            add(writer, OP_NOP);
        }
    }
    place(writer, program->length);
    /* A program that fills the memory goes on at 00. */
    int last = program->length - 1;
    last -= last > 0 && writer->survey->is_operand[last];
    if (last >= 0 && survey_reaches(writer->survey, last) &&
        survey_next(writer->survey, last) == 0) {
        add_jump(writer, OP_GOTO, 0);
    }
}

static void add_detours(Writer *writer) {
    for (int cell = 0; cell < writer->program->length; cell++) {
        if (writer->detours[cell] == NO_LABEL) {
            continue;
        }
        place(writer, writer->detours[cell]);
        for (add_cell(writer, cell); is_joined(writer, cell + 1);) {
            add_cell(writer, ++cell);
        }
        if (survey_next(writer->survey, cell - writer->survey->is_operand[cell]) >= 0) {
            add_jump(writer, OP_GOTO, cell + 1);
        }
    }
}

/* A label stays with the address, and a comment goes with the step. */
static void move_steps(const Writer *writer) {
    Draft *draft = writer->draft;
    ListingStep *steps = draft->listing.steps;
    memset(steps, 0, sizeof draft->listing.steps);
    for (int cell = 0; cell <= CALC_MAX_STEPS; cell++) {
        draft->places[cell] = cell <= writer->program->length && !draft->plan.keeps_addresses
                                  ? writer->assembly.labels[cell].step
                                  : cell;
    }
    for (int cell = 0; cell < writer->program->length; cell++) {
        const ListingStep *old = &draft->source->steps[cell];
        memcpy(steps[writer->cells[cell]].comment, old->comment, sizeof old->comment);
        memcpy(steps[draft->places[cell]].label, old->label, sizeof old->label);
        steps[writer->cells[cell]].line = old->line;
    }
}

static bool write_all(Writer *writer, Error *error) {
    Draft *draft = writer->draft;
    for (int cell = 0; cell < writer->program->length; cell++) {
        if (writer->survey->is_operand[cell] &&
            draft->edits[cell].code != writer->program->code[cell]) {
            return fail(error, draft->source->steps[cell].line,
                        N_("step %02d is both an address and a command, so it cannot change"),
                        cell);
        }
        if (draft_has_command(draft, cell) && !check_cell(writer, cell, error)) {
            return false;
        }
    }
    share_recipes(writer);
    add_in_place(writer);
    add_detours(writer);
    add_routines(writer);
    draft->length = writer->assembly.count;
    Model model = draft->plan.is_reference ? writer->program->model : draft->options.model;
    if (draft->length > model_steps(model)) {
        return fail(error, 0, N_("on the %s the program would have %d steps, and it holds %d"),
                    model_title(model), draft->length, model_steps(model));
    }
    draft->listing = *draft->source;
    draft->listing.program = *writer->program;
    program_overrule(&draft->listing.program, (Overrule){.has_model = true, .model = model});
    move_steps(writer);
    return assembly_finish(&writer->assembly, &draft->listing.program, error);
}

bool draft_rewrite(Draft *draft, Error *error) {
    Writer *writer = memory_new(sizeof *writer);
    *writer = (Writer){.draft = draft, .survey = draft->survey, .program = &draft->survey->program};
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        writer->routines[cell] = writer->detours[cell] = writer->digits[cell] = NO_LABEL;
    }
    for (int cell = 0; cell <= CALC_MAX_STEPS; cell++) {
        new_label(writer);
    }
    bool is_made = write_all(writer, error);
    assembly_free(&writer->assembly);
    free(writer);
    return is_made;
}
