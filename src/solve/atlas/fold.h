/* Joins the nodes of an atlas into places. Private to this folder. */
#pragma once

#include "solve/atlas/atlas.h"

/* Fills `place_of` and `count`, from the names. Places are numbered by their first nodes. */
void fold_nodes(Atlas *atlas, AtlasKind kind);
