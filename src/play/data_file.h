/* The file that a game takes as its data: a ticket, a course, a matrix or a Reversi record. */
#pragma once

#include "base/lines.h"
#include "play/config.h"

/* As text_decode; but a WTHOR file becomes PGN, and a picture or the like is refused by name. */
bool data_file_decode(const char *encoding, const void *bytes, size_t size, Text *out,
                      Error *error);
/* What --from may name for this game: "csv, tsv". */
const char *data_file_formats(const Game *game);

/* Adds the file that this setup plays on, as a start for the user's own; false if it has none. */
bool data_file_present(const Config *config, Text *out);
/* Adds a paragraph on how such a file is written, where the game takes one. */
void data_file_print_format(Text *out, const Game *game);

/* What was read. `DataReport report = data_report_new(lang);` */
typedef struct {
    Account account; /* its format is NULL if the game has nothing to tell */
    Text size;
    Text preview; /* a ticket with its key; else empty */
} DataReport;

DataReport data_report_new(Lang lang);
/* Reads the setup's data as the game does. */
bool data_report_fill(DataReport *report, const Game *game, const Setup *setup, Error *error);
void data_report_free(DataReport *report);
