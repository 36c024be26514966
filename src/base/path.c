#include "base/path.h"

#include <string.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path) {
    const char *name = path_name(path), *point = strrchr(name, '.');
    return point && point > name ? point : strchr(name, '\0');
}
