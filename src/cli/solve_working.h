/* The working of `eggog solve`: the graph, the table, the worksheet and the strategy. */
#pragma once

#include "cli/command.h"
#include "rules/game.h"

/* Whether any of their options is given. */
bool working_is_wanted(const Args *args);
/* Refuses options that do not go together. Returns the exit status. */
int working_check(const Args *args);
/* Writes all that is asked for. `setup` is NULL for the position of a save. */
int working_write(const Args *args, const Game *game, const Setup *setup, const void *state);
