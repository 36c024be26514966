/* The variables of a stopped run, for a person to read. */
#pragma once

#include "basic/run/machine.h"

/* Adds a line "NAME = value" for each that the procedure `owner` has, then for each of the main
 * program's. Long strings and arrays are cut, and so is the list. */
void basic_list_variables(const BasicMachine *machine, uint16_t owner, Text *out);
