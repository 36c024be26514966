#include "program/effect.h"

#include "calc/opcode.h"

enum {
    X = 1 << PART_X,
    Y = 1 << PART_Y,
    Z = 1 << PART_Z,
    T = 1 << PART_T,
    X1 = 1 << PART_X1,
    X2 = 1 << PART_X2,
    SEED = 1 << PART_SEED,
    MAY_BE_TYPING = MAY_CONTINUE | MAY_BE_EXPONENT,
};

static void set_stack(Effect *effect, Parts x, Parts y, Parts z, Parts t) {
    effect->from[PART_X] = x;
    effect->from[PART_Y] = y;
    effect->from[PART_Z] = z;
    effect->from[PART_T] = t;
}

static void show(Effect *effect) {
    effect->from[PART_X2] = effect->from[PART_X];
    effect->reads |= effect->from[PART_X];
    effect->entry &= ~MAY_BE_TYPING;
}

static void type_digit(Effect *effect, uint8_t entry) {
    bool may_hold = entry & MAY_HOLD;
    Parts typed = may_hold && (entry & MAY_BE_TYPING) ? X2 : 0;
    if (!may_hold) {
        set_stack(effect, 0, X, Y, Z);
    } else if (entry & MAY_LIFT) {
        typed |= typed ? PARTS_UNKNOWN : 0;
        set_stack(effect, typed, X | Y | PARTS_UNKNOWN, Y | Z | PARTS_UNKNOWN,
                  Z | T | PARTS_UNKNOWN);
    }
    effect->from[PART_X] = effect->from[PART_X2] = typed;
    effect->entry = MAY_CONTINUE | (may_hold ? entry & MAY_BE_EXPONENT : 0);
    effect->reads |= effect->entry & MAY_BE_EXPONENT ? X2 : 0;
}

/* Returns what a recall would bring. */
static Parts use_register(Effect *effect, uint8_t code, Model model, int selected, bool jumps) {
    OpcodeUse use = opcode_info(code)->use;
    int index = opcode_register(code, model);
    Parts named = index < 0 ? 0 : FLOW_PART(index);
    if (use >= USE_COUNT && (use != USE_ADDRESS || jumps)) {
        effect->reads |= named;
    }
    if (use == USE_STORE || (use == USE_STORE_AT && selected >= 0)) {
        effect->from[use == USE_STORE ? index : selected] = X;
    } else if (use == USE_STORE_AT) {
        for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
            effect->from[i] |= X | PARTS_UNKNOWN;
        }
    } else if (use == USE_RECALL_AT) {
        return selected >= 0 ? FLOW_PART(selected) : PARTS_REGISTERS | PARTS_UNKNOWN;
    }
    return use == USE_RECALL ? named : 0;
}

static void compute(Effect *effect, uint8_t code) {
    const Opcode *opcode = opcode_info(code);
    Parts operands = X | (opcode->stack == STACK_UNARY ? 0 : Y) | (code == OP_RANDOM ? SEED : 0);
    effect->reads |= operands;
    effect->from[PART_X] = operands | (code >= OP_ARCSIN && code <= OP_TG ? PARTS_UNKNOWN : 0);
    if (opcode->stack == STACK_BINARY) {
        set_stack(effect, operands, Z, T, T);
    }
    if (opcode->extended) {
        effect->from[PART_SEED] = X | Y | SEED;
    }
}

static void move_stack(Effect *effect, uint8_t code, uint8_t entry, Parts recalled) {
    switch (opcode_info(code)->stack) {
    case STACK_DIGIT: type_digit(effect, entry); break;
    case STACK_TYPE:
        effect->reads |= X2;
        effect->from[PART_X] = effect->from[PART_X2] = X2;
        effect->entry |= code == OP_EXPONENT ? MAY_BE_EXPONENT : 0;
        break;
    case STACK_NEGATE:
        effect->from[PART_X] |= entry & MAY_BE_EXPONENT ? X2 : 0;
        show(effect);
        effect->entry |= entry & MAY_BE_EXPONENT;
        break;
    case STACK_CLEAR: effect->from[PART_X] = 0; break;
    case STACK_COPY: set_stack(effect, X, X, Y, Z); break;
    case STACK_PUSH: set_stack(effect, recalled, X, Y, Z); break;
    case STACK_LAST_X: set_stack(effect, X1, X, Y, Z); break;
    case STACK_SWAP: set_stack(effect, Y, X, Z, T); break;
    case STACK_ROTATE: set_stack(effect, Y, Z, T, X); break;
    case STACK_KEEP: break;
    default: compute(effect, code); break;
    }
}

Effect effect_of(uint8_t code, Model model, uint8_t entry, int selected, bool jumps) {
    const Opcode *opcode = opcode_info(code);
    Effect effect = {.reads = opcode->flow == FLOW_TEST ? X : 0, .entry = entry};
    for (int part = 0; part < PART_COUNT; part++) {
        effect.from[part] = FLOW_PART(part);
    }
    Parts recalled = use_register(&effect, code, model, selected, jumps);
    /* A step that shows nothing still leaves its working in the display's first cell. */
    effect.from[PART_X2] |= X | effect.reads;
    if (opcode_on_model(code, model)) {
        move_stack(&effect, code, entry, recalled);
    }
    if (opcode->saves_x1) {
        effect.from[PART_X1] = X;
    }
    if (opcode->shows == SHOWS_ALWAYS || (opcode->shows == SHOWS_UNLESS_JUMPING && !jumps)) {
        show(&effect);
    }
    if (opcode->lift != LIFT_KEEP) {
        effect.entry &= ~(MAY_LIFT | MAY_HOLD);
        effect.entry |= opcode->lift == LIFT_SET ? MAY_LIFT : MAY_HOLD;
    }
    return effect;
}
