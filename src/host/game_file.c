#include "host/game_file.h"

#include "rules/definition.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void use_data_folder(GameFile *kept, const Play *play) {
    Text name = {0};
    text_add(&name, "games/");
    game_add_stem(&name, play_config(play)->game);
    text_add(&name, ".save");
    keeper_close(&kept->file);
    kept->file = keeper_open_data(name.bytes);
    kept->place = KEPT_IN_DATA;
    text_free(&name);
}

static void note_opened(GameFile *kept, const Play *play) {
    text_clear(&kept->last);
    play_save(play, &kept->last);
    kept->move_count = kept->opened_move_count = play_move_count(play);
    kept->is_written = false;
}

GameFile game_file_open(GamePaths paths, const Play *play, bool is_at_terminal) {
    GameFile kept = {0};
    note_opened(&kept, play);
    const char *path = paths.save ? paths.save : is_at_terminal ? paths.resumed : NULL;
    bool is_resumed = path && paths.resumed && file_is_same(path, paths.resumed);
    if (path) {
        kept.file = keeper_open(path);
    }
    if (is_resumed) {
        /* A file that is not this very text, such as one with remarks, goes into the history. */
        text_add(&kept.file.known, text_string(&kept.last));
    }
    if (paths.save) {
        kept.place = KEPT_AS_ASKED;
        kept.would_replace = !is_resumed && file_has_text(path);
        text_clear(&kept.last);
    } else if (is_resumed && access(kept.file.path.bytes, W_OK) == 0) {
        kept.place = KEPT_WHERE_RESUMED;
    } else if (is_at_terminal) {
        use_data_folder(&kept, play);
    }
    return kept;
}

static bool is_watched(const Config *config) {
    for (int seat = 0; seat < config->game->max_seats; seat++) {
        if (config->seats[seat].kind == PLAYER_HUMAN || config->seats[seat].is_lent) {
            return false;
        }
    }
    return true;
}

static bool is_due(const GameFile *kept, const Play *play) {
    if (kept->place == KEPT_IN_DATA && !kept->is_written) {
        return play_is_begun(play) && !is_watched(play_config(play));
    }
    return kept->place != KEPT_NOWHERE && (!kept->would_replace || play_is_begun(play));
}

/* An undo is a later state of the same game, unless it takes back moves of an earlier sitting. */
static bool drops_moves(const GameFile *kept, const Play *play) {
    int count = play_move_count(play);
    return count < kept->move_count && (!play_can_redo(play) || count < kept->opened_move_count);
}

bool game_file_keep(GameFile *kept, const Play *play, Error *error) {
    if (!is_due(kept, play)) {
        return true;
    }
    Text save = {0};
    play_save(play, &save);
    if (strcmp(save.bytes, text_string(&kept->last)) == 0) {
        text_free(&save);
        return true;
    }
    if (drops_moves(kept, play)) {
        keeper_turn_page(&kept->file);
        kept->opened_move_count = 0;
    }
    if (!keeper_write(&kept->file, &save, error)) {
        text_free(&save);
        return file_blame(text_string(&kept->file.path), error);
    }
    text_free(&kept->last);
    kept->last = save;
    kept->move_count = play_move_count(play);
    kept->is_written = true;
    kept->would_replace = false;
    return true;
}

bool game_file_is_foreign(const GameFile *kept, const char *path) {
    return file_has_text(path) && !file_is_same(path, text_string(&kept->by_hand.path)) &&
           !(kept->place != KEPT_IN_DATA && file_is_same(path, text_string(&kept->file.path)));
}

bool game_file_save(GameFile *kept, const Play *play, const char *path, Error *error) {
    Text save = {0};
    play_save(play, &save);
    KeptFile *file = &kept->by_hand;
    size_t shared = file->known.length ? file->known.length - strlen("end\n") : 0;
    if (!file_is_same(path, text_string(&file->path)) ||
        strncmp(save.bytes, text_string(&file->known), shared) != 0) {
        keeper_close(file);
        *file = keeper_open(path);
    }
    bool is_written = keeper_write(file, &save, error) || file_blame(path, error);
    text_free(&save);
    return is_written;
}

void game_file_start_over(GameFile *kept, const Play *play) {
    if (kept->place == KEPT_WHERE_RESUMED) {
        use_data_folder(kept, play);
    }
    kept->would_replace = kept->place == KEPT_AS_ASKED;
    keeper_turn_page(&kept->file);
    note_opened(kept, play);
}

void game_file_close(GameFile *kept, const Play *play, Lang lang) {
    const char *path = text_string(&kept->file.path);
    if (kept->would_replace) {
        keeper_say(lang, N_("%s is left as it was; --resume goes on with a saved game."), path);
    } else if (kept->is_written && kept->place != KEPT_AS_ASKED && !play_is_over(play)) {
        keeper_say(lang, N_("To go on with the game: eggog play --resume %s"), path);
    }
    keeper_close(&kept->file);
    keeper_close(&kept->by_hand);
    text_free(&kept->last);
}

void game_file_latest(Text *path) {
    Text folder = {0}, name = {0};
    file_data_path(&folder, "games");
    DIR *games = opendir(folder.bytes);
    double latest = 0;
    for (const struct dirent *entry; games && (entry = readdir(games));) {
        struct stat status;
        if (*entry->d_name == '.' || fstatat(dirfd(games), entry->d_name, &status, 0) != 0) {
            continue;
        }
        double written = (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec * 1e-9;
        if (written > latest) {
            latest = written;
            text_clear(&name);
            text_add(&name, entry->d_name);
        }
    }
    if (games) {
        closedir(games);
    }
    if (name.length) {
        text_printf(path, "%s/%s", folder.bytes, name.bytes);
    }
    text_free(&folder);
    text_free(&name);
}
