/* Addresses and registers as the keys and the interface write them:
 *
 *     "БП" ADDRESS    "entry:" NAME STEP    "pc" RELATION STEP    STEP "П" REGISTER
 *     "R" REGISTER    ("П" | "ИП") REGISTER
 */
#include "workshop/port/draft.h"

#include "base/alike.h"
#include "base/utf8.h"
#include "calc/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_in_word(char byte) {
    return (uint8_t)byte >= 0x80 || isalnum((uint8_t)byte) || byte == '_';
}

bool declaration_mentions(const Declaration *declaration, const char *word) {
    bool is_quoted = false;
    size_t size = strlen(word);
    for (const char *at = declaration->text; *at; at++) {
        is_quoted = *at == '"' ? !is_quoted : *at == '{' || *at == '\n' ? false : is_quoted;
        if (!is_quoted && at > declaration->text && !is_in_word(at[-1]) &&
            strncmp(at, word, size) == 0 && !is_in_word(at[size])) {
            return true;
        }
    }
    return false;
}

static const char *after_blanks(const char *at) {
    return at + strspn(at, " ");
}

/* Reads a register's sign that ends a word. */
static int take_register(const char **cursor) {
    const char *at = *cursor;
    int index = at && *at ? name_register(utf8_fold(utf8_next(&at))) : -1;
    if (index < 0 || is_in_word(*at)) {
        return -1;
    }
    *cursor = at;
    return index;
}

/* Copies up to the digits at `number`, and writes the step that they now are. */
static const char *move_number(const Draft *draft, const char *at, const char *number,
                               bool is_address, Text *out) {
    size_t size = strspn(number, "0123456789");
    bool is_split = is_address && size == 1 && number[1] == ' ' && isdigit((uint8_t)number[2]);
    long step = is_split ? (number[0] - '0') * 10 + number[2] - '0' : strtol(number, NULL, 10);
    size = is_split ? 3 : size;
    if (size == 0 || step > CALC_MAX_STEPS || draft->places[step] == step) {
        return NULL;
    }
    step = draft->places[step];
    text_add_bytes(out, at, number - at);
    text_printf(out, is_address ? "%02X" : "%02d",
                is_address ? address_from_step((int)step) : (int)step);
    return number + size;
}

/* Rewrites what begins at `at`, and returns its end; or NULL if nothing is to change there. */
static const char *retell_word(const Draft *draft, const char *at, Text *out) {
    const char *rest;
    if ((rest = alike_prefix(at, "БП"))) {
        return move_number(draft, at, after_blanks(rest), true, out);
    }
    if ((rest = alike_prefix(at, "entry: "))) {
        return move_number(draft, at, after_blanks(rest + strcspn(rest, " \n")), false, out);
    }
    if (strncmp(at, "pc", 2) == 0) {
        return move_number(draft, at, at + 2 + strspn(at + 2, " =!<>"), false, out);
    }
    if (isdigit((uint8_t)*at)) {
        rest = alike_prefix(after_blanks(at + strspn(at, "0123456789")), "П");
        int index = take_register(&rest);
        return index >= 0 && draft->holds_address[index] ? move_number(draft, at, at, false, out)
                                                         : NULL;
    }
    const char *sign = *at == 'R' ? at + 1 : alike_prefix(at, "ИП");
    rest = sign = sign ? sign : alike_prefix(at, "П");
    int index = take_register(&rest);
    int own = index % model_registers(draft->survey->program.model);
    if (index < 0 || draft->registers[own] == index) {
        return NULL;
    }
    text_add_bytes(out, at, sign - at);
    text_add(out, program_value_name(draft->registers[own]) + 1);
    return rest;
}

static bool retell(const Draft *draft, char *text, size_t size, Error *error) {
    Text out = {0};
    for (const char *at = text; *at;) {
        const char *end = at > text && is_in_word(at[-1]) ? NULL : retell_word(draft, at, &out);
        if (!end) {
            text_add_char(&out, *at);
        }
        at = end ? end : at + 1;
    }
    bool fits = out.length < size;
    if (fits) {
        memcpy(text, text_string(&out), out.length + 1);
    }
    text_free(&out);
    return fits || fail(error, 0, N_("the keys or the interface would be too long for the file"));
}

static void move_values(Draft *draft) {
    const Program *old = &draft->survey->program;
    Program *program = &draft->listing.program;
    memset(program->has_value, 0, CALC_MAX_REGISTERS);
    memset(program->values, 0, CALC_MAX_REGISTERS * sizeof(Dec));
    memset(draft->listing.value_labels, 0, CALC_MAX_REGISTERS * sizeof(ListingLabelUse));
    for (int i = 0; i < model_registers(old->model); i++) {
        int to = draft->registers[i];
        double step = dec_to_double(old->values[i]);
        if (!old->has_value[i] || to >= model_registers(program->model)) {
            continue;
        }
        bool moves = draft->holds_address[i] && step >= 0 && step <= CALC_MAX_STEPS;
        program->has_value[to] = true;
        program->values[to] = moves ? dec_from_int(draft->places[(int)step]) : old->values[i];
        if (moves || draft->plan.keeps_addresses) {
            draft->listing.value_labels[to] = draft->source->value_labels[i];
        }
    }
    if (draft->spares[SPARE_SEED] >= 0) {
        program->has_value[draft->spares[SPARE_SEED]] = true;
        dec_parse("0.5", &program->values[draft->spares[SPARE_SEED]]);
    }
}

bool draft_retell(Draft *draft, Error *error) {
    Program *program = &draft->listing.program;
    move_values(draft);
    if (program->has_start && address_to_step(program->start) < CALC_MAX_STEPS) {
        program->start = address_from_step(draft->places[address_to_step(program->start)]);
    }
    return retell(draft, program->keys, sizeof program->keys, error) &&
           retell(draft, program->declaration.text, sizeof program->declaration.text, error);
}
