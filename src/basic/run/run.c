/* The run loop. It does the common case of the frequent instructions, and hands anything else,
 * with nothing changed, to basic_execute. Each instruction jumps straight to the next one's
 * handler, which lets the processor predict every such jump by itself. */
#include "basic/run/execute.h"

#include <float.h>
#include <math.h>

/* floor() is a call where the processor has no instruction for it. */
static inline double round_down(double x) {
#if defined(__x86_64__) && !defined(__SSE4_1__)
    if (x >= 0 && x < 0x1p52) {
        return (double)(int64_t)x;
    }
#endif
    return floor(x);
}

static inline bool goes_round(double counter, double limit, double step) {
    return step > 0 ? counter <= limit : step == 0 || counter >= limit;
}

/* The open loop of this subroutine that counts with `counter`, or else the mark under them. */
static inline BasicFrame *find_loop(BasicFrame *frame, uint32_t counter) {
    while (frame->counter != counter && frame->counter < BASIC_BOTTOM &&
           counter != BASIC_ANY_LOOP) {
        frame--;
    }
    return frame;
}

static inline double *element_1(const BasicArray *array, double subscript) {
    double at = subscript + array->offset;
    return at >= 0 && at < array->length ? array->numbers + (int32_t)at : NULL;
}

static inline double *element_2(const BasicArray *array, double first, double second) {
    double row = first + array->offset, column = second + array->offset;
    return row >= 0 && row < array->rows && column >= 0 && column < array->columns
               ? array->numbers + (int32_t)row * (size_t)array->extents[1] + (int32_t)column
               : NULL;
}

#define A slots[at->a]
#define B slots[at->b]
#define C slots[at->c]
#define NEXT                                                                                       \
    at++;                                                                                          \
    goto *HANDLERS[at->op]

#define SET(expression)                                                                            \
    A = (expression);                                                                              \
    NEXT

#define SET_IF_FINITE(expression)                                                                  \
    value = (expression);                                                                          \
    if (__builtin_expect(!(fabs(value) <= DBL_MAX), 0)) {                                          \
        goto other;                                                                                \
    }                                                                                              \
    SET(value)

/* The budget pays at a jump for the instructions since the last one. */
#define JUMP(address)                                                                              \
    budget -= at + 1 - entered;                                                                    \
    entered = at = start + (address);                                                              \
    if (__builtin_expect(budget <= 0, 0)) {                                                        \
        goto pause;                                                                                \
    }                                                                                              \
    goto *HANDLERS[at->op]

#define JUMP_IF(condition, address)                                                                \
    if (condition) {                                                                               \
        JUMP(address);                                                                             \
    }                                                                                              \
    NEXT

#define WITH(found, assignment)                                                                    \
    element = (found);                                                                             \
    if (__builtin_expect(!element, 0)) {                                                           \
        goto other;                                                                                \
    }                                                                                              \
    (assignment);                                                                                  \
    NEXT

/* clang-format off */
BasicStatus basic_machine_run(BasicMachine *machine, int64_t budget) {
    static const void *const HANDLERS[BASIC_OP_COUNT] = {
        [BASIC_OP_MOVE] = &&move, &&add, &&subtract, &&multiply, &&divide, &&power, &&other,
        [BASIC_OP_NEGATE] = &&negate, &&whole, &&other, &&other, &&other, &&other, &&absolute, &&sign,
        [BASIC_OP_SQR] = &&root, &&sine, &&cosine, [BASIC_OP_TAN ... BASIC_OP_ATN] = &&other, &&exponent,
        [BASIC_OP_EXP10 ... BASIC_OP_FROM_SECONDS] = &&other,
        [BASIC_OP_EQUAL] = &&equal, &&unequal, &&less, &&at_most, &&both, &&either, &&other, &&other,
        [BASIC_OP_JUMP] = &&jump, &&jump_equal, &&jump_unequal, &&jump_less, &&jump_at_most,
        [BASIC_OP_GOSUB] = &&gosub, &&back, &&other,
        [BASIC_OP_ENTER] = &&enter, &&repeat, &&open_loop, &&next,
        [BASIC_OP_GET_1] = &&get_1, &&put_1, &&get_2, &&put_2,
        [BASIC_OP_CALL] = &&call, &&result,
        [BASIC_OP_GET ... BASIC_OP_END] = &&other,
    };
    const BasicInstruction *const start = machine->code.instructions;
    const BasicInstruction *at = start + machine->address, *entered = at;
    double *const slots = machine->code.numbers;
    const BasicArray *const arrays = machine->arrays;
    BasicFrame *top = machine->frames + machine->top, *frame;
    const BasicSymbol *function;
    double value, *element;
    BasicStatus status;
    goto *HANDLERS[at->op];

move:         SET(B);
add:          SET_IF_FINITE(B + C);
subtract:     SET_IF_FINITE(B - C);
multiply:     SET_IF_FINITE(B * C);
divide:       SET_IF_FINITE(B / C);

power:        SET_IF_FINITE(C == 2 ? B * B : pow(B, C));
negate:       SET(-B);
whole:        SET(round_down(B));
absolute:     SET(fabs(B));
sign:         SET((B > 0) - (B < 0));
root:         SET_IF_FINITE(sqrt(B));
sine:         SET(sin(B));
cosine:       SET(cos(B));
exponent:     SET_IF_FINITE(exp(B));
equal:        SET(-(B == C));
unequal:      SET(-(B != C));
less:         SET(-(B < C));
at_most:      SET(-(B <= C));
jump:         JUMP(at->c);
jump_equal:   JUMP_IF(A == B, at->c);
jump_unequal: JUMP_IF(A != B, at->c);
jump_less:    JUMP_IF(A < B, at->c);
jump_at_most: JUMP_IF(A <= B, at->c);
get_1:        WITH(element_1(&arrays[at->index], B), A = *element);
put_1:        WITH(element_1(&arrays[at->index], B), *element = A);
get_2:        WITH(element_2(&arrays[at->index], B, C), A = *element);
put_2:        WITH(element_2(&arrays[at->index], B, C), *element = A);
enter:        JUMP_IF(!goes_round(A, B, slots[at->b + 1]), at->c);

both:
    if (!basic_fits_bits(B) || !basic_fits_bits(C)) {
        goto other;
    }
    SET((int32_t)B & (int32_t)C);
either:
    if (!basic_fits_bits(B) || !basic_fits_bits(C)) {
        goto other;
    }
    SET((int32_t)B | (int32_t)C);

repeat:
    value = A + slots[at->b + 1];
    if (goes_round(value, B, slots[at->b + 1]) && fabs(value) <= DBL_MAX) {
        A = value;
        JUMP(at->c);
    }
    SET_IF_FINITE(value);
open_loop:
    frame = find_loop(top, at->a);
    frame = frame->counter == at->a ? frame : top + 1;
    if (!goes_round(A, B, slots[at->b + 1]) && at->c) {
        top = frame - 1;
        JUMP(at->c);
    }
    if (frame > machine->frames + BASIC_FRAME_MAX) {
        goto other;
    }
    top = frame;
    *top = (BasicFrame){at->a, (uint32_t)(at + 1 - start), B, slots[at->b + 1]};
    NEXT;
next:
    frame = find_loop(top, at->a);
    if (frame->counter >= BASIC_BOTTOM) {
        goto other;
    }
    value = slots[frame->counter] + frame->step;
    if (!(fabs(value) <= DBL_MAX)) {
        goto other;
    }
    slots[frame->counter] = value;
    if (goes_round(value, frame->limit, frame->step)) {
        top = frame;
        JUMP(frame->address);
    }
    top = frame - 1;
    NEXT;

gosub:
    if (top == machine->frames + BASIC_FRAME_MAX) {
        goto other;
    }
    (++top)->counter = BASIC_SUBROUTINE;
    top->address = (uint32_t)(at + 1 - start);
    JUMP(at->c);
back:
    frame = find_loop(top, BASIC_SUBROUTINE);
    if (frame->counter == BASIC_BOTTOM) {
        goto other;
    }
    top = frame - 1;
    JUMP(frame->address);

call:
    function = &machine->code.symbols[at->index];
    if (!function->entry || function->rank != at->c || machine->call_count == BASIC_NESTING_MAX) {
        goto other;
    }
    slots[function->slot] = B;
    machine->calls[machine->call_count++] = (uint32_t)(at - start);
    JUMP(function->entry);
result:
    slots[start[machine->calls[--machine->call_count]].a] = B;
    JUMP(machine->calls[machine->call_count] + 1);

other:
    machine->last = (uint32_t)(at - start);
    machine->address = machine->last + 1;
    machine->top = (uint32_t)(top - machine->frames);
    machine->budget = budget - (at + 1 - entered);
    status = basic_execute(machine, at);
    budget = machine->budget;
    if (status != BASIC_GOES_ON || budget <= 0) {
        return status;
    }
    top = machine->frames + machine->top;
    entered = at = start + machine->address;
    goto *HANDLERS[at->op];

pause:
    machine->last = machine->address = (uint32_t)(at - start);
    machine->top = (uint32_t)(top - machine->frames);
    return BASIC_GOES_ON;
}
/* clang-format on */
