#include "listing/line.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

bool line_next(Line *line, const char *text) {
    const char *start = line->text ? line->end + (*line->end != '\0') : text;
    if (!*start) {
        return false;
    }
    line->text = start;
    line->end = start + strcspn(start, "\n");
    line->number++;
    line->count = 0;
    line->comment = NULL;
    return true;
}

typedef struct {
    Line *line;
    Syntax syntax;
    bool has_bars; /* '|' parts cells */
    const char *at;
    int column;
} Splitter;

static bool is_space(const char *at) {
    uint32_t folded = utf8_fold(utf8_next(&at));
    return folded <= ' ';
}

/* Whether the bar at `at` belongs to |x|. */
static bool is_modulus_bar(const Splitter *splitter, const char *at) {
    const char *opening = at;
    if (at - splitter->line->text >= 2 && at[-2] == '|') {
        opening = at - 2;
    } else if (at - splitter->line->text >= 3 && at[-3] == '|' && (at[-1] & 0xC0) == 0x80) {
        opening = at - 3;
    }
    for (int tries = 0; tries < 2; tries++, opening = at) {
        const char *cursor = opening + 1;
        bool follows_number = opening > splitter->line->text && isdigit((unsigned char)opening[-1]);
        if (utf8_fold(utf8_next(&cursor)) == 'X' && *cursor == '|' && !follows_number) {
            return true;
        }
    }
    return false;
}

static bool is_cell_border(const Splitter *splitter, const char *at) {
    if (*at == '|') {
        return splitter->has_bars && !is_modulus_bar(splitter, at);
    }
    /* In "ИП1, ,, 5" the second comma is the point. */
    if (*at == ',' && at[1] == ',' && at > splitter->line->text && strchr(" .", at[-1])) {
        return false;
    }
    return *at == '\t' || *at == splitter->syntax.delimiter || strncmp(at, "│", 3) == 0;
}

/* The size of the marker, if a comment starts at the beginning of a word. */
static int comment_marker(const Splitter *splitter) {
    const char *at = splitter->at;
    const Line *line = splitter->line;
    bool stands_alone = is_space(at + 1) || at[1] == at[0];
    if (*at == ';') {
        return !splitter->syntax.is_scanned || stands_alone || line->count == 0;
    }
    if (*at == '#') {
        const char *before = line->count ? line->tokens[line->count - 1].key : "";
        bool is_test = *before && before[strlen(before) - 1] == 'X' && at[1] == ' ' && at[2] == '0';
        return line->count == 0 || (stands_alone && !is_test);
    }
    if (at[0] != '/' || splitter->syntax.is_scanned) {
        return 0;
    }
    const char *closing = at[1] == '*' ? strstr(at, "*/") : NULL;
    return at[1] == '/' || (closing && closing + 2 == line->end) ? 2 : 0;
}

static Token *add_token(Line *line, const char *text, const char *end, Gap gap) {
    Token *token = &line->tokens[line->count++];
    *token = (Token){.text = text, .size = (int)(end - text), .gap = gap};
    name_fold(text, end - text, token->key);
    return token;
}

/* An address, a code or a key in brackets, and not the command [x]. */
static bool word_is_bracketed(const char *text, const char *end) {
    const char *inner = text + 1;
    return end - text > 2 && *text == '[' && end[-1] == ']' &&
           (utf8_fold(utf8_next(&inner)) != 'X' || inner != end - 1);
}

/* Where the label of "loop:ИП1" ends, or NULL. */
static const char *after_label(const char *text, const char *end) {
    const char *colon = memchr(text, ':', end - text);
    bool is_label = colon && isalpha((unsigned char)*text) && colon > text + 1 && colon + 1 < end &&
                    colon[1] != '/';
    return is_label ? colon + 1 : NULL;
}

/* "07.ПП" is two tokens, and so is "loop:ПП". */
static void add_word(Line *line, const char *text, const char *end, Gap gap) {
    const char *mark = text + (*text == '.');
    while (mark < end && mark < text + 6 && !strchr(".:)", *mark)) {
        mark++;
    }
    if (mark > text && mark < end && strchr(".:)", *mark)) {
        Token *address = add_token(line, text, mark, gap);
        if (key_step(address->key) >= 0) {
            address->mark = *mark;
            text = mark + 1;
            gap = GAP_NONE;
        } else {
            line->count--;
        }
    }
    if (line->count == 0 && after_label(text, end)) {
        add_token(line, text, after_label(text, end), gap);
        text = after_label(text, end);
        gap = GAP_NONE;
    }
    if (text < end && line->count < LINE_TOKENS) {
        add_token(line, text, end, gap);
    }
}

/* The closing quote, if a spreadsheet has quoted the cell that starts at `at`. */
static const char *closing_quote(const Splitter *splitter, const char *at) {
    const char *end = splitter->line->end;
    if (*at != '"') {
        return NULL;
    }
    for (at++; at < end; at++) {
        if (*at == '"' && at[1] == '"') {
            at++;
        } else if (*at == '"') {
            return at + 1 == end || is_cell_border(splitter, at + 1) ? at : NULL;
        }
    }
    return NULL;
}

static void split_quoted(Splitter *splitter, const char *closing) {
    Gap gap = GAP_CELL;
    const char *at = splitter->at + 1;
    while (at < closing && splitter->line->count < LINE_TOKENS) {
        const char *start = at += *at == '\'' && gap == GAP_CELL;
        while (at < closing && !is_space(at)) {
            utf8_next(&at);
        }
        if (at > start) {
            add_word(splitter->line, start, at - (at - start > 1 && at[-1] == '"'), gap);
            gap = GAP_SPACE;
        }
        if (at < closing) {
            utf8_next(&at);
        }
    }
    splitter->at = closing + 1;
}

static Gap skip_gap(Splitter *splitter) {
    Gap gap = splitter->at == splitter->line->text ? GAP_CELL : GAP_NONE;
    while (splitter->at < splitter->line->end) {
        if (is_cell_border(splitter, splitter->at)) {
            gap = GAP_CELL;
            splitter->column += splitter->column < UINT8_MAX;
        } else if (is_space(splitter->at)) {
            gap = gap == GAP_NONE ? GAP_SPACE : max_int(gap, GAP_WIDE);
        } else {
            break;
        }
        utf8_next(&splitter->at);
    }
    return gap;
}

/* At a comment, or between the caps of "[F][sin]". */
static bool ends_word(const char *start, const char *at) {
    return *at == ';' || (*at == '[' && at[-1] == ']' && *start == '[') ||
           (at[0] == '/' && at[1] == '/' && isalnum((unsigned char)at[-1]));
}

static void split_word(Splitter *splitter, Gap gap) {
    /* A spreadsheet is kept from taking + for a formula by an apostrophe before it. */
    splitter->at += gap == GAP_CELL && *splitter->at == '\'' && !is_space(splitter->at + 1);
    const char *start = splitter->at;
    do {
        utf8_next(&splitter->at);
    } while (!is_space(splitter->at) && !is_cell_border(splitter, splitter->at) &&
             (splitter->syntax.is_scanned || !ends_word(start, splitter->at)));
    bool is_cap = !splitter->syntax.is_scanned && word_is_bracketed(start, splitter->at);
    add_word(splitter->line, start + is_cap, splitter->at - is_cap, gap);
    splitter->line->tokens[splitter->line->count - 1].is_cap = is_cap;
}

static bool is_ruled(const Line *line) {
    bool has_stroke = false;
    for (int i = 0; i < line->count; i++) {
        int length = 0;
        for (const char *cursor = line->tokens[i].key; *cursor && *cursor != '~'; length++) {
            uint32_t sign = utf8_next(&cursor);
            bool is_box = sign >= 0x2500 && sign <= 0x257F;
            if (!is_box && (sign > 127 || !strchr("-=_*+`:", (int)sign))) {
                return false;
            }
        }
        has_stroke |= length >= 3 || strncmp(line->tokens[i].key, "~~~", 3) == 0;
    }
    return has_stroke;
}

void line_split(Line *line, Syntax syntax) {
    const char *bar = memchr(line->text, '|', line->end - line->text);
    bool has_bars = bar && (!syntax.is_scanned || memchr(bar + 1, '|', line->end - bar - 1));
    Splitter splitter = {.line = line, .syntax = syntax, .has_bars = has_bars, .at = line->text};
    line->count = 0;
    line->comment = NULL;
    while (line->count < LINE_TOKENS) {
        Gap gap = skip_gap(&splitter);
        if (splitter.at >= line->end) {
            break;
        }
        if (comment_marker(&splitter)) {
            line->comment = splitter.at + comment_marker(&splitter);
            break;
        }
        bool is_formula = splitter.at[0] == '=' && splitter.at[1] == '"';
        const char *closing =
            gap == GAP_CELL ? closing_quote(&splitter, splitter.at + is_formula) : NULL;
        int first = line->count;
        if (closing) {
            splitter.at += is_formula;
            split_quoted(&splitter, closing);
        } else {
            split_word(&splitter, gap);
        }
        for (; first < line->count; first++) {
            line->tokens[first].column = (uint8_t)splitter.column;
        }
    }
    bool is_brace =
        line->count == 1 && line->tokens->size == 1 && strchr("{}", *line->tokens->text);
    if (is_brace || is_ruled(line)) {
        line->count = 0;
    }
}

bool line_is_table_row(const Line *line) {
    const char *bar = memchr(line->text, '|', line->end - line->text);
    return bar && line->count > 1 && bar > line->tokens[0].text && bar < line->tokens[1].text &&
           !memchr(bar + 1, '|', line->end - bar - 1);
}
