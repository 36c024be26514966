#include "basic/prompt/examples.h"

#include "base/reword.h"
#include "base/utf8.h"

#include <string.h>

const char *basic_example_name(const Asset *asset) {
    static const char FOLDER[] = "examples/basic/";
    size_t length = sizeof FOLDER - 1;
    return strncmp(asset->path, FOLDER, length) == 0 ? asset->path + length : NULL;
}

bool basic_example_add(Text *out, const char *name) {
    Text full = {0};
    text_printf(&full, "%s.bas", name);
    const Asset *found = NULL;
    for (const Asset *asset = ASSETS; asset->path && !found; asset++) {
        const char *own = basic_example_name(asset);
        if (own && (utf8_alike(own, name) || utf8_alike(own, text_string(&full)))) {
            found = asset;
        }
    }
    text_free(&full);
    if (found) {
        reword_asset(out, found);
    }
    return found != NULL;
}
