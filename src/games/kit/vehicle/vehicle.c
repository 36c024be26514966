/* The rules that all simulators share: controls, the clock, the end and the score. */
#include "games/kit/vehicle/vehicle.h"

#include "games/kit/score.h"

#include "rules/referee.h"

#include <assert.h>

const Field VEHICLE_MISSION = {"mission", N_("Mission"),
                               .choices = (const Choice[]){{"standard", NC_("mission", "standard")},
                                                           {"hard", NC_("mission", "hard")},
                                                           {"free", NC_("mission", "free")},
                                                           {0}}};
const Field VEHICLE_SHIFT = {"shift",
                             N_("Start moved along the course"),
                             "%",
                             .decimals = 1,
                             .min = -50,
                             .max = 50,
                             .is_advanced = true};

static int control_count(const Flight *flight) {
    return verb_arg_count(flight_vehicle(flight)->game->verbs);
}

static void set_up(const Vehicle *vehicle, Flight *flight, const Setup *setup) {
    flight->vehicle.definition = vehicle;
    const Game *game = vehicle->game;
    for (int i = 0; game->params[i]; i++) {
        assert(i < CONSTANTS_MAX);
        flight->param[i] = field_real(game->params[i], setup->param[i]);
    }
    for (int i = 0; i < control_count(flight); i++) {
        const Field *field = game->verbs->args[i];
        flight->travel[i] =
            (Travel){field_real(field, field->min), field_real(field, field_max(field)),
                     field_real(field, field->change), fmath_pow10(field->decimals)};
        flight->control[i] = field_real(field, field->initial);
    }
    flight->mission = setup->data ? MISSION_STANDARD : setup->param[PARAM_MISSION];
    const Mission *mission = flight_mission(flight);
    flight->world.par = mission->par;
    flight->world.length = mission->length;
    flight->world.bounds = mission->bounds;
}

static void put_at_start(Flight *flight) {
    flight->origin.x = flight->world.length * flight->param[PARAM_SHIFT] / 100;
    flight->at = flight->origin;
    flight_vehicle(flight)->start(flight);
}

bool vehicle_start(const Vehicle *vehicle, void *state, const Setup *setup) {
    set_up(vehicle, state, setup);
    put_at_start(state);
    return true;
}

bool vehicle_start_course(const Vehicle *vehicle, void *state, const Setup *setup, Error *error) {
    Flight *flight = state;
    World *world = &flight->world;
    set_up(vehicle, flight, setup);
    if (!world_load(world, vehicle->game, setup->data, VEHICLE_MISSION.choices[flight->mission].id,
                    error)) {
        return false;
    }
    put_at_start(flight);
    if (world->is_own && world->par == 0) {
        world->par = WORLD_PAR_MAX;
        world->par = autopilot_time(flight);
    }
    return !world->is_own || world->par > 0 ||
           fail(error, world->goal_line,
                N_("the autopilot finds no way here; to try it yourself, add a row: par TIME"));
}

/* Adding zero turns −0 into 0, so that equal states have equal bytes. */
static double notch(const Travel *travel, double value) {
    return round(value * travel->scale) / travel->scale + 0.0;
}

void flight_set_travel(Flight *flight, int control, double min, double max, double change) {
    Travel *travel = &flight->travel[control];
    *travel =
        (Travel){notch(travel, min), notch(travel, max), notch(travel, change), travel->scale};
}

void flight_set_controls(Flight *flight, const double *wish) {
    for (int i = 0; i < CONTROLS_MAX && flight->travel[i].scale > 0; i++) {
        const Travel *travel = &flight->travel[i];
        double held = flight->control[i], value = isnan(wish[i]) ? held : wish[i];
        if (travel->change > 0) {
            value = fmath_clamp(value, held - travel->change, held + travel->change);
        }
        flight->control[i] = notch(travel, fmath_clamp(value, travel->min, travel->max));
    }
}

void flight_take_move(Flight *flight, const Move *move) {
    for (int i = 0; i < control_count(flight); i++) {
        flight->control[i] = (double)move->arg[i] / flight->travel[i].scale;
    }
}

Move flight_move(const Flight *flight) {
    Move move = {0};
    for (int i = 0; i < control_count(flight); i++) {
        move.arg[i] = (int64_t)round(flight->control[i] * flight->travel[i].scale);
    }
    return move;
}

double flight_deadline(const Flight *flight) {
    const Mission *mission = flight_mission(flight);
    return PARS_TO_LOSE * (mission->par_time > 0 ? mission->par_time : flight->world.par);
}

static bool is_late(const Flight *flight) {
    return flight->mission == MISSION_FREE ? flight->steps >= FREE_STEPS
                                           : flight->time >= flight_deadline(flight);
}

void flight_conclude(Flight *flight, const Flight *before) {
    const Vehicle *vehicle = flight_vehicle(flight);
    flight->steps++;
    flight->time +=
        vehicle->step_time > 0 ? vehicle->step_time : flight->control[control_count(flight) - 1];
    if (flight->end == END_NONE) {
        flight->end = vehicle->judge(flight, before);
    }
    if (flight->end == END_NONE) {
        bool is_on_map = box_holds(flight->world.bounds, flight->at);
        flight->end = !is_on_map ? END_OFF_MAP : is_late(flight) ? END_LATE : END_NONE;
    }
}

void flight_fly(Flight *flight, const double *wish) {
    Flight before = *flight;
    flight_set_controls(flight, wish);
    flight_vehicle(flight)->step(flight);
    flight_conclude(flight, &before);
}

Flight flight_next(const Flight *flight) {
    Flight next = *flight;
    if (next.end == END_NONE) {
        flight_fly(&next, flight->control);
    }
    return next;
}

void vehicle_apply(void *state, const Move *move) {
    Flight *flight = state, before = *flight;
    flight_take_move(flight, move);
    flight_vehicle(flight)->step(flight);
    flight_conclude(flight, &before);
}

void vehicle_narrow(const void *state, int verb, int index, Field *field) {
    (void)verb;
    const Flight *flight = state;
    const Travel *travel = &flight->travel[index];
    field->min = (int64_t)round(travel->min * travel->scale);
    field->max = (int64_t)round(travel->max * travel->scale);
    field->change = (int64_t)round(travel->change * travel->scale);
    field->initial = flight_move(flight).arg[index];
}

void vehicle_point(const void *state, Point at, Move *move) {
    Flight flight = *(const Flight *)state, aimed = flight;
    flight_take_move(&aimed, move);
    flight_vehicle(&flight)->point(&flight, at, aimed.control);
    flight_set_controls(&flight, aimed.control);
    *move = flight_move(&flight);
}

int vehicle_turn(const void *state) {
    return ((const Flight *)state)->end == END_NONE ? 0 : TURN_OVER;
}

Outcome vehicle_outcome(const void *state, int seat) {
    (void)seat;
    const Flight *flight = state;
    if (flight->end == END_LATE && flight->mission == MISSION_FREE) {
        return OUTCOME_DRAW;
    }
    return flight->end == END_WON ? OUTCOME_WIN : OUTCOME_LOSS;
}

static void say_score(const Flight *flight, Text *out) {
    const Vehicle *vehicle = flight_vehicle(flight);
    double par = flight->world.par, lead = par - flight->time;
    if (vehicle->stock_unit) {
        const char *unit = tr(out->lang, vehicle->stock_unit);
        text_say(out, N_("You have %.1f %s left; the par is %g %s."), flight->stock, unit, par,
                 unit);
        lead = round(10 * (flight->stock - par));
    } else {
        const char *unit = tr(out->lang, vehicle->time_unit);
        text_say(out, N_("It took %g %s; the par is %g %s."), flight->time, unit, par, unit);
    }
    score_praise(out, lead);
}

void flight_say_too_fast(Text *out, double speed, double limit, const char *unit) {
    unit = tr(out->lang, unit);
    text_say(out, N_("The speed was %.2f %s, against a limit of %g %s."), fabs(speed), unit, limit,
             unit);
}

void flight_say_off_goal(Text *out, const Flight *flight) {
    Box goal = flight_mission(flight)->goal;
    double x = flight->at.x;
    text_say(out, x < goal.low.x ? N_("You were %.1f m short.") : N_("You went %.1f m too far."),
             fmax(goal.low.x - x, x - goal.high.x));
}

static void say_miss(const Flight *flight, Text *out) {
    Text miss = {.lang = out->lang};
    flight_vehicle(flight)->say_miss(flight, &miss);
    text_printf(out, "%s%s", miss.length ? " " : "", text_string(&miss));
    text_free(&miss);
}

void vehicle_verdict(const void *state, Text *out) {
    const Flight *flight = state;
    if (flight->end == END_OFF_MAP) {
        text_say(out, N_("You left the map."));
    } else if (flight->end == END_LATE && flight->mission == MISSION_FREE) {
        text_say(out, N_("A free run lasts %d steps, and this one is over."), FREE_STEPS);
    } else if (flight->end == END_LATE) {
        text_say(out, N_("Time is up: the mission is lost at five times its par time."));
    } else {
        text_add(out, tr(out->lang, flight_vehicle(flight)->endings[flight->end]));
    }
    if (flight->end == END_WON && flight->mission != MISSION_FREE) {
        text_add_char(out, ' ');
        say_score(flight, out);
    } else if (flight->end >= END_OWN && flight_vehicle(flight)->say_miss) {
        say_miss(flight, out);
    }
}
