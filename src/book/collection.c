/* A file is a program if it reads as one. Its instructions are the file that a manifest names, or
 * else the one with its stem and an ending of COMPANIONS. A manifest is manifest.tsv or .csv: its
 * first row names the columns, of which `program`, `description`, `title` and `author` count, and
 * its paths start from its own folder. */
#include "book/collection.h"

#include "base/alike.h"
#include "base/encoding.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/sheet.h"
#include "base/utf8.h"
#include "base/words.h"
#include "book/prose.h"
#include "book/setup_keys.h"
#include "program/interface.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const COMPANIONS[] = {".md", ".html", ".htm", ".txt"};

typedef struct {
    Collected *file, *instructions;
    Text title, author;
} Member;

typedef struct {
    Member *members; /* sorted by path */
    int count;
    const char *encoding;
    Lang lang;
} Collection;

static int compare_paths(const void *a, const void *b) {
    return strcasecmp(((const Member *)a)->file->path, ((const Member *)b)->file->path);
}

/* The file whose path is that of `beside` up to `end`, and then `rest`; or NULL. */
static Member *find(const Collection *collection, const char *beside, const char *end,
                    const char *rest) {
    Text path = {0};
    text_printf(&path, "%.*s%s", (int)(end - beside), beside, rest);
    Member key = {.file = &(Collected){.path = text_string(&path)}};
    Member *found =
        bsearch(&key, collection->members, collection->count, sizeof key, compare_paths);
    text_free(&path);
    return found;
}

static bool decode(const Collection *collection, Collected *file, Text *text) {
    return text_decode(NULL, file->bytes, file->size, text, &file->reason) ||
           (collection->encoding &&
            text_decode(collection->encoding, file->bytes, file->size, text, &file->reason));
}

static bool is_row(const SheetRow *row, char separator) {
    (void)separator;
    return row->count > 1;
}

static const char *cell_under(const Sheet *sheet, int row, const char *head) {
    for (int i = 0; i < sheet->rows[0].count && i < sheet->rows[row].count; i++) {
        if (utf8_alike(sheet->rows[0].cells[i], head)) {
            return sheet->rows[row].cells[i];
        }
    }
    return "";
}

static void read_manifest(const Collection *collection, Collected *manifest) {
    Text text = {0};
    if (!decode(collection, manifest, &text)) {
        return;
    }
    Sheet sheet;
    sheet_read(&sheet, text_string(&text), &(SheetStyle){"\t;,", is_row, false}, NULL);
    const char *path = manifest->path, *folder_end = path_name(path);
    fail(&manifest->reason, 0, N_("its column 'program' names no file of the collection"));
    for (int row = 1; row < sheet.count; row++) {
        Member *member = find(collection, path, folder_end, cell_under(&sheet, row, "program"));
        Member *about = find(collection, path, folder_end, cell_under(&sheet, row, "description"));
        if (member) {
            manifest->role = COLLECTED_INSTRUCTIONS;
            member->instructions = about && about != member ? about->file : NULL;
            text_add(&member->title, cell_under(&sheet, row, "title"));
            text_add(&member->author, cell_under(&sheet, row, "author"));
        }
    }
    sheet_free(&sheet);
    text_free(&text);
}

static void name_if_unnamed(char *target, size_t size, const char *name) {
    if (!*target) {
        utf8_copy_span(target, size, name, name + strcspn(name, "\n"));
    }
}

static bool add_instructions(const Collection *collection, const Member *member, Listing *listing) {
    Collected *source = member->instructions;
    Text text = {0}, plain = {.lang = collection->lang}, heading = {0};
    bool is_added = decode(collection, source, &text);
    if (is_added) {
        prose_to_plain(&plain, &heading, text_string(&text));
        name_if_unnamed(listing->title, sizeof listing->title, text_string(&heading));
        size_t used = strlen(listing->notes);
        is_added = used + plain.length < sizeof listing->notes ||
                   fail(&source->reason, 0, N_("instructions may have at most %d KB"),
                        (int)(sizeof listing->notes >> 10));
        if (is_added) {
            memcpy(listing->notes + used, text_string(&plain), plain.length + 1);
        }
    }
    text_free(&text);
    text_free(&plain);
    text_free(&heading);
    return is_added;
}

static void find_instructions(const Collection *collection, Member *member) {
    const char *path = member->file->path;
    for (int i = 0; !member->instructions && i < COUNT_OF(COMPANIONS); i++) {
        Member *other = find(collection, path, path_ending(path), COMPANIONS[i]);
        if (other && other != member && other->file->role != COLLECTED_PROGRAM) {
            member->instructions = other->file;
        }
    }
}

static void read_program(const Collection *collection, Member *member, Listing *listing) {
    Collected *file = member->file;
    ListingOptions options = {.is_only_shown = true};
    bool is_read = listing_load(listing, file->bytes, file->size, options, &file->reason);
    options.encoding = collection->encoding;
    is_read = is_read || (options.encoding &&
                          listing_load(listing, file->bytes, file->size, options, &file->reason));
    find_instructions(collection, member);
    Collected *instructions = member->instructions;
    if (!is_read) {
        if (instructions && instructions->role == COLLECTED_LEFT) {
            fail(&instructions->reason, 0, N_("its program was not read"));
        }
        return;
    }
    file->role = COLLECTED_PROGRAM;
    const char *name = path_name(file->path);
    text_add_bytes(&file->name, name, path_ending(name) - name);
    name_if_unnamed(listing->title, sizeof listing->title, text_string(&member->title));
    name_if_unnamed(listing->author, sizeof listing->author, text_string(&member->author));
    if (instructions && add_instructions(collection, member, listing)) {
        instructions->role = COLLECTED_INSTRUCTIONS;
    }
    name_if_unnamed(listing->title, sizeof listing->title, text_string(&file->name));
    setup_keys_offer(listing);
    listing_write(listing, LISTING_PMK, &file->pmk);
}

/* A text with the stem of another file is likelier to be about it, so it is tried last, and only if
 * no program has taken it. Markdown is never a program. */
static int turn_of(const char *path) {
    for (int i = 0; i < COUNT_OF(COMPANIONS); i++) {
        if (strcasecmp(path_ending(path), COMPANIONS[i]) == 0) {
            return COUNT_OF(COMPANIONS) - i;
        }
    }
    return 0;
}

static bool is_manifest(const char *path) {
    return utf8_alike(path_name(path), "manifest.tsv") ||
           utf8_alike(path_name(path), "manifest.csv");
}

void collection_read(Collected *files, int count, const char *encoding, Lang lang) {
    Collection collection = {memory_new((count + 1) * sizeof(Member)), count, encoding, lang};
    for (int i = 0; i < count; i++) {
        collection.members[i].file = &files[i];
        files[i].role = COLLECTED_LEFT;
        files[i].reason.lang = lang;
        fail(&files[i].reason, 0, N_("no program stands beside it"));
    }
    qsort(collection.members, count, sizeof(Member), compare_paths);
    for (int i = 0; i < count; i++) {
        if (is_manifest(files[i].path)) {
            read_manifest(&collection, &files[i]);
        }
    }
    Listing *listing = memory_new(sizeof *listing);
    for (int turn = 0; turn < COUNT_OF(COMPANIONS); turn++) {
        for (Member *member = collection.members; member < collection.members + count; member++) {
            const Collected *file = member->file;
            if (turn_of(file->path) == turn && file->role == COLLECTED_LEFT &&
                !is_manifest(file->path)) {
                read_program(&collection, member, listing);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        text_free(&collection.members[i].title);
        text_free(&collection.members[i].author);
    }
    free(listing);
    free(collection.members);
}

void collected_free(Collected *file) {
    text_free(&file->name);
    text_free(&file->pmk);
}

bool listing_has_words(const Listing *listing, const char *name, const char *words) {
    char *copy = memory_copy_string(words), *cursor = copy;
    Interface *interface = interface_of(&listing->program);
    const char *game = interface && interface->title ? interface->title : "";
    bool has_all = true;
    for (const char *word; has_all && (word = cut_word(&cursor));) {
        has_all = alike_find(name, word) || alike_find(listing->title, word) ||
                  alike_find(listing->author, word) || alike_find(listing->notes, word) ||
                  alike_find(tr(LANG_EN, game), word) || alike_find(tr(LANG_RU, game), word);
    }
    interface_free(interface);
    free(copy);
    return has_all;
}
