#include "tui/circuit_screen.h"

#include "base/number.h"
#include "base/words.h"
#include "circuit/blocks.h"
#include "circuit/report.h"
#include "host/host.h"
#include "host/report.h"
#include "tui/circuit_view.h"
#include "tui/widgets.h"

#include <stdlib.h>

enum { PACE_BY_HAND, PACE_SLOW, PACE_FAST, PACE_INSTANT, PACE_COUNT };
enum { KEY_ROWS = 2 };

static const struct {
    const char *label;
    double seconds; /* between clocks */
} PACES[PACE_COUNT] = {
    {NC_("circuit pace", "by hand"), 0},
    {NC_("circuit pace", "slow"), 1.0},
    {NC_("circuit pace", "fast"), 0.15},
    {NC_("circuit pace", "at once"), 0},
};

static const KeyHint HINTS[] = {
    {"1…9 ←→ Enter", NC_("circuit", "press"), TUI_ENTER},
    {"x o", NC_("circuit", "on that console"), 0},
    {"c", NC_("circuit", "clock"), 'c'},
    {"p", NC_("circuit", "pace"), 'p'},
    {"r", NC_("block", "reset"), 'r'},
    {"q", NC_("circuit", "quit"), 'q'},
    {"t", NC_("circuit", "tables"), 't'},
    {"s", NC_("circuit", "size"), 's'},
    {"d", NC_("circuit", "diagram or board"), 'd'},
};

typedef struct {
    Circuit *circuit;
    Device device;
    CircuitView view;
    int pace;
    double next_clock; /* by host_seconds */
    Text typed;        /* a cell's number, on a board where one digit is not enough */
    Error error;       /* shown until the next key */
} Screen;

static void draw(void *context, Canvas canvas) {
    const Screen *screen = context;
    Lang lang = screen->view.lang;
    Text note = {.lang = lang};
    text_say(&note, N_("%d×%d, %d in a row · clock %lld · %s"), screen->circuit->size,
             screen->circuit->size, screen->circuit->row, (long long)screen->device.clocks,
             tr(lang, PACES[screen->pace].label));
    title_draw(canvas, tr(lang, N_("The tic-tac-toe device")), text_string(&note));
    text_free(&note);
    Rect body = {0, 1, canvas.width, canvas.height - 1 - KEY_ROWS};
    circuit_view_draw(&screen->view, canvas_part(canvas, body));
    if (screen->error.message[0]) {
        canvas_text(canvas, 1, canvas.height - 1, screen->error.message, (Pen){.role = ROLE_BAD});
    } else if (screen->typed.length) {
        canvas_printf(canvas, 1, canvas.height - 1, (Pen){0},
                      tr(lang, N_("Cell %s: Enter presses it, x or o on that console")),
                      text_string(&screen->typed));
    } else {
        keys_draw(canvas, KEY_ROWS, HINTS, COUNT_OF(HINTS), lang);
    }
}

static void install(Screen *screen, Circuit *circuit) {
    free(screen->circuit);
    screen->circuit = circuit;
    device_start(&screen->device, circuit);
    screen->view.cursor = circuit->size / 2 * (circuit->size + 1);
}

static void push(Screen *screen, Button button) {
    device_push(&screen->device, button);
    screen->next_clock = host_seconds() + PACES[screen->pace].seconds;
    if (button.cell != RESET_BUTTON) {
        screen->view.cursor = button.cell;
    }
}

/* Presses the typed number, or else the cell under the cursor. */
static void push_chosen(Screen *screen, int player) {
    Button button = {player, screen->view.cursor};
    if (!screen->typed.length ||
        button_parse(screen->circuit, text_string(&screen->typed), &button, &screen->error)) {
        push(screen, (Button){player, button.cell});
    }
    text_clear(&screen->typed);
}

static void show_tables(const Screen *screen, const char *block) {
    Text text = {.lang = screen->view.lang};
    if (!block) {
        report_blocks(screen->circuit, &text);
    }
    for (int kind = 0; kind < BLOCK_KINDS && !block; kind++) {
        int first = circuit_block_number(screen->circuit, (BlockKind)kind, CROSSES, 0);
        text_add(&text, "\n");
        report_tables(screen->circuit, block_names(screen->circuit, first).id, false, &text);
    }
    if (block) {
        report_tables(screen->circuit, block, false, &text);
    }
    tui_read(text.lang, tr(text.lang, N_("Formulas and truth tables")), text_string(&text));
    text_free(&text);
}

static int read_number(const char *word, int fallback) {
    int64_t number = fallback;
    if (word && number_parse(word, 0, &number) != NUMBER_OK) {
        return 0;
    }
    return (int)clamp_int(number, INT32_MIN, INT32_MAX);
}

static void ask_size(Screen *screen) {
    Editor editor = {0};
    if (!tui_ask(screen->view.lang, N_("The side of the board, then how many in a row (as 5 4):"),
                 &editor, draw, screen)) {
        return;
    }
    char *cursor = editor.line;
    int size = read_number(cut_word(&cursor), screen->circuit->size);
    int row = read_number(cut_word(&cursor), circuit_default_row(size));
    Circuit *circuit = circuit_new(size, row, &screen->error);
    if (circuit) {
        install(screen, circuit);
    }
}

static void click(Screen *screen, int spot) {
    if (spot >= SPOT_BLOCK) {
        show_tables(screen, block_names(screen->circuit, spot - SPOT_BLOCK).id);
    } else if (spot >= SPOT_BUTTON) {
        int place = spot - SPOT_BUTTON;
        push(screen, (Button){place / CIRCUIT_MAX_CELLS - 1, place % CIRCUIT_MAX_CELLS});
    }
}

static void move_cursor(Screen *screen, int right, int down) {
    int size = screen->circuit->size;
    int column = (screen->view.cursor % size + right + size) % size;
    screen->view.cursor = (screen->view.cursor / size + down + size) % size * size + column;
}

static void type_digit(Screen *screen, int digit) {
    if (screen->typed.length < 3) {
        text_add_char(&screen->typed, (char)digit);
    }
    if (screen->circuit->cells < 10) {
        push_chosen(screen, WHOEVER_MOVES);
    }
}

/* False to leave. */
static bool handle(Screen *screen, Event event) {
    int key = tui_latin(event.key);
    screen->error.message[0] = '\0';
    switch (key) {
    case '0' ... '9': type_digit(screen, key); return true;
    case TUI_ENTER:
    case ' ': push_chosen(screen, WHOEVER_MOVES); break;
    case 'x': push_chosen(screen, CROSSES); break;
    case 'o': push_chosen(screen, NOUGHTS); break;
    case 'r': push(screen, (Button){WHOEVER_MOVES, RESET_BUTTON}); break;
    case 'c':
        screen->pace = PACE_BY_HAND;
        device_clock(&screen->device);
        break;
    case 'p': screen->pace = (screen->pace + 1) % PACE_COUNT; break;
    case 't': show_tables(screen, NULL); break;
    case 's': ask_size(screen); break;
    case 'd': screen->view.wants_diagram = !screen->view.wants_diagram; break;
    case TUI_LEFT: move_cursor(screen, -1, 0); break;
    case TUI_RIGHT: move_cursor(screen, 1, 0); break;
    case TUI_UP: move_cursor(screen, 0, -1); break;
    case TUI_DOWN: move_cursor(screen, 0, 1); break;
    case TUI_CLICK: click(screen, event.spot); break;
    case TUI_ESCAPE:
        if (screen->typed.length) {
            break;
        }
        return false;
    case 'q':
    case TUI_QUIT: return false;
    default: break;
    }
    text_clear(&screen->typed);
    return true;
}

/* Gives the clocks that are due, and returns the time until the next. */
static double run_clock(Screen *screen) {
    if (screen->pace == PACE_INSTANT) {
        device_finish(&screen->device);
    }
    if (screen->pace == PACE_BY_HAND || !device_is_busy(&screen->device)) {
        return TUI_FOREVER;
    }
    double now = host_seconds();
    if (now >= screen->next_clock) {
        device_clock(&screen->device);
        screen->next_clock = now + PACES[screen->pace].seconds;
    }
    return screen->next_clock - now;
}

int circuit_screen(int size, int row, Lang lang) {
    if (!tui_open(lang)) {
        return STATUS_BAD_INPUT;
    }
    Screen screen = {.pace = PACE_FAST, .error = {.lang = lang}};
    screen.view = (CircuitView){.device = &screen.device, .lang = lang};
    install(&screen, circuit_new(size, row, NULL));
    Event event = {0};
    while (event.key == TUI_NOTHING || handle(&screen, event)) {
        double seconds = run_clock(&screen);
        draw(&screen, tui_canvas());
        event = tui_wait(seconds);
    }
    tui_close();
    text_free(&screen.typed);
    free(screen.circuit);
    return STATUS_DONE;
}
