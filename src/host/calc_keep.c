#include "host/calc_keep.h"

#include "host/reading.h"
#include "panel/command.h"
#include "panel/program.h"

#include <string.h>
#include <unistd.h>

static bool read_eeprom(KeptFile *file, Eeprom *eeprom, Error *error) {
    Text bytes = {0}, text = {0};
    bool is_read = keeper_read(file, &bytes, error) &&
                   file_read_own_text(file->path.bytes, &text, error) &&
                   eeprom_read(eeprom, text_string(&text), error);
    text_free(&bytes);
    text_free(&text);
    return is_read;
}

static bool read_machine(Desk *desk, Error *error) {
    Listing listing;
    Text bytes = {0};
    bool is_read = keeper_read(&desk->machine, &bytes, error) &&
                   listing_read(&listing, text_string(&bytes), bytes.length, error) &&
                   panel_open(desk->panel, &listing, NULL, error);
    desk->panel->timeline.count = 0;
    text_free(&bytes);
    return is_read;
}

/* An earlier file that was set aside goes into the history. */
static void set_aside(KeptFile *file, Error *error, Text *message) {
    Text aside = {0};
    text_printf(&aside, "%s.unread", file->path.bytes);
    file_blame(file->path.bytes, error);
    text_printf(message, "%s. ", error->message);
    if (file->known.length > 0 &&
        file_write(aside.bytes, file->known.bytes, file->known.length, error) &&
        unlink(file->path.bytes) == 0) {
        text_say(message, N_("The file is set aside as %s."), aside.bytes);
    }
    keeper_turn_page(file);
    text_free(&aside);
}

static void note_kept(Desk *desk) {
    const FrontPanel *panel = desk->panel;
    desk->generation = desk->agreed = panel->generation;
    desk->has_own_program = !*panel->listing.title && program_view(panel).program.length > 0;
    desk_note_opened(desk);
}

void desk_open(Desk *desk, Lang lang, bool with_machine) {
    *desk = (Desk){.panel = panel_new(lang),
                   .keeps_machine = with_machine,
                   .machine = keeper_open_data("calculator.pmk"),
                   .eeprom = keeper_open_data("mk52.eeprom")};
    FrontPanel *panel = desk->panel;
    Error error = {.lang = lang};
    keeper_lock();
    if (with_machine && file_exists(desk->machine.path.bytes) && !read_machine(desk, &error)) {
        set_aside(&desk->machine, &error, &panel->message);
    }
    if (file_exists(desk->eeprom.path.bytes) &&
        !read_eeprom(&desk->eeprom, &panel->eeprom, &error)) {
        set_aside(&desk->eeprom, &error, &panel->message);
    }
    keeper_unlock();
    memcpy(desk->kept_eeprom, panel->eeprom.nibbles, EEPROM_NIBBLES);
    note_kept(desk);
}

void desk_close(Desk *desk) {
    panel_free(desk->panel);
    keeper_close(&desk->machine);
    keeper_close(&desk->eeprom);
    text_free(&desk->untouched);
    text_free(&desk->saved_path);
}

void desk_note_opened(Desk *desk) {
    text_clear(&desk->untouched);
    if (desk->keeps_machine) {
        panel_save(desk->panel, &desk->untouched);
    }
}

bool desk_keep_machine(Desk *desk, Error *error) {
    Text state = {0};
    panel_save(desk->panel, &state);
    bool is_kept = strcmp(state.bytes, text_string(&desk->untouched)) == 0;
    if (!is_kept) {
        if (desk->generation != desk->panel->generation) {
            keeper_turn_page(&desk->machine);
        }
        is_kept = keeper_write(&desk->machine, &state, error) ||
                  file_blame(desk->machine.path.bytes, error);
        if (is_kept) {
            note_kept(desk);
        }
    }
    text_free(&state);
    return is_kept;
}

bool desk_needs_consent(const Desk *desk) {
    FrontPanel *panel = desk->panel;
    return desk->has_own_program && desk->agreed != panel->generation &&
           panel->timeline.count == 1 && timeline_last(&panel->timeline)->is_load;
}

void desk_take_consent(Desk *desk, bool is_given) {
    if (is_given) {
        desk->has_own_program = false;
    } else {
        panel_command(desk->panel, "back", NULL);
        note_kept(desk);
    }
}

/* Where we have changed nothing, the file's nibble stands. Returns whether ours overwrite any. */
static bool merge(uint8_t *ours, const uint8_t *before, const uint8_t *theirs) {
    bool overwrites = false;
    for (int at = 0; at < EEPROM_NIBBLES; at++) {
        ours[at] = ours[at] == before[at] ? theirs[at] : ours[at];
        overwrites |= theirs[at] != 0 && theirs[at] != ours[at];
    }
    return overwrites;
}

bool desk_share_eeprom(Desk *desk, Error *error) {
    Eeprom *ours = &desk->panel->eeprom, theirs = {0};
    if (desk->panel->calc.state.model != MODEL_MK52 &&
        memcmp(ours->nibbles, desk->kept_eeprom, EEPROM_NIBBLES) == 0) {
        return true;
    }
    keeper_lock();
    bool is_read = read_eeprom(&desk->eeprom, &theirs, &(Error){0});
    if (!is_read) {
        memcpy(theirs.nibbles, desk->kept_eeprom, EEPROM_NIBBLES);
    }
    if (merge(ours->nibbles, desk->kept_eeprom, theirs.nibbles) || !is_read) {
        keeper_turn_page(&desk->eeprom);
    }
    bool is_kept = memcmp(ours->nibbles, theirs.nibbles, EEPROM_NIBBLES) == 0;
    if (!is_kept) {
        Text content = {0};
        eeprom_write(ours, &content);
        is_kept = keeper_write(&desk->eeprom, &content, error) ||
                  file_blame(desk->eeprom.path.bytes, error);
        text_free(&content);
    }
    keeper_unlock();
    memcpy(desk->kept_eeprom, is_kept ? ours->nibbles : theirs.nibbles, EEPROM_NIBBLES);
    return is_kept;
}

bool desk_keep_eeprom(Desk *desk, Error *error) {
    return memcmp(desk->kept_eeprom, desk->panel->eeprom.nibbles, EEPROM_NIBBLES) == 0 ||
           desk_share_eeprom(desk, error);
}
