/* eggog shelf: the user's imported programs. */
#include "base/memory.h"
#include "base/path.h"
#include "book/collection.h"
#include "book/shelf_card.h"
#include "cli/command.h"
#include "host/folder.h"
#include "host/load_listing.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_WIDTH = 34 };

static void add_row(const Args *args, const Listing *listing, const char *name, const char *path,
                    Json *json) {
    if (args->json) {
        json_begin_object(json, NULL);
        shelf_card_json(json, listing, name);
        json_string(json, "path", path);
        json_end_object(json);
    } else {
        text_add_padded(json->out, name, NAME_WIDTH);
        text_printf(json->out, " %3d  %s\n", listing->program.length, listing->title);
    }
}

static void add_program(const Args *args, const char *path, const char *words, Json *json) {
    const char *file = path_name(path), *ending = path_ending(path);
    if (strcmp(ending, ".pmk") != 0) {
        return;
    }
    Listing *listing = memory_new(sizeof *listing);
    Error error = {.lang = args->lang};
    Text name = {0};
    text_add_bytes(&name, file, ending - file);
    if (!load_listing_quietly(listing, path, &error)) {
        report_error(path, &error);
    } else if (listing_has_words(listing, text_string(&name), words)) {
        add_row(args, listing, text_string(&name), path, json);
    }
    text_free(&name);
    free(listing);
}

static int run(const Args *args) {
    Text words = {0}, out = {.lang = args->lang}, folders[2] = {{0}};
    for (int i = 0; i < args->operand_count; i++) {
        text_printf(&words, "%s ", args->operands[i]);
    }
    book_folder_path(&folders[0]);
    shelf_folder_path(&folders[1]);
    Paths paths = {0};
    Error error = {.lang = args->lang};
    int status = STATUS_DONE;
    for (Text *folder = folders; folder < folders + COUNT_OF(folders); folder++) {
        if (file_is_folder(folder->bytes) && !folder_list(&paths, folder->bytes, INT_MAX, &error)) {
            status = report_error(folder->bytes, &error);
        }
        text_free(folder);
    }
    Json json = {.out = &out};
    if (args->json) {
        json_begin_array(&json, NULL);
    }
    for (int i = 0; i < paths.count; i++) {
        add_program(args, paths.paths[i], text_string(&words), &json);
    }
    if (args->json) {
        json_end_array(&json);
    } else if (out.length == 0) {
        report(args->lang, paths.count > 0
                               ? N_("no program has those words")
                               : N_("the shelf is empty: 'eggog import FOLDER' fills it"));
    }
    print_result(&out);
    paths_free(&paths);
    text_free(&words);
    text_free(&out);
    return status;
}

const Command shelf_command = {
    .name = "shelf",
    .order = 41,
    .operands = "[WORDS]",
    .max_operands = INT_MAX,
    .summary = N_("list and search the programs that you have imported"),
    .details = N_("Each word must stand in a program's name, title, author or instructions. "
                  "'eggog play NAME' plays one."),
    .examples = "eggog shelf\n"
                "eggog shelf охота лис\n",
    .has_json = true,
    .run = run,
};
