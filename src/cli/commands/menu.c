/* `eggog` alone in a terminal: the games by chapter, then the calculator and its kin. */
#include "base/alike.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cli/command.h"
#include "host/host.h"
#include "host/reading.h"
#include "play/catalogue.h"
#include "play/define.h"
#include "tui/menu/preview.h"
#include "tui/menu/setup.h"
#include "tui/play_screen.h"
#include "tui/widgets.h"

#include <stdlib.h>
#include <string.h>

enum {
    SUMMARY_COLUMN = 29,
    SUMMARY_COLUMN_MIN = 20,
    SUMMARY_WIDTH = 60,
    TOP = 1,
    FIRST_GAME_LINE = 2, /* after a blank and a heading */
    PREVIEW_SEED = 1986
};

typedef enum { LINE_BLANK, LINE_HEADING, LINE_GAME, LINE_COMMAND, LINE_SAVE } LineKind;

typedef struct {
    LineKind kind;
    const char *title, *summary; /* marked */
    const Game *game;
    const char *command;
} Line;

static const Line OTHERS[] = {
    {LINE_COMMAND, N_("Calculator"), N_("The Б3-34 and the МК-61, with a debugger"), NULL, "calc"},
    {LINE_COMMAND, N_("BASIC"), N_("Write and run programs at the prompt"), NULL, "basic"},
    {LINE_COMMAND, N_("The tic-tac-toe device"), N_("Logic gates with live signals"), NULL,
     "circuit"},
    {LINE_SAVE, N_("Open a saved game…"), N_("Go on from where you stopped"), NULL, NULL},
};

typedef struct {
    Lang lang;
    Line *lines;
    int count, focus, top, page;
    Error error;
} Menu;

static const Command *find_command(const char *name) {
    const Command *const *command = COMMANDS;
    while (*command && strcmp((*command)->name, name) != 0) {
        command++;
    }
    return *command;
}

static void add_heading(Menu *menu, const char *title) {
    menu->lines[menu->count++] = (Line){.kind = LINE_BLANK};
    menu->lines[menu->count++] = (Line){.kind = LINE_HEADING, .title = title};
}

static void list_lines(Menu *menu) {
    int shipped = 0;
    for (Shipped kind = 0; kind < SHIPPED_COUNT; kind++) {
        for (int i = 0; shipped_file(kind, i); i++) {
            shipped++;
        }
    }
    menu->lines = memory_new(
        (catalogue_count() + shipped + 2 * (CHAPTER_COUNT + SHIPPED_COUNT + 1) + COUNT_OF(OTHERS)) *
        sizeof(Line));
    for (int i = 0; i < catalogue_count(); i++) {
        const Game *game = catalogue_at(i);
        if (i == 0 || game->chapter != catalogue_at(i - 1)->chapter) {
            add_heading(menu, chapter_title(game->chapter));
        }
        menu->lines[menu->count++] = (Line){LINE_GAME, game->title, game->summary, game, NULL};
    }
    for (Shipped kind = 0; kind < SHIPPED_COUNT; kind++) {
        add_heading(menu, shipped_heading(kind));
        for (int i = 0; shipped_file(kind, i); i++) {
            const Game *game = shipped_game(shipped_file(kind, i));
            menu->lines[menu->count++] = (Line){LINE_GAME, game->title, game->summary, game, NULL};
        }
    }
    add_heading(menu, N_("The machines"));
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        if (!OTHERS[i].command || find_command(OTHERS[i].command)) {
            menu->lines[menu->count++] = OTHERS[i];
        }
    }
    menu->focus = FIRST_GAME_LINE;
}

static void draw_line(const Menu *menu, Canvas row, int index) {
    const Line *line = &menu->lines[index];
    const char *title = tr(menu->lang, line->title);
    if (line->kind <= LINE_HEADING) {
        canvas_text(row, 0, 0, title, (Pen){.role = ROLE_GOOD, .style = STYLE_BOLD});
        return;
    }
    bool is_focused = index == menu->focus;
    Pen pen = row_pen(is_focused, index);
    canvas_fill(row, (Rect){0, 0, row.width, 1}, ' ', pen);
    canvas_put(row, 0, 0, is_focused ? U'▸' : ' ', pen);
    /* In a narrow list the summaries move left, and a long title pushes its own aside. */
    int column = clamp_int(row.width - SUMMARY_WIDTH, SUMMARY_COLUMN_MIN, SUMMARY_COLUMN);
    int x = max_int(canvas_text(row, 2, 0, title, pen) + 2, column);
    pen.role = is_focused ? ROLE_INK : ROLE_FAINT;
    canvas_text_within(row, x, 0, row.width - x, tr(menu->lang, line->summary), pen);
}

static void draw_list(Menu *menu, Canvas list) {
    menu->page = list.height;
    menu->top = clamp_int(menu->top, menu->focus - list.height + 1, max_int(menu->focus - 2, 0));
    menu->top = clamp_int(menu->top, 0, max_int(menu->count - list.height, 0));
    for (int y = 0; y < list.height && menu->top + y < menu->count; y++) {
        draw_line(menu, canvas_part(list, (Rect){0, y, list.width - 1, 1}), menu->top + y);
    }
    scroll_bar_draw(list, menu->top, menu->count);
}

static void draw(void *context, Canvas canvas) {
    static const KeyHint HINTS[] = {
        {"↑↓", NC_("key", "choose"), TUI_DOWN},   {"←→", NC_("key", "chapter"), TUI_RIGHT},
        {"Enter", NC_("key", "open"), TUI_ENTER}, {"/", NC_("key", "find"), '/'},
        {"F2", "English/Русский", TUI_F0 + 2},    {"q", NC_("key", "quit"), 'q'}};
    Menu *menu = context;
    const Line *line = &menu->lines[menu->focus];
    bool has_preview = canvas.width >= PREVIEW_TERMINAL_WIDTH;
    int width = has_preview ? min_int(canvas.width - 46, 88) : canvas.width - 1;
    title_draw(canvas, "EГГ0Г", tr(menu->lang, N_("Games of the programmable calculators")));
    draw_list(menu, canvas_part(canvas, (Rect){1, TOP, width, canvas.height - TOP - 3}));
    if (has_preview && line->game) {
        Config config = config_new(line->game, PREVIEW_SEED);
        Rect place = {width + 2, 2, canvas.width - width - 3, min_int(canvas.height - 5, 30)};
        preview_draw(canvas_part(canvas, place), &config, menu->lang);
    }
    bool has_error = menu->error.message[0];
    canvas_text_within(canvas, 1, canvas.height - 2, canvas.width - 2,
                       has_error ? menu->error.message : tr(menu->lang, line->summary),
                       (Pen){.role = has_error ? ROLE_BAD : ROLE_INK});
    keys_draw(canvas, 1, HINTS, COUNT_OF(HINTS), menu->lang);
}

/* Moves by lines, and on past a heading. */
static void move_focus(Menu *menu, int by) {
    menu->focus = clamp_int(menu->focus + by, FIRST_GAME_LINE, menu->count - 1);
    while (menu->lines[menu->focus].kind <= LINE_HEADING) {
        menu->focus += by < 0 ? -1 : 1;
    }
}

static void move_chapter(Menu *menu, int by) {
    do {
        menu->focus = (menu->focus + by + menu->count) % menu->count;
    } while (menu->focus == 0 || menu->lines[menu->focus - 1].kind != LINE_HEADING);
    menu->top = menu->focus - 2;
}

/* The next line with these letters in its title or id. */
static void find(Menu *menu, int key) {
    Editor editor = {0};
    editor_key(&editor, key == '/' ? TUI_NOTHING : key);
    if (!tui_ask(menu->lang, N_("Find:"), &editor, draw, menu)) {
        return;
    }
    for (int i = 1; i <= menu->count; i++) {
        const Line *line = &menu->lines[(menu->focus + i) % menu->count];
        if (line->kind > LINE_HEADING &&
            (alike_find(tr(menu->lang, line->title), editor.line) ||
             (line->game && alike_find(line->game->id, editor.line)))) {
            menu->focus = (int)(line - menu->lines);
            return;
        }
    }
    fail(&menu->error, 0, N_("nothing is called '%s'"), editor.line);
}

static void open_save(Menu *menu) {
    Editor path;
    Text latest = {0};
    game_file_latest(&latest);
    editor_set(&path, text_string(&latest));
    text_free(&latest);
    if (!tui_ask(menu->lang, N_("Read the file:"), &path, draw, menu) || !path.line[0] ||
        strcmp(path.line, "-") == 0) {
        return;
    }
    Text save = {0};
    Play *play = file_read_text(path.line, &save, &menu->error)
                     ? play_load(text_string(&save), menu->lang, true, &menu->error)
                     : NULL;
    if (play) {
        tui_play(&play, (GamePaths){.resumed = path.line});
    } else {
        file_blame(path.line, &menu->error);
    }
    play_free(play);
    text_free(&save);
}

/* The command gets the terminal as it would from the shell. */
static void run_command(const Menu *menu, const char *name) {
    Args args = {.command = find_command(name), .lang = menu->lang};
    tui_close();
    if (args_parse(&args, 0, NULL)) {
        args.command->run(&args);
    }
    args_free(&args);
    fflush(stdout);
    clearerr(stdin);
    tui_open(menu->lang);
}

static void open_line(Menu *menu) {
    const Line *line = &menu->lines[menu->focus];
    if (line->game) {
        setup_and_play(line->game, menu->lang);
    } else if (line->command) {
        run_command(menu, line->command);
    } else {
        open_save(menu);
    }
}

/* Returns whether to go on. */
static bool take_event(Menu *menu, Event event) {
    switch (event.key) {
    case TUI_UP: move_focus(menu, -1); break;
    case TUI_DOWN: move_focus(menu, 1); break;
    case TUI_WHEEL_UP: move_focus(menu, -3); break;
    case TUI_WHEEL_DOWN: move_focus(menu, 3); break;
    case TUI_PAGE_UP: move_focus(menu, -menu->page); break;
    case TUI_PAGE_DOWN: move_focus(menu, menu->page); break;
    case TUI_HOME: move_focus(menu, -menu->count); break;
    case TUI_END: move_focus(menu, menu->count); break;
    case TUI_LEFT: move_chapter(menu, -1); break;
    case TUI_RIGHT: move_chapter(menu, 1); break;
    case TUI_F0 + 2: menu->lang = menu->lang == LANG_EN ? LANG_RU : LANG_EN; break;
    case TUI_CLICK:
        if (event.spot) {
            menu->focus = event.spot;
            open_line(menu);
        }
        break;
    case ' ':
    case TUI_ENTER: open_line(menu); break;
    case TUI_QUIT:
    case TUI_ESCAPE: return false;
    default:
        if (tui_latin(event.key) == 'q') {
            return false;
        }
        if (tui_is_character(event.key)) {
            find(menu, event.key);
        }
    }
    return true;
}

static int run(const Args *args) {
    if (!tui_open(args->lang)) {
        return STATUS_BAD_INPUT;
    }
    Menu menu = {.lang = args->lang};
    list_lines(&menu);
    Event event;
    do {
        draw(&menu, tui_canvas());
        event = tui_wait(TUI_FOREVER);
        if (event.key != TUI_NOTHING) {
            menu.error = (Error){.lang = menu.lang};
        }
    } while (take_event(&menu, event));
    tui_close();
    for (int i = 0; i < menu.count; i++) {
        game_release(menu.lines[i].game);
    }
    free(menu.lines);
    return host_interrupted() ? STATUS_INTERRUPTED : STATUS_DONE;
}

const Command menu_command = {
    .name = "",
    .summary = N_("the menu of games"),
    .run = run,
};
