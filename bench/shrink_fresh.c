/* shrink_fresh ORIGINAL RESULT COUNT: prints on how many of so many fresh plays a shrunk listing
 * differs from its original, which must have an interface. No search has seen their seed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/load_listing.h"
#include "workshop/shrink/mentions.h"
#include "workshop/shrink/recorder.h"

#define FRESH_SEED UINT64_C(0xF4E5400000000001)

typedef struct {
    int steps[DECLARATION_SIZE];
    int count;
} Steps;

static Listing listings[2];
static Steps named[2];

static void note_step(void *context, Mention mention) {
    Steps *steps = context;
    steps->steps[steps->count++] = mention.step;
}

int main(int argc, char **argv) {
    Pact *pacts[2];
    for (int side = 0; side < 2; side++) {
        Program *program = &listings[side].program;
        if (argc != 4 || !load_listing(&listings[side], argv[side + 1], (Overrule){0}, LANG_EN)) {
            return 1;
        }
        interface_supply(program);
        pacts[side] = pact_new(&listings[side], (PactTerms){.model = program->model}, NULL);
        if (!pacts[side]) {
            return 1;
        }
        mentions_find(program->declaration.text, pacts[side]->own, note_step, &named[side]);
    }
    Image image = pacts[1]->image;
    for (int i = 0; i < named[0].count; i++) {
        int mark = pacts[0]->mark_at[address_from_step(named[0].steps[i])];
        image.marks[mark] = address_from_step(named[1].steps[i]);
    }
    Recorder recorder;
    Plays plays = {0};
    Replay replay = {.pact = pacts[0], .image = &image};
    recorder_init(&recorder, pacts[0], FRESH_SEED, 0);
    recorder_try_rubbish(&recorder);
    long wrong = 0;
    for (long left = strtol(argv[3], NULL, 10); left > 0; left--) {
        plays_clear(&plays);
        recorder_add_play(&recorder, &plays);
        wrong += !replay_whole(&replay, &plays, 0);
    }
    printf("%ld\n", wrong);
    return 0;
}
