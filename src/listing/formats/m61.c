/* Terminal scripts of the MK61s mini, by that project's MK61s-mini-M61.md.
 *
 *     line    := ":" LABEL | command | text
 *     command := "hin" DECIMAL BYTES | "set$" DECIMAL BYTES | "reinit"
 *              | "poke" (X | Y | Z | T) NUMBER | "R" REGISTER "=" NUMBER | "kbd" SWITCH | "cmd"
 * CODE | "run" | "run :" LABEL | "ret" | "if" VALUE OP VALUE command | a command of the device's
 * screen, which is skipped
 *
 * The script is carried out on a machine. The listing is that machine as it is first started after
 * the last change of its program; the keys pressed from then on are the listing's keys. */
#include "listing/format.h"
#include "listing/look.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "calc/opcode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUN_STEPS = 20000, SCRIPT_LINES = 2000 };

static const char *const SCREEN_COMMANDS =
    "print wait led beep ver list dump pub lasm isa hout reg stk 1302 ring trap bind";

typedef struct {
    Reader *reader;
    Calc calc;
    int lines[CALC_MAX_STEPS]; /* that wrote each step */
    int next;                  /* line */
    uint64_t budget;

    bool has_started;
    Calc started; /* the machine at that moment */
    Text keys;    /* since */
    int presses;
    int lost_line;    /* a change since then that no key makes */
    int endless_line; /* a run that has not stopped */
} Script;

/* The step in "hin 0024 …" or "set$0024 …"; NO_VALUE for any other line. */
static int address_of(const Token *word, int count) {
    if (count >= 2 && strncmp(word->key, "SET$", 4) == 0) {
        return key_number(word->key + 4);
    }
    return count >= 3 && token_is(word, "HIN") ? key_number(word[1].key) : NO_VALUE;
}

static bool is_signature(const Line *line) {
    return address_of(line->tokens, line->count) >= 0;
}

static bool refuse(const Script *script, const Line *line) {
    return fail(script->reader->error, line->number,
                N_("'%s' is not a command of a script that eggog can carry out"),
                excerpt(line->text).text);
}

/* What ran before this line was a set-up, whose results the rest depends on. */
static bool await_stop(Script *script) {
    return !script->endless_line ||
           fail(script->reader->error, script->endless_line,
                N_("the set-up program did not stop in %d steps"), RUN_STEPS);
}

static bool begin_anew(Script *script) {
    script->has_started = false;
    script->presses = script->lost_line = 0;
    text_clear(&script->keys);
    return await_stop(script);
}

static bool write_bytes(Script *script, const Line *line, const Token *word) {
    const Token *end = line->tokens + line->count;
    int step = address_of(word, (int)(end - word));
    for (word += 1 + token_is(word, "HIN"); word < end; word++) {
        for (const char *at = word->text; at < word->text + word->size; step++) {
            char key[KEY_SIZE];
            const char *start = at;
            for (int digit = 0; digit < 2 && at < word->text + word->size; digit++) {
                utf8_next(&at);
            }
            name_fold(start, at - start, key);
            if (key_code(key) < 0) {
                return fail(script->reader->error, line->number, N_("'%s' is not a byte"), key);
            }
            if (step < CALC_MAX_STEPS) {
                script->calc.state.code[step] = (uint8_t)key_code(key);
                script->lines[step] = line->number;
            } else if (key_code(key) != 0) {
                /* The device may hold more steps, and saves the empty ones too. */
                return fail(script->reader->error, line->number,
                            N_("the program is too long: no model has over %d steps"),
                            CALC_MAX_STEPS);
            }
        }
    }
    return begin_anew(script);
}

static bool press(Script *script, const Line *line, int code) {
    Calc *calc = &script->calc;
    CalcKey keys[3];
    int count = code >= 0 ? keys_for_opcode((uint8_t)code, keys) : 0;
    if (count == 0 || !await_stop(script)) {
        return count == 0 && refuse(script, line);
    }
    if (code == OP_STOP && !script->has_started) {
        script->has_started = true;
        script->started = *calc;
    }
    if (script->has_started) {
        text_printf(&script->keys, script->presses++ ? " %s" : "%s",
                    opcode_info((uint8_t)code)->name);
    }
    for (int i = 0; i < count; i++) {
        calc_press(calc, keys[i]);
    }
    uint64_t before = calc->steps;
    if (calc_is_running(calc) && calc_run(calc, script->budget) == CALC_BUDGET) {
        script->endless_line = line->number;
    }
    script->budget -= min_int((int64_t)script->budget, (int64_t)(calc->steps - before));
    return true;
}

static bool note_change(Script *script, const Line *line) {
    script->lost_line =
        script->has_started && !script->lost_line ? line->number : script->lost_line;
    return true;
}

static bool set_value(Script *script, const Line *line, const char *name, const char *text) {
    Dec value;
    if (*text == '#' || !dec_parse(text, &value)) {
        return fail(script->reader->error, line->number,
                    N_("'%s' is not a number that a register can hold"), text);
    }
    return calc_set(&script->calc, name, value) ? note_change(script, line) : refuse(script, line);
}

/* The scan codes of the other keys differ between builds of the device. */
static bool move_switch(Script *script, const Line *line, const char *key) {
    static const char *const POSITIONS[ANGLE_COUNT] = {"E", "4", "9"};
    for (Angle angle = 0; angle < ANGLE_COUNT; angle++) {
        if (strcmp(key + (key[0] == '0'), POSITIONS[angle]) == 0) {
            script->calc.state.angle = angle;
            script->reader->listing->program.has_angle = true;
            return note_change(script, line);
        }
    }
    return refuse(script, line);
}

static bool jump(Script *script, const Line *line, const Token *label) {
    Split split;
    for (int number = 1; number <= script->reader->ledger.count; number++) {
        const char *text = script->reader->ledger.lines[number].text;
        if (text[strspn(text, " \t")] == ':' &&
            reader_split(script->reader, number, &split)->count == 1 &&
            token_is(split.tokens, label->key)) {
            script->next = number;
            return true;
        }
    }
    return fail(script->reader->error, line->number,
                N_("'%s' is not an address or a label of this program"),
                tokens_quote(label, 1).text);
}

static bool value_of(const Script *script, const char *text, size_t size, double *number) {
    char key[KEY_SIZE];
    Dec value;
    name_fold(text, size, key);
    if (!calc_get(&script->calc, key, &value) && !dec_parse(key, &value)) {
        return false;
    }
    *number = dec_to_double(value);
    return true;
}

/* "r0>=1.5e03". False if it is no condition. */
static bool test(const Script *script, const char *key, bool *holds) {
    size_t left_size = strcspn(key, "<>=!");
    const char *sign = key + left_size, *rest = sign + strspn(sign, "<>=!");
    bool has_equal = rest - sign == 2 && sign[1] == '=';
    double left, right;
    if (!(has_equal || (rest - sign == 1 && strchr("<>", *sign))) ||
        !value_of(script, key, left_size, &left) || !value_of(script, rest, strlen(rest), &right)) {
        return false;
    }
    *holds = left == right ? has_equal && *sign != '!'
                           : *sign == '!' || *sign == (left < right ? '<' : '>');
    return true;
}

/* A page of text changes nothing. Another script would, and is not at hand. */
static bool is_page(const Line *line) {
    const Token *path = &line->tokens[line->count - 1];
    char ending[KEY_SIZE];
    const char *point = path->text + path->size;
    while (point > path->text && *--point != '.') {
    }
    name_fold(point, path->text + path->size - point, ending);
    ending[strcspn(ending, "\"")] = '\0';
    return strcmp(ending, ".TXT") == 0 || strcmp(ending, ".MD") == 0 ||
           strcmp(ending, ".WBMP") == 0;
}

static bool is_for_screen(const Line *line, const Token *word) {
    return token_is_among(word, SCREEN_COMMANDS) ||
           (token_is_among(word, "open run") && is_page(line));
}

static bool carry_out(Script *script, const Line *line, const Token *word) {
    int count = (int)(line->tokens + line->count - word);
    char joined[KEY_SIZE];
    tokens_fold(word, count, joined);
    if (address_of(word, count) >= 0) {
        return write_bytes(script, line, word);
    }
    if (token_is_among(word, "asm ins")) {
        return fail(script->reader->error, line->number,
                    N_("'%.*s' cannot be read here: give the program as 'hin' lines, which the "
                       "device prints with 'hout'"),
                    word->size, word->text);
    }
    if (token_is(word, "POKE") && count >= 3 && strchr("XYZT", word[1].key[0]) && !word[1].key[1]) {
        return set_value(script, line, word[1].key, joined + strlen("POKEX"));
    }
    if (joined[0] == 'R' && joined[1] && joined[2] == '=') {
        return set_value(script, line, (char[]){'R', joined[1], '\0'}, joined + strlen("R0="));
    }
    if (token_is(word, "REINIT") && count == 1) {
        Angle angle = script->calc.state.angle;
        calc_init(&script->calc, MODEL_MK61);
        script->calc.state.angle = angle;
        return begin_anew(script);
    }
    if (token_is(word, "RUN") && count == 1) {
        return press(script, line, OP_RETURN) && press(script, line, OP_STOP);
    }
    if (token_is(word, "RUN") && count == 2 && word[1].key[0] == ':') {
        return jump(script, line, word + 1);
    }
    if (token_is(word, "RET") && count == 1) {
        script->next = INT32_MAX;
        return true;
    }
    if (token_is(word, "KBD") && count == 2) {
        return move_switch(script, line, word[1].key);
    }
    return token_is(word, "CMD") && count == 2 ? press(script, line, key_code(word[1].key))
                                               : refuse(script, line);
}

/* The device has no comments, but a script may be pasted with its description. */
static bool is_text(const Reader *reader, const Line *line) {
    char initial = *line->tokens->text;
    Look look = look_of(reader, line);
    return (initial < 'a' || initial > 'z') && (look_is_prose(look) || look == LOOK_KEYS) &&
           !is_signature(line) &&
           !token_is_among(line->tokens, "poke run ret kbd cmd reinit if open load asm ins");
}

static bool obey(Script *script, const Line *line) {
    Ledger *ledger = &script->reader->ledger;
    const Token *word = line->tokens, *last = &line->tokens[line->count - 1];
    bool is_conditional = token_is(word, "IF") && line->count > 2, holds = true;
    if (is_for_screen(line, is_conditional ? word + 2 : word)) {
        ledger_skip(ledger, line->number, N_("for the device's own screen and keys"));
        return true;
    }
    if (is_text(script->reader, line)) {
        ledger_claim(ledger, line->number, CLAIM_NOTE);
        return true;
    }
    ledger_claim(ledger, line->number, CLAIM_CONTENT);
    if (is_conditional &&
        !(await_stop(script) && (test(script, word[1].key, &holds) || refuse(script, line)))) {
        return false;
    }
    return !holds || (word == last && word->key[0] == ':') ||
           carry_out(script, line, is_conditional ? word + 2 : word);
}

static bool take_machine(Script *script) {
    Reader *reader = script->reader;
    Program *program = &reader->listing->program;
    const Calc *calc = script->has_started ? &script->started : &script->calc;
    if (script->lost_line || script->keys.length + sizeof "В/О " > sizeof program->keys) {
        return fail(reader->error, script->lost_line,
                    N_("the script goes on to change the machine after its program has started, "
                       "and a listing cannot hold that"));
    }
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        calc_get(calc, program_value_name(i), &program->values[i]);
        program->has_value[i] = program->values[i].bits != 0;
    }
    program->angle = calc->state.angle;
    program->start = script->has_started ? calc->state.pc : 0;
    program->has_start = program->start != 0;
    if (script->presses > 1) {
        snprintf(program->keys, sizeof program->keys, "%s%s", program->has_start ? "" : "В/О ",
                 text_string(&script->keys));
    }
    for (int step = 0; step < CALC_MAX_STEPS; step++) {
        reader_put(reader, step, cell_of_code(calc->state.code[step]), script->lines[step]);
    }
    reader->first_line = reader->start;
    return true;
}

static bool read(Reader *reader) {
    Split split;
    Script *script = memory_new(sizeof *script);
    *script = (Script){.reader = reader, .next = 1, .budget = RUN_STEPS};
    calc_init(&script->calc, MODEL_MK61);
    bool is_read = true;
    for (int left = reader->ledger.count + SCRIPT_LINES;
         is_read && script->next <= reader->ledger.count;) {
        const Line *line = reader_split(reader, script->next++, &split);
        is_read = line->count == 0 || obey(script, line);
        if (is_read && --left < 0) {
            is_read = fail(reader->error, line->number,
                           N_("the script does not end in %d commands"), SCRIPT_LINES);
        }
    }
    for (int number = 1; number <= reader->ledger.count; number++) {
        if (reader_split(reader, number, &split)->count > 0) {
            ledger_skip(&reader->ledger, number, N_("the script does not get there"));
        }
    }
    is_read = is_read && take_machine(script);
    text_free(&script->keys);
    free(script);
    return is_read;
}

const Format FORMAT_M61 = {
    .id = "m61", .name = N_("a script of the MK61s"), .is_signature = is_signature, .read = read};
