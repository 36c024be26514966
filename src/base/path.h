/* The parts of a file's path. Both point into it. */
#pragma once

/* What follows the last slash. */
const char *path_name(const char *path);
/* The name's last point and what follows it, or "". A point that begins a name is no ending. */
const char *path_ending(const char *path);
