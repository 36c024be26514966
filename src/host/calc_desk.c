#include "host/calc_desk.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"
#include "book/book.h"
#include "host/host.h"
#include "host/load_listing.h"
#include "host/reading.h"
#include "host/report.h"
#include "panel/batch.h"
#include "panel/command.h"
#include "panel/debugger.h"
#include "panel/explain.h"

#include <stdlib.h>
#include <string.h>

/* A file; failing that, one of our examples, or an imported program by its number in the book. */
static bool find_listing(Listing *listing, const char *name, Error *error) {
    Text path = {0};
    text_printf(&path, "examples/%s.pmk", name);
    const Asset *example = asset_find(path.bytes);
    text_free(&path);
    int64_t number;
    bool is_number = number_parse(name, 0, &number) == NUMBER_OK && number >= 1 &&
                     number <= BOOK_LAST_NUMBER && book_by_number((int)number);
    if (file_exists(name) || (!example && !is_number)) {
        return load_listing_file(listing, name, listing_options((Overrule){0}), error) ||
               file_blame(name, error);
    }
    bool is_read = example ? listing_read(listing, example->bytes, example->size, error)
                           : load_book_listing(listing, book_by_number((int)number)->name, error);
    if (is_read) {
        listing_check(listing, listing->program.model);
    }
    return is_read;
}

static bool open_listing(Desk *desk, const char *name, Error *error) {
    Listing listing;
    if (!find_listing(&listing, name, error) || !panel_open(desk->panel, &listing, name, error)) {
        return false;
    }
    if (desk->keeps_machine && listing.account.run_count > 0) {
        listing_say(&listing, &desk->panel->message);
    }
    desk_note_opened(desk);
    return true;
}

bool desk_paste(Desk *desk, const Text *text, Error *error) {
    Listing listing;
    if (!listing_load(&listing, text_string(text), text->length, (ListingOptions){0}, error)) {
        return file_blame(tr(error->lang, N_("Pasted text")), error);
    }
    bool is_opened = panel_open(desk->panel, &listing, NULL, error);
    if (is_opened) {
        listing_say(&listing, &desk->panel->message);
    }
    return is_opened;
}

static bool save_listing(Desk *desk, const char *path, Error *error) {
    FrontPanel *panel = desk->panel;
    Text content = {0};
    panel_save(panel, &content);
    bool ok = file_write(path, content.bytes, content.length, error) || file_blame(path, error);
    text_free(&content);
    text_clear(&panel->message);
    text_say(ok ? &panel->message : NULL, N_("The whole machine is saved in %s."), path);
    text_clear(&desk->saved_path);
    text_add(&desk->saved_path, ok ? path : "");
    return ok;
}

bool desk_would_replace(const Desk *desk, const char *line, Text *path) {
    char *copy = memory_copy_string(line), *rest = copy;
    const char *word = cut_word(&rest);
    text_add(path, word && utf8_alike(word, "save") ? trim(rest) : "");
    free(copy);
    return file_has_text(text_string(path)) &&
           !file_is_same(text_string(path), text_string(&desk->saved_path));
}

bool desk_command(Desk *desk, const char *line, Error *error) {
    char *copy = memory_copy_string(line), *rest = copy;
    const char *word = cut_word(&rest), *path = rest ? trim(rest) : "";
    bool opens = word && utf8_alike(word, "open"), saves = word && utf8_alike(word, "save");
    bool ok;
    if (!opens && !saves) {
        ok = panel_command(desk->panel, line, error);
    } else if (!*path || strcmp(path, "-") == 0) {
        ok = fail(error, 0, N_("\"%s\" needs the name of a file"), word);
    } else {
        ok = (opens ? open_listing : save_listing)(desk, path, error);
    }
    free(copy);
    return ok;
}

void desk_help(Text *out) {
    panel_command_help(out);
    text_say(out, N_("open   FILE     a listing, an example (factorial), or a program of the book "
                     "(24)\nsave   FILE     the whole machine, as .pmk\n"));
}

static bool run_to_stop(FrontPanel *panel, Error *error) {
    uint64_t first_step = panel->calc.steps;
    while (panel_is_busy(panel)) {
        unsigned address = panel->calc.state.pc;
        uint64_t taken = panel->calc.steps - first_step, wait_ms = panel_wait_ms(panel);
        if (host_interrupted() || taken >= BATCH_DEFAULT_LIMIT) {
            debugger_pause(panel);
            return fail(error, 0, N_("interrupted at address %02X; steps run: %lld"), address,
                        (long long)taken);
        }
        if (wait_ms > 0) {
            host_sleep((double)wait_ms / 1000);
        }
        panel_advance(panel, wait_ms);
    }
    return true;
}

static void print_state(const FrontPanel *panel, bool is_question) {
    Text out = {.lang = panel->message.lang};
    char display[CALC_DISPLAY_SIZE];
    if (panel->message.length > 0) {
        text_printf(&out, "%s\n", panel->message.bytes);
    }
    if (is_question) {
        /* The message is the answer. */
    } else if (panel->is_paused) {
        explain_step(&panel->calc, &out);
        text_add_char(&out, '\n');
        explain_trick(&panel->calc, &out);
    } else {
        text_printf(&out, "%s\n", calc_display_trimmed(&panel->calc, display));
    }
    print_result(&out);
    fflush(stdout);
    text_free(&out);
}

static bool obey_line(Desk *desk, const char *line, Error *error) {
    FrontPanel *panel = desk->panel;
    Calc before = panel->calc;
    desk_share_eeprom(desk, &(Error){0}); /* a failure is told after the line */
    if (utf8_alike(line, "help")) {
        text_clear(&panel->message);
        desk_help(&panel->message);
        text_truncate(&panel->message, panel->message.length - 1);
    } else if (!desk_command(desk, line, error) || !run_to_stop(panel, error)) {
        desk_share_eeprom(desk, error); /* the first keys of the line may have written to it */
        return false;
    }
    bool is_shared = desk_share_eeprom(desk, error);
    print_state(panel, panel->message.length > 0 && before.ticks == panel->calc.ticks);
    return is_shared;
}

int desk_run_lines(Desk *desk) {
    Text line = {0};
    int status = STATUS_DONE;
    for (int number = 1; !host_interrupted() && file_read_line(stdin, &line); number++) {
        Error error = {.lang = desk->panel->message.lang};
        const char *words = line.length > 0 ? trim(line.bytes) : "";
        if (utf8_alike(words, "quit")) {
            break;
        }
        host_catch_interrupt();
        if (*words && *words != '#' && !obey_line(desk, words, &error)) {
            error.line = number;
            status = report_error("-", &error);
        }
        host_release_interrupt(); /* while it waits for a line there is nothing to report */
    }
    text_free(&line);
    return host_interrupted() ? STATUS_INTERRUPTED : status;
}
