/* Captains: split three trawlers between two grounds before the shoal shows where it is. */
#include "games/kit/chance/payoffs.h"
#include "games/kit/chance/working.h"

enum { BOATS = 3, NORTH = 0 };

static const int DAYS[] = {1, 3};
static const int BOATS_NORTH[] = {2, 1, 3, 0};
static const Choice PLANS[] = {{"2+1", N_("2 north, 1 south")},
                               {"1+2", N_("1 north, 2 south")},
                               {"3+0", N_("all north")},
                               {"0+3", N_("all south")},
                               {0}};
static const Choice GROUNDS[] = {
    {"north", NC_("ground", "North")}, {"south", NC_("ground", "South")}, {0}};

static const Field ROUNDS = {"rounds", N_("Rounds"), .min = 1, .max = PAYOFFS_ROUNDS_MAX,
                             .initial = 10};
static const Field CAUTIOUS = {"cautious", N_("Keep a boat on each ground"), .choices = NO_YES};
static const Field PLAN = {"plan", N_("Plan"), .choices = PLANS};
static const Field GROUND = {"ground", N_("Fishing ground"), .choices = GROUNDS};

static int boats_on(int plan, int ground) {
    return ground == NORTH ? BOATS_NORTH[plan] : BOATS - BOATS_NORTH[plan];
}

static bool start(void *state, const Setup *setup, Error *error) {
    Text catches = {0};
    for (int plan = 0; plan < (setup->param[1] ? 2 : COUNT_OF(BOATS_NORTH)); plan++) {
        text_printf(&catches, "%d;%d\n", boats_on(plan, 0) * DAYS[0], boats_on(plan, 1) * DAYS[1]);
    }
    bool has_started =
        payoffs_start(state, text_string(&catches), true, (int)setup->param[0], error);
    text_free(&catches);
    return has_started;
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)index;
    field->max = ((const Payoffs *)state)->count[verb] - 1;
}

static void moves(const void *state, MoveList *list) {
    int seat = payoffs_turn(state);
    for (int i = 0; i < ((const Payoffs *)state)->count[seat]; i++) {
        moves_add(list, (Move){seat, {i}});
    }
}

static void apply(void *state, const Move *move) {
    payoffs_choose(state, (int)move->arg[0]);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    *move = (Move){payoffs_turn(state), {payoffs_advise(state, rng, why)}};
    return true;
}

static void draw_sea(const Payoffs *game, const View *view, Scene *scene) {
    bool is_aiming = view->aim && view->aim->verb == PAYOFFS_ROWS && game->rounds.played == 0;
    int plan = is_aiming ? (int)view->aim->arg[0] : game->last[PAYOFFS_ROWS];
    scene_map(scene, NULL, (Box){{0, 0}, {16, 8}})->map.ground = ROLE_WATER;
    scene_line(scene, (Point){0, 4}, (Point){16, 4}, ROLE_FAINT)->stroke = STROKE_DASHED;
    for (int ground = 0, boat = 0; ground < 2; ground++) {
        double y = ground == NORTH ? 5.5 : 1.5;
        scene_label(scene, (Point){8, y + 1.7}, ROLE_INK,
                    ground == NORTH ? N_("North: 1 day of fishing")
                                    : N_("South: 3 days of fishing"));
        for (int i = 0; plan != PAYOFFS_NONE && i < boats_on(plan, ground); i++) {
            Item *ship = scene_piece(scene, (Point){2 + 2.5 * i, y}, SHAPE_BOAT_SIDE,
                                     is_aiming ? ROLE_AIM : ROLE_SEAT);
            ship->key = ++boat;
            ship->size = 1.5;
        }
        for (int i = 0; ground == game->last[PAYOFFS_COLUMNS] && i < 4; i++) {
            Point at = {10.5 + 1.3 * i, y + (i % 2 ? 0.4 : -0.4)};
            scene_piece(scene, at, SHAPE_FISH, ROLE_SEAT + 1)->key = BOATS + 1 + i;
        }
    }
}

static void draw(const void *state, const View *view, Scene *scene) {
    draw_sea(state, view, scene);
    const Choice *const names[] = {PLANS, GROUNDS};
    bool is_worked = view->switches[0];
    PayoffsDetail detail =
        view->is_hinting || rounds_are_over(state) ? PAYOFFS_WITH_MIXES : PAYOFFS_BARE;
    payoffs_draw(state, names, is_worked ? PAYOFFS_WITH_STRIKES : detail, scene);
    if (is_worked) {
        payoffs_draw_working(state, names, scene);
    }
    rounds_draw(view, N_("The catch"), scene);
}

const Game captains_game = {
    .id = "captains",
    .title = N_("Captains"),
    .summary = N_("Split the fleet before you know where the fish will be"),
    .help =
        N_("You command three trawlers. The shoal will turn up on one of two grounds, north or "
           "south. In the north they can fish for one day, in the south for three. Split "
           "the fleet; the catch is the boats on the shoal's ground times the days.\n\nYou win "
           "by catching more than best play can be sure of. A hostile shoal swims so as to keep "
           "your catch down. Against a random one, boldness pays better than caution."),
    .chapter = CHAPTER_CHANCE,
    .rules = 1,
    .size = sizeof(Payoffs),
    .max_seats = 2,
    .seat_names = {N_("Fleet"), N_("Shoal")},
    .verbs = (const Verb[]){{"send", NC_("boats", "Send"), {&PLAN}, .is_secret = true},
                            {"swim", N_("Swim"), .args = {&GROUND}},
                            {0}},
    .params = (const Field *const[]){&ROUNDS, &CAUTIOUS, NULL},
    .switches = WORKING_SWITCHES,
    .start = start,
    .turn = payoffs_turn,
    .apply = apply,
    .draw = draw,
    .outcome = rounds_outcome,
    .verdict = rounds_verdict,
    .moves = moves,
    .narrow = narrow,
    .conceal = payoffs_conceal,
    .advise = advise,
};
