/*   transcripts = {note} transcript {transcript} {note}    a later one begins a line
 *   pgn         = { "[" TAG "]" {"[" TAG "]"} transcript }
 *   ggf         = { "(;" {NAME "[" VALUE "]"} ";)" }        a game to a line, or broken anywhere
 *   obf         = { SQUARES ("X" | "O") [";" text] }        a position to a line
 *
 * A transcript is in transcript.c. Lines that begin with # or % are remarks. */
#include "engine/reversi/game_file.h"

#include "base/alike.h"
#include "base/front.h"
#include "base/named_format.h"
#include "base/utf8.h"
#include "base/words.h"
#include "engine/reversi/transcript.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { GAME_LINE_MOVES = 10, WORD_LETTERS = 3, FIRST_DISCS = 4 };

static const char MARKS[] = "XOxo*-.";

typedef struct {
    ReversiFile *file;
    Transcript transcript;
    Ledger ledger;
    int first, end; /* the lines of the wanted game */
    Error *error;
} Reader;

static const char *line_at(const Reader *reader, int line) {
    return after_spaces(reader->ledger.lines[line].text);
}

static bool is_open(const Reader *reader, int line) {
    return reader->ledger.lines[line].claim == CLAIM_NONE;
}

static int count_squares(const char *text) {
    int count = 0;
    while (*text && *text != '#') {
        if (transcript_take_square(&text) >= 0) {
            count++;
        } else {
            utf8_next(&text);
        }
    }
    return count;
}

/* A word, and nothing that could be a move. */
static bool is_prose(const char *text) {
    int run = 0, longest = 0;
    for (const char *at = text; *at;) {
        uint32_t character = utf8_next(&at);
        run = (character < 0x80 ? isalpha((int)character) : character >= U'À' && character < 0x2000)
                  ? run + 1
                  : 0;
        longest = (int)max_int(longest, run);
    }
    return longest >= WORD_LETTERS && count_squares(text) == 0 &&
           !alike_prefix(text + strspn(text, "0123456789.) "), "pass");
}

/* `before` is the last line above that is no blank or remark, or "". */
static bool begins_transcript(const char *line, const char *before) {
    const char *at = line + strspn(line, "1.) ");
    int square = transcript_take_square(&at);
    /* An opening square is played early in every game, and only once. */
    return !*before || (square >= 0 && (reversi_moves(reversi_start(8), 8) & squares_of(square)) &&
                        count_squares(before) >= GAME_LINE_MOVES &&
                        alike_find(before, reversi_move_name(square).text));
}

static bool begins_pgn(const char *line, const char *before) {
    return !*before || (*line == '[' && line[1] != '%' && *before != '[');
}

static bool begins_ggf(const char *line, const char *before) {
    return !*before || strstr(line, "(;");
}

static bool begins_obf(const char *line, const char *before) {
    (void)line, (void)before;
    return true;
}

static bool read_moves(Reader *reader) {
    int last = reader->first;
    for (int line = reader->first; line < reader->end; line++) {
        if (is_open(reader, line)) {
            ledger_claim(&reader->ledger, last = line, CLAIM_CONTENT);
            if (!transcript_read_line(&reader->transcript, line_at(reader, line), line,
                                      reader->error)) {
                return false;
            }
        }
    }
    return !reader->transcript.closing ||
           fail(reader->error, last, N_("this bracket is never closed"));
}

static bool read_pgn(Reader *reader) {
    for (int line = reader->first; line < reader->end; line++) {
        const char *text = line_at(reader, line);
        if (alike_prefix(text, "[FEN")) {
            return fail(
                reader->error, line,
                N_("a game from a set position cannot be read from PGN: give the position as OBF"));
        }
        if (*text == '[' && strchr(text, '"') && strchr(text, ']') &&
            !*after_spaces(strrchr(text, ']') + 1)) {
            ledger_claim(&reader->ledger, line, CLAIM_FIELD);
        }
    }
    return read_moves(reader);
}

/* The squares, and then the side to move. It cuts `text` up. */
static bool set_position(Reader *reader, char *text, int line) {
    char *squares = trim(text), *side = squares + (*squares ? strlen(squares) - 1 : 0);
    bool is_white = *side == 'O' || *side == 'o';
    if (side == squares || !strchr("XOxo*", *side) || !strchr(" \t", side[-1])) {
        return fail(reader->error, line,
                    N_("the board must be followed by the side to move, X or O"));
    }
    *side = '\0';
    ReversiBoard board;
    int size;
    if (!reversi_board_read(squares, &board, &size, reader->error)) {
        return reader->error && fail(reader->error, line, "%s", reader->error->message);
    }
    ReversiRecord *record = reader->transcript.record;
    *record = reversi_record_new(size);
    reader->file->is_position =
        is_white || board.own != record->board.own || board.other != record->board.other;
    record->board = is_white ? reversi_pass(board) : board;
    record->side = is_white;
    return squares_count(board.own | board.other) >= FIRST_DISCS ||
           fail(reader->error, line, N_("a board has at least four discs"));
}

static bool read_obf(Reader *reader) {
    Text text = {0};
    const char *line = line_at(reader, reader->first);
    text_printf(&text, "%.*s ", (int)strcspn(line, ";%"), line);
    ledger_claim(&reader->ledger, reader->first, CLAIM_CONTENT);
    bool is_read = set_position(reader, text.bytes, reader->first);
    text_free(&text);
    return is_read;
}

static bool take_ggf_move(Reader *reader, int side, const char *value, int line) {
    ReversiRecord *record = reader->transcript.record;
    if (!reversi_moves(record->board, record->size) &&
        !reversi_is_over(record->board, record->size)) {
        record->board = reversi_pass(record->board);
        record->side ^= 1;
        record->has_passed = true;
    }
    const char *probe = value;
    if (transcript_take_square(&probe) >= 0 && side != record->side) {
        return fail(reader->error, line, N_("move %d is given to the wrong side"),
                    record->count + 1);
    }
    return transcript_read_move(&reader->transcript, &value, line, reader->error) &&
           (!*value || (*value == '/' && !strchr(value, '[')) ||
            fail(reader->error, line, N_("GGF does not allow '%s' here"), excerpt(value).text));
}

static bool take_property(Reader *reader, const char *name, char *value, int line) {
    if ((strcmp(name, "GM") == 0 && !utf8_alike(value, "Othello") &&
         !utf8_alike(value, "Reversi")) ||
        (strcmp(name, "TY") == 0 && strchr(value, 'a'))) {
        return fail(reader->error, line, N_("%s[%s] is another game than Reversi"), name,
                    excerpt(value).text);
    }
    if (strcmp(name, "BO") == 0) {
        return set_position(reader, value + strspn(value, "0123456789"), line);
    }
    return (strcmp(name, "B") != 0 && strcmp(name, "W") != 0) ||
           take_ggf_move(reader, *name == 'W', value, line);
}

/* It cuts `at` up. */
static bool read_properties(Reader *reader, char *at) {
    int line = reader->first;
    at += strspn(at, "0123456789 ");
    bool has_opened = strncmp(at, "(;", 2) == 0;
    for (at += has_opened ? 2 : 0; has_opened;) {
        for (; *at == ' ' || *at == '\n' || *at == '\t'; at++) {
            line += *at == '\n';
        }
        if (strncmp(at, ";)", 2) == 0) {
            at += 2;
            if (!*after_spaces(at)) {
                return true;
            }
            break;
        }
        char *open = at + strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), *close = strchr(open, ']');
        if (open == at || *open != '[' || !close) {
            break;
        }
        int first = line;
        for (const char *inner = open; inner < close; inner++) {
            line += *inner == '\n';
        }
        *open = *close = '\0';
        if (!take_property(reader, at, open + 1, first)) {
            return false;
        }
        at = close + 1;
    }
    return *after_spaces(at)
               ? fail(reader->error, line, N_("GGF does not allow '%s' here"), excerpt(at).text)
               : fail(reader->error, reader->end - 1, N_("the file ends before the game does"));
}

static bool read_ggf(Reader *reader) {
    Text text = {0};
    for (int line = reader->first; line < reader->end; line++) {
        text_printf(&text, "%s\n", is_open(reader, line) ? line_at(reader, line) : "");
        if (is_open(reader, line)) {
            ledger_claim(&reader->ledger, line, CLAIM_CONTENT);
        }
    }
    bool is_read = read_properties(reader, text.bytes);
    text_free(&text);
    return is_read;
}

typedef struct {
    const char *id, *label;
    bool (*begins_game)(const char *line, const char *before);
    bool (*read)(Reader *reader);
} Format;

enum { FORMAT_TRANSCRIPT, FORMAT_PGN, FORMAT_GGF, FORMAT_OBF };
static const Format FORMATS[] = {
    {"transcript", NC_("format", "a transcript"), begins_transcript, read_moves},
    {"pgn", "PGN", begins_pgn, read_pgn},
    {"ggf", "GGF", begins_ggf, read_ggf},
    {"obf", "OBF", begins_obf, read_obf},
};

/* By the first line that is no remark. */
static int format_of(const char *text) {
    text = after_spaces(text);
    while (*text == '#' || *text == '%') {
        text = after_spaces(text + strcspn(text, "\n"));
    }
    size_t marks = strspn(text, MARKS);
    if (marks >= 16 && strcspn(text, "XOxo") < marks) {
        return FORMAT_OBF;
    }
    if (*text == '[' && isalpha((uint8_t)text[1]) && strcspn(text, "\"") < strcspn(text, "]\n")) {
        return FORMAT_PGN;
    }
    return strncmp(text + strspn(text, "0123456789 "), "(;", 2) == 0 ? FORMAT_GGF
                                                                     : FORMAT_TRANSCRIPT;
}

bool reversi_has_signature(const char *text) {
    return format_of(text) != FORMAT_TRANSCRIPT;
}

/* Remarks anywhere; and above or below a transcript, prose. */
static void claim_notes(Reader *reader, bool has_prose) {
    int count = reader->ledger.count;
    for (int line = 1; line <= count; line++) {
        if (strchr("#%", *line_at(reader, line))) {
            ledger_claim(&reader->ledger, line, CLAIM_NOTE);
        }
    }
    for (int step = -1; has_prose && step <= 1; step += 2) {
        for (int line = step > 0 ? 1 : count;
             line >= 1 && line <= count &&
             (!is_open(reader, line) ||
              (is_prose(line_at(reader, line)) && !strpbrk(line_at(reader, line), "{}")));
             line += step) {
            ledger_claim(&reader->ledger, line, CLAIM_NOTE);
        }
    }
}

/* Counts the games, finds the lines of the wanted one, and skips the others. */
static bool find_game(Reader *reader, const Format *format) {
    ReversiFile *file = reader->file;
    int wanted = (int)max_int(file->wanted, 1), second = 0;
    const char *before = "";
    for (int line = 1; line <= reader->ledger.count; line++) {
        if (!is_open(reader, line)) {
            continue;
        }
        file->count +=
            file->is_released ? !*before : format->begins_game(line_at(reader, line), before);
        before = line_at(reader, line);
        second = !second && file->count == 2 ? line : second;
        if (file->count == wanted) {
            reader->first = reader->first ? reader->first : line;
            reader->end = line + 1;
        } else {
            ledger_skip(&reader->ledger, line, N_("other games"));
        }
    }
    if (file->count > 1 && (file->wanted == 0 || wanted > file->count)) {
        return fail(
            reader->error, file->wanted ? 0 : second,
            IS_PAGE ? N_("the file has more than one game: choose from 1 to %d under New game, "
                         "More settings")
                    : N_("the file has more than one game: choose from 1 to %d with --set game=N"),
            file->count);
    }
    return wanted == 1 || wanted <= file->count ||
           fail(reader->error, 0, N_("the file has no game number %d"), wanted);
}

bool reversi_file_read(ReversiFile *file, ReversiRecord *record, const char *text, Error *error) {
    Reader reader = {file, {.record = record, .is_released = file->is_released}, .error = error};
    const Format *format = &FORMATS[format_of(text)];
    NamedFormat named = named_format(text);
    ledger_open(&reader.ledger, text);
    for (int i = 0; i < COUNT_OF(FORMATS) && !file->is_released; i++) {
        if (utf8_alike(named.id, FORMATS[i].id)) {
            format = &FORMATS[i];
            ledger_claim(&reader.ledger, named.line, CLAIM_FIELD);
        }
    }
    claim_notes(&reader, format == &FORMATS[FORMAT_TRANSCRIPT]);
    bool is_read = find_game(&reader, format) && (file->count == 0 || format->read(&reader)) &&
                   ledger_check(&reader.ledger, error);
    if (file->is_position) {
        *record =
            (ReversiRecord){.board = record->board, .size = record->size, .side = record->side};
    }
    file->account = ledger_account(&reader.ledger, format->label);
    ledger_free(&reader.ledger);
    return is_read && (record->count > 0 || file->is_position || file->is_released ||
                       format == &FORMATS[FORMAT_OBF] ||
                       fail(error, 0, N_("there are no moves in this file")));
}

void reversi_file_say_size(const ReversiFile *file, const ReversiRecord *record, Text *out) {
    if (file->count > 1) {
        text_say(out, N_("number %d of %d, "), file->wanted, file->count);
    }
    if (file->is_position) {
        text_say(out, N_("a position on %d×%d"), record->size, record->size);
    } else {
        text_printf(out, trn(out->lang, "%d move", "%d moves", record->count), record->count);
    }
}
