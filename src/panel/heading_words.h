/* The panel's words for the title, the instructions and the interface (panel/heading.h). */
#pragma once

#include "panel/panel.h"

/* Each adds a line; with none, it puts what there is into the panel's message. */
bool heading_add_note(FrontPanel *panel, const char *line, Error *error);
bool heading_add_field(FrontPanel *panel, const char *line, Error *error);
/* Removes the lines of the instructions and the fields that begin so. */
bool heading_remove(FrontPanel *panel, const char *start, Error *error);
