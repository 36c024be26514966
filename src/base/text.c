#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

void text_clear(Text *text) {
    text_truncate(text, 0);
}

void text_truncate(Text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){.lang = text->lang};
}

/* Lengthens the text by `size` bytes and returns where they go. */
static char *extend(Text *text, size_t size) {
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + size + 1, 1);
    text->length += size;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - size;
}

void text_add_bytes(Text *text, const void *bytes, size_t size) {
    if (size > 0) {
        memcpy(extend(text, size), bytes, size);
    }
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char character) {
    *extend(text, 1) = character;
}

void text_add_code_point(Text *text, uint32_t code_point) {
    char bytes[UTF8_MAX];
    text_add_bytes(text, bytes, utf8_encode(code_point, bytes));
}

void text_repeat(Text *text, const char *string, int times) {
    for (int i = 0; i < times; i++) {
        text_add(text, string);
    }
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
    char small[256];
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(small, sizeof small, format, arguments);
    if (size >= (int)sizeof small) {
        vsnprintf(extend(text, size), (size_t)size + 1, format, again);
    } else if (size > 0) {
        text_add_bytes(text, small, size);
    }
    va_end(again);
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_say(Text *text, const char *format, ...) {
    if (!text) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, tr(text->lang, format), arguments);
    va_end(arguments);
}

static uint32_t printable(uint32_t code_point) {
    return utf8_is_control(code_point) && code_point != '\n' && code_point != '\t' ? UTF8_INVALID
                                                                                   : code_point;
}

void text_add_xml(Text *text, const char *string) {
    while (*string) {
        uint32_t code_point = utf8_next(&string);
        switch (code_point) {
        case '<': text_add(text, "&lt;"); break;
        case '>': text_add(text, "&gt;"); break;
        case '&': text_add(text, "&amp;"); break;
        case '"': text_add(text, "&quot;"); break;
        case '\'': text_add(text, "&#39;"); break;
        default: text_add_code_point(text, printable(code_point));
        }
    }
}

void text_add_printable(Text *text, const char *string) {
    while (*string) {
        text_add_code_point(text, printable(utf8_next(&string)));
    }
}

void text_make_printable(Text *text) {
    for (const char *at = text_string(text); *at;) {
        if (printable(utf8_next(&at)) == UTF8_INVALID) {
            Text safe = {.lang = text->lang};
            text_add_printable(&safe, text->bytes);
            text_free(text);
            *text = safe;
            return;
        }
    }
}

void text_add_padded(Text *text, const char *string, int width) {
    text_add(text, string);
    text_repeat(text, " ", width - utf8_length(string));
}

void text_add_wrapped(Text *text, const char *string, int indent, int width) {
    int column = indent;
    while (*string) {
        size_t spaces = strspn(string, " ");
        const char *word = string + spaces;
        size_t size = strcspn(word, " \n");
        int length = utf8_count(word, size);
        if (column > indent && size > 0 && column + (int)spaces + length > width) {
            text_add_char(text, '\n');
            text_repeat(text, " ", indent);
            column = indent;
            spaces = 0;
        }
        text_add_bytes(text, word - spaces, spaces + size);
        column += (int)spaces + length;
        string = word + size;
        if (*string == '\n') {
            text_add_char(text, *string++);
            text_repeat(text, " ", *string && *string != '\n' ? indent : 0);
            column = indent;
        }
    }
}

void lang_literal(Text *out, const char *english, const char *russian) {
    text_printf(out, "%c%s", LITERAL_MARK, english);
    text_add_char(out, '\0');
    text_add(out, russian ? russian : "");
}
