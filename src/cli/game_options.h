/* Setting a game up from the command line. */
#pragma once

#include "cli/command.h"
#include "host/shelf.h"

/* Fills `config` for the game `id` from those of --set, --seed and --data that the command has.
 * `id` may be a file. Whatever it returns, the caller releases config->game and frees `data`, the
 * text of --data. Reports what is wrong. */
bool config_from_args(Config *config, const char *id, const Args *args, Text *data);
