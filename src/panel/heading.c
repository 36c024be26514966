#include "panel/heading.h"

#include "base/lines.h"
#include "base/memory.h"
#include "base/words.h"
#include "panel/program.h"
#include "program/interface.h"

#include <stdlib.h>
#include <string.h>

/* A program is another one if so many of its first steps are new, or half of them all. */
enum { OPENING_STEPS = 6, OPENING_CHANGES = 4 };

static bool add_field(Declaration *declaration, char *field, int line, Error *error) {
    field = trim(field + strspn(field, "# \t"));
    char *value = strchr(field, ':');
    if (value) {
        *value++ = '\0';
    }
    if (!*field && !value) {
        return true;
    }
    return value && declaration_has_field(trim(field))
               ? declaration_add(declaration, trim(field), trim(value), line, error)
               : fail(error, line, N_("'%s' is not a field of an interface"), excerpt(field).text);
}

static bool declare(Listing *listing, const char *interface, Error *error) {
    Declaration *declaration = &listing->program.declaration;
    memset(declaration, 0, sizeof *declaration);
    char *copy = memory_copy_string(interface), *cursor = copy;
    bool is_read = true;
    int line = 0;
    for (char *field; is_read && (field = cut_line(&cursor));) {
        is_read = add_field(declaration, field, ++line, error);
    }
    free(copy);
    for (int step = 0; is_read && step < CALC_MAX_STEPS; step++) {
        const char *label = listing->steps[step].label;
        is_read = !declaration_uses_label(declaration, label) ||
                  declaration_set_entry(declaration, label, step, error);
    }
    return is_read && interface_check(&listing->program, error);
}

static bool copy_text(char *target, size_t size, const char *text, const char *ending,
                      Error *error) {
    size_t length = strlen(text);
    ending = length > 0 && text[length - 1] != *ending ? ending : "";
    if (length + strlen(ending) >= size) {
        return fail(error, 0, N_("that text is too long: the limit is %d bytes"), (int)size - 2);
    }
    memcpy(target, text, length + 1);
    memcpy(target + length, ending, strlen(ending) + 1);
    return true;
}

bool heading_set(FrontPanel *panel, const char *title, const char *notes, const char *interface,
                 Error *error) {
    program_check(panel);
    Listing *listing = memory_copy(&panel->listing, sizeof *listing);
    bool is_set =
        (!title || copy_text(listing->title, sizeof listing->title, title, "", error)) &&
        (!notes || copy_text(listing->notes, sizeof listing->notes, notes, "\n", error)) &&
        (!interface || declare(listing, interface, error));
    if (is_set) {
        listing->title[strcspn(listing->title, "\n")] = '\0';
        panel->listing = *listing;
        panel->generation++;
    }
    free(listing);
    return is_set;
}

void heading_follow(FrontPanel *panel, bool were_read) {
    const Listing *listing = &panel->listing;
    int changes = 0, opening = 0;
    for (int step = 0; step < listing->program.length; step++) {
        bool is_new = listing->program.code[step] != panel->calc.state.code[step];
        changes += is_new;
        opening += is_new && step < OPENING_STEPS;
    }
    bool has_heading = *listing->title || *listing->notes || listing->program.declaration.count > 0;
    if (has_heading &&
        (were_read ? changes > 0
                   : opening >= OPENING_CHANGES || 2 * changes > listing->program.length)) {
        listing_init(&panel->listing, panel->message.lang);
        panel->generation++;
        text_add(&panel->message, panel->message.length ? " " : "");
        text_say(&panel->message, N_("This is another program now, so the old title and "
                                     "instructions are put away with the old one."));
    }
}
