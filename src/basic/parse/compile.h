/* From text to code. Compiling never fails: what is wrong is listed in `code->faults`, and a
 * faulty statement becomes an instruction that reports it. */
#pragma once

#include "basic/code.h"
#include "basic/program.h"

/* Fills an empty `code`. `strict` holds Minimal BASIC to the standard's characters and lines. */
void basic_compile_as(const BasicProgram *program, BasicDialect dialect, bool strict,
                      BasicCode *code);

/* The same, but BASIC_AUTO is told from the text, and BASIC_MINIMAL is strict. */
void basic_compile(const BasicProgram *program, BasicDialect dialect, BasicCode *code);

/* Adds an immediate statement, which starts at `code->program.instructions`. It knows the names
 * of the `earlier` code too, and sees those of the procedure `owner`. */
void basic_compile_immediate(const char *line, BasicCode *code, const BasicCode *earlier,
                             uint16_t owner);

/* Whether the line prints a text between apostrophes, as only the book's dialect does. */
bool basic_prints_as_book(const char *line);
