#include "book/unwrap.h"

enum { TOP_MAX = 24, BOTTOM_MAX = 13, SURE_ROW = 4 };

static Line part_of(const Line *words, int from, int count) {
    Line part = *words;
    part.tokens += from;
    part.count = count;
    return part;
}

static bool is_prose(const Names *names, const Token *token) {
    return token_is_wordy(token) && names_find(names, token->key) < 0;
}

/* A quick test that spares most splits the alignment. */
static bool may_be_codes(const Line *line) {
    int codes = 0;
    for (int i = 0; i < line->count; i++) {
        /* "4 —" is the code 4A. */
        codes += key_code(line->tokens[i].key) >= 0 || token_is(&line->tokens[i], "-") ||
                 (i + 1 < line->count && token_is(&line->tokens[i + 1], "-"));
    }
    return codes * 4 >= line->count * 3;
}

typedef struct {
    Scan scan; /* with the row added */
    int gain;  /* 0 if there is no row */
    int words;
} Split;

/* The row that begins at `at`, split where most of it agrees. */
static Split split_row(const Scan *scan, const Names *names, const Line *words, int at,
                       int *budget) {
    Split best = {0};
    for (int above = 1; above <= TOP_MAX && at + above < words->count; above++) {
        if (scan->count == 0 && is_prose(names, &words->tokens[at + above - 1])) {
            break;
        }
        int most = (int)min_int(min_int(above + 2, BOTTOM_MAX), words->count - at - above);
        for (int below = (above + 1) / 2; below <= most; below++) {
            Line top = part_of(words, at, above), bottom = part_of(words, at + above, below);
            if (*budget > 0 && may_be_codes(&bottom)) {
                --*budget;
                Split trial = {.scan = *scan, .words = above + below};
                trial.gain = scan_two_lines(&trial.scan, names, &top, &bottom);
                best = trial.gain > best.gain ? trial : best;
            }
        }
    }
    return best;
}

void unwrap_rows(Scan *scan, const Names *names, const Line *words, int *budget) {
    bool follows_row = false;
    for (int at = 0; *budget > 0 && at < words->count;) {
        Split row = {0};
        if (!is_prose(names, &words->tokens[at])) {
            row = split_row(scan, names, words, at, budget);
        }
        bool is_row = row.gain > 0 && (follows_row || row.scan.agreed - scan->agreed >= SURE_ROW);
        /* The end of a title may pass for steps, at a cost. */
        follows_row = is_row && (follows_row ||
                                 split_row(scan, names, words, at + 1, budget).gain <= row.gain);
        if (follows_row) {
            *scan = row.scan;
        }
        at += follows_row ? row.words : 1;
    }
}

void unwrap_pairs(Scan *scan, const Names *names, const Line *words) {
    for (int from = 0, at = 0; at <= words->count; at++) {
        bool is_text = at + 1 < words->count && is_prose(names, &words->tokens[at]) &&
                       key_code(words->tokens[at + 1].key) < 0;
        if (is_text || at == words->count) {
            Line run = part_of(words, from, at - from);
            scan_row(scan, names, &run, NULL);
            from = at + 1;
        }
    }
}
