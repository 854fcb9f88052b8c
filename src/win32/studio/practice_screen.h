/* The practice screen's state, and what its files offer each other. */
#pragma once

#include "win32/mouse_play.h"
#include "win32/paint/match_painter.h"
#include "win32/studio/studio.h"
#include "win32/system/search_job.h"

typedef struct {
    Screen screen;
    Work *work;         /* first on the shelf, which does not change while this screen is open */
    Practice *practice; /* that work's */
    Effects effects;
    bool in_menu; /* the arrows work the buttons, not the piece */
    Wide status;  /* empty for the usual advice */
    PuzzleVerdict verdict;
    MousePlay mouse; /* in the course's puzzles. Elsewhere the mouse paints. */

    /* Advice is about one position, and is dropped when that changes. */
    SearchJob hint;
    bool is_thinking;
    Solver *solver;
    LinesSolver *lines_solver;
    bool wants_one_move; /* the solver is at work for a hint */
    bool has_move[2];    /* by Mark */
    Move moves[2];
} PracticeScreen;

extern const ScreenType practice_screen_type;

/* Shows the first work on the shelf. NULL when memory runs out. */
PracticeScreen *practice_screen_open(App *app);

void note_position_changed(PracticeScreen *self);
void note_edited(PracticeScreen *self); /* the same after paint or a typed queue */

static inline bool is_course_puzzle(const PracticeScreen *self)
{
    return practice_course_number(self->practice) != NOT_IN_COURSE;
}

/* tools.c */
extern const MenuBarCommand tool_commands[];
void tools_list_items(const Screen *screen, Menu *menu);
ScreenAction edit_position; /* the IDM_ of a command that changes the position */
ScreenAction open_next_puzzle;
bool has_next_puzzle(const PracticeScreen *self);

/* advice.c */
ScreenAction advice_hint, advice_solve;
void advice_think(PracticeScreen *self);
void advice_compare(PracticeScreen *self, Move played, Move better); /* from a review */
void advice_drop(PracticeScreen *self);

static inline bool advice_is_solving(const PracticeScreen *self)
{
    return self->solver || self->lines_solver;
}

/* practice_picture.c */
Well practice_well(const PracticeScreen *self, const Canvas *canvas);
void paint_practice(const Screen *screen, Canvas *canvas);

/* notes_panel.c */
void paint_notes_panel(const PracticeScreen *self, Canvas *canvas, Well well, RECT wing,
                       int chain_in_reach);

/* queue_panel.c: how many pieces NEXT shows, and the rest of a puzzle's pairs. */
int count_previews(const PracticeScreen *self);
void paint_later_pairs(const PracticeScreen *self, Canvas *canvas, RECT next);

/* chain_in_reach.c. Returns the steps of the chain that it has marked, or 0. */
int paint_chain_in_reach(const PracticeScreen *self, Canvas *canvas, Well well);
