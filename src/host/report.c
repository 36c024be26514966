#include "host/report.h"

#include <stdio.h>
#include <string.h>

static void print_lines(FILE *stream, const Text *text) {
    Text safe = {0};
    text_add_printable(&safe, text_string(text));
    if (safe.length > 0 && safe.bytes[safe.length - 1] != '\n') {
        text_add_char(&safe, '\n');
    }
    fputs(text_string(&safe), stream);
    text_free(&safe);
}

void report(Lang lang, const char *format, ...) {
    Text message = {0};
    text_add(&message, "eggog: ");
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, tr(lang, format), arguments);
    va_end(arguments);
    fflush(stdout);
    print_lines(stderr, &message);
    text_free(&message);
}

int report_error(const char *path, const Error *error) {
    if (path && strcmp(path, "-") == 0) {
        path = tr(error->lang, N_("standard input"));
    }
    if (path && error->line > 0) {
        report(error->lang, "%s:%d: %s", path, error->line, error->message);
    } else if (path) {
        report(error->lang, "%s: %s", path, error->message);
    } else if (error->line > 0) {
        report(error->lang, N_("line %d: %s"), error->line, error->message);
    } else {
        report(error->lang, "%s", error->message);
    }
    return STATUS_BAD_INPUT;
}

void print_result(const Text *text) {
    print_lines(stdout, text);
}
