#include "workshop/shrink/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules/casting.h"
#include "rules/referee.h"
#include "rules/seat.h"
#include "solve/exchange.h"
#include "solve/twins.h"
#include "workshop/shrink/mentions.h"

enum {
    GAME_MOVES = 60,
    GAME_STEPS = 100000,
    SURVEY_GAMES = 8,  /* in each seat */
    OTHER_SETUPS = 64, /* of a trial */
    OTHERS_SHARE = 10, /* of its allowance */
    SEAT_SHARE = 6,
    SEAT_WORK_MAX = 200000000,
    WORK_GAME = 2000,
    WORK_GAME_MOVE = 1000,
};

/* One game. The listing's opponent makes `moves`, or random ones if that is NULL. */
typedef struct {
    Setup setup;
    int seat;
    uint64_t seed;
    const Move *moves;
    int move_count;
} Bout;

static Bout usual_bout(const Casting *casting, int seat) {
    Bout bout = {game_default_setup(casting->game), seat, .seed = 1, .move_count = GAME_MOVES};
    const char *needs = casting->bridge->needs;
    if (needs) {
        Text name = {0};
        text_add_bytes(&name, needs, strcspn(needs, "="));
        fields_assign(casting->game->params, bout.setup.param, name.bytes, needs + name.length + 1,
                      NULL);
        text_free(&name);
    }
    return bout;
}

static int count_seats(const Casting *casting) {
    return casting->bridge->is_physics ? 1 : casting->game->max_seats;
}

/* The edges, and values of every size. */
static int64_t pick_param(const Field *field, Rng *rng) {
    int64_t least = field->min, most = field_max(field);
    int64_t lot = rng_below(rng, 8), reach = (most - least) >> rng_below(rng, 12);
    return lot == 0   ? least
           : lot == 1 ? most
           : lot == 2 ? clamp_int(field->initial + rng_between(rng, -9, 9), least, most)
                      : rng_between(rng, least, lot < 5 ? most : least + reach);
}

static Bout random_bout(const Table *table, Rng *rng) {
    const Field *const *params = table->casting->game->params;
    Bout bout = usual_bout(table->casting, (int)rng_below(rng, count_seats(table->casting)));
    for (int i = 0; table->varies && params && params[i]; i++) {
        if (rng_below(rng, params[i]->is_advanced ? 6 : 2) == 0) {
            bout.setup.param[i] = pick_param(params[i], rng);
        }
    }
    bout.seed = rng_next(rng);
    return bout;
}

static bool pick_move(const AuditTask *task, Match *match, Rng *rng, Move *move) {
    const Game *game = task->game;
    if (game->turn(match->state) != TURN_CHANCE) {
        return game_random_move(game, match->state, rng, move);
    }
    if (task->bridge->chance) {
        return link_chance(&match->link, game, task->bridge, match->state, rng, move);
    }
    *move = game->chance(match->state, rng);
    return true;
}

/* NULL begins the game. False if that is the end of it. */
static bool make_move(const AuditTask *task, Match *match, const Move *move) {
    if (!task->bridge->is_physics) {
        return exchange_play(&(Judge){.task = task}, match, move) == EXCHANGE_OPEN;
    }
    if (move && task->bridge->advance) {
        task->bridge->advance(&match->link, match->state, move);
    } else if (move) {
        task->game->apply(match->state, move);
    }
    return match_is_sound(match) && task->game->turn(match->state) != TURN_OVER;
}

/* The script stays empty if the listing cannot play this. */
static uint64_t play(const Casting *casting, const Bout *bout, Rng *rng, Text *script) {
    const Game *game = casting->game;
    AuditTask task = {game, &bout->setup, casting->bridge, &casting->program,
                      .seat = casting->bridge->is_physics ? SEAT_NONE : bout->seat};
    Probe probe = {.script = script, .notes_reads = true};
    Match match = match_new(game);
    match.link = (Link){.seed = bout->seed, .setup = &bout->setup, .probe = &probe};
    bool goes_on =
        game_start(game, &bout->setup, match.state, NULL) &&
        task.seat < game_seats(game, match.state) &&
        link_switch_on(&match.link, task.program, game, task.bridge, match.state, task.seat, NULL);
    if (!goes_on) {
        text_clear(script);
    }
    int count = 0;
    for (goes_on = goes_on && make_move(&task, &match, NULL); goes_on && count < bout->move_count;
         count++) {
        Move move = bout->moves ? bout->moves[count] : (Move){0};
        goes_on = (bout->moves ||
                   (match.link.calc.steps < GAME_STEPS && pick_move(&task, &match, rng, &move))) &&
                  make_move(&task, &match, &move);
    }
    probe_free(&probe);
    free(match.state);
    return WORK_GAME + (uint64_t)count * WORK_GAME_MOVE + match.link.calc.steps;
}

uint64_t table_play(const Table *table, Rng *rng, Text *script) {
    Bout bout = random_bout(table, rng);
    return play(table->casting, &bout, rng, script);
}

static void note_keyed(void *context, Mention mention) {
    ((Table *)context)->is_keyed[mention.step] |= mention.kind == MENTION_ENTRY;
}

/* The step at which the script's first run begins. */
static int find_entry(const char *script) {
    OwnEntry entry = {.has_own = true};
    Text line = {0}, unread = {0};
    for (const char *at = script; *at && !entry.has_run; at += line.length + 1) {
        text_clear(&line);
        text_add_bytes(&line, at, strcspn(at, "\n"));
        entry_redirect(&entry, *at == 'k' ? strchr(line.bytes, ' ') : "", &unread);
    }
    text_free(&line);
    text_free(&unread);
    return address_to_step(entry.usual);
}

Table *table_new(const Casting *casting, bool varies) {
    Table *table = memory_new(sizeof *table);
    Casting *own = memory_copy(casting, sizeof *own);
    *table = (Table){own,           &own->program,
                     own->game->id, own->bridge == &DECLARED_SEAT,
                     varies,        .is_timed = own->game->tick != NULL,
                     .entry = -1};
    Text script = {0};
    Rng rng = rng_new(0, 0);
    for (int i = 0; i < SURVEY_GAMES * count_seats(casting) && !table->is_timed; i++) {
        Bout bout = usual_bout(casting, i / SURVEY_GAMES);
        text_clear(&script);
        play(casting, &bout, &rng, &script);
        if (script.length > 0) {
            int entry = find_entry(script.bytes);
            table->entry = table->entry < 0 || table->entry == entry ? entry : 0;
            table->is_timed = strstr(script.bytes, "start ") != NULL;
            mentions_find(script.bytes, NULL, note_keyed, table);
        }
    }
    table->entry = (int)max_int(table->entry, 0);
    text_free(&script);
    return table;
}

void table_free(Table *table) {
    if (table) {
        free(table->casting);
        free(table);
    }
}

struct Trial {
    const Table *table;
    Program result;
    Rng rng;
    int number; /* of the next bout */
    Bout bout;
    AuditTask tasks[2];
    Twins *twins;
    uint64_t work, allowance, end; /* this bout may go on up to `end` */
    bool is_unsure;
};

Trial *trial_new(const Table *table, const Program *result, uint64_t budget) {
    uint64_t allowance = (uint64_t)min_int((int64_t)(budget / SEAT_SHARE), SEAT_WORK_MAX);
    Trial *trial = memory_new(sizeof *trial);
    *trial = (Trial){table, *result, rng_new(0, 1), .allowance = allowance};
    trial->result.angle = table->casting->program.angle;
    trial->result.has_angle = true;
    return trial;
}

void trial_free(Trial *trial) {
    if (trial) {
        twins_free(trial->twins);
        free(trial);
    }
}

/* Whether the first moves can be listed; else even to find them takes long. */
static bool is_narrow(const Game *game, const Setup *setup) {
    void *state = memory_new(game->size);
    MoveList *list = memory_resize(NULL, sizeof *list);
    bool is_so = game_start(game, setup, state, NULL) && game_moves(game, state, list);
    free(list);
    free(state);
    return is_so;
}

/* False if there are no more. */
static bool begin_bout(Trial *trial) {
    const Casting *casting = trial->table->casting;
    int seats = count_seats(casting), number = trial->number++;
    bool has_others = trial->table->varies && casting->game->params;
    if (casting->bridge->is_physics || number >= seats + has_others * OTHER_SETUPS) {
        trial->is_unsure |= casting->bridge->is_physics;
        return false;
    }
    trial->bout =
        number < seats ? usual_bout(casting, number) : random_bout(trial->table, &trial->rng);
    trial->bout.seed = 1;
    trial->end =
        trial->work + trial->allowance / (number < seats ? 1 : OTHERS_SHARE * OTHER_SETUPS);
    trial->work += WORK_GAME;
    for (int side = 0; side < 2; side++) {
        trial->tasks[side] =
            (AuditTask){casting->game, &trial->bout.setup, casting->bridge,
                        side ? &trial->result : &casting->program, .seat = trial->bout.seat};
    }
    if (number < seats || is_narrow(casting->game, &trial->bout.setup)) {
        trial->twins = twins_new(trial->tasks);
    }
    return true;
}

static TrialVerdict go_on(Trial *trial, uint64_t limit, Text *script) {
    if (!trial->twins) {
        return begin_bout(trial) ? TRIAL_GOING : trial->is_unsure ? TRIAL_SAMPLE : TRIAL_WHOLE;
    }
    TwinsVerdict verdict =
        twins_walk(trial->twins, &trial->work, limit < trial->end ? limit : trial->end);
    if (verdict == TWINS_PARTED) {
        Move *moves = twins_line(trial->twins, &trial->bout.move_count);
        trial->bout.moves = moves;
        trial->work += play(trial->table->casting, &trial->bout, NULL, script);
        free(moves);
        return TRIAL_PARTED;
    }
    if (verdict != TWINS_GOING || trial->work >= trial->end) {
        bool is_usual = trial->number <= count_seats(trial->table->casting);
        trial->is_unsure |= is_usual && verdict != TWINS_ALIKE;
        twins_free(trial->twins);
        trial->twins = NULL;
    }
    return TRIAL_GOING;
}

TrialVerdict trial_walk(Trial *trial, uint64_t slice, uint64_t *work, Text *script) {
    uint64_t before = trial->work;
    TrialVerdict verdict = TRIAL_GOING;
    while (verdict == TRIAL_GOING && trial->work < before + slice) {
        verdict = go_on(trial, before + slice, script);
    }
    *work += trial->work - before;
    return verdict;
}
