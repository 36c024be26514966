#include "solve/twins.h"

#include <stdlib.h>
#include <string.h>

#include "play/library.h"
#include "rules/referee.h"
#include "solve/exchange.h"
#include "solve/options.h"
#include "support/test.h"

extern const Game bachet_game;

static Listing listing;
static Program changed;

static void begin(const AuditTask tasks[2], Match matches[2]) {
    for (int side = 0; side < 2; side++) {
        const AuditTask *task = &tasks[side];
        matches[side] = match_new(task->game);
        matches[side].link = (Link){.seed = 1, .setup = task->setup};
        assert_true(game_start(task->game, task->setup, matches[side].state, NULL));
        assert_true(link_switch_on(&matches[side].link, task->program, task->game, task->bridge,
                                   matches[side].state, task->seat, NULL));
    }
}

/* Plays on from a move: by `line`, or, if `count` is negative, in every way with no merging. */
static bool are_alike(const AuditTask tasks[2], const Match before[2], const Move *move,
                      const Move *line, int count) {
    const Game *game = tasks->game;
    Match matches[] = {match_new(game), match_new(game)};
    ExchangeEnd ends[2];
    for (int side = 0; side < 2; side++) {
        match_copy(game, &matches[side], &before[side]);
        ends[side] = exchange_play(&(Judge){.task = &tasks[side]}, &matches[side], move);
    }
    bool is_so = ends[0] == ends[1] && memcmp(matches[0].state, matches[1].state, game->size) == 0;
    Options options = {0};
    if (is_so && ends[0] == EXCHANGE_OPEN && count < 0) {
        options_list(&options, game, matches->state);
    }
    for (size_t i = 0; i < options.count && is_so; i++) {
        is_so = are_alike(tasks, matches, &options.moves[i], NULL, -1);
    }
    if (count > 0) {
        assert_true(is_so); /* a line parts only at its end */
        is_so = are_alike(tasks, matches, line, line + 1, count - 1);
    }
    options_free(&options);
    free(matches[0].state);
    free(matches[1].state);
    return is_so;
}

TEST(twins_part_just_where_a_walk_with_no_merging_says) {
    static const uint8_t CODES[] = {0x00, 0x01, 0x02, 0x0E, 0x0F, 0x10,
                                    0x14, 0x25, 0x54, 0x41, 0x61};
    const Game *game = &bachet_game;
    assert_true(library_read(&listing, game, SEAT_NONE, NULL));
    Setup setup = game_default_setup(game);
    Rng rng = rng_new(1, 0);
    int alike = 0, late = 0;
    for (int round = 0; round < 200; round++) {
        changed = listing.program;
        changed.code[rng_below(&rng, changed.length)] = CODES[rng_below(&rng, COUNT_OF(CODES))];
        AuditTask tasks[] = {{game, &setup, game->bridges, &listing.program, .seat = round % 2},
                             {game, &setup, game->bridges, &changed, .seat = round % 2}};
        Twins *twins = twins_new(tasks);
        TwinsVerdict verdict = twins_walk(twins, &(uint64_t){0}, UINT64_MAX);
        int count = -1;
        Move *line = verdict == TWINS_PARTED ? twins_line(twins, &count) : NULL;
        Match matches[2];
        begin(tasks, matches);
        assert_int_equal(are_alike(tasks, matches, NULL, line, count) ? TWINS_ALIKE : TWINS_PARTED,
                         verdict);
        alike += verdict == TWINS_ALIKE;
        late += count > 1;
        free(matches[0].state);
        free(matches[1].state);
        free(line);
        twins_free(twins);
    }
    assert_true(alike >= 10 && late >= 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twins_part_just_where_a_walk_with_no_merging_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
