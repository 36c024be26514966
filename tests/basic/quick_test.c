#include "cases.h"

TEST(blocks) {
    static const Case CASES[] = {
        {"FOR I=1 TO 3\nIF I=1 THEN\n?\"A\";\nELSEIF I=2 THEN ' two\n?\"B\";\nELSE\n?\"C\"\nEND "
         "IF\nNEXT",
         "ABC\n", NULL},
        {"DO\nN=N+1\nIF N=3 THEN EXIT DO\nLOOP\nDO WHILE N: N=N-1: ?N;: LOOP\nDO: N=N+1: LOOP "
         "UNTIL N>1: ?N",
         " 2  1  0  2 \n", NULL},
        {"FOR I=1 TO 2\nFOR J=1 TO 9\nIF J=2 THEN EXIT FOR\nNEXT\n?I;J;\nNEXT", " 1  2  2  2 ",
         NULL},
        {"FOR I=0 TO 6\nSELECT CASE I*1\nCASE 1, 3 TO 4: ?\"A\";\nCASE IS>5: ?\"B\";\nCASE 0\nCASE "
         "ELSE: ?\"C\";\nEND SELECT\nNEXT",
         "ACAACB", NULL},
        {"SELECT CASE \"k\"\nCASE \"a\" TO \"z\"\n?1\nEND SELECT", " 1 \n", NULL},
        {"again: N=N+1\nIF N<3 GOTO again\nGOSUB 7: RESTORE two: READ A: ?A: END\nDATA 1\ntwo: "
         "DATA 2\n7 ?N;: RETURN",
         " 3  2 \n", NULL},
        {"10 WHILE N<2:N=N+1:FOR I=1 TO 9:IF I=2 THEN EXIT FOR\n20 NEXT:?I;:WEND", " 2  2 ", NULL},
        {"?1\nIF 1 THEN\n?2", "", "line 2: this block has no END IF"},
        {"FOR I=1 TO 2\nWHILE 1\nNEXT", "", "line 2: this block has no WEND"},
        {"LOOP", "", "LOOP is outside its block"},
        {"GOTO nowhere", "", "there is no label NOWHERE"},
        {"a:\na:", "", "A is already defined"},
        {"SELECT CASE 1\n?1\nEND SELECT", "", "'CASE' is expected"},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(procedures) {
    static const Case CASES[] = {
        {"SUB Turn (A, B)\nT=A: A=B: B=T\nEND SUB\nX=1: Y(2)=2: Turn X, Y(2): ?X;Y(2);T\nTurn (X), "
         "5: CALL Turn(X, Z): ?X;Z",
         " 2  1  0 \n 0  2 \n", NULL},
        {"?Fib(10)\nFUNCTION Fib (N)\nIF N<2 THEN Fib=N ELSE Fib=Fib(N-1)+Fib(N-2)\nEND FUNCTION",
         " 55 \n", NULL},
        {"?Back$(\"ёжик\")\nFUNCTION Back$ (S$)\nIF S$>\"\" THEN "
         "Back$=Back$(MID$(S$,2))+LEFT$(S$,1)\nEND FUNCTION",
         "кижё\n", NULL},
        {"?Even(7);Even(8)\nFUNCTION Even(N)\nIF N THEN Even=Odd(N-1) ELSE Even=1\nEND "
         "FUNCTION\nFUNCTION Odd(N)\nIF N THEN Odd=Even(N-1)\nEND FUNCTION",
         " 0  1 \n", NULL},
        {"Walk 2\nSUB Walk (N)\nDIM A(2): A(1)=N\nFOR I=1 TO N: Walk N-1: ?A(1);: NEXT\nEND SUB",
         " 1  2  1  2 ", NULL},
        {"DIM SHARED G\nBump G: ?G;\nH=5: Peep: ?G+Twice+G\nSUB Bump (X)\nG=G+1\nEND SUB\nSUB "
         "Peep\nSHARED H\n?H;\nEND SUB\nFUNCTION Twice\nG=2*G\nEND FUNCTION",
         " 1  5  3 \n", NULL},
        {"Outer X: ?X\nSUB Outer (A)\nInner A\nEND SUB\nSUB Inner (B)\nB=4\nEND SUB", " 4 \n",
         NULL},
        {"Tick: Tick\nSUB Tick\nSTATIC N\nN=N+1: M=M+1: ?N;M;\nEND SUB", " 1  1  2  1 ", NULL},
        {"DIM V(-1 TO 1) AS INTEGER\nFill V(): ?V(-1);V(1)\nSUB Fill (A() AS INTEGER)\nFOR "
         "I=LBOUND(A) TO UBOUND(A): A(I)=I*2.4: NEXT\nEND SUB",
         "-2  2 \n", NULL},
        {"Go: ?2\nSUB Go\nGOSUB in\n?0\nin: EXIT SUB\nEND SUB", " 2 \n", NULL},
        {"10 DEF FNA$(X$,N%)=LEFT$(X$,N%)+Y$:Y$=\"!\":?FN A$(\"abc\",1.6);X$", "ab!\n", NULL},
        {"Go 1\nSUB Go\nEND SUB", "", "GO has a wrong number of arguments"},
        {"Go\nSUB Go\nGOTO top\nEND SUB\ntop:", "", "this procedure has no label TOP"},
        {"Go\nSUB Go\nGo\nEND SUB", "", "more than 100000"},
        {"X=1: Go 7\nSUB Go (N)\nSTOP\n?N\nEND SUB\n@\nN=N+1\nVARS\nCONT", "N = 8\n\nX = 1\n 8 \n",
         NULL},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(types) {
    static const Case CASES[] = {
        {"A%=2.5: A&=70000: A#=1/3: A=1/3: A!=A*2: ?A%;A&;A#;A",
         " 3  70000  .3333333333333333  .6666667 \n", NULL},
        {"10 GOSUB 20:I=1.6:?I;I%:END\n20 DEFINT I-N:RETURN", " 2  2 \n", NULL},
        {"DEFSTR S\nDIM N AS LONG\nS=\"a\": N=123456789: ?S$;N&", "a 123456789 \n", NULL},
        {"?7\\2;-7\\2;-7 MOD 3;7.6 MOD 3;1+2 MOD 2*2;12 XOR 10;0 EQV 0;-1 IMP 0;&HFFFF;&O17;1D2",
         " 3 -3 -1  2  3  6 -1  0 -1  15  100 \n", NULL},
        {"CONST N=2*3, T$=\"x\", YES=NOT 0\n?N;-N;N;T$;YES;FIX(-1.5);CINT(-1.5);FRAC(1.25);PI",
         " 6 -6  6 x-1 -1 -2  .25  3.141593 \n", NULL},
        {"PI=3: COLOR=1: DO=2: LETTER=4: ?PI;COLOR;DO;LETTER", " 3  1  2  4 \n", NULL},
        {"A%=32767: A%=A%+1", "", "32768 is too large for an INTEGER"},
        {"CONST N=1\nN=2", "", "N is not a variable"},
        {"CONST N=X", "", "a CONST is"},
        {"DIM A(2): A(1.6)=5: ?A(2);: ERASE A: ?A(2);: REDIM A(30): ?UBOUND(A)", " 5  0  30 \n",
         NULL},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(what_the_run_loop_fuses_gives_the_same) {
    static const Case CASES[] = {
        {"FOR I=1 TO 9.5 STEP 4:A(I)=7:NEXT:?I;A(5);A(9);A(10)", " 13  7  7  0 \n", NULL},
        {"FOR I=.5 TO 3:A(I)=1:NEXT:FOR J=9 TO 8 STEP -1:A(J)=J:NEXT:?A(0);A(3);A(8)",
         " 0  1  8 \n", NULL},
        {"FOR I=1 TO 12:A(I)=1:NEXT", "", "A(11) is outside"},
        {"A=1E200:?1+A*A", "", "too large"},
        {"?INT(1/A)", "", "division by zero"},
        {"IF A(1)=0 THEN IF A(2)<>1 THEN ?1", " 1 \n", NULL},
        {"10 N=N+1\n20 IF N>2 THEN 40\n30 GOTO 10\n40 ?N\n@\nRUN 30", " 3 \n 3 \n", NULL},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(strings) {
    static const Case CASES[] = {
        {"?INSTR(\"banana\",\"an\");INSTR(3,\"banana\",\"an\");STRING$(2,\"xy\");STRING$(1,219);"
         "SPACE$(1);HEX$(-1);ASC(\"█\")",
         " 2  4 xx█ FFFF 219 \n", NULL},
        {"A$=\"1234\":LSET A$=\"ab\":?A$;:RSET A$=\"c\":?A$;:RSET A$=\"vwxyz\":?A$",
         "ab     cvwxy\n", NULL},
        {"?MKI$(16961);CVI(MKI$(-200));CVI(CHR$(0)+\"H\")", "AB-200  18432 \n", NULL},
        {"?UCASE$(\"aя\");LCASE$(\"AЁЯ@\");LTRIM$(\" a \");RTRIM$(\" a \");\".\"", "AЯaёя@a  a.\n",
         NULL},
        {"A$=\"hello\": MID$(A$,4)=\"PING\": B$(1)=\"b\": SWAP A$,B$(1): WRITE A$,B$(1),-1,2",
         "\"b\",\"helPI\",-1,2\n", NULL},
        {"?USING \"##.## \";.5;2.675;-1;123", " 0.50  2.68 -1.00 %123.00 \n", NULL},
        {"?USING \"+#/#-/**$#,###.#/##.##^^^^\";1;-2;1234.56;123.4", "+1/2-/**$1,234.6/ 1.23E+02\n",
         NULL},
        {"?USING \"! \\ \\ & _#\";\"ab\";\"cdef\";\"gh\";: ?USING \"a#b#c\";1", "a cde gh #a1b\n",
         NULL},
        {"LINE INPUT \"Say \";A$: INPUT N%: ?A$;N%\n@\na, \"b\"\n1.5", "Say ? a, \"b\" 2 \n", NULL},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(the_screen) {
    static const Case CASES[] = {
        {"CLS: COLOR 14,1: LOCATE 3,3: ?\"a\";: LOCATE 3,6: ?\"b\";: LOCATE 9,1: "
         "?CSRLIN;POS(0);SCREEN(3,6);SCREEN(3,6,1)",
         "  a  b\n 9  4  98  30 \n", NULL},
        {"SCREEN 12: LINE (10,10)-STEP(20,20),4,B: PAINT (15,15),2,4: "
         "?POINT(10,20);POINT(29,29);POINT(31,31);POINT(-1,0)",
         " 4  2  0 -1 \n", NULL},
        {"SCREEN 9: FOR R=1 TO 60: LINE (0,0)-(199,199),0,BF: CIRCLE (99,99),R,3,,,R/20: PAINT "
         "STEP(0,0),3: L=L+POINT(0,0): NEXT: ?L;POINT(99,99)",
         " 0  3 \n", NULL},
        {"SCREEN 13: VIEW (100,0)-(200,100): WINDOW (0,0)-(1,1): LINE (0,0)-(9,9),5: WINDOW: VIEW: "
         "?POINT(100,100);POINT(200,0);POINT(150,50)",
         " 5  5  5 \n", NULL},
        {"SCREEN 1: DRAW \"BM9,9 C2 R4 ND2 A1 R4\": DIM S%(9): GET (9,6)-(13,11),S%: PUT "
         "(50,50),S%: ?S%(0);POINT(54,50);POINT(54,55);POINT(50,50)",
         " 10  2  2  0 \n", NULL},
        {"PSET (1,1)", "", "PSET needs graphics"},
        {"SCREEN 12: CIRCLE (0,0),1E9", "", "too far off the screen"},
        {"LOCATE 26,1", "", "out of range: LOCATE 26"},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(nothing_outside_is_reached) {
    static const Case CASES[] = {
        {"POKE 1,2", "", "has no POKE: a program reaches no file"},
        {"?PEEK(0)", "", "has no PEEK: a program reaches no file"},
        {"OPEN \"a\" FOR OUTPUT AS #1", "", "has no OPEN: a program reaches no file"},
        {"SHELL \"ls\"", "", "has no SHELL: a program reaches no file"},
        {"10 KILL \"a\"", "", "has no KILL: a program reaches no file"},
        {"DEF SEG=0", "", "has no DEF SEG: a program reaches no file"},
        {"X=INP(1)", "", "has no INP: a program reaches no file"},
        {"PRINT #1,2", "", "has no #: a program reaches no file"},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(tracing_and_stepping) {
    static const Case CASES[] = {
        {"10 TRON\n20 FOR I=1 TO 2\n30 NEXT\n40 TROFF\n50 ?I", "[20][30][30][40] 3 \n", NULL},
        {"X=1\n' note\nX=X+1: ?X\nX=9\n@\nSTEP\nSTEP\nVARS\nSTEP\nCONT\n?X", "X = 1\n 2 \n 9 \n",
         "next: [1] X=1\nnext: [3] X=X+1: ?X\nnext: [4] X=9\n"},
    };
    check_files(CASES, COUNT_OF(CASES));
}

TEST(the_calculators_arithmetic) {
    static const Case CASES[] = {
        {"?1/3*3;2/3;2^2;(-2)^3;SQR(2);1E8+1;7 MOD 4",
         " .99999999  .66666666  4 -8  1.4142135  1E+08  3 \n", NULL},
        {"?1E99*10", "", "too large for the calculator"},
        {"?ASIN(2)", "", "cannot take ASIN"},
    };
    check_as((BasicOptions){.arithmetic = BASIC_CALCULATOR}, true, CASES, COUNT_OF(CASES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks),
        cmocka_unit_test(procedures),
        cmocka_unit_test(types),
        cmocka_unit_test(strings),
        cmocka_unit_test(what_the_run_loop_fuses_gives_the_same),
        cmocka_unit_test(the_screen),
        cmocka_unit_test(nothing_outside_is_reached),
        cmocka_unit_test(tracing_and_stepping),
        cmocka_unit_test(the_calculators_arithmetic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
