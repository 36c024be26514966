#include "program/declaration.h"

#include "base/alike.h"
#include "base/text.h"
#include "base/utf8.h"
#include "program/interface/scanner.h"

#include <string.h>

bool declaration_has_field(const char *name) {
    for (int i = 0; declaration_field(i); i++) {
        if (utf8_alike(name, declaration_field(i))) {
            return true;
        }
    }
    return false;
}

/* Puts `field` in the place of `removed` bytes at `at`. */
static bool splice(Declaration *declaration, char *at, size_t removed, const Text *field, int line,
                   Error *error) {
    bool is_new = removed == 0;
    if (strlen(declaration->text) - removed + field->length >= DECLARATION_SIZE ||
        declaration->count + is_new > DECLARATION_FIELDS) {
        return fail(error, line, N_("an interface may have at most %d fields and %d KB"),
                    DECLARATION_FIELDS, DECLARATION_SIZE >> 10);
    }
    memmove(at + field->length, at + removed, strlen(at + removed) + 1);
    memcpy(at, text_string(field), field->length);
    if (is_new) {
        declaration->lines[declaration->count++] = line;
    }
    return true;
}

bool declaration_add(Declaration *declaration, const char *name, const char *value, int line,
                     Error *error) {
    Text field = {0};
    text_printf(&field, "%s: %.*s\n", name, (int)strcspn(value, "\n"), value);
    bool is_added = splice(declaration, strchr(declaration->text, '\0'), 0, &field, line, error);
    text_free(&field);
    return is_added;
}

bool declaration_set_entry(Declaration *declaration, const char *name, int step, Error *error) {
    Text field = {0};
    text_printf(&field, "entry: %s ", name);
    char *at = declaration->text;
    while (*at && !alike_prefix(at, text_string(&field))) {
        at = strchr(at, '\n') + 1;
    }
    text_printf(&field, "%02d\n", step);
    bool is_set = splice(declaration, at, *at ? strcspn(at, "\n") + 1 : 0, &field, 0, error);
    text_free(&field);
    return is_set;
}

void declaration_remove(Declaration *declaration, int index) {
    char *at = declaration->text;
    for (int i = 0; i < index; i++) {
        at = strchr(at, '\n') + 1;
    }
    const char *next = strchr(at, '\n') + 1;
    memmove(at, next, strlen(next) + 1);
    declaration->count--;
    memmove(declaration->lines + index, declaration->lines + index + 1,
            (declaration->count - index) * sizeof *declaration->lines);
}

bool declaration_uses_label(const Declaration *declaration, const char *name) {
    for (const char *at = declaration->text; (at = strchr(at, '@'));) {
        at++;
        if (*name && alike_span(at, scanner_word_size(at), name)) {
            return true;
        }
    }
    return false;
}
