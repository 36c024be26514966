/* Reading the user's files. Paths and errors are as in host/files.h. */
#pragma once

#include "host/files.h"

#include <stdio.h>

enum { FILE_SIZE_MAX = 16 << 20 };

/* Adds the bytes of a file, or of standard input for "-". Refuses more than FILE_SIZE_MAX. */
bool file_read(const char *path, Text *bytes, Error *error);
/* The same, decoded to clean UTF-8 (base/encoding.h). */
bool file_read_text(const char *path, Text *text, Error *error);

/* Replaces `line` with the stream's next line, decoded and without its ending; false at the end.
 * Whatever a line holds past FILE_SIZE_MAX is dropped. */
bool file_read_line(FILE *stream, Text *line);
