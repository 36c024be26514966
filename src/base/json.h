/* Writes JSON on one line: `Json json = {.out = &text};`
 * `key` names a member of an object, and is NULL in an array and at the top. */
#pragma once

#include "base/text.h"

typedef struct {
    Text *out;
    bool needs_comma;
} Json;

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

/* A NULL string is null. '<' is escaped too, so that the result is safe inside a script element. */
void json_string(Json *json, const char *key, const char *string);
/* Empties the text, for the next member. */
void json_take_text(Json *json, const char *key, Text *text);
/* A marked string, in the language of `out`. */
void json_say(Json *json, const char *key, const char *english);
void json_int(Json *json, const char *key, int64_t value);
/* Twelve significant digits; null where the value is not finite. */
void json_number(Json *json, const char *key, double value);
void json_bool(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);
/* A value that is JSON already, such as the digits of a big integer. */
void json_raw(Json *json, const char *key, const char *value);
