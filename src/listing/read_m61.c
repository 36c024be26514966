/* Terminal scripts of the MK61s. What a script does before it starts the program is carried out on
 * a machine, whose registers the listing keeps. */
#include "listing/readers.h"

#include "base/utf8.h"
#include "calc/opcode.h"

#include <string.h>

enum { SETUP_STEPS = 20000 }; /* some two hours of the real machine */

typedef struct {
    Draft *draft;
    Calc calc;
    const Line *line;
    bool is_loaded; /* no `hin` is left: the next start is the program's own */
    bool has_started;
    uint64_t budget;
} Script;

static void write_byte(Script *script, int step, const char *key) {
    Draft *draft = script->draft;
    int code = key_code(key);
    if (code < 0) {
        draft_fail(draft, script->line->number, N_("'%s' is not a byte"), key);
    } else if (step < CALC_MAX_STEPS) {
        draft->cells[step].kind = CELL_EMPTY;
        script->calc.state.code[step] = code;
        draft_put(draft, step, cell_of_code(code), script->line);
    } else if (code != 0) {
        /* The device may hold more steps, and saves the empty ones too. */
        draft_put(draft, step, cell_of_code(code), script->line);
    }
}

static void write_bytes(Script *script, int step) {
    const Line *line = script->line;
    for (int i = 1 + token_is(line->tokens, "HIN"); i < line->count; i++) {
        const char *at = line->tokens[i].text, *end = at + line->tokens[i].size;
        while (at < end && !script->draft->has_failed) {
            char key[KEY_SIZE];
            const char *start = at;
            for (int digit = 0; digit < 2 && at < end; digit++) {
                utf8_next(&at);
            }
            token_fold(start, at - start, key);
            write_byte(script, step++, key);
        }
    }
}

static void finish_run(Script *script) {
    uint64_t before = script->calc.steps;
    if (calc_is_running(&script->calc) && calc_run(&script->calc, script->budget) == CALC_BUDGET) {
        calc_interrupt(&script->calc);
        listing_warn(&script->draft->listing, script->line->number,
                     N_("the set-up program did not stop in %d steps"), SETUP_STEPS);
    }
    script->budget -= min_int((int64_t)script->budget, (int64_t)(script->calc.steps - before));
}

static void press_command(Script *script, int code) {
    Listing *listing = &script->draft->listing;
    if (code == OP_STOP && script->is_loaded) {
        listing->program.start = script->calc.state.pc;
        listing->program.has_start = listing->program.start != 0;
        script->has_started = true;
        return;
    }
    CalcKey keys[3];
    int count = keys_for_opcode(code, keys);
    for (int i = 0; i < count; i++) {
        calc_press(&script->calc, keys[i]);
    }
    finish_run(script);
}

static void set_value(Script *script, const char *name, const char *text) {
    Listing *listing = &script->draft->listing;
    Dec value;
    if (!dec_parse(text, &value) || !calc_set(&script->calc, name, value)) {
        listing_warn(listing, script->line->number,
                     N_("%s was left as it is: '%s' is not a number"), name, text);
        return;
    }
    for (int i = CALC_MAX_REGISTERS; i < PROGRAM_VALUES && script->is_loaded; i++) {
        if (strcmp(name, program_value_name(i)) == 0) {
            listing->program.values[i] = value;
            listing->program.has_value[i] = true;
        }
    }
}

/* "R3= 49.50" */
static void set_register(Script *script, const char *equals) {
    const Line *line = script->line;
    char name[KEY_SIZE], text[KEY_SIZE];
    const char *end = line->comment ? line->comment - 1 : line->end;
    token_fold(line->tokens->text, equals - line->tokens->text, name);
    token_fold(equals + 1, end - equals - 1, text);
    set_value(script, name, text);
}

static void move_switch(Script *script, const char *key) {
    static const char *const POSITIONS[ANGLE_COUNT] = {"E", "4", "9"};
    key += key[0] == '0';
    for (Angle angle = 0; angle < ANGLE_COUNT; angle++) {
        if (strcmp(key, POSITIONS[angle]) == 0) {
            script->calc.state.angle = script->draft->listing.program.angle = angle;
            script->draft->listing.program.has_angle = true;
            return;
        }
    }
    listing_warn(&script->draft->listing, script->line->number,
                 N_("this line of the script was skipped"));
}

/* Other words serve the device's screen and are passed over, but a slip in `hin` loses steps. */
static bool is_like_hin(const Line *line) {
    const Token *word = line->tokens;
    return line->count >= 3 && key_number(word[1].key) >= 0 &&
           ((line->count == 3 && word[2].size > 8) ||
            (word[1].size == 4 && word[2].size % 2 == 0 &&
             strspn(word[2].text, "0123456789ABCDEFabcdef") == (size_t)word[2].size));
}

static void carry_out(Script *script) {
    const Line *line = script->line;
    const Token *word = line->tokens;
    const char *equals = memchr(word->text, '=', line->end - word->text);
    if (source_script_address(line) >= 0) {
        write_bytes(script, source_script_address(line));
    } else if (token_is(word, "HIN")) {
        draft_fail(script->draft, line->number, N_("'hin' needs a decimal address and bytes"));
    } else if (token_is(word, "ASM") || token_is(word, "INS")) {
        draft_fail(script->draft, line->number,
                   N_("'%.*s' cannot be read here: give the program as 'hin' lines, which the "
                      "device prints with 'hout'"),
                   word->size, word->text);
    } else if (token_is(word, "POKE") && line->count == 3) {
        set_value(script, word[1].key, word[2].key);
    } else if (token_is(word, "REINIT")) {
        calc_init(&script->calc, MODEL_MK61);
        memset(script->draft->cells, 0, sizeof script->draft->cells);
        script->draft->listing.program.length = 0;
    } else if (token_is(word, "RUN") && line->count == 1) {
        press_command(script, OP_RETURN);
        press_command(script, OP_STOP);
    } else if (token_is(word, "KBD") && line->count == 2) {
        move_switch(script, word[1].key);
    } else if (token_is(word, "CMD") && line->count == 2 && key_code(word[1].key) >= 0) {
        press_command(script, key_code(word[1].key));
    } else if (word->key[0] == 'R' && equals && equals - word->text <= 4 &&
               (!line->comment || equals < line->comment)) {
        set_register(script, equals);
    } else if (is_like_hin(line)) {
        draft_fail(script->draft, line->number, N_("'%.*s' is not a command of a script"),
                   (int)min_int(word->size, KEY_SIZE), word->text);
    }
}

void read_m61(Draft *draft) {
    const Source *source = draft->source;
    Script script = {.draft = draft, .budget = SETUP_STEPS};
    calc_init(&script.calc, MODEL_MK61);
    int last_write = 0;
    for (int index = 0; index < source->count; index++) {
        last_write = source_script_address(&source->lines[index].line) >= 0 ? index : last_write;
    }
    for (int index = 0; index < source->count && !script.has_started; index++) {
        script.line = &source->lines[index].line;
        script.is_loaded = index > last_write;
        if (script.is_loaded && token_is(script.line->tokens, "RET")) {
            break;
        }
        carry_out(&script);
    }
    for (int step = 0; step < draft->listing.program.length; step++) {
        if (draft->cells[step].kind == CELL_EMPTY) {
            draft->cells[step] = cell_of_code(0);
        }
    }
    program_take_registers(&draft->listing.program, &script.calc);
    draft->score = 1;
    draft->first_line = 1;
    draft->last_line = INT32_MAX;
}
