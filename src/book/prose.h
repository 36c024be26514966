/* Instructions in Markdown or HTML as plain lines. */
#pragma once

#include "base/text.h"

/* Adds lines that each end in \n, and to `heading` the first heading if there is one. The words all
 * stay, and the address of a link too. */
void prose_to_plain(Text *out, Text *heading, const char *text);
