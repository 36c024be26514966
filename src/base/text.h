/* A growing UTF-8 string that knows its reader's language: `Text text = {.lang = lang};` */
#pragma once

#include "base/lang.h"

#include <stdarg.h>

typedef struct {
    char *bytes; /* NULL until something is added; read it through text_string() */
    size_t length, capacity;
    Lang lang;
} Text;

const char *text_string(const Text *text);
/* Empties the text and keeps its memory. */
void text_clear(Text *text);
void text_truncate(Text *text, size_t length);
/* Releases the memory and leaves an empty text. */
void text_free(Text *text);

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const void *bytes, size_t size);
void text_add_char(Text *text, char character);
void text_add_code_point(Text *text, uint32_t code_point);
void text_repeat(Text *text, const char *string, int times);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments);
/* Translates a marked format, then prints. A NULL text takes nothing, as when nobody asks why. */
void text_say(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a user's own label in both languages, as a string that tr() takes like a marked one. It
 * holds NULs, so copy all `length` + 1 bytes. `russian` may be NULL. Never use it as a format. */
void lang_literal(Text *out, const char *english, const char *russian);

/* Adds a user's text for HTML or SVG, in an element or in a quoted attribute. */
void text_add_xml(Text *text, const char *string);
/* Adds a user's text for a terminal: control characters but \n and \t, and marks of direction,
 * become U+FFFD. */
void text_add_printable(Text *text, const char *string);
/* The same in place. */
void text_make_printable(Text *text);
/* Adds `string` and as many spaces as make it `width` characters. */
void text_add_padded(Text *text, const char *string, int width);
/* Adds `string` broken at spaces into lines of at most `width` characters. Later lines are
 * indented by `indent`, and the first is taken to begin there too. */
void text_add_wrapped(Text *text, const char *string, int indent, int width);
