/* The practice screen's state, and what its files offer each other. */
#pragma once

#include "win32/mouse_play.h"
#include "win32/paint/match_painter.h"
#include "win32/studio/advice.h"
#include "win32/studio/hint_bot.h"
#include "win32/studio/studio.h"

typedef struct {
    Screen screen;
    Work *work;         /* first on the shelf, which does not change while this screen is open */
    Practice *practice; /* that work's */
    Effects effects;
    bool in_menu; /* the arrows work the buttons, not the piece */
    Wide status;  /* until the position changes. When it is empty, status_line chooses one. */
    PuzzleVerdict verdict;
    TargetVerdict target_verdict;
    int finesse_faults;
    MousePlay mouse; /* in the course's puzzles and in drills. Elsewhere the mouse paints. */
    Advice advice;
    HintBot hint_bot;
    ClearInReach reach;
    struct {
        Play play;
        Effects effects;
    } filmed; /* the chain that is being saved as a GIF */
} PracticeScreen;

extern const ScreenType practice_screen_type;

/* Shows the first work on the shelf. NULL when memory runs out. */
PracticeScreen *practice_screen_open(App *app);

void note_position_changed(PracticeScreen *self);
void note_edited(PracticeScreen *self); /* the same, and the advice is dropped */

static inline bool is_course_puzzle(const PracticeScreen *self)
{
    return practice_course_number(self->practice) != NOT_IN_COURSE;
}

static inline bool is_drill(const PracticeScreen *self)
{
    return self->work->kind == WORK_DRILL;
}

static inline bool is_seed_drill(const PracticeScreen *self)
{
    return is_drill(self) && self->work->number == SEED_DRILL;
}

static inline bool has_goal(const PracticeScreen *self)
{
    return practice_goal(self->practice).kind != GOAL_NONE;
}

/* tools.c: the commands. `go_to_position` takes the IDM_ of undo, redo, restart or a page's
 * turn. */
extern const MenuBarCommand tool_commands[];
ScreenAction go_to_position, open_next_puzzle;
bool has_next_puzzle(const PracticeScreen *self);

/* editing.c and copying.c */
ScreenAction edit_position, edit_pages, copy_as_link; /* each takes the IDM_ of its command */
ScreenAction copy_picture, save_chain_gif;

/* tool_buttons.c */
void tools_list_items(const Screen *screen, Menu *menu);

/* seed_drill.c. Both take a SeedChoice, and bring another seed. */
typedef enum {
    SEED_CHOICE_STEPS,
    SEED_CHOICE_SHAPE,
    SEED_CHOICE_PIECES,
    SEED_CHOICE_ANOTHER
} SeedChoice;
ScreenAction take_seed_choice;
void step_seed_choice(Screen *screen, int choice, int direction);

/* advice.c */
ScreenAction advice_hint, advice_solve, advice_play_move;
void advice_turn_solution(PracticeScreen *self, int direction);
void advice_think(PracticeScreen *self, Millis passed);
void advice_compare(PracticeScreen *self, Move played, Move better); /* from a review */
void advice_drop(PracticeScreen *self);
int advice_solution_count(const PracticeScreen *self); /* 0 unless they are shown */

static inline bool advice_is_solving(const PracticeScreen *self)
{
    return self->advice.search_state == SEARCH_RUNS;
}

/* Thinks for a few milliseconds, and says whether the search has ended. */
bool think_for_a_slice(bool (*think)(void *search), void *search);
bool plan_search_slice(PlanSearch *search);

/* clear_in_reach.c */
void clear_in_reach_think(PracticeScreen *self);
void clear_in_reach_drop(ClearInReach *reach);

/* chance_screen.c. Asks for a pattern, and then shows how many of its queues clear the field. */
ScreenAction ask_for_chance;

/* practice_picture.c */
Well practice_well(const PracticeScreen *self, const Canvas *canvas);
void paint_practice(const Screen *screen, Canvas *canvas);

/* status_line.c. `*is_news` is false for the usual words of guidance. */
Wide status_line(const PracticeScreen *self, bool *is_news);

/* outlines.c */
void paint_target(const PracticeScreen *self, Canvas *canvas, Well well);
void paint_plan(const PracticeScreen *self, Canvas *canvas, Well well, const Plan *plan, int moves);

/* notes_panel.c */
void paint_notes_panel(const PracticeScreen *self, Canvas *canvas, Well well, RECT wing,
                       int steps_in_reach);

/* queue_panel.c: how many pieces NEXT shows, and the rest of a puzzle's pairs. */
int count_previews(const PracticeScreen *self);
void paint_later_pairs(const PracticeScreen *self, Canvas *canvas, RECT next);

/* chain_in_reach.c. Returns the steps of the chain that it has marked, or 0. */
int paint_chain_in_reach(const PracticeScreen *self, Canvas *canvas, Well well);
