/* The inside of a Play, for the files of this folder alone. */
#pragma once

#include "play/history.h"
#include "play/play.h"
#include "solve/solver.h"

/* Config.seats and then Config.physics, as one row of players. */
enum { PHYSICS = SEATS_MAX, PLAYERS = SEATS_MAX + 1 };

struct Play {
    Config config; /* its data is the Play's own copy */
    Lang lang;
    bool is_paced;
    int seat_count;
    History history;
    int link_of[PLAYERS]; /* a listing's place among the links of each moment */
    Solver *solver;       /* made when first needed */

    Text fault;         /* why the game ended before its time; empty if it has not */
    int faulty_seat;    /* who forfeits by that, or SEAT_NONE */
    bool is_called_off; /* it was only too long, and nothing failed */
    unsigned aids_used; /* AID_ bits, in a game that counts them */
    int faulty_player;  /* the listing that failed, as an index of the players */
    Calc faulty_calc;   /* its machine as it failed, which no moment of the history holds */

    /* What is being looked at. None of it is saved. */
    int64_t switches[SWITCHES_MAX];
    int shown; /* a number of moves, or -1 for the present */
    bool has_aim, has_hint;
    Move aim, hint;
    Text message;
    bool is_veiled; /* the last line may have come from one who is not to move: see play/batch.h */
    int told;       /* so many of the moves are no news; see play_take_news */
};

static inline const Player *session_player(const Config *config, int index) {
    return index == PHYSICS ? &config->physics : &config->seats[index];
}

/* A Play at its start, before chance or anyone has moved. */
Play *session_begin(const Config *config, Lang lang, Error *error);
/* A seat, TURN_CHANCE, or TURN_OVER, which a fault gives too. */
int session_turn(const Play *play);
Outcome session_outcome(const Play *play, int seat);
bool session_is_human(const Play *play, int turn);
bool session_has_person(const Play *play);
/* Whether more than one seat is a person's, or was. */
bool session_is_shared(const Play *play);
/* The chance for the next move. Only the seed and the count of moves go into it, so undoing a
 * throw does not change it. */
Rng session_rng(const Play *play);

/* Makes a legal move, and keeps the listings in step with it. False if the physics listing fails:
 * that is the Play's fault, and the move is not made. */
bool session_commit(Play *play, const Move *move);
/* Lets the machine whose turn it is, or chance, make one move. */
void session_move_machine(Play *play);
/* Lets chance move, and the machine seats too unless the Play is paced. */
void session_settle(Play *play);
/* Forgets the aim, the hint and the moment being looked at. */
void session_reset_view(Play *play);
/* Goes to a moment of the history, and lets the game go on from there. */
void session_go_to(Play *play, int moment);
/* The aim, or else the first verb with the values that its controls hold. */
Move session_chosen_move(const Play *play);
/* The move that goes as far towards `target` as the controls can in one step. */
Move session_approach(const Play *play, Move target);

/* undo.c */

/* Why there can be no undo now, marked; or NULL. */
const char *session_undo_obstacle(const Play *play);
bool session_undo(Play *play, Error *error);
bool session_redo(Play *play, Error *error);
bool session_restart(Play *play, Error *error);
/* The seat that `takeover` gives to the person, or SEAT_NONE. */
int session_seat_to_take(const Play *play);
bool session_take_over(Play *play, Error *error);

/* setback.c */

/* Adds why the last move of a person failed, if it did, as far as the viewer may know. */
void session_say_setback(const Play *play, int viewer, Text *out);

/* aids.c */

bool session_allows_aid(const Play *play, unsigned aid, Error *error);
/* Fails if it is forbidden; else notes that it was used. */
bool session_use_aid(Play *play, unsigned aid, Error *error);
/* Adds a sentence that names the aids used, if any were. */
void session_say_aids(const Play *play, Text *out);
/* Adds " undo hint", and reads one such word; 0 if it is none. */
void aids_print(Text *out, unsigned aids);
unsigned aid_parse(const char *word);
