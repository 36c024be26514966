/* The user's collection of programs. */
#include "base/encoding.h"
#include "base/memory.h"
#include "book/collection.h"
#include "book/shelf_card.h"
#include "wasm/service.h"

#include <stdlib.h>
#include <string.h>

static bool is_in_code_page(const Collected *file) {
    Text text = {0};
    bool is_so = !text_decode(NULL, file->bytes, file->size, &text, NULL) &&
                 text_decode("cp866", file->bytes, file->size, &text, NULL);
    text_free(&text);
    return is_so;
}

static void write_files(Json *reply, const Collected *files, int count, Lang lang) {
    Listing *listing = memory_new(sizeof *listing);
    json_begin_array(reply, "files");
    for (const Collected *file = files; file < files + count; file++) {
        json_begin_object(reply, NULL);
        json_string(reply, "path", file->path);
        if (file->role == COLLECTED_LEFT) {
            json_string(reply, "reason", file->reason.message);
            json_int(reply, "line", file->reason.line);
            json_bool(reply, "isInCodePage", is_in_code_page(file));
        } else if (file->role == COLLECTED_PROGRAM &&
                   listing_read(listing, file->pmk.bytes, file->pmk.length,
                                &(Error){.lang = lang})) {
            json_string(reply, "text", file->pmk.bytes);
            json_begin_object(reply, "card");
            shelf_card_json(reply, listing, text_string(&file->name));
            json_end_object(reply);
        }
        json_end_object(reply);
    }
    json_end_array(reply);
    free(listing);
}

/* {path, file, encoding}, with a path for each file → {files: [{path, reason, line, isInCodePage,
 * text, card}]} */
static bool import(void *state, const Request *request, Json *reply, Error *error) {
    (void)state, (void)error;
    Collected *files = memory_new((request->count + 1) * sizeof *files);
    int paths = 0, count = 0;
    for (const Argument *at = request->arguments; at < request->arguments + request->count; at++) {
        if (strcmp(at->name, "path") == 0) {
            files[paths++].path = at->bytes;
        } else if (strcmp(at->name, "file") == 0) {
            files[count].bytes = at->bytes;
            files[count++].size = at->size;
        }
    }
    count = (int)min_int(count, paths);
    collection_read(files, count, request_string(request, "encoding"), request->lang);
    write_files(reply, files, count, request->lang);
    for (int i = 0; i < count; i++) {
        collected_free(&files[i]);
    }
    free(files);
    return true;
}

static const Handler HANDLERS[] = {{"import", import}, {0}};

const Service shelf_service = {.id = "shelf", .handlers = HANDLERS};
