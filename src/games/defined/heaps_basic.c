/* The winning strategy of a game of heaps, as BASIC that is short enough to compile. The program
 * keeps no position: it is given the heaps, and looks its move up in a table of digits. */
#include "base/memory.h"
#include "games/defined/heaps.h"

#include <stdlib.h>
#include <string.h>

/* A packed number stays below this, so that the calculator divides it without a slip. */
enum { PACKED_MAX = 10000000, ENTRIES_MAX = 2000, TYPED_MAX = 4 };
enum { SEATED_MAX = 5 }; /* the sixth heap is f, which an interface takes for the key F */
enum { SUM_LINE = 400, LOOKUP_LINE = 500 };

/* A row for each size of heap. With one heap it is the take. With more it is the Grundy value, and
 * then takes: with two heaps the one that leads to each value, and with more the one that cancels
 * each nim-sum. A take that cannot help is any legal one, or 0. */
typedef struct {
    const Heaps *heaps;
    int limit, width; /* the largest heap that it serves */
    int top;          /* the greatest value up to there */
    int rows, period; /* from rows − period on, they repeat; 0 if they do not */
    int radix, digits;
    uint16_t *entries;
    Text *out;
    int line;
} Lookup;

/* The least take that leaves the value, or any value if that is negative; or 0. */
static int take_towards(const Heaps *heaps, int size, int value) {
    for (int count = 1; count <= size; count++) {
        if (heaps_allow(heaps, size, count, 0) &&
            (value < 0 || heaps->value[size - count] == value)) {
            return count;
        }
    }
    return 0;
}

static int take_for(const Heaps *heaps, int size, int column) {
    bool is_sum = heaps->count > 2;
    int take = take_towards(heaps, size, is_sum ? heaps->value[size] ^ column : column);
    return take > 0 || (is_sum && column > 0) ? take : take_towards(heaps, size, -1);
}

static void fill(Lookup *table) {
    const Heaps *heaps = table->heaps;
    bool has_value = heaps->count > 1;
    int sums = 1;
    table->top = 0;
    for (int size = 0; size <= table->limit; size++) {
        table->top = (int)max_int(table->top, heaps->value[size]);
    }
    while (sums <= table->top) {
        sums *= 2;
    }
    table->width = !has_value ? 1 : heaps->count == 2 ? table->top + 2 : sums + 1;
    table->entries =
        memory_resize(table->entries, sizeof(uint16_t) * table->width * (table->limit + 1));
    for (int size = 0; size <= table->limit; size++) {
        uint16_t *row = table->entries + (ptrdiff_t)size * table->width;
        row[0] = heaps->value[size];
        for (int i = has_value; i < table->width; i++) {
            row[i] = (uint16_t)take_for(heaps, size, i - has_value);
        }
    }
}

/* For a game such as Nim or Bachet's, where any number below some M may be taken and a heap's value
 * is its remainder by M: that M. Else 0. */
static int find_modulus(const Heaps *heaps) {
    int modulus = 1;
    while (modulus <= heaps->limit && heaps->value[modulus] == modulus) {
        modulus++;
    }
    for (int size = 1; size <= heaps->limit; size++) {
        bool is_plain = heaps->value[size] == size % modulus;
        for (int count = 1; count <= max_int(size % modulus, 1); count++) {
            is_plain &= heaps_allow(heaps, size, count, 0);
        }
        if (!is_plain) {
            return 0;
        }
    }
    return modulus;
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

/* The entries are dealt out to the numbers in turn, as their digits from the lowest up. */
static int packed_number(const Lookup *table, int index) {
    int number = 0, count = count_numbers(table);
    for (int i = index + (table->digits - 1) * count; i >= 0; i -= count) {
        number = number * table->radix + (i < table->rows * table->width ? table->entries[i] : 0);
    }
    return number;
}

/* The compiler will preload them. */
static void add_table(Lookup *table) {
    int count = count_numbers(table);
    if (count == 1) {
        return;
    }
    add(table, "DIM T(%d): FOR I = 0 TO %d: READ T(I): NEXT I", count - 1, count - 1);
    text_printf(table->out, "%d DATA ", table->line += 10);
    for (int i = 0; i < count; i++) {
        text_printf(table->out, "%d%s", packed_number(table, i), i + 1 < count ? ", " : "\n");
    }
}

/* From the heap, and J if rows are wide, to V. */
static void add_lookup(Lookup *table) {
    int count = count_numbers(table);
    add(table, "LET I = %s", table->heaps->count > 2 ? "A(H)" : "N");
    if (table->period) {
        add(table, "IF I >= %d THEN I = I - %d: GOTO %d", table->rows, table->period,
            table->line + 10);
    }
    if (table->width > 1) {
        add(table, "LET I = I * %d + J", table->width);
    }
    add(table, "LET D = 1");
    add(table, "IF I >= %d THEN I = I - %d: D = D * %d: GOTO %d", count, count, table->radix,
        table->line + 10);
    if (count == 1) {
        add(table, "LET V = INT(%d / D)", packed_number(table, 0));
    } else {
        add(table, "LET V = INT(T(I) / D)");
    }
    add(table, "LET V = V - %d * INT(V / %d)", table->radix, table->radix);
}

static void add_one_heap(Lookup *table) {
    remark(table, N_("Type the heap. The answer is how many to take."));
    add(table, "INPUT N");
    add_table(table);
    add_lookup(table);
    add(table, "PRINT V");
    add(table, "END");
}

static void add_two_heaps(Lookup *table) {
    remark(table, N_("The heap with the higher Grundy value is made equal to the other."));
    add(table, "INPUT A, N");
    add_table(table);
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

static void add_inputs(Lookup *table) {
    for (int i = 0; i < table->heaps->count; i++) {
        if (i % TYPED_MAX == 0) {
            text_printf(table->out, "%d INPUT ", table->line += 10);
        }
        bool is_last = (i + 1) % TYPED_MAX == 0 || i + 1 == table->heaps->count;
        text_printf(table->out, "A(%d)%s", i + 1, is_last ? "\n" : ", ");
    }
}

/* Small values need no loop over their bits. */
static void add_nim_sum(Lookup *table) {
    remark(table, N_("X is the nim-sum of S and V."));
    if (table->top < 4) {
        add(table, "LET X = ABS(S - V)");
        if (table->top > 1) {
            add(table, "IF S + V = 3 THEN X = 3");
        }
        return;
    }
    add(table, "LET X = 0: LET I = S: LET K = V: LET D = 1");
    add(table, "LET I = INT(I) / 2: LET K = INT(K) / 2: LET D = D * 2");
    add(table, "LET X = X + D * (I + K - INT(I + K))");
    add(table, "IF I + K <> 0 THEN %d", table->line - 10);
}

/* With a modulus there is no table: a value is lowered by taking the difference. */
static void add_many_heaps(Lookup *table, int modulus) {
    int count = table->heaps->count, routine = modulus ? SUM_LINE : LOOKUP_LINE;
    remark(table, N_("Some heap's Grundy value is changed so that the nim-sum becomes 0."));
    add_inputs(table);
    if (!modulus) {
        add_table(table);
    }
    add(table, modulus ? "LET S = 0" : "LET S = 0: LET J = 0");
    add(table, "FOR H = %d TO 1 STEP -1", count);
    add(table, "GOSUB %d", routine);
    if (!modulus) {
        add_nim_sum(table);
    }
    add(table, "LET S = X");
    add(table, "NEXT H");
    if (!modulus) {
        add(table, "LET J = S + 1");
    }
    add(table, "FOR H = %d TO 1 STEP -1", count);
    add(table, "GOSUB %d", routine);
    if (modulus) {
        add(table, "LET V = V - X");
        add(table, "IF S = 0 THEN V = SGN(A(H))");
    }
    add(table, "IF V %s 0 THEN %d", modulus ? ">" : "<>", table->line + 30);
    add(table, "NEXT H");
    add(table, "PRINT V, H");
    add(table, "END");
}

static void add_program(Lookup *table, int modulus) {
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
    if (count == 2 && !modulus) {
        add_two_heaps(table);
    } else {
        add_many_heaps(table, modulus);
    }
    table->line = (modulus ? SUM_LINE : LOOKUP_LINE) - 10;
    if (modulus) {
        add(table, "LET V = A(H)");
        if (modulus <= table->limit) {
            add(table, "LET V = V - %d * INT(V / %d)", modulus, modulus);
        }
        add_nim_sum(table);
    } else {
        table->line -= 10;
        remark(table, count == 2 ? N_("V is the value of the heap N if J = 0, or else the take "
                                      "that leaves it J - 1.")
                                 : N_("V is the value of the heap H if J = 0, or else the take "
                                      "that cancels the nim-sum J - 1."));
        add_lookup(table);
    }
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
    if (heaps->count > SEATED_MAX) {
        return;
    }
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
            text_printf(&keys, "{%s - gone%s - count * (which = %d)}", id, id, i);
        }
        bool is_last = (i + 1) % TYPED_MAX == 0 || i + 1 == heaps->count;
        text_add(&keys, !is_last ? " ↑ " : i < TYPED_MAX ? " В/О С/П " : " С/П");
    }
    declare(seat, "setup", "Сx");
    declare(seat, "hears", "take %s press %s", is_one ? "COUNT" : "WHICH COUNT", keys.bytes);
    declare(seat, "hears", "nothing press %s", keys.bytes);
    declare(seat, "answers", "take %s", is_one ? "X" : "Y - 1, X");
    text_free(&keys);
}

/* If the rows do not repeat soon, it serves only the heaps up to `largest`. */
static bool make_table(Lookup *table, int largest, Error *error) {
    fill(table);
    find_period(table);
    if (table->rows > largest + 1) {
        table->limit = largest;
        fill(table);
        table->rows = largest + 1;
        table->period = 0;
    }
    choose_radix(table);
    return table->rows * table->width <= ENTRIES_MAX ||
           fail(error, 0, N_("the strategy needs a table of %d entries, and the limit is %d"),
                table->rows * table->width, ENTRIES_MAX);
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
    int modulus = heaps->count > 1 ? find_modulus(heaps) : 0;
    if (modulus) {
        table.top = modulus - 1;
    } else if (!make_table(&table, largest, error)) {
        free(table.entries);
        return false;
    }
    add_program(&table, modulus);
    add_seat(&table, setup, seat);
    free(table.entries);
    return true;
}
