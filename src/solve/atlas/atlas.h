/* All the positions of a small game, as the book works through them: a graph, a table, a worksheet.
 *
 *     Atlas *atlas = atlas_new(game, state, defined_name, ATLAS_FOLDED, &error);
 *     atlas_write_svg(&text, atlas, &(AtlasView){0}, true);
 *     atlas_free(atlas);
 *
 * Positions that look the same are one place, and so in a folded atlas are those that a turn or a
 * reflection of the board, or another order of the heaps, makes the same. They are joined only
 * where their moves lead to the same places, so a look-alike can never give a wrong value. */
#pragma once

#include "base/json.h"
#include "solve/graph.h"
#include "solve/solver.h"

enum { ATLAS_POSITIONS_MAX = 250000, ATLAS_DRAWN_MAX = 1500, SHEET_POSITIONS_MAX = 60 };
enum { MOVER_EITHER = -1 };

/* Adds a position's name: a board as "X.O/...", heaps as "20 9". On false the picture gives it. */
typedef bool (*Namer)(const Game *game, const void *state, Text *out);

typedef enum { ATLAS_PLAIN, ATLAS_FOLDED } AtlasKind;

typedef struct {
    uint32_t node; /* the first of the graph's that it stands for */
    int mover;     /* a seat, or MOVER_EITHER. At an end, the one who would be next */
    Outcome value; /* for the mover */
    int plies;     /* or PLIES_UNKNOWN */
    bool is_over;
} Place;

typedef struct {
    Game game; /* without its theory, which would cut moves off */
    int seats;
    Graph graph;
    Place *places; /* breadth first from the start */
    int count;
    /* By node: */
    uint32_t *place_of, *parent;
    uint8_t *mover;
    uint32_t *name_at; /* in `names`, where each ends in a NUL; an empty one is told by its moves */
    Text names;
    PanelKind look; /* of the main picture; PANEL_NOTE if there is none */
} Atlas;

/* NULL if the solver declines the game, or it has too many positions. */
Atlas *atlas_new(const Game *game, const void *state, Namer namer, AtlasKind kind, Error *error);
void atlas_free(Atlas *atlas);

const void *atlas_state(const Atlas *atlas, int place);
void atlas_name(Text *out, const Atlas *atlas, int place);
/* A place's moves are numbered as the game lists them. */
int atlas_move_count(const Atlas *atlas, int place);
int atlas_target(const Atlas *atlas, int place, int move);
/* What the move gives its maker. */
Outcome atlas_move_value(const Atlas *atlas, int place, int move);
/* Valid until the next call. */
const MoveList *atlas_moves(const Atlas *atlas, int place);
/* Adds the moves that keep a win or a draw, parted by "; ". */
void atlas_best_moves(Text *out, const Atlas *atlas, int place);
/* Marked: "won", "lost" or "drawn". */
const char *atlas_value_word(Outcome value);

/* table.c */
void atlas_write_table(Text *out, const Atlas *atlas);
void atlas_write_csv(Text *out, const Atlas *atlas);
/* {value, count, positions}, with at most `limit` of those. */
void atlas_write_json(Json *json, const char *key, const Atlas *atlas, int limit);

/* picture.c and layout.c. What is shown of the graph. */
typedef struct {
    int root;   /* a place */
    int levels; /* of moves from it; 0 for as many as read well. The writers put what they drew */
    int shown;  /* they put how many places */
    bool is_whole; /* and whether those are all that the root leads to */
} AtlasView;

/* A whole file; or an svg element for the page, where each place has data-place. */
void atlas_write_svg(Text *out, const Atlas *atlas, AtlasView *view, bool is_file);
/* With no `levels`, all of it. */
void atlas_write_dot(Text *out, const Atlas *atlas, AtlasView *view);

/* worksheet.c: an HTML file of two sheets, the positions and their answers. False if the game is
 * over at the start. */
bool atlas_write_sheet(Text *out, const Atlas *atlas, uint64_t seed, int count, Error *error);
