#include "cli/basic_console.h"

#include "basic/prompt/examples.h"
#include "cli/command.h"
#include "host/host.h"
#include "host/reading.h"

#include <histedit.h>
#include <string.h>
#include <unistd.h>

enum { SLICE = 1 << 20, HISTORY_SIZE = 500 };

typedef struct {
    BasicSession *session;
    EditLine *editor; /* NULL unless a person is typing */
    History *history;
    Text tail; /* the last line of the output, while it is unfinished */
    Text line;
    bool has_screen; /* asked once: asking changes errno, which may tell of a failed write */
} Console;

bool basic_console_load(BasicSession *session, const char *path) {
    const char *example = file_exists(path) ? NULL : basic_example_text(path);
    if (example) {
        return basic_session_load(session, path, example);
    }
    Text text = {0};
    Error error = {.lang = session->options.lang};
    const char *name = strcmp(path, "-") == 0 ? tr(error.lang, N_("standard input")) : path;
    bool is_loaded = file_read_text(path, &text, &error);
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

/* LOAD game finds game.bas too. */
static void load(BasicSession *session) {
    const char *path = text_string(&session->path);
    Text longer = {0};
    text_printf(&longer, "%s.bas", path);
    bool is_short = !file_exists(path) && file_exists(text_string(&longer));
    basic_console_load(session, is_short ? text_string(&longer) : path);
    text_free(&longer);
}

static void save(BasicSession *session) {
    const char *path = text_string(&session->path);
    Text text = {0};
    Error error = {.lang = session->options.lang};
    basic_program_list(&session->program, 0, BASIC_LABEL_MAX, &text);
    if (!file_write(path, text_string(&text), text.length, &error)) {
        basic_session_complain(session, path, &error);
    }
    text_free(&text);
    basic_session_break(session);
}

static void end_screen_line(Console *console) {
    if (console->tail.length > 0 && console->has_screen) {
        putchar('\n');
        text_clear(&console->tail);
        console->session->machine->printer.column = 0;
    }
}

static void show(Console *console) {
    Text *output = basic_session_output(console->session), *messages = &console->session->messages;
    const char *rest = strrchr(text_string(output), '\n');
    if (rest) {
        text_clear(&console->tail);
    }
    for (rest = rest ? rest + 1 : text_string(output); *rest; rest++) {
        if (*rest != '\a') {
            text_add_char(&console->tail, *rest);
        }
    }
    fputs(text_string(output), stdout);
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
    return console->session->state == BASIC_READY ? "> " : text_string(&console->tail);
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
        console->session->machine->printer.column = 0;
        return false;
    }
    text_add_bytes(&console->line, typed, strcspn(typed, "\r\n"));
    if (console->line.length > 0) {
        history(console->history, &(HistEvent){0}, H_ENTER, text_string(&console->line));
    }
    return true;
}

/* Returns false at the end of the input. */
static bool take_line(Console *console) {
    BasicSession *session = console->session;
    bool has_line = console->editor ? edit_line(console) : file_read_line(stdin, &console->line);
    if (host_interrupted()) {
        return true;
    }
    if (has_line) {
        basic_session_enter(session, text_string(&console->line));
    } else if (session->state == BASIC_WANTS_REPLY) {
        basic_session_end_input(session);
        return console->editor != NULL;
    }
    return has_line;
}

static bool serve_once(Console *console) {
    BasicSession *session = console->session;
    switch (session->state) {
    case BASIC_READY: return session->options.has_prompt && take_line(console);
    case BASIC_WANTS_REPLY: return take_line(console);
    case BASIC_RUNNING: basic_session_advance(session, SLICE); return true;
    case BASIC_WANTS_LOAD: load(session); return true;
    case BASIC_WANTS_SAVE: save(session); return true;
    default: return false;
    }
}

int basic_console_serve(BasicSession *session) {
    Console console = {.session = session, .has_screen = isatty(STDOUT_FILENO)};
    if (host_is_terminal()) {
        open_editor(&console);
    }
    bool is_interactive = console.editor && session->options.has_prompt;
    host_catch_interrupt();
    bool is_broken = false;
    do {
        if (host_interrupted()) {
            host_clear_interrupt();
            if (console.editor && session->state == BASIC_RUNNING) {
                text_add(&console.tail, "^C"); /* as the terminal has echoed it */
            }
            basic_session_break(session);
            is_broken = !is_interactive;
        }
        show(&console);
    } while (!is_broken && !ferror(stdout) && serve_once(&console));
    show(&console);
    end_screen_line(&console);
    if (console.editor) {
        el_end(console.editor);
        history_end(console.history);
    }
    text_free(&console.tail);
    text_free(&console.line);
    if (is_broken) {
        return STATUS_INTERRUPTED;
    }
    return session->has_failed && !is_interactive ? STATUS_BAD_INPUT : STATUS_DONE;
}
