/* Random programs, compiled with random choices and held to the interpreter.
 * EGGOG_PROGRAMS=FIRST-LAST runs others than the usual few. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "support/test.h"
#include "workshop/compile/compile.h"

typedef struct {
    Rng rng;
    Text text;
    BasicDialect dialect;
    bool is_extended;
    int line, lines; /* the number of the next line, and how many of the main part there are */
    int variables, subroutines, loops;
    bool has_array, has_function, has_data;
} Writer;

static int below(Writer *writer, int count) {
    return (int)rng_below(&writer->rng, count);
}

/* Adds one of the words, which stand between bars. */
static void add_one_of(Writer *writer, const char *words) {
    int count = 1;
    for (const char *at = words; *at != '\0'; at++) {
        count += *at == '|';
    }
    for (int skip = below(writer, count); skip > 0; skip--) {
        words = strchr(words, '|') + 1;
    }
    text_add_bytes(&writer->text, words, strcspn(words, "|"));
}

static void add_variable(Writer *writer) {
    int variable = below(writer, writer->variables);
    text_printf(&writer->text, "%c%s", 'A' + variable,
                writer->dialect == BASIC_QUICK && variable == 2 ? "%" : "");
}

static void add_expression(Writer *writer, int depth);
static void add_condition(Writer *writer, int depth);

static void add_element(Writer *writer) {
    text_add(&writer->text, "T(");
    if (writer->loops > 0 && below(writer, 3) > 0) {
        text_add_char(&writer->text, (char)('I' + below(writer, writer->loops)));
        add_one_of(writer, "|||+1|-1");
    } else if (below(writer, 2)) {
        add_one_of(writer, "0|1|2|3");
    } else {
        add_expression(writer, below(writer, 4) == 0);
    }
    text_add(&writer->text, ")");
}

static void add_leaf(Writer *writer) {
    int kind = below(writer, 16);
    if (kind < 4) {
        add_one_of(writer, "0|1|1|1|2|2|3|4|5|7|10");
    } else if (kind == 4) {
        add_one_of(writer, "12|100|.5|.1|2.5|.25|1000|.003|1E5|3.1415926|25E-7|(-1)|(-3)|(-20)");
    } else if (kind < 8 && writer->loops > 0) {
        text_add_char(&writer->text, (char)('I' + below(writer, writer->loops)));
    } else if (kind < 11 && writer->has_array) {
        add_element(writer);
    } else {
        add_variable(writer);
    }
}

static void add_call(Writer *writer, const char *names, int depth) {
    add_one_of(writer, names);
    text_add(&writer->text, "(");
    add_expression(writer, depth - 1);
    text_add(&writer->text, ")");
}

static void add_rare(Writer *writer, int depth) {
    Text *text = &writer->text;
    bool is_quick = writer->dialect == BASIC_QUICK, is_minimal = writer->dialect == BASIC_MINIMAL;
    switch (below(writer, 8)) {
    case 0: add_call(writer, "SIN|COS|ATN|SQR|EXP|LOG|TAN", depth); break;
    case 1:
        add_call(writer, "", depth);
        add_one_of(writer, "^2|^2|^3|^0|^(-1)|^(-2)|^7|^.5|^A|^I");
        break;
    case 2: text_add(text, is_minimal ? "INT(RND*4)" : "INT(RND(1)*4)"); break;
    case 3:
        text_add(text, "(");
        is_minimal ? add_leaf(writer) : add_condition(writer, depth - 1);
        text_add(text, ")");
        break;
    case 4:
        add_call(writer, "", depth);
        add_one_of(writer, is_quick ? " MOD 3| MOD A|\\2|\\B" : "/3*3|/10");
        break;
    case 5: add_call(writer, is_quick ? "FIX|FRAC|CINT" : "INT", depth); break;
    case 6:
        add_call(writer,
                 !is_quick             ? "ABS"
                 : writer->is_extended ? "TOHM|TOHMS|FROMHM|FROMHMS|ASIN|LOG10"
                                       : "ACOS|LOG10|EXP10",
                 depth);
        break;
    default:
        add_one_of(writer, "A-3*INT(A/3)|A-B*INT(A/B)|A/2-INT(A/2)|(A-7*INT(A/7))-(B-INT(B/4)*4)|"
                           "A^A|B^A*SQR(A)|A^B-LOG(2*B)");
        break;
    }
}

static void add_expression(Writer *writer, int depth) {
    int kind = depth <= 0 ? 0 : below(writer, 20);
    if (kind < 3) {
        add_leaf(writer);
    } else if (kind < 15) {
        text_add(&writer->text, "(");
        add_expression(writer, below(writer, depth + 1) - below(writer, 2));
        add_one_of(writer, "+|+|-|-|*|*|/");
        add_expression(writer, below(writer, depth));
        text_add(&writer->text, ")");
    } else if (kind < 17) {
        add_call(writer, writer->has_function ? "FNF|FNF|INT|ABS" : "INT|INT|ABS|SGN", depth);
    } else {
        text_add(&writer->text, kind == 17 ? "(-" : "(");
        kind == 17 ? add_expression(writer, depth - 1) : add_rare(writer, depth);
        text_add(&writer->text, ")");
    }
}

static void add_condition(Writer *writer, int depth) {
    int kind = writer->dialect == BASIC_MINIMAL ? 9 : below(writer, 12);
    if (kind == 0) {
        text_add(&writer->text, "NOT ");
    }
    if (below(writer, 10) == 0) {
        add_one_of(writer, "A=INT(A)|INT(B)<>B|A/2=INT(A/2)|A<0|B<1|A>9|A<=0|B>0|A>2.5");
    } else {
        add_expression(writer, below(writer, 2) * depth);
        add_one_of(writer, "=|<>|<|>|<=|>=");
        add_expression(writer, below(writer, 4) == 0);
    }
    if (kind == 1 || kind == 2) {
        add_one_of(writer, writer->dialect == BASIC_QUICK ? " AND | OR | XOR " : " AND | OR ");
        add_condition(writer, 0);
    }
}

static void begin_line(Writer *writer) {
    text_printf(&writer->text, "%s%d ", writer->text.length ? "\n" : "", 10 * writer->line++);
}

static void add_list(Writer *writer, bool is_input) {
    text_add(&writer->text, is_input ? "INPUT " : below(writer, 6) ? "PRINT " : "PRINT \"IS\";");
    for (int count = 1 + below(writer, 2) * below(writer, 4); count > 0; count--) {
        if (!is_input) {
            add_expression(writer, below(writer, 2) * below(writer, 3));
        } else if (writer->has_array && below(writer, 5) == 0) {
            add_element(writer);
        } else {
            add_variable(writer);
        }
        text_add(&writer->text, count > 1 ? "," : "");
    }
}

static void add_simple(Writer *writer, int subroutine) {
    Text *text = &writer->text;
    int kind = below(writer, 20);
    if (kind < 4) {
        add_list(writer, kind == 0);
    } else if (kind == 4 && below(writer, 2)) {
        text_printf(text, "PRINT \"AT %d\"", writer->line);
    } else if (kind < 8 && subroutine < writer->subroutines) {
        int callee = subroutine + below(writer, writer->subroutines - subroutine);
        text_printf(text, "GOSUB %d", 1000 * (callee + 1));
    } else if (kind == 8 && writer->has_data) {
        text_add(text, below(writer, 5) ? "READ A" : "RESTORE");
    } else if (kind == 9 && writer->has_array && writer->dialect != BASIC_MINIMAL) {
        add_one_of(writer,
                   "P=P+1: T(P)=A|P=P+1: PRINT T(P)|PRINT T(P): P=P+1|T(P)=B: P=P-1|P=3|P=1");
    } else if (kind < 11) {
        add_one_of(writer, "LET A=A+1|LET B=B+1|LET B=B-1|LET A=A-1|LET B=3|LET A=B|LET B=0");
    } else {
        text_add(text, "LET ");
        writer->has_array &&kind < 15 ? add_element(writer) : add_variable(writer);
        text_add(text, "=");
        add_expression(writer, 1 + below(writer, 3));
    }
}

static void add_statements(Writer *writer, int count, int subroutine);

static void add_loop(Writer *writer, int count, int subroutine) {
    Text *text = &writer->text;
    char counter = (char)('I' + writer->loops);
    int kind = below(writer, 6), body = writer->line + 1;
    text_printf(text, kind == 0 ? "LET %c=" : "FOR %c=", counter);
    add_one_of(writer, kind == 0
                           ? "3|1|0"
                           : "1 TO 3|1 TO 3|0 TO 2|3 TO 1 STEP -1|2 TO 0 STEP -1|1 TO A|0 TO B|"
                             "2 TO A+1|A TO 3|A TO 1 STEP -1|1 TO 5 STEP 2|1 TO 2 STEP .5|"
                             "1 TO 3 STEP B|1 TO INT(A/3*3)|1 TO 10/3*3|3 TO 2|1 TO A-1|0 TO B-1");
    writer->loops++;
    add_statements(writer, count, subroutine);
    writer->loops--;
    begin_line(writer);
    if (kind != 0) {
        text_printf(text, "NEXT %c", counter);
        return;
    }
    bool is_down = below(writer, 2);
    text_printf(text, "LET %c=%c%s1", counter, counter, is_down ? "-" : "+");
    begin_line(writer);
    text_printf(text, "IF %c", counter);
    add_one_of(writer, is_down ? ">0|<>0|>=1|>=0|>-2" : "<3|<=3|<=A|<>4|<B");
    text_printf(text, " THEN %d", 10 * body);
}

/* Minimal BASIC may not jump into a loop, so it only jumps to the next line but one, or far out. */
static void add_goal(Writer *writer, int subroutine) {
    int kind = below(writer, 8), line = writer->line + 1;
    if (kind == 0 || (kind < 4 && subroutine == 0 && writer->dialect != BASIC_MINIMAL)) {
        line = 1 + below(writer, kind == 0 ? 1 : writer->lines);
    }
    text_printf(&writer->text, "%d", kind == 4 ? 990 : 10 * line);
}

static void add_branch(Writer *writer, int subroutine) {
    Text *text = &writer->text;
    int kind = below(writer, 10);
    bool is_minimal = writer->dialect == BASIC_MINIMAL;
    if (kind == 0) {
        bool calls = !is_minimal && subroutine < writer->subroutines && below(writer, 2);
        text_add(text, "ON ");
        add_expression(writer, below(writer, 2));
        text_printf(text, calls ? " GOSUB %d," : " GOTO %d,",
                    calls ? 1000 * (subroutine + 1) : 10 * writer->line);
        calls ? text_printf(text, "%d", 1000 * writer->subroutines) : add_goal(writer, subroutine);
    } else {
        text_add(text, "IF ");
        add_condition(writer, 2);
        text_add(text, " THEN ");
        kind < 5 || is_minimal ? add_goal(writer, subroutine) : add_simple(writer, subroutine);
        if (kind > 7 && !is_minimal) {
            text_add(text, " ELSE ");
            add_simple(writer, subroutine);
        }
    }
    begin_line(writer);
    add_simple(writer, subroutine);
    begin_line(writer);
    text_add(text, "REM");
}

static void add_block(Writer *writer, int subroutine) {
    int kind = below(writer, 4);
    if (kind == 0) {
        add_one_of(writer, "SWAP A,B|LET B=B+G(A,2)*G(1,B)|PRINT A,G(B,A)|S A|S B: S A+1|ERASE T");
        return;
    }
    text_add(&writer->text, kind == 1 ? "WHILE " : "SELECT CASE ");
    kind == 1 ? add_condition(writer, 1) : add_expression(writer, 1);
    for (int part = 0; part < kind; part++) {
        if (kind > 1) {
            begin_line(writer);
            add_one_of(writer, part == 2 ? "CASE ELSE" : "CASE 1|CASE 2,3|CASE IS>4|CASE 0 TO 2");
        }
        begin_line(writer);
        add_simple(writer, subroutine);
    }
    begin_line(writer);
    text_add(&writer->text, kind == 1 ? "LET A=A-1: LET B=B+1: WEND" : "END SELECT");
}

static void add_statements(Writer *writer, int count, int subroutine) {
    while (count > 0) {
        int kind = below(writer, 12), inside = 1 + below(writer, 3);
        begin_line(writer);
        if (kind < 2 && writer->loops < 2) {
            add_loop(writer, inside, subroutine);
            count -= inside;
        } else if (kind < 5) {
            add_branch(writer, subroutine);
        } else if (kind == 5 && writer->dialect == BASIC_QUICK) {
            add_block(writer, subroutine);
        } else {
            add_simple(writer, subroutine);
        }
        count--;
    }
}

static void add_declarations(Writer *writer) {
    if (below(writer, 3) == 0) {
        begin_line(writer);
        text_add(&writer->text, "DIM T(3)");
        writer->has_array = true;
    }
    if (below(writer, 4) == 0) {
        begin_line(writer);
        text_add(&writer->text, "DEF FNF(A)=");
        add_expression(writer, 2);
        writer->has_function = true;
    }
    if (below(writer, writer->has_array ? 3 : 8) == 0) {
        begin_line(writer);
        text_add(&writer->text, "DATA 2,-15,.5");
        writer->has_data = true;
    }
    if (writer->has_array && below(writer, 2)) {
        begin_line(writer);
        add_one_of(writer, "FOR I=1 TO 3|FOR I=1 TO A|FOR I=0 TO B|FOR I=3 TO 1 STEP -1");
        begin_line(writer);
        add_one_of(writer, writer->has_data ? "READ T(I)" : "INPUT T(I)|INPUT T(I)|LET T(I)=I*I");
        begin_line(writer);
        text_add(&writer->text, "NEXT I");
    }
}

static void write_program(Writer *writer) {
    static const BasicDialect DIALECTS[] = {BASIC_MICROSOFT, BASIC_MICROSOFT, BASIC_MINIMAL,
                                            BASIC_QUICK};
    writer->dialect = DIALECTS[below(writer, COUNT_OF(DIALECTS))];
    writer->variables = 2 + below(writer, 3);
    writer->subroutines = below(writer, 2) * below(writer, 4);
    writer->lines = 2 + below(writer, 5);
    writer->line = 1;
    if (below(writer, 5) > 0) {
        begin_line(writer);
        add_one_of(writer, "INPUT A|INPUT A,B|INPUT B,A|INPUT A,B,D|INPUT D,B,E,A");
    }
    add_declarations(writer);
    add_statements(writer, writer->lines, 0);
    writer->line = 99;
    begin_line(writer);
    add_list(writer, false);
    text_add(&writer->text, below(writer, 4) ? "\n995 GOTO 9999" : "\n995 GOTO 10");
    for (int subroutine = 1; subroutine <= writer->subroutines; subroutine++) {
        writer->line = 100 * subroutine;
        add_statements(writer, 1 + below(writer, 2), subroutine);
        begin_line(writer);
        text_add(&writer->text, "RETURN");
    }
    text_add(&writer->text, "\n9999 END\n");
    if (writer->dialect == BASIC_QUICK) {
        text_add(&writer->text, "FUNCTION G(P,Q)\nIF P<Q THEN G=Q-P ELSE G=P+1\nEND FUNCTION\n");
        text_add(&writer->text,
                 "SUB S(N)\nDIM L(1,1)\nL(1,-(N>2))=L(1,1)+N\nN=L(1,1)+1\nEND SUB\n");
    }
}

TEST(random_programs_do_what_basic_does) {
    unsigned long first = 1, last = 500, made = 0, stops = 0, differences = 0;
    const char *asked = getenv("EGGOG_PROGRAMS");
    if (asked) {
        char *rest;
        first = strtoul(asked, &rest, 10);
        last = *rest == '-' ? strtoul(rest + 1, NULL, 10) : first;
    }
    for (unsigned long seed = first; seed <= last && differences < 3; seed++) {
        Writer writer = {.rng = rng_new(seed, 0), .is_extended = seed % 2};
        write_program(&writer);
        CompileOptions options = {.model = writer.is_extended ? MODEL_MK61 : MODEL_B3_34,
                                  .dialect = writer.dialect,
                                  .assumes_positive = below(&writer, 3) == 0,
                                  .forgoes_preloads = below(&writer, 8) == 0,
                                  .effort = seed % 50 < 2 ? EFFORT_QUICK : EFFORT_NONE,
                                  .shake = 4 * seed + (uint64_t)below(&writer, 4)};
        Compilation *result = compile_basic(text_string(&writer.text), options);
        made += result->is_made && result->checked > 0;
        stops += result->is_made ? (unsigned long)result->checked : 0;
        if (result->refusal == REFUSED_DIFFERENCE || first == last) {
            differences += result->refusal == REFUSED_DIFFERENCE;
            listing_write(&result->listing, LISTING_PMK, &writer.text);
            printf("program %lu: %s\n%s\n", seed, result->error.message, text_string(&writer.text));
        }
        compilation_free(result);
        text_free(&writer.text);
    }
    printf("programs %lu to %lu: %lu compiled and ran, and agreed at %lu stops\n", first, last,
           made, stops);
    assert_int_equal(differences, 0);
    assert_true(made >= (last - first + 1) * 3 / 5); /* so no dialect is refused whole */
}

/* With the usual choices the test is decided where the loop is skipped, and T(1) is not read. */
TEST(an_element_is_zeroed_whichever_form_reads_it) {
    const char *text = "10 INPUT A\n20 DIM T(3)\n30 FOR I=1 TO A: T(I)=I: NEXT I\n"
                       "40 IF T(1)=0 THEN PRINT 7: END\n50 PRINT 8\n";
    for (uint64_t shake = 1; shake < 60; shake++) {
        Compilation *result = compile_basic(
            text, (CompileOptions){.model = MODEL_MK61, .effort = EFFORT_NONE, .shake = shake});
        assert_true(result->is_made && result->checked > 0);
        compilation_free(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_programs_do_what_basic_does),
        cmocka_unit_test(an_element_is_zeroed_whichever_form_reads_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
