#include "solve/atlas/fold.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The bits of a turn or a reflection of the board. */
enum { FLIP_X = 1, FLIP_Y = 2, SWAP = 4, TURNS = 8, HEAPS_SORTED_MAX = 64 };

typedef struct {
    uint64_t look, facts;
} Key;

static const char *name_of(const Atlas *atlas, size_t node) {
    return atlas->names.bytes + atlas->name_at[node];
}

static uint32_t number_of(KeySet *set, Key key) {
    int64_t number = key_set_add(set, &key);
    if (number == KEY_SET_NONE) {
        memory_exhausted();
    }
    return (uint32_t)number;
}

/* Where the seats have names they have their own pieces, and cannot change places. */
static uint64_t side_of(const Atlas *atlas, size_t node) {
    return atlas->game.seat_names[0] ? atlas->mover[node] : 0;
}

static uint64_t facts_of(const Atlas *atlas, size_t at) {
    const Node *node = &atlas->graph.nodes[at];
    uint64_t value = (uint64_t)((int64_t)outcome_for(atlas->mover[at], node->value) + 1);
    uint64_t moves = node->edges_end - graph_edges_begin(&atlas->graph, at);
    return moves << 32 | (uint64_t)node->plies << 3 | value << 1 | side_of(atlas, at);
}

/* The hash of a board's name after a turn; 0 if the name is no board that takes that turn. */
static uint64_t hash_turned(const char *name, int turn, Text *scratch) {
    size_t columns = strcspn(name, "/"), length = strlen(name), rows = (length + 1) / (columns + 1);
    if (!*name || rows * (columns + 1) != length + 1 || strchr(name, ' ') ||
        (turn & SWAP && rows != columns)) {
        return 0;
    }
    text_clear(scratch);
    text_add(scratch, name);
    for (size_t y = 0; y < rows; y++) {
        for (size_t x = 0; x < columns; x++) {
            size_t u = turn & FLIP_X ? columns - 1 - x : x, v = turn & FLIP_Y ? rows - 1 - y : y;
            scratch->bytes[y * (columns + 1) + x] =
                name[turn & SWAP ? u * (columns + 1) + v : v * (columns + 1) + u];
        }
    }
    return hash_bytes(scratch->bytes, length);
}

/* A bit for each turn that never leads from a position to one with other facts. */
static unsigned find_turns(const Atlas *atlas, Text *scratch) {
    size_t count = atlas->graph.states.count;
    KeySet looks = {.key_size = sizeof(Key)}, wholes = {.key_size = sizeof(Key)};
    for (size_t node = 0; node < count; node++) {
        uint64_t look = hash_turned(name_of(atlas, node), 0, scratch);
        number_of(&looks, (Key){look, side_of(atlas, node)});
        number_of(&wholes, (Key){look, facts_of(atlas, node)});
    }
    unsigned turns = 0;
    for (int turn = 1; turn < TURNS; turn++) {
        bool holds = true;
        for (size_t node = 0; holds && node < count; node++) {
            uint64_t look = hash_turned(name_of(atlas, node), turn, scratch);
            holds = look &&
                    (key_set_find(&looks, &(Key){look, side_of(atlas, node)}) == KEY_SET_NONE ||
                     key_set_find(&wholes, &(Key){look, facts_of(atlas, node)}) != KEY_SET_NONE);
        }
        turns |= (unsigned)holds << turn;
    }
    key_set_free(&looks);
    key_set_free(&wholes);
    return turns;
}

static int compare_numbers(const void *a, const void *b) {
    uint32_t x = *(const uint32_t *)a, y = *(const uint32_t *)b;
    return (x > y) - (x < y);
}

static uint64_t hash_sorted(const char *name) {
    uint32_t sizes[HEAPS_SORTED_MAX] = {0};
    size_t count = 0;
    for (; *name && count < HEAPS_SORTED_MAX; name++) {
        if (*name == ' ') {
            count++;
        } else {
            sizes[count] = 10 * sizes[count] + (uint32_t)(*name - '0');
        }
    }
    count += count < HEAPS_SORTED_MAX;
    qsort(sizes, count, sizeof *sizes, compare_numbers);
    return hash_bytes(sizes, count * sizeof *sizes);
}

static void join_by_look(Atlas *atlas, AtlasKind kind) {
    Text scratch = {0};
    KeySet places = {.key_size = sizeof(Key)};
    unsigned turns =
        kind == ATLAS_FOLDED && atlas->look == PANEL_GRID ? find_turns(atlas, &scratch) : 0;
    for (size_t node = 0; node < atlas->graph.states.count; node++) {
        const char *name = name_of(atlas, node);
        uint64_t look = !*name ? node
                        : kind == ATLAS_FOLDED && atlas->look == PANEL_HEAPS
                            ? hash_sorted(name)
                            : hash_bytes(name, strlen(name));
        for (int turn = 1; turn < TURNS; turn++) {
            uint64_t turned = turns >> turn & 1 ? hash_turned(name, turn, &scratch) : look;
            look = turned < look ? turned : look;
        }
        atlas->place_of[node] = number_of(&places, (Key){look, facts_of(atlas, node)});
    }
    atlas->count = (int)places.count;
    key_set_free(&places);
    text_free(&scratch);
}

/* Parts the nodes of a place whose moves lead to different places. Returns whether any were. */
static bool part_by_moves(Atlas *atlas) {
    const Graph *graph = &atlas->graph;
    KeySet places = {.key_size = sizeof(Key)};
    uint32_t *place_of = memory_new(graph->states.count * sizeof *place_of), targets[MOVES_MAX];
    for (size_t node = 0; node < graph->states.count; node++) {
        size_t count = 0;
        for (uint32_t edge = graph_edges_begin(graph, node); edge < graph->nodes[node].edges_end;
             edge++) {
            uint32_t child = graph->edges[edge];
            targets[count++] =
                2 * atlas->place_of[child] + (atlas->mover[child] == atlas->mover[node]);
        }
        qsort(targets, count, sizeof *targets, compare_numbers);
        place_of[node] = number_of(
            &places, (Key){hash_bytes(targets, count * sizeof *targets), atlas->place_of[node]});
    }
    bool has_parted = (int)places.count > atlas->count;
    free(atlas->place_of);
    atlas->place_of = place_of;
    atlas->count = (int)places.count;
    key_set_free(&places);
    return has_parted;
}

void fold_nodes(Atlas *atlas, AtlasKind kind) {
    join_by_look(atlas, kind);
    while (part_by_moves(atlas)) {
    }
}
