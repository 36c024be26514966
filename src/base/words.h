/* Cutting a text into lines, and a line into words. Both work in place, on the caller's copy. */
#pragma once

/* The line at *cursor without its \n, or NULL after the last. */
char *cut_line(char **cursor);
/* The next word at *cursor, or NULL when only spaces of any kind are left. */
char *cut_word(char **cursor);
/* Where the string goes on after spaces of any kind. */
const char *after_spaces(const char *string);
/* The string without the spaces round it. */
char *trim(char *string);
