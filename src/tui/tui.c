#include "tui/tui.h"

#include "base/utf8.h"
#include "host/host.h"
#include "host/keeper.h"
#include "host/report.h"
#include "tui/palette.h"

#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* A Ctrl-C that comes just before a wait begins is seen after this long at most. */
static const double SLICE_SECONDS = 0.5;

enum { KEY_PASTE_BEGIN = KEY_MAX + 1000, KEY_PASTE_END };
enum { PASTE_MAX_BYTES = 1 << 20, PASTE_SILENCE_MS = 2000 };

static struct {
    SCREEN *screen;
    int depth, colours;
    Canvas canvas;
    const Glyph *cursor;
    Text pasted;
    bool catches_pastes;
} terminal;

static void mark_pastes(bool is_on) {
    fputs(is_on ? "\033[?2004h" : "\033[?2004l", stdout);
    fflush(stdout);
}

void tui_catch_pastes(bool is_on) {
    terminal.catches_pastes = is_on;
    mark_pastes(is_on);
    define_key(is_on ? "\033[200~" : NULL, KEY_PASTE_BEGIN);
    define_key(is_on ? "\033[201~" : NULL, KEY_PASTE_END);
    text_free(&terminal.pasted);
}

const Text *tui_pasted(void) {
    return &terminal.pasted;
}

static void restore_terminal(void) {
    if (!isendwin()) {
        mark_pastes(false);
        endwin();
    }
}

/* While a screen is open, and while ncurses starts, so that it installs no handlers of its own. */
static void catch_signals(bool is_on) {
    host_catch_endings(is_on);
    host_catch_suspend(is_on);
    host_guard_terminal(is_on ? restore_terminal : NULL);
    (is_on ? host_catch_interrupt : host_release_interrupt)();
}

static bool start_curses(void) {
    host_use_utf8();
    catch_signals(true);
    terminal.screen = newterm(NULL, stdout, stdin);
    catch_signals(false);
    if (!terminal.screen) {
        return false;
    }
    if (!tigetstr("cup")) {
        endwin();
        delscreen(terminal.screen);
        terminal.screen = NULL;
        return false;
    }
    atexit(restore_terminal);
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(40);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    if (host_has_colour() && has_colors() && start_color() == OK && use_default_colors() == OK) {
        /* A direct-colour terminal has no palette past the first eight. */
        terminal.colours = COLORS > 256 ? 8 : COLORS;
    }
    return true;
}

bool tui_is_possible(void) {
    return host_is_terminal() && (terminal.screen || start_curses());
}

bool tui_open(Lang lang) {
    if (!tui_is_possible()) {
        report(lang, N_("this needs a terminal that can move its cursor; check TERM"));
        return false;
    }
    catch_signals(true);
    keeper_hold_news(true);
    terminal.depth++;
    return true;
}

void tui_close(void) {
    if (--terminal.depth == 0) {
        endwin();
        canvas_free(terminal.canvas);
        terminal.canvas = (Canvas){0};
        terminal.cursor = NULL;
        catch_signals(false);
        keeper_hold_news(false);
    }
}

bool tui_has_grounds(void) {
    return terminal.colours >= 256;
}

Canvas tui_canvas(void) {
    if (isendwin()) {
        refresh(); /* The size may have changed while another program had the terminal. */
    }
    canvas_free(terminal.canvas);
    terminal.canvas = canvas_new(COLS, LINES);
    terminal.cursor = NULL;
    return terminal.canvas;
}

void tui_cursor(const Glyph *glyph) {
    terminal.cursor = glyph;
}

static attr_t attributes_of(Pen pen) {
    return (pen.style & STYLE_BOLD ? A_BOLD : 0) | (pen.style & STYLE_REVERSE ? A_REVERSE : 0) |
           (pen.style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
           (pen.role == ROLE_FAINT && !tui_has_grounds() ? A_DIM : 0);
}

/* Returns the columns that it took. */
static int show_glyph(int x, int y) {
    const Glyph *glyph = canvas_at(terminal.canvas, x, y);
    const Glyph *next = canvas_at(terminal.canvas, x + 1, y);
    wchar_t code[2] = {glyph->code ? (wchar_t)glyph->code : L' '};
    int width = wcwidth(code[0]);
    if (width < 1 || utf8_is_control((uint32_t)code[0]) || (width == 2 && (!next || next->code))) {
        code[0] = L'?';
        width = 1;
    }
    Colours colours = palette_colours(glyph->pen, terminal.colours);
    bool is_plain = colours.ink == COLOUR_DEFAULT && colours.paper == COLOUR_DEFAULT;
    int pair = is_plain ? 0 : max_int(alloc_pair(colours.ink, colours.paper), 0);
    cchar_t cell;
    setcchar(&cell, code, attributes_of(glyph->pen), (short)pair, NULL);
    mvadd_wchnstr(y, x, &cell, 1);
    return width;
}

static void show_canvas(void) {
    Canvas canvas = terminal.canvas;
    erase();
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width;) {
            x += show_glyph(x, y);
        }
    }
    if (terminal.cursor) {
        int offset = (int)(terminal.cursor - canvas.glyphs);
        move(offset / canvas.stride, offset % canvas.stride);
    }
    curs_set(terminal.cursor != NULL);
    refresh();
}

static Event mouse_event(void) {
    MEVENT mouse;
    Event event = {0};
    /* Events that came together are queued, and the newest is given first. */
    while (getmouse(&mouse) == OK) {
        const Glyph *glyph = canvas_at(terminal.canvas, mouse.x, mouse.y);
        int spot = glyph ? glyph->pen.spot : 0;
        if (mouse.bstate & BUTTON1_PRESSED) {
            event = (Event){spot < 0 ? -spot : TUI_CLICK, mouse.x, mouse.y, spot};
        } else if (mouse.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) {
            int key = mouse.bstate & BUTTON4_PRESSED ? TUI_WHEEL_UP : TUI_WHEEL_DOWN;
            event = (Event){key, mouse.x, mouse.y, spot};
        }
    }
    return event;
}

static int special_key(wint_t code) {
    switch (code) {
    case KEY_UP: return TUI_UP;
    case KEY_DOWN: return TUI_DOWN;
    case KEY_LEFT: return TUI_LEFT;
    case KEY_RIGHT: return TUI_RIGHT;
    case KEY_SLEFT: return TUI_SHIFT_LEFT;
    case KEY_SRIGHT: return TUI_SHIFT_RIGHT;
    case KEY_PPAGE: return TUI_PAGE_UP;
    case KEY_NPAGE: return TUI_PAGE_DOWN;
    case KEY_HOME: return TUI_HOME;
    case KEY_END: return TUI_END;
    case KEY_DC: return TUI_DELETE;
    case KEY_BTAB: return TUI_BACK_TAB;
    case KEY_BACKSPACE: return TUI_BACKSPACE;
    case KEY_ENTER: return TUI_ENTER;
    case KEY_F(1)... KEY_F(12): return TUI_F0 + (int)(code - KEY_F0);
    default: return TUI_NOTHING;
    }
}

static int ordinary_key(wint_t code) {
    switch (code) {
    case '\r': return TUI_ENTER;
    case '\b': return TUI_BACKSPACE;
    case TUI_CONTROL('L'): clearok(curscr, TRUE); return TUI_NOTHING;
    default: return (int)code;
    }
}

/* A paste whose end never comes is ended by a silence. */
static Event paste_event(void) {
    text_clear(&terminal.pasted);
    timeout(PASTE_SILENCE_MS);
    wint_t code;
    for (int kind; (kind = get_wch(&code)) != ERR;) {
        if (kind == KEY_CODE_YES && code == KEY_PASTE_END) {
            break;
        }
        if (kind == OK && terminal.pasted.length < PASTE_MAX_BYTES) {
            text_add_code_point(&terminal.pasted, code);
        }
    }
    return (Event){.key = TUI_PASTE};
}

static void suspend(void) {
    restore_terminal();
    host_suspend();
    refresh();
    mark_pastes(terminal.catches_pastes);
}

bool tui_has_input(void) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}

Event tui_wait(double seconds) {
    show_canvas();
    double deadline = seconds < 0 ? INFINITY : host_seconds() + seconds;
    while (!host_interrupted() && isatty(STDIN_FILENO)) {
        if (host_wants_suspend()) {
            suspend();
            return (Event){.key = TUI_NOTHING};
        }
        timeout((int)ceil(1000 * fmin(fmax(deadline - host_seconds(), 0), SLICE_SECONDS)));
        wint_t code;
        int kind = get_wch(&code);
        if (kind == KEY_CODE_YES && code == KEY_PASTE_BEGIN) {
            return paste_event();
        }
        if (kind == KEY_CODE_YES) {
            return code == KEY_MOUSE ? mouse_event() : (Event){.key = special_key(code)};
        }
        if (kind == OK) {
            return (Event){.key = ordinary_key(code)};
        }
        if (host_seconds() >= deadline) {
            return (Event){.key = TUI_NOTHING};
        }
    }
    return (Event){.key = TUI_QUIT};
}

/* wchar_t is unsigned on some processors, so the letters are taken as ints. */
int tui_latin(int key) {
    enum { SMALL_A = U'а', CAPITAL_A = U'А', LETTERS = 32 };
    if (key >= SMALL_A && key < SMALL_A + LETTERS) {
        return "f,dult;pbqrkvyjghcnea[wxio]sm'.z"[key - SMALL_A];
    }
    if (key >= CAPITAL_A && key < CAPITAL_A + LETTERS) {
        return "F<DULT:PBQRKVYJGHCNEA{WXIO}SM\">Z"[key - CAPITAL_A];
    }
    return key;
}
