/*     field := "#" NAME (":" | "=") value
 *     note  := any other comment, or text
 *
 * Version 2 reserves the shape of a field: one word in small Latin letters, then a colon. */
#include "listing/header.h"

#include "base/alike.h"
#include "base/utf8.h"
#include "base/words.h"
#include "calc/opcode.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    FIELD_VERSION,
    FIELD_TITLE,
    FIELD_AUTHOR,
    FIELD_MODEL,
    FIELD_ANGLE,
    FIELD_START,
    FIELD_KEYS,
    FIELD_STATE,
    FIELD_VALUES, /* and on, a field for each of the program's values */
    FIELD_COUNT = FIELD_VALUES + PROGRAM_VALUES,
} Field;

static const char *name_of(int field) {
    static const char *const NAMES[FIELD_VALUES] = {"pmk",   "title", "author", "model",
                                                    "angle", "start", "keys",   "state"};
    return field < FIELD_VALUES ? NAMES[field] : program_value_name(field - FIELD_VALUES);
}

/* The field that "name: value" gives, or NO_VALUE; sets `value` to what follows the colon. */
static int find_field(const char *text, const char **value) {
    for (int field = 0; field < FIELD_COUNT; field++) {
        const char *rest = alike_prefix(after_spaces(text), name_of(field));
        if (rest && *(rest = after_spaces(rest)) && strchr(":=", *rest)) {
            *value = rest + 1;
            return field;
        }
    }
    return NO_VALUE;
}

/* The size of the name, if the text begins as a field of version 2 does. */
static size_t field_shape(const char *text) {
    size_t size = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    size = text[0] == 'R' && text[1] >= '0' ? 1 + strspn(text + 1, "0123456789ABCDEF") : size;
    return size > 0 && text[size] == ':' && text[size + 1] != '/' ? size : 0;
}

/* Whether the text, up to the end of its line, reads as the rest of a formula. */
static bool continues_formula(const char *text) {
    bool joins = strncmp(text, "and ", 4) == 0 || strncmp(text, "or ", 3) == 0 || *text == '=';
    return joins && text[1] != '=' && text[strcspn(text, "=<>\n")] > '\n';
}

/* What follows the '#' of a line that may give a field, or NULL. */
static const char *after_hash(const char *line) {
    const char *start = after_spaces(line);
    return start[0] == '#' && start[1] != '#' ? after_spaces(start + 1) : NULL;
}

bool header_find_version(Reader *reader) {
    for (int line = 1; line <= reader->ledger.count; line++) {
        const char *text = after_hash(reader->ledger.lines[line].text), *value;
        char key[KEY_SIZE];
        if (!text || !alike_prefix(text, "pmk") || find_field(text, &value) != FIELD_VERSION) {
            continue;
        }
        name_fold(value, strlen(value), key);
        reader->version = key_number(key);
        if (reader->version > PMK_VERSION) {
            return fail(reader->error, line,
                        N_("this .pmk is of version %s, and this eggog reads version %d"), key,
                        PMK_VERSION);
        }
        return reader->version > 0 ||
               fail(reader->error, line, N_("'%s' is not a version"), excerpt(value).text);
    }
    return true;
}

/* The label that these bytes name, in a file of version 2; or NO_VALUE. */
static int find_label(const Reader *reader, const char *name, size_t size) {
    char key[KEY_SIZE];
    name_fold(name, size, key);
    int label = reader->version >= 2 ? lexicon_label(&reader->lexicon, key) : NO_VALUE;
    return label >= 0 && reader->labels[label].line ? label : NO_VALUE;
}

static bool read_start(Reader *reader, const char *value, int line) {
    Listing *listing = reader->listing;
    int label = find_label(reader, value, strlen(value));
    if (label >= 0) {
        assembly_set_start(&reader->assembly,
                           assembly_label(&reader->assembly, reader->labels[label].name), line);
        return listing->starts_at_label = true;
    }
    char key[KEY_SIZE];
    name_fold(value, strlen(value), key);
    if (key_operand(key) < 0) {
        return fail(reader->error, line, N_("'%s' is not an address"), excerpt(value).text);
    }
    listing->program.start = (uint8_t)key_operand(key);
    return listing->program.has_start = true;
}

/* value := NUMBER | "#" NIBBLES | LABEL (("+" | "-") DIGIT)? */
static bool read_value(Reader *reader, int index, const char *value, int line) {
    Listing *listing = reader->listing;
    size_t size = strlen(value);
    bool has_offset =
        size > 2 && strchr("+-", value[size - 2]) && key_number(value + size - 1) >= 0;
    int label = find_label(reader, value, has_offset ? size - 2 : size);
    if (label >= 0) {
        int offset = has_offset ? (int)strtol(value + size - 2, NULL, 10) : 0;
        assembly_set_value(&reader->assembly, index,
                           assembly_label(&reader->assembly, reader->labels[label].name), offset,
                           line);
        listing->value_labels[index] = (ListingLabelUse){.is_set = true, .offset = offset};
        return true;
    }
    char key[KEY_SIZE];
    name_fold(value, size, key);
    Dec number;
    if (!dec_parse(key, &number)) {
        return fail(reader->error, line, N_("'%s' is not a number that a register can hold"),
                    excerpt(value).text);
    }
    listing->program.values[index] = number;
    return listing->program.has_value[index] = true;
}

/* A label among the keys is its address: "БП again С/П". */
static bool read_keys(Reader *reader, const char *value, int line) {
    Program *program = &reader->listing->program;
    Text keys = {0};
    for (size_t size; *value; value += size) {
        size = *value == ' ' ? 1 : strcspn(value, " ");
        int label = find_label(reader, value, size);
        if (label >= 0 && reader->labels[label].step < 100) {
            text_printf(&keys, "%02d", reader->labels[label].step);
        } else {
            text_add_bytes(&keys, value, size);
        }
    }
    int length;
    bool is_good =
        !keys_find_bad(text_string(&keys), &length) && keys.length < sizeof program->keys;
    if (is_good) {
        utf8_copy(program->keys, sizeof program->keys, text_string(&keys));
    } else {
        fail(reader->error, line, N_("'%s' is not a short line of keys"),
             excerpt(text_string(&keys)).text);
    }
    text_free(&keys);
    return is_good;
}

/* A name that is too long for its place stays whole, among the notes. */
static bool read_name(Reader *reader, char *target, size_t capacity, const char *value) {
    utf8_copy(target, capacity, value);
    if (strlen(value) >= capacity) {
        text_printf(&reader->long_comments, "%s\n", value);
    }
    return true;
}

static bool read_field(Reader *reader, int field, char *value, int line) {
    Listing *listing = reader->listing;
    Program *program = &listing->program;
    Error *error = reader->error;
    switch (field) {
    case FIELD_VERSION: return true;
    case FIELD_TITLE: return read_name(reader, listing->title, sizeof listing->title, value);
    case FIELD_AUTHOR: return read_name(reader, listing->author, sizeof listing->author, value);
    case FIELD_MODEL:
        return (model_parse(value, &program->model) && (program->has_model = true)) ||
               fail(error, line, N_("'%s' is not a model: b3-34, mk54, mk56, mk61 or mk52"),
                    excerpt(value).text);
    case FIELD_ANGLE:
        return (angle_parse(value, &program->angle) && (program->has_angle = true)) ||
               fail(error, line, N_("'%s' is not a position of the angle switch: r, d or g"),
                    excerpt(value).text);
    case FIELD_START: return read_start(reader, value, line);
    case FIELD_KEYS: return read_keys(reader, value, line);
    case FIELD_STATE: return program->has_state = state_read(&program->state, value, line, error);
    default: return read_value(reader, field - FIELD_VALUES, value, line);
    }
}

static char *copy_trimmed(Text *scratch, const char *text) {
    text_clear(scratch);
    text_printf(scratch, "%s ", text);
    return trim(scratch->bytes);
}

/* In a file that does not call itself a .pmk, "# X: the height" is only a comment. */
static bool claim_comment(Reader *reader, int line, int given[FIELD_COUNT], Text *scratch) {
    const char *text = after_hash(reader->ledger.lines[line].text), *value;
    int field = text ? find_field(text, &value) : NO_VALUE;
    if (field < 0 && text && reader->version >= 2 && field_shape(text)) {
        return fail(reader->error, line,
                    N_("'%.*s' is not a field; if the line is a note, begin it with ##"),
                    (int)min_int((int64_t)field_shape(text), KEY_SIZE), text);
    }
    if (field < 0 && text && reader->version >= 2 && continues_formula(text) &&
        reader->ledger.lines[line - 1].claim == CLAIM_FIELD) {
        return fail(reader->error, line,
                    N_("a field stands on one line: join this to the line above, or begin it with "
                       "## if it is a note"));
    }
    if (field >= 0 && read_field(reader, field, copy_trimmed(scratch, value), line)) {
        if (given[field]) {
            return fail(reader->error, line, N_("%s is given twice, first in line %d"),
                        name_of(field), given[field]);
        }
        given[field] = line;
        ledger_claim(&reader->ledger, line, CLAIM_FIELD);
    } else if (field >= 0) {
        if (reader->version > 0) {
            return false;
        }
        listing_warn(reader->listing, line, "%s", reader->error->message);
    }
    ledger_claim(&reader->ledger, line, CLAIM_NOTE);
    return true;
}

static bool says_nothing(const char *note) {
    size_t length = strlen(note);
    return strspn(note, "#;~-=_*+|`:{} \t0123456789") == length &&
           strspn(note, "0123456789") < length;
}

bool header_read_fields(Reader *reader) {
    int given[FIELD_COUNT] = {0};
    Text scratch = {0};
    Split split;
    bool is_good = true;
    for (int line = 1; is_good && line <= reader->ledger.count; line++) {
        const LedgerLine *entry = &reader->ledger.lines[line];
        if (entry->claim != CLAIM_NONE || reader_split(reader, line, &split)->count > 0) {
            continue;
        }
        if (!split.line.comment || (reader->version == 0 && says_nothing(entry->text))) {
            /* A rule, the head of a table, or the keys that enter and leave programming. */
            ledger_claim(&reader->ledger, line, CLAIM_FIELD);
        } else {
            is_good = claim_comment(reader, line, given, &scratch);
        }
    }
    text_free(&scratch);
    return is_good;
}

static bool add_notes(Listing *listing, size_t *used, const char *notes, const char *ending) {
    size_t size = strlen(notes), ending_size = strlen(ending);
    if (*used + size + ending_size >= sizeof listing->notes) {
        return false;
    }
    memcpy(listing->notes + *used, notes, size + 1);
    memcpy(listing->notes + *used + size, ending, ending_size + 1);
    *used += size + ending_size;
    return true;
}

void header_read_notes(Reader *reader) {
    Listing *listing = reader->listing;
    Text scratch = {0};
    size_t used = 0;
    int lost_line = 0;
    for (int line = 1; line <= reader->ledger.count && !lost_line; line++) {
        const LedgerLine *entry = &reader->ledger.lines[line];
        if (entry->claim != CLAIM_NOTE && entry->claim != CLAIM_SKIPPED) {
            continue;
        }
        const char *start = after_spaces(entry->text);
        size_t marker = strncmp(start, "//", 2) == 0 ? 2 : strspn(start, *start == '#' ? "#" : ";");
        const char *note = copy_trimmed(&scratch, start + marker);
        if (!*note) {
            continue;
        }
        if (line < reader->first_line && entry->claim == CLAIM_NOTE && reader->version == 0 &&
            !*listing->title && used == 0 && strlen(note) < sizeof listing->title) {
            utf8_copy(listing->title, sizeof listing->title, note);
        } else if (!add_notes(listing, &used, note, "\n")) {
            lost_line = line;
        }
    }
    if (lost_line || !add_notes(listing, &used, text_string(&reader->long_comments), "")) {
        listing_warn(listing, lost_line, N_("only the first %d KB of the text are kept"),
                     (int)(sizeof listing->notes >> 10));
    }
    text_free(&scratch);
}

/* The label at a step, or NULL. */
static const char *label_at(const Listing *listing, int64_t step) {
    bool has_label = step >= 0 && step < listing->program.length && *listing->steps[step].label;
    return has_label ? listing->steps[step].label : NULL;
}

static const char *start_label(const Listing *listing) {
    const Program *program = &listing->program;
    return listing->starts_at_label && program->has_start && (program->start & 15) <= 9
               ? label_at(listing, address_to_step(program->start))
               : NULL;
}

/* A run may have changed the register since the label was read. */
static const char *value_label(const Listing *listing, int index) {
    Dec value = listing->program.values[index];
    int step = listing->value_labels[index].is_set && listing->program.has_value[index]
                   ? 0
                   : CALC_MAX_STEPS;
    while (step < CALC_MAX_STEPS &&
           dec_from_int(step + listing->value_labels[index].offset).bits != value.bits) {
        step++;
    }
    return label_at(listing, step);
}

int header_version(const Listing *listing) {
    bool is_new = start_label(listing) || listing->program.declaration.count > 0;
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        is_new |= value_label(listing, i) != NULL;
    }
    return is_new ? 2 : 1;
}

static void write_field(Text *out, Field field, const char *value) {
    if (*value) {
        text_printf(out, "# %s: %s\n", name_of((int)field), value);
    }
}

static void write_value(const Listing *listing, int index, Text *out) {
    char number[DEC_TEXT_SIZE];
    const char *label = value_label(listing, index);
    int offset = listing->value_labels[index].offset;
    if (label && offset) {
        text_printf(out, "# %s: %s%+d\n", program_value_name(index), label, offset);
    } else if (listing->program.has_value[index]) {
        write_field(out, FIELD_VALUES + index,
                    label ? label : dec_format_short(listing->program.values[index], number));
    }
}

void header_write(const Listing *listing, Text *out) {
    const Program *program = &listing->program;
    int version = header_version(listing);
    text_printf(out, "# %s: %d\n", name_of(FIELD_VERSION), version);
    write_field(out, FIELD_TITLE, listing->title);
    write_field(out, FIELD_AUTHOR, listing->author);
    write_field(out, FIELD_MODEL, program->has_model ? model_id(program->model) : "");
    write_field(out, FIELD_ANGLE, program->has_angle ? angle_id(program->angle) : "");
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        write_value(listing, i, out);
    }
    if (start_label(listing)) {
        write_field(out, FIELD_START, start_label(listing));
    } else if (program->has_start) {
        text_printf(out, "# %s: %02X\n", name_of(FIELD_START), program->start);
    }
    write_field(out, FIELD_KEYS, program->keys);
    if (program->has_state) {
        text_printf(out, "# %s:", name_of(FIELD_STATE));
        state_write(&program->state, out);
        text_add_char(out, '\n');
    }
    for (Line line = {0}; line_next(&line, listing->notes);) {
        const char *value;
        bool is_like_field = find_field(line.text, &value) >= 0 ||
                             (version >= 2 && (line.text[strcspn(line.text, ": \n")] == ':' ||
                                               continues_formula(line.text)));
        text_add(out, is_like_field ? "## " : "# ");
        text_add_bytes(out, line.text, line.end - line.text);
        text_add_char(out, '\n');
    }
    interface_fields_write(listing, out);
}
