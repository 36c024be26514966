/* Options that would have no effect are refused here, for all commands. */
#pragma once

#include "cli/command.h"

/* Reports the first such option, with the reason, and returns false. */
bool effects_check(const Args *args);
