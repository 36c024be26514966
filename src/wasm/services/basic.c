/* BASIC for the page. Every verb answers {output, messages, state, canContinue, hasFailed}, where
 * `state` is "ready", "running" or "asking". A line that changes the program adds {program,
 * isReplaced}, and SAVE adds {save, program}. */
#include "basic/prompt/examples.h"
#include "basic/prompt/session.h"
#include "wasm/service.h"

enum { SLICE = 1 << 20 };

static BasicSession *session_of(void *state, const Request *request) {
    BasicSession *session = state;
    if (!session->machine) {
        basic_session_open(session, (BasicOptions){.lang = request->lang,
                                                   .echo = BASIC_ECHO_ALWAYS,
                                                   .seed = request_int(request, "seed", 0),
                                                   .has_prompt = true});
    }
    return session;
}

static bool describe(BasicSession *session, Json *reply) {
    BasicPrinter *printer = &session->machine->printer;
    bool is_ready = session->state == BASIC_READY;
    if (printer->column > 0 && (is_ready || session->messages.length > 0)) {
        basic_print_line(printer);
    }
    json_string(reply, "output", text_string(&printer->text));
    json_string(reply, "messages", text_string(&session->messages));
    json_string(reply, "state",
                is_ready                              ? "ready"
                : session->state != BASIC_WANTS_REPLY ? "running"
                                                      : "asking");
    json_bool(reply, "canContinue", is_ready && session->resume.is_possible);
    json_bool(reply, "hasFailed", session->has_failed);
    session->has_failed = false;
    text_clear(&printer->text);
    text_clear(&session->messages);
    return true;
}

static void add_program(const BasicSession *session, Json *reply) {
    Text text = {0};
    basic_program_list(basic_session_program((BasicSession *)session), 0, INT32_MAX, &text);
    json_string(reply, "program", text_string(&text));
    text_free(&text);
}

static void load_example(BasicSession *session) {
    const char *name = text_string(&session->path);
    const char *text = basic_example_text(name);
    if (text) {
        basic_session_load(session, "", text);
        return;
    }
    Error error = {.lang = session->options.lang};
    fail(&error, 0, N_("there is no such example; to open a file, drop it on the page"));
    basic_session_complain(session, name, &error);
}

/* {text, isNew, seed}: the editor's text becomes the program, or {hasFailed} is true. */
static bool edit(void *state, const Request *request, Json *reply, Error *error) {
    (void)error;
    BasicSession *session = session_of(state, request);
    Text text = {0};
    request_text(request, "text", &text);
    if (request_int(request, "isNew", 0)) {
        basic_session_load(session, "", text_string(&text));
    } else {
        basic_session_edit(session, "", text_string(&text));
    }
    text_free(&text);
    return describe(session, reply);
}

/* {line, dialect}: a line typed at the console. */
static bool enter(void *state, const Request *request, Json *reply, Error *error) {
    (void)error;
    BasicSession *session = session_of(state, request);
    const char *name = request_string(request, "dialect");
    BasicDialect dialect = BASIC_AUTO;
    if (session->state == BASIC_READY && name && basic_dialect_find(name, &dialect)) {
        basic_session_set_dialect(session, dialect);
    }
    Text line = {0};
    request_text(request, "line", &line);
    unsigned revision = session->revision;
    basic_session_enter(session, text_string(&line));
    if (session->state == BASIC_WANTS_LOAD) {
        load_example(session);
    }
    if (session->state == BASIC_WANTS_SAVE) {
        json_string(reply, "save", text_string(&session->path));
        add_program(session, reply);
    } else if (session->revision != revision) {
        json_bool(reply, "isReplaced", !basic_is_numbered(text_string(&line)));
        add_program(session, reply);
    }
    if (session->state != BASIC_RUNNING && session->state != BASIC_WANTS_REPLY) {
        basic_session_break(session);
    }
    text_free(&line);
    return describe(session, reply);
}

/* One slice of the run. */
static bool advance(void *state, const Request *request, Json *reply, Error *error) {
    (void)error;
    BasicSession *session = session_of(state, request);
    basic_session_advance(session, SLICE);
    return describe(session, reply);
}

static bool stop(void *state, const Request *request, Json *reply, Error *error) {
    (void)error;
    BasicSession *session = session_of(state, request);
    basic_session_break(session);
    return describe(session, reply);
}

static const Handler HANDLERS[] = {
    {"edit", edit}, {"enter", enter}, {"advance", advance}, {"stop", stop}, {0},
};

const Service basic_service = {
    .id = "basic",
    .state_size = sizeof(BasicSession),
    .handlers = HANDLERS,
};
