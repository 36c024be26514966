/* What a line looks like where the format's grammar does not take it. Only text may become a note
 * wherever it stands; a line that could be steps is refused where steps could be. */
#pragma once

#include "listing/reader.h"

typedef enum {
    LOOK_TEXT,  /* a sentence or a heading */
    LOOK_TITLE, /* "Factorial", "Game 21", "МК-61" */
    LOOK_WORD,  /* too short to tell */
    LOOK_KEYS,  /* as instructions give them: "9,81 П4", "5 В/О С/П" */
    LOOK_STEPS, /* commands, perhaps with a slip */
} Look;

Look look_of(const Reader *reader, const Line *line);

static inline bool look_is_prose(Look look) {
    return look <= LOOK_TITLE;
}

/* Of LOOK_KEYS: no listing is written so. It has a whole number, a bullet, or В/О С/П. */
bool look_is_surely_keys(const Reader *reader, const Line *line);
/* "5 В/О С/П" */
bool look_starts_program(const Reader *reader, const Line *line);
/* Whether text begins as a step does: "x^2 the square", "0б С/П the end". */
bool look_begins_as_step(const Reader *reader, const Line *line);
/* "Instructions:", "Registers" and the like, after which a program does not go on. */
bool look_ends_program(const Line *line);
/* "| 1 | 7 | 8 |" */
bool look_is_results(const Line *line);
/* "10 LET A = 1" */
bool look_is_basic(const Line *line);
