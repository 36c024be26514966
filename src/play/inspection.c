#include "play/inspection.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "book/book.h"
#include "play/library.h"
#include "play/play.h"
#include "rules/definition.h"
#include "rules/seat.h"
#include "solve/drift.h"
#include "solve/lots.h"

#include <stdlib.h>
#include <string.h>

/* The first that can be audited, of those that `source` names or, for NULL, of all. */
static const Bridge *find_bridge(const Game *game, const char *source) {
    for (const Bridge *bridge = game->bridges; bridge && bridge->begin; bridge++) {
        if ((bridge->reply || bridge->chance || (bridge->advance && !game->tick)) &&
            (!source || config_names_bridge(source, bridge))) {
            return bridge;
        }
    }
    return NULL;
}

const Bridge *inspection_bridge(const Game *game) {
    return find_bridge(game, NULL);
}

bool inspection_read(Listing *listing, const Game *game, const char *source, int seat,
                     const Shelf *shelf, Error *error) {
    if (utf8_alike(source, "example")) {
        return library_read(listing, game, seat, error);
    }
    const Bridge *bridge = find_bridge(game, source);
    if (bridge) {
        return shelf->read_imported(shelf->context, bridge->program, listing, error);
    }
    return fail(error, 0,
                find_bridge(game, "book") ? N_("the book has no such program for %s")
                                          : N_("the book has no listing to audit for %s"),
                game_name(game, error->lang));
}

/* In a game that has both kinds of bridge, only the book's own physics is taken for physics. */
static bool is_physics_listing(const Game *game, const Listing *listing) {
    const BookProgram *identified = book_identify(listing->program.code, listing->program.length);
    bool has_seat = false, has_physics = false;
    for (const Bridge *bridge = game->bridges; bridge && bridge->begin; bridge++) {
        if (identified && bridge->program && book_find(bridge->program) == identified) {
            return bridge->is_physics;
        }
        has_seat |= !bridge->is_physics;
        has_physics |= bridge->is_physics;
    }
    return has_physics && !has_seat;
}

bool inspection_run(Inspection *inspection, const Config *config, const Listing *listing, int seat,
                    Budget budget, Error *error) {
    *inspection = (Inspection){.config = *config, .seat = SEAT_NONE};
    bool is_declared = seat_is_declared(&listing->program);
    bool is_physics = !is_declared && is_physics_listing(config->game, listing);
    Player player;
    if (!player_of_listing(&player, config->game, listing, is_physics, error)) {
        return false;
    }
    inspection->kind = !is_physics              ? INSPECTION_SEAT
                       : player.bridge->advance ? INSPECTION_PHYSICS
                                                : INSPECTION_LOTS;
    inspection->listing = memory_copy(listing, sizeof *listing);
    inspection->listing->program = player.program;
    if (!is_physics) {
        inspection->seat = seat != SEAT_NONE ? seat
                           : is_declared     ? seat_usual(&player.program)
                                             : player.bridge->seat;
    }
    for (int i = 0; i < SEATS_MAX; i++) {
        inspection->config.seats[i] =
            i == inspection->seat ? player : (Player){.kind = PLAYER_HUMAN};
    }
    inspection->config.physics = is_physics ? player : (Player){0};
    AuditTask task = {config->game, &config->setup, player.bridge, &player.program,
                      .seat = inspection->seat};
    static bool (*const RUNS[])(const AuditTask *, Budget, Audit *,
                                Error *) = {[INSPECTION_SEAT] = audit_run,
                                            [INSPECTION_PHYSICS] = drift_run,
                                            [INSPECTION_LOTS] = lots_run};
    if (!RUNS[inspection->kind](&task, budget, &inspection->audit, error)) {
        return false;
    }
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        Finding *finding = &inspection->audit.findings[kind];
        if (finding->positions > 0) {
            inspection->config.seed = finding->seed;
            play_save_moves(&inspection->config, finding->moves, finding->move_count,
                            &finding->save);
        }
    }
    return true;
}

void inspection_free(Inspection *inspection) {
    audit_free(&inspection->audit);
    free(inspection->listing);
}
