/* UTF-8, and the case and look-alikes of Latin and Cyrillic letters. */
#pragma once

#include "base/common.h"

enum { UTF8_MAX = 4, UTF8_INVALID = 0xFFFD };

/* Reads one character of a NUL-terminated string and steps past it. A malformed byte reads as
 * UTF8_INVALID. At the end it returns 0 and stays. */
uint32_t utf8_next(const char **cursor);
/* Returns the number of bytes written. */
size_t utf8_encode(uint32_t code_point, char bytes[UTF8_MAX]);
bool utf8_is_valid(const void *bytes, size_t size);

/* Characters in a string, or in its first `size` bytes. */
int utf8_length(const char *string);
int utf8_count(const char *bytes, size_t size);
/* Copies as many whole characters as fit, and always a NUL. */
void utf8_copy(char *target, size_t capacity, const char *source);
void utf8_copy_span(char *target, size_t capacity, const char *start, const char *end);

/* Whether it steers a screen and shows nothing: a control code, or a mark of direction. */
bool utf8_is_control(uint32_t code_point);

uint32_t utf8_upper(uint32_t code_point);
/* Upper case, with Cyrillic look-alikes as Latin letters, any dash as '-', any space as ' '. */
uint32_t utf8_fold(uint32_t code_point);
/* Whether two strings are the same once folded. */
bool utf8_alike(const char *a, const char *b);
