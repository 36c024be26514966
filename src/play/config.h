/* All that is chosen before a game starts: its parameters, its seed, and who plays. */
#pragma once

#include "listing/listing.h"
#include "rules/link.h"

typedef enum {
    PLAYER_HUMAN,
    PLAYER_RANDOM,
    PLAYER_BEST,
    PLAYER_LEVEL,
    PLAYER_LISTING,
    PLAYER_OUTSIDE,
} PlayerKind;

/* A program outside eggog, which the host runs. No save holds one. */
typedef struct Outsider Outsider;
struct Outsider {
    /* Sends a line of play/batch.h, and adds the line that comes back. */
    bool (*ask)(Outsider *outsider, const char *position, Text *answer, Error *error);
};

typedef struct {
    PlayerKind kind;
    int level;            /* PLAYER_LEVEL: see play/seats.h */
    const Bridge *bridge; /* PLAYER_LISTING */
    Program program;
    Outsider *outsider; /* PLAYER_OUTSIDE; the host's */
    bool is_chosen;     /* by config_seat, and not by default */
    bool is_lent;       /* a person's seat, handed to the machine during the game */
} Player;

/* A plain value, but for setup.data, which stays the caller's. */
typedef struct {
    const Game *game;
    Setup setup;
    uint64_t seed;
    Player seats[SEATS_MAX];
    Player physics; /* a listing if its `bridge` is set */
} Config;

/* Where the host keeps listings. Any function may be NULL. */
typedef struct {
    bool (*read_file)(void *context, const char *path, Listing *listing, Error *error);
    /* By its name in book/book.h. Where it is absent, the error says how to import it. */
    bool (*read_imported)(void *context, const char *name, Listing *listing, Error *error);
    /* For exec:COMMAND. Only the command line may give this. */
    Outsider *(*hire)(void *context, const char *command);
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
 * book:NUMBER, listing:FILE or exec:COMMAND. `shelf` may be NULL. */
bool config_seat(Config *config, const char *assignment, const Shelf *shelf, Error *error);
/* If the choices have left no seat to a person, gives one the first that was not chosen. */
void config_reseat_person(Config *config);
/* Gives the game's usual opponent every seat that is a person's only by default. */
void config_unseat_person(Config *config);
bool config_is_listing(const char *who);
/* Whether it is example, book or book:NUMBER, and so no file. */
bool config_is_shelved(const char *who);
/* Whether the bridge is for a program of the book that `who` can mean. */
bool config_names_bridge(const char *who, const Bridge *bridge);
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
/* "human", "best", a level's id, "listing" or "exec"; and the same marked. */
const char *player_id(const Game *game, const Player *player);
const char *player_label(const Game *game, const Player *player);
