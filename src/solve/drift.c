#include "solve/drift.h"

#include "base/fmath.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "rules/referee.h"
#include "solve/finding.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_MAX = 1000, OWN = 0, LISTING = 1 };

typedef struct {
    const AuditTask *task;
    Audit *audit;
    Lang lang;
    int number, steps;
    void *own;
    Match match;
    Move moves[STEPS_MAX];
    Text *script;
    size_t script_ends[STEPS_MAX]; /* after each move */
    double readings[STEPS_MAX][PARTINGS_MAX][2];
    double scale[PARTINGS_MAX];
} Flight;

/* The gauge's place among the partings, or −1 if there is no room for it. */
static int place_of(Audit *audit, const Gauge *gauge) {
    for (int i = 0; i < audit->parting_count; i++) {
        if (strcmp(audit->partings[i].id, gauge->id) == 0) {
            return i;
        }
    }
    if (audit->parting_count == PARTINGS_MAX || strlen(gauge->id) >= sizeof audit->partings->id) {
        return -1;
    }
    Parting *parting = &audit->partings[audit->parting_count];
    utf8_copy(parting->id, sizeof parting->id, gauge->id);
    utf8_copy(parting->label, sizeof parting->label, gauge->label ? gauge->label : gauge->id);
    utf8_copy(parting->unit, sizeof parting->unit, gauge->unit ? gauge->unit : "");
    return audit->parting_count++;
}

static void read_gauges(Flight *flight, const void *state, int side) {
    Scene scene = {.lang = flight->lang};
    game_draw_bare(flight->task->game, state, &scene);
    for (int i = 0; i < scene.count; i++) {
        const Gauge *gauge = &scene.panels[i].gauge;
        int place =
            scene.panels[i].kind == PANEL_GAUGE && gauge->id ? place_of(flight->audit, gauge) : -1;
        if (place < 0) {
            continue;
        }
        double *readings = flight->readings[flight->steps - 1][place];
        bool goes_round = gauge->style == GAUGE_COMPASS || gauge->style == GAUGE_ATTITUDE;
        readings[side] = side == LISTING && goes_round
                             ? readings[OWN] + wrap_deg(gauge->value - readings[OWN])
                             : gauge->value;
        /* A gauge that stays near 0 must not turn rounding into a large share. */
        double least_scale = 100 / fmath_pow10(gauge->decimals);
        flight->scale[place] = fmax(flight->scale[place], fmax(fabs(gauge->value), least_scale));
    }
    scene_free(&scene);
}

static bool choose_controls(Flight *flight, Rng *rng, Move *move) {
    const Game *game = flight->task->game;
    const Bridge *bridge = flight->task->bridge;
    if (game->turn(flight->own) == TURN_CHANCE) {
        *move = bridge->chance ? bridge->chance(&flight->match.link, flight->match.state, rng)
                               : game->chance(flight->own, rng);
        return true;
    }
    if (flight->number == FLIGHT_HANDS_OFF) {
        *move = game_held_move(game, flight->own, 0);
        return true;
    }
    void *seen = game_seen_by(game, flight->own, game->turn(flight->own));
    bool is_advised =
        flight->number == FLIGHT_AUTOPILOT && game->advise && game->advise(seen, rng, move, NULL);
    free(seen);
    return is_advised || game_random_move(game, flight->own, rng, move);
}

/* Goes on while both flights do, and both allow the controls. */
static void fly(Flight *flight) {
    const Game *game = flight->task->game;
    Rng rng = rng_new(1, (uint64_t)flight->number);
    Move move;
    while (flight->steps < STEPS_MAX && game->turn(flight->own) != TURN_OVER &&
           choose_controls(flight, &rng, &move) && game_allows(game, flight->own, &move, NULL) &&
           game_allows(game, flight->match.state, &move, NULL)) {
        flight->task->bridge->advance(&flight->match.link, flight->match.state, &move);
        flight->script_ends[flight->steps] = flight->script->length;
        if (!match_is_sound(&flight->match)) {
            flight->moves[flight->steps] = move;
            return;
        }
        game->apply(flight->own, &move);
        flight->moves[flight->steps++] = move;
        read_gauges(flight, flight->own, OWN);
        read_gauges(flight, flight->match.state, LISTING);
    }
}

/* Counts the flight for a finding. Returns the text to fill if it is the shortest so far. */
static Text *note_finding(const Flight *flight, FindingKind kind, int steps) {
    Finding *finding = &flight->audit->findings[kind];
    if (finding->positions++ > 0 && finding->move_count <= steps) {
        return NULL;
    }
    finding->moves = memory_resize(finding->moves, (size_t)(steps + 1) * sizeof(Move));
    memcpy(finding->moves, flight->moves, (size_t)steps * sizeof(Move));
    finding->move_count = steps;
    finding->seed = flight->match.link.seed;
    finding_set_script(finding, text_string(flight->script),
                       kind == FINDING_DRIFT ? flight->script_ends[steps - 1]
                                             : flight->script->length);
    finding->what.lang = flight->lang;
    text_clear(&finding->what);
    return &finding->what;
}

static void compare(const Flight *flight) {
    bool has_parted = false;
    for (int step = 0; step < flight->steps; step++) {
        for (int i = 0; i < flight->audit->parting_count; i++) {
            Parting *parting = &flight->audit->partings[i];
            const double *readings = flight->readings[step][i];
            double share = fabs(readings[OWN] - readings[LISTING]) / flight->scale[i];
            if (flight->number == FLIGHT_AUTOPILOT) {
                parting->piloted_share = fmax(parting->piloted_share, share);
            }
            if (share > parting->share) {
                parting->share = share;
                parting->own = readings[OWN];
                parting->listing = readings[LISTING];
                parting->flight = flight->number;
                parting->step = step + 1;
            }
            if (share > DRIFT_TOLERANCE && !has_parted) {
                has_parted = true;
                text_say(note_finding(flight, FINDING_DRIFT, step + 1),
                         N_("After step %d '%s' reads %.7g under the listing, and %.7g by the "
                            "game's equations."),
                         step + 1, parting->label, readings[LISTING], readings[OWN]);
            }
        }
    }
}

static void count_flight(const Flight *flight) {
    const Game *game = flight->task->game;
    const Match *match = &flight->match;
    int kind = TALLY_DRAWS;
    if (!match_is_sound(match)) {
        kind = TALLY_FAULTS;
        Text *what = note_finding(flight, finding_of_link(&match->link), flight->steps);
        if (what) {
            finding_tell_fault(game, &(Match){flight->own, match->link},
                               &flight->moves[flight->steps], what);
        }
    } else if (game->turn(match->state) == TURN_OVER) {
        kind += game_outcome(game, match->state, 0);
    }
    tally_add_one(&flight->audit->tallies[kind]);
    tally_add_one(&flight->audit->tallies[TALLY_LINES]);
    flight->audit->replies += (uint64_t)flight->steps;
}

bool drift_run(const AuditTask *task, Budget budget, Audit *audit, Error *error) {
    const Game *game = task->game;
    *audit = (Audit){.coverage = COVERAGE_SAMPLE};
    if (!task->bridge->advance || game->tick) {
        return fail(error, 0,
                    N_("this listing makes no moves of its own, so there is nothing to audit"));
    }
    Match start = match_new(game), match = match_new(game);
    void *own = memory_new(game->size);
    Flight *flight = memory_new(sizeof *flight);
    Text script = {0};
    Probe probe = {.script = &script};
    start.link.probe = &probe;
    bool is_sound = game_start(game, task->setup, start.state, error) &&
                    link_switch_on(&start.link, task->program, game, task->bridge, start.state,
                                   SEAT_NONE, error);
    size_t setup_end = script.length;
    for (int number = 0; is_sound && number < FLIGHT_COUNT; number++) {
        memset(flight, 0, sizeof *flight);
        flight->task = task;
        flight->audit = audit;
        flight->lang = error->lang;
        flight->number = number;
        flight->script = &script;
        text_truncate(&script, setup_end);
        flight->own = memcpy(own, start.state, game->size);
        flight->match = match;
        match_copy(game, &flight->match, &start);
        fly(flight);
        compare(flight);
        count_flight(flight);
        is_sound = budget_goes_on(&budget, audit->replies) || fail(error, 0, N_("stopped"));
    }
    text_free(&script);
    free(flight);
    free(own);
    free(match.state);
    free(start.state);
    return is_sound;
}
