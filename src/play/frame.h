/* All that a front end shows of a game at one moment. It holds no secret of another seat, and its
 * strings are translated and live until frame_free. */
#pragma once

#include "play/play.h"

enum { FRAME_LOG_MAX = 200, FRAME_BUTTONS_MAX = 12, FRAME_CROWD = 60 };

/* A listed move. One with spots is made by clicking those in order; the rest need a button. */
typedef struct {
    const char *words; /* for play_do: "take 3" */
    const char *label; /* "Take 3" */
    int spots[CLICKS_MAX];
    int spot_count;
} Action;

/* A verb whose arguments are chosen from ranges. Send "VERB VALUE…" (field_print) to make the move,
 * and "aim VERB VALUE…" whenever a value changes. Labels and units in `fields` are only marked. */
typedef struct {
    const char *verb, *label;
    Field fields[ARGS_MAX];  /* as far as each can go now; `initial` is its present value */
    Field extents[ARGS_MAX]; /* as far as each can ever go: the whole slider */
    int field_count;
} Form;

typedef struct {
    int seat; /* or TURN_CHANCE */
    const char *words, *label;
} LogLine;

typedef struct {
    const char *name;   /* "Wolves" */
    const char *player; /* "Perfect play" */
    bool is_human;
    bool is_lent;    /* a person's, which the machine plays for now */
    Outcome outcome; /* once it is over */
} FrameSeat;

typedef struct {
    const Game *game;
    Scene scene; /* with the display of each listing that takes part, as digits */
    FrameSeat seats[SEATS_MAX];
    int seat_count;
    int turn;            /* a seat or TURN_OVER */
    int viewer;          /* the seat whose view this is, or SEAT_NONE */
    const char *status;  /* one line: whose move it is, or who won */
    const char *verdict; /* once it is over: what happened; else NULL */
    const char *message; /* the answer to the last line, such as a hint; or NULL */
    const char *fault;   /* how a listing failed, which ended the game; or NULL */
    const char *setback; /* why a person's last move failed, while the game goes on; or NULL */
    const char *hint;    /* the words of the advised move, after `hint`; or NULL */

    /* What the person to move can do. All is empty on a machine's turn and in the past. */
    Action *actions;
    int action_count;
    bool is_crowded;       /* they are, or were at the start, too many for a finger to be exact */
    bool is_open;          /* the moves are ranges: there are no actions, only forms */
    Form forms[VERBS_MAX]; /* also given where over FRAME_BUTTONS_MAX actions need buttons */
    int form_count;
    bool can_point; /* `point X Y` aims */

    const int64_t *switches; /* the values of game->switches */
    LogLine *log;            /* the last FRAME_LOG_MAX moves, ticks apart */
    int log_count;
    int move_count, shown; /* they differ after `show N` */
    bool can_undo, can_redo;
    bool can_hint, can_auto; /* false where an exam forbids them */
    bool can_take_over;      /* `takeover` gives the person a seat */
    bool is_waiting;         /* a machine is to move: send `next` after a short pause */
    bool is_ticking;         /* send `tick MS` several times a second */
    bool is_private; /* people who share the screen keep secrets: cover it when `viewer` changes */
} Frame;

void frame_build(Frame *frame, const Play *play);
/* As a seat sees it, or SEAT_NONE, whoever is to move. */
void frame_build_for(Frame *frame, const Play *play, int viewer);
void frame_free(Frame *frame);

/* Frame.viewer: the person to move, else the one who moved last, else the first. */
int frame_viewer(const Play *play);
/* Adds a past move, from 0, as words or for a reader. A secret one has no arguments. */
void frame_print_move(Text *out, const Play *play, int index, bool is_for_reader);
void frame_print_move_for(Text *out, const Play *play, int index, int viewer, bool is_for_reader);
