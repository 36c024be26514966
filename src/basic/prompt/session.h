/* BASIC as a person meets it: a program, a prompt and a run. The terminal and the page share it.
 *
 * After each call the host shows and clears basic_session_output(), then `messages`, and then
 * does what `state` asks. The session touches no file: LOAD and SAVE are requests to the host. */
#pragma once

#include "basic/program.h"
#include "basic/run/machine.h"

typedef enum {
    BASIC_READY,       /* for a line of the prompt: basic_session_enter */
    BASIC_RUNNING,     /* basic_session_advance */
    BASIC_WANTS_REPLY, /* basic_session_enter; the last line of the output is the question */
    BASIC_WANTS_KEY,   /* basic_session_press */
    BASIC_PAUSES,      /* wait as `machine->pause` says; then basic_session_advance */
    BASIC_WANTS_LOAD,  /* of `path`: basic_session_load, or basic_session_break */
    BASIC_WANTS_SAVE,  /* of `program` to `path`; then basic_session_break */
    BASIC_LEAVES,      /* BYE was typed */
} BasicState;

typedef enum {
    BASIC_ECHO_NEVER,     /* the terminal shows the reply */
    BASIC_ECHO_MICROSOFT, /* a pipe: the output is that dialect's screen */
    BASIC_ECHO_ALWAYS,
} BasicEcho;

typedef struct {
    Lang lang;
    BasicDialect dialect;
    BasicArithmetic arithmetic;
    BasicEcho echo;
    uint64_t seed;
    bool is_seed_chosen; /* by the user, and so it holds for Minimal BASIC too */
    bool has_screen;     /* the host can clear its console, at a form feed in the output */
    bool has_prompt;     /* STOP is worth a message, since the run can go on */
} BasicOptions;

/* Where a stopped run would go on. */
typedef struct {
    bool is_possible;
    bool is_by_stop;
    bool is_at_line; /* at its very start */
    bool shows_screen;
    int column;     /* of the cursor on it */
    uint16_t owner; /* the procedure that it stands in */
    int label;
    uint32_t address;
} BasicResume;

typedef struct {
    BasicOptions options;
    BasicState state;
    BasicProgram program; /* read it through basic_session_program */
    BasicMachine *machine;
    BasicResume resume;
    bool is_compiled; /* the machine's code is of the program as it stands */

    unsigned runs;     /* counts the fresh starts */
    bool has_failed;   /* some command or run has, since the host last cleared this */
    unsigned revision; /* counts the changes to the program */

    unsigned loads; /* and the times that another has taken its place */
    Text messages;  /* whole lines, safe to print */
    Text source;    /* the name of the file that the lines are from; may be empty */
    Text immediate; /* the last immediate statement */
    Text path;      /* of the last LOAD or SAVE */
} BasicSession;

void basic_session_open(BasicSession *session, BasicOptions options);
void basic_session_close(BasicSession *session);

/* What PRINT, LIST and HELP have written. */
Text *basic_session_output(BasicSession *session);

const BasicProgram *basic_session_program(BasicSession *session);

/* The screen, while a run needs it: then show it in place of the output. Otherwise NULL. */
const BasicScreen *basic_session_screen(const BasicSession *session);

/* Whether a run is under way. */
bool basic_session_is_busy(const BasicSession *session);

/* Whether a line typed at the prompt has any use for the program. HELP and NEW have none. */
bool basic_prompt_needs_program(const char *line);

/* Replaces the program with a clean text, or keeps it and says why. `name` is for messages. */
bool basic_session_load(BasicSession *session, const char *name, const char *text);

/* The same for a program changed in an editor: as with typed lines, the variables stay. */
bool basic_session_edit(BasicSession *session, const char *name, const char *text);

/* A numbered line, a command, an immediate statement, or the reply that is wanted. */
void basic_session_enter(BasicSession *session, const char *line);

/* Starts the program afresh, unless it is faulty. */
void basic_session_run(BasicSession *session);

/* Runs on for about `budget` instructions. */
void basic_session_advance(BasicSession *session, int64_t budget);

/* A key for a run that is under way: see BASIC_SCAN. */
void basic_session_press(BasicSession *session, uint32_t key);

/* Returns to the prompt. CONT goes on with a run that this has broken. */
void basic_session_break(BasicSession *session);

/* Fails the run, for the reply or the key that it wants will never come. */
void basic_session_end_input(BasicSession *session);

void basic_session_set_dialect(BasicSession *session, BasicDialect dialect);

/* Adds a message, and marks the session as failed. `name` is the file to blame, or NULL. */
void basic_session_complain(BasicSession *session, const char *name, const Error *error);
