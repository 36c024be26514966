#include "base/lang.h"

#include <stdlib.h>
#include <string.h>

static int compare(const void *english, const void *entry) {
    return strcmp(english, ((const Translation *)entry)->english);
}

static const char *find(Lang lang, const char *english) {
    if (lang != LANG_RU) {
        return NULL;
    }
    const Translation *entry = bsearch(english, RUSSIAN, RUSSIAN_COUNT, sizeof *entry, compare);
    return entry ? entry->russian : NULL;
}

const char *tr(Lang lang, const char *english) {
    if (!english) {
        return NULL;
    }
    if (*english == LITERAL_MARK) {
        const char *russian = strchr(english, '\0') + 1;
        return lang == LANG_RU && *russian ? russian : english + 1;
    }
    const char *found = find(lang, english);
    if (found) {
        return found;
    }
    const char *end_of_context = strchr(english, '\4');
    return end_of_context ? end_of_context + 1 : english;
}

/* 0 for 1, 21, 31…; 1 for 2–4, 22–24…; 2 for the rest. */
static int russian_form(int64_t count) {
    int last_two = abs((int)(count % 100));
    int last = last_two % 10;
    if (last_two / 10 == 1 || last == 0 || last > 4) {
        return 2;
    }
    return last == 1 ? 0 : 1;
}

const char *trn(Lang lang, const char *one, const char *many, int64_t count) {
    const char *form = find(lang, one);
    if (!form) {
        return count == 1 ? one : many;
    }
    for (int skip = russian_form(count); skip > 0; skip--) {
        form += strlen(form) + 1;
    }
    return form;
}

const char *lang_id(Lang lang) {
    return lang == LANG_RU ? "ru" : "en";
}
