#include "listing/listing.h"

#include "base/utf8.h"
#include "calc/opcode.h"
#include "listing/readers.h"

#include <stdio.h>

enum { NAME_SIZE = 24, ROW_STEPS = 10, HIN_STEPS = 24, COMMENT_COLUMN = 8 };

static const char *const FORMAT_IDS[LISTING_FORMAT_COUNT] = {"pmk",      "hex",   "rows",
                                                             "numbered", "table", "m61"};

/* Other emulators know the МК-61's own signs, and not our words for them. */
static const char *const FOREIGN_NAMES[OP_STORE] = {
    [OP_ENTER] = "В↑",      [OP_MUL] = "×",       [OP_DIV] = "÷",        [OP_SWAP] = "↔",
    [OP_ROTATE] = "F↻",     [OP_FROM_HM] = "КМГ", [OP_FROM_HMS] = "КМЧ", [OP_TO_HMS] = "КЧМ",
    [OP_ABS] = "К|x|",      [OP_SIGN] = "КЗН",    [OP_TO_HM] = "КГМ",    [OP_WHOLE] = "К[x]",
    [OP_FRACTION] = "К{x}", [OP_MAX] = "Кmax",    [OP_AND] = "К∧",       [OP_OR] = "К∨",
    [OP_XOR] = "К⊕",        [OP_NOT] = "КИНВ",    [OP_RANDOM] = "КСЧ",
};

typedef char Names[CALC_MAX_STEPS][NAME_SIZE];

bool listing_format_parse(const char *id, ListingFormat *format) {
    for (ListingFormat known = 0; known < LISTING_FORMAT_COUNT; known++) {
        if (utf8_alike(id, FORMAT_IDS[known])) {
            *format = known;
            return true;
        }
    }
    return false;
}

static void name_steps(const Listing *listing, bool is_foreign, Names names) {
    bool is_operand[CALC_MAX_STEPS];
    program_find_operands(&listing->program, is_operand);
    for (int step = 0; step < CALC_MAX_STEPS; step++) {
        uint8_t code = listing->program.code[step];
        const char *name = opcode_info(code)->name;
        if (is_foreign && code < OP_STORE && FOREIGN_NAMES[code]) {
            name = FOREIGN_NAMES[code];
        }
        if (is_operand[step] || !name) {
            snprintf(names[step], NAME_SIZE, is_operand[step] ? "%02X" : "%02Xh", code);
        } else {
            snprintf(names[step], NAME_SIZE, "%s", name);
        }
    }
}

static void write_pmk(const Listing *listing, int length, Names names, Text *out) {
    header_write(listing, out);
    for (int step = 0; step < length; step++) {
        const ListingStep *about = &listing->steps[step];
        if (*about->label) {
            text_printf(out, "%s:\n", about->label);
        }
        text_printf(out, "%02X %02X ", address_from_step(step), listing->program.code[step]);
        text_add_padded(out, names[step], *about->comment ? COMMENT_COLUMN : 0);
        text_printf(out, *about->comment ? " ; %s\n" : "%s\n", about->comment);
    }
}

static void write_hex(const Listing *listing, int length, Text *out) {
    while (length > 1 && listing->program.code[length - 1] == 0) {
        length--;
    }
    for (int step = 0; step < length; step++) {
        text_printf(out, "%02X%c", listing->program.code[step], step + 1 < length ? ' ' : '\n');
    }
}

static void write_rows(int length, Names names, bool is_numbered, Text *out) {
    for (int step = 0; step < length; step++) {
        if (is_numbered) {
            text_printf(out, "%02X.", address_from_step(step));
        }
        text_add(out, names[step]);
        text_add_char(out, step + 1 == length || (step + 1) % ROW_STEPS == 0 ? '\n' : '\t');
    }
}

static void write_table(int length, Names names, Text *out) {
    int widths[ROW_STEPS];
    text_add(out, "#  | ");
    for (int column = 0; column < ROW_STEPS; column++) {
        widths[column] = 2;
        for (int step = column; step < length; step += ROW_STEPS) {
            widths[column] = (int)max_int(widths[column], utf8_length(names[step]));
        }
        text_printf(out, "%02d%*s", column, column + 1 < ROW_STEPS ? widths[column] : 0, "");
    }
    for (int step = 0; step < length; step++) {
        bool is_last = step + 1 == length || (step + 1) % ROW_STEPS == 0;
        if (step % ROW_STEPS == 0) {
            text_printf(out, "\n%02X | ", address_from_step(step));
        }
        text_add_padded(out, names[step], is_last ? 0 : widths[step % ROW_STEPS] + 2);
    }
    text_add_char(out, '\n');
}

static void write_m61(const Listing *listing, int length, Text *out) {
    static const char *const SWITCH_KEYS[ANGLE_COUNT] = {"E", "04", "9"};
    if (listing->program.has_angle) {
        text_printf(out, "kbd %s\n", SWITCH_KEYS[listing->program.angle]);
    }
    for (int step = 0; step < length; step++) {
        if (step % HIN_STEPS == 0) {
            text_printf(out, "hin %04d ", step);
        }
        bool is_last = step + 1 == length || (step + 1) % HIN_STEPS == 0;
        text_printf(out, is_last ? "%02X\n" : "%02X", listing->program.code[step]);
    }
    for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
        char number[DEC_TEXT_SIZE];
        if (listing->program.has_value[i] && listing->program.values[i].bits != 0) {
            text_printf(out, "%s= %s\n", program_value_name(i),
                        dec_format_short(listing->program.values[i], number));
        }
    }
    if (listing->program.has_start) {
        text_printf(out, "cmd %02X\ncmd %02X\ncmd %02X\ncmd %02X\n", OP_GOTO,
                    listing->program.start >> 4, listing->program.start & 15, OP_STOP);
    } else if (!*listing->program.keys && !listing->program.has_state) {
        text_add(out, "run\n");
    }
}

void listing_write(const Listing *listing, ListingFormat format, Text *out) {
    Names names;
    /* An empty program is written as its first step, so that there is something to read. */
    int length = (int)max_int(listing->program.length, 1);
    name_steps(listing, format != LISTING_PMK, names);
    switch (format) {
    case LISTING_HEX: write_hex(listing, length, out); break;
    case LISTING_ROWS: write_rows(length, names, false, out); break;
    case LISTING_NUMBERED: write_rows(length, names, true, out); break;
    case LISTING_TABLE: write_table(length, names, out); break;
    case LISTING_M61: write_m61(listing, length, out); break;
    default: write_pmk(listing, length, names, out); break;
    }
}
