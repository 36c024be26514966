/* What the writer and the reader of saves share. */
#pragma once

#include "rules/link.h"

#define SAVE_MAGIC "eggog-save"
enum { SAVE_VERSION = 2 };

/* A seat's number, "chance" or "time". */
void save_print_mover(Text *out, int mover);

/* Adds any text as lines that begin with a keyword, and hold nothing that an editor or a decoder
 * would change. */
void save_embed(Text *out, const char *keyword, const char *text);
/* Adds to `text` what one such line holds after its keyword and space. `*is_ended` is set by a line
 * with no line break, which no other may follow. */
bool save_extract(Text *text, const char *line, bool *is_ended, Error *error);

static inline const char *save_bridge_name(const Bridge *bridge) {
    return bridge->program ? bridge->program : "example";
}
