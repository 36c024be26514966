#include "panel/batch.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"
#include "calc/opcode.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* How much runs between two looks at the host's interrupt. */
enum { SLICE_STEPS = 100000 };

/* No step is quicker, so this much waiting takes at most one. */
enum { QUICKEST_STEP_MS = 120 };

enum { QUOTED_MAX = 60 };

void batch_init(Batch *batch, Model model, BatchHost host) {
    *batch = (Batch){.host = host, .limit = BATCH_DEFAULT_LIMIT};
    calc_init(&batch->calc, model);
}

/* Stops the program and fails if the line has run its `taken` steps, or the user has had enough. */
static bool may_go_on(Batch *batch, uint64_t taken, Error *error) {
    unsigned address = batch->calc.state.pc;
    if (taken >= batch->limit) {
        calc_halt(&batch->calc);
        return fail(error, 0, N_("the program reached the step limit, %lld, at address %02X"),
                    (long long)batch->limit, address);
    }
    if (batch->host.interrupted != NULL && batch->host.interrupted()) {
        calc_halt(&batch->calc);
        return fail(error, 0, N_("interrupted at address %02X; steps run: %lld"), address,
                    (long long)taken);
    }
    return true;
}

static bool run_to_stop(Batch *batch, uint64_t first_step, Error *error) {
    Calc *calc = &batch->calc;
    while (calc_is_running(calc)) {
        uint64_t taken = calc->steps - first_step;
        if (!may_go_on(batch, taken, error)) {
            return false;
        }
        uint64_t slice = (uint64_t)min_int(SLICE_STEPS, (int64_t)(batch->limit - taken));
        if (batch->host.advance != NULL) {
            batch->host.advance(batch->host.context, calc, slice);
        } else {
            calc_run(calc, slice);
        }
    }
    return true;
}

static bool check_not_hung(const Calc *calc, Error *error) {
    if (calc->state.mode != CALC_MODE_HUNG) {
        return true;
    }
    return fail(error, 0, N_("the machine hangs at address %02X until it is reset"),
                calc->fault.in_program ? calc->fault.address : calc->state.pc);
}

bool batch_check_keys(const char *keys, Error *error) {
    int length;
    const char *bad = keys_find_bad(keys, &length);
    return bad == NULL ||
           fail(error, 0, N_("\"%.*s\" is not a key"), (int)min_int(length, QUOTED_MAX), bad);
}

static bool press_line(Batch *batch, const char *keys, bool to_the_end, Error *error) {
    if (!batch_check_keys(keys, error)) {
        return false;
    }
    Calc *calc = &batch->calc;
    uint64_t first_step = calc->steps;
    uint64_t first_ms = calc_elapsed_ms(calc);
    KeyReader reader = {.rest = keys};
    CalcKey key;
    bool ok = true;
    for (bool more = keys_next(&reader, &key); more && ok;) {
        calc_press(calc, key);
        more = keys_next(&reader, &key);
        if (more || to_the_end) {
            ok = run_to_stop(batch, first_step, error);
        }
    }
    batch->steps = calc->steps - first_step;
    batch->ms = calc_elapsed_ms(calc) - first_ms;
    return ok && check_not_hung(calc, error);
}

bool batch_keys(Batch *batch, const char *keys, Error *error) {
    return press_line(batch, keys, true, error);
}

bool batch_field(const Batch *batch, const char *name, Text *out, Error *error) {
    char text[CALC_DISPLAY_SIZE];
    Dec value;
    if (calc_get(&batch->calc, name, &value)) {
        text_add(out, dec_format(value, text));
    } else if (utf8_alike(name, "display")) {
        text_add(out, calc_display_text(&batch->calc, text));
    } else if (utf8_alike(name, "pc")) {
        text_printf(out, "%02X", batch->calc.state.pc);
    } else if (utf8_alike(name, "seconds")) {
        uint64_t hundredths = (batch->ms + 5) / 10;
        text_printf(out, "%" PRIu64 ".%02u", hundredths / 100, (unsigned)(hundredths % 100));
    } else if (utf8_alike(name, "steps")) {
        text_printf(out, "%" PRIu64, batch->steps);
    } else {
        return fail(
            error, 0,
            N_("no field \"%.60s\": there are display, X, Y, Z, T, X1, R0…R%X, pc, seconds, steps"),
            name, model_registers(batch->calc.state.model) - 1);
    }
    return true;
}

bool batch_fields(const Batch *batch, char *names, Text *out, Json *json, Error *error) {
    Text value = {0};
    bool ok = true;
    const char *separator = "";
    for (const char *name; ok && (name = cut_word(&names)) != NULL; separator = "\t") {
        text_clear(&value);
        ok = batch_field(batch, name, &value, error);
        if (json != NULL) {
            json_string(json, name, text_string(&value));
        } else {
            text_add(out, separator);
            text_add(out, text_string(&value));
        }
    }
    text_free(&value);
    return ok;
}

void batch_say_fault(const Calc *calc, Text *out) {
    const char *cause = tr(out->lang, calc_fault_text(calc->fault.kind));
    if (calc->fault.in_program) {
        text_say(out, N_("ЕГГОГ at address %02X: %s"), calc->fault.address, cause);
    } else {
        text_say(out, N_("ЕГГОГ: %s"), cause);
    }
}

/* A line being obeyed: `rest` is what follows its word, without the spaces round it. */
typedef struct {
    Batch *batch;
    char *rest;
    Text *out;
    Error *error;
} Line;

static bool obey_reset(Line line) {
    Model model;
    if (!model_parse(line.rest, &model)) {
        return fail(line.error, 0,
                    N_("no model \"%.60s\": there are b3-34, mk54, mk56, mk61 and mk52"),
                    line.rest);
    }
    calc_init(&line.batch->calc, model);
    line.batch->steps = line.batch->ms = 0;
    return true;
}

static bool obey_angle(Line line) {
    Angle angle;
    if (!angle_parse(line.rest, &angle)) {
        return fail(line.error, 0, N_("no angle unit \"%.60s\": there are r, d and g"), line.rest);
    }
    line.batch->calc.state.angle = angle;
    return true;
}

static bool obey_code(Line line) {
    uint8_t codes[CALC_MAX_STEPS];
    int count = 0;
    for (const char *word; (word = cut_word(&line.rest)) != NULL; count++) {
        if (strlen(word) != 2 || strspn(word, "0123456789ABCDEFabcdef") != 2) {
            return fail(line.error, 0, N_("\"%.60s\" at step %d is not a code of two hex digits"),
                        word, count);
        }
        if (count < CALC_MAX_STEPS) {
            codes[count] = (uint8_t)strtoul(word, NULL, 16);
        }
    }
    Model model = line.batch->calc.state.model;
    return calc_load(&line.batch->calc, codes, (size_t)count) ||
           fail(line.error, 0, N_("the program is too long: its length is %d, and the %s holds %d"),
                count, model_title(model), model_steps(model));
}

static bool obey_load(Line line) {
    const BatchHost *host = &line.batch->host;
    if (host->load == NULL) {
        return fail(line.error, 0, N_("there are no files to load here"));
    }
    if (*line.rest == '\0') {
        return fail(line.error, 0, N_("load needs the name of a file"));
    }
    return host->load(host->context, line.rest, &line.batch->calc, line.error);
}

static bool obey_keys(Line line) {
    return press_line(line.batch, line.rest, true, line.error);
}

static bool obey_start(Line line) {
    return press_line(line.batch, line.rest, false, line.error);
}

static bool obey_set(Line line) {
    const char *name = cut_word(&line.rest);
    const char *number = cut_word(&line.rest);
    Dec value;
    if (number == NULL || cut_word(&line.rest) != NULL) {
        return fail(line.error, 0, N_("set needs a register and a number, as in \"set R1 2.5\""));
    }
    if (!dec_parse(number, &value)) {
        return fail(line.error, 0, N_("\"%.60s\" is not a number that a register can hold"),
                    number);
    }
    return calc_set(&line.batch->calc, name, value) ||
           fail(line.error, 0, N_("the %s has no register \"%.60s\""),
                model_title(line.batch->calc.state.model), name);
}

static bool obey_wait(Line line) {
    int64_t ms;
    NumberStatus status = number_parse(line.rest, 3, &ms);
    if ((status != NUMBER_OK && status != NUMBER_TOO_FINE) || ms < 0) {
        return fail(line.error, 0, N_("\"%.60s\" is not a number of seconds"), line.rest);
    }
    Batch *batch = line.batch;
    Calc *calc = &batch->calc;
    uint64_t first_step = calc->steps;
    uint64_t first_ms = calc_elapsed_ms(calc);
    bool ok = true;
    while (ms > 0 && calc_is_running(calc) &&
           (ok = may_go_on(batch, calc->steps - first_step, line.error))) {
        int64_t steps = min_int(SLICE_STEPS, (int64_t)(batch->limit - (calc->steps - first_step)));
        int64_t slice = min_int(ms, steps * QUICKEST_STEP_MS);
        calc_run_for(calc, (uint64_t)slice);
        ms -= slice;
    }
    batch->steps += calc->steps - first_step;
    batch->ms += calc_elapsed_ms(calc) - first_ms;
    return ok && check_not_hung(calc, line.error);
}

static bool obey_limit(Line line) {
    int64_t limit;
    if (number_parse(line.rest, 0, &limit) != NUMBER_OK || limit < 1) {
        return fail(line.error, 0, N_("\"%.60s\" is not a whole number of steps, from 1 up"),
                    line.rest);
    }
    line.batch->limit = (uint64_t)limit;
    return true;
}

static bool obey_show(Line line) {
    size_t start = line.out->length;
    if (*line.rest == '\0') {
        return fail(line.error, 0, N_("show needs fields, as in \"show display X pc\""));
    }
    bool ok;
    if (line.batch->is_json) {
        Json json = {.out = line.out};
        json_begin_object(&json, NULL);
        ok = batch_fields(line.batch, line.rest, NULL, &json, line.error);
        json_end_object(&json);
    } else {
        ok = batch_fields(line.batch, line.rest, line.out, NULL, line.error);
        text_add_char(line.out, '\n');
    }
    if (!ok) {
        text_truncate(line.out, start);
    }
    return ok;
}

bool batch_line(Batch *batch, char *line, Text *out, Error *error) {
    static const struct {
        const char *name;
        bool (*obey)(Line line);
    } WORDS[] = {
        {"keys", obey_keys},   {"show", obey_show}, {"reset", obey_reset}, {"angle", obey_angle},
        {"code", obey_code},   {"load", obey_load}, {"set", obey_set},     {"start", obey_start},
        {"limit", obey_limit}, {"wait", obey_wait},
    };
    const char *word = cut_word(&line);
    if (word == NULL || *word == '#') {
        return true;
    }
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (utf8_alike(word, WORDS[i].name)) {
            char nothing[1] = "";
            return WORDS[i].obey((Line){batch, line != NULL ? trim(line) : nothing, out, error});
        }
    }
    return fail(error, 0,
                N_("no batch word \"%.60s\": there are reset, angle, code, load, keys, set, start, "
                   "wait, limit and show"),
                word);
}
