#include "workshop/compile/registers.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/compile/puzzle.h"

/* Whatever wants a register: a variable, or a value that is put by. */
typedef struct {
    int reg;       /* as the steps name it */
    int low, high; /* the registers that will do */
    Set rivals;
    int home;
} Tenant;

typedef struct {
    Tenant at[SET_SIZE];
    int count;
} Tenants;

static bool is_tenant(const Step *step) {
    return step->reg != NO_REGISTER && step->reg < REG_FIXED;
}

/* Makes each `reg` the index of its tenant. False if there are too many. */
static bool find_tenants(const Form *form, Steps *steps, Tenants *tenants) {
    for (Step *step = steps->at; step < steps->at + steps->count; step++) {
        if (!is_tenant(step)) {
            continue;
        }
        int at = 0, stride = step->reg < REG_OF_VALUE ? form->variables[step->reg].stride : 0;
        while (at < tenants->count && tenants->at[at].reg != step->reg) {
            at++;
        }
        if (at == SET_SIZE) {
            return false;
        }
        Tenant *tenant = &tenants->at[at];
        if (at == tenants->count) {
            *tenant = (Tenant){.reg = step->reg, .high = SET_SIZE - 1, .home = NO_REGISTER};
            tenants->count++;
        }
        if (step->code != OP_STORE && step->code != OP_RECALL) {
            tenant->low = stride < 0 ? 0 : stride > 0 ? FIRST_RISING : FIRST_STILL;
            tenant->high = stride < 0   ? FIRST_RISING - 1
                           : stride > 0 ? FIRST_STILL - 1
                                        : tenant->high;
        }
        step->reg = (int16_t)at;
    }
    return true;
}

static void find_rivals(const Form *form, Steps *steps, Tenants *tenants) {
    Ways ways = steps_ways(steps);
    for (int at = 0; at < steps->count; at++) {
        const Step *step = &steps->at[at];
        if (is_tenant(step)) {
            set_add(step->code == OP_STORE ? &ways.points[at].writes : &ways.points[at].reads,
                    step->reg);
        }
    }
    ways_find_live(&ways);
    for (int at = 0; at < steps->count; at++) {
        Step *step = &steps->at[at];
        Set live = ways.live_after[at];
        if (!is_tenant(step) || step->code == OP_RECALL) {
            continue;
        }
        if (step->code == OP_STORE && !set_has(&live, step->reg) &&
            tenants->at[step->reg].reg != form->seed) {
            *step = step_new(STEP_GONE);
            continue;
        }
        FOR_EACH_IN(rival, live) {
            set_add(&tenants->at[step->reg].rivals, rival);
            set_add(&tenants->at[rival].rivals, step->reg);
        }
    }
    ways_free(&ways);
}

/* A register that has a tenant already comes first, so that more are left to spare. With none of
 * the right kind left, it gets one that no model has. */
static void house(Tenants *tenants, Tenant *tenant, Set closed, Set *used) {
    FOR_EACH_IN(rival, tenant->rivals) {
        if (tenants->at[rival].home != NO_REGISTER) {
            set_add(&closed, tenants->at[rival].home);
        }
    }
    Set open = set_without(*used, closed);
    int home = set_next(&open, tenant->low - 1);
    if (home < 0 || home > tenant->high) {
        for (home = tenant->low; home < SET_SIZE - 1 && set_has(&closed, home);) {
            home = home == tenant->high ? CALC_MAX_REGISTERS : home + 1;
        }
    }
    tenant->home = home;
    set_add(used, home);
}

static void house_all(const Form *form, const Steps *steps, Tenants *tenants, Set *used) {
    Set wanted = {0}, closed = *used;
    for (const Step *step = steps->at; step < steps->at + steps->count; step++) {
        if (is_tenant(step)) {
            set_add(&wanted, step->reg);
        }
    }
    Tenant *seed = NULL;
    for (int pass = 0; pass < 3; pass++) { /* the choosiest first */
        FOR_EACH_IN(at, wanted) {
            Tenant *tenant = &tenants->at[at];
            int rank = tenant->high < FIRST_STILL ? 0 : tenant->low > 0 ? 1 : 2;
            if (tenant->reg == form->seed) {
                seed = tenant;
            } else if (rank == pass) {
                house(tenants, tenant, closed, used);
            }
        }
    }
    if (seed) {
        house(tenants, seed, *used, used);
    }
}

/* Marks the arrays' registers, and loads those of the DATA. */
static Set house_arrays(const Form *form, Steps *steps) {
    Set used = {0};
    for (const Variable *array = form->variables; array < form->variables + form->variable_count;
         array++) {
        for (int reg = array->first; variable_is_array(array) && reg <= array->last; reg++) {
            set_add(&used, reg);
            if (array->role == ROLE_TABLE) {
                steps->loaded |= 1U << reg;
                steps->numbers[reg] = dec_from_double(form_table_number(form, array, reg));
            }
        }
    }
    return used;
}

bool registers_allot(const Form *form, Steps *steps, Allotment *allotment) {
    Tenants tenants;
    tenants.count = 0;
    memset(allotment->homes, NO_REGISTER, sizeof allotment->homes);
    if (!find_tenants(form, steps, &tenants)) {
        return false;
    }
    find_rivals(form, steps, &tenants);
    Set used = house_arrays(form, steps);
    house_all(form, steps, &tenants, &used);
    for (Step *step = steps->at; step < steps->at + steps->count; step++) {
        if (step->reg != NO_REGISTER) {
            step->reg =
                (int16_t)(is_tenant(step) ? tenants.at[step->reg].home : step->reg - REG_FIXED);
        }
    }
    for (const Tenant *tenant = tenants.at; tenant < tenants.at + tenants.count; tenant++) {
        if (tenant->reg < REG_OF_VALUE) {
            allotment->homes[tenant->reg] = tenant->home;
        }
    }
    steps_compact(steps);
    int count = 0, highest = 0;
    FOR_EACH_IN(reg, used) {
        count++;
        highest = reg;
    }
    bool fits = highest < model_registers(steps->model);
    allotment->needed = fits ? count : highest + 1;
    steps->used = fits ? (uint32_t)used.words[0] : (1U << model_registers(steps->model)) - 1;
    return true;
}
