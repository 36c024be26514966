/* One row of a ticket. For the reader of tickets alone. */
#pragma once

#include "engine/matrix/entry.h"
#include "games/kit/puzzle/ticket.h"

typedef struct {
    Ticket *ticket;
    char separator;
    CommaUse comma;
    bool is_released;
    bool is_named; /* the file names its format, which answers the doubts */
    Ledger ledger;
    Error *error;
} TicketReader;

/* Where the question stands: a spreadsheet may number them in a column of its own. */
int question_column(const SheetRow *row);
bool question_has_answer(const SheetRow *row);
/* An answer follows the question, and is the number of a choice if there are any. */
bool question_is_sound(const SheetRow *row, char separator);
/* Adds it to the ticket. */
bool question_read(TicketReader *reader, const SheetRow *row);

/* These two fail where a row has a second reading: before it is read, and once it is the ticket's
 * last question. In ticket_doubts.c. */
bool question_check_bars(const TicketReader *reader, const SheetRow *row);
bool question_check_doubts(const TicketReader *reader, const SheetRow *row);

bool ticket_has_russian(const char *text);
bool ticket_read_number(const TicketReader *reader, const char *cell, int line, int64_t *value);
bool ticket_keep_phrase(const TicketReader *reader, const char *cell, Phrase *phrase, int line);
