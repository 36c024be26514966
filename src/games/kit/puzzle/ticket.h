/* An examination ticket, which a teacher writes as a text file: docs/games/chance.md. */
#pragma once

#include "base/lines.h"

enum {
    TICKET_VERSION = 1,
    TICKET_QUESTIONS_MAX = 50,
    TICKET_CHOICES_MAX = 9,
    TICKET_REMARKS_MAX = 4,
    TICKET_TEXT_SIZE = 24 << 10,
    TICKET_DECIMALS = 8,
};
#define TICKET_ONE INT64_C(100000000)
#define TICKET_ANSWER_MAX (9999999999 * TICKET_ONE)

/* Where a text lies in Ticket.text, in English and in Russian. */
typedef struct {
    int16_t at[2];
} Phrase;

/* Numbers have TICKET_DECIMALS decimals. */
typedef struct {
    int64_t answer, tolerance;
    int64_t remarked[TICKET_REMARKS_MAX]; /* wrong answers that the tutor has a word for */
    Phrase text, choices[TICKET_CHOICES_MAX], remarks[TICKET_REMARKS_MAX];
    int32_t choice_count, remark_count;
} Question;

typedef struct {
    Question questions[TICKET_QUESTIONS_MAX];
    Phrase title;
    int16_t count, used;
    uint32_t forbidden_aids; /* bits of rules/game.h */
    uint32_t spare;
    char text[TICKET_TEXT_SIZE];
} Ticket;

/* Fills a zeroed ticket, and `account` unless it is NULL. `is_released` is for the text in a save
 * of rules 1: where that has two readings, it takes the one that the exam was sat with. */
bool ticket_read(Ticket *ticket, const char *text, bool is_released, Account *account,
                 Error *error);
/* Adds the questions as a pupil gets them, and under each the key. */
void ticket_preview(const Ticket *ticket, Text *out);

static inline const char *ticket_text(const Ticket *ticket, Phrase phrase, Lang lang) {
    return ticket->text + phrase.at[lang];
}
