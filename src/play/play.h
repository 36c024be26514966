/* A game in progress. A key, a click and a batch line all become the same words, and what to show
 * comes back as a Frame (play/frame.h).
 *
 *     take 3           a move; `tick MS` is one in a clock
 *     undo, redo       back to a person's last turn, and forward; a running clock keeps its time
 *     hint             advice and its reason; the advised move becomes the aim
 *     auto             let `best` make this one move
 *     repeat N [MOVE]  a move, or the aim, N times, or until it is refused, the game ends, or on a
 *                      screen it fails; a control with a limit on its change goes there by steps
 *     seat N WHO       hand a seat to a person, `random`, `best` or a level
 *     takeover         take back the seat that was handed to the machine
 *     rules            the rules, as the message
 *     restart          the same game from its start
 *
 * Front ends also send these, which change no game:
 *
 *     aim [MOVE]       preview a move, and set the controls to it; alone, drop the preview
 *     point X Y        turn the aim towards a point of the main map
 *     view NAME VALUE  set a switch of the picture
 *     show [N]         look at the game as it stood after N moves; alone, at the present
 *     next             let the machine that is to move do so (see play_new) */
#pragma once

#include "play/config.h"

enum { PLAY_MOVES_MAX = 100000, PLAY_REPEAT_MAX = 10000 };

typedef struct Play Play;

/* Starts a game, or returns NULL. Machine seats move before this or any later call returns, unless
 * it `is_paced`: then each of their moves waits for `next`, so that a person can watch. */
Play *play_new(const Config *config, Lang lang, bool is_paced, Error *error);
void play_free(Play *play);

/* Carries out a line of words. On false nothing has changed. */
bool play_do(Play *play, const char *line, Error *error);
/* Whether play_do takes this word itself, so that no verb can be called so. */
bool play_is_word(const char *id);
/* Fails if "1=best" names a seat that the game can have, but not with these parameters. */
bool play_check_seat(const Play *play, const char *assignment, Error *error);
/* "1=best", as `seat 1 best`. `shelf` is for an outside program, and may be NULL. */
bool play_reseat(Play *play, const char *assignment, const Shelf *shelf, Error *error);

const Config *play_config(const Play *play);
void play_set_paced(Play *play, bool is_paced);
void play_set_lang(Play *play, Lang lang);
/* How many moves have been made, and the true state after them. Not for showing. */
int play_move_count(const Play *play);
const void *play_state(const Play *play);
bool play_is_over(const Play *play);
/* Whether there is something to keep: a person has acted, machines alone have moved, or it is over.
 */
bool play_is_begun(const Play *play);
bool play_can_redo(const Play *play);
/* The index of the first move that was made, or made again, since the last call. */
int play_take_news(Play *play);

/* Adds the game as the text of a save file (docs/formats.md). */
void play_save(const Play *play, Text *out);
/* Replays a save, given as clean UTF-8, or returns NULL. */
Play *play_load(const char *text, Lang lang, bool is_paced, Error *error);
/* Adds the save of a game that consists of these moves, which must be legal. */
void play_save_moves(const Config *config, const Move *moves, int count, Text *out);
/* Adds a row for each state: the move that led to it, and its gauges. */
void play_write_csv(const Play *play, Text *out);
