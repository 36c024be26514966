#include "panel/command.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"
#include "calc/opcode.h"
#include "panel/batch.h"
#include "panel/debugger.h"
#include "panel/heading.h"
#include "panel/heading_words.h"
#include "panel/spell.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A line being obeyed: `rest` is what follows the words read so far. */
typedef struct {
    FrontPanel *panel;
    char *rest;
    Error *error;
} Line;

static const char *next_word(Line *line) {
    const char *word = cut_word(&line->rest);
    return word ? word : "";
}

static const char *rest_of(Line *line) {
    return line->rest ? trim(line->rest) : "";
}

static bool read_count(Line *line, int64_t max, int64_t *count) {
    const char *word = rest_of(line);
    *count = 1;
    return !*word || (number_parse(word, 0, count) == NUMBER_OK && *count >= 1 && *count <= max) ||
           fail(line->error, 0, N_("\"%.60s\" is not a whole number from 1 to %lld"), word,
                (long long)max);
}

static bool read_cell(Line *line, const char *word, int *cell) {
    int size = model_steps(line->panel->calc.state.model);
    uint8_t address;
    int64_t step = -1;
    if (spell_address(word, &address) && (address & 15) <= 9) {
        step = address_to_step(address);
    } else if (number_parse(word, 0, &step) != NUMBER_OK) {
        step = -1;
    }
    *cell = (int)clamp_int(step, 0, size - 1);
    return *cell == step || fail(line->error, 0, N_("\"%.60s\" is not an address from 00 to %02X"),
                                 word, address_from_step(size - 1));
}

static bool read_register(Line *line, const char *word, int *index) {
    const Calc *calc = &line->panel->calc;
    Dec value;
    for (*index = 0; *index < PROGRAM_VALUES; ++*index) {
        const char *name = program_value_name(*index);
        if (panel_value(calc, *index, &value) &&
            (utf8_alike(word, name) || (*name == 'R' && utf8_alike(word, name + 1)))) {
            return true;
        }
    }
    return fail(line->error, 0, N_("the %s has no register \"%.60s\""),
                model_title(calc->state.model), word);
}

static bool type_keys(FrontPanel *panel, const char *words, Error *error) {
    Keys keys;
    if (!spell_keys(words, &keys, error)) {
        return false;
    }
    panel_type(panel, keys.keys, keys.count);
    return true;
}

static bool obey_start(Line *line) {
    FrontPanel *panel = line->panel;
    Text words = {0};
    Keys keys;
    panel_start_keys(panel, &words);
    bool ok = spell_keys(text_string(&words), &keys, line->error);
    text_free(&words);
    if (!ok) {
        return false;
    }
    debugger_pause(panel);
    if (panel->calc.state.prefix != CALC_PREFIX_NONE ||
        panel->calc.state.mode == CALC_MODE_PROGRAMMING) {
        type_keys(panel, "АВТ", line->error);
    }
    panel_type(panel, keys.keys, keys.count);
    return true;
}

static bool obey_go(Line *line) {
    debugger_go(line->panel, (PanelGoal){GOAL_NONE, 0});
    return true;
}

static bool obey_pause(Line *line) {
    debugger_pause(line->panel);
    return true;
}

static bool obey_step(Line *line) {
    int64_t count;
    if (!read_count(line, BATCH_DEFAULT_LIMIT, &count)) {
        return false;
    }
    debugger_go(line->panel, (PanelGoal){GOAL_STEPS, count});
    panel_advance(line->panel, 0);
    return true;
}

static bool obey_over(Line *line) {
    debugger_step_over(line->panel);
    panel_advance(line->panel, 0);
    return true;
}

static bool obey_to(Line *line) {
    int cell;
    if (!read_cell(line, rest_of(line), &cell)) {
        return false;
    }
    debugger_go(line->panel, (PanelGoal){GOAL_CELL, cell});
    panel_advance(line->panel, 0);
    return true;
}

static bool no_past(Line *line) {
    return fail(line->error, 0, N_("there is nothing to go back to"));
}

static bool obey_back(Line *line) {
    int64_t count;
    return read_count(line, DEBUGGER_BACK_MAX, &count) &&
           (debugger_back(line->panel, count) || no_past(line));
}

static bool obey_rewind(Line *line) {
    return debugger_rewind(line->panel) || no_past(line);
}

static bool obey_break(Line *line) {
    int cell;
    if (!read_cell(line, rest_of(line), &cell)) {
        return false;
    }
    cell -= program_view(line->panel).outline.is_operand[cell];
    line->panel->cells[cell].has_breakpoint ^= true;
    return true;
}

static bool obey_watch(Line *line) {
    int index;
    if (!read_register(line, rest_of(line), &index)) {
        return false;
    }
    line->panel->is_watched[index] ^= true;
    return true;
}

static bool obey_set(Line *line) {
    FrontPanel *panel = line->panel;
    const char *name = next_word(line);
    int index;
    if (utf8_alike(name, "pc")) {
        if (!read_cell(line, rest_of(line), &index)) {
            return false;
        }
        timeline_add(&panel->timeline, &panel->calc);
        panel->calc.state.pc = address_from_step(index);
        return true;
    }
    Dec value;
    const char *number = rest_of(line);
    if (!read_register(line, name, &index)) {
        return false;
    }
    if (!dec_parse(number, &value)) {
        return fail(line->error, 0, N_("\"%.60s\" is not a number that a register can hold"),
                    number);
    }
    timeline_add(&panel->timeline, &panel->calc);
    return calc_set(&panel->calc, program_value_name(index), value);
}

static bool obey_put(Line *line) {
    int cell;
    Codes codes = {.count = 1};
    if (!read_cell(line, next_word(line), &cell)) {
        return false;
    }
    const char *words = rest_of(line);
    bool is_address =
        program_view(line->panel).outline.is_operand[cell] && spell_address(words, codes.codes);
    return (is_address || spell_codes(words, &codes, line->error)) &&
           program_put(line->panel, cell, &codes, line->error);
}

static bool obey_insert(Line *line) {
    int cell;
    Codes codes;
    return read_cell(line, next_word(line), &cell) &&
           spell_codes(rest_of(line), &codes, line->error) &&
           program_insert(line->panel, cell, &codes, line->error);
}

static bool obey_delete(Line *line) {
    int cell;
    return read_cell(line, rest_of(line), &cell) && program_delete(line->panel, cell, line->error);
}

static bool obey_show(Line *line) {
    Batch batch = {.calc = line->panel->calc};
    batch.steps = batch.calc.steps;
    batch.ms = calc_elapsed_ms(&batch.calc);
    Text *out = &line->panel->message;
    for (const char *name; *(name = next_word(line));) {
        text_add(out, out->length > 0 ? "\t" : "");
        if (!batch_field(&batch, name, out, line->error)) {
            text_clear(out);
            return false;
        }
    }
    return true;
}

/* The debugger takes its words in either language, whichever it speaks. */
static bool is_word(const char *typed, const char *marked) {
    return utf8_alike(typed, tr(LANG_EN, marked)) || utf8_alike(typed, tr(LANG_RU, marked));
}

static bool obey_counts(Line *line) {
    FrontPanel *panel = line->panel;
    Text *out = &panel->message;
    if (is_word(rest_of(line), NC_("debugger", "clear"))) {
        debugger_clear_counts(panel);
        return true;
    }
    if (*rest_of(line)) {
        return fail(line->error, 0, N_("only \"clear\" may follow \"counts\""));
    }
    text_say(out, N_("Step, times run, seconds on the real machine:"));
    ProgramView view = program_view(panel);
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        const PanelCell *about = &panel->cells[cell];
        char name[PROGRAM_NAME_SIZE];
        if (about->count > 0) {
            text_printf(out, "\n%02X ", address_from_step(cell));
            text_add_padded(out, program_name(&view, cell, name), 9);
            text_printf(out, "%10" PRIu64 " %12.1f", about->count, (double)about->ms / 1000);
        }
    }
    if (panel->has_uncounted) {
        text_add_char(out, '\n');
        text_say(out, N_("Flat out, only the first 100,000 steps of a run are counted."));
    }
    return true;
}

static bool obey_speed(Line *line) {
    const char *word = rest_of(line);
    int64_t speed = is_word(word, NC_("debugger", "max")) ? PANEL_FLAT_OUT : 1;
    if (speed == 1 && !is_word(word, NC_("debugger", "real")) &&
        (number_parse(word, 0, &speed) != NUMBER_OK || speed < 1 || speed > PANEL_SPEED_MAX)) {
        return fail(line->error, 0, N_("the speed is real, max, or a multiple from 1 to %d"),
                    PANEL_SPEED_MAX);
    }
    line->panel->speed = (int)speed;
    line->panel->due_ms = calc_elapsed_ms(&line->panel->calc);
    return true;
}

static bool obey_model(Line *line) {
    Model model;
    const char *word = rest_of(line);
    if (!model_parse(word, &model)) {
        return fail(line->error, 0,
                    N_("no model \"%.60s\": there are b3-34, mk54, mk56, mk61 and mk52"), word);
    }
    return panel_set_model(line->panel, model, line->error);
}

static bool obey_angle(Line *line) {
    Angle angle;
    const char *word = rest_of(line);
    if (!angle_parse(word, &angle)) {
        return fail(line->error, 0, N_("no angle unit \"%.60s\": there are r, d and g"), word);
    }
    panel_set_angle(line->panel, angle);
    return true;
}

static bool obey_eeprom(Line *line) {
    static const char *const POSITIONS[] = {NC_("debugger", "erase"), NC_("debugger", "write"),
                                            NC_("debugger", "read"), NC_("debugger", "data"),
                                            NC_("debugger", "program")};
    const char *word = rest_of(line);
    Eeprom *eeprom = &line->panel->eeprom;
    for (int i = 0; i < COUNT_OF(POSITIONS); i++) {
        if (is_word(word, POSITIONS[i])) {
            eeprom->action = i <= EEPROM_READ ? (EepromAction)i : eeprom->action;
            eeprom->is_data = i <= EEPROM_READ ? eeprom->is_data : i == EEPROM_READ + 1;
            return true;
        }
    }
    return fail(line->error, 0,
                N_("the EEPROM's switches stand on erase, write or read, and on data or program"));
}

static bool obey_reset(Line *line) {
    panel_reset(line->panel);
    return true;
}

static bool obey_title(Line *line) {
    return heading_set(line->panel, rest_of(line), NULL, NULL, line->error);
}

static bool obey_note(Line *line) {
    return heading_add_note(line->panel, rest_of(line), line->error);
}

static bool obey_field(Line *line) {
    return heading_add_field(line->panel, rest_of(line), line->error);
}

static bool obey_remove(Line *line) {
    return heading_remove(line->panel, rest_of(line), line->error);
}

static const struct {
    const char *name, *operands, *help;
    bool (*obey)(Line *line);
} WORDS[] = {
    {NC_("debugger", "start"), "", N_("press the keys that start the program"), obey_start},
    {NC_("debugger", "go"), "", N_("run on from the current step"), obey_go},
    {NC_("debugger", "pause"), "", N_("hold the program, without the effects of a key"),
     obey_pause},
    {NC_("debugger", "step"), "[100]", N_("run one step, or so many"), obey_step},
    {NC_("debugger", "over"), "", N_("run one step, or a whole subroutine"), obey_over},
    {NC_("debugger", "to"), "25", N_("run to that step"), obey_to},
    {NC_("debugger", "back"), "[100]", N_("take back steps, keys and edits"), obey_back},
    {NC_("debugger", "rewind"), "", N_("go back to a breakpoint or a watched change"), obey_rewind},
    {NC_("debugger", "break"), "25", N_("set or remove a breakpoint"), obey_break},
    {NC_("debugger", "watch"), "R3", N_("pause when the register changes, or cease to"),
     obey_watch},
    {NC_("debugger", "set"), "R3 2.5", N_("change a register, or pc"), obey_set},
    {NC_("debugger", "show"), "X R3", N_("print registers"), obey_show},
    {NC_("debugger", "put"), "25 ИП3", N_("replace a step"), obey_put},
    {NC_("debugger", "insert"), "25 ИП3", N_("insert a step, and renumber the jumps"), obey_insert},
    {NC_("debugger", "delete"), "25", N_("delete a step, and renumber the jumps"), obey_delete},
    {NC_("debugger", "title"), NC_("debugger", "Fox"), N_("name the program"), obey_title},
    {NC_("debugger", "note"), "[…]", N_("add a line to the instructions, or show them"), obey_note},
    {NC_("debugger", "field"), "[…]", N_("add a field to the interface, or show them"), obey_field},
    {NC_("debugger", "remove"), "gauge:", N_("remove the notes and fields that begin so"),
     obey_remove},
    {NC_("debugger", "counts"), NC_("debugger", "[clear]"),
     N_("how often each step ran, and for how long"), obey_counts},
    {NC_("debugger", "speed"), "10", N_("real, a multiple of it, or max"), obey_speed},
    {NC_("debugger", "angle"), NC_("debugger", "d"), N_("radians, degrees or grads"), obey_angle},
    {NC_("debugger", "model"), NC_("debugger", "b3-34"),
     NC_("debugger", "b3-34, mk54, mk56, mk61 or mk52"), obey_model},
    {NC_("debugger", "eeprom"), NC_("debugger", "write"),
     N_("the МК-52's switches: erase, write, read; data, program"), obey_eeprom},
    {NC_("debugger", "reset"), "", N_("switch off and on again"), obey_reset},
};

static bool needs_operand(const char *example) {
    return *example && *tr(LANG_EN, example) != '[';
}

bool panel_command(FrontPanel *panel, const char *text, Error *error) {
    char *copy = memory_copy_string(text);
    Line line = {panel, copy, error};
    const char *word = next_word(&line);
    int found = 0;
    while (found < COUNT_OF(WORDS) && !is_word(word, WORDS[found].name)) {
        found++;
    }
    text_clear(&panel->message);
    Lang lang = panel->message.lang;
    bool ok;
    if (found == COUNT_OF(WORDS)) {
        ok = type_keys(panel, text, error);
    } else if (!*WORDS[found].operands && *rest_of(&line)) {
        ok = fail(error, 0, N_("nothing may follow \"%s\""), tr(lang, WORDS[found].name));
    } else if (needs_operand(WORDS[found].operands) && !*rest_of(&line)) {
        ok = fail(error, 0, N_("something must follow, as in \"%s %s\""),
                  tr(lang, WORDS[found].name), tr(lang, WORDS[found].operands));
    } else {
        ok = WORDS[found].obey(&line);
    }
    free(copy);
    return ok;
}

void panel_command_help(Text *out) {
    bool is_russian = out->lang == LANG_RU;
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        text_add_padded(out, tr(out->lang, WORDS[i].name), is_russian ? 9 : 7);
        text_add_padded(out, tr(out->lang, WORDS[i].operands), is_russian ? 11 : 9);
        text_printf(out, "%s\n", tr(out->lang, WORDS[i].help));
    }
}

void panel_command_help_json(Json *json, const char *key) {
    Lang lang = json->out->lang;
    Text usage = {0};
    json_begin_array(json, key);
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        json_begin_object(json, NULL);
        text_printf(&usage, "%s %s", tr(lang, WORDS[i].name), tr(lang, WORDS[i].operands));
        json_take_text(json, "usage", &usage);
        json_say(json, "help", WORDS[i].help);
        json_end_object(json);
    }
    json_end_array(json);
    text_free(&usage);
}
