#include "cases.h"

#include "basic/parse/compile.h"
#include "basic/prompt/examples.h"
#include "basic/prompt/session.h"
#include "basic/run/reference.h"

#include <stdlib.h>
#include <string.h>

TEST(book) {
    static const Case CASES[] = {
        {"10 LET A=B=2↑3\n20 PRINT'A='A'Б'B\nRUN", "A= 8 Б 8 \n", NULL},
        {"10 FOR I=5 ТО 1\n20 PRINT I—ЕХР(0)\n30 NEXT I\nRUN", " 4 \n", NULL},
        {"10 IF 1≠1 THEN 40\n20 IF 1≤1 THEN 40\n30 PRINT 1\n40 PRINT 2\nRUN", " 2 \n", NULL},
        {"10 PRINT 1\n20 STOP\n40 PRINT X\n50 END\nRUN\n30 LET X=7\nRUN\nRUN", " 1 \n 7 \n 1 \n",
         NULL},
        {"10 FOR I=1 TO 2\n20 STOP\n40 PRINT I*X\n50 NEXT I\nRUN\n5 LET Z=1\n30 LET X=3\nRUN\n"
         "30 LET X=5\nRUN",
         " 3 \n 10 \n", NULL},
        {"10 PRINT 1\n20 INPUT X\nRUN", "", "line 20: this dialect has no INPUT"},
        {"10 LET A(1)=1\nRUN", "", "no arrays"},
    };
    check(BASIC_BOOK, CASES, COUNT_OF(CASES));
}

TEST(minimal) {
    static const Case CASES[] = {
        {"10 PRINT -2^2;2^3^2;.5;1E8;1/3;1E-9\n20 END\nRUN",
         "-4  64  .5  1.E+8  .33333333  1.E-9 \n", NULL},
        {"10 FOR I=2 TO 1\n20 PRINT 0\n30 NEXT I\n40 PRINT I,\"X\"\n50 END\nRUN",
         " 2              X\n", NULL},
        {"10 LET A(1.5)=4\n20 PRINT A(2)\n30 END\nRUN", " 4 \n", NULL},
        {"10 PRINT -1/0\n20 END\nRUN", "-1.7976931E+308 \n", "line 10: division by zero"},
        {"10 INPUT I,A(I)\n20 PRINT A(2);A(1)\n30 END\nRUN\n1,X\n2,5", "? ?  5  0 \n", "item 2"},
        {"10 PRINT 1\n20 LET X=(1+\n30 END\nRUN", "", "  20 LET X=(1+\n              ^\n"},
        {"10 GOTO 30\n20 FOR I=1 TO 2\n30 NEXT I\n40 END\nRUN", "", "inside another loop"},
        {"10 ON 3 GOTO 20,20\n20 END\nRUN", "", "no choice number 3"},
        {"10 PRINT \"a\"\n20 END\nRUN", "", "no such character"},
        {"10 PRINT\nRUN", "", "must be END"},
    };
    check(BASIC_MINIMAL, CASES, COUNT_OF(CASES));
}

TEST(microsoft) {
    static const Case CASES[] = {
        {"A=1:B=2:FORI=ATOB:?I;:NEXT", " 1  2 ", NULL},
        {"10 GOSUB 30:PRINT SCORE;TOTAL\n20 END\n30 SCORE=5:TOTAL=6:RETURN\nRUN", " 5  6 \n", NULL},
        {"LET A=B=0:PRINT A;NOT A;6 AND 3;1 OR 2=2;1E7;2^-1", "-1  0  2 -1  1E+07  .5 \n", NULL},
        {"A$=\"ЁЖ\":A$=\"У\"+A$:A$=A$+A$:?LEN(A$)MID$(A$,2,3)RIGHT$(A$,9)", " 6 ЁЖУУЁЖУЁЖ\n", NULL},
        {"?VAL(\" -1.5E1X\")STR$(2)ASC(\"A\")CHR$(27)\"A\"<\"AB\"", "-15  2 65 -1 \n", NULL},
        {"IF 0 THEN ?1:?2 ELSE IF 1 THEN ?3 ELSE ?4", " 3 \n", NULL},
        {"DIM A(1,2,3),A$(2):A(1,2,3)=7:A$(1.9)=\"X\":A=1:?A(1,2,3)A$(1)A", " 7 X 1 \n", NULL},
        {"10 DEF FNA(X)=FNB(X)+X\n20 DEF FNB(X)=X*Y:Y=2:X=9:?FNA(FNA(1));X\nRUN", " 9  9 \n", NULL},
        {"10 ON 5 GOTO 10:ON 2.9 GOSUB 10,20:?2:END\n20 ?1;:RETURN\nRUN", " 1  2 \n", NULL},
        {"10 FOR I=1 TO 2:FOR J=1 TO 9:IF J=2 THEN NEXT I:END\n20 ?I;:NEXT\nRUN", " 1  2 ", NULL},
        {"10 DATA 1\n20 DATA ,A B:RESTORE 20:READ A,A$:?A;A$\nRUN", " 0 A B\n", NULL},
        {"10 INPUT \"N\";A,B$:?A;B$\nRUN\n1\nда,нет", "N? ??  1 да\n", "extra"},
        {"A=RND(-3):B=RND(1):?B=RND(0);A=B;A=RND(-3)", "-1  0 -1 \n", NULL},
        {"?RND(X)=RND(X)", " 0 \n", NULL},
        {"10 IF 0 THEN ?(\n20 IF 0 THEN 99\n30 ?1:?)\nRUN", " 1 \n", "line 30: a value"},
        {"10 ?1/0:?2\nRUN", "", "line 10: division by zero"},
        {"PRINT\u00A0“A\u00A0B”\nPRINT \"“C”\"", "A B\n“C”\n", NULL},
        {"10 FOR I=2 TO 1:FOR J=1 TO 2:?0:NEXT J,I:?I;J\nRUN\nFOR K=1 TO 0:?0:NEXT", " 2  0 \n",
         NULL},
        {"POKE 1,2", "", "has no POKE"},
    };
    check(BASIC_MICROSOFT, CASES, COUNT_OF(CASES));
}

TEST(limits) {
    static const Case CASES[] = {
        {"10 GOSUB 10\nRUN", "", "more than 100000 GOSUBs"},
        {"10 DEF FNA(X)=FNA(X):?FNA(1)\nRUN", "", "more than 100 levels"},
        {"10 A$=A$+A$+\"X\":GOTO 10\nRUN", "", "at most 32767 characters"},
        {"DIM A(9999,9999)", "", "at most 128 MiB"},
        {"A(11)=1", "", "A(11) is outside the array"},
        {"100000 END", "", "at most 99999"},
    };
    check(BASIC_AUTO, CASES, COUNT_OF(CASES));
    Text deep = {0};
    text_add(&deep, "PRINT ");
    text_repeat(&deep, "(", 900);
    check(BASIC_AUTO, &(Case){deep.bytes, "", "more than 100 levels"}, 1);
    text_free(&deep);
}

TEST(prompt) {
    static const Case CASES[] = {
        {"20 B\n10 A\n30 C\n20\n10 D\nlist\nLIST 30-\nNEW\nLIST", "10 D\n30 C\n30 C\n", NULL},
        {"10 FOR I=1 TO 2:STOP:?I*K:NEXT\nRUN\nK=5\nCONT\nK=K+1\nCONT", " 5 \n 12 \n", NULL},
        {"10 STOP:?1\nRUN\n20 ?2\nCONT", "", "no stopped run"},
        {"10 ?1\n20 ?2\nRUN 20\nGOTO 20", " 2 \n 2 \n", NULL},
        {"1 ?\"Я 2\":ON X GOTO 1,2\n2 IF X THEN 1 ELSE 2:REM 1\nRENUMBER 100,5\nLIST",
         "100 ?\"Я 2\":ON X GOTO 100,105\n105 IF X THEN 100 ELSE 105:REM 1\n", NULL},
        {"1 GOTO 7\nRENUMBER\nLIST", "1 GOTO 7\n", "there is no line 7"},
        {"10 SAVE \"X\":?1\nRUN", "", "has no SAVE"},
        {"LIST X", "", "LIST [100-200]"},
    };
    check(BASIC_AUTO, CASES, COUNT_OF(CASES));
}

static BasicDialect dialect_of(const char *text, uint32_t *faults) {
    BasicProgram program = {0};
    BasicCode code = {0};
    assert_true(basic_program_read(&program, text, NULL));
    basic_compile(&program, BASIC_AUTO, &code);
    BasicDialect dialect = code.dialect;
    *faults += code.count.faults;
    basic_code_free(&code);
    basic_program_free(&program);
    return dialect;
}

TEST(dialect_is_told_from_the_text) {
    uint32_t faults = 0;
    static const struct {
        const char *name;
        BasicDialect dialect;
    } EXAMPLES[] = {{"pushka", BASIC_BOOK},
                    {"BACHET.BAS", BASIC_MINIMAL},
                    {"bulls", BASIC_MICROSOFT},
                    {"lander", BASIC_MICROSOFT}};
    for (int i = 0; i < COUNT_OF(EXAMPLES); i++) {
        Text text = {0};
        assert_true(basic_example_add(&text, EXAMPLES[i].name));
        assert_int_equal(dialect_of(text.bytes, &faults), EXAMPLES[i].dialect);
        text_free(&text);
    }
    assert_int_equal(dialect_of("1 LET A=B=1\n2 END", &faults), BASIC_BOOK);
    assert_int_equal(dialect_of("1 print \"it's Я\"\n2 end", &faults), BASIC_MINIMAL);
    assert_int_equal(dialect_of("1 PRINT 1 ' one", &faults), BASIC_MICROSOFT);
    assert_int_equal(faults, 0);
    assert_int_equal(dialect_of("1 FOR I=1 T0 2\n2 NEXT I\n3 END", &faults), BASIC_MINIMAL);
}

TEST(words_of_other_basics_do_not_pass_for_variables) {
    static const Case CASES[] = {
        {"10 PRINT 7 MOD 2\nRUN", "", "has no MOD"},
        {"10 LET X=FIX(4)\n20 END\nRUN", "", "has no FIX"},
        {"10 PRINT 2*PI\n20 END\nRUN", "", "has no PI"},
        {"10 PRINT USING \"##\";5\nRUN", "", "has no USING"},
        {"10 GOSUB 20:PRINT PI:END\n20 PI=3:RETURN\nRUN", " 3 \n", NULL},
        {"10 PRINT 1:A$=INKEY$\nRUN", " 1 \n", "has no INKEY$"},
        {"10 GOSUB 20:PRINT TIMER;LN(1):END\n20 TIMER=4:LN(1)=5:RETURN\nRUN", " 4  5 \n", NULL},
        {"10 RANDOMIZE TIMER:PRINT RND(1)<1\nRUN", "-1 \n", NULL},
        {"10 PRINT ASIN(0)\nRUN", "", "has no ASIN"},
    };
    check(BASIC_MICROSOFT, CASES, COUNT_OF(CASES));
}

TEST(a_line_that_no_dialect_takes_is_blamed_for_its_real_fault) {
    static const Case CASES[] = {
        {"10 X=1:Y=(2\n20 END\nRUN", "", "')' is expected"},
        {"10 X=1:GOTO 99\nRUN", "", "there is no line 99"},
    };
    check(BASIC_AUTO, CASES, COUNT_OF(CASES));
}

TEST(the_reference_has_the_calculators_digits) {
    BasicProgram program = {0};
    assert_true(basic_program_read(&program,
                                   "10 INPUT A,B\n20 PRINT A/B*B;2^2;INT(-A/B);1=.99999999\n30 FOR "
                                   "I=1 TO 2:NEXT:STOP\n40 PRINT I*1E50*1E50",
                                   NULL));
    Dec inputs[] = {dec_from_int(1), dec_from_int(3)};
    BasicCode code = {0};
    basic_compile(&program, BASIC_AUTO, &code);
    BasicMachine *machine = basic_reference_new(&code);
    BasicTranscript run = basic_reference_run(
        machine, (BasicTrial){.inputs = inputs, .input_count = 2, .budget = 10000});
    Text seen = {0};
    for (size_t i = 0; i < run.count; i++) {
        char number[DEC_TEXT_SIZE];
        text_printf(&seen, "%c%s ", "PLITS"[run.events[i].kind],
                    dec_format_short(run.events[i].number, number));
    }
    assert_string_equal(text_string(&seen), "I0 T1 T3 P0.99999999 P4 P-1 P-1 L0 S0 ");
    assert_int_equal(run.status, BASIC_FAILED);
    assert_int_equal(run.fault.line, 3);
    text_free(&seen);
    free(run.events);
    basic_machine_free(machine);
    basic_program_free(&program);
}

TEST(a_run_can_be_broken_anywhere) {
    BasicSession session;
    basic_session_open(&session, (BasicOptions){0});
    type(&session, "10 DEF FNA(X)=2*X\n20 FOR I=1 TO 9:S=S+I+FNA(I):A$=A$+\"X\":NEXT:?S;A$", 1);
    basic_session_enter(&session, "RUN");
    int breaks = 0;
    for (; basic_session_advance(&session, 1), session.state == BASIC_RUNNING; breaks++) {
        basic_session_break(&session);
        type(&session, "Z=FNA(Z)+1", 100);
        basic_session_enter(&session, "CONT");
    }
    assert_true(breaks > 20);
    assert_string_equal(text_string(basic_session_output(&session)), " 135 XXXXXXXXX\n");
    basic_session_close(&session);
}

TEST(memory_stays_flat_while_strings_are_built) {
    BasicSession session;
    basic_session_open(&session, (BasicOptions){0});
    type(&session, "10 I=I+1:A$=RIGHT$(A$+STR$(I AND 255),200):B$(I AND 7)=A$+A$:GOTO 10", 1);
    basic_session_enter(&session, "RUN");
    basic_session_advance(&session, 100000);
    size_t early = session.machine->memory;
    basic_session_advance(&session, 10000000);
    assert_int_equal(session.state, BASIC_RUNNING);
    assert_true(early > 0);
    assert_int_equal(session.machine->memory, early);
    basic_session_close(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(book),
        cmocka_unit_test(minimal),
        cmocka_unit_test(microsoft),
        cmocka_unit_test(limits),
        cmocka_unit_test(the_reference_has_the_calculators_digits),
        cmocka_unit_test(prompt),
        cmocka_unit_test(dialect_is_told_from_the_text),
        cmocka_unit_test(words_of_other_basics_do_not_pass_for_variables),
        cmocka_unit_test(a_line_that_no_dialect_takes_is_blamed_for_its_real_fault),
        cmocka_unit_test(a_run_can_be_broken_anywhere),
        cmocka_unit_test(memory_stays_flat_while_strings_are_built),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
