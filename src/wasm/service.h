/* What the page can ask of the core. Each file NAME.c of wasm/services/ defines
 * `const Service NAME_service`, which answers `engine.call("NAME", verb, arguments)`. */
#pragma once

#include "base/error.h"
#include "base/json.h"
#include "listing/listing.h"
#include "rules/definition.h"

/* A string, a number in digits, "1" or "0" for a boolean, or a file's bytes. A NUL follows it. */
typedef struct {
    const char *name, *bytes;
    size_t size;
} Argument;

/* It lives until the handler returns. */
typedef struct {
    Lang lang;
    const Argument *arguments;
    int count;
} Request;

/* Adds members to the reply, an object that is open. On false they are dropped, and the page's
 * call is rejected with the error. `state` is the service's own, and begins as zeros. */
typedef struct {
    const char *verb;
    bool (*run)(void *state, const Request *request, Json *reply, Error *error);
} Handler;

typedef struct {
    const char *id;
    size_t state_size;
    const Handler *handlers; /* ends in a zero */
} Service;

/* Generated: ends in NULL. */
extern const Service *const SERVICES[];

/* An array arrives as several arguments of one name: these count from 0. NULL if absent. */
const Argument *request_nth(const Request *request, const char *name, int index);
/* NULL if absent. */
const char *request_string(const Request *request, const char *name);
int64_t request_int(const Request *request, const char *name, int64_t fallback);
/* Adds the argument, if it is there, as text_decode cleans it; it fails unless that is Unicode.
 * The page's decodeFile gives such a text for any file. */
bool request_decoded(const Request *request, const char *name, Text *out, Error *error);
/* The same for what was typed; false if it is absent. */
bool request_text(const Request *request, const char *name, Text *out);
/* Loads a listing in any format, with the user's answers {model, encoding, holes} if the request
 * has them. The error of a bad one has its line. */
bool request_listing(const Request *request, const char *name, Listing *listing, Error *error);
/* Reads a program of the book, named as in book/book.h, where the page has sent
 * `...importedArguments()`. If it is not there, the error says how to import it. */
bool request_imported(const Request *request, const char *name, Listing *listing, Error *error);

/* The game whose id is {game}, or that is made from the text {source} and titled {name} unless it
 * has a title; or NULL. Release it with game_release. */
const Game *request_game(const Request *request, Error *error);

/* Sends a JSON value to the call's `onProgress` at once, from the middle of long work. */
void service_report(const Text *json);
