/* English and Russian. English stands in the source, and Russian in po/ru/. */
#pragma once

#include "base/common.h"

typedef enum { LANG_EN, LANG_RU } Lang;

/* Marks a string for translation. Whoever shows it calls tr(). */
#define N_(english) english
/* The same, for a short word whose Russian depends on its sense: NC_("result", "draw"). */
#define NC_(context, english) context "\4" english

/* Begins a user's own string, which no catalogue may translate: see lang_literal in base/text.h. */
enum { LITERAL_MARK = '\1' };

/* The marked string in `lang`. Any other string, NULL included, comes back as it is. */
const char *tr(Lang lang, const char *english) __attribute__((format_arg(2)));
/* The form that suits `count`: trn(lang, "%d move", "%d moves", count). */
const char *trn(Lang lang, const char *one, const char *many, int64_t count)
    __attribute__((format_arg(3)));

/* "en" or "ru". */
const char *lang_id(Lang lang);

/* Generated from po/ru/ and sorted by `english`. Plural forms follow each other after a NUL. */
typedef struct {
    const char *english, *russian;
} Translation;
extern const Translation RUSSIAN[];
extern const size_t RUSSIAN_COUNT;
