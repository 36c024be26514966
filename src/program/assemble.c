#include "program/assemble.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "calc/opcode.h"
#include "program/flow.h"

#include <stdlib.h>
#include <string.h>

enum { TWO_DIGITS = 100 };

void assembly_free(Assembly *assembly) {
    free(assembly->cells);
    free(assembly->labels);
    *assembly = (Assembly){0};
}

int assembly_find(const Assembly *assembly, const char *name) {
    char kept[ASSEMBLY_NAME_SIZE];
    utf8_copy(kept, sizeof kept, name);
    for (int label = 0; *kept && label < assembly->label_count; label++) {
        if (utf8_alike(assembly->labels[label].name, kept)) {
            return label;
        }
    }
    return -1;
}

int assembly_label(Assembly *assembly, const char *name) {
    int found = name ? assembly_find(assembly, name) : -1;
    if (found >= 0) {
        return found;
    }
    assembly->labels = memory_reserve(assembly->labels, &assembly->label_capacity,
                                      assembly->label_count + 1, sizeof(AssemblyLabel));
    AssemblyLabel *label = &assembly->labels[assembly->label_count];
    *label = (AssemblyLabel){.step = -1};
    utf8_copy(label->name, sizeof label->name, name ? name : "");
    return assembly->label_count++;
}

bool assembly_place(Assembly *assembly, int label, int line, Error *error) {
    AssemblyLabel *placed = &assembly->labels[label];
    if (placed->step >= 0) {
        return fail(error, line, N_("the label '%s' already stands on line %d"), placed->name,
                    placed->line);
    }
    placed->step = assembly->count;
    placed->line = line;
    return true;
}

static void add_cell(Assembly *assembly, AssemblyCell cell) {
    assembly->cells =
        memory_reserve(assembly->cells, &assembly->capacity, assembly->count + 1, sizeof cell);
    assembly->cells[assembly->count++] = cell;
}

void assembly_add(Assembly *assembly, uint8_t code, int line) {
    add_cell(assembly, (AssemblyCell){PIECE_CODE, code, line});
}

void assembly_add_address(Assembly *assembly, int label, int line) {
    add_cell(assembly, (AssemblyCell){PIECE_ADDRESS, label, line});
}

void assembly_add_digits(Assembly *assembly, int label, int line) {
    add_cell(assembly, (AssemblyCell){PIECE_TENS, label, line});
    add_cell(assembly, (AssemblyCell){PIECE_UNITS, label, line});
}

void assembly_set_start(Assembly *assembly, int label, int line) {
    assembly->start = (AssemblyUse){true, label, 0, line};
}

void assembly_set_value(Assembly *assembly, int index, int label, int offset, int line) {
    assembly->values[index] = (AssemblyUse){true, label, offset, line};
}

/* A number holds no letter, so it cannot be the address of a step from 100. */
static bool resolve(const Assembly *assembly, int label, bool is_number, int line, int *step,
                    Error *error) {
    const AssemblyLabel *found = &assembly->labels[label];
    *step = found->step;
    if (*step < 0) {
        return fail(error, line, N_("no step has the label '%s'"), found->name);
    }
    return !is_number || *step < TWO_DIGITS ||
           fail(error, line, N_("the label '%s' is at step %d, and a number reaches only 99"),
                found->name, *step);
}

static bool write_cell(const Assembly *assembly, AssemblyCell cell, uint8_t *code, Error *error) {
    int step = 0;
    if (cell.kind != PIECE_CODE &&
        !resolve(assembly, cell.value, cell.kind != PIECE_ADDRESS, cell.line, &step, error)) {
        return false;
    }
    switch (cell.kind) {
    case PIECE_CODE: *code = (uint8_t)cell.value; break;
    case PIECE_ADDRESS: *code = address_from_step(step); break;
    case PIECE_TENS: *code = (uint8_t)(step / 10); break;
    case PIECE_UNITS: *code = (uint8_t)(step % 10); break;
    }
    return true;
}

static bool write_uses(const Assembly *assembly, Program *program, Error *error) {
    int step;
    const AssemblyUse *use = &assembly->start;
    if (use->is_set) {
        if (!resolve(assembly, use->label, false, use->line, &step, error)) {
            return false;
        }
        program->has_start = true;
        program->start = address_from_step(step);
    }
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        use = &assembly->values[i];
        if (use->is_set) {
            if (!resolve(assembly, use->label, true, use->line, &step, error)) {
                return false;
            }
            program->has_value[i] = true;
            program->values[i] = dec_from_int(step + use->offset);
        }
    }
    return true;
}

bool assembly_finish(const Assembly *assembly, Program *program, Error *error) {
    if (assembly->count > CALC_MAX_STEPS) {
        int size = model_steps(program->model);
        return fail(error, assembly->cells[size].line,
                    N_("the program has %d steps, %d more than the %s holds"), assembly->count,
                    assembly->count - size, model_title(program->model));
    }
    Program made = *program;
    memset(made.code, 0, sizeof made.code);
    made.length = assembly->count;
    for (int step = 0; step < assembly->count; step++) {
        if (!write_cell(assembly, assembly->cells[step], &made.code[step], error)) {
            return false;
        }
    }
    if (!write_uses(assembly, &made, error)) {
        return false;
    }
    *program = made;
    return true;
}

void assembly_of_program(Assembly *assembly, const Program *program) {
    int size = model_steps(program->model);
    Outline outline;
    flow_outline(&outline, program);
    for (int step = 0; step <= size; step++) {
        int label = assembly_label(assembly, NULL);
        assembly->labels[label].step = step;
    }
    for (int step = 0; step < program->length; step++) {
        uint8_t code = program->code[step];
        if (outline.is_operand[step] && (code & 15) <= 9 && address_to_step(code) < size) {
            assembly_add_address(assembly, address_to_step(code), 0);
        } else {
            assembly_add(assembly, code, 0);
        }
    }
}

void assembly_splice(Assembly *assembly, int at, int removed, const uint8_t *codes, int count) {
    while (assembly->count < at + removed) {
        assembly_add(assembly, 0, 0);
    }
    int later = assembly->count - at - removed, kept = at + (int)min_int(removed, count);
    assembly->count += count - removed;
    assembly->cells = memory_reserve(assembly->cells, &assembly->capacity, assembly->count + 1,
                                     sizeof(AssemblyCell));
    memmove(assembly->cells + at + count, assembly->cells + at + removed,
            later * sizeof(AssemblyCell));
    for (int i = 0; i < count; i++) {
        assembly->cells[at + i] = (AssemblyCell){PIECE_CODE, codes[i], 0};
    }
    for (int label = 0; label < assembly->label_count; label++) {
        int *step = &assembly->labels[label].step;
        *step = *step < kept ? *step : (int)max_int(*step + count - removed, kept);
    }
}
