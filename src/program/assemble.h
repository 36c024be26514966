/* Steps with labels in, a Program out: for the reader, the compiler and the debugger's edits.
 *
 *     Assembly assembly = {0};
 *     int again = assembly_label(&assembly, "again");
 *     assembly_place(&assembly, again, line, &error);
 *     assembly_add(&assembly, OP_LOOP0, line);
 *     assembly_add_address(&assembly, again, line);
 *     bool is_made = assembly_finish(&assembly, &program, &error);
 *     assembly_free(&assembly);
 *
 * A `line` is the source's, for errors; 0 if there is none. */
#pragma once

#include "program/program.h"

/* Far beyond any memory, so that a program can be told how much too long it is. */
enum { ASSEMBLY_STEPS_MAX = 9999, ASSEMBLY_NAME_SIZE = 64 };

typedef struct {
    enum { PIECE_CODE, PIECE_ADDRESS, PIECE_TENS, PIECE_UNITS } kind;
    int value; /* a code, or else a label */
    int line;
} AssemblyCell;

typedef struct {
    char name[ASSEMBLY_NAME_SIZE]; /* "" if it has none */
    int step;                      /* -1 until it is placed */
    int line;
} AssemblyLabel;

typedef struct {
    bool is_set;
    int label, offset, line;
} AssemblyUse;

typedef struct {
    AssemblyCell *cells;
    AssemblyLabel *labels;
    int count, label_count;
    size_t capacity, label_capacity;
    AssemblyUse start, values[PROGRAM_VALUES];
} Assembly;

void assembly_free(Assembly *assembly);

/* The label of that name, whatever its case and look-alike letters; it is made if need be. NULL
 * makes a new one with no name. */
int assembly_label(Assembly *assembly, const char *name);
/* The same without making one: -1 if there is none. */
int assembly_find(const Assembly *assembly, const char *name);
/* Puts the label on the next cell. Fails if it stands somewhere already. */
bool assembly_place(Assembly *assembly, int label, int line, Error *error);

void assembly_add(Assembly *assembly, uint8_t code, int line);
/* The cell after a jump. */
void assembly_add_address(Assembly *assembly, int label, int line);
/* Two digit keys that type the label's address, to be stored for a К jump. */
void assembly_add_digits(Assembly *assembly, int label, int line);

void assembly_set_start(Assembly *assembly, int label, int line);
/* The value `index` of program_value_name starts as the label's step plus `offset`. */
void assembly_set_value(Assembly *assembly, int index, int label, int offset, int line);

/* Sets the program's code, and the start and values that were given; the rest of it stays. Fails,
 * with no change, for a label that stands nowhere or a program that no model holds. */
bool assembly_finish(const Assembly *assembly, Program *program, Error *error);

/* Takes a program apart, into an assembly that is empty. Label N stands on step N, for every N up
 * to the model's size, and the direct jumps use them. Side addresses are tricks, and stay codes. */
void assembly_of_program(Assembly *assembly, const Program *program);
/* Puts `count` codes in the place of `removed` cells. Later labels move with their steps. */
void assembly_splice(Assembly *assembly, int at, int removed, const uint8_t *codes, int count);
