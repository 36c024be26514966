/* BASIC for the page. Every verb but `check` answers with
 *
 *     output, messages      for the console; a form feed in the output clears it
 *     state                 "ready", "running", "asking" for a line, or "waiting" for a key
 *     hasFailed, run        `run` counts the fresh starts
 *     showsScreen, readsKeys
 *     screen                if it has changed: see basic_screen_json
 *     pause                 {seconds, endsAtKey}, to wait before the next `advance`
 *     stop                  {label, isFree, variables}, where CONT would go on
 *
 * A line that changes the program adds {program, isReplaced}, and SAVE adds {save, program}. */
#include "basic/parse/compile.h"
#include "basic/prompt/examples.h"
#include "basic/prompt/screen_json.h"
#include "basic/prompt/session.h"
#include "basic/prompt/variables.h"
#include "wasm/service.h"

#include <stdlib.h>

enum { SLICE = 1 << 21 };

typedef struct {
    BasicSession session;
    unsigned revision, picture_revision; /* of the screen that the page has */
} Desk;

static BasicSession *session_of(Desk *desk, const Request *request) {
    BasicSession *session = &desk->session;
    if (!session->machine) {
        basic_session_open(session, (BasicOptions){.echo = BASIC_ECHO_ALWAYS,
                                                   .seed = request_int(request, "seed", 0),
                                                   .has_screen = true,
                                                   .has_prompt = true});
    }
    session->options.lang = session->messages.lang = basic_session_output(session)->lang =
        request->lang;
    return session;
}

static BasicDialect dialect_of(const Request *request) {
    const char *name = request_string(request, "dialect");
    BasicDialect dialect = BASIC_AUTO;
    basic_dialect_find(name ? name : "", &dialect);
    return dialect;
}

static void add_screen(Desk *desk, bool is_wanted, Json *reply) {
    BasicSession *session = &desk->session;
    BasicPrinter *printer = &session->machine->printer;
    BasicScreen *screen = printer->screen;
    if (is_wanted && screen->revision != desk->revision) {
        basic_screen_json(screen, printer->column,
                          screen->picture_revision != desk->picture_revision, reply, "screen");
        desk->revision = screen->revision;
        desk->picture_revision = screen->picture_revision;
    }
    text_clear(&printer->text);
    printer->written = 0;
    screen->is_shown = basic_session_is_busy(session);
}

static void add_stop(const BasicSession *session, Json *reply) {
    Text variables = {0};
    basic_list_variables(session->machine, session->resume.owner, &variables);
    json_begin_object(reply, "stop");
    json_int(reply, "label", session->resume.label);
    json_bool(reply, "isFree", session->program.is_free);
    json_string(reply, "variables", text_string(&variables));
    json_end_object(reply);
    text_free(&variables);
}

static bool describe(Desk *desk, const Request *request, Json *reply) {
    BasicSession *session = &desk->session;
    BasicMachine *machine = session->machine;
    BasicState state = session->state;
    bool pauses = state == BASIC_PAUSES && machine->pause.seconds > 0;
    bool runs_on = state == BASIC_RUNNING || (state == BASIC_PAUSES && !pauses);
    if (basic_session_screen(session)) {
        add_screen(desk, !runs_on || request_int(request, "wantsScreen", 0), reply);
    } else if (machine->printer.written > 0 &&
               (state == BASIC_READY || session->messages.length > 0)) {
        basic_print_line(&machine->printer);
    }
    json_string(reply, "output", text_string(&machine->printer.text));
    json_string(reply, "messages", text_string(&session->messages));
    json_string(reply, "state",
                state == BASIC_READY         ? "ready"
                : state == BASIC_WANTS_REPLY ? "asking"
                : state == BASIC_WANTS_KEY   ? "waiting"
                                             : "running");
    json_bool(reply, "hasFailed", session->has_failed);
    json_int(reply, "run", session->runs);
    json_bool(reply, "showsScreen", basic_session_screen(session) != NULL);
    json_bool(reply, "readsKeys", machine->reads_keys);
    if (pauses) {
        json_begin_object(reply, "pause");
        json_number(reply, "seconds", machine->pause.seconds);
        json_bool(reply, "endsAtKey", machine->pause.ends_at_key);
        json_end_object(reply);
    }
    if (state == BASIC_READY && session->resume.is_possible) {
        add_stop(session, reply);
    }
    session->has_failed = false;
    text_clear(&machine->printer.text);
    text_clear(&session->messages);
    return true;
}

static void add_program(BasicSession *session, Json *reply) {
    Text text = {0};
    basic_program_list(basic_session_program(session), 0, INT32_MAX, &text);
    json_string(reply, "program", text_string(&text));
    text_free(&text);
}

static void load_example(BasicSession *session) {
    const char *name = text_string(&session->path);
    Text text = {.lang = session->options.lang};
    if (basic_example_add(&text, name)) {
        basic_session_set_dialect(session, BASIC_AUTO);
        basic_session_load(session, "", text_string(&text));
        text_free(&text);
        return;
    }
    Error error = {.lang = session->options.lang};
    fail(&error, 0, N_("there is no such example; to open a file, drop it on the page"));
    basic_session_complain(session, name, &error);
}

/* Makes the editor's text the program, if the line has any use for it. False if it is refused. */
static bool take_text(BasicSession *session, const Request *request, const char *line,
                      Json *reply) {
    Text text = {0};
    bool is_needed = basic_prompt_needs_program(line) && request_text(request, "text", &text);
    bool is_taken = is_needed && (request_int(request, "isNew", 0)
                                      ? basic_session_load
                                      : basic_session_edit)(session, "", text_string(&text));
    json_bool(reply, "hasText", is_taken);
    text_free(&text);
    return is_taken || !is_needed;
}

static void obey(BasicSession *session, const char *line, Json *reply) {
    unsigned revision = session->revision, loads = session->loads;
    basic_session_enter(session, line);
    if (session->state == BASIC_WANTS_LOAD) {
        load_example(session);
    }
    if (session->state == BASIC_WANTS_SAVE) {
        json_string(reply, "save", text_string(&session->path));
        add_program(session, reply);
    } else if (session->revision != revision) {
        json_bool(reply, "isReplaced", session->loads != loads);
        add_program(session, reply);
    }
}

/* {line, dialect, text?, isNew} → {hasText}: a line typed at the console. `text` is the editor's,
 * if that has changed, and `isNew` if it is another program. */
static bool enter(void *state, const Request *request, Json *reply, Error *error) {
    (void)error;
    BasicSession *session = session_of(state, request);
    Text line = {0};
    request_text(request, "line", &line);
    if (session->state == BASIC_READY) {
        basic_session_set_dialect(session, dialect_of(request));
    }
    if (session->state != BASIC_READY || take_text(session, request, text_string(&line), reply)) {
        obey(session, text_string(&line), reply);
    }
    if (!basic_session_is_busy(session)) {
        basic_session_break(session);
    }
    text_free(&line);
    return describe(state, request, reply);
}

/* {keys, hundredths, year, month, day, wantsScreen}: one slice of the run. */
static bool advance(void *state, const Request *request, Json *reply, Error *error) {
    (void)error;
    BasicSession *session = session_of(state, request);
    const Argument *key;
    for (int i = 0; (key = request_nth(request, "keys", i)); i++) {
        basic_session_press(session, (uint32_t)strtoul(key->bytes, NULL, 10));
    }
    session->machine->clock = (BasicClock){
        (double)request_int(request, "hundredths", 0) / 100, (int)request_int(request, "year", 0),
        (int)request_int(request, "month", 0), (int)request_int(request, "day", 0)};
    basic_session_advance(session, SLICE);
    return describe(state, request, reply);
}

static bool stop(void *state, const Request *request, Json *reply, Error *error) {
    (void)error;
    basic_session_break(session_of(state, request));
    return describe(state, request, reply);
}

/* {text, dialect} → {dialect, lines}, or {problem, line}: how the text would be read. */
static bool check(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    Text text = {0};
    BasicProgram program = {0};
    BasicCode code = {0};
    request_text(request, "text", &text);
    if (basic_program_read_as(&program, text_string(&text), dialect_of(request), error)) {
        basic_compile(&program, dialect_of(request), &code);
        json_string(reply, "dialect", basic_dialect_name(code.dialect));
        json_int(reply, "lines", program.count);
    } else {
        json_string(reply, "problem", error->message);
        json_int(reply, "line", error->line);
    }
    basic_code_free(&code);
    basic_program_free(&program);
    text_free(&text);
    return true;
}

static const Handler HANDLERS[] = {
    {"enter", enter}, {"advance", advance}, {"stop", stop}, {"check", check}, {0},
};

const Service basic_service = {
    .id = "basic",
    .state_size = sizeof(Desk),
    .handlers = HANDLERS,
};
