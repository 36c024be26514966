/* Searches for the shortest idioms of src/workshop/steps/.
 *
 *     build/idioms numbers > src/workshop/steps/number_table.c
 *     build/idioms functions [LONGEST]     prints the shortest runs with no jump, for idioms.c
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "calc/machine.h"
#include "workshop/steps/idioms.h"

static bool compute(int code, Dec y, Dec x, Dec *result) {
    CalcState state = {.model = MODEL_MK61};
    if (code == OP_NEGATE) {
        *result = dec_normalize(dec_negate(x));
        return true;
    }
    return function_evaluate(&state, (uint8_t)code, y, x, result) == CALC_FAULT_NONE &&
           dec_is_regular(dec_normalize(*result));
}

/* Numbers */

enum { FOUND_MAX = 4000, KEYS_MAX = 4 };

typedef struct {
    NumberIdiom rows[FOUND_MAX];
    int count;
} Table;

/* What people write: a number of up to three digits and no great size, a ninth such as 0.22222222,
 * or what two keys give, such as the root of 2. */
static bool is_wanted(Dec number, int keys) {
    uint32_t digits = nibbles_of(number).mantissa;
    bool is_short = (digits & 0xFFFFF) == 0 && abs(nibbles_of(number).exponent) < 9;
    return keys <= 2 || ((is_short || digits % 0x11111111 == 0) && dec_to_double(number) > -1 &&
                         fabs(log10(fabs(dec_to_double(number)))) < (is_short ? 9 : 2));
}

static void note(Table *table, Dec number, Spelling keys) {
    if (!dec_is_regular(number) || number_type(number).count <= keys.count ||
        !is_wanted(number, keys.count)) {
        return;
    }
    int at = 0;
    while (at < table->count && table->rows[at].nibbles != dec_nibbles(number)) {
        at++;
    }
    if (at < FOUND_MAX && (at == table->count || keys.count < table->rows[at].keys.count)) {
        table->count += at == table->count;
        table->rows[at] = (NumberIdiom){dec_nibbles(number), keys};
    }
}

/* Only keys that every model has, and that do not mind the angle switch. */
static void extend(Table *table, Dec number, Spelling keys) {
    static const uint8_t FUNCTIONS[] = {OP_RECIPROCAL, OP_SQUARE, OP_SQRT, OP_POW10,
                                        OP_EXP,        OP_LG,     OP_LN,   OP_NEGATE};
    note(table, number, keys);
    for (int i = 0; i < COUNT_OF(FUNCTIONS) && keys.count < KEYS_MAX; i++) {
        Spelling longer = keys;
        Dec result;
        longer.codes[longer.count++] = FUNCTIONS[i];
        bool is_safe = FUNCTIONS[i] != OP_NEGATE || keys.codes[0] != OP_PI; /* π ends no exponent */
        if (is_safe && compute(FUNCTIONS[i], number, number, &result) && dec_is_regular(result)) {
            extend(table, result, longer);
        }
    }
}

static int compare_rows(const void *a, const void *b) {
    uint64_t first = ((const NumberIdiom *)a)->nibbles, second = ((const NumberIdiom *)b)->nibbles;
    return (first > second) - (first < second);
}

static void print_numbers(void) {
    static Table table;
    extend(&table, dec_pi(), (Spelling){1, {OP_PI}});
    for (int whole = 1; whole < 100; whole++) {
        extend(&table, dec_from_int(whole), number_type(dec_from_int(whole)));
        extend(&table, dec_from_double(whole / 10.0), number_type(dec_from_double(whole / 10.0)));
    }
    qsort(table.rows, (size_t)table.count, sizeof *table.rows, compare_rows);
    printf("/* Written by tools/idioms.c. */\n#include \"workshop/steps/idioms.h\"\n\n");
    printf("/* clang-format off */\nconst NumberIdiom NUMBER_IDIOMS[] = {\n");
    for (const NumberIdiom *row = table.rows; row < table.rows + table.count; row++) {
        char text[DEC_TEXT_SIZE];
        printf("    {0x%012llX, {%d, {", (unsigned long long)row->nibbles, row->keys.count);
        for (int i = 0; i < row->keys.count; i++) {
            printf("%s0x%02X", i > 0 ? ", " : "", row->keys.codes[i]);
        }
        printf("}}}, /* %s:", dec_format_short(dec_from_nibbles(row->nibbles), text));
        for (int i = 0; i < row->keys.count; i++) {
            printf(" %s", opcode_info(row->keys.codes[i])->name);
        }
        printf(" */\n");
    }
    printf(
        "};\n/* clang-format on */\n\nconst int NUMBER_IDIOM_COUNT = COUNT_OF(NUMBER_IDIOMS);\n");
}

/* Functions */

enum { LONGEST = 10, ALPHABET_MAX = 24, DEPTH_MAX = 3, SHOWN_MAX = 5 };

typedef struct {
    const char *title;
    bool takes_negatives;
    IdiomStep alphabet[ALPHABET_MAX]; /* up to a zero */
} Quest;

/* Only the levels that the idiom itself has filled. */
typedef struct {
    Dec levels[DEPTH_MAX], x1;
    int depth;
    bool has_x1;
} Stack;

static bool press(Stack *stack, const IdiomStep *step) {
    OpcodeStack effect =
        step->code == STEP_NUMBER ? STACK_PUSH : opcode_info((uint8_t)step->code)->stack;
    Dec *top = &stack->levels[stack->depth - 1], x = *top;
    if (effect == STACK_PUSH || effect == STACK_COPY || effect == STACK_LAST_X) {
        if (stack->depth == DEPTH_MAX || (effect == STACK_LAST_X && !stack->has_x1)) {
            return false;
        }
        top[1] = effect == STACK_PUSH ? dec_from_double(step->number)
                                      : dec_normalize(effect == STACK_COPY ? x : stack->x1);
        stack->depth++;
        return true;
    }
    bool takes_two = effect != STACK_UNARY && effect != STACK_NEGATE;
    if (takes_two && stack->depth < 2) {
        return false;
    }
    stack->has_x1 = effect != STACK_NEGATE; /* see steps_spell */
    stack->x1 = x;
    if (effect == STACK_SWAP) {
        *top = top[-1];
        top[-1] = x;
        return true;
    }
    stack->depth -= effect == STACK_BINARY;
    return compute(step->code, takes_two ? top[-1] : x, x, &stack->levels[stack->depth - 1]);
}

static bool is_floor(const Quest *quest, const IdiomStep *const *steps, int count) {
    static const double SAMPLES[] = {
        0,  1e-20, 0.004,     0.5,       0.55555555, 0.99999999, 1,        1.4444445, 9.9999999,
        10, 99.5,  9999999.9, 12345678., 99999999.,  1e8,        1.234e11, 1e60};
    for (int i = 0; i < COUNT_OF(SAMPLES) * (1 + quest->takes_negatives); i++) {
        double x = SAMPLES[i % COUNT_OF(SAMPLES)] * (i < COUNT_OF(SAMPLES) ? 1 : -1);
        Stack stack = {.levels = {dec_from_double(x)}, .depth = 1};
        for (int at = 0; at < count; at++) {
            if (!press(&stack, steps[at])) {
                return false;
            }
        }
        if (stack.levels[0].bits != dec_from_double(floor(x)).bits) {
            return false;
        }
    }
    return true;
}

/* One number is carried along, and only a run that is right for it meets the others. */
static void deepen(const Quest *quest, const IdiomStep **steps, int count, int length, Stack stack,
                   int *found) {
    if (count == length && stack.depth == 1 &&
        dec_to_double(stack.levels[0]) == (quest->takes_negatives ? -38 : 37) &&
        is_floor(quest, steps, count) && (*found)++ < SHOWN_MAX) {
        for (int at = 0; at < count; at++) {
            steps[at]->code == STEP_NUMBER
                ? printf(" %.8g", steps[at]->number)
                : printf(" %s", opcode_info((uint8_t)steps[at]->code)->name);
        }
        printf("\n");
    }
    for (const IdiomStep *step = quest->alphabet; step->code && count < length; step++) {
        Stack next = stack;
        steps[count] = step;
        if (press(&next, step) && next.depth <= length - count) {
            deepen(quest, steps, count + 1, length, next, found);
        }
    }
}

#define KEY(key)                                                                                   \
    { .code = (key) }
#define NUMBER(value)                                                                              \
    { .code = STEP_NUMBER, .number = (value) }
#define COMMON KEY(OP_ENTER), KEY(OP_SWAP), KEY(OP_LAST_X), KEY(OP_ADD), KEY(OP_SUB), NUMBER(1)

static void print_functions(int longest) {
    static const Quest QUESTS[] = {
        {"INT of a number that is not negative, on the Б3-34",
         false,
         {COMMON, NUMBER(0.5), NUMBER(0.55555555), NUMBER(1e7), KEY(OP_MUL), KEY(OP_DIV)}},
        {"INT of any number, on the МК-61",
         true,
         {COMMON, NUMBER(0.5), KEY(OP_WHOLE), KEY(OP_FRACTION), KEY(OP_SIGN), KEY(OP_ABS),
          KEY(OP_NEGATE), KEY(OP_MAX), KEY(OP_SQUARE)}},
    };
    for (const Quest *quest = QUESTS; quest < QUESTS + COUNT_OF(QUESTS); quest++) {
        const IdiomStep *steps[LONGEST];
        Stack start = {.levels = {dec_from_double(quest->takes_negatives ? -37.7 : 37.7)},
                       .depth = 1};
        int found = 0;
        printf("%s:\n", quest->title);
        for (int length = 1; length <= longest && found == 0; length++) {
            deepen(quest, steps, 0, length, start, &found);
        }
        printf(" (%d found)\n", found);
    }
}

int main(int count, char **words) {
    if (count == 2 && strcmp(words[1], "numbers") == 0) {
        print_numbers();
    } else if (count >= 2 && strcmp(words[1], "functions") == 0) {
        print_functions((int)clamp_int(count > 2 ? strtol(words[2], NULL, 10) : 8, 1, LONGEST));
    } else {
        fprintf(stderr, "usage: idioms numbers | functions [LONGEST]\n");
        return 2;
    }
    return 0;
}
