/* PRINT USING and WRITE.
 *
 *     field = "!" | "&" | "\" { " " } "\"
 *           | [ "+" ] [ "**" | "$$" | "**$" ] { "#" | "," } [ "." { "#" } ] [ "^^^^" ] [ "+" | "-"
 * ]
 *
 * All else in a format is printed as it is, and so is any character after "_". */
#include "basic/run/call.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS_MAX = 24, TEXT_MAX = 512 };

typedef struct {
    uint32_t length; /* 0 if no field starts here */
    bool is_string;
    int before, after; /* the places round the point; `before` counts those of $ and * too */
    int exponent;      /* its digits, or 0 */
    bool has_point, has_commas, has_dollar, has_stars, has_plus;
    char last_sign;
} Field;

static bool take(const BasicString *format, uint32_t *at, const char *signs) {
    uint32_t length = 0;
    for (; signs[length]; length++) {
        if (*at + length >= format->length ||
            format->chars[*at + length] != (uint32_t)signs[length]) {
            return false;
        }
    }
    *at += length;
    return true;
}

static Field read_number_field(const BasicString *format, uint32_t start) {
    uint32_t at = start;
    Field field = {.has_plus = take(format, &at, "+")};
    uint32_t first = at;
    field.has_stars = take(format, &at, "**");
    field.has_dollar = take(format, &at, field.has_stars ? "$" : "$$");
    for (bool goes_on = true; goes_on;) {
        bool is_comma = at > first && take(format, &at, ",");
        field.has_commas |= is_comma;
        goes_on = is_comma || take(format, &at, "#");
    }
    field.before = (int)(at - first);
    field.has_point = take(format, &at, ".");
    while (field.has_point && take(format, &at, "#")) {
        field.after++;
    }
    field.exponent = take(format, &at, "^^^^^") ? 3 : take(format, &at, "^^^^") ? 2 : 0;
    if (!field.has_plus) {
        field.last_sign = (char)(take(format, &at, "+") ? '+' : take(format, &at, "-") ? '-' : 0);
    }
    field.length = field.before + field.after > 0 ? at - start : 0;
    return field;
}

static Field read_field(const BasicString *format, uint32_t start) {
    uint32_t at = start;
    bool is_string = take(format, &at, "!") || take(format, &at, "&");
    if (!is_string && take(format, &at, "\\")) {
        while (take(format, &at, " ")) {
        }
        is_string = take(format, &at, "\\");
    }
    return is_string ? (Field){.length = at - start, .is_string = true}
                     : read_number_field(format, start);
}

static void spell_fixed(const Field *field, double size, char *text) {
    char plain[TEXT_MAX];
    snprintf(plain, sizeof plain, "%#.*f", field->after, size);
    size_t whole = strcspn(plain, ".");
    for (size_t i = plain[0] == '0' && field->has_point; plain[i]; i++) {
        if (plain[i] != '.' || field->has_point) {
            *text++ = plain[i];
        }
        if (field->has_commas && i + 1 < whole && (whole - i) % 3 == 1) {
            *text++ = ',';
        }
    }
    *text = '\0';
}

static void spell_scientific(const Field *field, double size, char letter, char *text) {
    bool keeps_sign = !field->has_plus && !field->last_sign;
    int before = (int)max_int(field->before - field->has_dollar - keeps_sign, field->after == 0);
    char plain[TEXT_MAX];
    snprintf(plain, sizeof plain, "%#.*e", before + field->after - 1, size);
    int exponent = size == 0 ? 0 : (int)strtol(strchr(plain, 'e') + 1, NULL, 10) + 1 - before;
    plain[1] = plain[0];
    snprintf(text, TEXT_MAX, "%.*s%s%.*s%c%+0*d", before, plain + 1, field->has_point ? "." : "",
             field->after, plain + 1 + before, letter, field->exponent + 1, exponent);
}

static void print_number(BasicPrinter *printer, const Field *field, double number) {
    /* A half, as it was written in decimals, goes up. */
    double size = fabs(number) < 1e15 ? fabs(number) * (1 + 0x1p-52) : fabs(number);
    char digits[TEXT_MAX], text[2 * TEXT_MAX];
    if (field->exponent) {
        spell_scientific(field, size, 'E', digits);
    } else {
        spell_fixed(field, size, digits);
    }
    const char *sign = number < 0 ? "-" : field->has_plus || field->last_sign == '+' ? "+" : "";
    const char *lead = field->last_sign ? "" : sign, *tail = !field->last_sign ? ""
                                                             : *sign           ? sign
                                                                               : " ";
    const char *dollar = field->has_dollar ? "$" : "";
    int spare =
        (int)field->length - (int)(strlen(lead) + strlen(dollar) + strlen(digits) + strlen(tail));
    bool has_zero = digits[0] == '.' && spare > 0 && !field->exponent;
    for (int i = has_zero; i < spare; i++) {
        basic_print_text(printer, field->has_stars ? "*" : " ");
    }
    snprintf(text, sizeof text, "%s%s%s%s%s%s", spare < 0 ? "%" : "", lead, dollar,
             has_zero ? "0" : "", digits, tail);
    basic_print_text(printer, text);
}

static BasicStatus print_field(const BasicCall *call, uint32_t at, const Field *field,
                               bool is_whole) {
    BasicMachine *machine = call->machine;
    if (field->is_string != (call->arguments[at].kind == BASIC_ARGUMENT_STRING)) {
        return basic_fail(machine,
                          field->is_string ? N_("a string is needed here, not a number")
                                           : N_("a number is needed here, not a string"),
                          NULL);
    }
    if (field->before + field->after > DIGITS_MAX) {
        return basic_fail_number(machine, N_("a field of USING has at most %s digits"), DIGITS_MAX);
    }
    if (!field->is_string) {
        print_number(&machine->printer, field, basic_number_at(call, at));
        return BASIC_GOES_ON;
    }
    const BasicString *text = basic_string_at(call, at);
    uint32_t width = is_whole ? text->length : field->length;
    for (uint32_t i = 0; i < width; i++) {
        basic_print_chars(&machine->printer, i < text->length ? &text->chars[i] : &(uint32_t){' '},
                          1);
    }
    return BASIC_GOES_ON;
}

static BasicStatus print_using(const BasicCall *call) {
    const BasicString *format = basic_string_at(call, 0);
    uint32_t next = 1;
    for (uint32_t at = 0; at < format->length || next < call->count;) {
        if (at >= format->length && next == 1) {
            return basic_fail(call->machine, N_("the format of USING has no field"), NULL);
        }
        at = at < format->length ? at : 0;
        Field field = read_field(format, at);
        if (field.length == 0) {
            at += format->chars[at] == '_' && at + 1 < format->length;
            basic_print_chars(&call->machine->printer, &format->chars[at++], 1);
        } else if (next == call->count) {
            break;
        } else if (print_field(call, next++, &field, format->chars[at] == '&') != BASIC_GOES_ON) {
            return BASIC_FAILED;
        }
        at += field.length;
    }
    return BASIC_GOES_ON;
}

static void write_values(const BasicCall *call) {
    BasicPrinter *printer = &call->machine->printer;
    for (uint32_t at = 0; at < call->count; at++) {
        BasicArgumentKind kind = call->arguments[at].kind;
        basic_print_text(printer, at > 0 ? "," : "");
        if (kind == BASIC_ARGUMENT_STRING) {
            basic_print_text(printer, "\"");
            basic_print_chars(printer, basic_string_at(call, at)->chars,
                              basic_string_at(call, at)->length);
            basic_print_text(printer, "\"");
        } else {
            uint32_t chars[BASIC_NUMBER_MAX];
            int length = basic_format_number(printer, kind == BASIC_ARGUMENT_DOUBLE,
                                             basic_number_at(call, at), chars);
            bool is_padded = chars[0] == ' ';
            basic_print_chars(printer, chars + is_padded, (uint32_t)(length - is_padded));
        }
    }
}

BasicStatus basic_call_using(const BasicCall *call) {
    BasicStatus status = BASIC_GOES_ON;
    if (call->word == BASIC_WORD_WRITE) {
        write_values(call);
    } else {
        status = print_using(call);
    }
    basic_pay_printer(call->machine);
    return status;
}
