/* A line of words as keys, and back. */
#include "base/utf8.h"
#include "calc/keys.h"
#include "calc/names.h"
#include "calc/opcode.h"

#include <stdio.h>
#include <string.h>

enum { JOINED_MAX = 3 };

static const char SPACES[] = " \t\r\n";

/* Words that are neither a key's name nor a command. CALC_KEY_0 stands for no prefix. */
static const struct {
    const char *name;
    CalcKey prefix, key;
} OTHER_WORDS[] = {
    {"АВТ", CALC_KEY_F, CALC_KEY_NEGATE},   {"AUTO", CALC_KEY_F, CALC_KEY_NEGATE},
    {"ПРГ", CALC_KEY_F, CALC_KEY_EXPONENT}, {"PRG", CALC_KEY_F, CALC_KEY_EXPONENT},
    {"CF", CALC_KEY_F, CALC_KEY_CLEAR},     {"SST", CALC_KEY_0, CALC_KEY_FORWARD},
    {"BST", CALC_KEY_0, CALC_KEY_BACK},     {"ШГ→", CALC_KEY_0, CALC_KEY_FORWARD},
    {"ШГ←", CALC_KEY_0, CALC_KEY_BACK},
};

static void add_key(KeyReader *reader, CalcKey key) {
    reader->keys[reader->count++] = (uint8_t)key;
}

/* Types a signed run of digits, with one point if it may have one. NULL if there is no digit. */
static const char *spell_digits(KeyReader *reader, const char *at, bool may_have_point) {
    bool minus = *at == '-';
    at += minus || *at == '+';
    bool any = false;
    for (;; at++) {
        if (*at >= '0' && *at <= '9') {
            add_key(reader, (CalcKey)(*at - '0'));
            any = true;
        } else if ((*at == '.' || *at == ',') && may_have_point) {
            if (!any) {
                add_key(reader, CALC_KEY_0); /* the point alone starts no number */
            }
            add_key(reader, CALC_KEY_POINT);
            may_have_point = false;
        } else {
            break;
        }
    }
    if (minus) {
        add_key(reader, CALC_KEY_NEGATE);
    }
    return any ? at : NULL;
}

static bool spell_number(KeyReader *reader) {
    const char *at = spell_digits(reader, reader->word, true);
    if (at != NULL && (*at == 'e' || *at == 'E')) {
        add_key(reader, CALC_KEY_EXPONENT);
        at = spell_digits(reader, at + 1, false);
    }
    return at == reader->word + reader->word_length;
}

/* Adds the keys of an opcode, less the last `dropped`. */
static bool add_opcode(KeyReader *reader, int code, int dropped) {
    CalcKey keys[3];
    int count = code < 0 ? 0 : keys_for_opcode((uint8_t)code, keys);
    /* The "x≠0" of "К x≠0 7" brings no F of its own. */
    bool is_indirect = count > 0 && reader->last == CALC_KEY_K && opcode_info(code)->test;
    for (int i = is_indirect; i < count - dropped; i++) {
        add_key(reader, keys[i]);
    }
    return count > 0;
}

static bool is_written(const KeyReader *reader, const char *name) {
    return name && name[0] == reader->word[0] &&
           strncmp(name, reader->word, reader->word_length) == 0 && !name[reader->word_length];
}

/* The short cut for words that are written as eggog writes them. */
static bool spell_exact(KeyReader *reader) {
    for (int key = CALC_KEY_POINT; key < CALC_KEY_COUNT; key++) {
        if (is_written(reader, keys_name(key))) {
            add_key(reader, key);
            return true;
        }
    }
    for (int code = 0; code < OP_REFRESH; code++) {
        if (is_written(reader, opcode_info(code)->name)) {
            return add_opcode(reader, code, 0);
        }
    }
    return false;
}

static bool is_spelling(const char *key, const char *name) {
    char folded[NAME_SIZE];
    name_fold(name, strlen(name), folded);
    return strcmp(key, folded) == 0;
}

static bool spell_key(KeyReader *reader, const char *key) {
    for (int i = CALC_KEY_POINT; i < CALC_KEY_COUNT; i++) {
        if (is_spelling(key, keys_name(i))) {
            add_key(reader, i);
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(OTHER_WORDS); i++) {
        if (is_spelling(key, OTHER_WORDS[i].name)) {
            if (OTHER_WORDS[i].prefix != CALC_KEY_0) {
                add_key(reader, OTHER_WORDS[i].prefix);
            }
            add_key(reader, OTHER_WORDS[i].key);
            return true;
        }
    }
    return false;
}

/* The "A" of "ИП A", and the "A4" of "БП A4". */
static bool spell_nibbles(KeyReader *reader, const char *key) {
    int code = keys_opcode(reader->before, reader->last);
    if (code < 0 || (opcode_info(code)->use == USE_NONE && !opcode_info(code)->takes_address) ||
        utf8_length(key) != 1 + opcode_info(code)->takes_address) {
        return false;
    }
    while (*key) {
        int nibble = name_register(utf8_next(&key));
        if (nibble < 0) {
            reader->count = 0;
            return false;
        }
        add_key(reader, nibble);
    }
    return true;
}

/* A command in one word or a few; or one that awaits its register, "x→П". */
static bool spell_command(KeyReader *reader, const Names *names, const char *first) {
    char key[NAME_SIZE + 1];
    snprintf(key, sizeof key, "%s0", first);
    int row = names_find(names, key);
    if (add_opcode(reader, names_find(names, first), 0) ||
        (row >= 0 && opcode_info(row)->use != USE_NONE && !opcode_info(row)->takes_address &&
         add_opcode(reader, row, 1))) {
        return true;
    }
    const char *end = reader->rest;
    for (int words = 2; words <= JOINED_MAX && *end; words++) {
        end += strspn(end, SPACES);
        end += strcspn(end, SPACES);
        name_fold(reader->word, end - reader->word, key);
        if (add_opcode(reader, names_find(names, key), 0)) {
            reader->rest = end;
            return true;
        }
    }
    return false;
}

static bool spell_folded(KeyReader *reader) {
    char key[NAME_SIZE];
    name_fold(reader->word, reader->word_length, key);
    if (spell_key(reader, key) || spell_nibbles(reader, key)) {
        return true;
    }
    Names names;
    names_init(&names);
    bool is_known = spell_command(reader, &names, key);
    names_free(&names);
    return is_known;
}

static bool read_word(KeyReader *reader) {
    for (int i = 0; i < reader->count; i++) {
        reader->before = reader->last;
        reader->last = reader->keys[i];
    }
    reader->word = reader->rest + strspn(reader->rest, SPACES);
    reader->word_length = (int)strcspn(reader->word, SPACES);
    reader->rest = reader->word + reader->word_length;
    reader->count = reader->next = 0;
    if (reader->word_length == 0) {
        return false;
    }
    if (reader->word_length < KEYS_PER_WORD && spell_number(reader)) {
        return true;
    }
    reader->count = 0;
    reader->failed = !spell_exact(reader) && !spell_folded(reader);
    return !reader->failed;
}

bool keys_next(KeyReader *reader, CalcKey *key) {
    if (reader->failed || (reader->next == reader->count && !read_word(reader))) {
        return false;
    }
    *key = (CalcKey)reader->keys[reader->next++];
    return true;
}

const char *keys_find_bad(const char *line, int *length) {
    KeyReader reader = {.rest = line};
    while (read_word(&reader)) {
    }
    *length = reader.word_length;
    return reader.failed ? reader.word : NULL;
}

/* The command that the keys begin with, if it takes more than one; sets how many. */
static int command_at(const uint8_t *keys, int count, int *used) {
    bool is_shifted = (keys[0] == CALC_KEY_F || keys[0] == CALC_KEY_K) && count > 1;
    int code = is_shifted ? keys_opcode(keys[0], keys[1]) : keys_opcode(CALC_KEY_0, keys[0]);
    *used = 1 + is_shifted;
    if (code >= 0 && opcode_info(code)->use != USE_NONE && !opcode_info(code)->takes_address) {
        code = *used < count && keys[*used] <= CALC_KEY_ENTER ? code | keys[(*used)++] : -1;
    }
    /* After К, the name of a test would be read as the indirect one. */
    return *used > 1 && code >= 0 && !opcode_info(code)->takes_address ? code : -1;
}

void keys_print(Text *out, const uint8_t *keys, int count) {
    int digits = 0;
    bool has_point = false;
    for (int at = 0, used; at < count; at += used) {
        int code = command_at(keys + at, count - at, &used);
        bool is_point = keys[at] == CALC_KEY_POINT && digits > 0 && !has_point;
        bool is_in_number = keys[at] <= CALC_KEY_9 || is_point;
        bool goes_on = is_in_number && digits > 0 && digits < KEYS_PER_WORD / 2;
        text_add(out, at > 0 && !goes_on ? " " : "");
        text_add(out, code >= 0             ? opcode_info(code)->name
                      : is_point && goes_on ? "."
                                            : keys_name(keys[at]));
        has_point = goes_on && (has_point || is_point);
        digits = goes_on ? digits + 1 : keys[at] <= CALC_KEY_9;
        used = code >= 0 ? used : 1;
    }
}
