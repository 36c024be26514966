#include "games/kit/puzzle/maze.h"

/* Clockwise from the west. */
static const int STEP_X[] = {-1, 0, 1, 0}, STEP_Y[] = {0, -1, 0, 1};

const Maze MAZE_OF_TABLE = {9,
                            4,
                            3,
                            {{0, 1, 0},
                             {1, 1, 0},
                             {0, 2, 0},
                             {1, 0, 1},
                             {2, 1, 1},
                             {2, 0, 3},
                             {3, 1, 4},
                             {2, 2, 4},
                             {3, 2, 6},
                             {4, 1, 6}}};
const Maze MAZE_OF_TEXT = {8,
                           4,
                           3,
                           {{0, 1, 0},
                            {1, 1, 0},
                            {1, 0, 1},
                            {0, 2, 0},
                            {2, 1, 1},
                            {2, 0, 2},
                            {1, 2, 3},
                            {3, 1, 4},
                            {4, 1, 7}}};

int maze_room_at(const Maze *maze, int count, int x, int y) {
    for (int room = 0; room < count; room++) {
        if (maze->rooms[room].x == x && maze->rooms[room].y == y) {
            return room;
        }
    }
    return -1;
}

/* Digs mostly on from the newest room, which makes long dead ends. */
Maze maze_build(int side, Rng *rng) {
    Maze maze = {(uint8_t)(side * side), (uint8_t)side, (uint8_t)side, {{0}}};
    maze.rooms[0].y = (uint8_t)rng_below(rng, side);
    for (int count = 1; count < maze.exit;) {
        int from = rng_below(rng, 4) ? count - 1 : (int)rng_below(rng, count);
        int way = (int)rng_below(rng, MAZE_WAYS_MAX);
        int x = maze.rooms[from].x + STEP_X[way], y = maze.rooms[from].y + STEP_Y[way];
        if (x >= 0 && x < side && y >= 0 && y < side && maze_room_at(&maze, count, x, y) < 0) {
            maze.rooms[count++] = (Room){(uint8_t)x, (uint8_t)y, (uint8_t)from};
        }
    }
    uint8_t y = (uint8_t)rng_below(rng, side);
    maze.rooms[maze.exit] =
        (Room){(uint8_t)side, y, (uint8_t)maze_room_at(&maze, maze.exit, side - 1, y)};
    return maze;
}

int maze_passages(const Maze *maze, int room, int passages[MAZE_WAYS_MAX]) {
    const Room *here = &maze->rooms[room];
    int beside[MAZE_WAYS_MAX], entry = 0, count = 0;
    for (int way = 0; way < MAZE_WAYS_MAX; way++) {
        beside[way] =
            maze_room_at(maze, maze->exit + 1, here->x + STEP_X[way], here->y + STEP_Y[way]);
        entry = room > 0 && beside[way] == here->before ? way : entry;
    }
    for (int i = 1; i <= MAZE_WAYS_MAX; i++) {
        int other = beside[(entry + i) % MAZE_WAYS_MAX];
        if (other > 0 && maze->rooms[other].before == room) {
            passages[count++] = other;
        }
    }
    if (room > 0) {
        passages[count++] = room;
    }
    return count;
}

int maze_route_length(const Maze *maze) {
    int length = 0;
    for (int room = maze->exit; room > 0; room = maze->rooms[room].before) {
        length++;
    }
    return length;
}
