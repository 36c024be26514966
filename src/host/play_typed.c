#include "host/play_typed.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "play/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool write_csv(const Play *play, const char *path, Error *error) {
    Text table = {0};
    play_write_csv(play, &table);
    bool is_written = file_write(path, table.bytes, table.length, error) || file_blame(path, error);
    text_free(&table);
    return is_written;
}

bool play_do_typed(Play *play, GameFile *kept, const char *line, Text *notice, Error *error) {
    char *copy = memory_copy_string(line);
    char *rest = copy;
    const char *word = cut_word(&rest);
    const char *path = trim(rest);
    bool is_save = word && utf8_alike(word, "save");
    bool is_done;
    if (!is_save && !(word && utf8_alike(word, "csv"))) {
        is_done = play_do(play, line, error);
    } else if (!*path || strcmp(path, "-") == 0) {
        is_done = fail(error, 0, N_("write it so: %s"), is_save ? "save FILE" : "csv FILE");
    } else {
        is_done = is_save ? game_file_save(kept, play, path, error) : write_csv(play, path, error);
        kept->has_failed |= !is_done;
        text_say(is_done ? notice : NULL, N_("Written to %s."), path);
    }
    free(copy);
    return is_done;
}

bool line_is_word(const char *line, const char *word) {
    char *copy = memory_copy_string(line);
    bool is_same = utf8_alike(trim(copy), word);
    free(copy);
    return is_same;
}

bool line_names_file(const char *line, Text *path) {
    char *copy = memory_copy_string(line), *rest = copy;
    const char *word = cut_word(&rest);
    bool is_writing = word && (utf8_alike(word, "save") || utf8_alike(word, "csv"));
    text_add(path, is_writing ? trim(rest) : "");
    free(copy);
    return is_writing;
}

void play_print_help(Text *out, const Game *game) {
    static const struct {
        const char *words, *meaning;
    } WORDS[] = {
        {"undo, redo", N_("take your move back, or make it again")},
        {"hint", N_("a good move, and why")},
        {"auto", N_("let the machine make this move")},
        {"repeat N", N_("hold the controls for N steps")},
        {"seat N WHO", N_("hand a seat to human, random, best or a level")},
        {"takeover", N_("take your seat back from the machine")},
        {"view NAME VALUE", N_("change the picture")},
        {"show N", N_("look at the game after N moves")},
        {"restart", N_("the same game from its start")},
        {"save FILE", N_("save the game")},
        {"csv FILE", N_("write the moves and the instruments as a table")},
        {"help, quit", N_("this text; leave the game")},
    };
    catalogue_print_play(out, game);
    text_add(out, out->length && out->bytes[out->length - 1] == '\n' ? "\n" : "\n\n");
    text_say(out, N_("You can also type:"));
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        text_printf(out, "\n  %-17s%s", WORDS[i].words, tr(out->lang, WORDS[i].meaning));
    }
}
