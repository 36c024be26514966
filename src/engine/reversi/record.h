/* A game as its list of moves, and the usual notations: squares, transcripts and boards. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "engine/reversi/board.h"

enum { REVERSI_BLACK, REVERSI_WHITE, REVERSI_MAX_MOVES = 60 };

/* Passes make themselves and are not listed, so the side to move has a move until the game ends.
 * There is no padding: a record can be compared as bytes. */
typedef struct {
    ReversiBoard board;
    uint8_t size, side, count;
    bool has_passed; /* the other side had no answer to the last move */
    uint8_t moves[REVERSI_MAX_MOVES];
} ReversiRecord;

ReversiRecord reversi_record_new(int size);
/* Makes a legal move. */
void reversi_record_play(ReversiRecord *record, int square);
/* The game as it stood after its first `count` moves. */
ReversiRecord reversi_record_at(const ReversiRecord *record, int count);
Squares reversi_record_discs(const ReversiRecord *record, int side);

/* Why a move on any square from 0 to 63 is illegal, marked; or NULL. */
const char *reversi_record_refuse(const ReversiRecord *record, int square);

/* Plays a transcript on: "f5d6c3", in any form of transcript.c. On false the record is partly
 * played. */
bool reversi_record_read(ReversiRecord *record, const char *text, Error *error);
void reversi_record_print(Text *out, const ReversiRecord *record);

/* "d3", or "pass". */
typedef struct {
    char text[5];
} MoveName;
MoveName reversi_move_name(int move);

/* Reads 16, 36 or 64 squares, row by row from a1: X is Black, O is White and '-' is empty.
 * Spaces are ignored. The board is as Black sees it. */
bool reversi_board_read(const char *squares, ReversiBoard *board, int *size, Error *error);
