#include <stdlib.h>

#include "base/memory.h"
#include "calc/calc.h"
#include "workshop/compile/passes.h"

/* Only what leads to a return is copied: the rest needs no return address. */
static void copy_into(Form *form, const Ways *ways, int call) {
    Statement caller = form->at[call];
    bool *is_in = memory_new((size_t)ways->count);
    int *copies = memory_new((size_t)ways->count * sizeof *copies), first = form->count;
    ways_mark_body(ways, caller.other, is_in);
    for (int at = 0; at < ways->count; at++) {
        copies[at] = is_in[at] && ways->may_return[at] ? form_add(form, form->at[at]) : at;
    }
    for (Statement *copy = form->at + first; copy < form->at + form->count; copy++) {
        copy->place = choices_place(copy->place, caller.place);
        if (copy->kind == DO_RETURN) {
            copy->kind = DO_NOTHING;
            copy->next = caller.next;
            continue;
        }
        copy->next = copies[copy->next];
        if (copy->other != NOWHERE && copy->kind != DO_CALL) {
            copy->other = copies[copy->other];
        }
    }
    form->at[call].kind = DO_NOTHING;
    form->at[call].next = copies[caller.other];
    form->at[call].other = NOWHERE;
    free(is_in);
    free(copies);
}

static bool is_worth_copying(const Form *form, const Ways *ways, int call, Choices *choices) {
    int entry = form->at[call].other, calls = 0;
    for (int at = 0; at < form->count; at++) {
        calls += form->at[at].kind == DO_CALL && form->at[at].other == entry;
    }
    return !ways->may_return[entry] || calls == 1 ||
           choose(choices, ASK_INLINE, form->at[entry].place, 2, 0);
}

void pass_inline(Form *form, Choices *choices) {
    for (int call = 0; call != NOWHERE && !form->source->is_refused;) {
        Ways ways = form_ways(form);
        int depth = ways_depth(&ways, &call);
        if (depth == DEPTH_ENDLESS) {
            source_refuse(form->source, form->at[call].address,
                          N_("a subroutine that calls itself may need more than the "
                             "calculator's five levels of return"));
        } else if (form->count > STATEMENTS_MAX) {
            source_refuse_size(form->source);
        } else {
            call = depth > CALC_RETURNS ? call : NOWHERE;
            for (int at = 0; at < form->count && call == NOWHERE; at++) {
                if (form->at[at].kind == DO_CALL && is_worth_copying(form, &ways, at, choices)) {
                    call = at;
                }
            }
            if (call != NOWHERE) {
                copy_into(form, &ways, call);
                form_tidy(form);
            }
        }
        ways_free(&ways);
    }
}
