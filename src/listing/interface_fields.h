/* The fields of a .pmk that declare its interface (docs/interface.md), as the steps meet them. */
#pragma once

#include "calc/names.h"
#include "listing/listing.h"

/* What the steps may call each register, as in "П height"; or "". */
typedef struct {
    char names[CALC_MAX_REGISTERS][NAME_SIZE];
} RegisterNames;

/* Takes the lines of the ledger that are such fields into the program, and claims them. */
bool interface_fields_read(Program *program, Ledger *ledger, Error *error);
/* The names of the `register` fields, but those that read as a register or a number themselves. */
RegisterNames interface_fields_registers(const Program *program);
/* Once the steps are there: gives the interface the labels that it uses, and checks it. */
bool interface_fields_finish(Listing *listing, Error *error);

void interface_fields_write(const Listing *listing, Text *out);
