/* The winning strategy of a game of heaps, as BASIC that is short enough to compile. The program
 * keeps no position: it is given the heaps, and looks its move up in a table of digits. */
#include "base/memory.h"
#include "games/defined/heaps.h"

#include <stdlib.h>
#include <string.h>

/* A packed number stays below this, so that the calculator divides it without a slip. */
enum { PACKED_MAX = 10000000, ENTRIES_MAX = 2000, LOOKUP_LINE = 500 };

/* A row for each size of heap. With one heap it is the take. With more it is the Grundy value, and
 * then for each value the take that leads to it. A take that cannot help is any legal one, or 0. */
typedef struct {
    const Heaps *heaps;
    int limit, width; /* the largest heap that it serves */
    int rows, period; /* from rows − period on, they repeat; 0 if they do not */
    int radix, digits;
    uint16_t *entries;
    Text *out;
    int line;
} Lookup;

static int take_towards(const Heaps *heaps, int size, int value) {
    int any = 0;
    for (int count = 1; count <= size; count++) {
        if (heaps_allow(heaps, size, count, 0)) {
            if (heaps->value[size - count] == value) {
                return count;
            }
            any = any ? any : count;
        }
    }
    return any;
}

static void fill(Lookup *table) {
    const Heaps *heaps = table->heaps;
    bool has_value = heaps->count > 1;
    table->width = 1;
    for (int size = 0; has_value && size <= table->limit; size++) {
        table->width = (int)max_int(table->width, heaps->value[size] + 2);
    }
    table->entries =
        memory_resize(table->entries, sizeof(uint16_t) * table->width * (table->limit + 1));
    for (int size = 0; size <= table->limit; size++) {
        uint16_t *row = table->entries + (ptrdiff_t)size * table->width;
        row[0] = heaps->value[size];
        for (int i = has_value; i < table->width; i++) {
            row[i] = (uint16_t)take_towards(heaps, size, i - has_value);
        }
    }
}

static bool rows_agree(const Lookup *table, int a, int b) {
    return memcmp(table->entries + (ptrdiff_t)a * table->width,
                  table->entries + (ptrdiff_t)b * table->width,
                  sizeof(uint16_t) * table->width) == 0;
}

/* The fewest rows that give all those up to the limit. */
static void find_period(Lookup *table) {
    table->rows = table->limit + 1;
    table->period = 0;
    for (int period = 1; period < table->rows; period++) {
        int rows = table->limit + 1;
        while (rows > period && rows_agree(table, rows - 1, rows - 1 - period)) {
            rows--;
        }
        if (rows < table->rows) {
            table->rows = rows;
            table->period = period;
        }
    }
}

static void choose_radix(Lookup *table) {
    table->radix = 2;
    for (int i = 0; i < table->rows * table->width; i++) {
        table->radix = (int)max_int(table->radix, table->entries[i] + 1);
    }
    table->digits = 0;
    for (int64_t reach = table->radix; reach <= PACKED_MAX; reach *= table->radix) {
        table->digits++;
    }
}

PRINTF_LIKE(2, 3) static void add(Lookup *table, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_printf(table->out, "%d ", table->line += 10);
    text_vprintf(table->out, format, arguments);
    text_add_char(table->out, '\n');
    va_end(arguments);
}

static void remark(Lookup *table, const char *marked) {
    add(table, "REM %s", tr(table->out->lang, marked));
}

static int count_numbers(const Lookup *table) {
    return (table->rows * table->width + table->digits - 1) / table->digits;
}

static int packed_number(const Lookup *table, int index) {
    int number = 0, count = table->rows * table->width;
    for (int i = (int)min_int((int64_t)(index + 1) * table->digits, count) - 1;
         i >= index * table->digits; i--) {
        number = number * table->radix + table->entries[i];
    }
    return number;
}

/* From N, and J if rows are wide, to V. */
static void add_lookup(Lookup *table) {
    add(table, "LET I = N");
    if (table->period) {
        add(table, "IF I < %d THEN %d", table->rows, table->line + 40);
        add(table, "LET I = I - %d", table->period);
        add(table, "GOTO %d", table->line - 10);
    }
    if (table->width > 1) {
        add(table, "LET I = I * %d + J", table->width);
    }
    int count = count_numbers(table), loop = table->line + 10 * (3 * count - 1);
    for (int i = 0; i < count; i++) {
        add(table, "LET D = %d", packed_number(table, i));
        if (i < count - 1) {
            add(table, "IF I < %d THEN %d", table->digits, loop);
            add(table, "LET I = I - %d", table->digits);
        }
    }
    add(table, "LET V = D");
    add(table, "LET D = INT(D / %d)", table->radix);
    add(table, "LET I = I - 1");
    add(table, "IF I >= 0 THEN %d", loop);
    add(table, "LET V = V - D * %d", table->radix);
}

static void add_one_heap(Lookup *table) {
    remark(table, N_("Type the heap. The answer is how many to take."));
    add(table, "INPUT N");
    add_lookup(table);
    add(table, "PRINT V");
    add(table, "END");
}

static void add_two_heaps(Lookup *table) {
    remark(table, N_("The heap with the higher Grundy value is made equal to the other."));
    add(table, "INPUT A, N");
    add(table, "LET B = N");
    add(table, "LET J = 0");
    add(table, "GOSUB %d", LOOKUP_LINE);
    add(table, "LET G = V");
    add(table, "LET N = A");
    add(table, "GOSUB %d", LOOKUP_LINE);
    add(table, "LET J = G + 1");
    add(table, "LET G = V + 1");
    add(table, "LET H = 1");
    add(table, "IF G < J THEN %d", table->line + 40);
    add(table, "GOSUB %d", LOOKUP_LINE);
    add(table, "IF V > 0 THEN %d", table->line + 60);
    add(table, "LET N = B");
    add(table, "LET J = G");
    add(table, "LET H = 2");
    add(table, "GOSUB %d", LOOKUP_LINE);
    add(table, "PRINT V, H");
    add(table, "END");
}

static void add_many_heaps(Lookup *table) {
    enum { XOR_LINE = 400 };
    int count = table->heaps->count;
    Text names = {0};
    for (int i = 1; i <= count; i++) {
        text_printf(&names, i > 1 ? ", A(%d)" : "A(%d)", i);
    }
    remark(table, N_("Some heap's Grundy value is lowered so that the nim-sum becomes 0."));
    add(table, "DIM A(%d)", count);
    add(table, "INPUT %s", text_string(&names));
    text_free(&names);
    add(table, "LET S = 0");
    add(table, "FOR H = 1 TO %d", count);
    add(table, "GOSUB %d", XOR_LINE);
    add(table, "LET S = X");
    add(table, "NEXT H");
    add(table, "FOR H = 1 TO %d", count);
    add(table, "GOSUB %d", XOR_LINE);
    add(table, "IF X > G THEN %d", table->line + 50);
    add(table, "LET J = X + 1");
    add(table, "GOSUB %d", LOOKUP_LINE);
    add(table, "IF V > 0 THEN %d", table->line + 30);
    add(table, "NEXT H");
    add(table, "PRINT V, H");
    add(table, "END");
    table->line = XOR_LINE - 10;
    add(table, "LET N = A(H): LET J = 0: GOSUB %d: LET G = V", LOOKUP_LINE);
    remark(table, N_("X is the nim-sum of S and G."));
    add(table, "LET X = 0: LET I = S: LET D = 1");
    add(table, "LET X = X + D * (I + V - 2 * INT((I + V) / 2))");
    add(table, "LET I = INT(I / 2): LET V = INT(V / 2): LET D = D + D");
    add(table, "IF I + V > 0 THEN %d", table->line - 10);
    add(table, "RETURN");
}

static void add_program(Lookup *table) {
    int count = table->heaps->count;
    add(table, "REM %s", tr(table->out->lang, table->heaps->file.definition.game.title));
    text_printf(table->out, "%d REM ", table->line += 10);
    text_say(table->out, N_("A heap may hold up to %d."), table->limit);
    text_add_char(table->out, '\n');
    if (count == 1) {
        add_one_heap(table);
        return;
    }
    remark(table, N_("Type the heaps. The answer is how many to take, and from which."));
    (count == 2 ? add_two_heaps : add_many_heaps)(table);
    table->line = LOOKUP_LINE - 20;
    remark(table,
           N_("V is the value of the heap N if J = 0, or else the take that leaves it J - 1."));
    add_lookup(table);
    add(table, "RETURN");
}

PRINTF_LIKE(3, 4)
static void declare(Declaration *seat, const char *name, const char *format, ...) {
    Text value = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&value, format, arguments);
    va_end(arguments);
    declaration_add(seat, name, text_string(&value), 0, NULL);
    text_free(&value);
}

/* The program keeps no position, so the interface counts what has gone from each heap. */
static void add_seat(const Lookup *table, const Setup *setup, Declaration *seat) {
    const Heaps *heaps = table->heaps;
    bool is_one = heaps->count == 1;
    Text keys = {0};
    memset(seat, 0, sizeof *seat);
    declare(seat, "plays", DEFINED_GAME);
    declare(seat, "field", "count 0..%d", HEAP_SIZE_MAX);
    if (!is_one) {
        declare(seat, "field", "which 0..%d", heaps->count - 1);
    }
    for (int i = 0; i < heaps->count; i++) {
        const char *id = heaps->sizes[i].id;
        declare(seat, "setting", "%s 0..%d = %d", id, table->limit, (int)setup->param[i]);
        if (is_one) {
            declare(seat, "keep", "gone = gone + count + X");
            text_add(&keys, "{heap - gone - count}");
        } else {
            declare(seat, "keep", "gone%s = gone%s + count * (which = %d) + X * (Y = %d)", id, id,
                    i, i + 1);
            text_printf(&keys, "%s{%s - gone%s - count * (which = %d)}", i ? " ↑ " : "", id, id, i);
        }
    }
    declare(seat, "setup", "Сx");
    declare(seat, "hears", "take %s press %s В/О С/П", is_one ? "COUNT" : "WHICH COUNT",
            keys.bytes);
    declare(seat, "hears", "nothing press %s В/О С/П", keys.bytes);
    declare(seat, "answers", "take %s", is_one ? "X" : "Y - 1, X");
    text_free(&keys);
}

bool defined_strategy(const Game *game, const Setup *setup, Text *basic, Declaration *seat,
                      Error *error) {
    const GameFile *file = file_of_game(game);
    if (!file || file->kind != &HEAPS_KIND) {
        return fail(error, 0, N_("a strategy is written only for a game file of the kind 'heaps'"));
    }
    const Heaps *heaps = (const Heaps *)file;
    if (heaps->splits || !heaps->has_values) {
        return fail(error, 0,
                    heaps->splits ? N_("no strategy is written for heaps that split: their number "
                                       "has no bound that suits a calculator")
                                  : N_("no strategy is written for several heaps where the last "
                                       "move loses: the nim-sum does not decide such a game"));
    }
    int largest = 0;
    for (int i = 0; i < heaps->count; i++) {
        largest = (int)max_int(largest, setup->param[i]);
    }
    Lookup table = {.heaps = heaps, .limit = heaps->limit, .out = basic};
    fill(&table);
    find_period(&table);
    if (table.rows > largest + 1) {
        table.limit = largest;
        fill(&table);
        table.rows = largest + 1;
        table.period = 0;
    }
    bool fits = table.rows * table.width <= ENTRIES_MAX ||
                fail(error, 0, N_("the strategy needs a table of %d entries, and the limit is %d"),
                     table.rows * table.width, ENTRIES_MAX);
    if (fits) {
        choose_radix(&table);
        add_program(&table);
        add_seat(&table, setup, seat);
    }
    free(table.entries);
    return fits;
}
