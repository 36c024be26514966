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

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const char MACHINE_FILE[] = "calculator.pmk", EEPROM_FILE[] = "mk52.eeprom";

static bool read_eeprom(FrontPanel *panel, const char *path, Error *error) {
    Text text = {0};
    bool ok = file_read_text(path, &text, error) &&
              eeprom_read(&panel->eeprom, text_string(&text), error);
    text_free(&text);
    return ok;
}

static bool read_machine(FrontPanel *panel, const char *path, Error *error) {
    Listing listing;
    bool ok =
        load_listing_quietly(&listing, path, error) && panel_open(panel, &listing, NULL, error);
    panel->timeline.count = 0;
    return ok;
}

static void restore(FrontPanel *panel, const char *name,
                    bool (*read)(FrontPanel *, const char *, Error *)) {
    Error error = {.lang = panel->message.lang};
    Text path = {0}, aside = {0};
    file_data_path(&path, name);
    text_printf(&aside, "%s.unread", path.bytes);
    if (file_exists(path.bytes) && !read(panel, path.bytes, &error)) {
        file_blame(path.bytes, &error);
        text_printf(&panel->message, "%s. ", error.message);
        if (rename(path.bytes, aside.bytes) == 0) {
            text_say(&panel->message, N_("The file is set aside as %s."), aside.bytes);
        }
    }
    text_free(&path);
    text_free(&aside);
}

void desk_open(Desk *desk, Lang lang, bool with_machine) {
    desk->panel = panel_new(lang);
    if (with_machine) {
        restore(desk->panel, MACHINE_FILE, read_machine);
    }
    restore(desk->panel, EEPROM_FILE, read_eeprom);
    memcpy(desk->kept_eeprom, desk->panel->eeprom.nibbles, EEPROM_NIBBLES);
}

void desk_close(Desk *desk) {
    panel_free(desk->panel);
}

/* Frees `content`. */
static bool keep(const char *name, Text *content, Error *error) {
    Text folder = {0}, path = {0};
    file_data_path(&folder, "");
    file_data_path(&path, name);
    bool ok = (file_make_folders(folder.bytes, error) &&
               file_write(path.bytes, content->bytes, content->length, error)) ||
              file_blame(path.bytes, error);
    text_free(&folder);
    text_free(&path);
    text_free(content);
    return ok;
}

bool desk_keep_eeprom(Desk *desk, Error *error) {
    const Eeprom *eeprom = &desk->panel->eeprom;
    if (memcmp(desk->kept_eeprom, eeprom->nibbles, EEPROM_NIBBLES) == 0) {
        return true;
    }
    memcpy(desk->kept_eeprom, eeprom->nibbles, EEPROM_NIBBLES);
    Text content = {0};
    eeprom_write(eeprom, &content);
    return keep(EEPROM_FILE, &content, error);
}

bool desk_keep_machine(const Desk *desk, Error *error) {
    Text content = {0};
    panel_save(desk->panel, &content);
    return keep(MACHINE_FILE, &content, error);
}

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
        return load_listing_quietly(listing, name, error) || file_blame(name, error);
    }
    return example ? listing_read(listing, example->bytes, example->size, error)
                   : load_book_listing(listing, book_by_number((int)number)->name, error);
}

static bool open_listing(FrontPanel *panel, const char *name, Error *error) {
    Listing listing;
    if (!find_listing(&listing, name, error)) {
        return false;
    }
    listing_check(&listing, listing.program.model);
    return panel_open(panel, &listing, name, error);
}

bool desk_paste(Desk *desk, const Text *text, Error *error) {
    Listing listing;
    if (!listing_read(&listing, text_string(text), text->length, error)) {
        return file_blame(tr(error->lang, N_("Pasted text")), error);
    }
    listing_check(&listing, listing.program.model);
    return panel_open(desk->panel, &listing, NULL, error);
}

static bool save_listing(FrontPanel *panel, const char *path, Error *error) {
    Text content = {0};
    panel_save(panel, &content);
    bool ok = file_write(path, content.bytes, content.length, error) || file_blame(path, error);
    text_free(&content);
    text_clear(&panel->message);
    text_say(ok ? &panel->message : NULL, N_("The whole machine is saved in %s."), path);
    return ok;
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
        ok = (opens ? open_listing : save_listing)(desk->panel, path, error);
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
    if (utf8_alike(line, "help")) {
        text_clear(&panel->message);
        desk_help(&panel->message);
        text_truncate(&panel->message, panel->message.length - 1);
    } else if (!desk_command(desk, line, error) || !run_to_stop(panel, error)) {
        return false;
    }
    print_state(panel, panel->message.length > 0 && before.ticks == panel->calc.ticks);
    return desk_keep_eeprom(desk, error);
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
        signal(SIGINT, SIG_DFL); /* while it waits for a line there is nothing to report */
    }
    text_free(&line);
    return host_interrupted() ? STATUS_INTERRUPTED : status;
}
