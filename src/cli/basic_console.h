/* A session of BASIC on the standard streams: with libedit for a person, plainly for a pipe. */
#pragma once

#include "basic/prompt/session.h"

/* Loads a file, or else the example of that name. On failure the session has a message. */
bool basic_console_load(BasicSession *session, const char *path);

/* Serves the session until its run ends; or, if it has a prompt, until the input does.
 * Returns the exit status. */
int basic_console_serve(BasicSession *session);
