#include "cases.h"

#include "basic/parse/compile.h"

TEST(every_line_is_accounted_for) {
    static const Case CASES[] = {
        {"10 ?1\n20 ?2\n10 ?3", "",
         "line 3 of the text: the number 10 is given twice, here and in line 1"},
        {"10 ?1\n\n17\n20 ?2", "", "line 3 of the text: a number stands alone"},
        {"10 ?\"A LONG\nTEXT\"", "", "line 2 of the text: this line has no number"},
        {"10 READ A,B,C:?C:END\n20 DATA 1,\n30,4", "", "line 3 of the text: this is not a line"},
        {"10 ?\"I HAVE\n20 END\n30 ?\"ONLY\n25 APPLES\"", "",
         "line 25: there is no such statement"},
        {"' Ann's game\nREM of chance\n20 ?2\n10 ?1\n@\nRENUMBER 1,1\nLIST",
         " 1 \n 2 \n' Ann's game\nREM of chance\n1 ?1\n2 ?2\n", NULL},
        {"?1\n@\n10 ?2", " 1 \n", "has no line numbers"},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(microsofts_own_ways) {
    static const Case CASES[] = {
        {"10 FOR D=0 TO 2 STEP 0:N=N+1:IF N=3 THEN D=2\n20 NEXT:?N", " 3 \n", NULL},
        {"10 GOSUB 30 GREETING:GOSUB 30\"A:B\":END\n30 ?1;:RETURN", " 1  1 ", NULL},
        {"10 GOSUB 30 PRINT 2:END\n30 RETURN", "", "should end here"},
        {"10 OPTIONBASE1:BASE=2:?BASE*3", " 6 \n", NULL},
        {"10 X=1:?5 XOR 3:IFXORYTHEN?2", " 6 \n 2 \n", NULL},
        {"10 CLS:A=1:B=1:IFA=BTHEN30\n20 ?0\n30 FORI=ATOB:LETC=2:NEXTI:?C", " 2 \n", NULL},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(strictness_is_only_for_those_who_ask) {
    static const Case CASES[] = {
        {"10 INPUT A$,B$\n20 PRINT A$;B$\n30 END\n@\nHi!,O'Neil", "? Hi!O'Neil\n", NULL},
        {"10 INPUT A\n20 PRINT A\n30 END\n@\n\n2", "? ?  2 \n", "not a number"},
    };
    check_files(CASES, COUNT_OF(CASES));
}

static BasicDialect dialect_of(const char *text) {
    BasicProgram program = {0};
    BasicCode code = {0};
    assert_true(basic_program_read(&program, text, NULL));
    basic_compile(&program, BASIC_AUTO, &code);
    BasicDialect dialect = code.dialect;
    basic_code_free(&code);
    basic_program_free(&program);
    return dialect;
}

TEST(a_remark_never_chooses_the_dialect) {
    static const char *const REMARKS[] = {"REM 'A' 'B'", "REM \"A\"", "REM X↑2 ≠ 1", "REMARK: CLS"};
    static const char *const PROGRAMS[] = {"2 PRINT 'A'\n8 END", "2 PRINT 1\n8 END",
                                           "2 PRINT 1:PRINT", "2 CLS"};
    for (int i = 0; i < COUNT_OF(PROGRAMS) * COUNT_OF(REMARKS); i++) {
        Text text = {0};
        const char *remark = REMARKS[i / 4];
        text_printf(&text, "REM\n1 %s\n%s\n9 %s", remark, PROGRAMS[i % 4], remark);
        assert_int_equal(dialect_of(text.bytes), BASIC_BOOK + i % 4);
        text_free(&text);
    }
    assert_int_equal(dialect_of("1 PRINT 1: REM 'A'"), BASIC_MICROSOFT);
    assert_int_equal(dialect_of("1 PRINT ' it's blank"), BASIC_MICROSOFT);
    assert_int_equal(dialect_of("1 A=1: PRINT A ' the 'A'"), BASIC_MICROSOFT);
    assert_int_equal(dialect_of("1 A=1: END\n2 CLS"), BASIC_MICROSOFT);
}

TEST(bytes) {
    Text text = {0};
    Error error = {0};
    assert_true(basic_decode(NULL, "1 END\r\n\x1A\xFF junk", 14, &text, &error));
    assert_string_equal(text.bytes, "1 END\n");
    assert_false(basic_decode("cp1251", "\xFF\x10\x12\n\0\x81\0\0\0", 9, &text, &error));
    assert_non_null(strstr(error.message, "tokenised"));
    text_free(&text);
}

static bool goes_on_after(const char *edited) {
    BasicSession session;
    basic_session_open(&session, (BasicOptions){0});
    basic_session_load(&session, "", "10 PRINT 'A'\n20 STOP\n30 LET X=1\n40 PRINT 'B' X\n");
    type(&session, "RUN", 1000);
    basic_session_edit(&session, "", edited);
    bool goes_on = session.resume.is_possible;
    basic_session_close(&session);
    return goes_on;
}

TEST(only_an_answered_program_goes_on) {
    assert_true(goes_on_after("10 PRINT 'A'\n20 STOP\n25 DATA 1\n30 LET X=2\n40 PRINT 'B' X\n"));
    assert_false(goes_on_after("10 PRINT 'A'\n20 STOP\n30 LET X=1\n40 PRINT 'C' X\n"));
    assert_false(goes_on_after("10 PRINT 'A'\n20 STOP\n40 PRINT 'B' X\n"));
    assert_false(goes_on_after("10 INPUT A\n30 PRINT A\n"));
    check(BASIC_AUTO,
          &(Case){"10 PRINT 'A'\n20 STOP\n30 PRINT 'B'\nRUN\n20 PRINT 'C'\nRUN", "A\nA\nC\nB\n",
                  NULL},
          1);
}

/* Each line prints its own word, so the output shows what became of every line. */
TEST(one_slip_is_refused_or_changes_only_its_line) {
    enum { LINES = 6 };
    for (uint64_t seed = 0; seed < 800; seed++) {
        Rng rng = rng_new(seed, 0);
        bool is_free = seed % 2;
        int victim = (int)rng_below(&rng, LINES), slip = (int)rng_below(&rng, 4);
        Text text = {0};
        for (int i = 0; i < LINES; i++) {
            char number[8], line[40];
            snprintf(number, sizeof number, "%d ", 100 * (i + 1));
            int length = snprintf(line, sizeof line, "%sX=12: PRINT \"<%c>\"; X",
                                  is_free ? "" : number, 'a' + i);
            int at = 1 + (int)rng_below(&rng, length - 1);
            if (i == victim && slip == 3) {
                line[at] = "1O,Q "[rng_below(&rng, 5)];
            }
            if (i == victim && slip == 2) {
                text_printf(&text, "%.*s\n%s\n", at, line, line + at);
            }
            for (int copies = i != victim || slip == 3 ? 1
                              : slip == 1              ? 2
                                                       : 0;
                 copies > 0; copies--) {
                text_printf(&text, "%s\n", line);
            }
        }
        BasicSession session;
        basic_session_open(&session, (BasicOptions){0});
        if (basic_session_load(&session, "", text.bytes)) {
            type(&session, "RUN", 1000);
        }
        const char *rest = text_string(basic_session_output(&session));
        for (int i = 0; i < LINES && !session.has_failed; i++) {
            char word[16];
            snprintf(word, sizeof word, "<%c> 12 \n", 'a' + i);
            const char *found = strstr(rest, word);
            if (!found && (i != victim || (slip == 2 && !is_free))) {
                fail_msg("%s\nprinted\n%s", text.bytes,
                         text_string(basic_session_output(&session)));
            }
            rest = found && i != victim ? found : rest;
        }
        assert_true(session.has_failed || is_free || slip != 1);
        basic_session_close(&session);
        text_free(&text);
    }
}

TEST(many_lines_typed_in_falling_order) {
    enum { COUNT = 3000 };
    BasicSession session;
    basic_session_open(&session, (BasicOptions){0});
    for (int label = 2 * COUNT; label > 0; label -= 2) {
        char line[40];
        snprintf(line, sizeof line, "%d N=N+1:GOTO %d", label, label + 2);
        basic_session_enter(&session, line);
    }
    type(&session, "2 GOTO 6\n4\n6002 ?N\nRENUMBER 1,1\nRUN\nLIST 1", 1 << 20);
    assert_string_equal(text_string(basic_session_output(&session)), " 2998 \n1 GOTO 2\n");
    basic_session_close(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_is_accounted_for),
        cmocka_unit_test(microsofts_own_ways),
        cmocka_unit_test(strictness_is_only_for_those_who_ask),
        cmocka_unit_test(a_remark_never_chooses_the_dialect),
        cmocka_unit_test(bytes),
        cmocka_unit_test(only_an_answered_program_goes_on),
        cmocka_unit_test(one_slip_is_refused_or_changes_only_its_line),
        cmocka_unit_test(many_lines_typed_in_falling_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
