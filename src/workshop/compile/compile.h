/* From BASIC to a listing for the calculator (docs/compiler.md).
 *
 *     Compilation *result = compile_basic(text, (CompileOptions){.model = MODEL_MK61, .lang =
 * lang}); if (result->is_made) { listing_write(&result->listing, LISTING_PMK, &out); } else {
 *         compilation_write_refusal(result, &out);
 *     }
 *     compilation_free(result);
 */
#pragma once

#include "base/json.h"
#include "basic/dialect.h"
#include "listing/listing.h"

/* How long to look for a shorter program. The result is as right either way, and repeats. */
typedef enum {
    EFFORT_FULL,  /* up to about a second */
    EFFORT_LONG,  /* six times that, before the shrinker */
    EFFORT_QUICK, /* a twentieth of that, for a page that compiles as one types */
    EFFORT_NONE,
} CompileEffort;

typedef struct {
    Model model;
    BasicDialect dialect;
    bool assumes_positive; /* the promise that INT gets no negative number */
    bool forgoes_preloads; /* but for DATA that are read in a loop, and the seed of RND */
    CompileEffort effort;
    const char *title; /* or NULL */
    Lang lang;
    /* For tests. If not 0, it seeds random choices in place of the search, and a difference from
     * BASIC is not met by trying again with the plainest ones. */
    uint64_t shake;
} CompileOptions;

typedef struct {
    int line;   /* of the file, from 1 */
    int steps;  /* that stand for it; what several lines share counts for one of them */
    char *text; /* as written */
} LineCost;

typedef enum {
    REFUSED_NOT,
    REFUSED_SOURCE,     /* it is faulty BASIC, or asks what the calculator cannot do */
    REFUSED_SIZE,       /* `steps` or `registers` are too many */
    REFUSED_DIFFERENCE, /* the listing did not do what BASIC does: a fault of the compiler */
} Refusal;

typedef struct {
    bool is_made;
    /* If it is made. Each step's `line` is that of the BASIC file which it comes from. */
    Listing listing;

    /* If it is made, or refused for its size. */
    Model model;
    int steps;
    int registers; /* that it cannot do without: for variables, arrays and what is put by */
    int preloads;  /* the registers that must be filled before the start */
    int checked;   /* the stops at which it was seen to agree with BASIC; for 0, `error` says why */
    LineCost *lines;
    int line_count;

    Refusal refusal;
    Error error;
    int column; /* in the line of `error`, in characters from 0; or -1 */
} Compilation;

/* `text` is clean UTF-8. Never NULL. */
Compilation *compile_basic(const char *text, CompileOptions options);
void compilation_free(Compilation *result);

/* What follows the message of a refusal: the line with a caret, or the cost of each line. */
void compilation_write_refusal(const Compilation *result, Text *out);
/* A table of the steps that each line costs. */
void compilation_write_costs(const Compilation *result, Text *out);
/* {"steps", "room", "registers", "preloads", "checked", "lines": [{"line", "steps"}], "step_lines",
 * "listing": the .pmk or null, "error": {"message", "line", "column"} or null}. */
void compilation_write_json(const Compilation *result, Json *json, const char *key);
