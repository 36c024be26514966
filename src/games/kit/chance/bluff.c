#include "games/kit/chance/bluff.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "games/kit/chance/working.h"

#include <stdlib.h>
#include <string.h>

const Field BLUFF_DIGIT = {"digit", N_("Digit"), .max = 1};
const Field BLUFF_START = {"start", N_("A listing's starting number (0 for any)"), .decimals = 3,
                           .max = 9999, .is_advanced = true};

static const BluffRound NO_ROUND = {BLUFF_UNKNOWN, BLUFF_UNKNOWN, BLUFF_UNKNOWN};

void bluff_start(Bluff *game, const Setup *setup, const int8_t payoff[2][2][2], double value) {
    game->rounds = (Rounds){.count = (int32_t)setup->param[0], .value = value};
    game->start = (int32_t)setup->param[1];
    memcpy(game->payoff, payoff, sizeof game->payoff);
    game->now = game->last = NO_ROUND;
}

int bluff_turn(const void *state) {
    const Bluff *game = state;
    if (rounds_are_over(&game->rounds)) {
        return TURN_OVER;
    }
    if (!game->has_card && game->is_drawn) {
        return TURN_CHANCE;
    }
    return game->now.claim == BLUFF_UNKNOWN ? BLUFFER : JUDGE;
}

void bluff_moves(const void *state, MoveList *list) {
    const Bluff *game = state;
    for (int i = 0; i < 2; i++) {
        if (bluff_turn(game) == JUDGE) {
            moves_add(list, (Move){.verb = BLUFF_BELIEVE + i});
        } else {
            moves_add(list, (Move){game->has_card ? BLUFF_CLAIM : BLUFF_CARD, {i}});
        }
    }
}

const char *bluff_refuse(const void *state, const Move *move) {
    const Bluff *game = state;
    if (!game->has_card) {
        return move->verb == BLUFF_CARD ? NULL : N_("first write a digit");
    }
    if (game->now.claim == BLUFF_UNKNOWN) {
        return move->verb == BLUFF_CLAIM ? NULL : N_("now make a claim");
    }
    return move->verb >= BLUFF_BELIEVE ? NULL : N_("now believe the claim or doubt it");
}

void bluff_apply(void *state, const Move *move) {
    Bluff *game = state;
    BluffRound *now = &game->now;
    if (move->verb == BLUFF_CARD) {
        now->card = (int8_t)move->arg[0];
        game->has_card = true;
    } else if (move->verb == BLUFF_CLAIM) {
        now->claim = (int8_t)move->arg[0];
    } else {
        now->doubted = (int8_t)(move->verb == BLUFF_DOUBT);
        rounds_add(&game->rounds, game->payoff[now->card][now->claim][now->doubted]);
        game->last = *now;
        *now = NO_ROUND;
        game->has_card = false;
    }
}

/* The judge wins by holding the bluffer under its due, so exactly the due is not enough. */
Outcome bluff_outcome(const void *state, int seat) {
    Outcome result = rounds_outcome(state, seat);
    return result != OUTCOME_DRAW ? result : seat == BLUFFER ? OUTCOME_WIN : OUTCOME_LOSS;
}

void bluff_conceal(void *state, int seat) {
    if (seat != BLUFFER) {
        ((Bluff *)state)->now.card = BLUFF_UNKNOWN;
    }
}

static void draw_card(Scene *scene, double x, int card, Role role, double size) {
    Shape shape = card == BLUFF_UNKNOWN ? SHAPE_CARD_BACK : SHAPE_CARD;
    Item *piece = scene_piece(scene, (Point){x, 3.2}, shape, role);
    piece->text = card == BLUFF_UNKNOWN ? NULL : card ? "1" : "0";
    piece->size = size;
}

static void draw_cards(const Bluff *game, Scene *scene) {
    const BluffRound *last = &game->last, *now = &game->now;
    scene_map(scene, NULL, (Box){{0, 0}, {16, 6}});
    if (last->card != BLUFF_UNKNOWN) {
        scene_label(scene, (Point){4, 5.4}, ROLE_FAINT, N_("Last round"));
        draw_card(scene, 4, last->card, last->card == last->claim ? ROLE_GOOD : ROLE_BAD, 3);
        scene_label(scene, (Point){4, 0.8}, ROLE_INK,
                    last->doubted ? N_("“%d”, doubted: %+d") : N_("“%d”, believed: %+d"),
                    last->claim, game->payoff[last->card][last->claim][last->doubted]);
    }
    if (!rounds_are_over(&game->rounds)) {
        scene_label(scene, (Point){12, 5.4}, ROLE_FAINT, N_("This round"));
        draw_card(scene, 12, now->card, ROLE_INK, 3.8);
        if (now->claim != BLUFF_UNKNOWN) {
            Item *claim = scene_piece(scene, (Point){12, 0.8}, SHAPE_NONE, ROLE_INK);
            claim->text = scene_format(scene, N_("“It is a %d”"), now->claim);
            claim->size = 7;
        }
    }
}

static void draw_payoffs(const Bluff *game, Scene *scene) {
    static const char *const HEAD[] = {N_("Digit"), NC_("noun", "Claim"), N_("Believed"),
                                       N_("Doubted")};
    scene_table(scene, N_("The bluffer scores"), COUNT_OF(HEAD))->keeps_start = true;
    for (int i = 0; i < COUNT_OF(HEAD); i++) {
        scene_cell(scene, "%s", tr(scene->lang, HEAD[i]));
    }
    for (int claim = 1; claim >= 0; claim--) {
        for (int card = 1; card >= 0; card--) {
            scene_cell(scene, "%d", card);
            scene_cell(scene, "%d", claim);
            for (int doubted = 0; doubted < 2; doubted++) {
                const BluffRound *last = &game->last;
                bool is_lit =
                    last->card == card && last->claim == claim && last->doubted == doubted;
                Cell *cell = scene_cell(scene, "%+d", game->payoff[card][claim][doubted]);
                cell->role = is_lit ? ROLE_WARNING : ROLE_INK;
            }
        }
    }
}

/* What a plan of the bluffer earns against one of the judge, whose bit 0 doubts a claim of 0 and
 * bit 1 a claim of 1. Where chance gives the card, the bluffer's bits are the claims for each card;
 * else they are the claim and the digit. */
static Fraction plan_payoff(const Bluff *game, int bluffer, int judge) {
    int sum = 0;
    for (int half = 0; half < 2; half++) {
        int card = game->is_drawn ? half : bluffer >> 1;
        int claim = (game->is_drawn ? bluffer >> half : bluffer) & 1;
        sum += game->payoff[card][claim][judge >> claim & 1];
    }
    return fraction_new(sum, 2);
}

static void draw_working(const Bluff *game, Scene *scene) {
    static const char *const DRAWN[] = {N_("always 0"), N_("always lie"), N_("the truth"),
                                        N_("always 1")};
    static const char *const WRITTEN[] = {N_("0, say 0"), N_("0, say 1"), N_("1, say 0"),
                                          N_("1, say 1")};
    static const char *const JUDGED[] = {N_("believe all"), N_("doubt 0"), N_("doubt 1"),
                                         N_("doubt all")};
    Matrix *matrix = memory_new(sizeof *matrix);
    matrix->rows = matrix->columns = COUNT_OF(JUDGED);
    for (int i = 0; i < matrix->rows; i++) {
        utf8_copy(matrix->row_labels[i], MATRIX_LABEL_SIZE,
                  tr(scene->lang, (game->is_drawn ? DRAWN : WRITTEN)[i]));
        utf8_copy(matrix->column_labels[i], MATRIX_LABEL_SIZE, tr(scene->lang, JUDGED[i]));
        for (int judge = 0; judge < matrix->columns; judge++) {
            matrix->at[i][judge] = plan_payoff(game, i, judge);
        }
    }
    working_draw_table(matrix, N_("Plan against plan: the bluffer's mean score"), scene);
    working_draw(matrix, scene);
    free(matrix);
}

void bluff_draw(const void *state, const View *view, Scene *scene) {
    draw_cards(state, scene);
    (view->switches[0] ? draw_working : draw_payoffs)(state, scene);
    rounds_draw(view, N_("The bluffer's total"), scene);
}

const char *bluff_begin(Link *link, const void *state, int seat) {
    (void)link, (void)state;
    return seat == BLUFFER ? NULL : N_("this listing plays the bluffer only");
}

void bluff_begin_round(Link *link, const Bluff *game, int address) {
    if (game->rounds.played > 0) {
        link_keys(link, "С/П");
        return;
    }
    int64_t start = game->start ? game->start : link_draw(link, 1, BLUFF_START.max);
    link_keys(link, "%.8g БП %d С/П", field_real(&BLUFF_START, start), address);
}
