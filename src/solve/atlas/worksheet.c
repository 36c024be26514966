/* Positions to solve on paper, with the answers on a sheet of their own. */
#include "base/memory.h"
#include "rules/referee.h"
#include "scene/svg.h"
#include "solve/atlas/atlas.h"

#include <stdlib.h>

enum { PLIES_WORTH_ASKING = 3, PICTURE_HEIGHT_MAX = 230 };

static const SvgSize ROOM = {200, 130}, MAP_ROOM = {200, 170};

static const char STYLE[] =
    "body{font:11pt/1.35 system-ui,sans-serif;max-width:190mm;margin:10mm auto;color:#000;"
    "background:#fff;print-color-adjust:exact}@media print{body{margin:0 auto}}"
    "h1{font-size:16pt;margin:0}p{margin:.4em 0}.rules{white-space:pre-line;font-size:10pt}"
    ".positions{display:grid;grid-template-columns:repeat(auto-fill,minmax(55mm,1fr));gap:3mm}"
    "figure{margin:0;padding:2mm;border:1px solid #999;break-inside:avoid;display:flex;"
    "flex-direction:column;gap:1mm}figure>svg,.name{margin:auto;max-width:100%}"
    ".name{font-size:18pt;overflow-wrap:anywhere}.blank{border-bottom:1px dotted;height:6mm}"
    ".answers{break-before:page;margin-top:12mm}li{margin:.3em 0}";

/* Takes won, lost and drawn positions in turn, so that no one answer fits all; and those that need
 * some thought before those that do not. Returns how many. */
static int pick(const Atlas *atlas, Rng *rng, int *picked, int wanted) {
    int *order = memory_new((size_t)atlas->count * sizeof *order), count = 0;
    for (int i = 0; i < atlas->count; i++) {
        int other = (int)rng_below(rng, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    for (int is_easy = 0; is_easy < 2; is_easy++) {
        int next[3] = {0};
        for (int turn = 0, misses = 0; count < wanted && misses < COUNT_OF(next); turn++) {
            int *at = &next[turn % 3];
            for (; *at < atlas->count; ++*at) {
                const Place *place = &atlas->places[order[*at]];
                if (!place->is_over && place->value == OUTCOME_WIN - turn % 3 &&
                    (place->plies >= 0 && place->plies < PLIES_WORTH_ASKING) == is_easy) {
                    break;
                }
            }
            misses = *at < atlas->count ? 0 : misses + 1;
            if (!misses) {
                int other = (int)rng_below(rng, count + 1);
                picked[count++] = picked[other];
                picked[other] = order[(*at)++];
            }
        }
    }
    free(order);
    return count;
}

static void add_element(Text *out, const char *opening, Text *words, const char *closing) {
    text_add(out, opening);
    text_add_xml(out, text_string(words));
    text_add(out, closing);
    text_clear(words);
}

static void add_position(Text *out, const Atlas *atlas, int place, int number) {
    Text words = {.lang = out->lang}, picture = {.lang = out->lang};
    Scene scene = {.lang = out->lang};
    text_printf(&words, "%d. ", number);
    if (atlas->seats == 2 && (atlas->game.seat_names[0] || atlas->look == PANEL_GRID) &&
        atlas->places[place].mover != MOVER_EITHER) {
        text_say(&words, N_("To move: "));
        game_print_seat(&words, &atlas->game, atlas->places[place].mover);
    }
    add_element(out, "<figure><figcaption>", &words, "</figcaption>");
    game_draw_bare(&atlas->game, atlas_state(atlas, place), &scene);
    int index = svg_main_panel(&scene);
    if (index >= 0 &&
        svg_write_panel(&picture, &scene.panels[index], atlas->look == PANEL_MAP ? MAP_ROOM : ROOM)
                .height <= PICTURE_HEIGHT_MAX) {
        text_add(out, text_string(&picture));
    } else {
        atlas_name(&words, atlas, place);
        add_element(out, "<div class=\"name\">", &words, "</div>");
    }
    text_add(out, "<div class=\"blank\"></div></figure>\n");
    scene_free(&scene);
    text_free(&picture);
    text_free(&words);
}

static void add_answer(Text *out, const Atlas *atlas, int index) {
    const Place *place = &atlas->places[index];
    Text words = {.lang = out->lang}, moves = {.lang = out->lang};
    atlas_best_moves(&moves, atlas, index);
    text_say(&words,
             place->value == OUTCOME_WIN    ? N_("Won, by any of: %s.")
             : place->value == OUTCOME_LOSS ? N_("Lost, whatever the move.")
                                            : N_("A draw, held by any of: %s."),
             text_string(&moves));
    if (place->value != OUTCOME_DRAW && place->plies != PLIES_UNKNOWN) {
        text_add_char(&words, ' ');
        text_say(&words, N_("Moves to the end with best play, both sides counted: %d."),
                 place->plies);
    }
    add_element(out, "<li>", &words, "</li>\n");
    text_free(&moves);
    text_free(&words);
}

static void add_sheets(Text *out, const Atlas *atlas, uint64_t seed, const int *picked, int count) {
    Text words = {.lang = out->lang};
    const char *title = tr(out->lang, atlas->game.title);
    text_say(&words, N_("%s: sheet %llu"), title, (unsigned long long)seed);
    add_element(out, "<h1>", &words, "</h1>\n");
    text_add(&words, tr(out->lang, atlas->game.help));
    add_element(out, "<p class=\"rules\">", &words, "</p>\n");
    text_say(&words, N_("With best play, does the side to move win, draw or lose? Unless it loses, "
                        "give a right move."));
    add_element(out, "<p><b>", &words, "</b></p>\n<div class=\"positions\">\n");
    for (int i = 0; i < count; i++) {
        add_position(out, atlas, picked[i], i + 1);
    }
    text_say(&words, N_("%s: answers to sheet %llu"), title, (unsigned long long)seed);
    add_element(out, "</div>\n<section class=\"answers\"><h1>", &words, "</h1>\n<ol>\n");
    for (int i = 0; i < count; i++) {
        add_answer(out, atlas, picked[i]);
    }
    text_add(out, "</ol></section>\n");
    text_free(&words);
}

bool atlas_write_sheet(Text *out, const Atlas *atlas, uint64_t seed, int count, Error *error) {
    int picked[SHEET_POSITIONS_MAX] = {0};
    Rng rng = rng_new(seed, 0);
    count = pick(atlas, &rng, picked, (int)min_int(count, SHEET_POSITIONS_MAX));
    if (count == 0) {
        return fail(error, 0, N_("the game is over"));
    }
    Text body = {.lang = out->lang};
    add_sheets(&body, atlas, seed, picked, count);
    text_printf(out,
                "<!doctype html>\n<html lang=\"%s\"><meta charset=\"utf-8\">"
                "<meta name=\"viewport\" content=\"width=device-width\"><title>",
                lang_id(out->lang));
    text_add_xml(out, tr(out->lang, atlas->game.title));
    text_printf(out, "</title>\n<style>%s</style>\n", STYLE);
    text_add(out, "<svg width=\"0\" height=\"0\" style=\"position:absolute\">");
    svg_write_styles(out, &body);
    text_printf(out, "</svg>\n%s</html>\n", text_string(&body));
    text_free(&body);
    return true;
}
