/* The statements of a run, as formulas. */
#include "workshop/chart/run.h"

/* How tightly a formula holds together. */
enum { BIND_SUM, BIND_PRODUCT, BIND_SIGN, BIND_POWER, BIND_ATOM };
enum { REPEATED_TERMS_MAX = 3 };

static bool changes(const RunStatement *statement, const RunTerm *term) {
    return term->kind == TERM_AT ? statement->kind <= PUT_AT || statement->index == term->value
                                 : statement->kind == PUT_AT || statement->index == term->value;
}

/* Whether a register or a cell still holds, after `now` statements, what it did after `then`. */
static bool is_fresh(const Run *run, const RunTerm *term, int then, int now) {
    for (int i = then; i < now; i++) {
        if (run->statements[i].kind != PUT_WHOLE && changes(&run->statements[i], term)) {
            return false;
        }
    }
    return true;
}

/* A register that holds the term after `now` statements, or -1. */
static int home_of(const Run *run, int at, int now) {
    const RunTerm *term = &run->terms[at];
    if (term->kind == TERM_REGISTER && is_fresh(run, term, term->born, now)) {
        return term->value;
    }
    for (int i = term->born; i < now && term->kind != TERM_NUMBER; i++) {
        const RunStatement *statement = &run->statements[i];
        RunTerm home = {.kind = TERM_REGISTER, .value = statement->index};
        if (statement->kind == PUT_REGISTER && statement->term == at &&
            is_fresh(run, &home, i + 1, now)) {
            return statement->index;
        }
    }
    return -1;
}

/* It stops counting past REPEATED_TERMS_MAX. СЧ counts as much, since each is another number. */
static int size_of(const Run *run, int at, int size) {
    const RunTerm *term = &run->terms[at];
    if (size > REPEATED_TERMS_MAX || term->kind != TERM_FUNCTION || term->right < 0) {
        return size + (term->kind == TERM_FUNCTION ? REPEATED_TERMS_MAX + 1 : 1);
    }
    size = size_of(run, term->right, size + 1);
    return term->left < 0 ? size : size_of(run, term->left, size);
}

static int bind_of(const RunTerm *term) {
    switch (term->kind == TERM_FUNCTION ? term->value : 0) {
    case OP_ADD:
    case OP_SUB:
    case OP_AND:
    case OP_OR:
    case OP_XOR: return BIND_SUM;
    case OP_MUL:
    case OP_DIV:
    case OP_RECIPROCAL: return BIND_PRODUCT;
    case OP_NEGATE: return BIND_SIGN;
    case OP_SQUARE:
    case OP_POWER:
    case OP_POW10:
    case OP_EXP: return BIND_POWER;
    default: return BIND_ATOM;
    }
}

static void say(Run *run, int at, int now, int bind, Text *out);

/* In a pattern, @ is X and # is Y. The digit after each is how tightly it must hold together. */
static void say_function(Run *run, const RunTerm *term, int now, Text *out) {
    static const char *const PATTERNS[OP_STORE] = {
        [OP_ADD] = "#0 + @1",     [OP_SUB] = "#0 − @1",
        [OP_MUL] = "#1 × @2",     [OP_DIV] = "#1 / @2",
        [OP_NEGATE] = "−@3",      [OP_POW10] = "10^@4",
        [OP_EXP] = "e^@4",        [OP_SQRT] = "√@4",
        [OP_SQUARE] = "@4²",      [OP_POWER] = "@4^#4",
        [OP_ABS] = "|@0|",        [OP_WHOLE] = "[@0]",
        [OP_FRACTION] = "{@0}",   [OP_AND] = "#1 ∧ @1",
        [OP_OR] = "#1 ∨ @1",      [OP_XOR] = "#1 ⊕ @1",
        [OP_RANDOM] = "СЧ",       [OP_RECIPROCAL] = "1 / @2",
        [OP_MAX] = "max(#0, @0)", [OP_FROM_HMS_TWIN] = "from-hms(@0)",
    };
    const char *pattern = PATTERNS[term->value];
    if (!pattern) {
        text_add(out, opcode_info((uint8_t)term->value)->name);
        pattern = "(@0)";
    }
    for (; *pattern; pattern++) {
        if (*pattern == '@' || *pattern == '#') {
            say(run, *pattern == '@' ? term->right : term->left, now, pattern[1] - '0', out);
            pattern++;
        } else {
            text_add_char(out, *pattern);
        }
    }
}

static void say_itself(Run *run, const RunTerm *term, int now, int bind, Text *out) {
    text_add(out, bind_of(term) < bind ? "(" : "");
    switch (term->kind) {
    case TERM_SLOT: text_add(out, program_value_name(PART_X + term->value)); break;
    case TERM_NUMBER: text_add(out, term->digits); break;
    case TERM_REGISTER: text_add(out, run->names[term->value]); break;
    case TERM_AT: text_printf(out, "R(%s)", run->names[term->value]); break;
    case TERM_SHOWN: text_add(out, "X2"); break;
    case TERM_FUNCTION: say_function(run, term, now, out); break;
    }
    text_add(out, bind_of(term) < bind ? ")" : "");
}

static void say_alias(const RunTerm *term, Text *out) {
    text_printf(out, "t%d", term->alias);
}

/* A term that has gone stale, or is long and said twice, gets an alias. The words so far are then
 * wrong, and run_say_work begins again. */
static void say(Run *run, int at, int now, int bind, Text *out) {
    RunTerm *term = &run->terms[at];
    int home = home_of(run, at, now);
    if (home >= 0) {
        text_add(out, run->names[home]);
        return;
    }
    bool is_stale = (term->kind == TERM_REGISTER || term->kind == TERM_AT) &&
                    !is_fresh(run, term, term->born, now);
    bool is_repeated = term->uses++ > 0 && size_of(run, at, 0) > REPEATED_TERMS_MAX;
    if (!term->alias && (is_stale || is_repeated)) {
        term->alias = ++run->alias_count;
    }
    if (term->alias) {
        say_alias(term, out);
    } else {
        say_itself(run, term, now, bind, out);
    }
}

static void begin_line(Text *out) {
    text_add(out, out->length ? "\n" : "");
}

static void say_statement(Run *run, int now, const bool *is_used, Text *out) {
    const RunStatement *statement = &run->statements[now];
    const char *name = run->names[statement->index];
    /* A КИП whose number nobody wants is there to cut off a fraction. */
    bool cuts = statement->kind >= PUT_STEP && statement->term >= 0 && !is_used[statement->term];
    if (statement->kind == PUT_WHOLE && !cuts) {
        return;
    }
    begin_line(out);
    text_printf(out, statement->kind == PUT_AT ? "R(%s) ← " : "%s ← ", name);
    if (statement->kind >= PUT_STEP) {
        text_printf(out, cuts ? "[%s]" : "%s", name);
        text_add(out, statement->stride > 0 ? " + 1" : statement->stride < 0 ? " − 1" : "");
    } else {
        say(run, statement->term, now, BIND_SUM, out);
    }
}

static void say_slots(Run *run, Slots changed, Text *out) {
    begin_line(out);
    for (int side = 0; side < 2; side++) {
        const char *before = side ? " ← " : "";
        for (int slot = 0; slot < RUN_SLOTS; slot++) {
            if (changed >> slot & 1) {
                text_printf(out, "%s%s", before, side ? "" : program_value_name(PART_X + slot));
                before = ", ";
            }
            if (side && changed >> slot & 1) {
                say(run, run->slots[slot], run->count, BIND_SUM, out);
            }
        }
    }
}

static Slots changed_of(const Run *run, Slots slots) {
    for (int slot = 0; slot < RUN_SLOTS; slot++) {
        slots &= run->slots[slot] == slot ? ~(1U << slot) : ~0U;
    }
    return slots;
}

static void say_all(Run *run, Slots changed, Slots asked, const bool *is_used, Text *out) {
    for (int at = 0; at < run->term_count; at++) {
        run->terms[at].uses = 0;
    }
    for (int now = 0, at = 0; now <= run->count; now++) {
        for (; at < run->term_count && run->terms[at].born == now; at++) {
            if (run->terms[at].alias) {
                begin_line(out);
                say_alias(&run->terms[at], out);
                text_add(out, " ← ");
                say_itself(run, &run->terms[at], now, BIND_SUM, out);
            }
        }
        if (now < run->count) {
            say_statement(run, now, is_used, out);
        }
    }
    if (changed) {
        say_slots(run, changed, out);
    }
    Text unsaid = {0};
    for (int slot = 0; slot < RUN_SLOTS; slot++) {
        if (asked >> slot & 1) {
            say(run, run->slots[slot], run->count, BIND_SUM, &unsaid);
        }
    }
    text_free(&unsaid);
}

void run_say_work(Run *run, Slots live, Slots asked, Text *out) {
    Slots changed = changed_of(run, live);
    /* What is asked after the stack has moved may no longer speak of the old slots. */
    Run bare = *run;
    bare.count = 0;
    if (changed & (asked | run_needs(&bare, asked)) &&
        home_of(run, run->slots[0], run->count) < 0) {
        changed |= changed_of(run, asked);
        run->has_left_stack = true;
    }
    bool is_used[RUN_TERMS];
    for (int at = 0; at < run->term_count; at++) {
        is_used[at] = run->terms[at].uses > 0;
    }
    for (int slot = 0; slot < RUN_SLOTS; slot++) {
        is_used[run->slots[slot]] |= (live | asked) >> slot & 1;
    }
    for (int aliases = -1; aliases != run->alias_count;) {
        aliases = run->alias_count;
        text_clear(out);
        say_all(run, changed, run->has_left_stack ? 0 : asked, is_used, out);
    }
    for (int at = 0; at < run->term_count; at++) {
        run->terms[at].uses = -RUN_TERMS * RUN_TERMS; /* what is said from now on is no repeat */
    }
}

void run_say_slot(Run *run, int slot, Text *out) {
    if (run->has_left_stack) {
        text_add(out, program_value_name(PART_X + slot));
    } else {
        say(run, run->slots[slot], run->count, BIND_SUM, out);
    }
}

int run_register_in_x(const Run *run) {
    return home_of(run, run->slots[0], run->count);
}

void run_say_test(Run *run, uint8_t test, Text *out) {
    const RunTerm *term = &run->terms[run->slots[0]];
    const char *sign = test == OP_IF_ZERO       ? "="
                       : test == OP_IF_NONZERO  ? "≠"
                       : test == OP_IF_NEGATIVE ? "<"
                                                : "≥";
    if (term->kind == TERM_FUNCTION && term->value == OP_SUB && !term->alias &&
        !run->has_left_stack && run_register_in_x(run) < 0) {
        say(run, term->left, run->count, BIND_SUM, out);
        text_printf(out, " %s ", sign);
        say(run, term->right, run->count, BIND_SUM, out);
    } else {
        run_say_slot(run, 0, out);
        text_printf(out, " %s 0", sign);
    }
}
