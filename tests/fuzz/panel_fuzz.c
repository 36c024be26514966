/* Command lines for the panel, and the file of its EEPROM. What is saved must load again. */
#include "base/encoding.h"
#include "base/words.h"
#include "panel/command.h"
#include "panel/debugger.h"
#include "panel/explain.h"

#include <assert.h>
#include <string.h>

static void check_save(const FrontPanel *panel) {
    static Listing listing;
    Text saved = {0};
    Calc again;
    panel_save(panel, &saved);
    assert(listing_read(&listing, saved.bytes, saved.length, NULL));
    assert(program_boot(&listing.program, &again, NULL));
    assert(memcmp(&again.state, &panel->calc.state, sizeof again.state) == 0);
    text_free(&saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {0}, words = {0};
    text_decode(NULL, bytes, size, &text, NULL);
    text_add_char(&text, '\n');
    FrontPanel *panel = panel_new(LANG_RU);
    Error error = {0};
    eeprom_read(&panel->eeprom, text.bytes, &error);
    char *rest = text.bytes;
    for (const char *line; (line = cut_line(&rest)) != NULL;) {
        panel_command(panel, line, &error);
        debugger_run(panel, 50);
        explain_step(&panel->calc, &words);
        explain_trick(&panel->calc, &words);
    }
    check_save(panel);
    panel_free(panel);
    text_free(&text);
    text_free(&words);
    return 0;
}
