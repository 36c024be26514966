/* The programs of examples/basic/, which are built in. */
#pragma once

#include "base/assets.h"

/* "nim.bas", or NULL if the asset is something else. */
const char *basic_example_name(const Asset *asset);

/* An example, named in any case and with or without .bas; or NULL. */
const Asset *basic_example(const char *name);
/* Its text as it was written; or NULL. */
const char *basic_example_text(const char *name);
