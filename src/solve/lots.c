#include "solve/lots.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "rules/referee.h"
#include "solve/finding.h"

#include <stdlib.h>

uint32_t *lots_seeds(const Probe *probe, uint64_t stream, size_t *count) {
    if (probe->draw_high - probe->draw_low >= LOTS_MAX) {
        return NULL;
    }
    *count = (size_t)(probe->draw_high - probe->draw_low + 1);
    uint32_t *seeds = memory_new(*count * sizeof *seeds);
    for (size_t seed = 1, found = 0; found < *count; seed++) {
        Rng rng = rng_new(seed, stream);
        size_t at =
            (size_t)(rng_between(&rng, probe->draw_low, probe->draw_high) - probe->draw_low);
        if (seeds[at] == 0) {
            seeds[at] = (uint32_t)seed;
            found++;
        }
    }
    return seeds;
}

void odds_add(Odds *odds, const Game *game, const void *state, const Move *move) {
    odds->total++;
    if (!move) {
        odds->faults++;
        return;
    }
    for (int i = 0; i < odds->count; i++) {
        if (move_equal(&odds->rows[i].move, move)) {
            odds->rows[i].ways++;
            return;
        }
    }
    if (odds->count == ODDS_MAX) {
        odds->others++;
        return;
    }
    int at = odds->count++;
    for (; at > 0 && odds->rows[at - 1].move.arg[0] > move->arg[0]; at--) {
        odds->rows[at] = odds->rows[at - 1];
    }
    Text words = {0};
    move_print(&words, game, state, move);
    odds->rows[at].move = *move;
    odds->rows[at].ways = 1;
    utf8_copy(odds->rows[at].words, sizeof odds->rows[at].words, text_string(&words));
    text_free(&words);
}

/* A game that is about to ask the listing for its first throw. */
typedef struct {
    const AuditTask *task;
    Match start;
    Move call; /* the player's move that calls for it */
    Probe probe;
    Text script;
    size_t setup_end;
} Table;

/* The throw follows one move, so in play its chance is the seed's stream 1. */
static bool throw_with(Table *table, uint32_t seed, Match *match, Move *move) {
    const AuditTask *task = table->task;
    Rng rng = rng_new(seed, 1);
    *match = table->start;
    table->probe.draws = 0;
    text_truncate(&table->script, table->setup_end);
    link_chance(&match->link, task->game, task->bridge, match->state, &rng, move);
    return match_is_sound(match);
}

static void note_fault(const Table *table, const Match *match, uint32_t seed, Audit *audit,
                       Lang lang) {
    Finding *finding = &audit->findings[finding_of_link(&match->link)];
    odds_add(&audit->odds, NULL, NULL, NULL);
    if (finding->positions > 0) {
        return;
    }
    *finding = (Finding){.positions = 1,
                         .moves = memory_copy(&table->call, sizeof(Move)),
                         .move_count = 1,
                         .seed = seed,
                         .what = {.lang = lang}};
    text_add(&finding->script, text_string(&table->script));
    finding_tell_fault(table->task->game, match, NULL, &finding->what);
    tally_add_one(&audit->tallies[TALLY_FAULTS]);
    tally_add_one(&audit->tallies[TALLY_LINES]);
}

static bool throw_at_every_moment(Table *table, const Budget *budget, Audit *audit, Error *error) {
    Match match;
    Move move;
    size_t count = 0;
    throw_with(table, 1, &match, &move);
    uint32_t *seeds = lots_seeds(&table->probe, 1, &count);
    for (; audit->replies < count && budget_goes_on(budget, audit->replies); audit->replies++) {
        if (!throw_with(table, seeds[audit->replies], &match, &move)) {
            note_fault(table, &match, seeds[audit->replies], audit, error->lang);
        } else if (table->probe.draws > 1) {
            audit->odds.repeated++;
        } else {
            odds_add(&audit->odds, table->task->game, match.state, &move);
        }
    }
    for (int i = 0; i < audit->odds.count; i++) {
        tally_add_one(&audit->tallies[TALLY_DRAWS]);
        tally_add_one(&audit->tallies[TALLY_LINES]);
    }
    free(seeds);
    return audit->replies == count || fail(error, 0, N_("stopped"));
}

bool lots_run(const AuditTask *task, Budget budget, Audit *audit, Error *error) {
    const Game *game = task->game;
    *audit = (Audit){.coverage = COVERAGE_SAMPLE};
    Table table = {.task = task, .start = match_new(game)};
    table.probe.script = &table.script;
    table.start.link.probe = &table.probe;
    bool is_done = game_start(game, task->setup, table.start.state, error) &&
                   link_switch_on(&table.start.link, task->program, game, task->bridge,
                                  table.start.state, SEAT_NONE, error);
    if (is_done) {
        table.setup_end = table.script.length;
        table.call = game_held_move(game, table.start.state, 0);
        game->apply(table.start.state, &table.call);
        is_done = throw_at_every_moment(&table, &budget, audit, error);
    }
    text_free(&table.script);
    free(table.start.state);
    return is_done;
}
