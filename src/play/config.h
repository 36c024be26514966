/* All that is chosen before a game starts: its parameters, its seed, and who plays. */
#pragma once

#include "listing/listing.h"
#include "rules/link.h"

typedef enum { PLAYER_HUMAN, PLAYER_RANDOM, PLAYER_BEST, PLAYER_LEVEL, PLAYER_LISTING } PlayerKind;

typedef struct {
    PlayerKind kind;
    int level;            /* PLAYER_LEVEL: see play/seats.h */
    const Bridge *bridge; /* PLAYER_LISTING */
    Program program;
    bool is_chosen; /* by config_seat, and not by default */
} Player;

/* A plain value, but for setup.data, which stays the caller's. */
typedef struct {
    const Game *game;
    Setup setup;
    uint64_t seed;
    Player seats[SEATS_MAX];
    Player physics; /* a listing if its `bridge` is set */
} Config;

/* Where the host keeps listings. Either function may be NULL. */
typedef struct {
    bool (*read_file)(void *context, const char *path, Listing *listing, Error *error);
    /* By its name in book/book.h. Where it is absent, the error says how to import it. */
    bool (*read_imported)(void *context, const char *name, Listing *listing, Error *error);
    void *context;
    Overrule overrule; /* for every listing that takes part, ours too */
} Shelf;

/* The default parameters; a person in the game's seat for one, and its opponent in the others
 * (people, in a tool). */
Config config_new(const Game *game, uint64_t seed);
/* "heap=13". */
bool config_set(Config *config, const char *assignment, Error *error);
/* A whole number from 0 to 2⁶⁴ − 1. */
bool config_seed(Config *config, const char *word, Error *error);
/* "1=best" or "all=random". WHO is human, random, best, a level, example (a listing of ours), book,
 * book:NUMBER or listing:FILE. `shelf` may be NULL. */
bool config_seat(Config *config, const char *assignment, const Shelf *shelf, Error *error);
/* If the choices have left no seat to a person, gives one the first that was not chosen. */
void config_reseat_person(Config *config);
bool config_is_listing(const char *who);
/* example, book, book:NUMBER or FILE. */
bool config_physics(Config *config, const char *source, const Shelf *shelf, Error *error);

/* The words that WHO can be in this game, or that the physics can come from, with their marked
 * labels: fills `choices`, which ends in a zero, and returns how many. */
enum { PLAYER_CHOICES_MAX = 20 };
int config_seat_choices(const Game *game, Choice choices[PLAYER_CHOICES_MAX]);
int config_physics_choices(const Game *game, Choice choices[PLAYER_CHOICES_MAX]);

/* Whether the game has a bridge of that kind. */
bool player_check_bridges(const Game *game, bool is_physics, Error *error);
/* Makes a player of a listing, with the game's bridge of that kind that suits it best. */
bool player_of_listing(Player *player, const Game *game, const Listing *listing, bool is_physics,
                       Error *error);
/* "human", "best", a level's id, or "listing"; and the same marked. */
const char *player_id(const Game *game, const Player *player);
const char *player_label(const Game *game, const Player *player);
