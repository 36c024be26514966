#include "workshop/compile/compile.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "basic/parse/compile.h"
#include "basic/run/reference.h"
#include "workshop/compile/lower.h"
#include "workshop/compile/passes.h"
#include "workshop/compile/plan.h"
#include "workshop/compile/product.h"
#include "workshop/steps/passes.h"

static const struct {
    int64_t budget; /* of work */
    int trials;
} EFFORTS[] = {
    [EFFORT_FULL] = {1200000, 48},
    [EFFORT_LONG] = {7200000, 48},
    [EFFORT_QUICK] = {25000, 16},
    [EFFORT_NONE] = {0, 8},
};

/* A form as some choices made it, with the questions that they answered. */
typedef struct {
    uint64_t digest; /* 0 if there is none */
    bool is_sound;
    Form form;
    Choice asked[CHOICES_MAX];
    int asked_count;
} Improved;

typedef struct {
    CompileOptions options;
    BasicProgram text;
    BasicMachine *reference;
    Source source;
    Form plain;
    Improved improved[2]; /* most attempts change nothing in the form, or go back to the last */
    int latest;
    PlanMemory memory;
    Choices choices;
    Product product;
} Compiler;

static const Improved *improve(Compiler *compiler, Choices *choices, int64_t *work) {
    uint64_t digest = choices_digest(choices, ASK_ARRAY_PLACE);
    for (int i = 0; i < COUNT_OF(compiler->improved); i++) {
        const Improved *known = &compiler->improved[i];
        if (known->digest == digest) {
            choices->asked_count = known->asked_count;
            memcpy(choices->asked, known->asked, (size_t)known->asked_count * sizeof(Choice));
            compiler->latest = i;
            return known;
        }
    }
    Improved *made = &compiler->improved[1 - compiler->latest];
    form_copy(&made->form, &compiler->plain);
    compiler->source.is_refused = false;
    made->is_sound = form_improve(&made->form, choices);
    made->digest = digest;
    made->asked_count = choices->asked_count;
    memcpy(made->asked, choices->asked, (size_t)choices->asked_count * sizeof(Choice));
    *work += (int64_t)compiler->plain.count * (5 + compiler->plain.variable_count / 4) *
             (form_has_arrays(&compiler->plain) ? 2 : 1);
    return made;
}

static int preloads_of(const Steps *steps) {
    uint32_t loaded = steps->loaded;
    for (const Step *step = steps->at; step < steps->at + steps->count; step++) {
        loaded |= step_goes_by_register(step) ? 1U << step->reg : 0;
    }
    return __builtin_popcount(loaded);
}

/* Registers that are lacking weigh most, then steps, then the numbers to be keyed in beforehand. */
static int attempt(void *context, Choices *choices, int64_t *work) {
    Compiler *compiler = context;
    Product *product = &compiler->product;
    const Improved *improved = improve(compiler, choices, work);
    product->form = &improved->form;
    steps_free(&product->steps);
    if (!improved->is_sound ||
        !plan_steps(product->form, choices, &compiler->memory, &product->steps, work) ||
        !registers_allot(product->form, &product->steps, &product->allotment)) {
        *work += 20 + product->form->count;
        return SCORE_FAILED;
    }
    int count = product->steps.count;
    *work += 20 + count * (count + 100) / 80;
    if (compiler->options.forgoes_preloads) {
        product->steps.used = (1U << model_registers(compiler->options.model)) - 1;
    }
    steps_tighten(&product->steps, choices);
    int lacking = product->allotment.needed - model_registers(compiler->options.model);
    int length = steps_address(&product->steps, product->steps.count);
    return SCORE_STEP * (20 * (int)max_int(lacking, 0) + length) + preloads_of(&product->steps);
}

static void refuse_at(Compilation *result, const BasicProgram *text, int line, int column) {
    result->refusal = REFUSED_SOURCE;
    if (line >= 0 && line < text->count) {
        result->error.line = text->lines[line].file_line;
        result->column = column;
    }
}

static void refuse_source(const Compiler *compiler, Compilation *result) {
    const Source *source = &compiler->source;
    uint32_t at = source->refused_at;
    if (at == NO_ADDRESS) {
        refuse_at(result, &compiler->text, BASIC_NO_LINE, -1);
    } else {
        refuse_at(result, &compiler->text, basic_code_line_at(source->code, at),
                  source->code->instructions[at].column);
    }
}

/* The first fault that does not merely follow from another. */
static void refuse_fault(const BasicCode *code, const BasicProgram *text, Compilation *result) {
    const BasicFault *first = code->faults;
    for (const BasicFault *fault = first; fault < code->faults + code->count.faults; fault++) {
        if (fault->is_secondary != first->is_secondary ? first->is_secondary
                                                       : fault->line < first->line) {
            first = fault;
        }
    }
    fail(&result->error, 0, first->message, first->detail);
    refuse_at(result, text, first->line, first->column);
}

static bool read_source(Compiler *compiler, const char *text, Compilation *result) {
    if (!basic_program_read_as(&compiler->text, text, compiler->options.dialect, &result->error)) {
        result->refusal = REFUSED_SOURCE;
        return false;
    }
    result->line_count = compiler->text.count;
    result->lines = memory_new((size_t)result->line_count * sizeof(LineCost));
    for (int i = 0; i < result->line_count; i++) {
        const BasicLine *line = &compiler->text.lines[i];
        result->lines[i] = (LineCost){line->file_line, 0, memory_copy_string(line->text)};
    }
    if (compiler->text.count == 0) {
        result->refusal = REFUSED_SOURCE;
        fail(&result->error, 0, N_("there is no program"));
        return false;
    }
    BasicCode *code = memory_new(sizeof *code);
    basic_compile(&compiler->text, compiler->options.dialect, code);
    compiler->reference = basic_reference_new(code);
    basic_code_free(code);
    free(code);
    if (compiler->reference->code.count.faults > 0) {
        refuse_fault(&compiler->reference->code, &compiler->text, result);
        return false;
    }
    compiler->source = (Source){.code = &compiler->reference->code,
                                .model = compiler->options.model,
                                .assumes_positive = compiler->options.assumes_positive,
                                .forgoes_preloads = compiler->options.forgoes_preloads,
                                .error = &result->error};
    if (!lower(&compiler->plain, &compiler->source)) {
        refuse_source(compiler, result);
        return false;
    }
    return true;
}

static void measure(const Compiler *compiler, Compilation *result) {
    const Steps *steps = &compiler->product.steps;
    result->steps = steps_address(steps, steps->count);
    result->registers = compiler->product.allotment.needed;
    result->preloads = preloads_of(steps);
    for (int i = 0; i < result->line_count; i++) {
        result->lines[i].steps = 0;
    }
    for (const Step *step = steps->at; step < steps->at + steps->count; step++) {
        int line = basic_code_line_at(compiler->source.code, (uint32_t)step->line);
        result->lines[line == BASIC_NO_LINE ? result->line_count - 1 : line].steps +=
            step_size(step);
    }
}

/* Makes the program by the compiler's choices, and checks it. */
static Refusal finish(Compiler *compiler, Compilation *result) {
    int64_t work = 0;
    compiler->improved[0].digest = compiler->improved[1].digest = 0; /* so that it says why not */
    compiler->choices.asked_count = 0;
    if (attempt(compiler, &compiler->choices, &work) == SCORE_FAILED) {
        source_refuse_size(&compiler->source);
        refuse_source(compiler, result);
        return REFUSED_SOURCE;
    }
    measure(compiler, result);
    Model model = compiler->options.model;
    if (result->steps > model_steps(model) || result->registers > model_registers(model)) {
        fail(&result->error, 0,
             N_("the program does not fit the %s: steps needed %d of %d, registers %d of %d"),
             model_title(model), result->steps, model_steps(model), result->registers,
             model_registers(model));
        return REFUSED_SIZE;
    }
    Listing *listing = &result->listing;
    listing_init(listing, compiler->options.lang);
    utf8_copy(listing->title, sizeof listing->title,
              compiler->options.title ? compiler->options.title : "");
    if (!product_describe(&compiler->product, &compiler->text, listing, &result->error)) {
        result->error.line = 0;
        return REFUSED_SOURCE;
    }
    result->checked = product_check(&compiler->product, &listing->program, compiler->reference,
                                    EFFORTS[compiler->options.effort].trials, &result->error);
    if (result->checked == 0 && result->error.line > 0) {
        result->error.line = compiler->text.lines[result->error.line - 1].file_line;
    }
    return result->checked < 0 ? REFUSED_DIFFERENCE : REFUSED_NOT;
}

/* No search will halve a program, so one that is so long is refused the sooner. */
static void tune(Compiler *compiler) {
    CompileEffort effort = compiler->options.effort;
    int hopeless = SCORE_STEP * 2 * model_steps(compiler->options.model);
    if (EFFORTS[effort].budget > EFFORTS[EFFORT_QUICK].budget &&
        choices_tune(&compiler->choices, attempt, compiler, 0) > hopeless) {
        effort = EFFORT_QUICK;
    }
    choices_tune(&compiler->choices, attempt, compiler, EFFORTS[effort].budget);
}

/* Goes through a few random changes, and keeps those that give a program at all. */
static void shake(Compiler *compiler) {
    Choices *before = memory_new(sizeof *before);
    for (uint64_t round = 0; round < compiler->options.shake % 4; round++) {
        int64_t work = 0;
        *before = compiler->choices;
        choices_shake(&compiler->choices, compiler->options.shake + round, 6);
        compiler->choices.asked_count = 0;
        if (attempt(compiler, &compiler->choices, &work) == SCORE_FAILED) {
            compiler->choices = *before;
        }
    }
    free(before);
}

Compilation *compile_basic(const char *text, CompileOptions options) {
    Compilation *result = memory_new(sizeof *result);
    Compiler *compiler = memory_new(sizeof *compiler);
    result->error.lang = options.lang;
    result->column = -1;
    result->model = options.model;
    compiler->options = options;
    if (read_source(compiler, text, result)) {
        tune(compiler);
        shake(compiler);
        result->refusal = finish(compiler, result);
    }
    if (result->refusal == REFUSED_DIFFERENCE && options.shake == 0) {
        /* The inputs may have led past a stated limit, such as that of a loop's passes. */
        compiler->choices.is_plain = true;
        compiler->choices.fixed_count = 0;
        result->refusal = finish(compiler, result);
    }
    result->is_made = result->refusal == REFUSED_NOT;
    steps_free(&compiler->product.steps);
    plan_memory_free(&compiler->memory);
    form_free(&compiler->improved[0].form);
    form_free(&compiler->improved[1].form);
    form_free(&compiler->plain);
    source_free(&compiler->source);
    if (compiler->reference) {
        basic_machine_free(compiler->reference);
    }
    basic_program_free(&compiler->text);
    free(compiler);
    return result;
}

void compilation_free(Compilation *result) {
    for (int i = 0; i < result->line_count; i++) {
        free(result->lines[i].text);
    }
    free(result->lines);
    free(result);
}
