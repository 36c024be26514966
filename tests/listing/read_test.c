#include "reading.h"

TEST(every_layout_gives_the_same_program) {
    static const char *const TEXTS[] = {
        "П0 1 ИП0 × L0 02 С/П",
        "STO 0\n1\nloop: RCL 0 ; again\n*\nF L0\n  loop\nR/S\n",
        "00\tхП0\n01\t1\n02\tП→X 0\n03\tx\n04\tFLO\n05\t2\n06\tС\\П\n",
        "00 П0  keep n\n01 1\n02 ИП0\n03 *\n04 L0 02\n06 С/П - the answer\n",
        "00 - П0\n01 - 1\n02 - ИП0\n03 - *\n04 - L0\n05 - 02\n06 - С/П\n",
        "00.П0 01.1 02.ИП0 03.× 04.FL0 05.02 06.С/П",
        "Факториал: 00. П0, 01. 1, 02. ИП0\n03. *, 04. F L0, 05. 02, 06. С/П\n",
        "00.П0  03.*   06.С/П\n01.1   04.L0\n02.ИП0 05.02\n",
        "00 П0 40   04 L0 5Г\n01 1 01    05 02 02\n02 ИП0 60  06 С/П 50\n03 X 12\n",
        "#  | 00 01 02 03 04 05 06 07 08 09\n00 | хП0 1 Пх0 х FL0 02 С/П\n",
        "|Step|Key|\n|---|---|\n|00|П0|\n|01|1|\n|02|ИП0|\n|03|x|\n|04|L0|\n|05|02|\n|06|С/П|\n",
        ("Адрес;Команда;Код\n0;П0;40\n1;1;1\n2;ИП0;60\n3;\"*\";12\n"
         "4;F L0;5D\n5;2;2\n6;С/П;50\n7;;\n"),
        "0,40,П0,\"n, whole\"\n1,1,1,\n2,60,ИП0,\n3,12,'*,\n4,5D,L0,\n5,2,2,\n6,50,С/П,\n",
        "40 01 60 12 5D 02 50 00 00",
        "0x40, 0x01, 0x60, 0x12, 0x5d, 0x02, 0x50",
        "400160125D0250",
        "П0;40;0\n1;1;1\nИП0;60;2\n*;12;3\nL0;5D;4\n2;2;5\nС/П;50;6\n",
        "П0,40\n1,01\nИП0,60\n*,12\nL0,5D\n02,02\nС/П,50\n",
        "40 П0\n01 1\n60 ИП0\n12 *\n5D F L0\n02 02\n50 С/П\n",
        "00: 40 01 60 12\n04: 5D 02 50\n",
        "00 40\n01 01\n02 60\n03 12\n04 5D\n05 02\n06 50\n",
        "hin 0000 400160\nhin 0003 125D0250\nrun\n",
        "P0000: X->M 0\nP0001: 1\nP0002: M->X 0\nP0003: *\nP0004: L0 GOTO 0002\nP0006: STOP\n",
        ".CHARSET 1251\n.ORG 0\n M0 1\nA2: RM0 * ; loop\n F L0 A2\n .DB 50h\n.END\nnot read\n",
        "П0\t1\tИПО\tX\tL0\t02\tС/П\n40\t01\t60\t12\t5Г\t02\t50\n",
        "П0 40 1 01 ИПО 60 X 12\nL0 5Г 02 02 С/П 50\n",
        "Программа 3\n\nП0 1 ИП0 *\n\nL0 02 С/П\n\nВвести число и нажать В/О С/П.\n",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        check_code(TEXTS[i], "40 01 60 12 5D 02 50", 0);
    }
}

TEST(what_a_page_or_a_sheet_adds_is_seen_through) {
    static const char *const TEXTS[] = {
        "[b]Факториал[/b]\n[code]00.П0 01.1 02.ИП0\n03.* 04.L0 05.02 06.С/П[/code]\n",
        "> П0 1 ИП0 *\n> L0 02 С/П\n\n-- \nС уважением, Вася\n",
        "<pre>x-&gt;П0&nbsp;1<br>П&#8594;x0 &times; <b>L0</b> 02 С/П</pre>\n",
        ("<tr><td>00</td><td>П0</td></tr><tr><td>01</td><td>1</td></tr>\n"
         "02 ИП0\n03 *\n04 L0 02\n06 С/П"),
        "\t0\t1\t2\t3\t4\t5\t6\t7\t8\t9\n00\tП0\t1\tИП0\t*\tL0\t02\tС/П\n",
        "\t0\t1\t2\t3\t4\t5\t6\t7\t8\t9\n0\tП0\t1\tИП0\t*\tL0\t02\tС/П\n",
        "x0 x1 x2 x3 x4 x5 x6 x7 x8 x9\n0x П0 1 ИП0 * L0 02 С/П\n",
        "00-06: П0 1 ИП0 * L0 02 С/П\n",
        "00 01 02 03\nП0 1 ИП0 *\n04 05 06\nL0 02 С/П\n",
        "00\nП0\n01\n1\n02\nИП0\n03\n*\n04\nL0\n05\n02\n06\nС/П\n",
        "00. П0 01. 1 02.\nИП0 03. * 04. L0 05. 02 06. С/П.\n",
        "[П0] [1] [ИП0] [*] [F] [L0] [02] [С/П]\n",
        ";0;П0;40\n;1;1;1\n;2;ИП0;60\n;3;*;12\n;4;L0;5D\n;5;2;2\n;6;С/П;50\n",
        "1,0,П0,40\n2,1,1,1\n3,2,ИП0,60\n4,3,*,12\n5,4,L0,5D\n6,5,2,2\n7,6,С/П,50\n",
        "МК-61\nП0 - keep it\n1\nИП0 (the counter)\n*\nL0\n02\nС/П\n",
        "П0 1 ИП0 * L0 02 С/П\n\nП0 - счётчик оставшихся множителей\n",
        "$40 $01 $60 $12 $5D $02 $50",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        check_code(TEXTS[i], "40 01 60 12 5D 02 50", 0);
    }
    check_code("0 1 2 3 4 5 6 7 8 9\n0 + С/П\n", "00 01 02 03 04 05 06 07 08 09 00 10 50", 0);
    check_code("\t0 1 2 3 4 5 6 7 8 9\n0 П0 П1 П2 П3 П4 П5 П6 П7 П8 П9\n1 С/П\n",
               "40 41 42 43 44 45 46 47 48 49 50", 0);
    check_code("00 | 0 1 2 3 4 5 6 7 8 9\n10 | 0 +\n", "00 01 02 03 04 05 06 07 08 09 00 10", 0);
    assert_true(read_string("# pmk: 1\n# title: <b>A&amp;B</b>\n00 50 С/П\n"));
    assert_string_equal(listing.title, "<b>A&amp;B</b>");
}

TEST(what_a_manual_or_a_wiki_adds_is_seen_through) {
    static const char *const TEXTS[] = {
        ("00\tx→П 0\t40\n01\t1\t01\n02\tП→x 0\t60\n03\t×\t12\n04\tF L0\t5D\n"
         "05\t0 2\t02\n06\tС/П\t50\n"),
        "000 40 M 0\n001 01 1\n002 60 RM 0\n003 12 *\n004 5D F L0\n005 02  0 2\n006 50 R/S\n",
        "00. П0  01. 1  02. ИП0  03. ×  04. FL0  05. 0 2  06. С/П",
        "П0\n1\nИП0\n×\nF L0\n0 2\nС/П\n",
        "0 П0\n1 1\n2 ИП0\n3 ×\n4 L0\n5 2\n6 С/П\n",
        ("00 ; П0 ; 40\n01 ; 1 ; 01\n02 ; ИП0 ; 60\n03 ; * ; 12\n04 ; L0 ; 5D\n"
         "05 ; 02 ; 02\n06 ; С/П ; 50"),
        "00 , П0\n01 , 1\n02 , ИП0\n03 , *\n04 , L0\n05 , 02\n06 , С/П\n",
        ("| **00** | `П0` |\n| 01 | `1` |\n| 02 | `П→X 0` |\n| 03 | `*` |\n"
         "| 04 | `L0 02` |\n| 06 | С/П |"),
        "```text\nП0 1 ИП0 * L0 02 \033[32mС/П\033[0m\n```\n",
        "<lang>П0\t1\tИП0\t*\tL0\t02\tС/П</lang>\n",
        "В/О F ПРГ\nП0 1 ИП0 * L0 02 С/П\nF АВТ В/О\n",
        "П0 1 ИП0 * L0 02 С/П\nНажать F АВТ и ввести число\n",
        "Программа: П0 1 ИП0 * L0 02 С/П\n",
        "STO R0\n1\nloop:RCL R0\n*\nL0 loop\nSTOP\n",
        "00.П0 01.1 02.ИП0 03.* 04.L0 05.02 06.С/П\n\n1. Ввести число.\n2. В/О С/П\n",
        "П0 1 ИП0 * L0 02 С/П\n\nИнструкция:\n1. Набрать 5\n2. В/О С/П\n",
        ".ORG 0\n M0 1\nA2: RM0 * FL0 A2 R/S\n.ENDP\n",
        "set$0000 400160125D0250\nhin 0104 000000\n",
        ("P0000: X->M 0\nP0001: 1\nP0002: M->X 0\nP0003: *\nP0004: L0 GOTO 0002\nP0005: #02\n"
         "P0006: STOP\n"),
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        check_code(TEXTS[i], "40 01 60 12 5D 02 50", 0);
    }
    check_code("P0000: # a title\nP0001: 1\nP0002: STOP\n", "54 01 50", 0);
    check_code(
        "00 FF\n01 FF\n02 FF\n03 FF\n04 FF\n05 FF\n06 FF\n07 FF\n08 FF\n09 FF\n10 FF\n11 В/О\n",
        "FF FF FF FF FF FF FF FF FF FF FF 52", 0);
    check_code("00.x←y 01.БП 02..0", "3E 51 A0", 0);
    check_code("00 | 1 2 3 4 5 6 7 8 9 БП\n10 | 5 1\n", "01 02 03 04 05 06 07 08 09 51 05 01", 0);
}

TEST(keys_in_the_instructions_are_no_program) {
    check_code("ИП1 ИП2 + С/П\n\n- 1 П1\n- 2 П2\n", "61 62 10 50", 0);
    check_code("00 ИП1\n01 ИП2\n02 +\n03 С/П\n\nРегистры:\n0 - 1\n1 - 2\n2 - 5\n", "61 62 10 50",
               0);
    check_code("ИП1 ИП2 + ИП3 + ИП4 + ИП5 + ИП6 + С/П\nThen fill the registers\n1 ↑ 2 К∨ П1\n",
               "61 62 10 63 10 64 10 65 10 66 10 50", 0);
    check_code("ИП1 ИП2 + С/П\n\n5 В/О С/П\n", "61 62 10 50", 0);
    check_code("9,81 П1\n5 П2\n\nИП1 ИП2 + С/П\n", "61 62 10 50", 0);
    assert_string_equal(listing.notes, "9,81 П1\n5 П2\n");
    check_code("61 62 10 50\n\n- Автор: неизвестен\n\n## Описание\n\nЕщё коды:\n12 13\n",
               "61 62 10 50", 0);
    check_code("| 1 | 7 | 8 |\n| 2 | 6 | 7 |\n\nИП1 ИП2 + С/П\n", "61 62 10 50", 0);
    assert_true(read_string("99 1\nA0 ИП1\nA1 С/П\n\nРегистры:\n100 П9\n"));
    assert_int_equal(listing.program.length, 102);
    check_refused("Land the ship softly.\nFill these registers first.\n- 10 П1\n"
                  "Then start the game.\nWatch the fuel closely.\n",
                  0, "no program");
}

TEST(spellings_that_look_alike_are_told_apart) {
    check_code("x Вх Сх Кх XY Fxy ^ -> ПП 99 ВП СП ПВ ПС ПД",
               "12 0F 0D 28 14 24 0E 25 53 99 0C 50 4B 4C 4D", 0);
    check_code("K√ sqrt Fx>0 -0 Kx≠oД К x<0 В В/0 Ftgᐨ¹ F10ˣ", "27 21 59 A0 7D CB 52 1B 15", 0);
    check_code("1 / x П1 / - / x = 0 00 К|x|", "01 13 12 41 13 11 13 5E 00 31", 0);
    check_code("БП 10 × x<0\tFB\t×", "51 10 12 5C FB 12", 0);
    check_code("1 БП\n61 , 5 П1 , 5 П2 , 5 П3\n", "01 51 61 0A 05 41 0A 05 42 0A 05 43", 0);
    check_code("00..\t01.,\t02.:\t03.|x|", "0A 0A 13 31", 0);
    check_code("00 | F sin 1 2 3 4 5 6 7 8\n10 | F   cos", "25 1C 01 02 03 04 05 06 07 08 25 1D",
               0);
    check_code(".ORG 0\n10 1,5 EE +/-\n.DB 0FFh, 1\n", "01 00 01 0A 05 0C 0B FF 01", 0);
}

TEST(a_guess_is_always_told) {
    check_code("ИП1 25 + С/П", "61 02 05 10 50", 1);
    check_code("ИП1 10 × С/П", "61 01 00 12 50", 1);
    check_code("0,5 П1 2,5 +\n1,5 П2\n", "00 0A 05 41 02 0A 05 10 01 0A 05 42", 3);
    check_code("ИП1 F + С/П", "61 25 10 50", 1);
    check_code("00 ИП1\n01 36\n02 С/П\n", "61 36 50", 1);
    check_code("00.П5(6) 01.С/П", "45 50", 1);
    check_code("БП ИП1 С/П", "51 61 50", 1);
    check_code("02 ИП1\n03 С/П\n04 В/О\n", "00 00 61 50 52", 1);
    check_code("00 ПП\n01 05\n02 С/П\n05 В/О\n", "53 05 50 00 00 52", 1);
    check_code("ИП1 К7 С/П", "61 34 50", 1);
    check_code(".ORG 0\nRM1\n.ORG 3\nR/S\n", "61 00 00 50", 1);
    check_code("ИП1 БП", "61 51", 1);
    check_code("00 ИП1\n01 F\n02 С/П\n", "61 25 50", 1);
    check_code("00 Fe\n01 FF√\n02 ШГ→\n03 С/П\n", "16 21 00 50", 3);
}

TEST(a_fault_is_named_with_its_line) {
    check_refused("ИП1 ИП2 +\nsinn С/П\n", 2, "'sinn'; the nearest: sin");
    check_refused("ИП1\nЖЖЖЖЖЖ\nС/П\n", 2, "'ЖЖЖЖЖЖ'");
    check_refused("ИПХ\nИП2\n+\nС/П\n", 1, "'ИПХ'");
    check_refused("ИП1\nИП2\n+\nСтоп\n", 4, "'Стоп'");
    check_refused("00 ИПХ\n01 ИП2\n02 +\n", 1, "'ИПХ'");
    check_refused("00 ИП1\n01 ИП2\n02 F sinn\n", 3, "'sinn'");
    check_refused("00.ИП1 01.foobar 02.+", 1, "'foobar'");
    check_refused("00 ИП1\n01 178\n02 +\n", 2, "write it as B2h");
    check_refused("00 ИП1\n01 Fx?0\n02 00\n", 2, "old encoding");
    check_refused("ИП1 КПЧ5 +\n", 1, "КПП5");
    check_refused("00 ИП1\n01 ИП2\n02 +\n03\n04 С/П\n", 5, "step 03 is missing");
    check_refused("00 ИП1\n01 ИП2\n02 +\n03С/П\n", 4, "'03С/П'");
    check_refused("hin 0000 6162\nhni 0002 1050\n", 2, "'hni 0002 1050'");
    check_refused("hin 0000 6162\nins 1 10\n", 2, "'ins' cannot be read");
    check_refused("P0000: 1\nP0001: +\nP002: STOP\n", 3, "'P002:' is not an address");
    check_refused("P0000: 1\nP0001: X->M 30\n", 2, "'X->M 30' is not a command of the Б3-34");
    check_refused("P0000: GOTO 0001\nP0001: STOP\n", 2, "a jump takes two steps");
    check_refused(".ORG 0\nRM0 FL0 A2\n", 2, "'A2' is not an address or a label");
    check_refused(".ORG 0\nA0: 1 PP M 9000\n", 2, "'PP M 9000' is not a command of the Б3-34");
    check_refused("40 01 6G 12 50", 1, "'6G'");
    check_refused("00 ИП1\n01 ИП2\n03 +\n04 С/П\n", 3, "step 02 is missing");
    check_refused("00 ИП1\n01 ИП2\n01 +\n02 С/П\n", 3, "step 01 is given twice");
    check_refused("00 61 ИП1\n01 62 ИП3\n02 10 +\n", 2,
                  "'ИП3' is the code 63, but the code given is 62");
    check_refused("П0 1 ИП1 * С/П\n40 01 60 12 50\n", 1, "two readings");
    check_refused("0 П1\n1 П2\n", 1, "two readings");
    check_refused("ИП1\nБП\nnowhere\nС/П\n", 3, "'nowhere'");
    check_refused("ИП1\n+\n05: С/П\n-\n*\n", 3, "the address here is 05");
    check_refused("00 П1\n01 П2\n02 +\n\nВторая\n\n00 П3\n01 П4\n02 -\n", 7, "two programs");
    check_refused("# pmk: 3\n00 50 С/П\n", 1, "version 3");
    check_refused("# pmk: 1\n# R1: many\n00 50 С/П\n", 2, "'many'");
    check_refused("# pmk: 1\n# state: pc=00 point=77\n", 2, "damaged at 'point'");
    check_refused("Просто текст, и ничего больше.\n", 0, "no program");
    check_refused("", 0, "no program");
}

TEST(limits_are_kept) {
    Text text = {0};
    text_repeat(&text, "+ ", 106);
    check_refused(text_string(&text), 1, "106 steps, 1 more than the МК-61 holds");
    Text listed = {0};
    listing_write_overlong(&listing, &listed);
    assert_contains(text_string(&listed),
                    "A4 10 +\n# The memory ends here. Steps too many: 1.\nA5 10 +\n");
    text_free(&listed);
    text_truncate(&text, 2 * 99);
    text_add(&text, "\n# model: b3-34\n");
    check_refused(text_string(&text), 1, "99 steps, and the Б3-34 holds 98");
    text_clear(&text);
    text_add(&text, "# model: b3-34\n.ORG 0\nR/S\n");
    text_repeat(&text, ".DB 0FFh\n", 99);
    assert_true(read_string(text_string(&text)));
    assert_int_equal(listing.program.length, 98);
    assert_false(listing_read(&listing, "", LISTING_SIZE_MAX + 1, &error));
    assert_contains(error.message, "16 MB");
    assert_false(listing_read(&listing, "\xAC\xED\x00\x05xxxxxxxxx", 13, &error));
    assert_contains(error.message, "Android");
    text_free(&text);
}

static void check_warning(const char *text, Model model, const char *warning) {
    assert_true(read_string(text));
    listing_check(&listing, model);
    assert_int_equal(listing.warning_count, warning != NULL);
    if (warning) {
        assert_contains(listing.warnings->message, warning);
    }
}

TEST(the_check_finds_what_will_go_astray) {
    check_warning("ИП1 БП 07", MODEL_MK61, "past the end");
    check_warning("x=0 03 БП 00", MODEL_MK61, "into the operand");
    check_warning("K[x] С/П", MODEL_B3_34, "[x] (34) is a command of the МК-61");
    check_warning("КИП↑ С/П", MODEL_MK61, "КИП↑ works on R0");
    check_warning("# model: b3-34\nDE 50", MODEL_MK52, "КИП↑ works on R0");
    check_warning("КИП↑ С/П", MODEL_B3_34, NULL);
    check_warning("ПE КИПE БП 00", MODEL_MK61, NULL);
}

TEST(a_script_fills_the_registers_and_sets_the_start) {
    assert_true(read_string("kbd 04\nhin 0000 074150\nrun\nhin 0000 616250\nR2= 1.5\npoke Y 3\n"
                            "cmd 51\ncmd 00\ncmd 01\ncmd 50\n"));
    Calc calc;
    assert_true(program_boot(&listing.program, &calc, &error));
    assert_near(dec_to_double(calc.state.reg[1]), 7, 0);
    assert_near(dec_to_double(calc.state.reg[2]), 1.5, 0);
    assert_near(dec_to_double(calc.state.y), 3, 0);
    assert_int_equal(calc.state.pc, 1);
    assert_int_equal(calc.state.angle, ANGLE_DEGREES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_gives_the_same_program),
        cmocka_unit_test(what_a_page_or_a_sheet_adds_is_seen_through),
        cmocka_unit_test(what_a_manual_or_a_wiki_adds_is_seen_through),
        cmocka_unit_test(keys_in_the_instructions_are_no_program),
        cmocka_unit_test(spellings_that_look_alike_are_told_apart),
        cmocka_unit_test(a_guess_is_always_told),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(the_check_finds_what_will_go_astray),
        cmocka_unit_test(a_script_fills_the_registers_and_sets_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
