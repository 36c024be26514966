/* The layout: the calculator, the listing and the registers side by side, and words below. */
#include "calc/opcode.h"
#include "panel/explain.h"
#include "panel/program.h"
#include "program/interface.h"
#include "tui/panel/screen.h"

#include <inttypes.h>

enum { LISTING_WIDTH = 20, REGISTERS_WIDTH = 18, WORDS_ROWS = 4, HINT_ROWS = 2 };

static const KeyHint HINTS[] = {
    {"?", NC_("calculator", "help"), '?'},     {":", NC_("calculator", "command"), ':'},
    {"!", NC_("calculator", "start"), '!'},    {"z", NC_("calculator", "go/pause"), 'z'},
    {"]", NC_("calculator", "step"), ']'},     {"[", NC_("calculator", "back"), '['},
    {"o", NC_("calculator", "over"), 'o'},     {"b", NC_("calculator", "breakpoint"), 'b'},
    {"=", NC_("calculator", "edit"), '='},     {"v", NC_("calculator", "speed"), 'v'},
    {"Tab", NC_("calculator", "notes"), '\t'}, {"q", NC_("calculator", "quit"), 'q'},
};

void panel_screen_notes(const FrontPanel *panel, Text *out) {
    const Listing *listing = &panel->listing;
    for (int i = 0; i < listing->warning_count; i++) {
        text_printf(out, "! %s\n", listing->warnings[i].message);
    }
    panel_notes(panel, out);
    if (program_view(panel).program.length == 0) {
        text_say(out, N_("There is no program. Paste a listing, press F ПРГ and type one, or give "
                         "the command \":open factorial\"."));
        return;
    }
    Text keys = {0};
    panel_start_keys(panel, &keys);
    text_say(out, N_("The key ! starts it: %s"), keys.bytes);
    text_free(&keys);
}

static void draw_title(const PanelScreen *screen, Canvas canvas) {
    const FrontPanel *panel = screen->panel;
    Text title = {0}, note = {.lang = screen->lang};
    text_printf(&title, *panel->listing.title ? "%s · %s" : "%s",
                model_title(panel->calc.state.model), panel->listing.title);
    text_printf(&note, "%s · ", tr(screen->lang, panel_mode_name(panel)));
    if (panel->speed == PANEL_FLAT_OUT) {
        text_say(&note, N_("flat out"));
    } else if (panel->speed == 1) {
        text_say(&note, N_("real speed"));
    } else {
        text_printf(&note, "×%d", panel->speed);
    }
    int room = canvas.width - string_width(note.bytes) - 2;
    title_draw(canvas, "", note.bytes);
    title_draw(canvas_part(canvas, (Rect){0, 0, room, 1}), title.bytes, NULL);
    text_free(&title);
    text_free(&note);
}

static void draw_count(Canvas canvas, int y, uint64_t count, Pen pen) {
    const char *suffix = " kMGTPE";
    while (count > (*suffix == ' ' ? 9999 : 999)) {
        count /= 1000;
        suffix++;
    }
    if (*suffix == ' ') {
        canvas_printf(canvas, LISTING_WIDTH - 5, y, pen, "%4" PRIu64, count);
    } else {
        canvas_printf(canvas, LISTING_WIDTH - 5, y, pen, "%3" PRIu64 "%c", count, *suffix);
    }
}

static void draw_cell(const PanelScreen *screen, const ProgramView *view, Canvas canvas, int y,
                      int cell) {
    const FrontPanel *panel = screen->panel;
    const CalcState *state = &panel->calc.state;
    const PanelCell *about = &panel->cells[cell];
    bool is_next = cell == calc_cell(&panel->calc, state->pc);
    Pen pen = row_pen(cell == screen->cursor, SPOT_CELL + cell), faint = pen, mark = pen;
    faint.role = ROLE_FAINT;
    mark.role = ROLE_BAD;
    mark.spot = SPOT_BREAKPOINT + cell;
    char name[PROGRAM_NAME_SIZE];
    canvas_fill(canvas, (Rect){0, y, canvas.width - 1, 1}, ' ', pen);
    canvas_text(canvas, 0, y, about->has_breakpoint ? "●" : " ", mark);
    canvas_text(canvas, 1, y, is_next ? "▶" : " ", pen);
    canvas_printf(canvas, 2, y, faint, "%02X %02X", address_from_step(cell), state->code[cell]);
    bool is_minor = view->outline.is_operand[cell] || cell >= view->program.length;
    canvas_text(canvas, 8, y, program_name(view, cell, name), is_minor ? faint : pen);
    if (about->count > 0) {
        draw_count(canvas, y, about->count, faint);
    }
    if (about->count > 0 && canvas.width > LISTING_WIDTH + 8) {
        canvas_printf(canvas, LISTING_WIDTH, y, faint, about->ms < 99999000 ? "%7.1f" : "%7.1g",
                      (double)about->ms / 1000);
    }
    canvas_text_within(canvas, LISTING_WIDTH + 9, y, canvas.width - LISTING_WIDTH - 10,
                       panel->listing.steps[cell].comment, faint);
}

static void draw_listing(PanelScreen *screen, Canvas canvas) {
    const CalcState *state = &screen->panel->calc.state;
    int size = model_steps(state->model), rows = canvas.height - 1;
    int margin = (int)min_int(2, rows / 3);
    screen->top =
        (int)clamp_int(screen->top, screen->cursor - rows + 1 + margin, screen->cursor - margin);
    screen->top = (int)max_int(0, min_int(screen->top, size - rows));
    ProgramView view = program_view(screen->panel);
    for (int y = 0; y < rows && screen->top + y < size; y++) {
        draw_cell(screen, &view, canvas, y, screen->top + y);
    }
    int x = canvas_text(canvas, 0, rows, "В/О", (Pen){.role = ROLE_FAINT});
    for (int i = 0; i < CALC_RETURNS; i++) {
        Pen pen = {.role = state->returns[i] ? ROLE_INK : ROLE_FAINT};
        x = canvas_printf(canvas, x, rows, pen, " %02X", state->returns[i]);
    }
}

static void draw_registers(const FrontPanel *panel, Canvas canvas) {
    const Moment *last = timeline_last(&panel->timeline);
    Calc before = last ? last->before : panel->calc;
    if (last && last->steps > 0) {
        calc_run(&before, panel->is_paused ? last->steps - 1 : 0);
    }
    Interface *interface = interface_of(&panel->listing.program);
    for (int row = 0; row < PROGRAM_VALUES; row++) {
        int index = (row + CALC_MAX_REGISTERS) % PROGRAM_VALUES;
        Dec value, old;
        char text[EXPLAIN_NUMBER_SIZE];
        if (!panel_value(&panel->calc, index, &value)) {
            continue;
        }
        panel_value(&before, index, &old);
        Pen pen = {.role = value.bits ? ROLE_INK : ROLE_FAINT, .spot = SPOT_REGISTER + index};
        Pen name = {index < CALC_MAX_REGISTERS ? ROLE_WATER : ROLE_GOOD, 0, STYLE_BOLD, pen.spot};
        if (panel->is_paused && old.bits != value.bits) {
            pen = (Pen){ROLE_WARNING, 0, STYLE_BOLD, pen.spot};
        }
        canvas_fill(canvas, (Rect){0, row, canvas.width, 1}, ' ', pen);
        canvas_text(canvas, 0, row, program_value_name(index), name);
        canvas_text(canvas, 2, row, panel->is_watched[index] ? "●" : "", (Pen){.role = ROLE_BAD});
        int end = canvas_text(canvas, 3, row, explain_number(value, text), pen);
        const Named *named = interface ? interface_register(interface, index) : NULL;
        if (named) {
            canvas_text_within(canvas, end + 1, row, canvas.width - end - 1,
                               named->label ? tr(panel->message.lang, named->label) : named->id,
                               (Pen){.role = ROLE_FAINT, .spot = pen.spot});
        }
    }
    interface_free(interface);
}

/* From row `y`; returns the next. It empties the text. */
static int draw_paragraph(Canvas canvas, int y, Text *text, Role role) {
    y += text->length > 0 ? canvas_paragraph(canvas, y, text->bytes, (Pen){.role = role}) : 0;
    text_clear(text);
    return y;
}

static void draw_words(const PanelScreen *screen, Canvas canvas) {
    const FrontPanel *panel = screen->panel;
    const CalcState *state = &panel->calc.state;
    Text text = {.lang = screen->lang};
    text_add(&text, screen->error.message);
    int y = draw_paragraph(canvas, 0, &text, ROLE_BAD);
    text_add(&text, text_string(&panel->message));
    y = draw_paragraph(canvas, y, &text, panel->calc.fault.kind ? ROLE_BAD : ROLE_WARNING);
    if (state->mode == CALC_MODE_HUNG) {
        text_say(&text, N_("The machine hangs: step back, or reset it."));
    } else if (state->mode == CALC_MODE_PROGRAMMING) {
        text_say(&text, N_("Keys now go into the program. F АВТ leaves."));
    } else if (panel->is_paused) {
        explain_step(&panel->calc, &text);
        y = draw_paragraph(canvas, y, &text, ROLE_INK);
        explain_trick(&panel->calc, &text);
        y = draw_paragraph(canvas, y, &text, ROLE_HINT);
    } else if (y == 0 && !screen->shows_notes) {
        panel_screen_notes(panel, &text);
    }
    draw_paragraph(canvas, y, &text, ROLE_FAINT);
    text_free(&text);
}

static void draw_command_line(const PanelScreen *screen, Canvas canvas, int y) {
    const FrontPanel *panel = screen->panel;
    const PanelCell *about = &panel->cells[screen->cursor];
    if (screen->is_typing) {
        editor_draw(&screen->editor, canvas,
                    canvas_text(canvas, 1, y, ":", (Pen){.role = ROLE_GOOD}), y);
        return;
    }
    Text text = {.lang = screen->lang};
    if (about->count > 0) {
        text_say(&text, N_("Step %02X: count %lld, %.1f s. All steps: %lld, %.1f s."),
                 address_from_step(screen->cursor), (long long)about->count,
                 (double)about->ms / 1000, (long long)panel->calc.steps,
                 (double)calc_elapsed_ms(&panel->calc) / 1000);
    }
    text_printf(&text, text.length ? " %s" : "%s", panel->listing.steps[screen->cursor].comment);
    canvas_text_within(canvas, 1, y, canvas.width - 2, text.bytes, (Pen){.role = ROLE_FAINT});
    text_free(&text);
}

static void draw_notes(PanelScreen *screen, Canvas canvas) {
    Text notes = {.lang = screen->lang};
    panel_screen_notes(screen->panel, &notes);
    text_box_draw(&screen->notes, canvas, text_string(&notes));
    text_free(&notes);
}

void panel_screen_draw(PanelScreen *screen, Canvas canvas) {
    int line_y = canvas.height - HINT_ROWS - 1;
    int body = (int)max_int(line_y - 1 - WORDS_ROWS, FACE_HEIGHT);
    int registers_x = (int)clamp_int(canvas.width - REGISTERS_WIDTH, FACE_WIDTH + 1 + LISTING_WIDTH,
                                     FACE_WIDTH + 64);
    draw_title(screen, canvas);
    face_draw(screen, canvas_part(canvas, (Rect){0, 1, FACE_WIDTH, body}), !screen->shows_notes);
    if (screen->shows_notes) {
        draw_notes(screen, canvas_part(canvas, (Rect){1, 5, FACE_WIDTH - 1, body - 4}));
    }
    Rect listing = {FACE_WIDTH + 1, 1, registers_x - FACE_WIDTH - 1, body};
    draw_listing(screen, canvas_part(canvas, listing));
    draw_registers(screen->panel,
                   canvas_part(canvas, (Rect){registers_x, 1, REGISTERS_WIDTH, line_y - 1}));
    Rect words = {1, body + 1, registers_x - 2, line_y - body - 1};
    if (body >= FACE_HEIGHT + WORDS_ROWS && !screen->shows_notes) {
        words = (Rect){1, FACE_HEIGHT + 2, FACE_WIDTH - 1, line_y - FACE_HEIGHT - 2};
    }
    draw_words(screen, canvas_part(canvas, words));
    draw_command_line(screen, canvas, line_y);
    keys_draw(canvas, HINT_ROWS, HINTS, COUNT_OF(HINTS), screen->lang);
}
