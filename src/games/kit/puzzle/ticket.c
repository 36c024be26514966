/*   ticket = ["eggog-ticket 1"] {title | forbid} [head] question {question} [total]
 *   title  = one cell with no question mark
 *   forbid = "forbid" ("all" | {"undo" | "hint" | "auto"})
 *   head   = the names of a spreadsheet's columns
 *   total  = "Total" and the sum of the answers, in a spreadsheet
 *
 * A question is in ticket_question.c, and cells and remarks are in base/sheet.c. */
#include "base/alike.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"
#include "engine/matrix/label.h"
#include "games/kit/puzzle/ticket_question.h"
#include "rules/game.h"

#include <stdlib.h>
#include <string.h>

static const char MAGIC[] = "eggog-ticket";
static const SheetStyle STYLE = {"|\t;,", question_is_sound, .is_numeric = false};

static const char *const QUESTIONS[] = {"question", "questions", "q",       "task",
                                        "problem",  "вопрос",    "вопросы", "задание",
                                        "задача",   "пример",    NULL};
static const char *const ANSWERS[] = {"answer", "answers", "key",  "correct",
                                      "ответ",  "ответы",  "ключ", NULL};
static const char *const EXTRAS[] = {"points",  "score",      "marks",    "time",   "topic",
                                     "level",   "difficulty", "category", "source", "unit",
                                     "units",   "баллы",      "балл",     "время",  "тема",
                                     "уровень", "сложность",  "источник", NULL};
static const struct {
    const char *word;
    unsigned bits;
} AIDS[] = {{"undo", AID_UNDO},
            {"hint", AID_HINT},
            {"auto", AID_AUTO},
            {"all", AID_UNDO | AID_HINT | AID_AUTO}};

static bool is_forbid(const SheetRow *row) {
    const char *rest = alike_prefix(row->cells[0], "forbid");
    return rest && (!*rest || strchr(" :", *rest)) && !question_is_sound(row, 0);
}

static bool read_forbid(TicketReader *reader, const SheetRow *row) {
    char *rest = row->cells[0] + strcspn(row->cells[0], " :");
    for (int i = 0; i < row->count; rest = ++i < row->count ? row->cells[i] : NULL) {
        for (char *mark = rest; (mark = strpbrk(mark, ":,"));) {
            *mark = ' ';
        }
        for (const char *word; (word = cut_word(&rest));) {
            int aid = 0;
            while (aid < COUNT_OF(AIDS) && !utf8_alike(word, AIDS[aid].word)) {
                aid++;
            }
            if (aid == COUNT_OF(AIDS)) {
                return fail(reader->error, row->line, N_("write it so: %s"),
                            "forbid undo hint auto");
            }
            reader->ticket->forbidden_aids |= AIDS[aid].bits;
        }
    }
    sheet_claim(&reader->ledger, row, CLAIM_FIELD);
    return reader->ticket->forbidden_aids ||
           fail(reader->error, row->line, N_("write it so: %s"), "forbid undo hint auto");
}

/* A row with a question mark, or with a digit where the answer stands, is a question with a fault.
 */
static bool may_be_heading(const SheetRow *row) {
    int column = question_column(row);
    return !strchr(row->cells[column], '?') &&
           (row->count == column + 1 || !strpbrk(row->cells[column + 1], "?0123456789"));
}

static bool is_capital(const char *cell) {
    uint32_t letter = utf8_next(&cell);
    return utf8_upper(letter) == letter;
}

/* "Question;Answer", or short names in one case, such as "River;Length". */
static bool is_head(const SheetRow *row) {
    bool is_named = false;
    for (int i = 0; i < row->count; i++) {
        is_named |=
            label_has_word(row->cells[i], ANSWERS) ||
            (i < 2 && !strchr(row->cells[i], ' ') && label_has_word(row->cells[i], QUESTIONS));
    }
    const char *first = row->cells[0], *space = strchr(first, ' ');
    return row->count > 1 && may_be_heading(row) &&
           (is_named ||
            (!strpbrk(first, "0123456789") && space == strrchr(first, ' ') &&
             utf8_length(row->cells[1]) > 1 && is_capital(first) == is_capital(row->cells[1])));
}

/* The column that a head calls the answer must be the one that is read so, and those after it
 * would be choices. */
static bool check_head(const TicketReader *reader, const SheetRow *head, const SheetRow *question) {
    int column = question_column(question) + 1;
    bool fits = column < head->count && label_has_word(head->cells[column], ANSWERS);
    for (int i = column + 1; i < head->count && fits; i++) {
        if (label_has_word(head->cells[i], EXTRAS)) {
            return fail(reader->error, head->line,
                        N_("the column '%s' would be taken for choices: leave it out"),
                        excerpt(head->cells[i]).text);
        }
    }
    for (int i = 0; i < head->count && !fits; i++) {
        if (label_has_word(head->cells[i], ANSWERS) && i > 0) {
            return fail(reader->error, head->line,
                        N_("the column '%s' must come right after the question"),
                        excerpt(head->cells[i]).text);
        }
    }
    return true;
}

static bool fail_as_heading(const TicketReader *reader, int line, const char *remedy) {
    Lang lang = reader->error ? reader->error->lang : LANG_EN;
    return fail_two_readings(reader->error, line, tr(lang, N_("a question")),
                             tr(lang, N_("a note")), tr(lang, remedy));
}

static bool names_answers(const SheetRow *row) {
    bool is_named = false;
    for (int i = 1; i < row->count; i++) {
        is_named |= label_has_word(row->cells[i], ANSWERS);
    }
    return is_named && may_be_heading(row);
}

/* "2 + 2 =" or "2 + 2 = 4". */
static bool is_equation(const char *text) {
    const char *sign = strrchr(text, '=');
    return sign && (!sign[1] || entry_is_number(after_spaces(sign + 1)));
}

/* Whether the first question goes on from the line above, while the second has a capital. */
static bool runs_into_question(const SheetRow *row, const SheetRow *end) {
    return row + 2 < end && row[1].line == row->last_line + 1 && is_capital(row->cells[0]) &&
           question_has_answer(row + 1) && !is_capital(row[1].cells[0]) &&
           label_has_letter(row[2].cells[0]) && is_capital(row[2].cells[0]) &&
           strchr(row[1].cells[0], ' ');
}

/* A title, a head, or a line above the head. */
static bool read_heading(TicketReader *reader, const SheetRow *row, const SheetRow *end) {
    const char *text = reader->ledger.lines[row->line].text;
    if (row->count == 1) {
        bool is_asked = is_equation(row->cells[0]) ||
                        (!reader->is_named && runs_into_question(row, end)) ||
                        sheet_could_be_content(text, "|\t;", &STYLE);
        sheet_claim(&reader->ledger, row, CLAIM_NOTE);
        return !is_asked || reader->is_released
                   ? ticket_keep_phrase(reader, row->cells[0], &reader->ticket->title, row->line)
                   : fail_as_heading(reader, row->line,
                                     N_("write it like the other questions, or begin it with ##"));
    }
    bool is_last = row + 1 == end;
    if (reader->is_released || (!is_last && names_answers(row + 1))) {
        sheet_claim(&reader->ledger, row, CLAIM_NOTE);
        return true;
    }
    if (!is_head(row)) {
        return fail_as_heading(reader, row->line,
                               N_("give it a number for an answer, or begin it with ##"));
    }
    sheet_claim(&reader->ledger, row, CLAIM_NOTE);
    return is_last || check_head(reader, row, row + 1);
}

static bool is_total(const TicketReader *reader, const SheetRow *row) {
    const char *label = row->cells[0];
    return reader->ticket->count > 0 && !strpbrk(label, " ?(") && label_is_summary(label) &&
           (reader->is_released || reader->separator != '|');
}

static bool check_total(TicketReader *reader, const SheetRow *row) {
    __int128 sum = 0;
    for (int i = 0; i < reader->ticket->count; i++) {
        sum += reader->ticket->questions[i].answer;
    }
    Fraction given;
    ledger_skip(&reader->ledger, row->line, N_("a margin that adds up"));
    return reader->is_released ||
           (entry_parse(row->cells[row->count - 1], reader->comma, &given) == ENTRY_OK &&
            fraction_compare(given, fraction_new(sum, TICKET_ONE)) == 0) ||
           fail(reader->error, row->line,
                N_("'%s' does not add up here: remove it; or if it is a question, end it with a "
                   "question mark"),
                row->cells[0]);
}

/* "# of legs on a spider | 8". */
static bool check_remarks(const TicketReader *reader) {
    for (int line = 1; line <= reader->ledger.count; line++) {
        const char *text = after_spaces(reader->ledger.lines[line].text);
        if (reader->ledger.lines[line].claim == CLAIM_NOTE && *text == '#' && text[1] != '#' &&
            sheet_could_be_content(text + 1, (char[]){reader->separator, 0}, &STYLE)) {
            return fail_as_heading(
                reader, line, N_("put the question in double quotes, or begin the line with ##"));
        }
    }
    return true;
}

/* Russian has no commas between thousands. Among bars the numbers were typed one by one, so the
 * others say nothing for thousands. */
static CommaUse comma_use(const Sheet *sheet, const char *text) {
    bool trusts_format = sheet->is_released || sheet->is_named;
    CommaUse comma = entry_comma_use(sheet);
    if (sheet->separator == '|') {
        return trusts_format || ticket_has_russian(text) ||
                       (comma != COMMA_UNKNOWN && comma != COMMA_THOUSANDS)
                   ? COMMA_DECIMAL
                   : COMMA_UNKNOWN;
    }
    return comma == COMMA_UNKNOWN && (sheet->separator == ';' || ticket_has_russian(text))
               ? COMMA_DECIMAL
               : comma;
}

static bool read_rows(TicketReader *reader, const Sheet *sheet) {
    const SheetRow *end = sheet->rows + sheet->count;
    bool is_read = true;
    for (const SheetRow *row = sheet->rows; row < end && is_read; row++) {
        if (sheet_version(row, MAGIC)) {
            sheet_claim(&reader->ledger, row, CLAIM_FIELD);
            is_read = sheet_check_version(row, MAGIC, TICKET_VERSION, reader->error);
        } else if (!reader->is_released && is_forbid(row)) {
            is_read = read_forbid(reader, row);
        } else if (row + 1 == end && is_total(reader, row)) {
            is_read = check_total(reader, row);
        } else if (reader->ticket->count == 0 && may_be_heading(row)) {
            is_read = read_heading(reader, row, end);
        } else {
            is_read = question_read(reader, row);
        }
    }
    return is_read && (reader->ticket->count > 0 ||
                       fail(reader->error, 1,
                            N_("the ticket has no questions; write each so: question | answer")));
}

static int64_t count_answers(const Sheet *sheet) {
    int64_t count = 0;
    for (int i = 0; i < sheet->count; i++) {
        count += question_has_answer(&sheet->rows[i]);
    }
    return count;
}

bool ticket_read(Ticket *ticket, const char *text, bool is_released, Account *account,
                 Error *error) {
    TicketReader reader = {ticket, .is_released = is_released, .error = error};
    Sheet sheet;
    ledger_open(&reader.ledger, text);
    if (is_released) {
        sheet_read_released(&sheet, text, "|\t;,", count_answers, &reader.ledger);
    } else {
        sheet_read(&sheet, text, &STYLE, &reader.ledger);
    }
    reader.separator = sheet.separator;
    reader.is_named = sheet.is_named;
    reader.comma = comma_use(&sheet, text);
    ticket->used = 1; /* an absent phrase is the empty text at 0 */
    bool is_read = read_rows(&reader, &sheet) &&
                   (is_released || (check_remarks(&reader) && ledger_check(&reader.ledger, error)));
    if (account) {
        *account = ledger_account(&reader.ledger, sheet_format(&sheet));
    }
    sheet_free(&sheet);
    ledger_free(&reader.ledger);
    return is_read;
}

static void preview_key(const Ticket *ticket, const Question *question, Text *out) {
    text_say(out, N_("    Answer: "));
    number_print(out, question->answer, TICKET_DECIMALS);
    if (question->tolerance > 0) {
        text_say(out, N_("; near, within "));
        number_print(out, question->tolerance, TICKET_DECIMALS);
    }
    for (int i = 0; i < question->remark_count; i++) {
        text_add(out, "\n    ");
        number_print(out, question->remarked[i], TICKET_DECIMALS);
        text_printf(out, " → %s", ticket_text(ticket, question->remarks[i], out->lang));
    }
    text_add_char(out, '\n');
}

void ticket_preview(const Ticket *ticket, Text *out) {
    if (ticket->title.at[0]) {
        text_printf(out, "%s\n\n", ticket_text(ticket, ticket->title, out->lang));
    }
    for (int i = 0; i < ticket->count; i++) {
        const Question *question = &ticket->questions[i];
        text_printf(out, "%2d. %s\n", i + 1, ticket_text(ticket, question->text, out->lang));
        for (int choice = 0; choice < question->choice_count; choice++) {
            text_printf(out, "    %d) %s%s\n", choice + 1,
                        ticket_text(ticket, question->choices[choice], out->lang),
                        question->answer == (choice + 1) * TICKET_ONE ? " ✓" : "");
        }
        preview_key(ticket, question, out);
    }
    if (ticket->forbidden_aids) {
        text_say(out, N_("\nForbidden:"));
        for (int i = 0; i + 1 < COUNT_OF(AIDS); i++) {
            text_printf(out, ticket->forbidden_aids & AIDS[i].bits ? " %s" : "%.0s", AIDS[i].word);
        }
        text_add_char(out, '\n');
    }
}
