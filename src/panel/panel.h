/* The calculator as a person meets it: keys, time, a listing and the debugger. A front end presses
 * keys, passes command lines (panel/command.h), lets time go by, and draws what is here.
 *
 *     panel_press(panel, CALC_KEY_RUN);
 *     while (panel_is_busy(panel)) {
 *         sleep(panel_wait_ms(panel));
 *         panel_advance(panel, milliseconds_slept);
 *     }
 */
#pragma once

#include "listing/listing.h"
#include "panel/eeprom.h"
#include "panel/timeline.h"

enum { PANEL_FLAT_OUT = 0, PANEL_SPEED_MAX = 10000, PANEL_QUEUE = 1024 };

/* What the debugger knows of one cell of program memory. */
typedef struct {
    bool has_breakpoint;
    uint64_t count, ms; /* how often it ran, and the real machine's time for that */
} PanelCell;

/* Where a run that the debugger started is to pause. Such a run is always flat out. */
typedef struct {
    enum { GOAL_NONE, GOAL_STEPS, GOAL_RETURN, GOAL_CELL } kind;
    int64_t value; /* steps left, calls not yet returned from, or the cell */
} PanelGoal;

typedef struct {
    Calc calc;
    Listing listing;  /* title, instructions, comments and warnings; the program is in `calc` */
    Listing replaced; /* the one before it, for stepping back */
    Eeprom eeprom;
    /* It grows whenever the machine becomes anything but its own later state: keep a copy then. */
    int generation;
    Dec parked;   /* RE, while the model has none */
    Text message; /* what the last key, command or stop has to say; often empty */

    int speed;       /* times the real machine's, or PANEL_FLAT_OUT */
    uint64_t due_ms; /* the machine's time that the host's clock has reached */
    CalcDisplay flash, next_flash;
    uint8_t queue[PANEL_QUEUE]; /* keys of a line that wait for the program to stop */
    int queued, next_key;

    bool is_paused; /* the debugger holds a running machine between two steps */
    PanelGoal goal;
    PanelCell cells[CALC_MAX_STEPS];
    bool is_watched[PROGRAM_VALUES]; /* as program_value_name numbers them */
    uint64_t run_start;              /* the machine's count of steps when the run began */
    bool has_uncounted;              /* some steps are missing from the counts */
    int overflow_address;            /* of the step that last took X out of range, or -1 */
    Timeline timeline;
} FrontPanel;

/* An МК-61 just switched on, at real speed. */
FrontPanel *panel_new(Lang lang);
void panel_free(FrontPanel *panel);

/* Replaces the machine; a saved one that was running is paused. On failure nothing changes. A
 * listing with no title takes the name of its file, unless `path` is NULL. */
bool panel_open(FrontPanel *panel, const Listing *listing, const char *path, Error *error);
/* Adds the whole machine as a .pmk. */
void panel_save(const FrontPanel *panel, Text *out);
/* Switches off and on again. */
void panel_reset(FrontPanel *panel);
/* Carries program and registers over to another model, if the program fits. RE waits for a
 * model that has it, and the message says so. */
bool panel_set_model(FrontPanel *panel, Model model, Error *error);
void panel_set_angle(FrontPanel *panel, Angle angle);

/* A key of panel/keyboard.h. On a paused machine С/П goes on and ПП steps. */
void panel_press(FrontPanel *panel, int key);
/* Presses up to PANEL_QUEUE keys; each waits for a program that an earlier one started. */
void panel_type(FrontPanel *panel, const uint8_t *keys, int count);
/* Adds the program's instructions, with the lines joined that were broken only for their length. */
void panel_notes(const FrontPanel *panel, Text *out);
/* Adds the line of keys that starts the program. */
void panel_start_keys(const FrontPanel *panel, Text *keys);

static inline bool panel_is_busy(const FrontPanel *panel) {
    return calc_is_running(&panel->calc) && !panel->is_paused;
}

/* Lets `ms` of the host's time go by. It returns within some milliseconds, whatever the program. */
void panel_advance(FrontPanel *panel, uint64_t ms);
/* How long a busy panel can wait before its next step is due. */
uint64_t panel_wait_ms(const FrontPanel *panel);

/* What is lit: the flicker of a running program, X in a paused one, else the machine's display. */
CalcDisplay panel_display(const FrontPanel *panel);
/* "idle", "running", "paused", "programming" or "hung". */
const char *panel_mode_id(const FrontPanel *panel);
/* The same for people; marked. */
const char *panel_mode_name(const FrontPanel *panel);
/* A register, as program_value_name numbers them; false if the model lacks it. */
bool panel_value(const Calc *calc, int index, Dec *value);
