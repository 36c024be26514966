/* Warnings about a program that reads well but may not run as its author meant. */
#include "base/front.h"
#include "listing/listing.h"

#include "calc/opcode.h"

#include <string.h>

static bool is_direct_e(uint8_t code) {
    return code == OP_STORE + REGISTER_E || code == OP_RECALL + REGISTER_E;
}

/* Whether register E must be the Б3-34's ↑: the program fits that model, fills R0, and leaves RE
 * empty. */
static bool means_r0(const Listing *listing, const bool *is_operand) {
    bool stores_r0 = false;
    for (int step = 0; step < listing->program.length; step++) {
        uint8_t code = listing->program.code[step];
        if (!is_operand[step] && (opcode_info(code)->extended || is_direct_e(code))) {
            return false;
        }
        stores_r0 |= !is_operand[step] && code == OP_STORE;
    }
    return stores_r0 && listing->program.length <= model_steps(MODEL_B3_34) &&
           !listing->program.has_value[REGISTER_E];
}

static void check_jump(Listing *listing, int step, const bool *is_operand) {
    uint8_t address = listing->program.code[step + 1];
    int target = address_to_step(address), line = listing->steps[step].line;
    if (target >= listing->program.length) {
        listing_warn(listing, line, N_("step %02d jumps to %02X, past the end of the program"),
                     step, address);
    } else if (is_operand[target]) {
        listing_warn(listing, line, N_("step %02d jumps to %02X, into the operand of another jump"),
                     step, address);
    }
}

void listing_check(Listing *listing, Model model) {
    bool is_operand[CALC_MAX_STEPS];
    program_find_operands(&listing->program, is_operand);
    bool is_old = listing->program.has_model && !model_is_extended(listing->program.model);
    bool is_for_old = is_old || means_r0(listing, is_operand);
    for (int step = 0; step < listing->program.length; step++) {
        uint8_t code = listing->program.code[step];
        const Opcode *opcode = opcode_info(code);
        const ListingStep *about = &listing->steps[step];
        if (is_operand[step]) {
            continue;
        }
        if (step + 1 < CALC_MAX_STEPS && is_operand[step + 1]) {
            check_jump(listing, step, is_operand);
        } else if (!model_is_extended(model) && (opcode->extended || is_direct_e(code))) {
            listing_warn(listing, about->line,
                         N_("step %02d: %s (%02X) is a command of the МК-61, which the %s lacks"),
                         step, opcode->name ? opcode->name : "?", code, model_title(model));
        } else if (model_is_extended(model) && opcode_has_arrow(code) &&
                   (about->has_arrow || is_for_old)) {
            const char *name = opcode_info(code & 0xF0)->name;
            listing_warn(
                listing, about->line,
                IS_PAGE
                    ? N_("step %02d: %.*s↑ works on R0 on the Б3-34, but on RE on the %s; if the "
                         "program is for the Б3-34, choose that model")
                    : N_("step %02d: %.*s↑ works on R0 on the Б3-34, but on RE on the %s; if the "
                         "program is for the Б3-34, give --model b3-34"),
                step, (int)strlen(name) - 1, name, model_title(model));
        }
    }
}
