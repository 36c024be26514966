#include "listing/listing.h"

#include "base/utf8.h"
#include "calc/opcode.h"
#include "listing/header.h"
#include "program/flow.h"

#include <stdio.h>
#include <string.h>

enum { WORD_SIZE = LISTING_NAME_SIZE + 1, ROW_STEPS = 10, HIN_STEPS = 24, COMMENT_COLUMN = 8 };
enum { MANTISSA_DIGITS = 8 };

static const char *const FORMAT_IDS[LISTING_FORMAT_COUNT] = {"pmk",   "hex", "rows",     "numbered",
                                                             "table", "m61", "assembler"};

/* Other emulators know the МК-61's own signs, and not our words for them. */
static const char *const FOREIGN_NAMES[OP_STORE] = {
    [OP_ENTER] = "В↑",      [OP_MUL] = "×",       [OP_DIV] = "÷",        [OP_SWAP] = "↔",
    [OP_ROTATE] = "F↻",     [OP_FROM_HM] = "КМГ", [OP_FROM_HMS] = "КМЧ", [OP_TO_HMS] = "КЧМ",
    [OP_ABS] = "К|x|",      [OP_SIGN] = "КЗН",    [OP_TO_HM] = "КГМ",    [OP_WHOLE] = "К[x]",
    [OP_FRACTION] = "К{x}", [OP_MAX] = "Кmax",    [OP_AND] = "К∧",       [OP_OR] = "К∨",
    [OP_XOR] = "К⊕",        [OP_NOT] = "КИНВ",    [OP_RANDOM] = "КСЧ",
};

typedef char Words[CALC_MAX_STEPS][WORD_SIZE];

bool listing_format_parse(const char *id, ListingFormat *format) {
    for (ListingFormat known = 0; known < LISTING_FORMAT_COUNT; known++) {
        if (utf8_alike(id, FORMAT_IDS[known])) {
            *format = known;
            return true;
        }
    }
    return false;
}

/* Whether a label could not be taken for an address, as Semico's A2 would. */
static bool is_word(const char *label) {
    char key[KEY_SIZE];
    name_fold(label, strlen(label), key);
    return key_operand(key) < 0 && (uint8_t)key[0] >= 'A' && key[0] != '[';
}

/* The label of the step that an address names, or NULL. */
static const char *label_for(const Listing *listing, uint8_t address) {
    int step = address_to_step(address);
    bool is_plain = (address & 15) <= 9 && step < listing->program.length;
    return is_plain && *listing->steps[step].label ? listing->steps[step].label : NULL;
}

void listing_invent_labels(Listing *listing) {
    Outline outline;
    flow_outline(&outline, &listing->program);
    for (int step = 1; step < listing->program.length; step++) {
        uint8_t address = listing->program.code[step];
        int target = address_to_step(address);
        if (!outline.is_operand[step] || (address & 15) > 9 || target >= listing->program.length ||
            label_for(listing, address)) {
            continue;
        }
        char name[LISTING_NAME_SIZE];
        bool is_call = listing->program.code[step - 1] == OP_CALL;
        snprintf(name, sizeof name, "%s%02d",
                 is_call         ? "sub"
                 : target < step ? "loop"
                                 : "skip",
                 target);
        bool is_taken = false;
        for (int other = 0; other < listing->program.length; other++) {
            is_taken |= utf8_alike(name, listing->steps[other].label);
        }
        utf8_copy(listing->steps[target].label, LISTING_NAME_SIZE, is_taken ? "" : name);
    }
}

/* With no `registers` it is for another emulator. */
static void name_command(const Listing *listing, int step, const RegisterNames *registers,
                         char word[WORD_SIZE]) {
    uint8_t code = listing->program.code[step];
    const Opcode *opcode = opcode_info(code);
    const char *name =
        !registers && code < OP_STORE && FOREIGN_NAMES[code] ? FOREIGN_NAMES[code] : opcode->name;
    int stem = name ? (int)strlen(name) - 1 : 0;
    bool has_register = opcode->use != USE_NONE && opcode->reg < CALC_MAX_REGISTERS;
    if (!name) {
        snprintf(word, WORD_SIZE, "%02Xh", code);
    } else if (has_register && listing->steps[step].has_arrow && !listing->program.has_model &&
               opcode->reg == 0xE) {
        /* Only the arrow tells that the model is in doubt. */
        snprintf(word, WORD_SIZE, "%.*s↑", stem, name);
    } else if (has_register && registers && *registers->names[opcode->reg]) {
        snprintf(word, WORD_SIZE, "%.*s %s", stem, name, registers->names[opcode->reg]);
    } else {
        snprintf(word, WORD_SIZE, "%s", name);
    }
}

static void name_steps(const Listing *listing, ListingFormat format, Words names) {
    bool is_foreign = format != LISTING_PMK && format != LISTING_ASSEMBLER;
    RegisterNames registers = interface_fields_registers(&listing->program);
    Outline outline;
    flow_outline(&outline, &listing->program);
    for (int step = 0; step < CALC_MAX_STEPS; step++) {
        uint8_t code = listing->program.code[step];
        const char *label = is_foreign ? NULL : label_for(listing, code);
        bool lacks_address = step + 1 < listing->program.length && !outline.is_operand[step + 1];
        if (!outline.is_operand[step] && opcode_info(code)->takes_address && lacks_address) {
            /* Nothing runs it, and the next cell is a command. */
            snprintf(names[step], WORD_SIZE, "%02Xh", code);
        } else if (!outline.is_operand[step]) {
            name_command(listing, step, is_foreign ? NULL : &registers, names[step]);
        } else if (label && (is_word(label) || format == LISTING_ASSEMBLER)) {
            snprintf(names[step], WORD_SIZE, is_word(label) ? "%s" : "_%s", label);
        } else {
            snprintf(names[step], WORD_SIZE, "%02X", code);
        }
    }
}

static bool is_digit_word(const char *word) {
    return *word >= '0' && *word <= '9' && !word[1];
}

/* Version 2 takes no digit right after another. They become one number, and the names of its later
 * steps are empty; after a jump, a leading zero, a label or a comment they are codes. */
static void join_digits(const Listing *listing, int length, Words names) {
    for (int step = 0; step < length; step++) {
        char *number = names[step];
        bool is_open = *number != '0' && !*listing->steps[step].comment &&
                       !(step > 0 && opcode_info(listing->program.code[step - 1])->takes_address);
        for (bool is_digit = is_digit_word(number);
             is_digit && step + 1 < length && is_digit_word(names[step + 1]);) {
            const ListingStep *about = &listing->steps[++step];
            is_open &= !*about->label && !*about->comment && strlen(number) < MANTISSA_DIGITS;
            if (is_open) {
                memcpy(number + strlen(number), names[step], sizeof "0");
                *names[step] = '\0';
            } else {
                snprintf(names[step], WORD_SIZE, "%02Xh", listing->program.code[step]);
            }
        }
    }
}

/* The assembler's source has no addresses or codes, so that steps can be put in and taken out. */
static void write_pmk(const Listing *listing, int length, Words names, bool is_source, Text *out) {
    header_write(listing, out);
    if (is_source && header_version(listing) >= 2) {
        join_digits(listing, length, names);
    }
    for (int step = 0; step < length; step++) {
        const ListingStep *about = &listing->steps[step];
        if (!*names[step]) {
            continue;
        }
        if (*about->label) {
            text_printf(out, is_source && !is_word(about->label) ? "_%s:\n" : "%s:\n",
                        about->label);
        }
        if (is_source) {
            text_add(out, "    ");
        } else {
            text_printf(out, "%02X %02X ", address_from_step(step), listing->program.code[step]);
        }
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

static void write_rows(int length, Words names, bool is_numbered, Text *out) {
    for (int step = 0; step < length; step++) {
        if (is_numbered) {
            text_printf(out, "%02X.", address_from_step(step));
        }
        text_add(out, names[step]);
        text_add_char(out, step + 1 == length || (step + 1) % ROW_STEPS == 0 ? '\n' : '\t');
    }
}

static void write_table(int length, Words names, Text *out) {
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
    text_add(out, "reinit\n");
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
    for (int i = 0; i < PART_X1; i++) {
        char number[DEC_TEXT_SIZE];
        if (listing->program.has_value[i] && listing->program.values[i].bits != 0) {
            text_printf(out, i < PART_X ? "%s= %s\n" : "poke %s %s\n", program_value_name(i),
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

void listing_write_overlong(const Listing *listing, Text *out) {
    int length = listing->attempt.length, room = listing->attempt.room;
    bool is_operand = false;
    for (int step = 0; length > room && step < min_int(length, ADDRESS_COUNT); step++) {
        uint8_t code = listing->attempt.code[step];
        const char *name = is_operand ? NULL : opcode_info(code)->name;
        if (step == room) {
            text_say(out, N_("# The memory ends here. Steps too many: %d."), length - room);
            text_add_char(out, '\n');
        }
        text_printf(out, "%02X %02X", address_from_step(step), code);
        text_printf(out, name ? " %s\n" : "%s\n", name ? name : "");
        is_operand = !is_operand && opcode_info(code)->takes_address;
    }
}

bool listing_suits(const Listing *listing, ListingFormat format, Error *error) {
    const Program *program = &listing->program;
    if (format != LISTING_M61) {
        return true;
    }
    for (int i = 0; i < PART_X1; i++) {
        char number[DEC_TEXT_SIZE];
        if (program->has_value[i] && *dec_format_short(program->values[i], number) == '#') {
            return fail(error, 0, N_("%s holds %s, and a script can set only decimal numbers"),
                        program_value_name(i), number);
        }
    }
    Outline outline;
    flow_outline(&outline, program);
    for (int step = 0; step < program->length; step++) {
        const Opcode *opcode = opcode_info(program->code[step]);
        bool is_old = program->has_model ? !model_is_extended(program->model)
                                         : listing->steps[step].has_arrow;
        if (is_old && !outline.is_operand[step] && opcode->use != USE_NONE && opcode->reg == 0xE) {
            return fail(error, listing->steps[step].line,
                        N_("step %02d works on R0 on the Б3-34, and the MK61s would use RE"), step);
        }
    }
    return true;
}

void listing_write(const Listing *listing, ListingFormat format, Text *out) {
    Words names;
    /* An empty program is written as its first step, so that there is something to read. */
    int length = (int)max_int(listing->program.length, 1);
    name_steps(listing, format, names);
    switch (format) {
    case LISTING_HEX: write_hex(listing, length, out); break;
    case LISTING_ROWS: write_rows(length, names, false, out); break;
    case LISTING_NUMBERED: write_rows(length, names, true, out); break;
    case LISTING_TABLE: write_table(length, names, out); break;
    case LISTING_M61: write_m61(listing, length, out); break;
    default: write_pmk(listing, length, names, format == LISTING_ASSEMBLER, out); break;
    }
}
