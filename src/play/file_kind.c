#include "play/file_kind.h"

#include "base/alike.h"
#include "base/encoding.h"
#include "base/front.h"
#include "base/memory.h"
#include "base/words.h"
#include "engine/matrix/label.h"
#include "engine/matrix/matrix.h"
#include "engine/reversi/game_file.h"
#include "games/kit/puzzle/ticket.h"
#include "games/kit/race/course.h"
#include "listing/listing.h"
#include "play/catalogue.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *id, *name, *signature, *game, *command;
} KINDS[] = {
    [KIND_UNKNOWN] = {"unknown", .name = N_("a text")},
    [KIND_LISTING] = {"listing", N_("a calculator's listing"), "# pmk:", .command = "calc"},
    [KIND_BASIC] = {"basic", N_("a BASIC program"), .command = "basic"},
    [KIND_TOKENISED_BASIC] = {"tokenised-basic",
                              .name = N_("a tokenised BASIC program, to be saved as text first")},
    [KIND_TICKET] = {"ticket", N_("an examiner's ticket"), "eggog-ticket", .game = "examiner"},
    [KIND_COURSE] = {"course", N_("a course for a game"), .signature = "eggog-course"},
    [KIND_MATRIX] = {"matrix", N_("a matrix game"), .game = "matrix-games",
                     .command = "solve matrix"},
    [KIND_REVERSI] = {"reversi", N_("a record of Reversi"), .game = "reversi",
                      .command = "solve reversi"},
    [KIND_SAVE] = {"save", N_("a saved game"), "eggog-save", .command = "play --resume"},
    [KIND_GAME] = {"game", N_("the rules of a game"), "eggog-game", .command = "play"},
    [KIND_EEPROM] = {"eeprom", N_("the EEPROM of an МК-52"), .signature = "eggog-eeprom"},
    [KIND_PICTURE] = {"picture", N_("a picture"), .signature = "<svg"},
    [KIND_BINARY] = {"binary", .name = N_("not a text file")},
};

static const struct {
    const char *bytes;
    KindId id;
} MAGIC_NUMBERS[] = {
    {"\x89PNG", KIND_PICTURE},  {"\xFF\xD8\xFF", KIND_PICTURE}, {"GIF8", KIND_PICTURE},
    {"AT&TFORM", KIND_PICTURE}, {"%PDF", KIND_BINARY},          {"PK\3\4", KIND_BINARY},
    {"\xAC\xED", KIND_LISTING},
};

static const char *const BASIC_WORDS[] = {
    "REM",     "PRINT",    "LET",   "INPUT", "FOR",  "DIM",       "DATA", "READ",   "IF",
    "GOTO",    "GO TO",    "GOSUB", "DEF",   "CLS",  "RANDOMIZE", "NEXT", "OPTION", "WHILE",
    "DECLARE", "FUNCTION", "SUB",   "END",   "ELSE", "DO",        "LOOP", "CONST"};

enum { SIGNATURE_LINES = 5, BASIC_LINES = 20, REVERSI_MOVES_MIN = 4 };

const char *file_kind_id(KindId id) {
    return KINDS[id].id;
}

const char *file_kind_name(KindId id) {
    return KINDS[id].name;
}

bool fail_wrong_kind(FileKind kind, Error *error) {
    const char *name = tr(error ? error->lang : LANG_EN, KINDS[kind.id].name),
               *command = KINDS[kind.id].command;
    if (command && !IS_PAGE) {
        return fail(error, 0, N_("this is %s: open it with 'eggog %s FILE'"), name, command);
    }
    return kind.game && !IS_PAGE
               ? fail(error, 0, N_("this is %s: open it with 'eggog play %s --data FILE'"), name,
                      kind.game->id)
               : fail(error, 0, N_("this is %s"), name);
}

static const char *next_line(const char *line) {
    return after_spaces(line + strcspn(line, "\n"));
}

/* Remarks or a title may stand above a signature, and a spreadsheet may indent or quote it. */
static KindId signed_kind(const char *text) {
    const char *line = after_spaces(text);
    for (int i = 0; *line && i < SIGNATURE_LINES; i += *line != '#', line = next_line(line)) {
        for (int id = 0; id < COUNT_OF(KINDS); id++) {
            if (KINDS[id].signature &&
                alike_prefix(line + strspn(line, ",;\""), KINDS[id].signature)) {
                return (KindId)id;
            }
        }
    }
    return matrix_has_signature(text)    ? KIND_MATRIX
           : reversi_has_signature(text) ? KIND_REVERSI
                                         : KIND_UNKNOWN;
}

/* A keyword or an assignment, after the line's number if it has one. */
static bool is_statement(const char *line) {
    const char *at = line + strspn(line, "0123456789");
    bool is_numbered = at > line;
    at += strspn(at, " \t");
    for (int i = 0; i < COUNT_OF(BASIC_WORDS); i++) {
        size_t size = strlen(BASIC_WORDS[i]);
        if (is_numbered ? alike_prefix(at, BASIC_WORDS[i]) != NULL
                        : strncmp(at, BASIC_WORDS[i], size) == 0 && !isalpha((uint8_t)at[size])) {
            return true;
        }
    }
    return false;
}

/* A third of its first lines begin with a keyword. */
static bool is_basic(const char *text) {
    int lines = 0, statements = 0;
    for (const char *line = after_spaces(text); *line && lines < BASIC_LINES;
         line = next_line(line)) {
        lines++;
        statements += is_statement(line);
    }
    return statements > 0 && 3 * statements >= lines;
}

/* The game that reads it; or, for a faulty course, the one that it names. */
static const Game *find_course_game(const char *text, bool is_signed) {
    Course course;
    for (CourseKind kind = COURSE_MARATHON; kind < COURSE_KINDS; kind++) {
        if (course_read(&course, kind, text, false, NULL, NULL) ||
            course_read(&course, kind, text, true, NULL, NULL)) {
            return catalogue_find(course_game(kind), NULL);
        }
    }
    for (CourseKind kind = COURSE_MARATHON; is_signed && kind < COURSE_KINDS; kind++) {
        const char *named = alike_find(text, "game");
        if (named && alike_prefix(named + 4 + strspn(named + 4, " \t,;:|\""), course_game(kind))) {
            return catalogue_find(course_game(kind), NULL);
        }
    }
    return NULL;
}

static bool is_transcript(const char *text) {
    ReversiRecord record = reversi_record_new(8);
    return reversi_file_read(&(ReversiFile){.wanted = 1}, &record, text, NULL) &&
           record.count >= REVERSI_MOVES_MIN;
}

/* Its questions are in words, and it is no table of payoffs with labels. */
static bool is_ticket(const char *text) {
    Ticket *ticket = memory_new(sizeof *ticket);
    bool is_read = ticket_read(ticket, text, false, NULL, NULL) ||
                   ticket_read(memset(ticket, 0, sizeof *ticket), text, true, NULL, NULL);
    bool has_words = false;
    for (int i = 0; is_read && i < ticket->count; i++) {
        const char *question = ticket_text(ticket, ticket->questions[i].text, LANG_EN);
        has_words |=
            strchr(question, '?') ||
            (label_has_letter(question) && strchr(question, ' ') && !isdigit((uint8_t)*question));
    }
    free(ticket);
    return has_words;
}

static bool is_matrix(const char *text) {
    Matrix *matrix = memory_new(sizeof *matrix);
    bool is_read =
        (matrix_read(matrix, text, false, NULL) || matrix_read(matrix, text, true, NULL)) &&
        matrix->rows > 1 && matrix->columns > 1;
    free(matrix);
    return is_read;
}

/* The readers of rules 1 are tried too, so that a file with two readings reaches one that says so.
 * Codes of steps may make a table of numbers too, but one with no signs, points or separators. */
static KindId unsigned_kind(const char *text) {
    if (is_basic(text)) {
        return KIND_BASIC;
    }
    if (is_transcript(text)) {
        return KIND_REVERSI;
    }
    if (is_ticket(text)) {
        return KIND_TICKET;
    }
    bool is_listing = listing_sniff(text, strlen(text));
    if (is_listing && !strpbrk(text, "-,;")) {
        return KIND_LISTING;
    }
    return is_matrix(text) ? KIND_MATRIX : is_listing ? KIND_LISTING : KIND_UNKNOWN;
}

static FileKind kind_of_text(const char *text) {
    FileKind kind = {.id = signed_kind(text)};
    kind.is_signed = kind.id != KIND_UNKNOWN;
    if (kind.id == KIND_COURSE || !kind.is_signed) {
        kind.game = find_course_game(text, kind.is_signed);
        kind.id = kind.game || kind.is_signed ? KIND_COURSE : unsigned_kind(text);
    }
    return kind;
}

FileKind file_kind(const void *bytes, size_t size) {
    for (int i = 0; i < COUNT_OF(MAGIC_NUMBERS); i++) {
        size_t length = strlen(MAGIC_NUMBERS[i].bytes);
        if (size >= length && memcmp(bytes, MAGIC_NUMBERS[i].bytes, length) == 0) {
            return (FileKind){MAGIC_NUMBERS[i].id, .is_signed = true};
        }
    }
    Text text = {0};
    FileKind kind = {KIND_BINARY, .is_signed = true};
    if (wthor_is_file(bytes, size)) {
        kind.id = KIND_REVERSI;
    } else if (text_decode(NULL, bytes, size, &text, NULL) ||
               text_decode("cp866", bytes, size, &text, NULL)) {
        /* That page has a character for every byte, and only ASCII tells the kinds apart. */
        kind = kind_of_text(text_string(&text));
    } else if (size > 2 &&
               (*(const uint8_t *)bytes == 0xFF || *(const uint8_t *)bytes == 0xFE ||
                memcmp(bytes, "\1\x08", 2) == 0) &&
               memcmp(bytes, "\xFF\xFE", 2) != 0 && memcmp(bytes, "\xFE\xFF", 2) != 0) {
        kind.id = KIND_TOKENISED_BASIC;
    }
    text_free(&text);
    kind.game = KINDS[kind.id].game ? catalogue_find(KINDS[kind.id].game, NULL) : kind.game;
    return kind;
}
