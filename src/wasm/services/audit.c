/* The audit of a listing, for the page. */
#include "base/memory.h"
#include "play/catalogue.h"
#include "play/drill.h"
#include "play/inspection.h"
#include "play/library.h"
#include "rules/referee.h"
#include "rules/seat.h"
#include "wasm/service.h"

#include <stdlib.h>

enum { MEMORY_MAX = 256 << 20, REPORT_EVERY = 8192 };

/* A game with no bridge of its own still takes a listing that declares its keys. */
static const Bridge *bridge_of(const Game *game) {
    const Bridge *bridge = inspection_bridge(game);
    return !bridge && seat_is_offered(game) ? &DECLARED_SEAT : bridge;
}

static void write_seats(Json *json, const Game *game) {
    Text name = {.lang = json->out->lang};
    json_begin_array(json, "seats");
    for (int seat = 0; seat < game->max_seats; seat++) {
        game_print_seat(&name, game, seat);
        json_take_text(json, NULL, &name);
    }
    json_end_array(json);
    text_free(&name);
}

/* A game of the catalogue; or, one past its end, the user's. NULL unless a listing can play it. */
static const Game *auditable(int index, const Game *own) {
    const Game *game = index < catalogue_count() ? catalogue_at(index) : own;
    return game && bridge_of(game) ? game : NULL;
}

static void write_bridge(Json *json, const Game *game) {
    const Bridge *bridge = bridge_of(game);
    json_begin_object(json, NULL);
    json_int(json, "seat", bridge->is_physics ? SEAT_NONE : bridge->seat);
    write_seats(json, game);
    json_string(json, "book", bridge == &DECLARED_SEAT ? NULL : bridge->program);
    json_bool(json, "example", library_has(game, bridge->is_physics));
    json_end_object(json);
}

/* {source?, name?} → {games, bridges: [{seat, seats, book, example}], models: [{id, label}]}: the
 * games whose listings can be audited, as in the catalogue and then that of the game file; and for
 * each the listing's seat in the book (−1 for physics), the seats' names and the listing's sources.
 */
static bool games(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    const Game *own = NULL, *game;
    if (request_string(request, "source") && !(own = request_game(request, error))) {
        return false;
    }
    json_begin_array(reply, "games");
    for (int i = 0; i <= catalogue_count(); i++) {
        if ((game = auditable(i, own))) {
            catalogue_write_game(reply, game);
        }
    }
    json_end_array(reply);
    json_begin_array(reply, "bridges");
    for (int i = 0; i <= catalogue_count(); i++) {
        if ((game = auditable(i, own))) {
            write_bridge(reply, game);
        }
    }
    json_end_array(reply);
    game_release(own);
    json_begin_array(reply, "models");
    for (int model = 0; model < MODEL_COUNT; model++) {
        json_begin_object(reply, NULL);
        json_string(reply, "id", model_id(model));
        json_string(reply, "label", model_title(model));
        json_end_object(reply);
    }
    json_end_array(reply);
    return true;
}

/* {game or source} → {text}: the keys by which it drives a listing. */
static bool keys(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    const Game *game = request_game(request, error);
    Text text = {.lang = request->lang};
    if (game) {
        drill_print(&text, game, INT16_MAX);
        json_string(reply, "text", text_string(&text));
    }
    text_free(&text);
    game_release(game);
    return game != NULL;
}

static bool report_progress(void *context, uint64_t count) {
    uint64_t *last = context;
    if (count / REPORT_EVERY != *last / REPORT_EVERY) {
        Text json = {0};
        text_printf(&json, "{\"count\": %llu}", (unsigned long long)count);
        service_report(&json);
        text_free(&json);
    }
    *last = count;
    return true;
}

static bool read_imported(void *request, const char *name, Listing *listing, Error *error) {
    return request_imported(request, name, listing, error);
}

static bool read_overrule(const Request *request, Overrule *overrule, Error *error) {
    const char *model = request_string(request, "model"), *angle = request_string(request, "angle");
    *overrule = (Overrule){.has_model = model && *model, .has_angle = angle && *angle};
    return ((!overrule->has_model || model_parse(model, &overrule->model)) &&
            (!overrule->has_angle || angle_parse(angle, &overrule->angle))) ||
           fail(error, 0, N_("there is no such model or unit of angles"));
}

static bool read_listing(const Request *request, const Game *game, int seat, Listing *listing,
                         Error *error) {
    const char *source = request_string(request, "listing");
    Shelf shelf = {.read_imported = read_imported, .context = (void *)request};
    Overrule overrule;
    if (!read_overrule(request, &overrule, error)) {
        return false;
    }
    bool is_read = source && config_is_shelved(source)
                       ? inspection_read(listing, game, source, seat, &shelf, error)
                       : request_listing(request, "file", listing, error);
    program_overrule(&listing->program, overrule);
    return is_read;
}

/* A fault in the data has the line in its message, so that the page does not blame the listing. */
static bool read_data(const Request *request, Config *config, Text *data, Error *error) {
    Error cause = {.lang = error->lang};
    bool has_data = request_nth(request, "data", 0) != NULL;
    bool is_text = !has_data || request_decoded(request, "data", data, &cause);
    config->setup.data = has_data ? text_string(data) : NULL;
    return (is_text && game_try_setup(config->game, &config->setup, &cause)) ||
           (cause.line > 0
                ? fail(error, 0, N_("line %d of the game's file: %s"), cause.line, cause.message)
                : fail(error, 0, "%s", cause.message));
}

static bool read_config(const Request *request, Config *config, Error *error) {
    const Game *game = request_game(request, error);
    if (!game) {
        return false;
    }
    *config = config_new(game, 1);
    const Argument *assignment;
    for (int i = 0; (assignment = request_nth(request, "set", i)); i++) {
        if (!config_set(config, assignment->bytes, error)) {
            return false;
        }
    }
    return true;
}

/* {game or source, set: ["heap=13"], data, seat, model, angle, listing: "book" or "example", or
 * else file} → what `eggog audit --json` prints, counts: [{label, digits}], and listing: the .pmk
 * that was run. Progress is {count}. */
static bool run(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    Config config = {0};
    Listing *listing = memory_new(sizeof *listing);
    Inspection inspection = {0};
    Text data = {0}, pmk = {.lang = request->lang};
    uint64_t last = 0;
    Budget budget = {UINT64_MAX, MEMORY_MAX, report_progress, &last};
    int seat = (int)clamp_int(request_int(request, "seat", SEAT_NONE), SEAT_NONE, SEATS_MAX - 1);
    bool is_done = read_config(request, &config, error) &&
                   read_data(request, &config, &data, error) &&
                   read_listing(request, config.game, seat, listing, error) &&
                   inspection_run(&inspection, &config, listing, seat, budget, error);
    if (is_done) {
        inspection_write_json(reply, &inspection);
        inspection_write_counts(reply, &inspection.audit);
        listing_write(inspection.listing, LISTING_PMK, &pmk);
        json_string(reply, "listing", text_string(&pmk));
    }
    inspection_free(&inspection);
    game_release(config.game);
    text_free(&data);
    text_free(&pmk);
    free(listing);
    return is_done;
}

static const Handler HANDLERS[] = {{"games", games}, {"keys", keys}, {"run", run}, {0}};

const Service audit_service = {.id = "audit", .handlers = HANDLERS};
