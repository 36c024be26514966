/* One attempt at a port. For port/ alone. */
#pragma once

#include "workshop/port/port.h"
#include "workshop/survey.h"

enum { NO_REGISTER = -1 };

/* What a register that the original leaves alone is taken for. The first three must be from R7 up,
 * since those do not step as pointers. */
typedef enum { SPARE_WHOLE, SPARE_SEED, SPARE_FOR_E, SPARE_COPY, SPARE_X1, SPARE_COUNT } Spare;

/* A word of a recipe is a code, or one of these. */
enum {
    WORD_SPARE = 0x100, /* with a Spare << 12 and the code of a row: that code for that register */
    WORD_TO = 0x200,    /* with a number: the address of the recipe's own WORD_AT of that number */
    WORD_AT = 0x300,
    WORD_SELF = 0x400,  /* the step that is being replaced */
    WORD_WHOLE = 0x500, /* the whole part of X, which all recipes share */
    WORD_END = 0x600,
    WORD_KINDS = 0xF00,
    RECIPE_WORDS = 24,
};

typedef struct {
    Parts spoils_before, spoils_after; /* these may not be live before the step, and after it */
    uint16_t words[RECIPE_WORDS];
} Recipe;

typedef struct {
    uint8_t code;
    const Recipe *recipe; /* or NULL, and the code alone will do */
    bool restores_x1;
} Edit;

typedef struct {
    bool keeps_stack;     /* at a stop Z, T and X1 are the same too */
    bool keeps_addresses; /* what is longer goes past the end, and jumps lead there and back */
    bool renames_r0;      /* the Б3-34's R0 becomes RE */
    bool cuts_r0;         /* КИП↑ cuts the fraction off R0, as on the Б3-34 */
    bool is_reference;    /* only СЧ is replaced, so that the rest can be compared */
} Plan;

typedef struct {
    const Listing *source;
    const Survey *survey;
    PortOptions options;
    Plan plan;
    Parts seen;
    Edit edits[CALC_MAX_STEPS];
    int spares[SPARE_COUNT];
    int registers[CALC_MAX_REGISTERS];      /* what each becomes */
    bool holds_address[CALC_MAX_REGISTERS]; /* which moves with the code */
    int places[CALC_MAX_STEPS + 1];         /* the step that each address now means */
    int length;                             /* also when that is too long */
    Listing listing;
} Draft;

static inline bool draft_has_command(const Draft *draft, int cell) {
    return survey_reaches(draft->survey, cell) || !draft->survey->is_operand[cell];
}

/* recipes.c: fills `edits`, `spares` and `registers`. */
bool draft_choose(Draft *draft, const Flow *flow, Error *error);
/* The whole part of a number that is not negative. */
extern const Recipe RECIPE_WHOLE;

/* rewrite.c: makes the code of `listing`, `places` and `length`. */
bool draft_rewrite(Draft *draft, Error *error);

/* retell.c: brings the values, keys and interface of `listing` into line with its code. */
bool draft_retell(Draft *draft, Error *error);
/* Whether the interface has this word in a formula. */
bool declaration_mentions(const Declaration *declaration, const char *word);

/* compare.c */
typedef struct {
    int stops;   /* at which they agreed */
    Error doubt; /* what some play met that the port would do otherwise; no message if none */
} Agreement;

/* `reference` is NULL, or stands in for the original. */
bool draft_compare(const Draft *draft, const Draft *reference, Agreement *agreement, Error *error);
