/* PRINT, INPUT and READ. */
#include "base/memory.h"
#include "base/utf8.h"
#include "basic/parse/item.h"
#include "basic/run/execute.h"

#include <math.h>
#include <stdlib.h>

enum { STANDARD_REPLY_MAX = 80 };

static BasicStatus warn(BasicMachine *machine, const char *message, double detail) {
    basic_fail_number(machine, message, detail);
    return BASIC_WARNED;
}

static BasicStatus print_tab(BasicMachine *machine, double argument) {
    double column = floor(argument + 0.5);
    basic_print_tab(&machine->printer, column < 1 ? 1 : column);
    return column < 1 && machine->code.dialect == BASIC_MINIMAL
               ? warn(machine, N_("TAB(%s) is taken as TAB(1)"), argument)
               : BASIC_GOES_ON;
}

static BasicStatus print(BasicMachine *machine, const BasicInstruction *instruction) {
    BasicPrinter *printer = &machine->printer;
    const BasicString *strings = machine->code.strings;
    const double *slots = machine->code.numbers;
    uint32_t b = instruction->b;

    BasicStatus status = BASIC_GOES_ON;
    switch (instruction->op) {
    case BASIC_OP_PRINT_NUMBER:
        basic_print_number(printer, basic_is_double(machine, instruction), slots[b]);
        break;
    case BASIC_OP_PRINT_STRING:
        basic_print_chars(printer, strings[b].chars, strings[b].length);
        machine->budget -= strings[b].length;
        break;
    case BASIC_OP_PRINT_TAB: status = print_tab(machine, slots[b]); break;
    case BASIC_OP_PRINT_SPACES:
        basic_print_spaces(printer, (int)fmin(fmax(slots[b], 0), BASIC_STRING_MAX));
        break;
    case BASIC_OP_PRINT_ZONE: basic_print_zone(printer); break;
    default: basic_print_line(printer); break;
    }
    basic_pay_printer(machine);
    return status;
}

/* The machine stays at the INPUT until a whole reply has been accepted. */
static BasicStatus ask(BasicMachine *machine, const BasicInstruction *input) {
    static const uint32_t MORE[] = {'?', '?', ' '};
    const BasicString *prompt = &machine->code.strings[input->b];
    if (machine->reply_count > 0) {
        basic_print_chars(&machine->printer, MORE, COUNT_OF(MORE));
    } else {
        basic_print_chars(&machine->printer, prompt->chars, prompt->length);
    }
    machine->address--;
    return BASIC_ASKS;
}

static BasicStatus take_item(BasicMachine *machine, const BasicScanner *scanner,
                             const BasicItem *item, bool wants_number, BasicReplyItem *taken) {
    bool is_lacking = item->length == 0 && !basic_is_microsoft(machine->code.dialect);
    if (wants_number && (!item->is_number || is_lacking)) {
        return warn(machine, N_("item %s of the reply is not a number; answer again"),
                    machine->reply_count + 1);
    }
    if (wants_number && isinf(item->number)) {
        return warn(machine, N_("item %s of the reply is too large; answer again"),
                    machine->reply_count + 1);
    }
    if (!wants_number && scanner->strict && item->length > STANDARD_REPLY_MAX) {
        return warn(machine, N_("a string in a reply has at most %s characters; answer again"),
                    STANDARD_REPLY_MAX);
    }
    taken->number = wants_number ? item->number : 0;
    return basic_assign(machine, &taken->text, scanner->chars + item->start,
                        (uint32_t)item->length);
}

/* Microsoft's BASIC asks for the items that are lacking, and drops those left over. */
static BasicStatus take_items(BasicMachine *machine, const BasicScanner *scanner) {
    const BasicCode *code = &machine->code;
    const BasicString *types = &code->strings[code->instructions[machine->address].c];
    if (types->chars[0] == 'L') {
        machine->address++;
        return basic_assign(machine, &machine->reply[0].text, scanner->chars,
                            (uint32_t)scanner->length);
    }
    bool has_more = true;
    for (int column = 0; has_more && machine->reply_count < types->length; machine->reply_count++) {
        BasicItem item;
        if (basic_read_item(scanner, column, ",", &item)) {
            return warn(machine, N_("item %s of the reply is empty or badly quoted; answer again"),
                        machine->reply_count + 1);
        }
        BasicStatus status =
            take_item(machine, scanner, &item, types->chars[machine->reply_count] == 'N',
                      &machine->reply[machine->reply_count]);
        if (status != BASIC_GOES_ON) {
            return status;
        }
        has_more = item.end < scanner->length;
        column = item.end + 1;
    }
    bool is_short = machine->reply_count < types->length;
    if ((has_more || is_short) && code->dialect == BASIC_MINIMAL) {
        return warn(machine, N_("the number of items in the reply must be %s; answer again"),
                    types->length);
    }
    if (!is_short) {
        machine->address++;
        machine->reply_count = 0;
    }
    return has_more ? warn(machine, N_("the extra items of the reply are ignored"), 0)
                    : BASIC_GOES_ON;
}

BasicStatus basic_machine_reply(BasicMachine *machine, const char *line) {

    if (utf8_length(line) > BASIC_LINE_MAX) {
        return warn(machine, N_("a reply has at most %s characters; answer again"), BASIC_LINE_MAX);
    }
    BasicScanner *scanner = memory_new(sizeof *scanner);
    /* Only the standard, held to the letter, wants quotes round Hi! and O'Neil. */
    scanner->dialect =
        machine->code.strict ? BASIC_MINIMAL : max_int(machine->code.dialect, BASIC_MICROSOFT);
    scanner->strict = machine->code.strict;
    basic_scanner_open(scanner, line);
    BasicStatus status = take_items(machine, scanner);
    free(scanner);
    if (status != BASIC_GOES_ON) {
        machine->reply_count = 0;
    }
    return status;
}

static BasicStatus read_datum(BasicMachine *machine, const BasicInstruction *instruction) {
    BasicCode *code = &machine->code;
    if (machine->next_datum >= code->count.data) {
        return basic_fail(machine, N_("READ finds no more DATA"), NULL);
    }
    const BasicDatum *datum = &code->data[machine->next_datum++];
    if (instruction->op == BASIC_OP_READ_STRING) {
        const BasicString *text = &code->strings[datum->text];
        return basic_assign(machine, &code->strings[instruction->a], text->chars, text->length);
    }
    if (!datum->is_number) {
        return basic_fail_number(machine, N_("READ needs a number, but finds a string in line %s"),
                                 datum->label);
    }
    return basic_store_checked(machine, &code->numbers[instruction->a], datum->number);
}

BasicStatus basic_execute_transfer(BasicMachine *machine, const BasicInstruction *instruction) {
    BasicCode *code = &machine->code;
    uint32_t a = instruction->a, b = instruction->b;
    switch (instruction->op) {
    case BASIC_OP_POS: code->numbers[a] = machine->printer.column + 1; break;
    case BASIC_OP_INPUT: return ask(machine, instruction);
    case BASIC_OP_TAKE_NUMBER:
        return basic_store_checked(machine, &code->numbers[a], machine->reply[b].number);
    case BASIC_OP_TAKE_STRING:
        return basic_assign(machine, &code->strings[a], machine->reply[b].text.chars,
                            machine->reply[b].text.length);
    case BASIC_OP_READ_NUMBER:
    case BASIC_OP_READ_STRING: return read_datum(machine, instruction);
    case BASIC_OP_RESTORE: machine->next_datum = b; break;
    default: return print(machine, instruction);
    }
    return BASIC_GOES_ON;
}
