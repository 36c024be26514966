/* Loads the input as a file, and may then type it at the prompt. Its size chooses the dialect,
 * mostly none, and the arithmetic. */
#include "base/words.h"
#include "basic/prompt/screen_json.h"
#include "basic/prompt/session.h"

enum { BUDGET = 3000, SLICES = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void settle(BasicSession *session) {
    for (int i = 0; i < SLICES; i++) {
        basic_session_advance(session, BUDGET);
        basic_session_press(session, i % 2 ? '1' : BASIC_SCAN + 77);
    }
    if (session->state != BASIC_WANTS_REPLY) {
        basic_session_break(session);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {0};
    basic_decode(NULL, (const char *)bytes, size, &text, NULL);
    BasicSession session;
    basic_session_open(&session,
                       (BasicOptions){.dialect = size % 12 <= BASIC_QUICK ? size % 12 : BASIC_AUTO,
                                      .arithmetic = size % 7 == 0,
                                      .has_prompt = true});
    if (basic_session_load(&session, "fuzz.bas", text_string(&text))) {
        basic_session_run(&session);
        settle(&session);
    }
    if (basic_session_screen(&session)) {
        basic_screen_json(basic_session_screen(&session), 0, false,
                          &(Json){.out = &session.messages}, NULL);
    }
    if (session.program.count > 1 && size % 5 != 0) {
        text_clear(&text); /* each typed line compiles the program again, which is slow */
    }
    text_add(&text, size % 2 ? "\nRUN\n1\nPRINT A\nCONT\nRENUMBER\n" : "\n1\nSTEP\nVARS\nCONT\n");
    char *cursor = text.bytes;
    for (const char *line; (line = cut_line(&cursor));) {
        basic_session_enter(&session, line);
        settle(&session);
    }
    basic_session_close(&session);
    text_free(&text);
    return 0;
}
