/* Turns a sighting into its line of moves and its words. Private to the audit. */
#pragma once

#include "solve/walk.h"

/* `finding` is zeroed but for the language of its texts. */
void finding_replay(const Walk *walk, FindingKind kind, Finding *finding);

/* Takes so much of a probe's script, and ends it as its last run begins. */
void finding_set_script(Finding *finding, const char *script, size_t length);
/* Adds a sentence on why the match is not sound. It names the move, unless that is NULL. */
void finding_tell_fault(const Game *game, const Match *match, const Move *move, Text *out);
