/* Files of Reversi games and positions: transcripts, PGN, GGF, OBF and WTHOR. */
#pragma once

#include "base/lines.h"
#include "engine/reversi/record.h"

#define REVERSI_FORMATS "transcript, pgn, ggf, obf"

typedef struct {
    int wanted;       /* the caller sets it: a game's number from 1, or 0 for the only one */
    bool is_released; /* and this, for a save of rules 1, where a pass or a number could be anywhere
                       */
    int count;        /* of games in the file */
    bool is_position; /* it does not begin with the usual four discs, so the record has no moves */
    Account account;
} ReversiFile;

/* `record` is an empty game, whose size GGF and OBF overrule. In a position the side to move may
 * have to pass. */
bool reversi_file_read(ReversiFile *file, ReversiRecord *record, const char *text, Error *error);
/* "game 2 of 30, 60 moves", for the account. */
void reversi_file_say_size(const ReversiFile *file, const ReversiRecord *record, Text *out);
/* Whether the text begins as PGN, GGF or OBF. */
bool reversi_has_signature(const char *text);

/* The French federation's binary file of games. */
bool wthor_is_file(const void *bytes, size_t size);
/* Adds the games of such a file as PGN, so that a save can hold them. */
void wthor_write_pgn(const void *bytes, size_t size, Text *out);
