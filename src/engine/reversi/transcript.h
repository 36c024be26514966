/* The moves of one game, read a line at a time. For this folder alone. */
#pragma once

#include "engine/reversi/record.h"

typedef struct {
    ReversiRecord *record;
    bool is_released;            /* passes and the numbers of moves are not checked */
    bool has_passed;             /* the pass that is due has been written */
    bool has_ended;              /* a score has been read */
    char closing;                /* of the comment or variation that is open, or 0 */
    int depth;                   /* of variations */
    int number, moves_at_number; /* the last number of a move, and the moves before it */
} Transcript;

/* Reads up to the end of the line. */
bool transcript_read_line(Transcript *transcript, const char *text, int line, Error *error);
/* Reads a square or a pass at *cursor. */
bool transcript_read_move(Transcript *transcript, const char **cursor, int line, Error *error);
/* Steps past a square and gives it, or else gives -1. */
int transcript_take_square(const char **cursor);
