/* The state of the game screen, shared by its parts: screen.c holds the loop and the clock,
 * choose.c the move being chosen, keys.c the commands, and draw.c and controls.c the picture. */
#pragma once

#include "host/game_file.h"
#include "play/frame.h"
#include "scene/cells.h"
#include "tui/widgets.h"

typedef enum { PICK_SPOT, PICK_BUTTON, PICK_FORM, PICK_FIELD } PickKind;

/* Something that the cursor can stand on. */
typedef struct {
    PickKind kind;
    int spot;        /* a scene's spot, or CONTROL_SPOTS + its index */
    int action;      /* a spot or a button: the first action that it leads to */
    int form, field; /* the others */
    bool is_drawn;
    int x, y;  /* where it was last drawn */
    int width; /* of a slider's track, which begins at x */
} Pick;

enum { CONTROL_SPOTS = 1 << 30, HINTS_MAX = 28, SCENE_LEFT = 1, SCENE_TOP = 1 };

typedef enum { MOTION_NONE, MOTION_RUN, MOTION_AUTOPILOT, MOTION_REPLAY } Motion;

typedef struct {
    Play *play;
    GameFile kept;
    bool is_unkept; /* the last try to keep the game failed */
    Lang lang;
    Frame frame;
    int log_panel; /* the list of moves, which ends the scene; or −1 */
    CellsReport report;

    Pick *picks;
    int pick_count, focus;
    int clicked[CLICKS_MAX], click_count; /* the spots of the move so far */
    int64_t values[VERBS_MAX][ARGS_MAX];  /* by form; a slow control is still on its way there */
    Event last_pointing;
    int chooser; /* the seat that the cursor belongs to */
    double
        tapped; /* host_seconds() of a move made by the last key, where a second would be blind */

    Editor editor;
    bool is_typing, is_typing_value;
    Text notice;
    bool is_error;
    int asking_key, awaited_key; /* it would lose the game: this key, and the one before */

    Motion motion;
    int speed;
    double due, ticked; /* host_seconds() of the next step, and of the last tick */
    double clock_kept;  /* and of the last time that a running clock was kept */
    int uncovered;      /* the seat that has said that it is alone */
    bool is_done;
} Screen;

/* Each sends a line to the game and renews the frame, or shows why it was refused. A look changes
 * no game: it keeps the choice in progress, and saves nothing. */
bool screen_do(Screen *screen, const char *format, ...) PRINTF_LIKE(2, 3);
bool screen_look(Screen *screen, const char *format, ...) PRINTF_LIKE(2, 3);
/* Shows a marked message until the next key. */
void screen_say(Screen *screen, bool is_error, const char *format, ...) PRINTF_LIKE(3, 4);
void screen_new_game(Screen *screen);
void screen_set_motion(Screen *screen, Motion motion);
bool screen_is_covered(const Screen *screen);
/* The key that lifts the cover: the seat's number from 1, which ends no move. */
int screen_cover_key(const Screen *screen);

/* For a new frame. */
void choose_reset(Screen *screen);
/* NULL if there is nothing to choose. */
const Pick *choose_focused(const Screen *screen);
/* Takes the arrows, Tab, Enter, clicks and the game's own keys; else false. */
bool choose_event(Screen *screen, Event event);
/* Takes back the last spot clicked; false if there was none. */
bool choose_back(Screen *screen);
/* Takes a line typed for the focused field: its value, or all the values of its form. */
void choose_typed_values(Screen *screen, const char *line);
/* Makes the move that the controls hold, so many times. */
bool choose_step(Screen *screen, int times);
bool choose_is_ring_key(const Screen *screen, int key);

void keys_event(Screen *screen, Event event);
/* Fills `hints` with the keys that work now, and returns how many. */
int keys_hints(const Screen *screen, KeyHint hints[HINTS_MAX]);

/* `context` is a Screen. */
void screen_draw(void *context, Canvas canvas);
/* Draws the buttons and sliders, scrolled to the focus, and returns the rows that all would take.
 */
int controls_draw(Screen *screen, Canvas canvas, int top);
