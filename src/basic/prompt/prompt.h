/* What the commands of the prompt, the session and its messages ask of each other. */
#pragma once

#include "basic/prompt/session.h"

/* Carries out a command such as LIST; false if the line is not one. */
bool basic_prompt_command(BasicSession *session, const char *line);

/* RUN, from the line `label` unless that is negative. */
void basic_session_run_from(BasicSession *session, int label);
void basic_session_continue(BasicSession *session);
/* Runs one line: the next of a stopped run, or else it stands before the first. */
void basic_session_step(BasicSession *session);
/* `answers`: nothing but LET and DATA lines have been typed. */
void basic_session_note_change(BasicSession *session, bool answers);

void basic_session_report(BasicSession *session, const BasicFault *fault);

/* Reports the code's first faults; false if it has none. */
bool basic_session_refuse(BasicSession *session, const BasicCode *code);
