/* A game of heaps as the player sees it: the picture, and the reason for a hint. */
#include "base/memory.h"
#include "games/defined/heaps.h"
#include "games/kit/strategy/heaps.h"

#include <stdlib.h>

enum { SPECIALS_NAMED = 6 };

static void name_special_heaps(const Heaps *heaps, int size, Text *why) {
    Text list = {0};
    int named = 0;
    for (; size >= 0 && named < SPECIALS_NAMED; size--) {
        if (heaps->value[size] == 0) {
            text_printf(&list, named++ ? ", %d" : "%d", size);
        }
    }
    text_say(why, N_("Leave a special heap, from which every move loses. The nearest are: %s."),
             text_string(&list));
    text_free(&list);
}

static int value_left(const HeapsState *game, Take take) {
    const Heaps *heaps = file_of(game);
    return heaps->value[take.after] ^ heaps->value[game->size[take.heap] - take.count - take.after];
}

/* The largest take that makes the nim-sum 0; in a lost position, the first move. */
static void advise_by_values(const HeapsState *game, Move *move, Text *why) {
    const Heaps *heaps = file_of(game);
    MoveList *list = memory_new(sizeof *list);
    heaps->file.definition.game.moves(game, list);
    int sum = heaps_sum(game), most = -1;
    *move = list->items[0];
    for (int i = 0; sum && i < list->count; i++) {
        Take take = heaps_take_of(heaps, &list->items[i]);
        if ((heaps->value[game->size[take.heap]] ^ value_left(game, take)) == sum &&
            take.count > most) {
            most = take.count;
            *move = list->items[i];
        }
    }
    free(list);
    Take take = heaps_take_of(heaps, move);
    int size = game->size[take.heap];
    if (sum) {
        text_say(why,
                 N_("The nim-sum of the heaps' Grundy values is %d. The heap of %d is worth %d, "
                    "and this move leaves the value %d, which makes the nim-sum 0."),
                 sum, size, heaps->value[size], value_left(game, take));
    } else {
        nim_explain_loss(why);
    }
}

bool heaps_advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const HeapsState *game = state;
    const Heaps *heaps = file_of(state);
    if (!heaps->has_values) {
        text_say(why, N_("When the last move loses, the nim-sum is no guide: this comes of working "
                         "back from the ends."));
    } else if (heaps->slots > 1) {
        advise_by_values(game, move, why);
    } else if (heaps_sum(game)) {
        name_special_heaps(heaps, game->size[0], why);
    } else {
        text_say(why, N_("This heap is special: whatever you take, the other side can win."));
    }
    return heaps->has_values && heaps->slots > 1;
}

static void draw_heap(const HeapsState *game, int index, const char *name, const View *view,
                      Scene *scene) {
    const Heaps *heaps = file_of(game);
    int size = game->size[index];
    Heap *heap = scene_heap(scene, size, heaps->splits ? SHAPE_PIN : SHAPE_MATCH, ROLE_SAND);
    heap->label = heaps->slots > 1 ? name : NULL;
    heap->note = scene_format(scene, "%d", size);
    heap->first_spot = heaps_spot(index, 0);
    heap->group = heaps->splits ? 0 : 5;
    if (!heaps->splits && view_last(view) && heaps_take_of(heaps, view_last(view)).heap == index) {
        heap->taken = heaps_take_of(heaps, view_last(view)).count;
    }
    Take aim = view->aim ? heaps_take_of(heaps, view->aim) : (Take){-1, 0, 0};
    if (aim.heap == index && (!heaps->splits || aim.after + aim.count == size)) {
        heap->aimed = aim.count;
    }
}

void heaps_draw(const void *state, const View *view, Scene *scene) {
    const HeapsState *game = state;
    const Heaps *heaps = file_of(state);
    const char *names[SPLIT_OBJECTS_MAX];
    int values[SPLIT_OBJECTS_MAX], count = 0;
    for (; count < heaps->slots && (count == 0 || game->size[count] || !heaps->splits); count++) {
        names[count] = heaps->splits ? scene_format(scene, "%d", count + 1)
                                     : scene_format(scene, "%c", 'a' + count);
        values[count] = heaps->value[game->size[count]];
        draw_heap(game, count, names[count], view, scene);
    }
    if (heaps->has_values && heaps_shows_theory(view)) {
        if (heaps->slots > 1) {
            nim_draw_columns(scene, N_("Heap"), names, values, count);
        } else {
            scene_say(scene, values[0] ? N_("Whoever moves now can win.")
                                       : N_("A special position: whoever moves now loses."))
                ->role = ROLE_HINT;
        }
    }
    Text rules = {.lang = scene->lang};
    heaps->file.kind->describe(&heaps->file, &rules);
    scene_say(scene, "%s", text_string(&rules));
    text_free(&rules);
    if (heaps->splits) {
        scene_say(scene, heaps->digit[0]
                             ? N_("Press the first object to take, then the last. To "
                                  "split only, press two neighbours, the right one first.")
                             : N_("Press the first object to take, then the last."));
    }
}
