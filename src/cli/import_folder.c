#include "cli/import_folder.h"

#include "base/memory.h"
#include "book/collection.h"
#include "host/folder.h"
#include "host/load_listing.h"
#include "host/reading.h"

#include <stdlib.h>
#include <string.h>

typedef enum { SHELVED_NEW, SHELVED_BEFORE, SHELVED_FAILED } Shelved;

static bool has_same_code(const char *path, const Text *pmk) {
    Listing *both = memory_new(2 * sizeof *both);
    Error error = {0};
    bool is_same = load_listing_quietly(&both[0], path, &error) &&
                   listing_read(&both[1], pmk->bytes, pmk->length, &error) &&
                   memcmp(both[0].program.code, both[1].program.code, CALC_MAX_STEPS) == 0;
    free(both);
    return is_same;
}

/* A file that is there stays, with whatever the user has made of it. Another program of the same
 * name gets a number. */
static Shelved shelve(const Collected *file, const char *into, Text *path, Lang lang) {
    for (int number = 1;; number++) {
        text_clear(path);
        text_printf(path, number > 1 ? "%s/%s-%d.pmk" : "%s/%s.pmk", into, text_string(&file->name),
                    number);
        if (!file_exists(path->bytes)) {
            break;
        }
        if (has_same_code(path->bytes, &file->pmk)) {
            return SHELVED_BEFORE;
        }
    }
    Error error = {.lang = lang};
    if (file_write(path->bytes, file->pmk.bytes, file->pmk.length, &error)) {
        return SHELVED_NEW;
    }
    report_error(path->bytes, &error);
    return SHELVED_FAILED;
}

static int shelve_all(const Args *args, const Collected *files, int count, const char *into) {
    Text out = {.lang = args->lang}, path = {0};
    Json json = {.out = &out};
    int totals[SHELVED_FAILED + 1] = {0}, left = 0;
    json_begin_object(&json, NULL);
    json_begin_array(&json, "programs");
    for (int i = 0; i < count && totals[SHELVED_FAILED] == 0; i++) {
        if (files[i].role == COLLECTED_PROGRAM) {
            Shelved shelved = shelve(&files[i], into, &path, args->lang);
            totals[shelved]++;
            json_begin_object(&json, NULL);
            json_string(&json, "source", files[i].path);
            json_string(&json, "path", path.bytes);
            json_string(&json, "file", shelved == SHELVED_NEW ? "written" : "kept");
            json_end_object(&json);
        }
    }
    json_end_array(&json);
    json_begin_array(&json, "left");
    for (int i = 0; i < count; i++) {
        if (files[i].role == COLLECTED_LEFT) {
            left++;
            report_error(files[i].path, &files[i].reason);
            json_begin_object(&json, NULL);
            json_string(&json, "source", files[i].path);
            json_int(&json, "line", files[i].reason.line);
            json_string(&json, "reason", files[i].reason.message);
            json_end_object(&json);
        }
    }
    json_end_array(&json);
    json_end_object(&json);
    if (!args->json) {
        text_clear(&out);
        text_say(
            &out,
            N_("New programs: %d, there already: %d, files left out: %d. The programs are in %s"),
            totals[SHELVED_NEW], totals[SHELVED_BEFORE], left, into);
    }
    bool is_done = totals[SHELVED_FAILED] == 0;
    if (is_done) {
        print_result(&out);
    }
    text_free(&out);
    text_free(&path);
    return is_done && totals[SHELVED_NEW] + totals[SHELVED_BEFORE] > 0 ? STATUS_DONE
                                                                       : STATUS_BAD_INPUT;
}

/* A file that cannot be read is reported and left out. Returns how many are read, or -1. */
static int read_files(const Paths *paths, Collected *files, Error *error) {
    size_t total = 0;
    int count = 0;
    for (int i = 0; i < paths->count && total <= FOLDER_BYTES_MAX; i++) {
        Text bytes = {0};
        text_add(&bytes, "");
        if (file_read(paths->paths[i], &bytes, error)) {
            files[count++] = (Collected){paths->paths[i], bytes.bytes, .size = bytes.length};
            total += bytes.length;
        } else {
            report_error(paths->paths[i], error);
            text_free(&bytes);
        }
    }
    return total <= FOLDER_BYTES_MAX ||
                   fail(error, 0, N_("a collection may have at most %d files and %d MB"),
                        COLLECTION_FILES_MAX, FOLDER_BYTES_MAX >> 20)
               ? count
               : -1;
}

int import_folder(const Args *args, const char *folder) {
    Error error = {.lang = args->lang};
    Paths paths = {0};
    Text shelf = {0};
    shelf_folder_path(&shelf);
    const char *into = args_has(args, "into") ? args_value(args, "into") : shelf.bytes;
    bool is_listed = folder_list(&paths, folder, COLLECTION_FILES_MAX, &error);
    Collected *files = memory_new((paths.count + 1) * sizeof *files);
    int count = is_listed ? read_files(&paths, files, &error) : -1, status;
    if (count < 0) {
        status = report_error(folder, &error);
    } else if (!file_make_folders(into, &error)) {
        status = report_error(into, &error);
    } else {
        collection_read(files, count, reading_encoding(), args->lang);
        status = shelve_all(args, files, count, into);
    }
    for (int i = 0; i < paths.count; i++) {
        free((char *)files[i].bytes);
        collected_free(&files[i]);
    }
    free(files);
    paths_free(&paths);
    text_free(&shelf);
    return status;
}
