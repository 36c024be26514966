/* Wolves and goat, on the dark squares of a chessboard. A square is 10·file + rank. */
#include "calc/opcode.h"
#include "rules/link.h"

enum { GOAT, WOLVES };
enum { WOLVES_MAX = 4, GOAT_KEY = WOLVES_MAX + 1 };

/* The wolves are a set, so positions that differ only in which wolf is which are one. */
typedef struct {
    uint32_t wolves;
    uint8_t goat, mover;
    bool is_over;
    uint8_t spare;
} Pasture;

/* The first two lead down the board, and are all that a wolf has. */
static const int STEPS[] = {9, -11, 11, -9};

static const Field WOLF_COUNT = {"wolves", N_("Wolves"), .min = 3, .max = WOLVES_MAX, .initial = 3};
static const Field GOAT_START = {
    "goat", N_("The goat starts on"), .initial = 1,
    .choices = (const Choice[]){{"a1", "a1"}, {"c1", "c1"}, {"e1", "e1"}, {"g1", "g1"}, {0}}};
static const Field FIRST = {
    "first", N_("First to move"),
    .choices = (const Choice[]){{"goat", N_("Goat")}, {"wolves", N_("Wolves")}, {0}}};
static const Field FROM = {"from", NC_("square", "From"), .kind = FIELD_SQUARE, .min = 11,
                           .max = 88};
static const Field TO = {"to", NC_("square", "To"), .kind = FIELD_SQUARE, .min = 11, .max = 88};

static const Field NUMBERS = {"numbers", N_("Number the squares and wolves"), .choices = NO_YES};

static uint32_t bit_of(int square) {
    return UINT32_C(1) << ((square % 10 - 1) * 4 + (square / 10 - 1) / 2);
}

static int first_square(uint32_t squares) {
    int index = __builtin_ctz(squares), rank = index / 4 + 1;
    return 10 * (2 * (index % 4) + 2 - rank % 2) + rank;
}

static bool is_free(const Pasture *game, int square) {
    return square > 10 && square < 89 && square % 10 >= 1 && square % 10 <= 8 &&
           square != game->goat && !(game->wolves & bit_of(square));
}

/* Adds the mover's moves to the list; with no list, only tells whether there is one. */
static bool find_moves(const Pasture *game, MoveList *list) {
    int directions = game->mover == GOAT ? 4 : 2;
    for (uint32_t rest = game->mover == GOAT ? bit_of(game->goat) : game->wolves; rest;
         rest &= rest - 1) {
        int from = first_square(rest);
        for (int i = 0; i < directions; i++) {
            if (!is_free(game, from + STEPS[i])) {
                continue;
            }
            if (!list) {
                return true;
            }
            moves_add(list, (Move){.arg = {from, from + STEPS[i]}});
        }
    }
    return list && list->count > 0;
}

static void moves(const void *state, MoveList *list) {
    find_moves(state, list);
}

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Pasture *game = state;
    for (int wolf = 0; wolf < setup->param[0]; wolf++) {
        game->wolves |= bit_of(28 + 20 * wolf);
    }
    game->goat = (uint8_t)(11 + 20 * setup->param[1]);
    game->mover = (uint8_t)setup->param[2];
    return true;
}

static int turn(const void *state) {
    const Pasture *game = state;
    return game->is_over ? TURN_OVER : game->mover;
}

static const char *refuse(const void *state, const Move *move) {
    const Pasture *game = state;
    int from = (int)move->arg[0], to = (int)move->arg[1];
    bool is_dark = (from / 10 + from % 10) % 2 == 0 && from % 10 >= 1 && from % 10 <= 8;
    if (game->mover == GOAT ? from != game->goat : !is_dark || !(game->wolves & bit_of(from))) {
        return N_("you have no piece on that square");
    }
    if (to - from != 9 && to - from != -11 && to - from != 11 && to - from != -9) {
        return N_("a move is one step along a diagonal");
    }
    if (game->mover == WOLVES && to % 10 > from % 10) {
        return N_("a wolf cannot go back");
    }
    return is_free(game, to) ? NULL : N_("that square is not free");
}

static void apply(void *state, const Move *move) {
    Pasture *game = state;
    if (game->mover == GOAT) {
        game->goat = (uint8_t)move->arg[1];
    } else {
        game->wolves ^= bit_of((int)move->arg[0]) | bit_of((int)move->arg[1]);
    }
    game->mover ^= 1;
    game->is_over = game->goat % 10 == 8 || !find_moves(game, NULL);
}

/* The goat's breakthrough leaves the wolves to move, so the mover has always lost. */
static Outcome outcome(const void *state, int seat) {
    return seat == ((const Pasture *)state)->mover ? OUTCOME_LOSS : OUTCOME_WIN;
}

static void verdict(const void *state, Text *out) {
    const Pasture *game = state;
    text_say(out, game->mover == GOAT    ? N_("The goat is shut in.")
                  : game->goat % 10 == 8 ? N_("The goat has broken through.")
                                         : N_("The wolves have no move left."));
}

static Point cell_of(int64_t square) {
    int file = (int)square / 10, rank = (int)square % 10;
    return (Point){file - 1, 8 - rank};
}

/* Where the wolf is now that began the view's past on `square`. */
static int follow_wolf(const View *view, int square) {
    for (int i = 0; i < view->move_count; i++) {
        square = view->moves[i].arg[0] == square ? (int)view->moves[i].arg[1] : square;
    }
    return square;
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Pasture *game = state;
    scene_grid(scene, NULL, (Grid){8, 8, GRID_CHECKERED, MARGIN_CHESS});
    for (uint32_t rest = UINT32_MAX; rest; rest &= rest - 1) {
        int square = first_square(rest);
        const Move *last = view_last(view);
        bool is_aimed = view->aim && (view->aim->arg[0] == square || view->aim->arg[1] == square);
        bool is_last = last && (last->arg[0] == square || last->arg[1] == square);
        Role role = is_aimed ? ROLE_AIM : is_last ? ROLE_WARNING : ROLE_INK;
        scene_tint(scene, cell_of(square), role)->spot = square;
        if (view->switches[0] && is_free(game, square)) {
            Item *number = scene_piece(scene, cell_of(square), SHAPE_NONE, ROLE_INK);
            number->text = scene_format(scene, "%d", square);
            number->size = 0.7;
        }
    }
    int number = 0;
    for (uint32_t rest = ((const Pasture *)view_state(view, 0))->wolves; rest; rest &= rest - 1) {
        int square = follow_wolf(view, first_square(rest));
        Item *wolf = scene_piece(scene, cell_of(square), SHAPE_WOLF, ROLE_BLACK);
        wolf->key = ++number;
        wolf->text = view->switches[0] ? scene_format(scene, "%d", number) : NULL;
        wolf->spot = square;
    }
    Item *goat = scene_piece(scene, cell_of(game->goat), SHAPE_GOAT, ROLE_WHITE);
    goat->key = GOAT_KEY;
    goat->spot = game->goat;
    scene_say(scene, N_("The goat must reach the top row; the wolves must shut it in."));
}

/* The listing plays the goat. It keeps the wolves in R1, R2…, and the goat after them. */

enum { NOTE_HAS_STARTED };

/* For a fourth wolf the article changes six steps, which lie differently in its two forms. */
static const char *begin_with(Link *link, const Pasture *game, int seat, const int steps[6]) {
    static const char *const CHANGES[] = {"П6", "5", "6", "ИП6", "П5", "5"};
    if (seat != GOAT) {
        return N_("this listing plays the goat only");
    }
    for (int i = 0; __builtin_popcount(game->wolves) == WOLVES_MAX && i < COUNT_OF(CHANGES); i++) {
        link_keys(link, "БП %d ПРГ %s АВТ", steps[i], CHANGES[i]);
    }
    link_keys(link, "92 П7 31 ПA 69 ПB 74 ПC 86 ПD");
    return NULL;
}

/* The first form has a second С/П, between the wolf and its square. Either may be on any model. */
static bool stops_twice(const Link *link) {
    enum { SECOND_STOP = 66 };
    return link->calc.state.code[SECOND_STOP] == OP_STOP;
}

static const char *begin(Link *link, const void *state, int seat) {
    return begin_with(link, state, seat,
                      stops_twice(link) ? (const int[]){39, 42, 54, 62, 63, 92}
                                        : (const int[]){39, 42, 56, 63, 64, 92});
}

static int wolf_on(Link *link, int64_t square, int count) {
    int wolf = 1;
    while (wolf < count &&
           link_read(link, (char[]){'R', (char)('0' + wolf), 0}) != (double)square) {
        wolf++;
    }
    return wolf;
}

static Move reply(Link *link, const void *state, const Move *last) {
    const Pasture *game = state;
    const char *separator = stops_twice(link) ? "С/П" : "ПП";
    if (link->note[NOTE_HAS_STARTED]) {
        int wolf = wolf_on(link, last->arg[0], __builtin_popcount(game->wolves));
        link_keys(link, "%d %s %d С/П", wolf, separator, (int)last->arg[1]);
    } else {
        int number = 0;
        for (uint32_t rest = game->wolves; rest; rest &= rest - 1) {
            link_keys(link, "%d П%d", first_square(rest), ++number);
        }
        link_keys(link, "%d П%d В/О С/П", game->goat, number + 1);
        link->note[NOTE_HAS_STARTED] = true;
    }
    return (Move){.arg = {game->goat, link_read_int(link, "X")}};
}

const Game wolves_and_goat_game = {
    .id = "wolves-and-goat",
    .title = N_("Wolves and goat"),
    .summary = N_("Slip past the wolves, or close the ring round the goat"),
    .help = N_("The goat and the wolves move in turn, one step along a diagonal to a free square. "
               "The goat may go any way. Of the wolves one moves each turn, and only down the "
               "board. Nobody captures or jumps.\n\nThe goat wins on reaching the top row, or when "
               "the wolves cannot move. The wolves win by leaving it no step.\n\nWith perfect "
               "play the goat beats three wolves, and loses to four."),
    .chapter = CHAPTER_STRATEGY,
    .rules = 1,
    .size = sizeof(Pasture),
    .max_seats = 2,
    .seat_names = {N_("Goat"), N_("Wolves")},
    .verbs = (const Verb[]){{"move", NC_("verb", "Move"), .args = {&FROM, &TO}}, {0}},
    .params = (const Field *const[]){&WOLF_COUNT, &GOAT_START, &FIRST, NULL},
    .switches = (const Field *const[]){&NUMBERS, NULL},
    .bridges = (const Bridge[]){{"wolves-and-goat", .begin = begin, .reply = reply},
                                {"wolves-and-goat-mk61", .begin = begin, .reply = reply},
                                {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .outcome = outcome,
    .verdict = verdict,
    .moves = moves,
    .refuse = refuse,
};
