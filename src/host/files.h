/* The user's files. An error does not name the path: report_error or file_blame adds it.
 * A path may begin with ~/, since no shell expands one that is typed at a prompt
 * or follows "=" or "listing:". */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Replaces a file whole or not at all; "-" is standard output. What the file held goes into the
 * history first, and a line says so: host/keeper.h. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
/* Puts the path and the line into the message itself, and returns false. */
bool file_blame(const char *path, Error *error);
bool file_exists(const char *path);
/* Whether it is an ordinary file that is not empty. */
bool file_has_text(const char *path);
/* Whether both name one ordinary file. */
bool file_is_same(const char *one, const char *other);
/* Makes a folder and those above it; in the data folder, for the user alone. */
bool file_make_folders(const char *path, Error *error);
/* Adds the path of `name` in the user's data folder, $XDG_DATA_HOME/eggog. */
void file_data_path(Text *path, const char *name);
/* The path with a leading ~/ replaced; the caller frees it. */
Text file_expand_home(const char *path);
/* Why the last call to the system failed. */
const char *file_cause(Lang lang);
