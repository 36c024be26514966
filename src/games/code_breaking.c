/* Code breaking: the book's game, Mastermind, Bulls and Cows, and the same with words. */
#include "games/kit/puzzle/code_picture.h"
#include "rules/link.h"

#include <string.h>

enum { SETTER, GUESSER };
enum { VERB_HIDE, VERB_GUESS };
enum { CLASSIC_PLACES = 4, CLASSIC_TRIES = 10, WORD_TRIES = 4, LISTING_PLACES = 5 };

typedef struct {
    Clues clues;
    int32_t secret; /* or CODE_UNKNOWN */
    int16_t tries, is_set;
} Puzzle;

static const Field FORM = {"form", NC_("code", "Form"),
                           .choices = (const Choice[]){{"book", N_("the book's game")},
                                                       {"mastermind", N_("Mastermind")},
                                                       {"bulls", N_("Bulls and Cows")},
                                                       {"english", N_("English words")},
                                                       {"russian", N_("Russian words")},
                                                       {0}}};
static const Field DIGITS = {"digits", N_("Digits in the book's game"), .min = 3,
                             .max = CODE_PLACES_MAX, .initial = LISTING_PLACES};
static const Field TRIES = {"tries", N_("Guesses allowed (0: the usual)"), .max = CODE_CLUES_MAX};
static const Field CODE = {"code", NC_("secret", "Code"), .kind = FIELD_DIGITS, .max = 99999999,
                           .step = 1};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Puzzle *puzzle = state;
    bool is_book = setup->param[0] == CODE_BOOK;
    puzzle->clues.form = (uint8_t)setup->param[0];
    bool has_words = code_words(&puzzle->clues) != NULL;
    puzzle->clues.places = (uint8_t)(is_book     ? setup->param[1]
                                     : has_words ? CODE_WORD_LETTERS
                                                 : CLASSIC_PLACES);
    int64_t usual = is_book ? 10 * setup->param[1] : has_words ? WORD_TRIES : CLASSIC_TRIES;
    puzzle->tries = (int16_t)(setup->param[2] ? setup->param[2] : usual);
    puzzle->secret = CODE_UNKNOWN;
    return true;
}

static bool is_found(const Clues *clues) {
    return clues->count > 0 && clues->answers[clues->count - 1].placed == clues->places;
}

static int turn(const void *state) {
    const Puzzle *puzzle = state;
    return !puzzle->is_set                                                    ? SETTER
           : is_found(&puzzle->clues) || puzzle->clues.count == puzzle->tries ? TURN_OVER
                                                                              : GUESSER;
}

static void conceal(void *state, int seat) {
    if (seat != SETTER && turn(state) != TURN_OVER) {
        ((Puzzle *)state)->secret = CODE_UNKNOWN;
    }
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)verb, (void)index;
    const Clues *clues = &((const Puzzle *)state)->clues;
    if (code_words(clues)) {
        *field = (Field){field->id, N_("Word"), .choices = code_words(clues)};
        return;
    }
    field->max = 0;
    for (int place = 0; place < clues->places; place++) {
        field->min = 10 * field->min + code_lowest_digit(clues);
        field->max = 10 * field->max + code_highest_digit(clues);
        field->initial = 10 * field->initial + place % code_highest_digit(clues) + 1;
    }
    field->initial = clues->count ? clues->guesses[clues->count - 1] : field->initial;
}

static void moves(const void *state, MoveList *list) {
    const Puzzle *puzzle = state;
    list->is_open = !code_words(&puzzle->clues);
    for (int word = 0; word < CODE_WORDS && !list->is_open; word++) {
        moves_add(list, (Move){puzzle->is_set ? VERB_GUESS : VERB_HIDE, {word}});
    }
}

static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    (void)state;
    spots[0] = code_word_spot((int32_t)move->arg[0]);
    return 1;
}

static const char *refuse(const void *state, const Move *move) {
    const Puzzle *puzzle = state;
    if ((move->verb == VERB_GUESS) != puzzle->is_set) {
        return puzzle->is_set ? N_("the secret is hidden already") : N_("hide a secret first");
    }
    return code_is_valid(&puzzle->clues, (int32_t)move->arg[0]) ? NULL
           : puzzle->clues.form == CODE_BULLS                   ? N_("the digits must all differ")
                                                                : N_("the colours are 1 to 6");
}

static void apply(void *state, const Move *move) {
    Puzzle *puzzle = state;
    if (move->verb == VERB_HIDE) {
        puzzle->secret = (int32_t)move->arg[0];
        puzzle->is_set = true;
    } else {
        code_note(&puzzle->clues, puzzle->secret, (int32_t)move->arg[0]);
    }
}

static Outcome outcome(const void *state, int seat) {
    return is_found(&((const Puzzle *)state)->clues) == (seat == GUESSER) ? OUTCOME_WIN
                                                                          : OUTCOME_LOSS;
}

static void verdict(const void *state, Text *out) {
    const Puzzle *puzzle = state;
    Clues own = {.form = puzzle->clues.form, .places = puzzle->clues.places};
    Rng rng = rng_new(0, 0);
    while (!is_found(&own) && own.count < CODE_CLUES_MAX) {
        code_note(&own, puzzle->secret, code_guess_best(&own, &rng).code);
    }
    if (is_found(&puzzle->clues)) {
        text_say(out, N_("The code is broken at guess %d. Par for this code is %d."),
                 puzzle->clues.count, own.count);
    } else if (code_words(&own)) {
        text_say(out, N_("The guesses have run out. The word was '%s'."),
                 code_words(&own)[puzzle->secret].id);
    } else {
        text_say(out, N_("The guesses have run out. The code was %0*d."), own.places,
                 puzzle->secret);
    }
}

static Move choose_fitting(const void *state, Rng *rng) {
    const Puzzle *puzzle = state;
    return (Move){puzzle->is_set ? VERB_GUESS : VERB_HIDE,
                  {code_guess_fitting(&puzzle->clues, rng)}};
}

static Move choose_by_odometer(const void *state, Rng *rng) {
    const Puzzle *puzzle = state;
    int32_t code;
    return puzzle->is_set && !code_words(&puzzle->clues) &&
                   code_guess_by_odometer(&puzzle->clues, &code)
               ? (Move){VERB_GUESS, {code}}
               : choose_fitting(state, rng);
}

/* A setter who knows the odometer hides zeros; a first guess by lot spoils that. */
static Move choose_by_spun_odometer(const void *state, Rng *rng) {
    return ((const Puzzle *)state)->clues.count == 0 ? choose_fitting(state, rng)
                                                     : choose_by_odometer(state, rng);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    const Puzzle *puzzle = state;
    if (!puzzle->is_set) {
        *move = choose_fitting(state, rng);
        text_say(why, N_("A secret chosen by lot gives nothing away."));
        return true;
    }
    Guess guess = code_guess_best(&puzzle->clues, rng);
    *move = (Move){VERB_GUESS, {guess.code}};
    if (guess.possible > 1) {
        text_say(why, N_("Codes that fit the answers: %d. This guess leaves %d at most."),
                 guess.possible, guess.worst);
    } else {
        text_say(why, guess.possible ? N_("Only this code fits all the answers.")
                                     : N_("This is one of many codes that fit all the answers."));
    }
    return true;
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Puzzle *puzzle = state;
    code_draw(&puzzle->clues, puzzle->secret, puzzle->tries, view, scene);
}

static const char *decline(const Puzzle *puzzle) {
    return puzzle->clues.form == CODE_BOOK && puzzle->clues.places == LISTING_PLACES
               ? NULL
               : N_("this listing plays the book's game with five digits");
}

static const char *begin_setter(Link *link, const void *state, int seat) {
    (void)link;
    return seat == SETTER ? decline(state) : N_("this listing only hides the code");
}

/* It counts until it is stopped by hand, and leaves a tenth of each digit in R9…RD. */
static Move reply_setter(Link *link, const void *state, const Move *last) {
    (void)state, (void)last;
    link_start(link, "БП 85 С/П");
    link_wait(link, link_draw(link, 5000, 10000));
    link_stop(link);
    link_keys(link, "БП 52 С/П");
    int64_t secret = 0;
    for (const char *name = "9ABCD"; *name; name++) {
        double tenth = link_read(link, (char[]){'R', *name, 0});
        secret = 10 * secret + (tenth >= 0 && tenth < 1 ? (int64_t)(10 * tenth + 0.25) : -100000);
    }
    return (Move){VERB_HIDE, {secret}};
}

static void observe_guess(Link *link, const void *state, const Move *move) {
    const Clues *clues = &((const Puzzle *)state)->clues;
    Answer answer = clues->answers[clues->count - 1];
    link_keys(link, "%d С/П", (int)move->arg[0]);
    bool is_true =
        link_read_int(link, "X") == answer.placed && link_read_int(link, "Y") == answer.found;
    if (!is_true && link->fault == LINK_SOUND) {
        link->fault = LINK_ILLEGAL;
    }
}

static int forget_guesses(void *state) {
    Puzzle *puzzle = state;
    Clues *clues = &puzzle->clues;
    clues->count = 0;
    memset(clues->guesses, 0, sizeof clues->guesses);
    memset(clues->answers, 0, sizeof clues->answers);
    return puzzle->tries;
}

static const char *begin_guesser(Link *link, const void *state, int seat) {
    (void)link;
    return seat == GUESSER ? decline(state) : N_("this listing only guesses");
}

static Move reply_guesser(Link *link, const void *state, const Move *last) {
    (void)last;
    const Clues *clues = &((const Puzzle *)state)->clues;
    if (clues->count == 0) {
        link_keys(link, "БП 38 С/П");
    } else {
        link_keys(link, "%d С/П", clues->answers[clues->count - 1].placed);
    }
    return (Move){VERB_GUESS, {link_read_int(link, "X")}};
}

const Game code_breaking_game = {
    .id = "code-breaking",
    .title = N_("Code breaking"),
    .summary = N_("Find a secret code or word; Mastermind, Bulls and Cows"),
    .help = N_("One player hides a code, and the other must find it before the guesses run out: "
               "the sooner the better. Each guess gets two numbers. The first, ●, counts the "
               "digits that are right and in the right place.\n\nIn the book's game any digits "
               "will do, repeats and leading zeros too. The second number, ○, counts for each "
               "digit of the guess the equal digits of the secret; but a digit that is in its "
               "place ignores those to the left of it.\n\nMastermind has four pegs in the colours "
               "1 to 6, which may repeat. Bulls and Cows has four different digits. In both, ○ "
               "counts those that are right but in a wrong place.\n\nWith words, the secret is one "
               "of the forty on the screen, and so is each guess. Letters are counted as in "
               "Mastermind, and you have four guesses. A hint marks the words that still fit."),
    .chapter = CHAPTER_PUZZLES,
    .programs = {5, 6},
    .rules = 1,
    .size = sizeof(Puzzle),
    .max_seats = 2,
    .person = GUESSER,
    .seat_names = {N_("Setter"), NC_("code", "Guesser")},
    .verbs = (const Verb[]){{"hide", NC_("secret", "Hide"), .args = {&CODE}, .is_secret = true},
                            {"guess", NC_("secret", "Guess"), .args = {&CODE}},
                            {0}},
    .params = (const Field *const[]){&FORM, &DIGITS, &TRIES, NULL},
    .levels =
        (const Level[]){{"odometer", N_("One digit at a time"), choose_by_odometer},
                        {"spun", N_("One digit at a time, from any code"), choose_by_spun_odometer},
                        {"careful", N_("Any code that fits"), choose_fitting},
                        {0}},
    .bridges = (const Bridge[]){{"06-code-breaking-guesser", .seat = GUESSER,
                                 .begin = begin_guesser, .reply = reply_guesser},
                                {"05-code-breaking-setter", .seat = SETTER, .begin = begin_setter,
                                 .reply = reply_setter, .observe = observe_guess,
                                 .forget = forget_guesses},
                                {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .outcome = outcome,
    .verdict = verdict,
    .moves = moves,
    .narrow = narrow,
    .refuse = refuse,
    .conceal = conceal,
    .advise = advise,
    .clicks = clicks,
};
