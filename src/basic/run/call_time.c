/* The keyboard, the clock and pauses. */
#include "basic/run/call.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* A loop that does little but look at the keys or the clock is waiting, and may sleep. */
enum { POLLS_TO_PAUSE = 200, IDLE_WORK_MAX = 400 };
#define IDLE_SECONDS 0.01
#define TICKS_A_SECOND 18.2

static BasicStatus pause_for(BasicMachine *machine, double seconds, bool ends_at_key) {
    machine->pause = (BasicPause){.seconds = seconds, .ends_at_key = ends_at_key};
    return BASIC_PAUSED;
}

static BasicStatus poll(BasicMachine *machine, bool is_for_key) {
    BasicPolls *polls = &machine->polls;
    int64_t work = polls->budget - machine->budget;
    polls->budget = machine->budget;
    polls->wants_key |= is_for_key;
    if (++polls->count < POLLS_TO_PAUSE) {
        return BASIC_GOES_ON;
    }
    unsigned revision = machine->printer.screen ? machine->printer.screen->revision : 0;
    bool is_idle = work <= IDLE_WORK_MAX && revision == polls->revision;
    pause_for(machine, is_idle ? IDLE_SECONDS : 0, true);
    machine->pause.wants_key = polls->wants_key;
    *polls = (BasicPolls){.revision = revision};
    return BASIC_PAUSED;
}

void basic_machine_press(BasicMachine *machine, uint32_t key) {
    if (machine->key_count < BASIC_KEYS_MAX) {
        machine->keys[machine->key_count++] = key;
    }
}

uint32_t basic_machine_take_key(BasicMachine *machine) {
    if (machine->key_count == 0) {
        return 0;
    }
    uint32_t key = machine->keys[0];
    memmove(machine->keys, machine->keys + 1, --machine->key_count * sizeof key);
    return key;
}

static BasicStatus take_key(const BasicCall *call) {
    BasicMachine *machine = call->machine;
    basic_printer_show(&machine->printer);
    machine->reads_keys = true;
    uint32_t key = basic_machine_take_key(machine);
    uint32_t chars[] = {key < BASIC_SCAN ? key : 0, key - BASIC_SCAN};
    BasicStatus status = basic_assign(machine, &machine->code.strings[call->result], chars,
                                      (key > 0) + (key >= BASIC_SCAN));
    if (key > 0) {
        machine->polls.count = 0;
    }
    return status == BASIC_GOES_ON && key == 0 ? poll(machine, true) : status;
}

/* The machine stays at the instruction until there are enough. */
static BasicStatus wait_for_keys(const BasicCall *call, int count) {
    BasicMachine *machine = call->machine;
    basic_printer_show(&machine->printer);
    machine->reads_keys = true;
    if (machine->key_count < (uint32_t)count) {
        machine->address--;
        return BASIC_ASKS_KEY;
    }
    uint32_t chars[BASIC_KEYS_MAX];
    for (int i = 0; i < count; i++) {
        uint32_t key = basic_machine_take_key(machine);
        chars[i] = key < BASIC_SCAN ? key : 0;
    }
    return call->word == BASIC_WORD_SLEEP
               ? BASIC_GOES_ON
               : basic_assign(machine, &machine->code.strings[call->result], chars,
                              (uint32_t)count);
}

static BasicStatus read_clock(const BasicCall *call) {
    const BasicClock *clock = &call->machine->clock;
    int seconds = (int)clock->seconds;
    char text[BASIC_NUMBER_MAX];
    if (call->word == BASIC_WORD_DATE) {
        snprintf(text, sizeof text, "%02d-%02d-%04d", clock->month, clock->day, clock->year);
    } else {
        snprintf(text, sizeof text, "%02d:%02d:%02d", seconds / 3600 % 24, seconds / 60 % 60,
                 seconds % 60);
    }
    BasicStatus status = call->word == BASIC_WORD_TIMER ? basic_give_number(call, clock->seconds)
                                                        : basic_give_text(call, text);
    return status == BASIC_GOES_ON ? poll(call->machine, false) : status;
}

BasicStatus basic_call_time(const BasicCall *call) {
    BasicMachine *machine = call->machine;
    int count = 1;
    switch (call->word) {
    case BASIC_WORD_INKEY: return take_key(call);
    case BASIC_WORD_INPUT:
        return basic_whole_at(call, 0, 1, BASIC_KEYS_MAX, &count) ? wait_for_keys(call, count)
                                                                  : BASIC_FAILED;
    case BASIC_WORD_SLEEP:
        return basic_number_at(call, 0) <= 0
                   ? wait_for_keys(call, 1)
                   : pause_for(machine, fmin(basic_number_at(call, 0), 86400), true);
    case BASIC_WORD_SOUND:
        return basic_whole_at(call, 1, 0, UINT16_MAX, &count)
                   ? pause_for(machine, fabs(basic_number_at(call, 1)) / TICKS_A_SECOND, false)
                   : BASIC_FAILED;
    case BASIC_WORD_BEEP: basic_print_text(&machine->printer, "\a"); return BASIC_GOES_ON;
    case BASIC_WORD_PLAY: return BASIC_GOES_ON;
    default: return read_clock(call);
    }
}
