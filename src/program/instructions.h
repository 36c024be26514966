/* A program's instructions for one reader. */
#pragma once

#include "base/text.h"
#include "program/declaration.h"

/* Adds `notes`, with the lines joined that were broken only for their length. Where the program
 * declares its name in both languages, and they begin with English lines and then about as much
 * Russian, the other reader's part is left out. */
void instructions_print(Text *out, const char *notes, const Declaration *declaration);
