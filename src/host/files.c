#include "host/files.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *file_cause(Lang lang) {
    switch (errno) {
    case ENOENT: return tr(lang, N_("no such file or folder"));
    case EISDIR: return tr(lang, N_("it is a folder"));
    case EACCES: return tr(lang, N_("permission denied"));
    case ENOSPC: return tr(lang, N_("the disk is full"));
    default: return strerror(errno);
    }
}

Text file_expand_home(const char *path) {
    const char *home = getenv("HOME");
    bool is_at_home = home && strncmp(path, "~/", strlen("~/")) == 0;
    Text full = {0};
    text_printf(&full, "%s%s", is_at_home ? home : "", path + is_at_home);
    return full;
}

/* Writes to a stream that may be NULL, and closes it. */
static bool write_stream(FILE *stream, const void *bytes, size_t size, bool must_sync) {
    if (!stream) {
        return false;
    }
    bool is_written = (size == 0 || fwrite(bytes, size, 1, stream) == 1) && fflush(stream) == 0 &&
                      (!must_sync || fsync(fileno(stream)) == 0);
    return fclose(stream) == 0 && is_written;
}

static mode_t default_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Writes beside the file and renames. Signals wait, so that no temporary file is left. */
static bool replace(const char *path, mode_t mode, const void *bytes, size_t size) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    Text temporary = {0};
    text_printf(&temporary, "%s.XXXXXX", path);
    int descriptor = mkstemp(temporary.bytes);
    bool is_written = descriptor >= 0 &&
                      write_stream(fdopen(descriptor, "wb"), bytes, size, true) &&
                      chmod(temporary.bytes, mode) == 0 && rename(temporary.bytes, path) == 0;
    int failure = errno;
    if (descriptor >= 0 && !is_written) {
        unlink(temporary.bytes);
    }
    text_free(&temporary);
    sigprocmask(SIG_SETMASK, &before, NULL);
    errno = failure;
    return is_written;
}

static bool write_file(const char *path, const void *bytes, size_t size, Error *error) {
    struct stat old;
    bool is_written;
    if (strcmp(path, "-") == 0) {
        is_written = size == 0 || fwrite(bytes, size, 1, stdout) == 1;
    } else if (stat(path, &old) != 0) {
        is_written = replace(path, default_mode(), bytes, size);
    } else if (!S_ISREG(old.st_mode)) {
        is_written = write_stream(fopen(path, "wb"), bytes, size, false);
    } else {
        char *target = realpath(path, NULL); /* a link stays a link */
        is_written =
            target && access(target, W_OK) == 0 && replace(target, old.st_mode & 0777, bytes, size);
        free(target);
    }
    return is_written || fail(error, 0, N_("cannot write: %s"), file_cause(error->lang));
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    Text full = file_expand_home(path);
    bool is_written = write_file(text_string(&full), bytes, size, error);
    text_free(&full);
    return is_written;
}

bool file_blame(const char *path, Error *error) {
    return error->line > 0 ? fail(error, 0, "%s:%d: %s", path, error->line, error->message)
                           : fail(error, 0, "%s: %s", path, error->message);
}

bool file_exists(const char *path) {
    Text full = file_expand_home(path);
    bool exists = access(text_string(&full), F_OK) == 0;
    text_free(&full);
    return exists;
}

bool file_make_folders(const char *path, Error *error) {
    Text full = file_expand_home(path);
    bool is_made = true;
    for (size_t end = 1; end <= full.length && is_made; end++) {
        char next = full.bytes[end];
        if (next == '/' || next == '\0') {
            full.bytes[end] = '\0';
            is_made = mkdir(full.bytes, 0777) == 0 || errno == EEXIST;
            full.bytes[end] = next;
        }
    }
    text_free(&full);
    return is_made || fail(error, 0, N_("cannot make the folder: %s"), file_cause(error->lang));
}

void file_data_path(Text *path, const char *name) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/') {
        text_printf(path, "%s/eggog", data);
    } else {
        text_printf(path, "%s/.local/share/eggog", home && *home ? home : ".");
    }
    if (*name) {
        text_printf(path, "/%s", name);
    }
}
