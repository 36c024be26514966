/* A subcommand. Each file NAME.c of cli/commands/ defines `const Command NAME_command`. */
#pragma once

#include "host/report.h"
#include "program/program.h"

typedef struct {
    const char *name;  /* "keys", for --keys */
    const char *value; /* its name in the help, "KEYS"; NULL for a switch */
    const char *help;  /* marked */
    char letter;       /* 'o', for -o; most have none */
} Option;

#define MODEL_OPTION                                                                               \
    { .name = "model", .value = "MODEL", .help = N_("b3-34, mk54, mk56, mk61 or mk52") }
#define ANGLE_OPTION                                                                               \
    { .name = "angle", .value = "r|d|g", .help = N_("radians, degrees or grads") }
/* For a command that reads a user's file. Their values are in host/reading.h. */
#define ENCODING_OPTION                                                                            \
    {                                                                                              \
        .name = "encoding", .value = "NAME",                                                       \
        .help = N_("the file's encoding, if it is not Unicode: cp1251, koi8-r, cp866…")            \
    }
#define FROM_OPTION(marked_help)                                                                   \
    { .name = "from", .value = "FORMAT", .help = (marked_help) }
#define DATA_FROM_OPTION                                                                           \
    FROM_OPTION(N_("the file's format, such as csv or tsv, where it could be read in two ways"))

typedef struct Args Args;

typedef struct {
    const char *name;     /* "run", or two words, "solve matrix"; "" is eggog alone in a terminal */
    int order;            /* its place in the usage: calc is 10, run 20 … web 100 */
    const char *operands; /* for the help: "FILE" */
    int min_operands, max_operands;
    const char *summary;   /* marked; a short line with no capital or full stop */
    const char *details;   /* marked paragraphs, wrapped for it; may be NULL */
    const char *examples;  /* command lines, each ending in \n */
    const Option *options; /* ends in a zero; may be NULL. --help and --lang come by themselves */
    bool has_json;         /* takes --json */
    int (*run)(const Args *args); /* returns the exit status */
} Command;

/* Generated: ends in NULL. */
extern const Command *const COMMANDS[];

typedef struct {
    const Option *option;
    const char *value;
} Given;

struct Args {
    const Command *command;
    Lang lang;
    bool json, help;
    Overrule overrule; /* --model and --angle */
    const char **operands;
    int operand_count;
    Given *given;
    int given_count;
};

/* Sorts the words after the command's name into `args`, whose `command` and `lang` are set.
 * On a wrong one it reports and returns false. Call args_free in either case. */
bool args_parse(Args *args, int count, char **words);
void args_free(Args *args);

bool args_has(const Args *args, const char *name);
/* The last value given for an option, or NULL. */
const char *args_value(const Args *args, const char *name);
/* The values of a repeated option in order, from 0; NULL after the last. */
const char *args_nth(const Args *args, const char *name, int index);
/* Leaves *value alone if the option is absent. Reports, and returns false, if its value is not a
 * whole number from `min` to `max`; that is STATUS_BAD_INPUT. */
bool args_int(const Args *args, const char *name, int64_t min, int64_t max, int64_t *value);

/* Reports a marked message with a pointer to --help, and returns STATUS_USAGE. */
int usage_error(const Args *args, const char *format, ...) PRINTF_LIKE(2, 3);
