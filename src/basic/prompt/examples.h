/* The programs of examples/basic/, which are built in. */
#pragma once

#include "base/assets.h"
#include "base/text.h"

/* "nim.bas", or NULL if the asset is something else. */
const char *basic_example_name(const Asset *asset);

/* Adds an example in the language of `out`. It is named in any case, with or without .bas. False if
 * there is none. */
bool basic_example_add(Text *out, const char *name);
