#include "basic/parse/scanner.h"

#include <stdio.h>
#include <string.h>

#include "base/lang.h"
#include "base/utf8.h"
#include "basic/parse/item.h"
#include "basic/parse/keyword.h"

/* Stand-ins, in `folded`, for the book's one-character relations. */
enum { FOLDED_UNEQUAL = 1, FOLDED_AT_MOST, FOLDED_AT_LEAST, FOLDED_OTHER = 0x7F };

enum { NO_BREAK_SPACE = 0xA0 };

char basic_fold(uint32_t character) {
    switch (character) {
    case '\t': return ' ';
    case U'↑': return '^';
    case U'×': return '*';
    case U'‘':
    case U'’': return '\'';
    case U'“':
    case U'”': return '"';
    case U'≠': return FOLDED_UNEQUAL;
    case U'≤': return FOLDED_AT_MOST;
    case U'≥': return FOLDED_AT_LEAST;
    default: break;
    }
    uint32_t folded = utf8_fold(character);
    return (char)(folded >= ' ' && folded <= '~' ? folded : FOLDED_OTHER);
}

static bool is_letter(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

void basic_scanner_open(BasicScanner *scanner, const char *line) {
    /* Curly quotes are a word processor's work, unless the line has straight ones too. */
    bool has_straight = strchr(line, scanner->dialect == BASIC_BOOK ? '\'' : '"');
    int length = 0;
    for (; *line && length < BASIC_LINE_MAX; length++) {
        uint32_t character = utf8_next(&line);
        bool is_curly = character >= U'‘' && character <= U'”';
        scanner->chars[length] = character == NO_BREAK_SPACE ? ' ' : character;
        scanner->folded[length] = is_curly && has_straight ? FOLDED_OTHER : basic_fold(character);
    }
    scanner->chars[length] = 0;
    scanner->folded[length] = '\0';
    scanner->length = length;
}

static void refuse(BasicToken *token, const char *problem) {
    token->kind = TOKEN_BAD;
    token->problem = problem;
}

static void scan_text(BasicScanner *scanner, char quote) {
    BasicToken *token = &scanner->token;
    const char *close = strchr(scanner->folded + token->start + 1, quote);
    token->kind = TOKEN_TEXT;
    if (close) {
        token->end = (int)(close - scanner->folded) + 1;
    } else if (basic_is_microsoft(scanner->dialect)) {
        token->end = scanner->length + 1; /* the end of the line closes it */
    } else {
        refuse(token, N_("this text has no closing quote"));
    }
}

static void take_keyword(BasicScanner *scanner, const BasicKeyword *keyword, int length) {
    BasicToken *token = &scanner->token;
    token->kind = keyword->kind;
    token->keyword = keyword;
    token->end = token->start + length;
    snprintf(token->name, sizeof token->name, "%s", keyword->word);
    char after = scanner->folded[token->end];
    bool spaced = (token->start == 0 || scanner->folded[token->start - 1] == ' ') &&
                  (after == ' ' || after == '\0');
    /* A remark may touch its REM, unless the standard is to be kept to the letter. */
    spaced |= keyword->kind == TOKEN_REM && !scanner->strict;
    if (keyword->dialects == 0) {
        refuse(token, BASIC_SEALED);
    } else if (!(keyword->dialects & 1U << scanner->dialect)) {
        refuse(token, N_("this dialect has no %s"));
    } else if (scanner->dialect == BASIC_MINIMAL && keyword->kind >= TOKEN_BASE && !spaced) {
        refuse(token, N_("%s needs a space before it and after it"));
    }
}

static void take_name(BasicScanner *scanner, int length) {
    BasicToken *token = &scanner->token;
    const char *text = scanner->folded + token->start;
    if (length > BASIC_NAME_MAX) {
        snprintf(token->name, sizeof token->name, "%d", BASIC_NAME_MAX);
        refuse(token, N_("a name has at most %s characters"));
        return;
    }
    length += text[length] &&
              strchr(scanner->dialect == BASIC_QUICK ? BASIC_SUFFIXES : "$", text[length]);
    memcpy(token->name, text, (size_t)length);
    token->name[length] = '\0';
    token->kind = TOKEN_NAME;
    token->end = token->start + length;
}

/* Takes all the letters and digits as one name, if they are to be read so. */
static bool scan_whole_name(BasicScanner *scanner, int keyword_length) {
    const char *text = scanner->folded + scanner->token.start;
    int length = 0;
    while (is_letter(text[length]) || is_digit(text[length])) {
        length++;
    }
    if (length > BASIC_NAME_MAX || keyword_length >= length || strncmp(text, "FN", 2) == 0) {
        return false;
    }
    take_name(scanner, length);
    const BasicToken *token = &scanner->token;
    /* Or PRINT ASIN(X) would print A and a sine. */
    bool stands_apart = token->start == 0 || !is_letter(text[-1]);
    bool is_word = (text[token->end - token->start] == '(' && stands_apart &&
                    basic_is_quick_function(token->name)) ||
                   (scanner->dialect == BASIC_QUICK && (basic_is_quick_statement(token->name) ||
                                                        basic_is_quick_function(token->name)));
    return scanner->whole_words || is_word || basic_code_knows(scanner->code, token->name);
}

static bool continues_name(const char *text) {
    return is_letter(*text) || is_digit(*text) || *text == '_' ||
           (*text == '.' && is_letter(text[1]));
}

/* FN A is the name FNA. */
static void join_function_name(BasicScanner *scanner) {
    BasicToken *token = &scanner->token;
    int start = token->start, at = start + 2;
    while (scanner->folded[at] == ' ') {
        at++;
    }
    int length = 0;
    while (length < BASIC_NAME_MAX - 2 && continues_name(scanner->folded + at + length)) {
        length++;
    }
    token->start = at;
    take_name(scanner, length);
    memmove(token->name + 2, token->name, strlen(token->name) + 1);
    memcpy(token->name, "FN", 2);
    token->start = start;
}

/* In `quick` a keyword is a whole word. */
static void scan_apart(BasicScanner *scanner, const BasicKeyword *keyword, int keyword_length) {
    const char *text = scanner->folded + scanner->token.start, *after = text + keyword_length;
    if (keyword &&
        (!is_letter(after[-1]) || !(continues_name(after) || *after == '$' || *after == '%'))) {
        take_keyword(scanner, keyword, keyword_length);
        return;
    }
    int length = 1;
    while (continues_name(text + length) || text[length] == '.') {
        length++;
    }
    take_name(scanner, length);
}

static void scan_word(BasicScanner *scanner) {
    const char *text = scanner->folded + scanner->token.start;
    bool long_names = basic_is_microsoft(scanner->dialect);
    int length = 0;
    const BasicKeyword *keyword = basic_keyword_at(text, scanner->dialect, &length);
    if (scanner->dialect == BASIC_QUICK && keyword && keyword->kind == TOKEN_FN) {
        join_function_name(scanner);
        return;
    }
    if (scanner->dialect == BASIC_QUICK && scanner->whole_words) {
        scan_apart(scanner, keyword, length);
        return;
    }
    if (long_names && scan_whole_name(scanner, keyword ? length : 0)) {
        return;
    }
    if (keyword) {
        take_keyword(scanner, keyword, length);
        return;
    }
    length = 1;
    if (long_names) {
        int unused = 0;
        while (is_digit(text[length]) ||
               (is_letter(text[length]) &&
                !basic_keyword_at(text + length, scanner->dialect, &unused))) {
            length++;
        }
    } else if (is_digit(text[1])) {
        length = 2;
    }
    take_name(scanner, length);
}

static BasicTokenKind single_sign(char c) {
    switch (c) {
    case '+': return TOKEN_PLUS;
    case '-': return TOKEN_MINUS;
    case '*': return TOKEN_TIMES;
    case '/': return TOKEN_DIVIDE;
    case '^': return TOKEN_POWER;
    case '=': return TOKEN_EQUAL;
    case '<': return TOKEN_LESS;
    case '>': return TOKEN_GREATER;
    case '(': return TOKEN_OPEN;
    case ')': return TOKEN_CLOSE;
    case ',': return TOKEN_COMMA;
    case ';': return TOKEN_SEMICOLON;
    case ':': return TOKEN_COLON;
    case FOLDED_UNEQUAL: return TOKEN_UNEQUAL;
    case FOLDED_AT_MOST: return TOKEN_AT_MOST;
    case FOLDED_AT_LEAST: return TOKEN_AT_LEAST;
    default: return TOKEN_BAD;
    }
}

static void scan_sign(BasicScanner *scanner) {
    /* Microsoft's BASIC also takes the last three, and spaces between the two signs. */
    static const struct {
        char first, second;
        BasicTokenKind kind;
    } PAIRS[] = {
        {'<', '>', TOKEN_UNEQUAL}, {'<', '=', TOKEN_AT_MOST}, {'>', '=', TOKEN_AT_LEAST},
        {'>', '<', TOKEN_UNEQUAL}, {'=', '<', TOKEN_AT_MOST}, {'=', '>', TOKEN_AT_LEAST},
    };
    BasicToken *token = &scanner->token;
    const char *text = scanner->folded;
    bool loose = basic_is_microsoft(scanner->dialect);
    int second = token->start + 1;
    while (loose && text[second] == ' ') {
        second++;
    }
    for (int i = 0; i < (loose ? 6 : 3); i++) {
        if (text[token->start] == PAIRS[i].first && text[second] == PAIRS[i].second) {
            token->kind = PAIRS[i].kind;
            token->end = second + 1;
            return;
        }
    }
    token->kind = single_sign(text[token->start]);
    if (scanner->dialect == BASIC_QUICK && text[token->start] == '\\') {
        token->kind = TOKEN_BACKSLASH;
    } else if (scanner->dialect == BASIC_QUICK && text[token->start] == '#') {
        snprintf(token->name, sizeof token->name, "#");
        refuse(token, BASIC_SEALED);
    } else if (token->kind == TOKEN_BAD) {
        refuse(token, N_("this character has no meaning here"));
    } else if (token->kind == TOKEN_COLON && !loose) {
        refuse(token, N_("this dialect has one statement to a line"));
    }
}

void basic_scan_at(BasicScanner *scanner, int column) {
    int at = column < scanner->length ? column : scanner->length;
    while (scanner->folded[at] == ' ') {
        at++;
    }
    BasicToken *token = &scanner->token;
    *token = (BasicToken){.kind = TOKEN_END, .start = at, .end = at + 1};
    const char *text = scanner->folded + at;
    int length = 0;
    if (*text == '\0' || (*text == '\'' && basic_is_microsoft(scanner->dialect))) {
        token->end = scanner->length;
    } else if (*text == (scanner->dialect == BASIC_BOOK ? '\'' : '"')) {
        scan_text(scanner, *text);
    } else if (*text == '"') {
        refuse(token, N_("the book's BASIC writes text between apostrophes"));
    } else if (scanner->dialect == BASIC_QUICK &&
               (length = basic_read_typed(text, &token->number, &token->type)) > 0) {
        token->kind = TOKEN_NUMBER;
        token->end = at + length;
    } else if (is_digit(*text) || (*text == '.' && is_digit(text[1]))) {
        token->kind = TOKEN_NUMBER;
        token->end = at + basic_read_number(text, &token->number);
    } else if (*text == '.' && basic_is_microsoft(scanner->dialect)) {
        token->kind = TOKEN_NUMBER; /* a lone point is zero */
    } else if (is_letter(*text) || *text == '?') {
        scan_word(scanner);
    } else {
        scan_sign(scanner);
    }
}

void basic_scan(BasicScanner *scanner) {
    basic_scan_at(scanner, scanner->token.end);
}
