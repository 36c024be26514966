#include "solve/finding.h"

#include "base/memory.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Judge judge;
    FindingKind kind;
    uint32_t plies; /* before the reply that is wanted */
    Finding *finding;
    bool is_told;
    Text script;
} Replay;

void finding_set_script(Finding *finding, const char *script, size_t length) {
    const char *last = NULL;
    for (const char *line = script; line < script + length; line += strcspn(line, "\n") + 1) {
        const char *run = strstr(line, "С/П");
        last = run && run < line + strcspn(line, "\n") ? line : last;
    }
    text_clear(&finding->script);
    text_add_bytes(&finding->script, script, last ? (size_t)(last - script) : length);
    if (last) {
        last += strcspn(last, " ");
        text_printf(&finding->script, "start%.*s\n", (int)strcspn(last, "\n"), last);
    }
}

static void on_move(void *context, const void *state, const Move *move) {
    (void)state;
    Replay *replay = context;
    Finding *finding = replay->finding;
    if ((uint32_t)finding->move_count < replay->plies + (replay->kind == FINDING_SLIP)) {
        finding->moves[finding->move_count++] = *move;
    }
}

static void tell_slip(const Judge *judge, const void *state, const Move *slip, Text *out) {
    const Game *game = judge->task->game;
    void *after = memory_copy(state, game->size);
    game->apply(after, slip);
    Text made = {.lang = out->lang}, better = {.lang = out->lang};
    move_say(&made, game, state, slip);
    Solution solution;
    if (solver_solve(judge->solver, state, budget_for_play(), NULL, &solution)) {
        move_say(&better, game, state, &solution.move);
    }
    text_say(out,
             judge_value(judge, state) == OUTCOME_DRAW   ? N_("'%s' loses, where '%s' draws.")
             : judge_value(judge, after) == OUTCOME_DRAW ? N_("'%s' only draws, where '%s' wins.")
                                                         : N_("'%s' loses, where '%s' wins."),
             text_string(&made), text_string(&better));
    text_free(&made);
    text_free(&better);
    free(after);
}

void finding_tell_fault(const Game *game, const Match *match, const Move *move, Text *out) {
    if (match_is_sound(match)) {
        text_say(out, N_("It goes on moving and never finishes."));
        return;
    }
    Text fault = {.lang = out->lang}, words = {.lang = out->lang};
    FindingKind kind = finding_of_link(&match->link);
    if (kind == FINDING_DOUBT) {
        calc_say_doubt(&match->link.calc, &fault);
    } else {
        link_describe_fault(&fault, &match->link);
    }
    if (move && kind != FINDING_DOUBT) {
        move_say(&words, game, match->state, move);
        text_say(out, N_("With '%s', %s."), text_string(&words), text_string(&fault));
    } else {
        text_say(out, N_("Here %s."), text_string(&fault));
    }
    text_free(&fault);
    text_free(&words);
}

static void on_finding(void *context, FindingKind kind, const Match *match, const Move *move) {
    Replay *replay = context;
    if (kind != replay->kind || replay->is_told ||
        (uint32_t)replay->finding->move_count != replay->plies) {
        return;
    }
    replay->is_told = true;
    finding_set_script(replay->finding, text_string(&replay->script), replay->script.length);
    if (kind == FINDING_SLIP) {
        tell_slip(&replay->judge, match->state, move, &replay->finding->what);
    } else {
        finding_tell_fault(replay->judge.task->game, match,
                           kind == FINDING_FALSE_CLAIM ? move : NULL, &replay->finding->what);
    }
}

void finding_replay(const Walk *walk, FindingKind kind, Finding *finding) {
    const AuditTask *task = walk->judge.task;
    Way way = walk->sightings[kind].way;
    Replay replay = {.judge = {task, walk->judge.solver, on_finding, on_move, &replay},
                     .kind = kind,
                     .plies = way.plies,
                     .finding = finding};
    finding->positions = walk->sightings[kind].positions.count;
    finding->seed = way.seed;
    finding->moves = memory_new((way.plies + 1) * sizeof(Move));

    uint32_t *choices = memory_new((way.plies + 2) * sizeof *choices), count = 0;
    for (Way back = way; back.fork != 0; back = walk->lines.forks[back.fork].way) {
        choices[count++] = back.option;
    }
    Probe probe = {.script = &replay.script};
    Match match = {memory_copy(walk->start->state, task->game->size),
                   {.seed = way.seed, .setup = task->setup, .probe = &probe}};
    Options options = {0};
    link_switch_on(&match.link, task->program, task->game, task->bridge, match.state, task->seat,
                   NULL);
    exchange_play(&replay.judge, &match, NULL);
    while (count > 0 && options_list(&options, task->game, match.state)) {
        exchange_play(&replay.judge, &match, &options.moves[choices[--count]]);
    }
    if (!replay.is_told) {
        finding_set_script(finding, text_string(&replay.script), replay.script.length);
    }
    if (kind == FINDING_ENDLESS) {
        text_say(&finding->what, N_("This position is won for the listing, but it lets the "
                                    "opponent bring it back for ever."));
    } else if (kind == FINDING_LOSS) {
        text_say(&finding->what, N_("The listing loses this game by the rules."));
    }
    options_free(&options);
    probe_free(&probe);
    text_free(&replay.script);
    free(match.state);
    free(choices);
}
