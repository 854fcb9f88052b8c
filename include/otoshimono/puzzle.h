/* study: a position, the pieces that are to come, and what a puzzle asks of them. Links, puzzles,
 * the solver and practice hand each other a Position: a value that belongs to one family. */
#pragma once

#include "otoshimono/setup.h"

enum { MOST_STEPS = 2000, GOAL_CODE_LENGTH = 3 };

/* n is the goal's number. "Target" blocks are those that its target names. */
typedef enum {
    GOAL_NONE,
    GOAL_CLEAR,           /* leave no target block */
    GOAL_COLOURS,         /* pop n colours, over all moves */
    GOAL_BLOCKS,          /* remove n target blocks, over all moves */
    GOAL_CHAIN,           /* an n-chain */
    GOAL_CHAIN_AND_CLEAR, /* an n-chain that leaves no target block */
    GOAL_COLOURS_AT_ONCE, /* n colours in one step of a chain */
    GOAL_BLOCKS_AT_ONCE,  /* n target blocks in one step */
    GOAL_GROUPS_AT_ONCE,  /* n target groups in one step */
    GOAL_GROUP_SIZE,      /* a target group of n */
    GOAL_LINES,           /* from here on, for Lines: clear n lines, over all moves */
    GOAL_SPIN,            /* a full T-spin that clears n lines */
    GOAL_PERFECT_CLEAR,
    GOAL_KINDS
} GoalKind;

/* A colour has the number of its Cell. */
typedef enum {
    TARGET_ALL,
    TARGET_RED,
    TARGET_GREEN,
    TARGET_BLUE,
    TARGET_YELLOW,
    TARGET_PURPLE,
    TARGET_GARBAGE, /* JAMA and KATA */
    TARGET_COLOURED,
    TARGET_COUNT
} GoalTarget;

typedef struct {
    GoalKind kind;
    int number;
    bool or_more; /* otherwise exactly that number */
    GoalTarget target;
} PuzzleGoal;

typedef struct {
    char text[GOAL_CODE_LENGTH + 1];
} GoalCode;

/* As in an IPS link, such as u03. The code is empty for no goal, and for a goal of Lines. */
GoalCode goal_code(const PuzzleGoal *goal);
bool goal_read(Text code, PuzzleGoal *goal);

/* What has been done towards a goal. It starts as zeros. */
typedef struct {
    unsigned colours; /* bit c for each Cell c that has popped */
    int removed;      /* target blocks, or lines */
    int chain;        /* steps since the latest piece locked */
    /* A goal that needs a single pop or clear, such as a T-spin, has been met. */
    bool met_at_once;
} GoalProgress;

typedef enum ONE_BYTE { STEP_PAIR, STEP_GARBAGE, STEP_PIECE } StepKind;

/* One entry of a queue. */
typedef struct {
    StepKind kind;
    Tile piece;
    PairColours colours;
    bool placed;                  /* the pair is a recorded move, which went to `x` and `facing` */
    uint8_t x, facing;            /* the axis's column from 0, and a Facing */
    uint8_t garbage[FIELD_WIDTH]; /* JAMA that falls on each column */
} Step;

typedef struct {
    Family family;
    union {
        uint8_t cells[GRID_MOST_CELLS]; /* in the family's position_format, bottom row first */
        Field field;                    /* of FAMILY_CHAINS */
        Board board;                    /* of FAMILY_LINES */
    };
    Tile held;
    PuzzleGoal goal;
    bool allows_shapes; /* a queue that is read into it may have Fever's larger pairs */
    int step_count;
    Step steps[MOST_STEPS]; /* the piece in hand first */
} Position;

/* NULL for a family that has no positions. */
const GridFormat *position_format(Family family);

typedef struct {
    char text[4 * MOST_STEPS];
} QueueText;

typedef enum { QUEUE_OK, QUEUE_BAD_LETTER, QUEUE_HALF_A_PAIR, QUEUE_TOO_LONG } QueueFault;

typedef struct {
    QueueFault fault;
    size_t offset; /* in bytes */
} QueueProblem;

/* Reads `RG BY` (axis, then child) or `TIOL`, as the position's family asks. Case, spaces, commas
 * and full-width letters make no difference. A fault changes nothing. Where shapes are allowed, V
 * before a pair makes it a tall triple, H a wide one, and S a square, or with one colour a big. */
QueueProblem position_read_queue(Position *position, Text letters);
QueueText position_spell_queue(const Position *position);
void position_set_pieces(Position *position, const Tile *pieces, int count);

/* Whether a chain position's field or queue has a colour beyond the five of Tsu. */
bool position_has_extra_colours(const Position *position);

/* How many steps come before the first of Fever's larger pairs. */
int position_pairs_of_two(const Position *position);

Step step_of_pair(const Pair *pair); /* as a recorded move */

/* Where a recorded pair lands. False when the top of the field leaves it no room. */
bool step_landing(const Step *step, const Field *field, Pair *pair);

/* Lands it, and runs its chain under the rules of Tsu. False as for step_landing. */
bool step_play_pair(const Step *step, Field *field);

/* Blocks that would lie above the top row are lost. */
void step_drop_garbage(const Step *step, Field *field);

/* The drop of garbage that turns one field into the other. False when none does. */
bool step_find_garbage(Field field, const Field *after, Step *step);
