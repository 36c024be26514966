#include "host/play_lines.h"

#include "host/host.h"
#include "host/play_typed.h"
#include "host/reading.h"
#include "host/report.h"
#include "play/frame.h"
#include "rules/referee.h"
#include "scene/plain.h"

#include <string.h>

enum { WIDTH = 79, MOVES_LISTED_MAX = 40, COVER_LINES = 60 };

static void add_paragraph(Text *out, const char *paragraph) {
    if (paragraph && *paragraph) {
        text_add_wrapped(out, paragraph, 0, WIDTH);
        text_add_char(out, '\n');
    }
}

static void add_form(Text *out, const Form *form) {
    text_printf(out, "  %s", form->verb);
    for (int i = 0; i < form->field_count; i++) {
        text_add_char(out, ' ');
        field_print(out, &form->fields[i], form->fields[i].initial);
    }
    for (int i = 0; i < form->field_count; i++) {
        const Field *field = &form->fields[i];
        text_printf(out, "%s%s: ", i ? "; " : " (",
                    tr(out->lang, field->label ? field->label : field->id));
        field_print_range(out, field);
    }
    text_add(out, form->field_count ? ")\n" : "\n");
}

static void add_moves(Text *out, const Frame *frame) {
    Text list = {.lang = out->lang};
    for (int i = 0; i < min_int(frame->action_count, MOVES_LISTED_MAX); i++) {
        text_printf(&list, "%s%s", i ? ", " : "", frame->actions[i].words);
    }
    text_add(&list, frame->action_count > MOVES_LISTED_MAX ? ", …" : "");
    if (list.length) {
        Text line = {.lang = out->lang};
        text_say(&line, N_("Moves: %s"), text_string(&list));
        add_paragraph(out, text_string(&line));
        text_free(&line);
    }
    text_free(&list);
    for (int i = 0; i < frame->form_count; i++) {
        add_form(out, &frame->forms[i]);
    }
}

typedef struct {
    Play *play;
    Lang lang;
    GameFile *kept;
    int viewer;
    bool has_left;
    Text picture; /* as last printed */
} Telling;

static void add_new_moves(Text *out, Telling *telling, const Frame *frame) {
    int count = min_int(frame->move_count - play_take_news(telling->play), frame->log_count);
    for (int i = frame->log_count - count; i < frame->log_count && !frame->game->tick; i++) {
        const LogLine *line = &frame->log[i];
        if (line->seat >= 0) {
            text_printf(out, "%s: ", frame->seats[line->seat].name);
        }
        text_printf(out, "%s\n", line->label);
    }
}

/* At a shared terminal, scrolls one player's secrets away and waits for the next player. A bare
 * Enter would not do: the last player may press one too many. */
static void hand_over(Telling *telling, const Frame *frame) {
    bool is_covered = frame->is_private && frame->viewer != telling->viewer && frame->turn >= 0 &&
                      host_is_terminal();
    Text text = {.lang = telling->lang};
    text_repeat(&text, "\n", COVER_LINES);
    while (is_covered && !telling->has_left) {
        text_say(&text, N_("%s: type ok when no one else is looking."),
                 frame->seats[frame->viewer].name);
        print_result(&text);
        fflush(stdout);
        telling->has_left =
            !file_read_line(stdin, &text) || line_is_word(text_string(&text), "quit");
        is_covered = !line_is_word(text_string(&text), "ok");
        text_clear(&text);
    }
    text_free(&text);
    telling->viewer = frame->viewer;
}

/* A picture that has not changed is not read out again. */
static void tell(Telling *telling) {
    Frame frame;
    frame_build(&frame, telling->play);
    hand_over(telling, &frame);
    if (telling->has_left) {
        frame_free(&frame);
        return;
    }
    Text out = {.lang = telling->lang};
    Text picture = {.lang = telling->lang};
    add_new_moves(&out, telling, &frame);
    scene_write_plain(&picture, &frame.scene, WIDTH);
    if (strcmp(text_string(&picture), text_string(&telling->picture)) != 0) {
        text_printf(&out, "\n%s\n", text_string(&picture));
    }
    add_paragraph(&out, frame.message);
    add_paragraph(&out, frame.setback);
    add_paragraph(&out, frame.fault);
    add_paragraph(&out, frame.verdict);
    add_paragraph(&out, frame.status);
    add_moves(&out, &frame);
    print_result(&out);
    text_free(&telling->picture);
    telling->picture = picture;
    text_free(&out);
    frame_free(&frame);
}

static void greet(Telling *telling) {
    Frame frame;
    frame_build(&frame, telling->play);
    telling->lang = frame.scene.lang;
    Text out = {.lang = telling->lang};
    add_paragraph(&out, tr(out.lang, frame.game->title));
    if (frame.turn != TURN_OVER) {
        text_say(&out, N_("Type help for the rules, or quit to leave."));
    }
    print_result(&out);
    text_free(&out);
    frame_free(&frame);
}

/* A person's clock runs while the line is being typed; a pipe sends its own ticks. */
static void pass_time(Play *play, double seconds) {
    const Game *game = play_config(play)->game;
    if (host_is_terminal() && game->is_ticking && game->is_ticking(play_state(play))) {
        char words[32];
        snprintf(words, sizeof words, "tick %.0f", 1000 * seconds);
        play_do(play, words, NULL);
    }
}

/* False if the game cannot be kept. It is kept before it is shown, which may wait for a person. */
static bool answer(Telling *telling, const char *line, Error *error) {
    Text reply = {.lang = telling->lang};
    Error refusal = {.lang = telling->lang};
    bool is_done = true;
    if (line_is_word(line, "help") || line_is_word(line, "?")) {
        Text help = {.lang = telling->lang};
        play_print_help(&help, play_config(telling->play)->game);
        add_paragraph(&reply, text_string(&help));
        text_free(&help);
    } else {
        is_done = play_do_typed(telling->play, telling->kept, line, &reply, &refusal);
    }
    bool is_kept = game_file_keep(telling->kept, telling->play, error);
    if (!is_done) {
        report_error(NULL, &refusal);
    } else if (reply.length) {
        print_result(&reply);
    } else {
        if (line_is_word(line, "")) {
            text_clear(&telling->picture);
        }
        tell(telling);
    }
    text_free(&reply);
    return is_kept;
}

int play_lines(Play *play, GameFile *kept) {
    Telling telling = {.play = play, .kept = kept, .viewer = SEAT_NONE};
    greet(&telling);
    Text line = {0};
    Error error = {.lang = telling.lang};
    bool is_kept = answer(&telling, "", &error);
    telling.has_left |= play_is_over(play) && play_move_count(play) == 0 && host_is_terminal();
    /* The failure of a file that nobody asked for is told at the end, and stops no game. */
    while ((is_kept || kept->place != KEPT_AS_ASKED) && !telling.has_left) {
        fputs(host_is_terminal() ? "> " : "", stdout);
        double asked = host_seconds();
        host_catch_endings(host_is_terminal());
        bool has_line = fflush(stdout) == 0 && file_read_line(stdin, &line) && !host_is_ending();
        host_catch_endings(false);
        pass_time(play, host_seconds() - asked);
        if (has_line && !line_is_word(text_string(&line), "quit")) {
            is_kept = answer(&telling, text_string(&line), &error);
        } else {
            is_kept = game_file_keep(kept, play, &error);
            telling.has_left = true;
        }
    }
    text_free(&line);
    text_free(&telling.picture);
    return !is_kept           ? report_error(NULL, &error)
           : kept->has_failed ? STATUS_BAD_INPUT
                              : STATUS_DONE;
}
