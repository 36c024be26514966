#include "basic/parse/keyword.h"

#include "base/common.h"

#include <string.h>

enum {
    MINIMAL = 1 << BASIC_MINIMAL,
    QUICK = 1 << BASIC_QUICK,
    MICROSOFT = 1 << BASIC_MICROSOFT | QUICK,
    LATER = MINIMAL | MICROSOFT,
    ALL = LATER | 1 << BASIC_BOOK,
};

/* A space in a word stands for any number of them, or none. */
static const BasicKeyword KEYWORDS[] = {
    {"ABS", TOKEN_BUILTIN, ALL, BASIC_OP_ABS, "NN"},
    {"ASC", TOKEN_BUILTIN, MICROSOFT, BASIC_OP_ASC, "NS"},
    {"ATN", TOKEN_BUILTIN, ALL, BASIC_OP_ATN, "NN"},
    {"CHR$", TOKEN_BUILTIN, MICROSOFT, BASIC_OP_CHR, "SN"},
    {"COS", TOKEN_BUILTIN, ALL, BASIC_OP_COS, "NN"},
    {"EXP", TOKEN_BUILTIN, ALL, BASIC_OP_EXP, "NN"},
    {"INT", TOKEN_BUILTIN, ALL, BASIC_OP_INT, "NN"},
    {"LEFT$", TOKEN_BUILTIN, MICROSOFT, BASIC_OP_LEFT, "SSN"},
    {"LEN", TOKEN_BUILTIN, MICROSOFT, BASIC_OP_LEN, "NS"},
    {"LOG", TOKEN_BUILTIN, ALL, BASIC_OP_LOG, "NN"},
    {"MID$", TOKEN_BUILTIN, MICROSOFT, BASIC_OP_MID, "SSN"},
    {"POS", TOKEN_BUILTIN, MICROSOFT, BASIC_OP_POS, "NN"},
    {"RIGHT$", TOKEN_BUILTIN, MICROSOFT, BASIC_OP_RIGHT, "SSN"},
    {"SGN", TOKEN_BUILTIN, ALL, BASIC_OP_SGN, "NN"},
    {"SIN", TOKEN_BUILTIN, ALL, BASIC_OP_SIN, "NN"},
    {"SQR", TOKEN_BUILTIN, ALL, BASIC_OP_SQR, "NN"},
    {"STR$", TOKEN_BUILTIN, MICROSOFT, BASIC_OP_STR, "SN"},
    {"TAN", TOKEN_BUILTIN, ALL, BASIC_OP_TAN, "NN"},
    {"VAL", TOKEN_BUILTIN, MICROSOFT, BASIC_OP_VAL, "NS"},
    {.word = "AND", TOKEN_AND, MICROSOFT},
    {.word = "BASE", TOKEN_BASE, MINIMAL},
    {.word = "CLEAR", TOKEN_CLEAR, MICROSOFT},
    {.word = "DATA", TOKEN_DATA, ALL},
    {.word = "DEF", TOKEN_DEF, LATER},
    {.word = "DIM", TOKEN_DIM, LATER},
    {.word = "ELSE", TOKEN_ELSE, MICROSOFT},
    {.word = "END", TOKEN_FINISH, ALL},
    {.word = "FN", TOKEN_FN, LATER},
    {.word = "FOR", TOKEN_FOR, ALL},
    {.word = "GO SUB", TOKEN_GOSUB, ALL},
    {.word = "GO TO", TOKEN_GOTO, ALL},
    {.word = "IF", TOKEN_IF, ALL},
    {.word = "INPUT", TOKEN_INPUT, LATER},
    {.word = "LET", TOKEN_LET, ALL},
    {.word = "NEXT", TOKEN_NEXT, ALL},
    {.word = "NOT", TOKEN_NOT, MICROSOFT},
    {.word = "ON", TOKEN_ON, LATER},
    {.word = "OPTION", TOKEN_OPTION, LATER},
    {.word = "OR", TOKEN_OR, MICROSOFT},
    {.word = "PRINT", TOKEN_PRINT, ALL},
    {.word = "?", TOKEN_PRINT, MICROSOFT},
    {.word = "RANDOMIZE", TOKEN_RANDOMIZE, LATER},
    {.word = "READ", TOKEN_READ, ALL},
    {.word = "REM", TOKEN_REM, ALL},
    {.word = "RESTORE", TOKEN_RESTORE, ALL},
    {.word = "RETURN", TOKEN_RETURN, ALL},
    {.word = "RND", TOKEN_RND, ALL},
    {.word = "SPC", TOKEN_SPC, MICROSOFT},
    {.word = "STEP", TOKEN_STEP, ALL},
    {.word = "STOP", TOKEN_STOP, ALL},
    {.word = "TAB", TOKEN_TAB, ALL},
    {.word = "THEN", TOKEN_THEN, ALL},
    {.word = "TO", TOKEN_TO, ALL},
    {.word = "USING", TOKEN_USING, QUICK},
    /* In no dialect, and they must not pass for arrays or variables. */
    {.word = "PEEK", TOKEN_BAD},
    {.word = "POKE", TOKEN_BAD},

    {.word = "USR", TOKEN_BAD},
};

static int match(const char *word, const char *text) {
    int length = 0;
    for (; *word; word++) {
        if (*word == ' ') {
            while (text[length] == ' ') {
                length++;
            }
        } else if (text[length++] != *word) {
            return 0;
        }
    }
    return length;
}

const BasicKeyword *basic_keyword_at(const char *text, BasicDialect dialect, int *length) {
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++) {
        bool is_name = KEYWORDS[i].kind == TOKEN_BASE && basic_is_microsoft(dialect);
        if (KEYWORDS[i].word[0] == text[0] && !is_name) {
            *length = match(KEYWORDS[i].word, text);
            if (*length > 0) {
                return &KEYWORDS[i];
            }
        }
    }
    return NULL;
}

static bool is_among(const char *name, const char *words) {
    size_t length = strlen(name);
    for (const char *at = words; length > 0 && (at = strstr(at, name)); at++) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

bool basic_is_foreign_word(const char *name) {
    return is_among(
        name, " COMMAND$ CSRLIN DATE$ DIV EQV ERL ERR IMP INKEY$ LG LN MOD PI TG TIME$ TIMER ");
}

const char *basic_refusal_of(const char *name) {
    if (is_among(name,
                 " BLOAD BSAVE CHAIN CHDIR CLOSE ENVIRON ENVIRON$ EOF FIELD FILES FREEFILE INP"
                 " IOCTL KILL LLIST LOAD LOC LOCK LOF LPOS LPRINT MERGE MKDIR NAME OPEN OUT PEEK "
                 "POKE RESET"
                 " RMDIR SAVE SEEK SHELL USR VARPTR VARSEG WAIT ")) {
        return BASIC_SEALED;
    }
    return is_among(name, " ERROR PCOPY PEN PMAP RESUME STICK STRIG TYPE ")
               ? N_("this BASIC has no %s")
               : NULL;
}
