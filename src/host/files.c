#include "host/files.h"

#include <errno.h>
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

bool file_is_same(const char *one, const char *other) {
    Text first = file_expand_home(one), second = file_expand_home(other);
    struct stat a, b;
    bool is_same = stat(text_string(&first), &a) == 0 && stat(text_string(&second), &b) == 0 &&
                   S_ISREG(a.st_mode) && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
    text_free(&first);
    text_free(&second);
    return is_same;
}

bool file_has_text(const char *path) {
    Text full = file_expand_home(path);
    struct stat status;
    bool has_text =
        stat(text_string(&full), &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
    text_free(&full);
    return has_text;
}

bool file_make_folders(const char *path, Error *error) {
    Text full = file_expand_home(path), data = {0};
    file_data_path(&data, "");
    mode_t mode = strncmp(text_string(&full), data.bytes, data.length) == 0 ? 0700 : 0777;
    text_free(&data);
    bool is_made = true;
    for (size_t end = 1; end <= full.length && is_made; end++) {
        char next = full.bytes[end];
        if (next == '/' || next == '\0') {
            full.bytes[end] = '\0';
            is_made = mkdir(full.bytes, mode) == 0 || errno == EEXIST;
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
