/* DRAW.
 *
 *     order = { "B" | "N" } ( ( "U" | "E" | "R" | "F" | "D" | "G" | "L" | "H" ) [ n ] | "M" x "," y
 * ) | "C" colour | "S" quarters | "A" quarter-turns | "TA" degrees | "P" colour "," border
 *
 * B moves without a line, N comes back after it, and a sign before x makes M relative. */
#include "base/utf8.h"
#include "basic/run/call.h"
#include "basic/run/picture.h"

#include <math.h>
#include <string.h>

typedef struct {
    const BasicString *text;
    uint32_t at;
    BasicMachine *machine;
    BasicScreen *screen;
    bool is_blind, comes_back;
} Turtle;

static uint32_t peek(Turtle *turtle) {
    const BasicString *text = turtle->text;
    while (turtle->at < text->length &&
           (text->chars[turtle->at] == ' ' || text->chars[turtle->at] == ';')) {
        turtle->at++;
    }
    return turtle->at < text->length ? utf8_upper(text->chars[turtle->at]) : 0;
}

static bool accept(Turtle *turtle, uint32_t character) {
    bool is_there = peek(turtle) == character;
    turtle->at += is_there;
    return is_there;
}

/* False if there is none, or it is out of reach. */
static bool read_number(Turtle *turtle, int *number) {
    int sign = !accept(turtle, '+') && accept(turtle, '-') ? -1 : 1, size = 0, digits = 0;
    for (; peek(turtle) >= '0' && peek(turtle) <= '9' && size <= BASIC_REACH; digits++) {
        size = 10 * size + (int)(turtle->text->chars[turtle->at++] - '0');
    }
    *number = digits > 0 ? sign * size : *number;
    return digits > 0 && size <= BASIC_REACH;
}

static BasicPixel here(const BasicScreen *screen) {
    return (BasicPixel){(int)lround(screen->x), (int)lround(screen->y)};
}

static bool go_to(Turtle *turtle, double x, double y) {
    BasicScreen *screen = turtle->screen;
    if (fabs(x) > BASIC_REACH || fabs(y) > BASIC_REACH) {
        return false;
    }
    if (!turtle->is_blind) {
        BasicPixel to = {(int)lround(x), (int)lround(y)};
        turtle->machine->budget -=
            basic_stroke(screen, here(screen), to, screen->turtle.ink, BASIC_SOLID);
    }
    if (!turtle->comes_back) {
        screen->x = x;
        screen->y = y;
    }
    turtle->is_blind = turtle->comes_back = false;
    return true;
}

static bool go_by(Turtle *turtle, double x, double y) {
    const BasicScreen *screen = turtle->screen;
    double turn = screen->turtle.turn_deg * M_PI / 180, scale = screen->turtle.scale;
    double aspect = 4.0 * screen->mode.height / (3.0 * screen->mode.width);
    return go_to(turtle, screen->x + scale * (x * cos(turn) + y * sin(turn) / aspect),
                 screen->y + scale * (y * cos(turn) - x * sin(turn) * aspect));
}

static bool obey(Turtle *turtle, uint32_t order) {
    static const char WAYS[] = "UERFDGLH";
    static const int ACROSS[] = {0, 1, 1, 1, 0, -1, -1, -1};
    BasicScreen *screen = turtle->screen;
    turtle->is_blind |= order == 'B';
    turtle->comes_back |= order == 'N';
    if (order == 'B' || order == 'N' || (order == 'T' && !accept(turtle, 'A'))) {
        return order != 'T';
    }
    bool is_relative = peek(turtle) == '+' || peek(turtle) == '-';
    int first = 1, second = 0, last_colour = (1 << screen->mode.bits) - 1;
    bool has_number = read_number(turtle, &first);
    for (int way = 0; way < COUNT_OF(ACROSS); way++) {
        if (order == (uint32_t)WAYS[way]) {
            return go_by(turtle, first * ACROSS[way], first * ACROSS[(way + 6) % 8]);
        }
    }
    if (!has_number || ((order == 'M' || order == 'P') &&
                        !(accept(turtle, ',') && read_number(turtle, &second)))) {
        return false;
    }
    int colour = (int)clamp_int(first, 0, last_colour);
    switch (order) {
    case 'M': return is_relative ? go_by(turtle, first, second) : go_to(turtle, first, second);
    case 'C': screen->turtle.ink = colour; return true;
    case 'S': screen->turtle.scale = first / 4.0; return true;
    case 'A':
    case 'T': screen->turtle.turn_deg = order == 'A' ? 90 * first : first; return true;
    case 'P':
        turtle->machine->budget -= basic_flood(screen, here(screen), colour, second);
        return true;
    default: return false;
    }
}

BasicStatus basic_call_draw(const BasicCall *call) {
    Turtle turtle = {.text = basic_string_at(call, 0),
                     .machine = call->machine,
                     .screen = call->machine->printer.screen};
    int64_t least =
        call->machine->budget - (1 << 26); /* a call that is never too long to wait for */
    for (uint32_t order; (order = peek(&turtle)) || turtle.at < turtle.text->length;) {
        uint32_t start = ++turtle.at;
        if (!obey(&turtle, order) || call->machine->budget < least) {
            return basic_fail_number(call->machine,
                                     N_("DRAW cannot follow the order at character %s"), start);
        }
    }
    return BASIC_GOES_ON;
}
