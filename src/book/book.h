/* The catalogue of the programs in «Игры с микро-ЭВМ» and of Wolves and Goat. It holds no listing:
 * only what tells one, and the corrections to its misprints. */
#pragma once

#include "calc/model.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;  /* "17-bachet", "wolves-and-goat-mk61": the imported file, less ".pmk" */
    int number;        /* in the book; 0 for the article's */
    const char *title; /* marked */
    Model model;
    Angle angle;
    int length;
    uint64_t hash; /* book_hash of the program as corrected */
} BookProgram;

/* A misprint: the right code of a step. */
typedef struct {
    const char *name;
    int step;
    uint8_t code;
} BookErratum;

enum { BOOK_PROGRAMS = 63, BOOK_LAST_NUMBER = 60 };

/* From 0 to BOOK_PROGRAMS - 1, in the book's order; the article's come last. */
const BookProgram *book_at(int index);
/* These three return NULL if there is none. By number it is the Б3-34's form of the program. */
const BookProgram *book_find(const char *name);
const BookProgram *book_by_number(int number);
/* The program that has this code. Trailing 00s do not count, so a whole memory may be given. */
const BookProgram *book_identify(const uint8_t *code, int length);

/* From 0; NULL after the last. */
const BookErratum *book_erratum(int index);

/* The sum of book_step_hash over the steps. */
uint64_t book_hash(const uint8_t *code, int length);
/* One step's share of the hash; 0 for the code 00. */
uint64_t book_step_hash(int step, uint8_t code);
/* The code at `step` whose share is `share`, or -1. So a hash tells one misread step at once. */
int book_step_for_hash(int step, uint64_t share);
