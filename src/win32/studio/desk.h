/* The practice screen's state, which its files share. */
#pragma once

#include "win32/paint/show.h"
#include "win32/studio/studio.h"
#include "win32/system/search_job.h"

typedef struct {
    Practice *practice; /* the shelf owns it */
    Show show;
    bool shows_potential;
    bool in_menu; /* the arrows work the buttons, not the piece */
    int brush;    /* a Cell or a Tile */
    Wide status;  /* empty for the usual advice */
    Verdict verdict;

    /* Advice is about one position, and is dropped when that changes. */
    Thought hint;
    bool is_thinking;
    Solver *solver;
    LinesSolver *lines_solver;
    bool wants_one_move; /* the solver is at work for a hint */
    bool has_move[2];    /* by Mark */
    Move moves[2];
} Desk;

extern Desk desk;
extern const Screen desk_screen;

static inline const Play *desk_play(void)
{
    return practice_play(desk.practice);
}

static inline bool desk_is_in_course(void)
{
    return practice_course_number(desk.practice) != NOT_IN_COURSE;
}

static inline bool desk_is_solving(void)
{
    return desk.solver || desk.lines_solver;
}

/* desk_tools.c */
extern const MenuCommand desk_commands[];
Deed desk_edit; /* the IDM_ of a command that changes the position */
Deed desk_next_puzzle;
bool desk_has_next_puzzle(void);
void desk_list_choices(const App *app, Choices *choices);

/* desk_open.c */
void desk_position_changed(void);
void desk_edited(void); /* the same after paint or a typed queue */
Deed desk_copy;         /* true for the whole game */

/* desk_advice.c */
Deed desk_hint, desk_solve;
void desk_think(void);
void desk_drop_advice(void);

/* desk_paint.c */
Well desk_well(const Canvas *canvas);
void desk_paint(const App *app, Canvas *canvas);

/* desk_notes.c */
void desk_paint_notes(Canvas *canvas, Well well, RECT wing, int chain_in_reach);

/* desk_queue.c: how many pieces NEXT shows, and the rest of a puzzle's pairs. */
int desk_previews(void);
void desk_paint_later_pairs(Canvas *canvas, RECT next);

/* desk_coach.c. Returns the steps of the chain that it has marked, or 0. */
int desk_paint_chain_in_reach(Canvas *canvas, Well well);
