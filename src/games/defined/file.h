/* What the kinds of game file share. Private to this folder. */
#pragma once

#include "games/defined/defined.h"

/* A line without its remark. */
typedef struct {
    int number;
    char **words; /* an arrow is a word of its own */
    int count;    /* at least 1 */
    char *rest;   /* all that follows the first word, uncut */
} FileLine;

typedef struct FileKindRules FileKindRules;

/* Begins the block of each kind. */
typedef struct {
    Definition definition;
    const FileKindRules *kind;
    Outcome last;  /* for whoever makes the last move */
    int last_line; /* 0 unless the file says */
    Text title, summary, help;
} GameFile;

typedef struct {
    const char *word, *usage; /* "heaps", "SIZE…" */
    int least, most;          /* words after the first */
    bool repeats, is_needed;
    bool (*read)(GameFile *file, const FileLine *line, Error *error);
} Statement;

enum { STATEMENTS_MAX = 10, ANY_COUNT = GAME_FILE_BYTES_MAX };

struct FileKindRules {
    const char *id;
    size_t size;                 /* of its block */
    const Statement *statements; /* ends in a zero. The word "->" takes any line with an arrow */
    /* Checks the statements against each other, and fills the Game's size, verbs and hooks.
     * `lines` has the last line of each statement, or 0. */
    bool (*finish)(GameFile *file, const int *lines, Error *error);
    /* Adds the rules in words. */
    void (*describe)(const GameFile *file, Text *out);
    void (*name)(const void *state, Text *out);
    void (*release)(GameFile *file); /* may be NULL */
};

extern const FileKindRules HEAPS_KIND, GRAPH_KIND, BOARD_KIND, ROW_KIND;

/* NULL unless the game is made of a game file. */
const GameFile *file_of_game(const Game *game);

/* Every state begins with a Defined. */
static inline const void *file_of(const void *state) {
    return ((const Defined *)state)->definition;
}

/* A state's size, for a struct that ends in an array of so many bytes. */
static inline size_t file_state_size(size_t bytes) {
    return (bytes + sizeof(Defined) - 1) / sizeof(Defined) * sizeof(Defined);
}

/* The result for `seat` of a game that has given `result` to `other`. */
static inline Outcome file_outcome(int other, int result, int seat) {
    return (Outcome)(seat == other ? result : -result);
}

bool file_number(const FileLine *line, const char *word, int min, int max, int *value,
                 Error *error);
/* Cuts "1..3", "1…3" or "a1–c3" in two, in place, and returns the second half; or `word` itself. */
char *file_cut_range(char *word);
/* The index of `word` in a list such as "wins, loses"; or −1, with an error that gives the list. */
int file_choose(const FileLine *line, const char *word, const char *list, Error *error);
/* Refuses a line in which a comma or a semicolon may begin another. */
bool file_fail_two_lines(const FileLine *line, Error *error);
/* Refuses `last draws`. */
bool file_check_decisive(const GameFile *file, Error *error);
/* Adds a sentence on who wins when no move is left. */
void file_describe_last(const GameFile *file, Text *out);
/* Adds "A, B or C", one item at a time. */
void file_add_item(Text *out, int index, int count, const char *item);

/* The names of a graph's positions, or of the points of lines, as the choices of a field. */
enum { NAME_BYTES_MAX = 40 };
typedef struct {
    Choice *choices; /* ends in a zero */
    int count;
    size_t capacity;
} Roster;

/* The number of a name, which is added if it is new; or −1. */
int roster_add(Roster *names, const FileLine *line, const char *word, int most, Error *error);
void roster_free(Roster *names);
