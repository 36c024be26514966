#include "listing/mnemonic.h"

#include <string.h>

enum { JOIN_MAX = 5 };

/* The longest command whose tokens stand no further apart than `widest`. */
static int match_longest(const Names *names, const Token *tokens, int count, Gap widest,
                         int *code) {
    int longest = 0;
    for (int used = 1; used <= count && used <= JOIN_MAX; used++) {
        const Token *last = &tokens[used - 1];
        char key[KEY_SIZE];
        if (last->mark || (used > 1 && last->gap > widest) || !token_join(tokens, used, key)) {
            break;
        }
        int found = names_find(names, key);
        if (found >= 0) {
            *code = found;
            longest = used;
        }
        if (used == count || !names_may_go_on(names, key)) {
            break;
        }
    }
    return longest;
}

int mnemonics_match(const Names *names, const Token *tokens, int count, Join join, int *code) {
    /* The word is no STO RE. */
    if (token_is(tokens, "STORE")) {
        return 0;
    }
    if (token_is(tokens, "F") && join != JOIN_ALWAYS) {
        return join == JOIN_NO_F ? 0 : match_longest(names, tokens, count, GAP_WIDE, code);
    }
    /* "БП 10 ×" has an address and a product, not 10ˣ. */
    if (join != JOIN_ALWAYS && strlen(tokens->key) > 1 && key_operand(tokens->key) >= 0) {
        return match_longest(names, tokens, 1, GAP_WIDE, code);
    }
    int used = match_longest(names, tokens, count, GAP_WIDE, code);
    if (used == 0) {
        return match_longest(names, tokens, count, GAP_CELL, code);
    }
    int alone = names_find(names, tokens->key), next;
    bool fills_cell = tokens->gap == GAP_CELL && used < count && tokens[used].gap == GAP_CELL;
    if (used > 1 && join != JOIN_ALWAYS && alone >= 0 && !fills_cell &&
        match_longest(names, tokens + 1, count - 1, GAP_WIDE, &next) > 0) {
        *code = alone;
        return 1;
    }
    return used;
}
