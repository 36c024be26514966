/* The one way in which a user's file is written, and its one rule: nothing that the user made is
 * replaced without a copy in the history (host/versions.h), and a line says so.
 *
 *     file_write(path, bytes, size, &error)    once; it keeps whatever the file held
 *     keeper_write(&file, &text, &error)       again and again, as a game or a machine changes
 *     keeper_copy("name", &text, &error)       for a text that is about to be lost and has no file
 *
 * Errors are as in host/files.h. */
#pragma once

#include "host/files.h"

/* A file that follows something as it changes. */
typedef struct {
    Text path;
    Text known; /* the state that we last wrote or read there */
} KeptFile;

KeptFile keeper_open(const char *path);
/* In the data folder: "calculator.pmk", "games/nim.save". Its folders are made when needed. */
KeptFile keeper_open_data(const char *name);
void keeper_close(KeptFile *file);

/* Adds the file's bytes, and takes them as our own state. */
bool keeper_read(KeptFile *file, Text *bytes, Error *error);
/* Writes a later state of the same thing, with no copy of the one before. Anything else that is
 * found in the file, such as the work of another process, goes into the history. */
bool keeper_write(KeptFile *file, const Text *state, Error *error);
/* What is written next is another thing, so the present state will go into the history. */
void keeper_turn_page(KeptFile *file);

/* Puts a text into the history, as a version of the file that it can be brought back to. */
bool keeper_copy(const char *path, const Text *text, Error *error);

/* Between these no other eggog writes, and signals wait: for reading a file, changing it and
 * writing it back. They nest. */
void keeper_lock(void);
void keeper_unlock(void);

/* The lines that tell of copies go to standard error, unless a screen holds them to show them
 * itself. Those that it has not taken are printed when it lets go. */
void keeper_hold_news(bool is_held);
/* Adds them to `out`, after a space if it is not empty. False if there are none. */
bool keeper_take_news(Text *out);
/* Adds a marked line to the news. */
void keeper_say(Lang lang, const char *format, ...) PRINTF_LIKE(2, 3);
