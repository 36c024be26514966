/* A maze without loops, with its rooms on a grid. Passage n leads into room n from the room
 * before it; room 0 is the start, and the last room stands for the open air. */
#pragma once

#include "base/error.h"
#include "base/rng.h"
#include "base/text.h"

enum { MAZE_SIDE_MAX = 5, MAZE_ROOMS_MAX = MAZE_SIDE_MAX * MAZE_SIDE_MAX + 1, MAZE_WAYS_MAX = 4 };

typedef struct {
    uint8_t x, y; /* y grows downwards */
    uint8_t before;
} Room;

typedef struct {
    uint8_t exit; /* the number of the last passage; 0 until the maze is built */
    uint8_t width, height;
    Room rooms[MAZE_ROOMS_MAX];
} Maze;

/* The two that the book works through: in its table, and in its text. */
extern const Maze MAZE_OF_TABLE, MAZE_OF_TEXT;

/* A square of rooms, with the start on the left and the way out on the right. */
Maze maze_build(int side, Rng *rng);
/* The number of the room there, among the first `count`; −1 for none. */
int maze_room_at(const Maze *maze, int count, int x, int y);
/* A room's passages clockwise, ending with the one that leads into it. Returns how many. */
int maze_passages(const Maze *maze, int room, int passages[MAZE_WAYS_MAX]);
/* The passages on the shortest way out. */
int maze_route_length(const Maze *maze);

/* maze_file.c: a maze from and to a course file. */
bool maze_read(Maze *maze, const char *text, Error *error);
void maze_write(Text *out, const Maze *maze);
/* The maze in a state of the game learning-maze. */
const Maze *learning_maze_of(const void *state);
