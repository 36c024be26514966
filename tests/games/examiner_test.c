#include "games/kit/puzzle/ticket.h"
#include "support/playing.h"

static Play *start(const char *words, const char *ticket) {
    Config config = test_config("examiner %s", words);
    config.setup.data = ticket;
    return test_start(&config);
}

static void check_marks(const char *words) {
    for (int right = 0; right <= 10; right++) {
        Play *play = start(words, "a|1\nb|1\nc|1\nd|1\ne|1\nf|1\ng|1\nh|1\ni|1\nj|2.7182818\n");
        for (int i = 0; i < 10; i++) {
            test_do(play, "answer %s", i >= right ? "7" : i == 9 ? "2,7182818" : "1");
        }
        assert_int_equal(test_gauge(play, "mark"), 4 * right / 10 + 1);
        assert_int_equal(test_outcome(play, 0), right >= 5 ? OUTCOME_WIN : OUTCOME_LOSS);
        play_free(play);
    }
}

TEST(the_mark_follows_the_right_answers) {
    check_marks("");
}

TEST(the_listing_counts_the_same) {
    need_shared();
    check_marks("physics=book");
}

static void check_comment(const char *answer, const char *comment, bool is_over) {
    Play *play = start("tutor=yes", "Feet in a mile? | 5280 | ~10 | 6076 => That is at sea.");
    test_do(play, "answer %s", answer);
    Frame frame;
    frame_build(&frame, play);
    assert_contains(frame.scene.panels[1].text, comment);
    assert_int_equal(play_is_over(play), is_over);
    frame_free(&frame);
    play_free(play);
}

TEST(the_tutor_comments) {
    check_comment("5280", "Exactly", true);
    check_comment("5271", "not exact. The answer is 5280", true);
    check_comment("5270", "Wrong", true);
    check_comment("6076", "That is at sea. Try again", false);
}

TEST(tickets_are_read_as_people_save_them) {
    static const char *const TICKETS[] = {
        "eggog-ticket 1\nSums\n\nHalf of 3, exactly? | 1.5\nOdd one? | 2 | four | five\n",
        "Question;Answer;;\n;;;\nHalf of 3, exactly?;1,5;;\nOdd one?;2;four;five\n",
        "No,Question,Answer\n1,\"Half of 3, \"\"exactly\"\"?\",1.5\n2,Odd one?,2,four,five",
        "Sums\n\n| Question | Answer |\n|---|---|\n| 3 / 2? | 1.5 |\n| Odd? | 2 | four | five |",
        "Half of 3?\t1,5\nOdd one?\t2\tfour\tfive\n",
    };
    for (int i = 0; i < COUNT_OF(TICKETS); i++) {
        Play *play = start("", TICKETS[i]);
        test_do(play, "1.5");
        test_refuse(play, "3", "1…2");
        test_do(play, "2");
        assert_int_equal(test_gauge(play, "mark"), 5);
        play_free(play);
    }
}

TEST(a_spreadsheets_thousands_and_total_are_no_part_of_the_ticket) {
    static const char *const TICKETS[] = {
        "Mile?,\"1,852\"\nInch?,2.54\nTotal,\"1,854.54\"\n",
        "Mile?;1 852\nInch?;2,54\nTotal;1854,54\n",
    };
    for (int i = 0; i < COUNT_OF(TICKETS); i++) {
        Play *play = start("", TICKETS[i]);
        test_do(play, "1852; 2.54");
        assert_int_equal(test_gauge(play, "mark"), 5);
        play_free(play);
    }
}

TEST(two_slashes_part_only_english_from_russian) {
    static Ticket ticket;
    assert_true(ticket_read(&ticket, "5 // 2 in Python? | 2", false, NULL, NULL));
    assert_string_equal(ticket_text(&ticket, ticket.questions[0].text, LANG_EN),
                        "5 // 2 in Python?");
}

TEST(a_broken_ticket_is_named_by_line) {
    static const struct {
        const char *text, *cause;
        int line;
    } BROKEN[] = {
        {"One? | 1\n\nTwo?\n", "no answer", 3},
        {"One? | one\nTwo? | 2\n", "'one'", 1},
        {"One? | 3 | a | b\n", "from 1 to 2", 1},
        {"eggog-ticket 2\n", "newer", 1},
        {"Only a title\n", "no questions", 1},
        {"Rivers\nThe Volga's length | 3530 km\nTwo? | 2\n", "'3530 km'", 2},
        {"A mile, in m?,1852\nTwo?,2\n", "'in m?'", 1},
        {"Which? | 3 | a | | c | d\n", "choice 2 is empty", 1},
        {"One? | 1\n | 4\n", "no question", 2},
        {"Name the first prime | two\nOne? | 1\n", "two readings", 1},
        {"Pick a colour | B | red | blue\nOne? | 1\n", "two readings", 1},
        {"People?,2,500,000\n", "a comma inside", 1},
        {"Sea?,2,Black, or Euxine,Caspian\n", "a comma inside", 1},
        {"2 + 1? | 3 | 3 | 4 | 5\n", "that choice itself", 1},
        {"Far?;1.500\nNear?;200\n", "between thousands", 1},
        {"Roots? | 1, 2\n", "two readings", 1},
        {"Ticket;7\nOne?;1\n", "two readings", 1},
        {"2 + 2 = 4\nOne? | 1\n", "two readings", 1},
        {"How long is\nthe Volga? | 3530\nOne? | 1\n", "two readings", 1},
        {"Question;Answer;Points;Time\nOne?;1;5;60\n", "'Points' would be", 1},
        {"Two?;2\nFour?;4\nAverage;3\n", "does not add up", 3},
        {"Twice two; 4\nOne? | 1\n", "two readings", 1},
        {"One? | 1\n# of legs on a spider | 8\n", "two readings", 2},
        {"Find |1| + 6 | 7\n", "two readings", 1},
        {"Lena,\"4,294\"\n", "thousands or decimals", 1},
        {"Lena | 4,294\n", "thousands or decimals", 1},
        {"Mile?;1.852\nInch?;2,54\n", "thousands or decimals", 1},
        {"Question;Weight;Answer\nTwice two;1;4\n", "'Answer' must come", 1},
        {"Twice two;1;4\n", "only choice", 1},
        {"One?;1\nTwo?;2\nTotal;4\n", "does not add up", 3},
        {"forbid talking\nOne? | 1\n", "forbid undo", 1},
    };
    for (int i = 0; i < COUNT_OF(BROKEN); i++) {
        Config config = test_config("examiner");
        config.setup.data = BROKEN[i].text;
        Error error = {0};
        assert_null(play_new(&config, LANG_EN, false, &error));
        assert_contains(error.message, BROKEN[i].cause);
        assert_int_equal(error.line, BROKEN[i].line);
    }
}

TEST(a_remark_has_its_thousands_read_as_the_answer_has) {
    Play *play = start("tutor=yes", "Mile?,\"1,852\",,\"1,609 => On land.\"\nInch?,2.54\n");
    test_do(play, "1609; 1852; 2.54");
    assert_int_equal(test_gauge(play, "mark"), 5);
    play_free(play);
}

TEST(a_last_question_is_never_taken_for_a_total) {
    Play *play = start("", "Миля в км | 1,852\nМинимум | 3\n");
    test_do(play, "1.852; 3");
    assert_int_equal(test_gauge(play, "mark"), 5);
    play_free(play);
}

TEST(a_ticket_may_forbid_hints) {
    Play *play = start("", "forbid hint\nOne? | 1\nTwo? | 2\n");
    test_refuse(play, "hint", "");
    test_do(play, "1; undo");
    play_free(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mark_follows_the_right_answers),
        cmocka_unit_test(the_listing_counts_the_same),
        cmocka_unit_test(the_tutor_comments),
        cmocka_unit_test(tickets_are_read_as_people_save_them),
        cmocka_unit_test(a_spreadsheets_thousands_and_total_are_no_part_of_the_ticket),
        cmocka_unit_test(two_slashes_part_only_english_from_russian),
        cmocka_unit_test(a_broken_ticket_is_named_by_line),
        cmocka_unit_test(a_remark_has_its_thousands_read_as_the_answer_has),
        cmocka_unit_test(a_last_question_is_never_taken_for_a_total),
        cmocka_unit_test(a_ticket_may_forbid_hints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
