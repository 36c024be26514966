#include "solve/exchange.h"

#include "base/memory.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

enum { REPLIES_IN_A_ROW_MAX = 20000 };

Match match_new(const Game *game) {
    return (Match){.state = memory_new(game->size)};
}

void match_copy(const Game *game, Match *target, const Match *source) {
    memcpy(target->state, source->state, game->size);
    target->link = source->link;
}

Outcome judge_value(const Judge *judge, const void *state) {
    Outcome value = OUTCOME_DRAW;
    solver_outcome(judge->solver, state, judge->task->seat, budget_for_play(), &value);
    return value;
}

static ExchangeEnd note_fault(const Judge *judge, const Match *match, const Move *move) {
    if (judge->on_finding) {
        judge->on_finding(judge->context, finding_of_link(&match->link), match, move);
    }
    return EXCHANGE_FAULT;
}

static void make_move(const Judge *judge, Match *match, const Move *move) {
    if (judge->on_move) {
        judge->on_move(judge->context, match->state, move);
    }
    judge->task->game->apply(match->state, move);
}

static void judge_reply(const Judge *judge, const Match *match, const Move *reply) {
    const Game *game = judge->task->game;
    Outcome before = judge_value(judge, match->state);
    if (before == OUTCOME_LOSS) {
        return;
    }
    void *after = memory_copy(match->state, game->size);
    game->apply(after, reply);
    if (judge_value(judge, after) < before) {
        judge->on_finding(judge->context, FINDING_SLIP, match, reply);
    }
    free(after);
}

bool match_is_sound(const Match *match) {
    return match->link.fault == LINK_SOUND && !calc_is_in_doubt(&match->link.calc);
}

static bool is_listing_to_move(const AuditTask *task, const Match *match) {
    int turn = task->game->turn(match->state);
    return turn == task->seat || (turn == TURN_CHANCE && task->bridge->chance);
}

/* The listing's move, for its seat or for chance. */
static bool ask(const AuditTask *task, Match *match, const Move *last, Move *reply) {
    if (task->game->turn(match->state) == task->seat) {
        link_reply(&match->link, task->game, task->bridge, match->state, last, reply);
    } else {
        Rng rng = rng_new(match->link.seed, 0);
        link_chance(&match->link, task->game, task->bridge, match->state, &rng, reply);
    }
    return match_is_sound(match);
}

ExchangeEnd exchange_play(const Judge *judge, Match *match, const Move *move) {
    const AuditTask *task = judge->task;
    const Game *game = task->game;
    if (move) {
        make_move(judge, match, move);
        link_observe(&match->link, game, task->bridge, match->state, task->seat, move);
    }
    Move reply = {0}, drawn;
    for (int count = 0; is_listing_to_move(task, match); count++) {
        bool is_chance = game->turn(match->state) == TURN_CHANCE;
        if (count == REPLIES_IN_A_ROW_MAX || !ask(task, match, move, &reply)) {
            return note_fault(judge, match, &reply);
        }
        if (judge->solver && judge->on_finding) {
            judge_reply(judge, match, &reply);
        }
        make_move(judge, match, &reply);
        drawn = reply;
        move = is_chance ? &drawn : NULL;
        if (is_chance) {
            link_observe(&match->link, game, task->bridge, match->state, task->seat, move);
        }
    }
    if (!match_is_sound(match)) {
        return note_fault(judge, match, &reply);
    }
    return game->turn(match->state) == TURN_OVER ? EXCHANGE_OVER : EXCHANGE_OPEN;
}
