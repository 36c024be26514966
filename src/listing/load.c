/* From a file to a program that may be run. */
#include "base/front.h"
#include "listing/listing.h"

#include "calc/opcode.h"
#include "listing/read.h"
#include "program/interface.h"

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
    return fail(
        error, listing->steps[step].line,
        IS_PAGE ? N_("step %02d works on R0 on the Б3-34 but on RE on the МК-61, and the listing "
                     "names no model")
                : N_("step %02d works on R0 on the Б3-34 but on RE on the МК-61, and the listing "
                     "names no model; say which it is for: --model b3-34 or --model mk61"),
        step);
}

/* What lies past the model's memory is only padding, if the program fits. */
static bool fit(Listing *listing, Model model, Error *error) {
    if (!listing_fits(listing, model, error)) {
        return false;
    }
    listing->program.length = (int)min_int(listing->program.length, model_steps(model));
    return true;
}

/* eggog knows the model and the angle of the book's programs and of the classics. */
static void take_known_model(Program *program) {
    Program known = *program;
    if (interface_supply(&known)) {
        program_overrule(program,
                         (Overrule){known.has_model, known.has_angle, known.model, known.angle});
    }
}

bool listing_load(Listing *listing, const void *bytes, size_t size, ListingOptions options,
                  Error *error) {
    if (!listing_parse(listing, bytes, size, options, error)) {
        return false;
    }
    take_known_model(&listing->program);
    Model model = options.overrule.has_model ? options.overrule.model : listing->program.model;
    listing_check(listing, model);
    program_overrule(&listing->program, options.overrule);
    return fit(listing, model, error) && (options.is_only_shown || settle_model(listing, error));
}

bool listing_read(Listing *listing, const void *bytes, size_t size, Error *error) {
    return listing_parse(listing, bytes, size, (ListingOptions){0}, error) &&
           fit(listing, listing->program.model, error);
}
