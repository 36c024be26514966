/* The commands of the game screen, and typing. A command is a letter; where a move of the game
 * begins with that letter, the small one starts typing and the capital is the command. */
#include "tui/play/screen.h"

#include "host/host.h"
#include "host/play_typed.h"
#include "rules/definition.h"
#include "rules/referee.h"
#include "scene/plain.h"

#include <ctype.h>
#include <string.h>

enum { SEVERAL_STEPS = 10, SPEED_MIN = -2, SPEED_MAX = 4, PLAIN_WIDTH = 76 };

static const double DOUBLE_TAP_SECONDS = 0.4;

static bool can_move(const Screen *screen) {
    return screen->pick_count > 0;
}

static bool can_step(const Screen *screen) {
    return screen->frame.game->is_stepped && can_move(screen);
}

static bool can_be_advised(const Screen *screen) {
    return can_move(screen) && !screen->frame.game->is_tool;
}

static bool can_hint(const Screen *screen) {
    return can_be_advised(screen) && screen->frame.can_hint;
}

static bool can_auto(const Screen *screen) {
    return can_be_advised(screen) && screen->frame.can_auto;
}

static bool can_undo(const Screen *screen) {
    return screen->frame.can_undo;
}

static bool can_redo(const Screen *screen) {
    return screen->frame.can_redo;
}

static bool has_past(const Screen *screen) {
    return screen->frame.move_count > 0;
}

static bool can_replay(const Screen *screen) {
    return has_past(screen) && screen->frame.turn == TURN_OVER;
}

static bool has_switches(const Screen *screen) {
    return screen->frame.game->switches && screen->frame.game->switches[0];
}

static bool is_moving(const Screen *screen) {
    return screen->motion != MOTION_NONE ||
           (screen->frame.is_waiting && screen->frame.game->is_stepped);
}

/* A key that gives up an unfinished game must be pressed twice running. Leaving gives up none that
 * is kept. */
static bool is_meant(Screen *screen, int key) {
    bool is_safe = !play_is_begun(screen->play) || screen->frame.turn == TURN_OVER ||
                   (key != 'n' && !screen->is_unkept);
    if (is_safe || screen->awaited_key == key) {
        return true;
    }
    screen->asking_key = key;
    screen_say(screen, false, N_("Press it again to give up this game."));
    return false;
}

static void send_word(Screen *screen, const char *word) {
    screen->motion = MOTION_NONE;
    screen_do(screen, "%s", word);
}

static void toggle(Screen *screen, Motion motion) {
    screen_set_motion(screen, screen->motion == motion ? MOTION_NONE : motion);
}

static void next_view(Screen *screen) {
    const Field *const *switches = screen->frame.game->switches;
    Text said = {.lang = screen->lang};
    /* The switches turn as the wheels of a counter do. */
    bool carries = true;
    for (int i = 0; switches[i]; i++) {
        int64_t value = screen->frame.switches[i] + (carries ? field_step(switches[i]) : 0);
        carries = value > field_max(switches[i]);
        value = carries ? switches[i]->min : value;
        Text word = {0};
        field_print(&word, switches[i], value);
        screen_look(screen, "view %s %s", switches[i]->id, text_string(&word));
        text_free(&word);
        text_printf(&said, "%s%s: ", i ? "; " : "", tr(screen->lang, switches[i]->label));
        field_describe(&said, switches[i], value);
    }
    choose_reset(screen);
    screen_say(screen, false, "%s", text_string(&said));
    text_free(&said);
}

/* Offers a name that no file has yet. */
static void write_file(Screen *screen, const char *word) {
    Text name = {0};
    game_add_stem(&name, screen->frame.game);
    size_t stem = name.length;
    text_printf(&name, ".%s", word);
    for (int number = 2; file_exists(text_string(&name)); number++) {
        text_truncate(&name, stem);
        text_printf(&name, "-%d.%s", number, word);
    }
    Editor editor;
    editor_set(&editor, text_string(&name));
    text_free(&name);
    if (tui_ask(screen->lang, N_("Write to the file:"), &editor, screen_draw, screen)) {
        screen_look(screen, "%s %s", word, editor.line);
    }
}

static void read_scene(Screen *screen) {
    const Frame *frame = &screen->frame;
    Text text = {.lang = screen->lang};
    const char *words[] = {frame->message, frame->setback, frame->fault, frame->verdict};
    for (int i = 0; i < COUNT_OF(words); i++) {
        text_printf(&text, "%s%s", words[i] ? words[i] : "", words[i] ? "\n\n" : "");
    }
    scene_write_plain(&text, &frame->scene, PLAIN_WIDTH);
    tui_read(screen->lang, tr(screen->lang, frame->game->title), text_string(&text));
    text_free(&text);
}

static void look_back(Screen *screen, int by) {
    screen->motion = MOTION_NONE;
    screen_do(screen, "show %d",
              (int)clamp_int(screen->frame.shown + by, 0, screen->frame.move_count));
}

static const struct {
    const char *small, *capital, *label;
    bool (*is_offered)(const Screen *screen);
} COMMANDS_OF_PLAY[] = {
    {"x", "X", NC_("key", "10 steps"), can_step},
    {"p", "P", NC_("key", "replay"), can_replay},
    {"h", "H", NC_("key", "hint"), can_hint},
    {"u", "U", NC_("key", "undo"), can_undo},
    {"r", "R", NC_("key", "redo"), can_redo},
    {"?", "?", NC_("key", "rules"), NULL},
    {"q", "Q", NC_("key", "quit"), NULL},
    {"a", "A", NC_("key", "auto"), can_auto},
    {"< >", "< >", NC_("key", "speed"), is_moving},
    {"v", "V", NC_("key", "view"), has_switches},
    {"n", "N", NC_("key", "new game"), NULL},
    {"s", "S", NC_("key", "save"), NULL},
    {":", ":", NC_("key", "type"), NULL},
    {"[ ]", "[ ]", NC_("key", "look back"), has_past},
    {"e", "E", NC_("key", "CSV"), has_past},
    {"w", "W", NC_("key", "all as text"), NULL},
};

static bool begins_move(const Screen *screen, int letter) {
    for (const Verb *verb = screen->frame.game->verbs; verb->id; verb++) {
        bool has_square = verb->args[0] && verb->args[0]->kind == FIELD_SQUARE;
        if (!verb->is_chance &&
            (verb->id[0] == letter || (has_square && letter >= 'a' && letter <= 'i'))) {
            return true;
        }
    }
    return false;
}

static const char *shown_key(const Screen *screen, int index) {
    int letter = (unsigned char)COMMANDS_OF_PLAY[index].small[0];
    bool is_taken = begins_move(screen, letter) || choose_is_ring_key(screen, letter);
    return is_taken ? COMMANDS_OF_PLAY[index].capital : COMMANDS_OF_PLAY[index].small;
}

static int add_choosing_hints(const Screen *screen, KeyHint *hints) {
    const Pick *pick = choose_focused(screen);
    int count = 0;
    if (pick && pick->kind >= PICK_FORM) {
        const Form *form = &screen->frame.forms[pick->form];
        if (screen->pick_count > 1) {
            hints[count++] = (KeyHint){"↑↓", NC_("key", "choose"), TUI_DOWN};
        }
        if (pick->kind == PICK_FIELD) {
            hints[count++] = (KeyHint){"←→ 0…9", NC_("key", "set"), 0};
        }
        hints[count++] = (KeyHint){"Enter", form->label ? form->label : form->verb, TUI_ENTER};
    } else if (pick) {
        hints[count++] = (KeyHint){"←↑↓→", NC_("key", "choose"), TUI_TAB};
        hints[count++] = (KeyHint){"Enter", NC_("key", "move"), TUI_ENTER};
    }
    if (screen->click_count) {
        hints[count++] = (KeyHint){"Esc", NC_("key", "back"), TUI_ESCAPE};
    }
    if (screen->motion != MOTION_NONE || can_step(screen)) {
        const char *label = screen->motion ? NC_("key", "pause") : NC_("key", "run");
        hints[count++] = (KeyHint){tr(screen->lang, NC_("key", "Space")), label, ' '};
    }
    return count;
}

int keys_hints(const Screen *screen, KeyHint hints[HINTS_MAX]) {
    static const char *const SEAT_KEYS[SEATS_MAX] = {"1", "2", "3", "4", "5", "6"};
    if (screen_is_covered(screen)) {
        hints[0] = (KeyHint){SEAT_KEYS[screen->frame.viewer], NC_("key", "accept"),
                             screen_cover_key(screen)};
        hints[1] = (KeyHint){"Esc", NC_("key", "quit"), TUI_ESCAPE};
        return 2;
    }
    if (screen->is_typing) {
        hints[0] = (KeyHint){"Enter", NC_("key", "accept"), TUI_ENTER};
        hints[1] = (KeyHint){"Esc", NC_("key", "cancel"), TUI_ESCAPE};
        return 2;
    }
    int count = add_choosing_hints(screen, hints);
    for (int i = 0; i < COUNT_OF(COMMANDS_OF_PLAY); i++) {
        if (!COMMANDS_OF_PLAY[i].is_offered || COMMANDS_OF_PLAY[i].is_offered(screen)) {
            const char *keys = shown_key(screen, i);
            hints[count++] = (KeyHint){keys, COMMANDS_OF_PLAY[i].label, keys[0]};
        }
    }
    return count;
}

static void read_rules(Screen *screen) {
    Text text = {.lang = screen->lang};
    play_print_help(&text, screen->frame.game);
    text_printf(
        &text, "\n\n%s\n\n",
        tr(screen->lang,
           N_("Choose a move with the arrows, Tab or the mouse, or just type it. On a slider, "
              "Page Up and Page Down go ten times as far, and digits set an exact value. "
              "Where a move can be aimed, a click on the map aims it, and a second click "
              "makes it.")));
    for (int i = 0; i < COUNT_OF(COMMANDS_OF_PLAY); i++) {
        text_printf(&text, "  %-5s%s\n", shown_key(screen, i),
                    tr(screen->lang, COMMANDS_OF_PLAY[i].label));
    }
    tui_read(screen->lang, tr(screen->lang, screen->frame.game->title), text_string(&text));
    text_free(&text);
}

static void new_game(Screen *screen) {
    if (is_meant(screen, 'n')) {
        screen_new_game(screen);
    }
}

/* False if the letter is no command here. */
static bool run_command(Screen *screen, int letter) {
    if ((letter == 'x' && !can_step(screen)) || (letter == 'v' && !has_switches(screen))) {
        return false;
    }
    switch (letter) {
    case 'x': choose_step(screen, SEVERAL_STEPS); break;
    case 'v': next_view(screen); break;
    case 'n': new_game(screen); break;
    case 'p': toggle(screen, MOTION_REPLAY); break;
    case 'h': send_word(screen, "hint"); break;
    case 'u': send_word(screen, "undo"); break;
    case 'r': send_word(screen, "redo"); break;
    case '?': read_rules(screen); break;
    case 'q': screen->is_done = is_meant(screen, 'q'); break;
    case 'a':
        can_step(screen) ? toggle(screen, MOTION_AUTOPILOT) : send_word(screen, "auto");
        break;
    case '<': screen->speed = max_int(screen->speed - 1, SPEED_MIN); break;
    case '>': screen->speed = min_int(screen->speed + 1, SPEED_MAX); break;
    case 's': write_file(screen, "save"); break;
    case 'e': write_file(screen, "csv"); break;
    case '[': look_back(screen, -1); break;
    case ']': look_back(screen, 1); break;
    case 'w': read_scene(screen); break;
    default: return false;
    }
    return true;
}

static void take_line(Screen *screen, const char *line) {
    const Pick *pick = choose_focused(screen);
    if (screen->is_typing_value && pick && pick->kind == PICK_FIELD) {
        choose_typed_values(screen, line);
    } else if (line_is_word(line, "quit")) {
        screen->is_done = true;
    } else if (line_is_word(line, "help") || line_is_word(line, "rules")) {
        read_rules(screen);
    } else if (*line && !screen_do(screen, "%s", line) && !line[1]) {
        /* A lone letter that is no move was meant as the command. */
        Text refusal = screen->notice;
        screen->notice = (Text){.lang = screen->lang};
        if (!run_command(screen, tolower((unsigned char)*line))) {
            screen_say(screen, true, "%s", text_string(&refusal));
        }
        text_free(&refusal);
    }
}

static void type_key(Screen *screen, int key) {
    bool gives_up = key == TUI_ESCAPE || (key == TUI_BACKSPACE && !screen->editor.line[0]);
    screen->is_typing = key != TUI_ENTER && !gives_up;
    if (key == TUI_ENTER) {
        take_line(screen, screen->editor.line);
    } else {
        editor_key(&screen->editor, key);
    }
}

static void character_key(Screen *screen, int key) {
    int latin = tui_latin(key);
    bool is_ascii = latin < 0x80;
    if (is_ascii && !begins_move(screen, key) && run_command(screen, tolower(latin))) {
        return;
    }
    const Pick *pick = choose_focused(screen);
    screen->is_typing = true;
    screen->is_typing_value =
        pick && pick->kind == PICK_FIELD && key < 0x80 && strchr("0123456789+-.,", key);
    editor_set(&screen->editor, "");
    if (key != ':') {
        editor_key(&screen->editor, key);
    }
}

static void escape(Screen *screen) {
    if (screen->motion != MOTION_NONE) {
        screen->motion = MOTION_NONE;
    } else if (screen->frame.shown < screen->frame.move_count) {
        screen_do(screen, "show");
    } else if (screen_is_covered(screen) || !choose_back(screen)) {
        screen->is_done = is_meant(screen, TUI_ESCAPE);
    }
}

static void take_event(Screen *screen, Event event) {
    int key = event.key;
    bool is_past = screen->frame.shown < screen->frame.move_count;
    text_clear(&screen->notice);
    screen->awaited_key = screen->asking_key;
    screen->asking_key = 0;
    if (key == TUI_QUIT) {
        screen->is_done = true;
    } else if (screen->is_typing) {
        type_key(screen, key);
    } else if (key == TUI_ESCAPE) {
        escape(screen);
    } else if (screen_is_covered(screen)) {
        screen->uncovered =
            key == screen_cover_key(screen) ? screen->frame.viewer : screen->uncovered;
    } else if (key == ' ' && (screen->motion != MOTION_NONE || can_step(screen))) {
        screen_set_motion(screen, screen->motion ? MOTION_NONE : MOTION_RUN);
    } else if (key == TUI_F0 + 1) {
        read_rules(screen);
    } else if ((is_past || can_replay(screen)) && (key == TUI_LEFT || key == TUI_RIGHT)) {
        look_back(screen, key == TUI_LEFT ? -1 : 1);
    } else if (!choose_event(screen, event) && tui_is_character(key) && key != ' ') {
        character_key(screen, key);
    }
}

/* Where the next choice depends on something not yet seen, a question or a secret, the second half
 * of a double tap is dropped. */
void keys_event(Screen *screen, Event event) {
    const Game *game = screen->frame.game;
    bool is_tap = event.key == TUI_ENTER || event.key == ' ' || event.x || event.y;
    if (is_tap && host_seconds() < screen->tapped + DOUBLE_TAP_SECONDS) {
        return;
    }
    int before = screen->frame.move_count;
    take_event(screen, event);
    bool is_blind = (game->conceal || game->forbidden_aids) && screen->frame.move_count > before;
    screen->tapped = is_tap && is_blind ? host_seconds() : 0;
}
