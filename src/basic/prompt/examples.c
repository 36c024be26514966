#include "basic/prompt/examples.h"

#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

const char *basic_example_name(const Asset *asset) {
    static const char FOLDER[] = "examples/basic/";
    size_t length = sizeof FOLDER - 1;
    return strncmp(asset->path, FOLDER, length) == 0 ? asset->path + length : NULL;
}

const char *basic_example_text(const char *name) {
    Text full = {0};
    text_printf(&full, "%s.bas", name);
    const char *text = NULL;
    for (const Asset *asset = ASSETS; asset->path && !text; asset++) {
        const char *own = basic_example_name(asset);
        if (own && (utf8_alike(own, name) || utf8_alike(own, text_string(&full)))) {
            text = asset->bytes;
        }
    }
    text_free(&full);
    return text;
}
