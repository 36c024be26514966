#include "play/batch.h"

#include "base/json.h"
#include "play/catalogue.h"
#include "play/frame.h"
#include "play/session.h"
#include "rules/referee.h"
#include "scene/scene_json.h"

static void write_moves(Json *json, const Frame *frame) {
    if (frame->is_open) {
        json_null(json, "moves");
        return;
    }
    json_begin_array(json, "moves");
    for (int i = 0; i < frame->action_count; i++) {
        json_string(json, NULL, frame->actions[i].words);
    }
    json_end_array(json);
}

static void write_results(Json *json, const Frame *frame) {
    if (frame->turn != TURN_OVER) {
        json_null(json, "results");
        return;
    }
    json_begin_array(json, "results");
    for (int seat = 0; seat < frame->seat_count; seat++) {
        json_string(json, NULL, outcome_id(frame->seats[seat].outcome));
    }
    json_end_array(json);
}

static void write_ranges(Json *json, const Frame *frame) {
    json_begin_array(json, "ranges");
    for (int i = 0; frame->is_open && i < frame->form_count; i++) {
        const Form *form = &frame->forms[i];
        json_begin_object(json, NULL);
        json_string(json, "verb", form->verb);
        json_begin_array(json, "args");
        for (int arg = 0; arg < form->field_count; arg++) {
            field_write_json(json, &form->fields[arg]);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_played(Json *json, const Play *play, int viewer, int first) {
    Text words = {0};
    json_begin_array(json, "played");
    for (int i = first; i < play->history.now; i++) {
        text_clear(&words);
        frame_print_move_for(&words, play, i, viewer, false);
        json_begin_object(json, NULL);
        if (play->history.movers[i] >= 0) {
            json_int(json, "seat", play->history.movers[i]);
        } else {
            json_null(json, "seat");
        }
        json_string(json, "move", text_string(&words));
        json_end_object(json);
    }
    json_end_array(json);
    text_free(&words);
}

static void write_reply(Text *out, const Play *play, int viewer, int first, const char *error) {
    Frame frame;
    frame_build_for(&frame, play, viewer);
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_bool(&json, "over", frame.turn == TURN_OVER);
    if (frame.turn == TURN_OVER) {
        json_null(&json, "turn");
    } else {
        json_int(&json, "turn", frame.turn);
    }
    write_moves(&json, &frame);
    write_results(&json, &frame);
    json_string(&json, "error", error ? error : frame.fault);
    write_ranges(&json, &frame);
    write_played(&json, play, viewer, first);
    json_string(&json, "hint", frame.hint);
    json_string(&json, "message",
                frame.message   ? frame.message
                : frame.setback ? frame.setback
                                : frame.verdict);
    scene_write_json(&json, "scene", &frame.scene);
    json_end_object(&json);
    frame_free(&frame);
}

void batch_write_reply(Text *out, Play *play, const char *error) {
    write_reply(out, play, play->is_veiled ? SEAT_NONE : frame_viewer(play), play_take_news(play),
                error);
}

void batch_write_turn(Text *out, const Play *play) {
    int seat = session_turn(play), first = play->history.now;
    while (first > 0 && play->history.movers[first - 1] != seat) {
        first--;
    }
    write_reply(out, play, seat, first, NULL);
}
