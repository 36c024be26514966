/* The screen, for the page to draw. */
#pragma once

#include "base/json.h"
#include "basic/run/screen.h"

/* {columns, rows, width, height, row, column, palette, text, pixels}. `text` has a list for each
 * row, of {ink, paper, text} in turn; `pixels`, if `has_pixels`, is colour, count, colour, count…
 */
void basic_screen_json(const BasicScreen *screen, int column, bool has_pixels, Json *json,
                       const char *key);
