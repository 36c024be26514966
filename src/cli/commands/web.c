#include "base/assets.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/page.h"
#include "host/files.h"
#include "host/load_listing.h"
#include "host/report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What web/site.js looks for goes before this. */
static const char HEAD_PLACE[] = "<title>";
static const char SITE_ASSETS[] = "data/site/";
static const char SITE_HEAD[] = "<link rel=\"manifest\" href=\"manifest.webmanifest\" />"
                                "<link rel=\"apple-touch-icon\" href=\"icon.png\" />";

/* Adds the listing as a .pmk, escaped as in a URL. */
static bool add_listing(Text *page, const char *path, const Args *args) {
    Listing *listing = memory_new(sizeof *listing);
    bool is_loaded = load_listing(listing, path, args->overrule, args->lang);
    if (is_loaded) {
        Text pmk = {.lang = args->lang};
        listing_write(listing, LISTING_PMK, &pmk);
        text_add(page, "<meta name=\"eggog-listing\" content=\"");
        for (const unsigned char *at = (const unsigned char *)text_string(&pmk); *at; at++) {
            text_printf(page, *at < 128 && isalnum(*at) ? "%c" : "%%%02X", *at);
        }
        text_add(page, "\" />");
        text_free(&pmk);
    }
    free(listing);
    return is_loaded;
}

static bool write_into(const char *folder, const char *name, const void *bytes, size_t size,
                       Error *error) {
    Text path = {0};
    text_printf(&path, "%s/%s", folder, name);
    bool is_written = file_write(text_string(&path), bytes, size, error);
    text_free(&path);
    return is_written;
}

/* The page comes last, so that a host never serves it without the rest. */
static int write_site(const char *folder, const Text *page, Lang lang) {
    Error error = {.lang = lang};
    bool is_written = file_make_folders(folder, &error);
    for (const Asset *asset = ASSETS; is_written && asset->path; asset++) {
        if (strncmp(asset->path, SITE_ASSETS, strlen(SITE_ASSETS)) == 0) {
            const char *name = asset->path + strlen(SITE_ASSETS);
            is_written = write_into(folder, name, asset->bytes, asset->size, &error);
        }
    }
    if (!is_written || !write_into(folder, "index.html", page->bytes, page->length, &error)) {
        return report_error(folder, &error);
    }
    report(lang, N_("wrote the site into %s; copy it to a host that serves HTTPS"), folder);
    return STATUS_DONE;
}

static int write_page(const char *path, const Text *page, Lang lang) {
    Error error = {.lang = lang};
    if (!file_write(path, page->bytes, page->length, &error)) {
        return report_error(path, &error);
    }
    if (strcmp(path, "-") != 0) {
        report(lang, N_("wrote %s; open it in a browser"), path);
    }
    return STATUS_DONE;
}

static int run(const Args *args) {
    if (PAGE_SIZE_BYTES == 0) {
        report(args->lang,
               N_("this build has no page. Install %s, then build again with `make PAGE=ON`"),
               "clang lld llvm wasi-libc libclang-rt-dev-wasm32 esbuild gettext");
        return STATUS_BAD_INPUT;
    }
    const char *site = args_value(args, "site"), *output = args_value(args, "output");
    if (site && output) {
        return usage_error(args, N_("give --site or --output, not both"));
    }
    if (args->operand_count == 0 && (args->overrule.has_model || args->overrule.has_angle)) {
        return usage_error(args, N_("--model and --angle need a listing"));
    }
    const char *rest = strstr(PAGE, HEAD_PLACE);
    Text page = {0};
    text_printf(&page, "%.*s%s", (int)(rest - PAGE), PAGE, site ? SITE_HEAD : "");
    int status = STATUS_BAD_INPUT;
    if (args->operand_count == 0 || add_listing(&page, args->operands[0], args)) {
        text_add(&page, rest);
        status = site ? write_site(site, &page, args->lang)
                      : write_page(output ? output : "eggog.html", &page, args->lang);
    }
    text_free(&page);
    return status;
}

static const Option OPTIONS[] = {
    {"output", "FILE", N_("where to write it; by default eggog.html"), 'o'},
    {.name = "site",
     .value = "DIR",
     .help = N_("write a folder to host, which installs on a phone and works offline")},
    MODEL_OPTION,
    ANGLE_OPTION,
    {0},
};

const Command web_command = {
    .name = "web",
    .order = 100,
    .operands = "[FILE]",
    .max_operands = 1,
    .summary = N_("write all of eggog as a single web page"),
    .details = N_("The file opens from the disk or from any static host, and makes no request. "
                  "Given a listing, the page opens on it."),
    .examples = "eggog web\neggog web lander.pmk -o lander.html\neggog web --site public\n",
    .options = OPTIONS,
    .run = run,
};
