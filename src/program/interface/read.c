/* A declaration is a list of fields, "NAME: VALUE". It is read in three passes: first the names
 * that any field may use, those of entries, moves and kept values; then all but the examples; then
 * those.
 *
 * name, about = TEXT
 * plays       = the id of a game */
#include "base/alike.h"
#include "base/fmath.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "program/interface/parse.h"

#include <stdlib.h>
#include <string.h>

enum { PASS_NAMES, PASS_FIELDS, PASS_EXAMPLES, PASSES };

static bool declare_move(Scanner *scanner) {
    Interface *interface = scanner->interface;
    if (interface->move_count == INTERFACE_MOVES) {
        return fail(scanner->error, scanner->line, N_("an interface may have at most %d of these"),
                    INTERFACE_MOVES);
    }
    int *name = &interface->moves[interface->move_count].name;
    if (!declare_name(scanner, NAMED_MOVE, name)) {
        return false;
    }
    interface->names[*name].index = interface->move_count++;
    return true;
}

/* Several fields may keep one value, each on its own condition. */
static bool declare_kept(Scanner *scanner) {
    Scanner ahead = *scanner;
    size_t size = scanner_take_word(&ahead);
    int name = interface_find(scanner->interface, ahead.at - size, size);
    return (name >= 0 && scanner->interface->names[name].kind == NAMED_KEPT) ||
           declare_name(scanner, NAMED_KEPT, &name);
}

static bool read_text(Scanner *scanner, const char **literal) {
    return scanner_sees_text(scanner) ? scanner_label(scanner, literal)
                                      : scanner_lacks(scanner, N_("a text in quotes"));
}

static bool read_title(Scanner *scanner) {
    return scanner->interface->title
               ? fail(scanner->error, scanner->line, N_("the field '%s' is given twice"), "name")
               : read_text(scanner, &scanner->interface->title);
}

static bool read_about(Scanner *scanner) {
    const char *before = scanner->interface->about, *paragraph = NULL;
    if (!read_text(scanner, &paragraph)) {
        return false;
    }
    Text languages[2] = {{0}}, literal = {0};
    for (Lang lang = LANG_EN; lang <= LANG_RU; lang++) {
        text_printf(&languages[lang], "%s%s%s", before ? tr(lang, before) : "",
                    before ? "\n\n" : "", tr(lang, paragraph));
    }
    lang_literal(&literal, text_string(&languages[LANG_EN]), text_string(&languages[LANG_RU]));
    scanner->interface->about = scanner_keep(scanner, text_string(&literal), literal.length);
    text_free(&languages[LANG_EN]);
    text_free(&languages[LANG_RU]);
    text_free(&literal);
    return true;
}

static bool read_plays(Scanner *scanner) {
    if (scanner->interface->game) {
        return fail(scanner->error, scanner->line, N_("the field '%s' is given twice"), "plays");
    }
    if (scanner_is_done(scanner)) {
        return scanner_lacks(scanner, N_("a name"));
    }
    size_t size = strcspn(scanner->at, " \t");
    scanner->interface->game = scanner_keep(scanner, scanner->at, size);
    scanner->at += size;
    return true;
}

static const struct {
    const char *name;
    bool (*read[PASSES])(Scanner *scanner);
} FIELDS[] = {
    {"name", {NULL, read_title}},      {"about", {NULL, read_about}},
    {"entry", {read_entry}},           {"register", {NULL, read_register}},
    {"value", {NULL, read_value}},     {"keep", {declare_kept, read_keep}},
    {"setting", {NULL, read_setting}}, {"field", {NULL, read_field}},
    {"random", {NULL, read_random}},   {"setup", {NULL, read_setup}},
    {"offer", {NULL, read_offer}},     {"move", {declare_move, read_move}},
    {"refuse", {NULL, read_refusal}},  {"stop", {NULL, read_stop}},
    {"gauge", {NULL, read_gauge}},     {"plot", {NULL, read_plot}},
    {"grid", {NULL, read_grid}},       {"map", {NULL, read_map}},
    {"mark", {NULL, read_mark}},       {"track", {NULL, read_track}},
    {"plays", {NULL, read_plays}},     {"hears", {NULL, read_hears}},
    {"answers", {NULL, read_answers}}, {"example", {NULL, NULL, read_example}},
    {"then", {NULL, NULL, read_then}},
};

const char *declaration_field(int index) {
    return index < COUNT_OF(FIELDS) ? FIELDS[index].name : NULL;
}

static bool read_line(Scanner *scanner, int pass) {
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        if (scanner_take(scanner, FIELDS[i].name)) {
            bool has_more = pass == PASS_NAMES && FIELDS[i].read[PASS_FIELDS];
            return !FIELDS[i].read[pass] ||
                   (scanner_need(scanner, ":") && FIELDS[i].read[pass](scanner) &&
                    (has_more || scanner_need_end(scanner)));
        }
    }
    return scanner_need_end(scanner);
}

static bool read_pass(const Scanner *blank, const Declaration *declaration, int pass) {
    char *copy = memory_copy_string(declaration->text), *cursor = copy;
    bool is_read = true;
    for (int i = 0; is_read && i < declaration->count; i++) {
        Scanner scanner = *blank;
        scanner.at = cut_line(&cursor);
        scanner.line = declaration->lines[i];
        is_read = read_line(&scanner, pass);
    }
    free(copy);
    return is_read;
}

static bool add_plain_move(const Scanner *blank, const char *head, const char *keys) {
    Text field = {0};
    text_printf(&field, "%s press %s", head, keys);
    Scanner scanner = *blank, again = *blank;
    scanner.at = again.at = text_string(&field);
    bool is_added = declare_move(&scanner) && read_move(&again);
    text_free(&field);
    return is_added;
}

/* A program with no moves is started and continued by its keys, and the rest is typed. */
static bool add_defaults(const Scanner *blank, const Program *program) {
    Interface *interface = blank->interface;
    interface->is_plain = interface->move_count == 0;
    if (interface->is_plain && interface->offer.count > 0) {
        if (!add_plain_move(blank, "prepare \"Set up | Подготовить\"", "")) {
            return false;
        }
        interface->moves[0].script = interface->offer;
    }
    if (interface->is_plain) {
        return (interface->has_setup ||
                add_plain_move(blank, "start \"Start | Пуск\"", program_start_keys(program))) &&
               add_plain_move(blank, "go \"С/П\"", "С/П");
    }
    Scanner scanner = *blank;
    scanner.at = program->keys;
    return interface->has_setup ||
           read_script(&scanner, strchr(scanner.at, '\0'), &interface->setup);
}

Interface *interface_new(const Program *program, Error *error) {
    Interface *interface = memory_new(sizeof *interface);
    Error unread = {0};
    Scanner blank = {.interface = interface, .error = error ? error : &unread};
    size_t most = program->declaration.count + 1;
    interface->stops = scanner_allocate(&blank, most * sizeof(Rule));
    interface->refusals = scanner_allocate(&blank, most * sizeof(Rule));
    interface->keeps = scanner_allocate(&blank, most * sizeof(Rule));
    interface->gauges = scanner_allocate(&blank, most * sizeof(DeclaredGauge));
    interface->pictures = scanner_allocate(&blank, most * sizeof(Picture));
    interface->marks = scanner_allocate(&blank, most * sizeof(Mark));
    interface->examples = scanner_allocate(&blank, most * sizeof(ExampleStep));
    interface->entries = scanner_allocate(&blank, most * sizeof(Entry));
    interface->seat_rules = scanner_allocate(&blank, most * sizeof(SeatRule));
    if (!read_pass(&blank, &program->declaration, PASS_NAMES) ||
        !read_pass(&blank, &program->declaration, PASS_FIELDS) || !add_defaults(&blank, program) ||
        !read_pass(&blank, &program->declaration, PASS_EXAMPLES)) {
        interface_free(interface);
        return NULL;
    }
    return interface;
}

void interface_free(Interface *interface) {
    if (!interface) {
        return;
    }
    for (size_t i = 0; i < interface->block_count; i++) {
        free(interface->blocks[i]);
    }
    free(interface->blocks);
    free(interface->terms);
    free(interface);
}

bool interface_check(const Program *program, Error *error) {
    Interface *interface = program->declaration.count ? interface_new(program, error) : NULL;
    bool is_sound = interface || program->declaration.count == 0;
    interface_free(interface);
    return is_sound;
}

int interface_find(const Interface *interface, const char *id, size_t size) {
    for (int name = 0; name < interface->name_count; name++) {
        if (alike_span(id, size, interface->names[name].id)) {
            return name;
        }
    }
    return -1;
}

const Named *interface_register(const Interface *interface, int index) {
    for (int i = 0; i < interface->name_count; i++) {
        if (interface->names[i].kind == NAMED_REGISTER && interface->names[i].index == index) {
            return &interface->names[i];
        }
    }
    return NULL;
}

double range_value(const Range *range, int64_t value) {
    return range->alternatives ? range->alternatives[value].value
                               : (double)value / fmath_pow10(range->decimals);
}
