/* The help that an exam counts, or forbids: play/session.h. */
#include "base/utf8.h"
#include "play/session.h"

static const struct {
    unsigned aid;
    const char *id, *label;
} AIDS[] = {
    {AID_UNDO, "undo", NC_("aid", "Undo")},
    {AID_HINT, "hint", NC_("aid", "Hint")},
    {AID_AUTO, "auto", NC_("aid", "Move for me")},
};

static void add_labels(Text *out, unsigned aids) {
    for (int i = 0; i < COUNT_OF(AIDS); i++) {
        if (aids & AIDS[i].aid) {
            text_printf(out, "%s%s", out->length ? ", " : "", tr(out->lang, AIDS[i].label));
        }
    }
}

bool session_allows_aid(const Play *play, unsigned aid, Error *error) {
    const Game *game = play->config.game;
    if (game->has_no_advice && aid != AID_UNDO) {
        return fail(error, 0, N_("eggog does not know how to play this game"));
    }
    if (!game->forbidden_aids || !(game->forbidden_aids(play_state(play)) & aid)) {
        return true;
    }
    Text label = {.lang = play->lang};
    add_labels(&label, aid);
    fail(error, 0, N_("this exam forbids that help: %s"), text_string(&label));
    text_free(&label);
    return false;
}

bool session_use_aid(Play *play, unsigned aid, Error *error) {
    if (!session_allows_aid(play, aid, error)) {
        return false;
    }
    play->aids_used |= play->config.game->forbidden_aids ? aid : 0;
    return true;
}

void session_say_aids(const Play *play, Text *out) {
    if (play->aids_used) {
        Text labels = {.lang = out->lang};
        add_labels(&labels, play->aids_used);
        text_add_char(out, ' ');
        text_say(out, N_("Help was used: %s."), text_string(&labels));
        text_free(&labels);
    }
}

void aids_print(Text *out, unsigned aids) {
    for (int i = 0; i < COUNT_OF(AIDS); i++) {
        if (aids & AIDS[i].aid) {
            text_printf(out, " %s", AIDS[i].id);
        }
    }
}

unsigned aid_parse(const char *word) {
    for (int i = 0; i < COUNT_OF(AIDS); i++) {
        if (utf8_alike(word, AIDS[i].id)) {
            return AIDS[i].aid;
        }
    }
    return 0;
}
