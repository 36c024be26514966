/* The run loop. It does the common case of the frequent instructions, and hands anything else,
 * with nothing changed, to basic_execute. Each step jumps straight to the next one's handler,
 * which lets the processor predict every such jump by itself. A handler has a second entry, for
 * when its first operand is the last result: that saves the wait for a store and a load. */
#include "basic/run/execute.h"
#include "basic/run/plan.h"

#include <float.h>
#include <math.h>

/* Or gcc gives all the handlers a few shared jumps. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-crossjumping", "no-gcse")
#endif

/* The oldest x86-64 has no instruction for floor(), so the compiler makes it a call. */
static inline double round_down(double x) {
#if defined(__x86_64__) && !defined(__SSE4_1__)
    if (__builtin_expect(__builtin_cpu_supports("sse4.1") != 0, 1)) {
        __asm__("roundsd $9, %0, %0" : "+x"(x));
        return x;
    }
#endif
    return floor(x);
}

static inline double *element_1(const BasicArray *array, double subscript) {
    double at = subscript + array->offsets[0];
    return at >= 0 && at < array->length ? array->numbers + (int64_t)at : NULL;
}

static inline double *element_2(const BasicArray *array, double first, double second) {
    double row = first + array->offsets[0], column = second + array->offsets[1];
    return row >= 0 && row < array->rows && column >= 0 && column < array->columns
               ? array->numbers + (int32_t)row * (size_t)array->extents[1] + (int32_t)column
               : NULL;
}

/* Does all the rounds of a filling loop but the last, if it goes up by whole numbers within the
 * array. Returns their number. */
static int64_t fill_upwards(const BasicArray *array, double *counter, double limit, double step,
                            double value) {
    double *element = element_1(array, *counter);
    if (!element || !element_1(array, limit) || !(step >= 1 && step <= limit - *counter) ||
        step != round_down(step) || *counter != round_down(*counter) || fabs(limit) > INT32_MAX) {
        return 0;
    }
    int64_t stride = (int64_t)step, rounds = (int64_t)(round_down(limit) - *counter) / stride;
    for (int64_t i = 0; i < rounds; i++) {
        element[i * stride] = value;
    }
    *counter += (double)(rounds * stride);
    return rounds;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): these take labels, and jump */
#define A (*at->a)
#define B (*at->b)
#define C (*at->c)
#define NEXT goto *(++at)->handler

#define NEED(condition)                                                                            \
    if (__builtin_expect(!(condition), 0)) {                                                       \
        goto other;                                                                                \
    }

/* Both entries of a handler; x is its operand b. */
#define ON(name)                                                                                   \
    name:                                                                                          \
    x = B;                                                                                         \
    name##_chained:

#define BOTH(name)                                                                                 \
    { &&name, &&name##_chained }
#define ONE(name)                                                                                  \
    { &&name, &&name }

#define SET(expression)                                                                            \
    A = x = (expression);                                                                          \
    NEXT

/* `skipped` is the number of further steps whose work the expression does. */
#define SET_FUSED(skipped, expression)                                                             \
    x = (expression);                                                                              \
    NEED(fabs(x) <= DBL_MAX)                                                                       \
    at += (skipped);                                                                               \
    SET(x)

#define SET_FINITE(expression) SET_FUSED(0, expression)

#define JUMP(step, cost)                                                                           \
    budget -= (cost);                                                                              \
    at = (step);                                                                                   \
    if (__builtin_expect(budget <= 0, 0)) {                                                        \
        goto pause;                                                                                \
    }                                                                                              \
    goto * at->handler

/* To the step's own target. */
#define LEAP                                                                                       \
    budget -= at->cost;                                                                            \
    landing = at->landing;                                                                         \
    at = at->target;                                                                               \
    if (__builtin_expect(budget <= 0, 0)) {                                                        \
        goto pause;                                                                                \
    }                                                                                              \
    goto *landing

#define JUMP_IF(condition)                                                                         \
    if (condition) {                                                                               \
        LEAP;                                                                                      \
    }                                                                                              \
    NEXT

/* NOLINTEND(bugprone-macro-parentheses) */

/* For what cannot know how many instructions it stands for, as a return cannot. */
enum { USUAL_COST = 16 };

/* clang-format off */
BasicStatus basic_machine_run(BasicMachine *machine, int64_t budget) {
    static const void *const HANDLERS[STEP_COUNT][2] = {
        [STEP_OTHER] = ONE(other),
        [STEP_MOVE] = BOTH(move), BOTH(add), BOTH(subtract), BOTH(subtract_from), BOTH(multiply),
        [STEP_DIVIDE] = BOTH(divide), BOTH(divide_into), BOTH(power), BOTH(modulo), BOTH(negate),
        [STEP_INT] = BOTH(whole), BOTH(fix), BOTH(nearest), BOTH(fit_16), BOTH(fit_32),
        [STEP_ABS] = BOTH(absolute), BOTH(sign), BOTH(root), BOTH(sine), BOTH(cosine),
        [STEP_EXP] = BOTH(exponent), BOTH(equal), BOTH(unequal), BOTH(less), BOTH(at_most),
        [STEP_AND] = BOTH(both), BOTH(either), ONE(jump), BOTH(if_equal), BOTH(if_unequal),
        [STEP_JUMP_LESS] = BOTH(if_less), BOTH(if_at_least), BOTH(if_at_most), BOTH(if_greater),
        [STEP_GOSUB] = ONE(gosub), ONE(back), ONE(enter), ONE(repeat), ONE(next),
        [STEP_GET_1] = BOTH(get_1), BOTH(put_1), BOTH(get_2), BOTH(put_2), ONE(call), BOTH(result),
        [STEP_QUOTIENT] = BOTH(quotient), BOTH(product_plus), BOTH(product_from),
        [STEP_GET_EQUAL] = BOTH(get_equal), BOTH(get_unequal), ONE(fill),
    };
    const BasicStep *start, *at;
    const BasicInstruction *instruction;
    const BasicSymbol *function;
    const void *landing;
    BasicFrame *top;
    double x, step, *element;
    BasicStatus status;

resume:
    if (!machine->has_handlers) {
        basic_plan(machine);
        for (uint32_t i = 0; i < machine->code.count.instructions; i++) {
            BasicStep *each = &machine->steps[i];
            each->handler = each->is_watched ? &&watch : HANDLERS[each->kind][each->is_chained];
        }
        for (uint32_t i = 0; i < machine->code.count.instructions; i++) {
            BasicStep *each = &machine->steps[i];
            if (each->has_target) {
                each->landing =
                    each->carries ? HANDLERS[each->target->kind][1] : each->target->handler;
            }
        }
        machine->has_handlers = true;
    }
    start = machine->steps;
    at = start + machine->address;
    top = machine->frames + machine->top;
    x = *at[-1].a;
    goto *at->handler;

ON(move)          SET(x);
ON(add)           SET_FINITE(x + C);
ON(subtract)      SET_FINITE(x - C);
ON(subtract_from) SET_FINITE(C - x);
ON(multiply)      SET_FINITE(x * C);
ON(divide)        SET_FINITE(x / C);
ON(divide_into)   SET_FINITE(C / x);
ON(quotient)      SET_FUSED(1, round_down(x / C));
ON(product_plus)  SET_FUSED(1, x * C + *at[1].c);
ON(product_from)  SET_FUSED(1, *at[1].c - x * C);
ON(power)         SET_FINITE(C == 2 ? x * x : pow(x, C));
ON(negate)        SET(-x);
ON(whole)         SET(round_down(x));
ON(fix)           SET(trunc(x));
ON(nearest)       NEED(fabs(x) < 0x1p51) SET((double)(int64_t)(x + copysign(BASIC_UNDER_HALF, x)));
ON(fit_16)        NEED(x >= INT16_MIN && x <= INT16_MAX) SET(x);
ON(fit_32)        NEED(basic_fits_bits(x)) SET(x);
ON(absolute)      SET(fabs(x));
ON(sign)          SET((x > 0) - (x < 0));
ON(root)          NEED(x >= 0) SET(sqrt(x));
ON(sine)          SET(sin(x));
ON(cosine)        SET(cos(x));
ON(exponent)      SET_FINITE(exp(x));
ON(equal)         SET(-(x == C));
ON(unequal)       SET(-(x != C));
ON(less)          SET(-(x < C));
ON(at_most)       SET(-(x <= C));
ON(both)          NEED(basic_fits_bits(x) && basic_fits_bits(C)) SET((int32_t)x & (int32_t)C);
ON(either)        NEED(basic_fits_bits(x) && basic_fits_bits(C)) SET((int32_t)x | (int32_t)C);
ON(modulo)        NEED(x >= 0 && x <= INT32_MAX && C >= 1 && C <= INT32_MAX)
                  SET((int32_t)x % (int32_t)C);

jump:             LEAP;
ON(if_equal)      JUMP_IF(!islessgreater(x, C));
ON(if_unequal)    JUMP_IF(islessgreater(x, C));
ON(if_less)       JUMP_IF(x < C);
ON(if_at_least)   JUMP_IF(x >= C);
ON(if_at_most)    JUMP_IF(x <= C);
ON(if_greater)    JUMP_IF(x > C);

ON(get_1)         NEED(element = element_1(*at->array, x)) SET(*element);
ON(put_1)         NEED(element = element_1(*at->array, x)) *element = A; NEXT;
ON(get_2)         NEED(element = element_2(*at->array, x, C)) SET(*element);
ON(put_2)         NEED(element = element_2(*at->array, x, C)) *element = A; NEXT;

ON(get_equal)     NEED(element = element_1(*at->array, x)) x = *element; at++;
                  JUMP_IF(!islessgreater(x, C));
ON(get_unequal)   NEED(element = element_1(*at->array, x)) x = *element; at++;
                  JUMP_IF(islessgreater(x, C));

fill:
    budget -= fill_upwards(*at->array, at->b, at[1].b[0], at[1].b[1], A);
    goto put_1;
enter:
    step = at->b[1];
    JUMP_IF(step > 0 ? A > B : step < 0 && A < B);
repeat:
    step = at->b[1];
    x = A + step;
    if (__builtin_expect(step > 0, 1) ? x <= B : step < 0 && x >= B) {
        A = x;
        LEAP;
    }
    NEED(step != 0)
    SET_FINITE(x);
next:
    instruction = &machine->code.instructions[at - start];
    NEED(top->counter == instruction->a ||
         (instruction->a == BASIC_ANY_LOOP && top->counter < BASIC_BOTTOM))
    element = &machine->code.numbers[top->counter];
    x = *element + top->step;
    NEED(top->step > 0 ? x <= top->limit : top->step < 0 && x >= top->limit)
    *element = x;
    JUMP(start + top->address, USUAL_COST);

gosub:
    NEED(top < machine->frames + BASIC_FRAME_MAX)
    (++top)->counter = at->mark;
    top->address = (uint32_t)(at + 1 - start);
    LEAP;
back:
    NEED(top->counter == at->mark)
    top--;
    JUMP(start + top[1].address, USUAL_COST);

call:
    instruction = &machine->code.instructions[at - start];
    function = &machine->code.symbols[instruction->index];
    NEED(function->entry && function->rank == instruction->c &&
         machine->call_count < BASIC_NESTING_MAX)
    machine->code.numbers[function->slot] = B;
    machine->calls[machine->call_count++] = (uint32_t)(at - start);
    JUMP(start + function->entry, USUAL_COST);
ON(result)
    at = start + machine->calls[--machine->call_count];
    A = x;
    JUMP(at + 1, USUAL_COST);

watch:
    if (basic_watch_line(machine, (uint32_t)(at - start))) {
        machine->last = machine->address = (uint32_t)(at - start);
        machine->top = (uint32_t)(top - machine->frames);
        return BASIC_STEPPED;
    }
    budget -= USUAL_COST;
    goto *HANDLERS[at->kind][0];

other:
    machine->last = (uint32_t)(at - start);
    machine->address = machine->last + 1;
    machine->top = (uint32_t)(top - machine->frames);
    machine->budget = budget - USUAL_COST;
    status = basic_execute(machine, &machine->code.instructions[machine->last]);
    budget = machine->budget;
    if (status != BASIC_GOES_ON || budget <= 0) {
        return status;
    }
    goto resume;

pause:
    machine->last = machine->address = (uint32_t)(at - start);
    machine->top = (uint32_t)(top - machine->frames);
    return BASIC_GOES_ON;
}
/* clang-format on */
