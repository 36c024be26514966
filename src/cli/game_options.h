/* Setting a game up from the command line. */
#pragma once

#include "cli/command.h"
#include "host/shelf.h"

/* Fills `config` for the game `id` from those of --set, --seed and --data that the command has.
 * `data` keeps the file's text for the caller to free. Reports what is wrong. */
bool config_from_args(Config *config, const char *id, const Args *args, Text *data);
