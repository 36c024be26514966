#include "listing/look.h"

#include "base/utf8.h"
#include "calc/opcode.h"
#include "listing/formula.h"

#include <string.h>

enum { FULL_ROW = 5, TITLE_LETTERS = 5, SENTENCE_WORDS = 3 };

static const char *const TITLES = "программа игра листинг пример задача вариант часть версия "
                                  "program game listing example problem part version";
/* What people write for a command when they do not know its name. */
static const char *const VERBS =
    "store recall clear input print halt add subtract multiply divide square root change exchange "
    "jump call pause start power roll сброс стоп пуск ввод вывод вызов запись обмен переход "
    "возврат останов сложить вычесть умножить разделить плюс минус";

static bool is_number(const Token *token) {
    const char *key = token->key + (token->key[0] == '-');
    return *key >= '0' && *key <= '9' && key[strspn(key, "0123456789.,E-")] == '\0';
}

/* The tokens of the "-" or "2." that leads an item of a list. */
static int bullet_of(const Line *line) {
    const Token *token = line->tokens;
    bool is_numbered = token->size == 1 && token->mark && token->mark != ':';
    return line->count > 2 && token[1].gap == GAP_SPACE && (is_numbered || token_is(token, "-"));
}

typedef struct {
    int commands, numbers, words; /* tokens; a digit key counts as a number */
    int last, before_last;        /* the codes of the last two steps, or NO_VALUE */
    int calculations;             /* commands that neither type a number nor start a program */
    bool has_whole_number;
} Tally;

static Tally tally_of(const Reader *reader, const Line *line, int at) {
    Tally tally = {.last = NO_VALUE};
    while (at < line->count) {
        const Token *token = &line->tokens[at];
        ListingCell cell;
        int used = cell_read(&reader->lexicon, token, line->count - at, JOIN_IF_NEEDED, &cell);
        bool is_command = cell.kind == CELL_MNEMONIC && cell.command > OP_POINT;
        bool is_word = !is_command && lexicon_is_prose(&reader->lexicon, token);
        tally.commands += is_command ? used : 0;
        tally.words += is_word;
        tally.numbers += !is_command && !is_word &&
                         (used > 0 || token->mark || is_number(token) || token_packed_codes(token));
        tally.calculations += is_command && cell.command > OP_ENTER &&
                              (cell.command < OP_STOP || cell.command > OP_CALL);
        tally.has_whole_number |=
            !is_command && is_number(token) && (token->size > 1 || token->mark);
        tally.before_last = tally.last;
        tally.last = cell.kind == CELL_MNEMONIC ? cell.command : NO_VALUE;
        at += used ? used : 1;
    }
    return tally;
}

/* Where the keys begin, after a bullet or a caption. */
static int keys_begin(const Reader *reader, const Line *line) {
    bool has_caption = token_ends_in_colon(line->tokens) && !reader_is_label(reader, line);
    return line->count > 1 && has_caption ? 1 : bullet_of(line);
}

/* keys := NUMBER … store | (NUMBER | ↑ | БП | В/О | ПП)+ С/П, with spaces between */
static bool is_keys(const Reader *reader, const Line *line) {
    int at = keys_begin(reader, line);
    Tally tally = tally_of(reader, line, at);
    if (line->count - at < 2 || tally.commands + tally.numbers < line->count - at ||
        (line->tokens[at].mark && line->tokens[at + 1].gap != GAP_NONE) ||
        line->tokens[line->count - 1].gap == GAP_CELL) {
        return false;
    }
    const Token *first = &line->tokens[at];
    bool is_address = first->key[0] == '0' && token_wide_step(first) >= 0;
    return !is_address &&
           (tally.last == OP_STOP ? tally.calculations == 0
                                  : tally.last >> 4 == OP_STORE >> 4 && is_number(first));
}

bool look_starts_program(const Reader *reader, const Line *line) {
    Tally tally = tally_of(reader, line, 0);
    return tally.before_last == OP_RETURN && tally.last == OP_STOP && is_keys(reader, line);
}

bool look_is_surely_keys(const Reader *reader, const Line *line) {
    return keys_begin(reader, line) > 0 || tally_of(reader, line, 0).has_whole_number ||
           look_starts_program(reader, line);
}

static bool is_capitalised(const Token *token) {
    const char *cursor = token->text;
    uint32_t first = utf8_next(&cursor), second = utf8_next(&cursor);
    return first == utf8_upper(first) && second != utf8_upper(second);
}

/* A line of one or two tokens, of which the first is no command. */
static Look look_of_short(const Reader *reader, const Line *line, const Tally *tally) {
    const Token *first = line->tokens;
    char key[KEY_SIZE];
    Model model;
    if (token_is_among(first, TITLES) ||
        (token_join(first, line->count, key) && model_parse(key, &model))) {
        return LOOK_TITLE;
    }
    bool is_near = tally->commands > 0 || names_has_near(reader->lexicon.names, first->key);
    if (is_near) {
        return tally->commands == 0 && tally->words > 0 && is_capitalised(first) ? LOOK_WORD
                                                                                 : LOOK_STEPS;
    }
    const char *digit = strpbrk(first->key, "0123456789");
    bool is_title = line->count == 1 && tally->words == 1 &&
                    utf8_length(first->key) >= TITLE_LETTERS && !token_is_among(first, VERBS) &&
                    (!digit || !digit[strspn(digit, "0123456789")]);
    return is_title ? LOOK_TITLE : LOOK_WORD;
}

bool look_is_results(const Line *line) {
    bool is_digits = line->count > 1 && (*line->text == '|' || strncmp(line->text, "│", 3) == 0);
    for (int i = 0; is_digits && i < line->count; i++) {
        is_digits = line->tokens[i].size == 1 && key_number(line->tokens[i].key) >= 0;
    }
    return is_digits;
}

/* A quick test that spares most text the tally. */
static bool is_sentence(const Reader *reader, const Line *line) {
    int words = 0;
    for (int i = 0; i < line->count && words < SENTENCE_WORDS; i++) {
        words += lexicon_is_prose(&reader->lexicon, &line->tokens[i]);
    }
    return words == SENTENCE_WORDS;
}

Look look_of(const Reader *reader, const Line *line) {
    if (listing_formula_at(reader, line) >= 0) {
        return LOOK_STEPS;
    }
    if (is_sentence(reader, line)) {
        return LOOK_TEXT;
    }
    if (is_keys(reader, line)) {
        return LOOK_KEYS;
    }
    if (look_is_results(line)) {
        return LOOK_TEXT;
    }
    int labels = line->count > 1 && reader_is_label(reader, line);
    Tally tally = tally_of(reader, line, labels);
    int count = line->count - labels, known = tally.commands + tally.numbers;
    if (known == count || (known >= FULL_ROW && known * 4 >= count * 3 && tally.words < 2)) {
        return LOOK_STEPS;
    }
    if (labels && count <= 2) {
        return LOOK_STEPS;
    }
    if (count == 2 && token_is_among(line->tokens, VERBS)) {
        return LOOK_WORD;
    }
    if (tally.words >= 2 || token_ends_in_colon(&line->tokens[line->count - 1]) ||
        (count > 2 && known * 2 < count) ||
        (tally.words == 1 && (bullet_of(line) || token_ends_in_colon(line->tokens)))) {
        return LOOK_TEXT;
    }
    if (count <= 2) {
        return look_of_short(reader, line, &tally);
    }
    return tally.words == 1 && tally.commands == 0 && count < FULL_ROW ? LOOK_WORD : LOOK_STEPS;
}

bool look_begins_as_step(const Reader *reader, const Line *line) {
    const Token *first = line->tokens;
    int at = line->count > 1 && utf8_length(first->key) <= 3 && first->key[1] &&
             strpbrk(first->key, "0123456789") && names_find(reader->lexicon.names, first->key) < 0;
    int code = 0;
    mnemonics_match(reader->lexicon.names, first + at, line->count - at, JOIN_ALWAYS, &code);
    return (code > OP_POINT && code != OP_SUB && !token_is(first + at, "*")) ||
           (line->count <= SENTENCE_WORDS && token_is_among(first, VERBS) &&
            !token_ends_in_colon(first));
}

bool look_ends_program(const Line *line) {
    /* In Markdown it is a comment. */
    Token marked = {0};
    if (strncmp(line->text, "## ", 3) == 0) {
        name_fold(line->text + 3, line->end - line->text - 3, marked.key);
    }
    return token_is_among(line->count > 0 ? line->tokens : &marked,
                          "инструкция инструкции описание управление исходные регистры "
                          "instructions usage description registers");
}

bool look_is_basic(const Line *line) {
    return line->count > 1 && !line->tokens->mark && key_number(line->tokens->key) > 0 &&
           token_is_among(line->tokens + 1, "let print input rem if for dim read data def cls");
}
