#include "basic/prompt/screen_json.h"

static void add_row(const BasicCell *cells, int columns, Json *json) {
    Text text = {0};
    json_begin_array(json, NULL);
    for (const BasicCell *cell = cells, *last = cells + columns - 1; cell <= last; cell++) {
        text_add_code_point(&text, cell->code ? cell->code : ' ');
        if (cell == last || cell[1].ink != cell->ink || cell[1].paper != cell->paper) {
            json_begin_object(json, NULL);
            json_int(json, "ink", cell->ink);
            json_int(json, "paper", cell->paper);
            json_string(json, "text", text_string(&text));
            json_end_object(json);
            text_clear(&text);
        }
    }
    json_end_array(json);
    text_free(&text);
}

static void add_pixels(const uint8_t *pixels, int count, Json *json) {
    json_begin_array(json, "pixels");
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && pixels[end] == pixels[start]) {
            end++;
        }
        json_int(json, NULL, pixels[start]);
        json_int(json, NULL, end - start);
    }
    json_end_array(json);
}

void basic_screen_json(const BasicScreen *screen, int column, bool has_pixels, Json *json,
                       const char *key) {
    const BasicMode *mode = &screen->mode;
    json_begin_object(json, key);
    json_int(json, "columns", mode->columns);
    json_int(json, "rows", mode->rows);
    json_int(json, "width", mode->width);
    json_int(json, "height", mode->height);
    json_int(json, "row", screen->row);
    json_int(json, "column", column);
    json_begin_array(json, "palette");
    for (int i = 0; i < 1 << mode->bits; i++) {
        json_int(json, NULL, screen->palette[i]);
    }
    json_end_array(json);
    json_begin_array(json, "text");
    for (int row = 0; row < mode->rows; row++) {
        add_row(screen->cells[row], mode->columns, json);
    }
    json_end_array(json);
    if (has_pixels) {
        add_pixels(screen->pixels, mode->width * mode->height, json);
    }
    json_end_object(json);
}
