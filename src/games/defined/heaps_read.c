/*   heaps = "heaps" SIZE {SIZE}
 *   take  = "take" ("any" | (COUNT | COUNT ".." COUNT) {…})     one of these two
 *   octal = "octal" CODE */
#include "base/lines.h"
#include "base/utf8.h"
#include "games/defined/heaps.h"
#include "rules/referee.h"

#include <stdio.h>
#include <string.h>

enum { LINE_HEAPS, LINE_TAKE, LINE_OCTAL };
enum { USUAL_LIMIT = 99, GRUNDY_VALUES_MAX = 2 * MOVES_MAX };

static const Field SIZES[HEAPS_MAX] = {{"a", .label = N_("Heap a")}, {"b", .label = N_("Heap b")},
                                       {"c", .label = N_("Heap c")}, {"d", .label = N_("Heap d")},
                                       {"e", .label = N_("Heap e")}, {"f", .label = N_("Heap f")},
                                       {"g", .label = N_("Heap g")}, {"h", .label = N_("Heap h")}};

static bool read_heaps(GameFile *file, const FileLine *line, Error *error) {
    Heaps *heaps = (Heaps *)file;
    if (line->count - 1 > HEAPS_MAX) {
        return fail(error, line->number, N_("a game begins with at most %d heaps"), HEAPS_MAX);
    }
    for (; heaps->count < line->count - 1; heaps->count++) {
        int size;
        if (!file_number(line, line->words[heaps->count + 1], 0, HEAP_SIZE_MAX, &size, error)) {
            return false;
        }
        heaps->sizes[heaps->count] = SIZES[heaps->count];
        heaps->sizes[heaps->count].initial = size;
        heaps->limit = (int)max_int(heaps->limit, size);
    }
    return true;
}

static bool read_take(GameFile *file, const FileLine *line, Error *error) {
    for (int i = 1; i < line->count; i++) {
        int first = 1, last = HEAP_SIZE_MAX;
        char *word = line->words[i], *end = file_cut_range(word);
        if ((end != word || !utf8_alike(word, "any")) &&
            !(file_number(line, word, 1, HEAP_SIZE_MAX, &first, error) &&
              file_number(line, end, first, HEAP_SIZE_MAX, &last, error))) {
            return false;
        }
        memset(((Heaps *)file)->digit + first, LEAVE_NONE | LEAVE_ONE, (size_t)(last - first) + 1);
    }
    return true;
}

static bool read_octal(GameFile *file, const FileLine *line, Error *error) {
    Heaps *heaps = (Heaps *)file;
    HeapRule rule;
    const char *fault = heap_rule_parse(&rule, line->rest);
    if (fault) {
        return fail(error, line->number, "%s", tr(error ? error->lang : LANG_EN, fault));
    }
    for (int count = 0; count <= rule.max_take; count++) {
        heaps->digit[count] = rule.digit[count];
        heaps->splits |= (rule.digit[count] & LEAVE_TWO) != 0;
    }
    return copy_whole(heaps->code, sizeof heaps->code, line->rest, line->number, error);
}

static void work_out_values(Heaps *heaps) {
    bool is_misere = heaps->file.last == OUTCOME_LOSS;
    for (int size = 0; size <= heaps->limit; size++) {
        bool is_reached[GRUNDY_VALUES_MAX] = {0};
        for (int count = 0; count <= size; count++) {
            for (int after = heaps->splits ? 0 : size - count; after <= size - count; after++) {
                if (heaps_allow(heaps, size, count, after)) {
                    heaps->takes[size]++;
                    int other = heaps->splits ? heaps->value[size - count - after] : 0;
                    is_reached[heaps->value[after] ^ other] = true;
                }
            }
        }
        while (!is_misere && is_reached[heaps->value[size]]) {
            heaps->value[size]++;
        }
        heaps->value[size] += is_misere && (is_reached[0] || !heaps->takes[size]);
    }
    heaps->has_values = !is_misere || heaps->slots == 1;
}

static bool finish(GameFile *file, const int *lines, Error *error) {
    Heaps *heaps = (Heaps *)file;
    if (!lines[LINE_TAKE] == !lines[LINE_OCTAL]) {
        int line = (int)max_int(lines[LINE_TAKE], lines[LINE_OCTAL]);
        return fail(error, line ? line : lines[LINE_HEAPS],
                    N_("heaps need one rule: either 'take COUNT…' or 'octal CODE'"));
    }
    heaps->limit = heaps->splits ? SPLIT_OBJECTS_MAX : (int)max_int(heaps->limit, USUAL_LIMIT);
    heaps->slots = heaps->splits ? SPLIT_OBJECTS_MAX : heaps->count;
    if (heaps->count == 1) {
        heaps->sizes[0].id = "heap";
        heaps->sizes[0].label = N_("Heap");
    }
    for (int i = 0; i < heaps->count; i++) {
        heaps->sizes[i].max = heaps->limit;
        heaps->params[i] = &heaps->sizes[i];
    }
    work_out_values(heaps);
    heaps_set_rules(heaps);
    Setup setup = game_default_setup(&file->definition.game);
    if (!game_try_setup(&file->definition.game, &setup, error)) {
        return error && fail(error, lines[LINE_HEAPS], "%s", error->message);
    }
    return file_check_decisive(file, error);
}

/* The takes whose digit has this bit, with runs as ranges. */
static bool list_takes(const Heaps *heaps, int bit, Text *out) {
    char runs[HEAP_SIZE_MAX / 2 + HEAP_SIZE_MAX / 4][24];
    int count = 0;
    for (int first = 0, last = 0; first <= HEAP_SIZE_MAX; last = ++first) {
        if (heaps->digit[first] & bit) {
            while (last < HEAP_SIZE_MAX && heaps->digit[last + 1] & bit) {
                last++;
            }
            last = last == first + 1 ? first : last;
            snprintf(runs[count++], sizeof *runs, last > first ? "%d…%d" : "%d", first, last);
            first = last;
        }
    }
    text_clear(out);
    for (int i = 0; i < count; i++) {
        file_add_item(out, i, count, runs[i]);
    }
    return count > 0;
}

static void describe(const GameFile *file, Text *out) {
    static const char *const LEAVINGS[] = {
        N_("A move may take %s, if that is a whole heap."),
        N_("A move may take %s from the end of a larger heap."),
        N_("A move may take %s from the middle of a heap, and so split it in two.")};
    const Heaps *heaps = (const Heaps *)file;
    Text takes = {.lang = out->lang};
    if (!*heaps->code) {
        list_takes(heaps, LEAVE_ONE, &takes);
        text_say(out,
                 memchr(heaps->digit + 1, 0, HEAP_SIZE_MAX)
                     ? N_("In turn, take %s from one heap.")
                     : N_("In turn, take as many as you like from one heap."),
                 text_string(&takes));
        text_add_char(out, ' ');
    }
    for (int left = 0; *heaps->code && left < COUNT_OF(LEAVINGS); left++) {
        if (list_takes(heaps, 1 << left, &takes)) {
            text_say(out, LEAVINGS[left], text_string(&takes));
            text_add_char(out, ' ');
        }
    }
    file_describe_last(file, out);
    text_free(&takes);
}

static void name(const void *state, Text *out) {
    const Heaps *heaps = file_of(state);
    const uint16_t *size = ((const HeapsState *)state)->size;
    for (int i = 0; i < heaps->slots && (i == 0 || size[i] || !heaps->splits); i++) {
        text_printf(out, i ? " %d" : "%d", size[i]);
    }
}

const FileKindRules HEAPS_KIND = {
    .id = "heaps",
    .size = sizeof(Heaps),
    .statements =
        (const Statement[]){{"heaps", "SIZE…", 1, ANY_COUNT, .is_needed = true, .read = read_heaps},
                            {"take", "COUNT…", 1, ANY_COUNT, .read = read_take},
                            {"octal", "CODE", 1, 2, .read = read_octal},
                            {0}},
    .finish = finish,
    .describe = describe,
    .name = name,
};
