#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

__attribute__((weak)) _Noreturn void memory_exhausted(void) {
    abort();
}

static void *checked(void *block) {
    if (!block) {
        memory_exhausted();
    }
    return block;
}

void *memory_new(size_t size) {
    return checked(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size) {
    return checked(realloc(block, size ? size : 1));
}

void *memory_copy(const void *block, size_t size) {
    return memcpy(memory_resize(NULL, size), block, size);
}

char *memory_copy_string(const char *string) {
    return memory_copy(string, strlen(string) + 1);
}

void *memory_reserve(void *items, size_t *capacity, size_t count, size_t item_size) {
    if (count <= *capacity) {
        return items;
    }
    if (count > SIZE_MAX / 2 / item_size) {
        memory_exhausted();
    }
    *capacity = count + count / 2 + 8;
    return memory_resize(items, *capacity * item_size);
}
