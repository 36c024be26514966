#include "cli/play_batch.h"

#include "host/play_typed.h"
#include "host/reading.h"
#include "host/report.h"
#include "play/batch.h"

int play_batch(Play *play, GameFile *kept, Lang lang) {
    Text line = {0}, reply = {.lang = lang};
    int status = STATUS_DONE;
    do {
        Error refusal = {.lang = lang}, error = {.lang = lang};
        bool is_done = play_do_typed(play, kept, text_string(&line), NULL, &refusal);
        if (is_done && !game_file_keep(kept, play, &error)) {
            status = report_error(NULL, &error);
            break;
        }
        text_clear(&reply);
        batch_write_reply(&reply, play, is_done ? NULL : refusal.message);
        puts(text_string(&reply));
        fflush(stdout);
    } while (file_read_line(stdin, &line));
    text_free(&line);
    text_free(&reply);
    return kept->has_failed ? STATUS_BAD_INPUT : status;
}
