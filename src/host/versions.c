#include "host/versions.h"

#include "base/memory.h"
#include "host/disk.h"
#include "host/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 4096, HASH_DIGITS = 16 };

static const char FOLDER[] = "history", SIGNATURE[] = "eggog-history 1 ";

static Text path_of(const Version *version) {
    Text path = {0};
    file_data_path(&path, FOLDER);
    text_printf(&path, "/%d-%016" PRIx64, version->number, version->hash);
    return path;
}

static bool parse_name(const char *name, Version *version) {
    char *end;
    long number = strtol(name, &end, 10);
    if (*name < '1' || *name > '9' || number >= INT_MAX || *end++ != '-' ||
        strspn(end, "0123456789abcdef") != HASH_DIGITS || end[HASH_DIGITS]) {
        return false;
    }
    *version = (Version){.number = (int)number, .hash = strtoull(end, NULL, 16)};
    return true;
}

static int by_age(const void *one, const void *other) {
    const Version *a = one, *b = other;
    if (a->kept.tv_sec != b->kept.tv_sec) {
        return a->kept.tv_sec < b->kept.tv_sec ? -1 : 1;
    }
    return a->kept.tv_nsec != b->kept.tv_nsec ? (int)(a->kept.tv_nsec - b->kept.tv_nsec)
                                              : a->number - b->number;
}

Version *versions_list(int *count) {
    Text path = {0};
    file_data_path(&path, FOLDER);
    DIR *folder = opendir(path.bytes);
    text_free(&path);
    size_t capacity = 0;
    Version *list = memory_reserve(NULL, &capacity, 1, sizeof *list);
    *count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        Version version;
        struct stat status;
        if (parse_name(entry->d_name, &version) &&
            fstatat(dirfd(folder), entry->d_name, &status, 0) == 0) {
            version.kept = status.st_mtim;
            version.stored_size = status.st_size;
            list = memory_reserve(list, &capacity, (size_t)*count + 1, sizeof *list);
            list[(*count)++] = version;
        }
    }
    if (folder) {
        closedir(folder);
    }
    qsort(list, *count, sizeof *list, by_age);
    return list;
}

/* With its head a version may pass the limit of file_read. */
static bool read_record(const Version *version, Text *record) {
    Text path = path_of(version);
    FILE *stream = fopen(path.bytes, "rb");
    text_free(&path);
    if (!stream) {
        return false;
    }
    char block[BLOCK_BYTES];
    for (size_t size; (size = fread(block, 1, sizeof block, stream)) > 0;) {
        text_add_bytes(record, block, size);
    }
    bool is_read = !ferror(stream);
    fclose(stream);
    return is_read;
}

/* record = "eggog-history 1 " LENGTH "\n" PATH "\n" BYTES, where the path has LENGTH bytes. */
static bool split_record(const Text *record, Text *path, Text *bytes) {
    const char *start = text_string(record), *stop = start + record->length;
    if (strncmp(start, SIGNATURE, strlen(SIGNATURE)) != 0) {
        return false;
    }
    char *end;
    long length = strtol(start + strlen(SIGNATURE), &end, 10);
    if (*end++ != '\n' || length < 1 || length >= stop - end || end[length] != '\n') {
        return false;
    }
    text_add_bytes(path, end, length);
    text_add_bytes(bytes, end + length + 1, (size_t)(stop - end - length - 1));
    return true;
}

bool versions_read(const Version *version, Text *path, Text *bytes, Error *error) {
    Text record = {0};
    bool is_read = read_record(version, &record)
                       ? split_record(&record, path, bytes) ||
                             fail(error, 0, N_("version %d is damaged, or from a newer eggog"),
                                  version->number)
                       : fail(error, 0, N_("cannot read: %s"), file_cause(error->lang));
    text_free(&record);
    return is_read;
}

/* If the version is this very record, makes it the newest. */
static bool renew(const Version *version, const Text *record) {
    Text old = {0}, path = path_of(version);
    bool is_renewed = read_record(version, &old) && old.length == record->length &&
                      memcmp(text_string(&old), record->bytes, old.length) == 0 &&
                      utimensat(AT_FDCWD, path.bytes, NULL, 0) == 0;
    text_free(&old);
    text_free(&path);
    return is_renewed;
}

static int64_t room_of(const Version *version) {
    return (version->stored_size + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
}

static void drop_oldest(const Version *list, int count, const Version *added) {
    int64_t total = room_of(added);
    for (int i = count - 1; i >= 0; i--) {
        total += room_of(&list[i]);
        if (total > VERSIONS_BYTES_MAX) {
            Text path = path_of(&list[i]);
            unlink(path.bytes);
            text_free(&path);
        }
    }
}

static bool store(const Version *version, const Text *record) {
    Text folder = {0}, path = path_of(version);
    file_data_path(&folder, FOLDER);
    bool is_stored = file_make_folders(folder.bytes, &(Error){0}) &&
                     disk_replace(path.bytes, 0600, record->bytes, record->length);
    text_free(&folder);
    text_free(&path);
    return is_stored;
}

int versions_add(const char *path, const Text *bytes) {
    Text record = {0};
    text_printf(&record, "%s%zu\n%s\n", SIGNATURE, strlen(path), path);
    text_add_bytes(&record, text_string(bytes), bytes->length);
    Version added = {.number = 1,
                     .hash = disk_hash(record.bytes, record.length),
                     .stored_size = (int64_t)record.length};
    int count, number = 0;
    Version *list = versions_list(&count);
    for (int i = 0; i < count && !number; i++) {
        added.number = (int)max_int(added.number, list[i].number + 1);
        number = list[i].hash == added.hash && renew(&list[i], &record) ? list[i].number : 0;
    }
    if (!number && store(&added, &record)) {
        number = added.number;
        drop_oldest(list, count, &added);
    }
    free(list);
    text_free(&record);
    return number;
}
