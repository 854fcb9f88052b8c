/* The practice screen's state, which its files share. It outlasts the screen, so that stepping out
 * by mistake loses nothing. */
#pragma once

#include "otoshimono/practice.h"
#include "win32/paint/show.h"
#include "win32/screens/rivals.h"
#include "win32/studio/studio.h"

typedef struct {
    Practice *practice;
    Settings settings; /* that it was made with */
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

static inline Family desk_family(void)
{
    return games[desk_play()->game].family;
}

bool desk_has_next_puzzle(void);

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
