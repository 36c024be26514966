/* From BASIC's code to the form. */
#pragma once

#include "workshop/compile/form.h"

/* Fills a zeroed form from source->code, which has no faults. False if the source is refused. */
bool lower(Form *form, Source *source);

/* The number that RND gives after `seed`, which it also keeps as the next seed. */
Dec lower_next_random(Dec seed);
