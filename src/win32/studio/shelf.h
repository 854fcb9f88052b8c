/* What the player has worked on in the studio. Leaving the practice screen or opening something
 * else loses nothing, for as long as the program runs. */
#pragma once

#include "otoshimono/course.h"
#include "otoshimono/drill.h"

typedef enum { WORK_PRACTICE, WORK_PUZZLE, WORK_LINK, WORK_REPLAY, WORK_DRILL } WorkKind;

/* The numbers of the drills that follow the ready targets. */
enum { OWN_DRILL = READY_TARGETS, SEED_DRILL };

/* The practice screen shows the tools of one group at a time, and at first of none. */
typedef enum {
    GROUP_NONE,
    GROUP_EDIT,
    GROUP_DRILL,
    GROUP_SOLVE,
    GROUP_SHARE,
    TOOL_GROUPS
} ToolGroup;

typedef struct {
    Practice *practice;
    WorkKind kind;
    /* The GameId of a practice, a puzzle's number in the course, or a drill's. */
    int number;
    int64_t date;
    bool has_uncopied_edits;
    bool shows_reach; /* a chain, or a perfect clear */
    bool restarts_with_new_pieces;
    ToolGroup group;
    PatternText last_chance; /* the pattern whose chance was last asked for */
    int brush;               /* the Cell or Tile that the mouse paints */
} Work;

/* It starts zeroed. */
typedef struct {
    Work *works; /* the latest first. That is the one on the practice screen. */
    int count;
    CourseProgress progress; /* the puzzles that are solved, as far as the window has heard */
} Shelf;

/* The index of that practice, puzzle or drill, or -1. */
int shelf_find(const Shelf *shelf, WorkKind kind, int number);

/* Both put it first, and free any other in which nothing was played, painted or asked. The first
 * takes the practice over, or frees it and returns false when memory runs out. */
bool shelf_add(Shelf *shelf, Work work);
void shelf_bring_forward(Shelf *shelf, int index);

void shelf_empty(Shelf *shelf);
