/* The passes over the form. Each takes a tidy form and leaves one. Every result of the program
 * stays the same digit for digit, so they do no algebra that rounding could tell. A pass may refuse
 * the source; form_improve runs them all. */
#pragma once

#include "workshop/choices.h"
#include "workshop/compile/form.h"

/* forks.c: settles each DO_EITHER. */
void pass_pick_ways(Form *form, Choices *choices);
/* Gives a way into a join its own copy of the few statements there. Each copy is folded and planned
 * apart, and what comes out alike is shared again as steps. */
void pass_copy_tails(Form *form, Choices *choices);
/* Asks whether a number is above 0 by two tests, which leave it in X. */
void pass_split_tests(Form *form, Choices *choices);

/* doomed.c: drops the ways of x^y that only a run in which BASIC fails would take. */
void pass_drop_doomed(Form *form);

/* inline.c: copies subroutines into their callers, and must do so where calls go too deep. A call
 * that never returns becomes a jump. */
void pass_inline(Form *form, Choices *choices);

/* fold.c: constants and ranges. Computes what is known, drops tests that are decided, and picks the
 * cheapest operation that is right for the numbers it can get. If `is_last`, only operations that
 * the model has a key or an idiom for are left, and tests get their twins. */
void pass_fold(Form *form, Choices *choices, bool is_last);

/* dead.c: drops what nothing needs. */
void pass_drop_dead(Form *form);
/* Makes one of two statements that do the same and go on the same way. */
void pass_join_statements(Form *form, Choices *choices);

/* prelude.c: an array that is filled with known numbers at the start, and then only read, becomes a
 * table. It will be preloaded. */
void pass_find_tables(Form *form);

/* arrays.c: gives each array the registers that it can reach, and zeros those that may be read
 * before they are written. An element that is always named by a constant becomes a variable. */
void pass_place_arrays(Form *form, Choices *choices);

/* offsets.c: lets a subscript's variable hold the register of its element. True if any does; the
 * form then needs folding. */
bool pass_shift_subscripts(Form *form, Choices *choices);

/* lives.c: gives each separate life of a variable a variable of its own. */
void pass_split_lives(Form *form);
/* Makes one variable of the two sides of a copy, where they never differ while both are needed. The
 * copy is then dead. */
void pass_join_copies(Form *form, Choices *choices);

/* repeats.c: keeps an expression in a variable, where it would be computed again. */
void pass_name_repeats(Form *form, Choices *choices);

/* counters.c: loops by L0…L3. True if it has made any. */
bool pass_count_loops(Form *form, Choices *choices);
/* Adding or taking 1 by a stepping pointer. */
void pass_bump(Form *form, Choices *choices);

/* pointers.c: walks through an array by a register that steps as it is used. Only
 * pass_join_statements can follow it. */
void pass_step_pointers(Form *form, Choices *choices);

/* remainders.c: makes each n − d · INT(n / d) one operation. No pass can follow it. */
void pass_name_remainders(Form *form, Choices *choices);

/* improve.c. False if the source is refused. */
bool form_improve(Form *form, Choices *choices);
