/* The book sets instructions in small type, and so in longer lines than its text. A scan mixes the
 * two, a column of each in turn, and only the length of the lines parts them again. */
#include "book/instructions.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "book/heading.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_WIDTH = 38, TEXT_RUN = 3, LINES_MAX = 150, NOTE_WIDTH = 96 };

typedef struct {
    Line line;
    Token tokens[LINE_TOKENS];
} Cursor;

static bool advance(Cursor *cursor, const char *text) {
    cursor->line.tokens = cursor->tokens;
    while (line_next(&cursor->line, text)) {
        line_split(&cursor->line, (Syntax){.is_scanned = true});
        if (cursor->line.count > 0) {
            return true;
        }
    }
    return false;
}

static bool is_page_number(const Line *line) {
    return line->count == 1 && !line->tokens->mark && key_number(line->tokens->key) >= 0;
}

/* A line that may be of the main text. */
static bool is_narrow(const Line *line) {
    return utf8_count(line->text, line->end - line->text) <= TEXT_WIDTH;
}

static bool begins_sentence(const Line *line) {
    const char *first = line->tokens->text;
    uint32_t initial = utf8_next(&first);
    return initial == utf8_upper(initial) && token_is_wordy(line->tokens);
}

static bool has_keys(const Line *line) {
    for (int i = 0; i < line->count; i++) {
        if (strstr(line->tokens[i].key, "C/П") || strchr(line->tokens[i].key, '=')) {
            return true;
        }
    }
    return false;
}

/* Whether the main text cuts into a sentence at this line: a run of short lines begins, and the
 * sentence does not end with one of the first. */
static bool is_main_text(const Line *line, const char *text, Cursor *ahead) {
    ahead->line = *line;
    for (int run = 0; run < TEXT_RUN; run++) {
        if (!is_narrow(&ahead->line) || has_keys(&ahead->line) ||
            (ahead->line.end[-1] == '.' && !begins_sentence(line)) || !advance(ahead, text)) {
            return false;
        }
    }
    return true;
}

/* Joins a line to its paragraph, and mends a word that was broken between them. */
static void join(Text *paragraph, const Line *line) {
    const char *start = after_spaces(line->text), *first = start;
    uint32_t initial = utf8_next(&first);
    size_t length = paragraph->length;
    if (length > 2 && paragraph->bytes[length - 1] == '-' &&
        (paragraph->bytes[length - 2] & 0x80) && initial != utf8_upper(initial)) {
        text_truncate(paragraph, length - 1);
    } else if (length > 0) {
        text_add_char(paragraph, ' ');
    }
    for (const char *at = start; at < line->end; at++) {
        text_add_char(paragraph, *at == '\t' ? ' ' : *at);
    }
    text_truncate(paragraph, strlen(trim(paragraph->bytes)));
}

static bool ends_sentence(const Text *paragraph) {
    const char *space = strrchr(paragraph->bytes, ' ');
    bool is_short_form = space && (strcmp(space, " коп.") == 0 || strcmp(space, " руб.") == 0 ||
                                   strcmp(space, " (рис.") == 0 || strcmp(space, " рис.") == 0);
    return paragraph->bytes[paragraph->length - 1] == '.' && !is_short_form;
}

static bool goes_on(const Line *line) {
    return token_is_among(line->tokens, "время контрольный контрольные пример примеры примечание");
}

static void copy_instructions(Cursor *cursor, const char *text, Text *out) {
    Cursor *ahead = cursor + 1;
    const Line *line = &cursor->line;
    Text paragraph = {0};
    join(&paragraph, line);
    /* A copy that was set anew has a paragraph to a line. */
    bool has_columns = utf8_length(paragraph.bytes) < 2 * TEXT_WIDTH, is_cut = false;
    for (int lines = 0; lines < LINES_MAX && advance(cursor, text) && !heading_number(line);
         lines++) {
        bool is_ended = ends_sentence(&paragraph);
        if (is_ended && !goes_on(line) &&
            !(has_columns && !is_narrow(line) && begins_sentence(line))) {
            break;
        }
        is_cut =
            is_cut ? is_narrow(line) : has_columns && !is_ended && is_main_text(line, text, ahead);
        if (!is_cut && !is_page_number(line)) {
            join(&paragraph, line);
        }
    }
    text_add_wrapped(out, paragraph.bytes, 0, NOTE_WIDTH);
    text_add_char(out, '\n');
    text_free(&paragraph);
}

void instructions_find(const char *text, int number, Text *out) {
    Cursor *cursor = memory_new(2 * sizeof *cursor);
    while (cursor->line.number < number && line_next(&cursor->line, text)) {
    }
    for (int lines = 0;
         lines < LINES_MAX && advance(cursor, text) && !heading_number(&cursor->line); lines++) {
        if (heading_is_instructions(&cursor->line)) {
            copy_instructions(cursor, text, out);
            break;
        }
    }
    free(cursor);
}
