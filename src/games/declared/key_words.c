/* A line of keys as a move. Each argument holds twelve, as the digits 1…30 of a number in base 32.
 */
#include "games/declared/declared.h"

enum { KEY_BITS = 5, PER_ARGUMENT = KEYS_MAX / ARGS_MAX };

bool keys_read_move(const char *words, Move *move, Error *error) {
    KeyReader reader = {.rest = words};
    int count = 0;
    for (CalcKey key; keys_next(&reader, &key); count++) {
        if (count == KEYS_MAX) {
            return fail(error, 0, N_("a line may press at most %d keys"), KEYS_MAX);
        }
        move->arg[count / PER_ARGUMENT] |= (int64_t)(key + 1) << count % PER_ARGUMENT * KEY_BITS;
    }
    if (reader.failed) {
        return fail(error, 0, N_("'%.*s' is neither a move nor a key"),
                    (int)min_int(reader.word_length, KEYS_PER_WORD), reader.word);
    }
    return count > 0 || fail(error, 0, N_("write it so: %s"), "keys 5 П1 С/П");
}

int keys_of_move(const Move *move, uint8_t keys[KEYS_MAX]) {
    int count = 0;
    for (; count < KEYS_MAX; count++) {
        int digit = (int)(move->arg[count / PER_ARGUMENT] >> count % PER_ARGUMENT * KEY_BITS & 31);
        if (digit == 0 || digit > CALC_KEY_COUNT) {
            break;
        }
        keys[count] = (uint8_t)(digit - 1);
    }
    return count;
}

void keys_print_move(Text *out, const Move *move) {
    uint8_t keys[KEYS_MAX];
    keys_print(out, keys, keys_of_move(move, keys));
}
