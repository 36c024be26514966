/* Listings of the MK-Pro compiler: "step | code | command | comment". A set-up listing before the
 * main one is run for the registers that it fills. */
#include "listing/readers.h"

#include "calc/opcode.h"

#include <string.h>

enum { SETUP_STEPS = 20000 };

static bool is_head(const Line *line) {
    return line->count > 2 && token_is(line->tokens, "STEP") && token_is(line->tokens + 1, "CODE");
}

/* The token after the cell that begins at `at`. */
static int cell_end(const Line *line, int at) {
    for (at++; at < line->count && line->tokens[at].gap != GAP_CELL;) {
        at++;
    }
    return (int)min_int(at, line->count);
}

static void read_row(Draft *draft, const Line *line, int step) {
    int command = cell_end(line, 1), comment = cell_end(line, command);
    for (int at = 1; at < command; at++) {
        int code = key_code(line->tokens[at].key);
        if (code < 0) {
            draft_fail(draft, line->number, N_("'%s' is not a byte"), line->tokens[at].key);
            return;
        }
        Cell cell = cell_of_code(code), named;
        if (command == 2 && comment > command &&
            cell_read(draft->source, line->tokens + command, comment - command, JOIN_ALWAYS,
                      &named) == comment - command &&
            named.kind == CELL_MNEMONIC) {
            cell = named;
            cell.code = code;
        }
        if (at == 1 && comment < line->count) {
            cell.comment = line->tokens[comment].text;
            cell.comment_end = line->end;
        }
        draft_put(draft, step++, cell, line);
    }
}

/* Reads the table under the head at `head`. False if a row asks the user for a value. */
static bool read_table(Draft *draft, int head) {
    const Source *source = draft->source;
    bool is_automatic = true;
    for (int index = head + 1; index < source->count; index++) {
        const Line *line = &source->lines[index].line;
        int step = key_step(line->tokens->key);
        if (is_head(line) || !memchr(line->text, '|', line->end - line->text)) {
            break;
        }
        if (token_is(line->tokens, "--")) {
            is_automatic = false;
        } else if (step < 0 || line->count < 2) {
            draft_fail(draft, line->number, N_("'%s' is not an address"), line->tokens->key);
        } else {
            read_row(draft, line, step);
        }
    }
    return is_automatic;
}

/* A set-up program may test the angle switch, and fail in the wrong position. */
static bool run_setup(const Listing *setup, Listing *listing) {
    for (Angle angle = 0; angle < ANGLE_COUNT; angle++) {
        Calc calc;
        calc_init(&calc, MODEL_MK61);
        calc.state.angle = angle;
        calc_load(&calc, setup->program.code, setup->program.length);
        if (calc_type(&calc, "В/О С/П", SETUP_STEPS) == CALC_STOPPED) {
            listing->program.angle = angle;
            listing->program.has_angle = angle != ANGLE_RADIANS;
            program_take_registers(&listing->program, &calc);
            return true;
        }
    }
    return false;
}

/* The number of the line "# Main Listing", or 0. */
static int find_main(const char *text) {
    for (Line line = {0}; line_next(&line, text);) {
        char key[KEY_SIZE];
        token_fold(line.text, line.end - line.text < KEY_SIZE ? line.end - line.text : 0, key);
        if (strcmp(key, "#MAINLISTING") == 0) {
            return line.number;
        }
    }
    return 0;
}

void read_compiler(Draft *draft) {
    const Source *source = draft->source;
    int main_line = find_main(source->text), setup_head = NO_VALUE, main_head = NO_VALUE;
    for (int index = 0; index < source->count && main_head < 0; index++) {
        const Line *line = &source->lines[index].line;
        if (is_head(line)) {
            *(line->number < main_line ? &setup_head : &main_head) = index;
        }
    }
    if (main_head < 0) {
        return;
    }
    if (setup_head >= 0) {
        Draft setup;
        draft_init(&setup, source, "", draft->error.lang);
        if (!read_table(&setup, setup_head) || !draft_finish(&setup) ||
            !run_setup(&setup.listing, &draft->listing)) {
            listing_warn(
                &draft->listing, source->lines[setup_head].line.number,
                N_("the set-up listing cannot be run unattended, so the registers are empty"));
        }
    }
    read_table(draft, main_head);
    draft->score = 1;
    draft->first_line = 1;
    draft->last_line = INT32_MAX;
}
