/* What a game is. src/games/NAME.c defines `const Game NAME_game`, and holds rules alone: no
 * input, layout, allocation or saving. docs/adding-a-game.md walks through one.
 *
 * A state is a plain value of `size` bytes that begins as zeros. It is copied, compared and hashed
 * as bytes, so it holds no pointers but a Defined (rules/definition.h); and in a game for the
 * solver, no move counts or trails (the View has the past). All hooks are pure. Use base/fmath.h,
 * not libm. */
#pragma once

#include "base/rng.h"
#include "rules/field.h"
#include "scene/scene.h"

enum {
    ARGS_MAX = 4,
    VERBS_MAX = 32,
    PARAMS_MAX = 24,
    SWITCHES_MAX = 4,
    SEATS_MAX = 6,
    CLICKS_MAX = 3,
    MOVES_MAX = 2048,
};

/* Whose turn it is, when it is not a seat's: 0, 1… */
enum { TURN_CHANCE = -1, TURN_OVER = -2 };
/* The seat of one who only watches. */
enum { SEAT_NONE = -1 };

typedef enum { OUTCOME_LOSS = -1, OUTCOME_DRAW, OUTCOME_WIN } Outcome;

/* A kind of move: "take 3", "move c3 d4", "burn 2.5 10". */
typedef struct {
    const char *id;              /* English, one word, and none of the words of play/play.h */
    const char *label;           /* marked; what its button says: "Take" */
    const Field *args[ARGS_MAX]; /* the rest are NULL */
    bool is_chance;              /* made by chance, never by a seat */
    bool is_secret;              /* only the seat that made it sees its arguments, until the end */
    bool is_aside;               /* seldom wanted: bare arguments never mean it */
    /* It has no `args`, but takes the rest of its line: Game.read_line. Such moves are never
     * listed, and `refuse` alone judges them. A bare one is also what any other words mean. */
    enum { LINE_NONE, LINE_AFTER_VERB, LINE_BARE } line;
} Verb;

/* The passing of arg[0] milliseconds, which is a move in a game that has `tick`. */
enum { VERB_TICK = -1 };

typedef struct {
    int verb;              /* an index into Game.verbs */
    int64_t arg[ARGS_MAX]; /* the unused ones are 0 */
} Move;

/* 80 KB: allocate one, or have few on the stack. */
typedef struct {
    int count;
    bool is_open; /* the moves are ranges here, or too many to list; `refuse` alone judges them */
    Move items[MOVES_MAX];
} MoveList;

static inline void moves_add(MoveList *list, Move move) {
    if (list->count < MOVES_MAX) {
        list->items[list->count++] = move;
    } else {
        list->is_open = true;
    }
}

typedef struct {
    int rules;                 /* Game.rules, or less in an old save */
    int64_t param[PARAMS_MAX]; /* in the order of Game.params, each within its range */
    const char *data;          /* the user's course, ticket or matrix as clean UTF-8; or NULL */
    const void *definition;    /* Game.definition; game_start sets it */
} Setup;

/* What `draw` may use besides the state. All of it is concealed as the state is. */
typedef struct {
    int seat;         /* who looks, or SEAT_NONE */
    bool is_hinting;  /* a hint was asked for: show the theory */
    const Move *aim;  /* the legal move being chosen or advised, to preview; or NULL */
    const Move *goal; /* what slow controls are set to, of which `aim` is one step; or NULL */
    const int64_t *switches; /* in the order of Game.switches */
    int move_count;          /* moves[i] led from state i to state i + 1, which is the last drawn */
    const Move *moves;
    const void *states;
    size_t size;
} View;

/* 0 is the start, and view->move_count the state being drawn. */
static inline const void *view_state(const View *view, int index) {
    return (const char *)view->states + (size_t)index * view->size;
}

/* NULL at the start. */
static inline const Move *view_last(const View *view) {
    return view->move_count ? &view->moves[view->move_count - 1] : NULL;
}

/* Help that a person can take. */
enum { AID_UNDO = 1, AID_HINT = 2, AID_AUTO = 4 };

/* An opponent besides `random` and `best`. */
typedef struct {
    const char *id, *label;
    Move (*choose)(const void *state, Rng *rng);
} Level;

typedef enum {
    CHAPTER_STRATEGY,
    CHAPTER_PUZZLES,
    CHAPTER_CHANCE,
    CHAPTER_RACES,
    CHAPTER_BATTLES,
    CHAPTER_SIMULATORS,
    CHAPTER_TOOLS,
    CHAPTER_COUNT,
} Chapter;

typedef struct Bridge Bridge;         /* rules/link.h */
typedef struct Definition Definition; /* rules/definition.h */

typedef struct {
    const char *id;
    const char *title;
    const char *summary; /* marked: one line of at most 60 characters, for the menu */
    const char *help;    /* marked: the rules, in paragraphs, enough to play and win by */
    Chapter chapter;
    int programs[4];    /* the book's numbers; the rest are 0 */
    bool is_tool;       /* it has no winner */
    bool is_stepped;    /* a move is one step of time under held controls, so it can be repeated */
    bool has_no_advice; /* nobody can give a hint or make a move for the player */
    int rules;          /* from 1. Raise it, and keep the old branch, to change what a move does */
    size_t size;
    int max_seats;
    int person;           /* the seat that a person takes unless told otherwise */
    const char *opponent; /* the id of the level that takes the others; without it, `best` */
    const char *seat_names[SEATS_MAX]; /* marked; without them, "Player 1" and so on */
    const char *data_kind;             /* marked: "course", where it takes Setup.data */
    /* Triples of keys that go to the next listed move, to the one before, and play it; or NULL. */
    const char *ring_keys;

    /* Each list ends in a zero. All but `verbs` may be NULL. */
    const Verb *verbs;
    const Field *const *params;
    const Field *const *switches; /* they change the picture only, and are not saved */
    const Level *levels;          /* weakest first; see play/seats.h for those that come free */
    const Bridge *bridges;
    Definition *definition; /* of a game that is made from a text; else NULL */

    /* Fills the zeroed state, or fails, with the line of `data` that is to blame if one is. */
    bool (*start)(void *state, const Setup *setup, Error *error);
    /* A seat, TURN_CHANCE or TURN_OVER. A game must end, whatever is played, unless it is a tool
     * or its positions repeat. A seat whose turn it is must have a legal move. */
    int (*turn)(const void *state);
    /* Gets legal moves only. */
    void (*apply)(void *state, const Move *move);
    void (*draw)(const void *state, const View *view, Scene *scene);

    /* The rest may be NULL. */

    /* How many seats play. Without it: max_seats. */
    int (*seats)(const void *state);
    /* Once it is over. Without it: a draw. A lone player who finishes has won. */
    Outcome (*outcome)(const void *state, int seat);
    /* Once it is over: what happened, with the score against the par. Whole sentences. */
    void (*verdict)(const void *state, Text *out);
    /* If a seat's move failed, adds why and by how much, in whole sentences. The states are those
     * before and after it, concealed. Screens show it by the picture, and end a run of steps. */
    void (*setback)(const void *before, const void *after, int seat, Text *out);

    /* Adds the moves of the seat to move. Without it, any values in range that pass `refuse`. */
    void (*moves)(const void *state, MoveList *list);
    /* Narrows a copy of a verb's argument to this state: `min`, `max`, `change`, and as
     * `initial` the value that the control holds. It may also set `label` and `choices`. */
    void (*narrow)(const void *state, int verb, int index, Field *field);
    /* Why a move with its arguments in range is illegal, marked; or NULL. It gets the moves of
     * chance too when a save is read. */
    const char *(*refuse)(const void *state, const Move *move);
    /* The move of chance. It is logged like any other, so `apply` needs no generator. */
    Move (*chance)(const void *state, Rng *rng);
    /* Blanks what a seat, or SEAT_NONE, may not see. Screens, hints and opponents get only such
     * copies; `turn`, `moves`, `narrow` and `refuse` must work on them. */
    void (*conceal)(void *state, int seat);
    /* For an exam: the AID_ bits that are forbidden. With this hook, the verdict names the aids
     * that were used. */
    unsigned (*forbidden_aids)(const void *state);

    /* Time, for clocks: `tick` a and then b must equal `tick` a + b. While `is_ticking`, the front
     * ends send the time as it passes. */
    void (*tick)(void *state, int64_t ms);
    bool (*is_ticking)(const void *state);

    /* The move of `best` and of a hint: theory, engine or autopilot. `why` is NULL unless it is a
     * hint; text_say allows that. On false the solver chooses, and `why` still stands. */
    bool (*advise)(const void *state, Rng *rng, Move *move, Text *why);
    /* What best play gives the seat to move, where a formula tells. It spares the solver. */
    Outcome (*theory)(const void *state);

    /* The spots that are clicked, in order, to make a listed move; returns how many. A move with
     * none gets a button. Without it: the arguments that are squares. No move's spots may begin
     * another's. */
    int (*clicks)(const void *state, const Move *move, int spots[CLICKS_MAX]);
    /* Turns a move that is being chosen towards a point of the main map. */
    void (*point)(const void *state, Point at, Move *move);
    /* For a verb that takes a line: fills the move's arguments, and gives the words back. */
    bool (*read_line)(const char *words, Move *move, Error *error);
    void (*print_line)(Text *out, const Move *move);
} Game;
