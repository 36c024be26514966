/* The tic-tac-toe device as a netlist, for an n×n board with k in a row.
 *
 * A press travels: console → output port → one wire → input port → bus → decoder → permit gate
 * → cell → judge → lamp. Cells run row by row; they count from 0 here and from 1 in every name.
 * As in the paper, X is a cross and Y a nought. */
#pragma once

#include "base/error.h"
#include "circuit/netlist.h"

enum {
    CIRCUIT_MIN_SIZE = 2,
    CIRCUIT_MAX_SIZE = 15,
    CIRCUIT_MIN_ROW = 2,
    CIRCUIT_MAX_CELLS = CIRCUIT_MAX_SIZE * CIRCUIT_MAX_SIZE,
    CIRCUIT_MAX_BITS = 8,
    CIRCUIT_MAX_LINES = 812, /* 15×15 with two in a row */
};

enum { CROSSES, NOUGHTS, PLAYERS };

/* In the order that a press passes them. */
typedef enum {
    BLOCK_CONSOLE,
    BLOCK_OUT,
    BLOCK_IN,
    BLOCK_DECODER,
    BLOCK_PERMIT,
    BLOCK_CELLS,
    BLOCK_TURN,
    BLOCK_JUDGE,
    BLOCK_RESET,
    BLOCK_KINDS
} BlockKind;

/* The nets that belong to one player. Numbers are on the wires lowest bit first. */
typedef struct {
    Net key[CIRCUIT_MAX_CELLS], code[CIRCUIT_MAX_BITS], any;
    Net load, send[CIRCUIT_MAX_BITS + 2], wire;
    Net ready, receive[CIRCUIT_MAX_BITS], bus[CIRCUIT_MAX_BITS];
    Net request[CIRCUIT_MAX_CELLS], set[CIRCUIT_MAX_CELLS], mark[CIRCUIT_MAX_CELLS];
    Net line[CIRCUIT_MAX_LINES], win;
} PlayerNets;

typedef struct {
    int size, row; /* n and k */
    int cells, bits, lines, blocks;
    PlayerNets player[PLAYERS];
    Net reset, clear, turn, flip, full, draw;
    Netlist netlist;
} Circuit;

/* Builds the device; release it with free(). NULL, with the range, for a bad size or row. */
Circuit *circuit_new(int size, int row, Error *error);

/* The usual length of a winning line on this board: the whole side, and at most five. */
int circuit_default_row(int size);

/* Clocks from a button going down to its mark standing in the cell. */
int circuit_press_clocks(const Circuit *circuit);

/* Blocks are numbered kind by kind. A kind ignores the `player` or `row` that it does not have. */
typedef struct {
    BlockKind kind;
    int player, row; /* -1 where the kind has none */
} Block;

int circuit_block_number(const Circuit *circuit, BlockKind kind, int player, int row);
Block circuit_block(const Circuit *circuit, int number);
