/* Texts inside a save: play/save.h. */
#include "base/utf8.h"
#include "play/save.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Controls, marks of direction and of byte order, other ends of lines, and malformed bytes. */
static bool is_fragile(uint32_t code) {
    return (code < ' ' && code != '\t') || (code >= 0x7F && code < 0xA0) ||
           (code >= 0x200B && code <= 0x200F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF || code == UTF8_INVALID;
}

static void embed_line(Text *out, const char *at, const char *end) {
    while (at < end) {
        const char *first = at;
        uint32_t code = utf8_next(&at);
        if (is_fragile(code) || (at == end && (code == ' ' || code == '\t'))) {
            for (; first < at; first++) {
                text_printf(out, "\\x%02X", (uint8_t)*first);
            }
        } else {
            text_add(out, code == '\\' ? "\\" : "");
            text_add_bytes(out, first, (size_t)(at - first));
        }
    }
}

void save_embed(Text *out, const char *keyword, const char *text) {
    do {
        const char *end = text + strcspn(text, "\n");
        text_printf(out, "%s%s", keyword, *text == '\n' ? "" : " ");
        embed_line(out, text, end);
        text_add(out, *end ? "\n" : "\\\n");
        text = end + (*end == '\n');
    } while (*text);
}

/* line = (CHARACTER | "\\" | "\x" HEX HEX)* ["\"] */
bool save_extract(Text *text, const char *line, bool *is_ended, Error *error) {
    if (*is_ended) {
        return fail(error, 0, N_("the text has ended: the line above closes with a backslash"));
    }
    size_t length = strlen(line);
    while (length > 0 && strchr(" \t", line[length - 1])) {
        length--; /* those of the text are escaped, so an editor has added these */
    }
    for (const char *at = line, *end = line + length; at < end; at++) {
        if (*at != '\\') {
            text_add_char(text, *at);
        } else if (at + 1 == end) {
            *is_ended = true;
        } else if (at[1] == '\\') {
            text_add_char(text, *++at);
        } else if (at[1] == 'x' && isxdigit((uint8_t)at[2]) && isxdigit((uint8_t)at[3]) &&
                   strncmp(at + 2, "00", 2) != 0) {
            text_add_char(text, (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16));
            at += 3;
        } else {
            return fail(error, 0, N_("in a save's text a backslash is written twice"));
        }
    }
    text_add(text, *is_ended ? "" : "\n");
    return true;
}
