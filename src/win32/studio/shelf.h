/* What the player has worked on in the studio, the latest first. Leaving the practice screen or
 * opening something else loses nothing, for as long as the program runs. */
#pragma once

#include "otoshimono/practice.h"

typedef enum { WORK_PRACTICE, WORK_PUZZLE, WORK_LINK, WORK_REPLAY } WorkKind;

typedef struct {
    Practice *practice;
    WorkKind kind;
    int number; /* the GameId of a practice, or a puzzle's number in the course */
    int64_t date;
    bool has_uncopied_edits;
} Work;

int shelf_count(void);
Work *shelf_at(int index);

/* The index of that practice or puzzle, or -1. */
int shelf_find(WorkKind kind, int number);

/* Both put it first, and free whatever else has no work in it. The first takes the practice over,
 * or frees it and returns false when memory runs out. */
bool shelf_add(Work work);
void shelf_bring_forward(int index);

void shelf_empty(void);
