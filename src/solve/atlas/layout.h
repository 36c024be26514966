/* Which places of an atlas a picture shows, and where. Private to this folder. */
#pragma once

#include "solve/atlas/atlas.h"

typedef struct {
    int place, distance; /* in moves from the root */
    bool is_open;        /* its moves are shown */
    int layer;
    double rank; /* its order in the layer, from the middle */
} Spot;

typedef struct {
    int from, to; /* spots */
    int move;     /* the first that goes so */
} Arrow;

typedef struct {
    Spot *spots;
    Arrow *arrows;
    int count, arrow_count, layers, widest;
} Layout;

/* Opens level after level, as the view asks and while they keep within `most` places. */
Layout layout_choose(const Atlas *atlas, AtlasView *view, int most);
/* Sets layers and ranks: an arrow leads down, unless it closes a cycle. */
void layout_arrange(Layout *layout);
void layout_free(Layout *layout);
