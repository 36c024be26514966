#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "workshop/compile/product.h"

void product_find_stops(const Product *product, int stops[CALC_MAX_STEPS]) {
    const Steps *steps = &product->steps;
    memset(stops, -1, CALC_MAX_STEPS * sizeof *stops);
    for (int at = 0, cell = 0; at < steps->count; cell += step_size(&steps->at[at++])) {
        if (steps->at[at].code == OP_STOP || steps->at[at].code == STEP_END) {
            stops[cell] = steps->at[at].stop;
        }
    }
}

static void add_comments(const Product *product, const BasicProgram *text, Listing *listing) {
    const Steps *steps = &product->steps;
    int last = BASIC_NO_LINE, cell = 0;
    for (const Step *step = steps->at; step < steps->at + steps->count; step++) {
        int line = basic_code_line_at(product->form->source->code, (uint32_t)step->line);
        line = line == BASIC_NO_LINE ? text->count - 1 : line;
        ListingStep *first = &listing->steps[cell];
        if (line != last) {
            const char *words = text->lines[line].text;
            utf8_copy(first->comment, sizeof first->comment, words + strspn(words, " \t"));
        }
        first->has_arrow = step->reg == 0 && step_goes_by_register(step);
        for (int end = cell + step_size(step); cell < end; cell++) {
            listing->steps[cell].line = text->lines[line].file_line;
        }
        last = line;
    }
}

/* So the address follows its step when the listing is edited. */
static void label_addresses(const Steps *steps, Listing *listing) {
    for (const Step *step = steps->at; step < steps->at + steps->count; step++) {
        if (step_goes_by_register(step)) {
            int cell = steps_address(steps, step->target);
            snprintf(listing->steps[cell].label, LISTING_NAME_SIZE, "at%02d", cell);
            listing->value_labels[step->reg].is_set = true;
        }
    }
}

static void say_keys(Text *notes, const Stop *stop, const char *keys) {
    for (int i = 0; i < stop->asks; i++) {
        text_printf(notes, "%s%s ", i > 0 ? "↑ " : "", *stop->names[i] ? stop->names[i] : "?");
    }
    text_add(notes, keys);
    if (*stop->prompt != '\0') {
        text_printf(notes, " (%s)", stop->prompt);
    }
}

static void say_stop(Text *notes, int cell, const Stop *stop) {
    text_say(notes, N_("Stop at %02d"), cell);
    if (stop->code > 0) {
        text_say(notes, N_(", showing %d"), stop->code);
    }
    if (stop->is_first_too) {
        text_say(notes, N_(", which shows nothing the first time"));
    }
    text_add(notes, ": ");
    for (const char *at = stop->text; *at != '\0'; at++) {
        if (*at != STOP_MARK) {
            text_add_char(notes, *at);
            continue;
        }
        int level = *++at - '0';
        const char *name = stop->shown[level];
        text_printf(notes, "[%c%s%s]", LEVEL_NAMES[level], name ? " = " : "", name ? name : "");
    }
    text_add(notes, *stop->text ? " → " : "");
    if (stop->is_end) {
        text_say(notes, N_("the end"));
    } else {
        say_keys(notes, stop, "С/П");
    }
    text_add_char(notes, '\n');
}

/* The instructions for the real calculator. */
static void write_notes(const Product *product, Listing *listing) {
    const Stop *stops = product->form->source->stops;
    int cells[CALC_MAX_STEPS];
    product_find_stops(product, cells);
    Text notes = {.lang = listing->lang};
    if (product_seed(product) != NO_REGISTER) {
        text_say(&notes, N_("For other random numbers, put any number from 0 to 1 into %s."),
                 program_value_name(product_seed(product)));
        text_add_char(&notes, '\n');
    }
    text_say(&notes, N_("To start, press "));
    say_keys(&notes, &stops[0], "В/О С/П");
    text_add_char(&notes, '\n');
    for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
        if (cells[cell] >= 0) {
            say_stop(&notes, cell, &stops[cells[cell]]);
        }
    }
    utf8_copy(listing->notes, sizeof listing->notes, text_string(&notes));
    text_free(&notes);
}

bool product_describe(const Product *product, const BasicProgram *text, Listing *listing,
                      Error *error) {
    const Steps *steps = &product->steps;
    Program *program = &listing->program;
    program->model = steps->model;
    program->has_model = program->has_angle = true;
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        program->has_value[reg] = steps->loaded >> reg & 1;
        program->values[reg] = steps->numbers[reg];
    }
    Assembly assembly = {0};
    steps_assemble(steps, &assembly);
    bool is_made = assembly_finish(&assembly, program, error);
    assembly_free(&assembly);
    if (!is_made) {
        return false;
    }
    add_comments(product, text, listing);
    label_addresses(steps, listing);
    write_notes(product, listing);
    return product_declare(product, program, error);
}
