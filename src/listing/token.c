#include "listing/token.h"

#include "base/utf8.h"
#include "calc/opcode.h"

#include <ctype.h>
#include <string.h>

bool token_join(const Token *tokens, int count, char key[KEY_SIZE]) {
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        size_t added = strlen(tokens[i].key);
        if (length + added >= KEY_SIZE) {
            return false;
        }
        memcpy(key + length, tokens[i].key, added);
        length += added;
    }
    key[length] = '\0';
    return true;
}

void tokens_fold(const Token *tokens, int count, char key[KEY_SIZE]) {
    const Token *last = &tokens[count - 1];
    name_fold(tokens->text, last->text + last->size - tokens->text, key);
}

bool token_is(const Token *token, const char *key) {
    return strcmp(token->key, key) == 0;
}

bool token_is_wordy(const Token *token) {
    int letters = 0;
    for (const char *cursor = token->key; *cursor;) {
        uint32_t folded = utf8_next(&cursor);
        letters += (folded >= 'A' && folded <= 'Z') || (folded >= U'А' && folded <= U'Я');
    }
    return letters >= 4;
}

static int decimal_digit(char character) {
    return character == 'O' ? 0 : character >= '0' && character <= '9' ? character - '0' : NO_VALUE;
}

int key_number(const char *key) {
    size_t length = strlen(key);
    int value = 0;
    if (length == 0 || length > 4) {
        return NO_VALUE;
    }
    for (size_t i = 0; i < length; i++) {
        if (decimal_digit(key[i]) < 0) {
            return NO_VALUE;
        }
        value = value * 10 + decimal_digit(key[i]);
    }
    return strcmp(key, "O") == 0 ? NO_VALUE : value;
}

int key_step(const char *key) {
    if ((key[0] == 'A' || key[0] == '-' || key[0] == '.') && decimal_digit(key[1]) >= 0 &&
        !key[2]) {
        return 100 + decimal_digit(key[1]);
    }
    int number = key_number(key);
    return number < 110 ? number : NO_VALUE;
}

static int take_nibble(const char **cursor) {
    uint32_t folded = utf8_next(cursor);
    switch (folded) {
    case '0' ... '9': return (int)folded - '0';
    case 'A' ... 'F': return (int)folded - 'A' + 10;
    case 'O': return 0;
    case '-': return 0xA;
    case 'L': return 0xB;
    case U'Г':
    case U'Д': return 0xD;
    default: return NO_VALUE;
    }
}

static int take_byte(const char **cursor) {
    int high = take_nibble(cursor);
    int low = take_nibble(cursor);
    return high < 0 || low < 0 ? NO_VALUE : high << 4 | low;
}

int key_code(const char *key) {
    int code = take_byte(&key);
    return *key ? NO_VALUE : code;
}

int key_explicit(const char *key) {
    if (strncmp(key, "0X", 2) == 0) {
        return key_code(key + 2);
    }
    if (key[0] == '$') {
        return key_code(key + 1);
    }
    key += key[0] == '0' && strlen(key) == 4;
    if (!isxdigit((unsigned char)key[0]) || !isxdigit((unsigned char)key[1])) {
        return NO_VALUE;
    }
    int code = take_byte(&key);
    return strcmp(key, "H") == 0 ? code : NO_VALUE;
}

int key_operand(const char *key) {
    int step = key_step(key);
    if (step >= 0) {
        return address_from_step(step);
    }
    /* An address may be written as its two keys, of which ВП types C. */
    if (decimal_digit(key[0]) >= 0 && strcmp(key + 1, "BП") == 0) {
        return decimal_digit(key[0]) << 4 | OP_EXPONENT;
    }
    /* L0 and ВО are commands before they are the addresses B0. */
    bool is_command = key[0] == 'L' || strcmp(key, "BO") == 0;
    return is_command ? NO_VALUE : (int)max_int(key_code(key), key_explicit(key));
}

int token_code(const Token *token) {
    if (token->mark) {
        return NO_VALUE;
    }
    bool is_short = token->gap == GAP_CELL && token->key[0] && !token->key[1];
    return is_short ? key_number(token->key)
                    : (int)max_int(key_code(token->key), key_explicit(token->key));
}

int token_packed_codes(const Token *token) {
    enum { PACKED_MIN = 6 };
    bool has_digit = false;
    for (int i = 0; i < token->size; i++) {
        if (!isxdigit((unsigned char)token->text[i])) {
            return 0;
        }
        has_digit |= token->text[i] <= '9';
    }
    return has_digit && token->size >= PACKED_MIN && token->size % 2 == 0 ? token->size / 2 : 0;
}

int token_wide_step(const Token *token) {
    return token->key[0] && token->key[1] ? key_step(token->key) : NO_VALUE;
}

bool token_ends_in_colon(const Token *token) {
    return token->size > 1 && token->text[token->size - 1] == ':';
}

bool token_is_among(const Token *token, const char *words) {
    for (size_t size; *words; words += size + (words[size] == ' ')) {
        char key[KEY_SIZE];
        size = strcspn(words, " ");
        name_fold(words, size, key);
        size_t length = strlen(key);
        if (strncmp(token->key, key, length) == 0 &&
            (!token->key[length] ||
             (strchr(":.,", token->key[length]) && !token->key[length + 1]))) {
            return true;
        }
    }
    return false;
}

Quote tokens_quote(const Token *tokens, int count) {
    Quote quote;
    const Token *last = &tokens[count - 1];
    utf8_copy_span(quote.text, sizeof quote.text, tokens->text, last->text + last->size);
    return quote;
}
