/* A game made of a listing and its interface (docs/interface.md). The calculator plays; the game
 * only presses keys and shows what they led to. */
#pragma once

#include "program/sitting.h"
#include "rules/definition.h"

/* The caller fills `source`. NULL if the declaration is faulty. */
Definition *declared_new(const Program *program, const char *title, const char *notes,
                         Error *error);

/* The rest is for this folder. */

/* These verbs follow the declared moves. */
enum { OWN_KEYS, OWN_LUCK, OWN_MORE, OWN_HALT, OWN_ANGLE, OWN_PENCIL, OWN_COUNT };
enum { SPOT_PENCIL = 1, SPOT_FIRST_CELL, NO_MOVE = -9 };
enum { PENCIL_NONE, PENCIL_CROSS, PENCIL_RING, PENCIL_COUNT };

typedef struct {
    Definition definition;
    Program program;
    Interface *interface;
    const Picture *board; /* the first grid, or NULL */
    bool has_click;       /* some move is made on it */
    Text title, summary, help;

    Verb verbs[INTERFACE_MOVES + OWN_COUNT + 1];
    Field fields[INTERFACE_NAMES], pencil_fields[2]; /* by name; the board's column and row */
    const Field *params[INTERFACE_SETTINGS + 2];
} Declared;

typedef struct {
    Defined defined;
    Sitting sitting;
    int awaited; /* the move whose keys wait for chance, or NO_MOVE */
    int serial;  /* how often the machine has come to rest */
    bool is_real_time;
    uint8_t pencil[GRID_SIDE_MAX][GRID_SIDE_MAX]; /* by column and row on the screen */
} Table;

static inline const Declared *declared_of(const Table *table) {
    return table->defined.definition;
}

/* rules.c fills the hooks. */
void declared_set_rules(Game *game);

/* key_words.c: up to KEYS_MAX keys in the arguments of a move. */
enum { KEYS_MAX = 48 };
bool keys_read_move(const char *words, Move *move, Error *error);
void keys_print_move(Text *out, const Move *move);
/* Returns how many; 0 for a move that holds no keys. */
int keys_of_move(const Move *move, uint8_t keys[KEYS_MAX]);

/* screen.c and pictures.c */
void declared_draw(const void *state, const View *view, Scene *scene);
void declared_draw_picture(const Picture *picture, const View *view, Scene *scene);
/* The past state `index` if the machine had just come to rest in it; else NULL. */
const Table *declared_rest(const View *view, int index);
/* The cell of a grid as the screen counts it; false if it is off the grid. */
bool grid_place(const Picture *grid, double column, double row, Point *cell);

static inline int grid_spot(Point cell) {
    return SPOT_FIRST_CELL + (int)cell.y * GRID_SIDE_MAX + (int)cell.x;
}
