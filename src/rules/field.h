/* A value that a person chooses: a parameter of a game, or an argument of a move. */
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct {
    const char *id;    /* what is typed and saved: English, one word */
    const char *label; /* marked; NULL to show the id */
} Choice;

typedef enum {
    FIELD_NUMBER, /* or, with `choices`, the index of one */
    FIELD_SQUARE, /* 10·file + rank, both 1…9; written "c3", and also read as "33" */
    FIELD_DIGITS, /* a code whose leading zeros show: as many digits as `max` has */
    FIELD_ANGLE,  /* a number of degrees that goes round; one out of range is turned into it */
} FieldKind;

typedef struct {
    const char *id;           /* English, one word */
    const char *label, *unit; /* marked; the unit may be NULL */
    FieldKind kind;
    int decimals;              /* values are whole: with one decimal, 2.5 is 25 */
    int64_t min, max, initial; /* with `choices`, leave min and max out */
    int64_t step;              /* of a slider or an arrow key; 0 leaves it to field_step */
    int64_t change;            /* a control that moves by at most so much a step; 0 for any */
    const Choice *choices;     /* ends in a zero */
    int radix;                 /* a whole number that is written in this base; 0 for decimal */
    bool is_advanced;          /* a constant that few will change: forms fold it away */
} Field;

/* "no" and "yes". */
extern const Choice NO_YES[];

/* The largest value: for a field with choices, the last of them unless `max` is set. */
int64_t field_max(const Field *field);
/* A round step that crosses the range in at most about two hundred. */
int64_t field_step(const Field *field);
double field_real(const Field *field, int64_t value);
/* The value in range that is nearest to a real number. */
int64_t field_nearest(const Field *field, double real);

/* Reads a word, without checking its range. Thousands may be set off by spaces, and seconds or
 * minutes written as a clock shows them: "5:00". */
bool field_parse(const Field *field, const char *word, int64_t *value, Error *error);
/* The error names the range. */
bool field_check(const Field *field, int64_t value, Error *error);
/* As it is typed. */
void field_print(Text *out, const Field *field, int64_t value);
/* The same, but a choice is in Russian for a Russian reader, if it can be typed so. */
void field_say(Text *out, const Field *field, int64_t value);
/* As it is read: a choice by its label, a number with its unit. */
void field_describe(Text *out, const Field *field, int64_t value);
/* "1…3 km", or "no, yes". */
void field_print_range(Text *out, const Field *field);

/* Sets the value of the field called `name` in a list that ends in NULL, or is NULL. */
bool fields_assign(const Field *const *fields, int64_t *values, const char *name, const char *word,
                   Error *error);
