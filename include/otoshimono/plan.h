/* study: a plan is a hint or a solution: some moves from one position of a Practice. It stays good
 * while the player follows it, and again when they undo a move that did not. */
#pragma once

#include "otoshimono/perfect_clear.h"
#include "otoshimono/practice.h"

enum { PLAN_MOST_MOVES = PC_MOST_PIECES, PLAN_MOST_CELLS = PLAN_MOST_MOVES * PIECE_CELLS };
enum { PLAN_LEFT = -1 };

/* Zeroed, it is no plan for any position. */
typedef struct {
    uint32_t from; /* the serial number of the snapshot that it starts from */
    int count;
    Move moves[PLAN_MOST_MOVES];
} Plan;

/* A block that a move will place, in the field as it is now. */
typedef struct {
    uint8_t x, y;
    uint8_t block; /* a Cell or a Tile */
    uint8_t move;  /* 0 for the next */
} PlanCell;

Plan plan_begin(const Practice *practice); /* with no moves, from the present position */

/* The moves with which a fumen answers its quiz. There are none unless that page is untouched. */
Plan plan_of_quiz(const Practice *practice);

/* How many of its moves have been made, or PLAN_LEFT when anything else has happened since. */
int plan_moves_made(const Plan *plan, const Practice *practice);
const Move *plan_next_move(const Plan *plan, const Practice *practice); /* or NULL */
bool plan_needs_hold(const Plan *plan, const Practice *practice);       /* before the next move */

/* Returns how many cells there are. A piece that comes after a line clear is drawn with those rows
 * still in place. Pairs are drawn as far as the first pop or fall of garbage. */
int plan_lay_out(const Plan *plan, const Practice *practice, PlanCell cells[PLAN_MOST_CELLS]);

bool plan_play_move(const Plan *plan, Practice *practice);

/* Both are false once the position that it starts from has itself been undone. */
bool plan_has_start(const Plan *plan, const Practice *practice);
bool plan_return_to_start(const Plan *plan, Practice *practice);

/* Whether garbage that is waiting would fall during the plan. Call it before any move of the plan
 * is made. */
bool plan_meets_garbage(const Plan *plan, const Practice *practice);

/* The game after the plan's moves, for the CPU to search: nothing floats, and it knows only the
 * pieces that are in sight now. False when none of those is left. Call it before any move of the
 * plan is made. */
bool plan_outcome(const Plan *plan, const Practice *practice, Play *play);

/* A link that plays the plan. Its text is NULL if the plan's start is no longer in the history. */
WrittenLink plan_copy(const Plan *plan, const Practice *practice);

/* Finding plans: for a puzzle's goal, or in Lines without a goal for a perfect clear. */

typedef enum {
    SEEK_FIRST, /* stops at one plan; without a goal it uses only the pieces in sight */
    SEEK_ALL,   /* finds them all, and may use the whole of a typed queue */
} Seek;

typedef struct PlanSearch PlanSearch;

/* Sets `*opened` only when it reports SOLVER_READY. */
SolverStatus plan_search_open(PlanSearch **opened, const Practice *practice, Seek seek);
void plan_search_close(PlanSearch *search); /* accepts NULL */

/* Thinks for well under a millisecond, and says whether the search has ended. */
bool plan_search_think(PlanSearch *search);
int plan_search_percent(const PlanSearch *search);

typedef struct {
    int count;
    bool more; /* there are more than a search can keep */
} PlansFound;

PlansFound plan_search_found(const PlanSearch *search);
Plan plan_search_plan(const PlanSearch *search, int index);

/* For Lines: a fumen with a page for each plan, on which all its pieces lie in the field. */
WrittenLink plan_search_copy(const PlanSearch *search);
WrittenLink pc_copy_solutions(PcFinder *finder, const Board *start);

/* Fills in the board and the rules. The caller sets the aim and the pattern. */
void practice_pc_question(const Practice *practice, PcQuestion *question);
