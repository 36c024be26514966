#include "tui/menu/setup.h"

#include "base/utf8.h"
#include "host/host.h"
#include "host/reading.h"
#include "host/shelf.h"
#include "play/data_file.h"
#include "rules/referee.h"
#include "tui/menu/preview.h"
#include "tui/play_screen.h"
#include "tui/widgets.h"

#include <string.h>

typedef enum { ROW_START, ROW_PARAM, ROW_SEAT, ROW_PHYSICS, ROW_DATA, ROW_SEED, ROW_MORE } RowKind;

typedef struct {
    RowKind kind;
    int index; /* of the parameter or the seat */
} Row;

enum { ROWS_MAX = PARAMS_MAX + SEATS_MAX + 5, PHYSICS_WORD = SEATS_MAX, TOP = 4, LABEL_WIDTH = 32 };

typedef struct {
    Lang lang;
    Config config;
    Text data, data_path;
    char words[SEATS_MAX + 1][EDITOR_SIZE]; /* who sits where, and the physics; "" is our own */
    Row rows[ROWS_MAX];
    int row_count, focus;
    bool shows_more;
    Error error; /* no message if all is well */
} Sheet;

/* Where the game cannot start, it also sets the error. */
static int count_seats(Sheet *sheet) {
    const Game *game = sheet->config.game;
    Error error = {.lang = sheet->lang};
    int seats = game_try_setup(game, &sheet->config.setup, &error);
    if (seats > 0) {
        return seats;
    }
    sheet->error = error;
    if (sheet->data_path.length) {
        file_blame(text_string(&sheet->data_path), &sheet->error);
    }
    return game->max_seats;
}

static void add_row(Sheet *sheet, bool is_wanted, RowKind kind, int index) {
    if (is_wanted) {
        sheet->rows[sheet->row_count++] = (Row){kind, index};
    }
}

static void list_rows(Sheet *sheet) {
    const Game *game = sheet->config.game;
    Choice choices[PLAYER_CHOICES_MAX];
    sheet->row_count = 0;
    add_row(sheet, true, ROW_START, 0);
    for (int i = 0; game->params && game->params[i]; i++) {
        add_row(sheet, !game->params[i]->is_advanced, ROW_PARAM, i);
    }
    for (int seat = 0, seats = count_seats(sheet); seat < seats; seat++) {
        add_row(sheet, !game->is_tool, ROW_SEAT, seat);
    }
    add_row(sheet, config_physics_choices(game, choices) > 0, ROW_PHYSICS, PHYSICS_WORD);
    add_row(sheet, game->data_kind != NULL, ROW_DATA, 0);
    add_row(sheet, !sheet->shows_more, ROW_MORE, 0);
    add_row(sheet, sheet->shows_more, ROW_SEED, 0);
    for (int i = 0; sheet->shows_more && game->params && game->params[i]; i++) {
        add_row(sheet, game->params[i]->is_advanced, ROW_PARAM, i);
    }
    sheet->focus = min_int(sheet->focus, sheet->row_count - 1);
}

/* Returns how many there are, and sets `*chosen` to the present one, or to −1. */
static int list_choices(const Sheet *sheet, Row row, Choice choices[PLAYER_CHOICES_MAX + 1],
                        int *chosen) {
    choices[0] = (Choice){"", N_("Built in")};
    int count = row.kind == ROW_SEAT ? config_seat_choices(sheet->config.game, choices)
                                     : 1 + config_physics_choices(sheet->config.game, choices + 1);
    *chosen = count - 1;
    while (*chosen >= 0 && strcmp(choices[*chosen].id, sheet->words[row.index]) != 0) {
        --*chosen;
    }
    return count;
}

static void print_row(const Sheet *sheet, Row row, Text *label, Text *value) {
    const Game *game = sheet->config.game;
    if (row.kind == ROW_PARAM) {
        text_add(label, tr(sheet->lang, game->params[row.index]->label));
        field_describe(value, game->params[row.index], sheet->config.setup.param[row.index]);
    } else if (row.kind == ROW_SEAT || row.kind == ROW_PHYSICS) {
        Choice choices[PLAYER_CHOICES_MAX + 1];
        int chosen;
        list_choices(sheet, row, choices, &chosen);
        row.kind == ROW_SEAT ? game_print_seat(label, game, row.index)
                             : text_say(label, N_("Physics"));
        text_add(value,
                 chosen < 0 ? sheet->words[row.index] : tr(sheet->lang, choices[chosen].label));
    } else if (row.kind == ROW_DATA) {
        text_say(label, N_("Your own file (%s)"), tr(sheet->lang, game->data_kind));
        text_add(value, sheet->data_path.length ? text_string(&sheet->data_path) : "—");
    } else if (row.kind == ROW_SEED) {
        text_say(label, N_("Seed of chance"));
        text_printf(value, "%llu", (unsigned long long)sheet->config.seed);
    } else {
        text_say(label, row.kind == ROW_START ? N_("Start the game") : N_("More settings…"));
    }
}

static void draw_row(const Sheet *sheet, Canvas line, int index) {
    Row row = sheet->rows[index];
    bool is_focused = index == sheet->focus;
    Text label = {.lang = sheet->lang};
    Text value = {.lang = sheet->lang};
    print_row(sheet, row, &label, &value);
    Pen pen = row_pen(is_focused, index + 1);
    canvas_fill(line, (Rect){0, 0, line.width, 1}, ' ', pen);
    canvas_put(line, 0, 0, is_focused ? U'▸' : ' ', pen);
    Pen bold = pen;
    bold.style |= STYLE_BOLD;
    canvas_text_within(line, 2, 0, LABEL_WIDTH, text_string(&label),
                       row.kind == ROW_START ? bold : pen);
    int x = canvas_text_within(line, LABEL_WIDTH + 5, 0, line.width - LABEL_WIDTH - 8,
                               text_string(&value), bold);
    if (is_focused && row.kind >= ROW_PARAM && row.kind <= ROW_PHYSICS) {
        pen.spot = -TUI_LEFT;
        canvas_text(line, LABEL_WIDTH + 3, 0, "◂ ", pen);
        pen.spot = -TUI_RIGHT;
        x = canvas_text(line, x, 0, " ▸", pen);
    }
    if (is_focused && row.kind == ROW_PARAM && !sheet->config.game->params[row.index]->choices) {
        text_clear(&value);
        field_print_range(&value, sheet->config.game->params[row.index]);
        int left = max_int(x + 2, line.width - 1 - string_width(text_string(&value)));
        canvas_text(line, left, 0, text_string(&value), row_pen(true, index + 1));
    }
    text_free(&label);
    text_free(&value);
}

static void draw(void *context, Canvas canvas) {
    static const KeyHint HINTS[] = {
        {"Enter", NC_("key", "start"), TUI_ENTER}, {"↑↓", NC_("key", "choose"), TUI_DOWN},
        {"←→", NC_("key", "change"), TUI_RIGHT},   {"0…9 :", NC_("key", "type"), ':'},
        {"?", NC_("key", "rules"), '?'},           {"Esc", NC_("key", "back"), TUI_ESCAPE}};
    const Sheet *sheet = context;
    const Game *game = sheet->config.game;
    int width = canvas.width < PREVIEW_TERMINAL_WIDTH ? canvas.width - 2
                                                      : max_int(canvas.width * 2 / 5, 66);
    title_draw(canvas, tr(sheet->lang, game->title), NULL);
    Canvas page = canvas_part(canvas, (Rect){1, 0, width, canvas.height - 1});
    canvas_text_within(page, 2, 2, width - 2, tr(sheet->lang, game->summary), (Pen){0});
    int rows = clamp_int(page.height - TOP - 3, 1, sheet->row_count);
    int first = max_int(sheet->focus - rows + 1, 0);
    for (int i = 0; i < rows; i++) {
        draw_row(sheet, canvas_part(page, (Rect){0, TOP + i, width, 1}), first + i);
    }
    Canvas rest = canvas_part(page, (Rect){2, TOP + rows + 1, width - 2, page.height});
    bool has_error = sheet->error.message[0];
    if (canvas_paragraph(rest, 0, has_error ? sheet->error.message : tr(sheet->lang, game->help),
                         (Pen){.role = has_error ? ROLE_BAD : ROLE_INK}) > rest.height) {
        canvas_text(rest, rest.width - 5, rest.height - 1, "… [?]", (Pen){.spot = -'?'});
    }
    if (canvas.width >= PREVIEW_TERMINAL_WIDTH) {
        Rect place = {width + 3, 2, canvas.width - width - 4, canvas.height - 4};
        preview_draw(canvas_part(canvas, place), &sheet->config, sheet->lang);
    }
    keys_draw(canvas, 1, HINTS, COUNT_OF(HINTS), sheet->lang);
}

static void turn_row(Sheet *sheet, int by) {
    Row row = sheet->rows[sheet->focus];
    if (row.kind == ROW_PARAM) {
        const Field *field = sheet->config.game->params[row.index];
        int64_t *value = &sheet->config.setup.param[row.index];
        int64_t count = field_max(field) + 1;
        *value = field->choices
                     ? (*value + (by < 0 ? count - 1 : 1)) % count
                     : clamp_int(*value + by * field_step(field), field->min, field->max);
    } else if (row.kind == ROW_SEAT || row.kind == ROW_PHYSICS) {
        Choice choices[PLAYER_CHOICES_MAX + 1];
        int chosen;
        int count = list_choices(sheet, row, choices, &chosen);
        chosen = (chosen + (by < 0 ? count - (chosen >= 0) : 1)) % count;
        utf8_copy(sheet->words[row.index], EDITOR_SIZE, choices[chosen].id);
    }
}

static void read_data(Sheet *sheet, const char *path) {
    Text data = {0};
    if (*path &&
        !file_read_data(path, data_file_formats(sheet->config.game), &data, &sheet->error)) {
        file_blame(path, &sheet->error);
        text_free(&data);
        return;
    }
    text_free(&sheet->data);
    sheet->data = data;
    sheet->config.setup.data = *path ? text_string(&data) : NULL;
    text_clear(&sheet->data_path);
    text_add(&sheet->data_path, path);
}

static void type_row(Sheet *sheet, int key) {
    Row row = sheet->rows[sheet->focus];
    bool is_number = row.kind == ROW_PARAM || row.kind == ROW_SEED;
    const char *prompt = is_number              ? N_("New value:")
                         : row.kind == ROW_DATA ? N_("Read the file:")
                                                : N_("The file of a listing:");
    Editor editor = {0};
    editor_key(&editor, key == ':' ? TUI_NOTHING : key);
    if (row.kind == ROW_START || row.kind == ROW_MORE ||
        !tui_ask(sheet->lang, prompt, &editor, draw, sheet)) {
        return;
    }
    const Field *const *params = sheet->config.game->params;
    if (row.kind == ROW_DATA) {
        read_data(sheet, strcmp(editor.line, "-") == 0 ? "" : editor.line);
    } else if (row.kind == ROW_PARAM) {
        fields_assign(params, sheet->config.setup.param, params[row.index]->id, editor.line,
                      &sheet->error);
    } else if (row.kind == ROW_SEED) {
        config_seed(&sheet->config, editor.line, &sheet->error);
    } else if (editor.line[0] && strcmp(editor.line, "-") != 0) {
        Text word = {0};
        text_printf(&word, "%s%s", row.kind == ROW_SEAT ? "listing:" : "", editor.line);
        utf8_copy(sheet->words[row.index], EDITOR_SIZE, text_string(&word));
        text_free(&word);
    }
}

static bool seat_players(Sheet *sheet, Config *config) {
    Shelf shelf = shelf_of_files();
    Text assignment = {0};
    bool is_seated = true;
    for (const Row *row = sheet->rows; is_seated && row < sheet->rows + sheet->row_count; row++) {
        if (row->kind == ROW_SEAT) {
            text_clear(&assignment);
            text_printf(&assignment, "%d=%s", row->index, sheet->words[row->index]);
            is_seated = config_seat(config, text_string(&assignment), &shelf, &sheet->error);
        }
    }
    text_free(&assignment);
    const char *physics = sheet->words[PHYSICS_WORD];
    return is_seated && (!*physics || config_physics(config, physics, &shelf, &sheet->error));
}

static bool start(Sheet *sheet) {
    Config config = sheet->config;
    Play *play =
        seat_players(sheet, &config) ? play_new(&config, sheet->lang, true, &sheet->error) : NULL;
    if (!play) {
        return false;
    }
    tui_play(&play, (GamePaths){0});
    play_free(play);
    return true;
}

/* Returns whether the screen is finished with. */
static bool activate(Sheet *sheet) {
    RowKind kind = sheet->rows[sheet->focus].kind;
    if (kind == ROW_MORE) {
        sheet->shows_more = true;
    } else if (kind == ROW_DATA && !sheet->data_path.length) {
        type_row(sheet, ':');
    } else {
        return start(sheet);
    }
    return false;
}

static bool take_event(Sheet *sheet, Event event) {
    const Game *game = sheet->config.game;
    int count = sheet->row_count;
    switch (event.key) {
    case TUI_QUIT:
    case TUI_ESCAPE: return true;
    case TUI_ENTER: return activate(sheet);
    case TUI_BACK_TAB:
    case TUI_UP: sheet->focus = (sheet->focus + count - 1) % count; break;
    case TUI_TAB:
    case TUI_DOWN: sheet->focus = (sheet->focus + 1) % count; break;
    case TUI_LEFT: turn_row(sheet, -1); break;
    case ' ':
    case TUI_RIGHT: turn_row(sheet, 1); break;
    case TUI_PAGE_DOWN: turn_row(sheet, -10); break;
    case TUI_PAGE_UP: turn_row(sheet, 10); break;
    case '?':
        tui_read(sheet->lang, tr(sheet->lang, game->title), tr(sheet->lang, game->help));
        break;
    case TUI_CLICK:
        sheet->focus = event.spot ? event.spot - 1 : sheet->focus;
        RowKind kind = sheet->rows[sheet->focus].kind;
        return event.spot && (kind == ROW_START || kind == ROW_MORE) && activate(sheet);
    default:
        if (tui_latin(event.key) == 'q') {
            return true;
        }
        if (tui_is_character(event.key)) {
            type_row(sheet, event.key);
        }
    }
    return false;
}

void setup_and_play(const Game *game, Lang lang) {
    Sheet sheet = {.lang = lang, .config = config_new(game, host_seed()), .error.lang = lang};
    for (int seat = 0; seat < game->max_seats; seat++) {
        utf8_copy(sheet.words[seat], EDITOR_SIZE, player_id(game, &sheet.config.seats[seat]));
    }
    Event event;
    do {
        list_rows(&sheet);
        draw(&sheet, tui_canvas());
        event = tui_wait(TUI_FOREVER);
        if (event.key != TUI_NOTHING) {
            sheet.error.message[0] = 0;
        }
    } while (!take_event(&sheet, event));
    text_free(&sheet.data);
    text_free(&sheet.data_path);
}
