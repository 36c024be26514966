/* The autopilot. At every step it flies the vehicle's steering law ahead from the present state,
 * with many settings of its knobs, and makes the first move of the setting that ends best. The
 * settings are always the same, so one that wins now is still there a step later. */
#include "games/kit/vehicle/vehicle.h"

enum { HORIZON_STEPS = 400, PLANS_IN_NEED = 12 };

double autopilot_closing(double distance, double braking, double gain) {
    double easing = braking / gain;
    double speed = sqrt(2 * braking * fabs(distance) + easing * easing) - easing;
    return distance < 0 ? -speed : speed;
}

/* Multiples of these fractions fill the cube of settings evenly, beginning at its middle. */
static void set_knobs(int plan, double knob[KNOBS]) {
    static const double STRIDES[KNOBS] = {0.8566748839, 0.7338918566, 0.6287067210, 0.5385972572};
    for (int i = 0; i < KNOBS; i++) {
        double turns = 0.5 + plan * STRIDES[i];
        knob[i] = turns - floor(turns);
    }
}

static double score(const Flight *flight) {
    return flight_vehicle(flight)->stock_unit ? flight->stock : -flight->time;
}

/* Of two flights that fail, the better gets further with the mission, or else lasts longer. */
static bool is_better(const Flight *flight, const Flight *other) {
    if (flight->end == END_WON || other->end == END_WON) {
        return flight->end == END_WON && (other->end != END_WON || score(flight) > score(other));
    }
    return flight->stage != other->stage ? flight->stage > other->stage
                                         : flight->steps > other->steps;
}

void autopilot_fly(Flight *flight, const double knob[KNOBS]) {
    double wish[CONTROLS_MAX] = {0};
    flight_vehicle(flight)->steer(flight, knob, wish);
    flight_fly(flight, wish);
}

/* A score only falls, so a flight is given up once it is behind a won `rival`. */
static Flight fly_ahead(Flight flight, const double knob[KNOBS], const Flight *rival) {
    for (int i = 0; i < HORIZON_STEPS && flight.end == END_NONE; i++) {
        if (rival->end == END_WON && score(&flight) <= score(rival)) {
            break;
        }
        autopilot_fly(&flight, knob);
    }
    return flight;
}

bool autopilot_plan(const Flight *flight, double knob[KNOBS]) {
    Flight best = *flight;
    int chosen = 0, plans = flight_vehicle(flight)->plans;
    for (int plan = 0; plan < plans * (best.end == END_WON ? 1 : PLANS_IN_NEED); plan++) {
        set_knobs(plan, knob);
        Flight ending = fly_ahead(*flight, knob, &best);
        if (is_better(&ending, &best)) {
            best = ending;
            chosen = plan;
        }
    }
    set_knobs(chosen, knob);
    return best.end == END_WON;
}

double autopilot_time(const Flight *flight) {
    double knob[KNOBS];
    return autopilot_plan(flight, knob) ? fly_ahead(*flight, knob, flight).time : 0;
}

bool vehicle_advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    Flight flight = *(const Flight *)state;
    double knob[KNOBS], wish[CONTROLS_MAX] = {0};
    bool wins = autopilot_plan(&flight, knob);
    const char *reason = flight_vehicle(&flight)->steer(&flight, knob, wish);
    flight_set_controls(&flight, wish);
    *move = flight_move(&flight);
    if (why) {
        text_add(why, tr(why->lang, reason));
        if (!wins) {
            text_add_char(why, ' ');
            text_say(why, N_("The autopilot sees no way to win from here."));
        }
    }
    return true;
}
