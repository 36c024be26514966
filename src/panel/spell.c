#include "panel/spell.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "calc/opcode.h"
#include "panel/keyboard.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { QUOTED_SIZE = 64 };

static void add_key(Keys *keys, int key) {
    if (keys->count < PANEL_QUEUE) {
        keys->keys[keys->count] = (uint8_t)key;
    }
    keys->count++;
}

/* The МК-52's two keys for its EEPROM are the panel's, not the machine's. */
static bool add_eeprom_key(Keys *keys, const char *word) {
    for (int i = CALC_KEY_COUNT; i < KEYBOARD_KEYS; i++) {
        KeyCap cap = keyboard_cap(MODEL_MK52, i);
        if (utf8_alike(word, cap.label)) {
            add_key(keys, cap.key);
            return true;
        }
    }
    return false;
}

/* The steps from 100, which the display shows as "-4", are typed with the point for their tens. */
static bool add_high_address(Keys *keys, const KeyReader *reader, const char *word) {
    int code = keys_opcode(reader->before, reader->last);
    size_t tens = strncmp(word, "10", 2) == 0 ? 2 : *word == '-' || *word == '.';
    if (code < 0 || !opcode_info(code)->takes_address || tens == 0 ||
        !isdigit((uint8_t)word[tens]) || word[tens + 1]) {
        return false;
    }
    add_key(keys, CALC_KEY_POINT);
    add_key(keys, word[tens] - '0');
    return true;
}

bool spell_keys(const char *line, Keys *keys, Error *error) {
    char *copy = memory_copy_string(line), *rest = copy;
    Text plain = {0};
    for (const char *word; (word = cut_word(&rest));) {
        text_printf(&plain, "%s ", word);
    }
    keys->count = 0;
    bool ok = true;
    KeyReader reader = {.rest = text_string(&plain)};
    for (CalcKey key; ok && (keys_next(&reader, &key) || reader.failed);) {
        char word[QUOTED_SIZE];
        utf8_copy_span(word, sizeof word, reader.word, reader.word + reader.word_length);
        if (reader.failed) {
            reader.failed = false;
            ok = add_eeprom_key(keys, word) ||
                 fail(error, 0, N_("\"%s\" is neither a key nor a command"), word);
        } else if (add_high_address(keys, &reader, word)) {
            reader.next = reader.count;
        } else {
            add_key(keys, (int)key);
        }
        ok = ok && (keys->count <= PANEL_QUEUE ||
                    fail(error, 0, N_("a line may press at most %d keys"), PANEL_QUEUE));
    }
    text_free(&plain);
    free(copy);
    return ok;
}

bool spell_address(const char *word, uint8_t *address) {
    int count = 0;
    for (*address = 0; *word; count++) {
        uint32_t digit = utf8_fold(utf8_next(&word));
        if (!(digit >= '0' && digit <= '9') && !(digit >= 'A' && digit <= 'F')) {
            return false;
        }
        *address = (uint8_t)(*address << 4 | (digit <= '9' ? digit - '0' : digit - 'A' + 10));
    }
    return count == 1 || count == 2;
}

bool spell_codes(const char *line, Codes *codes, Error *error) {
    if (strlen(line) == 3 && line[2] == 'h' &&
        spell_address((char[]){line[0], line[1], '\0'}, codes->codes)) {
        codes->count = 1;
        return true;
    }
    Keys keys;
    if (!spell_keys(line, &keys, error)) {
        return false;
    }
    Calc calc;
    calc_init(&calc, MODEL_MK61);
    calc.state.mode = CALC_MODE_PROGRAMMING;
    bool ok = true;
    for (int i = 0; ok && i < keys.count; i++) {
        ok = keys.keys[i] < CALC_KEY_COUNT;
        calc_press(&calc, ok ? keys.keys[i] : CALC_KEY_F);
        ok = ok && calc.state.mode == CALC_MODE_PROGRAMMING &&
             address_to_step(calc.state.pc) <= CALC_MAX_STEPS;
    }
    if (calc.state.prefix == CALC_PREFIX_ADDRESS_LOW) { /* "БП 7" */
        calc_type(&calc, "Сх", 0);
        calc.state.code[calc_cell(&calc, address_previous(calc.state.pc))] >>= 4;
    }
    codes->count = address_to_step(calc.state.pc);
    memcpy(codes->codes, calc.state.code, sizeof codes->codes);
    bool is_whole =
        calc.state.prefix == CALC_PREFIX_NONE || calc.state.prefix == CALC_PREFIX_ADDRESS_HIGH;
    return (ok && is_whole && codes->count > 0 && codes->count <= CALC_MAX_STEPS) ||
           fail(error, 0, N_("these keys do not make a step of a program"));
}
