#include <stdlib.h>
#include <string.h>

#include "base/alike.h"
#include "base/memory.h"
#include "workshop/shrink/changes.h"
#include "workshop/shrink/outcome.h"

enum { TIMED_WORK = 3000000 };

static const char *const EVIDENCES[] = {"proved", "exhaustive", "tested"};

static const char *const REASONS[WHY_COUNT] = {
    [WHY_SEARCH] = N_("found by the random search"),
    [WHY_NEEDLESS] = N_("needless after the other changes"),
    [WHY_WINDOW] = N_("other steps give the same live values"),
    [WHY_LAYOUT] = N_("in this order, fewer jumps are needed"),
    [WHY_SHARED] = N_("the same steps stood twice, and are shared"),
    [WHY_RETURN] = N_("В/О with no call behind it goes to step 01"),
    [WHY_PRELOAD] = N_("a register holds the number or the address"),
};

bool shrink_parse_keeps(const char *text, Parts *keeps, Error *error) {
    *keeps = 0;
    for (const char *at = text + strspn(text, ", "); *at; at += strspn(at, ", ")) {
        size_t size = strcspn(at, ", ");
        int part = 0;
        while (part < PROGRAM_VALUES && !alike_span(at, size, program_value_name(part))) {
            part++;
        }
        if (part == PROGRAM_VALUES) {
            return fail(error, 0, N_("'%.*s' cannot be kept: choose from X, Y, Z, T, X1 and R0…RE"),
                        (int)size, at);
        }
        *keeps |= FLOW_PART(part);
        at += size;
    }
    return *keeps || fail(error, 0, N_("name what is to be kept, such as X,R1"));
}

static double seconds_of(const Pact *pact, const Image *image, const Plays *pool, size_t *count) {
    Replay replay = {.pact = pact, .image = image};
    double ms = 0, turns = 0;
    size_t play = 0;
    for (; play < *count && (image != &pact->image || replay.work < TIMED_WORK); play++) {
        turns += replay_play(&replay, pool, play, pool->plays[play].turn_count);
        ms += (double)calc_elapsed_ms(&replay.calc);
    }
    *count = play;
    return turns > 0 ? ms / turns / 1000 : 0;
}

static void add_commands(Text *out, const Draft *draft, int first, int end) {
    text_printf(out, "%02d:", draft_step(draft, first));
    for (int at = first; at < end; at++) {
        text_add_char(out, ' ');
        draft_print(out, draft, at);
    }
    text_add(out, first == end ? " —" : "");
}

/* Whether the change only drops commands, and the original could do without them too. */
static bool stands_alone(const Pact *pact, const Plays *pool, const Change *change) {
    Draft draft = pact->draft;
    Image image;
    Replay replay = {.pact = pact, .image = &image};
    draft_remove(&draft, change->from, change->from_end - change->from, WHY_NEEDLESS);
    bool is_so = change->to == change->to_end && pact_assemble(pact, &draft, &image);
    for (size_t play = 0; play < pool->count && is_so && replay.work < TIMED_WORK; play++) {
        is_so = replay_whole(&replay, pool, play);
    }
    return is_so;
}

static void say_changes(Text *out, const Pact *pact, const Plays *pool, const Draft *draft) {
    Changes *changes = memory_new(sizeof *changes);
    changes_find(changes, &pact->draft, draft);
    for (const Change *change = changes->at; change < changes->at + changes->count; change++) {
        add_commands(out, &pact->draft, change->from, change->from_end);
        text_add(out, "  →  ");
        add_commands(out, draft, change->to, change->to_end);
        const char *reason = stands_alone(pact, pool, change)
                                 ? N_("nothing that is kept depends on it")
                                 : REASONS[change->why];
        text_printf(out, "  (%s)\n", tr(out->lang, reason));
    }
    free(changes);
}

static void add_parts(Text *out, Parts parts) {
    const char *gap = "";
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        int part = (i + PART_X) % PROGRAM_VALUES;
        if (parts >> part & 1) {
            text_printf(out, "%s%s", gap, program_value_name(part));
            gap = ", ";
        }
    }
}

static void add_range(Text *out, const Named *named) {
    const Range *range = &named->range;
    text_printf(out, "%s ", named->id);
    for (int64_t i = range->min; range->alternatives && i <= range->max; i++) {
        text_printf(out, "%s%s", i > range->min ? "|" : "", range->alternatives[i].id);
    }
    if (!range->alternatives) {
        formula_print_number(out, range_value(range, range->min));
        text_add(out, "..");
        formula_print_number(out, range_value(range, range->max));
    }
}

static void say_ranges(Text *out, const Pact *pact) {
    int count = 0;
    for (int i = 0; i < pact->interface.name_count; i++) {
        const Named *named = &pact->interface.names[i];
        if (named->kind >= NAMED_SETTING && named->kind <= NAMED_RANDOM) {
            text_add(out, count++ == 0 ? tr(out->lang, N_("Ranges: ")) : ", ");
            add_range(out, named);
        }
    }
    text_add(out, count > 0 ? ".\n" : "");
}

static void say_line(Text *out, const char *english) {
    text_printf(out, "%s\n", tr(out->lang, english));
}

static void say_evidence(Text *out, const ShrinkResult *result, const Pact *pact) {
    long long plays = (long long)result->plays;
    if (result->evidence == EVIDENCE_PROVED) {
        text_say(out,
                 pact->is_strict ? N_("Proved for all ordinary numbers. Plays replayed: %lld.")
                                 : N_("Proved for all ordinary numbers, as long as nothing that "
                                      "the original computes "
                                      "overflows or vanishes. Plays replayed: %lld."),
                 plays);
    } else if (result->evidence == EVIDENCE_EXHAUSTIVE) {
        text_say(out,
                 N_("Exhaustive: checked on every line of the declared moves, and not beyond their "
                    "ranges. "
                    "Moves compared: %lld; random plays: %lld."),
                 (long long)result->moves, plays);
    } else {
        text_say(out,
                 N_("Tested, not proved: it may differ on a play that was not tried. Random plays: "
                    "%lld."),
                 plays);
    }
    text_add_char(out, '\n');
    if (pact->fixed && result->evidence != EVIDENCE_EXHAUSTIVE) {
        say_line(out, N_("It is taken for granted that no array of the original runs over into the "
                         "registers that hold addresses."));
    }
    if (result->evidence != EVIDENCE_PROVED && pact->is_declared) {
        say_ranges(out, pact);
    } else if (result->evidence != EVIDENCE_PROVED) {
        say_line(out, N_("Ranges: none is declared; most numbers were small and whole, and others "
                         "up to 1e8."));
    }
}

static void say_kept(Text *out, const Pact *pact) {
    text_say(out, pact->is_declared ? N_("Kept, where the interface reads them: ")
                                    : N_("Kept at every stop: "));
    add_parts(out, pact->kept | pact->reading.ever);
    text_add(out, ".\n");
}

static void say_moved(Text *out, const Pact *pact, const Image *image) {
    for (int mark = 0; mark < pact->mark_count; mark++) {
        if (pact->entries >> mark & 1 && image->marks[mark] != pact->image.marks[mark]) {
            text_say(out, N_("The entry БП %02X is now БП %02X."), pact->image.marks[mark],
                     image->marks[mark]);
            text_add_char(out, '\n');
        }
    }
    int count = 0;
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        bool is_old = pact->image.loaded >> reg & 1 &&
                      pact->image.values[reg].bits == image->values[reg].bits;
        if (image->loaded >> reg & 1 && !is_old) {
            char number[DEC_TEXT_SIZE];
            text_printf(
                out, "%s%s %s",
                count++ == 0 ? tr(out->lang, N_("On a real calculator, key in first: ")) : ", ",
                dec_format_short(image->values[reg], number), opcode_info(OP_STORE | reg)->name);
        }
    }
    text_add(out, count > 0 ? ".\n" : "");
}

static void say_advice(Text *out, const Pact *pact, ShrinkOptions options, Hindrance hindrance) {
    if (hindrance.is_game_lost) {
        text_say(out, N_("Shorter listings were found, but they play the game %s otherwise."),
                 pact->table->game);
        text_add_char(out, '\n');
    } else if (hindrance.is_unprovable && !options.allows_tested && hindrance.is_domain_large) {
        say_line(out, N_("No proof can follow this program: it computes addresses, or leaves calls "
                         "unfinished. Declare small ranges for it, or try --tested."));
    } else if (pact->is_timed) {
        say_line(out, N_("Its interface or its game counts on its running time, which any change "
                         "would alter."));
    } else if (hindrance.unreached > 0 && pact->is_declared) {
        text_say(out,
                 N_("Steps of the original that the first random plays never ran: %d. A tested "
                    "result may have lost what they do."),
                 hindrance.unreached);
        text_add_char(out, '\n');
    } else if (hindrance.unreached > 0) {
        text_say(out,
                 N_("Only proved changes were made, since random plays miss %d of its steps: "
                    "declare its moves and their ranges."),
                 hindrance.unreached);
        text_add_char(out, '\n');
    } else if (hindrance.is_domain_large && pact->is_declared && !options.allows_tested) {
        say_line(out, N_("Its ranges could not be walked whole, so only proved changes were made; "
                         "--tested may find more."));
    }
    if (pact->is_strict && !pact->is_timed) {
        if (hindrance.length_for_x > 0) {
            text_say(out,
                     N_("With no interface declared, all that a stop can show was kept. If only X "
                        "mattered, %d steps would do: try --keeps X, or declare an interface."),
                     hindrance.length_for_x);
        } else {
            text_say(out, N_("With no interface declared, all that a stop can show was kept. "
                             "--keeps or an interface would free the other registers, and ranges "
                             "would allow changes that hold only within them."));
        }
        text_add_char(out, '\n');
    }
}

void account_write(ShrinkResult *result, const Pact *pact, const Plays *pool,
                   const Outcome *outcome, ShrinkOptions options, Hindrance hindrance) {
    const Draft *draft = &outcome->draft;
    Text *out = &result->account;
    out->lang = result->changes.lang = result->listing.lang;
    size_t count = pool->count;
    result->seconds_before = result->seconds_after = seconds_of(pact, &pact->image, pool, &count);
    if (result->after == result->before) {
        text_say(out, N_("Nothing shorter was found. Steps: %d."), result->before);
        text_add_char(out, '\n');
    } else {
        Image image;
        pact_assemble(pact, draft, &image);
        result->seconds_after = seconds_of(pact, &image, pool, &count);
        say_changes(&result->changes, pact, pool, draft);
        text_say(out,
                 N_("Steps: %d → %d, for the %s. A move takes %.1f s on the real machine, and took "
                    "%.1f s."),
                 result->before, result->after, model_title(pact->model), result->seconds_after,
                 result->seconds_before);
        text_add_char(out, '\n');
        say_evidence(out, result, pact);
        if (pact->table) {
            text_say(
                out,
                outcome->trial == TRIAL_WHOLE
                    ? N_("In the game %s it plays as the original does, in every line with the "
                         "usual parameters.")
                    : N_("In the game %s it plays as the original does, in a sample of games."),
                pact->table->game);
            text_add_char(out, '\n');
        }
        say_kept(out, pact);
        say_moved(out, pact, &image);
        for (int step = 0; step < pact->image.length; step++) {
            if (pact->is_stray[step]) {
                text_say(
                    out,
                    N_("Nothing in the interface leads to step %02d, so what it did is not kept."),
                    step);
                text_add_char(out, '\n');
            }
        }
    }
    hindrance.unreached *= !pact->is_declared || result->evidence == EVIDENCE_TESTED;
    say_advice(out, pact, options, hindrance);
}

void shrink_result_json(const ShrinkResult *result, Json *json) {
    Text text = {.lang = result->listing.lang};
    listing_write(&result->listing, LISTING_PMK, &text);
    json_int(json, "before", result->before);
    json_int(json, "after", result->after);
    json_string(json, "evidence", EVIDENCES[result->evidence]);
    json_string(json, "listing", text_string(&text));
    json_int(json, "plays", (int64_t)result->plays);
    json_number(json, "seconds_before", result->seconds_before);
    json_number(json, "seconds_after", result->seconds_after);
    json_int(json, "steps", (int64_t)result->work);
    json_int(json, "candidates", (int64_t)result->candidates);
    json_begin_array(json, "changes");
    for (const char *line = text_string(&result->changes); *line; line += text.length + 1) {
        text_clear(&text);
        text_add_bytes(&text, line, strcspn(line, "\n"));
        json_string(json, NULL, text_string(&text));
    }
    json_end_array(json);
    json_string(json, "account", text_string(&result->account));
    text_free(&text);
}
