#include "cli/basic_console.h"

#include "base/utf8.h"
#include "basic/prompt/examples.h"
#include "cli/basic_screen.h"
#include "cli/command.h"
#include "host/host.h"
#include "host/keeper.h"
#include "host/reading.h"

#include <histedit.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* A program that has paused so often for a key, since the input ended, will wait for ever. */
enum { HISTORY_SIZE = 500, VAIN_PAUSES_MAX = 500 };

typedef struct {
    BasicSession *session;
    EditLine *editor; /* NULL unless a person is typing */
    History *history;
    Text tail; /* the last line of the output, while it is unfinished */
    Text line;
    Text keys;            /* the rest of a line that INKEY$ reads from a pipe */
    const char *question; /* of our own, while it is being asked */
    int vain_pauses;
    double ahead;  /* the seconds of pauses that a pipe has been spared */
    KeptFile kept; /* the program that a person is typing */
    unsigned kept_revision, kept_loads;
    Text own_path;    /* of the file that the program came from or went to */
    bool uses_screen; /* for programs that move the cursor */
    bool has_screen;  /* asked once: asking changes errno, which may tell of a failed write */
} Console;

bool basic_console_load(BasicSession *session, const char *path) {
    Text bytes = {0};
    Text text = {.lang = session->options.lang};
    Error error = {.lang = session->options.lang};
    const char *name = strcmp(path, "-") == 0 ? tr(error.lang, N_("standard input")) : path;
    bool is_loaded =
        (!file_exists(path) && basic_example_add(&text, path)) ||
        (file_read(path, &bytes, &error) &&
         basic_decode(reading_encoding(), text_string(&bytes), bytes.length, &text, &error));
    text_free(&bytes);
    if (is_loaded && text.length == strspn(text_string(&text), " \t\n")) {
        is_loaded = fail(&error, 0, N_("there is no BASIC program in it"));
    }
    if (is_loaded) {
        is_loaded = basic_session_load(session, name, text_string(&text));
    } else {
        basic_session_complain(session, name, &error);
        basic_session_break(session);
    }
    text_free(&text);
    return is_loaded;
}

static void end_screen_line(Console *console) {
    if (console->tail.length > 0 && console->has_screen) {
        putchar('\n');
        text_clear(&console->tail);
        basic_printer_echo(&console->session->machine->printer, "", false);
    }
}

static void show(Console *console) {
    Text *output = basic_session_output(console->session), *messages = &console->session->messages;
    for (const char *at = text_string(output); *at;) {
        size_t length = strcspn(at, "\f");
        fwrite(at, 1, length, stdout);
        at += length;
        if (*at) {
            fputs("\033[H\033[2J", stdout);
            at++;
        }
    }
    for (const char *at = text_string(output); *at && console->has_screen; at++) {
        if (*at == '\n' || *at == '\f') {
            text_clear(&console->tail);
        } else if (*at != '\a') {
            text_add_char(&console->tail, *at);
        }
    }
    text_clear(output);
    if (messages->length > 0 && console->editor) {
        end_screen_line(console);
    }
    fflush(stdout);
    fputs(text_string(messages), stderr);
    text_clear(messages);
}

/* libedit must know the whole line, so the program's question serves as its prompt. */
static const char *prompt_of(EditLine *editor) {
    Console *console = NULL;
    el_get(editor, EL_CLIENTDATA, &console);
    return console->question                        ? console->question
           : console->session->state == BASIC_READY ? "> "
                                                    : text_string(&console->tail);
}

static void open_editor(Console *console) {
    host_use_utf8();
    console->editor = el_init("eggog", stdin, stdout, stderr);
    console->history = history_init();
    HistEvent event;
    history(console->history, &event, H_SETSIZE, HISTORY_SIZE);
    el_set(console->editor, EL_CLIENTDATA, console);
    el_set(console->editor, EL_PROMPT, prompt_of);
    el_set(console->editor, EL_EDITOR, "emacs");
    el_set(console->editor, EL_SIGNAL, 1);
    el_set(console->editor, EL_HIST, history, console->history);
}

static bool edit_line(Console *console) {
    if (console->session->state == BASIC_READY) {
        end_screen_line(console);
    }
    fputs("\r", stdout);
    int count = 0;
    const char *typed = el_gets(console->editor, &count);
    text_clear(&console->tail);
    text_clear(&console->line);
    if (!typed || count <= 0) {
        el_reset(console->editor);
        putchar('\n');
        basic_printer_echo(&console->session->machine->printer, "", false);
        return false;
    }
    text_add_bytes(&console->line, typed, strcspn(typed, "\r\n"));
    if (console->line.length > 0) {
        history(console->history, &(HistEvent){0}, H_ENTER, text_string(&console->line));
    }
    return true;
}

/* LOAD game finds game.bas too. */
static void load(Console *console) {
    const char *path = text_string(&console->session->path);
    Text longer = {0};
    text_printf(&longer, "%s.bas", path);
    path = !file_exists(path) && file_exists(text_string(&longer)) ? text_string(&longer) : path;
    if (basic_console_load(console->session, path)) {
        text_clear(&console->own_path);
        text_add(&console->own_path, path);
    }
    text_free(&longer);
}

static bool may_replace(Console *console, const char *path) {
    if (!console->editor || !file_has_text(path) ||
        file_is_same(path, text_string(&console->own_path))) {
        return true;
    }
    Text name = {0}, question = {.lang = console->session->options.lang};
    text_add_printable(&name, path);
    text_say(&question, N_("%s holds something else. Replace it? (y/n) "), text_string(&name));
    console->question = text_string(&question);
    const char *answer = edit_line(console) ? text_string(&console->line) : "";
    uint32_t first = utf8_upper(utf8_next(&answer));
    console->question = NULL;
    text_free(&question);
    text_free(&name);
    return first == 'Y' || first == U'Д';
}

static void save(Console *console) {
    BasicSession *session = console->session;
    const char *path = text_string(&session->path);
    Text text = {0};
    Error error = {.lang = session->options.lang};
    basic_program_list(basic_session_program(session), 0, INT32_MAX, &text);
    bool is_saved = may_replace(console, path)
                        ? file_write(path, text_string(&text), text.length, &error)
                        : fail(&error, 0, N_("not saved"));
    if (is_saved) {
        text_clear(&console->own_path);
        text_add(&console->own_path, path);
    } else {
        basic_session_complain(session, path, &error);
    }
    text_free(&text);
    basic_session_break(session);
}

/* Writes what a person has typed to the data folder, so that no way of leaving loses it. */
static void keep(Console *console) {
    BasicSession *session = console->session;
    if (session->loads != console->kept_loads) {
        keeper_turn_page(&console->kept);
        console->kept_loads = session->loads;
        console->kept_revision = session->revision;
        if (session->program.count == 0) {
            text_clear(&console->own_path);
        }
    }
    if (session->revision == console->kept_revision) {
        return;
    }
    Text text = {0};
    Error error = {.lang = session->options.lang};
    basic_program_list(basic_session_program(session), 0, INT32_MAX, &text);
    if (text.length == 0) {
        keeper_turn_page(&console->kept);
    } else if (!keeper_write(&console->kept, &text, &error)) {
        basic_session_complain(session, text_string(&console->kept.path), &error);
    }
    console->kept_revision = session->revision;
    text_free(&text);
}

/* A pasted program is kept once, after its last line. */
static bool is_pasting(const Console *console) {
    return basic_is_numbered(text_string(&console->line)) &&
           poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0;
}

/* Returns false at the end of the input. */
static bool take_line(Console *console) {
    BasicSession *session = console->session;
    bool has_line = console->editor ? edit_line(console) : file_read_line(stdin, &console->line);
    if (host_interrupted()) {
        return true;
    }
    if (has_line) {
        if (console->editor && !basic_is_numbered(text_string(&console->line))) {
            keep(console);
        }
        text_clear(&console->keys);
        basic_session_enter(session, text_string(&console->line));
    } else if (session->state == BASIC_WANTS_REPLY) {
        basic_session_end_input(session);
        return console->editor != NULL;
    }
    return has_line;
}

/* From a pipe, each character is a key, and an empty line is Enter. False at its end. */
static bool take_key(Console *console) {
    Text *keys = &console->keys;
    if (keys->length == 0 && !file_read_line(stdin, keys)) {
        return false;
    }
    const char *rest = text_string(keys);
    basic_session_press(console->session, *rest ? utf8_next(&rest) : '\r');
    if (keys->length > 0) {
        size_t length = strlen(rest);
        memmove(keys->bytes, rest, length);
        text_truncate(keys, length);
    }
    return true;
}

static void pause_plainly(Console *console) {
    const BasicPause *pause = &console->session->machine->pause;
    if (console->has_screen) {
        host_sleep(pause->seconds);
    } else {
        console->ahead += pause->seconds;
    }
    if (pause->wants_key && !take_key(console) && ++console->vain_pauses > VAIN_PAUSES_MAX) {
        basic_session_end_input(console->session);
    }
    basic_advance_now(console->session, console->ahead);
}

/* A run that has drawn and ended within one slice still has its picture to show. */
static bool needs_screen(const Console *console) {
    return console->uses_screen && basic_session_screen(console->session);
}

static bool serve_once(Console *console) {
    BasicSession *session = console->session;
    if (needs_screen(console)) {
        console->uses_screen = basic_screen_serve(session);
        if (host_interrupted() && basic_session_is_busy(session)) {
            basic_session_break(session);
        }
        session->machine->printer.screen->is_shown = false;
        end_screen_line(console);
        return true;
    }
    switch (session->state) {
    case BASIC_READY: return session->options.has_prompt && take_line(console);
    case BASIC_WANTS_REPLY: return take_line(console);
    case BASIC_RUNNING: basic_advance_now(session, console->ahead); return true;
    case BASIC_PAUSES: pause_plainly(console); return true;
    case BASIC_WANTS_KEY:
        if (!take_key(console) && !host_interrupted()) {
            basic_session_end_input(session);
        }
        return true;
    case BASIC_WANTS_LOAD: load(console); return true;
    case BASIC_WANTS_SAVE: save(console); return true;
    default: return false;
    }
}

static void mention_kept(Console *console) {
    if (file_has_text(text_string(&console->kept.path))) {
        Text path = {0};
        text_add_printable(&path, text_string(&console->kept.path));
        text_say(basic_session_output(console->session),
                 N_("The program that you typed last: LOAD \"%s\"\n"), text_string(&path));
        text_free(&path);
    }
}

int basic_console_serve(BasicSession *session) {
    Console console = {.session = session, .has_screen = isatty(STDOUT_FILENO)};
    if (host_is_terminal()) {
        open_editor(&console);
    }
    bool is_interactive = console.editor && session->options.has_prompt;
    console.uses_screen = console.editor != NULL;
    if (is_interactive) {
        console.kept = keeper_open_data("basic.bas");
        mention_kept(&console);
    }
    host_catch_interrupt();
    bool is_broken = false;
    do {
        if (host_interrupted()) {
            host_clear_interrupt();
            if (console.editor && session->state == BASIC_RUNNING &&
                !basic_session_screen(session)) {
                text_add(&console.tail, "^C"); /* as the terminal has echoed it */
            }
            basic_session_break(session);
            is_broken = !is_interactive || host_is_ending();
        }
        if (is_interactive && !is_pasting(&console)) {
            keep(&console);
        }
        if (!needs_screen(&console)) {
            show(&console);
        }
    } while (!is_broken && !ferror(stdout) && serve_once(&console));
    if (is_interactive) {
        keep(&console);
        keeper_close(&console.kept);
    }
    show(&console);
    end_screen_line(&console);
    if (console.editor) {
        el_end(console.editor);
        history_end(console.history);
    }
    text_free(&console.tail);
    text_free(&console.line);
    text_free(&console.keys);
    text_free(&console.own_path);
    if (is_broken) {
        return STATUS_INTERRUPTED;
    }
    return session->has_failed && !is_interactive ? STATUS_BAD_INPUT : STATUS_DONE;
}
