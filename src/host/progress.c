#include "host/progress.h"

#include "host/host.h"
#include "host/report.h"

#include <stdio.h>
#include <unistd.h>

/* A terminal has its line rewritten; a log gets a new one now and then. */
static const struct { double quiet_seconds, pause_seconds; } TERMINAL = {0.5, 0.2}, LOG = {2, 5};

Progress progress_new(Lang lang) {
    host_catch_interrupt();
    double quiet = (isatty(STDERR_FILENO) ? TERMINAL : LOG).quiet_seconds;
    return (Progress){.lang = lang, .due = host_seconds() + quiet};
}

bool progress_is_due(const Progress *progress) {
    return host_seconds() >= progress->due;
}

void progress_show(Progress *progress, const char *format, ...) {
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&line, tr(progress->lang, format), arguments);
    va_end(arguments);
    bool is_terminal = isatty(STDERR_FILENO);
    fprintf(stderr, is_terminal ? "\r%s\033[K" : "%s\n", text_string(&line));
    text_free(&line);
    progress->is_shown = is_terminal;
    progress->due = host_seconds() + (is_terminal ? TERMINAL : LOG).pause_seconds;
}

static bool show_count(void *context, uint64_t count) {
    Progress *progress = context;
    if (progress_is_due(progress)) {
        progress_show(progress, progress->format, (long long)count);
    }
    return !host_interrupted();
}

Budget progress_budget(Progress *progress, const char *format, uint64_t bytes) {
    progress->format = format;
    return (Budget){UINT64_MAX, bytes, show_count, progress};
}

bool progress_end(Progress *progress) {
    if (progress->is_shown) {
        fputs("\r\033[K", stderr);
        progress->is_shown = false;
    }
    if (host_interrupted()) {
        report(progress->lang, N_("stopped"));
    }
    return !host_interrupted();
}
