/* A hobbyist's collection: listings, each with the instructions that lie beside it. */
#pragma once

#include "listing/listing.h"

enum { COLLECTION_FILES_MAX = 20000 };

typedef enum {
    COLLECTED_PROGRAM,
    COLLECTED_INSTRUCTIONS, /* of a program, or a manifest */
    COLLECTED_LEFT,         /* see `reason` */
} CollectedRole;

typedef struct {
    /* The caller fills these. A path has / between its folders. */
    const char *path, *bytes;
    size_t size;

    CollectedRole role;
    Error reason;
    Text name; /* a program's, for its file: the stem of its own */
    Text pmk;  /* with its title, instructions and the keys that they offer */
} Collected;

/* Gives every file its role. `encoding` is as for text_decode. */
void collection_read(Collected *files, int count, const char *encoding, Lang lang);
void collected_free(Collected *file);

/* Whether each of the words stands in the name, the title, the author, the instructions, or the
 * name of its game in either language. */
bool listing_has_words(const Listing *listing, const char *name, const char *words);
