/* The "# state:" line of a .pmk: all of a machine that is not program, register or switch. */
#include "listing/header.h"

#include "base/utf8.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const MODES[] = {"idle", "running", "programming", "hung", NULL};
static const char *const PREFIXES[] = {"none", "F", "K", "register", "address", "address2", NULL};
static const char *const DOUBTS[] = {"none", "marker", "operand", "range", "timing", "keys", NULL};

typedef enum {
    PC,
    RETURNS,
    X2,
    CELLS,
    POINT,
    HIDDEN,
    TYPED,
    FRACTION,
    BASE,
    LIFT,
    PREFIX,
    PENDING,
    MODE,
    SEED,
    JAMMED, /* from here on, a part that is 0 is left out */
    DOUBT,
    PARTS,
} Part;

/* A part is one of `words`, or `digits` hex digits, or else a decimal number up to `max`. */
static const struct {
    const char *name;
    int digits;
    uint64_t max;
    const char *const *words;
} FORMS[PARTS] = {
    [PC] = {"pc", .digits = 2},
    [RETURNS] = {"returns", .digits = 2 * CALC_RETURNS},
    [X2] = {"x2", .digits = 12},
    [CELLS] = {"cells", .digits = CALC_CELLS},
    [POINT] = {"point", .max = 8},
    [HIDDEN] = {"hidden", .max = 1},
    [TYPED] = {"typed", .max = 9},
    [FRACTION] = {"fraction", .max = 1},
    [BASE] = {"base", .max = 999},
    [LIFT] = {"lift", .max = 1},
    [PREFIX] = {"prefix", .words = PREFIXES},
    [PENDING] = {"pending", .digits = 2},
    [MODE] = {"mode", .words = MODES},
    [SEED] = {"seed", .digits = 8},
    [JAMMED] = {"jammed", .max = 1},
    [DOUBT] = {"doubt", .words = DOUBTS},
};

static uint64_t pack(const uint8_t *items, int count, int bits) {
    uint64_t packed = 0;
    for (int i = 0; i < count; i++) {
        packed = packed << bits | items[i];
    }
    return packed;
}

static void unpack(uint64_t packed, uint8_t *items, int count, int bits) {
    for (int i = count - 1; i >= 0; i--, packed >>= bits) {
        items[i] = packed & ((1U << bits) - 1);
    }
}

void state_write(const CalcState *state, Text *out) {
    const uint64_t values[PARTS] = {
        [PC] = state->pc,
        [RETURNS] = pack(state->returns, CALC_RETURNS, 8),
        [X2] = dec_nibbles(state->x2),
        [CELLS] = pack(state->cells, CALC_CELLS, 4),
        [POINT] = state->point,
        [HIDDEN] = state->hidden,
        [TYPED] = state->typed,
        [FRACTION] = state->fraction,
        [BASE] = state->base,
        [LIFT] = state->lift,
        [PREFIX] = state->prefix,
        [PENDING] = state->pending,
        [MODE] = state->mode,
        [SEED] = state->seed,
        [JAMMED] = state->jammed,
        [DOUBT] = state->doubt,
    };
    for (Part part = 0; part < PARTS; part++) {
        if (part >= JAMMED && values[part] == 0) {
            continue;
        }
        text_printf(out, " %s=", FORMS[part].name);
        if (FORMS[part].words) {
            text_add(out, FORMS[part].words[values[part]]);
        } else if (FORMS[part].digits) {
            text_printf(out, "%0*" PRIX64, FORMS[part].digits, values[part]);
        } else {
            text_printf(out, "%" PRIu64, values[part]);
        }
    }
}

static bool read_part(Part part, const char *text, uint64_t *value) {
    if (FORMS[part].words) {
        for (*value = 0; FORMS[part].words[*value]; ++*value) {
            if (utf8_alike(text, FORMS[part].words[*value])) {
                return true;
            }
        }
        return false;
    }
    char key[KEY_SIZE];
    name_fold(text, strlen(text), key);
    if (FORMS[part].digits) {
        *value = strtoull(key, NULL, 16);
        return strspn(key, "0123456789ABCDEF") == strlen(key) &&
               (int)strlen(key) == FORMS[part].digits;
    }
    *value = key_number(key);
    return key_number(key) >= 0 && *value <= FORMS[part].max;
}

static bool read_parts(char *fields, uint64_t values[PARTS], int line, Error *error) {
    bool is_given[PARTS] = {0};
    for (char *word; (word = cut_word(&fields));) {
        char *value = strchr(word, '=');
        Part part = 0;
        if (value) {
            *value++ = '\0';
        }
        while (part < PARTS && !utf8_alike(word, FORMS[part].name)) {
            part++;
        }
        if (!value || part == PARTS || !read_part(part, value, &values[part])) {
            return fail(error, line, N_("the saved state is damaged at '%s'"), word);
        }
        is_given[part] = true;
    }
    for (Part part = 0; part < JAMMED; part++) {
        if (!is_given[part]) {
            return fail(error, line, N_("the saved state is damaged at '%s'"), FORMS[part].name);
        }
    }
    return true;
}

bool state_read(CalcState *state, char *fields, int line, Error *error) {
    uint64_t values[PARTS] = {0};
    if (!read_parts(fields, values, line, error)) {
        return false;
    }
    state->pc = values[PC];
    unpack(values[RETURNS], state->returns, CALC_RETURNS, 8);
    state->x2 = dec_from_nibbles(values[X2]);
    unpack(values[CELLS], state->cells, CALC_CELLS, 4);
    state->point = values[POINT];
    state->hidden = values[HIDDEN];
    state->typed = values[TYPED];
    state->fraction = values[FRACTION];
    state->base = values[BASE];
    state->lift = values[LIFT];
    state->prefix = values[PREFIX];
    state->pending = values[PENDING];
    state->mode = values[MODE];
    state->seed = values[SEED];
    state->jammed = values[JAMMED];
    state->doubt = values[DOUBT];
    return true;
}
