/* Whether a declared seat fits a game. */
#include "program/interface/term.h"
#include "rules/referee.h"
#include "rules/seat.h"
#include "rules/seat_names.h"

#include <string.h>

bool seat_is_offered(const Game *game) {
    return !game->is_tool && !game->tick;
}

/* The place of the first field that begins so, or -1. */
static int find_field(const Declaration *declaration, const char *beginning) {
    const char *field = declaration->text;
    for (int i = 0; i < declaration->count; i++, field += strcspn(field, "\n") + 1) {
        if (strncmp(field, beginning, strlen(beginning)) == 0) {
            return i;
        }
    }
    return -1;
}

bool seat_is_declared(const Program *program) {
    return find_field(&program->declaration, "plays:") >= 0;
}

int seat_usual(const Program *program) {
    Interface *interface = interface_new(program, NULL);
    int name = interface ? interface_find(interface, "seat", strlen("seat")) : -1;
    const Range *range = name < 0 ? NULL : &interface->names[name].range;
    double seat = range ? range_value(range, range->initial) : 0;
    interface_free(interface);
    return seat >= 0 && seat < SEATS_MAX ? (int)seat : 0;
}

int seat_find_verb(const Game *game, const char *id) {
    for (int verb = 0; game->verbs[verb].id; verb++) {
        if (strcmp(game->verbs[verb].id, id) == 0) {
            return verb;
        }
    }
    return -1;
}

bool seat_is_random(const Interface *interface, const Script *script) {
    for (int i = 0; i < script->count; i++) {
        if (script->presses[i].kind != PRESS_KEY &&
            formula_is_random(interface, script->presses[i].value)) {
            return true;
        }
    }
    return false;
}

static bool fail_with_verbs(const Game *game, const SeatRule *rule, Error *error) {
    Text known = {0};
    for (const Verb *verb = game->verbs; verb->id; verb++) {
        text_add(&known, known.length ? ", " : "");
        move_print_usage(&known, verb);
    }
    fail(error, rule->line, N_("that is no move of %s, which has: %s"), game->id,
         text_string(&known));
    text_free(&known);
    return false;
}

static bool check_rule(const Interface *interface, const Game *game, const SeatRule *rule,
                       Error *error) {
    bool is_random =
        seat_is_random(interface, &rule->script) || formula_is_random(interface, rule->condition);
    for (int i = 0; rule->is_answer && i < rule->count; i++) {
        is_random |= formula_is_random(interface, rule->arguments[i]);
    }
    if (is_random) {
        return fail(error, rule->line, N_("in a seat only 'setup' can use a random number"));
    }
    if (!rule->verb) {
        return true;
    }
    int index = seat_find_verb(game, rule->verb);
    const Verb *verb = index < 0 ? NULL : &game->verbs[index];
    if (!verb || rule->count > verb_arg_count(verb) ||
        (rule->is_answer && (rule->count < verb_arg_count(verb) || verb->is_chance))) {
        return fail_with_verbs(game, rule, error);
    }
    return rule->is_answer || rule->count == 0 || !verb->is_secret ||
           fail(error, rule->line, N_("'%s' is a secret, which a listing may not hear"), verb->id);
}

static bool uses_term(const Interface *interface, Formula formula, TermKind kind) {
    const Term *term = formula ? &interface->terms[formula] : NULL;
    return term && (term->kind == kind || uses_term(interface, term->operands[0], kind) ||
                    uses_term(interface, term->operands[1], kind) ||
                    uses_term(interface, term->operands[2], kind));
}

bool seat_counts_moves(const Interface *interface) {
    for (Formula formula = 1; formula < interface->term_count; formula++) {
        if (interface->terms[formula].kind == TERM_MOVES) {
            return true;
        }
    }
    return false;
}

/* The machine's clock is no part of the states that an audit compares. */
static bool reads_clock(const Interface *interface) {
    bool is_found = false;
    for (int i = 0; i < interface->seat_rule_count; i++) {
        const SeatRule *rule = &interface->seat_rules[i];
        is_found |= uses_term(interface, rule->condition, TERM_SECONDS);
        for (int k = 0; rule->is_answer && k < rule->count; k++) {
            is_found |= uses_term(interface, rule->arguments[k], TERM_SECONDS);
        }
        for (const Press *press = rule->script.presses;
             press && press < rule->script.presses + rule->script.count; press++) {
            is_found |=
                press->kind != PRESS_KEY && uses_term(interface, press->value, TERM_SECONDS);
        }
    }
    for (int i = 0; i < interface->keep_count; i++) {
        is_found |= uses_term(interface, interface->keeps[i].value, TERM_SECONDS) ||
                    uses_term(interface, interface->keeps[i].condition, TERM_SECONDS);
    }
    return is_found;
}

static bool check_interface(const Interface *interface, const Game *game, int line, Error *error) {
    if (!interface->game || strcmp(interface->game, game->id) != 0) {
        return fail(error, line, N_("the listing plays '%s', not %s"),
                    interface->game ? interface->game : "", game->id);
    }
    if (!seat_is_offered(game)) {
        return fail(error, line, N_("%s has no seat for a listing"), game->id);
    }
    int answers = 0, remembered = 0;
    for (int i = 0; i < interface->seat_rule_count; i++) {
        answers += interface->seat_rules[i].is_answer;
        if (!check_rule(interface, game, &interface->seat_rules[i], error)) {
            return false;
        }
    }
    for (int name = 0; name < interface->name_count; name++) {
        remembered += seat_remembers(&interface->names[name]);
    }
    if (remembered > LINK_NOTES - NOTE_VALUES) {
        return fail(error, line, N_("a seat has up to %d names of 'field' and 'keep'"),
                    LINK_NOTES - NOTE_VALUES);
    }
    return (!reads_clock(interface) || fail(error, line, N_("a seat cannot use 'seconds'"))) &&
           (answers > 0 || fail(error, line, N_("'plays' needs a field 'answers'")));
}

bool seat_check(const Program *program, const Game *game, Error *error) {
    Interface *interface = interface_new(program, error);
    int field = find_field(&program->declaration, "plays:");
    bool fits =
        interface &&
        check_interface(interface, game, field < 0 ? 0 : program->declaration.lines[field], error);
    interface_free(interface);
    return fits;
}
