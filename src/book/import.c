/* Finding the programs in a text. A table belongs to the last heading above it; where that is lost
 * or misleads, the hash tells the program. */
#include "book/import.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "book/heading.h"
#include "book/instructions.h"
#include "book/misread.h"
#include "book/repair.h"
#include "book/unwrap.h"
#include "listing/cell.h"
#include "listing/markup.h"

#include <stdlib.h>
#include <string.h>

enum {
    TOTAL_TRIES = 60000000, /* about a second, however bad the text */
    GUESS_TRIES = 20000,    /* for a table against a program that no heading names */
    SHORTEST = 6,
    TABLE_BYTES = 4000, /* of a heading and its table */
    UNWRAPS_MAX = 300,
    UNWRAP_ALIGNMENTS = 60000,
    ROW_WORDS_MAX = 100000, /* in all the tables of a text: ten times the book's */
    STALE_LINES = 12,
};

/* The book's shorter program 1 is printed as mnemonics alone, in a sentence. */
static const char *const SHORT_FORM = "01-base-conversion-mk61";
static const char *const WOLVES = "wolves-and-goat", *const WOLVES_MK61 = "wolves-and-goat-mk61";

typedef struct {
    Imported found[BOOK_PROGRAMS]; /* `program` is NULL until it is */
    Names names;
    Lexicon spelling; /* has only the names */
    int64_t budget;
    int number, last_number; /* of the heading that is open, or 0; of the last that had a table */
    int lines_since_row, row_words, alignments_left;
    Scan table, bare, numbered, patch;
    bool names_goat;
    Token tokens[2][LINE_TOKENS];
} Finder;

static void keep(Finder *finder, const Imported *imported) {
    Imported *slot = &finder->found[imported->program - book_at(0)];
    bool is_nearer = imported->status == slot->status && imported->status == IMPORT_DOUBTFUL &&
                     abs(imported->steps_found - imported->program->length) <
                         abs(slot->steps_found - imported->program->length);
    if (!slot->program || imported->status < slot->status || is_nearer) {
        *slot = *imported;
    }
}

static bool is_settled(const Finder *finder, const BookProgram *program) {
    const Imported *slot = &finder->found[program - book_at(0)];
    return slot->program && slot->status != IMPORT_DOUBTFUL;
}

static Imported repair_within(Finder *finder, const Scan *scan, const BookProgram *program,
                              int64_t tries) {
    /* A clean program needs a few tries, which it gets whatever others have used up. */
    int64_t allowed = clamp_int(finder->budget, 2 * CALC_MAX_STEPS, tries), left = allowed;
    Imported imported = repair_scan(scan, program, &left);
    finder->budget -= allowed - left;
    return imported;
}

static bool settle_if_sure(Finder *finder, const Scan *scan, const BookProgram *program,
                           int64_t tries) {
    if (!program || is_settled(finder, program) || abs(scan->count - program->length) > 2) {
        return false;
    }
    Imported imported = repair_within(finder, scan, program, tries);
    if (imported.status != IMPORT_DOUBTFUL) {
        keep(finder, &imported);
        finder->last_number = program->number;
    }
    return imported.status != IMPORT_DOUBTFUL;
}

/* Whether the table is some program other than `named`, which has been tried. */
static bool settle_by_hash(Finder *finder, const BookProgram *named) {
    for (int i = 0; i < BOOK_PROGRAMS; i++) {
        int64_t tries =
            book_at(i) == book_by_number(finder->last_number + 1) ? TOTAL_TRIES : GUESS_TRIES;
        if (book_at(i) != named && settle_if_sure(finder, &finder->table, book_at(i), tries)) {
            return true;
        }
    }
    return false;
}

static void settle_table(Finder *finder) {
    const Scan *scan = &finder->table;
    const BookProgram *named = book_by_number(finder->number);
    Imported imported = {.status = IMPORT_DOUBTFUL};
    if (named) {
        imported = repair_within(finder, scan, named, TOTAL_TRIES);
    }
    if (imported.status == IMPORT_DOUBTFUL && settle_by_hash(finder, named)) {
        return;
    }
    if (named) {
        keep(finder, &imported);
        finder->last_number = finder->number;
    }
    finder->number = 0;
}

static void close_table(Finder *finder) {
    if (finder->table.count >= SHORTEST || (finder->table.count > 0 && finder->number)) {
        settle_table(finder);
    }
    if (finder->table.count > 0) {
        finder->table = (Scan){0};
    }
}

static ScannedStep scanned(int code, Witness witness, const Line *line) {
    return (ScannedStep){.code = code, .other = code, .witness = witness, .line = line->number};
}

/* Gathers lines that are nearly all mnemonics, across a page number. */
static void follow_bare(Finder *finder, const Line *line) {
    if (line->count == 1 && key_number(line->tokens->key) >= 0) {
        return;
    }
    Scan *scan = &finder->bare;
    int before = scan->count, known = 0;
    for (int at = 0; at < line->count && at - known <= 3;) {
        const Token *token = &line->tokens[at];
        int code = 0;
        int used = mnemonics_match(&finder->names, token, line->count - at, JOIN_IF_NEEDED, &code);
        if (scan->after_jump && key_operand(token->key) >= 0) {
            used = 1;
            code = key_operand(token->key);
        }
        scan_add(scan, scanned(code, used ? WITNESS_BOTH : WITNESS_NONE, line));
        known += used;
        at += used ? used : 1;
    }
    if (known < 3 || known * 3 < line->count * 2) {
        scan->count = before;
        if (before > 0) {
            settle_if_sure(finder, scan, book_find(SHORT_FORM), TOTAL_TRIES);
        }
        scan->count = 0;
        scan->after_jump = false;
    }
}

static void close_numbered(Finder *finder) {
    const BookProgram *wolves = book_find(WOLVES);
    if (finder->numbered.count * 2 >= wolves->length) {
        Imported imported = repair_within(finder, &finder->numbered, wolves, TOTAL_TRIES);
        if (imported.status != IMPORT_DOUBTFUL || finder->names_goat) {
            keep(finder, &imported);
        }
    }
}

/* Sets a step by its address; those passed over are unknown. */
static void set_step(Scan *scan, int step, ScannedStep value) {
    for (; scan->count <= step; scan->count++) {
        scan->steps[scan->count] = (ScannedStep){.witness = WITNESS_NONE, .line = value.line};
    }
    scan->steps[step] = value;
}

static ScannedStep read_numbered(const Finder *finder, const Line *line, int at) {
    ListingCell cell;
    cell_read(&finder->spelling, line->tokens + at, line->count - at, JOIN_ALWAYS, &cell);
    if (cell.command >= 0 || cell.operand >= 0) {
        return scanned(cell.command >= 0 ? cell.command : cell.operand, WITNESS_BOTH, line);
    }
    Readings readings = misread_command(&finder->names, line->tokens[at].key);
    ScannedStep step =
        scanned(readings.codes[0], readings.count ? WITNESS_GUESSED : WITNESS_NONE, line);
    step.other = readings.codes[readings.count > 1];
    return step;
}

/* The article numbers its steps, "00.КПП7", and later gives others to put in place of some. */
static bool follow_numbered(Finder *finder, const Line *line) {
    bool is_numbered = false;
    for (int at = 0; at + 1 < line->count; at++) {
        const Token *token = &line->tokens[at];
        int step = token->mark == '.' && strlen(token->key) == 2 ? key_step(token->key) : NO_VALUE;
        if (step < 0) {
            if (!is_numbered) {
                return false;
            }
            continue;
        }
        if (step == 0 && finder->numbered.count > 0) {
            close_numbered(finder);
            finder->numbered.count = finder->patch.count = 0;
        }
        bool is_patch =
            step < finder->numbered.count && finder->numbered.steps[step].witness != WITNESS_NONE;
        set_step(is_patch ? &finder->patch : &finder->numbered, step,
                 read_numbered(finder, line, at + 1));
        is_numbered = true;
    }
    return is_numbered;
}

static void settle_patch(Finder *finder) {
    const Imported *wolves = &finder->found[book_find(WOLVES) - book_at(0)];
    if (!wolves->program || finder->patch.count == 0) {
        return;
    }
    Scan *scan = &finder->patch;
    for (int step = 0; step < wolves->length; step++) {
        if (step >= scan->count || scan->steps[step].witness == WITNESS_NONE) {
            set_step(scan, step,
                     scanned(wolves->code[step], WITNESS_BOTH, &(Line){.number = wolves->line}));
        }
    }
    Imported imported = repair_within(finder, scan, book_find(WOLVES_MK61), TOTAL_TRIES);
    keep(finder, &imported);
}

static bool names_goat(const Line *line) {
    for (int i = 0; i < line->count; i++) {
        if (strstr(line->tokens[i].key, "KOЗЛИK")) {
            return true;
        }
    }
    return false;
}

/* Text ends a table, unless the table is too short: another column of the page may cut into it. */
static void pass_text(Finder *finder) {
    const BookProgram *named = book_by_number(finder->number);
    bool is_whole = !named || finder->table.count + 2 >= named->length;
    int lines = ++finder->lines_since_row;
    if (lines == (is_whole ? STALE_LINES : 10 * STALE_LINES)) {
        close_table(finder);
    } else if (lines == STALE_LINES && finder->table.count > 0 && settle_by_hash(finder, named)) {
        finder->table = (Scan){0};
    }
}

/* Returns the number of lines that it has used, of `line` and `next`. */
static int follow(Finder *finder, const Line *line, const Line *next) {
    int number = heading_number(line);
    finder->names_goat |= names_goat(line);
    if (number || heading_is_instructions(line)) {
        close_table(finder);
        finder->number = number ? number : finder->number;
        finder->lines_since_row = number ? 0 : STALE_LINES;
        return 1;
    }
    if (follow_numbered(finder, line)) {
        return 1;
    }
    int lines = scan_row(&finder->table, &finder->names, line, next);
    finder->row_words += lines > 0 ? line->count : 0;
    const BookProgram *named = book_by_number(finder->number);
    if (lines == 0 && named && finder->lines_since_row <= 1 &&
        finder->table.count + SHORTEST <= named->length) {
        lines = scan_lone_row(&finder->table, &finder->names, line);
    }
    if (lines > 0) {
        finder->lines_since_row = 0;
        return lines;
    }
    pass_text(finder);
    follow_bare(finder, line);
    return 1;
}

/* Moves on to the next line that has words. */
static bool advance(Line *line, const char *text) {
    while (line_next(line, text)) {
        line_split(line, (Syntax){.is_scanned = true});
        if (line->count == 0 && line->comment) {
            /* A heading in Markdown. */
            Line heading = *line;
            heading.text = line->comment + strspn(line->comment, "#;* ");
            line_split(&heading, (Syntax){.is_scanned = true});
            line->count = heading.count;
        }
        if (line->count > 0) {
            return true;
        }
    }
    return false;
}

static void find_programs(Finder *finder, const char *text) {
    Line next = {.tokens = finder->tokens[0]};
    bool has_next = advance(&next, text);
    while (has_next && finder->row_words <= ROW_WORDS_MAX) {
        Line line = next;
        next.tokens = finder->tokens[line.tokens == finder->tokens[0]];
        has_next = advance(&next, text);
        if (follow(finder, &line, has_next ? &next : NULL) == 2) {
            has_next = advance(&next, text);
        }
    }
    close_table(finder);
    close_numbered(finder);
    settle_patch(finder);
}

/* Splits the words from a heading to the end of its table, whatever lines they are on. */
static void split_table(const char *heading, Text *copy, Line *words) {
    text_clear(copy);
    for (const char *at = heading; *at && copy->length < TABLE_BYTES; at++) {
        text_add_bytes(copy, strchr("\n;", *at) ? " " : at, 1);
    }
    words->text = text_string(copy);
    words->end = words->text + copy->length;
    line_split(words, (Syntax){.is_scanned = true});
    for (int at = 1; at < words->count; at++) {
        Line rest = {.tokens = words->tokens + at, .count = words->count - at};
        if (heading_number(&rest) || heading_is_instructions(&rest)) {
            words->count = at;
        }
    }
}

static void unwrap_program(Finder *finder, const BookProgram *program, const Line *words) {
    Scan rows = {0}, pairs = {0};
    unwrap_pairs(&pairs, &finder->names, words);
    if (pairs.agreed * 2 < program->length) {
        unwrap_rows(&rows, &finder->names, words, &finder->alignments_left);
    }
    const Scan *scan = rows.agreed > pairs.agreed ? &rows : &pairs;
    if (scan->count >= SHORTEST) {
        Imported imported = repair_within(finder, scan, program, TOTAL_TRIES);
        keep(finder, &imported);
    }
}

/* A second look at what is not settled, which trusts the headings and not the lines. */
static void find_wrapped_programs(Finder *finder, const char *text) {
    Text copy = {0};
    Line line = {0}, words = {.tokens = finder->tokens[0]};
    finder->budget = TOTAL_TRIES;
    finder->alignments_left = UNWRAP_ALIGNMENTS;
    const char *at = heading_next(text);
    for (int tries = 0; at && tries < UNWRAPS_MAX; tries++, at = heading_next(at + 1)) {
        while ((!line.text || line.end < at) && line_next(&line, text)) {
            words.number = line.number;
        }
        split_table(at, &copy, &words);
        const BookProgram *program = book_by_number(heading_number(&words));
        if (program && !is_settled(finder, program)) {
            unwrap_program(finder, program, &words);
        }
    }
    text_free(&copy);
}

/* Every program stops, and no other page turns the book's bytes into С/П. */
static bool decode(const void *bytes, size_t size, const char *encoding, Text *text, Error *error) {
    if (text_decode(encoding, bytes, size, text, error)) {
        return true;
    }
    for (int page = 0; page < RUSSIAN_CODE_PAGE_COUNT && !encoding; page++) {
        if (text_decode(RUSSIAN_CODE_PAGES[page], bytes, size, text, NULL) &&
            (strstr(text_string(text), "С/П") || strstr(text_string(text), "C/П"))) {
            return true;
        }
        text_clear(text);
    }
    text_free(text);
    return false;
}

static void add_instructions(Imported *imported, const char *text) {
    Text found = {0};
    if (imported->program->number) {
        instructions_find(text, imported->line, &found);
    }
    if (found.length >= sizeof imported->instructions) {
        text_truncate(&found, sizeof imported->instructions - sizeof "\n…\n");
        text_truncate(&found,
                      strrchr(found.bytes, '\n') ? strrchr(found.bytes, '\n') - found.bytes : 0);
        text_add(&found, "\n…\n");
    }
    utf8_copy(imported->instructions, sizeof imported->instructions, text_string(&found));
    text_free(&found);
}

bool import_text(Import *import, const void *bytes, size_t size, const char *encoding,
                 Error *error) {
    import->count = 0;
    if (size > LISTING_SIZE_MAX) {
        return fail(error, 0, N_("a book may not be larger than %d MB"), LISTING_SIZE_MAX >> 20);
    }
    Text text = {0};
    if (!decode(bytes, size, encoding, &text, error)) {
        return false;
    }
    Finder *finder = memory_new(sizeof *finder);
    finder->budget = TOTAL_TRIES;
    names_init(&finder->names);
    finder->spelling.names = &finder->names;
    markup_strip(&text);
    find_programs(finder, text_string(&text));
    find_wrapped_programs(finder, text_string(&text));
    bool is_too_long = finder->row_words > ROW_WORDS_MAX;
    for (int i = 0; i < BOOK_PROGRAMS; i++) {
        if (finder->found[i].program) {
            add_instructions(&finder->found[i], text_string(&text));
            import->programs[import->count++] = finder->found[i];
        }
    }
    text_free(&text);
    names_free(&finder->names);
    free(finder);
    if (is_too_long) {
        return fail(error, 0, N_("this is too long for the book: its tables have over %d words"),
                    ROW_WORDS_MAX);
    }
    return import->count > 0 ||
           fail(error, 0,
                N_("no program of «Игры с микро-ЭВМ» or of the article on Wolves and Goat was "
                   "found; the file must be plain text"));
}
