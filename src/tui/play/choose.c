/* Choosing a move: by spots of the picture, by buttons, or by the fields of a form. */
#include "tui/play/screen.h"

#include "base/memory.h"
#include "base/words.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const Pick *choose_focused(const Screen *screen) {
    return screen->pick_count ? &screen->picks[screen->focus] : NULL;
}

static int find_spot(const Screen *screen, int spot) {
    for (int i = 0; i < screen->pick_count; i++) {
        if (screen->picks[i].spot == spot) {
            return i;
        }
    }
    return -1;
}

static void add_pick(Screen *screen, Pick pick) {
    pick.spot = pick.kind == PICK_SPOT ? pick.spot : CONTROL_SPOTS + screen->pick_count;
    screen->picks[screen->pick_count++] = pick;
}

static void list_picks(Screen *screen) {
    const Frame *frame = &screen->frame;
    size_t most = frame->action_count + VERBS_MAX * (ARGS_MAX + 1);
    screen->picks = memory_resize(screen->picks, most * sizeof(Pick));
    screen->pick_count = screen->focus = 0;
    int done = screen->click_count;
    for (int i = 0; i < frame->action_count; i++) {
        const Action *action = &frame->actions[i];
        if (action->spot_count > done &&
            memcmp(action->spots, screen->clicked, done * sizeof(int)) == 0 &&
            find_spot(screen, action->spots[done]) < 0) {
            add_pick(screen, (Pick){PICK_SPOT, .spot = action->spots[done], .action = i});
        }
    }
    for (int i = 0; i < frame->action_count && !frame->form_count && !done; i++) {
        if (frame->actions[i].spot_count == 0) {
            add_pick(screen, (Pick){PICK_BUTTON, .action = i});
        }
    }
    for (int i = 0; i < frame->form_count && !done; i++) {
        if (frame->form_count > 1 || frame->forms[i].field_count == 0) {
            add_pick(screen, (Pick){PICK_FORM, .form = i});
        }
        for (int field = 0; field < frame->forms[i].field_count; field++) {
            add_pick(screen, (Pick){PICK_FIELD, .form = i, .field = field});
        }
    }
}

static bool completes_action(const Screen *screen, const Pick *pick) {
    return pick->kind == PICK_BUTTON ||
           (pick->kind == PICK_SPOT &&
            screen->frame.actions[pick->action].spot_count == screen->click_count + 1);
}

static void print_form(Text *out, const Screen *screen, int index) {
    const Form *form = &screen->frame.forms[index];
    text_add(out, form->verb);
    for (int i = 0; i < form->field_count; i++) {
        text_add_char(out, ' ');
        field_print(out, &form->fields[i], screen->values[index][i]);
    }
}

/* Previews what the cursor stands on. */
static void aim(Screen *screen) {
    const Pick *pick = choose_focused(screen);
    Text words = {0};
    if (pick && pick->kind >= PICK_FORM) {
        print_form(&words, screen, pick->form);
    } else if (pick && completes_action(screen, pick)) {
        text_add(&words, screen->frame.actions[pick->action].words);
    }
    if (pick) {
        screen_look(screen, "aim %s", text_string(&words));
    }
    text_free(&words);
}

static void focus_action(Screen *screen, int index) {
    const Action *action = &screen->frame.actions[index];
    screen->click_count = max_int(action->spot_count - 1, 0);
    memcpy(screen->clicked, action->spots, sizeof screen->clicked);
    list_picks(screen);
    for (int i = 0; i < screen->pick_count; i++) {
        if (screen->picks[i].kind <= PICK_BUTTON && screen->picks[i].action == index) {
            screen->focus = i;
        }
    }
}

static void focus_hint(Screen *screen) {
    const Frame *frame = &screen->frame;
    for (int i = 0; i < frame->action_count; i++) {
        if (strcmp(frame->actions[i].words, frame->hint) == 0) {
            focus_action(screen, i);
        }
    }
    size_t length = strcspn(frame->hint, " ");
    for (int i = 0; i < screen->pick_count; i++) {
        const Pick *pick = &screen->picks[i];
        const char *verb = pick->kind >= PICK_FORM ? frame->forms[pick->form].verb : "";
        if (strlen(verb) == length && strncmp(verb, frame->hint, length) == 0) {
            const Pick *focused = choose_focused(screen);
            bool is_there = focused->kind >= PICK_FORM && focused->form == pick->form;
            screen->focus = is_there ? screen->focus : i;
        }
    }
}

static void read_values(Screen *screen) {
    for (int i = 0; i < screen->frame.form_count; i++) {
        for (int field = 0; field < screen->frame.forms[i].field_count; field++) {
            screen->values[i][field] = screen->frame.forms[i].fields[field].initial;
        }
    }
}

void choose_reset(Screen *screen) {
    /* Where one person left the cursor may be their secret. */
    bool is_handed_over = screen->frame.is_private && screen->chooser != screen->frame.viewer;
    Pick former = screen->pick_count && !is_handed_over ? screen->picks[screen->focus] : (Pick){0};
    screen->chooser = screen->frame.viewer;
    screen->click_count = 0;
    screen->last_pointing = (Event){0};
    list_picks(screen);
    read_values(screen);
    int same = former.kind == PICK_BUTTON ? -1 : find_spot(screen, former.spot);
    screen->focus = max_int(same, 0);
    if (screen->frame.hint && screen->pick_count) {
        focus_hint(screen);
    } else if (screen->pick_count && choose_focused(screen)->kind <= PICK_BUTTON) {
        aim(screen);
    }
}

bool choose_back(Screen *screen) {
    if (screen->click_count == 0) {
        return false;
    }
    int spot = screen->clicked[--screen->click_count];
    list_picks(screen);
    screen->focus = max_int(find_spot(screen, spot), 0);
    aim(screen);
    return true;
}

bool choose_step(Screen *screen, int times) {
    const Pick *pick = choose_focused(screen);
    if (!pick) {
        return false;
    }
    if (pick->kind <= PICK_BUTTON) {
        return screen_do(screen, "repeat %d %s", times, screen->frame.actions[pick->action].words);
    }
    Text words = {0};
    print_form(&words, screen, pick->form);
    bool is_made = screen_do(screen, "repeat %d %s", times, text_string(&words));
    text_free(&words);
    return is_made;
}

static void activate(Screen *screen) {
    const Pick *pick = choose_focused(screen);
    if (pick->kind >= PICK_FORM || completes_action(screen, pick)) {
        choose_step(screen, 1);
        return;
    }
    screen->clicked[screen->click_count++] = pick->spot;
    list_picks(screen);
    aim(screen);
}

static const Field *extent_of(const Screen *screen, const Pick *pick) {
    return &screen->frame.forms[pick->form].extents[pick->field];
}

static void set_value(Screen *screen, int64_t value) {
    const Pick *pick = choose_focused(screen);
    const Field *field = extent_of(screen, pick);
    screen->values[pick->form][pick->field] = clamp_int(value, field->min, field_max(field));
    aim(screen);
}

static void nudge(Screen *screen, int steps) {
    const Pick *pick = choose_focused(screen);
    const Field *field = extent_of(screen, pick);
    int64_t value = screen->values[pick->form][pick->field] + steps * field_step(field);
    int64_t circle = 360;
    for (int i = 0; i < field->decimals; i++) {
        circle *= 10;
    }
    if (field->kind == FIELD_ANGLE && field->max - field->min + field_step(field) >= circle) {
        value += value < field->min ? circle : value > field->max ? -circle : 0;
    }
    set_value(screen, value);
}

void choose_typed_values(Screen *screen, const char *line) {
    const Pick *pick = choose_focused(screen);
    const Form *form = &screen->frame.forms[pick->form];
    char *copy = memory_copy_string(line);
    char *rest = copy;
    const char *first = cut_word(&rest);
    Error error = {.lang = screen->lang};
    int64_t value;
    if (*trim(rest) || form->field_count == 1) {
        screen_do(screen, "repeat 1 %s %s", form->verb, line);
    } else if (first && field_parse(extent_of(screen, pick), first, &value, &error) &&
               field_check(extent_of(screen, pick), value, &error)) {
        bool is_last = pick->field + 1 == form->field_count;
        set_value(screen, value);
        screen->focus += !is_last;
    } else if (first) {
        screen_say(screen, true, "%s", error.message);
    }
    free(copy);
}

static void shift_focus(Screen *screen, int by) {
    screen->focus = (screen->focus + by + screen->pick_count) % screen->pick_count;
    aim(screen);
}

/* To the nearest pick that way; in the order of the list where some are out of sight. */
static void move_focus(Screen *screen, int right, int down) {
    const Pick *from = choose_focused(screen);
    int best = screen->focus;
    int best_cost = INT_MAX;
    bool are_all_drawn = true;
    for (int i = 0; i < screen->pick_count; i++) {
        const Pick *pick = &screen->picks[i];
        int dx = pick->x - from->x;
        int dy = 2 * (pick->y - from->y);
        int ahead = right * dx + down * dy;
        int cost = ahead + 3 * abs(right ? dy : dx);
        are_all_drawn &= pick->is_drawn;
        if (pick->is_drawn && ahead > 0 && cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    bool is_lost = !from->is_drawn || (best == screen->focus && (!are_all_drawn || down));
    shift_focus(screen, is_lost || from->kind >= PICK_FORM ? right + down : best - screen->focus);
}

/* A goal that is within a cell and a half of the point, or else the point. */
static Point snap(const Screen *screen, Point at) {
    const Scene *scene = &screen->frame.scene;
    Box box = screen->report.box;
    double across = 1.5 * (box.high.x - box.low.x) / screen->report.map.width;
    double down = 1.5 * fabs(box.high.y - box.low.y) / screen->report.map.height;
    for (const Panel *map = scene->panels; map < scene->panels + scene->count; map++) {
        for (int i = 0; map->kind == PANEL_MAP && i < map->count; i++) {
            const Item *item = &map->items[i];
            if (item->is_goal && fabs(item->at.x - at.x) < across &&
                fabs(item->at.y - at.y) < down) {
                return item->at;
            }
        }
    }
    return at;
}

/* A second click on the same place makes the move. */
static void point(Screen *screen, Event event, Point at) {
    Event last = screen->last_pointing;
    if (last.key && last.x == event.x && last.y == event.y) {
        choose_step(screen, 1);
    } else if (screen_look(screen, "point %.6f %.6f", at.x, at.y)) {
        read_values(screen);
        screen->last_pointing = event;
    }
}

static void click(Screen *screen, Event event) {
    bool undoes = screen->click_count && screen->clicked[screen->click_count - 1] == event.spot;
    while (find_spot(screen, event.spot) < 0 && choose_back(screen)) {
    }
    int index = undoes ? -1 : find_spot(screen, event.spot);
    Point at;
    if (index >= 0) {
        screen->focus = index;
        const Pick *pick = choose_focused(screen);
        if (pick->kind != PICK_FIELD) {
            activate(screen);
        } else if (event.x >= pick->x && event.x < pick->x + pick->width) {
            const Field *field = extent_of(screen, pick);
            double share = (event.x - pick->x) / (double)max_int(pick->width - 1, 1);
            double value = field->min + share * (double)(field_max(field) - field->min);
            int64_t step = field_step(field);
            set_value(screen, (int64_t)(value / step + (value < 0 ? -0.5 : 0.5)) * step);
        }
    } else if (screen->frame.can_point &&
               cells_point(&screen->report, event.x - SCENE_LEFT, event.y - SCENE_TOP, &at)) {
        point(screen, event, snap(screen, at));
    }
}

static const char *find_ring_key(const Screen *screen, int key) {
    const char *keys = screen->frame.game->ring_keys;
    bool can_choose = keys && screen->frame.action_count > 0 && key > 0 && key < CHAR_MAX;
    return can_choose ? strchr(keys, key) : NULL;
}

bool choose_is_ring_key(const Screen *screen, int key) {
    return find_ring_key(screen, key) != NULL;
}

static void turn_ring(Screen *screen, int meaning) {
    int count = screen->frame.action_count;
    if (meaning == 2) {
        activate(screen);
    } else {
        focus_action(screen, (choose_focused(screen)->action + (meaning ? count - 1 : 1)) % count);
        aim(screen);
    }
}

static bool field_key(Screen *screen, int key) {
    const Field *field = extent_of(screen, choose_focused(screen));
    switch (key) {
    case TUI_LEFT:
    case TUI_WHEEL_DOWN: nudge(screen, -1); return true;
    case TUI_RIGHT:
    case TUI_WHEEL_UP: nudge(screen, 1); return true;
    case TUI_SHIFT_LEFT:
    case TUI_PAGE_DOWN: nudge(screen, -10); return true;
    case TUI_SHIFT_RIGHT:
    case TUI_PAGE_UP: nudge(screen, 10); return true;
    case TUI_HOME: set_value(screen, field->min); return true;
    case TUI_END: set_value(screen, field_max(field)); return true;
    default: return false;
    }
}

bool choose_event(Screen *screen, Event event) {
    const Pick *pick = choose_focused(screen);
    const char *ring_key = find_ring_key(screen, tui_latin(event.key));
    if (!pick || (pick->kind == PICK_FIELD && field_key(screen, event.key))) {
        return pick != NULL;
    }
    if (ring_key) {
        turn_ring(screen, (int)(ring_key - screen->frame.game->ring_keys) % 3);
        return true;
    }
    switch (event.key) {
    case TUI_LEFT: move_focus(screen, -1, 0); return true;
    case TUI_RIGHT: move_focus(screen, 1, 0); return true;
    case TUI_UP: move_focus(screen, 0, -1); return true;
    case TUI_DOWN: move_focus(screen, 0, 1); return true;
    case TUI_TAB: shift_focus(screen, 1); return true;
    case TUI_BACK_TAB: shift_focus(screen, -1); return true;
    case ' ':
    case TUI_ENTER: activate(screen); return true;
    case TUI_CLICK: click(screen, event); return true;
    case TUI_BACKSPACE: return choose_back(screen);
    default: return false;
    }
}
