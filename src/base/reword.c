#include "base/reword.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The phrases for this file, without their context; a zero follows them. */
static Translation *phrases_of(const Asset *asset, Lang lang) {
    Translation *phrases = memory_new((RUSSIAN_COUNT + 1) * sizeof *phrases), *next = phrases;
    for (size_t i = 0; lang == LANG_RU && i < RUSSIAN_COUNT; i++) {
        const char *key = RUSSIAN[i].english, *end = strchr(key, '\4');
        if (end && memchr(key, '/', end - key) && strncmp(key, asset->path, end - key) == 0) {
            *next++ = (Translation){end + 1, RUSSIAN[i].russian};
        }
    }
    return phrases;
}

void reword_asset(Text *out, const Asset *asset) {
    Translation *phrases = phrases_of(asset, out->lang);
    for (const char *at = asset->bytes; *at;) {
        const char *russian = NULL;
        size_t longest = 0;
        for (const Translation *phrase = phrases; phrase->english; phrase++) {
            size_t length = strlen(phrase->english);
            if (length > longest && strncmp(at, phrase->english, length) == 0) {
                russian = phrase->russian;
                longest = length;
            }
        }
        text_add_bytes(out, russian ? russian : at, russian ? strlen(russian) : 1);
        at += russian ? longest : 1;
    }
    free(phrases);
}
