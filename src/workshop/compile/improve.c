#include "workshop/compile/passes.h"

static void simplify(Form *form, Choices *choices, bool is_last) {
    pass_fold(form, choices, is_last);
    pass_drop_dead(form);
}

bool form_improve(Form *form, Choices *choices) {
    pass_pick_ways(form, choices);
    pass_inline(form, choices);
    if (form->source->is_refused) {
        return false;
    }
    pass_drop_dead(form);
    pass_split_lives(form);
    simplify(form, choices, false);
    pass_join_copies(form, choices);
    if (!form->source->forgoes_preloads) {
        pass_find_tables(form);
    }
    pass_drop_doomed(form);
    pass_drop_dead(form);
    pass_copy_tails(form, choices);
    simplify(form, choices, false);
    pass_place_arrays(form, choices);
    if (form->source->is_refused) {
        return false;
    }
    if (pass_shift_subscripts(form, choices)) {
        simplify(form, choices, false);
    }
    if (pass_count_loops(form, choices)) {
        pass_drop_dead(form);
        pass_join_copies(form, choices);
    }
    pass_drop_dead(form);
    simplify(form, choices, true);
    pass_name_repeats(form, choices);
    pass_split_tests(form, choices);
    pass_bump(form, choices);
    pass_step_pointers(form, choices);
    pass_join_statements(form, choices);
    pass_name_remainders(form, choices);
    return !form->source->is_refused;
}
