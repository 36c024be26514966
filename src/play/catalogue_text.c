/* A game's entry in the catalogue, for a reader. */
#include "play/catalogue.h"
#include "play/data_file.h"
#include "rules/referee.h"

static void print_field(Text *out, const char *indent, const Field *field, bool shows_value) {
    text_printf(out, "\n%s%s", indent, field->id);
    if (shows_value) {
        text_add_char(out, '=');
        field_print(out, field, field->initial);
    }
    text_printf(out, " — %s", tr(out->lang, field->label ? field->label : field->id));
    if (shows_value || field->choices) {
        text_add(out, ": ");
        field_print_range(out, field);
    } else if (field->unit) {
        text_printf(out, ", %s", tr(out->lang, field->unit));
    }
}

static void print_heading(Text *out, const char *heading) {
    text_printf(out, "\n\n%s", tr(out->lang, heading));
}

static void print_fields(Text *out, const char *heading, const Field *const *fields) {
    for (int i = 0; fields && fields[i]; i++) {
        if (i == 0) {
            print_heading(out, heading);
        }
        print_field(out, "  ", fields[i], true);
    }
}

void catalogue_print_play(Text *out, const Game *game) {
    text_add(out, tr(out->lang, game->help));
    bool is_first = true;
    for (const Verb *verb = game->verbs; verb->id; verb++) {
        if (verb->is_chance) {
            continue;
        }
        if (is_first) {
            print_heading(out, N_("Moves, as they are typed:"));
        }
        is_first = false;
        text_add(out, "\n  ");
        move_print_usage(out, verb);
        for (int i = 0; i < verb_arg_count(verb); i++) {
            print_field(out, "    ", verb->args[i], false);
        }
    }
    print_fields(out, N_("The picture (view NAME VALUE):"), game->switches);
    data_file_print_format(out, game);
}

static void print_choices(Text *out, const char *heading, const Choice *choices) {
    if (choices[0].id) {
        print_heading(out, heading);
        text_add(out, "\n  ");
        field_print_range(out, &(Field){.choices = choices});
    }
}

void catalogue_print_rules(Text *out, const Game *game) {
    catalogue_print_play(out, game);
    print_fields(out, N_("Parameters (--set NAME=VALUE):"), game->params);
    Choice choices[PLAYER_CHOICES_MAX];
    config_seat_choices(game, choices);
    print_choices(out, N_("Players (--seat N=WHO):"), choices);
    for (int seat = 0; seat < game->max_seats && game->seat_names[seat]; seat++) {
        text_printf(out, "\n  %d — %s", seat, tr(out->lang, game->seat_names[seat]));
    }
    config_physics_choices(game, choices);
    print_choices(out, N_("Physics from a listing (--physics), or from a file:"), choices);
    text_add_char(out, '\n');
}
