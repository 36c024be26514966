/* What a declared game shows, but for its grids, maps and plots. */
#include "games/declared/declared.h"
#include "rules/referee.h"

enum { LOG_MOVES = 12 };

const Table *declared_rest(const View *view, int index) {
    const Table *table = view_state(view, index);
    int before = index > 0 ? ((const Table *)view_state(view, index - 1))->serial : 0;
    return table->serial > before ? table : NULL;
}

static void draw_display(const Table *table, Scene *scene) {
    Calc shown = table->sitting.calc;
    bool is_running = calc_is_running(&shown);
    calc_halt(&shown);
    char display[CALC_DISPLAY_SIZE];
    const char *title = model_title(shown.state.model);
    if (declared_of(table)->interface->is_plain) {
        const Verb *verb =
            &declared_of(table)->verbs[declared_of(table)->interface->move_count + OWN_ANGLE];
        title =
            scene_format(scene, "%s, %s", title, verb->args[0]->choices[shown.state.angle].label);
    }
    title = is_running ? scene_format(scene, N_("%s, running"), title) : title;
    scene_digits(scene, title, calc_display_text(&shown, display))->role =
        is_running ? ROLE_FAINT : ROLE_INK;
}

static void say(Scene *scene, Text *text, Role role) {
    if (text->length > 0) {
        Panel *note = scene_say(scene, "%s", text_string(text));
        note->is_prompt = role == ROLE_INK;
        note->role = role;
    }
    text_clear(text);
}

/* The last stop of a game that is over is its verdict. */
static void draw_news(const Table *table, Scene *scene) {
    const Sitting *sitting = &table->sitting;
    Text text = {.lang = scene->lang};
    bool has_fault = false;
    for (int i = 0; i < sitting->stop_count - (sitting->ending != ENDING_NONE); i++) {
        const Stop *stop = sitting_stop(sitting, i);
        if (stop) {
            text_add(&text, text.length && text.bytes[text.length - 1] != ' ' ? " " : "");
            stop_say(&text, stop, declared_of(table)->interface);
            has_fault |= stop_is_fault(stop);
        }
    }
    say(scene, &text, has_fault ? ROLE_BAD : ROLE_INK);
    if (sitting->is_stuck && calc_is_running(&sitting->calc)) {
        text_say(&text, N_("The program has run a million steps, and has not stopped."));
    } else if (sitting->is_stuck) {
        text_say(&text, N_("The program has stopped a thousand times, and asked for nothing."));
    }
    say(scene, &text, ROLE_WARNING);
    if (calc_is_in_doubt(&sitting->calc)) {
        calc_say_doubt(&sitting->calc, &text);
    }
    say(scene, &text, ROLE_WARNING);
    text_free(&text);
}

static void draw_offer(const Declared *declared, Scene *scene) {
    Text keys = {0};
    sitting_offered_keys(&keys, declared->interface, &declared->program);
    scene_say(scene,
              N_("The instructions seem to ask for these keys. Check them, and press “Set up”: %s"),
              text_string(&keys));
    if (declared->interface->unoffered) {
        scene_say(scene, N_("Then type the rest yourself: %s"),
                  tr(scene->lang, declared->interface->unoffered))
            ->role = ROLE_WARNING;
    }
    text_free(&keys);
}

static void draw_gauge(const Table *table, const DeclaredGauge *declared, Scene *scene) {
    static const GaugeStyle STYLES[] = {GAUGE_NUMBER, GAUGE_BAR, GAUGE_DIAL, GAUGE_COMPASS,
                                        GAUGE_LAMP};
    const Interface *interface = declared_of(table)->interface;
    const Named *named = &interface->names[declared->name];
    double value = name_value(&(Scope){interface, &table->sitting, 0, 0}, declared->name);
    Gauge *gauge = scene_gauge(scene,
                               (Gauge){.id = named->id,
                                       .label = named->label ? named->label : named->id,
                                       .unit = named->unit,
                                       .decimals = (int)max_int(declared->decimals, 0),
                                       .style = STYLES[declared->style],
                                       .min = declared->scale.low,
                                       .max = declared->scale.high,
                                       .band_min = declared->good.low,
                                       .band_max = declared->good.high},
                               value);
    if (declared->decimals < 0 && gauge->style != GAUGE_LAMP) {
        Text reading = {0};
        formula_print_number(&reading, value);
        gauge->reading = scene_format(scene, "%s%s%s", text_string(&reading),
                                      named->unit ? " " : "", named->unit ? gauge->unit : "");
        text_free(&reading);
    }
}

/* The move that set the machine going, before chance and time went on with it. */
static void describe_cause(Text *out, const View *view, int index) {
    const Game *game = &declared_of(view_state(view, 0))->definition.game;
    while (--index >= 0) {
        const Move *move = &view->moves[index];
        const Verb *verb = move->verb == VERB_TICK ? NULL : &game->verbs[move->verb];
        if (verb && verb->line) {
            keys_print_move(out, move);
            return;
        }
        if (verb && !verb->is_chance) {
            move_describe(out, game, view_state(view, index), move);
            return;
        }
    }
}

static void draw_log(const View *view, Scene *scene) {
    int first = view->move_count + 1;
    for (int found = 0; first > 0 && found < LOG_MOVES;) {
        found += declared_rest(view, --first) != NULL;
    }
    Text cause = {.lang = scene->lang};
    for (int index = first, rows = 0; index <= view->move_count; index++) {
        const Table *table = declared_rest(view, index);
        text_clear(&cause);
        describe_cause(&cause, view, index);
        for (int i = 0; table && i < table->sitting.stop_count; i++) {
            const Stop *stop = sitting_stop(&table->sitting, i);
            if (stop && rows++ == 0) {
                scene_table(scene, N_("Stops"), 2);
                scene_cell(scene, N_("Move"));
                scene_cell(scene, N_("Display"));
            }
            if (stop) {
                scene_cell(scene, "%s", text_string(&cause));
                scene_cell(scene, "%s", stop->display)->role =
                    stop_is_fault(stop) ? ROLE_BAD : ROLE_INK;
                text_clear(&cause);
            }
        }
    }
    text_free(&cause);
}

void declared_draw(const void *state, const View *view, Scene *scene) {
    const Table *table = state;
    const Declared *declared = declared_of(table);
    const Interface *interface = declared->interface;
    bool has_main = interface->picture_count > 0 && interface->pictures[0].kind != PICTURE_PLOT;
    if (has_main) {
        declared_draw_picture(&interface->pictures[0], view, scene);
    }
    draw_news(table, scene);
    if (interface->is_plain && interface->offer.count > 0 && table->sitting.move_count == 0) {
        draw_offer(declared, scene);
    }
    draw_display(table, scene);
    for (int i = 0; i < interface->gauge_count; i++) {
        draw_gauge(table, &interface->gauges[i], scene);
    }
    for (int i = has_main; i < interface->picture_count; i++) {
        declared_draw_picture(&interface->pictures[i], view, scene);
    }
    draw_log(view, scene);
    if (interface->is_plain) {
        scene_say(scene, "%s", tr(scene->lang, declared->help.bytes))->role = ROLE_FAINT;
    }
}
