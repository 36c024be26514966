/* Choosing the one format that a file is then held to.
 *
 * The first line of steps chooses: the first format below whose grammar takes all of that line, and
 * whose addresses, if it has them, go on in the next. Keys in the text above a program look like
 * steps with no addresses, so a later signature or a later step 00 outranks those. */
#include "listing/format.h"
#include "listing/look.h"

#include "base/front.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

static const Format *const SIGNED[] = {&FORMAT_M61, &FORMAT_RESURRECT, &FORMAT_MK_PRO,
                                       &FORMAT_SEMICO, NULL};
static const Format *const HEADED[] = {&FORMAT_TABLE, NULL};
static const Format *const ADDRESSED[] = {&FORMAT_DUMP,  &FORMAT_NUMBERED, &FORMAT_STEPS,
                                          &FORMAT_TABLE, &FORMAT_STACKED,  &FORMAT_COLUMNS,
                                          NULL};
/* With no second line to go by, a row of several steps is not one step and a remark. */
static const Format *const ONE_ROW[] = {&FORMAT_NUMBERED, &FORMAT_STACKED, &FORMAT_STEPS,
                                        &FORMAT_TABLE,    &FORMAT_DUMP,    NULL};
static const Format *const CHECKED[] = {&FORMAT_BOOK, &FORMAT_PAIRS, NULL};
static const Format *const BARE[] = {&FORMAT_HEX, &FORMAT_ASSEMBLER, &FORMAT_ROWS, NULL};

/* What a first row must show. */
typedef enum {
    PROOF_HEAD,    /* it is the head of a table */
    PROOF_FROM_00, /* it is step 00, and the addresses go on */
    PROOF_LATER,   /* the same from a later step */
    PROOF_PLAINLY, /* it begins with an address that can be nothing else */
    PROOF_GRAMMAR, /* the format's own */
} Proof;

enum { LINES_AHEAD = 2 };

typedef struct {
    Reader *reader;
    const Format *wanted; /* by --from */
    int doubtful_line;    /* where digits may be addresses, and too few lines tell */
    Split split, below;
    Row row, next;
} Chooser;

/* How many of the next rows go on with the addresses; the first of them must be due. A digit that
 * leads a line may be a key, so there the rows may skip a step, and still speak for addresses. */
static int count_followers(Chooser *chooser) {
    const Row *row = &chooser->row;
    Row *next = &chooser->next;
    *next = *row;
    for (int count = 0; count < LINES_AHEAD; count++) {
        int due = next->next, down = next->next_down;
        const Line *line = reader_split_next(chooser->reader, next->last_line, &chooser->below);
        row_go_on(next);
        if (!row_parse(chooser->reader, line, next)) {
            return count;
        }
        bool is_near = row->is_narrow && abs(next->address - due) == 1;
        bool is_pair =
            row->address > 0 && next->count == 1 && next->cells->command == next->cells->code;
        if ((next->address != due && next->address != down && !is_near) ||
            (next->fault >= 0 && row->is_narrow) ||
            (is_pair && !row->is_marked && row->cells->code < 0)) {
            return count;
        }
    }
    return LINES_AHEAD;
}

/* "40 П0" is a code and its command before it is step 40. */
static bool is_own_code(const Chooser *chooser) {
    return token_code(chooser->split.line.tokens) == chooser->row.cells->command;
}

static bool goes_on(Chooser *chooser) {
    const Row *row = &chooser->row;
    const Format *format = chooser->reader->format;
    int followers = count_followers(chooser);
    bool is_weak = (row->is_narrow && row->count < TABLE_WIDTH &&
                    (row->has_remark || !cell_agrees(row->cells, row->cells->code))) ||
                   format == &FORMAT_COLUMNS || (format == &FORMAT_STACKED && row->count == 1);
    Look look = look_of(chooser->reader, &chooser->split.line);
    bool is_setting = row->is_narrow && look == LOOK_KEYS;
    if (chooser->wanted || !is_weak) {
        return followers > 0;
    }
    /* Rows of digits are no steps with remarks, and addresses rise. */
    if ((row->has_remark && look == LOOK_STEPS) ||
        (followers > 0 && chooser->next.address == row->address)) {
        return false;
    }
    if (is_setting && followers == LINES_AHEAD) {
        followers -= look_of(chooser->reader, &chooser->below.line) == LOOK_KEYS;
    }
    if (followers == 1 && format == &FORMAT_STEPS && row->address == 0) {
        chooser->doubtful_line = chooser->split.line.number;
    }
    return followers == LINES_AHEAD;
}

/* In an assembler's source "00:" asserts an address, and the next line need have none. */
static bool is_plain(Chooser *chooser) {
    const Row *row = &chooser->row;
    const Line *line = &chooser->split.line;
    const Line *below = reader_split_next(chooser->reader, row->last_line, &chooser->below);
    bool is_assertion = line->tokens->mark == ':' && below->count > 0 &&
                        key_step(below->tokens->key) < 0 && row_has_mnemonic(row) &&
                        look_of(chooser->reader, below) == LOOK_STEPS;
    bool is_split = row->has_remark && look_of(chooser->reader, line) == LOOK_STEPS;
    bool has_dash = chooser->reader->format == &FORMAT_STEPS && chooser->reader->variant > 0;
    bool is_coded = row->cells->kind == CELL_CODE && row->cells->code >= 0; /* "00 FF FFh" */
    bool is_address = !row->is_narrow && (row->address == 0 || (row->is_marked && row->count > 1));
    return chooser->wanted || (is_address && !is_assertion && !is_split && !has_dash &&
                               (row_has_mnemonic(row) || row->is_marked || is_coded) &&
                               (chooser->reader->format != &FORMAT_STACKED || row->count > 1));
}

static bool is_proved(Chooser *chooser, Proof proof) {
    const Reader *reader = chooser->reader;
    const Line *line = &chooser->split.line;
    Row *row = &chooser->row;
    row->due = row->after_jump = row->has_codes = 0;
    if (!row_parse(reader, line, row) || row->fault >= 0 || (row->count == 0 && !row->is_head)) {
        return false;
    }
    if (reader->format->opens && !reader->format->opens(reader, line, row) &&
        !(chooser->wanted && reader->format->variants == 0)) {
        return false;
    }
    switch (proof) {
    case PROOF_HEAD: return row->is_head;
    case PROOF_FROM_00: return row->address == 0 && goes_on(chooser);
    case PROOF_LATER:
        return row->address > 0 &&
               (row->is_marked || row_has_mnemonic(row) || row->cells->code >= 0) &&
               (row->is_marked || !is_own_code(chooser) || row->address < TABLE_WIDTH) &&
               (row->is_marked || row->count <= 2 || reader->format != &FORMAT_TABLE ||
                row->count == TABLE_WIDTH) &&
               goes_on(chooser);
    case PROOF_PLAINLY: return is_plain(chooser);
    default: return true;
    }
}

/* The sign that parts a line's cells if it is a spreadsheet's, or 0. Otherwise ";" begins a
 * comment and "," is the point. */
static char delimiter_of(const char *text) {
    text = after_spaces(text);
    const char *first = text + strcspn(text, ";,\t");
    if (*text == '"' && strchr(text + 1, '"')) {
        first = strchr(text + 1, '"') + 1;
    }
    size_t digits = strspn(text, "0123456789");
    if (!*first || !strchr(";,", *first) || strchr(text, '\t') || *text == '#') {
        return 0;
    }
    if (first == text) {
        return first[1] >= '0' && first[1] <= '9' && strchr(first + 1, *first) ? *first : 0;
    }
    if (first[-1] == ' ') {
        return digits >= 2 && after_spaces(text + digits) == first ? *first : 0;
    }
    if (*first == ';') {
        return first[1] != ' ' || text + digits == first ? ';' : 0;
    }
    /* "07.," is the point, and "0,5 П1" a number. */
    const char *after = first + 1 + strspn(first + 1, "0123456789");
    bool is_number = first[-1] >= '0' && first[-1] <= '9' && after > first + 1 && *after == ' ';
    return first[-1] == '.' || is_number ? 0 : ',';
}

/* Tries the formats on a line, with its delimiter and then with none. */
static bool try_formats(Chooser *chooser, int number, const Format *const *formats, Proof proof) {
    Reader *reader = chooser->reader;
    const char *text = reader->ledger.lines[number].text;
    bool is_decimal = formats == BARE && text[strspn(text, "0123456789, ")] == '\0' &&
                      strchr(text, ',') == strrchr(text, ',');
    reader->start = number;
    for (char delimiter = is_decimal ? 0 : delimiter_of(text);; delimiter = 0) {
        reader->syntax.delimiter = delimiter;
        const Line *line = reader_split(reader, number, &chooser->split);
        reader->lexicon.has_caps = line->count > 0 && line->tokens[line->count - 1].is_cap;
        for (const Format *const *format = formats; *format; format++) {
            reader->format = *format;
            for (reader->variant = 0; reader->variant <= (*format)->variants; reader->variant++) {
                if ((!chooser->wanted || chooser->wanted == *format) && is_proved(chooser, proof)) {
                    return true;
                }
            }
        }
        if (!delimiter ||
            (delimiter == ';' && formats == BARE && strchr(text, ';') != strrchr(text, ';'))) {
            reader->format = NULL;
            reader->variant = 0;
            return false;
        }
    }
}

/* What the reader holds of a choice. */
typedef struct {
    const Format *format;
    int variant, start;
    Syntax syntax;
    bool has_caps;
} Choice;

static Choice choice_of(const Reader *reader) {
    return (Choice){reader->format, reader->variant, reader->start, reader->syntax,
                    reader->lexicon.has_caps};
}

static const Format *signed_format(const Chooser *chooser, const Line *line) {
    for (const Format *const *format = SIGNED; *format && line->count > 0; format++) {
        bool is_own = *format == &FORMAT_SEMICO && chooser->reader->version >= 2;
        if (chooser->wanted ? chooser->wanted == *format
                            : !is_own && (*format)->is_signature(line)) {
            return *format;
        }
    }
    return NULL;
}

/* A line that no grammar takes: the format that can best say what is wrong with it. */
static Choice choice_for_fault(const Chooser *chooser, const Line *line) {
    int codes = 0;
    for (int i = 0; i < line->count; i++) {
        codes += key_code(line->tokens[i].key) >= 0;
    }
    const Format *format = codes * 2 > line->count ? &FORMAT_HEX : &FORMAT_ROWS;
    if (token_wide_step(line->tokens) == 0 && format != &FORMAT_HEX) {
        format = line->tokens->mark == '.' ? &FORMAT_NUMBERED : &FORMAT_STEPS;
    }
    return (Choice){.format = chooser->wanted ? chooser->wanted : format, .start = line->number};
}

static bool try_addressed(Chooser *chooser, int number, bool is_first) {
    return try_formats(chooser, number, HEADED, PROOF_HEAD) ||
           try_formats(chooser, number, ADDRESSED, PROOF_FROM_00) ||
           (is_first && try_formats(chooser, number, ADDRESSED, PROOF_LATER));
}

static Choice search(Chooser *chooser) {
    Reader *reader = chooser->reader;
    Choice bare = {0}, faulty = {0};
    Split split;
    int steps_line = 0; /* the line above, if it may be steps with no address */
    bool has_prose = false;
    for (int number = 1; number <= reader->ledger.count; number++) {
        reader->syntax.delimiter = 0;
        const Line *line = reader_split(reader, number, &split);
        if (line->count == 0 && !delimiter_of(line->text)) {
            continue;
        }
        if (signed_format(chooser, line)) {
            return (Choice){.format = signed_format(chooser, line), .start = number};
        }
        if (reader_touches(reader, steps_line, number)) {
            steps_line = line->count > 0 && look_of(reader, line) == LOOK_STEPS ? number : 0;
            if (steps_line) {
                continue;
            }
        }
        Look look = line->count > 0 ? look_of(reader, line) : LOOK_TEXT;
        if (look == LOOK_TEXT && line->count > 0 && !strchr(line->text, '0') &&
            lexicon_is_prose(&reader->lexicon, line->tokens) && !reader_is_label(reader, line) &&
            !delimiter_of(line->text)) {
            has_prose = true;
            continue;
        }
        if (try_addressed(chooser, number, !bare.format && (look != LOOK_KEYS || !has_prose)) &&
            (!bare.format || !chooser->row.is_narrow || look == LOOK_STEPS)) {
            return choice_of(reader);
        }
        has_prose |= look == LOOK_TEXT;
        if (bare.format) {
            steps_line = look == LOOK_STEPS ? number : 0;
            continue;
        }
        bool is_checked = look != LOOK_KEYS && try_formats(chooser, number, CHECKED, PROOF_GRAMMAR);
        if (!is_checked && try_formats(chooser, number, ONE_ROW, PROOF_PLAINLY) &&
            (look != LOOK_TEXT || !chooser->row.has_remark || chooser->row.address == 0)) {
            return choice_of(reader);
        }
        bool may_open = look != LOOK_KEYS && line->count > 0 &&
                        (look != LOOK_TEXT || look_begins_as_step(reader, line) ||
                         reader_is_label(reader, line) || delimiter_of(line->text));
        if (is_checked || (may_open && try_formats(chooser, number, BARE, PROOF_GRAMMAR))) {
            bare = choice_of(reader);
            steps_line = number;
        } else if (!faulty.format && (look == LOOK_STEPS || (look == LOOK_KEYS && !has_prose))) {
            faulty = choice_for_fault(chooser, line);
        }
    }
    return bare.format ? bare : faulty;
}

static const Format *find_format(const char *id, Text *known) {
    const Format *const *lists[] = {ADDRESSED, CHECKED, BARE, SIGNED};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const Format *const *format = lists[i]; *format; format++) {
            text_printf(known, "%s, ", (*format)->id);
            if (utf8_alike(id, (*format)->id)) {
                return *format;
            }
        }
    }
    return utf8_alike(id, "pmk") ? &FORMAT_STEPS : NULL;
}

bool format_choose(Reader *reader) {
    Chooser *chooser = memory_new(sizeof *chooser);
    const char *from = reader->options.from;
    Text known = {0};
    *chooser = (Chooser){.reader = reader, .wanted = from ? find_format(from, &known) : NULL};
    bool is_chosen = !from || chooser->wanted ||
                     fail(reader->error, 0, N_("'%s' is not a format of listings: %s"), from,
                          (text_add(&known, "pmk, android"), text_string(&known)));
    Choice choice = is_chosen ? search(chooser) : (Choice){0};
    reader->format = choice.format;
    reader->variant = choice.variant;
    reader->start = choice.start;
    reader->syntax = choice.syntax;
    reader->lexicon.has_caps = choice.has_caps;
    bool is_bare = choice.format && choice.format->read == walk_unaddressed;
    if (is_bare && chooser->doubtful_line && chooser->doubtful_line <= choice.start) {
        is_chosen = fail(
            reader->error, chooser->doubtful_line,
            IS_PAGE ? N_("this has two readings: the digit that begins each line is its address, "
                         "or is a step; write the addresses with two digits")
                    : N_("this has two readings: the digit that begins each line is its address, "
                         "or is a step; choose by --from steps or --from rows"));
    }
    text_free(&known);
    free(chooser);
    return is_chosen;
}
