#include "rules/entry.h"

#include "calc/opcode.h"

typedef enum { ACT_OTHER, ACT_AIM, ACT_RUN, ACT_KEEP } ActKind;

/* One command of a line of keys. ACT_KEEP is a store, or the end of an edit. */
typedef struct {
    KeyReader reader;
    bool is_editing;
    ActKind kind;
    uint8_t address;       /* of ACT_AIM */
    const char *from, *to; /* its words */
} Act;

static CalcKey next_key(Act *act) {
    CalcKey key = CALC_KEY_0;
    keys_next(&act->reader, &key);
    return key;
}

static bool next_act(Act *act) {
    CalcKey key;
    if (!keys_next(&act->reader, &key)) {
        return false;
    }
    act->from = act->reader.word;
    bool is_shifted = key == CALC_KEY_F || key == CALC_KEY_K;
    int opcode = is_shifted ? keys_opcode(key, next_key(act)) : keys_opcode(CALC_KEY_0, key);
    act->address = 0;
    if (opcode == OP_STORE || opcode >= OP_RECALL) {
        next_key(act);
    } else if (opcode == OP_GOTO && !act->is_editing) {
        act->address = (uint8_t)(next_key(act) % CALC_KEY_ADD << 4);
        act->address |= next_key(act) % CALC_KEY_ADD;
    }
    act->is_editing = opcode == KEYS_PROGRAMMING || (act->is_editing && opcode != KEYS_AUTOMATIC);
    bool keeps = opcode == OP_STORE || opcode == OP_K_STORE || opcode == KEYS_AUTOMATIC;
    act->kind = act->is_editing                            ? ACT_OTHER
                : opcode == OP_GOTO || opcode == OP_RETURN ? ACT_AIM
                : opcode == OP_STOP || opcode == OP_CALL   ? ACT_RUN
                : keeps                                    ? ACT_KEEP
                                                           : ACT_OTHER;
    act->to = act->reader.rest;
    return true;
}

OwnEntry entry_of_program(const Program *program, bool takes_last, Text *setup) {
    OwnEntry entry = {.has_own = program->has_start,
                      .own = program->has_start ? program->start : 0};
    const char *kept = program->keys, *setup_end = NULL;
    bool is_aimed = false;
    uint8_t aim = entry.own;
    for (Act act = {.reader = {.rest = program->keys}}; next_act(&act);) {
        if (act.kind == ACT_RUN && (!setup_end || (is_aimed && takes_last))) {
            entry = (OwnEntry){.has_own = true, .own = aim};
            setup_end = kept;
        }
        aim = act.kind == ACT_AIM ? act.address : aim;
        is_aimed = act.kind == ACT_AIM || (is_aimed && act.kind != ACT_RUN);
        kept = act.kind == ACT_RUN || act.kind == ACT_KEEP ? act.to : kept;
    }
    if (!setup_end && is_aimed) {
        entry = (OwnEntry){.has_own = true, .own = aim};
    }
    text_add_bytes(setup, program->keys, (size_t)((setup_end ? setup_end : kept) - program->keys));
    return entry;
}

static void add_jump(Text *out, uint8_t address) {
    static const char *const LETTERS[] = {",", "/-/", "ВП", "Сх", "↑", "↑"};
    text_add(out, "БП ");
    for (int shift = 4; shift >= 0; shift -= 4) {
        int nibble = address >> shift & 15;
        if (nibble > 9) {
            text_printf(out, " %s ", LETTERS[nibble - 10]);
        } else {
            text_printf(out, "%d", nibble);
        }
    }
    text_add(out, " ");
}

void entry_redirect(OwnEntry *entry, const char *keys, Text *out) {
    const char *copied = keys, *jump = NULL;
    for (Act act = {.reader = {.rest = keys}}; next_act(&act);) {
        if (act.kind == ACT_RUN) {
            if (!entry->has_run) {
                *entry = (OwnEntry){
                    entry->own != entry->aim, entry->own, true, entry->aim, true, entry->aim};
            }
            if (entry->has_own && entry->is_aimed && entry->aim == entry->usual) {
                text_add_bytes(out, copied, (size_t)((jump ? jump : act.from) - copied));
                add_jump(out, entry->own);
                copied = act.from;
            }
            entry->is_aimed = false;
            entry->aim = 0;
        } else if (act.kind == ACT_AIM) {
            entry->is_aimed = true;
            entry->aim = act.address;
        }
        jump = act.kind == ACT_AIM ? act.from : NULL;
    }
    text_add(out, copied);
}
