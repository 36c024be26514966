#include "program/examine.h"

#include "base/memory.h"
#include "program/flow.h"
#include "program/sitting.h"

#include <stdlib.h>

enum { MOVE_TRIES = 20, HANGS_MAX = 3 };

typedef struct {
    Examination *examination;
    const Program *program;
    const Interface *interface;
    Sitting sitting;
    bool reached[CALC_MAX_STEPS];
    Lang lang;
    Rng rng;
    Text way; /* what has been played, as the fields of an example */
} Bench;

static void work(Bench *bench) {
    sitting_work(&bench->sitting, bench->interface, SITTING_AT_ONCE, bench->reached);
}

static const Stop *last_stop(const Bench *bench) {
    return sitting_stop(&bench->sitting, bench->sitting.stop_count - 1);
}

static void assign(Bench *bench, const ExampleStep *step, bool with_fields) {
    for (int i = 0; i < step->assignment_count; i++) {
        int name = step->assignments[i].name;
        if (with_fields || bench->interface->names[name].kind != NAMED_FIELD) {
            bench->sitting.values[name] = step->assignments[i].value;
        }
    }
}

/* Returns why its move cannot be made, or NULL. */
static const char *play_step(Bench *bench, const ExampleStep *step) {
    Sitting *sitting = &bench->sitting;
    const Interface *interface = bench->interface;
    if (step->is_first) {
        bench->rng = rng_new(0, 0);
        sitting_begin(sitting, interface, bench->program);
        sitting_draw_lots(sitting, interface, &bench->rng);
        assign(bench, step, false);
        sitting_press(sitting, interface, SITTING_SETUP);
        work(bench);
    }
    if (step->move >= 0 && sitting_needs_luck(interface, step->move)) {
        sitting_draw_lots(sitting, interface, &bench->rng);
    }
    bool is_offered = step->move < 0 || sitting_offers(sitting, interface, step->move);
    assign(bench, step, true);
    const char *refusal = !is_offered      ? N_("that move cannot be made now")
                          : step->move < 0 ? NULL
                                           : sitting_refusal(sitting, interface, step->move);
    if (!refusal && step->move >= 0) {
        sitting_press(sitting, interface, step->move);
    } else if (!refusal && step->script.count > 0) {
        sitting_press_script(sitting, interface, &step->script);
    }
    work(bench);
    return refusal;
}

/* An example that expects nothing still may not end in ЕГГОГ. */
static bool check_step(Bench *bench, const ExampleStep *step, Error *error) {
    const char *refusal = play_step(bench, step);
    Scope scope = {bench->interface, &bench->sitting, 0, 0};
    const Stop *stop = last_stop(bench);
    Text why = {.lang = bench->lang};
    if (refusal) {
        text_add(&why, tr(bench->lang, refusal));
    } else if (bench->sitting.is_stuck) {
        text_say(&why, N_("the program did not stop"));
    } else if (step->expected ? !formula_holds(&scope, step->expected)
                              : stop && stop_is_fault(stop)) {
        if (step->expected) {
            formula_explain(&why, &scope, step->expected);
        }
        text_add(&why, why.length ? "; " : "");
        text_say(&why, N_("the display shows %s"),
                 calc_display_trimmed(&bench->sitting.calc, (char[CALC_DISPLAY_SIZE]){0}));
    }
    bool is_right = why.length == 0 || fail(error, step->line, N_("'%.200s' fails: %s"),
                                            step->source, text_string(&why));
    text_free(&why);
    return is_right;
}

static void run_examples(Bench *bench) {
    Examination *examination = bench->examination;
    const Interface *interface = bench->interface;
    examination->failures = memory_new((interface->example_count + 1) * sizeof(Error));
    bool is_right = true;
    for (int i = 0; i < interface->example_count; i++) {
        const ExampleStep *step = &interface->examples[i];
        examination->example_count += step->is_first;
        if (step->is_first || is_right) {
            Error *failure = &examination->failures[examination->failure_count];
            failure->lang = bench->lang;
            is_right = check_step(bench, step, failure);
            examination->failure_count += !is_right;
        }
    }
}

/* The edges of a range, its default and its small values hide more faults than the rest. */
static int64_t pick(Rng *rng, const Range *range) {
    int64_t any = rng_between(rng, range->min, range->max);
    const int64_t picks[] = {range->min,
                             range->max,
                             range->initial,
                             range->initial,
                             0,
                             rng_between(rng, -1, 1),
                             any / 100,
                             any / 10,
                             any,
                             any,
                             any};
    return clamp_int(picks[rng_below(rng, COUNT_OF(picks))], range->min, range->max);
}

static void choose(Bench *bench, int name, Text *words) {
    const Named *named = &bench->interface->names[name];
    int64_t value = pick(&bench->rng, &named->range);
    bench->sitting.values[name] = range_value(&named->range, value);
    text_printf(words, " %s%s", named->kind == NAMED_FIELD ? "" : named->id,
                named->kind == NAMED_FIELD ? "" : "=");
    if (named->range.alternatives) {
        text_add(words, named->range.alternatives[value].id);
    } else {
        formula_print_number(words, bench->sitting.values[name]);
    }
}

static void choose_all(Bench *bench, NamedKind kind, Text *words) {
    for (int name = 0; name < bench->interface->name_count; name++) {
        if (bench->interface->names[name].kind == kind) {
            choose(bench, name, words);
        }
    }
}

static bool make_random_move(Bench *bench) {
    const Interface *interface = bench->interface;
    Text words = {0};
    bool is_made = false;
    for (int i = 0; i < MOVE_TRIES * interface->move_count && !is_made; i++) {
        int index = (int)rng_below(&bench->rng, interface->move_count);
        const DeclaredMove *move = &interface->moves[index];
        if (!sitting_offers(&bench->sitting, interface, index)) {
            continue;
        }
        Sitting before = bench->sitting;
        text_clear(&words);
        if (sitting_needs_luck(interface, index)) {
            choose_all(bench, NAMED_RANDOM, &words);
        }
        text_printf(&words, " %s", interface->names[move->name].id);
        for (int field = 0; field < move->field_count; field++) {
            choose(bench, move->fields[field], &words);
        }
        is_made = !sitting_refusal(&bench->sitting, interface, index);
        if (is_made) {
            text_printf(&bench->way, "%s%s", bench->way.length ? ";" : "", text_string(&words));
            sitting_press(&bench->sitting, interface, index);
        } else {
            bench->sitting = before;
        }
    }
    text_free(&words);
    return is_made;
}

static void note_mishap(Bench *bench, Mishap found) {
    Examination *examination = bench->examination;
    Mishap *known = examination->mishaps;
    while (known < examination->mishaps + examination->mishap_count &&
           (known->kind != found.kind || known->address != found.address)) {
        known++;
    }
    if (known == examination->mishaps + EXAMINE_FINDINGS) {
        return;
    }
    bool is_new = known == examination->mishaps + examination->mishap_count;
    examination->mishap_count += is_new;
    known->games++;
    if (!is_new && known->moves <= bench->sitting.move_count) {
        return;
    }
    text_free(&known->what);
    text_free(&known->way);
    *known = (Mishap){found.kind,   found.address,         bench->sitting.move_count,
                      known->games, {.lang = bench->lang}, {0}};
    text_add(&known->way, text_string(&bench->way) + (bench->way.length > 0));
    if (found.kind == MISHAP_ERROR) {
        stop_say(&known->what, last_stop(bench), bench->interface);
    } else if (found.kind == MISHAP_DOUBT) {
        calc_say_doubt(&bench->sitting.calc, &known->what);
        text_add_char(&known->what, '.');
    } else {
        text_say(&known->what, N_("The program does not stop."));
    }
}

/* Returns whether it hung. */
static bool play_random_game(Bench *bench) {
    Sitting *sitting = &bench->sitting;
    text_clear(&bench->way);
    sitting_begin(sitting, bench->interface, bench->program);
    choose_all(bench, NAMED_SETTING, &bench->way);
    if (sitting_needs_luck(bench->interface, SITTING_SETUP)) {
        choose_all(bench, NAMED_RANDOM, &bench->way);
    }
    sitting_press(sitting, bench->interface, SITTING_SETUP);
    do {
        work(bench);
        const Stop *stop = last_stop(bench);
        if (calc_is_in_doubt(&sitting->calc)) {
            note_mishap(bench, (Mishap){MISHAP_DOUBT, .address = sitting->calc.doubt.address});
        } else if (sitting->is_stuck) {
            note_mishap(bench, (Mishap){MISHAP_HANG, .address = 0});
        } else if (stop && stop_is_fault(stop)) {
            note_mishap(bench, (Mishap){MISHAP_ERROR, .address = stop->fault.address});
        } else {
            continue;
        }
        break;
    } while (sitting->move_count < EXAMINE_MOVES && sitting->calc.steps < SITTING_STEPS_MAX &&
             make_random_move(bench));
    return sitting->is_stuck;
}

static void search(Bench *bench) {
    uint64_t steps = 0;
    int *games = &bench->examination->games;
    for (int hangs = 0; *games < EXAMINE_GAMES && steps < EXAMINE_STEPS && hangs < HANGS_MAX;) {
        bench->rng = rng_new(1, ++*games);
        hangs += play_random_game(bench);
        steps += bench->sitting.calc.steps;
    }
}

bool examination_run(Examination *examination, const Program *program, Error *error) {
    Program *whole = memory_copy(program, sizeof *program);
    *examination = (Examination){.hash = interface_hash(program),
                                 .is_supplied = interface_supply(whole),
                                 .length = program->length};
    Interface *interface = interface_new(whole, error);
    if (interface) {
        Bench bench = {examination, whole, interface, .lang = error->lang};
        run_examples(&bench);
        if (!interface->is_plain) {
            search(&bench);
        }
        Outline outline;
        flow_outline(&outline, whole);
        for (int step = 0; step < whole->length; step++) {
            examination->is_unreached[step] =
                !bench.reached[step] && !(outline.is_operand[step] && bench.reached[step - 1]);
        }
        text_free(&bench.way);
        interface_free(interface);
    }
    free(whole);
    return interface != NULL;
}

void examination_free(Examination *examination) {
    free(examination->failures);
    for (int i = 0; i < examination->mishap_count; i++) {
        text_free(&examination->mishaps[i].what);
        text_free(&examination->mishaps[i].way);
    }
    *examination = (Examination){0};
}
