/* The forward half of the flow: the addresses that a program reaches, and what is sure there. For
 * program/ alone. */
#pragma once

#include "program/effect.h"

/* Any byte can be the program counter. */
enum { REACH_ADDRESSES = 256 };

typedef struct {
    uint64_t bits[REACH_ADDRESSES / 64];
} Addresses;

static inline bool addresses_has(const Addresses *set, int address) {
    return set->bits[address / 64] >> address % 64 & 1;
}

/* What is true whenever the program comes to one address. */
typedef struct {
    bool is_reached;
    Calc calc; /* holds the values of the parts that are known */
    Parts known;
    uint8_t entry; /* MAY_… */
    Addresses returns[CALC_RETURNS];
    Addresses next[2]; /* where it goes on without a jump, and with one */
} Spot;

typedef struct {
    Spot spots[REACH_ADDRESSES];
    bool is_open;
} Reach;

/* With `is_likely` it gives up safety: it takes a number to begin at each stop, and follows neither
 * a К jump that it cannot resolve nor the blank cells after the program. Free the result. */
Reach *reach_find(const Program *program, const FlowTerms *terms, bool is_likely);

uint8_t spot_code(const Spot *spot);
/* Whether the step stops the program, as С/П does, and ЕГГОГ that cannot be avoided. */
bool spot_stops(const Spot *spot);
/* As Flow.target. */
int spot_target(const Spot *spot);
Effect spot_effect(const Spot *spot, bool jumps);
