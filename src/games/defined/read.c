/*   file      = "eggog-game 1" {statement}             in any order, and one of them is "kind"
 *   statement = WORD [":"] {word} | words ARROW {word | ARROW}
 *   common    = "kind" ID | "last" ("wins" | "loses" | "draws")
 *             | ("title" | "summary" | "about") text ["|" the same in Russian]
 *   remark    = "#" text                               at the start of a line, or after a space
 *
 * Spaces, commas and semicolons part words. Each kind states its own statements. */
#include "base/alike.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "games/defined/file.h"

#include <stdlib.h>
#include <string.h>

#define MAGIC "eggog-game"
#define KIND_IDS "heaps, graph, board, row"

enum { VERSION = 1, TITLE_LENGTH_MAX = 100 };
enum { COMMON_KIND, COMMON_LAST, COMMON_TITLE, COMMON_SUMMARY, COMMON_ABOUT, COMMON_COUNT };

static const FileKindRules *const KINDS[] = {&HEAPS_KIND, &GRAPH_KIND, &BOARD_KIND, &ROW_KIND};
static const Statement COMMON[COMMON_COUNT + 1] = {
    {"kind", "heaps|graph|board|row", .least = 1, .most = 1},
    {"last", "wins|loses", .least = 1, .most = 1},
    {"title", "TEXT", .least = 1, .most = ANY_COUNT},
    {"summary", "TEXT", .least = 1, .most = ANY_COUNT},
    {"about", "TEXT", .least = 1, .most = ANY_COUNT, .repeats = true},
};

typedef struct {
    Ledger ledger;
    FileLine *lines; /* those that have words */
    int count;
    GameFile *file;
    int common_lines[COMMON_COUNT], own_lines[STATEMENTS_MAX];
    Text prose[COMMON_COUNT][2]; /* by language */
    Error *error;
} Reader;

static int find_statement(const Statement *list, const char *word) {
    for (int i = 0; list[i].word; i++) {
        if (utf8_alike(word, list[i].word)) {
            return i;
        }
    }
    return -1;
}

static const char *after_arrow(const char *at) {
    const char *after = alike_prefix(at, "-->");
    after = after ? after : alike_prefix(at, "->");
    return after ? after : alike_prefix(at, "→");
}

/* In prose only a # that stands alone begins a remark: "Game #2" is a title. */
static size_t length_before_remark(const char *text, bool is_prose) {
    for (const char *at = text; *at; utf8_next(&at)) {
        const char *next = after_spaces(at);
        if ((next > at || at == text) && *next == '#' &&
            (!is_prose || !next[1] || after_spaces(next + 1) > next + 1)) {
            return (size_t)(at - text);
        }
        at = next;
    }
    return strlen(text);
}

static bool is_prose(const char *text) {
    for (int i = COMMON_TITLE; i < COMMON_COUNT; i++) {
        if (alike_prefix(after_spaces(text), COMMON[i].word)) {
            return true;
        }
    }
    return false;
}

/* One block holds the list of words, the words and the rest, and `words` frees it. */
static FileLine cut(const char *text, int number) {
    Text whole = {0}, spaced = {0};
    text_add_bytes(&spaced, text, length_before_remark(text, is_prose(text)));
    text_add_printable(&whole, text_string(&spaced));
    text_clear(&spaced);
    const char *start = after_spaces(text_string(&whole)), *rest = start;
    while (*rest && after_spaces(rest) == rest && !strchr(":,;", *rest)) {
        utf8_next(&rest);
    }
    for (const char *at = start; *at;) {
        const char *after = after_arrow(at);
        if (after) {
            text_add(&spaced, " -> ");
        } else {
            text_add_char(&spaced, at == rest || strchr(",;", *at) ? ' ' : *at);
        }
        at = after ? after : at == rest && after_spaces(at) > at ? after_spaces(at) : at + 1;
    }
    size_t list_size = (spaced.length / 2 + 1) * sizeof(char *);
    FileLine line = {number, memory_new(list_size + spaced.length + whole.length + 2), 0, NULL};
    char *cursor = memcpy((char *)line.words + list_size, text_string(&spaced), spaced.length);
    rest += *rest && strchr(":,;", *rest);
    line.rest = trim(memcpy(cursor + spaced.length + 1, rest, strlen(rest) + 1));
    for (char *word; (word = cut_word(&cursor));) {
        line.words[line.count++] = word;
    }
    text_free(&whole);
    text_free(&spaced);
    return line;
}

static void cut_lines(Reader *reader) {
    reader->lines = memory_new(((size_t)reader->ledger.count + 1) * sizeof *reader->lines);
    for (int number = 1; number <= reader->ledger.count; number++) {
        FileLine line = cut(reader->ledger.lines[number].text, number);
        if (line.count > 0) {
            reader->lines[reader->count++] = line;
        } else {
            ledger_claim(&reader->ledger, number, CLAIM_NOTE);
            free((void *)line.words);
        }
    }
}

static bool read_signature(Reader *reader) {
    const FileLine *line = reader->lines;
    int version;
    if (reader->count == 0 || !utf8_alike(line->words[0], MAGIC) || line->count != 2 ||
        !file_number(line, line->words[1], 1, INT32_MAX, &version, NULL)) {
        return fail(reader->error, reader->count ? line->number : 1,
                    N_("a game file begins with the line: %s"), MAGIC " 1");
    }
    ledger_claim(&reader->ledger, line->number, CLAIM_FIELD);
    return version <= VERSION ||
           fail(reader->error, line->number,
                N_("this game file has version %d, from a newer eggog; this one knows up to %d"),
                version, VERSION);
}

/* A position may be called "start" or "title", and prose may hold an arrow. */
static bool is_edge(const FileLine *line) {
    bool is_text = find_statement(COMMON + COMMON_TITLE, line->words[0]) >= 0;
    for (int i = 0; i < (is_text ? min_int(line->count, 2) : line->count); i++) {
        if (strcmp(line->words[i], "->") == 0) {
            return true;
        }
    }
    return false;
}

static bool check_form(const Statement *statement, const FileLine *line, int *seen, Error *error) {
    if (*seen && !statement->repeats) {
        return fail(error, line->number, N_("'%s' was already given on line %d"), statement->word,
                    *seen);
    }
    *seen = line->number;
    return (line->count > statement->least && line->count <= statement->most + 1) ||
           fail(error, line->number, N_("write it so: %s %s"), statement->word, statement->usage);
}

static bool read_kind(Reader *reader) {
    for (const FileLine *line = reader->lines; line < reader->lines + reader->count; line++) {
        if (utf8_alike(line->words[0], "kind") && !is_edge(line)) {
            int index = check_form(&COMMON[COMMON_KIND], line, &(int){0}, reader->error)
                            ? file_choose(line, line->words[1], KIND_IDS, reader->error)
                            : -1;
            if (index >= 0) {
                reader->file = memory_new(KINDS[index]->size);
                reader->file->kind = KINDS[index];
                reader->file->last = OUTCOME_WIN;
            }
            return index >= 0;
        }
    }
    fail(reader->error, reader->lines->number, N_("the file has no line: %s %s"), "kind",
         COMMON[COMMON_KIND].usage);
    return false;
}

static bool read_common(Reader *reader, int index, const FileLine *line) {
    if (index == COMMON_LAST) {
        int chosen = file_choose(line, line->words[1], "wins, draws, loses", reader->error);
        reader->file->last = (Outcome)(OUTCOME_WIN - chosen);
        reader->file->last_line = line->number;
        return chosen >= 0;
    }
    char *bar = strchr(line->rest, '|');
    if (bar) {
        *bar = '\0';
    }
    const char *texts[] = {trim(line->rest), trim(bar ? bar + 1 : line->rest)};
    for (int lang = 0; index != COMMON_KIND && lang < COUNT_OF(texts); lang++) {
        const char *text = *texts[lang] ? texts[lang] : texts[1 - lang];
        text_printf(&reader->prose[index][lang], index == COMMON_ABOUT ? "%s\n\n" : "%s", text);
        if (index != COMMON_ABOUT && utf8_length(text) > TITLE_LENGTH_MAX) {
            return fail(reader->error, line->number, N_("'%s' takes at most %d characters"),
                        COMMON[index].word, TITLE_LENGTH_MAX);
        }
    }
    return true;
}

static bool fail_unknown(const Reader *reader, const FileLine *line, const char *word) {
    const FileKindRules *kind = reader->file->kind;
    Text known = {0};
    for (const Statement *statement = kind->statements; statement->word; statement++) {
        text_printf(&known, "%s, ", *statement->word == '-' ? statement->usage : statement->word);
    }
    fail(reader->error, line->number, N_("a game of the kind '%s' has no line '%s'; it takes %s%s"),
         kind->id, excerpt(word).text, text_string(&known), "last, title, summary, about");
    text_free(&known);
    return false;
}

static bool read_statement(Reader *reader, const FileLine *line) {
    const Statement *own = reader->file->kind->statements;
    const char *word = is_edge(line) ? "->" : line->words[0];
    int index = find_statement(COMMON, word);
    ledger_claim(&reader->ledger, line->number, index < 0 ? CLAIM_CONTENT : CLAIM_FIELD);
    if (index >= 0) {
        return check_form(&COMMON[index], line, &reader->common_lines[index], reader->error) &&
               read_common(reader, index, line);
    }
    index = find_statement(own, word);
    return index < 0 ? fail_unknown(reader, line, word)
                     : check_form(&own[index], line, &reader->own_lines[index], reader->error) &&
                           own[index].read(reader->file, line, reader->error);
}

static bool read_statements(Reader *reader) {
    for (int i = 1; i < reader->count; i++) {
        if (!read_statement(reader, &reader->lines[i])) {
            return false;
        }
    }
    const Statement *own = reader->file->kind->statements;
    for (int i = 0; own[i].word; i++) {
        if (own[i].is_needed && !reader->own_lines[i]) {
            return fail(reader->error, reader->common_lines[COMMON_KIND],
                        N_("the file has no line: %s %s"), own[i].word, own[i].usage);
        }
    }
    return ledger_check(&reader->ledger, reader->error);
}

static const char *keep_prose(Text *kept, const Text prose[2], const char *usual) {
    if (!prose[0].length) {
        return usual;
    }
    lang_literal(kept, text_string(&prose[LANG_EN]), text_string(&prose[LANG_RU]));
    return kept->bytes;
}

static void put_into_words(Reader *reader) {
    GameFile *file = reader->file;
    Game *game = &file->definition.game;
    for (Lang lang = LANG_EN; lang <= LANG_RU; lang++) {
        reader->prose[COMMON_ABOUT][lang].lang = lang;
        file->kind->describe(file, &reader->prose[COMMON_ABOUT][lang]);
    }
    game->title = keep_prose(&file->title, reader->prose[COMMON_TITLE], N_("A game of your own"));
    game->summary =
        keep_prose(&file->summary, reader->prose[COMMON_SUMMARY], N_("A game from a text file"));
    game->help = keep_prose(&file->help, reader->prose[COMMON_ABOUT], "");
}

static void release(Definition *definition) {
    GameFile *file = (GameFile *)definition;
    if (file->kind->release) {
        file->kind->release(file);
    }
    text_free(&file->title);
    text_free(&file->summary);
    text_free(&file->help);
}

static bool make_game(Reader *reader, const char *text) {
    if (!read_signature(reader) || !read_kind(reader)) {
        return false;
    }
    Definition *definition = &reader->file->definition;
    *definition = (Definition){.game = {.id = DEFINED_GAME,
                                        .chapter = CHAPTER_STRATEGY,
                                        .rules = 1,
                                        .max_seats = 2,
                                        .definition = definition},
                               .source = memory_copy_string(text),
                               .users = 1,
                               .release = release};
    if (!read_statements(reader) ||
        !reader->file->kind->finish(reader->file, reader->own_lines, reader->error)) {
        game_release(&definition->game);
        return false;
    }
    put_into_words(reader);
    return true;
}

Definition *defined_new(const char *text, Error *error) {
    if (strlen(text) > GAME_FILE_BYTES_MAX) {
        fail(error, 0, N_("a game file may be at most %d bytes long"), GAME_FILE_BYTES_MAX);
        return NULL;
    }
    Reader reader = {.error = error};
    ledger_open(&reader.ledger, text);
    cut_lines(&reader);
    bool is_made = make_game(&reader, text);
    for (int i = 0; i < reader.count; i++) {
        free((void *)reader.lines[i].words);
    }
    for (int i = 0; i < COMMON_COUNT; i++) {
        text_free(&reader.prose[i][LANG_EN]);
        text_free(&reader.prose[i][LANG_RU]);
    }
    free(reader.lines);
    ledger_free(&reader.ledger);
    return is_made ? &reader.file->definition : NULL;
}

const GameFile *file_of_game(const Game *game) {
    bool is_file = game->definition && game->definition->release == release;
    return is_file ? (const GameFile *)game->definition : NULL;
}

bool defined_name(const Game *game, const void *state, Text *out) {
    const GameFile *file = file_of_game(game);
    if (file) {
        file->kind->name(state, out);
    }
    return file != NULL;
}
