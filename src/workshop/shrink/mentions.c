#include "workshop/shrink/mentions.h"

#include <string.h>

#include "base/alike.h"
#include "base/utf8.h"
#include "calc/opcode.h"
#include "program/interface/scanner.h"

typedef struct {
    const char *at;
    size_t size;
} Word;

enum { WORDS_KEPT = 5, HERE = 2 }; /* two before and two after */

/* A name or a number, with any @ before it; "!="; or one other sign. */
static Word next_word(const char **cursor, bool skips_quotes) {
    const char *at = *cursor + strspn(*cursor, " \t"), *end = at;
    if (*at == '"' && skips_quotes) {
        end = at + 1 + strcspn(at + 1, "\"\n");
        end += *end == '"';
    } else if (*at >= '0' && *at <= '9') {
        end += strspn(at, "0123456789");
    } else if (*at) {
        end += *at == '@';
        end += strncmp(at, "!=", 2) == 0 ? 2 : scanner_word_size(end);
        if (end == at) {
            utf8_next(&end);
        }
    }
    *cursor = end;
    return (Word){at, (size_t)(end - at)};
}

static bool is(Word word, const char *name) {
    return word.size > 0 && alike_span(word.at, word.size, name);
}

static bool is_equality(Word word) {
    return is(word, "=") || is(word, "!=") || is(word, "≠");
}

static int step_of(Word word, const Interface *interface) {
    for (int i = 0; *word.at == '@' && interface && i < interface->entry_count; i++) {
        if (alike_span(word.at + 1, word.size - 1, interface->entries[i].name)) {
            return interface->entries[i].step;
        }
    }
    int step = 0;
    for (size_t i = 0; i < word.size; i++) {
        if (word.at[i] < '0' || word.at[i] > '9' || i >= 3) {
            return -1;
        }
        step = step * 10 + word.at[i] - '0';
    }
    return step < ADDRESS_COUNT ? step : -1;
}

static void look_at(const Word words[WORDS_KEPT], const Interface *interface,
                    void (*visit)(void *context, Mention mention), void *context) {
    Word word = words[HERE], before = words[HERE - 1];
    int step = word.size > 0 ? step_of(word, interface) : -1;
    if (step < 0) {
        return;
    }
    bool is_label = *word.at == '@';
    Mention mention = {MENTION_NUMBER, step, is_label ? NULL : word.at, word.size};
    if (is(before, "БП") || is(before, "GOTO") || is(before, "GTO")) {
        mention.kind = MENTION_ENTRY;
    } else if ((is_equality(before) && is(words[0], "pc")) ||
               (is_equality(words[HERE + 1]) && is(words[HERE + 2], "pc"))) {
        mention.kind = MENTION_PLACE;
    } else if (!is_label) {
        return;
    }
    if (is_label || mention.kind != MENTION_ENTRY || word.size == 2) {
        visit(context, mention);
    }
}

void mentions_find(const char *text, const Interface *interface,
                   void (*visit)(void *context, Mention mention), void *context) {
    Word words[WORDS_KEPT] = {0};
    const char *cursor = text;
    for (int after_end = 0; after_end <= HERE; after_end += words[WORDS_KEPT - 1].size == 0) {
        memmove(words, words + 1, sizeof words - sizeof *words);
        words[WORDS_KEPT - 1] = next_word(&cursor, interface != NULL);
        look_at(words, interface, visit, context);
    }
}

typedef struct {
    Text *out;
    const char *rest;
    const int *moved;
} Mover;

static void move_mention(void *context, Mention mention) {
    Mover *mover = context;
    int step = mover->moved[mention.step];
    if (mention.digits && step >= 0) {
        text_add_bytes(mover->out, mover->rest, (size_t)(mention.digits - mover->rest));
        text_printf(mover->out, "%02d", step);
        mover->rest = mention.digits + mention.size;
    }
}

void mentions_move(Text *out, const char *text, const int *moved) {
    Mover mover = {out, text, moved};
    mentions_find(text, NULL, move_mention, &mover);
    text_add(out, mover.rest);
}
