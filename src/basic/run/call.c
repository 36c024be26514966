#include "basic/run/call.h"

#include <math.h>
#include <stdio.h>

bool basic_is_given(const BasicCall *call, uint32_t at) {
    return at < call->count && call->arguments[at].kind != BASIC_ARGUMENT_OMITTED;
}

double basic_number_at(const BasicCall *call, uint32_t at) {
    return basic_is_given(call, at) ? call->machine->code.numbers[call->arguments[at].slot] : 0;
}

const BasicString *basic_string_at(const BasicCall *call, uint32_t at) {
    return &call->machine->code.strings[call->arguments[at].slot];
}

BasicArray *basic_array_at(const BasicCall *call, uint32_t at) {
    return call->machine->arrays[call->arguments[at].slot];
}

BasicStatus basic_refuse_at(const BasicCall *call, uint32_t at) {
    char detail[sizeof call->machine->fault.detail];
    snprintf(detail, sizeof detail, "%s %.8G", basic_word_info(call->word)->name,
             basic_number_at(call, at));
    return basic_fail(call->machine, N_("a value is out of range: %s"), detail);
}

bool basic_whole_at(const BasicCall *call, uint32_t at, int low, int high, int *value) {
    if (!basic_is_given(call, at)) {
        return true;
    }
    double number = round(basic_number_at(call, at));
    if (number < low || number > high) {
        basic_refuse_at(call, at);
        return false;
    }
    *value = (int)number;
    return true;
}

BasicStatus basic_give_number(const BasicCall *call, double number) {
    return basic_store_checked(call->machine, &call->machine->code.numbers[call->result], number);
}

BasicStatus basic_give_text(const BasicCall *call, const char *ascii) {
    uint32_t chars[BASIC_NUMBER_MAX], length = 0;
    for (; ascii[length] && length < BASIC_NUMBER_MAX; length++) {
        chars[length] = (uint32_t)ascii[length];
    }
    return basic_assign(call->machine, &call->machine->code.strings[call->result], chars, length);
}

static BasicStatus trace(BasicMachine *machine, bool is_on) {
    if (machine->is_traced != is_on) {
        machine->is_traced = is_on;
        machine->has_handlers = false;
        machine->budget -= 16 * (int64_t)machine->code.count.instructions;
    }
    return BASIC_GOES_ON;
}

BasicStatus basic_execute_word(BasicMachine *machine, const BasicInstruction *instruction) {
    BasicCall call = {machine, instruction->index, NULL, instruction->c, instruction->a};
    call.arguments = call.count > 0 ? &machine->code.arguments[instruction->b] : NULL;
    switch (call.word) {
    case BASIC_WORD_INSTR ... BASIC_WORD_SPLICE: return basic_call_string(&call);
    case BASIC_WORD_USING:
    case BASIC_WORD_WRITE: return basic_call_using(&call);
    case BASIC_WORD_LBOUND ... BASIC_WORD_BIND: return basic_call_array(&call);
    case BASIC_WORD_FRE:
        return basic_give_number(&call, fmax(BASIC_MEMORY_MAX - (double)machine->memory, 0));
    case BASIC_WORD_INKEY ... BASIC_WORD_PLAY: return basic_call_time(&call);
    case BASIC_WORD_TRON:
    case BASIC_WORD_TROFF: return trace(machine, call.word == BASIC_WORD_TRON);
    case BASIC_WORD_CLS ... BASIC_WORD_CELL: return basic_call_screen(&call);
    default: return basic_call_picture(&call);
    }
}
