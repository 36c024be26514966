#include "base/named_format.h"

#include "base/alike.h"
#include "base/lines.h"

#include <string.h>

static const char FIELD[] = "# from:";

NamedFormat named_format(const char *text) {
    NamedFormat named = {0};
    for (int line = 1; *text; line++) {
        const char *id = alike_prefix(text, FIELD);
        text += strcspn(text, "\n");
        id = id ? id + strspn(id, " ") : text;
        size_t size = strcspn(id, " \t,;\n");
        if (size > 0 && size < sizeof named.id && id + size + strspn(id + size, " \t,;") == text) {
            named = (NamedFormat){.line = line};
            memcpy(named.id, id, size);
        }
        text += *text == '\n';
    }
    return named;
}

bool named_format_add(Text *text, const char *id, const char *known, Error *error) {
    for (const char *at = known; *at; at += strspn(at, ", ")) {
        size_t size = strcspn(at, ",");
        if (alike_span(at, size, id)) {
            bool is_ended = text->length == 0 || text->bytes[text->length - 1] == '\n';
            text_printf(text, "%s%s %s\n", is_ended ? "" : "\n", FIELD, id);
            return true;
        }
        at += size;
    }
    return fail(error, 0, N_("--from takes one of these here, not '%s': %s"), id, known);
}

bool fail_unless_named(Error *error, int line, const char *id, const char *first,
                       const char *second, const char *remedy) {
    Lang lang = error ? error->lang : LANG_EN;
    Text choice = {.lang = lang};
    text_say(&choice, N_("for the first, add the line '# from: %s'; for the second, %s"), id,
             tr(lang, remedy));
    fail_two_readings(error, line, tr(lang, first), tr(lang, second), text_string(&choice));
    text_free(&choice);
    return false;
}
