/* The words that begin and end a program in the book. */
#pragma once

#include "listing/line.h"

/* The number in "Программа 17. Игра Баше", or 0: "Программа 17 пригодна…" is no heading. */
int heading_number(const Line *line);
/* Whether the line begins "Инструкция". */
bool heading_is_instructions(const Line *line);
/* The next place from `text` on where a heading may begin, within a line too; or NULL. */
const char *heading_next(const char *text);
