#include "cli/solve_heap.h"

#include "base/json.h"
#include "base/rng.h"
#include "cli/long_work.h"
#include "cli/show_scene.h"
#include "engine/grundy/grundy.h"
#include "host/report.h"

/* A period is looked for among so many values, or until they have cost so many splits in full.
 * That is enough for 0.354 and 0.376, whose periods begin after millions of heaps. */
enum { PERIOD_VALUES = 1 << 25, COUNT_MAX = 1800000000 };
#define PERIOD_SPLITS 3000000000
enum { HEAPS_AT_ONCE = 64, VALUES_LISTED = 60, DOTS_MAX = 6000, ZEROS_MAX = 1000 };
#define HEAP_MAX 1000000000000000000

static bool is_period_hopeless(const GrundyTable *table) {
    int64_t splits_each = table->mask != 0 ? table->rare_count : table->count / 2;
    return table->count >= PERIOD_VALUES || table->count * splits_each >= PERIOD_SPLITS;
}

static bool fits(HeapRule rule, int64_t count, const Budget *budget) {
    return count <= COUNT_MAX && grundy_bytes(rule, (uint64_t)count) <= budget->memory;
}

/* `heap` is −1 where only the period is asked for. */
static bool compute(GrundyTable *table, int64_t heap, const Budget *budget, Error *error) {
    bool needs_period = heap < 0 || !fits(table->rule, heap + 1, budget);
    if (needs_period && table->rule.unequal) {
        return fail(error, 0,
                    N_("a heap of %lld needs %lld MB, and the limit is %lld MB: no period of "
                       "Grundy's game is known"),
                    (long long)heap,
                    (long long)(grundy_bytes(table->rule, (uint64_t)heap + 1) >> 20) + 1,
                    (long long)min_int((int64_t)budget->memory,
                                       (int64_t)grundy_bytes(table->rule, COUNT_MAX)) >>
                        20);
    }
    /* A short period is worth proving even for a small heap. */
    int64_t wanted = needs_period ? COUNT_MAX : max_int(heap + 1, table->rule.unequal ? 0 : 4096);
    while (table->count < wanted && table->period == 0 && budget_goes_on(budget, table->count)) {
        if (needs_period &&
            (is_period_hopeless(table) || !fits(table->rule, table->count, budget))) {
            return heap < 0 || fail(error, 0,
                                    N_("the first %lld values prove no period, and a heap of %lld "
                                       "is too large to reach without one"),
                                    (long long)table->count, (long long)heap);
        }
        GrundyStatus status =
            grundy_extend(table, (uint32_t)min_int(wanted, table->count + HEAPS_AT_ONCE));
        if (status != GRUNDY_OK) {
            return fail(error, 0,
                        status == GRUNDY_OVERFLOW ? N_("the values of this game pass 65535")
                                                  : N_("there is not enough memory"));
        }
    }
    return true;
}

static void write_json(Text *out, const GrundyTable *table, int64_t heap) {
    Json json = {.out = out};
    HeapMove move;
    json_begin_object(&json, NULL);
    if (heap >= 0) {
        json_int(&json, "grundy", grundy_value(table, (uint64_t)heap));
        json_string(&json, "value", grundy_value(table, (uint64_t)heap) ? "win" : "loss");
    }
    if (heap >= 0 && grundy_value(table, (uint64_t)heap) &&
        grundy_find_move(table, (uint64_t)heap, 0, &move)) {
        json_int(&json, "take", (int64_t)move.take);
        json_begin_array(&json, "leave");
        for (int i = !move.left + !move.right; i < 2; i++) {
            json_int(&json, NULL, (int64_t)(i == 0 ? move.left : move.right));
        }
        json_end_array(&json);
    }
    if (table->period) {
        json_int(&json, "period", table->period);
        json_int(&json, "period_from", table->period_from);
    }
    json_end_object(&json);
}

static void print_move(Text *out, const GrundyTable *table, int64_t heap) {
    HeapMove move;
    if (grundy_value(table, (uint64_t)heap) == 0 ||
        !grundy_find_move(table, (uint64_t)heap, 0, &move)) {
        text_say(out, N_("The player to move loses: no move leaves the value 0."));
    } else if (move.take == 0) {
        text_say(
            out,
            N_("The player to move wins: split it into %lld and %lld, whose values are equal."),
            (long long)move.left, (long long)move.right);
    } else if (move.right == 0) {
        text_say(out, N_("The player to move wins: take the whole heap."));
    } else if (move.left > 0) {
        text_say(out,
                 N_("The player to move wins: take %lld and leave %lld and %lld, whose values are "
                    "equal."),
                 (long long)move.take, (long long)move.left, (long long)move.right);
    } else {
        text_say(out, N_("The player to move wins: take %lld and leave %lld, whose value is 0."),
                 (long long)move.take, (long long)move.right);
    }
    text_add(out, "\n");
}

static void print_values(Text *out, const GrundyTable *table, int64_t heap) {
    if (heap >= 0) {
        text_printf(out, "G(%lld) = %u\n", (long long)heap, grundy_value(table, (uint64_t)heap));
        print_move(out, table, heap);
    } else {
        for (int first = 0; first < VALUES_LISTED; first++) {
            if (first % 20 == 0) {
                text_printf(out, "%2d+ ", first);
            }
            text_printf(out, first % 20 == 19 ? " %2u\n" : " %2u",
                        grundy_value(table, (uint64_t)first));
        }
    }
    if (table->period) {
        text_say(out,
                 N_("The values have the period %u from heap %u on; the first %u values prove it."),
                 table->period, table->period_from, table->count);
    } else if (!table->rule.unequal) {
        text_say(out, N_("The first %u values prove no period."), table->count);
    }
}

/* Past DOTS_MAX heaps it takes one from each stretch, by a rule that no period can fall in with. */
static void draw_values(Scene *scene, const GrundyTable *table, int64_t heap) {
    int64_t known = table->period ? 2 * (table->period_from + table->period) + 20 : table->count;
    int64_t count = heap >= 0 && (heap < table->count || heap < DOTS_MAX) ? heap + 1 : known;
    int dot_count = (int)min_int(count, DOTS_MAX), zero_count = 0;
    Point dots[DOTS_MAX], zeros[ZEROS_MAX];
    Rng rng = rng_new(1, 0);
    for (int i = 0; i < dot_count; i++) {
        int64_t at = rng_between(&rng, count * i / dot_count, count * (i + 1) / dot_count - 1);
        dots[i] = (Point){(double)at, grundy_value(table, (uint64_t)at)};
    }
    for (int64_t at = 0, next = 0; at < count && zero_count < ZEROS_MAX; at++) {
        if (at >= next && grundy_value(table, (uint64_t)at) == 0) {
            zeros[zero_count++] = (Point){(double)at, 0};
            next = at + 1 + count / ZEROS_MAX;
        }
    }
    scene_plot(scene, N_("Grundy values"), N_("heap"), "G");
    scene_dots(scene, dots, dot_count, ROLE_SEAT);
    scene_dots(scene, zeros, zero_count, ROLE_HINT)->text =
        tr(scene->lang, N_("special positions (G = 0)"));
}

static int present(const Args *args, const GrundyTable *table, int64_t heap) {
    Text out = {.lang = args->lang};
    Scene scene = {.lang = args->lang};
    (args->json ? write_json : print_values)(&out, table, heap);
    draw_values(&scene, table, heap);
    int status = show_result(args, &out, &scene);
    scene_free(&scene);
    text_free(&out);
    return status;
}

int solve_heap(const Args *args, HeapRule rule) {
    int64_t heap = -1;
    Progress progress;
    Budget budget;
    if (!args_int(args, "heap", 0, HEAP_MAX, &heap) ||
        !progress_begin(&progress, args, N_("computing values: heap %lld"), &budget)) {
        return STATUS_BAD_INPUT;
    }
    GrundyTable table = grundy_table(rule);
    Error error = {.lang = args->lang};
    bool is_done = compute(&table, heap, &budget, &error);
    int status = !progress_end(&progress) ? STATUS_INTERRUPTED
                 : is_done                ? present(args, &table, heap)
                                          : report_error(NULL, &error);
    grundy_free(&table);
    return status;
}
