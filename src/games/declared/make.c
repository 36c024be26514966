/* From an Interface to a Game: its words, verbs and parameters. */
#include "base/memory.h"
#include "games/declared/declared.h"
#include "program/instructions.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(INTERFACE_MOVES + OWN_COUNT <= VERBS_MAX && INTERFACE_SETTINGS < (int)PARAMS_MAX &&
                   MOVE_FIELDS <= (int)ARGS_MAX,
               "a game has room for every interface");

enum { SUMMARY_BYTES = 200 };

static const Choice PACES[] = {
    {"instant", N_("at once")}, {"real", N_("as the real calculator")}, {0}};
static const Field PACE = {.id = "pace", .label = N_("The calculator answers"), .choices = PACES};
static const Choice ANGLES[] = {{"r", "Р"}, {"d", "Г"}, {"g", "ГРД"}, {0}};
static const Field ANGLE = {.id = "unit", .choices = ANGLES};
static const Field LOT = {.id = "lot", .label = N_("Lot"), .max = 999999999};

static const Verb OWN_VERBS[OWN_COUNT] = {
    [OWN_KEYS] = {.id = "keys", .label = N_("Keys"), .is_aside = true, .line = LINE_AFTER_VERB},
    [OWN_LUCK] = {.id = "luck", .label = N_("Lot"), {&LOT}, .is_chance = true, .is_secret = true},
    [OWN_MORE] = {.id = "more", .label = N_("Let it run on"), .is_aside = true},
    [OWN_HALT] = {.id = "halt", .label = N_("Stop it"), .is_aside = true},
    [OWN_ANGLE] = {.id = "angle", .label = N_("Switch"), {&ANGLE}, .is_aside = true},
    [OWN_PENCIL] = {.id = "pencil", .label = N_("Pencil"), .is_aside = true},
};

static Field field_of(const Named *named) {
    const Range *range = &named->range;
    Field field = {.id = named->id, .label = named->label, .unit = named->unit};
    if (!range->alternatives) {
        field.decimals = range->decimals;
        field.min = range->min;
        field.max = range->max;
        field.initial = range->initial;
        return field;
    }
    Choice *choices = memory_new((range->max + 2) * sizeof *choices);
    for (int i = 0; i <= range->max; i++) {
        choices[i] = (Choice){range->alternatives[i].id, range->alternatives[i].label};
    }
    field.choices = choices;
    return field;
}

static Field side_field(const char *id, const char *label, Interval side) {
    int64_t min = (int64_t)fmin(side.low, side.high), max = (int64_t)fmax(side.low, side.high);
    return (Field){.id = id, .label = label, .min = min, .max = max, .initial = min};
}

static void make_fields(Declared *declared) {
    const Interface *interface = declared->interface;
    int params = 0;
    for (int name = 0; name < interface->name_count; name++) {
        declared->fields[name] = field_of(&interface->names[name]);
        if (interface->names[name].kind == NAMED_SETTING) {
            declared->params[params++] = &declared->fields[name];
        }
    }
    declared->params[params] = &PACE;
    for (int i = interface->picture_count - 1; i >= 0; i--) {
        const Picture *picture = &interface->pictures[i];
        if (picture->kind == PICTURE_GRID) {
            declared->board = picture;
            declared->pencil_fields[0] = side_field("column", N_("Column"), picture->x);
            declared->pencil_fields[1] = side_field("row", N_("Row"), picture->y);
        }
    }
}

static void make_verbs(Declared *declared) {
    const Interface *interface = declared->interface;
    Verb *verb = declared->verbs;
    for (int i = 0; i < interface->move_count; i++, verb++) {
        const DeclaredMove *move = &interface->moves[i];
        *verb = (Verb){.id = interface->names[move->name].id,
                       .label = interface->names[move->name].label};
        for (int field = 0; field < move->field_count; field++) {
            verb->args[field] = &declared->fields[move->fields[field]];
        }
        declared->has_click |= move->is_click;
    }
    bool has_pencil = declared->board && declared->board->has_pencil;
    for (int i = 0; i < OWN_PENCIL + has_pencil; i++) {
        verb[i] = OWN_VERBS[i];
    }
    verb[OWN_KEYS].line = interface->is_plain ? LINE_BARE : LINE_AFTER_VERB;
    for (int i = 0; i < 2 * has_pencil; i++) {
        verb[OWN_PENCIL].args[i] = &declared->pencil_fields[i];
    }
}

/* A short first paragraph of the rules, if others follow it, is the game's line in a list. */
static void make_summary(Declared *declared) {
    const char *about = declared->interface->about;
    Text lines[] = {{.lang = LANG_EN}, {.lang = LANG_RU}};
    bool is_short = about != NULL;
    for (Text *line = lines; is_short && line < lines + COUNT_OF(lines); line++) {
        const char *whole = tr(line->lang, about);
        int length = (int)strcspn(whole, "\n");
        text_printf(line, "%.*s", length - (length > 0 && whole[length - 1] == '.'), whole);
        is_short = whole[length] && length <= SUMMARY_BYTES;
    }
    if (is_short) {
        lang_literal(&declared->summary, text_string(&lines[0]), text_string(&lines[1]));
    }
    text_free(&lines[0]);
    text_free(&lines[1]);
}

static void make_words(Declared *declared, const char *title, const char *notes) {
    const Interface *interface = declared->interface;
    Text help[] = {{.lang = LANG_EN}, {.lang = LANG_RU}};
    for (Text *text = help; text < help + COUNT_OF(help); text++) {
        if (interface->about) {
            text_printf(text, "%s\n\n", tr(text->lang, interface->about));
        }
        if (*notes) {
            instructions_print(text, notes, &declared->program.declaration);
            text_add_char(text, '\n');
        }
        text_say(text, interface->is_plain
                           ? N_("Type the calculator's keys as a line, such as 5 П1 В/О С/П.")
                           : N_("The calculator itself plays. To press any of its keys, type a "
                                "line such as: keys ИП1"));
    }
    lang_literal(&declared->help, text_string(&help[0]), text_string(&help[1]));
    lang_literal(&declared->title, title, NULL);
    text_free(&help[0]);
    text_free(&help[1]);
}

static void release(Definition *definition) {
    Declared *declared = (Declared *)definition;
    for (int name = 0; name < declared->interface->name_count; name++) {
        free((Choice *)declared->fields[name].choices);
    }
    interface_free(declared->interface);
    text_free(&declared->title);
    text_free(&declared->summary);
    text_free(&declared->help);
}

static bool has_ending(const Interface *interface) {
    for (int i = 0; i < interface->stop_count; i++) {
        if (interface->stops[i].ending) {
            return true;
        }
    }
    return false;
}

Definition *declared_new(const Program *program, const char *title, const char *notes,
                         Error *error) {
    Interface *interface = interface_new(program, error);
    if (!interface) {
        return NULL;
    }
    Declared *declared = memory_new(sizeof *declared);
    declared->program = *program;
    declared->interface = interface;
    make_fields(declared);
    make_verbs(declared);
    make_words(declared, title, notes);
    make_summary(declared);
    Definition *definition = &declared->definition;
    definition->users = 1;
    definition->release = release;
    definition->game = (Game){
        .id = DEFINED_GAME,
        .title = interface->title ? interface->title
                 : *title         ? declared->title.bytes
                                  : N_("A listing"),
        .summary = declared->summary.length ? declared->summary.bytes : N_("A program of your own"),
        .help = declared->help.bytes,
        .chapter = CHAPTER_TOOLS,
        .is_tool = !has_ending(interface),
        .rules = 1,
        .size = sizeof(Table),
        .max_seats = 1,
        .verbs = declared->verbs,
        .params = declared->params,
        .definition = definition,
    };
    declared_set_rules(&definition->game);
    return definition;
}
