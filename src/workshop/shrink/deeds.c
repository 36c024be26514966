#include "workshop/shrink/deeds.h"

#include <string.h>

#include "base/memory.h"
#include "program/interface/term.h"

static void add_deed(Pact *pact, const Act *acts, int count, Formula condition) {
    Deed deed = {memory_new((count + 1) * sizeof(Act)), count, condition, false};
    bool has_gone = false;
    for (int i = 0; i < count; i++) {
        deed.acts[i] = acts[i];
        has_gone |= acts[i].kind == ACT_RESET || acts[i].kind == ACT_GOTO;
        deed.may_continue |= acts[i].kind == ACT_RUN && !has_gone;
    }
    pact->deeds = memory_resize(pact->deeds, (pact->deed_count + 1) * sizeof(Deed));
    pact->deeds[pact->deed_count++] = deed;
}

static Act act_of_number(const Interface *interface, Formula formula) {
    const Term *term = &interface->terms[formula];
    if (term->kind == TERM_NUMBER && term->number >= 0 && term->number < ADDRESS_COUNT &&
        term->number == (int)term->number) {
        return (Act){ACT_CONSTANT, (int)term->number};
    }
    const Named *named = term->kind == TERM_NAME ? &interface->names[term->index] : NULL;
    bool is_short = named && named->kind >= NAMED_SETTING && !named->range.alternatives &&
                    named->range.decimals <= 2 && named->range.min > -100000000 &&
                    named->range.max < 100000000;
    return (Act){ACT_NUMBER, !is_short};
}

static Act act_of_opcode(int opcode) {
    if (opcode == OP_STOP || opcode == OP_RETURN) {
        return (Act){opcode == OP_STOP ? ACT_RUN : ACT_RESET, 0};
    }
    bool is_plain = opcode >= 0 && opcode_info((uint8_t)opcode)->flow == FLOW_NEXT;
    return (Act){is_plain ? ACT_COMMAND : ACT_OTHER, opcode};
}

/* The next press, if it is a key up to `last`; else -1. */
static int take_key(const Script *script, int *at, CalcKey last) {
    bool is_fit = *at < script->count && script->presses[*at].kind == PRESS_KEY &&
                  script->presses[*at].value <= (int)last;
    return is_fit ? script->presses[(*at)++].value : -1;
}

/* Reads one command. A БП whose address is no mark has the value NO_MARK. */
static Act take_act(const Pact *pact, const Script *script, int *at) {
    Press press = script->presses[(*at)++];
    if (press.kind != PRESS_KEY) {
        return press.kind == PRESS_WAIT ? (Act){ACT_OTHER, 0}
                                        : act_of_number(pact->own, press.value);
    }
    CalcKey prefix = CALC_KEY_0;
    int key = press.value;
    if (key == CALC_KEY_F || key == CALC_KEY_K) {
        prefix = key;
        key = take_key(script, at, CALC_KEY_BACK);
    }
    int opcode = key < 0 ? KEYS_NO_OPCODE : keys_opcode(prefix, key);
    if (opcode == OP_GOTO) {
        int tens = take_key(script, at, CALC_KEY_ENTER), units = take_key(script, at, CALC_KEY_9);
        return (Act){ACT_GOTO, tens < 0 || units < 0 ? NO_MARK : pact->mark_at[tens << 4 | units]};
    }
    if (opcode == OP_STORE || opcode >= OP_RECALL) {
        int reg = take_key(script, at, CALC_KEY_ENTER);
        opcode = reg < 0 ? KEYS_NO_OPCODE : opcode | reg;
    }
    return act_of_opcode(opcode);
}

static bool add_script(Pact *pact, const Script *script, Formula condition, Error *error) {
    Act acts[INTERFACE_KEYS];
    int count = 0;
    for (int at = 0; at < script->count; count++) {
        acts[count] = take_act(pact, script, &at);
        if (acts[count].kind == ACT_GOTO && acts[count].value == NO_MARK) {
            return fail(error, 0,
                        N_("the keys compute an address: to let steps move, write only БП STEP"));
        }
    }
    add_deed(pact, acts, count, condition);
    return true;
}

/* With a number typed last, and without. */
static void add_runs(Pact *pact, const Act *going) {
    Act acts[3] = {{ACT_NUMBER, true}};
    int count = 1;
    if (going) {
        acts[count++] = *going;
    }
    acts[count++] = (Act){ACT_RUN, 0};
    add_deed(pact, acts, count, 0);
    add_deed(pact, acts + 1, count - 1, 0);
}

static void add_free_hand(Pact *pact) {
    add_runs(pact, NULL);
    add_runs(pact, &(Act){ACT_RESET, 0});
    for (int mark = 0; mark < pact->mark_count; mark++) {
        if (pact->entries >> mark & 1) {
            add_runs(pact, &(Act){ACT_GOTO, mark});
        }
    }
    add_deed(pact, (Act[]){{ACT_NUMBER, true}, {ACT_COMMAND, OP_ENTER}}, 2, 0);
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        if (pact->settable >> reg & 1) {
            add_deed(pact, (Act[]){{ACT_NUMBER, true}, {ACT_COMMAND, OP_STORE | reg}}, 2, 0);
        }
    }
    if (pact->is_strict) {
        add_deed(pact, &(Act){ACT_COMMAND, OP_ROTATE}, 1, 0);
    }
}

bool deeds_make(Pact *pact, Error *error) {
    const Interface *interface = &pact->interface;
    bool is_made = add_script(pact, &interface->setup, 0, error);
    for (int i = 0; i < interface->move_count && is_made && pact->is_declared; i++) {
        const DeclaredMove *move = &interface->moves[i];
        is_made = add_script(pact, &move->script, move->condition, error);
    }
    for (int i = 0; i < interface->stop_count && is_made; i++) {
        const Rule *rule = &pact->own->stops[i];
        is_made = !rule->script.count || add_script(pact, &rule->script, rule->condition, error);
    }
    if (!pact->is_declared) {
        add_free_hand(pact);
    }
    return is_made;
}

uint16_t deeds_registers(const Pact *pact, OpcodeUse use) {
    uint16_t registers = 0;
    for (const Deed *deed = pact->deeds; deed < pact->deeds + pact->deed_count; deed++) {
        for (const Act *act = deed->acts; act < deed->acts + deed->count; act++) {
            OpcodeUse its = act->kind == ACT_COMMAND ? opcode_info(act->value)->use : USE_NONE;
            if (its == use) {
                registers |= 1 << opcode_register(act->value, pact->program.model);
            } else if (its >= USE_STORE_AT) {
                registers = PARTS_REGISTERS;
            }
        }
    }
    return registers;
}
