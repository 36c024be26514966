/* Writing that a kill or a power cut cannot leave half done, for the keeper alone. Each function
 * leaves the cause of a failure in errno. */
#pragma once

#include "base/text.h"

#include <sys/types.h>

/* Sets `target` to the absolute path that links lead to. Its folder must exist; the file need not.
 */
bool disk_resolve(const char *path, Text *target);
/* Whether a resolved path is a device, a pipe or an open descriptor, as /dev/stdout is. */
bool disk_is_stream(const char *target);
bool disk_write_stream(const char *target, const void *bytes, size_t size);
/* Puts a new file in the place of a resolved path. Call it under keeper_lock. */
bool disk_replace(const char *target, mode_t mode, const void *bytes, size_t size);

/* For names of files: it is the same in every run, and no proof of equality. */
uint64_t disk_hash(const void *bytes, size_t size);
