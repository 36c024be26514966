#include "host/disk.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINKS_MAX = 40 };

uint64_t disk_hash(const void *bytes, size_t size) {
    uint64_t hash = 0xCBF29CE484222325; /* FNV-1a */
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3;
    }
    return hash;
}

/* The descriptor of ours that a resolved path names, or -1. */
static int descriptor_of(const char *target) {
    char folder[40];
    int length = snprintf(folder, sizeof folder, "/proc/%d/fd/", (int)getpid());
    return strncmp(target, folder, length) == 0 ? (int)strtol(target + length, NULL, 10) : -1;
}

static bool resolve_folder(const char *path, Text *target) {
    const char *name = path_name(path);
    Text folder = {0};
    text_add_bytes(&folder, path, (size_t)(name - path));
    text_add(&folder, ".");
    char real[PATH_MAX];
    bool is_found = realpath(folder.bytes, real) != NULL;
    text_free(&folder);
    if (is_found) {
        text_clear(target);
        text_printf(target, "%s/%s", real[1] ? real : "", name);
    }
    return is_found;
}

bool disk_resolve(const char *path, Text *target) {
    bool is_found = resolve_folder(path, target);
    for (int links = 0; is_found && descriptor_of(target->bytes) < 0; links++) {
        char next[PATH_MAX] = "";
        if (readlink(target->bytes, next, sizeof next - 1) < 0) {
            break;
        }
        if (links == LINKS_MAX) {
            errno = ELOOP;
            return false;
        }
        Text joined = {0};
        int folder = *next == '/' ? 0 : (int)(path_name(target->bytes) - target->bytes);
        text_printf(&joined, "%.*s%s", folder, target->bytes, next);
        is_found = resolve_folder(joined.bytes, target);
        text_free(&joined);
    }
    return is_found;
}

bool disk_is_stream(const char *target) {
    struct stat status;
    return descriptor_of(target) >= 0 || (stat(target, &status) == 0 && !S_ISREG(status.st_mode));
}

static bool write_all(int descriptor, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, bytes + done, size - done);
        if (count < 0) {
            return false;
        }
        done += (size_t)count;
    }
    return true;
}

/* Closes a descriptor that may be -1, and keeps errno. */
static void let_go(int descriptor) {
    int failure = errno;
    if (descriptor >= 0) {
        close(descriptor);
    }
    errno = failure;
}

bool disk_write_stream(const char *target, const void *bytes, size_t size) {
    fflush(stdout);
    int own = descriptor_of(target);
    int descriptor = own >= 0 ? dup(own) : open(target, O_WRONLY | O_CLOEXEC);
    bool is_written = descriptor >= 0 && write_all(descriptor, bytes, size);
    let_go(descriptor);
    return is_written;
}

static bool fill(int descriptor, mode_t mode, const void *bytes, size_t size) {
    if (descriptor < 0 || !write_all(descriptor, bytes, size)) {
        return false;
    }
    fchmod(descriptor, mode); /* a memory stick may have no modes */
    return fsync(descriptor) == 0;
}

/* The file gets its name only when it is whole, so a kill leaves nothing behind. */
static bool write_nameless(const char *folder, const char *path, mode_t mode, const void *bytes,
                           size_t size) {
    int descriptor = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600);
    char own[40];
    snprintf(own, sizeof own, "/proc/self/fd/%d", descriptor);
    bool is_written = fill(descriptor, mode, bytes, size) &&
                      linkat(AT_FDCWD, own, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    let_go(descriptor);
    return is_written;
}

static bool write_named(const char *path, mode_t mode, const void *bytes, size_t size) {
    int descriptor = open(path, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
    bool is_written = fill(descriptor, mode, bytes, size);
    let_go(descriptor);
    return is_written;
}

/* The temporary name follows from the target's, so the next write clears away a stray one. */
bool disk_replace(const char *target, mode_t mode, const void *bytes, size_t size) {
    const char *name = path_name(target);
    Text folder = {0}, temporary = {0};
    text_add_bytes(&folder, target, (size_t)(name - target));
    text_printf(&temporary, "%s.eggog-%016" PRIx64, folder.bytes, disk_hash(name, strlen(name)));
    unlink(temporary.bytes);
    bool is_written = (write_nameless(folder.bytes, temporary.bytes, mode, bytes, size) ||
                       write_named(temporary.bytes, mode, bytes, size)) &&
                      rename(temporary.bytes, target) == 0;
    int failure = errno;
    if (is_written) {
        int descriptor = open(folder.bytes, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (descriptor >= 0) {
            fsync(descriptor);
        }
        let_go(descriptor);
    } else {
        unlink(temporary.bytes);
    }
    text_free(&folder);
    text_free(&temporary);
    errno = failure;
    return is_written;
}
