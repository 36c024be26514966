/* The comment lines of a .pmk: its fields, and the notes. */
#include "listing/readers.h"

#include "base/utf8.h"
#include "base/words.h"
#include "calc/opcode.h"

#include <string.h>

enum { VERSION = 1, NAME_MAX_SIZE = 8 };

typedef enum {
    FIELD_VERSION,
    FIELD_TITLE,
    FIELD_AUTHOR,
    FIELD_MODEL,
    FIELD_ANGLE,
    FIELD_START,
    FIELD_KEYS,
    FIELD_STATE,
    FIELD_VALUES, /* and on, a field for each of the listing's values */
} Field;

static const char *const FIELD_NAMES[FIELD_VALUES] = {"pmk",   "title", "author", "model",
                                                      "angle", "start", "keys",   "state"};

/* The field that "name: value" gives, or NO_VALUE; sets `value` to what follows the colon. */
static int find_field(const char *text, const char **value) {
    char name[NAME_MAX_SIZE + 1];
    text += strspn(text, " \t");
    size_t size = strcspn(text, ":=\n");
    if (size > NAME_MAX_SIZE || (text[size] != ':' && text[size] != '=')) {
        return NO_VALUE;
    }
    memcpy(name, text, size);
    name[size] = '\0';
    *value = text + size + 1;
    const char *trimmed = trim(name);
    for (int field = 0; field < FIELD_VALUES + PROGRAM_VALUES; field++) {
        if (utf8_alike(trimmed, field < FIELD_VALUES ? FIELD_NAMES[field]
                                                     : program_value_name(field - FIELD_VALUES))) {
            return field;
        }
    }
    return NO_VALUE;
}

/* What follows the '#' of a line that may give a field, or NULL. */
static const char *after_hash(const Line *line) {
    const char *start = line->text + strspn(line->text, " \t");
    return start[0] == '#' && start[1] != '#' ? start + 1 : NULL;
}

bool header_check_version(const char *text, bool *is_pmk, Error *error) {
    for (Line line = {0}; line_next(&line, text);) {
        const char *value;
        char key[KEY_SIZE];
        if (after_hash(&line) && find_field(after_hash(&line), &value) == FIELD_VERSION) {
            *is_pmk = true;
            token_fold(value, line.end - value, key);
            if (key_number(key) > VERSION) {
                return fail(error, line.number,
                            N_("this .pmk is of version %s, and this eggog reads version %d"), key,
                            VERSION);
            }
        }
    }
    return true;
}

static bool read_start(Listing *listing, const char *value) {
    char key[KEY_SIZE];
    token_fold(value, strlen(value), key);
    if (key_operand(key) < 0) {
        return false;
    }
    listing->program.start = key_operand(key);
    return listing->program.has_start = true;
}

static bool read_value(Listing *listing, int index, const char *value) {
    char key[KEY_SIZE];
    token_fold(value, strlen(value), key);
    return dec_parse(key, &listing->program.values[index]) &&
           (listing->program.has_value[index] = true);
}

static bool read_field(Listing *listing, int field, char *value, int line, Error *error) {
    int length;
    switch (field) {
    case FIELD_VERSION:
        return strcmp(value, "1") == 0 || fail(error, line, N_("'%s' is not a version"), value);
    case FIELD_TITLE: utf8_copy(listing->title, sizeof listing->title, value); return true;
    case FIELD_AUTHOR: utf8_copy(listing->author, sizeof listing->author, value); return true;
    case FIELD_MODEL:
        return (model_parse(value, &listing->program.model) &&
                (listing->program.has_model = true)) ||
               fail(error, line, N_("'%s' is not a model: b3-34, mk54, mk56, mk61 or mk52"), value);
    case FIELD_ANGLE:
        return (angle_parse(value, &listing->program.angle) &&
                (listing->program.has_angle = true)) ||
               fail(error, line, N_("'%s' is not a position of the angle switch: r, d or g"),
                    value);
    case FIELD_START:
        return read_start(listing, value) || fail(error, line, N_("'%s' is not an address"), value);
    case FIELD_KEYS:
        if (keys_find_bad(value, &length) || strlen(value) >= sizeof listing->program.keys) {
            return fail(error, line, N_("'%s' is not a short line of keys"), value);
        }
        utf8_copy(listing->program.keys, sizeof listing->program.keys, value);
        return true;
    case FIELD_STATE:
        return state_read(&listing->program.state, value, line, error) &&
               (listing->program.has_state = true);
    default:
        return read_value(listing, field - FIELD_VALUES, value) ||
               fail(error, line, N_("'%s' is not a number that a register can hold"), value);
    }
}

typedef struct {
    Listing *listing;
    bool is_versioned, is_cut;
    size_t notes_size;
    Text scratch;
} Header;

static char *copy_trimmed(Header *header, const char *text, const char *end) {
    text_clear(&header->scratch);
    text_add_bytes(&header->scratch, text, end - text);
    text_add_char(&header->scratch, ' ');
    return trim(header->scratch.bytes);
}

static bool says_nothing(const char *note) {
    size_t length = strlen(note);
    return strspn(note, "#;~-=_*+| \t0123456789") == length && strspn(note, "0123456789") < length;
}

static void add_note(Header *header, const char *note, int line, bool may_be_title) {
    Listing *listing = header->listing;
    size_t size = strlen(note);
    if (size == 0 || (!header->is_versioned && says_nothing(note))) {
        return;
    }
    if (may_be_title && !header->is_versioned && !*listing->title && header->notes_size == 0 &&
        size < sizeof listing->title) {
        memcpy(listing->title, note, size + 1);
    } else if (!header->is_cut && header->notes_size + size + 2 <= sizeof listing->notes) {
        memcpy(listing->notes + header->notes_size, note, size);
        header->notes_size += size;
        listing->notes[header->notes_size++] = '\n';
    } else if (!header->is_cut) {
        header->is_cut = true;
        listing_warn(listing, line, N_("only the first %d KB of the text are kept"),
                     (int)(sizeof listing->notes >> 10));
    }
}

/* In a file that does not call itself a .pmk, "# X: the height" is only a comment. */
static bool read_line(Header *header, const Line *line, bool is_above, bool is_below,
                      Error *error) {
    const char *value, *start = line->text + strspn(line->text, " \t");
    int field = after_hash(line) ? find_field(after_hash(line), &value) : NO_VALUE;
    if (field >= 0) {
        header->is_versioned |= field == FIELD_VERSION;
        if (read_field(header->listing, field, copy_trimmed(header, value, line->end), line->number,
                       error)) {
            return true;
        }
        if (header->is_versioned) {
            return false;
        }
        listing_warn(header->listing, line->number, "%s", error->message);
    }
    size_t marker = strncmp(start, "//", 2) == 0 ? 2 : strspn(start, *start == '#' ? "#" : ";");
    if (marker > 0 || is_above || is_below) {
        add_note(header, copy_trimmed(header, start + marker, line->end), line->number, is_above);
    }
    return true;
}

bool header_read(Listing *listing, const char *text, int first, int last, Error *error) {
    Header header = {.listing = listing};
    bool is_good = true;
    for (Line line = {0}; is_good && line_next(&line, text);) {
        bool is_above = line.number < first;
        is_good = read_line(&header, &line, is_above, line.number > last, error);
    }
    text_free(&header.scratch);
    return is_good;
}

static void write_field(Text *out, const char *name, const char *value) {
    if (*value) {
        text_printf(out, "# %s: %s\n", name, value);
    }
}

void header_write(const Listing *listing, Text *out) {
    text_printf(out, "# %s: %d\n", FIELD_NAMES[FIELD_VERSION], VERSION);
    write_field(out, FIELD_NAMES[FIELD_TITLE], listing->title);
    write_field(out, FIELD_NAMES[FIELD_AUTHOR], listing->author);
    write_field(out, FIELD_NAMES[FIELD_MODEL],
                listing->program.has_model ? model_id(listing->program.model) : "");
    write_field(out, FIELD_NAMES[FIELD_ANGLE],
                listing->program.has_angle ? angle_id(listing->program.angle) : "");
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        char number[DEC_TEXT_SIZE];
        write_field(out, program_value_name(i),
                    listing->program.has_value[i]
                        ? dec_format_short(listing->program.values[i], number)
                        : "");
    }
    if (listing->program.has_start) {
        text_printf(out, "# %s: %02X\n", FIELD_NAMES[FIELD_START], listing->program.start);
    }
    write_field(out, FIELD_NAMES[FIELD_KEYS], listing->program.keys);
    if (listing->program.has_state) {
        text_printf(out, "# %s:", FIELD_NAMES[FIELD_STATE]);
        state_write(&listing->program.state, out);
        text_add_char(out, '\n');
    }
    for (Line line = {0}; line_next(&line, listing->notes);) {
        const char *value;
        text_add(out, find_field(line.text, &value) >= 0 ? "## " : "# ");
        text_add_bytes(out, line.text, line.end - line.text);
        text_add_char(out, '\n');
    }
}
