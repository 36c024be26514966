/* The life of a machine, and what it carries over from one code to the next. */
#include "basic/run/machine.h"

#include "base/memory.h"
#include "basic/run/execute.h"
#include "basic/run/plan.h"

#include <stdlib.h>

BasicMachine *basic_machine_new(uint64_t seed, bool is_seed_chosen) {
    BasicMachine *machine = memory_new(sizeof *machine);

    machine->frames = memory_resize(NULL, (BASIC_FRAME_MAX + 1) * sizeof(BasicFrame));
    machine->frames[0] = (BasicFrame){.counter = BASIC_BOTTOM};
    machine->seeds = rng_new(seed, 1);
    machine->seed = seed;
    machine->is_seed_chosen = is_seed_chosen;
    machine->rng = rng_new(rng_next(&machine->seeds), 0);
    return machine;
}

void basic_machine_clear(BasicMachine *machine) {
    BasicCode *code = &machine->code;
    for (uint32_t i = 0; i < code->count.symbols; i++) {
        const BasicSymbol *symbol = &code->symbols[i];
        if (symbol->kind == BASIC_SYMBOL_NUMBER) {
            code->numbers[symbol->slot] = 0;
        } else if (symbol->kind == BASIC_SYMBOL_STRING) {
            code->strings[symbol->slot].length = 0;
        } else if (symbol->kind == BASIC_SYMBOL_ARRAY) {
            basic_array_erase(machine, machine->arrays[i]);
        }
    }
    /* A jump into a loop can come before its FOR has set the limit and the step. */
    for (uint32_t at = 0; at < code->count.instructions; at++) {
        const BasicInstruction *loop = &code->instructions[at];
        for (uint32_t slot = loop->b; loop->op == BASIC_OP_ENTER && slot < loop->b + 2; slot++) {
            if (code->number_slots[slot].kind == BASIC_SLOT_HIDDEN) {
                code->numbers[slot] = 0;
            }
        }
    }
    machine->budget -= code->count.symbols + code->count.instructions;
    machine->top = machine->next_datum = 0;
    basic_drop_locals(machine);
}

/* Frees the old code with what is left in it, and takes the new. */
static void replace_code(BasicMachine *machine, BasicCode *code, BasicArray **arrays) {
    basic_drop_locals(machine);
    for (uint32_t i = 0; i < machine->code.count.symbols; i++) {
        basic_array_release(machine, machine->arrays[i]);
    }
    for (uint32_t i = 0; i < machine->code.count.strings; i++) {
        machine->memory -= machine->code.strings[i].capacity * sizeof(uint32_t);
    }
    free(machine->arrays);
    basic_code_free(&machine->code);
    machine->arrays = arrays;
    machine->code = *code;
    machine->printer.dialect = code->dialect;
    machine->reply_count = machine->call_count = 0;
    machine->has_handlers = false;
    bool has_eight = machine->arithmetic == BASIC_CALCULATOR;
    machine->printer.digits = basic_is_microsoft(code->dialect) && !has_eight ? 7 : 8;
    for (uint32_t i = 0; i < code->count.numbers && has_eight; i++) {
        code->numbers[i] = basic_calculator_round(code->numbers[i]);
    }
    for (uint32_t i = 0; i < code->count.symbols; i++) {
        if (code->symbols[i].kind == BASIC_SYMBOL_ARRAY && !arrays[i]) {
            arrays[i] = basic_array_new();
        }
    }
    *code = (BasicCode){0};
}

static void count_constants(BasicMachine *machine, const BasicCode *code) {
    for (uint32_t i = 0; i < code->count.strings; i++) {
        machine->memory += code->strings[i].capacity * sizeof(uint32_t);
    }
}

static BasicArray **new_arrays(uint32_t count) {
    return memory_new((count + 1) * sizeof(BasicArray *));
}

void basic_machine_free(BasicMachine *machine) {
    machine->top = 0;
    replace_code(machine, &(BasicCode){0}, NULL);
    free(machine->kept.items);
    free(machine->held.items);
    free(machine->printer.screen);
    for (int i = 0; i < COUNT_OF(machine->reply); i++) {
        free(machine->reply[i].text.chars);
    }
    text_free(&machine->printer.text);
    free(machine->steps ? machine->steps - 1 : NULL);
    free(machine->frames);
    free(machine);
}

void basic_machine_start(BasicMachine *machine, BasicCode *code) {
    machine->address = machine->top = machine->next_datum = machine->key_count = 0;
    count_constants(machine, code);
    replace_code(machine, code, new_arrays(code->count.symbols));
    machine->polls = (BasicPolls){0};
    machine->reads_keys = false;
    BasicPrinter *printer = &machine->printer;
    if (printer->screen || machine->code.dialect == BASIC_QUICK) {
        basic_screen_reset(basic_printer_screen(printer), *basic_mode_find(0));
        printer->screen->is_shown = false;
    }
    machine->has_drawn = false;
    machine->random = 0;
    /* ECMA-55 wants the same numbers on each run, until RANDOMIZE. */
    bool repeats =
        machine->code.dialect == BASIC_MINIMAL && (machine->code.strict || machine->is_seed_chosen);
    uint64_t standard_seed = machine->is_seed_chosen ? machine->seed : 0;
    machine->rng = rng_new(repeats ? standard_seed : rng_next(&machine->seeds), 0);
}

static void swap_strings(BasicString *a, BasicString *b) {
    BasicString kept = *a;
    *a = *b;
    *b = kept;
}

/* In the same program, a break may have come in the middle of an expression. */
static void carry_slots(BasicCode *old, BasicCode *code) {
    for (uint32_t i = 0; i < old->program.numbers; i++) {
        code->numbers[i] = old->numbers[i];
    }
    for (uint32_t i = 0; i < old->program.strings; i++) {
        swap_strings(&code->strings[i], &old->strings[i]);
    }
    for (uint32_t i = 0; i < old->program.symbols; i++) {
        const BasicSymbol *function = &old->symbols[i];
        if (function->kind == BASIC_SYMBOL_FUNCTION &&
            function->entry < old->program.instructions) {
            code->symbols[i] = *function;
        }
    }
}

static BasicArray **carry_symbols(BasicMachine *machine, BasicCode *code, bool is_same_program) {
    BasicCode *old = &machine->code;
    BasicArray **arrays = new_arrays(code->count.symbols);
    for (uint32_t i = 0; i < old->count.symbols; i++) {
        const BasicSymbol *symbol = &old->symbols[i];
        int index = basic_code_find_in(code, symbol->owner, symbol->name, symbol->kind);
        if (index < 0) {
            continue;
        }
        arrays[index] = machine->arrays[i];
        machine->arrays[i] = NULL;
        if (is_same_program && i < old->program.symbols) {
            continue;
        }
        uint32_t slot = code->symbols[index].slot;
        if (symbol->kind == BASIC_SYMBOL_NUMBER) {
            code->numbers[slot] = old->numbers[symbol->slot];
        } else if (symbol->kind == BASIC_SYMBOL_STRING) {
            swap_strings(&code->strings[slot], &old->strings[symbol->slot]);
        }
    }
    return arrays;
}

static bool move_frame(const BasicCode *old, const BasicCode *code, BasicFrame *frame) {
    uint32_t counter = frame->counter;
    for (uint32_t i = 0; i < old->count.symbols && counter != BASIC_SUBROUTINE; i++) {
        if (old->symbols[i].kind == BASIC_SYMBOL_NUMBER && old->symbols[i].slot == counter) {
            int index = basic_code_find(code, old->symbols[i].name, BASIC_SYMBOL_NUMBER);
            if (index < 0) {
                return false;
            }
            frame->counter = code->symbols[index].slot;
        }
    }
    int label = old->lines[basic_code_line_at(old, frame->address - 1)].label;
    frame->address = basic_code_address_after(code, label);
    return frame->address > 0;
}

static void carry_frames(BasicMachine *machine, const BasicCode *code, bool is_same_program) {
    const BasicCode *old = &machine->code;
    bool can_move = old->dialect == BASIC_BOOK && code->dialect == BASIC_BOOK;
    uint32_t kept = 0;
    for (; kept < machine->top; kept++) {
        BasicFrame *frame = &machine->frames[kept + 1];
        if (frame->address >= old->program.instructions ||
            !(is_same_program || (can_move && move_frame(old, code, frame)))) {
            break;
        }
    }
    machine->top = kept;
}

void basic_machine_adopt(BasicMachine *machine, BasicCode *code, bool is_same_program) {
    for (uint32_t i = 0; i < machine->code.count.symbols; i++) {
        const BasicSymbol *symbol = &machine->code.symbols[i];
        if (symbol->owner == 0 && symbol->kind < BASIC_SYMBOL_LABEL) {
            basic_code_learn(code, &machine->code, symbol);
        }
    }
    count_constants(machine, code);
    if (is_same_program) {
        carry_slots(&machine->code, code);
    }
    BasicArray **arrays = carry_symbols(machine, code, is_same_program);
    carry_frames(machine, code, is_same_program);
    replace_code(machine, code, arrays);
}
