#include "cli/command.h"
#include "cli/page.h"
#include "host/files.h"
#include "host/report.h"

#include <stdio.h>
#include <string.h>

static int run(const Args *args) {
    if (PAGE_SIZE_BYTES == 0) {
        report(args->lang,
               N_("this build has no page. Install %s, then build again with `make PAGE=ON`"),
               "clang lld llvm wasi-libc libclang-rt-dev-wasm32 esbuild gettext");
        return STATUS_BAD_INPUT;
    }
    const char *path = args_has(args, "output") ? args_value(args, "output") : "eggog.html";
    Error error = {.lang = args->lang};
    if (!file_write(path, PAGE, PAGE_SIZE_BYTES, &error)) {
        return report_error(path, &error);
    }
    if (strcmp(path, "-") != 0) {
        report(args->lang, N_("wrote %s; open it in a browser"), path);
    }
    return STATUS_DONE;
}

static const Option OPTIONS[] = {
    {"output", "FILE", N_("where to write it; by default eggog.html"), 'o'},
    {0},
};

const Command web_command = {
    .name = "web",
    .order = 100,
    .operands = "",
    .summary = N_("write all of eggog as a single web page"),
    .details = N_("The file opens from the disk or from any static host, and makes no request."),
    .examples = "eggog web\neggog web -o site/index.html\n",
    .options = OPTIONS,
    .run = run,
};
