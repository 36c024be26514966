#include "basic/run/reference.h"

#include "base/memory.h"
#include "basic/run/execute.h"

static void note(BasicTranscript *transcript, BasicEventKind kind, uint32_t address, Dec number) {
    transcript->events = memory_reserve(transcript->events, &transcript->capacity,
                                        transcript->count + 1, sizeof(BasicEvent));
    transcript->events[transcript->count++] = (BasicEvent){kind, address, number};
}

/* Looks at the instruction that has just run. False cuts the trial short. */
static bool observe(BasicMachine *machine, BasicTrial *trial, BasicTranscript *transcript) {
    const BasicInstruction *instruction = &machine->code.instructions[machine->last];
    double *slots = machine->code.numbers;
    switch (instruction->op) {
    case BASIC_OP_PRINT_NUMBER:
        note(transcript, BASIC_EVENT_PRINT, machine->last, dec_from_double(slots[instruction->b]));
        break;
    case BASIC_OP_PRINT_LINE:
        note(transcript, BASIC_EVENT_PRINT_LINE, machine->last, (Dec){0});
        break;
    case BASIC_OP_INT: return !trial->assumes_positive || slots[instruction->a] >= 0;
    case BASIC_OP_RND:
        if (trial->draw_count == 0) {
            return false;
        }
        trial->draw_count--;
        slots[instruction->a] = dec_to_double(*trial->draws++);
        break;
    default: break;
    }
    text_clear(&machine->printer.text);
    return !machine->has_underflowed;
}

static BasicStatus answer(BasicMachine *machine, BasicTrial *trial, BasicTranscript *transcript) {
    const BasicCode *code = &machine->code;
    uint32_t count = code->strings[code->instructions[machine->address].c].length;
    note(transcript, BASIC_EVENT_INPUT, machine->address, (Dec){0});
    if (count > trial->input_count) {
        return BASIC_ASKS;
    }
    for (uint32_t i = 0; i < count; i++) {
        machine->reply[i].number = dec_to_double(trial->inputs[i]);
        note(transcript, BASIC_EVENT_TAKE, machine->address, trial->inputs[i]);
    }
    trial->inputs += count;
    trial->input_count -= count;
    machine->address++;
    return BASIC_GOES_ON;
}

BasicMachine *basic_reference_new(BasicCode *code) {
    BasicMachine *machine = basic_machine_new(0, false);
    machine->arithmetic = BASIC_CALCULATOR;
    basic_machine_start(machine, code);
    return machine;
}

BasicTranscript basic_reference_run(BasicMachine *machine, BasicTrial trial) {
    basic_machine_clear(machine);
    machine->address = machine->call_count = 0;
    machine->has_underflowed = false;
    BasicTranscript transcript = {0};
    BasicStatus status = BASIC_GOES_ON;
    /* The least budget brings the machine back after each instruction that computes or prints. */
    for (; status == BASIC_GOES_ON && trial.budget > 0; trial.budget--) {
        status = basic_machine_run(machine, 1);
        if (status == BASIC_GOES_ON && machine->last != machine->address) {
            if (!observe(machine, &trial, &transcript)) {
                break;
            }
        } else if (status == BASIC_ASKS) {
            status = answer(machine, &trial, &transcript);
        } else if (status == BASIC_STOPPED) {
            note(&transcript, BASIC_EVENT_STOP, machine->last, (Dec){0});
            status = machine->code.dialect == BASIC_MINIMAL ? BASIC_ENDED : BASIC_GOES_ON;
        } else if (status == BASIC_ASKS_KEY) {
            status = BASIC_ASKS;
        } else if (status != BASIC_ENDED && status != BASIC_FAILED) {
            status = BASIC_GOES_ON;
        }
    }
    transcript.status = status;
    transcript.fault = machine->fault;

    return transcript;
}
