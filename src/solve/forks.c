#include "solve/forks.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    CalcState calc;
    int64_t note[LINK_NOTES];
    OwnEntry entry;
} Rest;

void forks_init(Forks *forks, const Game *game, Parts unknown) {
    size_t known =
        TRACED_NUMBERS - (size_t)__builtin_popcount(unknown & ((1U << TRACED_NUMBERS) - 1));
    /* Padded, so that the state at the head of every key is aligned. */
    size_t size = (game->size + sizeof(uint32_t) + known * sizeof(Dec) + 7) / 8 * 8;
    *forks =
        (Forks){game, unknown, {.key_size = size}, {.key_size = sizeof(Rest)}, memory_new(size)};
}

void forks_free(Forks *forks) {
    key_set_free(&forks->keys);
    key_set_free(&forks->rests);
    free(forks->key);
}

uint32_t forks_add(Forks *forks, const Match *match, Trace *trace) {
    Rest rest;
    memset(&rest, 0, sizeof rest);
    rest.calc = match->link.calc.state;
    memcpy(rest.note, match->link.note, sizeof rest.note);
    rest.entry = match->link.entry;
    trace_blank(trace, &rest.calc, forks->unknown);

    char *at = forks->key + forks->game->size + sizeof(uint32_t);
    for (int part = 0; part < TRACED_NUMBERS; part++) {
        if (!(forks->unknown >> part & 1)) {
            memcpy(at, part_number(&rest.calc, part), sizeof(Dec));
            *part_number(&rest.calc, part) = (Dec){0};
            at += sizeof(Dec);
        }
    }
    int64_t number = key_set_add(&forks->rests, &rest);
    if (number == KEY_SET_NONE) {
        return FORK_NONE;
    }
    memcpy(forks->key, match->state, forks->game->size);
    memcpy(forks->key + forks->game->size, &(uint32_t){(uint32_t)number}, sizeof(uint32_t));
    return (uint32_t)(key_set_add(&forks->keys, forks->key) + 1);
}

const void *forks_state(const Forks *forks, uint32_t fork) {
    return key_set_at(&forks->keys, fork - 1);
}

Trace forks_recall(const Forks *forks, uint32_t fork, Match *match) {
    const char *at = forks_state(forks, fork);
    uint32_t number;
    memcpy(match->state, at, forks->game->size);
    memcpy(&number, at + forks->game->size, sizeof number);
    at += forks->game->size + sizeof number;

    const Rest *rest = key_set_at(&forks->rests, number);
    CalcState *calc = &match->link.calc.state;
    *calc = rest->calc;
    memcpy(match->link.note, rest->note, sizeof rest->note);
    match->link.entry = rest->entry;
    for (int part = 0; part < TRACED_NUMBERS; part++) {
        if (!(forks->unknown >> part & 1)) {
            memcpy(part_number(calc, part), at, sizeof(Dec));
            at += sizeof(Dec);
        }
    }
    return trace_new(calc, forks->unknown);
}

size_t forks_memory(const Forks *forks) {
    return key_set_memory(&forks->keys) + key_set_memory(&forks->rests);
}
