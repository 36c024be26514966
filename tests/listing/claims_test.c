/* Every line is a step, a field or a note, or the file is refused. */
#include "reading.h"

static bool load(const char *text, ListingOptions options) {
    return listing_load(&listing, text, strlen(text), options, &error);
}

static void check_said(const char *account) {
    Text out = {0};
    listing_say(&listing, &out);
    assert_string_equal(text_string(&out), account);
    text_free(&out);
}

static void check_written(ListingFormat format, const char *text) {
    Text out = {0};
    listing_write(&listing, format, &out);
    assert_string_equal(text_string(&out), text);
    text_free(&out);
}

static double value(int index) {
    return dec_to_double(listing.program.values[index]);
}

TEST(a_line_that_could_be_steps_is_never_a_note) {
    check_code("П2 3 ×\nИП2 - В/О С/П\n", "42 03 12 62 11 52 50", 0);
    check_code("П3 сохранить k\n2\nИП3\n+\nС/П\n", "43 02 63 10 50", 0);
    check_code("Сумма\nИП3\nИП4\n+\nС/П\n", "63 64 10 50", 0);
    check_refused("Recall 3\nRCL 4\n-\nR/S\n", 1, "'Recall'");
    check_refused("Recall register 3\nRCL 4\n-\nR/S\n", 1, "two readings");
    check_refused("2 начальное значение\nП3\nИП3\nС/П\n", 1, "'начальное'");
    check_refused("63 recall the third\n64\n10\n50\n", 1, "'recall'");
    check_refused("Сумма\n-\nИП3\nИП4\n+\n", 2, "two readings");
    check_refused("ИП3 ИП4 + С/П\n-\nВвести два числа\n", 2, "two readings");
    check_refused("ИП3 ИП4 + С/П\n\n17\n", 3, "two readings");
    check_refused("Store 3\n2\nRCL 3\nR/S\n", 1, "'Store'");
    check_refused("П3 2 ИП3 F\nsin С/П\n", 1, "two readings");
    check_refused("Сумма\n*\nИП3 ИП4 + С/П\n", 2, "two readings");
    check_refused("ИП3 ИП4\n* * *\n+ С/П\n", 2, "two readings");
    check_refused("ИП3; ИП4; +; С/П\n", 1, "two readings");
    check_code("ИП3 ; ИП4\nС/П\n", "63 50", 0);
    check_refused("- ИП3\n- ИП4\n- +\n- С/П\n", 1, "mark of a list");
    check_refused("* ИП3\n* ИП4\n* +\n* С/П\n", 1, "mark of a list");
    check_refused("1987\n\nИП3\nИП4\n+\nС/П\n", 1, "two readings");
    check_refused("STO 1\n4\n\nL07:\nRCL 1\nDIV\nHALT\n", 6, "'DIV'");
    check_refused("00 ИП3\nsin\n01 С/П\n", 2, "'sin' has two readings");
    check_refused("00 ИП3\n01 sin\n\ncos\n", 4, "'cos' has two readings");
    check_refused("00 ИП3\n01 sin\ncos и его косинус\n02 С/П\n", 3, "two readings");
    check_refused("00 ИП3\n01 sin\n0б С/П вот ответ\n", 3, "two readings");
    check_refused("00 ИП3\n01 sin   cos\n02 С/П\n", 2, "'cos' does not fit");
    check_refused("# pmk: 1\n00 63 ИП3\n01 50 С/П\n.END\n", 4, "'.END'");
    check_refused("ИП1 ИП2 + С/П\nThen comes more\nИП3 + В/О\n", 2, "both sides");
    check_refused("ИП1 ИП2 + С/П\n5 В/О С/П\n", 2, "two readings");
    check_refused("12\n34\n+\nС/П\n", 2, "put ↑ between them");
    check_refused("10 INPUT K\n20 PRINT K * K\n", 0, "BASIC");
}

TEST(a_line_is_never_cut_to_fit) {
    Text text = {0};
    text_add(&text, "01 ");
    text_repeat(&text, "00 ", 700);
    text_add(&text, "50");
    check_refused(text_string(&text), 1, "too long");
    text_clear(&text);
    text_add(&text, "00 С/П ; ");
    text_repeat(&text, "long ", 60);
    text_add(&text, "end\n");
    assert_true(read_string(text_string(&text)));
    assert_contains(listing.notes, "long end\n");
    text_free(&text);
}

TEST(what_was_read_is_told) {
    check_code("Сумма\n\n00.ИП1 01.ИП2\nи на другой странице\n02.+ 03.С/П\n\nЕсли нужна разность:\n"
               "02.- 03.С/П\n",
               "61 62 10 50", 0);
    check_said(
        "Read as numbered steps: 4 steps. Taken as notes: lines 1, 4, 7. Skipped (steps that "
        "the text quotes): line 8.");
    assert_string_equal(listing.title, "Сумма");
}

TEST(the_user_chooses_between_two_readings) {
    const char *text = "0 П1\n1 П2\n";
    check_refused(text, 1, "--from steps or --from rows");
    assert_true(load(text, (ListingOptions){.from = "steps"}));
    check_written(LISTING_HEX, "41 42\n");
    assert_true(load(text, (ListingOptions){.from = "rows"}));
    check_written(LISTING_HEX, "00 41 01 42\n");
    assert_true(load("21\n\n61 50\n", (ListingOptions){.from = "hex"}));
    check_written(LISTING_HEX, "21 61 50\n");
    assert_false(load("ИП1 С/П\n", (ListingOptions){.from = "hex"}));
    assert_false(load(text, (ListingOptions){.from = "csv"}));
    assert_contains(error.message, "numbered");
}

TEST(key_caps_and_arrays_are_read) {
    check_code("00 [П→X] [4]\n01 [F] [*]\n02 [К] [7]\n03 [X→П] [.]\n04 [БП]\n05 [0] [1]\n",
               "64 22 34 4A 51 01", 0);
    check_code("[П→x][1] [x] [F][sin] [К] [x] [К] [БП] [3] [F] [БП] [0] [2]\n",
               "61 12 1C 34 83 58 02", 0);
    check_code("const char program[] = {\n  0x63, // 00: П→x 3\n  0x21, /* √ */\n  0x50\n};\n",
               "63 21 50", 0);
    check_code("ИП1, 1, ,, 5, +, С/П\n", "61 01 0A 05 10 50", 0);
}

TEST(a_hole_opens_if_the_user_asks) {
    const char *text = "00 ИП1\n01 ИП2\n03 С/П\n";
    assert_false(load(text, (ListingOptions){0}));
    assert_int_equal(listing.question, LISTING_ASKS_HOLES);
    assert_true(load(text, (ListingOptions){.allows_holes = true}));
    assert_true(listing.steps[2].is_hole && !listing.steps[3].is_hole);
    check_written(LISTING_HEX, "61 62 00 50\n");
}

TEST(an_arrow_needs_a_model) {
    const char *text = "П0 КИП↑ С/П\n";
    assert_false(load(text, (ListingOptions){0}));
    assert_int_equal(listing.question, LISTING_ASKS_MODEL);
    assert_true(
        load(text, (ListingOptions){.overrule = {.has_model = true, .model = MODEL_B3_34}}));
    assert_true(load("П0 КИП↑ К[x] С/П\n", (ListingOptions){0}));
    assert_true(load(text, (ListingOptions){.is_only_shown = true}));
    check_written(LISTING_PMK, "# pmk: 1\n00 40 П0\n01 DE КИП↑\n02 50 С/П\n");
    assert_false(listing_suits(&listing, LISTING_M61, &error));
}

TEST(steps_settle_the_code_page) {
    /* "# Да\nИП1 С/П" in CP1251, KOI8-R and CP866. */
    static const char *const TEXTS[] = {"# \xC4\xE0\n\xC8\xCF\x31 \xD1/\xCF\n",
                                        "# \xE4\xC1\n\xE9\xF0\x31 \xF3/\xF0\n",
                                        "# \x84\xA0\n\x88\x8F\x31 \x91/\x8F\n"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        check_code(TEXTS[i], "61 50", 0);
        assert_string_equal(listing.title, "Да");
    }
    check_code("# \xC4\xE0\nRCL1 R/S\n", "61 50", 1);
    check_refused("# Сумма\nИП1 С/П\n# \xFF\n", 3, "--encoding");
    assert_int_equal(listing.question, LISTING_ASKS_ENCODING);
}

TEST(a_field_is_given_once_and_known) {
    check_refused("# pmk: 1\n# R3: 1\n# R3: 2\n00 50 С/П\n", 3, "R3 is given twice");
    check_refused("# pmk: 2\n# modle: mk61\n00 50 С/П\n", 2, "'modle' is not a field");
    check_refused("# pmk: 2\n# register: R77 fuel\n00 50 С/П\n", 2, "a register");
    check_code("# pmk: 1\n# modle: mk61\n00 50 С/П\n", "50", 0);
    check_code("# pmk: 2\n## modle: mk61\n# Hint: none\n00 50 С/П\n", "50", 0);
    check_written(LISTING_PMK, "# pmk: 1\n# modle: mk61\n# Hint: none\n00 50 С/П\n");
}

TEST(version_2_asks_whether_two_digits_are_one_number) {
    check_refused("# pmk: 2\n5\n3\n+\n", 3, "two readings");
    check_refused("# pmk: 2\n5 3 + С/П\n", 2, "write it as 03h");
    check_refused("# pmk: 2\n5\nagain: 3\nБП again\n", 3, "two readings");
    check_code("# pmk: 2\nБП 2\n3\n↑\n5\n", "51 02 03 0E 05", 0);
    check_code("# pmk: 1\n5\n3\n+\n", "05 03 10", 0);
    const char *source = "# pmk: 2\n# start: again\n    120\nagain:\n    03h\n    ,\n    0\n"
                         "    05h\n    С/П\n";
    check_code(source, "01 02 00 03 0A 00 05 50", 0);
    check_written(LISTING_ASSEMBLER, source);
}

TEST(version_2_has_names_numbers_and_labels) {
    const char *head =
        "# pmk: 2\n# R3: again+1\n# R7: show\n# start: again\n# register: R0 count\n";
    Text source = {0}, listed = {0};
    text_printf(&source, "%s%s", head,
                "again: 12\n-3.4\nП count\n&show\nL count again\n.org 15\nshow: С/П\n");
    check_code(text_string(&source), "01 02 0E 03 0A 04 0B 40 01 05 5D 00 00 00 00 50", 0);
    assert_near(value(3), 1, 0);
    assert_near(value(7), 15, 0);
    assert_true(listing.program.has_start);
    for (ListingFormat format = LISTING_PMK; format <= LISTING_ASSEMBLER;
         format += LISTING_ASSEMBLER) {
        text_clear(&listed);
        listing_write(&listing, format, &listed);
        assert_contains(text_string(&listed), head);
        assert_contains(text_string(&listed), "L count\n");
        assert_true(read_string(text_string(&listed)));
        check_written(format, text_string(&listed));
    }
    check_code("# pmk: 2\n# keys: БП show С/П\n1\nshow: С/П\n", "01 50", 0);
    assert_string_equal(listing.program.keys, "БП 01 С/П");
    check_code("# pmk: 1\n12\n34\nС/П\n", "01 02 03 04 50", 2);
    text_free(&source);
    text_free(&listed);
}

TEST(labels_are_invented_and_a_jump_may_pass_over_a_cell) {
    check_code("40 53 05 5D 00 52", "40 53 05 5D 00 52", 0);
    listing_invent_labels(&listing);
    check_written(LISTING_ASSEMBLER, "# pmk: 1\nloop00:\n    П0\n    ПП\n    sub05\n    L0\n"
                                     "    loop00\nsub05:\n    В/О\n");
    assert_true(load("51 03 51 60 50", (ListingOptions){0}));
    assert_int_equal(listing.warning_count, 0);
    check_written(LISTING_PMK, "# pmk: 1\n00 51 БП\n01 03 03\n02 51 51h\n03 60 ИП0\n04 50 С/П\n");
}

TEST(a_script_is_obeyed_or_refused) {
    check_code("poke X 7\nhin 0000 2150\nrun\n", "21 50", 0);
    assert_near(value(CALC_MAX_REGISTERS), 7, 0);
    check_written(LISTING_M61, "reinit\nhin 0000 2150\npoke X 7\nrun\n");
    check_code("hin 0000 6350\nprint off\nret\n:other\nhin 0000 6450\n", "63 50", 0);
    check_said("Read as a script of the MK61s: 2 steps. Skipped (for the device's own screen and "
               "keys): line 2. Skipped (the script does not get there): lines 4–5.");
    check_code("R1= 2\nif r1>=2 run :two\nhin 0000 0150\nret\n:two\nhin 0000 0250\n", "02 50", 0);
    check_code("hin 0000 502250\nrun\ncmd 03\ncmd 50\n", "50 22 50", 0);
    assert_string_equal(listing.program.keys, "В/О С/П 3 С/П");
    check_refused("hin 0000 6350\nrun\nR3= 1\n", 3, "after its program has started");
    check_refused("hin 0000 6350\nopen more.m61\n", 2, "'open more.m61'");
    check_refused("hin 0000 6350\nkbd 12\n", 2, "'kbd 12'");
    check_refused("hin 0000 6350\nR3= many\n", 2, "not a number");
    check_refused("hin 0000 5100\nrun\nhin 0000 6350\n", 2, "did not stop");
    assert_false(read_string("hin 0000 6350\n:a\nrun :a\n"));
    assert_contains(error.message, "does not end");
    assert_true(read_string("# R1: #00700000000A\n00 50 С/П\n"));
    assert_false(listing_suits(&listing, LISTING_M61, &error));
}

TEST(a_set_up_may_type_numbers) {
    check_code(
        "# Setup Listing\n Step | Code | Command | Comment\n 00 | - | -2.5E-3 |\n"
        " 01 | 44 | X→П 4 | setup\n 02 | - | 70 |\n 03 | 45 | X→П 5 |\n\n"
        "# Main Listing\n Step | Code | Command | Comment\n 00 | 64 | П→X 4 |\n 01 | 50 | С/П |\n",
        "64 50", 0);
    assert_near(value(4), -2.5e-3, 1e-12);
    assert_near(value(5), 70, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_that_could_be_steps_is_never_a_note),
        cmocka_unit_test(a_line_is_never_cut_to_fit),
        cmocka_unit_test(what_was_read_is_told),
        cmocka_unit_test(the_user_chooses_between_two_readings),
        cmocka_unit_test(key_caps_and_arrays_are_read),
        cmocka_unit_test(a_hole_opens_if_the_user_asks),
        cmocka_unit_test(an_arrow_needs_a_model),
        cmocka_unit_test(steps_settle_the_code_page),
        cmocka_unit_test(a_field_is_given_once_and_known),
        cmocka_unit_test(version_2_asks_whether_two_digits_are_one_number),
        cmocka_unit_test(version_2_has_names_numbers_and_labels),
        cmocka_unit_test(labels_are_invented_and_a_jump_may_pass_over_a_cell),
        cmocka_unit_test(a_script_is_obeyed_or_refused),
        cmocka_unit_test(a_set_up_may_type_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
