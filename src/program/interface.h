/* What a program's declaration means: its names, moves, stops, pictures and examples
 * (docs/interface.md). It can only read the machine and press its keys. program/sitting.h works a
 * calculator by it.
 *
 * Every label, unit and text here is the user's own, made by lang_literal: tr() picks its language.
 */
#pragma once

#include "program/program.h"

enum {
    INTERFACE_NAMES = 96,
    INTERFACE_SETTINGS = 20,
    INTERFACE_MOVES = 24,
    INTERFACE_KEYS = 600, /* in one line, with NUMBER_KEYS for each number */
    MOVE_FIELDS = 4,
    PHRASE_VALUES = 8,
    NUMBER_KEYS = 14,
    GRID_SIDE_MAX = 20,
};

/* An expression, as an index into Interface.terms; 0 is none. */
typedef int Formula;
typedef struct Term Term;

/* A text in which PHRASE_MARK and a digit stand for that one of `values`, or with 'D' for the
 * display. */
typedef struct {
    const char *text; /* or NULL */
    Formula values[PHRASE_VALUES];
    int count;
} Phrase;

enum { PHRASE_MARK = '\2' };

typedef struct {
    enum { PRESS_KEY, PRESS_NUMBER, PRESS_WAIT } kind;
    int value; /* a CalcKey; else the Formula of the number, or of the seconds */
} Press;

typedef struct {
    Press *presses;
    int count;
} Script;

typedef struct {
    const char *id, *label; /* the label may be NULL */
    double value;
} Alternative;

/* Whole numbers, of which the last `decimals` digits are the fraction; or with alternatives, the
 * index of one. */
typedef struct {
    int decimals;
    int64_t min, max, initial;
    Alternative *alternatives;
} Range;

typedef enum {
    NAMED_REGISTER,
    NAMED_VALUE,
    NAMED_KEPT,
    NAMED_SETTING,
    NAMED_FIELD,
    NAMED_RANDOM,
    NAMED_MOVE,
} NamedKind;

typedef struct {
    NamedKind kind;
    const char *id, *label, *unit; /* the last two may be NULL */
    Formula formula;               /* of a register or a value */
    int index;                     /* a register's, as in program_value_name; or a move's */
    Range range;                   /* of a setting, a field or a random number */
} Named;

typedef struct {
    int name, fields[MOVE_FIELDS], field_count; /* indexes into Interface.names */
    bool is_click;                              /* its two fields are a cell of the grid */
    Formula condition;
    Script script;
} DeclaredMove;

typedef enum { ENDING_NONE, ENDING_WIN, ENDING_LOSS, ENDING_DRAW } Ending;

/* A `stop`, a `refuse` or a `keep`. */
typedef struct {
    Formula condition;
    Phrase phrase;
    Ending ending;
    bool expects_error; /* its condition looks at ЕГГОГ or at the display */
    Script script;
    int name;
    Formula value;
} Rule;

typedef struct {
    double low, high; /* equal if it is not given */
} Interval;

#define GAUGE_WORDS "number bar dial compass lamp"
typedef struct {
    int name, style; /* a word of GAUGE_WORDS, from 0 */
    int decimals;    /* -1 for as many as it has */
    Interval scale, good;
} DeclaredGauge;

#define SHAPE_WORDS                                                                                \
    "none dot disc ring cross square star flag burst stone pin card die coin king queen rook "     \
    "bishop knight pawn wolf goat person beast fish arrow ship car plane rocket lander fill"
#define COLOUR_WORDS "ink faint good bad warning white black water land sand rock ice sky fire"

typedef struct {
    int picture;
    Formula x, y; /* none on a grid: every cell is asked */
    Formula to_x, to_y, radius, angle, condition;
    int shape, colour; /* words of SHAPE_WORDS and COLOUR_WORDS, from 0 */
    Phrase phrase;
    bool stays; /* it is drawn for every past stop too */
    bool is_track;
} Mark;

typedef struct {
    enum { PICTURE_GRID, PICTURE_MAP, PICTURE_PLOT } kind;
    const char *title, *unit;
    Interval x, y; /* a grid's first and last column and row; y.low is at the bottom */
    bool has_pencil;
    int shown, by; /* a plot's names; -1 is the count of moves */
} Picture;

typedef struct {
    int name;
    double value;
} Assignment;

/* An `example` or a `then`. */
typedef struct {
    bool is_first;
    int line;
    const char *source;
    Assignment *assignments; /* settings and random numbers, and then the move's fields */
    int assignment_count;
    int move; /* or -1, for `script` */
    Script script;
    Formula expected;
} ExampleStep;

typedef struct {
    const char *name;
    int step;
} Entry;

/* How a listing takes a seat in one of eggog's games: a `hears` or an `answers`. */
typedef struct {
    const char *verb; /* the game's; NULL where the listing is to move with nothing to hear */
    bool is_answer;
    int count, fields[MOVE_FIELDS];
    Formula arguments[MOVE_FIELDS], condition;
    Ending claim;
    Script script;
    int line;
} SeatRule;

typedef struct {
    const char *title, *about; /* either may be NULL */
    const char *game;          /* the id of the game that it `plays`, or NULL */
    bool is_plain;             /* it declares no move, and has been given `start` and `go` */
    Named names[INTERFACE_NAMES];
    DeclaredMove moves[INTERFACE_MOVES];
    Script offer;          /* keys that the player may press to set it up; may be empty */
    const char *unoffered; /* what is to be set besides them, or NULL */
    Script setup;
    bool has_setup; /* it is declared, and not the program's own keys */
    Rule *stops, *refusals, *keeps;
    DeclaredGauge *gauges;
    Picture *pictures;
    Mark *marks;
    ExampleStep *examples;
    Entry *entries;
    SeatRule *seat_rules;
    int name_count, move_count, stop_count, refusal_count, keep_count, gauge_count, picture_count,
        mark_count, example_count, entry_count, seat_rule_count;

    Term *terms;
    int term_count;
    void **blocks; /* all that it owns */
    size_t block_count, block_capacity, term_capacity;
} Interface;

/* Reads the program's own declaration, which may be empty; or returns NULL, with the line. */
Interface *interface_new(const Program *program, Error *error);
void interface_free(Interface *interface);
/* The same of its own declaration or else a supplied one; NULL if it is faulty. */
Interface *interface_of(const Program *program);
/* Only looks for faults. */
bool interface_check(const Program *program, Error *error);

/* An index into `names`, or -1. */
int interface_find(const Interface *interface, const char *id, size_t size);
/* What the register `index` of program_value_name is called; or NULL. */
const Named *interface_register(const Interface *interface, int index);
/* The number that a whole value of the range stands for. */
double range_value(const Range *range, int64_t value);

/* Gives a program that declares nothing, or only an `offer`, the interface that eggog has for that
 * very code, with its model and angle where the program names none. False, with no change, if there
 * is none. */
bool interface_supply(Program *program);
/* The same with the text of one file of data/interfaces/, whatever the code. */
void interface_take_supplied(Program *program, const char *text);
/* What tells a program: trailing 00s do not count. */
uint64_t interface_hash(const Program *program);
