#include "tui/play/screen.h"

#include "host/host.h"
#include "host/play_lines.h"
#include "host/play_typed.h"
#include "host/report.h"
#include "tui/play_screen.h"

#include <math.h>
#include <stdlib.h>

static const double MACHINE_PAUSE_SECONDS = 0.45, STEP_SECONDS = 0.4, TICK_SECONDS = 0.1;
static const double REPLAY_SECONDS = 12, CLOCK_KEEP_SECONDS = 2;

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

static bool may_write(Screen *screen, const char *line) {
    Text path = {0};
    bool is_meant = !line_names_file(line, &path) ||
                    !game_file_is_foreign(&screen->kept, text_string(&path)) ||
                    tui_confirm_replacing(screen->lang, text_string(&path), screen_draw, screen);
    text_free(&path);
    return is_meant;
}

static bool send(Screen *screen, const char *format, va_list arguments) {
    Text line = {0};
    Text notice = {.lang = screen->lang};
    Error error = {.lang = screen->lang};
    text_vprintf(&line, format, arguments);
    bool is_done = !may_write(screen, text_string(&line)) ||
                   play_do_typed(screen->play, &screen->kept, text_string(&line), &notice, &error);
    if (notice.length) {
        keeper_take_news(&notice);
    }
    if (!is_done || notice.length) {
        screen_say(screen, !is_done, "%s", is_done ? text_string(&notice) : error.message);
    }
    text_free(&line);
    text_free(&notice);
    renew_frame(screen);
    return is_done;
}

/* What becomes of a file that the user never named is told on leaving. */
static void keep(Screen *screen) {
    Error error = {.lang = screen->lang};
    bool was_unkept = screen->is_unkept;
    screen->is_unkept = !game_file_keep(&screen->kept, screen->play, &error);
    screen->clock_kept = host_seconds();
    if (screen->is_unkept && (!was_unkept || screen->kept.place != KEPT_IN_DATA)) {
        screen_say(screen, true, "%s", error.message);
    } else if (screen->kept.place != KEPT_IN_DATA && keeper_take_news(&screen->notice)) {
        screen->is_error = false;
    }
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
    keep(screen);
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
    game_file_start_over(&screen->kept, play);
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

int screen_cover_key(const Screen *screen) {
    return '1' + screen->frame.viewer;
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
        } else if (host_seconds() > screen->clock_kept + CLOCK_KEEP_SECONDS) {
            keep(screen);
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
                                                       : choose_step(screen, 1) && !frame->setback;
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

static void draw_title_alone(void *context, Canvas canvas) {
    const Screen *screen = context;
    title_draw(canvas, tr(screen->lang, screen->frame.game->title), NULL);
}

static int play_on_screen(Screen *screen) {
    GameFile *kept = &screen->kept;
    Error error = {.lang = screen->lang};
    bool is_wanted =
        !kept->would_replace ||
        tui_confirm_replacing(screen->lang, kept->file.path.bytes, draw_title_alone, screen);
    bool is_kept = !is_wanted || game_file_keep(kept, screen->play, &error);
    if (is_wanted && is_kept) {
        run(screen);
        is_kept = game_file_keep(kept, screen->play, &error);
    }
    if (!is_kept) {
        keeper_say(screen->lang, "%s", error.message);
    }
    return !is_kept ? STATUS_BAD_INPUT : host_interrupted() ? STATUS_INTERRUPTED : STATUS_DONE;
}

int tui_play(Play **play, GamePaths paths) {
    Screen screen = {
        .play = *play, .kept = game_file_open(paths, *play, true), .uncovered = SEAT_NONE};
    renew_frame(&screen);
    int status;
    if (tui_is_possible() && tui_open(screen.lang)) {
        status = play_on_screen(&screen);
        tui_close();
    } else {
        play_set_paced(*play, false);
        status = play_lines(*play, &screen.kept);
    }
    *play = screen.play;
    game_file_close(&screen.kept, *play, screen.lang);
    frame_free(&screen.frame);
    text_free(&screen.notice);
    free(screen.picks);
    return status;
}
