/* The part that a listing has in one of the games. */
#pragma once

#include "rules/link.h"

typedef struct Casting {
    const Game *game;
    const Bridge *bridge;
    Program program; /* as the game loads it */
} Casting;
