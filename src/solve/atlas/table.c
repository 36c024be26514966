/* The table of all positions: for a reader, for a spreadsheet and for a script. */
#include "base/utf8.h"
#include "rules/referee.h"
#include "solve/atlas/atlas.h"

#include <string.h>

enum { COLUMNS = 5, NAME_WIDTH_MAX = 60 };

static void fill_row(Text cells[COLUMNS], const Atlas *atlas, int index) {
    static const char *const HEADS[COLUMNS] = {N_("Position"), N_("To move"), N_("Value"),
                                               N_("Plies"), N_("Best moves")};
    for (int i = 0; i < COLUMNS; i++) {
        text_clear(&cells[i]);
        text_add(&cells[i], index < 0 ? tr(cells[i].lang, HEADS[i]) : "");
    }
    if (index < 0) {
        return;
    }
    const Place *place = &atlas->places[index];
    atlas_name(&cells[0], atlas, index);
    if (place->mover == MOVER_EITHER) {
        text_say(&cells[1], N_("either"));
    } else {
        game_print_seat(&cells[1], &atlas->game, place->mover);
    }
    text_add(&cells[2], tr(cells[2].lang, atlas_value_word(place->value)));
    if (place->plies != PLIES_UNKNOWN) {
        text_printf(&cells[3], "%d", place->plies);
    }
    atlas_best_moves(&cells[4], atlas, index);
}

void atlas_write_table(Text *out, const Atlas *atlas) {
    Text cells[COLUMNS];
    int widths[COLUMNS] = {0};
    for (int i = 0; i < COLUMNS; i++) {
        cells[i] = (Text){.lang = out->lang};
    }
    for (int row = -1; row < atlas->count; row++) {
        fill_row(cells, atlas, row);
        for (int i = 0; i < COLUMNS; i++) {
            widths[i] =
                (int)clamp_int(utf8_length(text_string(&cells[i])), widths[i], NAME_WIDTH_MAX);
        }
    }
    for (int row = -1; row < atlas->count; row++) {
        fill_row(cells, atlas, row);
        int last = COLUMNS - 1;
        while (!cells[last].length) {
            last--;
        }
        for (int i = 0; i <= last; i++) {
            text_add_padded(out, text_string(&cells[i]), i < last ? widths[i] : 0);
            text_add(out, i < last ? "  " : "\n");
        }
    }
    for (int i = 0; i < COLUMNS; i++) {
        text_free(&cells[i]);
    }
}

/* A spreadsheet would take a name that begins with a sign for a formula. */
static void add_quoted(Text *out, Text *cell) {
    const char *at = text_string(cell);
    text_add(out, *at && strchr("=+-@", *at) ? "\"'" : "\"");
    for (; *at; at++) {
        text_add_bytes(out, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    }
    text_add_char(out, '"');
    text_clear(cell);
}

void atlas_write_csv(Text *out, const Atlas *atlas) {
    Text cell = {.lang = out->lang};
    text_add(out, "position,seat,value,plies,best\n");
    for (int i = 0; i < atlas->count; i++) {
        const Place *place = &atlas->places[i];
        atlas_name(&cell, atlas, i);
        add_quoted(out, &cell);
        text_printf(out, ",%s,%s,",
                    place->mover == MOVER_EITHER ? ""
                    : place->mover               ? "1"
                                                 : "0",
                    outcome_id(place->value));
        if (place->plies != PLIES_UNKNOWN) {
            text_printf(out, "%d", place->plies);
        }
        text_add_char(out, ',');
        atlas_best_moves(&cell, atlas, i);
        add_quoted(out, &cell);
        text_add_char(out, '\n');
    }
    text_free(&cell);
}

static void write_count(Json *json, const char *key, int count) {
    if (count < 0) {
        json_null(json, key);
    } else {
        json_int(json, key, count);
    }
}

void atlas_write_json(Json *json, const char *key, const Atlas *atlas, int limit) {
    Text words = {.lang = json->out->lang};
    json_begin_object(json, key);
    json_string(json, "value", outcome_id(atlas->places[0].value));
    json_int(json, "count", atlas->count);
    json_begin_array(json, "positions");
    for (int i = 0; i < atlas->count && i < limit; i++) {
        json_begin_object(json, NULL);
        text_clear(&words);
        atlas_name(&words, atlas, i);
        json_string(json, "position", text_string(&words));
        write_count(json, "seat", atlas->places[i].mover);
        json_string(json, "value", outcome_id(atlas->places[i].value));
        write_count(json, "plies", atlas->places[i].plies);
        json_begin_array(json, "moves");
        const MoveList *moves = atlas_moves(atlas, i);
        for (int j = 0; j < moves->count; j++) {
            text_clear(&words);
            move_print(&words, &atlas->game, atlas_state(atlas, i), &moves->items[j]);
            json_begin_object(json, NULL);
            json_string(json, "move", text_string(&words));
            json_int(json, "to", atlas_target(atlas, i, j));
            json_string(json, "value", outcome_id(atlas_move_value(atlas, i, j)));
            json_end_object(json);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
    text_free(&words);
}
