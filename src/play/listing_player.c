/* Which of a game's bridges drives a listing. */
#include "base/front.h"
#include "book/book.h"
#include "play/cast.h"
#include "play/config.h"
#include "rules/definition.h"
#include "rules/seat.h"

#include <stdlib.h>
#include <string.h>

static bool has_bridge(const Game *game, bool is_physics) {
    for (const Bridge *bridge = game->bridges; bridge && bridge->begin; bridge++) {
        if (bridge->is_physics == is_physics) {
            return true;
        }
    }
    return false;
}

static bool check_own_bridges(const Game *game, bool is_physics, Error *error) {
    if (has_bridge(game, is_physics)) {
        return true;
    }
    const char *name = game_name(game, error ? error->lang : LANG_EN);
    if (!has_bridge(game, !is_physics)) {
        return fail(
            error, 0,
            !is_physics && seat_is_offered(game)
                ? N_("%s has no use for a listing that does not declare its keys by 'plays'")
                : N_("%s has no use for a listing"),
            name);
    }
    return is_physics
               ? fail(error, 0,
                      IS_PAGE ? N_("in %s a listing takes a seat, and gives no physics")
                              : N_("in %s a listing takes a seat: use --seat N=listing:FILE"),
                      name)
               : fail(error, 0,
                      IS_PAGE ? N_("in %s a listing gives the physics, and takes no seat")
                              : N_("in %s a listing gives the physics: use --physics"),
                      name);
}

bool player_check_bridges(const Game *game, bool is_physics, Error *error) {
    return (!is_physics && seat_is_offered(game)) || check_own_bridges(game, is_physics, error);
}

/* The first number in a title such as "Program 17. Bachet's game", or 0. */
static long number_in(const char *title) {
    return strtol(title + strcspn(title, "0123456789"), NULL, 10);
}

/* The very program beats its kin and one of the same number, which beat any that is merely as
 * long. */
static int likeness(const Bridge *bridge, const Listing *listing, const BookProgram *identified) {
    const BookProgram *program = bridge->program ? book_find(bridge->program) : NULL;
    if (!program) {
        return -CALC_MAX_STEPS;
    }
    long number = identified ? identified->number : number_in(listing->title);
    return 1000 * (program == identified) +
           500 * (cast_is_kin(bridge, &listing->program) ||
                  (number > 0 && number == program->number)) +
           (listing->program.has_model && listing->program.model == program->model) -
           2 * abs(program->length - listing->program.length);
}

static const Bridge *likeliest_bridge(const Game *game, const Listing *listing, bool is_physics,
                                      const BookProgram *identified) {
    const Bridge *chosen = NULL;
    for (const Bridge *bridge = game->bridges; bridge->begin; bridge++) {
        if (bridge->is_physics == is_physics &&
            (!chosen ||
             likeness(bridge, listing, identified) > likeness(chosen, listing, identified))) {
            chosen = bridge;
        }
    }
    return chosen;
}

bool player_of_listing(Player *player, const Game *game, const Listing *listing, bool is_physics,
                       Error *error) {
    bool is_declared = !is_physics && seat_is_declared(&listing->program);
    if (!(is_declared ? seat_check(&listing->program, game, error)
                      : check_own_bridges(game, is_physics, error))) {
        return false;
    }
    const BookProgram *identified = book_identify(listing->program.code, listing->program.length);
    const Bridge *chosen =
        is_declared ? &DECLARED_SEAT : likeliest_bridge(game, listing, is_physics, identified);
    const BookProgram *printed = chosen && chosen->program ? book_find(chosen->program) : NULL;
    Program program = listing->program;
    program.model = !program.has_model && identified ? identified->model : program.model;
    program.angle = !program.has_angle && printed ? printed->angle : program.angle;
    program.has_model = program.has_angle = true;
    /* A game begins on a machine just switched on: of a saved one it takes the numbers alone. */
    program.has_state = false;
    program.state = (CalcState){0};
    if (identified && identified == printed) { /* its entries are where the bridge knows them */
        program.has_start = false;
        program.keys[0] = '\0';
    }
    if (program.length > model_steps(program.model)) {
        return fail(error, 0, N_("the listing has %d steps, and the %s holds %d"), program.length,
                    model_title(program.model), model_steps(program.model));
    }
    *player = (Player){.kind = PLAYER_LISTING, .bridge = chosen, .program = program};
    return true;
}
