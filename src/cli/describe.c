#include "cli/describe.h"

#include "host/host.h"
#include "host/reading.h"
#include "host/report.h"
#include "play/config.h"

void describe_reading(const Account *account, const Text *size) {
    if (account->format && (account->run_count > 0 || host_is_terminal())) {
        Text line = {.lang = size->lang};
        account_say(account, text_string(size), &line);
        report(line.lang, "%s", text_string(&line));
        text_free(&line);
    }
}

static void write_report(const Game *game, const DataReport *read, bool as_json, Text *out) {
    if (as_json) {
        Json json = {.out = out};
        json_begin_object(&json, NULL);
        json_string(&json, "game", game->id);
        account_json(&read->account, text_string(&read->size), &json, "read");
        json_string(&json, "preview", read->preview.bytes);
        json_end_object(&json);
        return;
    }
    text_printf(out, "%s\n", tr(out->lang, game->title));
    account_say(&read->account, text_string(&read->size), out);
    text_printf(out, "%s%s", read->preview.length ? "\n\n" : "", text_string(&read->preview));
}

int describe_data_file(const Game *game, const char *path, const Text *bytes, bool as_json,
                       Lang lang) {
    Error error = {.lang = lang};
    Text text = {0}, out = {.lang = lang};
    DataReport read = data_report_new(lang);
    Setup setup = config_new(game, 0).setup;
    bool is_read = bytes_to_data(bytes, data_file_formats(game), &text, &error);
    setup.data = text_string(&text);
    is_read = is_read && data_report_fill(&read, game, &setup, &error);
    if (is_read) {
        write_report(game, &read, as_json, &out);
        print_result(&out);
    }
    data_report_free(&read);
    text_free(&out);
    text_free(&text);
    return is_read ? STATUS_DONE : report_error(path, &error);
}
