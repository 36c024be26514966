#include "base/json.h"

#include "base/utf8.h"

#include <math.h>

static void quote(Text *out, const char *string) {
    text_add_char(out, '"');
    while (*string) {
        uint32_t code_point = utf8_next(&string);
        if (code_point == '"' || code_point == '\\') {
            text_add_char(out, '\\');
            text_add_char(out, (char)code_point);
        } else if (code_point == '\n') {
            text_add(out, "\\n");
        } else if (code_point == '<' || utf8_is_control(code_point)) {
            text_printf(out, "\\u%04x", (unsigned)code_point);
        } else {
            text_add_code_point(out, code_point);
        }
    }
    text_add_char(out, '"');
}

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma) {
        text_add(json->out, ", ");
    }
    if (key) {
        quote(json->out, key);
        text_add(json->out, ": ");
    }
    json->needs_comma = true;
}

void json_raw(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    text_add(json->out, value);
}

void json_begin_object(Json *json, const char *key) {
    json_raw(json, key, "{");
    json->needs_comma = false;
}

void json_end_object(Json *json) {
    text_add_char(json->out, '}');
    json->needs_comma = true;
}

void json_begin_array(Json *json, const char *key) {
    json_raw(json, key, "[");
    json->needs_comma = false;
}

void json_end_array(Json *json) {
    text_add_char(json->out, ']');
    json->needs_comma = true;
}

void json_string(Json *json, const char *key, const char *string) {
    if (!string) {
        json_null(json, key);
        return;
    }
    begin_value(json, key);
    quote(json->out, string);
}

void json_take_text(Json *json, const char *key, Text *text) {
    json_string(json, key, text_string(text));
    text_clear(text);
}

void json_say(Json *json, const char *key, const char *english) {
    json_string(json, key, tr(json->out->lang, english));
}

void json_int(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    text_printf(json->out, "%lld", (long long)value);
}

void json_number(Json *json, const char *key, double value) {
    if (!isfinite(value)) {
        json_null(json, key);
        return;
    }
    begin_value(json, key);
    text_printf(json->out, "%.12g", value == 0 ? 0 : value);
}

void json_bool(Json *json, const char *key, bool value) {
    json_raw(json, key, value ? "true" : "false");
}

void json_null(Json *json, const char *key) {
    json_raw(json, key, "null");
}
