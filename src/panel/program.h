/* The program in the panel's machine, as a listing to read and to edit. */
#pragma once

#include "panel/panel.h"
#include "program/flow.h"

enum { PROGRAM_NAME_SIZE = 24 };

/* The code as it is in the machine now, with the listing's entries. */
typedef struct {
    Program program;
    Outline outline;
} ProgramView;

ProgramView program_view(const FrontPanel *panel);
/* A cell's mnemonic, or the address that it holds. Returns `name`. */
char *program_name(const ProgramView *view, int cell, char name[PROGRAM_NAME_SIZE]);

/* Cells that are to go into the program. */
typedef struct {
    uint8_t codes[CALC_MAX_STEPS];
    int count;
} Codes;

/* Writes over cells, and moves none. An address whose jump is gone becomes НОП. */
bool program_put(FrontPanel *panel, int cell, const Codes *codes, Error *error);
/* Each keeps the jumps, the program counter and the return stack on the steps that they meant, and
 * changes nothing if it fails. A jump is deleted with its address. */
bool program_insert(FrontPanel *panel, int cell, const Codes *codes, Error *error);
bool program_delete(FrontPanel *panel, int cell, Error *error);

/* Moves comments, breakpoints and counts as `shift` cells come in at `cell`, or go out. */
void program_move_notes(FrontPanel *panel, int cell, int shift);
/* Replaces the listing's warnings with those about the program as it is now. */
void program_check(FrontPanel *panel);
