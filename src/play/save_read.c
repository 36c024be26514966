/* Reads a save by replaying it, with each move checked: docs/formats.md.
 *
 *     save    = "eggog-save" VERSION / "game" ID "rules" N / ("source" TEXT)* / setting* / move* /
 * "end" setting = "param" NAME VALUE | "seed" N | "seat" N WHO ["lent"] | "seat" N listing |
 * "physics" listing | "aids" AID+ | ("data" TEXT)+ listing = "listing" NAME / ("pmk" TEXT)+ move =
 * "move" MOVER WORDS
 *
 * A slash is the end of a line. Blank lines and those that begin with # may stand anywhere, and any
 * other line is an error. Each setting is given once. Version 2 must give the seed and every seat.
 * In version 1 a listing is one line, "listing" NAME MODEL ANGLE CODE*, and TEXT has no escapes. */
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"
#include "play/catalogue.h"
#include "play/define.h"
#include "play/save.h"
#include "play/session.h"
#include "rules/referee.h"
#include "rules/seat.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Lines with one keyword, which hold a text. */
typedef struct {
    Text text;
    int *lines; /* where each stands in the save */
    size_t count, capacity;
    bool is_ended;
} Embedded;

typedef struct {
    Lang lang;
    int version; /* 0 until its line */
    int line;
    Config config; /* its game is NULL until that line, or the end of its source */
    int param_lines[PARAMS_MAX], player_lines[PLAYERS], seed_line, aids_line; /* 0 until given */
    unsigned aids;
    int rules; /* 0 until the line of the game */
    Embedded source, data, pmk;
    Player *awaiting; /* the listing whose pmk lines are being read, or NULL */
    Play *play;       /* begun by the first move */
    bool has_ended;
    Error *error;
} Reader;

static void embedded_free(Embedded *embedded) {
    text_free(&embedded->text);
    free(embedded->lines);
    *embedded = (Embedded){0};
}

/* Turns the line that an error names in the text into its line in the save. */
static void embedded_blame(const Embedded *embedded, Error *error) {
    if (embedded->count > 0 && error->line > 0) {
        error->line = embedded->lines[min_int(error->line, (int64_t)embedded->count) - 1];
    }
}

static bool claim_setting(const Reader *reader, int *line) {
    if (*line) {
        return fail(reader->error, 0, N_("line %d has given this already"), *line);
    }
    *line = reader->line;
    return true;
}

static bool read_number(char **rest, const char *name, int64_t min, int64_t max, int64_t *value,
                        Error *error) {
    Field field = {.id = name, .min = min, .max = max};
    const char *word = cut_word(rest);
    return field_parse(&field, word ? word : "", value, error) &&
           field_check(&field, *value, error);
}

static bool fail_as_no_save(Error *error) {
    return fail(error, 0, N_("this is not a saved game: it must begin with '%s'"), SAVE_MAGIC);
}

static bool read_version(Reader *reader, const char *keyword, char *rest) {
    int64_t version;
    if (!utf8_alike(keyword, SAVE_MAGIC) || !read_number(&rest, "", 1, INT32_MAX, &version, NULL) ||
        *rest) {
        return fail_as_no_save(reader->error);
    }
    reader->version = (int)version;
    return version <= SAVE_VERSION ||
           fail(reader->error, 0,
                N_("this save has format version %d, from a newer eggog; this one reads up to %d"),
                (int)version, SAVE_VERSION);
}

static bool take_game(Reader *reader, const Game *game) {
    if (!game) {
        return false;
    }
    reader->config = config_new(game, 0);
    reader->config.setup.rules = reader->rules;
    return reader->rules <= game->rules ||
           fail(reader->error, 0,
                N_("this save follows rules %d of %s, from a newer eggog; this one knows up to %d"),
                reader->rules, game->id, game->rules);
}

/* Called at the first line after the source of a game that is not built in. */
static bool finish_source(Reader *reader) {
    const Text *source = &reader->source.text;
    if (reader->source.count == 0) {
        return fail(reader->error, 0, N_("write it so: %s"), "source TEXT");
    }
    const Game *game = game_define(text_string(source), source->length, NULL, (ListingOptions){0},
                                   NULL, reader->error);
    if (!game) {
        embedded_blame(&reader->source, reader->error);
    }
    return take_game(reader, game);
}

static bool read_game(Reader *reader, const char *keyword, char *rest) {
    const char *id = cut_word(&rest), *word = cut_word(&rest);
    int64_t rules;
    if (!utf8_alike(keyword, "game") || !word || !utf8_alike(word, "rules") ||
        !read_number(&rest, "rules", 1, INT32_MAX, &rules, NULL) || *rest) {
        return fail(reader->error, 0, N_("write it so: %s"), "game NAME rules N");
    }
    reader->rules = (int)rules;
    return strcmp(id, DEFINED_GAME) == 0 || take_game(reader, catalogue_find(id, reader->error));
}

static bool read_version_1_program(Program *program, char *rest, Error *error) {
    const char *model = cut_word(&rest), *angle = cut_word(&rest);
    if (!angle || !model_parse(model, &program->model) || !angle_parse(angle, &program->angle)) {
        return fail(error, 0, N_("write it so: %s"), "listing NAME MODEL ANGLE CODE...");
    }
    program->has_model = program->has_angle = true;
    uint8_t code[CALC_MAX_STEPS] = {0};
    int count = 0;
    for (const char *word; (word = cut_word(&rest)); count++) {
        if (strlen(word) != 2 || !isxdigit((uint8_t)word[0]) || !isxdigit((uint8_t)word[1])) {
            return fail(error, 0, N_("'%s' is not a code of two hex digits"), word);
        }
        if (count == model_steps(program->model)) {
            return fail(error, 0, N_("the listing is longer than its calculator's memory"));
        }
        code[count] = (uint8_t)strtol(word, NULL, 16);
    }
    program_set_code(program, code, count);
    return true;
}

static bool read_listing(Reader *reader, Player *player, char *rest) {
    const Game *game = reader->config.game;
    bool is_physics = player == &reader->config.physics;
    const char *name = cut_word(&rest);
    if (!name || (reader->version > 1 && *rest)) {
        return fail(reader->error, 0, N_("write it so: %s"), "listing NAME");
    }
    if (!is_physics && reader->version > 1 && utf8_alike(name, save_bridge_name(&DECLARED_SEAT))) {
        *player = (Player){.kind = PLAYER_LISTING, .bridge = &DECLARED_SEAT};
        reader->awaiting = player;
        return true;
    }
    for (const Bridge *bridge = game->bridges; bridge && bridge->begin; bridge++) {
        if (bridge->is_physics == is_physics && utf8_alike(name, save_bridge_name(bridge))) {
            *player = (Player){.kind = PLAYER_LISTING, .bridge = bridge, .program = program_new()};
            reader->awaiting = reader->version > 1 ? player : NULL;
            return reader->awaiting ||
                   read_version_1_program(&player->program, rest, reader->error);
        }
    }
    return fail(reader->error, 0, N_("the book has no such program for %s"), game->id);
}

/* Called at the first line after a listing's pmk lines. */
static bool finish_listing(Reader *reader) {
    const Text *pmk = &reader->pmk.text;
    if (reader->pmk.count == 0) {
        return fail(reader->error, 0, N_("the listing's 'pmk' lines are missing here"));
    }
    Listing *listing = memory_new(sizeof *listing);
    bool is_read = listing_read(listing, pmk->bytes, pmk->length, reader->error) &&
                   listing_fits(listing, listing->program.model, reader->error);
    if (is_read && listing->warning_count > 0) { /* what eggog wrote gives none */
        *reader->error = listing->warnings[0];
        is_read = false;
    }
    if (is_read) {
        reader->awaiting->program = listing->program;
    } else {
        embedded_blame(&reader->pmk, reader->error);
    }
    free(listing);
    embedded_free(&reader->pmk);
    reader->awaiting = NULL;
    return is_read;
}

static bool read_seat(Reader *reader, char *rest) {
    Config *config = &reader->config;
    int64_t seat;
    if (!read_number(&rest, "seat", 0, config->game->max_seats - 1, &seat, reader->error) ||
        !claim_setting(reader, &reader->player_lines[seat])) {
        return false;
    }
    const char *who = cut_word(&rest);
    if (who && utf8_alike(who, "listing")) {
        return read_listing(reader, &config->seats[seat], rest);
    }
    bool is_lent = utf8_alike(rest, "lent");
    if (!who || (*rest && !is_lent)) {
        return fail(reader->error, 0, N_("write it so: %s"), "seat N WHO");
    }
    Text assignment = {0};
    text_printf(&assignment, "%d=%s", (int)seat, who);
    bool is_read = config_seat(config, text_string(&assignment), NULL, reader->error);
    config->seats[seat].is_lent = is_lent && config->seats[seat].kind != PLAYER_HUMAN;
    text_free(&assignment);
    return is_read;
}

static bool read_param(Reader *reader, char *rest) {
    const Field *const *params = reader->config.game->params;
    const char *name = cut_word(&rest);
    name = name ? name : "";
    for (int i = 0; params && params[i]; i++) {
        if (utf8_alike(name, params[i]->id) && !claim_setting(reader, &reader->param_lines[i])) {
            return false;
        }
    }
    return fields_assign(params, reader->config.setup.param, name, rest, reader->error);
}

static bool read_aids(Reader *reader, char *rest) {
    do {
        const char *word = cut_word(&rest);
        unsigned aid = word ? aid_parse(word) : 0;
        if (!aid) {
            return fail(reader->error, 0, N_("write it so: %s"), "aids undo hint auto");
        }
        reader->aids |= aid;
    } while (*rest);
    return true;
}

static bool read_setting(Reader *reader, const char *keyword, char *rest) {
    Config *config = &reader->config;
    Error *error = reader->error;
    if (utf8_alike(keyword, "param")) {
        return read_param(reader, rest);
    }
    if (utf8_alike(keyword, "seed")) {
        return claim_setting(reader, &reader->seed_line) && config_seed(config, rest, error);
    }
    if (utf8_alike(keyword, "seat")) {
        return read_seat(reader, rest);
    }
    if (utf8_alike(keyword, "aids")) {
        return claim_setting(reader, &reader->aids_line) && read_aids(reader, rest);
    }
    if (utf8_alike(keyword, "physics")) {
        const char *word = cut_word(&rest);
        return word && utf8_alike(word, "listing")
                   ? claim_setting(reader, &reader->player_lines[PHYSICS]) &&
                         read_listing(reader, &config->physics, rest)
                   : fail(error, 0, N_("write it so: %s"), "physics listing NAME");
    }
    return fail(error, 0, N_("a save has no line that begins with '%s'"), excerpt(keyword).text);
}

static bool check_settings(const Reader *reader) {
    int seats = reader->play->seat_count;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (seat >= seats && reader->player_lines[seat]) {
            return fail(reader->error, reader->player_lines[seat],
                        N_("there is no seat %d: seats count from 0, and the number of players "
                           "is set to %d"),
                        seat, seats);
        }
        if (seat < seats && reader->version > 1 && !reader->player_lines[seat]) {
            return fail(reader->error, 0, N_("no line above says who has seat %d"), seat);
        }
    }
    return reader->version == 1 || reader->seed_line ||
           fail(reader->error, 0, N_("no line above gives the seed"));
}

static bool begin(Reader *reader) {
    if (reader->play) {
        return true;
    }
    reader->config.setup.data = reader->data.count ? text_string(&reader->data.text) : NULL;
    reader->play = session_begin(&reader->config, reader->lang, reader->error);
    if (!reader->play) {
        embedded_blame(&reader->data, reader->error);
        return false;
    }
    reader->play->aids_used = reader->aids;
    return check_settings(reader);
}

static bool read_move(Reader *reader, char *rest) {
    Play *play = reader->play;
    const Game *game = reader->config.game;
    const char *mover = cut_word(&rest);
    Move move;
    if (!move_parse(game, play_state(play), rest, &move, reader->error) ||
        !game_allows(game, play_state(play), &move, reader->error)) {
        return false;
    }
    Text rightful = {0};
    save_print_mover(&rightful, move.verb == VERB_TICK ? MOVER_TIME : session_turn(play));
    bool is_made =
        utf8_alike(mover, text_string(&rightful))
            ? session_commit(play, &move) || fail(reader->error, 0, "%s", text_string(&play->fault))
            : fail(reader->error, 0, N_("this move is not for '%s' to make, but for '%s'"), mover,
                   text_string(&rightful));
    text_free(&rightful);
    return is_made;
}

/* What follows the keyword and one space, or NULL. A text keeps its spaces, so it is told before
 * the line is cut. */
static const char *after_keyword(const char *line, const char *keyword) {
    size_t length = strlen(keyword);
    line += strspn(line, " \t");
    return strncasecmp(line, keyword, length) == 0 && strchr(" \t", line[length])
               ? line + length + (line[length] != '\0')
               : NULL;
}

static bool read_text(Reader *reader, Embedded *embedded, const char *text) {
    embedded->lines = memory_reserve(embedded->lines, &embedded->capacity, embedded->count + 1,
                                     sizeof *embedded->lines);
    embedded->lines[embedded->count++] = reader->line;
    if (reader->version == 1) {
        text_printf(&embedded->text, "%s\n", text);
        return true;
    }
    return save_extract(&embedded->text, text, &embedded->is_ended, reader->error);
}

static bool read_line(Reader *reader, char *line) {
    const char *pmk = after_keyword(line, "pmk"), *data = after_keyword(line, "data");
    const char *source = after_keyword(line, "source"), *first = line + strspn(line, " \t");
    if (reader->rules && !reader->config.game && *first && *first != '#') {
        if (source) {
            return read_text(reader, &reader->source, source);
        }
        if (!finish_source(reader)) {
            return false;
        }
    }
    if (pmk && reader->awaiting) {
        return read_text(reader, &reader->pmk, pmk);
    }
    if (data && reader->config.game && !reader->play) {
        return (!reader->awaiting || finish_listing(reader)) &&
               read_text(reader, &reader->data, data);
    }
    char *rest = trim(line);
    const char *keyword = cut_word(&rest);
    if (!keyword || *keyword == '#') {
        return true;
    }
    if (!reader->version) {
        return read_version(reader, keyword, rest);
    }
    if (!reader->config.game) {
        return read_game(reader, keyword, rest);
    }
    if (reader->has_ended) {
        return fail(reader->error, 0, N_("nothing may follow the line 'end'"));
    }
    if (reader->awaiting && !finish_listing(reader)) {
        return false;
    }
    if (utf8_alike(keyword, "end")) {
        reader->has_ended = true;
        return *rest ? fail(reader->error, 0, N_("nothing may follow the line 'end'"))
                     : begin(reader);
    }
    if (utf8_alike(keyword, "move")) {
        return *rest ? begin(reader) && read_move(reader, rest)
                     : fail(reader->error, 0, N_("write it so: %s"), "move WHO WORDS");
    }
    return reader->play ? fail(reader->error, 0, N_("only a move or 'end' may follow a move"))
                        : read_setting(reader, keyword, rest);
}

Play *play_load(const char *text, Lang lang, bool is_paced, Error *error) {
    Error unheard = {0};
    error = error ? error : &unheard;
    Reader reader = {.lang = lang, .error = error};
    char *copy = memory_copy_string(text), *cursor = copy;
    bool is_read = true;
    for (char *line; is_read && (line = cut_line(&cursor));) {
        reader.line++;
        is_read = read_line(&reader, line);
    }
    if (is_read && !reader.version) {
        is_read = fail_as_no_save(error);
    } else if (is_read && !reader.has_ended) {
        is_read = fail(error, 0, N_("the save is cut short: its last line must be 'end'"));
    }
    free(copy);
    game_release(reader.config.game);
    embedded_free(&reader.source);
    embedded_free(&reader.data);
    embedded_free(&reader.pmk);
    if (!is_read) {
        error->line = error->line ? error->line : (int)max_int(reader.line, 1);
        play_free(reader.play);
        return NULL;
    }
    play_set_paced(reader.play, is_paced);
    return reader.play;
}
