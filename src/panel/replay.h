/* Gives the panel a past: the keys that led up to a finding of the audit. */
#pragma once

#include "panel/panel.h"

/* Obeys lines of the batch words `keys KEYS`, `start KEYS` and `wait SECONDS` flat out, so that all
 * of it can be stepped back through. A program that runs at the end is left paused, as is one that
 * takes over a million steps on a line. Other lines are passed over. */
void panel_replay(FrontPanel *panel, const char *script);
