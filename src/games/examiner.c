/* An examiner that marks a ticket of questions, or a tutor that comments on each answer. */
#include "base/assets.h"
#include "base/number.h"
#include "games/kit/puzzle/ticket.h"
#include "rules/link.h"

#include <stdlib.h>

enum { PASS_MARK = 3, LISTING_QUESTIONS_MAX = 11, CARDS_SHOWN = 10 };

typedef struct {
    Ticket ticket;
    int64_t given[TICKET_QUESTIONS_MAX];
    int32_t asked, right;
    int32_t is_tutor, is_retry;
} Exam;

static const Choice TICKETS[] = {{"calculators", N_("Calculators")},
                                 {"games", N_("Games and puzzles")},
                                 {"space", N_("Flight and space")},
                                 {0}};

static const Field TICKET = {"ticket", NC_("exam", "Ticket"), .choices = TICKETS};
static const Field TUTOR = {"tutor", N_("Comment on each answer"), .choices = NO_YES};
static const Field ANSWER = {"number",
                             NC_("noun", "Answer"),
                             .decimals = TICKET_DECIMALS,
                             .min = -TICKET_ANSWER_MAX,
                             .max = TICKET_ANSWER_MAX,
                             .step = TICKET_ONE};

static bool start(void *state, const Setup *setup, Error *error) {
    Exam *exam = state;
    exam->is_tutor = (int32_t)setup->param[1];
    const char *text =
        setup->data ? setup->data : asset_text("data/tickets/%s.txt", TICKETS[setup->param[0]].id);
    return ticket_read(&exam->ticket, text, setup->rules == 1, NULL, error);
}

static unsigned forbidden_aids(const void *state) {
    return ((const Exam *)state)->ticket.forbidden_aids;
}

static int turn(const void *state) {
    const Exam *exam = state;
    return exam->asked == exam->ticket.count ? TURN_OVER : 0;
}

static const Question *current(const Exam *exam) {
    return &exam->ticket.questions[exam->asked];
}

static void moves(const void *state, MoveList *list) {
    list->is_open = current(state)->choice_count == 0;
    for (int choice = 1; choice <= current(state)->choice_count; choice++) {
        moves_add(list, (Move){.arg = {choice * TICKET_ONE}});
    }
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)verb, (void)index;
    if (turn(state) != TURN_OVER && current(state)->choice_count > 0) {
        field->min = TICKET_ONE;
        field->max = current(state)->choice_count * TICKET_ONE;
    }
}

static int find_remark(const Question *question, int64_t given) {
    for (int i = 0; i < question->remark_count && given != question->answer; i++) {
        if (question->remarked[i] == given) {
            return i;
        }
    }
    return -1;
}

/* The tutor gives one more try after a mistake that the ticket foresaw. */
static void apply(void *state, const Move *move) {
    Exam *exam = state;
    exam->given[exam->asked] = move->arg[0];
    exam->right += move->arg[0] == current(exam)->answer;
    exam->is_retry =
        exam->is_tutor && !exam->is_retry && find_remark(current(exam), move->arg[0]) >= 0;
    exam->asked += !exam->is_retry;
}

static int mark(const Exam *exam) {
    return 4 * exam->right / exam->ticket.count + 1;
}

static Outcome outcome(const void *state, int seat) {
    (void)seat;
    return mark(state) >= PASS_MARK ? OUTCOME_WIN : OUTCOME_LOSS;
}

static void verdict(const void *state, Text *out) {
    const Exam *exam = state;
    text_say(out, N_("Right answers: %d of %d. The mark is %d out of 5."), exam->right,
             exam->ticket.count, mark(exam));
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    *move = (Move){.arg = {current(state)->answer}};
    text_say(why, N_("That is what the teacher's key says."));
    return true;
}

static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    (void)state;
    spots[0] = (int)(move->arg[0] / TICKET_ONE);
    return 1;
}

/* A number, or the choice that it stands for. */
static const char *answer_text(const Exam *exam, int index, int64_t value, Scene *scene) {
    const Question *question = &exam->ticket.questions[index];
    if (question->choice_count > 0) {
        return ticket_text(&exam->ticket, question->choices[value / TICKET_ONE - 1], scene->lang);
    }
    Text number = {0};
    number_print(&number, value, TICKET_DECIMALS);
    const char *kept = scene_format(scene, "%s", text_string(&number));
    text_free(&number);
    return kept;
}

static void draw_comment(const Exam *exam, Scene *scene) {
    int index = exam->asked - !exam->is_retry;
    const Question *question = &exam->ticket.questions[index];
    int64_t given = exam->given[index];
    if (exam->is_retry) {
        Phrase remark = question->remarks[find_remark(question, given)];
        scene_say(scene, N_("%s Try again."), ticket_text(&exam->ticket, remark, scene->lang))
            ->role = ROLE_WARNING;
    } else if (given == question->answer) {
        scene_say(scene, N_("Exactly right."))->role = ROLE_GOOD;
    } else {
        bool is_near = llabs(given - question->answer) < question->tolerance;
        scene_say(scene,
                  is_near ? N_("Near, but not exact. The answer is %s.")
                          : N_("Wrong. The answer is %s."),
                  answer_text(exam, index, question->answer, scene))
            ->role = is_near ? ROLE_WARNING : ROLE_BAD;
    }
}

static void draw_question(const Exam *exam, Scene *scene) {
    const Question *question = current(exam);
    scene_say(scene, "%d. %s", exam->asked + 1,
              ticket_text(&exam->ticket, question->text, scene->lang))
        ->is_prompt = true;
    if (question->choice_count > 0) {
        Panel *choices = scene_table(scene, NULL, 1);
        choices->keeps_start = choices->is_prompt = true;
        scene_cell(scene, N_("Choose one"));
    }
    for (int i = 0; i < question->choice_count; i++) {
        scene_cell(scene, "%d) %s", i + 1,
                   ticket_text(&exam->ticket, question->choices[i], scene->lang))
            ->spot = i + 1;
    }
}

static void draw_answers(const Exam *exam, Scene *scene) {
    Panel *answers = scene_table(scene, NULL, 3);
    answers->keeps_start = answers->is_prompt = true;
    scene_cell(scene, N_("Question"));
    scene_cell(scene, N_("Your answer"));
    scene_cell(scene, N_("The right answer"));
    for (int i = 0; i < exam->ticket.count; i++) {
        int64_t answer = exam->ticket.questions[i].answer;
        scene_cell(scene, "%d %s", i + 1, exam->given[i] == answer ? "✓" : "✗");
        scene_cell(scene, "%s", answer_text(exam, i, exam->given[i], scene))->role =
            exam->given[i] == answer ? ROLE_GOOD : ROLE_BAD;
        scene_cell(scene, "%s", answer_text(exam, i, answer, scene));
    }
}

/* A card for each of the nearest questions, turned over once it is reached. */
static void draw_progress(const Exam *exam, Scene *scene) {
    int count = exam->ticket.count, columns = (int)min_int(count, CARDS_SHOWN);
    bool shows_marks = exam->is_tutor || turn(exam) == TURN_OVER;
    const char *title = exam->ticket.title.at[0]
                            ? ticket_text(&exam->ticket, exam->ticket.title, scene->lang)
                            : NULL;
    scene_grid(scene, title, (Grid){columns, 1, GRID_PLAIN, MARGIN_NONE});
    int first = (int)clamp_int(exam->asked - columns / 2, 0, count - columns);
    for (int i = first; i < first + columns; i++) {
        Role mark_role = exam->given[i] == exam->ticket.questions[i].answer ? ROLE_GOOD : ROLE_BAD;
        Role role = i == exam->asked                 ? ROLE_WARNING
                    : i < exam->asked && shows_marks ? mark_role
                                                     : ROLE_INK;
        Item *card = scene_piece(scene, (Point){i - first, 0},
                                 i > exam->asked ? SHAPE_CARD_BACK : SHAPE_CARD, role);
        card->text = i > exam->asked ? NULL : scene_format(scene, "%d", i + 1);
    }
}

static void draw(const void *state, const View *view, Scene *scene) {
    (void)view;
    const Exam *exam = state;
    bool is_over = turn(exam) == TURN_OVER;
    draw_progress(exam, scene);
    if (exam->is_tutor && (exam->asked > 0 || exam->is_retry)) {
        draw_comment(exam, scene);
    }
    (is_over ? draw_answers : draw_question)(exam, scene);
    Gauge asked = {"answered", N_("Answered"), .style = GAUGE_BAR, .max = exam->ticket.count,
                   .is_hidden = true};
    scene_gauge(scene, asked, exam->asked);
    scene_gauge(scene, (Gauge){"mark", NC_("exam", "Mark"), .is_hidden = !is_over},
                is_over ? mark(exam) : 0);
}

/* The listing holds the answers in R1…RB, and counts the right ones in R0. */
static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Exam *exam = state;
    if (exam->is_tutor || exam->ticket.count > LISTING_QUESTIONS_MAX) {
        return N_("this listing is an examiner for up to 11 questions, and no tutor");
    }
    for (int i = 0; i < exam->ticket.count; i++) {
        link_store(link, (char[]){"123456789AB"[i], 0},
                   field_real(&ANSWER, exam->ticket.questions[i].answer));
    }
    link_keys(link, "%d ПD БП 30 С/П", exam->ticket.count);
    return NULL;
}

static void advance(Link *link, void *state, const Move *move) {
    Exam *exam = state;
    apply(exam, move);
    link_keys(link, "%.8g С/П", field_real(&ANSWER, move->arg[0]));
    exam->right = (int32_t)clamp_int(link_read_int(link, "R0"), 0, exam->asked);
}

const Game examiner_game = {
    .id = "examiner",
    .title = N_("Examiner"),
    .summary = N_("Answer a ticket of questions, or write one for a class"),
    .help =
        N_("Every answer is a number. Where choices are listed, give the number of yours. Only "
           "the exact answer counts. The mark runs from 1 to 5, and half of the answers right "
           "earn a 3, which passes.\n\nThe tutor comments on each answer, and gives another try "
           "after some common mistakes.\n\nTo write your own ticket, put a question on each line "
           "of a text file or a spreadsheet: question | answer | choice | choice…"),
    .chapter = CHAPTER_PUZZLES,
    .programs = {48},
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(Exam),
    .max_seats = 1,
    .data_kind = NC_("exam", "ticket"),
    .verbs = (const Verb[]){{"answer", NC_("verb", "Answer"), .args = {&ANSWER}}, {0}},
    .params = (const Field *const[]){&TICKET, &TUTOR, NULL},
    .bridges =
        (const Bridge[]){{"48-examiner", .is_physics = true, .begin = begin, .advance = advance},
                         {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .outcome = outcome,
    .verdict = verdict,
    .moves = moves,
    .narrow = narrow,
    .forbidden_aids = forbidden_aids,
    .advise = advise,
    .clicks = clicks,
};
