/* The loop, and what keys and clicks mean. Nearly all of them become command lines. */
#include "tui/panel/screen.h"

#include "base/utf8.h"
#include "base/words.h"
#include "calc/opcode.h"
#include "host/host.h"
#include "panel/keyboard.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double FRAME_SECONDS = 0.04, FLASH_SECONDS = 0.12, KEEP_SECONDS = 2;

static void show_help(const PanelScreen *screen) {
    Text text = {.lang = screen->lang};
    text_say(&text,
             N_("The calculator's keys can be clicked, or typed:\n"
                "0…9 . + - * /   as they are\n"
                "Enter ↑    Space С/П    h В/О    g БП    p ПП    ← → ШГ\n"
                "f F    k K    s П    r ИП    a…e their registers\n"
                "x XY    n /-/    e ВП    c or Backspace Сх\n"
                "u or < >   move the angle switch, even in a run\n"
                "v speed    m model    Tab the program's instructions\n\n"
                "The debugger; ↑ ↓ choose a step:\n"
                "! start    z go or pause    ] step    o step over    t run to the step\n"
                "[ step back    { back to a breakpoint or a watched change\n"
                "b breakpoint    w watch    = change the step    i insert    Del delete\n\n"
                "After : comes a line of keys in any spelling (2.5 П1 Fx^2), or a command:\n"));
    desk_help(&text);
    tui_read(screen->lang, tr(screen->lang, N_("Calculator")), text.bytes);
    text_free(&text);
}

static void draw(void *context, Canvas canvas) {
    panel_screen_draw(context, canvas);
}

static void keep(PanelScreen *screen) {
    screen->error.lang = screen->lang;
    desk_keep_machine(screen->desk, &screen->error);
}

/* Another machine takes the place of one that has no file only if the user agrees. Returns whether
 * to go on. */
static bool confirm_change(PanelScreen *screen) {
    if (!desk_needs_consent(screen->desk)) {
        return true;
    }
    const char *question = N_("Replace the program that you had in the calculator? It will stay "
                              "in 'eggog history'.");
    int answer = tui_confirm(screen->lang, tr(screen->lang, question), draw, screen);
    desk_take_consent(screen->desk, answer == 'y');
    return answer != 'q';
}

static bool may_write(PanelScreen *screen, const char *line) {
    Text path = {0};
    bool is_meant = !desk_would_replace(screen->desk, line, &path) ||
                    tui_confirm_replacing(screen->lang, text_string(&path), draw, screen);
    text_free(&path);
    return is_meant;
}

static void obey(PanelScreen *screen, const char *format, ...) PRINTF_LIKE(2, 3);

static void obey(PanelScreen *screen, const char *format, ...) {
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&line, format, arguments);
    va_end(arguments);
    Text *message = &screen->panel->message;
    keep(screen); /* the line may replace the machine */
    if (may_write(screen, text_string(&line)) &&
        desk_command(screen->desk, text_string(&line), &screen->error) &&
        strchr(text_string(message), '\n')) {
        tui_read(screen->lang, text_string(&line), message->bytes);
        text_clear(message);
    }
    for (char *tab; message->length > 0 && (tab = strchr(message->bytes, '\t')) != NULL;) {
        *tab = ' ';
    }
    text_free(&line);
}

static void begin_typing(PanelScreen *screen, const char *word, const char *operand) {
    Text line = {0};
    text_printf(&line, "%s%s%s%s", word, *word ? " " : "", operand, *operand ? " " : "");
    editor_set(&screen->editor, text_string(&line));
    screen->is_typing = true;
    text_free(&line);
}

static void press(PanelScreen *screen, int key) {
    panel_press(screen->panel, key);
    screen->lit_key = key;
}

static void move_angle(FrontPanel *panel, int by, bool goes_round) {
    int place = by;
    for (int i = 0; i < ANGLE_COUNT; i++) {
        place += SWITCH_ANGLES[i] == panel->calc.state.angle ? i : 0;
    }
    place = goes_round ? place % ANGLE_COUNT : (int)clamp_int(place, 0, ANGLE_COUNT - 1);
    panel_set_angle(panel, SWITCH_ANGLES[place]);
}

static void take_click(PanelScreen *screen, int spot) {
    static const char *const POSITIONS[] = {"erase", "write", "read", "data", "program"};
    if (spot >= SPOT_EEPROM) {
        obey(screen, "eeprom %s", POSITIONS[spot - SPOT_EEPROM]);
    } else if (spot >= SPOT_ANGLE) {
        panel_set_angle(screen->panel, (Angle)(spot - SPOT_ANGLE));
    } else if (spot >= SPOT_REGISTER) {
        begin_typing(screen, "set", program_value_name(spot - SPOT_REGISTER));
    } else if (spot >= SPOT_BREAKPOINT) {
        obey(screen, "break %d", spot - SPOT_BREAKPOINT);
    } else if (spot >= SPOT_CELL) {
        screen->cursor = spot - SPOT_CELL;
    } else if (spot >= SPOT_KEY) {
        press(screen, spot - SPOT_KEY);
    }
}

static bool take_debugger_key(PanelScreen *screen, int key) {
    char address[3];
    snprintf(address, sizeof address, "%02X", address_from_step(screen->cursor));
    switch (key) {
    case '!': obey(screen, "start"); break;
    case 'z': obey(screen, panel_is_busy(screen->panel) ? "pause" : "go"); break;
    case ']': obey(screen, "step"); break;
    case '[': obey(screen, "back"); break;
    case '{': obey(screen, "rewind"); break;
    case 'o': obey(screen, "over"); break;
    case 't': obey(screen, "to %s", address); break;
    case 'b': obey(screen, "break %s", address); break;
    case TUI_DELETE: obey(screen, "delete %s", address); break;
    case '=': begin_typing(screen, "put", address); break;
    case 'i': begin_typing(screen, "insert", address); break;
    case 'w': begin_typing(screen, "watch", ""); break;
    case ':': begin_typing(screen, "", ""); break;
    default: return false;
    }
    return true;
}

static void take_other_key(PanelScreen *screen, int key) {
    FrontPanel *panel = screen->panel;
    int speed = panel->speed;
    switch (key) {
    case TUI_BACKSPACE: press(screen, CALC_KEY_CLEAR); break;
    case TUI_LEFT: press(screen, CALC_KEY_BACK); break;
    case TUI_RIGHT: press(screen, CALC_KEY_FORWARD); break;
    case TUI_UP:
    case TUI_WHEEL_UP: screen->cursor--; break;
    case TUI_DOWN:
    case TUI_WHEEL_DOWN: screen->cursor++; break;
    case TUI_PAGE_UP: screen->cursor -= 10; break;
    case TUI_PAGE_DOWN: screen->cursor += 10; break;
    case TUI_HOME: screen->cursor = 0; break;
    case TUI_END: screen->cursor = CALC_MAX_STEPS; break;
    case TUI_TAB: screen->shows_notes ^= true; break;
    case 'u': move_angle(panel, 1, true); break;
    case '<': move_angle(panel, -1, false); break;
    case '>': move_angle(panel, 1, false); break;
    case 'm':
        obey(screen, "model %s", model_id((panel->calc.state.model + 1) % MODEL_COUNT));
        break;
    case 'v': obey(screen, "speed %s", speed == 0 ? "real" : speed < 10 ? "10" : "max"); break;
    case '?':
    case TUI_F0 + 1: show_help(screen); break;
    default: break;
    }
}

/* On the command line it is typed; elsewhere it is a listing, unless it is only a number. */
static void take_paste(PanelScreen *screen, const Text *text) {
    const char *at = text_string(text);
    if (screen->is_typing) {
        while (*at) {
            int code = (int)utf8_next(&at);
            editor_key(&screen->editor, tui_is_character(code) ? code : ' ');
        }
    } else if (strspn(at, "0123456789.,") == text->length) {
        obey(screen, "%s", at);
    } else {
        keep(screen);
        desk_paste(screen->desk, text, &screen->error);
    }
}

/* Each of these two returns whether to go on. */
static bool take_typed_key(PanelScreen *screen, int key) {
    if (key != TUI_ENTER && key != TUI_ESCAPE) {
        editor_key(&screen->editor, key);
        return true;
    }
    screen->is_typing = false;
    const char *line = key == TUI_ENTER ? trim(screen->editor.line) : "";
    if (utf8_alike(line, "quit") || utf8_alike(line, "q")) {
        return false;
    }
    if (utf8_alike(line, "help")) {
        show_help(screen);
    } else if (*line) {
        obey(screen, "%s", line);
    }
    return true;
}

static bool take_event(PanelScreen *screen, Event event) {
    screen->lit_key = -1;
    if (event.key == TUI_NOTHING || event.key == TUI_QUIT) {
        return event.key != TUI_QUIT;
    }
    screen->error = (Error){.lang = screen->lang};
    if (event.key == TUI_PASTE) {
        take_paste(screen, tui_pasted());
        return true;
    }
    if (screen->is_typing) {
        return take_typed_key(screen, event.key);
    }
    int key = tui_latin(event.key);
    int calc_key = keyboard_find(key, screen->panel->calc.state.prefix >= CALC_PREFIX_REGISTER);
    if (calc_key >= 0) {
        press(screen, calc_key);
    } else if (key == TUI_CLICK) {
        take_click(screen, event.spot);
    } else if (!(screen->shows_notes && text_box_key(&screen->notes, key)) &&
               !take_debugger_key(screen, key)) {
        take_other_key(screen, key);
    }
    return key != 'q';
}

static void follow(PanelScreen *screen) {
    const Calc *calc = &screen->panel->calc;
    if (screen->followed_pc != calc->state.pc) {
        screen->followed_pc = calc->state.pc;
        screen->cursor = calc_cell(calc, calc->state.pc);
    }
    screen->cursor = (int)clamp_int(screen->cursor, 0, model_steps(calc->state.model) - 1);
}

/* Runs for up to a frame. `clock` is the host's time that the panel has been given. */
static void advance(FrontPanel *panel, double *clock) {
    double now = host_seconds();
    uint64_t ms = (uint64_t)((now - *clock) * 1000);
    *clock += (double)ms / 1000;
    panel_advance(panel, ms);
    while (panel_is_busy(panel) && panel_wait_ms(panel) == 0 &&
           host_seconds() < now + FRAME_SECONDS) {
        panel_advance(panel, 0);
    }
}

static double patience(const PanelScreen *screen) {
    if (!panel_is_busy(screen->panel)) {
        return screen->lit_key >= 0 ? FLASH_SECONDS : TUI_FOREVER;
    }
    double wait = (double)panel_wait_ms(screen->panel) / 1000;
    return wait == 0 ? 0 : fmin(fmax(wait, FRAME_SECONDS / 2), FLASH_SECONDS);
}

bool panel_screen(Desk *desk) {
    FrontPanel *panel = desk->panel;
    PanelScreen screen = {.desk = desk, .panel = panel, .lang = panel->message.lang, .lit_key = -1};
    if (!tui_open(screen.lang)) {
        return false;
    }
    tui_catch_pastes(true);
    follow(&screen);
    bool goes_on = confirm_change(&screen);
    for (double clock = host_seconds(), kept = 0; goes_on;) {
        /* What is shown is kept, but for a run and for keys that come faster than the disk. */
        if (host_seconds() > kept + KEEP_SECONDS || !(panel_is_busy(panel) || tui_has_input())) {
            keep(&screen);
            kept = host_seconds();
        }
        keeper_take_news(&panel->message);
        follow(&screen);
        panel_screen_draw(&screen, tui_canvas());
        Event event = tui_wait(patience(&screen));
        uint64_t steps = panel->calc.steps;
        if (event.key != TUI_NOTHING) {
            desk_share_eeprom(desk, &(Error){0});
        }
        advance(panel, &clock); /* before the key, which acts at this moment of the run */
        screen.is_flash_bright = panel->calc.steps != steps;
        goes_on = take_event(&screen, event) && confirm_change(&screen);
        screen.error.lang = screen.lang;
        desk_keep_eeprom(desk, &screen.error);
    }
    tui_catch_pastes(false);
    tui_close();
    return true;
}
