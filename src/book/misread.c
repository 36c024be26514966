#include "book/misread.h"

#include "base/utf8.h"
#include "calc/opcode.h"

#include <string.h>

/* Signs that no OCR's alphabet has, and what it puts for them. */
static const struct {
    const char *key;
    uint8_t code;
    bool is_plain; /* it can be nothing else */
} SIGNS[] = {
    {"T", OP_ENTER, true},  {"1", OP_ENTER, false},   {"I", OP_ENTER, false},
    {"|", OP_ENTER, false}, {"F", OP_ENTER, false},   {"Л", OP_PI, true},
    {"-", OP_DIV, false},   {"+", OP_DIV, false},     {"4-", OP_DIV, false},
    {"4-", OP_ADD, false},  {"-X", OP_ROTATE, false}, {"-->", OP_ROTATE, true},
    {"--", OP_SUB, true},   {"IN", OP_LN, true},      {"E*", OP_EXP, false},
    {"?", OP_ENTER, false}, {"?", OP_PI, false},
};

/* Letters that are taken for one another. Those before PLAIN_LETTERS only look alike. */
static const struct {
    const char *scanned, *printed;
} LETTERS[] = {
    {"З", "3"},
    {"Ш", "П1"},
    {"=#=", "#"},
    {"#=", "#"},
    {"=#", "#"},
    {"Б", "6"},
    {"H", "И"},
    {"E", "C"},
    {"Б", "B"},
    {"I", "1"},
    {".", ""},
    {"'", ""},
    {"_", ""},
    /* An old encoding has no room for these. */
    {"?", ">="},
    {"?", "!="},
    {"?", "^"},
};

enum { PLAIN_LETTERS = 5 };

static void add(Readings *readings, int code, bool is_plain) {
    if (code < 0 || readings->count == READINGS_MAX ||
        memchr(readings->codes, code, readings->count)) {
        return;
    }
    readings->is_plain |= is_plain && readings->count == 0;
    readings->codes[readings->count++] = code;
}

static int find_replaced(const Names *names, const char *key, int letter) {
    const char *at = strstr(key, LETTERS[letter].scanned);
    if (!at) {
        return NO_VALUE;
    }
    char replaced[2 * KEY_SIZE] = "";
    strncat(replaced, key, at - key);
    strncat(replaced, LETTERS[letter].printed, KEY_SIZE / 2);
    strncat(replaced, at + strlen(LETTERS[letter].scanned), KEY_SIZE);
    return names_find(names, replaced);
}

Readings misread_command(const Names *names, const char *key) {
    static const uint8_t TESTS[] = {OP_IF_NONZERO, OP_IF_NONNEGATIVE, OP_IF_NEGATIVE, OP_IF_ZERO};
    Readings readings = {0};
    add(&readings, names_find(names, key), true);
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strcmp(key, SIGNS[i].key) == 0) {
            add(&readings, SIGNS[i].code, SIGNS[i].is_plain);
        }
    }
    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        add(&readings, find_replaced(names, key, i), i < PLAIN_LETTERS);
    }
    size_t length = strlen(key);
    bool is_test = length >= 2 && key[0] == 'X' && strchr("0O", key[length - 1]) &&
                   strcspn(key, "0123456789") >= length - 1;
    for (int i = 0; is_test && !readings.is_plain && i < COUNT_OF(TESTS); i++) {
        add(&readings, TESTS[i], false);
    }
    return readings;
}

typedef struct {
    int plain, guess; /* each may be NO_VALUE */
} Nibble;

static Nibble read_nibble(uint32_t sign) {
    switch (sign) {
    case '1': return (Nibble){1, 0xB};
    case U'Б': return (Nibble){6, NO_VALUE};
    case U'З': return (Nibble){3, NO_VALUE};
    case 'U':
    case 'Q':
    case U'И': return (Nibble){NO_VALUE, 0};
    case 'I': return (Nibble){NO_VALUE, 1};
    case 'S': return (Nibble){NO_VALUE, 5};
    case 'T': return (Nibble){NO_VALUE, 0xD};
    case U'Ь':
    case U'Ъ': return (Nibble){NO_VALUE, 0xB};
    default: break;
    }
    char key[UTF8_MAX + 2] = "0";
    key[1 + utf8_encode(sign, key + 1)] = '\0';
    return (Nibble){key_code(key), NO_VALUE};
}

static void add_nibbles(Readings *readings, int high, int low, bool is_plain) {
    add(readings, high < 0 || low < 0 ? NO_VALUE : high << 4 | low, is_plain);
}

Readings misread_code(const char *key) {
    Readings readings = {0};
    uint32_t first = utf8_next(&key), second = utf8_next(&key);
    if (*key || !first) {
        return readings;
    }
    Nibble high = read_nibble(first);
    if (!second) {
        /* F is a blank on the display and A a dash that is easily lost; or a 0 was dropped. */
        readings.is_short = true;
        add_nibbles(&readings, high.plain == 0 ? 0 : NO_VALUE, 0xF, true);
        add_nibbles(&readings, first == '-' ? NO_VALUE : high.plain, 0xA, false);
        add_nibbles(&readings, 0, high.plain <= 9 ? high.plain : NO_VALUE, false);
        return readings;
    }
    Nibble low = read_nibble(second);
    add_nibbles(&readings, high.plain, low.plain, true);
    add_nibbles(&readings, high.plain, low.guess, false);
    add_nibbles(&readings, high.guess, low.plain, false);
    add_nibbles(&readings, high.guess, low.guess, false);
    return readings;
}
