/* setup   = keys
 * offer   = [TEXT] keys
 * move    = NAME {FIELD} [LABEL] ["click"] ["if" formula] "press" keys
 * stop    = ["if" formula] ["win" | "lose" | "draw"] [PHRASE] ["press" keys]
 * refuse  = "if" formula LABEL
 * keep    = NAME "=" formula [LABEL [UNIT]] ["if" formula]
 * example, then = {NAME "=" chosen} [MOVE {chosen} | keys] ["=>" formula]
 * chosen  = NUMBER | the name of an alternative
 * hears   = ("nothing" | VERB {FIELD}) ["if" formula] "press" keys
 * answers = VERB [formula {"," formula}] ["win" | "lose" | "draw"] ["if" formula] */
#include "program/interface/parse.h"

#include <string.h>

static bool read_rest_as_keys(Scanner *scanner, Script *script) {
    return read_script(scanner, strchr(scanner->at, '\0'), script);
}

static Ending take_ending(Scanner *scanner) {
    return ENDING_WIN + scanner_take_one_of(scanner, "win lose draw");
}

bool read_setup(Scanner *scanner) {
    Interface *interface = scanner->interface;
    if (interface->has_setup) {
        return fail(scanner->error, scanner->line, N_("the field '%s' is given twice"), "setup");
    }
    interface->has_setup = true;
    return scanner_take(scanner, "nothing") || read_rest_as_keys(scanner, &interface->setup);
}

bool read_offer(Scanner *scanner) {
    Interface *interface = scanner->interface;
    return interface->offer.count > 0
               ? fail(scanner->error, scanner->line, N_("the field '%s' is given twice"), "offer")
               : scanner_label(scanner, &interface->unoffered) &&
                     read_rest_as_keys(scanner, &interface->offer);
}

static bool read_fields(Scanner *scanner, int fields[MOVE_FIELDS], int *count) {
    for (Scanner ahead = *scanner;
         scanner_take_one_of(&ahead, "click if press") < 0 && scanner_word_size(ahead.at) > 0;
         ahead = *scanner) {
        int name;
        if (!read_name(scanner, &name)) {
            return false;
        }
        if (scanner->interface->names[name].kind != NAMED_FIELD || *count == MOVE_FIELDS) {
            return fail(scanner->error, scanner->line,
                        N_("a move takes up to %d names that are declared by 'field'"),
                        MOVE_FIELDS);
        }
        fields[(*count)++] = name;
    }
    return true;
}

static bool is_cell(const Interface *interface, const DeclaredMove *move) {
    for (int i = 0; i < move->field_count; i++) {
        const Range *range = &interface->names[move->fields[i]].range;
        if (range->decimals || range->alternatives || range->max - range->min >= GRID_SIDE_MAX) {
            return false;
        }
    }
    return move->field_count == 2;
}

/* Its name is known already, so that an earlier field can ask about the last move. */
bool read_move(Scanner *scanner) {
    Interface *interface = scanner->interface;
    int name;
    if (!read_name(scanner, &name)) {
        return false;
    }
    DeclaredMove *move = &interface->moves[interface->names[name].index];
    if (!read_fields(scanner, move->fields, &move->field_count) ||
        !scanner_label(scanner, &interface->names[name].label)) {
        return false;
    }
    move->is_click = scanner_take(scanner, "click");
    if (move->is_click && !is_cell(interface, move)) {
        return fail(scanner->error, scanner->line,
                    N_("a move that is clicked has two fields: the grid's column and row"));
    }
    return read_condition(scanner, &move->condition) && scanner_need(scanner, "press") &&
           read_rest_as_keys(scanner, &move->script);
}

bool read_stop(Scanner *scanner) {
    Rule *rule = &scanner->interface->stops[scanner->interface->stop_count++];
    if (!read_condition(scanner, &rule->condition)) {
        return false;
    }
    rule->expects_error = scanner->looks_at_show;
    rule->ending = take_ending(scanner);
    return read_phrase(scanner, &rule->phrase) &&
           (rule->ending || !scanner_take(scanner, "press") ||
            read_rest_as_keys(scanner, &rule->script));
}

bool read_refusal(Scanner *scanner) {
    Rule *rule = &scanner->interface->refusals[scanner->interface->refusal_count++];
    return scanner_need(scanner, "if") && read_formula(scanner, &rule->condition) &&
           (scanner_sees_text(scanner) || scanner_lacks(scanner, N_("a text in quotes"))) &&
           scanner_label(scanner, &rule->phrase.text);
}

bool read_keep(Scanner *scanner) {
    Rule *rule = &scanner->interface->keeps[scanner->interface->keep_count++];
    if (!read_name(scanner, &rule->name)) {
        return false;
    }
    Named *named = &scanner->interface->names[rule->name];
    return scanner_need(scanner, "=") && read_formula(scanner, &rule->value) &&
           scanner_label(scanner, &named->label) && scanner_label(scanner, &named->unit) &&
           read_condition(scanner, &rule->condition);
}

static bool read_chosen(Scanner *scanner, int name, ExampleStep *step) {
    const Named *named = &scanner->interface->names[name];
    const Range *range = &named->range;
    Assignment *assignment = &step->assignments[step->assignment_count++];
    assignment->name = name;
    for (int i = 0; range->alternatives && i <= range->max; i++) {
        if (scanner_take(scanner, range->alternatives[i].id)) {
            assignment->value = range->alternatives[i].value;
            return true;
        }
    }
    if (range->alternatives) {
        return scanner_lacks(scanner, N_("the name of an alternative"));
    }
    return scanner_number(scanner, &assignment->value, NULL) &&
           ((assignment->value >= range_value(range, range->min) &&
             assignment->value <= range_value(range, range->max)) ||
            fail(scanner->error, scanner->line, N_("the value of '%s' is outside its range"),
                 named->id));
}

/* Takes the next word if it is a name of that kind. */
static int take_name(Scanner *scanner, NamedKind kind, const char *followed_by) {
    Scanner ahead = *scanner;
    size_t size = scanner_take_word(&ahead);
    int name = interface_find(scanner->interface, ahead.at - size, size);
    if (name < 0 || scanner->interface->names[name].kind != kind ||
        !scanner_take(&ahead, followed_by) || *ahead.at == '>') {
        return -1;
    }
    *scanner = ahead;
    return name;
}

static bool read_step(Scanner *scanner, bool is_first) {
    Interface *interface = scanner->interface;
    ExampleStep *step = &interface->examples[interface->example_count++];
    *step = (ExampleStep){.is_first = is_first, .line = scanner->line, .move = -1};
    scanner_is_done(scanner);
    step->source = scanner_keep(scanner, scanner->at, strlen(scanner->at));
    step->assignments = scanner_allocate(scanner, (strlen(scanner->at) + 1) * sizeof(Assignment));
    int name;
    while ((is_first && (name = take_name(scanner, NAMED_SETTING, "=")) >= 0) ||
           (name = take_name(scanner, NAMED_RANDOM, "=")) >= 0) {
        if (!read_chosen(scanner, name, step)) {
            return false;
        }
    }
    const char *arrow = strstr(scanner->at, "=> ");
    if ((name = take_name(scanner, NAMED_MOVE, "")) >= 0) {
        step->move = interface->names[name].index;
        const DeclaredMove *move = &interface->moves[step->move];
        for (int i = 0; i < move->field_count; i++) {
            if (!read_chosen(scanner, move->fields[i], step)) {
                return false;
            }
        }
    } else if (!read_script(scanner, arrow ? arrow : strchr(scanner->at, '\0'), &step->script)) {
        return false;
    }
    return !scanner_take(scanner, "=>") || read_test(scanner, &step->expected);
}

bool read_example(Scanner *scanner) {
    return read_step(scanner, true);
}

bool read_then(Scanner *scanner) {
    return scanner->interface->example_count > 0
               ? read_step(scanner, false)
               : fail(scanner->error, scanner->line, N_("'%s' must come after '%s'"), "then",
                      "example");
}

static SeatRule *begin_seat_rule(Scanner *scanner) {
    Interface *interface = scanner->interface;
    size_t size = scanner_take_word(scanner);
    if (!interface->game) {
        fail(scanner->error, scanner->line, N_("'%s' must come after '%s'"), "hears/answers",
             "plays");
    } else if (size == 0) {
        scanner_lacks(scanner, N_("a name"));
    } else {
        SeatRule *rule = &interface->seat_rules[interface->seat_rule_count++];
        rule->verb = scanner_keep(scanner, scanner->at - size, size);
        rule->line = scanner->line;
        return rule;
    }
    return NULL;
}

bool read_hears(Scanner *scanner) {
    SeatRule *rule = begin_seat_rule(scanner);
    if (rule && strcmp(rule->verb, "nothing") == 0) {
        rule->verb = NULL;
    }
    return rule && read_fields(scanner, rule->fields, &rule->count) &&
           read_condition(scanner, &rule->condition) && scanner_need(scanner, "press") &&
           read_rest_as_keys(scanner, &rule->script);
}

bool read_answers(Scanner *scanner) {
    SeatRule *rule = begin_seat_rule(scanner);
    if (!rule) {
        return false;
    }
    rule->is_answer = true;
    Scanner ahead = *scanner;
    if (!scanner_is_done(&ahead) && scanner_take_one_of(&ahead, "win lose draw if") < 0) {
        do {
            if (!read_formula(scanner, &rule->arguments[rule->count++])) {
                return false;
            }
        } while (rule->count < MOVE_FIELDS && scanner_take(scanner, ","));
    }
    rule->claim = take_ending(scanner);
    return read_condition(scanner, &rule->condition);
}
