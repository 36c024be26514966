/* An audit's report, for scripts and for the page. */
#include "play/inspection_words.h"
#include "rules/referee.h"

static void write_finding(Json *json, const char *key, const Inspection *inspection,
                          FindingKind kind) {
    const Finding *finding = &inspection->audit.findings[kind];
    Text text = {.lang = json->out->lang};
    json_begin_object(json, key);
    json_string(json, "kind", finding_id(kind));
    json_say(json, "title", inspection_title(kind));
    if (kind != FINDING_LOSS) {
        json_int(json, "count", (int64_t)finding->positions);
    }
    json_begin_array(json, "moves");
    inspection_write_moves(inspection, finding, &text, json);
    json_end_array(json);
    json_take_text(json, "line", &text);
    json_string(json, "message", text_string(&finding->what));
    probe_print_script(&text, text_string(&finding->script));
    json_take_text(json, "keys", &text);
    json_string(json, "script", text_string(&finding->script));
    json_string(json, "save", text_string(&finding->save));
    json_end_object(json);
    text_free(&text);
}

static void write_partings(Json *json, const Audit *audit) {
    json_begin_array(json, "gauges");
    for (int i = 0; i < audit->parting_count; i++) {
        const Parting *parting = &audit->partings[i];
        json_begin_object(json, NULL);
        json_string(json, "id", parting->id);
        json_string(json, "label", parting->label);
        json_string(json, "unit", parting->unit);
        json_number(json, "share", parting->share);
        json_number(json, "autopilot_share", parting->piloted_share);
        json_number(json, "game", parting->own);
        json_number(json, "listing", parting->listing);
        json_int(json, "flight", parting->flight);
        json_int(json, "step", parting->step);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_odds(Json *json, const Odds *odds) {
    const char *words;
    uint64_t ways;
    json_begin_array(json, "odds");
    for (int i = 0; inspection_odds_row(odds, i, json->out->lang, &words, &ways); i++) {
        json_begin_object(json, NULL);
        json_string(json, "move", i < odds->count ? words : NULL);
        json_string(json, "label", words);
        json_number(json, "share", (double)ways / (double)odds->total);
        json_end_object(json);
    }
    json_end_array(json);
}

void inspection_write_json(Json *json, const Inspection *inspection) {
    const Audit *audit = &inspection->audit;
    Text text = {.lang = json->out->lang};
    for (int i = 0; i < COUNT_ROWS; i++) {
        tally_print(&text, &audit->tallies[INSPECTION_COUNTS[i].kind]);
        json_raw(json, INSPECTION_COUNTS[i].id, text_string(&text));
        text_clear(&text);
    }
    json_bool(json, "proved", audit_is_proved(audit));
    json_int(json, "steps", inspection->listing->program.length);
    inspection_say_summary(&text, inspection);
    json_take_text(json, "summary", &text);
    inspection_say_verdict(&text, inspection);
    json_take_text(json, "verdict", &text);
    if (audit_is_undecided(audit)) {
        json_begin_object(json, "undecided");
        json_int(json, "plies", audit->covered_plies);
        json_int(json, "replies", (int64_t)audit->replies);
        json_int(json, "open_states", (int64_t)audit->open_states);
        json_end_object(json);
    }
    if (inspection->kind == INSPECTION_PHYSICS) {
        write_partings(json, audit);
    } else if (inspection->kind == INSPECTION_SEAT) {
        json_int(json, "seat", inspection->seat);
        json_string(json, "value", audit->is_judged ? outcome_id(audit->value) : NULL);
        json_int(json, "states", (int64_t)audit->states);
        json_bool(json, "merged_leftovers", false);
    }
    if (audit->odds.total > 0) {
        write_odds(json, &audit->odds);
    }
    json_begin_array(json, "findings");
    for (int kind = 0; kind < FINDING_LOSS; kind++) {
        if (audit->findings[kind].positions > 0) {
            write_finding(json, NULL, inspection, kind);
        }
    }
    json_end_array(json);
    if (audit->findings[FINDING_LOSS].positions > 0) {
        write_finding(json, "lost", inspection, FINDING_LOSS);
    }
    text_free(&text);
}

void inspection_write_counts(Json *json, const Audit *audit) {
    json_begin_array(json, "counts");
    for (int i = 0; i < inspection_counts_shown(audit); i++) {
        Text digits = {0};
        tally_print(&digits, &audit->tallies[INSPECTION_COUNTS[i].kind]);
        json_begin_object(json, NULL);
        json_say(json, "label", INSPECTION_COUNTS[i].label);
        json_string(json, "digits", text_string(&digits));
        json_end_object(json);
        text_free(&digits);
    }
    json_end_array(json);
}
