/* The game screen from the top: title, scene, status, message, controls and keys. */
#include "tui/play/screen.h"

#include "base/key_set.h"

enum { LOG_BESIDE_MAP_WIDTH = 110, MESSAGE_ROWS_MAX = 6 };

static void draw_title(const Screen *screen, Canvas canvas) {
    const Frame *frame = &screen->frame;
    Text seats = {0};
    for (int i = 0; i < frame->seat_count && !frame->game->is_tool; i++) {
        bool is_told = frame->seat_count > 1 || !frame->seats[i].is_human;
        if (is_told) {
            text_printf(&seats, "%s%s%s: %s", i ? "  " : "", i == frame->turn ? "▸" : " ",
                        frame->seats[i].name, frame->seats[i].player);
        }
    }
    title_draw(canvas, tr(screen->lang, frame->game->title), text_string(&seats));
    text_free(&seats);
}

static bool is_blank(const Glyph *glyph) {
    return glyph && (glyph->code == ' ' || glyph->code == U'·' || glyph->pen.style & STYLE_FILL);
}

/* Puts a pair of marks round what stands at an anchor, if its spot has room for them. */
static bool bracket(Canvas canvas, int x, int y, const uint32_t marks[2]) {
    int spot = canvas_at(canvas, x, y)->pen.spot;
    int ends[2] = {x, x};
    for (int side = 0; side < 2; side++) {
        const Glyph *glyph;
        do {
            ends[side] += side ? 1 : -1;
            glyph = canvas_at(canvas, ends[side], y);
        } while (glyph && glyph->pen.spot == spot && !is_blank(glyph));
        if (!is_blank(glyph) || (glyph->pen.spot && glyph->pen.spot != spot) ||
            glyph->pen.style & STYLE_FILL) {
            return false;
        }
    }
    for (int side = 0; side < 2; side++) {
        canvas_put(canvas, ends[side], y, marks[side], (Pen){.style = STYLE_BOLD});
    }
    return true;
}

static void mark_legal(Glyph *anchor) {
    if (is_blank(anchor)) {
        *anchor = (Glyph){U'•', {ROLE_AIM, anchor->pen.ground, STYLE_BOLD, anchor->pen.spot}};
    } else if (anchor->code < U'⠀' || anchor->code > U'⣿') {
        anchor->pen.style |= STYLE_UNDERLINE;
    }
}

/* Finds where the scene drew each legal spot, and marks those, the cursor and the spots clicked. */
static void mark_spots(Screen *screen, Canvas canvas) {
    KeySet spots = {.key_size = sizeof(int)};
    for (int i = 0; i < screen->pick_count && screen->picks[i].kind == PICK_SPOT; i++) {
        key_set_add(&spots, &screen->picks[i].spot);
        screen->picks[i].is_drawn = false;
    }
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        int x = i % canvas.width;
        int y = i / canvas.width;
        Glyph *glyph = canvas_at(canvas, x, y);
        int64_t index = glyph->pen.spot ? key_set_find(&spots, &glyph->pen.spot) : KEY_SET_NONE;
        bool is_anchor = glyph->pen.style & STYLE_ANCHOR;
        for (int click = 0; click < screen->click_count; click++) {
            if (glyph->pen.spot == screen->clicked[click]) {
                glyph->pen.ground = ROLE_WARNING;
                glyph->pen.style |= tui_has_grounds() ? 0 : STYLE_REVERSE;
            }
        }
        if (index == screen->focus && !(glyph->pen.style & STYLE_FILL)) {
            glyph->pen.ground = GROUND_CURSOR;
        }
        if (index != KEY_SET_NONE && is_anchor) {
            Pick *pick = &screen->picks[index];
            *pick = (Pick){PICK_SPOT,        pick->spot,     pick->action,
                           .is_drawn = true, SCENE_LEFT + x, SCENE_TOP + y};
            mark_legal(glyph);
            if (index == screen->focus && !bracket(canvas, x, y, U"[]") && !tui_has_grounds()) {
                glyph->pen.style ^= STYLE_REVERSE;
            }
        }
    }
    key_set_free(&spots);
}

static void draw_scene(Screen *screen, Canvas canvas) {
    Scene scene = screen->frame.scene;
    bool has_map = scene.count > 0 && scene.panels[0].kind == PANEL_MAP;
    if (screen->log_panel >= 0 && has_map && canvas.width < LOG_BESIDE_MAP_WIDTH) {
        scene.count = screen->log_panel;
    }
    screen->report = cells_draw(canvas, &scene, tui_has_grounds());
    if (!screen->report.picture_fits) {
        canvas_fill(canvas, (Rect){0, 0, canvas.width, 1}, ' ', (Pen){0});
        canvas_text(canvas, 1, 0, tr(screen->lang, N_("The picture needs a larger window.")),
                    (Pen){.role = ROLE_WARNING});
    }
    mark_spots(screen, canvas);
}

static void draw_prompt(Screen *screen, Canvas row) {
    const Pick *pick = choose_focused(screen);
    Text prompt = {.lang = screen->lang};
    if (screen->is_typing_value && pick && pick->kind == PICK_FIELD) {
        const Field *field = &screen->frame.forms[pick->form].extents[pick->field];
        text_printf(&prompt, "%s (", tr(screen->lang, field->label ? field->label : field->id));
        field_print_range(&prompt, field);
        text_add(&prompt, ") ");
    }
    int x = canvas_printf(row, 1, 0, (Pen){.style = STYLE_BOLD}, "%s> ", text_string(&prompt));
    editor_draw(&screen->editor, row, x, 0);
    text_free(&prompt);
}

static Role status_role(const Frame *frame) {
    if (frame->turn != TURN_OVER || frame->shown < frame->move_count || frame->viewer < 0 ||
        frame->game->is_tool) {
        return ROLE_INK;
    }
    bool has_won = false;
    for (int i = 0; i < frame->seat_count; i++) {
        has_won |= frame->seats[i].is_human && frame->seats[i].outcome == OUTCOME_WIN;
    }
    return has_won                                               ? ROLE_GOOD
           : frame->seats[frame->viewer].outcome == OUTCOME_LOSS ? ROLE_BAD
                                                                 : ROLE_INK;
}

static void draw_status(Screen *screen, Canvas row) {
    static const char *const MOTIONS[] = {[MOTION_RUN] = N_("Running"),
                                          [MOTION_AUTOPILOT] = N_("Autopilot"),
                                          [MOTION_REPLAY] = N_("Replay")};
    const Frame *frame = &screen->frame;
    const Pick *pick = choose_focused(screen);
    int x = canvas_text(row, 1, 0, frame->status,
                        (Pen){.role = status_role(frame), .style = STYLE_BOLD});
    if (screen->motion != MOTION_NONE) {
        x = canvas_printf(row, x + 2, 0, (Pen){.role = ROLE_WARNING}, "▶ %s ×%g",
                          tr(screen->lang, MOTIONS[screen->motion]),
                          (1 << (screen->speed + 2)) / 4.0);
    } else if (pick && pick->kind == PICK_SPOT) {
        const Action *action = &frame->actions[pick->action];
        if (action->spot_count == screen->click_count + 1 || !pick->is_drawn) {
            x = canvas_printf(row, x + 2, 0, (Pen){.role = ROLE_AIM}, "▸ %s", action->label);
        }
    }
    const LogLine *last = frame->log_count ? &frame->log[frame->log_count - 1] : NULL;
    if (last && last->seat >= 0 && last->seat != frame->viewer &&
        frame->shown == frame->move_count && !frame->game->is_tool) {
        const char *name = frame->seats[last->seat].name;
        int left = row.width - 3 - string_width(name) - string_width(last->label);
        canvas_printf(row, max_int(left, x + 2), 0, (Pen){.role = ROLE_FAINT}, "%s: %s", name,
                      last->label);
    }
}

static const char *message_of(const Screen *screen, Role *role) {
    const Frame *frame = &screen->frame;
    if (screen->notice.length) {
        *role = screen->is_error ? ROLE_BAD : ROLE_INK;
        return text_string(&screen->notice);
    }
    if (frame->setback && !frame->message) {
        *role = ROLE_BAD;
        return frame->setback;
    }
    *role = frame->message ? ROLE_HINT : frame->fault ? ROLE_BAD : ROLE_INK;
    return frame->message ? frame->message : frame->fault ? frame->fault : frame->verdict;
}

static void draw_cover(const Screen *screen, Canvas canvas) {
    Text text = {.lang = screen->lang};
    text_say(&text, N_("%s: press %c when no one else is looking."),
             screen->frame.seats[screen->frame.viewer].name, screen_cover_key(screen));
    int width = min_int(string_width(text_string(&text)), canvas.width);
    Rect place = {(canvas.width - width) / 2, canvas.height / 2 - 1, width, 3};
    canvas_paragraph(canvas_part(canvas, place), 0, text_string(&text), (Pen){.style = STYLE_BOLD});
    text_free(&text);
}

/* The rows between the status and the screen's end. */
typedef struct {
    int message, controls, keys;
} Foot;

/* So that the picture keeps its size, a long message first takes the second row of keys. */
static Foot plan_foot(Screen *screen, Canvas canvas, const char *message) {
    bool is_tall = canvas.height >= 32;
    Foot foot = {.keys = canvas.height >= 20 ? 2 : 1};
    foot.controls =
        min_int(controls_draw(screen, (Canvas){.width = canvas.width}, 0), is_tall ? 4 : 3);
    int usual = max_int((is_tall ? 4 : 2) - foot.controls,
                        canvas.height >= 20 && (is_tall || foot.controls < 3));
    foot.message = clamp_int(string_height(message, canvas.width - 2), usual,
                             max_int(usual, min_int(MESSAGE_ROWS_MAX, canvas.height / 4)));
    foot.keys = foot.message > usual ? 1 : foot.keys;
    return foot;
}

void screen_draw(void *context, Canvas canvas) {
    Screen *screen = context;
    Role role;
    const char *message = message_of(screen, &role);
    Foot foot = plan_foot(screen, canvas, message);
    int status = canvas.height - foot.keys - foot.controls - foot.message - 1;
    Canvas lines = canvas_part(canvas, (Rect){1, status + 1, canvas.width - 2, foot.message});
    draw_title(screen, canvas);
    if (screen_is_covered(screen)) {
        draw_cover(screen, canvas);
        message = text_string(&screen->notice);
    } else {
        draw_scene(screen,
                   canvas_part(canvas, (Rect){SCENE_LEFT, SCENE_TOP, canvas.width - 2 * SCENE_LEFT,
                                              status - SCENE_TOP}));
        Canvas row = canvas_part(canvas, (Rect){0, status, canvas.width, 1});
        (screen->is_typing ? draw_prompt : draw_status)(screen, row);
        int top = status + 1 + foot.message;
        controls_draw(screen, canvas_part(canvas, (Rect){0, top, canvas.width, foot.controls}),
                      top);
    }
    if (canvas_paragraph(lines, 0, message, (Pen){.role = role}) > lines.height) {
        canvas_text(lines, lines.width - 5, lines.height - 1, "… [W]", (Pen){.spot = -'W'});
    }
    KeyHint hints[HINTS_MAX];
    keys_draw(canvas, foot.keys, hints, keys_hints(screen, hints), screen->lang);
}
