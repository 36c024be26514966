/* eggog import FOLDER. */
#pragma once

#include "cli/command.h"

/* Puts the collection on the shelf, or into --into. Returns the exit status. */
int import_folder(const Args *args, const char *folder);
