/* A WTHOR file is a header of 16 bytes, with the count of games at 4 and the board's size at 12,
 * and then 68 bytes for each game: 8 of players and scores, and 60 moves as 10·row + column. */
#include "engine/reversi/game_file.h"

enum { HEADER = 16, COUNT_AT = 4, SIZE_AT = 12, GAME = 68, MOVES_AT = 8 };

bool wthor_is_file(const void *bytes, size_t size) {
    const uint8_t *header = bytes;
    if (size < HEADER + GAME || (size - HEADER) % GAME != 0) {
        return false;
    }
    uint32_t count = 0;
    for (int i = 3; i >= 0; i--) {
        count = count << 8 | header[COUNT_AT + i];
    }
    return count == (size - HEADER) / GAME && (header[SIZE_AT] == 0 || header[SIZE_AT] == 8);
}

void wthor_write_pgn(const void *bytes, size_t size, Text *out) {
    for (size_t at = HEADER; at < size; at += GAME) {
        const uint8_t *moves = (const uint8_t *)bytes + at + MOVES_AT;
        int count = REVERSI_MAX_MOVES;
        while (count > 0 && moves[count - 1] == 0) {
            count--;
        }
        text_add(out, "[Site \"WTHOR\"]\n");
        for (int i = 0; i < count; i++) {
            /* What is no square is written as none, and refused with its move's number. */
            text_printf(out, "%c%d", moves[i] % 10 ? 'a' + moves[i] % 10 - 1 : 'x',
                        moves[i] / 10 > 8 ? 0 : moves[i] / 10);
        }
        text_add(out, " *\n");
    }
}
