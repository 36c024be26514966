#include "base/utf8.h"
#include "workshop/compile/compile.h"

void compilation_write_costs(const Compilation *result, Text *out) {
    text_say(out, N_("steps  line"));
    text_add_char(out, '\n');
    for (const LineCost *line = result->lines; line < result->lines + result->line_count; line++) {
        if (line->steps > 0) {
            text_printf(out, "%5d  ", line->steps);
            text_add_printable(out, line->text);
            text_add_char(out, '\n');
        }
    }
}

static void add_caret(const char *text, int column, Text *out) {
    text_add(out, "  ");
    text_add_printable(out, text);
    text_add(out, "\n  ");
    for (int at = 0; at < column && *text != '\0'; at++) {
        text_add_char(out, utf8_next(&text) == '\t' ? '\t' : ' ');
    }
    text_add(out, "^\n");
}

void compilation_write_refusal(const Compilation *result, Text *out) {
    if (result->refusal == REFUSED_SIZE) {
        compilation_write_costs(result, out);
    }
    for (int i = 0; i < result->line_count && result->refusal == REFUSED_SOURCE; i++) {
        if (result->lines[i].line == result->error.line && result->column >= 0) {
            add_caret(result->lines[i].text, result->column, out);
        }
    }
}

static void add_listing(const Compilation *result, Json *json) {
    Text text = {.lang = json->out->lang};
    json_begin_array(json, "step_lines");
    for (int cell = 0; result->is_made && cell < result->steps; cell++) {
        json_int(json, NULL, result->listing.steps[cell].line);
    }
    json_end_array(json);
    if (result->is_made) {
        listing_write(&result->listing, LISTING_PMK, &text);
    }
    json_string(json, "listing", text.bytes);
    text_free(&text);
}

void compilation_write_json(const Compilation *result, Json *json, const char *key) {
    json_begin_object(json, key);
    json_string(json, "model", model_id(result->model));
    json_int(json, "steps", result->steps);
    json_int(json, "room", model_steps(result->model));
    json_int(json, "registers", result->registers);
    json_int(json, "preloads", result->preloads);
    json_int(json, "checked", max_int(result->checked, 0));
    json_begin_array(json, "lines");
    for (int i = 0; i < result->line_count; i++) {
        json_begin_object(json, NULL);
        json_int(json, "line", result->lines[i].line);
        json_int(json, "steps", result->lines[i].steps);
        json_end_object(json);
    }
    json_end_array(json);
    add_listing(result, json);
    if (result->is_made) {
        json_null(json, "error");
    } else {
        json_begin_object(json, "error");
        json_string(json, "message", result->error.message);
        json_int(json, "line", result->error.line);
        json_int(json, "column", result->column + 1);
        json_end_object(json);
    }
    json_end_object(json);
}
