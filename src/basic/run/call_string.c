/* The functions of strings that `quick` adds. */
#include "base/utf8.h"
#include "basic/run/call.h"

#include <stdio.h>
#include <string.h>

static BasicStatus find(const BasicCall *call) {
    int start = 1;
    if (!basic_whole_at(call, 0, 1, INT32_MAX, &start)) {
        return BASIC_FAILED;
    }
    const BasicString *text = basic_string_at(call, 1), *part = basic_string_at(call, 2);
    for (uint32_t at = (uint32_t)start - 1; at < text->length && part->length <= text->length - at;
         at++) {
        call->machine->budget -= 1 + part->length / 16;
        if (part->length == 0 ||
            memcmp(text->chars + at, part->chars, part->length * sizeof(uint32_t)) == 0) {
            return basic_give_number(call, at + 1);
        }
    }
    return basic_give_number(call, 0);
}

static BasicStatus repeat(const BasicCall *call, BasicString *result) {
    int count = 0, code = ' ';
    if (call->count > 1 && call->arguments[1].kind == BASIC_ARGUMENT_STRING) {
        const BasicString *text = basic_string_at(call, 1);
        if (text->length == 0) {
            return basic_fail(call->machine, N_("STRING$ of an empty string"), NULL);
        }
        code = (int)text->chars[0];
    } else if (basic_whole_at(call, 1, 0, 0xD7FF, &code)) {
        code = (int)basic_from_pc_code((uint32_t)code);
    } else {
        return BASIC_FAILED;
    }
    if (!basic_whole_at(call, 0, 0, BASIC_STRING_MAX, &count) ||
        basic_reserve(call->machine, result, (uint32_t)count) != BASIC_GOES_ON) {
        return BASIC_FAILED;
    }
    for (result->length = 0; result->length < (uint32_t)count;) {
        result->chars[result->length++] = (uint32_t)code;
    }
    call->machine->budget -= count;
    return BASIC_GOES_ON;
}

static BasicStatus spell_bits(const BasicCall *call) {
    int number = 0;
    if (!basic_whole_at(call, 0, INT32_MIN, INT32_MAX, &number)) {
        return BASIC_FAILED;
    }
    unsigned bits = number >= INT16_MIN && number < 0 ? (uint16_t)number : (unsigned)number;
    char text[16];
    snprintf(text, sizeof text, call->word == BASIC_WORD_HEX ? "%X" : "%o", bits);
    return basic_give_text(call, text);
}

static BasicStatus splice(const BasicCall *call, BasicString *result) {
    const BasicString *part = basic_string_at(call, 3);
    int start = 1, count = BASIC_STRING_MAX;
    if (!basic_whole_at(call, 1, 1, (int)result->length, &start) ||
        !basic_whole_at(call, 2, 0, INT32_MAX, &count)) {
        return BASIC_FAILED;
    }
    for (uint32_t i = 0; i < part->length && i < (uint32_t)count && start + i <= result->length;
         i++) {
        result->chars[start - 1 + i] = part->chars[i];
    }
    return BASIC_GOES_ON;
}

/* An INTEGER as two characters, the low byte first. */
static BasicStatus pack(const BasicCall *call, BasicString *result) {
    int number = 0;
    if (!basic_whole_at(call, 0, INT16_MIN, INT16_MAX, &number)) {
        return BASIC_FAILED;
    }
    uint32_t bits = (uint16_t)number;
    uint32_t chars[] = {basic_from_pc_code(bits & 0xFF), basic_from_pc_code(bits >> 8)};
    return basic_assign(call->machine, result, chars, COUNT_OF(chars));
}

static BasicStatus unpack(const BasicCall *call) {
    const BasicString *text = basic_string_at(call, 0);
    if (text->length < 2) {
        return basic_fail(call->machine, N_("CVI needs two characters"), NULL);
    }
    uint32_t low = basic_to_pc_code(text->chars[0]), high = basic_to_pc_code(text->chars[1]);
    return basic_give_number(call, (int16_t)(low + (high << 8)));
}

/* The string keeps its length: the new text is cut, or filled out with spaces. */
static BasicStatus justify(const BasicCall *call, BasicString *result) {
    const BasicString *part = basic_string_at(call, 1);
    bool is_right = call->word == BASIC_WORD_RSET && part->length < result->length;
    uint32_t start = is_right ? result->length - part->length : 0;
    for (uint32_t i = 0; i < result->length; i++) {
        result->chars[i] = i >= start && i - start < part->length ? part->chars[i - start] : ' ';
    }
    return BASIC_GOES_ON;
}

static uint32_t lower(uint32_t character) {
    /* Latin and Cyrillic small letters lie so far from their capitals. */
    for (uint32_t distance = 32; distance <= 80; distance += 48) {
        if (utf8_upper(character + distance) == character) {
            return character + distance;
        }
    }
    return character;
}

static BasicStatus reshape(const BasicCall *call, BasicString *result) {
    const BasicString *text = basic_string_at(call, 0);
    uint32_t start = 0, end = text->length;
    while (call->word == BASIC_WORD_LTRIM && start < end && text->chars[start] == ' ') {
        start++;
    }
    while (call->word == BASIC_WORD_RTRIM && start < end && text->chars[end - 1] == ' ') {
        end--;
    }
    call->machine->budget -= text->length;
    if (basic_assign(call->machine, result, end > 0 ? text->chars + start : NULL, end - start) !=
        BASIC_GOES_ON) {
        return BASIC_FAILED;
    }
    for (uint32_t i = 0; i < result->length && call->word <= BASIC_WORD_LCASE; i++) {
        result->chars[i] = (call->word == BASIC_WORD_UCASE ? utf8_upper : lower)(result->chars[i]);
    }
    return call->word == BASIC_WORD_SPLICE ? splice(call, result)
           : call->word >= BASIC_WORD_LSET ? justify(call, result)
                                           : BASIC_GOES_ON;
}

BasicStatus basic_call_string(const BasicCall *call) {
    switch (call->word) {
    case BASIC_WORD_INSTR: return find(call);
    case BASIC_WORD_STRING:
    case BASIC_WORD_SPACE: return repeat(call, &call->machine->code.strings[call->result]);
    case BASIC_WORD_HEX:
    case BASIC_WORD_OCT: return spell_bits(call);
    case BASIC_WORD_MKI: return pack(call, &call->machine->code.strings[call->result]);
    case BASIC_WORD_CVI: return unpack(call);
    default: return reshape(call, &call->machine->code.strings[call->result]);
    }
}
