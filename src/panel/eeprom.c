#include "panel/eeprom.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

/* A block is one register or seven steps. The chip erases by rows. */
enum { BLOCK_STEPS = 7, BLOCK_NIBBLES = 14, ROW_NIBBLES = 16, STEPS_MAX = 98 };

static const char SIGNATURE[] = "eggog-eeprom";

static int mantissa_digits(Dec x, int first, int last) {
    int value = 0;
    for (int place = first; place <= last; place++) {
        value = value * 10 + (int)(dec_nibbles(x) >> 4 * (8 - place) & 15);
    }
    return value;
}

void eeprom_select(Eeprom *eeprom, Dec x) {
    eeprom->address = mantissa_digits(x, 2, 5) % EEPROM_NIBBLES;
    eeprom->steps = (int)min_int(mantissa_digits(x, 6, 7), STEPS_MAX) / BLOCK_STEPS * BLOCK_STEPS;
}

/* The memory ring gives out a block's first step last. */
static int cell_of(int block, int byte) {
    return block * BLOCK_STEPS + (byte + 1) % BLOCK_STEPS;
}

static uint64_t get_block(const CalcState *state, bool is_data, int block) {
    if (is_data) {
        return dec_nibbles(state->reg[block]);
    }
    uint64_t nibbles = 0;
    for (int byte = 0; byte < BLOCK_STEPS; byte++) {
        nibbles |= (uint64_t)state->code[cell_of(block, byte)] << 8 * byte;
    }
    return nibbles;
}

static void set_block(CalcState *state, bool is_data, int block, uint64_t nibbles) {
    if (is_data) {
        state->reg[block] = dec_from_nibbles(nibbles & 0xFFFFFFFFFFFF);
        return;
    }
    for (int byte = 0; byte < BLOCK_STEPS; byte++) {
        state->code[cell_of(block, byte)] = (uint8_t)(nibbles >> 8 * byte);
    }
}

void eeprom_exchange(Eeprom *eeprom, CalcState *state) {
    for (int block = 0; block < eeprom->steps / BLOCK_STEPS; block++) {
        uint64_t given = get_block(state, eeprom->is_data, block), taken = 0;
        for (int i = 0; i < BLOCK_NIBBLES; i++) {
            int at = (eeprom->address + block * BLOCK_NIBBLES + i) % EEPROM_NIBBLES;
            if (eeprom->action == EEPROM_ERASE) {
                memset(&eeprom->nibbles[at - at % ROW_NIBBLES], 0, ROW_NIBBLES);
            } else if (eeprom->action == EEPROM_WRITE) {
                eeprom->nibbles[at] |= given >> 4 * i & 15;
            } else {
                taken |= (uint64_t)eeprom->nibbles[at] << 4 * i;
            }
        }
        set_block(state, eeprom->is_data, block, taken);
    }
}

bool eeprom_overwrites(const Eeprom *eeprom) {
    int count = eeprom->action == EEPROM_WRITE ? eeprom->steps / BLOCK_STEPS * BLOCK_NIBBLES : 0;
    for (int i = 0; i < count; i++) {
        if (eeprom->nibbles[(eeprom->address + i) % EEPROM_NIBBLES]) {
            return true;
        }
    }
    return false;
}

void eeprom_write(const Eeprom *eeprom, Text *out) {
    text_printf(out, "%s 1\n", SIGNATURE);
    for (int at = 0; at < EEPROM_NIBBLES; at++) {
        text_printf(out, (at + 1) % ROW_NIBBLES ? "%X" : "%X\n", eeprom->nibbles[at]);
    }
}

static bool read_header(char *line, Error *error) {
    const char *signature = line ? cut_word(&line) : NULL;
    const char *version = signature ? cut_word(&line) : NULL;
    if (!version || strcmp(signature, SIGNATURE) != 0) {
        return fail(error, 1, N_("this is not a file of the МК-52's EEPROM"));
    }
    return strcmp(version, "1") == 0 ||
           fail(error, 1, N_("the EEPROM file is of version %.20s, and this eggog reads version 1"),
                version);
}

static bool read_rows(char *rest, uint8_t *nibbles, Error *error) {
    int count = 0, number = 1;
    for (char *line; (line = cut_line(&rest)) != NULL;) {
        number++;
        line = trim(line);
        if (!*line) {
            continue;
        }
        if (count == EEPROM_NIBBLES || strlen(line) != ROW_NIBBLES ||
            strspn(line, "0123456789ABCDEFabcdef") != ROW_NIBBLES) {
            count = -1;
            break;
        }
        for (; *line; line++) {
            nibbles[count++] = (uint8_t)strtol((char[]){*line, '\0'}, NULL, 16);
        }
    }
    return count == EEPROM_NIBBLES ||
           fail(error, number, N_("the EEPROM needs 64 rows of 16 hex digits"));
}

bool eeprom_read(Eeprom *eeprom, const char *text, Error *error) {
    Text copy = {0};
    text_printf(&copy, "%s\n", text);
    char *rest = copy.bytes;
    uint8_t nibbles[EEPROM_NIBBLES];
    bool ok = read_header(cut_line(&rest), error) && read_rows(rest, nibbles, error);
    if (ok) {
        memcpy(eeprom->nibbles, nibbles, sizeof nibbles);
    }
    text_free(&copy);
    return ok;
}
