/* One line of a good file is deleted, doubled, wrapped or mistyped. The file is then refused, or
 * its program differs only as that edit says. */
#include "base/rng.h"
#include "base/utf8.h"
#include "calc/opcode.h"
#include "reading.h"

#include <stdlib.h>

enum { ROUNDS = 3, EDITS = 24, LINES_MAX = 80 };

/* In `line` and `step`: @ is the address, & the same with four digits, $ the code, ~ the command.
 */
typedef struct {
    const char *head, *line, *step, *between;
    int width; /* steps to a line */
} Layout;

static const Layout LAYOUTS[] = {
    {"# pmk: 1\n", "", "@ $ ~", "", 1},
    {"Пример игры\n\n", "", "@\t~", "", 1},
    {"", "", "@. ~  a remark", "", 1},
    {"Адрес;Команда;Код\n", "", "@;~;$", "", 1},
    {"", "", "~;$;@", "", 1},
    {"Пример игры\n", "", "@.~", " ", 5},
    {"", "", "@ ~ $", "   ", 3},
    {"", "@ | ", "~", "  ", 10},
    {"", "@: ", "$", " ", 8},
    {"Пример игры\n\n", "", "~", "\t", 10},
    {"Пример игры\n", "", "~", " ", 4},
    {"", "", "~", "", 1},
    {"", "", "~ $", " ", 4},
    {"", "", "$ ~", "", 1},
    {"", "", "$", " ", 10},
    {"", "", "0x$,", " ", 6},
    {"", "hin & ", "$", "", 12},
    {".ORG 0\n", " ", "~", "", 1},
    {"Step | Code | Command | Comment\n", "", "@ | $ | ~ |", "", 1},
};

typedef struct {
    uint8_t code[CALC_MAX_STEPS];
    bool is_operand[CALC_MAX_STEPS];
    int length, count;
    Text lines[LINES_MAX];
} Sample;

static void invent(Sample *sample, Rng *rng) {
    static const uint8_t CODES[] = {0x01, 0x05, 0x0B, 0x0E, 0x10, 0x11, 0x12, 0x13,
                                    0x14, 0x1C, 0x21, 0x22, 0x41, 0x47, 0x4A, 0x50,
                                    0x51, 0x5D, 0x5E, 0x61, 0x67, 0xD3};
    sample->length = 25 + (int)rng_below(rng, 30);
    for (int step = 0; step < sample->length; step++) {
        sample->is_operand[step] = step > 0 && !sample->is_operand[step - 1] &&
                                   opcode_info(sample->code[step - 1])->takes_address;
        sample->code[step] = sample->is_operand[step]
                                 ? address_from_step(1 + (int)rng_below(rng, 20))
                             : step + 2 >= sample->length ? OP_STOP
                                                          : CODES[rng_below(rng, sizeof CODES)];
    }
}

static void fill(Text *out, const char *pattern, const Sample *sample, int step) {
    uint8_t code = sample->code[step];
    for (; *pattern; pattern++) {
        if (*pattern == '@' || *pattern == '&') {
            text_printf(out, "%0*d", *pattern == '@' ? 2 : 4, step);
        } else if (*pattern == '$' || (*pattern == '~' && sample->is_operand[step])) {
            text_printf(out, "%02X", code);
        } else if (*pattern == '~') {
            text_add(out, opcode_info(code)->name);
        } else {
            text_add_char(out, *pattern);
        }
    }
}

static void lay_out(Sample *sample, const Layout *layout) {
    for (int step = 0; step < sample->length; step++) {
        Text *line = &sample->lines[step / layout->width];
        fill(line, step % layout->width ? layout->between : layout->line, sample, step);
        fill(line, layout->step, sample, step);
    }
    sample->count = (sample->length + layout->width - 1) / layout->width;
}

typedef enum { DELETE, DOUBLE, WRAP, MISTYPE, NO_EDIT } Edit;

static void add_edited(Text *out, const char *line, Edit edit, Rng *rng) {
    static const char *const SLIPS[] = {"q", "ж", "7", "П", "l", "-"};
    const char *at = line, *after = line;
    for (uint64_t skip = rng_below(rng, utf8_length(line)) + 1; skip > 0; skip--) {
        at = after;
        utf8_next(&after);
    }
    const char *space = strpbrk(at, " \t");
    if (edit == MISTYPE) {
        text_printf(out, "%.*s%s%s\n", (int)(at - line), line,
                    SLIPS[rng_below(rng, COUNT_OF(SLIPS))], after);
    } else if (edit == WRAP && space) {
        text_printf(out, "%.*s\n%s\n", (int)(space - line), line, space + 1);
    } else if (edit != DELETE) {
        text_printf(out, edit == DOUBLE ? "%s\n%s\n" : "%s\n", line, line);
    }
}

/* Whether the steps before `from` and from `to` on are as they were, with `size` between. */
static bool keeps_the_rest(const Sample *sample, int from, int to, int size) {
    const uint8_t *code = listing.program.code;
    int rest = sample->length - to, length = from + size + rest;
    return size >= 0 && memcmp(code, sample->code, from) == 0 &&
           memcmp(code + from + size, sample->code + to, rest) == 0 &&
           listing.program.length <= length + 1 && code[length] == 0;
}

static bool is_as_edited(const Sample *sample, Edit edit, int from, int to) {
    int size = to - from;
    if (keeps_the_rest(sample, from, from, 0)) {
        return edit != DELETE;
    }
    if (edit == WRAP || edit == NO_EDIT) {
        return false;
    }
    /* An address that loses its jump is two digits, and the user is told. */
    int slack = listing.warning_count > 0 || strcmp(listing.format, "semico") == 0;
    int least = edit == DELETE ? 0 : edit == DOUBLE ? 2 * size : (int)max_int(size - 1, 1);
    int most = edit == DELETE ? 0 : edit == DOUBLE ? 2 * size : size + 1;
    for (int changed = least; changed <= most + 4 * slack; changed++) {
        if (keeps_the_rest(sample, from, to, changed) ||
            (slack && to < sample->length && keeps_the_rest(sample, from, to + 1, changed + 1))) {
            return true;
        }
    }
    /* A script may write anywhere. In a listing, steps that are not given are warned of. */
    if (strcmp(listing.format, "m61") == 0) {
        return memcmp(listing.program.code, sample->code, from) == 0 || edit == MISTYPE;
    }
    return edit != DOUBLE && slack && keeps_the_rest(sample, from, to, size);
}

static int count_faults(const Layout *layout, Rng *rng) {
    Sample sample = {0};
    Text file = {0};
    int faults = 0;
    invent(&sample, rng);
    lay_out(&sample, layout);
    for (int round = 0; round <= EDITS; round++) {
        Edit edit = round == EDITS ? NO_EDIT : round % NO_EDIT;
        int line = (int)rng_below(rng, sample.count);
        /* The ends are where a line passes for a title or a note. */
        line = round / NO_EDIT % 3 == 0 ? line : round / NO_EDIT % 3 == 1 ? 0 : sample.count - 1;
        text_clear(&file);
        text_add(&file, layout->head);
        for (int i = 0; i < sample.count; i++) {
            add_edited(&file, text_string(&sample.lines[i]), i == line ? edit : NO_EDIT, rng);
        }
        int from = line * layout->width, to = (int)min_int(from + layout->width, sample.length);
        if (read_string(text_string(&file)) ? !is_as_edited(&sample, edit, from, to)
                                            : edit == NO_EDIT) {
            print_message("edit %d of '%s', read as %s:\n%s\n", edit,
                          text_string(&sample.lines[line]), listing.format, text_string(&file));
            faults++;
        }
    }
    for (int i = 0; i < sample.count; i++) {
        text_free(&sample.lines[i]);
    }
    text_free(&file);
    return faults;
}

TEST(an_edited_line_changes_only_its_own_steps) {
    const char *wanted = getenv("EGGOG_ROUNDS");
    int rounds = wanted ? (int)strtol(wanted, NULL, 10) : ROUNDS, faults = 0;
    for (int i = 0; i < rounds * COUNT_OF(LAYOUTS); i++) {
        Rng rng = rng_new(1, i);
        faults += count_faults(&LAYOUTS[i % COUNT_OF(LAYOUTS)], &rng);
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_edited_line_changes_only_its_own_steps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
