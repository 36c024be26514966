/* A calculator program as a file holds it, in any of the formats of docs/listings.md.
 *
 *     Listing listing;
 *     Error error = {.lang = lang};
 *     if (listing_load(&listing, bytes, size, (ListingOptions){0}, &error)) {
 *         program_boot(&listing.program, &calc, NULL);
 *     }
 *
 * A Listing is a plain value of about 90 KB; there is nothing to free. */
#pragma once

#include "base/error.h"
#include "base/lines.h"
#include "base/text.h"
#include "calc/opcode.h"
#include "program/program.h"

enum {
    LISTING_SIZE_MAX = 16 << 20,
    LISTING_WARNINGS = 24,
    LISTING_NAME_SIZE = 64,
};

typedef struct {
    int line;       /* where the file gives the step; 0 if not known */
    bool has_arrow; /* its register is written ↑, as on the Б3-34 */
    bool is_hole;   /* the file lacks it, and it holds 00 */
    char label[LISTING_NAME_SIZE];
    char comment[192];
} ListingStep;

/* What the user can decide so that a refused file opens. */
typedef enum {
    LISTING_ASKS_NOTHING,
    LISTING_ASKS_HOLES,    /* a step is missing: `allows_holes` */
    LISTING_ASKS_MODEL,    /* it has КИП↑ and names no model: `overrule` */
    LISTING_ASKS_ENCODING, /* its steps do not tell the code page: `encoding` */
} ListingQuestion;

/* A value that the file gives as a label's address, plus `offset`. */
typedef struct {
    bool is_set;
    int offset;
} ListingLabelUse;

typedef struct {
    Program program;
    ListingStep steps[CALC_MAX_STEPS];
    ListingLabelUse value_labels[PROGRAM_VALUES];
    bool starts_at_label;

    const char *format; /* what the file was taken for: "pmk", "hex", "android" … */
    Account account;    /* the same in words, with the lines that were taken as notes */
    char title[256], author[256];
    char notes[24 << 10]; /* the instructions, each line ending in \n */

    /* Set when reading fails. */
    ListingQuestion question;
    struct {
        uint8_t code[ADDRESS_COUNT];
        int length, room; /* the program is too long if `length` is over `room` */
    } attempt;

    Lang lang;
    Error warnings[LISTING_WARNINGS];
    int warning_count; /* when there are too many, the last one says so */
} Listing;

/* All zero: tell everything from the file, and load it to be run. */
typedef struct {
    const char *from;     /* the id of a format, or NULL */
    const char *encoding; /* as for text_decode, or NULL */
    Overrule overrule;
    bool allows_holes;  /* a missing step holds 00, is marked, and is warned of */
    bool is_only_shown; /* it will not be run, so its model may stay unsettled */
} ListingOptions;

/* An empty listing, whose warnings will be in `lang`. */
void listing_init(Listing *listing, Lang lang);

/* The one way from a user's file to a program: reads it, puts the user's model and angle in, checks
 * it, and makes sure that program_boot will succeed. Warnings are in the language of `error`. On
 * failure only `question` and `attempt` count. */
bool listing_load(Listing *listing, const void *bytes, size_t size, ListingOptions options,
                  Error *error);

/* Only reads, with no check of the program: for what eggog itself has written. */
bool listing_read(Listing *listing, const void *bytes, size_t size, Error *error);

/* Whether the file has a listing's signature or a line of steps. It may still be faulty. */
bool listing_sniff(const void *bytes, size_t size);

/* Adds "Read as numbered steps: 98 steps. Taken as notes: lines 1–3." with no \n. */
void listing_say(const Listing *listing, Text *out);
/* The same as account_json writes it. */
void listing_say_json(const Listing *listing, Json *json, const char *key);
/* "holes", "model" or "encoding"; NULL for LISTING_ASKS_NOTHING. */
const char *listing_question_id(ListingQuestion question);

/* Adds warnings about the program as it would run on `model`. */
void listing_check(Listing *listing, Model model);

/* Fails, with the line to blame, if the program is too long for the model. */
bool listing_fits(const Listing *listing, Model model, Error *error);

/* Adds a warning from a marked message. */
void listing_warn(Listing *listing, int line, const char *format, ...) PRINTF_LIKE(3, 4);

typedef enum {
    LISTING_PMK,
    LISTING_HEX,
    LISTING_ROWS,
    LISTING_NUMBERED,
    LISTING_TABLE,
    LISTING_M61,
    LISTING_ASSEMBLER,
    LISTING_FORMAT_COUNT,
} ListingFormat;

/* "pmk", "hex", "rows", "numbered", "table", "m61" or "assembler". */
bool listing_format_parse(const char *id, ListingFormat *format);

/* Labels each step that a jump goes to and that has no label yet. */
void listing_invent_labels(Listing *listing);

/* After a failed load: adds the steps of a program that is too long, with a line where the memory
 * ends. Adds nothing if that was not the fault. */
void listing_write_overlong(const Listing *listing, Text *out);

/* Fails if the format's own device would refuse the listing, or run it differently. */
bool listing_suits(const Listing *listing, ListingFormat format, Error *error);
/* Adds the listing as text that reads back the same. Only LISTING_PMK and LISTING_ASSEMBLER hold
 * all of it. */
void listing_write(const Listing *listing, ListingFormat format, Text *out);
