/* Guess the number, told only "higher" or "lower". */
#include "rules/link.h"

enum { VERB_HIDE, VERB_GUESS };
enum { FORM_SINGLE, FORM_MATCH };

/* Seat 0 hides first. In a match the seats then change roles. */
typedef struct {
    int32_t secret;    /* 0 where it is not known */
    int32_t low, high; /* what is still possible */
    int32_t guess;     /* the last of this round, or 0 */
    int32_t counts[2]; /* of each seat's guesses */
    uint8_t bits, tries, setter;
    bool is_match, is_set, is_over;
    uint8_t spare[2];
} Search;

static const Field FORM = {"form", NC_("code", "Form"),
                           .choices = (const Choice[]){{"single", N_("one number, few guesses")},
                                                       {"match", N_("each hides one in turn")},
                                                       {0}}};
static const Field BITS = {"bits", N_("Binary digits in the number"), .min = 2, .max = 24,
                           .initial = 16};
static const Field SPARE = {"spare", N_("Spare guesses for one number"), .max = 20, .initial = 3};
static const Field NUMBER = {"number", N_("Number"), .min = 1, .max = (1 << 24) - 1, .step = 1};

static int32_t largest(const Search *game) {
    return (1 << game->bits) - 1;
}

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Search *game = state;
    game->is_match = setup->param[0] == FORM_MATCH;
    game->bits = (uint8_t)setup->param[1];
    game->tries = (uint8_t)(setup->param[1] + setup->param[2]);
    game->low = 1;
    game->high = largest(game);
    return true;
}

static int turn(const void *state) {
    const Search *game = state;
    return game->is_over ? TURN_OVER : game->setter ^ game->is_set;
}

static void conceal(void *state, int seat) {
    Search *game = state;
    game->secret = seat == game->setter || game->is_over ? game->secret : 0;
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)verb, (void)index;
    const Search *game = state;
    field->min = game->low;
    field->max = game->high;
    field->initial = game->guess;
}

static const char *refuse(const void *state, const Move *move) {
    bool is_set = ((const Search *)state)->is_set;
    return (move->verb == VERB_GUESS) == is_set ? NULL
           : is_set                             ? N_("the secret is hidden already")
                                                : N_("hide a secret first");
}

static void apply(void *state, const Move *move) {
    Search *game = state;
    int32_t number = (int32_t)move->arg[0];
    if (move->verb == VERB_HIDE) {
        game->secret = number;
        game->is_set = true;
        return;
    }
    game->guess = number;
    game->counts[!game->setter]++;
    game->low = number <= game->secret ? number + (number < game->secret) : game->low;
    game->high = number >= game->secret ? number - (number > game->secret) : game->high;
    if (number == game->secret && game->is_match && game->setter == 0) {
        game->secret = game->guess = 0;
        game->low = game->setter = 1;
        game->high = largest(game);
        game->is_set = false;
    } else {
        game->is_over =
            number == game->secret || (!game->is_match && game->counts[1] == game->tries);
    }
}

static Outcome outcome(const void *state, int seat) {
    const Search *game = state;
    if (game->is_match) {
        return (Outcome)clamp_int(game->counts[!seat] - game->counts[seat], -1, 1);
    }
    return (game->guess == game->secret) == (seat == 1) ? OUTCOME_WIN : OUTCOME_LOSS;
}

static void verdict(const void *state, Text *out) {
    const Search *game = state;
    if (game->is_match) {
        text_say(out, N_("Guesses: %d by player 1, and %d by player 2."), game->counts[0],
                 game->counts[1]);
    } else if (game->guess == game->secret) {
        text_say(out, N_("Found at guess %d. Halving never needs more than %d."), game->counts[1],
                 game->bits);
    } else {
        text_say(out, N_("The guesses have run out. The number was %d."), game->secret);
    }
}

static void setback(const void *before, const void *after, int seat, Text *out) {
    (void)seat;
    const Search *game = after;
    if (((const Search *)before)->is_set && game->is_set) {
        text_say(out,
                 game->guess < game->low ? N_("The secret is higher than %d.")
                                         : N_("The secret is lower than %d."),
                 game->guess);
    }
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    const Search *game = state;
    if (game->is_set) {
        *move = (Move){VERB_GUESS, {(game->low + game->high) / 2}};
        text_say(why, N_("The middle of %d…%d rules out half, whatever the answer."), game->low,
                 game->high);
    } else {
        *move = (Move){VERB_HIDE, {rng_between(rng, game->low, game->high) | 1}};
        text_say(why, N_("Halving comes to an odd number only with its last guess."));
    }
    return true;
}

static void point(const void *state, Point at, Move *move) {
    const Search *game = state;
    Field field = NUMBER;
    narrow(game, move->verb, 0, &field);
    move->arg[0] = field_nearest(&field, game->low - 0.5 + at.x * (game->high - game->low + 1));
}

/* The whole range, and under it what is left of it, magnified to the same width of 1. */
static void draw_lines(const Search *game, const View *view, Scene *scene) {
    double from = (game->low - 1.0) / largest(game), to = (double)game->high / largest(game);
    scene_map(scene, NULL, (Box){{-0.08, -1.5}, {1.08, 5.5}})->map.is_stretched = true;
    scene_line(scene, (Point){0, 3.5}, (Point){1, 3.5}, ROLE_FAINT);
    scene_box(scene, (Box){{from - 0.002, 3.2}, {to + 0.002, 3.8}}, ROLE_GOOD);
    scene_line(scene, (Point){from, 3.2}, (Point){0, 1}, ROLE_FAINT)->stroke = STROKE_DASHED;
    scene_line(scene, (Point){to, 3.2}, (Point){1, 1}, ROLE_FAINT)->stroke = STROKE_DASHED;
    scene_box(scene, (Box){{0, 0.2}, {1, 1}}, ROLE_GOOD);
    scene_label(scene, (Point){0, 4.6}, ROLE_FAINT, "1");
    scene_label(scene, (Point){1, 4.6}, ROLE_FAINT, "%d", largest(game));
    scene_label(scene, (Point){0, -0.6}, ROLE_INK, "%d", game->low);
    scene_label(scene, (Point){1, -0.6}, ROLE_INK, "%d", game->high);
    double width = game->high - game->low + 1;
    if (game->secret) {
        scene_piece(scene, (Point){(game->secret - game->low + 0.5) / width, 0.6}, SHAPE_STAR,
                    ROLE_WARNING);
    }
    if (view->aim) {
        double x = ((double)view->aim->arg[0] - game->low + 0.5) / width;
        scene_line(scene, (Point){x, 0}, (Point){x, 1.6}, ROLE_AIM)->stroke = STROKE_THICK;
    }
}

static void draw_guesses(const View *view, Scene *scene) {
    scene_table(scene, NULL, 2);
    scene_cell(scene, N_("Number"));
    scene_cell(scene, N_("The secret is"));
    for (int i = 0; i < view->move_count; i++) {
        const Search *after = view_state(view, i + 1);
        int guess = (int)view->moves[i].arg[0];
        if (view->moves[i].verb == VERB_GUESS) {
            bool is_found = !after->is_set || (guess == after->low && guess == after->high);
            scene_cell(scene, "%d", guess);
            scene_cell(scene, "%s",
                       tr(scene->lang, is_found             ? NC_("secret", "found")
                                       : guess < after->low ? NC_("secret", "higher")
                                                            : NC_("secret", "lower")))
                ->role = is_found ? ROLE_GOOD : ROLE_INK;
        }
    }
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Search *game = state;
    draw_lines(game, view, scene);
    if (game->is_match) {
        scene_gauge(scene, (Gauge){.id = "guesses0", .label = N_("Player 1's guesses")},
                    game->counts[0]);
        scene_gauge(scene, (Gauge){.id = "guesses1", .label = N_("Player 2's guesses")},
                    game->counts[1]);
    } else {
        scene_gauge(scene, (Gauge){.id = "left", .label = N_("Guesses left")},
                    game->tries - game->counts[1]);
    }
    if (game->counts[1] > 0) {
        draw_guesses(view, scene);
    }
}

static const char *begin(Link *link, const void *state, int seat) {
    if (seat == 0 && link->entry.own == 0x37) { /* the guesser's, in a listing for both parts */
        link->entry.has_own = false;
    }
    link_keys(link, "%d П9", largest(state) + 1);
    return NULL;
}

/* To hide a number the listing counts until it is stopped by hand. */
static Move reply(Link *link, const void *state, const Move *last) {
    (void)last;
    const Search *game = state;
    if (game->is_set) {
        link_keys(link, !game->guess ? "БП 37 С/П" : game->guess < game->low ? "С/П" : "/-/ С/П");
        return (Move){VERB_GUESS, {link_read_int(link, "X")}};
    }
    link_start(link, "БП 61 С/П");
    link_wait(link, link_draw(link, 5000, 15000));
    link_stop(link);
    link_keys(link, "БП 46 С/П");
    link->note[0] = link_read_int(link, "R7");
    return (Move){VERB_HIDE, {link->note[0]}};
}

static void observe(Link *link, const void *state, const Move *move) {
    (void)state;
    if (move->verb == VERB_GUESS) {
        link_keys(link, "%d С/П", (int)move->arg[0]);
        bool is_true = link_read_int(link, "X") == clamp_int(link->note[0] - move->arg[0], -1, 1);
        if (!is_true && link->fault == LINK_SOUND) {
            link->fault = LINK_ILLEGAL;
        }
    }
}

const Game guess_the_number_game = {
    .id = "guess-the-number",
    .title = N_("Guess the number"),
    .summary = N_("Higher or lower? Find one number among thousands"),
    .help = N_("Player 1 hides a whole number, and player 2 guesses. After each guess the screen "
               "tells whether the secret is higher or lower. Find it before the guesses run out."
               "\n\nIn a match there is no limit. The players then change roles, and whoever needs "
               "fewer guesses wins.\n\nA good guess rules out half of what is left. Sixteen such "
               "guesses are enough for 65535 numbers."),
    .chapter = CHAPTER_PUZZLES,
    .programs = {7},
    .rules = 1,
    .size = sizeof(Search),
    .max_seats = 2,
    .person = 1,
    .verbs = (const Verb[]){{"hide", NC_("secret", "Hide"), .args = {&NUMBER}, .is_secret = true},
                            {"guess", NC_("secret", "Guess"), .args = {&NUMBER}},
                            {0}},
    .params = (const Field *const[]){&FORM, &BITS, &SPARE, NULL},
    .bridges = (const Bridge[]){{"07-guess-the-number", .seat = 1, .begin = begin, .reply = reply,
                                 .observe = observe},
                                {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .outcome = outcome,
    .verdict = verdict,
    .setback = setback,
    .narrow = narrow,
    .refuse = refuse,
    .conceal = conceal,
    .advise = advise,
    .point = point,
};
