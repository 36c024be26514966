/* The session's messages: what is wrong, and where. */
#include "base/utf8.h"
#include "basic/prompt/prompt.h"

enum { FAULTS_SHOWN = 5 };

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

void basic_session_report(BasicSession *session, const BasicFault *fault) {
    Text *messages = &session->messages;
    Text cause = {0};
    text_printf(&cause, tr(messages->lang, fault->message), fault->detail);
    const char *text = text_string(&session->immediate);
    if (fault->line == BASIC_NO_LINE) {
        text_add(messages, text_string(&cause));
    } else {
        const BasicLine *line = &session->program.lines[fault->line];
        bool has_file = line->file_line > 0 && session->source.length > 0;
        if (has_file) {
            add_file(messages, text_string(&session->source), line->file_line);
        }
        if (has_file && session->program.is_free) {
            text_add(messages, text_string(&cause));
        } else {
            text_say(messages, N_("line %d: %s"), line->label, text_string(&cause));
        }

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
            basic_session_report(session, fault);
            shown++;
        }
    }
    session->has_failed |= shown > 0;
    return shown > 0;
}
