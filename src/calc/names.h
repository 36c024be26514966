/* Every way that people spell the commands, for key lines, the debugger and listings alike. The
 * spellings stand in the rows of calc/opcode.c; each may have or lack its F or К.
 *
 *     name_fold(word, strlen(word), key);
 *     int code = names_find(&names, key);
 */
#pragma once

#include "base/text.h"

enum { NAME_SIZE = 32 };

/* Writes a word's key: capitals, Latin for look-alikes, ASCII for signs and no spaces, so "F x≥0"
 * is "FX>=0". A long word ends in a digest of the rest. */
void name_fold(const char *text, size_t size, char key[NAME_SIZE]);
/* The register that a sign of a key names: a digit, a letter, or the Б3-34's ↑. Else -1. */
int name_register(uint32_t sign);

typedef struct {
    char key[NAME_SIZE]; /* of a command with a register, it ends in a mark for any */
    uint8_t code;
} Name;

typedef struct {
    Name *entries; /* sorted by key */
    size_t count, capacity;
} Names;

void names_init(Names *names);
void names_free(Names *names);

/* The code of a key, or -1. */
int names_find(const Names *names, const char *key);
/* Whether some spelling begins with the key. */
bool names_may_go_on(const Names *names, const char *key);
/* Whether one letter put in, left out or changed would make the key a command. */
bool names_has_near(const Names *names, const char *key);
/* Adds the names of up to three commands that are like the key. */
void names_nearest(const Names *names, const char *key, Text *out);
