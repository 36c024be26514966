/* Bachet's game: take a few matches in turn, and the last one decides. */
#include "games/kit/strategy/heaps.h"
#include "rules/link.h"

typedef struct {
    int16_t heap, most, left;
    int8_t mover;
    bool is_misere;
} Bachet;

enum { FORM_MATCHES, FORM_TOTAL, FORM_STRIP };
enum { SWITCH_FORM = 1 };
enum { STRIP_COLUMNS_MAX = 12, STRIP_ROWS_MAX = 8 };

static const Field HEAP = {"heap", N_("Matches"), .min = 2, .max = 200, .initial = 13};
static const Field MOST = {"most", N_("Most to take"), .min = 2, .max = 20, .initial = 3};
static const Field LAST = {"last", N_("The last match"),
                           .choices = (const Choice[]){{"wins", NC_("last match", "wins")},
                                                       {"loses", NC_("last match", "loses")},
                                                       {0}}};
static const Field FORM = {"form", N_("Shown as"),
                           .choices = (const Choice[]){{"matches", N_("a heap of matches")},
                                                       {"total", N_("a growing total")},
                                                       {"strip", N_("a counter on a strip")},
                                                       {0}}};
static const Field COUNT = {"count", N_("Matches"), .min = 1, .max = 20, .initial = 1};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    int16_t heap = (int16_t)setup->param[0];
    *(Bachet *)state = (Bachet){heap, (int16_t)setup->param[1], heap, 0, setup->param[2]};
    return true;
}

static int turn(const void *state) {
    const Bachet *game = state;
    return game->left > 0 ? game->mover : TURN_OVER;
}

static Outcome outcome(const void *state, int seat) {
    const Bachet *game = state;
    return heaps_outcome(game->mover, seat, game->is_misere);
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)verb, (void)index;
    const Bachet *game = state;
    field->max = min_int(game->most, game->left);
}

static void moves(const void *state, MoveList *list) {
    const Bachet *game = state;
    for (int count = 1; count <= game->most && count <= game->left; count++) {
        moves_add(list, (Move){.arg = {count}});
    }
}

static void apply(void *state, const Move *move) {
    Bachet *game = state;
    game->left -= (int16_t)move->arg[0];
    game->mover ^= 1;
}

/* How far a heap is above the nearest one that is lost for the mover. */
static int excess(const Bachet *game, int left) {
    return (left - game->is_misere + game->most + 1) % (game->most + 1);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng, (void)move;
    const Bachet *game = state;
    int round = game->most + 1;
    if (excess(game, game->left) == 0) {
        text_say(why, N_("Whatever you take, the other side can make it up to %d."), round);
    } else if (game->is_misere) {
        text_say(why, N_("Leave a multiple of %d and one more match."), round);
    } else {
        text_say(why, N_("Leave a multiple of %d."), round);
    }
    return false;
}

/* The spot of a move is the number of matches that it leaves, plus one. */
static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    spots[0] = ((const Bachet *)state)->left - (int)move->arg[0] + 1;
    return 1;
}

static void draw_cell(const Bachet *game, const View *view, Point cell, int left, Scene *scene) {
    bool is_special = heaps_shows_theory(view) && excess(game, left) == 0;
    bool is_aimed = view->aim && left == game->left - view->aim->arg[0];
    Role role = is_aimed ? ROLE_AIM : is_special ? ROLE_HINT : ROLE_INK;
    scene_tint(scene, cell, role)->spot = left + 1;
    bool is_here = left == game->left, is_total = view->switches[SWITCH_FORM] == FORM_TOTAL;
    bool is_in_reach = left < game->left && left >= game->left - game->most;
    Role ink = is_here ? ROLE_FIRE : is_in_reach ? ROLE_INK : ROLE_FAINT;
    Item *piece = scene_piece(scene, cell, is_here ? SHAPE_DISC : SHAPE_NONE, ink);
    piece->text = scene_format(scene, "%d", is_total ? game->heap - left : left);
    piece->key = is_here;
}

/* The strip is folded into equal rows. Of a long one, those from the counter's on are shown. */
static void draw_strip(const Bachet *game, const View *view, Scene *scene) {
    int all_rows = game->heap / STRIP_COLUMNS_MAX + 1, columns = game->heap / all_rows + 1;
    int rows = (int)min_int(all_rows, STRIP_ROWS_MAX);
    int top = (int)min_int((game->heap - game->left) / columns, all_rows - rows);
    scene_grid(scene, NULL, (Grid){columns, rows, GRID_LINES, MARGIN_NONE});
    for (int row = 0; row < rows; row++) {
        int left = game->heap - (top + row) * columns;
        for (int column = 0; column < columns && column <= left; column++) {
            draw_cell(game, view, (Point){column, row}, left - column, scene);
        }
    }
}

static void draw_matches(const Bachet *game, const View *view, Scene *scene) {
    Heap *heap = scene_heap(scene, game->left, SHAPE_MATCH, ROLE_SAND);
    heap->first_spot = 1;
    heap->taken = view_last(view) ? (int)view_last(view)->arg[0] : 0;
    heap->aimed = view->aim ? (int)view->aim->arg[0] : 0;
    heap->group = heaps_shows_theory(view) ? game->most + 1 : 0;
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Bachet *game = state;
    int64_t form = view->switches[SWITCH_FORM];
    if (form == FORM_MATCHES) {
        draw_matches(game, view, scene);
        scene_gauge(scene, (Gauge){.id = "left", .label = N_("Matches left")}, game->left);
        scene_say(scene,
                  game->is_misere ? N_("Take 1 to %d. Whoever takes the last one loses.")
                                  : N_("Take 1 to %d. Whoever takes the last one wins."),
                  game->most);
        return;
    }
    draw_strip(game, view, scene);
    scene_gauge(scene, (Gauge){.id = "left", .label = N_("Left to the end")}, game->left);
    scene_say(scene,
              game->is_misere ? N_("Go on by 1 to %d. Whoever reaches %d loses.")
                              : N_("Go on by 1 to %d. Whoever reaches %d wins."),
              game->most, form == FORM_TOTAL ? game->heap : 0);
}

/* The listing knows one ending only, so for the other it is told of one match less. */
static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Bachet *game = state;
    link_keys(link, "%d П8 %d П9", game->most, game->heap - game->is_misere);
    return NULL;
}

static Move reply(Link *link, const void *state, const Move *last) {
    const Bachet *game = state;
    bool has_started = link->note[0];
    link->note[0] = true;
    link_keys(link, has_started ? "%d С/П" : "%d БП 50 С/П", last ? (int)last->arg[0] : 0);
    int64_t taken = link_read_int(link, "X");
    if (taken == 0 && game->is_misere) {
        taken = max_int(1, link_read_int(link, "Y"));
    } else if (taken == 0) {
        taken = link_read_int(link, "Y");
        link_claim(link, OUTCOME_WIN);
    }
    return (Move){.arg = {taken}};
}

const Game bachet_game = {
    .id = "bachet",
    .title = N_("Bachet's game"),
    .summary = N_("Take a few matches at a time, and get the last one"),
    .help = N_("Two players take matches from one heap in turn: at least one, and no more than the "
               "agreed number. Whoever takes the last match wins, or, in the other form of the "
               "game, loses.\n\nSome heaps are lost for the player who has to move. Work back from "
               "the end to find them, and leave one to your opponent every time."),
    .chapter = CHAPTER_STRATEGY,
    .programs = {17},
    .rules = 1,
    .size = sizeof(Bachet),
    .max_seats = 2,
    .verbs = (const Verb[]){{"take", N_("Take"), .args = {&COUNT}}, {0}},
    .params = (const Field *const[]){&HEAP, &MOST, &LAST, NULL},
    .switches = (const Field *const[]){&HEAPS_THEORY, &FORM, NULL},
    .bridges = (const Bridge[]){{"17-bachet", .begin = begin, .reply = reply}, {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .outcome = outcome,
    .moves = moves,
    .narrow = narrow,
    .advise = advise,
    .clicks = clicks,
};
