/* The user's own copy of the book. */
#include "base/memory.h"
#include "book/import.h"
#include "games/list.h"
#include "rules/link.h"
#include "wasm/service.h"

#include <stdlib.h>
#include <string.h>

/* The game that a program can take part in, and how; nothing if there is none. */
static void write_part(Json *reply, const BookProgram *program) {
    for (const Game *const *game = GAMES; *game; game++) {
        for (const Bridge *bridge = (*game)->bridges; bridge && bridge->begin; bridge++) {
            if (bridge->program && strcmp(bridge->program, program->name) == 0) {
                json_string(reply, "game", (*game)->id);
                json_int(reply, "seat", bridge->is_physics ? SEAT_NONE : bridge->seat);
                json_int(reply, "person", (*game)->person);
                json_int(reply, "seats", (*game)->max_seats);
                json_string(reply, "needs", bridge->needs ? bridge->needs : "");
                return;
            }
        }
    }
}

/* → {programs: [{name, number, title, game, seat, person, seats, needs}]} */
static bool list(void *state, const Request *request, Json *reply, Error *error) {
    (void)state, (void)request, (void)error;
    json_begin_array(reply, "programs");
    for (int i = 0; i < BOOK_PROGRAMS; i++) {
        json_begin_object(reply, NULL);
        json_string(reply, "name", book_at(i)->name);
        json_int(reply, "number", book_at(i)->number);
        json_say(reply, "title", book_at(i)->title);
        write_part(reply, book_at(i));
        json_end_object(reply);
    }
    json_end_array(reply);
    return true;
}

static void write_program(Json *reply, const Imported *imported, Lang lang) {
    Listing *listing = memory_new(sizeof *listing);
    Text text = {.lang = lang};
    json_begin_object(reply, NULL);
    json_string(reply, "name", imported->program->name);
    json_bool(reply, "isDoubtful", imported->status == IMPORT_DOUBTFUL);
    import_describe(imported, &text);
    json_take_text(reply, "remark", &text);
    import_to_listing(imported, lang, listing);
    listing_write(listing, LISTING_PMK, &text);
    json_string(reply, "text", text_string(&text));
    json_end_object(reply);
    text_free(&text);
    free(listing);
}

/* {file, encoding} → {programs: [{name, isDoubtful, remark, text}]} */
static bool import(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    const Argument *file = request_nth(request, "file", 0);
    Import *found = memory_new(sizeof *found);
    bool is_found = import_text(found, file ? file->bytes : "", file ? file->size : 0,
                                request_string(request, "encoding"), error);
    json_begin_array(reply, "programs");
    for (int i = 0; is_found && i < found->count; i++) {
        write_program(reply, &found->programs[i], request->lang);
    }
    json_end_array(reply);
    free(found);
    return is_found;
}

static const Handler HANDLERS[] = {{"list", list}, {"import", import}, {0}};

const Service book_service = {.id = "book", .handlers = HANDLERS};
