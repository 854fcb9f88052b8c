/* The practice screen's state, which its files share. It outlasts the screen, so that stepping out
 * by mistake loses nothing. */
#pragma once

#include "win32/paint/show.h"
#include "win32/screens/rivals.h"
#include "win32/studio/studio.h"

typedef struct {
    Practice *practice;
    Show show;
    bool is_free_practice;
    bool shows_potential;
    bool in_menu; /* the arrows work the buttons, not the piece */
    int brush;    /* a Cell or a Tile */
    Wide status;  /* empty for the usual advice */
    Verdict verdict;

    /* Advice is about one position, and is dropped when that changes. */
    Thought hint;
    bool is_thinking;
    Solver *solver;
    bool has_move[2]; /* by Mark */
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

/* desk_tools.c */
extern const MenuCommand desk_commands[];
Deed desk_edit; /* the IDM_ of a command that changes the position */
Deed desk_next_puzzle;
bool desk_has_next_puzzle(void);
void desk_list_choices(const App *app, Choices *choices);

/* desk_open.c */
void desk_position_changed(void);
Deed desk_copy; /* true for the whole game */

/* desk_advice.c */
Deed desk_hint, desk_solve;
void desk_think(void);
void desk_drop_advice(void);

/* desk_paint.c */
Well desk_well(const Canvas *canvas);
void desk_paint(const App *app, Canvas *canvas);

/* desk_notes.c */
void desk_paint_notes(Canvas *canvas, Well well, RECT wing, int chain_in_reach);

/* desk_coach.c. Returns the steps of the chain that it has marked, or 0. */
int desk_paint_chain_in_reach(Canvas *canvas, Well well);
