/* Questions that can be read in two ways. */
#include "base/named_format.h"
#include "base/number.h"
#include "base/words.h"
#include "engine/matrix/label.h"
#include "games/kit/puzzle/ticket_question.h"

#include <string.h>

enum { GROUP = 3 };

static const char DIGITS[] = "0123456789";

static const char *line_of(const TicketReader *reader, const SheetRow *row) {
    return after_spaces(reader->ledger.lines[row->line].text);
}

static const Question *last_question(const TicketReader *reader) {
    return &reader->ticket->questions[reader->ticket->count - 1];
}

/* "Compute |2| + 3 | 5": the bars that would end the question are unlike the others. */
static bool has_bars_in_text(const char *line) {
    const char *first = strchr(line + 1, '|'), *second = first ? strchr(first + 1, '|') : NULL;
    return second && *line != '"' && first[1] != ' ' && (first[-1] != ' ' || second[-1] != ' ') &&
           strstr(second - 1, " | ");
}

bool question_check_bars(const TicketReader *reader, const SheetRow *row) {
    Lang lang = reader->error ? reader->error->lang : LANG_EN;
    const char *line = line_of(reader, row);
    bool is_in_doubt = reader->separator == '|' ? has_bars_in_text(line)
                                                : strstr(line, "? | ") && !strchr(line, '"');
    return !is_in_doubt ||
           fail_two_readings(
               reader->error, row->line, tr(lang, N_("bars that part cells")),
               tr(lang, N_("bars in the question")),
               tr(lang, N_("put spaces round each bar, or the question in double quotes")));
}

/* "Population?,2,500,000", or "Black, or Euxine" where the other commas have no space. */
static bool has_inner_comma(const TicketReader *reader, const SheetRow *row) {
    const char *line = line_of(reader, row), *first = strchr(line, ',');
    int choices = question_column(row) + 2;
    bool are_groups = true;
    for (int i = choices; i < row->count; i++) {
        are_groups &= strspn(row->cells[i], DIGITS) == GROUP && !row->cells[i][GROUP];
    }
    return reader->separator == ',' && last_question(reader)->choice_count > 0 &&
           !strchr(line, '"') && first && first[1] != ' ' && (are_groups || strstr(first, ", "));
}

/* "2 + 1? | 3 | 3 | 4 | 5". */
static bool has_answer_among_choices(const TicketReader *reader, const SheetRow *row) {
    (void)row;
    const Question *question = last_question(reader);
    bool is_found = false;
    for (int i = 0; i < question->choice_count; i++) {
        int64_t value;
        const char *choice = ticket_text(reader->ticket, question->choices[i], LANG_EN);
        if (number_parse(choice, TICKET_DECIMALS, &value) == NUMBER_OK &&
            value == question->answer) {
            if (value == (i + 1) * TICKET_ONE) {
                return false;
            }
            is_found = true;
        }
    }
    return is_found;
}

/* "Far?;1.500", where nothing else has a point before decimals. */
static bool has_point_of_thousands(const TicketReader *reader, const SheetRow *row) {
    const char *answer = row->cells[question_column(row) + 1], *point = strchr(answer, '.');
    return reader->separator == ';' && point && entry_may_group(answer, point) &&
           reader->comma == COMMA_DECIMAL && point[GROUP] == '0' && !strchr(answer, ',');
}

/* "Ticket;7" above the questions. */
static bool is_heading(const TicketReader *reader, const SheetRow *row) {
    static const char *const WORDS[] = {"ticket", "variant", "class", "grade",
                                        "билет",  "вариант", "класс", NULL};
    const char *text = row->cells[0];
    return reader->ticket->count == 1 && row->count == 2 && !strchr(text, '?') &&
           strchr(text, ' ') == strrchr(text, ' ') && label_has_word(text, WORDS);
}

static const struct {
    bool (*holds)(const TicketReader *reader, const SheetRow *row);
    const char *literal, *other, *remedy;
} DOUBTS[] = {
    {has_inner_comma, N_("commas that part cells"), N_("a comma inside a cell"),
     N_("put that cell in double quotes")},
    {has_answer_among_choices, N_("the number of the right choice"), N_("that choice itself"),
     N_("give its number")},
    {has_point_of_thousands, N_("points before decimals"), N_("points between thousands"),
     N_("leave the points out")},
    {is_heading, N_("a question"), N_("a note"), N_("begin it with ##")},
};

bool question_check_doubts(const TicketReader *reader, const SheetRow *row) {
    for (int i = 0; i < COUNT_OF(DOUBTS); i++) {
        if (DOUBTS[i].holds(reader, row)) {
            return fail_unless_named(reader->error, row->line, sheet_format_id(reader->separator),
                                     DOUBTS[i].literal, DOUBTS[i].other, DOUBTS[i].remedy);
        }
    }
    return true;
}
