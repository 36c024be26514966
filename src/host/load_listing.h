/* Listings from the user's files. Each function reports its own errors on standard error. */
#pragma once

#include "host/report.h"
#include "listing/listing.h"

/* Reads `path`, or standard input for "-", checks the program and prints the warnings. */
bool load_listing(Listing *listing, const char *path, Overrule overrule, Lang lang);

/* What --from and --encoding ask for, with the user's model and angle. */
ListingOptions listing_options(Overrule overrule);

/* file_read; where there is no such file, `path` may be the name of a program on the shelf. */
bool file_read_program(const char *path, Text *bytes, Error *error);

/* listing_load on such a file. Prints nothing: for a screen, or a caller with its own way to
 * report. */
bool load_listing_file(Listing *listing, const char *path, ListingOptions options, Error *error);
/* Its second half. A file of another kind, such as BASIC or a picture, is refused by that name. */
bool load_listing_bytes(Listing *listing, const Text *bytes, ListingOptions options, Error *error);

/* listing_read on a file that eggog wrote. Prints nothing. */
bool load_listing_quietly(Listing *listing, const char *path, Error *error);

/* Prints "eggog: PATH: Read as …". */
void report_listing_read(const Listing *listing, const char *path);

/* Prints each warning as "eggog: PATH:LINE: warning: …". */
void report_listing_warnings(const Listing *listing, const char *path);

/* Adds the folder that `eggog import` writes to by default. */
void book_folder_path(Text *path);

/* Adds the path of an imported program, named as in book/book.h; false if it is not there. */
bool book_listing_path(Text *path, const char *name);

/* Reads an imported program and prints nothing. If it is absent, the error says how to import. */
bool load_book_listing(Listing *listing, const char *name, Error *error);
