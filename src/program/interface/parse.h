/* The pieces that fields are made of. Each takes its piece from the scanner, or fails. */
#pragma once

#include "program/interface/scanner.h"

/* formula_read.c */
bool read_formula(Scanner *scanner, Formula *formula);
/* A formula that is true or false by its form, so that "=> 5" cannot pass for a check. */
bool read_test(Scanner *scanner, Formula *formula);
/* `if FORMULA`, if that is next. */
bool read_condition(Scanner *scanner, Formula *formula);
/* A text with {FORMULA} in it, if one is next. */
bool read_phrase(Scanner *scanner, Phrase *phrase);
/* A name that has been declared. */
bool read_name(Scanner *scanner, int *name);
/* R0…RE, X, Y, Z, T or X1, if that is next: its index, or -1. */
int take_register(Scanner *scanner);
/* After the @. */
bool read_label(Scanner *scanner, int *step);
Formula formula_of_name(Scanner *scanner, int name);
Formula formula_of_register(Scanner *scanner, int index);
Formula formula_of_number(Scanner *scanner, double number);
bool is_reserved(const char *word);

/* script_read.c: the keys up to `end`. */
bool read_script(Scanner *scanner, const char *end, Script *script);

/* Each reads a whole field: names_read.c */
bool declare_name(Scanner *scanner, NamedKind kind, int *name);
bool read_register(Scanner *scanner);
bool read_value(Scanner *scanner);
bool read_setting(Scanner *scanner);
bool read_field(Scanner *scanner);
bool read_random(Scanner *scanner);
bool read_entry(Scanner *scanner);
/* rules_read.c */
bool read_setup(Scanner *scanner);
bool read_offer(Scanner *scanner);
bool read_move(Scanner *scanner);
bool read_stop(Scanner *scanner);
bool read_refusal(Scanner *scanner);
bool read_keep(Scanner *scanner);
bool read_example(Scanner *scanner);
bool read_then(Scanner *scanner);
bool read_hears(Scanner *scanner);
bool read_answers(Scanner *scanner);
/* pictures_read.c */
bool read_gauge(Scanner *scanner);
bool read_plot(Scanner *scanner);
bool read_grid(Scanner *scanner);
bool read_map(Scanner *scanner);
bool read_mark(Scanner *scanner);
bool read_track(Scanner *scanner);
