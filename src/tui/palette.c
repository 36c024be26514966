#include "tui/palette.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, NONE = COLOUR_DEFAULT };

/* Bare paper may be black or white, so ink on it is a middle tone that reads on both. */
static const struct {
    short basic, on_paper, on_dark, on_light;
} INKS[ROLE_COUNT] = {
    [ROLE_INK] = {NONE, NONE, 255, 16},       [ROLE_FAINT] = {NONE, 244, 248, 240},
    [ROLE_GOOD] = {GREEN, 34, 84, 22},        [ROLE_BAD] = {RED, 196, 210, 124},
    [ROLE_WARNING] = {YELLOW, 172, 221, 94},  [ROLE_HINT] = {MAGENTA, 135, 183, 55},
    [ROLE_AIM] = {CYAN, 37, 87, 23},          [ROLE_WHITE] = {NONE, NONE, 231, 231},
    [ROLE_BLACK] = {NONE, NONE, 16, 16},      [ROLE_WATER] = {BLUE, 32, 117, 25},
    [ROLE_LAND] = {GREEN, 64, 149, 22},       [ROLE_SAND] = {YELLOW, 137, 223, 94},
    [ROLE_ROCK] = {NONE, 245, 251, 238},      [ROLE_ICE] = {CYAN, 73, 195, 31},
    [ROLE_ROAD] = {NONE, 244, 250, 238},      [ROLE_SKY] = {CYAN, 68, 153, 25},
    [ROLE_SPACE] = {BLUE, 61, 147, 17},       [ROLE_FIRE] = {RED, 202, 214, 160},
    [ROLE_SEAT] = {CYAN, 33, 123, 19},        [ROLE_SEAT + 1] = {RED, 166, 215, 88},
    [ROLE_SEAT + 2] = {GREEN, 35, 120, 22},   [ROLE_SEAT + 3] = {MAGENTA, 164, 213, 90},
    [ROLE_SEAT + 4] = {YELLOW, 136, 227, 58}, [ROLE_SEAT + 5] = {BLUE, 99, 147, 54},
};

static const struct {
    short colour;
    bool is_light;
} GROUNDS[GROUND_COUNT] = {
    [ROLE_INK] = {NONE, false},      [ROLE_FAINT] = {240, false},    [ROLE_GOOD] = {28, false},
    [ROLE_BAD] = {124, false},       [ROLE_WARNING] = {178, true},   [ROLE_HINT] = {97, false},
    [ROLE_AIM] = {30, false},        [ROLE_WHITE] = {252, true},     [ROLE_BLACK] = {234, false},
    [ROLE_WATER] = {24, false},      [ROLE_LAND] = {22, false},      [ROLE_SAND] = {94, false},
    [ROLE_ROCK] = {241, false},      [ROLE_ICE] = {254, true},       [ROLE_ROAD] = {238, false},
    [ROLE_SKY] = {153, true},        [ROLE_SPACE] = {233, false},    [ROLE_FIRE] = {166, false},
    [ROLE_SEAT] = {26, false},       [ROLE_SEAT + 1] = {130, false}, [ROLE_SEAT + 2] = {29, false},
    [ROLE_SEAT + 3] = {90, false},   [ROLE_SEAT + 4] = {100, false}, [ROLE_SEAT + 5] = {61, false},
    [GROUND_LIGHT] = {180, true},    [GROUND_DARK] = {137, true},    [GROUND_FELT] = {29, false},
    [GROUND_DISPLAY] = {233, false}, [GROUND_PANEL] = {237, false},  [GROUND_CURSOR] = {74, true},
};

Colours palette_colours(Pen pen, int count) {
    if (pen.style & STYLE_COLOURS) {
        return count < 256 ? (Colours){NONE, NONE} : (Colours){pen.role, pen.ground};
    }
    int role = pen.role < ROLE_COUNT ? pen.role : ROLE_INK;
    if (count < 256) {
        return (Colours){count < 8 ? NONE : INKS[role].basic, NONE};
    }
    int ground = pen.ground < GROUND_COUNT ? pen.ground : ROLE_INK;
    int paper = GROUNDS[ground].colour;
    if (pen.style & STYLE_FILL) {
        return (Colours){GROUNDS[pen.role < GROUND_COUNT ? pen.role : ROLE_INK].colour, paper};
    }
    if (ground == ROLE_INK) {
        return (Colours){INKS[role].on_paper, paper};
    }
    return (Colours){GROUNDS[ground].is_light ? INKS[role].on_light : INKS[role].on_dark, paper};
}
