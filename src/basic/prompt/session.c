#include "basic/prompt/session.h"

#include "base/utf8.h"
#include "basic/parse/compile.h"
#include "basic/prompt/prompt.h"
#include "basic/run/execute.h"

#include <string.h>

enum { FAULTS_SHOWN = 5, FUNCTION_STEPS_MAX = 1000 };

void basic_session_open(BasicSession *session, BasicOptions options) {
    *session = (BasicSession){.options = options, .messages.lang = options.lang};
    session->machine = basic_machine_new(options.seed, options.is_seed_chosen ? options.seed : 0);
    session->machine->printer.text.lang = options.lang;
    session->machine->arithmetic = options.arithmetic;
}

void basic_session_close(BasicSession *session) {
    basic_machine_free(session->machine);
    basic_program_free(&session->program);
    text_free(&session->messages);
    text_free(&session->source);
    text_free(&session->immediate);
    text_free(&session->path);
}

Text *basic_session_output(BasicSession *session) {
    return &session->machine->printer.text;
}

static void add_file(Text *messages, const char *name, int line) {
    if (!name || !*name) {
        return;
    }
    text_add_printable(messages, name);
    if (line > 0) {
        text_printf(messages, ":%d", line);
    }
    text_add(messages, ": ");
}

void basic_session_complain(BasicSession *session, const char *name, const Error *error) {
    if (name && *name) {
        add_file(&session->messages, name, error->line);
    } else if (error->line > 0) {
        text_say(&session->messages, N_("line %d of the text: "), error->line);
    }
    text_add_printable(&session->messages, error->message);
    text_add_char(&session->messages, '\n');
    session->has_failed = true;
}

static void add_caret(Text *messages, const char *line, int column) {
    text_add(messages, "  ");
    text_add_printable(messages, line);
    text_add(messages, "\n  ");
    for (int i = 0; i < column; i++) {
        text_add_char(messages, utf8_next(&line) == '\t' ? '\t' : ' ');
    }
    text_add(messages, "^\n");
}

static void report_fault(BasicSession *session, const BasicFault *fault) {
    Text *messages = &session->messages;
    Text cause = {0};
    text_printf(&cause, tr(messages->lang, fault->message), fault->detail);
    const char *text = text_string(&session->immediate);
    if (fault->line == BASIC_NO_LINE) {
        text_add(messages, text_string(&cause));
    } else {
        const BasicLine *line = &session->program.lines[fault->line];
        if (line->file_line > 0) {
            add_file(messages, text_string(&session->source), line->file_line);
        }
        text_say(messages, N_("line %d: %s"), line->label, text_string(&cause));
        text = line->text;
    }
    text_add_char(messages, '\n');
    if (fault->column != BASIC_NO_COLUMN) {
        add_caret(messages, text, fault->column);
    }
    text_free(&cause);
}

bool basic_session_refuse(BasicSession *session, const BasicCode *code) {
    int shown = 0;
    for (uint32_t i = 0; i < code->count.faults && shown < FAULTS_SHOWN; i++) {
        const BasicFault *fault = &code->faults[i];
        if (i == 0 || (!fault->is_secondary && fault->line != fault[-1].line)) {
            report_fault(session, fault);
            shown++;
        }
    }
    session->has_failed |= shown > 0;
    return shown > 0;
}

void basic_session_note_change(BasicSession *session) {
    session->is_compiled = false;
    session->revision++;
    /* In the book a player answers by typing a line while the program stands at a STOP. */
    session->resume.is_possible &=
        session->resume.is_by_stop && session->machine->code.dialect == BASIC_BOOK;
}

void basic_session_set_dialect(BasicSession *session, BasicDialect dialect) {
    if (dialect != session->options.dialect) {
        session->options.dialect = dialect;
        session->is_compiled = session->resume.is_possible = false;
    }
}

bool basic_session_edit(BasicSession *session, const char *name, const char *text) {
    Error error = {.lang = session->options.lang};
    session->state = BASIC_READY;
    if (!basic_program_read(&session->program, text, &error)) {
        basic_session_complain(session, name, &error);
        return false;
    }
    text_clear(&session->source);
    text_add(&session->source, name);
    basic_session_note_change(session);
    return true;
}

bool basic_session_load(BasicSession *session, const char *name, const char *text) {
    if (!basic_session_edit(session, name, text)) {
        return false;
    }
    session->resume.is_possible = false;
    basic_machine_clear(session->machine);
    return true;
}

/* Only Microsoft's BASIC runs a faulty program as far as it can. */
static bool compile_to_run(BasicSession *session, BasicCode *code) {
    basic_compile(&session->program, session->options.dialect, code);
    if (code->dialect != BASIC_MICROSOFT && basic_session_refuse(session, code)) {
        basic_code_free(code);
        return false;
    }
    return true;
}

static void start(BasicSession *session, int label) {
    BasicCode code = {0};
    if (!compile_to_run(session, &code)) {
        return;
    }
    uint32_t line = basic_code_line_from(&code, label);
    if (label >= 0 && (line == code.count.lines || code.lines[line].label != label)) {
        BasicFault fault = {.line = BASIC_NO_LINE, .column = BASIC_NO_COLUMN};
        basic_fault_number(&fault, N_("there is no line %s"), label);
        report_fault(session, &fault);
        session->has_failed = true;
        basic_code_free(&code);
        return;
    }
    BasicMachine *machine = session->machine;
    basic_machine_start(machine, &code);
    machine->address = basic_code_address_after(&machine->code, label - 1);
    session->is_compiled = true;
    session->resume.is_possible = false;
    session->state = BASIC_RUNNING;
}

void basic_session_run(BasicSession *session) {
    start(session, -1);
}

static void adopt(BasicSession *session, BasicCode *code) {
    BasicMachine *machine = session->machine;
    BasicResume *resume = &session->resume;
    basic_machine_adopt(machine, code, session->is_compiled);
    if (!session->is_compiled) {
        resume->address = basic_code_address_after(&machine->code, resume->label);
    }
    session->is_compiled = true;
    session->state = BASIC_RUNNING;
}

void basic_session_continue(BasicSession *session) {
    BasicCode code = {0};
    if (!session->resume.is_possible) {
        Error error = {.lang = session->options.lang};
        fail(&error, 0, N_("there is no stopped run to continue; type RUN"));
        basic_session_complain(session, NULL, &error);
    } else if (compile_to_run(session, &code)) {
        adopt(session, &code);
        session->machine->address = session->resume.address;
        session->resume.is_possible = false;
    }
}

void basic_session_run_from(BasicSession *session, int label) {
    if (label < 0 && session->resume.is_possible && session->resume.is_by_stop &&
        session->machine->code.dialect == BASIC_BOOK) {
        basic_session_continue(session);
    } else {
        start(session, label);
    }
}

static void run_immediate(BasicSession *session, const char *line) {
    text_clear(&session->immediate);
    text_add(&session->immediate, line);
    BasicCode code = {0};
    basic_compile(&session->program, session->options.dialect, &code);
    basic_compile_immediate(line, &code, &session->machine->code);
    adopt(session, &code);
    session->machine->address = session->machine->code.program.instructions;
}

static void note_stop(BasicSession *session, bool is_by_stop) {
    const BasicMachine *machine = session->machine;
    int line = basic_code_line_at(&machine->code, machine->last);
    session->state = BASIC_READY;
    if (line == BASIC_NO_LINE) {
        return;
    }
    int label = machine->code.lines[line].label;
    session->resume = (BasicResume){machine->call_count == 0, is_by_stop, label, machine->address};
    if (session->options.has_prompt || !is_by_stop) {
        text_say(&session->messages, N_("stopped at line %d"), label);
        text_add_char(&session->messages, '\n');
    }
}

static void settle(BasicSession *session, BasicStatus status) {
    const BasicMachine *machine = session->machine;
    session->state = status == BASIC_ASKS ? BASIC_WANTS_REPLY : BASIC_RUNNING;
    if (status == BASIC_WARNED || status == BASIC_FAILED) {
        report_fault(session, &machine->fault);
    }
    if (status == BASIC_STOPPED) {
        note_stop(session, true);
    } else if (status == BASIC_ENDED || status == BASIC_FAILED) {
        session->state = BASIC_READY;
        session->has_failed |= status == BASIC_FAILED;
        session->resume.is_possible &= machine->last >= machine->code.program.instructions;
    }
}

void basic_session_advance(BasicSession *session, int64_t budget) {
    if (session->state == BASIC_RUNNING) {
        settle(session, basic_machine_run(session->machine, budget));
    }
}

static void reply(BasicSession *session, const char *line) {
    BasicMachine *machine = session->machine;
    BasicEcho echo = session->options.echo;
    if (echo == BASIC_ECHO_ALWAYS ||
        (echo == BASIC_ECHO_MICROSOFT && machine->code.dialect == BASIC_MICROSOFT)) {
        text_add_printable(&machine->printer.text, line);
        basic_print_line(&machine->printer);
    }
    settle(session, basic_machine_reply(machine, line));
}

void basic_session_enter(BasicSession *session, const char *line) {
    Error error = {.lang = session->options.lang};
    if (session->state == BASIC_WANTS_REPLY) {
        reply(session, line);
    } else if (session->state != BASIC_READY || line[strspn(line, " \t")] == '\0') {
        return;
    } else if (utf8_length(line) > BASIC_LINE_MAX) {
        fail(&error, 0, N_("a line has at most %d characters"), BASIC_LINE_MAX);
        basic_session_complain(session, NULL, &error);
    } else if (!basic_is_numbered(line)) {
        if (!basic_prompt_command(session, line)) {
            run_immediate(session, line);
        }
    } else if (basic_program_enter(&session->program, line, &error)) {
        basic_session_note_change(session);
    } else {
        basic_session_complain(session, NULL, &error);
    }
}

void basic_session_break(BasicSession *session) {
    /* Leave a function first: an immediate statement that called it would spoil its slots. */
    for (int i = 0; i < FUNCTION_STEPS_MAX && session->machine->call_count > 0; i++) {
        basic_session_advance(session, 1);
    }
    if (session->state == BASIC_RUNNING || session->state == BASIC_WANTS_REPLY) {
        session->machine->last = session->machine->address;
        note_stop(session, false);
    }
    session->state = BASIC_READY;
}

void basic_session_end_input(BasicSession *session) {
    settle(session, basic_fail(session->machine, N_("the input ended while INPUT waited"), NULL));
}
