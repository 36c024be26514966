/* The interface that `eggog play` shows. A stop is told by where it stands. */
#include <stdio.h>
#include <string.h>

#include "program/interface.h"
#include "workshop/compile/product.h"

typedef struct {
    const Product *product;
    const Stop *stops;
    int cells[CALC_MAX_STEPS];
    Program *program;
    int seed; /* its register, or NO_REGISTER */
    int field_count;
    const char *at_first; /* the formula for a first stop that shows nothing; or NULL */
    Text line;
    Error *error;
    bool is_sound;
} Declarer;

/* Adds the line as a field, and empties it. */
static void declare(Declarer *declarer, const char *field) {
    const char *value = text_string(&declarer->line);
    declarer->is_sound =
        declarer->is_sound && declaration_add(&declarer->program->declaration, field,
                                              value + (*value == ' '), 0, declarer->error);
    text_clear(&declarer->line);
}

static void add_quoted(Text *line, const char *text, bool has_values) {
    text_add(line, " \"");
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == STOP_MARK) {
            text_printf(line, "{%c}", LEVEL_NAMES[*++at - '0']);
        } else if (*at == '|') { /* which would part two languages */
            text_add(line, "¦");
        } else {
            text_add_bytes(line, (char[]){*at, *at},
                           *at == '"' || (*at == '{' && has_values) ? 2 : 1);
        }
    }
    text_add_char(line, '"');
}

/* A marked word of ours, in both languages. */
static void add_ours(Text *line, const char *english) {
    text_printf(line, " \"%s | %s\"", tr(LANG_EN, english), tr(LANG_RU, english));
}

static const Stop *stop_in(const Declarer *declarer, int cell) {
    return declarer->cells[cell] < 0 ? NULL : &declarer->stops[declarer->cells[cell]];
}

/* A player need not press anything there. */
static bool only_says(const Stop *stop) {
    return stop->is_print && stop->shows == 0 && stop->asks == 0;
}

typedef bool (*Kinship)(const Stop *a, const Stop *b);

static bool say_alike(const Stop *a, const Stop *b) {
    return strcmp(a->text, b->text) == 0 && a->is_end == b->is_end && only_says(a) == only_says(b);
}

static bool ask_alike(const Stop *a, const Stop *b) {
    bool is_alike = a->asks == b->asks && a->is_end == b->is_end && only_says(a) == only_says(b) &&
                    strcmp(a->prompt, b->prompt) == 0;
    for (int i = 0; i < a->asks && is_alike; i++) {
        is_alike = strcmp(a->names[i], b->names[i]) == 0;
    }
    return is_alike;
}

static bool is_first_of_kin(const Declarer *declarer, int cell, Kinship are_kin) {
    for (int at = 0; at < cell && stop_in(declarer, cell); at++) {
        if (stop_in(declarer, at) && are_kin(stop_in(declarer, at), stop_in(declarer, cell))) {
            return false;
        }
    }
    return stop_in(declarer, cell) != NULL;
}

/* Adds the formula that holds at the stops that are kin to `model`; `joint` goes before the first.
 */
static void add_places(Declarer *declarer, const Stop *model, Kinship are_kin, const char *joint) {
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        if (stop_in(declarer, cell) && are_kin(stop_in(declarer, cell), model)) {
            text_printf(&declarer->line, " %s pc = @stop%02d", joint, cell);
            joint = "or";
        }
    }
}

/* Whether the fields so far still make sense with the line as one more. */
static bool try_declare(Declarer *declarer, const char *field) {
    Declaration *declaration = &declarer->program->declaration;
    size_t length = strlen(declaration->text);
    int count = declaration->count;
    declare(declarer, field);
    if (interface_check(declarer->program, NULL)) {
        return true;
    }
    memset(declaration->text + length, 0, strlen(declaration->text + length));
    declaration->count = count;
    return false;
}

static void list_tenants(const Product *product, int reg, Text *names) {
    const Form *form = product->form;
    for (int i = 0; i < form->variable_count; i++) {
        const Variable *variable = &form->variables[i];
        if (variable->role == ROLE_ARRAY && reg >= variable->first && reg <= variable->last) {
            text_printf(names, "%s(%d)", variable->name, reg - variable->offset);
        }
        bool is_listed = !variable->name || product->allotment.homes[i] != reg;
        for (int earlier = 0; earlier < i && !is_listed; earlier++) {
            is_listed = form->variables[earlier].name == variable->name &&
                        product->allotment.homes[earlier] == reg;
        }
        if (!is_listed) {
            text_printf(names, "%s%s", names->length ? ", " : "", variable->name);
        }
    }
}

/* BASIC's own names in small letters, unless the format has another use for that word. */
static void declare_registers(Declarer *declarer) {
    Text names = {0}, id = {0};
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        list_tenants(declarer->product, reg, &names);
        for (const char *at = text_string(&names); *at != '\0'; at++) {
            bool is_plain = (*at >= 'A' && *at <= 'Z') || (*at >= '0' && *at <= '9');
            if (is_plain || *at == ',') {
                text_add_char(&id, is_plain ? (char)(*at | 0x20) : '_');
            }
        }
        for (int attempt = 0; attempt < 2 && names.length > 0; attempt++) {
            text_printf(&declarer->line, "%s ", program_value_name(reg));
            if (attempt == 0 && id.length > 1) {
                text_add(&declarer->line, text_string(&id));
            } else { /* one letter would be read as a register's own */
                text_printf(&declarer->line, "%.20s_%x", id.length ? text_string(&id) : "v", reg);
            }
            add_quoted(&declarer->line, text_string(&names), false);
            attempt += try_declare(declarer, "register");
        }
        text_clear(&names);
        text_clear(&id);
    }
    text_free(&names);
    text_free(&id);
}

/* Declares a field for each number, and leaves in the line the head of the move. */
static void begin_move(Declarer *declarer, const char *name, const Stop *stop, const char *label) {
    for (int i = 0; i < stop->asks; i++) {
        text_printf(&declarer->line, "number%d -99999999..99999999.0000000 = 0",
                    declarer->field_count + i + 1);
        add_quoted(&declarer->line, *stop->names[i] ? stop->names[i] : "?", false);
        declare(declarer, "field");
    }
    text_add(&declarer->line, name);
    for (int i = 0; i < stop->asks; i++) {
        text_printf(&declarer->line, " NUMBER%d", declarer->field_count + i + 1);
    }
    if (*stop->prompt != '\0') {
        add_quoted(&declarer->line, stop->prompt, false);
    } else {
        add_ours(&declarer->line, label);
    }
}

static void end_move(Declarer *declarer, const Stop *stop, const char *keys) {
    text_add(&declarer->line, " press");
    for (int i = 0; i < stop->asks; i++) {
        text_printf(&declarer->line, "%s NUMBER%d", i > 0 ? " ↑" : "", ++declarer->field_count);
    }
    text_printf(&declarer->line, " %s", keys);
    declare(declarer, "move");
}

static bool both_end(const Stop *a, const Stop *b) {
    return a->is_end && b->is_end;
}

static void declare_start(Declarer *declarer) {
    const Stop *start = &declarer->stops[0], end = {.is_end = true};
    if (declarer->seed != NO_REGISTER) {
        text_add(&declarer->line, "chance 0..0.9999");
        declare(declarer, "random");
        text_printf(&declarer->line, "CHANCE %s Сх ",
                    opcode_info((uint8_t)(OP_STORE | declarer->seed))->name);
    }
    text_add(&declarer->line, start->asks == 0        ? "В/О С/П"
                              : declarer->line.length ? "В/О"
                                                      : "nothing");
    declare(declarer, "setup");
    bool has_end = false, is_first_shared = false;
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        has_end |= stop_in(declarer, cell) && stop_in(declarer, cell)->is_end;
        is_first_shared |= stop_in(declarer, cell) && stop_in(declarer, cell)->is_first_too;
    }
    if (is_first_shared) {
        declarer->at_first = start->asks > 0 || has_end ? "moves = 0 or start" : "moves = 0";
    }
    if (start->asks > 0 || has_end) {
        begin_move(declarer, "start", start,
                   start->asks > 0 ? N_("Start the program") : N_("Start again"));
        text_add(&declarer->line, start->asks > 0 ? " if moves = 0" : "");
        add_places(declarer, &end, both_end, start->asks > 0 ? "or" : "if");
        end_move(declarer, start, "В/О С/П");
    }
}

static void declare_stops(Declarer *declarer) {
    int inputs = 0;
    if (declarer->at_first) {
        text_printf(&declarer->line, "if %s", declarer->at_first);
        declare(declarer, "stop");
    }
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        const Stop *stop = stop_in(declarer, cell);
        if (is_first_of_kin(declarer, cell, ask_alike) && !stop->is_end && !only_says(stop)) {
            char name[16] = "go";
            if (stop->asks > 0) {
                inputs++;
                snprintf(name, sizeof name, inputs == 1 ? "enter" : "enter%d", inputs);
            }
            begin_move(declarer, name, stop, stop->asks > 0 ? N_("Type in") : N_("Go on"));
            add_places(declarer, stop, ask_alike, "if");
            end_move(declarer, stop, "С/П");
        }
        if (is_first_of_kin(declarer, cell, say_alike) && (*stop->text || stop->is_end)) {
            add_places(declarer, stop, say_alike, "if");
            if (*stop->text != '\0') {
                add_quoted(&declarer->line, stop->text, true);
            } else {
                add_ours(&declarer->line, N_("The program has ended."));
            }
            text_add(&declarer->line, only_says(stop) ? " press С/П" : "");
            declare(declarer, "stop");
        }
    }
}

/* Where the variable is shown at that stop, or -1. What only the end shows may be a secret. */
static int level_of(const Stop *stop, const char *name) {
    for (int level = 0; stop && level < stop->shows; level++) {
        if (stop->shown[level] == name) {
            return level;
        }
    }
    return -1;
}

static void declare_gauge(Declarer *declarer, const char *name, int number) {
    Text *line = &declarer->line;
    int count = 0;
    text_printf(line, "shown%d = ", number);
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        int level = level_of(stop_in(declarer, cell), name);
        if (level >= 0) {
            text_printf(line, "when(pc = @stop%02d, %c, ", cell, LEVEL_NAMES[level]);
            count++;
        }
    }
    text_printf(line, "shown%d", number);
    text_repeat(line, ")", count);
    add_quoted(line, name, false);
    if (declarer->at_first) {
        text_printf(line, " if not (%s)", declarer->at_first);
    }
    declare(declarer, "keep");
    text_printf(line, "shown%d", number);
    declare(declarer, "gauge");
}

static void declare_gauges(Declarer *declarer) {
    enum { GAUGES_MAX = 8 };
    const char *names[GAUGES_MAX];
    int count = 0;
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        const Stop *stop = stop_in(declarer, cell);
        for (int level = 0; stop && !stop->is_end && level < stop->shows; level++) {
            int at = 0;
            while (at < count && names[at] != stop->shown[level]) {
                at++;
            }
            if (stop->shown[level] && at == count && count < GAUGES_MAX) {
                names[count++] = stop->shown[level];
                declare_gauge(declarer, stop->shown[level], count);
            }
        }
    }
}

bool product_declare(const Product *product, Program *program, Error *error) {
    const Form *form = product->form;
    Declarer declarer = {.product = product,
                         .stops = form->source->stops,
                         .program = program,
                         .seed = product_seed(product),
                         .error = error,
                         .is_sound = true};
    product_find_stops(product, declarer.cells);
    declare_registers(&declarer);
    declare_start(&declarer);
    declare_stops(&declarer);
    declare_gauges(&declarer);
    text_free(&declarer.line);
    Declaration *declaration = &program->declaration;
    for (int cell = 0; cell < CALC_MAX_STEPS && declarer.is_sound; cell++) {
        char label[16];
        snprintf(label, sizeof label, "stop%02d", cell);
        declarer.is_sound = !declaration_uses_label(declaration, label) ||
                            declaration_set_entry(declaration, label, cell + 1, error);
    }
    return declarer.is_sound && interface_check(program, error);
}
