/* A program's «Инструкция», from the user's own text. */
#pragma once

#include "base/text.h"

/* Adds the paragraphs of the first instructions that follow line `number` of `text`, in lines of
 * a screen's width. Adds nothing if the next program comes first. */
void instructions_find(const char *text, int number, Text *out);
