/* register = REGISTER NAME [LABEL [UNIT]]
 * value    = NAME "=" formula [LABEL [UNIT]]
 * setting, field, random = NAME range [LABEL [UNIT]]
 * range    = NUMBER ".." NUMBER ["=" NUMBER] | "(" one {"," one} ")"
 * one      = NAME "=" NUMBER [LABEL]
 * entry    = LABEL STEP */
#include "base/fmath.h"
#include "base/utf8.h"
#include "program/interface/parse.h"

#include <string.h>

enum { DECIMALS_MAX = 8, ALTERNATIVES_MAX = 32 };
/* What every game takes besides its moves (play/play.h), and a declared one's own verbs. */
#define GAME_WORDS                                                                                 \
    "undo redo hint auto repeat seat takeover rules restart aim point view show next tick save "   \
    "csv quit help luck more halt pencil"
#define RANGE_LIMIT 1e15

bool declare_name(Scanner *scanner, NamedKind kind, int *name) {
    Interface *interface = scanner->interface;
    size_t size = scanner_take_word(scanner);
    const char *id = scanner_keep(scanner, scanner->at - size, size), *cursor = id;
    uint32_t first = utf8_next(&cursor);
    bool is_typed = kind >= NAMED_SETTING && kind <= NAMED_RANDOM;
    int length;
    if (size == 0 || first == utf8_upper(first)) {
        scanner->at -= size;
        return scanner_lacks(scanner, N_("a name that begins with a small letter"));
    }
    Scanner word = {.at = id};
    if (is_reserved(id) || (kind == NAMED_MOVE && scanner_take_one_of(&word, GAME_WORDS) >= 0) ||
        (is_typed && !utf8_alike(id, "x") && !keys_find_bad(id, &length))) {
        return fail(scanner->error, scanner->line,
                    N_("'%s' is a key or a word of the format, and cannot be a name"), id);
    }
    if (interface_find(interface, id, size) >= 0) {
        return fail(scanner->error, scanner->line, N_("the name '%s' is declared twice"), id);
    }
    if (interface->name_count == INTERFACE_NAMES) {
        return fail(scanner->error, scanner->line, N_("an interface may have at most %d of these"),
                    INTERFACE_NAMES);
    }
    *name = interface->name_count++;
    interface->names[*name] = (Named){.kind = kind, .id = id};
    return true;
}

static bool read_labels(Scanner *scanner, int name) {
    Named *named = &scanner->interface->names[name];
    return scanner_label(scanner, &named->label) && scanner_label(scanner, &named->unit);
}

bool read_register(Scanner *scanner) {
    int index = take_register(scanner), name;
    if (index < 0) {
        return scanner_lacks(scanner, N_("a register, such as R3,"));
    }
    if (!declare_name(scanner, NAMED_REGISTER, &name)) {
        return false;
    }
    scanner->interface->names[name].index = index;
    scanner->interface->names[name].formula = formula_of_register(scanner, index);
    return read_labels(scanner, name);
}

/* The formula is read before the name is known, so that no value is made of itself. */
bool read_value(Scanner *scanner) {
    Scanner head = *scanner;
    Formula formula;
    int name;
    scanner_take_word(scanner);
    scanner->has_cell = true;
    if (!scanner_need(scanner, "=") || !read_formula(scanner, &formula) ||
        !declare_name(&head, NAMED_VALUE, &name)) {
        return false;
    }
    scanner->interface->names[name].formula = formula;
    return read_labels(scanner, name);
}

static bool read_alternatives(Scanner *scanner, Range *range) {
    range->alternatives = scanner_allocate(scanner, ALTERNATIVES_MAX * sizeof(Alternative));
    range->max = -1;
    do {
        if (++range->max == ALTERNATIVES_MAX) {
            return fail(scanner->error, scanner->line,
                        N_("an interface may have at most %d of these"), ALTERNATIVES_MAX);
        }
        Alternative *one = &range->alternatives[range->max];
        size_t size = scanner_take_word(scanner);
        one->id = scanner_keep(scanner, scanner->at - size, size);
        if ((size == 0 && !scanner_lacks(scanner, N_("a name"))) || !scanner_need(scanner, "=") ||
            !scanner_number(scanner, &one->value, NULL) || !scanner_label(scanner, &one->label)) {
            return false;
        }
    } while (scanner_take(scanner, ","));
    return scanner_need(scanner, ")");
}

static bool read_range(Scanner *scanner, Range *range) {
    if (scanner_take(scanner, "(")) {
        return read_alternatives(scanner, range);
    }
    Interval span;
    int decimals = 0;
    if (!scanner_span(scanner, &span, &range->decimals)) {
        return false;
    }
    double initial = fmath_clamp(0, span.low, span.high);
    if (scanner_take(scanner, "=") && !scanner_number(scanner, &initial, &decimals)) {
        return false;
    }
    range->decimals = (int)max_int(range->decimals, decimals);
    if (span.low > initial || initial > span.high) {
        return fail(scanner->error, scanner->line,
                    N_("a range goes from its least value to its greatest, and holds its default"));
    }
    double scale = fmath_pow10((int)min_int(range->decimals, DECIMALS_MAX));
    if (range->decimals > DECIMALS_MAX || fmax(-span.low, span.high) * scale > RANGE_LIMIT) {
        return fail(scanner->error, scanner->line,
                    N_("a range may have at most %d decimals, and 15 digits in all"), DECIMALS_MAX);
    }
    range->min = (int64_t)round(span.low * scale);
    range->max = (int64_t)round(span.high * scale);
    range->initial = (int64_t)round(initial * scale);
    return true;
}

static bool read_ranged(Scanner *scanner, NamedKind kind) {
    int name;
    return declare_name(scanner, kind, &name) &&
           read_range(scanner, &scanner->interface->names[name].range) &&
           read_labels(scanner, name);
}

bool read_setting(Scanner *scanner) {
    int count = 0;
    for (int i = 0; i < scanner->interface->name_count; i++) {
        count += scanner->interface->names[i].kind == NAMED_SETTING;
    }
    return count < INTERFACE_SETTINGS
               ? read_ranged(scanner, NAMED_SETTING)
               : fail(scanner->error, scanner->line,
                      N_("an interface may have at most %d of these"), INTERFACE_SETTINGS);
}

bool read_field(Scanner *scanner) {
    return read_ranged(scanner, NAMED_FIELD);
}

bool read_random(Scanner *scanner) {
    return read_ranged(scanner, NAMED_RANDOM);
}

bool read_entry(Scanner *scanner) {
    size_t size = scanner_take_word(scanner);
    const char *name = scanner_keep(scanner, scanner->at - size, size);
    double step;
    if ((size == 0 && !scanner_lacks(scanner, N_("a name"))) ||
        !scanner_number(scanner, &step, NULL)) {
        return false;
    }
    if (step < 0 || step >= CALC_MAX_STEPS || step != floor(step)) {
        return fail(scanner->error, scanner->line, N_("an entry is a step from 0 to %d"),
                    CALC_MAX_STEPS - 1);
    }
    scanner->interface->entries[scanner->interface->entry_count++] = (Entry){name, (int)step};
    return true;
}
