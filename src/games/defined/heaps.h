/* A game file of the kind `heaps`. Private to this folder. */
#pragma once

#include "engine/grundy/rule.h"
#include "games/defined/file.h"

/* A game that splits heaps may have as many heaps as objects. */
enum { HEAPS_MAX = 8, HEAP_SIZE_MAX = 1000, SPLIT_OBJECTS_MAX = 60 };

typedef struct {
    GameFile file;
    int count, slots; /* heaps at the start, and at most */
    int limit;        /* the largest heap that a parameter can ask for */
    bool splits;
    uint8_t digit[HEAP_SIZE_MAX + 1];  /* by the take: LEAVE_ bits, as in an octal code */
    char code[HEAP_RULE_MAX_TAKE + 4]; /* as the file gives it, if it does */

    /* By the size of a heap: */
    uint16_t takes[HEAP_SIZE_MAX + 1]; /* how many moves it has */
    uint16_t value[HEAP_SIZE_MAX + 1]; /* its Grundy value; misère, 0 if it is lost, else 1 */
    bool has_values;                   /* whose nim-sum decides */

    Field sizes[HEAPS_MAX], heap_field;
    const Field *params[HEAPS_MAX + 1];
    Verb verbs[2];
} Heaps;

typedef struct {
    Defined defined;
    uint16_t mover;
    uint16_t size[]; /* Heaps.slots of them; if heaps split, the largest first */
} HeapsState;

/* `count` objects go from a heap, and `after` stay before them. */
typedef struct {
    int heap, count, after;
} Take;

static inline bool heaps_allow(const Heaps *heaps, int size, int count, int after) {
    int left = (after > 0) + (size - count - after > 0);
    return count + after <= size && heaps->digit[count] >> left & 1;
}

Take heaps_take_of(const Heaps *heaps, const Move *move);
/* The nim-sum of the values. */
int heaps_sum(const HeapsState *state);
/* heaps.c fills the hooks, but for these of heaps_advice.c. */
void heaps_set_rules(Heaps *heaps);
bool heaps_advise(const void *state, Rng *rng, Move *move, Text *why);
void heaps_draw(const void *state, const View *view, Scene *scene);

static inline int heaps_spot(int heap, int object) {
    return 1 + heap * HEAP_SIZE_MAX + object;
}
