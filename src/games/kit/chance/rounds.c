#include "games/kit/chance/rounds.h"

#include "base/fmath.h"
#include "base/memory.h"
#include "engine/matrix/fraction.h"

#include <stdlib.h>

static double due(const Rounds *rounds) {
    return rounds->value * rounds->played;
}

Outcome rounds_outcome(const void *state, int seat) {
    const Rounds *rounds = state;
    double lead = rounds->total - due(rounds);
    if (fabs(lead) <= 1e-9 * (1 + fabs(rounds->total))) {
        return OUTCOME_DRAW;
    }
    return (lead > 0) == (seat == 0) ? OUTCOME_WIN : OUTCOME_LOSS;
}

void rounds_verdict(const void *state, Text *out) {
    const Rounds *rounds = state;
    text_say(out, N_("The total is %.15g. Best play on both sides gives %s on average."),
             rounds->total, approximately(due(rounds)).text);
}

void rounds_plot(const View *view, Scene *scene) {
    const Rounds *now = view_state(view, view->move_count);
    Point *means = memory_new((view->move_count + 1) * sizeof *means);
    int count = 0;
    for (int i = 0, played = 0; i <= view->move_count; i++) {
        const Rounds *then = view_state(view, i);
        if (then->played > played) {
            played = then->played;
            means[count++] = (Point){played, then->total / played};
        }
    }
    scene_plot(scene, N_("Mean per round"), NULL, NULL);
    Item *value =
        scene_line(scene, (Point){1, now->value}, (Point){now->count, now->value}, ROLE_HINT);
    value->stroke = STROKE_DASHED;
    value->text = scene_format(scene, N_("the game's value, %s"), approximately(now->value).text);
    scene_path(scene, means, count, ROLE_SEAT)->text = tr(scene->lang, N_("so far"));
    free(means);
}

void rounds_draw(const View *view, const char *total_label, Scene *scene) {
    const Rounds *rounds = view_state(view, view->move_count);
    Gauge played = {"rounds", N_("Rounds played"), .style = GAUGE_BAR, .max = rounds->count};
    played.reading = scene_format(scene, "%d / %d", rounds->played, rounds->count);
    scene_gauge(scene, played, rounds->played);
    int decimals = rounds->total == floor(rounds->total) ? 0 : 2;
    scene_gauge(scene, (Gauge){"total", total_label, .decimals = decimals}, rounds->total);
    scene_gauge(scene, (Gauge){"due", N_("Due with best play"), .decimals = 2}, due(rounds));
    rounds_plot(view, scene);
}
