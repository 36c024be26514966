/* An array that is filled from its low end, as a stack or a list is, needs no zeros there. */
#pragma once

#include "workshop/compile/form.h"

/* Whether no element from the subscript `base` up is read before it is written. */
bool filled_before_read(const Form *form, int array, int base);
