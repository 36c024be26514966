/* What screens are made of: the title, the bar of keys, a line editor and a text box. */
#pragma once

#include "tui/tui.h"

/* The top row: a title, and at the right a note that may be NULL. Both are translated already. */
void title_draw(Canvas canvas, const char *title, const char *note);

/* For a row of a list, which stands out when the cursor is on it. */
Pen row_pen(bool is_focused, int spot);

typedef struct {
    const char *keys;  /* as shown: "u", "Esc", "←→" */
    const char *label; /* marked */
    int key;           /* what a click on it presses; 0 for nothing */
} KeyHint;

/* Draws as many as fit in the canvas's last `rows` rows, so put first those that matter most. */
void keys_draw(Canvas canvas, int rows, const KeyHint *hints, int count, Lang lang);

enum { EDITOR_SIZE = 1024 };

/* One line being typed: `Editor editor = {0};` */
typedef struct {
    char line[EDITOR_SIZE];
    int cursor; /* in bytes */
} Editor;

void editor_set(Editor *editor, const char *line);
/* Takes characters, ← →, Home, End, Backspace, Delete and Ctrl-A, E, K, U, W; else false. */
bool editor_key(Editor *editor, int key);
/* Draws from (x, y) to the right edge, scrolled so that the cursor shows. */
void editor_draw(const Editor *editor, Canvas canvas, int x, int y);

/* In the last column, if there are more `lines` than rows; `top` is the first line shown. */
void scroll_bar_draw(Canvas canvas, int top, int lines);

/* A wrapped text that scrolls: `TextBox box = {0};` */
typedef struct {
    int top;  /* the first line shown; drawing brings it into range */
    int page; /* the lines last shown */
} TextBox;

/* Takes ↑ ↓, the wheel, Page Up, Page Down, Space, Home and End; else false. */
bool text_box_key(TextBox *box, int key);
/* Fills the canvas, with a scroll bar in its last column where the text is longer. */
void text_box_draw(TextBox *box, Canvas canvas, const char *text);

/* A screen that shows a translated text until a key that does not scroll. */
void tui_read(Lang lang, const char *title, const char *text);
/* Asks for a line in the last two rows of the picture that `draw` makes. `prompt` is marked.
 * False if the user withdrew. */
bool tui_ask(Lang lang, const char *prompt, Editor *editor, void (*draw)(void *, Canvas),
             void *context);
/* Asks a translated question at the foot of that picture. Returns 'y', 'n', or 'q' for leaving.
 * Enter is no answer, as the question may come between two presses of it. */
int tui_confirm(Lang lang, const char *question, void (*draw)(void *, Canvas), void *context);
/* Whether the user wants a file replaced. */
bool tui_confirm_replacing(Lang lang, const char *path, void (*draw)(void *, Canvas),
                           void *context);
