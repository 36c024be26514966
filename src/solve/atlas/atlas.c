#include "solve/atlas/atlas.h"

#include "base/memory.h"
#include "rules/referee.h"
#include "scene/svg.h"
#include "solve/atlas/fold.h"
#include "solve/retrograde.h"

#include <stdlib.h>
#include <string.h>

enum { MEMORY_MAX = 128 << 20, CELLS_MAX = 400 };

/* The marks that only help the eye, such as dots and flags, have no letter. */
static char letter_of(const Item *item) {
    static const char LETTERS[SHAPE_COUNT] = {
        [SHAPE_DISC] = 'D',   [SHAPE_RING] = 'O',      [SHAPE_CROSS] = 'X', [SHAPE_SQUARE] = 'S',
        [SHAPE_STONE] = 'S',  [SHAPE_KING] = 'K',      [SHAPE_QUEEN] = 'Q', [SHAPE_ROOK] = 'R',
        [SHAPE_BISHOP] = 'B', [SHAPE_KNIGHT] = 'N',    [SHAPE_PAWN] = 'P',  [SHAPE_WOLF] = 'W',
        [SHAPE_GOAT] = 'G',   [SHAPE_MAHARAJAH] = 'M', [SHAPE_PERSON] = 'I'};
    char letter = item->kind == ITEM_PIECE ? LETTERS[item->shape] : 0;
    bool is_second = item->role == ROLE_BLACK || item->role == ROLE_SEAT + 1;
    return (char)(letter && is_second && letter != 'O' ? letter - 'A' + 'a' : letter);
}

static void name_grid(Text *out, const Panel *panel) {
    int columns = panel->grid.columns, rows = panel->grid.rows;
    size_t start = out->length;
    for (int y = 0; y < rows; y++) {
        text_repeat(out, ".", columns);
        text_add(out, y < rows - 1 ? "/" : "");
    }
    for (const Item *item = panel->items; item < panel->items + panel->count; item++) {
        int x = (int)item->at.x, y = (int)item->at.y;
        if (letter_of(item) && x >= 0 && x < columns && y >= 0 && y < rows) {
            out->bytes[start + (size_t)y * (columns + 1) + x] = letter_of(item);
        }
    }
}

/* Returns the kind of the main picture. */
static PanelKind name_by_picture(Text *out, const Game *game, const void *state) {
    Scene scene = {0};
    game_draw_bare(game, state, &scene);
    int index = svg_main_panel(&scene);
    const Panel *panel = index < 0 ? NULL : &scene.panels[index];
    PanelKind kind = panel ? panel->kind : PANEL_NOTE;
    if (kind == PANEL_GRID && panel->grid.columns * panel->grid.rows <= CELLS_MAX) {
        name_grid(out, panel);
    }
    for (int i = 0; kind == PANEL_HEAPS && i < panel->count; i++) {
        text_printf(out, i ? " %d" : "%d", panel->heaps[i].count);
    }
    scene_free(&scene);
    return kind;
}

static void name_nodes(Atlas *atlas, const Game *game, Namer namer) {
    const Graph *graph = &atlas->graph;
    atlas->look = name_by_picture(&atlas->names, game, key_set_at(&graph->states, 0));
    bool shows_position = atlas->names.length > 0;
    text_clear(&atlas->names);
    for (size_t node = 0; node < graph->states.count; node++) {
        const void *state = key_set_at(&graph->states, (int64_t)node);
        atlas->name_at[node] = (uint32_t)atlas->names.length;
        if (!namer(game, state, &atlas->names) && shows_position) {
            name_by_picture(&atlas->names, game, state);
        }
        text_add_bytes(&atlas->names, "", 1);
    }
}

/* Going backwards, the earliest parent is the last to write. */
static void trace_nodes(Atlas *atlas) {
    const Graph *graph = &atlas->graph;
    for (size_t node = graph->states.count; node-- > 0;) {
        for (uint32_t edge = graph_edges_begin(graph, node); edge < graph->nodes[node].edges_end;
             edge++) {
            atlas->parent[graph->edges[edge]] = (uint32_t)node;
        }
    }
    for (size_t node = 0; node < graph->states.count; node++) {
        atlas->mover[node] = !graph->nodes[node].is_over     ? graph->nodes[node].mover
                             : node > 0 && atlas->seats == 2 ? 1 - atlas->mover[atlas->parent[node]]
                                                             : 0;
    }
}

static void list_places(Atlas *atlas) {
    atlas->places = memory_new((size_t)atlas->count * sizeof *atlas->places);
    for (size_t at = 0, known = 0; at < atlas->graph.states.count; at++) {
        const Node *node = &atlas->graph.nodes[at];
        Place *place = &atlas->places[atlas->place_of[at]];
        int mover = atlas->mover[at];
        if (atlas->place_of[at] == known) {
            *place = (Place){(uint32_t)at, mover, outcome_for(mover, node->value),
                             node->plies == PLIES_ENDLESS ? PLIES_UNKNOWN : (int)node->plies,
                             node->is_over};
            known++;
        } else if (place->mover != mover) {
            place->mover = MOVER_EITHER;
        }
    }
}

static bool explore(Atlas *atlas, const void *state, Error *error) {
    Graph *graph = &atlas->graph;
    Budget budget = {.nodes = UINT64_MAX, .memory = MEMORY_MAX};
    if (graph_add_root(graph, state) == KEY_SET_NONE ||
        graph_explore(graph, &budget, ATLAS_POSITIONS_MAX) != GRAPH_FINISHED ||
        !retrograde_solve(graph)) {
        return fail(error, 0,
                    N_("the game is too large to list: it has at least %d positions and %d moves "
                       "between them. The limits are %d positions and %d MB"),
                    (int)graph->states.count, (int)graph->edge_count, ATLAS_POSITIONS_MAX,
                    MEMORY_MAX >> 20);
    }
    return true;
}

Atlas *atlas_new(const Game *game, const void *state, Namer namer, AtlasKind kind, Error *error) {
    Atlas *atlas = memory_new(sizeof *atlas);
    atlas->game = *game;
    atlas->game.theory = NULL;
    atlas->seats = game_seats(game, state);
    graph_init(&atlas->graph, &atlas->game);
    const char *reason = solver_declines(&atlas->game, state);
    if (reason ? !fail(error, 0, N_("the game cannot be solved: %s"), tr(error->lang, reason))
               : !explore(atlas, state, error)) {
        atlas_free(atlas);
        return NULL;
    }
    size_t count = atlas->graph.states.count;
    atlas->place_of = memory_new(count * sizeof(uint32_t));
    atlas->parent = memory_new(count * sizeof(uint32_t));
    atlas->name_at = memory_new(count * sizeof(uint32_t));
    atlas->mover = memory_new(count);
    name_nodes(atlas, game, namer);
    trace_nodes(atlas);
    fold_nodes(atlas, kind);
    list_places(atlas);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    if (atlas) {
        graph_free(&atlas->graph);
        text_free(&atlas->names);
        free(atlas->places);
        free(atlas->place_of);
        free(atlas->parent);
        free(atlas->name_at);
        free(atlas->mover);
        free(atlas);
    }
}

const void *atlas_state(const Atlas *atlas, int place) {
    return key_set_at(&atlas->graph.states, atlas->places[place].node);
}

/* Puts the first move from a node's parent to it before all that follows `start`. */
static void prepend_move(Text *out, size_t start, const Atlas *atlas, uint32_t node) {
    const Graph *graph = &atlas->graph;
    const void *before = key_set_at(&graph->states, atlas->parent[node]);
    const uint32_t *edges = graph->edges + graph_edges_begin(graph, atlas->parent[node]);
    int move = 0;
    while (edges[move] != node) {
        move++;
    }
    char *later = memory_copy_string(text_string(out) + start);
    text_truncate(out, start);
    game_moves(&atlas->game, before, graph->moves);
    move_say(out, &atlas->game, before, &graph->moves->items[move]);
    text_printf(out, "%s%s", *later ? "; " : "", later);
    free(later);
}

void atlas_name(Text *out, const Atlas *atlas, int place) {
    uint32_t node = atlas->places[place].node;
    const char *name = atlas->names.bytes + atlas->name_at[node];
    size_t start = out->length;
    text_add(out, *name || node ? name : tr(out->lang, N_("the start")));
    for (; !*name && node > 0; node = atlas->parent[node]) {
        prepend_move(out, start, atlas, node);
    }
}

int atlas_move_count(const Atlas *atlas, int place) {
    uint32_t node = atlas->places[place].node;
    return (int)(atlas->graph.nodes[node].edges_end - graph_edges_begin(&atlas->graph, node));
}

static uint32_t child_of(const Atlas *atlas, int place, int move) {
    return atlas->graph.edges[graph_edges_begin(&atlas->graph, atlas->places[place].node) + move];
}

int atlas_target(const Atlas *atlas, int place, int move) {
    return (int)atlas->place_of[child_of(atlas, place, move)];
}

Outcome atlas_move_value(const Atlas *atlas, int place, int move) {
    return outcome_for(atlas->mover[atlas->places[place].node],
                       atlas->graph.nodes[child_of(atlas, place, move)].value);
}

const MoveList *atlas_moves(const Atlas *atlas, int place) {
    game_moves(&atlas->game, atlas_state(atlas, place), atlas->graph.moves);
    return atlas->graph.moves;
}

void atlas_best_moves(Text *out, const Atlas *atlas, int place) {
    Outcome value = atlas->places[place].value;
    const MoveList *moves = atlas_moves(atlas, place);
    for (int i = 0, said = 0; value != OUTCOME_LOSS && i < moves->count; i++) {
        if (atlas_move_value(atlas, place, i) == value) {
            text_add(out, said++ ? "; " : "");
            move_say(out, &atlas->game, atlas_state(atlas, place), &moves->items[i]);
        }
    }
}

const char *atlas_value_word(Outcome value) {
    return value == OUTCOME_WIN    ? NC_("position", "won")
           : value == OUTCOME_LOSS ? NC_("position", "lost")
                                   : NC_("position", "drawn");
}
