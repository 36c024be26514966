/* An audit's report, for a terminal. */
#include "play/inspection_words.h"
#include "solve/drift.h"

enum { WIDTH = 79, LABEL_WIDTH = 20, SHARE_WIDTH = 11 };

/* Moves `paragraph` to the end of `out`. */
static void add_paragraph(Text *out, Text *paragraph, int indent) {
    text_repeat(out, " ", indent);
    text_add_wrapped(out, text_string(paragraph), indent, WIDTH);
    text_add(out, "\n");
    text_clear(paragraph);
}

static const char *flight_name(int flight) {
    return flight == FLIGHT_AUTOPILOT   ? N_("autopilot")
           : flight == FLIGHT_HANDS_OFF ? N_("hands off")
                                        : N_("random controls");
}

static void print_partings(Text *out, const Audit *audit) {
    text_add(out, "\n");
    text_say(out, N_("The widest gap on each gauge, as a share of its largest reading:"));
    text_add(out, "\n");
    text_repeat(out, " ", LABEL_WIDTH + 3);
    text_add_padded(out, tr(out->lang, N_("autopilot")), SHARE_WIDTH);
    text_printf(out, "%s\n", tr(out->lang, N_("any run")));
    for (int i = 0; i < audit->parting_count; i++) {
        const Parting *parting = &audit->partings[i];
        text_add(out, "  ");
        text_add_padded(out, parting->label, LABEL_WIDTH);
        text_printf(out, parting->piloted_share > 0 ? " %-*.1e" : " %-*.0f", SHARE_WIDTH,
                    parting->piloted_share);
        text_printf(out, parting->share > 0 ? "%.1e" : "%.0f", parting->share);
        if (parting->share > DRIFT_TOLERANCE) {
            text_add(out, "\n    ");
            text_say(out, N_("%.6g against %.6g %s (%s, step %d)"), parting->listing, parting->own,
                     parting->unit, tr(out->lang, flight_name(parting->flight)), parting->step);
        }
        text_add(out, "\n");
    }
}

static void print_odds(Text *out, const Odds *odds) {
    const char *words;
    uint64_t ways;
    text_printf(out, "\n%s\n", tr(out->lang, N_("The odds of the first lots that it draws:")));
    for (int i = 0; inspection_odds_row(odds, i, out->lang, &words, &ways); i++) {
        text_add(out, "  ");
        text_add_padded(out, words, LABEL_WIDTH);
        text_printf(out, "%6.2f%%\n", 100.0 * (double)ways / (double)odds->total);
    }
    if (odds->repeated > 0) {
        text_add(out, "  ");
        text_say(out, N_("%.1f%% of the throws have to be made again, and are left out."),
                 100.0 * (double)odds->repeated / (double)(odds->total + odds->repeated));
        text_add(out, "\n");
    }
}

static void print_finding(Text *out, const Inspection *inspection, FindingKind kind) {
    const Finding *finding = &inspection->audit.findings[kind];
    Text paragraph = {.lang = out->lang};
    text_add(out, "\n");
    inspection_say_extent(&paragraph, inspection, kind);
    add_paragraph(out, &paragraph, 0);
    inspection_write_moves(inspection, finding, &paragraph, NULL);
    if (finding->move_count == 0) {
        text_say(&paragraph, N_("(the starting position)"));
    }
    add_paragraph(out, &paragraph, 2);
    if (kind != FINDING_LOSS) {
        text_add(&paragraph, text_string(&finding->what));
        add_paragraph(out, &paragraph, 2);
        text_printf(&paragraph, "%s ", tr(out->lang, N_("Keys:")));
        probe_print_script(&paragraph, text_string(&finding->script));
        add_paragraph(out, &paragraph, 2);
    }
    text_free(&paragraph);
}

void inspection_print(Text *out, const Inspection *inspection) {
    const Audit *audit = &inspection->audit;
    Text paragraph = {.lang = out->lang};
    inspection_say_summary(&paragraph, inspection);
    add_paragraph(out, &paragraph, 0);
    text_add(out, "\n");
    for (int i = 0; i < inspection_counts_shown(audit); i++) {
        text_add(out, "  ");
        text_add_padded(out, tr(out->lang, INSPECTION_COUNTS[i].label), LABEL_WIDTH);
        tally_print(out, &audit->tallies[INSPECTION_COUNTS[i].kind]);
        text_add(out, "\n");
    }
    if (inspection->kind == INSPECTION_PHYSICS) {
        print_partings(out, audit);
    }
    if (audit->odds.total > 0) {
        print_odds(out, &audit->odds);
    }
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        if (audit->findings[kind].positions > 0) {
            print_finding(out, inspection, kind);
        }
    }
    text_add(out, "\n");
    inspection_say_verdict(&paragraph, inspection);
    add_paragraph(out, &paragraph, 0);
    text_free(&paragraph);
}
