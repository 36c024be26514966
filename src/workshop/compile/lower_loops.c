#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/compile/lowering.h"

enum { OPEN_MAX = 12, VISITS_MAX = 20000 };

/* A place in the code, with the FORs that are open there in this subroutine. */
typedef struct {
    uint32_t address, count, open[OPEN_MAX];
    int earlier; /* 1 + the last visit to the same address */
} Visit;

typedef struct {
    Lowering *lowering;
    Visit *visits;
    int count, *latest;
    size_t capacity;
} Pairing;

static void go(Pairing *pairing, Visit visit, uint32_t address) {
    visit.address = address;
    for (int at = pairing->latest[address]; at > 0; at = pairing->visits[at - 1].earlier) {
        const Visit *old = &pairing->visits[at - 1];
        if (old->count == visit.count &&
            memcmp(old->open, visit.open, visit.count * sizeof(uint32_t)) == 0) {
            return;
        }
    }
    pairing->visits = memory_reserve(pairing->visits, &pairing->capacity,
                                     (size_t)pairing->count + 1, sizeof visit);
    visit.earlier = pairing->latest[address];
    pairing->visits[pairing->count++] = visit;
    pairing->latest[address] = pairing->count;
}

/* The open loop that counts with `counter`, from 1; or 0. */
static uint32_t find_open(const BasicCode *code, const Visit *visit, uint32_t counter) {
    uint32_t found = visit->count;
    while (found > 0 && counter != BASIC_ANY_LOOP &&
           code->instructions[visit->open[found - 1]].a != counter) {
        found--;
    }
    return found;
}

static void follow_loop(Pairing *pairing, Visit visit, const BasicInstruction *instruction) {
    Lowering *lowering = pairing->lowering;
    uint32_t at = visit.address, found = find_open(lowering->code, &visit, instruction->a);
    if (instruction->op == BASIC_OP_FOR) {
        visit.count = found > 0 ? found - 1 : visit.count;
        if (instruction->c != 0) {
            go(pairing, visit, instruction->c);
        }
        if (visit.count == OPEN_MAX) {
            source_refuse_size(lowering->source);
            return;
        }
        visit.open[visit.count++] = at;
        go(pairing, visit, at + 1);
    } else if (found > 0) {
        uint32_t opener = visit.open[found - 1];
        if (lowering->fors[at] != 0 && lowering->fors[at] != opener + 1) {
            source_refuse(lowering->source, at,
                          N_("this NEXT may end one loop or another; give each loop its own, and "
                             "name its counter"));
        }
        lowering->fors[at] = opener + 1;
        visit.count = found;
        go(pairing, visit, opener + 1);
        visit.count--;
        go(pairing, visit, at + 1);
    }
}

static void follow(Pairing *pairing, Visit visit) {
    const BasicInstruction *instruction = &pairing->lowering->code->instructions[visit.address];
    switch (instruction->op) {
    case BASIC_OP_FOR:
    case BASIC_OP_NEXT: follow_loop(pairing, visit, instruction); return;
    case BASIC_OP_JUMP:
    case BASIC_OP_DEF: go(pairing, visit, instruction->c); return;
    case BASIC_OP_RETURN:
    case BASIC_OP_FAULT:
    case BASIC_OP_END: return;
    case BASIC_OP_GOSUB: go(pairing, (Visit){0}, instruction->c); break;
    case BASIC_OP_ON:
        for (uint32_t i = 1; i <= instruction->b; i++) {
            go(pairing, instruction->index == 1 ? (Visit){0} : visit, visit.address + i);
        }
        go(pairing, visit, visit.address + 1 + instruction->b);
        return;
    default:
        if (basic_op_info(instruction->op)->c == BASIC_USE_ADDRESS) {
            go(pairing, visit, instruction->c);
        }
        break;
    }
    go(pairing, visit, visit.address + 1);
}

/* The old BASICs pair FOR and NEXT as they run, so every way through the program is tried. */
void lower_pair_loops(Lowering *lowering) {
    Pairing pairing = {.lowering = lowering,
                       .latest = memory_new(lowering->code->count.instructions * sizeof(int))};
    go(&pairing, (Visit){0}, 0);
    for (int at = 0; at < pairing.count && !lowering->source->is_refused; at++) {
        follow(&pairing, pairing.visits[at]);
        if (pairing.count > VISITS_MAX) {
            source_refuse_size(lowering->source);
        }
    }
    free(pairing.visits);
    free(pairing.latest);
}

/* Goes to `body` while the counter has not passed the limit. The ranges will drop the tests of a
 * step whose sign is known. */
static void lower_round(Lowering *lowering, const BasicInstruction *loop, int body, int done,
                        bool is_entry) {
    Exprs *exprs = lowering->exprs;
    int counter = lower_read(lowering, loop->a), limit = lower_read(lowering, loop->b);
    int step = lower_read(lowering, loop->b + 1);
    int down = lower_label(lowering), still = body;
    if (basic_is_microsoft(lowering->code->dialect) && !is_entry) {
        int tail = lowering->tail;
        lowering->tail = still = lower_label(lowering);
        lower_branch(lowering, lower_compare(lowering, BASIC_OP_EQUAL, counter, limit), done, body);
        lowering->tail = tail;
    }
    lower_if(lowering, OP_IF_NEGATIVE, step, down);
    lower_if(lowering, OP_IF_ZERO, step, still);
    int ahead = expr_binary(exprs, OP_SUB, limit, counter);
    lower_branch(lowering, expr_new(exprs, EXPR_HOLDS, ahead, 0, OP_IF_NONNEGATIVE), body, done);
    lowering->tail = down;
    lower_branch(lowering, lower_compare(lowering, BASIC_OP_AT_MOST, limit, counter), body, done);
}

/* Whether a jump from outside leads into the body of the loop that ends here. */
static bool has_side_entry(const Lowering *lowering, uint32_t body) {
    for (uint32_t at = 0; at < lowering->code->count.instructions; at++) {
        const BasicInstruction *jump = &lowering->code->instructions[at];
        if ((at + 1 < body || at > lowering->address) &&
            basic_op_info(jump->op)->c == BASIC_USE_ADDRESS && jump->c >= body &&
            jump->c <= lowering->address) {
            return true;
        }
    }
    return false;
}

/* Its NEXT may then read the limit and the step before its FOR has set them. */
static void start_at_zero(Lowering *lowering, uint32_t slot) {
    if (lowering->code->number_slots[slot].kind == BASIC_SLOT_HIDDEN) {
        int value = lower_read(lowering, slot);
        lowering->form->variables[lowering->exprs->at[value].index].role = ROLE_PLAIN;
    }
}

/* The small whole number that the FOR at hand has put into the slot, or NAN. */
static double set_by_for(Lowering *lowering, uint32_t slot) {
    const Form *form = lowering->form;
    int value = lower_read(lowering, slot), variable = expr_as_variable(form->exprs, value);
    for (int at = form->count - 1; at > 0 && variable >= 0; at--) {
        if (form->at[at].kind == DO_SET && form->at[at].variable == variable) {
            value = form->at[at].value;
            break;
        }
    }
    Expr number = form->exprs->at[value];
    bool is_plain =
        number.op == EXPR_NUMBER && number.real == floor(number.real) && fabs(number.real) < 1e6;
    return is_plain ? number.real : NAN;
}

/* A loop may also begin one step early and go straight to its NEXT, whose test then guards it. */
static void offer_early_start(Lowering *lowering, const BasicInstruction *loop) {
    uint32_t next = loop->c - 1;
    const BasicInstruction *end = &lowering->code->instructions[next];
    bool is_paired = loop->op == BASIC_OP_FOR
                         ? lowering->fors[next] == lowering->address + 1
                         : end->op == BASIC_OP_REPEAT && end->c == lowering->address + 1;
    double step = set_by_for(lowering, loop->b + 1), start = set_by_for(lowering, loop->a) - step;
    if (!is_paired || isnan(start) || step == 0) {
        return;
    }
    int early = lower_label(lowering);
    lower_add(lowering, DO_EITHER)->other = early;
    int fork = lowering->tail;
    lowering->tail = early;
    lower_set(lowering, expr_as_variable(lowering->exprs, lower_read(lowering, loop->a)),
              expr_number(lowering->exprs, start));
    lower_goto(lowering, lower_entry(next));
    lowering->tail = fork;
}

void lower_loop(Lowering *lowering, const BasicInstruction *instruction) {
    uint32_t at = lowering->address;
    if (instruction->op == BASIC_OP_ENTER || instruction->op == BASIC_OP_FOR) {
        lower_add(lowering, DO_MARK);
        if (instruction->c != 0) {
            offer_early_start(lowering, instruction);
            lower_round(lowering, instruction, lower_entry(at + 1), lower_entry(instruction->c),
                        true);
        }
        return;
    }
    const BasicInstruction *loop = instruction;
    uint32_t body = instruction->c;
    if (instruction->op == BASIC_OP_NEXT) {
        body = lowering->fors[at];
        if (body == 0) { /* BASIC fails if it ever gets here */
            lower_stop(lowering, (Stop){.is_end = true});
            return;
        }
        loop = &lowering->code->instructions[body - 1];
    } else if (has_side_entry(lowering, body)) {
        start_at_zero(lowering, loop->b);
        start_at_zero(lowering, loop->b + 1);
    }
    int counter = lower_read(lowering, loop->a), step = lower_read(lowering, loop->b + 1);
    int stepped = expr_binary(lowering->exprs, OP_ADD, counter, step);
    lower_set(lowering, lowering->exprs->at[counter].index, stepped);
    lower_round(lowering, loop, lower_entry(body), lower_entry(at + 1), false);
}
