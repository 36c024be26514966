/* Telling where a command ends, as it may be written in several words: "К x≠0 В". */
#pragma once

#include "listing/token.h"

/* Whether words that are commands by themselves may be parts of one: "x П1". */
typedef enum {
    JOIN_ALWAYS,    /* the words are known to be one step */
    JOIN_IF_NEEDED, /* they are steps in a row */
    JOIN_NO_F,      /* the same, and an F that stands apart is a step of its own */
} Join;

/* Reads the command that begins at `tokens`. Returns how many it takes: 0 if there is none. */
int mnemonics_match(const Names *names, const Token *tokens, int count, Join join, int *code);
