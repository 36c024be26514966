/* The files of a folder, and the user's shelf of programs. */
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { FOLDER_BYTES_MAX = 256 << 20 };

typedef struct {
    char **paths; /* sorted within each folder */
    int count;
    size_t capacity;
} Paths;

bool file_is_folder(const char *path);
/* Adds the ordinary files of a folder and of those in it, less the hidden ones and links to
 * folders. Fails past `limit` files. */
bool folder_list(Paths *paths, const char *folder, int limit, Error *error);
void paths_free(Paths *paths);

/* Adds the folder that a collection is imported into. */
void shelf_folder_path(Text *path);
/* Adds the path of the program of that name, on the shelf or of the book; false if there is none.
 */
bool shelf_find(Text *path, const char *name);
