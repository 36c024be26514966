/* set-up = {piece} [start]
 * piece  = [TEXT ":"] keys that end in a store | REGISTER ("=" | "|") NUMBER
 * start  = "В/О" "С/П" | "БП" ADDRESS ["С/П"]
 *
 * Pieces are parted by ; and by the ends of lines. Remarks in brackets do not count. The set-up
 * begins at the first piece, and ends at a start, at a register that is set again, or after
 * GAP_LINES lines with no store. */
#include "book/setup_keys.h"

#include "base/alike.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "calc/names.h"
#include "calc/opcode.h"
#include "program/interface.h"

#include <stdlib.h>
#include <string.h>

enum { GAP_LINES = 6, WORDS_MAX = 80, QUOTED_SIZE = 120 };

/* Longer ones first. */
static const char *const ANY_FRACTION[] = {"любое число от 0 до 1", "случайное число от 0 до 1",
                                           "число от 0 до 1",       "any number from 0 to 1",
                                           "a number from 0 to 1",  "number from 0 to 1"};

typedef struct {
    Names names;
    Text keys, left_out, start;
    unsigned stored; /* a bit for each register */
    bool is_over, has_seed;
} Finder;

typedef struct {
    char *items[WORDS_MAX];
    int count;
} Words;

static int code_of(const Finder *finder, const char *word) {
    char key[NAME_SIZE];
    name_fold(word, strlen(word), key);
    return names_find(&finder->names, key);
}

/* Takes out remarks, and puts SEED for a number that the player is to make up. */
static void add_bare(Text *out, const char *line) {
    for (const char *at = line, *after; *at;) {
        after = NULL;
        for (int i = 0; !after && i < COUNT_OF(ANY_FRACTION); i++) {
            after = alike_prefix(at, ANY_FRACTION[i]);
        }
        bool is_remark = *at == '(' && (at == line || at[-1] == ' ') && strchr(at, ')');
        text_add_bytes(out, after ? " SEED " : at, after ? strlen(" SEED ") : !is_remark);
        at = after ? after : is_remark ? strchr(at, ')') + 1 : at + 1;
    }
}

static Words cut_words(char *piece) {
    Words words = {0};
    for (char *word; words.count < WORDS_MAX && (word = cut_word(&piece));) {
        size_t length = strlen(word);
        bool is_label = length > 1 && word[length - 1] == ':' && words.count < WORDS_MAX / 8;
        while (length > 1 && strchr(",.", word[length - 1])) {
            word[--length] = '\0';
        }
        bool is_bullet = words.count == 0 && (utf8_alike(word, "-") || strchr("*|", *word)) &&
                         utf8_length(word) == 1;
        if (!is_bullet) {
            words.items[words.count++] = word;
        }
        words.count = is_label ? 0 : words.count;
    }
    return words;
}

/* Returns whether it has one, and leaves only the words before it. */
static bool find_start(Finder *finder, Words *words) {
    for (int i = 0; i + 1 < words->count; i++) {
        int code = code_of(finder, words->items[i]);
        const char *next = words->items[i + 1];
        bool is_jump = code == OP_GOTO && strlen(next) == 2 && strspn(next, "0123456789") == 2;
        if (is_jump || (code == OP_RETURN && code_of(finder, next) == OP_STOP)) {
            text_clear(&finder->start);
            text_printf(&finder->start, is_jump ? "БП %s С/П" : "В/О%.0s С/П", next);
            words->count = i;
            return true;
        }
    }
    return false;
}

/* The register of "R4 = 1.62" or "R4 | 1.62", or -1. */
static int assigned_register(const Words *words) {
    Dec number;
    bool has_form =
        words->count >= 3 && (strcmp(words->items[1], "=") == 0 || *words->items[1] == '|') &&
        dec_parse(words->items[2], &number) && (words->count == 3 || *words->items[3] == '|');
    for (int i = 0; has_form && i < CALC_MAX_REGISTERS; i++) {
        if (utf8_alike(words->items[0], program_value_name(i))) {
            return i;
        }
    }
    return -1;
}

/* Adds the words up to the last store, and returns the registers that they set. */
static unsigned spell_piece(const Finder *finder, const Words *words, Text *keys) {
    int assigned = assigned_register(words);
    if (assigned >= 0) {
        text_printf(keys, " %s %s", words->items[2], opcode_info(OP_STORE + assigned)->name);
        return 1U << assigned;
    }
    unsigned stored = 0;
    size_t kept = 0;
    for (int i = 0; i < words->count; i++) {
        int code = code_of(finder, words->items[i]);
        const Opcode *opcode = code < 0 ? NULL : opcode_info(code);
        bool is_named = opcode && opcode->name && code != OP_FRACTION;
        text_printf(keys, " %s", is_named ? opcode->name : words->items[i]);
        if (opcode && opcode->use == USE_STORE) {
            stored |= 1U << opcode->reg;
            kept = keys->length;
        }
    }
    text_truncate(keys, kept);
    return stored;
}

static bool are_keys(const char *keys) {
    char *copy = memory_copy_string(keys);
    for (char *seed; (seed = strstr(copy, "SEED"));) {
        memset(seed, '1', strlen("SEED"));
    }
    int length;
    bool are_good = !keys_find_bad(copy, &length) && !strstr(copy, "С/П");
    free(copy);
    return are_good;
}

/* Returns whether it sets a register. */
static bool take_piece(Finder *finder, char *piece) {
    Words words = cut_words(piece);
    bool has_start = find_start(finder, &words);
    Text keys = {0};
    unsigned stored = spell_piece(finder, &words, &keys);
    bool has_value = stored && (finder->stored || strncmp(keys.bytes, " П", strlen(" П")) != 0);
    bool is_good = has_value && are_keys(text_string(&keys));
    finder->is_over = is_good && !(stored & ~finder->stored);
    if (is_good && !finder->is_over) {
        finder->stored |= stored;
        finder->has_seed |= strstr(keys.bytes, "SEED") != NULL;
        text_add(&finder->keys, keys.bytes);
    } else if (stored && !is_good && utf8_length(keys.bytes) < QUOTED_SIZE) {
        text_printf(&finder->left_out, "%s%s", finder->left_out.length ? ";" : "", keys.bytes);
    }
    text_free(&keys);
    finder->is_over |= finder->stored && has_start;
    if (!finder->stored) {
        text_clear(&finder->start);
    }
    return stored;
}

static void find_in(Finder *finder, const char *notes) {
    char *copy = memory_copy_string(notes), *cursor = copy;
    Text bare = {0};
    int gap = 0;
    for (const char *line;
         (line = cut_line(&cursor)) && !(finder->is_over && finder->start.length);) {
        text_clear(&bare);
        add_bare(&bare, line);
        text_add_char(&bare, ';');
        gap += *line != '\0';
        for (char *piece = bare.bytes, *end; (end = strchr(piece, ';')); piece = end + 1) {
            *end = '\0';
            if (!finder->is_over) {
                gap = take_piece(finder, piece) ? 0 : gap;
            } else if (finder->start.length == 0) {
                Words words = cut_words(piece);
                find_start(finder, &words);
            }
        }
        finder->is_over |= finder->stored && gap > GAP_LINES;
        if (!finder->stored && gap > GAP_LINES) {
            text_clear(&finder->left_out);
        }
    }
    text_free(&bare);
    free(copy);
}

static void add_quoted(Text *out, const char *text) {
    text_add_char(out, '"');
    for (const char *at = text + strspn(text, " "); *at; at++) {
        text_add_char(out, *at == '"' ? '\'' : *at == '|' ? '/' : *at);
    }
    text_add_char(out, '"');
}

void setup_keys_offer(Listing *listing) {
    Program *program = &listing->program;
    if (program->declaration.count > 0 || *program->keys || program->has_state) {
        return;
    }
    Finder finder = {0};
    names_init(&finder.names);
    find_in(&finder, listing->notes);
    if (finder.stored) {
        Text field = {0};
        if (finder.left_out.length > 0) {
            add_quoted(&field, finder.left_out.bytes);
        }
        /* A start waits for what the player must set first. */
        text_printf(&field, "%s %s", finder.keys.bytes,
                    finder.left_out.length ? "" : text_string(&finder.start));
        if (finder.has_seed) {
            declaration_add(&program->declaration, "random", "seed 0.0001..0.9999", 0, NULL);
        }
        if (!declaration_add(&program->declaration, "offer", trim(field.bytes), 0, NULL) ||
            !interface_check(program, NULL)) {
            memset(&program->declaration, 0, sizeof program->declaration);
        }
        text_free(&field);
    }
    names_free(&finder.names);
    text_free(&finder.keys);
    text_free(&finder.left_out);
    text_free(&finder.start);
}
