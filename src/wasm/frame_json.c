#include "wasm/frame_json.h"

#include "play/catalogue.h"
#include "rules/referee.h"
#include "scene/scene_json.h"

#include <math.h>

/* As in web/game/game.css: lesser pictures stand in pairs on a wide stage, and many gauges take a
 * strip under the main one. */
enum { WIDE_PX = 620, PAIR_GAP_PX = 16, FEW_GAUGES = 3, GAUGE_STRIP_PX = 110, LESSER_PX = 260 };

static bool has_gauge_strip(const Scene *scene, SvgSize room) {
    int count = 0;
    for (int i = 0; i < scene->count; i++) {
        count += scene->panels[i].kind == PANEL_GAUGE && !scene->panels[i].gauge.is_hidden;
    }
    return count > FEW_GAUGES && room.width >= WIDE_PX;
}

static int count_pictures(const Scene *scene) {
    int count = 0;
    for (int i = 0; i < scene->count; i++) {
        count += scene->panels[i].kind <= PANEL_HEAPS && !scene->panels[i].map.is_close_up;
    }
    return count;
}

/* Unlike a plot, a second map or board is needed for play, so some of it must be in view. */
static bool has_second_picture(const Scene *scene, int main) {
    for (int i = main + 1; i < scene->count; i++) {
        if (scene->panels[i].kind == PANEL_MAP || scene->panels[i].kind == PANEL_GRID) {
            return true;
        }
    }
    return false;
}

static bool has_close_up(const Scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        if (scene->panels[i].map.is_close_up) {
            return true;
        }
    }
    return false;
}

static SvgSize room_of(const Scene *scene, int index, SvgSize room) {
    int main = svg_main_panel(scene);
    if (index == main) {
        double strip = has_gauge_strip(scene, room) ? GAUGE_STRIP_PX : 0;
        strip += has_second_picture(scene, main) ? 0.6 * LESSER_PX : 0;
        double least = has_close_up(scene) ? 220 : 340;
        return (SvgSize){room.width, fmax(room.height - strip, fmin(room.height, least))};
    }
    if (scene->panels[index].map.is_close_up) {
        return (SvgSize){room.width, 0.55 * LESSER_PX};
    }
    bool is_paired = room.width >= WIDE_PX && count_pictures(scene) - (main >= 0) > 1;
    return (SvgSize){is_paired ? floor((room.width - PAIR_GAP_PX) / 2) : room.width,
                     scene->panels[index].kind == PANEL_PLOT ? 0.75 * LESSER_PX : LESSER_PX};
}

static void write_cells(Json *json, const Panel *panel) {
    json_int(json, "columns", panel->columns);
    json_bool(json, "keepsStart", panel->keeps_start);
    json_begin_array(json, "cells");
    for (int i = 0; i < panel->count; i++) {
        json_begin_object(json, NULL);
        json_string(json, "text", panel->cells[i].text);
        json_string(json, "role", role_id(panel->cells[i].role));
        json_int(json, "spot", panel->cells[i].spot);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_panel(Json *json, const Panel *panel, SvgSize room, bool is_main) {
    json_begin_object(json, NULL);
    json_bool(json, "isMain", is_main);
    json_bool(json, "isPrompt", panel->is_prompt);
    json_bool(json, "isCloseUp", panel->map.is_close_up);
    if (panel->kind == PANEL_TABLE) {
        json_string(json, "kind", "table");
        json_string(json, "title", panel->title);
        write_cells(json, panel);
    } else {
        panel_write_json(json, panel);
    }
    if (panel->kind == PANEL_GAUGE) {
        bool is_dark = panel->gauge.style == GAUGE_LAMP && panel->gauge.value == 0;
        json_string(json, "role", role_id(is_dark ? ROLE_FAINT : panel->gauge.role));
    }
    if (panel->kind != PANEL_TABLE && panel->kind != PANEL_NOTE) {
        Text svg = {.lang = json->out->lang};
        svg_write_panel(&svg, panel, room);
        json_string(json, "svg", text_string(&svg));
        text_free(&svg);
    }
    json_end_object(json);
}

static void write_panels(Json *json, const Scene *scene, SvgSize room) {
    json_bool(json, "hasGaugeStrip", has_gauge_strip(scene, room));
    json_begin_array(json, "panels");
    for (int i = 0; i < scene->count; i++) {
        if (!scene->panels[i].gauge.is_hidden) {
            write_panel(json, &scene->panels[i], room_of(scene, i, room),
                        i == svg_main_panel(scene));
        }
    }
    json_end_array(json);
}

static void write_seats(Json *json, const Frame *frame) {
    json_begin_array(json, "seats");
    for (int i = 0; i < frame->seat_count; i++) {
        const FrameSeat *seat = &frame->seats[i];
        json_begin_object(json, NULL);
        json_string(json, "name", seat->name);
        json_string(json, "player", seat->player);
        json_bool(json, "isHuman", seat->is_human);
        json_string(json, "outcome", frame->turn == TURN_OVER ? outcome_id(seat->outcome) : NULL);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_actions(Json *json, const Frame *frame) {
    json_begin_array(json, "actions");
    for (int i = 0; i < frame->action_count; i++) {
        const Action *action = &frame->actions[i];
        json_begin_object(json, NULL);
        json_string(json, "words", action->words);
        json_string(json, "label", action->label);
        json_begin_array(json, "spots");
        for (int click = 0; click < action->spot_count; click++) {
            json_int(json, NULL, action->spots[click]);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_fields(Json *json, const char *key, const Field *fields, int count) {
    json_begin_array(json, key);
    for (int i = 0; i < count; i++) {
        field_write_json(json, &fields[i]);
    }
    json_end_array(json);
}

static void write_forms(Json *json, const Frame *frame) {
    json_begin_array(json, "forms");
    for (const Form *form = frame->forms; form < frame->forms + frame->form_count; form++) {
        json_begin_object(json, NULL);
        json_string(json, "verb", form->verb);
        json_string(json, "label", form->label ? form->label : form->verb);
        json_int(json, "radix", form->fields[0].radix);
        write_fields(json, "fields", form->fields, form->field_count);
        write_fields(json, "extents", form->extents, form->field_count);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_switches(Json *json, const Frame *frame) {
    json_begin_array(json, "switches");
    for (int i = 0; frame->game->switches && frame->game->switches[i]; i++) {
        Field field = *frame->game->switches[i];
        field.initial = frame->switches[i];
        field_write_json(json, &field);
    }
    json_end_array(json);
}

static void write_log(Json *json, const Frame *frame) {
    json_begin_array(json, "log");
    for (int i = 0; i < frame->log_count; i++) {
        json_begin_object(json, NULL);
        json_int(json, "seat", frame->log[i].seat);
        json_string(json, "words", frame->log[i].words);
        json_string(json, "label", frame->log[i].label);
        json_end_object(json);
    }
    json_end_array(json);
}

void frame_write_json(Json *json, const Frame *frame, SvgSize room) {
    json_string(json, "game", frame->game->id);
    json_bool(json, "isStepped", frame->game->is_stepped);
    json_string(json, "ringKeys", frame->game->ring_keys);
    json_bool(json, "isOver", frame->turn == TURN_OVER);
    json_int(json, "turn", frame->turn);
    json_int(json, "viewer", frame->viewer);
    json_string(json, "status", frame->status);
    json_string(json, "verdict", frame->verdict);
    json_string(json, "message", frame->message);
    json_string(json, "fault", frame->fault);
    json_string(json, "setback", frame->setback);
    json_bool(json, "isCrowded", frame->is_crowded);
    json_string(json, "hint", frame->hint);
    json_int(json, "moveCount", frame->move_count);
    json_int(json, "shown", frame->shown);
    json_bool(json, "canPoint", frame->can_point);
    json_bool(json, "canUndo", frame->can_undo);
    json_bool(json, "canRedo", frame->can_redo);
    json_bool(json, "canHint", frame->can_hint);
    json_bool(json, "canAuto", frame->can_auto);
    json_bool(json, "canTakeOver", frame->can_take_over);
    json_bool(json, "isWaiting", frame->is_waiting);
    json_bool(json, "isTicking", frame->is_ticking);
    json_bool(json, "isPrivate", frame->is_private);
    write_seats(json, frame);
    write_actions(json, frame);
    write_forms(json, frame);
    write_switches(json, frame);
    write_log(json, frame);
    write_panels(json, &frame->scene, room);
}
