/* An element is safe if the prelude writes it first. A program that asks how many numbers there are
 * has a short prelude, but a long one for each answer; and there are few answers. */
#include "workshop/compile/zeros.h"

#include <stdlib.h>

#include "base/memory.h"
#include "workshop/compile/filled.h"
#include "workshop/compile/passes.h"
#include "workshop/compile/prelude.h"
#include "workshop/compile/ranges.h"

typedef struct {
    const Form *form;
    const Bounds *known;
    int array, first;
    uint64_t written, unsafe;
    bool has_failed; /* BASIC has, on a subscript */
} Watch;

static void note(void *context, int array, int subscript, bool is_put) {
    Watch *watch = context;
    if (array != watch->array) {
        return;
    }
    Bounds reach = bounds_of_subscript(watch->form, watch->known, array, subscript);
    uint64_t elements = 0;
    for (int i = 0; i < 64; i++) {
        elements |= (uint64_t)(watch->first + i >= reach.low && watch->first + i <= reach.high)
                    << i;
    }
    watch->has_failed |= reach.low > reach.high;
    watch->unsafe |= is_put ? 0 : elements & ~watch->written;
    watch->written |= is_put && bounds_are_one(reach) ? elements : 0;
}

static void note_read(void *context, int array, int subscript, bool is_put) {
    if (!is_put) {
        note(context, array, subscript, false);
    }
}

static uint64_t find_unsafe(const Form *form, int array, int first) {
    Prelude prelude;
    Watch watch = {form, prelude.known, array, first, 0, 0, false};
    prelude_begin(&prelude, form);
    do {
        form_find_elements(form, &form->at[prelude.at], note, &watch);
    } while (!watch.has_failed && prelude_step(&prelude));
    if (watch.has_failed || prelude.at == NOWHERE) {
        return watch.unsafe;
    }
    Ranges ranges = ranges_new(form);
    for (int at = 0; at < form->count; at++) {
        watch.known = ranges_before(&ranges, at);
        if (ranges.is_reached[at]) {
            form_find_elements(form, &form->at[at], note_read, &watch);
        }
    }
    ranges_free(&ranges);
    return watch.unsafe;
}

/* The first INPUT of the prelude, if it never runs again; or NULL. */
static const Statement *find_take(const Form *form) {
    Prelude prelude;
    prelude_begin(&prelude, form);
    while (form->at[prelude.at].kind != DO_TAKE || form->at[prelude.at].count == 0) {
        if (!prelude_step(&prelude)) {
            return NULL;
        }
    }
    bool *is_later = memory_new((size_t)form->count);
    form_mark_later(form, form->at[prelude.at].next, is_later);
    bool is_once = prelude.depth == 0 && !is_later[prelude.at];
    free(is_later);
    return is_once ? &form->at[prelude.at] : NULL;
}

/* The cases are the whole parts. Just under 1 and 10, which a comparison may take for those, each
 * number is a case. It gives up once nothing of `wanted` can be safe. */
static uint64_t find_unsafe_by_cases(Form *form, int array, int first, uint64_t wanted) {
    uint64_t unsafe = 0;
    for (int whole = CALC_MAX_REGISTERS + 1; whole >= -1 && wanted & ~unsafe; whole--) {
        double unit = whole == 0 ? 1e-8 : 1e-7;
        int near = whole == 0 || whole == 9 ? 5 : 0;
        for (int i = 0; i <= near; i++) {
            double top = dec_to_double(dec_from_double(whole + 1 - unit * (near + 1 - i)));
            form->supposed.low = i > 0 ? top : whole < 0 ? -BOUND_MAX : whole;
            form->supposed.high = whole < 0                    ? 0
                                  : whole > CALC_MAX_REGISTERS ? BOUND_MAX
                                  : whole < 10                 ? top
                                                               : whole + 0.999999;
            unsafe |= find_unsafe(form, array, first);
        }
    }
    return unsafe;
}

/* A pass may use the knowledge that an element is 0, and so drop a read that other choices keep.
 * The answer for the program as it was lowered holds for every form of it. */
static uint64_t find_in_plain(const Form *plain, uint32_t address, int first) {
    Form *form = memory_new(sizeof *form);
    Choices *usual = memory_new(sizeof *usual);
    form_copy(form, plain);
    pass_pick_ways(form, usual);
    int array = 0;
    while (form->variables[array].role != ROLE_ARRAY || form->variables[array].address != address) {
        array++;
    }
    uint64_t unsafe = find_unsafe(form, array, first);
    form->supposed.take = unsafe ? find_take(form) : NULL;
    for (int i = 0; form->supposed.take && i < form->supposed.take->count; i++) {
        form->supposed.variable = form->supposed.take->items[i];
        unsafe &= find_unsafe_by_cases(form, array, first, unsafe);
    }
    form_free(form);
    free(form);
    free(usual);
    return unsafe;
}

static uint64_t recall(Source *source, uint32_t address, int first) {
    for (const struct Zeros *old = source->zeros; old < source->zeros + source->zeros_count;
         old++) {
        if (old->address == address && old->first == first) {
            return old->elements;
        }
    }
    uint64_t unsafe = find_in_plain(source->plain, address, first);
    if (source->zeros_count < COUNT_OF(source->zeros)) {
        source->zeros[source->zeros_count++] = (struct Zeros){address, first, unsafe};
    }
    return unsafe;
}

uint64_t zeros_needed(const Form *form, int array, int first) {
    const Variable *variable = &form->variables[array];
    uint64_t unsafe =
        variable->role == ROLE_TABLE ? 0 : recall(form->source, variable->address, first);
    for (int skipped = 0; skipped < 2 && unsafe >> skipped != 0; skipped++) {
        if (filled_before_read(form, array, first + skipped)) {
            unsafe &= (uint64_t)skipped; /* the first element alone, or none */
        }
    }
    return unsafe;
}
