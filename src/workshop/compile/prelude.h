/* The prelude of a program: what it does from its start for as long as there is only one way. */
#pragma once

#include "calc/calc.h"
#include "workshop/compile/bounds.h"

typedef struct {
    const Form *form;
    int at; /* the statement that comes next; NOWHERE once the program has ended */
    Bounds known[VARIABLES_MAX];
    int returns[CALC_RETURNS], depth;
    int turns;
} Prelude;

void prelude_begin(Prelude *prelude, const Form *form);
/* Carries that statement out. False if the prelude is over, before it or by the program's end. */
bool prelude_step(Prelude *prelude);
