#include "play/inspection_words.h"

#include "base/memory.h"
#include "rules/referee.h"
#include "solve/drift.h"

#include <stdlib.h>

const CountRow INSPECTION_COUNTS[COUNT_ROWS] = {
    {TALLY_LINES, "lines", NC_("audit", "Lines")},
    {TALLY_WINS, "wins", NC_("audit", "Wins")},
    {TALLY_DRAWS, "draws", NC_("audit", "Draws")},
    {TALLY_LOSSES, "losses", NC_("audit", "Losses")},
    {TALLY_FAULTS, "faults", NC_("audit", "Faults")},
    {TALLY_SLIPS, "slips", NC_("audit", "Slips")},
};

const char *inspection_title(FindingKind kind) {
    static const char *const TITLES[FINDING_KINDS] = {
        N_("Illegal move"),  N_("False claim"),        N_("Error stop"),
        N_("No answer"),     N_("Thrown-away result"), N_("Win never reached"),
        N_("The runs part"), N_("Off known ground"),   N_("A lost game"),
    };
    return TITLES[kind];
}

void inspection_write_moves(const Inspection *inspection, const Finding *finding, Text *line,
                            Json *json) {
    const Game *game = inspection->config.game;
    void *state = memory_new(game->size);
    Text words = {0};
    game_start(game, &inspection->config.setup, state, NULL);
    for (int i = 0; i < finding->move_count; i++) {
        bool is_listing =
            inspection->kind == INSPECTION_SEAT && game->turn(state) == inspection->seat;
        text_printf(line, "%s%s", i ? ", " : "", is_listing ? "[" : "");
        move_say(line, game, state, &finding->moves[i]);
        text_add(line, is_listing ? "]" : "");
        if (json) {
            move_print(&words, game, state, &finding->moves[i]);
            json_take_text(json, NULL, &words);
        }
        game->apply(state, &finding->moves[i]);
    }
    text_free(&words);
    free(state);
}

void inspection_say_summary(Text *out, const Inspection *inspection) {
    const Audit *audit = &inspection->audit;
    if (inspection->kind == INSPECTION_PHYSICS) {
        text_say(out,
                 N_("The listing and the game's equations made %d runs with the same controls: "
                    "the autopilot's, none, and random ones."),
                 FLIGHT_COUNT);
        return;
    }
    if (inspection->kind == INSPECTION_LOTS) {
        text_say(out, N_("The listing's first throw was stopped by hand at each of %lld moments."),
                 (long long)audit->replies);
        return;
    }
    Text seat = {.lang = out->lang};
    game_print_seat(&seat, inspection->config.game, inspection->seat);
    text_say(out, N_("The listing played seat %d (%s)."), inspection->seat, text_string(&seat));
    text_free(&seat);
    text_add(out, " ");
    text_say(out, !audit->is_judged
                      ? N_("The solver cannot solve this game, so slips were not looked for.")
                  : audit->value == OUTCOME_WIN  ? N_("Best play wins from that seat.")
                  : audit->value == OUTCOME_DRAW ? N_("Best play draws from that seat.")
                                                 : N_("Best play beats that seat."));
    if (audit->tallies[TALLY_ENDLESS].count > 0) {
        text_add(out, " ");
        text_say(out, N_("Some lines go round for ever; they were cut where they repeat, and count "
                         "as draws."));
    }
}

static void say_undecided(Text *out, const Audit *audit) {
    text_say(out, audit->coverage == COVERAGE_MEMORY  ? N_("Undecided: the memory ran out.")
                  : audit->coverage == COVERAGE_NODES ? N_("Undecided: the budget ran out.")
                                                      : N_("Undecided: the opponent or chance has "
                                                           "too many moves to list."));
    text_add(out, " ");
    text_say(out,
             N_("Every line was followed up to move %d (replies judged: %lld; states left open: "
                "%lld). The counts are of the lines that had ended."),
             audit->covered_plies, (long long)audit->replies, (long long)audit->open_states);
}

void inspection_say_verdict(Text *out, const Inspection *inspection) {
    const Audit *audit = &inspection->audit;
    bool is_clean = !audit_has_findings(audit);
    if (audit_is_proved(audit)) {
        text_say(out, is_clean && audit->is_judged ? N_("Proved: nothing is wrong in any line.")
                      : is_clean                   ? N_("Proved: no line has a fault.")
                                                   : N_("Every line was covered."));
        return;
    }
    if (audit_is_undecided(audit)) {
        say_undecided(out, audit);
    } else if (audit->coverage == COVERAGE_SAMPLE) {
        text_say(out, N_("This is a sample, and no proof."));
    } else {
        text_say(out, N_("This is no proof: some lines were cut short."));
    }
    if (is_clean) {
        text_add(out, " ");
        text_say(out, N_("Nothing wrong was found in what was tried."));
    }
}

void inspection_say_extent(Text *out, const Inspection *inspection, FindingKind kind) {
    long long count = (long long)inspection->audit.findings[kind].positions;
    const char *title = tr(out->lang, inspection_title(kind));
    if (kind == FINDING_LOSS) {
        text_say(out, N_("The shortest lost game, with the listing's moves in brackets:"));
    } else if (inspection->kind == INSPECTION_LOTS) {
        text_printf(out, "%s:", title);
    } else if (inspection->kind == INSPECTION_PHYSICS) {
        text_printf(out,
                    trn(out->lang, "%s, in %lld run:", "%s, in %lld runs. The shortest:", count),
                    title, count);
    } else {
        text_printf(
            out,
            trn(out->lang,
                "%s, in %lld position. The shortest line, with the listing's moves in brackets:",
                "%s, in %lld positions. The shortest line, with the listing's moves in brackets:",
                count),
            title, count);
    }
}

bool inspection_odds_row(const Odds *odds, int index, Lang lang, const char **words,
                         uint64_t *ways) {
    if (index < odds->count) {
        *words = odds->rows[index].words;
        *ways = odds->rows[index].ways;
        return true;
    }
    bool is_others = index == odds->count && odds->others > 0;
    *words = tr(lang, is_others ? N_("other moves") : N_("no legal move"));
    *ways = is_others ? odds->others : odds->faults;
    return index < odds->count + (odds->others > 0) + (odds->faults > 0);
}
