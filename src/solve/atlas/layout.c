#include "solve/atlas/layout.h"

#include "base/memory.h"

#include <stdlib.h>

/* Unless levels are asked for, a small graph is shown whole, and a larger one only begun. */
enum { WHOLE_MAX = 100, BEGUN_MAX = 50, SWEEPS = 5, UNSEEN = -1 };

static void list_spots(Layout *layout, const Atlas *atlas, int root, int *spot_of) {
    for (int i = 0; i < atlas->count; i++) {
        spot_of[i] = UNSEEN;
    }
    layout->spots[layout->count++] = (Spot){.place = root};
    spot_of[root] = 0;
    for (const Spot *spot = layout->spots; spot < layout->spots + layout->count; spot++) {
        for (int move = 0; move < atlas_move_count(atlas, spot->place); move++) {
            int target = atlas_target(atlas, spot->place, move);
            if (spot_of[target] == UNSEEN) {
                spot_of[target] = layout->count;
                layout->spots[layout->count++] =
                    (Spot){.place = target, .distance = spot->distance + 1};
            }
        }
    }
}

static void list_arrows(Layout *layout, const Atlas *atlas, const int *spot_of) {
    size_t capacity = 0;
    int *last_from = memory_new((size_t)layout->count * sizeof *last_from);
    for (int from = 0; from < layout->count && layout->spots[from].is_open; from++) {
        int place = layout->spots[from].place;
        for (int move = 0; move < atlas_move_count(atlas, place); move++) {
            int to = spot_of[atlas_target(atlas, place, move)];
            if (last_from[to] != from + 1) {
                last_from[to] = from + 1;
                layout->arrows = memory_reserve(layout->arrows, &capacity,
                                                (size_t)layout->arrow_count + 1, sizeof(Arrow));
                layout->arrows[layout->arrow_count++] = (Arrow){from, to, move};
            }
        }
    }
    free(last_from);
}

Layout layout_choose(const Atlas *atlas, AtlasView *view, int most) {
    Layout layout = {.spots = memory_new((size_t)atlas->count * sizeof(Spot))};
    int *spot_of = memory_new((size_t)atlas->count * sizeof *spot_of);
    list_spots(&layout, atlas, view->root, spot_of);
    int reached = layout.count, levels = view->levels ? view->levels : INT32_MAX;
    most = view->levels || reached <= WHOLE_MAX ? most : BEGUN_MAX;
    if (reached > most) {
        levels = (int)clamp_int(layout.spots[most].distance - 1, 1, levels);
    }
    while (layout.spots[layout.count - 1].distance > levels) {
        layout.count--;
    }
    *view = (AtlasView){view->root, layout.spots[layout.count - 1].distance, layout.count,
                        layout.count == reached};
    for (int i = 0; i < layout.count; i++) {
        layout.spots[i].is_open = view->is_whole || layout.spots[i].distance < levels;
    }
    list_arrows(&layout, atlas, spot_of);
    free(spot_of);
    return layout;
}

/* Each spot goes below all that lead to it. In a cycle, the one nearest the root goes first. */
static void set_layers(Layout *layout) {
    int *waiting = memory_new((size_t)layout->count * sizeof *waiting);
    for (int i = 0; i < layout->arrow_count; i++) {
        waiting[layout->arrows[i].to] += layout->arrows[i].to != 0;
    }
    for (int placed = 0; placed < layout->count; placed++) {
        int next = -1;
        for (int i = layout->count - 1; i >= 0; i--) {
            next =
                waiting[i] == 0 || (waiting[i] > 0 && (next < 0 || waiting[next] > 0)) ? i : next;
        }
        waiting[next] = -1;
        layout->layers = (int)max_int(layout->layers, layout->spots[next].layer + 1);
        for (const Arrow *arrow = layout->arrows; arrow < layout->arrows + layout->arrow_count;
             arrow++) {
            if (arrow->from == next && waiting[arrow->to] > 0) {
                waiting[arrow->to]--;
                Spot *to = &layout->spots[arrow->to];
                to->layer = (int)max_int(to->layer, layout->spots[next].layer + 1);
            }
        }
    }
    free(waiting);
}

typedef struct {
    int spot;
    double pull;
} Pulled;

static int compare_pulls(const void *a, const void *b) {
    const Pulled *x = a, *y = b;
    return x->pull != y->pull ? x->pull < y->pull ? -1 : 1 : x->spot - y->spot;
}

/* Sorts a layer by the mean rank of its spots' parents, or of their children. */
static void sort_layer(Layout *layout, int layer, bool by_parents) {
    Pulled *pulled = memory_new((size_t)layout->count * sizeof *pulled);
    for (const Arrow *arrow = layout->arrows; arrow < layout->arrows + layout->arrow_count;
         arrow++) {
        Pulled *own = &pulled[by_parents ? arrow->to : arrow->from];
        own->pull += layout->spots[by_parents ? arrow->from : arrow->to].rank;
        own->spot++;
    }
    int count = 0;
    for (int i = 0; i < layout->count; i++) {
        if (layout->spots[i].layer == layer) {
            double pull = pulled[i].spot ? pulled[i].pull / pulled[i].spot : layout->spots[i].rank;
            pulled[count++] = (Pulled){i, pull};
        }
    }
    qsort(pulled, (size_t)count, sizeof *pulled, compare_pulls);
    for (int i = 0; i < count; i++) {
        layout->spots[pulled[i].spot].rank = i - (count - 1) / 2.0;
    }
    layout->widest = (int)max_int(layout->widest, count);
    free(pulled);
}

void layout_arrange(Layout *layout) {
    set_layers(layout);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = 0; i < layout->layers; i++) {
            sort_layer(layout, sweep % 2 ? layout->layers - 1 - i : i, sweep % 2 == 0);
        }
    }
}

void layout_free(Layout *layout) {
    free(layout->spots);
    free(layout->arrows);
}
