/* Settling a scanned program against its length and hash. */
#pragma once

#include "book/align.h"
#include "book/import.h"

/* Tries the second readings, then up to two wrong, lost or extra steps anywhere. A hash of 64 bits
 * does not agree by chance in so few tries. `budget` is the tries that are left, and goes down. */
Imported repair_scan(const Scan *scan, const BookProgram *program, int64_t *budget);
