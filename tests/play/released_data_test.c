/* A save of rules 1 holds the user's text, and its moves were made on what that version read in it.
 * Every reading here is the one that it gave, right or wrong. */
#include "engine/matrix/matrix.h"
#include "engine/reversi/game_file.h"
#include "games/kit/puzzle/ticket.h"
#include "games/kit/race/course.h"
#include "support/test.h"

static const char *const MATRICES[][2] = {
    {"1 200   -300\n-250   1 800\n", "1 200 -300; -250 1 800"},
    {"2 2\n\n1 -1\n-2 3\n", "2 2; 1 -1; -2 3"},
    {"1 1/2\t-1\n-1\t2 1/3\n", "1 1/2 -1; -1 2 1/3"},
    {"5,\t1\n2,\t3\n", "5 1; 2 3"},
    {"#1,5,1\nb,2,4\nc,3,3\n", "2 4; 3 3"},
    {"3* 5\n2* 1\n", "5; 1"},
    {"1,200;3\n4;5\n\n6;7\n8;9\n", "6/5 3; 4 5; 6 7; 8 9"},
    {"1.852;0,5\n1;2\n", "1852 1/2; 1 2"},
    {"1,200\t0.5\n3\t4\n", "1200 1/2; 3 4"},
    {"1,5, -1\n-1, 2,5\n", "1 5 -1; -1 2 5"},
    {"A = [1 2; 3 4]\n", "1 2; 3 4"},
    {"[[1, 2], [3, 4]]\n[[5, 6], [7, 8]]\n", "1 2; 3 4; 5 6; 7 8"},
    {"(1 2) (3 4)\n", "1 2; 3 4"},
    {"(2),3\n1,(6)\n", "-2 3; 1 -6"},
    {"│ 1 2 │\n├─────┤\n│ 3 4 │\n", "1 2; 3 4"},
    {"Table 5\n1 2  # attack\n3 4\nmy own notebook\n", "1 2; 3 4"},
    {"Crop,2021,2022\nOats,5,1\nFlax,2,4\n", "2021 2022; 5 1; 2 4"},
    {"Strategy,1,2\nA,5,1\nB,2,4\n", "1 2; 5 1; 2 4"},
    {",1,2\n1,5,1\n2,2,4\n", "5 1; 2 4"},
    {"No.;a;b\n1;5;1\n2;2;4\n", "5 1; 2 4"},
    {"left right\n1 5 1\n2 2 4\n", "1 5 1; 2 2 4"},
    {"a b\n1 5 1\n2 2 4\n", "5 1; 2 4"},
    {"1. 5 1\n2. 2 4\n", "5 1; 2 4"},
    {"(1) 5 -1\n(2) 2 4\n", "-1 5 -1; -2 2 4"},
    {"Col 1 Col 2\nRow 1 5 1\nRow 2 2 4\n", "5 1; 2 4"},
    {"Plan 10, 5, 1\nPlan 20, 2, 4\n", "5 1; 2 4"},
    {",a,b,min\nc,5,1,1\nd,2,4,2\nmax,9,9\n", "5 1; 2 4"},
    {",a,b,min\nc,5,1,1\nd,2,4,3\n", "5 1 1; 2 4 3"},
    {",a,b,Totals\nc,5,1,6\nd,2,4,6\nTotal,7,5,12\n", "5 1 6; 2 4 6"},
    {"# from: spaces\n1,5, 2\n3,5, 4\n", "1 5 2; 3 5 4"},
};

TEST(a_matrix_keeps_its_payoffs) {
    static Matrix matrix;
    for (int i = 0; i < COUNT_OF(MATRICES); i++) {
        assert_true(matrix_read(&matrix, MATRICES[i][0], true, NULL));
        Text rows = {0};
        for (int cell = 0; cell < matrix.rows * matrix.columns; cell++) {
            int column = cell % matrix.columns;
            text_add(&rows, column > 0 ? " " : cell > 0 ? "; " : "");
            text_add(&rows, fraction_text(matrix.at[cell / matrix.columns][column]).text);
        }
        assert_string_equal(text_string(&rows), MATRICES[i][1]);
        text_free(&rows);
    }
}

TEST(a_ticket_keeps_its_questions) {
    static const struct {
        const char *text;
        int count;
        int64_t first_answer;
    } TICKETS[] = {
        {"\"#1 on the list\",3\nLegs?,4\n", 1, 4},
        {"Pick | 1 | only\nforbid | 2\n", 2, 1},
        {"# from: csv\nSides | 3\n", 1, 3},
        {"Mile;1.852\nHalf;0,5\n", 2, 1852},
    };
    static Ticket ticket;
    for (int i = 0; i < COUNT_OF(TICKETS); i++) {
        ticket = (Ticket){0};
        assert_true(ticket_read(&ticket, TICKETS[i].text, true, NULL, NULL));
        assert_int_equal(ticket.count, TICKETS[i].count);
        assert_int_equal(ticket.questions[0].answer, TICKETS[i].first_answer * TICKET_ONE);
    }
}

TEST(a_course_keeps_its_heading_and_its_separator) {
    Course course;
    assert_true(course_read(&course, COURSE_RALLY,
                            "Road 66 1\n# from: csv\nfield 0 0 9 9\nfinish 4,5 5.0\n", true, NULL,
                            NULL));
    assert_string_equal(course.title, "Road 66 1");
    assert_true(course.goals[0].at.x == 4.5);
}

TEST(a_transcript_is_one_game) {
    ReversiRecord record = reversi_record_new(8);
    const char *text = "# from: pgn\n1986. f5 d6 c3 # then d3 c4 f4 f6 f3 e6 e7\nd3 pa c4\n";
    assert_true(reversi_file_read(&(ReversiFile){.is_released = true}, &record, text, NULL));
    assert_int_equal(record.count, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matrix_keeps_its_payoffs),
        cmocka_unit_test(a_ticket_keeps_its_questions),
        cmocka_unit_test(a_course_keeps_its_heading_and_its_separator),
        cmocka_unit_test(a_transcript_is_one_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
