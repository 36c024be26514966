/* Listings of the MK-Pro compiler.
 *
 *     file  := ("# Setup Listing" table)? "# Main Listing"? table      with text round them
 *     table := "Step | Code | Command | Comment" row*
 *     row   := ADDRESS "|" CODE+ "|" command "|" comment
 *            | ADDRESS "| - |" NUMBER "|"             in the set-up: a number to type
 *            | "-- | - |" text                        in the set-up: a value for the user to give
 *
 * The set-up is carried out for the registers that it fills. */
#include "listing/format.h"
#include "listing/look.h"

#include "base/alike.h"
#include "base/words.h"
#include "calc/opcode.h"

#include <string.h>

enum { SETUP_STEPS = 20000, CODE_COLUMN = 1, COMMAND_COLUMN, COMMENT_COLUMN };

typedef struct {
    uint8_t code[CALC_MAX_STEPS];
    int length;
    Text keys;       /* the same as a line of keys */
    bool is_typed;   /* it has numbers that take no step, so it is keys and no program */
    bool asks;       /* it needs a value from the user */
    int first, last; /* lines */
} Setup;

static bool is_signature(const Line *line) {
    const Token *first = line->tokens;
    return line->count == 4 && token_is(first, "STEP") && token_is(first + 1, "CODE") &&
           token_is(first + 2, "COMMAND") && strchr(line->text, '|');
}

/* The first token of a column, or of a later one. */
static int column_at(const Line *line, int column) {
    int at = 0;
    while (at < line->count && line->tokens[at].column - line->tokens->column < column) {
        at++;
    }
    return at;
}

static bool check_codes(const Reader *reader, const Line *line) {
    int command = column_at(line, COMMAND_COLUMN);
    for (int at = CODE_COLUMN; at < command || at == CODE_COLUMN; at++) {
        if (at >= command || key_code(line->tokens[at].key) < 0) {
            return fail(reader->error, line->number, N_("'%s' is not a byte"),
                        at < command ? tokens_quote(line->tokens + at, 1).text : "");
        }
    }
    return true;
}

static bool read_row(Reader *reader, const Line *line, int step) {
    int command = column_at(line, COMMAND_COLUMN), comment = column_at(line, COMMENT_COLUMN);
    for (int at = CODE_COLUMN; at < command; at++) {
        int code = key_code(line->tokens[at].key);
        ListingCell cell = cell_of_code(code), named;
        if (command == 2 && comment > command &&
            cell_read(&reader->lexicon, line->tokens + command, comment - command, JOIN_ALWAYS,
                      &named) == comment - command &&
            named.kind == CELL_MNEMONIC) {
            cell = named;
            cell.code = code;
        }
        cell.comment =
            at == CODE_COLUMN && comment < line->count ? line->tokens[comment].text : NULL;
        if (!reader_put(reader, step++, cell, line->number)) {
            return false;
        }
    }
    return true;
}

static bool read_setup_row(Reader *reader, const Line *line, int step, Setup *setup) {
    int command = column_at(line, COMMAND_COLUMN), length;
    char number[KEY_SIZE] = "";
    if (command == 2 && token_is(line->tokens + 1, "-")) {
        if (column_at(line, COMMENT_COLUMN) > command) {
            tokens_fold(line->tokens + command, column_at(line, COMMENT_COLUMN) - command, number);
        }
        if (!*number || keys_find_bad(number, &length)) {
            return fail(reader->error, line->number,
                        N_("'%s' is not a number that a register can hold"), number);
        }
        text_printf(&setup->keys, "%s ", number);
        setup->length++;
        return setup->is_typed = true;
    }
    if (step != setup->length) {
        return reader_fail_word(reader, line, 0);
    }
    for (int at = CODE_COLUMN; at < command && key_code(line->tokens[at].key) >= 0; at++) {
        uint8_t code = (uint8_t)key_code(line->tokens[at].key);
        if (setup->length < CALC_MAX_STEPS) {
            setup->code[setup->length] = code;
        }
        setup->length++;
        text_printf(&setup->keys, "%s ", opcode_info(code)->name ? opcode_info(code)->name : "?");
    }
    return check_codes(reader, line);
}

/* A set-up program may test the angle switch, and fail in the wrong position. */
static bool run_setup(const Setup *setup, Program *program) {
    bool may_run = !setup->asks && (setup->is_typed || setup->length <= CALC_MAX_STEPS);
    for (Angle angle = 0; angle < ANGLE_COUNT && may_run; angle++) {
        Calc calc;
        calc_init(&calc, MODEL_MK61);
        calc.state.angle = angle;
        calc_load(&calc, setup->code, setup->is_typed ? 0 : setup->length);
        const char *keys = setup->is_typed ? text_string(&setup->keys) : "В/О С/П";
        if (calc_type(&calc, keys, SETUP_STEPS) == CALC_STOPPED) {
            program->angle = angle;
            program->has_angle = angle != ANGLE_RADIANS;
            program_take_registers(program, &calc);
            return true;
        }
    }
    return false;
}

/* The number of the line "# Main Listing", or 0. */
static int find_main(Reader *reader) {
    int main_line = 0;
    for (int line = 1; line <= reader->ledger.count; line++) {
        const char *text = after_spaces(reader->ledger.lines[line].text);
        bool is_main = alike_prefix(text, "# Main Listing");
        if (is_main || alike_prefix(text, "# Setup Listing")) {
            ledger_claim(&reader->ledger, line, CLAIM_FIELD);
        }
        main_line = is_main && !main_line ? line : main_line;
    }
    return main_line;
}

static bool read_line(Reader *reader, const Line *line, Setup *setup) {
    int step = key_step(line->tokens->key);
    if (is_signature(line)) {
        ledger_claim(&reader->ledger, line->number, CLAIM_FIELD);
        return true;
    }
    if (line->number < reader->start || !strchr(line->text, '|')) {
        if (look_of(reader, line) != LOOK_STEPS) {
            ledger_claim(&reader->ledger, line->number, CLAIM_NOTE);
        }
        return true;
    }
    if (step < 0 && !(setup && token_is(line->tokens, "--"))) {
        return fail(reader->error, line->number, N_("'%s' is not an address"),
                    tokens_quote(line->tokens, 1).text);
    }
    if (!setup) {
        return check_codes(reader, line) && read_row(reader, line, step);
    }
    setup->first = setup->first ? setup->first : line->number;
    setup->last = line->number;
    setup->asks |= step < 0;
    return step < 0 || read_setup_row(reader, line, step, setup);
}

static bool read(Reader *reader) {
    Split split;
    Setup setup = {0};
    int main_line = find_main(reader);
    bool is_read = true;
    for (int number = 1; number <= reader->ledger.count && is_read; number++) {
        const Line *line = reader_split(reader, number, &split);
        is_read = line->count == 0 || read_line(reader, line, number < main_line ? &setup : NULL);
    }
    bool is_set_up = !setup.first || run_setup(&setup, &reader->listing->program);
    if (!is_set_up) {
        listing_warn(reader->listing, setup.first,
                     N_("the set-up listing cannot be run unattended, so the registers are empty"));
    }
    for (int number = setup.first; number <= setup.last; number++) {
        if (is_set_up) {
            ledger_claim(&reader->ledger, number, CLAIM_FIELD);
        } else {
            ledger_skip(&reader->ledger, number, N_("a set-up to do by hand"));
        }
    }
    text_free(&setup.keys);
    return is_read;
}

const Format FORMAT_MK_PRO = {
    .id = "mk-pro", .name = "MK-Pro", .is_signature = is_signature, .read = read};
