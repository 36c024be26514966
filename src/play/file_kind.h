/* What kind of file the user has brought. */
#pragma once

#include "rules/game.h"

typedef enum {
    KIND_UNKNOWN, /* text of no kind below: a book, perhaps, or a faulty file with no signature */
    KIND_LISTING,
    KIND_BASIC,
    KIND_TOKENISED_BASIC,
    KIND_TICKET,
    KIND_COURSE,
    KIND_MATRIX,
    KIND_REVERSI,
    KIND_SAVE,
    KIND_GAME,
    KIND_EEPROM,
    KIND_PICTURE,
    KIND_BINARY,
} KindId;

typedef struct {
    KindId id;
    bool is_signed;   /* told by a signature; else by the reader that takes it */
    const Game *game; /* that takes it as its data, or NULL */
} FileKind;

/* The text may be in Unicode or in any code page. A file of a kind may still be faulty. */
FileKind file_kind(const void *bytes, size_t size);
/* "tokenised-basic". */
const char *file_kind_id(KindId id);
/* Marked: "a ticket". */
const char *file_kind_name(KindId id);
/* For a command that wanted another kind: says what the file is, and which command takes it. */
bool fail_wrong_kind(FileKind kind, Error *error);
