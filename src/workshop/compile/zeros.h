/* An array starts as zeros, and each zero costs a step. */
#pragma once

#include "workshop/compile/form.h"

/* The elements that may be read before they are written: a bit for each subscript from `first`. */
uint64_t zeros_needed(const Form *form, int array, int first);
