#include "listing/interface_fields.h"

#include "base/alike.h"
#include "base/utf8.h"
#include "base/words.h"
#include "listing/line.h"
#include "program/interface.h"

#include <stdio.h>
#include <string.h>

static bool read_line(Program *program, Ledger *ledger, int line, Text *value, Error *error) {
    const char *text = after_spaces(ledger->lines[line].text);
    for (int i = 0; text[0] == '#' && declaration_field(i); i++) {
        const char *rest = alike_prefix(after_spaces(text + 1), declaration_field(i));
        if (rest && *after_spaces(rest) == ':') {
            text_clear(value);
            text_printf(value, "%s ", after_spaces(rest) + 1);
            ledger_claim(ledger, line, CLAIM_FIELD);
            return declaration_add(&program->declaration, declaration_field(i), trim(value->bytes),
                                   line, error);
        }
    }
    return true;
}

bool interface_fields_read(Program *program, Ledger *ledger, Error *error) {
    Text value = {0};
    bool is_read = true;
    for (int line = 1; line <= ledger->count && is_read; line++) {
        is_read = read_line(program, ledger, line, &value, error);
    }
    text_free(&value);
    return is_read;
}

static bool may_name_register(const char *name, size_t size) {
    char key[KEY_SIZE];
    name_fold(name, size, key);
    const char *sign = key + (key[0] == 'R' && key[1]);
    bool is_register = name_register(utf8_next(&sign)) >= 0 && !*sign;
    return size < NAME_SIZE && !is_register && key_operand(key) < 0;
}

RegisterNames interface_fields_registers(const Program *program) {
    RegisterNames registers = {0};
    for (Line line = {0}; line_next(&line, program->declaration.text);) {
        const char *word = alike_prefix(line.text, "register: ");
        for (int i = 0; word && i < CALC_MAX_REGISTERS; i++) {
            const char *name = alike_prefix(word, program_value_name(i));
            name = name && after_spaces(name) > name ? after_spaces(name) : NULL;
            size_t size = name ? strcspn(name, " \t\n") : 0;
            if (size > 0 && name < line.end && !*registers.names[i] &&
                may_name_register(name, size)) {
                memcpy(registers.names[i], name, size);
            }
        }
    }
    return registers;
}

bool interface_fields_finish(Listing *listing, Error *error) {
    Declaration *declaration = &listing->program.declaration;
    for (int step = 0; step < listing->program.length; step++) {
        const char *label = listing->steps[step].label;
        if (*label && declaration_uses_label(declaration, label) &&
            !declaration_set_entry(declaration, label, step, error)) {
            return false;
        }
    }
    return declaration->count == 0 || interface_check(&listing->program, error);
}

/* Whether the field is an `entry` that a step's label gives again. */
static bool is_label(const Listing *listing, const Line *field) {
    for (int step = 0; step < listing->program.length; step++) {
        char entry[2 * LISTING_NAME_SIZE];
        snprintf(entry, sizeof entry, "entry: %s %02d", listing->steps[step].label, step);
        if (*listing->steps[step].label &&
            alike_span(field->text, field->end - field->text, entry)) {
            return true;
        }
    }
    return false;
}

void interface_fields_write(const Listing *listing, Text *out) {
    for (Line line = {0}; line_next(&line, listing->program.declaration.text);) {
        if (!is_label(listing, &line)) {
            text_printf(out, "# %.*s\n", (int)(line.end - line.text), line.text);
        }
    }
}
