/* What the player has worked on in the studio. Leaving the practice screen or opening something
 * else loses nothing, for as long as the program runs. */
#pragma once

#include "otoshimono/course.h"
#include "otoshimono/practice.h"

typedef enum { WORK_PRACTICE, WORK_PUZZLE, WORK_LINK, WORK_REPLAY } WorkKind;

typedef struct {
    Practice *practice;
    WorkKind kind;
    int number; /* the GameId of a practice, or a puzzle's number in the course */
    int64_t date;
    bool has_uncopied_edits;
    bool shows_chain_in_reach;
    int brush; /* the Cell or Tile that the mouse paints */
} Work;

/* It starts zeroed. */
typedef struct {
    Work *works; /* the latest first. That is the one on the practice screen. */
    int count;
    CourseProgress progress; /* the puzzles that are solved, as far as the window has heard */
} Shelf;

/* The index of that practice or puzzle, or -1. */
int shelf_find(const Shelf *shelf, WorkKind kind, int number);

/* Both put it first, and free any other in which nothing was played or painted. The first takes the
 * practice over, or frees it and returns false when memory runs out. */
bool shelf_add(Shelf *shelf, Work work);
void shelf_bring_forward(Shelf *shelf, int index);

void shelf_empty(Shelf *shelf);
