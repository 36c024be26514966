/* A run's statements become values: each is named by what it is computed from, so what is computed
 * twice is one value, and a variable that lives only within the run is never stored. */
#include <string.h>

#include "workshop/compile/runs.h"

enum { TASTES = 6 };

typedef struct {
    const Runs *runs;
    const Form *form;
    const Run *run;
    Puzzle *puzzle;
    int8_t *now;                 /* each variable's value, or NO_VALUE while it is untouched */
    int8_t found[VARIABLES_MAX]; /* its value at the start, likewise */
    Set unstored;
    int arrays[PUTS_MAX]; /* of each put */
    uint32_t address;
    bool is_full;
} Posing;

static int add_value(Posing *posing, Value value) {
    Puzzle *puzzle = posing->puzzle;
    for (int at = 0; at < puzzle->value_count; at++) {
        const Value *old = &puzzle->values[at];
        bool is_turned =
            (value.op == OP_ADD || value.op == OP_MUL) && old->a == value.b && old->b == value.a;
        if (old->op == value.op && (is_turned || (old->a == value.a && old->b == value.b)) &&
            old->variable == value.variable && old->number.bits == value.number.bits &&
            old->after == value.after) {
            return at;
        }
    }
    if (puzzle->value_count == VALUES_MAX) {
        posing->is_full = true;
        return 0;
    }
    value.address = value.a == NO_VALUE ? 0 : posing->address;
    puzzle->values[puzzle->value_count] = value;
    return puzzle->value_count++;
}

static int value_of_variable(Posing *posing, int variable) {
    if (posing->now[variable] == NO_VALUE) {
        Value value = {.op = EXPR_VARIABLE,
                       .variable = (int16_t)variable,
                       .a = NO_VALUE,
                       .b = NO_VALUE,
                       .is_home = !set_has(&posing->unstored, variable),
                       .may_point = posing->form->variables[variable].stride == 0};
        posing->now[variable] = posing->found[variable] = (int8_t)add_value(posing, value);
    }
    return posing->now[variable];
}

static int value_of(Posing *posing, int index) {
    Expr expr = posing->form->exprs->at[index];
    if (index == 0 || expr.op == EXPR_VARIABLE) {
        return index == 0 ? NO_VALUE : value_of_variable(posing, expr.index);
    }
    Value value = {.op = (int16_t)expr.op, .number = expr.number};
    value.a = (int8_t)value_of(posing, expr.a);
    value.b = (int8_t)value_of(posing, expr.b);
    if (value.op == OP_MUL && value.a == value.b) {
        value.op = OP_SQUARE;
        value.b = NO_VALUE;
    }
    if (op_is_remainder(expr.op)) {
        value.variable = (int16_t)expr.index;
    } else if (expr.op == EXPR_ELEMENT) {
        value.variable = (int16_t)expr.index;
        value.after = posing->puzzle->put_count;
        while (value.after > 0 && posing->arrays[value.after - 1] != expr.index) {
            value.after--;
        }
        if (value.after > 0 && posing->puzzle->puts[value.after - 1].where == value.a) {
            return posing->puzzle->puts[value.after - 1].value;
        }
    }
    return add_value(posing, value);
}

/* What all the ways in leave on the stack, if they are all planned. */
static void meet(const Runs *runs, const Run *run, Fact *facts) {
    bool is_first = true;
    for (const Link *link = runs->links; link < runs->links + runs->link_count; link++) {
        const Run *before = &runs->at[link->from];
        if (&runs->at[link->to] != run) {
            continue;
        }
        const Statement *last = &runs->form->at[before->last];
        bool asks_zero = last->test == OP_IF_ZERO || last->test == OP_IF_NONZERO;
        bool is_zero = last->kind == DO_TEST && asks_zero && last->next != last->other &&
                       (last->next == run->first) == (last->test == OP_IF_ZERO);
        for (int level = 0; level < LEVELS; level++) {
            Fact fact = before->is_planned ? before->facts[level] : (Fact){{{0}}, 0};
            fact.expr = is_zero && level == 0 ? expr_number(runs->form->exprs, 0) : fact.expr;
            facts[level].variables =
                is_first ? fact.variables : set_common(fact.variables, facts[level].variables);
            facts[level].expr = is_first || fact.expr == facts[level].expr ? fact.expr : 0;
        }
        is_first = false;
    }
}

static Set reads_of(const Runs *runs, const Run *run) {
    Set reads = {0};
    for (int at = run->first;; at = runs->form->at[at].next) {
        reads = set_union(reads, runs->ways.points[at].reads);
        if (at == run->last) {
            return reads;
        }
    }
}

static int value_of_fact(Posing *posing, Fact fact, Set reads) {
    Set live = set_common(fact.variables, posing->runs->ways.live_before[posing->run->first]);
    Set read = set_common(live, reads);
    int variable = set_next(set_is_empty(read) ? &live : &read, -1);
    if (variable >= 0 && (fact.expr == 0 || !set_is_empty(read))) {
        return value_of_variable(posing, variable);
    }
    return value_of(posing, fact.expr);
}

static void pose_entry(Posing *posing) {
    const Run *run = posing->run;
    const Statement *first = &posing->form->at[run->first];
    int8_t *entry = posing->puzzle->entry;
    if (first->kind == DO_TAKE) {
        posing->unstored = form_writes(first);
        posing->puzzle->is_typing = true;
        for (int i = 0; i < first->count; i++) {
            entry[first->count - 1 - i] = (int8_t)value_of_variable(posing, first->items[i]);
        }
        return;
    }
    Fact facts[LEVELS] = {0};
    Set reads = reads_of(posing->runs, run);
    meet(posing->runs, run, facts);
    for (int level = 0; level < LEVELS; level++) {
        bool is_carried = level < CARRIED_MAX && run->carried[level] >= 0;
        if (first->kind == DO_BUMP) {
            bool is_number = posing->form->exprs->at[facts[level].expr].op == EXPR_NUMBER;
            facts[level].expr = is_number ? facts[level].expr : 0;
            set_remove(&facts[level].variables, first->variable);
        }
        entry[level] = (int8_t)(is_carried ? value_of_variable(posing, run->carried[level])
                                           : value_of_fact(posing, facts[level], reads));
    }
    if (first->kind == DO_BUMP) { /* КИП pushes whatever it points at */
        memmove(entry + 1, entry, STACK_DEPTH - 1);
        entry[0] = NO_VALUE;
        if (first->count > 0) {
            set_add(&posing->unstored, first->items[0]);
            entry[0] = (int8_t)value_of_variable(posing, first->items[0]);
        }
    }
}

static void add_task(Puzzle *puzzle, Task task, uint32_t place, uint32_t *places) {
    places[puzzle->task_count] = place;
    puzzle->tasks[puzzle->task_count++] = task;
}

static void pose_put(Posing *posing, const Statement *statement) {
    Puzzle *puzzle = posing->puzzle;
    Put put = {.address = statement->address};
    put.where = (int16_t)value_of(posing, statement->where);
    put.value = (int16_t)value_of(posing, statement->value);
    for (int at = 0; at < puzzle->value_count; at++) {
        const Value *value = &puzzle->values[at];
        if (value->op == EXPR_ELEMENT && value->variable == statement->variable) {
            put.spoils |= (Values)1 << at;
        }
    }
    posing->arrays[puzzle->put_count] = statement->variable;
    puzzle->puts[puzzle->put_count++] = put;
}

/* The variables whose registers must be right at the end. */
static Set find_stored(const Runs *runs, const Run *run) {
    const Statement *last = &runs->form->at[run->last];
    Set stored = {0};
    for (const Link *link = runs->links; link < runs->links + runs->link_count; link++) {
        const Run *after = &runs->at[link->to];
        if (&runs->at[link->from] == run) {
            stored = set_union(stored,
                               set_without(runs->ways.live_before[after->first], after->unstored));
        }
    }
    stored = set_common(stored, runs->ways.live_after[run->last]);
    if (last->kind == DO_COUNT || last->kind == DO_PUSH) {
        set_add(&stored, last->variable);
    } else if (last->kind == DO_STOP && runs->form->seed >= 0) {
        set_add(&stored, runs->form->seed);
    }
    return stored;
}

static void pose_work(Posing *posing, uint32_t *places) {
    const Form *form = posing->form;
    const Run *run = posing->run;
    Puzzle *puzzle = posing->puzzle;
    Set stored = find_stored(posing->runs, run);
    int setters[VARIABLES_MAX];
    FOR_EACH_IN(variable, posing->unstored) {
        setters[variable] = run->first;
    }
    for (int at = run->first; at != NOWHERE; at = at == run->last ? NOWHERE : form->at[at].next) {
        setters[form->at[at].variable] =
            form->at[at].kind == DO_SET ? at : setters[form->at[at].variable];
    }
    for (int at = run->first; at != NOWHERE; at = at == run->last ? NOWHERE : form->at[at].next) {
        const Statement *statement = &form->at[at];
        Set changed = at == run->first ? posing->unstored : (Set){0};
        posing->address = statement->address;
        if (statement->kind == DO_SET) {
            posing->now[statement->variable] = (int8_t)value_of(posing, statement->value);
            set_add(&changed, statement->variable);
        } else if (statement->kind == DO_PUT) {
            add_task(puzzle, (Task){TASK_PUT, puzzle->put_count}, statement->place, places);
            pose_put(posing, statement);
        }
        changed = set_common(changed, stored);
        FOR_EACH_IN(variable, changed) {
            bool was_home = !set_has(&posing->unstored, variable);
            if (setters[variable] != at ||
                (was_home && posing->now[variable] == posing->found[variable])) {
                continue;
            }
            add_task(puzzle, (Task){TASK_STORE, puzzle->store_count},
                     choices_place(statement->place, form->variables[variable].place), places);
            puzzle->stores[puzzle->store_count++] =
                (Store){(int16_t)variable, posing->now[variable],
                        (int8_t)(was_home ? posing->found[variable] : NO_VALUE),
                        form->variables[variable].stride == 0, statement->address};
        }
    }
}

/* The test and the runs after it may each want a level; they must agree. */
static bool pose_exit(Posing *posing, Run *run, Choices *choices) {
    const Runs *runs = posing->runs;
    const Statement *last = &posing->form->at[run->last];
    Puzzle *puzzle = posing->puzzle;
    if (last->kind == DO_TEST) {
        bool is_twin = choose(choices, ASK_TEST_FORM, last->place, last->twin ? 2 : 1, 0);
        puzzle->exit[0] = (int8_t)value_of(posing, is_twin ? last->twin : last->value);
        run->test = is_twin ? last->twin_test : last->test;
    } else if (last->kind == DO_PUSH) {
        puzzle->exit[0] = (int8_t)value_of(posing, last->value);
    }
    for (int i = 0; i < last->count && last->kind == DO_STOP; i++) {
        puzzle->exit[i] = (int8_t)value_of_variable(posing, last->items[i]);
    }
    for (const Link *link = runs->links; link < runs->links + runs->link_count; link++) {
        const Run *after = &runs->at[link->to];
        if (&runs->at[link->from] != run || last->kind == DO_STOP) {
            continue;
        }
        for (int level = 0; level < CARRIED_MAX; level++) {
            if (after->carried[level] < 0) {
                continue;
            }
            int value = value_of_variable(posing, after->carried[level]);
            if (puzzle->exit[level] != NO_VALUE && puzzle->exit[level] != value) {
                return false;
            }
            puzzle->exit[level] = (int8_t)value;
        }
        Set soon = runs->ways.points[after->first].reads;
        FOR_EACH_IN(variable, soon) {
            puzzle->liked |=
                posing->now[variable] == NO_VALUE ? 0 : (Values)1 << posing->now[variable];
        }
    }
    return true;
}

/* An answer moves a task to another place in the order. */
static void order_tasks(Puzzle *puzzle, uint32_t *places, Choices *choices) {
    enum { REACH = 5 };
    int count = puzzle->task_count, keys[TASKS_MAX];
    for (int i = 0; i < count; i++) {
        int low = (int)max_int(0, min_int(i - REACH / 2, count - REACH));
        int span = (int)min_int(REACH, count);
        int answer = choose(choices, ASK_TASK_ORDER, places[i], span, 0);
        int to = low + (i - low + answer) % span;
        keys[i] = 2 * to + (to > i) - (to < i);
    }
    for (int i = 1; i < count; i++) {
        for (int at = i; at > 0 && keys[at] < keys[at - 1]; at--) {
            Task task = puzzle->tasks[at];
            int key = keys[at];
            puzzle->tasks[at] = puzzle->tasks[at - 1];
            keys[at] = keys[at - 1];
            puzzle->tasks[at - 1] = task;
            keys[at - 1] = key;
        }
    }
}

bool run_pose(Runs *runs, Run *run, Choices *choices, Puzzle *puzzle, int8_t *ends) {
    const Form *form = runs->form;
    Posing posing = {runs, form, run, puzzle, ends, .unstored = run->unstored};
    uint32_t places[TASKS_MAX];
    memset(puzzle, 0, sizeof *puzzle);
    memset(puzzle->entry, NO_VALUE, sizeof puzzle->entry);
    memset(puzzle->exit, NO_VALUE, sizeof puzzle->exit);
    memset(ends, NO_VALUE, VARIABLES_MAX);
    memset(posing.found, NO_VALUE, VARIABLES_MAX);
    puzzle->model = form->source->model;
    puzzle->first_address = posing.address = form->at[run->first].address;
    puzzle->address = form->at[run->last].address;
    pose_entry(&posing);
    pose_work(&posing, places);
    if (!pose_exit(&posing, run, choices)) {
        return false;
    }
    for (int level = STACK_DEPTH - 1; level >= 0; level--) {
        if (puzzle->exit[level] != NO_VALUE) {
            add_task(puzzle, (Task){TASK_VALUE, puzzle->exit[level]},
                     choices_place(form->at[run->last].place, (uint32_t)level), places);
        }
    }
    order_tasks(puzzle, places, choices);
    puzzle->style = choose(choices, ASK_STYLE, 0, 2, 0);
    puzzle->taste = choose(choices, ASK_TASTE, form->at[run->first].place,
                           (int)min_int(puzzle->value_count - 1, TASTES), 0);
    return !posing.is_full;
}

/* The value in terms of the variables at the end of the run, or 0. */
static int expr_of(const Form *form, const Puzzle *puzzle, const int8_t *ends, Set live, int index,
                   int depth) {
    const Value *value = &puzzle->values[index];
    if (value->op == EXPR_NUMBER) {
        return expr_of_dec(form->exprs, value->number);
    }
    FOR_EACH_IN(variable, live) {
        if (depth > 0 && ends[variable] == index) {
            return expr_variable(form->exprs, variable);
        }
    }
    if (depth == 2 || value->a == NO_VALUE || value->op == EXPR_ELEMENT ||
        op_is_remainder(value->op)) {
        return 0;
    }
    int a = expr_of(form, puzzle, ends, live, value->a, depth + 1);
    int b = value->b == NO_VALUE ? 0 : expr_of(form, puzzle, ends, live, value->b, depth + 1);
    return a == 0 || (b == 0 && value->b != NO_VALUE) ? 0
                                                      : expr_binary(form->exprs, value->op, a, b);
}

void run_learn(const Runs *runs, Run *run, const Puzzle *puzzle, const int8_t *ends,
               const int8_t *exit) {
    const Statement *last = &runs->form->at[run->last];
    Set live = runs->ways.live_after[run->last];
    if (last->kind == DO_COUNT || last->kind == DO_PUSH) {
        set_remove(&live, last->variable);
    }
    run->is_planned = true;
    for (int level = 0; level < LEVELS; level++) {
        if (exit[level] == NO_VALUE) {
            continue;
        }
        Fact *fact = &run->facts[level];
        FOR_EACH_IN(variable, live) {
            if (ends[variable] == exit[level]) {
                set_add(&fact->variables, variable);
            }
        }
        if ((level == 0 && set_is_empty(fact->variables)) ||
            puzzle->values[exit[level]].op == EXPR_NUMBER) {
            fact->expr = expr_of(runs->form, puzzle, ends, live, exit[level], 0);
        }
    }
}
