/* A maze as a course file: a row for each room, and one for the way out. */
#include "games/kit/puzzle/maze.h"
#include "games/kit/race/course_rows.h"

#include <stdlib.h>

static bool is_whole(const CourseRow *row, int index, int low, int high, Error *error) {
    double value = row->value[index];
    return (value == floor(value) && value >= low && value <= high) ||
           fail(error, row->line,
                N_("%g will not do here: it must be a whole number from %d to %d"), value, low,
                high);
}

static bool take_room(Maze *maze, const CourseRow *row, Error *error) {
    int number = maze->exit;
    if (number == 0 && row->count > 2) {
        return fail(error, row->line, N_("the first room is the start, and no room leads to it"));
    }
    if (!is_whole(row, 0, 1, MAZE_SIDE_MAX, error) || !is_whole(row, 1, 1, MAZE_SIDE_MAX, error) ||
        (row->count > 2 && !is_whole(row, 2, 0, number - 1, error))) {
        return false;
    }
    Room room = {(uint8_t)(row->value[0] - 1), (uint8_t)(row->value[1] - 1),
                 (uint8_t)(row->count > 2 ? row->value[2] : fmax(number - 1, 0))};
    int other = maze_room_at(maze, number, room.x, room.y);
    const Room *before = &maze->rooms[room.before];
    if (other >= 0) {
        return fail(error, row->line, N_("room %d is there already"), other);
    }
    if (number > 0 && abs(room.x - before->x) + abs(room.y - before->y) != 1) {
        return fail(error, row->line, N_("this room has no wall in common with room %d"),
                    room.before);
    }
    maze->rooms[maze->exit++] = room;
    maze->width = (uint8_t)max_int(maze->width, room.x + 1);
    maze->height = (uint8_t)max_int(maze->height, room.y + 1);
    return true;
}

static bool take_exit(Maze *maze, const CourseRow *row, Error *error) {
    if (!is_whole(row, 0, 1, maze->height, error)) {
        return false;
    }
    int y = (int)row->value[0] - 1, last = maze_room_at(maze, maze->exit, maze->width - 1, y);
    maze->rooms[maze->exit] = (Room){maze->width, (uint8_t)y, (uint8_t)last};
    return last >= 0 ||
           fail(error, row->line, N_("the way out needs a room in column %d of row %d"),
                maze->width, y + 1);
}

bool maze_read(Maze *maze, const char *text, Error *error) {
    Course course;
    CourseDraft draft = {.course = &course};
    bool is_read = course_draft(&draft, COURSE_MAZE, text, false, NULL, error);
    int way_out = 0;
    *maze = (Maze){0};
    for (int i = 0; is_read && i < draft.feature_count; i++) {
        if (draft.features[i].kind == ROW_EXIT) {
            way_out = i;
        } else {
            is_read = take_room(maze, &draft.features[i], error);
        }
    }
    return is_read && take_exit(maze, &draft.features[way_out], error);
}

void maze_write(Text *out, const Maze *maze) {
    text_printf(out, "eggog-course 1\ngame %s\n", course_game(COURSE_MAZE));
    for (int i = 0; i < maze->exit; i++) {
        const Room *room = &maze->rooms[i];
        text_printf(out, "room %d %d", room->x + 1, room->y + 1);
        if (i > 0) {
            text_printf(out, " %d", room->before);
        }
        text_printf(out, "  # %d\n", i);
    }
    text_printf(out, "exit %d\n", maze->rooms[maze->exit].y + 1);
}
