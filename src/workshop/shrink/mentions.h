/* The places where a text names a step: "БП 50", "pc = 58" and "@again". The text
 * is a declaration, a line of keys or the instructions. */
#pragma once

#include "program/interface.h"

typedef struct {
    enum {
        MENTION_ENTRY,
        MENTION_PLACE,
        MENTION_NUMBER, /* a label that is typed or computed with */
    } kind;
    int step;
    const char *digits; /* NULL for a label's use */
    size_t size;
} Mention;

/* Calls `visit` for each, in order. With an interface, labels are looked up and texts in quotes are
 * passed over. */
void mentions_find(const char *text, const Interface *interface,
                   void (*visit)(void *context, Mention mention), void *context);

/* Adds the text with each step's number changed to `moved`[step], where that is not negative. */
void mentions_move(Text *out, const char *text, const int *moved);
