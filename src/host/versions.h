/* The history: earlier texts of the user's files, in the data folder. docs/formats.md has its
 * format and its bound. */
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <time.h>

enum { VERSIONS_BYTES_MAX = 100 << 20 };

typedef struct {
    int number;           /* from 1; it stays the version's own */
    uint64_t hash;        /* of its path and text */
    struct timespec kept; /* when it was last replaced */
    int64_t stored_size;
} Version;

/* All of them, oldest first; the caller frees the list. */
Version *versions_list(int *count);
/* Adds the absolute path of the file that it was, and its bytes. */
bool versions_read(const Version *version, Text *path, Text *bytes, Error *error);

/* Keeps a text, and drops the oldest past the bound. Returns its number, which is the old one if
 * the history has it already; or 0, with errno set. Call it under keeper_lock. */
int versions_add(const char *path, const Text *bytes);
