#include "host/keeper.h"

#include "base/path.h"
#include "host/disk.h"
#include "host/reading.h"
#include "host/report.h"
#include "host/versions.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    int depth, descriptor;
    sigset_t signals;
} lock;

static struct {
    bool is_held;
    Text lines;
} news;

/* Without a data folder there is nothing to lock, and writing goes on all the same. */
void keeper_lock(void) {
    if (lock.depth++ > 0) {
        return;
    }
    Text folder = {0};
    file_data_path(&folder, "");
    file_make_folders(folder.bytes, &(Error){0});
    lock.descriptor = open(folder.bytes, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    text_free(&folder);
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &lock.signals);
    if (lock.descriptor >= 0) {
        flock(lock.descriptor, LOCK_EX);
    }
}

static void print_news(void) {
    for (char *line = news.lines.bytes, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        report(LANG_EN, "%s", line);
    }
    text_free(&news.lines);
}

/* Nothing is printed under the lock, where a full pipe would hold up every other eggog. */
void keeper_unlock(void) {
    if (--lock.depth > 0) {
        return;
    }
    int failure = errno;
    if (lock.descriptor >= 0) {
        close(lock.descriptor);
    }
    sigprocmask(SIG_SETMASK, &lock.signals, NULL);
    keeper_hold_news(news.is_held);
    errno = failure;
}

void keeper_hold_news(bool is_held) {
    news.is_held = is_held;
    if (!is_held && lock.depth == 0) {
        print_news();
    }
}

void keeper_say(Lang lang, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&news.lines, tr(lang, format), arguments);
    va_end(arguments);
    text_add_char(&news.lines, '\n');
    keeper_hold_news(news.is_held);
}

bool keeper_take_news(Text *out) {
    bool has_news = news.lines.length > 0;
    for (char *line = news.lines.bytes, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        text_add(out, out->length ? " " : "");
        text_add_printable(out, line);
    }
    text_free(&news.lines);
    return has_news;
}

static bool copy_to_history(const char *target, const Text *text, Lang lang) {
    int number = versions_add(target, text);
    if (number > 0) {
        keeper_say(lang, N_("The earlier %s is kept: 'eggog history --restore %d' brings it back."),
                   path_name(target), number);
    }
    return number > 0;
}

/* For a file that the history cannot take. */
static bool move_aside(const char *target, Lang lang) {
    Text aside = {0};
    int number = 0;
    do {
        text_clear(&aside);
        text_printf(&aside, "%s.~%d~", target, ++number);
    } while (file_exists(aside.bytes));
    bool is_moved = link(target, aside.bytes) == 0 || rename(target, aside.bytes) == 0;
    if (is_moved) {
        keeper_say(lang, N_("The earlier file is kept as %s."), aside.bytes);
    }
    text_free(&aside);
    return is_moved;
}

static bool holds(const Text *text, const void *bytes, size_t size) {
    return text->length == size && (size == 0 || memcmp(text->bytes, bytes, size) == 0);
}

static mode_t default_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool replace(const char *target, const Text *known, const void *bytes, size_t size,
                    Lang lang) {
    struct stat status;
    if (stat(target, &status) != 0) {
        return errno == ENOENT && disk_replace(target, default_mode(), bytes, size);
    }
    if (access(target, W_OK) != 0) {
        return false;
    }
    Text old = {0};
    bool is_read = file_read(target, &old, &(Error){0});
    bool is_same = is_read && holds(&old, bytes, size);
    bool is_safe = is_read && (is_same || old.length == 0 ||
                               (known && holds(&old, known->bytes, known->length)) ||
                               copy_to_history(target, &old, lang));
    text_free(&old);
    return is_same || ((is_safe || move_aside(target, lang)) &&
                       disk_replace(target, status.st_mode & 0777, bytes, size));
}

static bool write_path(const char *path, const Text *known, const void *bytes, size_t size,
                       Error *error) {
    if (strcmp(path, "-") == 0) {
        return size == 0 || fwrite(bytes, size, 1, stdout) == 1 ||
               fail(error, 0, N_("cannot write: %s"), file_cause(error->lang));
    }
    Text full = file_expand_home(path), target = {0};
    bool is_written = disk_resolve(text_string(&full), &target);
    if (is_written && disk_is_stream(target.bytes)) {
        is_written = disk_write_stream(target.bytes, bytes, size);
    } else if (is_written) {
        keeper_lock();
        is_written = replace(target.bytes, known, bytes, size, error->lang);
        keeper_unlock();
    }
    if (!is_written) {
        fail(error, 0, N_("cannot write: %s"), file_cause(error->lang));
    }
    text_free(&full);
    text_free(&target);
    return is_written;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    return write_path(path, NULL, bytes, size, error);
}

KeptFile keeper_open(const char *path) {
    return (KeptFile){.path = file_expand_home(path)};
}

KeptFile keeper_open_data(const char *name) {
    KeptFile file = {0};
    file_data_path(&file.path, name);
    return file;
}

void keeper_close(KeptFile *file) {
    text_free(&file->path);
    text_free(&file->known);
}

bool keeper_read(KeptFile *file, Text *bytes, Error *error) {
    text_clear(&file->known);
    bool is_read = file_read(text_string(&file->path), &file->known, error);
    text_add_bytes(bytes, text_string(&file->known), file->known.length);
    return is_read;
}

/* Makes the folder of a file that lies in the data folder. */
static bool make_room(const char *path, Error *error) {
    Text folder = {0};
    file_data_path(&folder, "");
    bool is_made = true;
    if (strncmp(path, folder.bytes, folder.length) == 0 && path[folder.length] == '/') {
        text_clear(&folder);
        text_add_bytes(&folder, path, (size_t)(strrchr(path, '/') - path));
        is_made = file_make_folders(folder.bytes, error);
    }
    text_free(&folder);
    return is_made;
}

bool keeper_write(KeptFile *file, const Text *state, Error *error) {
    const char *path = text_string(&file->path);
    if (!make_room(path, error) ||
        !write_path(path, &file->known, state->bytes, state->length, error)) {
        return false;
    }
    text_clear(&file->known);
    text_add_bytes(&file->known, text_string(state), state->length);
    return true;
}

void keeper_turn_page(KeptFile *file) {
    text_clear(&file->known);
}

bool keeper_copy(const char *path, const Text *text, Error *error) {
    Text full = file_expand_home(path), target = {0};
    keeper_lock();
    bool is_kept = disk_resolve(text_string(&full), &target) &&
                   copy_to_history(target.bytes, text, error->lang);
    keeper_unlock();
    if (!is_kept) {
        fail(error, 0, N_("cannot keep a copy: %s"), file_cause(error->lang));
    }
    text_free(&full);
    text_free(&target);
    return is_kept;
}
