/* What the commands of the prompt (prompt.c) and the session (session.c) ask of each other. */
#pragma once

#include "basic/prompt/session.h"

/* Carries out a command such as LIST; false if the line is not one. */
bool basic_prompt_command(BasicSession *session, const char *line);

/* RUN, from the line `label` unless that is negative. */
void basic_session_run_from(BasicSession *session, int label);
void basic_session_continue(BasicSession *session);
void basic_session_note_change(BasicSession *session);

/* Reports the code's first faults; false if it has none. */
bool basic_session_refuse(BasicSession *session, const BasicCode *code);
