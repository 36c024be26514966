/*   transcript = {move | NUMBER ("." | ")") | comment | filler} [score]
 *   move       = square | "pass" | "pa" | "ps"
 *   comment    = "#" to the end of the line | "{" … "}" | "(" … ")"
 *   filler     = a space or one of , ; . - ! ?
 *   score      = NUMBER ("-" | ":") NUMBER | "1/2-1/2" | "*"
 */
#include "engine/reversi/transcript.h"

#include "base/alike.h"
#include "base/lines.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

enum { NUMBER_DIGITS_MAX = 3 };

int transcript_take_square(const char **cursor) {
    const char *at = *cursor;
    uint32_t column = utf8_fold(utf8_next(&at)) - 'A', row = utf8_next(&at) - '1';
    if (column >= 8 || row >= 8) {
        return -1;
    }
    *cursor = at;
    return (int)(8 * row + column);
}

static bool take_pass(const char **cursor) {
    static const char *const PASSES[] = {"pass", "pa", "ps"};
    for (int i = 0; i < COUNT_OF(PASSES); i++) {
        const char *after = alike_prefix(*cursor, PASSES[i]);
        if (after) {
            *cursor = after;
            return true;
        }
    }
    return false;
}

bool transcript_read_move(Transcript *transcript, const char **cursor, int line, Error *error) {
    ReversiRecord *record = transcript->record;
    if (take_pass(cursor)) {
        bool is_due = (record->has_passed && !transcript->has_passed) ||
                      !reversi_moves(record->board, record->size);
        transcript->has_passed = true;
        return is_due || transcript->is_released ||
               fail(error, line, N_("a pass stands before move %d, but that side has a move"),
                    record->count + 1);
    }
    int square = transcript_take_square(cursor);
    if (square < 0) {
        const char *end = *cursor;
        utf8_next(&end);
        utf8_next(&end);
        return fail(error, line, N_("move %d: '%.*s' is not a square; a transcript is like f5d6c3"),
                    record->count + 1, (int)min_int(end - *cursor, (int64_t)strcspn(*cursor, "\n")),
                    *cursor);
    }
    const char *refusal =
        transcript->has_ended ? N_("the game is over") : reversi_record_refuse(record, square);
    if (refusal) {
        return fail(error, line, N_("move %d, %s, is illegal: %s"), record->count + 1,
                    reversi_move_name(square).text, tr(error ? error->lang : LANG_EN, refusal));
    }
    reversi_record_play(record, square);
    transcript->has_passed = false;
    return true;
}

/* Some number each move and some each pair, with or without the passes; but a gap is a lost line.
 */
static bool take_number(Transcript *transcript, int number, int line, Error *error) {
    int gap = number - transcript->number,
        moves = transcript->record->count - transcript->moves_at_number;
    bool follows = transcript->number == 0 || (gap >= 0 && gap <= max_int(moves, 1));
    int before = transcript->number;
    transcript->number = number;
    transcript->moves_at_number = transcript->record->count;
    return follows || transcript->is_released ||
           fail(error, line, N_("the numbers of the moves jump from %d to %d"), before, number);
}

/* A game that was given up may end in any score. One that was played out must have its own, with
 * or without the empty squares, and with either side first. */
static bool check_score(const ReversiRecord *record, int first, int second, int line,
                        Error *error) {
    int black = squares_count(reversi_record_discs(record, REVERSI_BLACK));
    int white = squares_count(reversi_record_discs(record, REVERSI_WHITE));
    int gap = abs(first - second);
    return first + second <= 1 || reversi_moves(record->board, record->size) ||
           gap == abs(black - white) ||
           gap == abs(reversi_final_score(record->board, record->size)) ||
           fail(error, line, N_("the score is given as %d–%d, but these moves end in %d–%d"), first,
                second, black, white);
}

/* A move's number or a score. */
static bool read_numbers(Transcript *transcript, const char **cursor, int line, Error *error) {
    size_t size = strspn(*cursor, DIGITS);
    const char *at = *cursor + size, *draw = alike_prefix(*cursor, "1/2-1/2");
    int first = (int)strtol(*cursor, NULL, 10);
    uint32_t mark = utf8_fold(utf8_next(&at));
    if ((size <= NUMBER_DIGITS_MAX || transcript->is_released) && (mark == '.' || mark == ')')) {
        *cursor = at;
        return take_number(transcript, first, line, error);
    }
    size_t second_size = strspn(at, DIGITS);
    if (!draw &&
        (size > 2 || (mark != '-' && mark != ':') || second_size == 0 || second_size > 2)) {
        return transcript_read_move(transcript, cursor, line, error);
    }
    *cursor = draw ? draw : at + second_size;
    transcript->has_ended = true;
    return draw || check_score(transcript->record, first, (int)strtol(at, NULL, 10), line, error);
}

/* Takes one character, if it opens a comment or is in one. */
static bool take_comment(Transcript *transcript, char character) {
    if (transcript->closing) {
        transcript->depth +=
            (character == '(' && transcript->closing == ')') - (character == transcript->closing);
        transcript->closing = transcript->depth > 0 ? transcript->closing : '\0';
        return true;
    }
    transcript->closing = character == '{' ? '}' : character == '(' ? ')' : '\0';
    transcript->depth = 1;
    return transcript->closing != '\0';
}

bool transcript_read_line(Transcript *transcript, const char *text, int line, Error *error) {
    bool is_read = true;
    while (is_read && *text && *text != '\n' && (*text != '#' || transcript->closing)) {
        const char *next = text;
        uint32_t character = utf8_fold(utf8_next(&next));
        if (take_comment(transcript, *text) ||
            (character < 0x80 && strchr(" \r,;.-!?*", (int)character))) {
            text = next;
        } else {
            is_read = (strchr(DIGITS, *text) ? read_numbers : transcript_read_move)(
                transcript, &text, line, error);
        }
    }
    return is_read;
}

bool reversi_record_read(ReversiRecord *record, const char *text, Error *error) {
    Transcript transcript = {.record = record};
    int line = 0;
    for (; *text; text += *text == '\n') {
        if (!transcript_read_line(&transcript, text, ++line, error)) {
            return false;
        }
        text += strcspn(text, "\n");
    }
    return !transcript.closing || fail(error, line, N_("this bracket is never closed"));
}
