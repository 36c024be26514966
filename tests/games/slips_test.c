/* One line of a good file is deleted, doubled, wrapped or mistyped. The file is then refused, or
 * all that its other lines say is read as before, and that line is not passed over in silence. */
#include "base/memory.h"
#include "base/rng.h"
#include "engine/matrix/matrix.h"
#include "engine/reversi/game_file.h"
#include "games/kit/puzzle/ticket.h"
#include "games/kit/race/course.h"
#include "play/file_kind.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { TRIALS = 400, LINES_MAX = 12 };
typedef enum { DELETED, DOUBLED, WRAPPED, MISTYPED, SLIP_COUNT } Slip;

/* Writes each thing that was read on a line of its own. */
typedef bool (*Read)(const char *text, Text *facts);

typedef struct {
    const char *line;
    const char *fact; /* that it stands for, or NULL */
} Line;

static bool read_matrix(const char *text, Text *facts) {
    static Matrix matrix;
    bool is_read = matrix_read(&matrix, text, false, NULL);
    for (int i = 0; is_read && i < matrix.rows * matrix.columns; i++) {
        text_printf(facts, "%s%c",
                    fraction_text(matrix.at[i / matrix.columns][i % matrix.columns]).text,
                    (i + 1) % matrix.columns ? ' ' : '\n');
    }
    return is_read;
}

static bool read_ticket(const char *text, Text *facts) {
    Ticket *ticket = memory_new(sizeof *ticket);
    bool is_read = ticket_read(ticket, text, false, NULL, NULL);
    for (int i = 0; i < ticket->count; i++) {
        text_printf(facts, "%g\n", (double)ticket->questions[i].answer / TICKET_ONE);
    }
    free(ticket);
    return is_read;
}

static bool read_course(const char *text, Text *facts) {
    Course course;
    bool is_read = course_read(&course, COURSE_RALLY, text, false, NULL, NULL);
    for (int i = 0; i < course.goal_count; i++) {
        text_printf(facts, "%g %g\n", course.goals[i].at.x, course.goals[i].at.y);
    }
    return is_read;
}

static bool read_reversi(const char *text, Text *facts) {
    ReversiRecord record = reversi_record_new(8);
    bool is_read = reversi_file_read(&(ReversiFile){0}, &record, text, NULL);
    for (int i = 0; i < record.count; i++) {
        text_printf(facts, "%s%s", reversi_move_name(record.moves[i]).text, i % 2 ? "\n" : "");
    }
    return is_read;
}

/* A wrap is at a space. A slip of the finger puts a letter for a letter or a digit. */
static int add_slipped(Text *out, const char *line, Slip slip, Rng *rng) {
    int at = (int)rng_below(rng, (int64_t)strlen(line));
    if (slip == WRAPPED) {
        at += (int)strcspn(line + at, " \t");
        text_printf(out, "%.*s\n%s\n", at, line, line + at);
    } else if (slip == MISTYPED && !strchr(" \t,;|&-\"", line[at])) {
        text_printf(out, "%.*s%c%s\n", at, line, "xOl"[rng_below(rng, 3)], line + at + 1);
    } else {
        int copies = slip == DELETED ? 0 : slip == DOUBLED ? 2 : 1;
        for (int i = 0; i < copies; i++) {
            text_printf(out, "%s\n", line);
        }
        return copies;
    }
    return 1;
}

static void check_slips(Read read, const Line *lines) {
    int count = 0;
    while (lines[count].line) {
        count++;
    }
    Rng rng = rng_new(1, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        Text text = {0}, wanted = {0}, facts = {0};
        int slipped = trial ? (int)rng_below(&rng, count) : -1;
        for (int i = 0; i < count; i++) {
            int copies = 1;
            if (i == slipped) {
                copies = add_slipped(&text, lines[i].line, (Slip)rng_below(&rng, SLIP_COUNT), &rng);
            } else {
                text_printf(&text, "%s\n", lines[i].line);
            }
            for (; lines[i].fact && copies > 0; copies--) {
                text_printf(&wanted, "%s\n", lines[i].fact);
            }
        }
        if (read(text.bytes, &facts) ? strcmp(text_string(&facts), wanted.bytes) != 0
                                     : trial == 0) {
            fail_msg("%s\nwas read as\n%s", text.bytes, text_string(&facts));
        }
        text_free(&text);
        text_free(&wanted);
        text_free(&facts);
    }
}

TEST(in_a_matrix) {
    static const Line FILES[][LINES_MAX] = {
        {{"13 -1 7", "13 -1 7"}, {"-2 4 10", "-2 4 10"}, {"5 0 -6", "5 0 -6"}},
        {{"Payoffs", NULL},
         {",B1,B2", NULL},
         {"A1,3,-1", "3 -1"},
         {"A2,-2,4", "-2 4"},
         {"A3,5,0", "5 0"}},
        {{"3\t-1", "3 -1"}, {"-2\t4", "-2 4"}, {"5\t0", "5 0"}},
        {{"  a b c", NULL},
         {"up 3 -1 7", "3 -1 7"},
         {"mid -2 4 1", "-2 4 1"},
         {"down 5 0 2", "5 0 2"}},
        {{"A = [[3, -1],", "3 -1"}, {"[-2, 4],", "-2 4"}, {"[5, 0]]", "5 0"}},
        {{"\\begin{pmatrix}", NULL},
         {"3 & -1 \\\\", "3 -1"},
         {"-2 & 4 \\\\", "-2 4"},
         {"5 & 0 \\\\", "5 0"},
         {"\\end{pmatrix}", NULL}},
        {{"NFG 1 R \"\"", NULL}, {"{ \"\" \"\" } { 2 1 }", NULL}, {"3 -3", "3"}, {"-2 2", "-2"}},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        check_slips(read_matrix, FILES[i]);
    }
}

TEST(in_a_ticket) {
    static const Line FILES[][LINES_MAX] = {
        {{"Twice two? | 4", "4"},
         {"Half of five | 2.5", "2.5"},
         {"Odd one | 2 | four | five", "2"}},
        {{"Question;Answer", NULL}, {"Twice two;14", "14"}, {"Half of five;2,5", "2.5"}},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        check_slips(read_ticket, FILES[i]);
    }
}

TEST(in_a_course) {
    check_slips(read_course, (const Line[]){{"Lakes", NULL},
                                            {"Mark 3 4", "3 4"},
                                            {"Field 0 0 16 10", NULL},
                                            {"Mark 8 2", "8 2"},
                                            {"Finish 14 9", "14 9"},
                                            {0}});
}

TEST(in_a_game_of_reversi) {
    static const Line FILES[][LINES_MAX] = {
        {{"f5 d6", "f5d6"}, {"c3 d3", "c3d3"}, {"c4 f4", "c4f4"}},
        {{"[Event \"A b\"]", NULL},
         {"1. f5 d6", "f5d6"},
         {"2. c3 d3", "c3d3"},
         {"3. c4 f4", "c4f4"}},
        {{"(;GM[Othello]", NULL}, {"B[f5] W[d6]", "f5d6"}, {"B[c3] W[d3]", "c3d3"}, {";)", NULL}},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        check_slips(read_reversi, FILES[i]);
    }
}

TEST(a_file_is_known_by_its_kind) {
    static const struct {
        const char *bytes, *kind, *game;
    } FILES[] = {
        {"\x89PNG\r\n", "picture", NULL},
        {"10 PRINT 12\n20 GOTO 10\n", "basic", NULL},
        {"00. ИП1\n01. 2\n02. +\n03. С/П\n", "listing", NULL},
        {"61 02 10 50\n62 03 12 50\n", "listing", NULL},
        {"Twice two? | 4\n", "ticket", "examiner"},
        {"Rivers\neggog-ticket 1\n", "ticket", "examiner"},
        {"ring 8 12\n", "course", "circular-track"},
        {"eggog-course 1\ngame rally\nfeild 0 0 9 9\n", "course", "rally"},
        {",a,b\nc,13,-1\nd,-2,14\n", "matrix", "matrix-games"},
        {"[[3, 1], [2, 4]]", "matrix", "matrix-games"},
        {"f5d6c3d3c4", "reversi", "reversi"},
        {"eggog-save 1\n", "save", NULL},
        {"eggog-game 1\n", "game", NULL},
        {"Dear diary\n", "unknown", NULL},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        FileKind kind = file_kind(FILES[i].bytes, strlen(FILES[i].bytes));
        assert_string_equal(file_kind_id(kind.id), FILES[i].kind);
        assert_string_equal(kind.game ? kind.game->id : "", FILES[i].game ? FILES[i].game : "");
    }
    assert_int_equal(file_kind("\xFF\x76\x12\x0A\0\x91\0\0\0", 9).id, KIND_TOKENISED_BASIC);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_matrix),
        cmocka_unit_test(in_a_ticket),
        cmocka_unit_test(in_a_course),
        cmocka_unit_test(in_a_game_of_reversi),
        cmocka_unit_test(a_file_is_known_by_its_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
