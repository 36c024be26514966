#include "base/utf8.h"

#include <string.h>

static bool is_continuation(unsigned char byte) {
    return (byte & 0xC0) == 0x80;
}

/* The size of the well-formed character at `bytes`, or 0. It reads no further than a NUL. */
static size_t decode(const unsigned char *bytes, size_t available, uint32_t *code_point) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80) {
        *code_point = bytes[0];
        return 1;
    }
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > available) {
        return 0;
    }
    uint32_t value = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(bytes[i])) {
            return 0;
        }
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (value < SMALLEST[size] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000)) {
        return 0;
    }
    *code_point = value;
    return size;
}

uint32_t utf8_next(const char **cursor) {
    uint32_t code_point = UTF8_INVALID;
    size_t size = decode((const unsigned char *)*cursor, UTF8_MAX, &code_point);
    if (code_point != 0) {
        *cursor += size ? size : 1;
    }
    return code_point;
}

size_t utf8_encode(uint32_t code_point, char bytes[UTF8_MAX]) {
    if (code_point < 0x80) {
        bytes[0] = (char)code_point;
        return 1;
    }
    size_t size = code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code_point >>= 6) {
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
    }
    bytes[0] = (char)(0xFF00U >> size | code_point);
    return size;
}

bool utf8_is_valid(const void *bytes, size_t size) {
    uint32_t code_point;
    for (size_t at = 0, step; at < size; at += step) {
        step = decode((const unsigned char *)bytes + at, size - at, &code_point);
        if (step == 0) {
            return false;
        }
    }
    return true;
}

int utf8_count(const char *bytes, size_t size) {
    int count = 0;
    for (size_t i = 0; i < size; i++) {
        count += !is_continuation(bytes[i]);
    }
    return count;
}

int utf8_length(const char *string) {
    return utf8_count(string, strlen(string));
}

void utf8_copy_span(char *target, size_t capacity, const char *start, const char *end) {
    size_t size = end - start;
    if (size >= capacity) {
        size = capacity - 1;
        while (size > 0 && is_continuation(start[size])) {
            size--;
        }
    }
    memmove(target, start, size);
    target[size] = '\0';
}

void utf8_copy(char *target, size_t capacity, const char *source) {
    utf8_copy_span(target, capacity, source, source + strnlen(source, capacity));
}

bool utf8_is_control(uint32_t code_point) {
    switch (code_point) {
    case 0x00 ... 0x1F:
    case 0x7F ... 0x9F:
    case 0x061C:
    case 0x200E ... 0x200F:
    case 0x2028 ... 0x202E:
    case 0x2066 ... 0x206F: return true;
    default: return false;
    }
}

uint32_t utf8_upper(uint32_t code_point) {
    if ((code_point >= 'a' && code_point <= 'z') || (code_point >= U'а' && code_point <= U'я')) {
        return code_point - 0x20;
    }
    return code_point == U'ё' ? U'Ё' : code_point;
}

uint32_t utf8_fold(uint32_t code_point) {
    uint32_t upper = utf8_upper(code_point);
    switch (upper) {
    case U'А': return 'A';
    case U'В': return 'B';
    case U'С': return 'C';
    case U'Е':
    case U'Ё': return 'E';
    case U'Н': return 'H';
    case U'К': return 'K';
    case U'М': return 'M';
    case U'О': return 'O';
    case U'Р': return 'P';
    case U'Т': return 'T';
    case U'Х': return 'X';
    case U'У': return 'Y';
    case 0x2010 ... 0x2015:
    case 0x2212: return '-';
    case '\t':
    case 0xA0:
    case 0x2000 ... 0x200A:
    case 0x202F:
    case 0x3000: return ' ';
    default: return upper;
    }
}

bool utf8_alike(const char *a, const char *b) {
    while (*a && *b) {
        if (utf8_fold(utf8_next(&a)) != utf8_fold(utf8_next(&b))) {
            return false;
        }
    }
    return !*a && !*b;
}
