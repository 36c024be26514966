/* The lines of keys that a pact allows: those of the interface, and with none, whatever a user
 * might do at a stop. */
#pragma once

#include "workshop/shrink/pact.h"

/* Fills in the deeds of a pact that has its marks. */
bool deeds_make(Pact *pact, Error *error);

/* The registers that some deed uses in that way. */
uint16_t deeds_registers(const Pact *pact, OpcodeUse use);
