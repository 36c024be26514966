/* Where a game is kept while it is played. */
#pragma once

#include "host/keeper.h"
#include "play/play.h"

typedef struct {
    const char *save;    /* of --save, or NULL */
    const char *resumed; /* the file that the game came from, or NULL */
} GamePaths;

typedef enum { KEPT_NOWHERE, KEPT_AS_ASKED, KEPT_WHERE_RESUMED, KEPT_IN_DATA } GamePlace;

typedef struct {
    GamePlace place;
    KeptFile file;
    KeptFile by_hand;   /* the last `save FILE` */
    bool would_replace; /* the file of --save holds something else, until the game is begun */
    bool is_written;
    bool has_failed; /* a file that was asked for by hand could not be written */
    Text last;       /* the game as it was opened, or last written */
    int move_count, opened_move_count;
} GameFile;

/* With --save the game is kept there. Without it, a game at a terminal is kept in the file that it
 * came from, or else in the data folder; and a script's game is kept nowhere. */
GameFile game_file_open(GamePaths paths, const Play *play, bool is_at_terminal);
/* Writes the game if it has changed. Errors of these two name the file. */
bool game_file_keep(GameFile *kept, const Play *play, Error *error);
/* For `save FILE`. */
bool game_file_save(GameFile *kept, const Play *play, const char *path, Error *error);
/* Whether that would replace anything but an earlier save of this sitting. */
bool game_file_is_foreign(const GameFile *kept, const char *path);
/* Another game takes the place of the one that was kept. */
void game_file_start_over(GameFile *kept, const Play *play);
/* Says how to go on with the game, where that is not plain. */
void game_file_close(GameFile *kept, const Play *play, Lang lang);

/* Adds the path of the game that was last kept in the data folder, if there is one. */
void game_file_latest(Text *path);
