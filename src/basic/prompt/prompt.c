/* The commands of the prompt. A program cannot give them. */
#include "basic/prompt/prompt.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/utf8.h"
#include "base/words.h"
#include "basic/parse/compile.h"
#include "basic/parse/scanner.h"
#include "basic/prompt/examples.h"
#include "basic/prompt/renumber.h"
#include "basic/prompt/variables.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_STEP = 10, SYNOPSIS_WIDTH = 26 };

typedef struct {
    const char *word, *synopsis, *help;
    bool (*run)(BasicSession *session, char *argument); /* false for a wrong argument */
} PromptCommand;

static bool show_help(BasicSession *session, char *argument);

/* Takes a line number from the front, if one is there. */
static bool take_label(char **text, int *label) {
    if (**text < '0' || **text > '9') {
        return false;
    }
    long number = strtol(*text, text, 10);
    *label = (int)min_int(number, BASIC_LABEL_MAX + 1);
    *text += strspn(*text, " ");
    return true;
}

static bool take_sign(char **text, const char *signs) {
    if (**text == '\0' || !strchr(signs, **text)) {
        return false;
    }
    *text += 1 + strspn(*text + 1, " ");
    return true;
}

static bool run(BasicSession *session, char *argument) {
    int label = -1;
    take_label(&argument, &label);
    if (*argument == '\0') {
        basic_session_run_from(session, label);
    }
    return *argument == '\0';
}

static bool resume(BasicSession *session, char *argument) {
    if (*argument == '\0') {
        basic_session_continue(session);
    }
    return *argument == '\0';
}

static bool step_once(BasicSession *session, char *argument) {
    if (*argument == '\0') {
        basic_session_step(session);
    }
    return *argument == '\0';
}

static bool show_variables(BasicSession *session, char *argument) {
    if (*argument == '\0') {
        basic_list_variables(session->machine,
                             session->resume.is_possible ? session->resume.owner : 0,
                             basic_session_output(session));
    }
    return *argument == '\0';
}

static bool list(BasicSession *session, char *argument) {
    int first = 0, last = INT32_MAX;
    bool has_first = take_label(&argument, &first);
    if (take_sign(&argument, "-,")) {
        take_label(&argument, &last);
    } else if (has_first) {
        last = first;
    }
    if (*argument != '\0') {
        return false;
    }
    Text listing = {0};
    basic_program_list(&session->program, first, last, &listing);
    text_add_printable(basic_session_output(session), text_string(&listing));
    text_free(&listing);
    return true;
}

static bool clear(BasicSession *session, char *argument) {
    return *argument == '\0' && basic_session_load(session, "", "");
}

static bool renumber(BasicSession *session, char *argument) {
    int first = USUAL_STEP, step = USUAL_STEP;
    take_label(&argument, &first);
    take_sign(&argument, ",");
    take_label(&argument, &step);
    if (*argument != '\0' || step == 0) {
        return false;
    }
    /* A program of Minimal BASIC need not be finished to be renumbered. */
    BasicDialect dialect = session->options.dialect;
    BasicCode code = {0};
    basic_compile(&session->program, dialect == BASIC_MINIMAL ? BASIC_AUTO : dialect, &code);
    Error error = {.lang = session->options.lang};
    if (session->program.is_free) {
        fail(&error, 0, N_("this program has no line numbers"));
        basic_session_complain(session, NULL, &error);
    } else if (basic_session_refuse(session, &code)) {
        fail(&error, 0, N_("nothing is renumbered until the program is mended"));
        basic_session_complain(session, NULL, &error);
    } else if (basic_renumber(&session->program, &code, first, step, &error)) {
        text_clear(&session->source);
        basic_session_note_change(session, false);
    } else {
        basic_session_complain(session, NULL, &error);
    }
    basic_code_free(&code);
    return true;
}

static bool request_file(BasicSession *session, char *name, BasicState request) {
    if (*name == '"' || *name == '\'') {
        char *close = strrchr(name + 1, *name);
        if (close) {
            *close = '\0';
        }
        name++;
    }
    if (*name) {
        text_clear(&session->path);
        text_add(&session->path, name);
        session->state = request;
    }
    return *name != '\0';
}

static bool load(BasicSession *session, char *argument) {
    return request_file(session, argument, BASIC_WANTS_LOAD);
}

/* SAVE typed for LOAD at a fresh prompt would empty the file. */
static bool save(BasicSession *session, char *argument) {
    if (session->program.count == 0) {
        Error error = {.lang = session->options.lang};
        fail(&error, 0, N_("there is no program to save"));
        basic_session_complain(session, NULL, &error);
        return true;
    }
    if (!request_file(session, argument, BASIC_WANTS_SAVE)) {
        return false;
    }
    /* A name with no extension gets .bas. What starts with /dev/ is no name of a file. */
    const char *path = text_string(&session->path);
    if (!strchr(path_name(path), '.') && strcmp(path, "-") != 0 && strncmp(path, "/dev/", 5) != 0) {
        text_add(&session->path, ".bas");
    }
    return true;
}

static bool leave(BasicSession *session, char *argument) {
    if (*argument == '\0') {
        session->state = BASIC_LEAVES;
    }
    return *argument == '\0';
}

static const PromptCommand COMMANDS[] = {
    {"RUN", "RUN [100]", N_("run the program, from its start or from a line"), run},
    {"CONT", "CONT", N_("go on after STOP or a break"), resume},
    {"STEP", "STEP", N_("run one line, and show the next"), step_once},
    {"VARS", "VARS", N_("show the variables"), show_variables},
    {"LIST", "LIST [100-200]", N_("show the program, or some of its lines"), list},
    {"NEW", "NEW", N_("forget the program"), clear},
    {"RENUMBER", "RENUMBER [100[,10]]", N_("number the lines anew: first number, step"), renumber},
    {"LOAD", "LOAD \"game.bas\"", N_("read a program from a file, or take an example"), load},
    {"SAVE", "SAVE \"game.bas\"", N_("write the program to a file"), save},
    {"HELP", "HELP", N_("show this list"), show_help},
    {"BYE", "BYE", N_("leave BASIC"), leave},
    /* The spellings of other machines. */
    {"RENUM", "RENUM [100[,10]]", NULL, renumber},
    {"SYSTEM", "SYSTEM", NULL, leave},
    {"EXIT", "EXIT", NULL, leave},
    {"QUIT", "QUIT", NULL, leave},
};

static bool show_help(BasicSession *session, char *argument) {
    Text *out = basic_session_output(session);
    text_say(out, N_("A line with a number goes into the program; one without runs at once.\n"));
    for (const PromptCommand *command = COMMANDS; command->help; command++) {
        text_add(out, "  ");
        text_add_padded(out, command->synopsis, SYNOPSIS_WIDTH);
        text_printf(out, "%s\n", tr(out->lang, command->help));
    }
    text_say(out, N_("Examples to LOAD:"));
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        const char *name = basic_example_name(asset);
        if (name) {
            text_printf(out, " %s", name);
        }
    }
    text_add_char(out, '\n');
    return *argument == '\0';
}

/* The command that the line gives, or NULL. Leaves `*line` at its argument. */
static const PromptCommand *find_command(const char **line) {
    char word[sizeof "RENUMBER" + 1] = {0};
    *line += strspn(*line, " \t");
    for (size_t length = 0; length + 1 < sizeof word; length++) {
        const char *next = *line;
        char letter = basic_fold(utf8_next(&next));
        if (letter < 'A' || letter > 'Z') {
            break;
        }
        word[length] = letter;
        *line = next;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(word, COMMANDS[i].word) == 0 && (*line)[strspn(*line, " ")] != '=') {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

bool basic_prompt_needs_program(const char *line) {
    const PromptCommand *command = find_command(&line);
    return !command || (command->run != show_help && command->run != clear &&
                        command->run != load && command->run != leave);
}

bool basic_prompt_command(BasicSession *session, const char *line) {
    const PromptCommand *command = find_command(&line);
    if (!command) {
        return false;
    }
    char *argument = memory_copy_string(line);
    if (!command->run(session, trim(argument))) {
        Error error = {.lang = session->options.lang};
        fail(&error, 0, N_("this command is written so: %s"), command->synopsis);
        basic_session_complain(session, NULL, &error);
    }
    free(argument);
    return true;
}
