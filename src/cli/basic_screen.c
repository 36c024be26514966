#include "cli/basic_screen.h"

#include "base/utf8.h"
#include "host/host.h"
#include "tui/tui.h"

#include <math.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SLICE = 1 << 20, XTERM_BLACK = 16, PC_ENTER = 13, PC_BACKSPACE = 8 };
#define FRAME_SECONDS 0.03

void basic_advance_now(BasicSession *session, double ahead) {
    struct timespec now;
    struct tm local = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    localtime_r(&now.tv_sec, &local);
    double seconds = 3600 * local.tm_hour + 60 * local.tm_min + local.tm_sec +
                     floor((double)now.tv_nsec / 1e7) / 100;
    session->machine->clock =
        (BasicClock){seconds + ahead, local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
    basic_session_advance(session, SLICE);
}

/* The nearest in the terminal's cube of six levels: 0, 95, 135 … 255. */
static uint8_t xterm_of(uint32_t colour) {
    int index = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        int level = (int)(colour >> shift & 0xFF);
        index = 6 * index + (level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40);
    }
    return (uint8_t)(XTERM_BLACK + index);
}

static Pen pen_of(const BasicScreen *screen, int ink, int paper) {
    return (Pen){xterm_of(screen->palette[ink]), xterm_of(screen->palette[paper]), STYLE_COLOURS,
                 0};
}

/* The commonest colour in a part of the picture. The background counts only alone, so that thin
 * lines show. */
static int colour_in(const BasicScreen *screen, int x, int y, Size parts) {
    const BasicMode *mode = &screen->mode;
    uint16_t counts[BASIC_COLOURS_MAX] = {0};
    int best = 0;
    for (int down = y * mode->height / parts.height; down < (y + 1) * mode->height / parts.height;
         down++) {
        for (int at = x * mode->width / parts.width; at < (x + 1) * mode->width / parts.width;
             at++) {
            int colour = screen->pixels[down * mode->width + at];
            best = colour > 0 && ++counts[colour] > counts[best] ? colour : best;
        }
    }
    return best;
}

/* Without colours, the brighter a part, the denser its shade. */
static uint32_t shade_of(uint32_t colour) {
    uint32_t light = 3 * (colour >> 16) + 6 * (colour >> 8 & 0xFF) + (colour & 0xFF);
    return U" ░▒▓█"[light == 0 ? 0 : 1 + light * 4 / 2551];
}

static void draw_picture(Canvas canvas, const BasicScreen *screen, Size size) {
    Size halves = {size.width, 2 * size.height};
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            if (tui_has_grounds()) {
                int upper = colour_in(screen, x, 2 * y, halves),
                    lower = colour_in(screen, x, 2 * y + 1, halves);
                canvas_put(canvas, x, y, upper == lower ? ' ' : U'▀', pen_of(screen, upper, lower));
            } else {
                int colour = colour_in(screen, x, y, size);
                canvas_put(canvas, x, y, colour ? shade_of(screen->palette[colour]) : ' ',
                           (Pen){0});
            }
        }
    }
}

static bool is_blank(const BasicCell *cell) {
    return cell->code <= ' ';
}

/* A picture is stretched to the terminal, and each run of words begins where it would on that.
 * Returns the terminal's column for `wanted`. */
static int draw_row(Canvas canvas, const BasicScreen *screen, int row, int y, int width,
                    int wanted) {
    const BasicCell *cells = screen->cells[row];
    bool has_picture = screen->mode.width > 0;
    int found = 0;
    for (int column = 0, x = 0; column < screen->mode.columns; column++, x++) {
        const BasicCell *cell = &cells[column];
        if (has_picture && column > 1 && is_blank(cell - 1) && is_blank(cell - 2)) {
            x = (int)max_int(column * width / screen->mode.columns, min_int(x, column));
        }
        found = column <= wanted ? x : found;
        if (cell->code || !has_picture) {
            canvas_put(canvas, x, y, cell->code ? cell->code : ' ',
                       pen_of(screen, cell->ink, cell->paper));
        }
    }
    return found;
}

static bool is_row_blank(const BasicScreen *screen, int row) {
    for (int column = 0; column < screen->mode.columns; column++) {
        if (!is_blank(&screen->cells[row][column])) {
            return false;
        }
    }
    return true;
}

/* `line` is the reply being typed, or NULL. */
static void draw(const BasicSession *session, const char *line, const char *note) {
    const BasicScreen *screen = session->machine->printer.screen;
    const BasicMode *mode = &screen->mode;
    Canvas canvas = tui_canvas();
    Size size = {mode->columns, mode->rows};
    if (mode->width > 0) {
        /* A cell is twice as high as it is wide. One row short is not worth a squeeze. */
        size.height = canvas.height + 1 == mode->rows
                          ? mode->rows
                          : (int)min_int(canvas.height, max_int(mode->rows, canvas.width * 3 / 8));
        size.width = (int)min_int(canvas.width, max_int(BASIC_COLUMNS_MAX, size.height * 8 / 3));
        size = (Size){(int)min_int(size.width, mode->width),
                      (int)min_int(size.height, mode->height / 2)};
        draw_picture(canvas, screen, size);
    }
    /* Too few rows: keep the cursor in view, and the last row where the one above it is free. */
    int skipped = mode->width > 0
                      ? 0
                      : (int)max_int(min_int(screen->row, mode->rows - 2) + 1 - canvas.height, 0);
    for (int row = 0; row < mode->rows; row++) {
        int y = row * size.height / mode->rows - skipped;
        bool is_lifted = row == mode->rows - 1 && y >= canvas.height &&
                         (!is_row_blank(screen, row) || row == screen->row) &&
                         is_row_blank(screen, (int)min_int(canvas.height - 1 + skipped, row));
        y = is_lifted ? canvas.height - 1 : y;
        int x = draw_row(canvas, screen, row, y, size.width, session->machine->printer.column);
        if (line && row == screen->row) {
            for (const char *rest = line;
                 string_width(line) + x >= canvas.width && utf8_next(&rest);) {
                line = rest;
            }
            tui_cursor(canvas_at(
                canvas, canvas_text(canvas, x, y, line, pen_of(screen, screen->ink, screen->paper)),
                y));
        }
    }
    if (note) {
        canvas_text(canvas, canvas.width - string_width(note), canvas.height - 1, note,
                    (Pen){.style = STYLE_REVERSE});
    }
}

static uint32_t pc_key(int key) {
    static const int SCANS[][2] = {
        {TUI_HOME, 71}, {TUI_UP, 72},   {TUI_PAGE_UP, 73},   {TUI_LEFT, 75},   {TUI_RIGHT, 77},
        {TUI_END, 79},  {TUI_DOWN, 80}, {TUI_PAGE_DOWN, 81}, {TUI_DELETE, 83},
    };
    for (int i = 0; i < COUNT_OF(SCANS); i++) {
        if (key == SCANS[i][0]) {
            return BASIC_SCAN + SCANS[i][1];
        }
    }
    if (key > TUI_F0 && key <= TUI_F0 + 10) {
        return BASIC_SCAN + 58 + key - TUI_F0;
    }
    return key == TUI_ENTER       ? PC_ENTER
           : key == TUI_BACKSPACE ? PC_BACKSPACE
           : key < TUI_UP         ? key
                                  : 0;
}

/* Edits the reply with the keys that have come. */
static void type(BasicSession *session, Text *line) {
    for (uint32_t key;
         session->state == BASIC_WANTS_REPLY && (key = basic_machine_take_key(session->machine));) {
        if (key == PC_ENTER) {
            basic_session_enter(session, text_string(line));
            text_clear(line);
        } else if (key == PC_BACKSPACE && line->length > 0) {
            size_t end = line->length - 1;
            while (end > 0 && (line->bytes[end] & 0xC0) == 0x80) {
                end--;
            }
            text_truncate(line, end);
        } else if (key >= ' ' && key < BASIC_SCAN) {
            text_add_code_point(line, key);
        }
    }
}

static void leave_text(BasicSession *session) {
    const BasicScreen *screen = session->machine->printer.screen;
    Canvas canvas = canvas_new(screen->mode.columns, screen->mode.rows);
    int rows = 0;
    for (int row = 0; row < screen->mode.rows; row++) {
        if (!is_row_blank(screen, row)) {
            rows += rows > 0 && is_row_blank(screen, row - 1); /* one blank row for any number */
            draw_row(canvas, screen, row, rows++, screen->mode.columns, 0);
        }
    }
    BasicPrinter *printer = &session->machine->printer;
    text_clear(&printer->text);
    canvas_write(&printer->text, canvas_part(canvas, (Rect){0, 0, canvas.width, rows}));
    canvas_free(canvas);
    printer->written = 0;
}

/* Shows the screen and takes keys until `deadline`, or until one comes if `ends_at_key`. */
static void wait_until(BasicSession *session, const char *line, double deadline, bool ends_at_key) {
    Event event;
    do {
        const char *said = text_string(&session->messages);
        char note[2 * BASIC_COLUMNS_MAX];
        utf8_copy_span(note, sizeof note, said, said + strcspn(said, "\n"));
        draw(session, line, line && *note ? note : NULL);
        event = tui_wait(isinf(deadline) ? TUI_FOREVER : fmax(deadline - host_seconds(), 0));
        if (pc_key(event.key)) {
            basic_session_press(session, pc_key(event.key));
        }
    } while (event.key != TUI_QUIT && !(ends_at_key && pc_key(event.key)) &&
             (host_seconds() < deadline || (event.key != TUI_NOTHING && tui_has_input())));
}

bool basic_screen_serve(BasicSession *session) {
    if (!tui_is_possible() || !tui_open(session->options.lang)) {
        return false;
    }
    Text line = {0};
    const BasicPause *pause = &session->machine->pause;
    for (double shown = 0;
         basic_session_is_busy(session) && !host_interrupted() && isatty(STDIN_FILENO);) {
        text_clear(basic_session_output(session));
        type(session, &line);
        double now = host_seconds();
        if (session->state == BASIC_WANTS_REPLY || session->state == BASIC_WANTS_KEY) {
            bool is_reply = session->state == BASIC_WANTS_REPLY;
            wait_until(session, is_reply ? text_string(&line) : NULL, INFINITY, true);
            text_clear(&session->messages);
            continue;
        }
        double seconds = session->state == BASIC_PAUSES ? pause->seconds : 0;
        if (now + seconds >= shown + FRAME_SECONDS) {
            wait_until(session, NULL, now + seconds, pause->ends_at_key);
            shown = host_seconds();
        } else if (seconds > 0) {
            host_sleep(seconds);
        }
        basic_advance_now(session, 0);
    }
    bool is_broken = basic_session_is_busy(session);
    if (!is_broken && session->machine->printer.screen->mode.width > 0) {
        int key = TUI_NOTHING;
        while (key == TUI_NOTHING) {
            draw(session, NULL, tr(session->options.lang, N_(" Press any key ")));
            key = tui_wait(TUI_FOREVER).key;
        }
    }
    tui_close();
    leave_text(session);
    if (is_broken && !host_interrupted()) {
        basic_session_end_input(session);
    }
    text_free(&line);
    return true;
}
