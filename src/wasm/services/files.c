/* Users' files and our own examples. */
#include "base/encoding.h"
#include "base/reword.h"
#include "base/words.h"
#include "play/catalogue.h"
#include "play/config.h"
#include "play/data_file.h"
#include "play/file_kind.h"
#include "wasm/service.h"

#include <string.h>

enum { PREVIEW_LINES = 3 };

static const struct {
    const char *id, *name;
} ENCODINGS[] = {
    {"cp1251", N_("Russian, Windows")},
    {"koi8-r", N_("Russian, KOI8-R")},
    {"cp866", N_("Russian, DOS")},
    {"x-mac-cyrillic", N_("Russian, Macintosh")},
    {"cp1252", N_("Western European, Windows")},
    {"cp1250", N_("Central European, Windows")},
    {"utf-16le", "UTF-16LE"},
    {"utf-16be", "UTF-16BE"},
};

static Argument file_of(const Request *request) {
    const Argument *file = request_nth(request, "file", 0);
    return file ? *file : (Argument){"file", "", 0};
}

/* {file, encoding?} → {text}: clean UTF-8. With no encoding, only Unicode is taken. */
static bool decode(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    Argument file = file_of(request);
    Text text = {0};
    bool is_read =
        data_file_decode(request_string(request, "encoding"), file.bytes, file.size, &text, error);
    json_string(reply, "text", text_string(&text));
    text_free(&text);
    return is_read;
}

/* The lines that tell encodings apart; or the first, where all are in ASCII. It cuts `text` up. */
static void add_preview(Text *out, char *text) {
    Excerpt first = excerpt(text);
    int count = 0;
    for (const char *line; count < PREVIEW_LINES && (line = cut_line(&text));) {
        const char *at = line, *word = line;
        for (; *at && (uint8_t)*at < 0x80; at++) {
            word = *at == ' ' && at - line > 20 ? at : word;
        }
        if (*at) {
            text_add(out, count++ ? "\n" : "");
            text_add_printable(out, excerpt(word).text);
        }
    }
    text_add_printable(out, count ? "" : first.text);
}

/* {file} → {choices: [{id, name, preview}]}: the encodings that it could be in. */
static bool encodings(void *state, const Request *request, Json *reply, Error *error) {
    (void)state, (void)error;
    Argument file = file_of(request);
    bool has_zeros = memchr(file.bytes, 0, file.size / 2) != NULL;
    json_begin_array(reply, "choices");
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        Text text = {0}, preview = {0};
        bool is_wide = strncmp(ENCODINGS[i].id, "utf", strlen("utf")) == 0;
        if (is_wide == has_zeros &&
            text_decode(ENCODINGS[i].id, file.bytes, file.size, &text, NULL) && text.bytes) {
            add_preview(&preview, text.bytes);
            json_begin_object(reply, NULL);
            json_string(reply, "id", ENCODINGS[i].id);
            json_say(reply, "name", ENCODINGS[i].name);
            json_string(reply, "preview", text_string(&preview));
            json_end_object(reply);
        }
        text_free(&preview);
        text_free(&text);
    }
    json_end_array(reply);
    return true;
}

/* {file} → {kind, name, game}: play/file_kind.h. */
static bool kind(void *state, const Request *request, Json *reply, Error *error) {
    (void)state, (void)error;
    Argument file = file_of(request);
    FileKind found = file_kind(file.bytes, file.size);
    json_string(reply, "kind", file_kind_id(found.id));
    json_say(reply, "name", file_kind_name(found.id));
    json_string(reply, "game", found.game ? found.game->id : NULL);
    return true;
}

/* {game, data, set?} → {account, preview}: what the game reads in a text, and a ticket's key. */
static bool preview(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    const char *id = request_string(request, "game"), *data = request_string(request, "data");
    const Game *game = catalogue_find(id ? id : "", error);
    if (!game) {
        return false;
    }
    Config config = config_new(game, 0);
    Text text = {0};
    DataReport read = data_report_new(request->lang);
    bool is_read = text_decode(NULL, data ? data : "", data ? strlen(data) : 0, &text, error);
    for (int i = 0; is_read && request_nth(request, "set", i); i++) {
        is_read = config_set(&config, request_nth(request, "set", i)->bytes, error);
    }
    config.setup.data = text_string(&text);
    is_read = is_read && data_report_fill(&read, game, &config.setup, error);
    if (is_read && read.account.format) {
        text_clear(&text);
        text_add_printable(&text, text_string(&read.preview));
        account_json(&read.account, text_string(&read.size), reply, "account");
        json_string(reply, "preview", text.length ? text.bytes : NULL);
    }
    data_report_free(&read);
    text_free(&text);
    return is_read;
}

/* {game, set?, seed?} → {text}: the shipped file that the game plays on; empty if it has none. */
static bool present(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    const char *id = request_string(request, "game"), *seed = request_string(request, "seed");
    const Game *game = catalogue_find(id ? id : "", error);
    if (!game) {
        return false;
    }
    Config config = config_new(game, 0);
    bool is_set = !seed || config_seed(&config, seed, error);
    for (int i = 0; is_set && request_nth(request, "set", i); i++) {
        is_set = config_set(&config, request_nth(request, "set", i)->bytes, error);
    }
    Text text = {.lang = request->lang};
    data_file_present(&config, &text);
    json_string(reply, "text", text_string(&text));
    text_free(&text);
    return is_set;
}

/* {folder, ending} → {files: [{name, text}]}: the files in that folder of examples/ whose names end
 * so, in the reader's language. */
static bool examples(void *state, const Request *request, Json *reply, Error *error) {
    (void)state, (void)error;
    Text folder = {0}, ending = {0}, text = {.lang = request->lang};
    text_add(&folder, "examples/");
    request_text(request, "folder", &folder);
    request_text(request, "ending", &ending);
    json_begin_array(reply, "files");
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        const char *name = strrchr(asset->path, '/') + 1;
        if ((size_t)(name - asset->path) == folder.length && strlen(name) >= ending.length &&
            strncmp(asset->path, folder.bytes, folder.length) == 0 &&
            strcmp(strchr(name, '\0') - ending.length, text_string(&ending)) == 0) {
            json_begin_object(reply, NULL);
            json_string(reply, "name", name);
            reword_asset(&text, asset);
            json_take_text(reply, "text", &text);
            json_end_object(reply);
        }
    }
    json_end_array(reply);
    text_free(&folder);
    text_free(&ending);
    text_free(&text);
    return true;
}

static const Handler HANDLERS[] = {{"decode", decode},
                                   {"encodings", encodings},
                                   {"kind", kind},
                                   {"preview", preview},
                                   {"present", present},
                                   {"examples", examples},
                                   {0}};

const Service files_service = {.id = "files", .handlers = HANDLERS};
