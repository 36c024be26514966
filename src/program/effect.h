/* What one step makes of the machine's parts, by its row of calc/opcode.h. For program/ alone. */
#pragma once

#include "program/flow.h"

/* What number entry may be like before a step; several may be set. */
enum { MAY_LIFT = 1, MAY_HOLD = 2, MAY_CONTINUE = 4, MAY_BE_EXPONENT = 8, MAY_ANY = 15 };

/* Stands for what no analysis knows: the angle switch, or whether a digit pushes. */
enum { PARTS_UNKNOWN = 1 << PART_COUNT };

typedef struct {
    Parts reads;            /* these decide the way, or whether it fails */
    Parts from[PART_COUNT]; /* what each part is made from */
    uint8_t entry;          /* MAY_… after it */
} Effect;

/* `selected` is the register of КП or КИП, or FLOW_ANY. `jumps` tells which way a branch goes. */
Effect effect_of(uint8_t code, Model model, uint8_t entry, int selected, bool jumps);
