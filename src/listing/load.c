/* From a file to a program that may be run. */
#include "listing/listing.h"

#include "base/memory.h"
#include "calc/opcode.h"

#include <stdlib.h>

/* The first step such as КИП↑ of a program that a Б3-34 could run too, or -1. */
static int find_arrow(const Listing *listing) {
    const Program *program = &listing->program;
    bool is_operand[CALC_MAX_STEPS];
    program_find_operands(program, is_operand);
    int arrow = -1;
    for (int step = program->length - 1; step >= 0; step--) {
        uint8_t code = program->code[step];
        bool is_direct = code == OP_STORE + 0xE || code == OP_RECALL + 0xE;
        if (!is_operand[step] &&
            (opcode_info(code)->extended || (is_direct && !listing->steps[step].has_arrow))) {
            return -1;
        }
        arrow = listing->steps[step].has_arrow ? step : arrow;
    }
    return program_overflow(program, MODEL_B3_34) < 0 ? arrow : -1;
}

static bool settle_model(Listing *listing, Error *error) {
    int step = listing->program.has_model ? -1 : find_arrow(listing);
    if (step < 0) {
        return true;
    }
    listing->question = LISTING_ASKS_MODEL;
    return fail(error, listing->steps[step].line,
                N_("step %02d works on R0 on the Б3-34 but on RE on the МК-61, and the listing "
                   "names no model; say which it is for: --model b3-34 or --model mk61"),
                step);
}

bool listing_load(Listing *listing, const void *bytes, size_t size, ListingOptions options,
                  Error *error) {
    if (!listing_read(listing, bytes, size, error)) {
        return false;
    }
    Model model = options.overrule.has_model ? options.overrule.model : listing->program.model;
    listing_check(listing, model);
    program_overrule(&listing->program, options.overrule);
    return listing_fits(listing, model, error) &&
           (options.is_only_shown || settle_model(listing, error));
}

bool listing_sniff(const void *bytes, size_t size) {
    Listing *listing = memory_new(sizeof *listing);
    bool is_read = listing_read(listing, bytes, size, NULL);
    free(listing);
    return is_read;
}
