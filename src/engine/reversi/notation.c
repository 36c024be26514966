/* The notations of record.h. */
#include "base/utf8.h"
#include "engine/reversi/record.h"

#include <string.h>

MoveName reversi_move_name(int move) {
    if (move >= REVERSI_PASS) {
        return (MoveName){"pass"};
    }
    return (MoveName){{(char)('a' + move % 8), (char)('1' + move / 8)}};
}

void reversi_record_print(Text *out, const ReversiRecord *record) {
    for (int i = 0; i < record->count; i++) {
        text_add(out, reversi_move_name(record->moves[i]).text);
    }
}

static bool is_among(uint32_t character, const char *set) {
    return character > 0 && character < 128 && strchr(set, (int)character);
}

/* Moves the squares, read as one row, into rows of `size`. */
static Squares fold_rows(Squares row, int size) {
    Squares squares = 0;
    for (; row; row &= row - 1) {
        int place = squares_first(row);
        squares |= squares_of(8 * (place / size) + place % size);
    }
    return squares;
}

bool reversi_board_read(const char *squares, ReversiBoard *board, int *size, Error *error) {
    ReversiBoard row = {0, 0};
    int count = 0;
    while (*squares) {
        const char *start = squares;
        uint32_t mark = utf8_fold(utf8_next(&squares));
        if (is_among(mark, " \t\r\n")) {
            continue;
        }
        if (!is_among(mark, "X*BO0W-._")) {
            return fail(error, 0, N_("square %d of the board is '%.*s', but must be X, O or -"),
                        count + 1, (int)(squares - start), start);
        }
        row.own |= is_among(mark, "X*B") ? squares_of(count) : 0;
        row.other |= is_among(mark, "O0W") ? squares_of(count) : 0;
        count++;
    }
    if (count != 16 && count != 36 && count != 64) {
        return fail(error, 0, N_("the board ends after square %d, but must have 64, 36 or 16"),
                    count);
    }
    *size = count == 64 ? 8 : count == 36 ? 6 : 4;
    *board = (ReversiBoard){fold_rows(row.own, *size), fold_rows(row.other, *size)};
    return true;
}
