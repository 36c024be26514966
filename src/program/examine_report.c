/* An examination as text and as JSON. */
#include "calc/opcode.h"
#include "program/examine.h"

static void print_unreached(Text *out, const Examination *examination, const char *name) {
    Text spans = {0};
    for (int step = 0; step < examination->length; step++) {
        const bool *flag = &examination->is_unreached[step];
        bool is_first = step == 0 || !flag[-1],
             is_last = step + 1 == examination->length || !flag[1];
        if (*flag && (is_first || is_last)) {
            text_printf(&spans, "%s%02X",
                        !is_first      ? "–"
                        : spans.length ? ", "
                                       : "",
                        address_from_step(step));
        }
    }
    text_printf(out, "%s: ", name);
    text_say(out, spans.length ? N_("steps never reached: %s") : N_("every step was reached%s"),
             text_string(&spans));
    text_add_char(out, '\n');
    text_free(&spans);
}

static void print_search(Text *out, const Examination *examination, const char *name) {
    if (examination->games > 0 && examination->mishap_count == 0) {
        text_printf(out, "%s: ", name);
        text_say(out, N_("no ЕГГОГ and no hang; games searched: %d"), examination->games);
        text_add_char(out, '\n');
    }
    for (int i = 0; i < examination->mishap_count; i++) {
        const Mishap *mishap = &examination->mishaps[i];
        text_printf(out, "%s: ", name);
        text_say(out, N_("%s Games: %d of %d. The shortest: %s"), text_string(&mishap->what),
                 mishap->games, examination->games, text_string(&mishap->way));
        text_add_char(out, '\n');
    }
}

void examination_print(Text *out, const Examination *examination, const char *name) {
    for (int i = 0; i < examination->failure_count; i++) {
        const Error *failure = &examination->failures[i];
        text_printf(out, examination->is_supplied ? "%s" : "%s:%d", name, failure->line);
        text_printf(out, ": %s\n", failure->message);
    }
    text_printf(out, "%s: ", name);
    if (examination->example_count == 0) {
        text_say(out, N_("it declares no example"));
    } else {
        text_say(out, N_("examples passed: %d of %d"),
                 examination->example_count - examination->failure_count,
                 examination->example_count);
    }
    text_add_char(out, '\n');
    print_search(out, examination, name);
    if (examination->example_count + examination->games > 0) {
        print_unreached(out, examination, name);
    }
}

void examination_write_json(Json *json, const Examination *examination) {
    static const char *const KINDS[] = {"error", "hang", "doubt"};
    Text hash = {0};
    text_printf(&hash, "%016llx", (unsigned long long)examination->hash);
    json_bool(json, "passed", examination_is_passed(examination));
    json_string(json, "hash", text_string(&hash));
    text_free(&hash);
    json_bool(json, "supplied", examination->is_supplied);
    json_int(json, "examples", examination->example_count);
    json_begin_array(json, "failures");
    for (int i = 0; i < examination->failure_count; i++) {
        json_begin_object(json, NULL);
        json_int(json, "line", examination->failures[i].line);
        json_string(json, "message", examination->failures[i].message);
        json_end_object(json);
    }
    json_end_array(json);
    json_int(json, "games", examination->games);
    json_begin_array(json, "findings");
    for (int i = 0; i < examination->mishap_count; i++) {
        const Mishap *mishap = &examination->mishaps[i];
        json_begin_object(json, NULL);
        json_string(json, "kind", KINDS[mishap->kind]);
        json_string(json, "message", text_string(&mishap->what));
        json_int(json, "games", mishap->games);
        json_string(json, "moves", text_string(&mishap->way));
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "unreached");
    for (int step = 0; step < examination->length; step++) {
        if (examination->is_unreached[step]) {
            json_int(json, NULL, step);
        }
    }
    json_end_array(json);
}
