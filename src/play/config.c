#include "play/config.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"
#include "book/book.h"
#include "play/library.h"
#include "play/seats.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

static const Choice KINDS[] = {
    [PLAYER_HUMAN] = {"human", N_("Person")},
    [PLAYER_RANDOM] = {"random", N_("Random")},
    [PLAYER_BEST] = {"best", N_("Best play")},
    [PLAYER_LISTING] = {"listing", N_("Calculator")},
    [PLAYER_OUTSIDE] = {"exec", N_("Outside program")},
};
static const Choice EXAMPLE = {"example", N_("Our calculator program")};
static const Choice BOOK = {"book", N_("The book's program")};
static const char LISTING_PREFIX[] = "listing:", BOOK_PREFIX[] = "book:", EXEC_PREFIX[] = "exec:";

static Player usual_opponent(const Game *game) {
    Player opponent = {.kind = game->is_tool ? PLAYER_HUMAN : PLAYER_BEST};
    for (int level = 0; game->opponent && seats_level(game, level).id; level++) {
        if (strcmp(seats_level(game, level).id, game->opponent) == 0) {
            opponent = (Player){.kind = PLAYER_LEVEL, .level = level};
        }
    }
    return opponent;
}

Config config_new(const Game *game, uint64_t seed) {
    Player opponent = usual_opponent(game);
    Config config = {.game = game, .setup = game_default_setup(game), .seed = seed};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        config.seats[seat] = seat == game->person ? (Player){.kind = PLAYER_HUMAN} : opponent;
    }
    return config;
}

/* Cuts "name=value" in place; NULL without the sign. */
static char *cut_value(char *assignment) {
    char *equals = strchr(assignment, '=');
    if (!equals) {
        return NULL;
    }
    *equals = '\0';
    return trim(equals + 1);
}

bool config_set(Config *config, const char *assignment, Error *error) {
    char *name = memory_copy_string(assignment), *value = cut_value(name);
    bool is_set =
        value ? fields_assign(config->game->params, config->setup.param, trim(name), value, error)
              : fail(error, 0, N_("write it so: %s"), "NAME=VALUE");
    free(name);
    return is_set;
}

bool config_seed(Config *config, const char *word, Error *error) {
    uint64_t seed = 0;
    bool is_read = *word != '\0';
    for (const char *digit = word; *digit && is_read; digit++) {
        is_read = *digit >= '0' && *digit <= '9' && !__builtin_mul_overflow(seed, 10, &seed) &&
                  !__builtin_add_overflow(seed, *digit - '0', &seed);
    }
    if (!is_read) {
        return fail(error, 0, N_("“%s” takes %s, not '%s'"),
                    tr(error ? error->lang : LANG_EN, N_("Seed of chance")),
                    "0…18446744073709551615", word);
    }
    config->seed = seed;
    return true;
}

static bool begins_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool config_is_shelved(const char *who) {
    return utf8_alike(who, EXAMPLE.id) || utf8_alike(who, BOOK.id) || begins_with(who, BOOK_PREFIX);
}

bool config_is_listing(const char *who) {
    return config_is_shelved(who) || begins_with(who, LISTING_PREFIX);
}

bool config_names_bridge(const char *who, const Bridge *bridge) {
    const BookProgram *program = bridge->program ? book_find(bridge->program) : NULL;
    if (!program || !begins_with(who, BOOK_PREFIX)) {
        return program && utf8_alike(who, BOOK.id);
    }
    const char *wanted = who + strlen(BOOK_PREFIX);
    int64_t number;
    return number_parse(wanted, 0, &number) == NUMBER_OK ? number == program->number
                                                         : strcmp(wanted, program->name) == 0;
}

/* Of the bridges that `who` names, the first that sits where it sat in the book. */
static const Bridge *book_bridge(const Game *game, const char *who, int seat) {
    const Bridge *found = NULL;
    for (const Bridge *bridge = game->bridges; bridge && bridge->begin; bridge++) {
        if (config_names_bridge(who, bridge) && bridge->is_physics == (seat == SEAT_NONE) &&
            (!found || (found->seat != seat && bridge->seat == seat))) {
            found = bridge;
        }
    }
    return found;
}

/* Reads the listing that `who` names, for a seat or for SEAT_NONE, the physics. */
static bool fetch_listing(Listing *listing, const Game *game, const char *who, int seat,
                          const Shelf *shelf, Error *error) {
    if (utf8_alike(who, EXAMPLE.id)) {
        return library_has(game, seat == SEAT_NONE)
                   ? library_read(listing, game, seat, error)
                   : fail(error, 0, N_("eggog has no program of its own for that"));
    }
    if (config_is_shelved(who)) {
        const Bridge *bridge = book_bridge(game, who, seat);
        if (!bridge) {
            return fail(error, 0, N_("the book has no such program for %s"), game->id);
        }
        return shelf && shelf->read_imported
                   ? shelf->read_imported(shelf->context, bridge->program, listing, error)
                   : fail(error, 0, N_("no listing can be read here"));
    }
    const char *path = begins_with(who, LISTING_PREFIX) ? who + strlen(LISTING_PREFIX) : who;
    return shelf && shelf->read_file ? shelf->read_file(shelf->context, path, listing, error)
                                     : fail(error, 0, N_("no listing can be read here"));
}

static bool plug_listing(Player *player, const Game *game, const char *who, int seat,
                         const Shelf *shelf, Error *error) {
    if (!player_check_bridges(game, seat == SEAT_NONE, error)) {
        return false;
    }
    Listing *listing = memory_new(sizeof *listing);
    bool is_read = fetch_listing(listing, game, who, seat, shelf, error);
    if (is_read && shelf) {
        program_overrule(&listing->program, shelf->overrule);
    }
    bool is_plugged = is_read && player_of_listing(player, game, listing, seat == SEAT_NONE, error);
    free(listing);
    return is_plugged;
}

static bool fail_with_players(const Game *game, const char *who, Error *error) {
    Choice choices[PLAYER_CHOICES_MAX];
    config_seat_choices(game, choices);
    Text known = {0};
    field_print_range(&known, &(Field){.choices = choices});
    if (player_check_bridges(game, false, NULL)) {
        text_printf(&known, ", %sFILE", LISTING_PREFIX);
    }
    fail(error, 0, N_("no player is called '%s'; there are: %s"), who, text_string(&known));
    text_free(&known);
    return false;
}

static bool hire_outsider(Player *player, const char *command, const Shelf *shelf, Error *error) {
    if (!shelf || !shelf->hire) {
        return fail(error, 0, N_("only the command line can name an outside program"));
    }
    if (!*command) {
        return fail(error, 0, N_("write it so: %s"), "N=exec:COMMAND");
    }
    *player = (Player){.kind = PLAYER_OUTSIDE, .outsider = shelf->hire(shelf->context, command)};
    return true;
}

static bool choose_player(Player *player, const Game *game, const char *who, int seat,
                          const Shelf *shelf, Error *error) {
    if (begins_with(who, EXEC_PREFIX)) {
        return hire_outsider(player, who + strlen(EXEC_PREFIX), shelf, error);
    }
    for (PlayerKind kind = PLAYER_HUMAN; kind <= PLAYER_BEST; kind++) {
        if (utf8_alike(who, KINDS[kind].id)) {
            *player = (Player){.kind = kind};
            return true;
        }
    }
    for (int level = 0; seats_level(game, level).id; level++) {
        if (utf8_alike(who, seats_level(game, level).id)) {
            *player = (Player){.kind = PLAYER_LEVEL, .level = level};
            return true;
        }
    }
    return config_is_listing(who) ? plug_listing(player, game, who, seat, shelf, error)
                                  : fail_with_players(game, who, error);
}

static bool fill_seats(Config *config, const char *which, const char *who, const Shelf *shelf,
                       Error *error) {
    Field seats = {.id = "seat", .max = config->game->max_seats - 1};
    int64_t first = 0, last = seats.max;
    if (!utf8_alike(which, "all")) {
        if (!field_parse(&seats, which, &first, error) || !field_check(&seats, first, error)) {
            return false;
        }
        last = first;
    }
    for (int seat = (int)first; seat <= last; seat++) {
        if (!choose_player(&config->seats[seat], config->game, who, seat, shelf, error)) {
            return false;
        }
        config->seats[seat].is_chosen = true;
    }
    return true;
}

bool config_seat(Config *config, const char *assignment, const Shelf *shelf, Error *error) {
    char *which = memory_copy_string(assignment), *who = cut_value(which);
    bool is_set = who ? fill_seats(config, trim(which), who, shelf, error)
                      : fail(error, 0, N_("write it so: %s"), "N=WHO");
    free(which);
    return is_set;
}

void config_reseat_person(Config *config) {
    Player *vacant = NULL;
    for (int seat = config->game->max_seats - 1; seat >= 0; seat--) {
        if (config->seats[seat].kind == PLAYER_HUMAN) {
            return;
        }
        vacant = config->seats[seat].is_chosen ? vacant : &config->seats[seat];
    }
    if (vacant) {
        *vacant = (Player){.kind = PLAYER_HUMAN};
    }
}

void config_unseat_person(Config *config) {
    for (Player *player = config->seats; player < config->seats + SEATS_MAX; player++) {
        if (player->kind == PLAYER_HUMAN && !player->is_chosen) {
            *player = usual_opponent(config->game);
        }
    }
}

bool config_physics(Config *config, const char *source, const Shelf *shelf, Error *error) {
    return plug_listing(&config->physics, config->game, source, SEAT_NONE, shelf, error);
}

static int add_listing_choices(const Game *game, int seat, Choice *choices, int count) {
    if (library_has(game, seat == SEAT_NONE)) {
        choices[count++] = EXAMPLE;
    }
    if (book_bridge(game, BOOK.id, seat)) {
        choices[count++] = BOOK;
    }
    choices[count] = (Choice){0};
    return count;
}

int config_seat_choices(const Game *game, Choice choices[PLAYER_CHOICES_MAX]) {
    int count = 0;
    choices[count++] = KINDS[PLAYER_HUMAN];
    choices[count++] = KINDS[PLAYER_RANDOM];
    for (int level = 0; seats_level(game, level).id && count < PLAYER_CHOICES_MAX - 4; level++) {
        choices[count++] = seats_level(game, level);
    }
    choices[count++] = KINDS[PLAYER_BEST];
    return add_listing_choices(game, 0, choices, count);
}

int config_physics_choices(const Game *game, Choice choices[PLAYER_CHOICES_MAX]) {
    return add_listing_choices(game, SEAT_NONE, choices, 0);
}

static Choice player_choice(const Game *game, const Player *player) {
    return player->kind == PLAYER_LEVEL ? seats_level(game, player->level) : KINDS[player->kind];
}

const char *player_id(const Game *game, const Player *player) {
    return player_choice(game, player).id;
}

const char *player_label(const Game *game, const Player *player) {
    return player_choice(game, player).label;
}
