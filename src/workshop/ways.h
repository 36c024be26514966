/* The ways through a program with subroutines, be it of statements or of steps: where each return
 * may lead, how deep the calls go, and which variables are still needed. Point 0 is the start.
 *
 *     Ways ways = ways_new(count);
 *     ways.points[i] = (WayPoint){…};
 *     ways_link(&ways);
 *     ways_find_live(&ways);
 *     ways_free(&ways);
 */
#pragma once

#include "workshop/set.h"

enum { NOWHERE = -1 };

typedef enum { WAY_PLAIN, WAY_CALL, WAY_RETURN } WayKind;

typedef struct {
    WayKind kind;
    int next, other; /* or NOWHERE; a call goes to `other`, and comes back to `next` */
    Set reads, writes;
} WayPoint;

typedef struct {
    int from, call; /* the return at `from` may end this call */
} WayBack;

typedef struct {
    WayPoint *points;
    int count;
    WayBack *backs;
    int back_count;
    bool *may_return; /* from each point a return can be reached, at the same depth */
    Set *live_before, *live_after;
} Ways;

Ways ways_new(int count);
void ways_free(Ways *ways);

/* Fills `backs` and `may_return`. */
void ways_link(Ways *ways);

/* Marks what can be reached from `start`, stepping over calls. `is_in` has a flag for each point.
 */
void ways_mark_body(const Ways *ways, int start, bool *is_in);

/* All that may be written between the point `start` and its return. */
Set ways_changes(const Ways *ways, int start);

enum { DEPTH_ENDLESS = 1000 };

/* The return addresses that must be kept at once, or DEPTH_ENDLESS; a call that is never returned
 * from needs none. *deepest gets the innermost call of that chain. */
int ways_depth(const Ways *ways, int *deepest);

/* Fills `live_before` and `live_after`. What passes through a subroutine for one caller does not
 * count as live at its other calls. */
void ways_find_live(Ways *ways);
