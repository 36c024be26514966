#include "panel/replay.h"

#include "panel/debugger.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_STEPS_MAX = 1000000 };

/* False if a program does not stop. */
static bool press_line(FrontPanel *panel, const char *keys, bool waits) {
    KeyReader reader = {.rest = keys};
    CalcKey key;
    for (bool has_key = keys_next(&reader, &key); has_key;) {
        panel_press(panel, key);
        has_key = keys_next(&reader, &key);
        if (panel_is_busy(panel) && (has_key || waits)) {
            debugger_run(panel, LINE_STEPS_MAX);
            if (calc_is_running(&panel->calc)) {
                return false;
            }
        }
    }
    return true;
}

static void wait_for(FrontPanel *panel, double seconds) {
    Calc later = panel->calc;
    if (panel_is_busy(panel) && seconds > 0 && seconds < LINE_STEPS_MAX) {
        calc_run_for(&later, (uint64_t)(seconds * 1000 + 0.5));
        debugger_run(panel, (uint32_t)(later.steps - panel->calc.steps));
    }
}

void panel_replay(FrontPanel *panel, const char *script) {
    int speed = panel->speed;
    panel->speed = PANEL_FLAT_OUT;
    Text line = {0};
    for (bool goes_on = true; goes_on && *script;) {
        size_t length = strcspn(script, "\n");
        text_clear(&line);
        text_add_bytes(&line, script, length);
        script += length + (script[length] == '\n');
        const char *words = text_string(&line), *rest = words + strcspn(words, " ");
        if (strncmp(words, "wait ", strlen("wait ")) == 0) {
            wait_for(panel, strtod(rest, NULL));
        } else if (strncmp(words, "keys ", strlen("keys ")) == 0) {
            goes_on = press_line(panel, rest, true);
        } else if (strncmp(words, "start ", strlen("start ")) == 0) {
            goes_on = press_line(panel, rest, false);
        }
    }
    text_free(&line);
    debugger_pause(panel);
    panel->speed = speed;
}
