/* A listing in a game. A bridge works the calculator as its owner would, by keys and registers, and
 * the game stays the referee. Never set X and jump: the machine's hidden state matters. */
#pragma once

#include "program/program.h"
#include "rules/entry.h"
#include "rules/game.h"
#include "rules/probe.h"

enum { LINK_STEPS_MAX = 1000000, LINK_NOTES = 16 };

typedef enum {
    LINK_SOUND,
    LINK_ERROR,       /* it stopped with ЕГГОГ */
    LINK_NO_ANSWER,   /* it ran LINK_STEPS_MAX steps on one line of keys */
    LINK_ILLEGAL,     /* its answer is no legal move */
    LINK_FALSE_CLAIM, /* it announced an end that the rules do not give */
} LinkFault;

/* A value to copy. Its future depends on `calc.state`, `note` and `entry`
 * alone. A bridge that takes a seat reaches the machine only by the functions below. */
typedef struct {
    Calc calc;
    int64_t note[LINK_NOTES]; /* for the bridge to remember things in; zeros at first */
    uint64_t seed;            /* the game's; a seat takes its chance from link_draw */
    LinkFault fault;          /* once set it stays, and keys do nothing */
    bool has_claim;
    Outcome claim;
    OwnEntry entry;

    /* These stay the host's, and must outlast the link. */
    Probe *probe; /* NULL in play */
    const Setup *setup;
    const Program *program;
    const Game *game;
    int seat;
} Link;

struct Bridge {
    const char *program; /* its name in book/book.h: "17-bachet" */
    bool is_physics;     /* it moves the world or throws the dice; else it takes a seat */
    bool shows_secrets;  /* its display can give away what is hidden, so it is kept dark */
    int seat;            /* the seat that it has in the book */
    const char *needs;   /* "draw=coin", where it cannot play the game's defaults; else NULL */

    /* Presses the set-up keys on the starting state. Returns NULL, or why the listing cannot play
     * these parameters or this seat, marked. A physics bridge gets SEAT_NONE. */
    const char *(*begin)(Link *link, const void *state, int seat);

    /* The rest may be NULL. A seat's bridge gets concealed states. */

    /* A seat: types `last` and reads the answer. `last` is the move just made by another seat or by
     * chance; NULL at the start and after its own move. Any move may be returned. */
    Move (*reply)(Link *link, const void *state, const Move *last);
    /* A seat: hears of each move that the listing did not make; `state` is after it. */
    void (*observe)(Link *link, const void *state, const Move *move);
    /* Either kind: stands in for Game.chance. `rng` is for when to stop a listing by hand. */
    Move (*chance)(Link *link, const void *state, Rng *rng);
    /* Physics: stands in for Game.apply and Game.tick. On a fault the state is thrown away. */
    void (*advance)(Link *link, void *state, const Move *move);
    /* A seat, for the audit of a game that asks the listing the same thing until the opponent's
     * tries run out, and is then won for it: makes the state forget the tries that were used, and
     * returns how many the game allows. */
    int (*forget)(void *state);
};

/* For bridges. Keys are the words of calc/keys.h; type a real number with "%.8g". */

/* Presses keys, and waits for a program that they start. ЕГГОГ at the end is a fault. */
void link_keys(Link *link, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same for a listing that means something by ЕГГОГ: returns whether it shows that. */
bool link_keys_may_fail(Link *link, const char *format, ...) PRINTF_LIKE(2, 3);
/* Types a number and stores it: link_store(link, "A", 2.5) presses 2 , 5 ПA. */
void link_store(Link *link, const char *register_digit, double value);
/* Stores a number that only the book's program needs, unless the listing fills that register. */
void link_store_constant(Link *link, int number, int value);
/* Presses keys that start a program, and leaves it running. */
void link_start(Link *link, const char *keys);
/* Lets it run for so long of the real machine's time. */
void link_wait(Link *link, int64_t ms);
/* Stops it by hand, if it still runs. */
void link_stop(Link *link);
/* A number from `low` to `high` that follows from the game's seed: a wait, or a starting number.
 * Draw once in a game, in `reply` or `chance`; the audit then tries every one. */
int64_t link_draw(Link *link, int64_t low, int64_t high);
/* A throw of chance: В/О С/П, a wait of 15 to 30 seconds, a stop, and the whole number in X. */
int64_t link_stop_by_hand(Link *link, Rng *rng);

/* "X", "Y", "R7". Letters in the mantissa, or a value beyond ±1e30, are a fault and read as 0. */
double link_read(Link *link, const char *name);
/* A value that is not a whole number within ±1e9 is a fault, and reads as 0. */
int64_t link_read_int(Link *link, const char *name);
/* The listing says that the move being returned ends the game so for it. */
void link_claim(Link *link, Outcome outcome);

/* For those who host a listing. */

/* Switches the machine on, loads the program with its registers, presses its own set-up keys
 * (rules/entry.h), and lets the bridge begin. The link must be zero but for its `seed`, `setup` and
 * `probe`. False if those keys fail, or the bridge declines. */
bool link_switch_on(Link *link, const Program *program, const Game *game, const Bridge *bridge,
                    const void *state, int seat, Error *error);
/* Asks for the move of the seat to move, and judges it and its claim. False on a fault; `move` is
 * then legal only after LINK_FALSE_CLAIM. */
bool link_reply(Link *link, const Game *game, const Bridge *bridge, const void *state,
                const Move *last, Move *move);
/* Asks a bridge that has `chance` for the move of chance, and judges it. False on a fault. */
bool link_chance(Link *link, const Game *game, const Bridge *bridge, const void *state, Rng *rng,
                 Move *move);
/* Tells the listing in `seat` of another's move, which led to `state`. */
void link_observe(Link *link, const Game *game, const Bridge *bridge, const void *state, int seat,
                  const Move *move);
/* Adds the fault in words: "the listing stopped with an error at step 12: …". */
void link_describe_fault(Text *out, const Link *link);
