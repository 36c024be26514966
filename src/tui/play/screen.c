#include "tui/play/screen.h"

#include "host/host.h"
#include "host/play_lines.h"
#include "host/play_typed.h"
#include "host/report.h"
#include "host/shelf.h"
#include "tui/play_screen.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double MACHINE_PAUSE_SECONDS = 0.45, STEP_SECONDS = 0.4, TICK_SECONDS = 0.1;
static const double REPLAY_SECONDS = 12;

void screen_say(Screen *screen, bool is_error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_clear(&screen->notice);
    text_vprintf(&screen->notice, tr(screen->lang, format), arguments);
    va_end(arguments);
    screen->is_error = is_error;
}

/* Adds the list of moves, unless the game shows a table of its own or moves too often for one. */
static void add_log(Screen *screen) {
    Frame *frame = &screen->frame;
    Scene *scene = &frame->scene;
    bool is_wanted = !frame->game->is_stepped && !frame->game->is_tool;
    for (int i = 0; i < scene->count; i++) {
        is_wanted &= scene->panels[i].kind != PANEL_TABLE;
    }
    screen->log_panel = is_wanted ? scene->count : -1;
    if (!is_wanted) {
        return;
    }
    bool has_names = frame->seat_count > 1;
    scene_table(scene, N_("Moves"), 1 + has_names);
    for (int i = 0; i <= has_names; i++) {
        scene_cell(scene, "%s", "");
    }
    for (int i = 0; i < frame->log_count - (frame->move_count - frame->shown); i++) {
        const LogLine *line = &frame->log[i];
        if (has_names) {
            const char *name = line->seat >= 0 ? frame->seats[line->seat].name : "";
            scene_cell(scene, "%s", name)->role = ROLE_FAINT;
        }
        scene_cell(scene, "%s", line->label);
    }
}

static void renew_frame(Screen *screen) {
    frame_free(&screen->frame);
    frame_build(&screen->frame, screen->play);
    screen->lang = screen->notice.lang = screen->frame.scene.lang;
    add_log(screen);
}

static void note_saved(Screen *screen) {
    text_clear(&screen->saved);
    play_save(screen->play, &screen->saved);
}

bool screen_has_unsaved_moves(const Screen *screen) {
    if (!screen->frame.can_undo || screen->frame.turn == TURN_OVER) {
        return false;
    }
    Text save = {0};
    play_save(screen->play, &save);
    bool differs = strcmp(text_string(&save), text_string(&screen->saved)) != 0;
    text_free(&save);
    return differs;
}

static bool send(Screen *screen, const char *format, va_list arguments) {
    Text line = {0};
    Text notice = {.lang = screen->lang};
    Error error = {.lang = screen->lang};
    text_vprintf(&line, format, arguments);
    bool is_done = play_do_typed(screen->play, text_string(&line), &notice, &error);
    if (!is_done || notice.length) {
        screen_say(screen, !is_done, "%s", is_done ? text_string(&notice) : error.message);
    }
    if (is_done && line_is_save(text_string(&line))) {
        note_saved(screen);
    }
    text_free(&line);
    text_free(&notice);
    renew_frame(screen);
    return is_done;
}

static bool keep_save(Screen *screen, Error *error) {
    return !screen->save_path || play_to_file(screen->play, screen->save_path, error);
}

static double pause_seconds(const Screen *screen) {
    const Frame *frame = &screen->frame;
    double seconds = frame->game->is_stepped ? STEP_SECONDS : MACHINE_PAUSE_SECONDS;
    if (screen->motion == MOTION_REPLAY) {
        seconds = fmin(fmax(REPLAY_SECONDS / max_int(frame->move_count, 1), 0.05), 0.7);
    }
    return ldexp(seconds, -screen->speed);
}

static void after_change(Screen *screen) {
    Error error = {.lang = screen->lang};
    if (!keep_save(screen, &error)) {
        screen_say(screen, true, "%s", error.message);
    }
    choose_reset(screen);
    screen->due = host_seconds() + pause_seconds(screen);
}

bool screen_do(Screen *screen, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bool is_done = send(screen, format, arguments);
    va_end(arguments);
    if (is_done) {
        after_change(screen);
    }
    return is_done;
}

bool screen_look(Screen *screen, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bool is_done = send(screen, format, arguments);
    va_end(arguments);
    return is_done;
}

void screen_new_game(Screen *screen) {
    Config config = *play_config(screen->play);
    config.seed = host_seed();
    Error error = {.lang = screen->lang};
    Play *play = play_new(&config, screen->lang, true, &error);
    if (!play) {
        screen_say(screen, true, "%s", error.message);
        return;
    }
    frame_free(&screen->frame);
    play_free(screen->play);
    screen->play = play;
    screen->motion = MOTION_NONE;
    screen->uncovered = SEAT_NONE;
    renew_frame(screen);
    after_change(screen);
}

void screen_set_motion(Screen *screen, Motion motion) {
    screen->motion = motion;
    if (motion == MOTION_REPLAY && screen->frame.shown == screen->frame.move_count) {
        screen_do(screen, "show 0");
    }
}

bool screen_is_covered(const Screen *screen) {
    const Frame *frame = &screen->frame;
    return frame->is_private && frame->turn != TURN_OVER && frame->viewer != screen->uncovered;
}

/* Only a game with a clock has time, and its list of moves may change with it. */
static void pass_time(Screen *screen) {
    double ms = floor(1000 * (host_seconds() - screen->ticked));
    screen->ticked += ms / 1000;
    if (screen->frame.is_ticking && ms >= 1) {
        Frame *frame = &screen->frame;
        int choices = frame->action_count + frame->form_count;
        int turn = frame->turn;
        screen_look(screen, "tick %.0f", fmin(ms, 864e5));
        if (frame->turn != turn || frame->action_count + frame->form_count != choices) {
            after_change(screen);
        }
    }
}

static bool moves_by_itself(const Screen *screen) {
    return (screen->frame.is_waiting || screen->motion != MOTION_NONE) &&
           !screen_is_covered(screen);
}

static void advance(Screen *screen) {
    const Frame *frame = &screen->frame;
    bool goes_on;
    if (screen->motion == MOTION_REPLAY) {
        goes_on = frame->shown < frame->move_count &&
                  screen_do(screen, "show %d", frame->shown + 1) &&
                  frame->shown < frame->move_count;
    } else {
        goes_on = frame->is_waiting                    ? screen_do(screen, "next")
                  : screen->motion == MOTION_AUTOPILOT ? screen_do(screen, "auto")
                                                       : choose_step(screen, 1);
        goes_on = goes_on && frame->turn != TURN_OVER;
    }
    screen->motion = goes_on ? screen->motion : MOTION_NONE;
}

static double seconds_to_wait(const Screen *screen) {
    double seconds = moves_by_itself(screen) ? fmax(screen->due - host_seconds(), 0) : INFINITY;
    seconds = screen->frame.is_ticking ? fmin(seconds, TICK_SECONDS) : seconds;
    return isinf(seconds) ? TUI_FOREVER : seconds;
}

static void run(Screen *screen) {
    screen->ticked = host_seconds();
    note_saved(screen);
    after_change(screen);
    while (!screen->is_done) {
        screen_draw(screen, tui_canvas());
        Event event = tui_wait(seconds_to_wait(screen));
        pass_time(screen);
        if (event.key != TUI_NOTHING) {
            keys_event(screen, event);
        }
        if (!screen->is_done && moves_by_itself(screen) && host_seconds() >= screen->due) {
            advance(screen);
        }
    }
}

int tui_play(Play **play, const char *save_path) {
    if (!tui_is_possible()) {
        play_set_paced(*play, false);
        return play_lines(*play, save_path);
    }
    Screen screen = {.play = *play, .save_path = save_path, .uncovered = SEAT_NONE};
    renew_frame(&screen);
    Error error = {.lang = screen.lang};
    int status = STATUS_BAD_INPUT;
    if (tui_open(screen.lang)) {
        if (keep_save(&screen, &error)) {
            run(&screen);
        }
        tui_close();
        status = !keep_save(&screen, &error) ? report_error(NULL, &error)
                 : host_interrupted()        ? STATUS_INTERRUPTED
                                             : STATUS_DONE;
    }
    *play = screen.play;
    frame_free(&screen.frame);
    text_free(&screen.notice);
    text_free(&screen.saved);
    free(screen.picks);
    return status;
}
