/* The ledger of a user's file. A reader claims each line for what it is, and a line that nothing
 * claims is an error, so none is dropped in silence. Lines count from 1.
 *
 *     Ledger ledger;
 *     ledger_open(&ledger, text);
 *     for (int line = 1; line <= ledger.count; line++) { … ledger_claim(&ledger, line, …); }
 *     bool is_read = ledger_check(&ledger, error);
 *     Account account = ledger_account(&ledger, "CSV");
 *     ledger_free(&ledger);
 */
#pragma once

#include "base/error.h"
#include "base/json.h"

/* From the weakest to the strongest. */
typedef enum {
    CLAIM_NONE,
    CLAIM_BLANK,
    CLAIM_SKIPPED, /* passed over, for a reason that the user is told */
    CLAIM_NOTE,    /* a title, a remark, prose */
    CLAIM_FIELD,   /* a signature, a setting, the heads of columns */
    CLAIM_CONTENT, /* steps, payoffs, questions, moves */
} Claim;

typedef struct {
    const char *text; /* as it stands, without its \n */
    Claim claim;
    const char *reason; /* marked; why it is skipped */
} LedgerLine;

typedef struct {
    LedgerLine *lines; /* [1] to [count] */
    int count;
    char *copy; /* what the lines point into */
} Ledger;

/* Copies clean UTF-8. Lines of nothing but spaces are claimed as blanks at once. */
void ledger_open(Ledger *ledger, const char *text);
void ledger_free(Ledger *ledger);

/* The stronger claim stands: a step with a remark is content. A line outside the file is
 * ignored, and so is a NULL ledger. */
void ledger_claim(Ledger *ledger, int line, Claim claim);
/* `reason` is a marked string that outlives the ledger and its account. */
void ledger_skip(Ledger *ledger, int line, const char *reason);
/* Fails at the first line that nothing has claimed, and quotes it. */
bool ledger_check(const Ledger *ledger, Error *error);

enum { ACCOUNT_RUNS = 16 };

/* Lines that are all notes, or all skipped for one reason. Blanks may lie among them. */
typedef struct {
    int first, last;
    const char *reason; /* NULL for notes */
} AccountRun;

/* What was read, to tell the user. A value that owns nothing. */
typedef struct {
    const char *format; /* marked: "CSV", N_("numbered steps") */
    AccountRun runs[ACCOUNT_RUNS];
    int run_count;
    int more_lines; /* notes and skipped lines past the last run */
} Account;

Account ledger_account(const Ledger *ledger, const char *format);
/* Adds a line such as "Read as CSV: 3×4. Taken as notes: lines 1–2, 9." with no \n. `size` is in
 * the language of `out`. */
void account_say(const Account *account, const char *size, Text *out);
/* {format, size, notes: [{first, last, reason}], more_lines, text}; `text` is account_say's. */
void account_json(const Account *account, const char *size, Json *json, const char *key);

/* Refuses a line that can be read in two ways. All three strings are translated already:
 * "this has two readings: FIRST, or SECOND; REMEDY". */
bool fail_two_readings(Error *error, int line, const char *first, const char *second,
                       const char *remedy);
/* Copies all of `value`, or fails: nothing is cut to fit. */
bool copy_whole(char *target, size_t capacity, const char *value, int line, Error *error);

/* The start of a user's line without the spaces round it, short enough for a message. */
typedef struct {
    char text[176];
} Excerpt;
Excerpt excerpt(const char *string);
