#include "listing/cell.h"

#include "base/utf8.h"
#include "calc/keys.h"
#include "calc/opcode.h"

#include <stdio.h>
#include <string.h>

int lexicon_label(const Lexicon *lexicon, const char *key) {
    for (int i = 0; i < lexicon->label_count; i++) {
        if (strcmp(lexicon->labels[i].key, key) == 0) {
            return i;
        }
    }
    return NO_VALUE;
}

bool lexicon_is_prose(const Lexicon *lexicon, const Token *token) {
    return token_is_wordy(token) && names_find(lexicon->names, token->key) < 0 &&
           key_explicit(token->key) < 0 && token_packed_codes(token) == 0;
}

ListingCell cell_of_code(int code) {
    return (ListingCell){
        .kind = CELL_CODE, .command = code, .operand = code, .label = NO_VALUE, .code = NO_VALUE};
}

/* The first command of "П5(6)", or NO_VALUE. */
static int first_alternative(const Lexicon *lexicon, const char *key) {
    size_t length = strlen(key);
    char first[KEY_SIZE];
    if (length < 4 || key[length - 1] != ')' || key[length - 3] != '(' ||
        !strchr("0123456789ABCDE", key[length - 2])) {
        return NO_VALUE;
    }
    utf8_copy_span(first, KEY_SIZE, key, key + length - 3);
    return names_find(lexicon->names, first);
}

/* "К7" names the key, and not the function that is printed over it. */
static int shifted_key(const Lexicon *lexicon, const char *key) {
    static const uint8_t CODES[] = {OP_NOP,  0x55,     0x56,     OP_TO_HMS,   OP_ABS,
                                    OP_SIGN, OP_TO_HM, OP_WHOLE, OP_FRACTION, OP_MAX,
                                    OP_AND,  OP_OR,    OP_XOR,   OP_NOT,      OP_RANDOM};
    int code = key[0] == 'K' ? names_find(lexicon->names, key + 1) : NO_VALUE;
    return code >= 0 && code < COUNT_OF(CODES) ? CODES[code] : NO_VALUE;
}

static int read_loosely(const Lexicon *lexicon, const Token *token) {
    /* "Fe" is what is left of Feˣ, and not the code FE. */
    if (token->size == 2 && memcmp(token->text, "Fe", 2) == 0) {
        return OP_EXP;
    }
    /* A second press of F changes nothing. */
    if (strncmp(token->key, "FF", 2) == 0 && token->key[2]) {
        return names_find(lexicon->names, token->key + 1);
    }
    /* The key that steps over a cell leaves it empty. */
    if (token_is(token, "ШГ->")) {
        return 0;
    }
    return (int)max_int(shifted_key(lexicon, token->key), first_alternative(lexicon, token->key));
}

static void read_odd_word(const Lexicon *lexicon, const Token *token, ListingCell *cell) {
    if ((cell->command = key_explicit(token->key)) >= 0) {
        cell->kind = CELL_CODE;
    } else if (token_is(token, "F")) {
        cell->command = OP_ROTATE;
        cell->kind = CELL_LONE_F;
    } else if ((cell->command = read_loosely(lexicon, token)) >= 0) {
        cell->kind = CELL_LOOSE;
    } else if (!strchr(token->key, '-') && (cell->command = key_code(token->key)) >= 0) {
        cell->kind = CELL_BARE_CODE;
    } else if (cell->operand >= 0 || cell->label >= 0) {
        cell->kind = CELL_ADDRESS;
    }
}

/* The key whose cap this is, or NO_VALUE. */
static int key_of_cap(const Lexicon *lexicon, const Token *token) {
    if (token_is(token, "[X]")) {
        return CALC_KEY_MUL;
    }
    if (!token->is_cap) {
        return NO_VALUE;
    }
    if (token_is(token, "F") || token_is(token, "K")) {
        return token_is(token, "F") ? CALC_KEY_F : CALC_KEY_K;
    }
    char key[KEY_SIZE + 1];
    snprintf(key, sizeof key, "%s0", token->key);
    int code = names_find(lexicon->names, token->key), row = names_find(lexicon->names, key);
    if (code < 0) {
        return row == OP_STORE ? CALC_KEY_STORE : row == OP_RECALL ? CALC_KEY_RECALL : NO_VALUE;
    }
    CalcKey keys[3];
    return keys_for_opcode((uint8_t)code, keys) == 1 ? (int)keys[0] : NO_VALUE;
}

/* Presses the caps of "[F] [-]" or "[К] [БП] [3]". Returns how many make a step, or 0. */
static int press_caps(const Lexicon *lexicon, const Token *tokens, int count, int *code) {
    CalcKey pressed[3], keys[3];
    int known = 0;
    for (int key; known < 3 && known < count && (key = key_of_cap(lexicon, tokens + known)) >= 0;) {
        pressed[known++] = key;
    }
    if (known == 0 || (count > 1 && pressed[0] == CALC_KEY_K && token_is(tokens + 1, "[X]"))) {
        return 0;
    }
    for (*code = 0; *code < OP_REFRESH; ++*code) {
        int used = keys_for_opcode((uint8_t)*code, keys);
        if (used > 0 && used <= known && memcmp(keys, pressed, used * sizeof *keys) == 0) {
            return used;
        }
    }
    *code = NO_VALUE;
    return 0;
}

bool cell_read_keys(const Token *tokens, int count, ListingCell *cell) {
    char key[KEY_SIZE];
    if (count != 2 || tokens[0].mark || tokens[1].mark || tokens[1].gap > GAP_SPACE ||
        strlen(tokens[0].key) != 1 || strlen(tokens[1].key) != 1 || !token_join(tokens, 2, key) ||
        key_number(key) < 0) {
        return false;
    }
    *cell = cell_of_code(key_operand(key));
    cell->text = tokens->text;
    cell->end = tokens[1].text + tokens[1].size;
    return true;
}

int cell_read(const Lexicon *lexicon, const Token *tokens, int count, Join join,
              ListingCell *cell) {
    *cell = cell_of_code(NO_VALUE);
    cell->kind = CELL_EMPTY;
    if (tokens->mark) {
        return 0;
    }
    int used = lexicon->has_caps ? press_caps(lexicon, tokens, count, &cell->command) : 0;
    used = used ? used : mnemonics_match(lexicon->names, tokens, count, join, &cell->command);
    if (used <= 1) {
        cell->operand = key_operand(tokens->key);
        cell->label = lexicon_label(lexicon, tokens->key);
    }
    if (used > 0) {
        cell->kind = CELL_MNEMONIC;
    } else {
        read_odd_word(lexicon, tokens, cell);
        used = cell->kind != CELL_EMPTY;
    }
    if (used > 0) {
        const Token *last = &tokens[used - 1];
        cell->has_arrow = cell->command >= OP_STORE && strchr(last->key, '^');
        cell->text = tokens->text;
        cell->end = last->text + last->size;
    }
    return used;
}

bool cell_is_jump(const ListingCell *cell) {
    return cell->command >= 0 && opcode_info((uint8_t)cell->command)->takes_address;
}

bool cell_is_flow(const ListingCell *cell) {
    int code = cell->command, row = code & 0xF0;
    if (code < OP_STOP || code >= OP_REFRESH) {
        return false;
    }
    return code == OP_STOP || code == OP_RETURN || opcode_info(code)->takes_address ||
           (code >= OP_K_IF_NONZERO && row != OP_K_STORE && row != OP_K_RECALL);
}
