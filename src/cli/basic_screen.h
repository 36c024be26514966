/* The screen of a BASIC program, on the whole terminal. A picture is drawn in half blocks. */
#pragma once

#include "basic/prompt/session.h"

/* Serves the run until it ends or Ctrl-C comes, and then leaves the screen's text in the terminal.
 * False, with nothing done, if the terminal cannot move its cursor. */
bool basic_screen_serve(BasicSession *session);

/* Runs on for a moment, with the machine's clock set to the local time plus `ahead` seconds. */
void basic_advance_now(BasicSession *session, double ahead);
