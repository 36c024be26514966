/* Reading the user's files. Paths and errors are as in host/files.h. */
#pragma once

#include "host/files.h"

#include <stdio.h>

enum { FILE_SIZE_MAX = 16 << 20 };

/* Keeps --encoding and --from for the whole process. Either may be NULL. */
void reading_choose(const char *encoding, const char *format);
const char *reading_encoding(void);
const char *reading_format(void);

/* Adds the bytes of a file, or of standard input for "-". Refuses more than FILE_SIZE_MAX. */
bool file_read(const char *path, Text *bytes, Error *error);
/* The same, decoded to clean UTF-8 (base/encoding.h) from the encoding that the user named. */
bool file_read_text(const char *path, Text *text, Error *error);
/* The same for a matrix, a ticket, a course or a Reversi record. --from must name one of `formats`,
 * and is written into the text (base/named_format.h). */
bool file_read_data(const char *path, const char *formats, Text *text, Error *error);
/* Its second half, for bytes that are read already. */
bool bytes_to_data(const Text *bytes, const char *formats, Text *text, Error *error);
/* For a file that eggog wrote, which --encoding does not concern. */
bool file_read_own_text(const char *path, Text *text, Error *error);

/* Replaces `line` with the stream's next line, decoded and without its ending; false at the end.
 * A byte that is not text becomes U+FFFD. Whatever a line holds past FILE_SIZE_MAX is dropped. */
bool file_read_line(FILE *stream, Text *line);
