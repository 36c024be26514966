/* PRINT, INPUT, STOP and END, and the rules by which they share one С/П (docs/compiler.md). */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "workshop/compile/lowering.h"

static void add_space(Text *text) {
    if (text->length > 0 && text->bytes[text->length - 1] != ' ') {
        text_add_char(text, ' ');
    }
}

static void trim(Text *text, const char *ends) {
    while (text->length > 0 && strchr(ends, text->bytes[text->length - 1])) {
        text_truncate(text, text->length - 1);
    }
}

/* Runs of blanks become one. False if it is no constant. */
static bool add_string(Lowering *lowering, uint32_t slot, Text *text) {
    if (lowering->code->string_slots[slot].kind != BASIC_SLOT_CONSTANT) {
        return lower_refuse_word(lowering);
    }
    const BasicString *string = &lowering->code->strings[slot];
    for (uint32_t i = 0; i < string->length; i++) {
        if (string->chars[i] == ' ' || utf8_is_control(string->chars[i])) {
            add_space(text);
        } else {
            text_add_code_point(text, string->chars[i]);
            lowering->has_words = true;
        }
    }
    return true;
}

void lower_stop(Lowering *lowering, Stop stop) {
    Statement *statement = lower_add(lowering, DO_STOP);
    statement->stop = source_add_stop(lowering->source, stop);
    statement->count = stop.shows;
    memcpy(statement->items, lowering->shown, sizeof statement->items);
    if (stop.is_end) {
        lowering->tail = NOWHERE;
        return;
    }
    statement = lower_add(lowering, DO_TAKE);
    statement->count = stop.asks;
    memcpy(statement->items, lowering->typed, sizeof statement->items);
}

static bool ends_print(const BasicCode *code, uint32_t address) {
    int line = basic_code_line_at(code, address);
    for (uint32_t at = address + 1; at < code->end && basic_code_line_at(code, at) == line; at++) {
        const BasicInstruction *later = &code->instructions[at];
        if (later->op >= BASIC_OP_PRINT_NUMBER && later->op <= BASIC_OP_PRINT_LINE) {
            return later->column != code->instructions[address].column;
        }
    }
    return true;
}

void lower_print(Lowering *lowering, const BasicInstruction *instruction) {
    Text *text = &lowering->text;
    if (instruction->op == BASIC_OP_PRINT_STRING) {
        add_string(lowering, instruction->b, text);
    } else if (instruction->op != BASIC_OP_PRINT_NUMBER) {
        if (basic_op_info(instruction->op)->b == BASIC_USE_READ) {
            lower_read_any(lowering, instruction->b);
        }
        add_space(text);
    } else if (lowering->shown_count == STACK_DEPTH) {
        source_refuse(lowering->source, lowering->address,
                      N_("the stack shows four numbers at most: split this PRINT"));
    } else {
        int value = lower_read(lowering, instruction->b);
        int variable = expr_as_variable(lowering->exprs, value);
        lower_set(lowering, lowering->shown[lowering->shown_count], value);
        lowering->shown_names[lowering->shown_count] =
            variable < 0 ? NULL : lowering->form->variables[variable].name;
        add_space(text);
        text_printf(text, "%c%d ", STOP_MARK, lowering->shown_count++);
    }
    if (!ends_print(lowering->code, lowering->address)) {
        return;
    }
    trim(text, " ");
    if (text->length > 0) {
        Stop stop = {.text = text->bytes,
                     .shows = lowering->shown_count,
                     .is_print = true,
                     .has_news = lowering->has_words};
        memcpy(stop.shown, lowering->shown_names, sizeof stop.shown);
        lower_stop(lowering, stop);
    }
    text_clear(text);
    lowering->shown_count = 0;
    lowering->has_words = false;
}

/* The name of the variable or the array that the number in `slot` ends up in. */
static const char *name_of_goal(const BasicCode *code, uint32_t slot, uint32_t address) {
    while (code->number_slots[slot].kind == BASIC_SLOT_TEMPORARY && ++address < code->end) {
        const BasicInstruction *user = &code->instructions[address];
        const BasicOpInfo *info = basic_op_info(user->op);
        if (info->has_symbol && info->a == BASIC_USE_READ && user->a == slot) {
            return code->symbols[user->index].name;
        }
        if (info->a == BASIC_USE_WRITE && info->b == BASIC_USE_READ && user->b == slot) {
            slot = user->a;
        }
    }
    for (uint32_t i = 0; i < code->count.symbols; i++) {
        if (code->symbols[i].kind == BASIC_SYMBOL_NUMBER && code->symbols[i].slot == slot) {
            return code->symbols[i].name;
        }
    }
    return "";
}

void lower_input(Lowering *lowering, const BasicInstruction *instruction) {
    const BasicCode *code = lowering->code;
    Stop stop = {.asks = (int)code->strings[instruction->c].length};
    if (stop.asks > STACK_DEPTH) {
        source_refuse(lowering->source, lowering->address,
                      N_("the stack takes four numbers at most: split this INPUT"));
        return;
    }
    int found = 0;
    for (uint32_t at = lowering->address; found < stop.asks && at < code->end; at++) {
        const BasicInstruction *take = &code->instructions[at];
        if (take->op == BASIC_OP_TAKE_NUMBER || take->op == BASIC_OP_TAKE_STRING) {
            bool is_number = take->op == BASIC_OP_TAKE_NUMBER;
            stop.names[found++] = is_number ? name_of_goal(code, take->a, at) : "";
        }
    }
    Text prompt = {0};
    add_string(lowering, instruction->b, &prompt);
    lowering->has_words = false;
    trim(&prompt, " ?:=");
    stop.prompt = prompt.bytes;
    lower_stop(lowering, stop);
    text_free(&prompt);
}

/* The stop that says what `first` does, and then is `second`. */
static int joined(Source *source, int first, int second) {
    Stop early = source->stops[first], stop = source->stops[second];
    Text text = {0};
    text_add(&text, early.text);
    if (*stop.text != '\0') {
        text_printf(&text, " %s", stop.text);
    }
    stop.text = text.bytes;
    if (early.shows > 0) {
        stop.shows = early.shows;
        memcpy(stop.shown, early.shown, sizeof stop.shown);
    }
    stop.has_news |= early.has_news;
    int index = source_add_stop(source, stop);
    text_free(&text);
    return index;
}

static bool is_straight(const Statement *statement) {
    return statement->kind <= DO_WIPE;
}

/* A text with no number waits for the next stop, if nothing can lead elsewhere first. */
static bool pass_text_on(Form *form, int print) {
    int *entries = form_count_entries(form);
    int take = form->at[print].next, last = take, goal = form->at[take].next;
    while (entries[goal] == 1 && is_straight(&form->at[goal])) {
        last = goal;
        goal = form->at[goal].next;
    }
    bool is_alone = entries[goal] == 1;
    free(entries);
    Statement stop = form->at[goal];
    if (goal == print || stop.kind != DO_STOP ||
        (!is_alone && form->source->stops[stop.stop].is_print)) {
        return false;
    }
    stop.stop = joined(form->source, form->at[print].stop, stop.stop);
    if (is_alone) {
        form->at[goal] = stop;
    } else {
        stop.place = form->at[print].place;
        stop.address = form->at[print].address;
        int copy = form_add(form, stop);
        form->at[last].next = copy;
    }
    form->at[print].kind = form->at[take].kind = DO_NOTHING;
    form_tidy(form);
    return true;
}

static void share_stop(Form *form, Statement *print) {
    const Statement *after = &form->at[form->at[print->next].next];
    const Stop *stops = form->source->stops;
    if (after->kind == DO_STOP && !stops[after->stop].is_print && after->count == 0) {
        print->stop = joined(form->source, print->stop, after->stop);
        print->next = after->next;
    }
}

static bool are_alike(const Stop *a, const Stop *b) {
    bool is_alike = strcmp(a->text, b->text) == 0 && strcmp(a->prompt, b->prompt) == 0 &&
                    a->asks == b->asks && a->is_end == b->is_end && a->is_print == b->is_print;
    for (int i = 0; i < STACK_DEPTH && is_alike; i++) {
        is_alike = (i >= a->asks || a->names[i] == b->names[i]) &&
                   (i >= a->shows || a->is_end || a->shown[i] == b->shown[i]);
    }
    return is_alike;
}

/* Stops that a user cannot tell apart may come to be one С/П. */
static void unite_stops(Form *form) {
    Stop *stops = form->source->stops;
    for (Statement *late = form->at; late < form->at + form->count; late++) {
        for (const Statement *early = form->at; early < late && late->kind == DO_STOP; early++) {
            if (early->kind != DO_STOP || !are_alike(&stops[early->stop], &stops[late->stop])) {
                continue;
            }
            for (int i = 0; i < STACK_DEPTH; i++) {
                const char **name = &stops[early->stop].shown[i];
                *name = *name == stops[late->stop].shown[i] ? *name : NULL;
            }
            late->stop = early->stop;
            break;
        }
    }
}

/* The first stop may also be reached by way of the PRINT's own steps, if they only fetch. */
static void offer_print(Form *form, int first, int print) {
    int start = print;
    while (form->at[start - 1].kind == DO_SET && form->at[start - 1].next == start &&
           print - start < form->at[print].count) {
        const Statement *set = &form->at[start - 1];
        if (set->variable != form->at[print].items[form->at[print].count - 1 - (print - start)] ||
            form->exprs->at[set->value].a != 0) {
            return;
        }
        start--;
    }
    if (print - start == form->at[print].count) {
        Statement fork = statement_like(&form->at[first], DO_EITHER, 1);
        fork.next = form_add(form, form->at[first]);
        fork.other = start;
        form->at[first] = fork;
    }
}

/* An INPUT that is alone only the first time round can use the С/П of a PRINT that leads to it. */
static void share_first_stop(Form *form) {
    int *entries = form_count_entries(form), at = form->at[0].next;
    while (entries[at] == 1 && is_straight(&form->at[at])) {
        at = form->at[at].next;
    }
    Statement *first = &form->at[at];
    Stop *stops = form->source->stops;
    bool is_lone = entries[at] == 1 && first->kind == DO_STOP && stops[first->stop].asks > 0 &&
                   *stops[first->stop].text == '\0';
    for (const Statement *later = form->at; later < form->at + form->count && is_lone; later++) {
        if (later->kind == DO_STOP && later->next == first->next && stops[later->stop].shows > 0) {
            first->stop = later->stop;
            stops[later->stop].is_first_too = true;
            offer_print(form, at, (int)(later - form->at));
            break;
        }
    }
    free(entries);
}

/* On the calculator itself a text can only be told by a number. */
static void number_texts(Lowering *lowering) {
    Form *form = lowering->form;
    int count = form->count, silent = 0, code = 0;
    for (int at = 0; at < count; at++) {
        silent += form->at[at].kind == DO_STOP && form->at[at].count == 0;
    }
    for (uint32_t address = 0; address < lowering->code->count.instructions && silent > 1;
         address++) {
        for (int at = 0; at < count; at++) {
            Statement stop = form->at[at];
            if (stop.address != address || stop.kind != DO_STOP || stop.count > 0 ||
                !form->source->stops[stop.stop].has_news) {
                continue;
            }
            Stop *told = &form->source->stops[stop.stop];
            told->code = told->code > 0 ? told->code : ++code;
            stop.count = 1;
            Statement set = statement_like(&stop, DO_SET, 1);
            set.variable = stop.items[0];
            set.value = expr_number(form->exprs, told->code);
            set.next = form_add(form, stop);
            form->at[at] = set;
        }
    }
}

/* The numbers of a first INPUT are typed before the start. */
static void make_start(Form *form) {
    Statement first = form->at[form->at[0].next];
    Stop *stops = form->source->stops;
    if (first.kind == DO_STOP && stops[first.stop].asks > 0) {
        form->at[0] = form->at[first.next];
        form->at[0].place = 0;
        int copy = source_add_stop(form->source, stops[first.stop]);
        stops = form->source->stops;
        Stop unused = stops[0];
        stops[0] = stops[copy];
        stops[copy] = unused;
    }
    for (int variable = form->variable_count - 1; variable >= 0; variable--) {
        if (form->variables[variable].role == ROLE_PLAIN) {
            Statement set = statement_like(&form->at[0], DO_SET, (uint32_t)variable);
            set.variable = variable;
            set.value = expr_number(form->exprs, 0);
            set.next = form->at[0].next;
            int at = form_add(form, set);
            form->at[0].next = at;
        }
    }
}

static bool is_print(const Form *form, int at) {
    return form->at[at].kind == DO_STOP && form->source->stops[form->at[at].stop].is_print;
}

/* The `stop` of a call is the count of numbers that a PRINT has ready before it. */
static void refuse_nested_stops(Form *form) {
    for (const Statement *call = form->at; call < form->at + form->count; call++) {
        if (call->kind != DO_CALL || call->stop == 0) {
            continue;
        }
        bool *is_later = memory_new((size_t)form->count);
        form_mark_later(form, call->other, is_later);
        for (int at = 0; at < form->count; at++) {
            if (is_later[at] && form->at[at].kind == DO_STOP) {
                source_refuse(
                    form->source, call->address,
                    N_("a function that stops cannot be called in the middle of a PRINT"));
            }
        }
        free(is_later);
    }
}

void lower_join_stops(Lowering *lowering) {
    Form *form = lowering->form;
    form_tidy(form);
    refuse_nested_stops(form);
    make_start(form);
    form_tidy(form);
    for (int at = form->count - 1; at >= 0; at--) {
        if (is_print(form, at) && form->at[at].count == 0 && pass_text_on(form, at)) {
            at = form->count;
        }
    }
    for (int at = 0; at < form->count; at++) {
        if (is_print(form, at)) {
            share_stop(form, &form->at[at]);
        }
    }
    for (int at = 0; at < form->count; at++) {
        if (form->at[at].kind == DO_MARK) {
            form->at[at].kind = DO_NOTHING;
        }
    }
    form_tidy(form);
    unite_stops(form);
    number_texts(lowering);
    form_tidy(form);
    share_first_stop(form);
}
