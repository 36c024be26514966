#include "rules/field.h"

#include "base/fmath.h"
#include "base/front.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBER_SIZE = 40 };

static const char RADIX_DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const Choice NO_YES[] = {{"no", N_("no")}, {"yes", N_("yes")}, {0}};

int64_t field_max(const Field *field) {
    if (!field->choices || field->max > 0) {
        return field->max;
    }
    int64_t last = 0;
    while (field->choices[last + 1].id) {
        last++;
    }
    return last;
}

int64_t field_step(const Field *field) {
    if (field->step) {
        return field->step;
    }
    int64_t least = (field_max(field) - field->min) / 200, step = 1;
    if (field->kind == FIELD_ANGLE) {
        return (int64_t)fmath_pow10(field->decimals);
    }
    while (step * 5 < least) {
        step *= 10;
    }
    return step >= least ? step : 5 * step;
}

double field_real(const Field *field, int64_t value) {
    return (double)value / fmath_pow10(field->decimals);
}

static int64_t turn_into_range(const Field *field, int64_t value) {
    if (field->kind != FIELD_ANGLE || (value >= field->min && value <= field->max)) {
        return value;
    }
    int64_t turn = 360 * (int64_t)fmath_pow10(field->decimals);
    return field->min + (value % turn - field->min % turn + 2 * turn) % turn;
}

int64_t field_nearest(const Field *field, double real) {
    double scaled = isnan(real) ? 0 : fmath_clamp(real * fmath_pow10(field->decimals), -9e18, 9e18);
    return clamp_int(turn_into_range(field, (int64_t)round(scaled)), field->min, field_max(field));
}

static const char *name_of(const Field *field, const Error *error) {
    return tr(error ? error->lang : LANG_EN, field->label ? field->label : field->id);
}

/* The ids are English, so a Russian reader gets the labels, which are read too. */
static void describe_range(Text *out, const Field *field) {
    if (!field->choices || out->lang == LANG_EN) {
        field_print_range(out, field);
        return;
    }
    for (int64_t i = field->min; i <= field_max(field); i++) {
        text_add(out, i > field->min ? "; " : "");
        field_describe(out, field, i);
    }
}

static bool fail_with_range(const Field *field, const char *given, Error *error) {
    if (!error) {
        return false;
    }
    Text range = {.lang = error->lang};
    describe_range(&range, field);
    fail(error, 0, N_("“%s” takes %s, not '%s'"), name_of(field, error), text_string(&range),
         given);
    text_free(&range);
    return false;
}

static bool parse_choice(const Field *field, const char *word, int64_t *value) {
    for (int64_t i = 0; field->choices[i].id; i++) {
        if (utf8_alike(word, field->choices[i].id)) {
            *value = i;
            return true;
        }
    }
    for (int64_t i = 0; field->choices[i].id; i++) {
        const char *label = field->choices[i].label;
        if (label &&
            (utf8_alike(word, tr(LANG_EN, label)) || utf8_alike(word, tr(LANG_RU, label)))) {
            *value = i;
            return true;
        }
    }
    return false;
}

static bool parse_square(const char *word, int64_t *value) {
    uint32_t file = utf8_fold(utf8_next(&word)), rank = utf8_next(&word);
    if (file >= 'A' && file <= 'I') {
        file = file - 'A' + '1';
    }
    *value = 10 * ((int64_t)file - '0') + rank - '0';
    return file >= '1' && file <= '9' && rank >= '1' && rank <= '9' && !*word;
}

/* Drops the spaces of "3 530". False if they do not set off thousands, or it is too long. */
static bool join_thousands(const char *word, char joined[NUMBER_SIZE]) {
    int length = 0;
    while (*word && length < NUMBER_SIZE - 1) {
        const char *next = after_spaces(word);
        if (next != word && (length == 0 || !strchr("0123456789", joined[length - 1]) ||
                             strspn(next, "0123456789") != 3)) {
            return false;
        }
        joined[length++] = *next;
        word = next + 1;
    }
    joined[length] = '\0';
    return !*word;
}

/* "5:00" and "1:05:00", in a field of seconds or of minutes. */
static NumberStatus parse_time(const Field *field, const char *word, int64_t *value) {
    bool is_minutes = field->unit && strcmp(field->unit, "min") == 0;
    if (!is_minutes && !(field->unit && strcmp(field->unit, "s") == 0)) {
        return NUMBER_MALFORMED;
    }
    int64_t seconds = 0;
    for (int part = 0;; part++, word++) {
        size_t digits = strspn(word, "0123456789");
        int64_t number = strtoll(word, NULL, 10);
        if (part > 2 || (part ? digits != 2 || number >= 60 : digits == 0 || digits > 5)) {
            return NUMBER_MALFORMED;
        }
        seconds = 60 * seconds + number;
        word += digits;
        if (*word != ':') {
            break;
        }
    }
    int64_t scaled = seconds * (int64_t)fmath_pow10(field->decimals), unit = is_minutes ? 60 : 1;
    *value = scaled / unit;
    return *word ? NUMBER_MALFORMED : scaled % unit ? NUMBER_TOO_FINE : NUMBER_OK;
}

static bool parse_in_radix(const Field *field, const char *word, int64_t *value, Error *error) {
    *value = 0;
    bool has_digits = false;
    for (const char *at = after_spaces(word); *at; at = after_spaces(at)) {
        uint32_t letter = utf8_fold(utf8_next(&at));
        const char *digit = letter < 128 ? strchr(RADIX_DIGITS, (int)letter) : NULL;
        if (digit && digit - RADIX_DIGITS >= field->radix) {
            return fail(error, 0, N_("every digit must be less than the base"));
        }
        if (!digit || *value > field->max) {
            return fail_with_range(field, word, error);
        }
        *value = *value * field->radix + (digit - RADIX_DIGITS);
        has_digits = true;
    }
    return has_digits || fail_with_range(field, word, error);
}

bool field_parse(const Field *field, const char *word, int64_t *value, Error *error) {
    if (field->choices) {
        return parse_choice(field, word, value) || fail_with_range(field, word, error);
    }
    if (field->kind == FIELD_SQUARE) {
        return parse_square(word, value) || fail_with_range(field, word, error);
    }
    if (field->radix) {
        return parse_in_radix(field, word, value, error);
    }
    char joined[NUMBER_SIZE];
    NumberStatus status =
        strchr(word, ':')
            ? parse_time(field, word, value)
            : number_parse(join_thousands(word, joined) ? joined : word, field->decimals, value);
    if (status == NUMBER_TOO_FINE && field->decimals > 0) {
        return fail(error, 0, N_("“%s” goes in steps of %g, so it cannot be '%s'"),
                    name_of(field, error), field_real(field, 1), word);
    }
    if (status != NUMBER_OK) {
        return fail_with_range(field, word, error);
    }
    *value = turn_into_range(field, *value);
    return true;
}

bool field_check(const Field *field, int64_t value, Error *error) {
    if (value >= field->min && value <= field_max(field)) {
        return true;
    }
    Text given = {0};
    field_print(&given, field, value);
    fail_with_range(field, text_string(&given), error);
    text_free(&given);
    return false;
}

static const Choice *find_choice(const Field *field, int64_t value) {
    for (int64_t i = 0; field->choices && field->choices[i].id; i++) {
        if (i == value) {
            return &field->choices[i];
        }
    }
    return NULL;
}

static void print_in_radix(Text *out, int64_t value, int radix) {
    if (value >= radix) {
        print_in_radix(out, value / radix, radix);
    }
    text_add_char(out, RADIX_DIGITS[value % radix]);
}

void field_print(Text *out, const Field *field, int64_t value) {
    const Choice *choice = find_choice(field, value);
    if (choice) {
        text_add(out, choice->id);
    } else if (field->kind == FIELD_SQUARE && value > 10 && value < 100 && value % 10) {
        text_printf(out, "%c%d", (char)('a' + value / 10 - 1), (int)(value % 10));
    } else if (field->radix && value >= 0) {
        print_in_radix(out, value, field->radix);
    } else if (field->kind == FIELD_DIGITS) {
        int width = 1;
        for (int64_t rest = field->max; rest > 9; rest /= 10) {
            width++;
        }
        text_printf(out, "%0*lld", width, (long long)value);
    } else {
        number_print(out, value, field->decimals);
    }
}

static void add_unit(Text *out, const Field *field) {
    if (field->unit) {
        const char *unit = tr(out->lang, field->unit);
        text_printf(out, "%s%s", strncmp(unit, "°", strlen("°")) == 0 ? "" : " ", unit);
    }
}

void field_describe(Text *out, const Field *field, int64_t value) {
    const Choice *choice = find_choice(field, value);
    if (choice) {
        text_add(out, tr(out->lang, choice->label ? choice->label : choice->id));
    } else {
        field_print(out, field, value);
        add_unit(out, field);
    }
}

void field_say(Text *out, const Field *field, int64_t value) {
    const Choice *choice = out->lang == LANG_EN ? NULL : find_choice(field, value);
    const char *label = choice ? tr(out->lang, choice->label) : NULL;
    int64_t read;
    if (label && !strpbrk(label, " ,") && parse_choice(field, label, &read) && read == value) {
        text_add(out, label);
    } else {
        field_print(out, field, value);
    }
}

void field_print_range(Text *out, const Field *field) {
    int64_t max = field_max(field);
    if (field->choices) {
        for (int64_t i = field->min; i <= max; i++) {
            text_add(out, i > field->min ? ", " : "");
            (IS_PAGE ? field_say : field_print)(out, field, i);
        }
        return;
    }
    field_print(out, field, field->min);
    if (max > field->min) {
        text_add(out, "…");
        field_print(out, field, max);
    }
    add_unit(out, field);
}

bool fields_assign(const Field *const *fields, int64_t *values, const char *name, const char *word,
                   Error *error) {
    for (int i = 0; fields && fields[i]; i++) {
        int64_t value;
        if (utf8_alike(name, fields[i]->id)) {
            if (!field_parse(fields[i], word, &value, error) ||
                !field_check(fields[i], value, error)) {
                return false;
            }
            values[i] = value;
            return true;
        }
    }
    Text known = {0};
    for (int i = 0; fields && fields[i]; i++) {
        text_printf(&known, "%s%s", i ? ", " : "", fields[i]->id);
    }
    if (known.length) {
        fail(error, 0, N_("no setting is called '%s'; there are: %s"), name, text_string(&known));
    } else {
        fail(error, 0, N_("no setting is called '%s'; this game has none"), name);
    }
    text_free(&known);
    return false;
}
