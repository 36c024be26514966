/* A program's interface as its file declares it: the fields of docs/interface.md, kept as text.
 * program/interface.h makes sense of them. */
#pragma once

#include "base/error.h"

enum { DECLARATION_SIZE = 16 << 10, DECLARATION_FIELDS = 200 };

/* All zero declares nothing. */
typedef struct {
    char text[DECLARATION_SIZE];   /* "move: go press С/П\n" for each field */
    int lines[DECLARATION_FIELDS]; /* where the file has each; 0 if not known */
    int count;
} Declaration;

/* The names of the fields, from 0; NULL after the last. */
const char *declaration_field(int index);
bool declaration_has_field(const char *name);

/* Adds a field, whose value is one line. Fails past the limits; the value is not looked at. */
bool declaration_add(Declaration *declaration, const char *name, const char *value, int line,
                     Error *error);
/* Moves the `entry` of that name, or adds one. The label `name` is then the step wherever a field
 * says @name. */
bool declaration_set_entry(Declaration *declaration, const char *name, int step, Error *error);
/* Removes the field that the file has in that place, from 0. */
void declaration_remove(Declaration *declaration, int index);
/* Whether some field says @name. */
bool declaration_uses_label(const Declaration *declaration, const char *name);
