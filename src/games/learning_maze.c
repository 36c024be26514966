/* An automaton that finds the way out of a maze, and on its second search avoids the dead ends. */
#include "games/kit/puzzle/maze.h"
#include "rules/link.h"

enum { VERB_STEP, VERB_GO, VERB_BUILD };
enum { MAZE_TABLE, MAZE_TEXT, MAZE_RANDOM };
enum { SEARCHES = 2, LISTING_EXIT = 9 };

/* The sets have a bit for each passage. */
typedef struct {
    uint32_t dead_ends, walked, seen;
    uint32_t steps[SEARCHES];
    Maze maze;
    uint8_t room, search, side, is_dark;
} Searcher;

static const Field MAZE = {"maze", N_("Maze"),
                           .choices = (const Choice[]){{"table", N_("the book's worked example")},
                                                       {"text", N_("the book's first maze")},
                                                       {"random", N_("a new one")},
                                                       {0}}};
static const Field SIDE = {"side", N_("Rooms along a new maze"), .min = 3, .max = MAZE_SIDE_MAX,
                           .initial = MAZE_SIDE_MAX};
static const Field DARK = {"dark", N_("Hide the unseen rooms"), .choices = NO_YES};
static const Field PASSAGE = {"passage", N_("Passage"), .min = 1, .max = MAZE_ROOMS_MAX - 1};
static const Field NUMBER = {"number", N_("Maze"), .min = 1, .max = 9999};

const Maze *learning_maze_of(const void *state) {
    return &((const Searcher *)state)->maze;
}

static bool has(uint32_t set, int passage) {
    return set >> passage & 1;
}

static bool start(void *state, const Setup *setup, Error *error) {
    Searcher *game = state;
    if (setup->data) {
        if (!maze_read(&game->maze, setup->data, error)) {
            return false;
        }
    } else if (setup->param[0] != MAZE_RANDOM) {
        game->maze = setup->param[0] == MAZE_TABLE ? MAZE_OF_TABLE : MAZE_OF_TEXT;
    }
    game->side = (uint8_t)setup->param[1];
    game->is_dark = (uint8_t)setup->param[2];
    game->seen = 1;
    return true;
}

static int turn(const void *state) {
    const Searcher *game = state;
    return !game->maze.exit ? TURN_CHANCE : game->search == SEARCHES ? TURN_OVER : 0;
}

static Move chance(const void *state, Rng *rng) {
    (void)state;
    return (Move){VERB_BUILD, {rng_between(rng, NUMBER.min, NUMBER.max)}};
}

static void moves(const void *state, MoveList *list) {
    const Searcher *game = state;
    int passages[MAZE_WAYS_MAX], count = maze_passages(&game->maze, game->room, passages);
    moves_add(list, (Move){.verb = VERB_STEP});
    for (int i = 0; i < count; i++) {
        moves_add(list, (Move){VERB_GO, {passages[i]}});
    }
}

static const char *refuse(const void *state, const Move *move) {
    const Searcher *game = state;
    int64_t passage = move->arg[0];
    bool is_here = passage == game->room ||
                   (passage <= game->maze.exit && game->maze.rooms[passage].before == game->room);
    return move->verb != VERB_GO || is_here ? NULL : N_("this room has no such passage");
}

/* The first passage clockwise that is no known dead end; the way back comes last. */
static int choose_passage(const Searcher *game) {
    int passages[MAZE_WAYS_MAX], count = maze_passages(&game->maze, game->room, passages), i = 0;
    while (i < count - 1 && has(game->dead_ends, passages[i])) {
        i++;
    }
    return passages[i];
}

static void walk(Searcher *game, int passage) {
    if (passage == game->room) {
        game->dead_ends |= (uint32_t)(choose_passage(game) == passage) << passage;
        game->room = game->maze.rooms[passage].before;
    } else {
        game->walked |= UINT32_C(1) << passage;
        game->seen |= game->walked;
        game->room = (uint8_t)passage;
    }
    game->steps[game->search]++;
    if (game->room == game->maze.exit && ++game->search < SEARCHES) {
        game->room = 0;
        game->walked = 0;
    }
}

static void apply(void *state, const Move *move) {
    Searcher *game = state;
    if (move->verb == VERB_BUILD) {
        Rng rng = rng_new((uint64_t)move->arg[0], 0);
        game->maze = maze_build(game->side, &rng);
    } else {
        walk(game, move->verb == VERB_GO ? (int)move->arg[0] : choose_passage(game));
    }
}

static void verdict(const void *state, Text *out) {
    const Searcher *game = state;
    text_say(out, N_("Steps to the way out: %u at first, then %u. The shortest way has %d."),
             game->steps[0], game->steps[1], maze_route_length(&game->maze));
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const Searcher *game = state;
    int passage = choose_passage(game);
    *move = (Move){VERB_GO, {passage}};
    text_say(why,
             passage == game->room
                 ? N_("Nothing leads on from here. Go back, and remember %d as a dead end.")
                 : N_("Clockwise from the way in, %d is the first passage that is not a known "
                      "dead end."),
             passage);
    return true;
}

static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    (void)state;
    spots[0] = (int)move->arg[0];
    return move->verb == VERB_GO;
}

/* Rooms have the odd cells, and passages and walls those between. */
static Point cell_of(const Maze *maze, int room) {
    return (Point){2 * maze->rooms[room].x + 1, 2 * maze->rooms[room].y + 1};
}

static void draw_plan(const Searcher *game, const View *view, Scene *scene) {
    const Maze *maze = &game->maze;
    int columns = 2 * maze->width + 2, rows = 2 * maze->height + 1;
    bool is_open[2 * MAZE_SIDE_MAX + 1][2 * MAZE_SIDE_MAX + 2] = {0};
    bool shows_all = !game->is_dark || game->search == SEARCHES;
    scene_grid(scene, NULL, (Grid){columns, rows, GRID_PLAIN, MARGIN_NONE});
    for (int room = 0; room <= maze->exit; room++) {
        Point at = cell_of(maze, room), before = cell_of(maze, maze->rooms[room].before);
        Point door = {(at.x + before.x) / 2, (at.y + before.y) / 2};
        is_open[(int)at.y][(int)at.x] = shows_all || has(game->seen, room);
        if (room > 0 && (shows_all || has(game->seen, maze->rooms[room].before))) {
            bool is_aimed = view->aim && view->aim->arg[0] == room;
            Role role = is_aimed                     ? ROLE_AIM
                        : has(game->dead_ends, room) ? ROLE_BAD
                        : has(game->walked, room)    ? ROLE_GOOD
                                                     : ROLE_INK;
            is_open[(int)door.y][(int)door.x] = true;
            scene_tint(scene, door, role)->spot = room;
            scene_piece(scene, door, SHAPE_NONE, ROLE_INK)->text = scene_format(scene, "%d", room);
        }
        if (room == maze->exit && game->room != room && is_open[(int)door.y][(int)door.x]) {
            scene_piece(scene, at, SHAPE_FLAG, ROLE_GOOD);
        }
    }
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns - 1; x++) {
            if (!is_open[y][x]) {
                scene_tint(scene, (Point){x, y}, ROLE_ROCK);
            }
        }
    }
    scene_piece(scene, cell_of(maze, game->room), SHAPE_PERSON, ROLE_SEAT)->key = 1;
}

static void say_set(Scene *scene, const char *label, uint32_t set, Role role) {
    Text list = {0};
    for (int passage = 1; passage < MAZE_ROOMS_MAX; passage++) {
        if (has(set, passage)) {
            text_printf(&list, " %d", passage);
        }
    }
    scene_say(scene, "%s:%s", tr(scene->lang, label), set ? text_string(&list) : " —")->role = role;
    text_free(&list);
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Searcher *game = state;
    if (game->maze.exit) {
        draw_plan(game, view, scene);
    }
    scene_gauge(scene, (Gauge){.id = "first", .label = N_("First search")}, game->steps[0]);
    scene_gauge(scene, (Gauge){.id = "second", .label = N_("Second search")}, game->steps[1]);
    say_set(scene, N_("Dead ends"), game->dead_ends, ROLE_BAD);
    say_set(scene, N_("Walked"), game->walked, ROLE_GOOD);
    if (game->search == 1 && game->steps[1] == 0) {
        scene_say(scene, N_("The way out is found. Now once more, knowing the dead ends."));
    }
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Searcher *game = state;
    link_keys(link, "В/О");
    if (game->maze.exit > LISTING_EXIT) {
        return N_("this listing knows nine passages at most");
    }
    return game->maze.exit || game->side == SIDE.min
               ? NULL
               : N_("this listing knows nine passages at most, so the side must be 3");
}

static Move reply(Link *link, const void *state, const Move *last) {
    (void)last;
    const Searcher *game = state;
    int passages[MAZE_WAYS_MAX], count = maze_passages(&game->maze, game->room, passages);
    if (game->search > 0 && game->steps[game->search] == 0) {
        link_keys(link, "0 ПD");
    }
    for (int i = 0; i < count; i++) {
        link_keys(link, i == 0 ? "%d ," : "%d",
                  passages[i] == game->maze.exit ? LISTING_EXIT : passages[i]);
    }
    link_keys(link, "С/П");
    int64_t passage = link_read_int(link, "X");
    return (Move){VERB_GO, {passage ? passage : game->maze.exit}};
}

const Game learning_maze_game = {
    .id = "learning-maze",
    .title = N_("The learning maze"),
    .summary = N_("Watch an automaton learn the way out, or walk it yourself"),
    .help = N_("The searcher sees only the numbered passages of the room that it is in. It tries "
               "them clockwise, and when none is left it goes back and remembers that passage as a "
               "dead end. Once out, it starts again with what it has learnt, and goes straight to "
               "the way out.\n\nStep lets the automaton choose. Or pick the passages yourself: "
               "take a new maze, hide the unseen rooms, and see how few steps you need."),
    .chapter = CHAPTER_PUZZLES,
    .programs = {10},
    .is_tool = true,
    .rules = 1,
    .data_kind = N_("course"),
    .size = sizeof(Searcher),
    .max_seats = 1,
    .verbs = (const Verb[]){{"step", .label = NC_("maze", "Step")},
                            {"go", NC_("maze", "Go"), .args = {&PASSAGE}},
                            {"build", N_("Maze"), .args = {&NUMBER}, .is_chance = true},
                            {0}},
    .params = (const Field *const[]){&MAZE, &SIDE, &DARK, NULL},
    .bridges = (const Bridge[]){{"10-learning-maze", .begin = begin, .reply = reply}, {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .verdict = verdict,
    .moves = moves,
    .refuse = refuse,
    .chance = chance,
    .advise = advise,
    .clicks = clicks,
};
