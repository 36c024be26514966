#include "listing/read.h"

#include "base/alike.h"
#include "base/encoding.h"
#include "base/front.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "listing/format.h"
#include "listing/header.h"
#include "listing/look.h"
#include "listing/markup.h"

#include <stdlib.h>
#include <string.h>

enum { BASIC_LINES = 2, BOOK_HEADINGS = 10 };

/* How far a reading came. */
typedef struct {
    bool is_read, has_format;
    int russian_steps;
} Outcome;

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static bool is_spaced(const Ledger *ledger) {
    int lines = 0;
    for (int line = 1; line <= ledger->count; line++) {
        bool has_words = ledger->lines[line].claim != CLAIM_BLANK;
        if (has_words && line > 1 && ledger->lines[line - 1].claim != CLAIM_BLANK) {
            return false;
        }
        lines += has_words;
    }
    return lines > 4;
}

static bool is_basic(const Reader *reader) {
    Split split;
    int lines = 0, others = 0;
    for (int number = 1; number <= reader->ledger.count; number++) {
        const Line *line = reader_split(reader, number, &split);
        lines += look_is_basic(line);
        others += line->count > 0;
    }
    return lines >= min_int(BASIC_LINES, others) && lines > 0 && lines * 4 >= others;
}

static bool read_steps(Reader *reader) {
    if (reader->format) {
        return reader->format->read(reader);
    }
    /* A saved machine may have no program. */
    Split split;
    for (int number = 1; number <= reader->ledger.count && reader->version == 0; number++) {
        if (reader_split(reader, number, &split)->count > 0) {
            ledger_claim(&reader->ledger, number, CLAIM_NOTE);
        }
    }
    return true;
}

static bool assemble(Reader *reader) {
    Listing *listing = reader->listing;
    Program *program = &listing->program;
    Model own = program->model;
    if (reader->length == 0 && !program->has_state) {
        return fail(reader->error, 0, N_("no program was found in the file"));
    }
    Overrule overrule = reader->options.overrule;
    program->model = overrule.has_model ? overrule.model : own;
    bool is_settled = reader_finish(reader);
    bool is_made = is_settled && assembly_finish(&reader->assembly, program, reader->error);
    listing->attempt.length = is_settled ? reader->assembly.count : 0;
    listing->attempt.room = model_steps(program->model);
    program->model = own;
    if (reader->format == &FORMAT_HEX || reader->format == &FORMAT_DUMP ||
        reader->format == &FORMAT_M61) {
        program_set_code(program, program->code, program->length);
    }
    return is_made;
}

static bool read_ledger(Reader *reader) {
    reader->is_spaced = is_spaced(&reader->ledger);
    Program *program = &reader->listing->program;
    if (reader->version >= 2 && !interface_fields_read(program, &reader->ledger, reader->error)) {
        return false;
    }
    reader->registers = interface_fields_registers(program);
    reader_find_labels(reader);
    if (!format_choose(reader) || !read_steps(reader) || !header_read_fields(reader) ||
        !ledger_check(&reader->ledger, reader->error) || !assemble(reader) ||
        !interface_fields_finish(reader->listing, reader->error)) {
        return false;
    }
    header_read_notes(reader);
    bool is_pmk = !reader->format || (reader->version > 0 && reader->format == &FORMAT_STEPS);
    reader->listing->format = is_pmk ? "pmk" : reader->format->id;
    reader->listing->account =
        ledger_account(&reader->ledger, is_pmk ? ".pmk" : reader->format->name);
    return true;
}

/* A .pmk is taken as it stands. Other text may come from a forum or a web page. */
static bool open_ledger(Reader *reader, Text *text) {
    if (count_of(text_string(text), "\n") + count_of(text_string(text), "<") > READER_LINES_MAX) {
        return fail(reader->error, 0, N_("a listing may not have more than %d lines and tags"),
                    READER_LINES_MAX);
    }
    ledger_open(&reader->ledger, text_string(text));
    if (!header_find_version(reader)) {
        return false;
    }
    if (reader->version == 0) {
        markup_strip(text);
        ledger_free(&reader->ledger);
        ledger_open(&reader->ledger, text_string(text));
        return header_find_version(reader);
    }
    return true;
}

static Outcome read_text(Listing *listing, Text *text, ListingOptions options, Error *error) {
    Names names;
    Reader *reader = memory_new(sizeof *reader);
    names_init(&names);
    listing_init(listing, error->lang);
    reader->listing = listing;
    reader->options = options;
    reader->error = error;
    reader->lexicon.names = &names;
    bool is_read = open_ledger(reader, text);
    bool is_other = is_read && reader->version == 0 && is_basic(reader);
    if (is_other) {
        is_read =
            fail(error, 0,
                 IS_PAGE ? N_("this is a BASIC program, not a listing: open it on the page BASIC")
                         : N_("this is a BASIC program, not a listing: use 'eggog basic'"));
    } else if (is_read && !(is_read = read_ledger(reader)) &&
               count_of(text_string(text), "\nПрограмма ") >= BOOK_HEADINGS) {
        fail(error, 0,
             IS_PAGE ? N_("this has many programs; if it is the book, open it on the page Book")
                     : N_("this has many programs; for the book use 'eggog import'"));
    }
    Outcome outcome = {is_read, reader->format || reader->version > 0, reader->russian_steps};
    assembly_free(&reader->assembly);
    ledger_free(&reader->ledger);
    text_free(&reader->long_comments);
    free(reader->cells);
    free(reader);
    names_free(&names);
    return outcome;
}

static Outcome read_as(Listing *listing, const void *bytes, size_t size, ListingOptions options,
                       Error *error) {
    Text text = {0};
    Outcome outcome = {0};
    if (text_decode(options.encoding, bytes, size, &text, error)) {
        outcome = read_text(listing, &text, options, error);
    } else {
        outcome.russian_steps = NO_VALUE;
    }
    text_free(&text);
    return outcome;
}

/* Whether most of what is not ASCII is UTF-8, so that the rest is damage and no code page. */
static bool is_damaged_unicode(const void *bytes, size_t size) {
    Text copy = {0};
    text_add_bytes(&copy, bytes, size);
    int64_t balance = 0;
    for (const char *at = text_string(&copy); *at;) {
        uint32_t sign = utf8_next(&at);
        balance += sign == UTF8_INVALID ? -1 : sign > 127;
    }
    text_free(&copy);
    return balance > 0;
}

/* The code page is the one in which the file has Russian commands: the others turn those into
 * nonsense. With none in any page the steps are the same in all, and only the notes are in doubt.
 */
static Outcome read_old_text(Listing *listing, const void *bytes, size_t size,
                             ListingOptions options, Error *error) {
    Error unicode = *error;
    Outcome first = {0};
    for (int page = 0; page < RUSSIAN_CODE_PAGE_COUNT; page++) {
        options.encoding = RUSSIAN_CODE_PAGES[page];
        Outcome outcome = read_as(listing, bytes, size, options, error);
        if (outcome.russian_steps > 0) {
            return outcome;
        }
        first = page == 0 ? outcome : first;
    }
    if (!first.has_format || is_damaged_unicode(bytes, size)) {
        listing_init(listing, error->lang);
        listing->question = LISTING_ASKS_ENCODING;
        *error = unicode;
        return (Outcome){.has_format = first.has_format};
    }
    options.encoding = RUSSIAN_CODE_PAGES[0];
    first = read_as(listing, bytes, size, options, error);
    if (first.is_read && strcmp(listing->format, FORMAT_SEMICO.id) != 0) {
        listing_warn(listing, unicode.line,
                     IS_PAGE
                         ? N_("the steps do not tell the encoding, so the notes were read as %s")
                         : N_("the steps do not tell the encoding, so the notes were read as %s; "
                              "--encoding names another"),
                     options.encoding);
    }
    return first;
}

static Outcome read_bytes(Listing *listing, const void *bytes, size_t size, ListingOptions options,
                          Error *error) {
    listing_init(listing, error->lang);
    if (size > LISTING_SIZE_MAX) {
        fail(error, 0, N_("a listing may not be larger than %d MB"), LISTING_SIZE_MAX >> 20);
        return (Outcome){0};
    }
    if (options.from ? utf8_alike(options.from, "android") : android_is_state(bytes, size)) {
        return (Outcome){.is_read = android_read(listing, bytes, size, error), .has_format = true};
    }
    Outcome outcome = read_as(listing, bytes, size, options, error);
    if (outcome.russian_steps == NO_VALUE && !options.encoding) {
        return read_old_text(listing, bytes, size, options, error);
    }
    return outcome;
}

bool listing_parse(Listing *listing, const void *bytes, size_t size, ListingOptions options,
                   Error *error) {
    Error unwanted = {0};
    return read_bytes(listing, bytes, size, options, error ? error : &unwanted).is_read;
}

bool listing_sniff(const void *bytes, size_t size) {
    Listing *listing = memory_new(sizeof *listing);
    Error error = {0};
    bool has_format = read_bytes(listing, bytes, size, (ListingOptions){0}, &error).has_format;
    free(listing);
    return has_format;
}
