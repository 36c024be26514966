/* Allocation of amounts that our own limits keep small: running out ends the program. Work whose
 * size the user chooses calls malloc itself and refuses in words. Release everything with free().
 */
#pragma once

#include "base/common.h"

/* `size` bytes of zeros. */
void *memory_new(size_t size);
void *memory_resize(void *block, size_t size);
void *memory_copy(const void *block, size_t size);
char *memory_copy_string(const char *string);

/* Returns `items`, moved if need be so that it has room for `count` of them. */
void *memory_reserve(void *items, size_t *capacity, size_t count, size_t item_size);

/* Called when there is no more. It aborts, unless the host defines its own. */
_Noreturn void memory_exhausted(void);
