/* From the cells as written to the assembler's steps. */
#include "listing/format.h"

#include "base/front.h"
#include "base/utf8.h"
#include "base/words.h"
#include "calc/opcode.h"

#include <stdio.h>
#include <string.h>

enum { FAR_GAP = 10 };

static Quote written(const ListingCell *cell) {
    Quote quote = {0};
    if (cell->text) {
        utf8_copy_span(quote.text, sizeof quote.text, cell->text, cell->end);
    }
    return quote;
}

static bool is_placed(const Reader *reader, int label) {
    return label >= 0 && reader->labels[label].line;
}

/* Semico's label A2 looks like the address 102, and the code beside it tells which is meant. */
static bool names_label(const Reader *reader, const ListingCell *cell) {
    return is_placed(reader, cell->label) && (cell->code < 0 || cell->code != cell->operand);
}

static int assembled_label(Reader *reader, int label) {
    return assembly_label(&reader->assembly, reader->labels[label].name);
}

static bool is_addressed(const Reader *reader) {
    return reader->format->read == walk_addressed;
}

static bool settle_operand(Reader *reader, const ListingCell *cell, int *code) {
    Quote word = written(cell);
    if (names_label(reader, cell)) {
        *code = address_from_step(reader->labels[cell->label].step);
        return true;
    }
    /* To Semico's compiler A2 is a label, and never step 102. */
    bool is_lost_label = reader->format == &FORMAT_SEMICO && word.text[0] >= 'A';
    if (is_lost_label || (cell->operand < 0 && cell->kind != CELL_MNEMONIC)) {
        return fail(reader->error, cell->line,
                    N_("'%s' is not an address or a label of this program"), word.text);
    }
    *code = cell->operand >= 0 ? cell->operand : cell->command;
    bool is_half = cell->kind == CELL_MNEMONIC && cell + 1 < reader->cells + reader->length &&
                   cell[1].text == cell->end + 1 && *cell->end == ' ' && cell[1].command <= 9;
    if (!is_addressed(reader) && cell->code < 0 && (cell->operand < 0 || is_half)) {
        listing_warn(reader->listing, cell->line,
                     N_("'%s' follows a jump, so it was read as the address %02X"), word.text,
                     *code);
    }
    return true;
}

/* Whether an F that ends a line may be the shift of the step that begins the next. */
static bool may_be_shift(const Reader *reader, const ListingCell *cell) {
    const ListingCell *next = cell + 1;
    char key[KEY_SIZE + 1] = "F";
    if (is_addressed(reader) || next == reader->cells + reader->length || !next->text) {
        return false;
    }
    name_fold(next->text, next->end - next->text, key + 1);
    return next->line != cell->line && names_find(reader->lexicon.names, key) >= 0;
}

static bool settle_number(Reader *reader, const ListingCell *cell) {
    Quote word = written(cell);
    if (!cell->begins_number || reader->format == &FORMAT_SEMICO) {
        return true;
    }
    if (word.text[0] == '0' && strlen(word.text) == 2) {
        return fail(reader->error, cell->line,
                    N_("'%s' has two readings, a code and two digits, and no jump comes before it"),
                    word.text);
    }
    if (reader->version < 2) {
        listing_warn(reader->listing, cell->line,
                     N_("the number %s was read as its keys, a step each"), word.text);
    }
    return true;
}

static bool settle_command(Reader *reader, const ListingCell *cell, int *code) {
    const char *name = cell->command >= 0 ? opcode_info((uint8_t)cell->command)->name : NULL;
    *code = cell->command >= 0 ? cell->command : cell->operand;
    if (cell->kind == CELL_NUMBER) {
        return settle_number(reader, cell);
    }
    if (cell->kind == CELL_ADDRESS && (cell->code < 0 || cell->code != cell->operand)) {
        return fail(reader->error, cell->line,
                    N_("'%s' is not a command, and no jump comes before it"), written(cell).text);
    }
    if (cell->kind == CELL_LONE_F && cell->code < 0 && may_be_shift(reader, cell)) {
        return fail(reader->error, cell->line,
                    N_("the F that ends this line has two readings: the rotation, and the shift of "
                       "'%s'; write F↻, or join the two"),
                    written(cell + 1).text);
    }
    if (cell->kind >= CELL_BARE_CODE && cell->kind <= CELL_LOOSE && name && cell->code < 0) {
        listing_warn(reader->listing, cell->line, N_("'%s' was read as %s, the code %02X"),
                     written(cell).text, name, cell->command);
    }
    return true;
}

/* A comment that is too long for its step stays whole, among the notes. */
static void describe(Reader *reader, int step, bool is_operand) {
    const ListingCell *cell = &reader->cells[step];
    ListingStep *about = &reader->listing->steps[step];
    about->line = cell->line;
    about->has_arrow = cell->has_arrow && !is_operand;
    if (!cell->comment) {
        return;
    }
    Text comment = {0};
    text_add(&comment, cell->comment);
    text_add_char(&comment, ' ');
    const char *words = trim(comment.bytes);
    if (strlen(words) < sizeof about->comment) {
        utf8_copy(about->comment, sizeof about->comment, words);
    } else {
        text_printf(&reader->long_comments, "%02d: %s\n", step, words);
    }
    text_free(&comment);
}

static bool add_cell(Reader *reader, int step, bool is_operand, int *code) {
    const ListingCell *cell = &reader->cells[step];
    if (cell->kind == CELL_TENS || cell->kind == CELL_UNITS) {
        int target = reader->labels[cell->label].step;
        *code = (cell->kind == CELL_TENS ? target / 10 : target) % 10;
        if (cell->kind == CELL_TENS) {
            assembly_add_digits(&reader->assembly, assembled_label(reader, cell->label),
                                cell->line);
        }
        return true;
    }
    if (!(is_operand ? settle_operand : settle_command)(reader, cell, code)) {
        return false;
    }
    if (cell->code >= 0 && cell->code != *code && !(*code == OP_LAST_X && cell->code == 0)) {
        const char *name = opcode_info((uint8_t)cell->code)->name;
        return fail(reader->error, cell->line,
                    N_("step %02d has two readings: '%s' is the code %02X, but the code given is "
                       "%02X (%s)"),
                    step, written(cell).text, *code, cell->code, name ? name : "?");
    }
    if (is_operand && names_label(reader, cell)) {
        assembly_add_address(&reader->assembly, assembled_label(reader, cell->label), cell->line);
    } else {
        assembly_add(&reader->assembly, (uint8_t)*code, cell->line);
    }
    return true;
}

/* Whether the cells from `step` on are a piece of their own, such as a subroutine placed apart. */
static bool is_apart(const Reader *reader, int gap, int step) {
    const ListingCell *cells = reader->cells;
    int last = cells[gap - 1].command;
    bool leaves = last == OP_RETURN || last == OP_STOP || last >> 4 == OP_K_GOTO >> 4 ||
                  (gap >= 2 && cells[gap - 2].command == OP_GOTO);
    for (int i = 0; leaves && i + 1 < gap; i++) {
        if (cell_is_jump(&cells[i]) && cells[i + 1].operand == address_from_step(step)) {
            return true;
        }
    }
    return leaves && step - gap > FAR_GAP && reader_cell(reader, step + 1);
}

static void mark_holes(Listing *listing, int gap, int step, int line) {
    for (; gap < step && gap < CALC_MAX_STEPS; gap++) {
        ListingStep *about = &listing->steps[gap];
        about->is_hole = true;
        utf8_copy(about->comment, sizeof about->comment, tr(listing->lang, N_("a missing step")));
        listing_warn(listing, line, N_("step %02d is missing, and holds 00"), gap);
    }
}

/* The steps from `gap` up to `step` are not given. */
static bool cross_gap(Reader *reader, int gap, int step) {
    Listing *listing = reader->listing;
    int line = reader->cells[step].line;
    bool starts_late = gap == 0 && (step == reader->first_step || !is_addressed(reader));
    if (starts_late && step == 1 && is_addressed(reader)) {
        listing_warn(listing, line, N_("the steps are numbered from 01, so step 00 is left empty"));
    } else if (starts_late || reader->format->parse == bare_parse ||
               (gap > 0 && is_apart(reader, gap, step))) {
        if (reader->version < 2 || is_addressed(reader)) {
            listing_warn(listing, line, N_("steps %02d to %02d are not given, and hold 00"), gap,
                         step - 1);
        }
    } else if (reader->options.allows_holes) {
        mark_holes(listing, gap, step, line);
    } else {
        listing->question = LISTING_ASKS_HOLES;
        return fail(
            reader->error, line,
            IS_PAGE
                ? N_("step %02d is missing, and the next is %02d")
                : N_("step %02d is missing, and the next is %02d; 'eggog calc --holes' opens the "
                     "program with the hole marked"),
            gap, step);
    }
    return true;
}

static bool place_labels(Reader *reader, int step) {
    for (int i = 0; i < reader->lexicon.label_count; i++) {
        const PlacedLabel *label = &reader->labels[i];
        if (!label->line || label->step != step) {
            continue;
        }
        if (!assembly_place(&reader->assembly, assembled_label(reader, i), label->line,
                            reader->error)) {
            return false;
        }
        if (step < CALC_MAX_STEPS) {
            utf8_copy(reader->listing->steps[step].label, LISTING_NAME_SIZE, label->name);
        }
    }
    return true;
}

bool reader_finish(Reader *reader) {
    bool is_operand = false;
    for (int step = 0, gap = 0; step < reader->length; step++) {
        const ListingCell *cell = &reader->cells[step];
        int code = 0;
        if (!place_labels(reader, step)) {
            return false;
        }
        if (cell->kind == CELL_EMPTY) {
            assembly_add(&reader->assembly, 0, 0);
            is_operand = false;
            continue;
        }
        if ((gap < step && !cross_gap(reader, gap, step)) ||
            !add_cell(reader, step, is_operand, &code)) {
            return false;
        }
        if (step < CALC_MAX_STEPS) {
            describe(reader, step, is_operand);
        }
        if (step < ADDRESS_COUNT) {
            reader->listing->attempt.code[step] = (uint8_t)code;
        }
        gap = step + 1;
        /* A jump where an address should be is a command too, if an address follows it. One
         * that is written as a code, before a command, is never run. */
        bool is_both = cell->kind == CELL_MNEMONIC && cell->label < 0 && gap < reader->length &&
                       cell[1].kind != CELL_MNEMONIC;
        bool is_dead =
            cell->kind == CELL_CODE && gap < reader->length && cell[1].kind == CELL_MNEMONIC;
        is_operand =
            (!is_operand || is_both) && !is_dead && opcode_info((uint8_t)code)->takes_address;
    }
    if (!place_labels(reader, reader->length)) {
        return false;
    }
    if (is_operand && reader->length < CALC_MAX_STEPS) {
        const ListingCell *last = &reader->cells[reader->length - 1];
        assembly_add(&reader->assembly, 0, last->line);
        if (last->kind == CELL_MNEMONIC) {
            listing_warn(reader->listing, last->line,
                         N_("the last jump has no address, so it goes to 00"));
        }
    }
    return true;
}
