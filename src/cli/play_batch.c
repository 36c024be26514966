#include "cli/play_batch.h"

#include "host/play_typed.h"
#include "host/reading.h"
#include "host/report.h"
#include "host/shelf.h"
#include "play/batch.h"

int play_batch(Play *play, const char *save_path, Lang lang) {
    Text line = {0}, reply = {.lang = lang};
    int status = STATUS_DONE;
    do {
        Error refusal = {.lang = lang}, error = {.lang = lang};
        bool is_done = play_do_typed(play, text_string(&line), NULL, &refusal);
        if (save_path && is_done && !play_to_file(play, save_path, &error)) {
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
    return status;
}
