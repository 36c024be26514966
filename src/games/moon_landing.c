/* A station falls straight towards the Moon, and brakes with its engine. In km, km/s and kg. */
#include "games/kit/vehicle/vehicle.h"

extern const Game moon_landing_game;

enum { HEIGHT = PARAM_OWN, SPEED, MASS, FUEL, EXHAUST };
enum { FLOW, SECONDS };
enum { END_CRASHED = END_OWN, END_DRY };

#define MOON_GRAVITY 1.64e-3
#define MOON_RADIUS 1738.0
#define SOFT_SPEED 0.001
#define WEAK_FLOW 10.0

static double gravity(const Flight *flight) {
    double radii = 1 + fmax(flight->at.y, 0) / MOON_RADIUS;
    return MOON_GRAVITY / (radii * radii);
}

static void step(Flight *flight) {
    double seconds = flight->control[SECONDS];
    double burnt = fmin(flight->control[FLOW] * seconds, flight->stock);
    flight->stock -= burnt;
    flight->speed.y += flight->param[EXHAUST] * burnt / (flight->param[MASS] + flight->stock) -
                       gravity(flight) * seconds;
    flight->at.y += flight->speed.y * seconds;
}

static void begin(Flight *flight) {
    bool is_free = flight->mission == MISSION_FREE;
    flight->at.y = (is_free ? 1 : flight->param[HEIGHT]) * (1 - flight->param[PARAM_SHIFT] / 100);
    flight->speed.y = is_free ? 0 : -flight->param[SPEED];
    flight->stock = flight->param[FUEL];
    if (flight->mission == MISSION_HARD) {
        flight->stock /= 10;
        flight_set_travel(flight, FLOW, 0, WEAK_FLOW, 0);
    }
}

static int judge(Flight *flight, const Flight *before) {
    (void)before;
    if (flight->at.y > 0) {
        return END_NONE;
    }
    flight->at.y = 0;
    return fabs(flight->speed.y) < SOFT_SPEED ? END_WON : flight->stock > 0 ? END_CRASHED : END_DRY;
}

/* The flow that gives this speed after a step of so many seconds. */
static double flow_for(const Flight *flight, double speed, double seconds) {
    double gain = fmax(speed - flight->speed.y + gravity(flight) * seconds, 0);
    return gain * (flight->param[MASS] + flight->stock) / (flight->param[EXHAUST] + gain) / seconds;
}

/* The book's listing spoils long steps, so the autopilot takes none under a listing, nor as the
 * first step, when it cannot yet tell. */
static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    double height = flight->at.y, fall = -flight->speed.y;
    double braking = autopilot_knob(knob[0], 0.6, 1) * flight->param[EXHAUST] *
                     flight->travel[FLOW].max / (flight->param[MASS] + flight->stock);
    double share = autopilot_knob(knob[1], 0.5, 0.95);
    double coasted = height - 10 * (fall + 10 * MOON_GRAVITY), faster = fall + 10 * MOON_GRAVITY;
    if (flight->steps > 0 && !flight->is_listed && coasted > faster * (2 + faster / braking / 2)) {
        wish[SECONDS] = 10;
        return N_("Fall freely: fuel that is burnt early is wasted.");
    }
    double safe =
        fmax(0.8 * SOFT_SPEED, fmin(share * height, autopilot_closing(height, braking, 2)));
    wish[SECONDS] = 1;
    wish[FLOW] = flow_for(flight, -safe, 1);
    return wish[FLOW] == 0     ? N_("Fall freely: fuel that is burnt early is wasted.")
           : safe < SOFT_SPEED ? N_("Sink the last metre at less than 1 m/s.")
                               : N_("Brake, so that the next step ends above the ground.");
}

/* The height is drawn on a scale of powers of ten, from a metre. */
static Point place(Point at) {
    return (Point){0, fmath_log(1 + 1000 * fmax(at.y, 0)) / fmath_log(10)};
}

/* To point at the ground is to ask for a speed at which it may be touched. */
static void point(const Flight *flight, Point at, double *wish) {
    double height = (fmath_exp(fmin(at.y, 8) * fmath_log(10)) - 1) / 1000;
    double speed = height > 0 ? (height - flight->at.y) / wish[SECONDS] : -0.9 * SOFT_SPEED;
    wish[FLOW] = flow_for(flight, speed, wish[SECONDS]);
}

static const char *print_length(Scene *scene, double km) {
    return fabs(km) < 1 ? scene_format(scene, N_("%.1f m"), 1000 * km)
                        : scene_format(scene, N_("%.2f km"), km);
}

static const char *print_speed(Scene *scene, double speed) {
    return scene_format(scene, N_("%.*f m/s"), fabs(speed) < 0.1 ? 2 : 0, 1000 * speed);
}

static void scenery(const Flight *flight, Scene *scene) {
    (void)flight;
    static const Point GROUND[] = {{-5, -1},     {-5, 0.5},  {-4.4, 0.2}, {-3.6, 0.1}, {-2.8, 0},
                                   {-2.2, 0.35}, {-1.5, 0},  {1.2, 0},    {1.9, 0.3},  {2.4, -0.1},
                                   {3.2, -0.1},  {3.8, 0.7}, {5, 0.2},    {5, -1}};
    static const Point STARS[] = {{-2.4, 6.7}, {-1.3, 4.8}, {-2.7, 2.9}, {-1.6, 1.7}, {1.2, 6.1},
                                  {1.8, 3.7},  {4.4, 4.1},  {2.9, 2.2},  {4.1, 1.6},  {4.6, 6.9}};
    Map *map = &scene_map(scene, NULL, (Box){{-5, -0.6}, {5, 7.3}})->map;
    map->ground = ROLE_SPACE;
    map->is_stretched = true;
    scene_dots(scene, STARS, COUNT_OF(STARS), ROLE_FAINT);
    scene_piece(scene, (Point){3.3, 5.7}, SHAPE_DISC, ROLE_WATER)->size = 1.4;
    scene_area(scene, GROUND, COUNT_OF(GROUND), ROLE_ROCK);
    scene_line(scene, (Point){-0.8, 0}, (Point){0.8, 0}, ROLE_GOOD)->stroke = STROKE_THICK;
    for (int power = 0; power <= 6; power++) {
        double metres = fmath_pow10(power), y = place((Point){0, metres / 1000}).y;
        scene_line(scene, (Point){-0.9, y}, (Point){-0.6, y}, ROLE_FAINT);
        scene_label(scene, (Point){-3.8, y}, ROLE_FAINT, power < 3 ? N_("%g m") : N_("%g km"),
                    power < 3 ? metres : metres / 1000);
    }
}

/* The height at which the full flow would end the fall: not above zero if it cannot. */
static double stopping_height(Flight flight) {
    flight.control[FLOW] = flight.travel[FLOW].max;
    flight.control[SECONDS] = 1;
    double lowest = flight.at.y;
    while (flight.speed.y < 0 && flight.stock > 0) {
        step(&flight);
        lowest = fmin(lowest, flight.at.y);
    }
    return flight.speed.y < 0 ? fmin(lowest, 0) : lowest;
}

static Role touchdown_role(const Flight *flight) {
    return fabs(flight->speed.y) < SOFT_SPEED ? ROLE_GOOD : ROLE_BAD;
}

/* A strong engine stops any fall in one step, so only the weak one needs this. */
static void gauge_margin(const Flight *next, Scene *scene) {
    double margin = stopping_height(*next);
    Role role = margin > 0 ? ROLE_AIM : touchdown_role(next);
    scene_gauge(scene,
                (Gauge){"margin", N_("Height to spare"), N_("km"), .decimals = 4, .role = role},
                margin)
        ->reading = print_length(scene, margin);
}

static void instruments(const Flight *flight, Scene *scene) {
    double height = flight->at.y, speed = flight->speed.y;
    scene_gauge(scene, (Gauge){"height", N_("Height"), N_("km"), .decimals = 4}, height)->reading =
        print_length(scene, height);
    Gauge meter = {"speed",
                   N_("Vertical speed"),
                   N_("km/s"),
                   .decimals = 5,
                   .style = GAUGE_DIAL,
                   .band_min = -SOFT_SPEED,
                   .reading = print_speed(scene, speed)};
    meter.min = fabs(speed) > 0.5 ? -6 : fabs(speed) > 0.01 ? -0.5 : -0.01;
    meter.max = -meter.min / 5;
    scene_gauge(scene, meter, speed);
    Flight next = *flight;
    if (flight->end == END_NONE) {
        step(&next);
    }
    Role role = next.at.y > 0 ? ROLE_AIM : touchdown_role(&next);
    scene_gauge(scene, (Gauge){"next_height", N_("Next height"), N_("km"), .role = role}, next.at.y)
        ->reading = print_length(scene, next.at.y);
    scene_gauge(scene, (Gauge){"next_speed", N_("Next speed"), N_("km/s"), .role = role},
                next.speed.y)
        ->reading = print_speed(scene, next.speed.y);
    if (flight->mission == MISSION_HARD) {
        gauge_margin(&next, scene);
    }
    double pull = gravity(flight),
           impact = (speed + sqrt(speed * speed + 2 * pull * height)) / pull;
    scene_gauge(scene, (Gauge){"impact", N_("Impact in"), N_("s"), .decimals = 1}, fmax(impact, 0));
    scene_gauge(scene,
                (Gauge){"fuel", N_("Fuel"), N_("kg"), .decimals = 1, .style = GAUGE_BAR,
                        .max = flight->param[FUEL] / (flight->mission == MISSION_HARD ? 10 : 1)},
                flight->stock);
}

static double attitude(const Flight *flight) {
    return flight->end >= END_OWN ? 50 : 90;
}

static bool is_burning(const Flight *flight) {
    return flight->control[FLOW] > 0 && flight->stock > 0;
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "C", flight->param[EXHAUST]);
    link_store(link, "7", flight->at.y);
    link_store(link, "8", flight->speed.y);
    link_store(link, "5", flight->param[MASS]);
    link_store(link, "6", flight->stock);
}

static void say_miss(const Flight *flight, Text *out) {
    flight_say_too_fast(out, 1000 * flight->speed.y, 1000 * SOFT_SPEED, N_("m/s"));
}

const Vehicle moon_landing_vehicle = {
    .game = &moon_landing_game,
    .missions = {{N_("Touch down at less than 1 m/s, and save fuel."), .par = 8153, .par_time = 210,
                  .bounds.high.y = 5000},
                 {N_("Touch down at less than 1 m/s, with a weak engine and a tenth of the fuel."),
                  .par = 391, .par_time = 223, .bounds.high.y = 5000},
                 {N_("You start at rest, 1 km up. Fly as you like, and touch down at less than "
                     "1 m/s."),
                  .bounds.high.y = 5000}},
    .endings = (const char *const[]){[END_WON] = N_("A soft landing."),
                                     [END_CRASHED] = N_("You hit the Moon too fast."),
                                     [END_DRY] = N_("The tanks ran dry, and you hit the Moon.")},
    .time_unit = N_("s"),
    .stock_unit = N_("kg"),
    .start = begin,
    .step = step,
    .judge = judge,
    .say_miss = say_miss,
    .steer = steer,
    .plans = 8,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"height", "speed"},
    .shape = SHAPE_LANDER,
    .foresight = 5,
    .place = place,
    .attitude = attitude,
    .is_burning = is_burning,
    .point = point,
    .wiring = {store, "БП 44 С/П", {"9", "0"}, .y = "R7", .speed_y = "R1", .stock = "R6"},
};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    return vehicle_start(&moon_landing_vehicle, state, setup);
}

/* The flow spans six powers of ten, so an arrow key moves it by a little of what would stop the
 * fall. */
static void narrow(const void *state, int verb, int index, Field *field) {
    vehicle_narrow(state, verb, index, field);
    if (index == FLOW) {
        double stopping = fmin(1000 * flow_for(state, 0, 1), (double)field->max);
        for (field->step = 10; (double)field->step * 100 <= stopping;) {
            field->step *= 10;
        }
    }
}

static const Field CONTROLS[] = {
    {"flow", N_("Fuel flow"), N_("kg/s"), .decimals = 3, .max = 1000000},
    {"seconds", N_("Duration"), N_("s"), .min = 1, .max = 10, .initial = 1},
};
static const Field PARAMS[] = {
    {"height", N_("Starting height"), N_("km"), .min = 500, .max = 2000, .initial = 1000},
    {"speed", N_("Starting speed"), N_("km/s"), .decimals = 1, .min = 30, .max = 60, .initial = 50},
    {"mass", N_("Dry mass"), N_("kg"), .min = 5000, .max = 15000, .initial = 11000,
     .is_advanced = true},
    {"fuel", N_("Fuel"), N_("kg"), .min = 6000, .max = 15000, .initial = 9000, .is_advanced = true},
    {"exhaust", N_("Exhaust speed"), N_("km/s"), .min = 80, .max = 200, .initial = 120,
     .is_advanced = true},
};

const Game moon_landing_game = {
    VEHICLE_GAME,
    .id = "moon-landing",
    .title = N_("Moon landing"),
    .summary = N_("Brake a falling station, and save the fuel"),
    .help = N_("Your station falls straight towards the Moon. For each step choose the engine's "
               "fuel flow and how many seconds it lasts. Touch down at less than 1 m/s, with as "
               "much fuel left as you can.\n\n"
               "The height is drawn in powers of ten. Point at a height to get the flow that ends "
               "the step there. Fall freely in long steps while the impact is far off. Then take "
               "steps of one second, and make each next height about half of the present one. From "
               "a metre up, point at the ground: that gives the flow for a safe speed. With full "
               "tanks a kilogram of fuel takes about 6 m/s off the fall, and hovering burns 0.26 "
               "kg/s.\n\n"
               "A weak engine must brake much earlier. “Height to spare” is where its full flow "
               "would stop you, if begun after this step. Burn just enough to keep that above "
               "zero, and halve the height only when you fall slower than 100 m/s."),
    .programs = {55},
    .rules = 1,
    .verbs = (const Verb[]){{"burn", N_("Burn"), .args = {&CONTROLS[0], &CONTROLS[1]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], &PARAMS[4], NULL},
    .bridges = (const Bridge[]){{"55-moon-landing", VEHICLE_BRIDGE}, {0}},
    .start = start,
    .narrow = narrow,
    .point = vehicle_point,
};
