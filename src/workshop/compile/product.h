/* A program as the passes leave it, and the two things that are then done with it. */
#pragma once

#include "basic/program.h"
#include "basic/run/machine.h"
#include "listing/listing.h"
#include "workshop/compile/registers.h"

typedef struct {
    const Form *form;
    Steps steps; /* tightened; a step's `line` is an address in BASIC's code */
    Allotment allotment;
} Product;

#define LEVEL_NAMES "XYZT"

/* The register of RND's seed, or NO_REGISTER. */
static inline int product_seed(const Product *product) {
    return product->form->seed < 0 ? NO_REGISTER : product->allotment.homes[product->form->seed];
}

/* describe.c: fills an empty listing with the code, the preloads, the source lines as comments, the
 * instructions and the interface. The product fits its model. */
bool product_describe(const Product *product, const BasicProgram *text, Listing *listing,
                      Error *error);

/* declare.c: the interface alone. */
bool product_declare(const Product *product, Program *program, Error *error);

/* check.c: runs the program beside `reference` on generated inputs, one run after another on the
 * same calculator. Returns the number of stops that agreed; or -1, with the difference. With
 * 0 the error says why, and its line counts in the BasicProgram, from 1. */
int product_check(const Product *product, const Program *program, BasicMachine *reference,
                  int trials, Error *error);

/* The index into Source.stops of the С/П in each cell; -1 in the other cells. */
void product_find_stops(const Product *product, int stops[CALC_MAX_STEPS]);
