/*   start = "start" NAME
 *   edges = NAME {NAME} "->" {NAME} {"->" NAME {NAME}}     from each before an arrow to each after
 */
#include "base/memory.h"
#include "games/defined/file.h"
#include "games/kit/plane.h"
#include "games/kit/strategy/heaps.h"

#include <stdlib.h>
#include <string.h>

enum { PLACES_MAX = 1000, PLACES_DRAWN_MAX = 16, NAMES_IN_A_ROW = 4, TOLD_MAX = 8, SPELT_MAX = 40 };
enum { LINE_START, LINE_EDGES };

#define DISC_RADIUS 0.15

typedef struct {
    GameFile file;
    Roster names;
    int start;
    bool is_joined[PLACES_MAX]; /* some edge names it */
    uint16_t *next[PLACES_MAX];
    int next_count[PLACES_MAX];
    int8_t value[PLACES_MAX]; /* an Outcome, for the mover */
    Field place;
    Verb verbs[2];
} Network;

typedef struct {
    Defined defined;
    int32_t at, mover;
} Token;

static bool has_edge(const Network *graph, int from, int64_t to) {
    for (int i = 0; i < graph->next_count[from]; i++) {
        if (graph->next[from][i] == to) {
            return true;
        }
    }
    return false;
}

static bool read_start(GameFile *file, const FileLine *line, Error *error) {
    Network *graph = (Network *)file;
    graph->start = roster_add(&graph->names, line, line->words[1], PLACES_MAX, error);
    return graph->start >= 0;
}

static void join(Network *graph, const bool *is_source, const bool *is_target) {
    for (int from = 0; from < graph->names.count; from++) {
        if (is_source[from]) {
            bool is_next[PLACES_MAX] = {0};
            graph->next[from] =
                memory_resize(graph->next[from], graph->names.count * sizeof(uint16_t));
            for (int i = 0; i < graph->next_count[from]; i++) {
                is_next[graph->next[from][i]] = true;
            }
            for (int to = 0; to < graph->names.count; to++) {
                if (is_target[to] && !is_next[to]) {
                    graph->next[from][graph->next_count[from]++] = (uint16_t)to;
                }
            }
        }
    }
}

/* "a -> b; c -> d". */
static bool may_be_two_lines(const FileLine *line) {
    int arrow = 0;
    for (int i = 1; i < line->count; i++) {
        if (strcmp(line->words[i], "->") == 0) {
            if (arrow > 0 && i > arrow + 2 && strpbrk(line->rest, ",;")) {
                return true;
            }
            arrow = i;
        }
    }
    return false;
}

static bool read_edges(GameFile *file, const FileLine *line, Error *error) {
    Network *graph = (Network *)file;
    bool is_source[PLACES_MAX] = {0}, is_target[PLACES_MAX] = {0};
    if (may_be_two_lines(line)) {
        return file_fail_two_lines(line, error);
    }
    for (int i = 0; i < line->count; i++) {
        if (strcmp(line->words[i], "->") != 0) {
            int place = roster_add(&graph->names, line, line->words[i], PLACES_MAX, error);
            if (place < 0) {
                return false;
            }
            is_target[place] = graph->is_joined[place] = true;
        } else if (i == 0 || strcmp(line->words[i - 1], "->") == 0) {
            return fail(error, line->number, N_("an arrow needs a position before it"));
        } else {
            join(graph, is_source, is_target);
            memcpy(is_source, is_target, sizeof is_source);
            memset(is_target, 0, sizeof is_target);
        }
    }
    join(graph, is_source, is_target);
    return true;
}

/* What stays undecided is a draw: neither side need ever leave it. */
static void work_out_values(Network *graph) {
    for (bool has_news = true; has_news;) {
        has_news = false;
        for (int at = graph->names.count - 1; at >= 0; at--) {
            int best = graph->next_count[at] ? OUTCOME_LOSS : -graph->file.last;
            for (int i = 0; !graph->value[at] && i < graph->next_count[at]; i++) {
                best = (int)max_int(best, -graph->value[graph->next[at][i]]);
            }
            if (!graph->value[at] && best) {
                graph->value[at] = (int8_t)best;
                has_news = true;
            }
        }
    }
}

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Token *token = state;
    const Network *graph = token->defined.definition = setup->definition;
    token->at = graph->start;
    return true;
}

static int turn(const void *state) {
    const Token *token = state;
    const Network *graph = file_of(state);
    return graph->next_count[token->at] ? token->mover : TURN_OVER;
}

static Outcome outcome(const void *state, int seat) {
    const GameFile *file = file_of(state);
    return file_outcome(1 - ((const Token *)state)->mover, file->last, seat);
}

static void moves(const void *state, MoveList *list) {
    const Network *graph = file_of(state);
    int at = ((const Token *)state)->at;
    for (int i = 0; i < graph->next_count[at]; i++) {
        moves_add(list, (Move){.arg = {graph->next[at][i]}});
    }
}

static const char *refuse(const void *state, const Move *move) {
    return has_edge(file_of(state), ((const Token *)state)->at, move->arg[0])
               ? NULL
               : N_("no arrow leads there from here");
}

static void apply(void *state, const Move *move) {
    Token *token = state;
    token->at = (int32_t)move->arg[0];
    token->mover ^= 1;
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng, (void)move;
    const Network *graph = file_of(state);
    int at = ((const Token *)state)->at, told = 0;
    Text list = {0};
    for (int i = 0; i < graph->next_count[at] && told < TOLD_MAX; i++) {
        if (graph->value[graph->next[at][i]] == -graph->value[at]) {
            text_printf(&list, told++ ? ", %s" : "%s", graph->names.choices[graph->next[at][i]].id);
        }
    }
    text_say(why,
             graph->value[at] == OUTCOME_WIN ? N_("Go where the other side is lost: %s.")
             : graph->value[at] == OUTCOME_LOSS
                 ? N_("Every arrow leads to a position that the other side wins.")
                 : N_("No arrow wins. These keep the game going round: %s."),
             text_string(&list));
    text_free(&list);
    return false;
}

static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    (void)state;
    spots[0] = (int)move->arg[0] + 1;
    return 1;
}

static bool is_marked(const Network *graph, int place, const View *view) {
    return heaps_shows_theory(view) && graph->value[place] == OUTCOME_LOSS;
}

/* On a circle no arrow passes through a position. */
static Point point_of(const Network *graph, int place, double radius) {
    return plane_polar(radius, 180 - 360.0 * place / graph->names.count);
}

static void draw_arrow(const Network *graph, int from, int to, Role role, Scene *scene) {
    Point a = point_of(graph, from, 1), b = point_of(graph, to, 1);
    if (from == to) {
        scene_circle(scene, point_of(graph, from, 1 - DISC_RADIUS), 0.6 * DISC_RADIUS, role)
            ->stroke = STROKE_SOLID;
        return;
    }
    double gap = DISC_RADIUS / plane_distance(a, b);
    scene_line(scene, plane_between(a, b, gap), plane_between(b, a, gap), role)->has_arrow = true;
}

static void draw_whole(const Token *token, const View *view, Scene *scene) {
    const Network *graph = file_of(token);
    scene_map(scene, NULL, (Box){{-1.7, -1.4}, {1.7, 1.4}});
    for (int i = 1; i <= graph->names.count; i++) {
        int from = (token->at + i) % graph->names.count; /* the mover's arrows lie on top */
        for (int j = 0; j < graph->next_count[from]; j++) {
            draw_arrow(graph, from, graph->next[from][j], from == token->at ? ROLE_AIM : ROLE_FAINT,
                       scene);
        }
    }
    for (int place = 0; place < graph->names.count; place++) {
        bool is_aimed = view->aim && view->aim->arg[0] == place;
        Role role = is_aimed ? ROLE_AIM : is_marked(graph, place, view) ? ROLE_HINT : ROLE_INK;
        scene_piece(scene, point_of(graph, place, 1), SHAPE_RING, role)->spot = place + 1;
        scene_label(scene, point_of(graph, place, 1.27), role, "%s",
                    graph->names.choices[place].id);
    }
    scene_piece(scene, point_of(graph, token->at, 1), SHAPE_DISC, ROLE_SEAT)->key = 1;
}

static void draw_ways(const Token *token, const View *view, Scene *scene) {
    const Network *graph = file_of(token);
    int count = graph->next_count[token->at];
    scene_table(scene, NULL, NAMES_IN_A_ROW)->is_prompt = true;
    for (int i = -NAMES_IN_A_ROW; i < count || i % NAMES_IN_A_ROW; i++) {
        if (i == -NAMES_IN_A_ROW) {
            scene_cell(scene, "%s →", graph->names.choices[token->at].id);
        } else if (i < 0 || i >= count) {
            scene_cell(scene, "%s", "");
        } else {
            int place = graph->next[token->at][i];
            Cell *cell = scene_cell(scene, "%s", graph->names.choices[place].id);
            cell->role = is_marked(graph, place, view) ? ROLE_HINT : ROLE_INK;
            cell->spot = place + 1;
        }
    }
}

static void say_rules(const GameFile *file, Text *out) {
    text_say(out, N_("In turn, move the counter along an arrow."));
    text_add_char(out, ' ');
    file_describe_last(file, out);
}

/* A graph that is too large to draw is spelt out. */
static void describe(const GameFile *file, Text *out) {
    const Network *graph = (const Network *)file;
    say_rules(file, out);
    for (int at = 0; graph->names.count > PLACES_DRAWN_MAX && at < graph->names.count; at++) {
        text_printf(out, "%s%s →", at ? "; " : "\n", graph->names.choices[at].id);
        for (int i = 0; i < graph->next_count[at] && i < SPELT_MAX; i++) {
            text_printf(out, " %s", graph->names.choices[graph->next[at][i]].id);
        }
        text_add(out, graph->next_count[at] > SPELT_MAX ? " …" : "");
    }
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Network *graph = file_of(state);
    (graph->names.count <= PLACES_DRAWN_MAX ? draw_whole : draw_ways)(state, view, scene);
    Text rules = {.lang = scene->lang};
    say_rules(&graph->file, &rules);
    scene_say(scene, "%s", text_string(&rules));
    text_free(&rules);
}

static bool finish(GameFile *file, const int *lines, Error *error) {
    Network *graph = (Network *)file;
    Game *game = &file->definition.game;
    if (!graph->is_joined[graph->start]) {
        return fail(error, lines[LINE_START], N_("no line with an arrow names the position '%s'"),
                    graph->names.choices[graph->start].id);
    }
    work_out_values(graph);
    graph->place = (Field){"position", N_("Position"), .max = graph->names.count - 1,
                           .choices = graph->names.choices};
    graph->verbs[0] = (Verb){"go", NC_("maze", "Go"), .args = {&graph->place}};
    game->size = sizeof(Token);
    game->verbs = graph->verbs;
    game->switches = HEAPS_SWITCHES;
    game->start = start;
    game->turn = turn;
    game->apply = apply;
    game->draw = draw;
    game->outcome = outcome;
    game->moves = moves;
    game->refuse = refuse;
    game->advise = advise;
    game->clicks = clicks;
    return file_check_decisive(file, error);
}

static void name(const void *state, Text *out) {
    const Network *graph = file_of(state);
    text_add(out, graph->names.choices[((const Token *)state)->at].id);
}

static void release(GameFile *file) {
    Network *graph = (Network *)file;
    for (int i = 0; i < graph->names.count; i++) {
        free(graph->next[i]);
    }
    roster_free(&graph->names);
}

const FileKindRules GRAPH_KIND = {
    .id = "graph",
    .size = sizeof(Network),
    .statements =
        (const Statement[]){
            {"start", "NAME", 1, 1, .is_needed = true, .read = read_start},
            {"->", "NAME -> NAME…", 0, ANY_COUNT, .repeats = true, .read = read_edges},
            {0}},
    .finish = finish,
    .describe = describe,
    .name = name,
    .release = release,
};
