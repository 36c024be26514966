/* Our own examples and courses in the reader's language. Their Russian is in po/ru/, as phrases
 * whose context is the file's path or its folder. */
#pragma once

#include "base/assets.h"
#include "base/text.h"

/* Adds the file, with each such phrase in the language of `out`. */
void reword_asset(Text *out, const Asset *asset);
