/* The replies of `eggog play --batch`. */
#pragma once

#include "play/play.h"

/* Adds one JSON object. `error` is why the last line was refused, or NULL. It takes the news
 * of the Play. It is what the seat to move sees; but among several people, a line that can pass the
 * turn with no move, such as `undo`, is answered as for one who only watches. */
void batch_write_reply(Text *out, Play *play, const char *error);
/* The same for the seat to move, whoever plays it; the news are the moves since its last. */
void batch_write_turn(Text *out, const Play *play);
