#include "base/rng.h"
#include "book/book.h"
#include "calc/opcode.h"
#include "listing/listing.h"
#include "support/test.h"

#include <string.h>

static Listing listing, again;

static void read_back(ListingFormat format) {
    Text text = {0};
    Error error = {0};
    listing_write(&listing, format, &text);
    if (!listing_read(&again, text.bytes, text.length, &error) ||
        memcmp(listing.program.code, again.program.code, CALC_MAX_STEPS) != 0) {
        fail_msg("%s\nline %d: %s", text.bytes, error.line, error.message);
    }
    text_free(&text);
}

TEST(any_program_reads_back_the_same_in_every_format) {
    Rng rng = rng_new(1, 0);
    for (int round = 0; round < 150; round++) {
        /* Short programs of digits are the ones that look most like something else. */
        int length = 1 + (int)rng_below(&rng, round % 2 ? CALC_MAX_STEPS : 12);
        uint8_t code[CALC_MAX_STEPS];
        for (int step = 0; step < length; step++) {
            code[step] = rng_below(&rng, round % 3 ? 256 : 0x15);
        }
        listing_init(&listing, LANG_EN);
        program_set_code(&listing.program, code, length);
        for (ListingFormat format = 0; format < LISTING_FORMAT_COUNT; format++) {
            read_back(format);
        }
    }
}

TEST(an_address_is_never_joined_to_the_next_step) {
    for (int address = 0; address < 256; address++) {
        const uint8_t code[] = {OP_GOTO, address, OP_MUL, OP_GOTO, address, OP_DIV, OP_MUL};
        listing_init(&listing, LANG_EN);
        program_set_code(&listing.program, code, sizeof code);
        read_back(LISTING_ROWS);
        read_back(LISTING_TABLE);
    }
}

TEST(rows_of_one_code_read_back) {
    /* Digits, jumps and codes with no key are the ones that look like something else. */
    for (int filler = 0; filler < 256; filler += filler < 0x14 || filler >> 4 == 5 ? 1 : 5) {
        uint8_t code[36];
        memset(code, filler, sizeof code);
        code[sizeof code - 1] = OP_STOP;
        listing_init(&listing, LANG_EN);
        program_set_code(&listing.program, code, sizeof code);
        read_back(LISTING_ROWS);
        read_back(filler % 2 ? LISTING_HEX : LISTING_ASSEMBLER);
        program_set_code(&listing.program, code, 1);
        read_back(LISTING_PMK);
    }
}

TEST(a_label_may_look_like_an_address) {
    const char *text = "# pmk: 1\nA0:\n00 61 ИП1\nA2:\n01 5E x=0\n02 01 01\n03 51 БП\n04 A2 A2\n";
    assert_true(listing_read(&listing, text, strlen(text), NULL));
    assert_memory_equal(listing.program.code, "\x61\x5E\x01\x51\xA2", 5);
    assert_string_equal(listing.steps[1].label, "A2");
    read_back(LISTING_PMK);
    read_back(LISTING_ASSEMBLER);
}

TEST(a_pmk_keeps_all_that_it_is_given) {
    const char *text = "# pmk: 1\n# title: Сумма <b>\n# author: Аноним\n# model: mk54\n# angle: g\n"
                       "# R1: -1.5e-12\n# RA: #007000000001\n# X: 7\n# start: 01\n"
                       "# keys: 5 БП 01 С/П\n# Type a number.\n## model: not a field\n"
                       "00 0D Сх\nЦикл:\n01 10 +        ; add it\n02 51 БП\n03 01 Цикл\n";
    Text out = {0};
    assert_true(listing_read(&listing, text, strlen(text), NULL));
    listing_write(&listing, LISTING_PMK, &out);
    assert_string_equal(text_string(&out), text);
    text_free(&out);
}

TEST(a_machine_saved_after_any_keys_is_the_same_machine) {
    Rng rng = rng_new(2, 0);
    Calc calc, restored;
    for (int press = 0; press < 300; press++) {
        if (press % 30 == 0) {
            calc_init(&calc, rng_below(&rng, MODEL_COUNT));
        }
        calc_press(&calc, rng_below(&rng, CALC_KEY_COUNT));
        calc_run(&calc, 3);
        listing_init(&listing, LANG_EN);
        program_capture(&listing.program, &calc);
        read_back(LISTING_PMK);
        assert_true(program_boot(&again.program, &restored, NULL));
        assert_memory_equal(&calc.state, &restored.state, sizeof calc.state);
    }
}

TEST(a_state_of_version_1_goes_on_where_it_was) {
    Text bytes = {0};
    Calc calc;
    char display[CALC_DISPLAY_SIZE];
    read_test_file("tests/fixtures/pmk/state-1.pmk", &bytes);
    assert_true(listing_read(&listing, bytes.bytes, bytes.length, NULL));
    assert_true(program_boot(&listing.program, &calc, NULL));
    assert_string_equal(calc_display_trimmed(&calc, display), "1.2");
    /* It stopped inside a subroutine, and 1.2 is half typed. */
    assert_int_equal(calc_type(&calc, "5 С/П", 100), CALC_STOPPED);
    assert_string_equal(calc_display_trimmed(&calc, display), "82.5");
    text_free(&bytes);
}

TEST(the_hash_tells_one_wrong_step) {
    uint8_t code[] = {0x40, 0x01, 0x60, 0x12};
    uint64_t hash = book_hash(code, 4);
    code[2] = 0;
    assert_int_equal(book_step_for_hash(2, hash - book_hash(code, 4)), 0x60);
    assert_int_equal(book_step_for_hash(1, hash - book_hash(code, 4)), -1);
    assert_null(book_identify(code, 4));
    assert_ptr_equal(book_by_number(1), book_find("01-base-conversion"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_program_reads_back_the_same_in_every_format),
        cmocka_unit_test(an_address_is_never_joined_to_the_next_step),
        cmocka_unit_test(rows_of_one_code_read_back),
        cmocka_unit_test(a_label_may_look_like_an_address),
        cmocka_unit_test(a_pmk_keeps_all_that_it_is_given),
        cmocka_unit_test(a_machine_saved_after_any_keys_is_the_same_machine),
        cmocka_unit_test(a_state_of_version_1_goes_on_where_it_was),
        cmocka_unit_test(the_hash_tells_one_wrong_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
