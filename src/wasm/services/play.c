/* One game in progress. Whatever answers with a frame also takes the `width` and `height` of the
 * room for its main picture. */
#include "play/play.h"
#include "play/catalogue.h"
#include "wasm/frame_json.h"
#include "wasm/service.h"

#include <string.h>

typedef struct {
    Play *play;
} Table;

/* Where a new game's listings come from. The reply lists those of the book, in an open array. */
typedef struct {
    const Request *request;
    Json *reply;
} Sources;

/* The page names a listing by the argument that holds it. */
static bool read_file(void *context, const char *path, Listing *listing, Error *error) {
    return request_listing(((Sources *)context)->request, path, listing, error);
}

static bool read_imported(void *context, const char *name, Listing *listing, Error *error) {
    Sources *sources = context;
    bool is_read = request_imported(sources->request, name, listing, error);
    if (is_read) {
        json_string(sources->reply, NULL, name);
    }
    return is_read;
}

static bool apply_argument(Config *config, const Argument *argument, const Shelf *shelf,
                           Error *error) {
    const char *name = argument->name, *value = argument->bytes;
    return strcmp(name, "set") == 0       ? config_set(config, value, error)
           : strcmp(name, "seed") == 0    ? config_seed(config, value, error)
           : strcmp(name, "seat") == 0    ? config_seat(config, value, shelf, error)
           : strcmp(name, "physics") == 0 ? config_physics(config, value, shelf, error)
                                          : true;
}

/* Takes over what no address can hold: the listings and the data. */
static void inherit_files(Config *config, const Config *last) {
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (last->seats[seat].kind == PLAYER_LISTING) {
            config->seats[seat] = last->seats[seat];
        }
    }
    config->physics = last->physics;
    config->setup.data = last->setup.data;
}

/* {seed, set, seat, physics, data}, as on the command line. `last` may be NULL. */
static Play *play_of(const Game *game, const Request *request, const Play *last, Json *reply,
                     Error *error) {
    Config config = config_new(game, 0);
    Sources sources = {request, reply};
    Shelf shelf = {.read_file = read_file, .read_imported = read_imported, .context = &sources};
    json_begin_array(reply, "imported");
    for (int i = 0; i < request->count; i++) {
        if (!apply_argument(&config, &request->arguments[i], &shelf, error)) {
            return NULL;
        }
    }
    json_end_array(reply);
    Text data = {0};
    if (!request_decoded(request, "data", &data, error)) {
        return NULL;
    }
    config.setup.data = request_string(request, "data") ? text_string(&data) : NULL;
    if (last && play_config(last)->game == game) {
        inherit_files(&config, play_config(last));
    }
    Play *play = play_new(&config, request->lang, true, error);
    text_free(&data);
    return play;
}

static Play *new_play(const Request *request, const Play *last, Json *reply, Error *error) {
    const Game *game = request_game(request, error);
    Play *play = game ? play_of(game, request, last, reply, error) : NULL;
    game_release(game);
    return play;
}

static void write_text(Json *reply, const char *key, const Play *play,
                       void (*write)(const Play *, Text *)) {
    Text text = {.lang = reply->out->lang};
    write(play, &text);
    json_string(reply, key, text_string(&text));
    text_free(&text);
}

/* With `keep`, the save comes too. */
static bool write_frame(const Play *play, const Request *request, Json *reply) {
    Frame frame;
    frame_build(&frame, play);
    SvgSize room = {(double)request_int(request, "width", 640),
                    (double)request_int(request, "height", 480)};
    frame_write_json(reply, &frame, room);
    frame_free(&frame);
    json_bool(reply, "isBegun", play_is_begun(play));
    if (request_int(request, "keep", 0)) {
        write_text(reply, "save", play, play_save);
    }
    return true;
}

/* The game on the table stays there unless the new one has begun. */
static bool lay(Table *table, Play *play, const Request *request, Json *reply) {
    if (!play) {
        return false;
    }
    play_free(table->play);
    table->play = play;
    return write_frame(play, request, reply);
}

static bool start(void *table, const Request *request, Json *reply, Error *error) {
    return lay(table, new_play(request, NULL, reply, error), request, reply);
}

/* The same, with the files of the game on the table. */
static bool again(void *state, const Request *request, Json *reply, Error *error) {
    Table *table = state;
    return lay(table, new_play(request, table->play, reply, error), request, reply);
}

/* {save} */
static bool load(void *table, const Request *request, Json *reply, Error *error) {
    Text save = {0};
    Play *play = request_decoded(request, "save", &save, error)
                     ? play_load(text_string(&save), request->lang, true, error)
                     : NULL;
    text_free(&save);
    return lay(table, play, request, reply);
}

static bool check_game(const Table *table, Error *error) {
    return table->play || fail(error, 0, N_("no game has begun"));
}

/* {line}: words to carry out. Without it, it only draws again. */
static bool send(void *state, const Request *request, Json *reply, Error *error) {
    Table *table = state;
    const char *line = request_string(request, "line");
    return check_game(table, error) && (!line || play_do(table->play, line, error)) &&
           write_frame(table->play, request, reply);
}

/* → {text} */
static bool csv(void *state, const Request *request, Json *reply, Error *error) {
    (void)request;
    Table *table = state;
    if (!check_game(table, error)) {
        return false;
    }
    write_text(reply, "text", table->play, play_write_csv);
    return true;
}

/* → {seed, data, source, hasPhysics, params, players}: what the game on the table was started with.
 */
static bool setup(void *state, const Request *request, Json *reply, Error *error) {
    (void)request;
    Table *table = state;
    if (!check_game(table, error)) {
        return false;
    }
    const Config *config = play_config(table->play);
    Text seed = {0};
    text_printf(&seed, "%llu", (unsigned long long)config->seed);
    json_string(reply, "seed", text_string(&seed));
    text_free(&seed);
    json_string(reply, "data", config->setup.data);
    const Definition *definition = config->game->definition;
    json_string(reply, "source", definition ? definition->source : NULL);
    json_bool(reply, "hasPhysics", config->physics.kind == PLAYER_LISTING);
    json_begin_array(reply, "params");
    for (int i = 0; config->game->params && config->game->params[i]; i++) {
        Field field = *config->game->params[i];
        field.initial = config->setup.param[i];
        field_write_json(reply, &field);
    }
    json_end_array(reply);
    json_begin_array(reply, "players");
    for (int seat = 0; seat < config->game->max_seats; seat++) {
        json_string(reply, NULL, player_id(config->game, &config->seats[seat]));
    }
    json_end_array(reply);
    return true;
}

static const Handler HANDLERS[] = {
    {"start", start},
    {"again", again},
    {"load", load},
    {"send", send},
    {"csv", csv},
    {"setup", setup},
    {0},
};

const Service play_service = {.id = "play", .state_size = sizeof(Table), .handlers = HANDLERS};
