/* Tables of what is typed at the prompt, and what comes of it. */
#pragma once

#include "support/test.h"

#include "base/memory.h"
#include "base/words.h"
#include "basic/prompt/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *typed, *output, *message; /* a part of the messages; NULL if there must be none */
} Case;

static inline void type(BasicSession *session, const char *lines, int64_t budget) {
    char *copy = memory_copy_string(lines), *cursor = copy;
    for (const char *line; (line = cut_line(&cursor));) {
        basic_session_enter(session, line);
        while (session->state == BASIC_RUNNING || session->state == BASIC_PAUSES) {
            basic_session_advance(session, budget);
        }
    }
    free(copy);
}

static inline void expect(BasicSession *session, const Case *each) {
    const char *output = text_string(basic_session_output(session));
    const char *messages = text_string(&session->messages);
    if (strcmp(output, each->output) != 0 ||
        (each->message ? !strstr(messages, each->message) : *messages != '\0')) {
        print_error("%s\nprinted <%s>\nand said <%s>\n", each->typed, output, messages);
        session->has_failed = true;
    } else {
        session->has_failed = false;
    }
}

/* Each case runs whole, and again in the smallest slices. As a file, its text is loaded and run,
 * and what follows a line of @ is then typed. */
static inline void check_as(BasicOptions options, bool is_file, const Case *cases, int count) {
    int failures = 0;
    for (int i = 0; i < 2 * count; i++) {
        int64_t budget = i % 2 ? 1 : 1 << 20;
        BasicSession session;
        basic_session_open(&session, options);
        char *text = memory_copy_string(cases[i / 2].typed), *after = strstr(text, "\n@\n");
        if (after) {
            *after = '\0';
        }
        if (!is_file) {
            type(&session, text, budget);
        } else if (basic_session_load(&session, "", text)) {
            type(&session, after && strncmp(after + 3, "STEP", 4) == 0 ? "" : "RUN", budget);
            type(&session, after ? after + 3 : "", budget);
        }
        expect(&session, &cases[i / 2]);
        failures += session.has_failed;
        i += session.has_failed && i % 2 == 0;
        free(text);
        basic_session_close(&session);
    }
    assert_int_equal(failures, 0);
}

static inline void check(BasicDialect dialect, const Case *cases, int count) {
    check_as((BasicOptions){.dialect = dialect}, false, cases, count);
}

static inline void check_files(const Case *cases, int count) {
    check_as((BasicOptions){0}, true, cases, count);
}
