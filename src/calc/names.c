#include "calc/names.h"

#include "base/alike.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "calc/opcode.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SUGGESTIONS = 3 };

/* Ends the key of a command that takes a register; the key itself can hold no space. */
static const char *const ANY_REGISTER = " ";

int name_register(uint32_t sign) {
    switch (sign) {
    case '0' ... '9': return (int)sign - '0';
    case 'A' ... 'E': return (int)sign - 'A' + 10;
    case 'O': return 0;
    case U'Б': return 0xB;
    case U'Д': return 0xD;
    case '^': return 0xE;
    default: return -1;
    }
}

static const char *last_sign(const char *key) {
    const char *last = key + strlen(key);
    while (last > key && (*--last & 0xC0) == 0x80) {
    }
    return last;
}

/* Folds the next spelling of a list. */
static bool next_spelling(const char **list, char key[NAME_SIZE]) {
    if (!*list || !**list) {
        return false;
    }
    size_t size = strcspn(*list, " ");
    name_fold(*list, size, key);
    *list += size + ((*list)[size] == ' ');
    return true;
}

static void add(Names *names, const char *prefix, const char *key, const char *suffix, int code) {
    names->entries =
        memory_reserve(names->entries, &names->capacity, names->count + 1, sizeof(Name));
    Name *entry = &names->entries[names->count++];
    const char *parts[] = {prefix, key, suffix};
    *entry = (Name){.code = code};
    for (size_t i = 0, length = 0; i < (size_t)COUNT_OF(parts); i++) {
        size_t size = strlen(parts[i]);
        assert(length + size < NAME_SIZE);
        memcpy(entry->key + length, parts[i], size);
        length += size;
    }
}

/* The key that is pressed first, which listings give or leave out. */
static const char *shift_of(int code) {
    if ((code >= OP_FROM_HM && code < OP_STORE) || code == OP_NOP) {
        return "K";
    }
    bool is_function = code == OP_LAST_X || (code >= OP_POW10 && code <= OP_ROTATE);
    return is_function || code >= OP_IF_NONZERO ? "F" : "";
}

static void add_plain(Names *names, const char *list, int code) {
    const char *shift = shift_of(code);
    for (char key[NAME_SIZE]; next_spelling(&list, key);) {
        add(names, "", key, "", code);
        if (*shift && (key[0] != *shift || strlen(key) > 3)) {
            add(names, shift, key, "", code);
        }
    }
}

static void add_family(Names *names, const char *shift, const char *list, int row) {
    for (char key[NAME_SIZE]; next_spelling(&list, key);) {
        add(names, shift, key, ANY_REGISTER, row);
    }
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const Name *)a)->key, ((const Name *)b)->key);
}

void names_init(Names *names) {
    *names = (Names){0};
    for (int code = 0; code < OP_REFRESH; code++) {
        const Opcode *opcode = opcode_info(code);
        if (opcode->use == USE_NONE || opcode->use == USE_COUNT) {
            add_plain(names, opcode->name, code);
            add_plain(names, opcode->ascii, code);
            add_plain(names, opcode->also, code);
        } else if (opcode->reg == 0) {
            add_family(names, opcode->use >= USE_ADDRESS ? "K" : "", opcode->also, code);
        }
    }
    qsort(names->entries, names->count, sizeof(Name), compare_keys);
}

void names_free(Names *names) {
    free(names->entries);
    *names = (Names){0};
}

/* The first entry that is not before the key, or the last. */
static const Name *lower_bound(const Names *names, const char *key) {
    size_t low = 0, high = names->count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcmp(names->entries[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &names->entries[low];
}

static int find_entry(const Names *names, const char *key) {
    const Name *entry = lower_bound(names, key);
    return strcmp(entry->key, key) == 0 ? entry->code : -1;
}

int names_find(const Names *names, const char *key) {
    int code = find_entry(names, key);
    const char *last = last_sign(key), *cursor = last;
    int index = name_register(utf8_next(&cursor));
    if (code >= 0 || index < 0 || last == key || last - key + 2 > NAME_SIZE) {
        return code;
    }
    char family[NAME_SIZE];
    memcpy(family, key, last - key);
    memcpy(family + (last - key), ANY_REGISTER, 2);
    code = find_entry(names, family);
    return code < 0 ? -1 : code + index;
}

bool names_may_go_on(const Names *names, const char *key) {
    return *key && strncmp(lower_bound(names, key)->key, key, strlen(key)) == 0;
}

/* An entry as a whole name, with the register that `key` ends in, or else R0. */
static Name fill_register(Name entry, const char *key) {
    char *mark = strstr(entry.key, ANY_REGISTER);
    const char *last = last_sign(key), *cursor = last;
    int index = name_register(utf8_next(&cursor));
    if (mark) {
        utf8_copy(mark, entry.key + NAME_SIZE - mark, index < 0 ? "0" : last);
        entry.code += max_int(index, 0);
    }
    return entry;
}

bool names_has_near(const Names *names, const char *key) {
    size_t size = strlen(key);
    for (size_t i = 0; i < names->count; i++) {
        if (strlen(names->entries[i].key) + UTF8_MAX >= size &&
            edit_distance(key, fill_register(names->entries[i], key).key) <= 1) {
            return true;
        }
    }
    return false;
}

void names_nearest(const Names *names, const char *key, Text *out) {
    /* Of equally near spellings, the one that begins as the key does ranks first. */
    enum { FAR = 1000, PER_EDIT = NAME_SIZE };
    int ranks[256];
    for (int code = 0; code < 256; code++) {
        ranks[code] = FAR * PER_EDIT;
    }
    for (size_t i = 0; i < names->count; i++) {
        Name entry = fill_register(names->entries[i], key);
        int shared = 0;
        while (key[shared] && key[shared] == entry.key[shared]) {
            shared++;
        }
        int rank = (edit_distance(key, entry.key) + 1) * PER_EDIT - 1 - shared;
        if (opcode_info(entry.code)->name) {
            ranks[entry.code] = (int)min_int(ranks[entry.code], rank);
        }
    }
    int nearest = FAR;
    for (int given = 0; given < SUGGESTIONS; given++) {
        int best = 0;
        for (int code = 1; code < 256; code++) {
            best = ranks[code] < ranks[best] ? code : best;
        }
        nearest = (int)min_int(nearest, ranks[best] / PER_EDIT);
        if (ranks[best] / PER_EDIT == nearest) {
            text_printf(out, "%s%s", given ? "  " : "", opcode_info(best)->name);
        }
        ranks[best] = FAR * PER_EDIT;
    }
}
