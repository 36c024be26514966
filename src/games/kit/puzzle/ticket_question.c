/*   question = [NUMBER] text answer {choice | "~" tolerance | wrong "=>" text}
 */
#include "games/kit/puzzle/ticket_question.h"

#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

static const char BETWEEN_LANGUAGES[] = " // ";

/* Spaces may stand between the thousands. */
static bool parse_number(const char *cell, int64_t *value) {
    Text digits = {0};
    while (*cell) {
        uint32_t character = utf8_next(&cell);
        if (utf8_fold(character) != ' ' || strspn(cell, "0123456789") != 3) {
            text_add_code_point(&digits, character);
        }
    }
    bool is_number = number_parse(text_string(&digits), TICKET_DECIMALS, value) == NUMBER_OK;
    text_free(&digits);
    return is_number && llabs(*value) <= TICKET_ANSWER_MAX;
}

int question_column(const SheetRow *row) {
    int64_t number;
    return row->count > 2 && parse_number(row->cells[0], &number) &&
           !parse_number(row->cells[1], &number);
}

bool question_has_answer(const SheetRow *row) {
    int64_t answer;
    int column = question_column(row);
    return row->count > column + 1 && parse_number(row->cells[column + 1], &answer);
}

/* A cell after the answer is "~10", a tolerance; "1600 => words", a remark; or else a choice. */
static bool is_choice(const char *cell) {
    return *cell && *cell != '~' && !strstr(cell, "=>");
}

static bool is_among_choices(int64_t answer, int count) {
    return answer % TICKET_ONE == 0 && answer >= TICKET_ONE && answer <= count * TICKET_ONE;
}

bool question_is_sound(const SheetRow *row, char separator) {
    (void)separator;
    int64_t answer;
    int column = question_column(row), choices = 0;
    for (int i = column + 2; i < row->count; i++) {
        choices += is_choice(row->cells[i]);
    }
    return row->count > column + 1 && parse_number(row->cells[column + 1], &answer) &&
           (choices == 0 || (choices > 1 && is_among_choices(answer, choices)));
}

bool ticket_has_russian(const char *text) {
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (character >= U'А' && character <= U'я') {
            return true;
        }
    }
    return false;
}

/* "English // Русский" is shown in the reader's language, and any other text in both. */
bool ticket_keep_phrase(const TicketReader *reader, const char *cell, Phrase *phrase, int line) {
    Ticket *ticket = reader->ticket;
    size_t size = strlen(cell) + 1;
    if (ticket->used + size > TICKET_TEXT_SIZE) {
        return fail(reader->error, line, N_("the ticket has more than %d KB of text"),
                    TICKET_TEXT_SIZE >> 10);
    }
    char *copy = memcpy(ticket->text + ticket->used, cell, size),
         *second = strstr(copy, BETWEEN_LANGUAGES);
    *phrase = (Phrase){{ticket->used, ticket->used}};
    if (second && (reader->is_released || ticket_has_russian(second))) {
        *second = '\0';
        phrase->at[LANG_RU] = (int16_t)(second + strlen(BETWEEN_LANGUAGES) - ticket->text);
    }
    ticket->used = (int16_t)(ticket->used + size);
    return true;
}

/* "1,852" is a whole number in a file whose decimals have a point. */
bool ticket_read_number(const TicketReader *reader, const char *cell, int line, int64_t *value) {
    Fraction whole;
    if (!parse_number(cell, value)) {
        return fail(reader->error, line, N_("'%s' is not a number"), excerpt(cell).text);
    }
    EntryStatus status = entry_parse(cell, reader->comma, &whole);
    if (status == ENTRY_OK && whole.bottom == 1 && whole.top <= TICKET_ANSWER_MAX / TICKET_ONE &&
        -whole.top <= TICKET_ANSWER_MAX / TICKET_ONE) {
        *value = (int64_t)whole.top * TICKET_ONE;
    }
    return status != ENTRY_AMBIGUOUS || reader->is_released ||
           entry_read(cell, reader->comma, &whole, line, reader->error);
}

/* Choices are known by their numbers, so an empty cell between two would shift the answer. */
static bool read_choices(const TicketReader *reader, Question *question, const SheetRow *row,
                         int first) {
    Error *error = reader->error;
    bool has_gap = false;
    for (int i = first; i < row->count; i++) {
        has_gap |= question->choice_count > 0 && !*row->cells[i];
        if (!is_choice(row->cells[i])) {
            continue;
        }
        if (has_gap) {
            return fail(error, row->line, N_("choice %d is empty"), question->choice_count + 1);
        }
        if (question->choice_count == TICKET_CHOICES_MAX) {
            return fail(error, row->line, N_("a question may have at most %d choices"),
                        TICKET_CHOICES_MAX);
        }
        if (!ticket_keep_phrase(reader, row->cells[i], &question->choices[question->choice_count++],
                                row->line)) {
            return false;
        }
    }
    if (question->choice_count == 1 && !reader->is_released) {
        return fail(
            error, row->line,
            N_("'%s' would be the only choice: after the answer come two or more choices, or none"),
            excerpt(ticket_text(reader->ticket, question->choices[0], LANG_EN)).text);
    }
    return question->choice_count == 0 ||
           is_among_choices(question->answer, question->choice_count) ||
           fail(error, row->line, N_("the answer must be the number of a choice, from 1 to %d"),
                question->choice_count);
}

/* A tolerance or a remark. */
static bool read_for_tutor(const TicketReader *reader, Question *question, char *cell, int line) {
    if (*cell == '~') {
        if (question->tolerance > 0 && !reader->is_released) {
            return fail(reader->error, line, N_("a question may have one tolerance"));
        }
        return ticket_read_number(reader, trim(cell + 1), line, &question->tolerance) &&
               (question->tolerance >= 0 ||
                fail(reader->error, line, N_("'%s' is not a number"), excerpt(cell).text));
    }
    char *arrow = strstr(cell, "=>");
    *arrow = '\0';
    int index = question->remark_count++;
    if (index == TICKET_REMARKS_MAX) {
        return fail(reader->error, line, N_("a question may have at most %d remarks"),
                    TICKET_REMARKS_MAX);
    }
    return ticket_read_number(reader, trim(cell), line, &question->remarked[index]) &&
           ticket_keep_phrase(reader, trim(arrow + 2), &question->remarks[index], line);
}

bool question_read(TicketReader *reader, const SheetRow *row) {
    Ticket *ticket = reader->ticket;
    Error *error = reader->error;
    int column = question_column(row);
    int64_t answer;
    if (!reader->is_released && !question_check_bars(reader, row)) {
        return false;
    }
    if (row->count == column + 1) {
        return fail(error, row->line,
                    N_("this question has no answer; write it so: question | answer"));
    }
    if (!parse_number(row->cells[column + 1], &answer)) {
        return fail(error, row->line,
                    N_("the answer '%s' is not a number of at most 10 digits and 8 decimals"),
                    excerpt(row->cells[column + 1]).text);
    }
    if (ticket->count == TICKET_QUESTIONS_MAX) {
        return fail(error, row->line, N_("a ticket may have at most %d questions"),
                    TICKET_QUESTIONS_MAX);
    }
    if (!*row->cells[column]) {
        return fail(error, row->line, N_("this answer has no question"));
    }
    Question *question = &ticket->questions[ticket->count++];
    bool is_read =
        ticket_read_number(reader, row->cells[column + 1], row->line, &question->answer) &&
        ticket_keep_phrase(reader, row->cells[column], &question->text, row->line) &&
        read_choices(reader, question, row, column + 2);
    for (int i = column + 2; is_read && i < row->count; i++) {
        char *cell = row->cells[i];
        is_read = !*cell || is_choice(cell) || read_for_tutor(reader, question, cell, row->line);
    }
    sheet_claim(&reader->ledger, row, CLAIM_CONTENT);
    return is_read &&
           (reader->is_released || reader->is_named || question_check_doubts(reader, row));
}
