/*   size    = "size" COLUMNS ROWS        a board, with these two:
 *   row     = "row" LENGTH
 *   gravity = "gravity"
 *   line    = "line" NAME NAME {NAME}    or else a list of lines
 *   marks   = "marks" ("own" | "same") */
#include "games/defined/file.h"

#include <math.h>
#include <string.h>

enum { SIDE_MAX = 9, POINTS_MAX = 64, ROW_LINES_MAX = 256, LINES_SHOWN_MAX = 40 };
enum { LINE_SIZE, LINE_ROW, LINE_GRAVITY, LINE_LINE };

typedef struct {
    GameFile file;
    int columns, rows, length; /* of a board, whose points count from a1 along the ranks */
    bool has_gravity, is_shared;
    Roster names; /* of the points, where there is no board */
    int point_count, line_count;
    uint64_t lines[ROW_LINES_MAX];
    Field point;
    Verb verbs[2];
} Rows;

typedef struct {
    Defined defined;
    uint64_t marks[2]; /* by seat; shared ones are all in the first */
    int32_t taken, has_line;
} Marks;

static uint64_t bit(int point) {
    return UINT64_C(1) << point;
}

static bool read_size(GameFile *file, const FileLine *line, Error *error) {
    Rows *rows = (Rows *)file;
    return file_number(line, line->words[1], 1, SIDE_MAX, &rows->columns, error) &&
           file_number(line, line->words[2], 1, SIDE_MAX, &rows->rows, error) &&
           (rows->columns * rows->rows <= POINTS_MAX ||
            fail(error, line->number, N_("such a board has at most %d cells"), POINTS_MAX));
}

static bool read_row(GameFile *file, const FileLine *line, Error *error) {
    return file_number(line, line->words[1], 2, SIDE_MAX, &((Rows *)file)->length, error);
}

static bool read_gravity(GameFile *file, const FileLine *line, Error *error) {
    (void)line, (void)error;
    ((Rows *)file)->has_gravity = true;
    return true;
}

static bool read_marks(GameFile *file, const FileLine *line, Error *error) {
    int chosen = file_choose(line, line->words[1], "own, same", error);
    ((Rows *)file)->is_shared = chosen == 1;
    return chosen >= 0;
}

static bool read_line(GameFile *file, const FileLine *line, Error *error) {
    Rows *rows = (Rows *)file;
    if (rows->line_count == ROW_LINES_MAX) {
        return fail(error, line->number, N_("a game has at most %d lines to win by"),
                    ROW_LINES_MAX);
    }
    const char *mark = strchr(line->rest, ';');
    if (mark && line->rest + strcspn(line->rest, " ,") < mark && mark[strspn(mark, "; ")]) {
        return file_fail_two_lines(line, error);
    }
    uint64_t *points = &rows->lines[rows->line_count++];
    for (int i = 1; i < line->count; i++) {
        int point = roster_add(&rows->names, line, line->words[i], POINTS_MAX, error);
        if (point < 0) {
            return false;
        }
        if (*points & bit(point)) {
            return fail(error, line->number, N_("'%s' stands twice in this line"), line->words[i]);
        }
        *points |= bit(point);
    }
    return true;
}

static void find_lines(Rows *rows) {
    static const int WAYS[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int point = 0; point < rows->point_count; point++) {
        for (int way = 0; way < COUNT_OF(WAYS); way++) {
            int x = point % rows->columns + (rows->length - 1) * WAYS[way][0];
            int y = point / rows->columns + (rows->length - 1) * WAYS[way][1];
            if (x < rows->columns && y >= 0 && y < rows->rows) {
                for (int i = 0; i < rows->length; i++) {
                    rows->lines[rows->line_count] |=
                        bit(point + i * (WAYS[way][0] + WAYS[way][1] * rows->columns));
                }
                rows->line_count++;
            }
        }
    }
}

/* A point as the argument of a move; and back, with −1 for a square off the board. */
static int word_of(const Rows *rows, int point) {
    return rows->columns ? 10 * (point % rows->columns + 1) + point / rows->columns + 1 : point;
}

static int point_of(const Rows *rows, const Move *move) {
    int word = (int)move->arg[0], x = word / 10 - 1, y = word % 10 - 1;
    return !rows->columns                                  ? word
           : x < rows->columns && y >= 0 && y < rows->rows ? y * rows->columns + x
                                                           : -1;
}

static uint64_t line_within(const Rows *rows, uint64_t marks) {
    for (int i = 0; i < rows->line_count; i++) {
        if (!(rows->lines[i] & ~marks)) {
            return rows->lines[i];
        }
    }
    return 0;
}

static bool is_open(const Marks *game, int point) {
    const Rows *rows = file_of(game);
    uint64_t taken = game->marks[0] | game->marks[1];
    return !(taken & bit(point)) &&
           (!rows->has_gravity || point < rows->columns || taken & bit(point - rows->columns));
}

/* How many open points would complete a line for the seat; `found` gets one. */
static int count_threats(const Marks *game, int seat, int *found) {
    const Rows *rows = file_of(game);
    int count = 0;
    for (int point = 0; point < rows->point_count; point++) {
        if (is_open(game, point) &&
            line_within(rows, game->marks[rows->is_shared ? 0 : seat] | bit(point))) {
            *found = point;
            count++;
        }
    }
    return count;
}

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    ((Marks *)state)->defined.definition = setup->definition;
    return true;
}

static int turn(const void *state) {
    const Marks *game = state;
    const Rows *rows = file_of(state);
    return game->has_line || game->taken == rows->point_count ? TURN_OVER : game->taken % 2;
}

static Outcome outcome(const void *state, int seat) {
    const Marks *game = state;
    const GameFile *file = file_of(state);
    return file_outcome(1 - game->taken % 2, game->has_line ? file->last : OUTCOME_DRAW, seat);
}

static void moves(const void *state, MoveList *list) {
    const Rows *rows = file_of(state);
    for (int point = 0; point < rows->point_count; point++) {
        if (is_open(state, point)) {
            moves_add(list, (Move){.arg = {word_of(rows, point)}});
        }
    }
}

static const char *refuse(const void *state, const Move *move) {
    const Marks *game = state;
    int point = point_of(file_of(state), move);
    return point < 0                                        ? N_("that square is off the board")
           : (game->marks[0] | game->marks[1]) & bit(point) ? N_("that place is taken")
           : is_open(game, point)                           ? NULL
                                  : N_("a mark falls to the lowest free cell of its column");
}

static void apply(void *state, const Move *move) {
    Marks *game = state;
    const Rows *rows = file_of(state);
    uint64_t *own = &game->marks[rows->is_shared ? 0 : game->taken % 2];
    *own |= bit(point_of(rows, move));
    game->taken++;
    game->has_line = line_within(rows, *own) != 0;
}

static bool can_fork(const Marks *game) {
    const Rows *rows = file_of(game);
    for (int point = 0, found; point < rows->point_count; point++) {
        Marks after = *game;
        after.marks[game->taken % 2] |= bit(point);
        if (is_open(game, point) && count_threats(&after, game->taken % 2, &found) > 1) {
            return true;
        }
    }
    return false;
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const Marks *game = state;
    const Rows *rows = file_of(state);
    int seat = game->taken % 2, point = 0;
    if (rows->file.last == OUTCOME_LOSS) {
        text_say(why, N_("Complete no line, and leave the other side without a safe place."));
    } else if (count_threats(game, seat, &point)) {
        text_say(why, N_("This completes a line."));
        *move = (Move){.arg = {word_of(rows, point)}};
        return true;
    } else if (rows->is_shared) {
        text_say(why, N_("Leave no line that one more mark would complete."));
    } else if (why) {
        int against = count_threats(game, 1 - seat, &point);
        text_say(why,
                 against > 1    ? N_("Your opponent has two threats, and you can block only one.")
                 : against == 1 ? N_("Your opponent is one mark short of a line: block it.")
                 : can_fork(game)
                     ? N_("One move makes two threats at once, and only one can be blocked.")
                     : N_("Work towards two threats at once, and deny them to your opponent."));
    }
    return false;
}

static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    spots[0] = point_of(file_of(state), move) + 1;
    return 1;
}

static void add_line(const Rows *rows, uint64_t line, Text *out) {
    for (int point = 0; point < rows->point_count; point++) {
        if (line & bit(point)) {
            text_printf(out, line & (bit(point) - 1) ? " %s" : "%s", rows->names.choices[point].id);
        }
    }
}

static void describe(const GameFile *file, Text *out) {
    const Rows *rows = (const Rows *)file;
    text_say(out, rows->is_shared ? N_("In turn, mark a free place; both players make crosses.")
                                  : N_("In turn, put your mark on a free place."));
    if (rows->has_gravity) {
        text_add_char(out, ' ');
        text_say(out, N_("A mark falls to the bottom of its column."));
    }
    text_add_char(out, ' ');
    if (rows->columns) {
        text_say(out, N_("A line is %d in a row: across, upwards or on a diagonal."), rows->length);
    } else {
        text_say(out, N_("The lines are:"));
        for (int i = 0; i < rows->line_count; i++) {
            text_add(out, i ? "; " : " ");
            add_line(rows, rows->lines[i], out);
        }
        text_add_char(out, '.');
    }
    text_add_char(out, ' ');
    text_say(out, file->last == OUTCOME_WIN ? N_("Whoever completes a line wins.")
                                            : N_("Whoever completes a line loses."));
}

static void draw_point(const Marks *game, int point, Point at, const View *view, Scene *scene) {
    const Rows *rows = file_of(game);
    uint64_t won = line_within(rows, game->marks[0]) | line_within(rows, game->marks[1]);
    Role role = won & bit(point) ? rows->file.last == OUTCOME_WIN ? ROLE_GOOD : ROLE_BAD
                : view->aim && point_of(rows, view->aim) == point             ? ROLE_AIM
                : view_last(view) && point_of(rows, view_last(view)) == point ? ROLE_WARNING
                                                                              : ROLE_INK;
    int landing = point, seat = game->marks[0] & bit(point)   ? 0
                                : game->marks[1] & bit(point) ? 1
                                                              : -1;
    while (seat < 0 && !is_open(game, landing)) {
        landing -= rows->columns;
    }
    scene_tint(scene, at, role)->spot = landing + 1;
    const char *name =
        rows->columns ? NULL : scene_format(scene, "%s", rows->names.choices[point].id);
    if (seat >= 0) {
        Shape shape = name ? SHAPE_DISC : seat ? SHAPE_RING : SHAPE_CROSS;
        scene_piece(scene, at, shape, ROLE_SEAT + seat)->text = name;
    } else if (name) {
        scene_label(scene, at, ROLE_INK, "%s", name);
    }
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Rows *rows = file_of(state);
    int columns = rows->columns ? rows->columns : (int)ceil(sqrt(rows->point_count));
    int height = (rows->point_count + columns - 1) / columns;
    scene_grid(scene, NULL,
               (Grid){columns, height, GRID_LINES, rows->columns ? MARGIN_CHESS : MARGIN_NONE});
    for (int point = 0; point < rows->point_count; point++) {
        int y = rows->columns ? height - 1 - point / columns : point / columns;
        draw_point(state, point, (Point){point % columns, y}, view, scene);
    }
    if (rows->columns || rows->line_count <= LINES_SHOWN_MAX) {
        Text rules = {.lang = scene->lang};
        describe(&rows->file, &rules);
        scene_say(scene, "%s", text_string(&rules));
        text_free(&rules);
    }
}

static bool finish(GameFile *file, const int *lines, Error *error) {
    Rows *rows = (Rows *)file;
    Game *game = &file->definition.game;
    int board_line = (int)max_int(max_int(lines[LINE_SIZE], lines[LINE_ROW]), lines[LINE_GRAVITY]);
    if (lines[LINE_LINE] ? board_line != 0 : !lines[LINE_SIZE] || !lines[LINE_ROW]) {
        return fail(error, (int)max_int(board_line, 1),
                    N_("give either 'size COLUMNS ROWS' and 'row LENGTH', or a list of 'line "
                       "NAME…'"));
    }
    rows->point_count = rows->columns ? rows->columns * rows->rows : rows->names.count;
    rows->point = (Field){"point", N_("Point"), .choices = rows->names.choices};
    if (rows->columns) {
        rows->point = (Field){"square", N_("Square"), .kind = FIELD_SQUARE, .min = 11, .max = 99};
        find_lines(rows);
    }
    rows->verbs[0] = (Verb){"put", N_("Put"), .args = {&rows->point}};
    game->size = sizeof(Marks);
    game->verbs = rows->verbs;
    game->start = start;
    game->turn = turn;
    game->apply = apply;
    game->draw = draw;
    game->outcome = outcome;
    game->moves = moves;
    game->refuse = refuse;
    game->advise = advise;
    game->clicks = clicks;
    return (rows->line_count > 0 ||
            fail(error, lines[LINE_ROW], N_("so long a row does not fit on the board"))) &&
           file_check_decisive(file, error);
}

/* A board from its top row down; points in the order of their first mention. */
static void name(const void *state, Text *out) {
    const Marks *game = state;
    const Rows *rows = file_of(state);
    if (!rows->columns) {
        for (int seat = 0; seat < 2 - rows->is_shared; seat++) {
            text_add(out, seat ? " / " : "");
            text_add(out, game->marks[seat] ? "" : "·");
            add_line(rows, game->marks[seat], out);
        }
    }
    for (int y = rows->rows - 1; y >= 0; y--) {
        for (int point = y * rows->columns; point < (y + 1) * rows->columns; point++) {
            text_add_char(out, game->marks[0] & bit(point)   ? 'X'
                               : game->marks[1] & bit(point) ? 'O'
                                                             : '.');
        }
        text_add(out, y ? "/" : "");
    }
}

static void release(GameFile *file) {
    roster_free(&((Rows *)file)->names);
}

const FileKindRules ROW_KIND = {
    .id = "row",
    .size = sizeof(Rows),
    .statements = (const Statement[]){{"size", "COLUMNS ROWS", 2, 2, .read = read_size},
                                      {"row", "LENGTH", 1, 1, .read = read_row},
                                      {"gravity", "", 0, 0, .read = read_gravity},
                                      {"line", "NAME NAME…", 2, ANY_COUNT, .repeats = true,
                                       .read = read_line},
                                      {"marks", "own|same", 1, 1, .read = read_marks},
                                      {0}},
    .finish = finish,
    .describe = describe,
    .name = name,
    .release = release,
};
