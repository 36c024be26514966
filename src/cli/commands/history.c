#include "base/json.h"
#include "base/utf8.h"
#include "cli/command.h"
#include "host/disk.h"
#include "host/files.h"
#include "host/versions.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { GLIMPSE_BYTES = 72 };

static const Option OPTIONS[] = {
    {.name = "restore", .value = "N", .help = N_("put version N back where it was")},
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .help = N_("write it there instead; - prints it")},
    {0},
};

/* NAME is a path that leads to the file, or any part of the file's own path. */
static bool is_named(const char *path, const char *name) {
    Text full = file_expand_home(name), target = {0};
    bool is_found = strstr(path, name) ||
                    (disk_resolve(text_string(&full), &target) && strcmp(target.bytes, path) == 0);
    text_free(&full);
    text_free(&target);
    return is_found;
}

/* Its first lines on one, to tell it by. */
static void add_glimpse(Text *out, const Text *bytes) {
    char glimpse[GLIMPSE_BYTES];
    if (!utf8_is_valid(text_string(bytes), bytes->length)) {
        return;
    }
    utf8_copy(glimpse, sizeof glimpse, text_string(bytes));
    for (char *at = glimpse; (at = strpbrk(at, "\r\n\t")) != NULL;) {
        *at = ' ';
    }
    text_printf(out, "%7s%s\n", "", glimpse);
}

static void add_row(Json *json, const Args *args, const Version *version, const char *path,
                    const Text *bytes) {
    char date[32];
    struct tm parts;
    localtime_r(&version->kept.tv_sec, &parts);
    if (args->json) {
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S%z", &parts);
        json_begin_object(json, NULL);
        json_int(json, "version", version->number);
        json_string(json, "path", path);
        json_string(json, "replaced", date);
        json_int(json, "bytes", (int64_t)bytes->length);
        json_end_object(json);
    } else {
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &parts);
        text_printf(json->out, "%5d  %s  %7zu  %s\n", version->number, date, bytes->length, path);
        add_glimpse(json->out, bytes);
    }
}

static int list_versions(const Args *args, const Version *list, int count) {
    Text out = {.lang = args->lang};
    Json json = {.out = &out};
    int status = STATUS_DONE;
    if (args->json) {
        json_begin_array(&json, NULL);
    }
    for (int i = 0; i < count; i++) {
        Text path = {0}, bytes = {0};
        Error error = {.lang = args->lang};
        if (!versions_read(&list[i], &path, &bytes, &error)) {
            status = report_error(NULL, &error);
        } else if (args->operand_count == 0 || is_named(path.bytes, args->operands[0])) {
            add_row(&json, args, &list[i], path.bytes, &bytes);
        }
        text_free(&path);
        text_free(&bytes);
    }
    if (args->json) {
        json_end_array(&json);
    }
    print_result(&out);
    if (!args->json) {
        report(args->lang, "%s",
               tr(args->lang, out.length ? N_("'eggog history --restore N' brings version N back")
                                         : N_("no earlier version is kept")));
    }
    text_free(&out);
    return status;
}

static int restore(const Args *args, const Version *version) {
    Text path = {0}, bytes = {0};
    Error error = {.lang = args->lang};
    const char *output = args_value(args, "output");
    int status = STATUS_DONE;
    if (!versions_read(version, &path, &bytes, &error)) {
        status = report_error(NULL, &error);
    } else if (args->operand_count > 0 && !is_named(path.bytes, args->operands[0])) {
        fail(&error, 0, N_("version %d is of %s"), version->number, path.bytes);
        status = report_error(args->operands[0], &error);
    } else if (!file_write(output ? output : path.bytes, bytes.bytes, bytes.length, &error)) {
        status = report_error(output ? output : path.bytes, &error);
    } else if (!output) {
        report(args->lang, N_("version %d is back in %s"), version->number, path.bytes);
    }
    text_free(&path);
    text_free(&bytes);
    return status;
}

static int run(const Args *args) {
    int64_t number = 0;
    if (!args_int(args, "restore", 1, INT_MAX, &number)) {
        return STATUS_BAD_INPUT;
    }
    if (number ? args->json : args_has(args, "output")) {
        return usage_error(args, N_("-o goes with --restore, and --json with the list"));
    }
    int count, found = 0, status = STATUS_BAD_INPUT;
    Version *list = versions_list(&count);
    while (found < count && list[found].number != number) {
        found++;
    }
    if (!number) {
        status = list_versions(args, list, count);
    } else if (found < count) {
        status = restore(args, &list[found]);
    } else {
        report(args->lang, N_("there is no version %d; 'eggog history' lists them"), (int)number);
    }
    free(list);
    return status;
}

const Command history_command = {
    .name = "history",
    .order = 95,
    .operands = "[NAME]",
    .max_operands = 1,
    .summary = N_("list what eggog has replaced, and bring it back"),
    .details = N_("Before eggog replaces a file, a game or the kept calculator, it keeps the old "
                  "text. The list gives each version's number, the time when it was replaced, its "
                  "bytes and its file; NAME picks files by a part of their path. Bringing a "
                  "version back keeps the text that it replaces too. Past 100 MB the oldest go."),
    .examples = "eggog history\n"
                "eggog history calculator\n"
                "eggog history --restore 12\n"
                "eggog history --restore 12 -o old.save\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
