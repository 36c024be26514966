/* Jumps to what may lie further on: marks and line numbers, and their addresses at the end. */
#include "base/lang.h"
#include "base/memory.h"
#include "basic/parse/parser.h"

#include <stdio.h>

uint32_t parser_new_mark(BasicParser *parser, const char *message, const char *detail) {
    BasicCode *code = parser->code;
    code->marks = memory_reserve(code->marks, &code->mark_capacity, code->mark_count + 1,
                                 sizeof *code->marks);
    BasicMark *mark = &code->marks[code->mark_count];
    *mark = (BasicMark){.address = BASIC_UNPLACED,
                        .message = message,
                        .line = parser->line,
                        .column = parser->statement_column};
    snprintf(mark->detail, sizeof mark->detail, "%s", detail);
    return code->mark_count++;
}

void parser_place_mark(BasicParser *parser, uint32_t mark) {
    parser->placed = memory_reserve(parser->placed, &parser->placed_capacity,
                                    parser->placed_count + 1, sizeof mark);
    parser->placed[parser->placed_count++] = mark;
    parser->code->marks[mark].address = parser->code->count.instructions;
    parser->code->marks[mark].line = parser->line;
}

void parser_jump_to(BasicParser *parser, BasicInstruction jump, uint32_t mark) {
    jump.index |= BASIC_TO_MARK;
    jump.c = mark;
    parser_add(parser, jump);
}

uint32_t parser_mark_of(BasicParser *parser, uint16_t index, const char *message) {
    BasicSymbol *symbol = &parser->code->symbols[index];
    if (parser_failed(parser)) {
        return parser_new_mark(parser, message, "");
    }
    if (symbol->entry == 0) {
        symbol->entry = parser_new_mark(parser, message, symbol->name) + 1;
    }
    return symbol->entry - 1;
}

static uint32_t datum_from(const BasicCode *code, int label) {
    uint32_t low = 0;
    for (uint32_t high = code->count.data; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (code->data[middle].label < label) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Returns the address of an instruction that reports it. */
static uint32_t plant(BasicCode *code, const BasicFault *fault) {
    return basic_code_emit(
        code, (BasicInstruction){.op = BASIC_OP_FAULT, .b = basic_code_fault(code, fault)});
}

/* Past the end stand the faults, and in `quick` a RESTORE that names no line jumps to its own. */
static void aim(BasicCode *code, uint32_t user, uint32_t target, int label) {
    BasicInstruction *instruction = &code->instructions[user];
    if (instruction->op == BASIC_OP_RESTORE && code->dialect == BASIC_QUICK && target > code->end) {
        instruction->op = BASIC_OP_JUMP;
    }
    instruction->c = target;
    if (instruction->op == BASIC_OP_RESTORE) {
        instruction->b = datum_from(code, label);
    }
}

static void link_numbers(BasicCode *code, uint32_t first) {
    for (uint32_t i = first; i < code->count.references; i++) {
        BasicReference reference = code->references[i];
        uint32_t line = basic_code_line_from(code, reference.label);
        if (line < code->count.lines && code->lines[line].label == reference.label) {
            aim(code, reference.address, code->lines[line].address, reference.label);
        } else {
            BasicFault fault = {.line = reference.line, .column = reference.column};
            basic_fault_number(&fault, N_("there is no line %s"), reference.label);
            aim(code, reference.address, plant(code, &fault), reference.label);
        }
    }
}

static void require(BasicCode *code, BasicMark *mark) {
    if (mark->address == BASIC_UNPLACED) {
        BasicFault fault = {.line = mark->line, .column = mark->column};
        basic_fault(&fault, mark->message, mark->detail);
        mark->address = plant(code, &fault);
    }
}

static void link_marks(BasicCode *code, uint32_t first) {
    for (uint32_t i = 0; i < code->mark_count; i++) {
        if (code->marks[i].is_required) {
            require(code, &code->marks[i]);
        }
    }
    for (uint32_t at = first; at < code->count.instructions; at++) {
        BasicInstruction *jump = &code->instructions[at];
        if (jump->index & BASIC_TO_MARK) {
            BasicMark *mark = &code->marks[jump->c];
            jump->index &= ~BASIC_TO_MARK;
            require(code, mark);
            aim(code, at, mark->address, mark->line < 0 ? 0 : code->lines[mark->line].label);
        }
    }
}

/* Gives each FOR that is paired at run time the exit for an empty range: the first NEXT in the
 * text that would close it. */
static void link_exits(BasicCode *code, uint32_t first) {
    BasicInstruction *open[BASIC_NESTING_MAX];
    int depth = 0;
    for (uint32_t address = first; address < code->count.instructions; address++) {
        BasicInstruction *instruction = &code->instructions[address];
        if (instruction->op != BASIC_OP_FOR && instruction->op != BASIC_OP_NEXT) {
            continue;
        }
        int found = depth - 1;
        while (found >= 0 && open[found]->a != instruction->a && instruction->a != BASIC_ANY_LOOP) {
            found--;
        }
        depth = found >= 0 ? found : depth;
        if (instruction->op == BASIC_OP_NEXT && found >= 0) {
            open[found]->c = address + 1;
        } else if (instruction->op == BASIC_OP_FOR && depth < BASIC_NESTING_MAX) {
            open[depth++] = instruction;
        }
    }
}

void parser_link(BasicParser *parser, struct BasicSizes from) {
    BasicCode *code = parser->code;
    basic_code_emit(code, (BasicInstruction){.op = BASIC_OP_END});
    link_numbers(code, from.references);
    link_marks(code, from.instructions);
    if (basic_is_microsoft(parser->dialect)) {
        link_exits(code, from.instructions);
    }
}
