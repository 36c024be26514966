#include "panel/heading_words.h"

#include "base/alike.h"
#include "panel/heading.h"

#include <string.h>

static bool add_line(FrontPanel *panel, const char *old, const char *line, bool is_note,
                     Error *error) {
    if (!*line) {
        text_add_bytes(&panel->message, old, strlen(old) - (*old != '\0'));
        return true;
    }
    Text text = {0};
    text_printf(&text, "%s%s\n", old, line);
    bool is_added =
        heading_set(panel, NULL, is_note ? text.bytes : NULL, is_note ? NULL : text.bytes, error);
    text_free(&text);
    return is_added || fail(error, 0, "%s", error->message);
}

bool heading_add_note(FrontPanel *panel, const char *line, Error *error) {
    return add_line(panel, panel->listing.notes, line, true, error);
}

bool heading_add_field(FrontPanel *panel, const char *line, Error *error) {
    return add_line(panel, panel->listing.program.declaration.text, line, false, error);
}

/* Returns how many lines are left out. */
static int add_others(Text *out, const char *lines, const char *start) {
    int count = 0;
    for (size_t size; *lines; lines += size) {
        size = strcspn(lines, "\n") + (strchr(lines, '\n') != NULL);
        count += alike_prefix(lines, start) != NULL;
        text_add_bytes(out, lines, alike_prefix(lines, start) ? 0 : size);
    }
    return count;
}

bool heading_remove(FrontPanel *panel, const char *start, Error *error) {
    Text notes = {0}, fields = {0};
    int count = add_others(&notes, panel->listing.notes, start) +
                add_others(&fields, panel->listing.program.declaration.text, start);
    bool is_removed =
        count > 0 ? heading_set(panel, NULL, text_string(&notes), text_string(&fields), error) ||
                        fail(error, 0, "%s", error->message)
                  : fail(error, 0, N_("no note and no field begins so"));
    text_say(is_removed ? &panel->message : NULL, N_("Lines removed: %d."), count);
    text_free(&notes);
    text_free(&fields);
    return is_removed;
}
