/* A small set of numbers, as a plain value. A zeroed one is empty. */
#pragma once

#include "base/common.h"

enum { SET_WORDS = 4, SET_SIZE = 64 * SET_WORDS };

typedef struct {
    uint64_t words[SET_WORDS];
} Set;

static inline bool set_has(const Set *set, int member) {
    return set->words[member / 64] >> member % 64 & 1;
}

static inline void set_add(Set *set, int member) {
    set->words[member / 64] |= UINT64_C(1) << member % 64;
}

static inline void set_remove(Set *set, int member) {
    set->words[member / 64] &= ~(UINT64_C(1) << member % 64);
}

static inline Set set_union(Set a, Set b) {
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static inline Set set_common(Set a, Set b) {
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] &= b.words[i];
    }
    return a;
}

static inline Set set_without(Set a, Set b) {
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] &= ~b.words[i];
    }
    return a;
}

static inline bool set_is_empty(Set set) {
    uint64_t any = 0;
    for (int i = 0; i < SET_WORDS; i++) {
        any |= set.words[i];
    }
    return any == 0;
}

/* Adds `more`, and tells whether any of it was new. */
static inline bool set_grow(Set *set, Set more) {
    bool is_new = !set_is_empty(set_without(more, *set));
    *set = set_union(*set, more);
    return is_new;
}

/* The least member above `after`, or -1. */
static inline int set_next(const Set *set, int after) {
    for (int from = after + 1; from < SET_SIZE; from = (from | 63) + 1) {
        uint64_t rest = set->words[from / 64] >> from % 64;
        if (rest != 0) {
            return from + __builtin_ctzll(rest);
        }
    }
    return -1;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is declared
#define FOR_EACH_IN(member, set)                                                                   \
    for (int member = set_next(&(set), -1); (member) >= 0; (member) = set_next(&(set), member))
// NOLINTEND(bugprone-macro-parentheses)
