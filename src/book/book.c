#include "book/book.h"

#include "base/lang.h"

#include <string.h>

static const BookProgram PROGRAMS[BOOK_PROGRAMS] = {
    {"01-base-conversion", 1, NC_("book", "Base conversion"), MODEL_B3_34, ANGLE_RADIANS, 30,
     0x32FCA1B471525EF0},
    {"01-base-conversion-mk61", 1, NC_("book", "Base conversion for the МК-61"), MODEL_MK61,
     ANGLE_RADIANS, 25, 0xA33B324A8E0317F6},
    {"02-day-and-month", 2, NC_("book", "Day and month"), MODEL_B3_34, ANGLE_RADIANS, 29,
     0x4DA345CED4680588},
    {"03-round-robin", 3, NC_("book", "Round-robin schedule"), MODEL_B3_34, ANGLE_RADIANS, 25,
     0xF7A08F24404F7438},
    {"04-round-robin-rows", 4, NC_("book", "Round-robin schedule by rows"), MODEL_B3_34,
     ANGLE_RADIANS, 69, 0xDF33FC8827C67B40},
    {"05-code-breaking-setter", 5, NC_("book", "Code breaking: the calculator sets"), MODEL_B3_34,
     ANGLE_RADIANS, 88, 0xED8220EB216E8867},
    {"06-code-breaking-guesser", 6, NC_("book", "Code breaking: the calculator guesses"),
     MODEL_B3_34, ANGLE_RADIANS, 50, 0xC9340528810F1219},
    {"07-guess-the-number", 7, NC_("book", "Guess the number"), MODEL_B3_34, ANGLE_RADIANS, 66,
     0x034FA3259D50CAB3},
    {"08-hanoi", 8, NC_("book", "Tower of Hanoi"), MODEL_B3_34, ANGLE_RADIANS, 88,
     0x1F98B2708D48D9F0},
    {"09-shunting", 9, NC_("book", "Reversing a train"), MODEL_B3_34, ANGLE_RADIANS, 59,
     0xF1FB1CE98971DE18},
    {"10-learning-maze", 10, NC_("book", "Learning maze"), MODEL_B3_34, ANGLE_RADIANS, 78,
     0xD1B1B5B4513DCD9A},
    {"11-loyd-mate-in-3", 11, NC_("book", "Loyd's mate in three"), MODEL_B3_34, ANGLE_RADIANS, 33,
     0x26E1A395EF7B5233},
    {"12-maharajah", 12, NC_("book", "Maharajah"), MODEL_B3_34, ANGLE_RADIANS, 43,
     0x0A49F0464450030A},
    {"13-grundy", 13, NC_("book", "Grundy's game"), MODEL_B3_34, ANGLE_RADIANS, 49,
     0xC2DE12B28224253E},
    {"14-tic-tac-toe", 14, NC_("book", "Tic-tac-toe"), MODEL_B3_34, ANGLE_RADIANS, 53,
     0x512430A6D03A49B0},
    {"15-tri-hex", 15, NC_("book", "Tri-Hex"), MODEL_B3_34, ANGLE_RADIANS, 98, 0x12D3A660AF4C2FE1},
    {"16-musketeers", 16, NC_("book", "Musketeers"), MODEL_B3_34, ANGLE_RADIANS, 57,
     0x87D988941C005BBB},
    {"17-bachet", 17, NC_("book", "Bachet's game"), MODEL_B3_34, ANGLE_RADIANS, 62,
     0xC10F01CACCAC1BD2},
    {"18-wythoff", 18, NC_("book", "Wythoff's game"), MODEL_B3_34, ANGLE_RADIANS, 89,
     0x5CAF30147C3F226F},
    {"19-lone-queen", 19, NC_("book", "The lone queen"), MODEL_B3_34, ANGLE_RADIANS, 78,
     0x4CF9335CD5F25CB4},
    {"20-lone-pawn", 20, NC_("book", "The lone pawn"), MODEL_B3_34, ANGLE_RADIANS, 70,
     0xE15B7CC0D5E34A2D},
    {"21-nim", 21, NC_("book", "Nim with three heaps"), MODEL_B3_34, ANGLE_RADIANS, 98,
     0xC2D345D3AFBA6E34},
    {"22-even-wins", 22, NC_("book", "Even wins"), MODEL_B3_34, ANGLE_RADIANS, 64,
     0xD94CC2E304F763FD},
    {"23-k-outcomes", 23, NC_("book", "Event with k outcomes"), MODEL_B3_34, ANGLE_RADIANS, 8,
     0x5AF8D5644684055B},
    {"24-die", 24, NC_("book", "Throw of a die"), MODEL_B3_34, ANGLE_RADIANS, 16,
     0xB7517B8E460332E5},
    {"25-lottery", 25, NC_("book", "Lottery"), MODEL_B3_34, ANGLE_RADIANS, 20, 0x03BAD4CC74329166},
    {"26-biased-coin", 26, NC_("book", "Biased coin"), MODEL_B3_34, ANGLE_RADIANS, 33,
     0x6E4FB9D45774E989},
    {"27-random-1-to-k", 27, NC_("book", "Random number from 1 to k"), MODEL_B3_34, ANGLE_RADIANS,
     20, 0x663291B6A6445D31},
    {"28-even-odd-counter", 28, NC_("book", "Even or odd, counting repeats"), MODEL_B3_34,
     ANGLE_RADIANS, 47, 0x1C6BDA6C44F5EB27},
    {"29-even-odd-correlation", 29, NC_("book", "Even or odd, by correlation"), MODEL_B3_34,
     ANGLE_RADIANS, 72, 0x9E07CCFB1DD836FF},
    {"30-bluff-written", 30, NC_("book", "Bluff with a written digit"), MODEL_B3_34, ANGLE_RADIANS,
     56, 0x3BE6930107EDF476},
    {"31-bluff-drawn", 31, NC_("book", "Bluff with a drawn card"), MODEL_B3_34, ANGLE_RADIANS, 77,
     0xC4948557492095A6},
    {"32-clock", 32, NC_("book", "Digital clock"), MODEL_B3_34, ANGLE_RADIANS, 47,
     0x7AC7A6470DB9D804},
    {"33-chess-clock", 33, NC_("book", "Chess clock"), MODEL_B3_34, ANGLE_RADIANS, 37,
     0xF610E436C95DBED1},
    {"34-stopwatch", 34, NC_("book", "Stopwatch"), MODEL_B3_34, ANGLE_RADIANS, 8,
     0xFA99FECE3209CA99},
    {"35-timer", 35, NC_("book", "Timer"), MODEL_B3_34, ANGLE_RADIANS, 10, 0xFABD14DC8D96FDFA},
    {"36-marathon", 36, NC_("book", "Mixed marathon"), MODEL_B3_34, ANGLE_RADIANS, 36,
     0x54C49102A9D2D6C0},
    {"37-obstacle-race", 37, NC_("book", "Obstacle race"), MODEL_B3_34, ANGLE_DEGREES, 43,
     0x60EC43BD5BA9ED6D},
    {"38-circular-track", 38, NC_("book", "Circular track"), MODEL_B3_34, ANGLE_DEGREES, 69,
     0x435E202CC715F095},
    {"39-rally", 39, NC_("book", "Rally"), MODEL_B3_34, ANGLE_DEGREES, 30, 0x9674D876EF187D38},
    {"40-regatta", 40, NC_("book", "Regatta"), MODEL_B3_34, ANGLE_DEGREES, 29, 0xD7E9AEEEE2107012},
    {"41-air-flight", 41, NC_("book", "Air flight"), MODEL_B3_34, ANGLE_DEGREES, 40,
     0xF42ACF0CA5CACFC4},
    {"42-artillery", 42, NC_("book", "Artillery"), MODEL_B3_34, ANGLE_DEGREES, 21,
     0x857334DFC9C6F7D3},
    {"43-tank-attack", 43, NC_("book", "Tank attack"), MODEL_B3_34, ANGLE_DEGREES, 24,
     0x59B74647A70C7792},
    {"44-artillery-duel", 44, NC_("book", "Artillery duel"), MODEL_B3_34, ANGLE_DEGREES, 55,
     0xB30D11D829495B34},
    {"45-sea-battle", 45, NC_("book", "Sea battle"), MODEL_B3_34, ANGLE_DEGREES, 78,
     0x0E7089010705C47D},
    {"46-torpedo", 46, NC_("book", "Torpedo attack"), MODEL_B3_34, ANGLE_DEGREES, 46,
     0x074D318D04FB814D},
    {"47-arctic-voyage", 47, NC_("book", "Arctic voyage"), MODEL_B3_34, ANGLE_DEGREES, 50,
     0x763E4746E619366E},
    {"48-examiner", 48, NC_("book", "Examiner"), MODEL_B3_34, ANGLE_RADIANS, 37,
     0x9678661B866EDB17},
    {"49-boat", 49, NC_("book", "Boat race"), MODEL_B3_34, ANGLE_RADIANS, 26, 0x56466D94872C46E6},
    {"50-hydrofoil", 50, NC_("book", "Hydrofoil"), MODEL_B3_34, ANGLE_RADIANS, 35,
     0x4366DDEB813C56CA},
    {"51-drag-race", 51, NC_("book", "Drag race"), MODEL_B3_34, ANGLE_RADIANS, 45,
     0xCD872936E9C3B6DB},
    {"52-ship", 52, NC_("book", "Handling a ship"), MODEL_B3_34, ANGLE_DEGREES, 47,
     0xDF8351E56D89FFF2},
    {"53-car", 53, NC_("book", "Driving a car"), MODEL_B3_34, ANGLE_DEGREES, 75,
     0x018A9E66B8C0362A},
    {"54-submarine", 54, NC_("book", "Underwater journey"), MODEL_B3_34, ANGLE_DEGREES, 71,
     0x1D49CE0D3073E115},
    {"55-moon-landing", 55, NC_("book", "Moon landing"), MODEL_B3_34, ANGLE_RADIANS, 61,
     0x3882AB1C529BF7A2},
    {"56-rocket", 56, NC_("book", "Rocket control"), MODEL_B3_34, ANGLE_DEGREES, 78,
     0xF162A0D9B3064DDB},
    {"57-helicopter", 57, NC_("book", "Helicopter"), MODEL_B3_34, ANGLE_DEGREES, 63,
     0x1ACB500CB81B09DF},
    {"58-slalom", 58, NC_("book", "Giant slalom"), MODEL_B3_34, ANGLE_DEGREES, 66,
     0x346CE150B0A0A110},
    {"59-aerobatics", 59, NC_("book", "Aerobatics"), MODEL_B3_34, ANGLE_DEGREES, 88,
     0x897A493E01CEF15C},
    {"60-airliner", 60, NC_("book", "Airliner"), MODEL_B3_34, ANGLE_RADIANS, 59,
     0x7D0DD66FA0994004},
    {"wolves-and-goat", 0, NC_("book", "Wolves and Goat"), MODEL_B3_34, ANGLE_RADIANS, 98,
     0x31434B9C306A043A},
    {"wolves-and-goat-mk61", 0, NC_("book", "Wolves and Goat for the МК-61"), MODEL_MK61,
     ANGLE_RADIANS, 98, 0xCA405AF010B29672},
};

/* Where the book's mnemonic and code agree and are both wrong, or its one legible witness is. */
static const BookErratum ERRATA[] = {
    {"18-wythoff", 6, 0x21}, {"28-even-odd-counter", 3, 0x5E}, {"31-bluff-drawn", 14, 0x29},
    {"56-rocket", 21, 0x23}, {"56-rocket", 34, 0x65},
};

/* Odd multipliers, and their inverses modulo 2⁶⁴. */
static const uint64_t FIRST = 0x9E3779B97F4A7C15, FIRST_INVERSE = 0xF1DE83E19937733D;
static const uint64_t SECOND = 0xD6E8FEB86659FD93, SECOND_INVERSE = 0xCFEE444D8B59A89B;

const BookProgram *book_at(int index) {
    return &PROGRAMS[index];
}

const BookProgram *book_find(const char *name) {
    for (int i = 0; i < BOOK_PROGRAMS; i++) {
        if (strcmp(PROGRAMS[i].name, name) == 0) {
            return &PROGRAMS[i];
        }
    }
    return NULL;
}

const BookProgram *book_by_number(int number) {
    for (int i = 0; i < BOOK_PROGRAMS && number > 0; i++) {
        if (PROGRAMS[i].number == number) {
            return &PROGRAMS[i];
        }
    }
    return NULL;
}

const BookProgram *book_identify(const uint8_t *code, int length) {
    uint64_t hash = book_hash(code, length);
    for (int i = 0; i < BOOK_PROGRAMS; i++) {
        if (PROGRAMS[i].hash == hash) {
            return &PROGRAMS[i];
        }
    }
    return NULL;
}

const BookErratum *book_erratum(int index) {
    return index < COUNT_OF(ERRATA) ? &ERRATA[index] : NULL;
}

static uint64_t fold_halves(uint64_t value) {
    return value ^ value >> 32;
}

uint64_t book_step_hash(int step, uint8_t code) {
    return code ? fold_halves(fold_halves((uint64_t)(step << 8 | code) * FIRST) * SECOND) : 0;
}

int book_step_for_hash(int step, uint64_t share) {
    uint64_t both = fold_halves(fold_halves(share) * SECOND_INVERSE) * FIRST_INVERSE;
    return share == 0 ? 0 : both >> 8 == (uint64_t)step && (both & 0xFF) ? (int)(both & 0xFF) : -1;
}

uint64_t book_hash(const uint8_t *code, int length) {
    uint64_t hash = 0;
    for (int step = 0; step < length; step++) {
        hash += book_step_hash(step, code[step]);
    }
    return hash;
}
