/* RENUMBER. */
#pragma once

#include "basic/code.h"
#include "basic/program.h"

/* Numbers the lines from `first` by `step`, and mends the statements that name them. `code` is
 * that of the program, and has no faults. On an error nothing is changed. */
bool basic_renumber(BasicProgram *program, const BasicCode *code, int first, int step,
                    Error *error);
