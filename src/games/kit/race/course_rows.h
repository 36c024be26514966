/* The rows of a course file: a word and its numbers. */
#pragma once

#include "games/kit/race/course.h"

enum { ROW_NUMBERS_MAX = 6, FEATURES_MAX = 32 };

typedef enum {
    ROW_PAR,
    ROW_FIELD,
    ROW_START,
    ROW_MARK,
    ROW_FINISH,
    ROW_STEP,
    ROW_BOX,
    ROW_CIRCLE,
    ROW_RING,
    ROW_LAPS,
    ROW_SPEED,
    ROW_DESERT,
    ROW_WIND,
    ROW_ICE,
    ROW_RUNWAY,
    ROW_RIDGE,
    ROW_CORRIDOR,
    ROW_TURN,
    ROW_LENGTH,
    ROW_BIKE,
    ROW_SWIM,
    ROW_STAGE,
    /* Features: the draft keeps these as they stand, for a game that is not a race. */
    ROW_PORT,
    ROW_ISLAND,
    ROW_SHOAL,
    ROW_ROAD,
    ROW_WIDTH,
    ROW_SEABED,
    ROW_WRECK,
    ROW_GATE,
    ROW_ROOM,
    ROW_EXIT,
    ROW_COUNT,
} RowKind;

typedef struct {
    const char *word, *usage; /* the second is marked */
    int least, most;          /* numbers */
    int positive_from;        /* the numbers from this one on must be above 0 */
    unsigned takes, needs;    /* bits by CourseKind */
    bool repeats;
    const char *meaning; /* marked */
} RowForm;

extern const RowForm ROW_FORMS[ROW_COUNT];

typedef struct {
    RowKind kind;
    int line, count;
    double value[ROW_NUMBERS_MAX]; /* those left out are 0 */
} CourseRow;

typedef struct {
    Course *course;
    Goal finish;
    int lines[ROW_COUNT]; /* where each kind of row last stood; 0 if nowhere */
    CourseRow features[FEATURES_MAX];
    int feature_count;
} CourseDraft;

/* Reads the rows as course_read does, into a draft that is empty but for `course`. */
bool course_draft(CourseDraft *draft, CourseKind kind, const char *text, bool is_released,
                  Account *account, Error *error);
bool row_has_room(const CourseRow *row, int count, int most, Error *error);
bool row_is_within(const CourseRow *row, double value, double low, double high, Error *error);

/* Takes a row whose numbers suit its form. */
bool rows_take(CourseDraft *draft, const CourseRow *row, Error *error);
/* Fills in what follows from the rows, and checks them against each other. */
bool rows_finish(CourseDraft *draft, Error *error);
