#include "basic/prompt/session.h"

#include "base/utf8.h"
#include "basic/parse/compile.h"
#include "basic/prompt/prompt.h"
#include "basic/run/execute.h"

#include <stdlib.h>
#include <string.h>

enum { FUNCTION_STEPS_MAX = 1000 };

void basic_session_open(BasicSession *session, BasicOptions options) {
    *session = (BasicSession){.options = options, .messages.lang = options.lang};
    session->machine = basic_machine_new(options.seed, options.is_seed_chosen);
    session->machine->printer.text.lang = options.lang;
    session->machine->arithmetic = options.arithmetic;
    session->machine->printer.marks_clearing = options.has_screen;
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

const BasicProgram *basic_session_program(BasicSession *session) {
    basic_program_settle(&session->program);
    return &session->program;
}

bool basic_session_is_busy(const BasicSession *session) {
    return session->state >= BASIC_RUNNING && session->state <= BASIC_PAUSES;
}

const BasicScreen *basic_session_screen(const BasicSession *session) {
    const BasicScreen *screen = session->machine->printer.screen;
    return screen && screen->is_shown ? screen : NULL;
}

/* Before anything runs. */
static void begin(BasicSession *session, bool shows_screen) {
    BasicMachine *machine = session->machine;
    if (machine->printer.screen) {
        machine->printer.screen->is_shown = shows_screen;
    }
    machine->printer.column = shows_screen ? session->resume.column : machine->printer.written;
    machine->is_stepped = false;
    machine->has_stepped = false;
    session->is_compiled = true;
    session->state = BASIC_RUNNING;
}

static bool is_answer(const BasicLine *line) {
    return !line || basic_begins_with(line->text, "LET") || basic_begins_with(line->text, "DATA");
}

/* Whether every line of `some` is in `other` as it is, or is a LET or a DATA in place of one or of
 * none. Only if `may_be_new` can it be in place of none. */
static bool has_only_answers(const BasicProgram *some, const BasicProgram *other, bool may_be_new) {
    for (const BasicLine *line = some->lines; line && line < some->lines + some->count; line++) {
        const BasicLine *twin = basic_program_find(other, line->label);
        bool is_same = twin && strcmp(twin->text, line->text) == 0;
        if (!is_same && !(is_answer(line) && is_answer(twin) && (twin || may_be_new))) {
            return false;
        }
    }
    return true;
}

void basic_session_note_change(BasicSession *session, bool answers) {
    session->is_compiled = false;
    session->revision++;
    /* In the book a player answers by typing a line while the program stands at a STOP. */
    session->resume.is_possible &=
        answers && session->resume.is_by_stop && session->machine->code.dialect == BASIC_BOOK;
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
    BasicProgram fresh = {0};
    if (!basic_program_read_as(&fresh, text, session->options.dialect, &error)) {
        basic_session_complain(session, name, &error);
        return false;
    }
    const BasicProgram *old = basic_session_program(session);
    basic_session_note_change(session, has_only_answers(&fresh, old, true) &&
                                           has_only_answers(old, &fresh, false));
    basic_program_free(&session->program);
    session->program = fresh;
    text_clear(&session->source);
    text_add(&session->source, name);
    return true;
}

bool basic_session_load(BasicSession *session, const char *name, const char *text) {
    if (!basic_session_edit(session, name, text)) {
        return false;
    }
    session->resume.is_possible = false;
    session->loads++;
    basic_machine_clear(session->machine);
    return true;
}

/* A faulty line out of its order is most likely the end of the line above it in the file. */
static const BasicFault *find_stray(const BasicProgram *program, const BasicCode *code) {
    for (uint32_t i = 0; i < code->count.faults; i++) {
        int at = code->faults[i].line;
        const BasicLine *line = &program->lines[at];
        bool is_early =
            at + 1 < program->count && line[1].file_line > 0 && line[1].file_line < line->file_line;
        bool is_late = at > 0 && line->file_line > 0 && line[-1].file_line > line->file_line;
        if (is_early || is_late) {
            return &code->faults[i];
        }
    }
    return NULL;
}

/* Only numbered programs of Microsoft's BASIC run, though faulty, as far as they can. */
static bool compile_to_run(BasicSession *session, BasicCode *code) {
    basic_compile(basic_session_program(session), session->options.dialect, code);
    bool is_lenient = basic_is_microsoft(code->dialect) && !code->is_free;
    const BasicFault *stray = is_lenient ? find_stray(&session->program, code) : NULL;
    if (stray) {
        basic_session_report(session, stray);
        session->has_failed = true;
    }
    if (stray || (!is_lenient && basic_session_refuse(session, code))) {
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
        basic_session_report(session, &fault);
        session->has_failed = true;
        basic_code_free(&code);
        return;
    }
    BasicMachine *machine = session->machine;
    basic_machine_start(machine, &code);
    machine->address = basic_code_address_after(&machine->code, label - 1);
    session->resume = (BasicResume){0};
    session->runs++;
    begin(session, false);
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
}

void basic_session_continue(BasicSession *session) {
    BasicCode code = {0};
    if (!session->resume.is_possible) {
        Error error = {.lang = session->options.lang};
        fail(&error, 0, N_("there is no stopped run to continue; type RUN"));
        basic_session_complain(session, NULL, &error);
    } else if (compile_to_run(session, &code)) {
        adopt(session, &code);
        begin(session, session->resume.shows_screen);
        session->machine->address = session->resume.address;
        session->resume.is_possible = false;
    }
}

void basic_session_step(BasicSession *session) {
    bool is_fresh = !session->resume.is_possible;
    (is_fresh ? basic_session_run : basic_session_continue)(session);
    session->machine->is_stepped = true;
    session->machine->has_stepped = is_fresh || !session->resume.is_at_line;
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
    bool is_inside = session->resume.is_possible && session->is_compiled;
    basic_compile_immediate(line, &code, &session->machine->code,
                            is_inside ? session->resume.owner : 0);
    adopt(session, &code);
    begin(session, false);
    session->machine->address = session->machine->code.program.instructions;
}

static void note_stop(BasicSession *session, BasicStatus status) {
    const BasicMachine *machine = session->machine;
    int line = basic_code_line_at(&machine->code, machine->last);
    session->state = BASIC_READY;
    if (line == BASIC_NO_LINE) {
        return;
    }
    const BasicLineStart *start = &machine->code.lines[line];
    session->resume = (BasicResume){.is_possible = machine->call_count == 0,
                                    .is_by_stop = status == BASIC_STOPPED,
                                    .is_at_line = machine->address == start->address,
                                    .shows_screen = basic_session_screen(session) != NULL,
                                    .owner = start->owner,
                                    .column = machine->printer.column,
                                    .label = start->label,
                                    .address = machine->address};
    if (status == BASIC_STEPPED) {
        text_say(&session->messages, N_("next: "));
        if (session->program.is_free) {
            text_printf(&session->messages, "[%d] ", start->label);
        }
        const char *text = session->program.lines[line].text;
        text_add_printable(&session->messages, text + strspn(text, " \t"));
        text_add_char(&session->messages, '\n');
    } else if (session->options.has_prompt || status != BASIC_STOPPED) {
        text_say(&session->messages, N_("stopped at line %d"), start->label);
        text_add_char(&session->messages, '\n');
    }
}

static void settle(BasicSession *session, BasicStatus status) {
    const BasicMachine *machine = session->machine;
    session->state = status == BASIC_ASKS       ? BASIC_WANTS_REPLY
                     : status == BASIC_ASKS_KEY ? BASIC_WANTS_KEY
                     : status == BASIC_PAUSED   ? BASIC_PAUSES
                                                : BASIC_RUNNING;
    if (status == BASIC_WARNED || status == BASIC_FAILED) {
        basic_session_report(session, &machine->fault);
    }
    if (status == BASIC_STOPPED || status == BASIC_STEPPED) {
        note_stop(session, status);
    } else if (status == BASIC_ENDED || status == BASIC_FAILED) {
        session->state = BASIC_READY;
        session->has_failed |= status == BASIC_FAILED;
        session->resume.is_possible &= machine->last >= machine->code.program.instructions;
    }
}

void basic_session_advance(BasicSession *session, int64_t budget) {
    if (session->state == BASIC_RUNNING || session->state == BASIC_PAUSES) {
        settle(session, basic_machine_run(session->machine, budget));
    }
}

void basic_session_press(BasicSession *session, uint32_t key) {
    basic_machine_press(session->machine, key);
    if (session->state == BASIC_WANTS_KEY) {
        session->state = BASIC_RUNNING;
    }
}

static void reply(BasicSession *session, const char *line) {
    BasicMachine *machine = session->machine;
    BasicEcho echo = session->options.echo;
    basic_printer_echo(&machine->printer, line,
                       echo == BASIC_ECHO_ALWAYS || (echo == BASIC_ECHO_MICROSOFT &&
                                                     basic_is_microsoft(machine->code.dialect)));
    settle(session, basic_machine_reply(machine, line));
}

static void enter_numbered(BasicSession *session, const char *line) {
    bool answers = session->resume.is_possible && is_answer(&(BasicLine){.text = (char *)line}) &&
                   is_answer(basic_program_find(basic_session_program(session),
                                                (int)min_int(strtol(line, NULL, 10), INT32_MAX)));
    Error error = {.lang = session->options.lang};
    if (basic_program_enter(&session->program, line, &error)) {
        basic_session_note_change(session, answers);
    } else {
        basic_session_complain(session, NULL, &error);
    }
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
        basic_program_settle(&session->program);
        if (!basic_prompt_command(session, line)) {
            run_immediate(session, line);
        }
    } else {
        enter_numbered(session, line);
    }
}

void basic_session_break(BasicSession *session) {
    /* Leave a function first: an immediate statement that called it would spoil its slots. */
    for (int i = 0; i < FUNCTION_STEPS_MAX && session->machine->call_count > 0; i++) {
        basic_session_advance(session, 1);
    }
    if (basic_session_is_busy(session)) {
        session->machine->last = session->machine->address;
        note_stop(session, BASIC_GOES_ON);
    }
    session->state = BASIC_READY;
}

void basic_session_end_input(BasicSession *session) {
    const char *word = session->state == BASIC_WANTS_REPLY ? "INPUT" : "INKEY$";
    settle(session, basic_fail(session->machine, N_("the input ended while %s waited"), word));
}
