/* Loads the input as a file, then types it at the prompt. Its size chooses the dialect. */
#include "base/encoding.h"
#include "base/words.h"
#include "basic/prompt/session.h"

enum { BUDGET = 300, SLICES = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void settle(BasicSession *session) {
    for (int i = 0; i < SLICES; i++) {
        basic_session_advance(session, BUDGET);
    }
    if (session->state != BASIC_WANTS_REPLY) {
        basic_session_break(session);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {0};
    text_decode(NULL, bytes, size, &text, NULL);
    BasicSession session;
    basic_session_open(&session, (BasicOptions){.dialect = size % 4, .has_prompt = true});
    if (basic_session_load(&session, "fuzz.bas", text_string(&text))) {
        basic_session_run(&session);
        settle(&session);
    }
    text_add(&text, "\nRUN\n1\nPRINT A\nCONT\nRENUMBER\n");
    char *cursor = text.bytes;
    for (const char *line; (line = cut_line(&cursor));) {
        basic_session_enter(&session, line);
        settle(&session);
    }
    basic_session_close(&session);
    text_free(&text);
    return 0;
}
