#include "host/folder.h"

#include "base/memory.h"
#include "host/files.h"
#include "host/load_listing.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool file_is_folder(const char *path) {
    Text full = file_expand_home(path);
    struct stat about;
    bool is_folder = stat(text_string(&full), &about) == 0 && S_ISDIR(about.st_mode);
    text_free(&full);
    return is_folder;
}

static bool add_entry(Paths *paths, const char *path, int limit, Error *error) {
    struct stat about;
    if (lstat(path, &about) == 0 && S_ISDIR(about.st_mode)) {
        return folder_list(paths, path, limit, error);
    }
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode)) {
        return true;
    }
    if (paths->count == limit) {
        return fail(error, 0, N_("a collection may have at most %d files and %d MB"), limit,
                    FOLDER_BYTES_MAX >> 20);
    }
    paths->paths = memory_reserve(paths->paths, &paths->capacity, paths->count + 1, sizeof path);
    paths->paths[paths->count++] = memory_copy_string(path);
    return true;
}

bool folder_list(Paths *paths, const char *folder, int limit, Error *error) {
    Text path = file_expand_home(folder);
    struct dirent **entries;
    int count = scandir(text_string(&path), &entries, NULL, alphasort);
    bool is_listed = count >= 0 || fail(error, 0, N_("cannot read: %s"), file_cause(error->lang));
    text_add(&path, path.length > 0 && path.bytes[path.length - 1] == '/' ? "" : "/");
    size_t length = path.length;
    for (int i = 0; i < count; i++) {
        text_truncate(&path, length);
        text_add(&path, entries[i]->d_name);
        is_listed = is_listed &&
                    (entries[i]->d_name[0] == '.' || add_entry(paths, path.bytes, limit, error));
        free(entries[i]);
    }
    if (count >= 0) {
        free(entries);
    }
    text_free(&path);
    return is_listed;
}

void paths_free(Paths *paths) {
    for (int i = 0; i < paths->count; i++) {
        free(paths->paths[i]);
    }
    free(paths->paths);
    *paths = (Paths){0};
}

void shelf_folder_path(Text *path) {
    file_data_path(path, "shelf");
}

bool shelf_find(Text *path, const char *name) {
    size_t start = path->length;
    shelf_folder_path(path);
    text_printf(path, "/%s.pmk", name);
    if (file_exists(path->bytes + start)) {
        return true;
    }
    text_truncate(path, start);
    return book_listing_path(path, name);
}
