#include "otoshimono/course.h"

typedef struct {
    PuzzleGoal goal;
    const char *queue, *rows;
} Puzzle;

/* clang-format off */
static const Puzzle puzzles[COURSE_PUZZLES] = {
    /* First pops */
    [0] = {{GOAL_CLEAR, .target = TARGET_ALL}, "RR",
        "....RR\n"},
    [1] = {{GOAL_CLEAR, .target = TARGET_ALL}, "BR",
        ".R..B.\n"
        ".R..B.\n"
        ".R..B.\n"},
    [2] = {{GOAL_COLOURS_AT_ONCE, 2, .or_more = true}, "GY",
        "YY....\n"
        "Y##..G\n"
        "###.GG\n"},
    [3] = {{GOAL_CHAIN, 2, .or_more = true}, "RY",
        ".B....\n"
        ".RB...\n"
        ".RB...\n"
        ".RB...\n"},

    /* Stairs */
    [4] = {{GOAL_CHAIN, 2, .or_more = true}, "BY RY",
        ".RB...\n"
        ".RB...\n"
        ".RB...\n"},
    [5] = {{GOAL_CHAIN, 3, .or_more = true}, "GB RY",
        ".RBG..\n"
        ".RBG..\n"
        ".RBG..\n"},
    [6] = {{GOAL_CHAIN, 3, .or_more = true}, "BB GG RR",
        ".RBG..\n"
        ".RBG..\n"},
    [7] = {{GOAL_CHAIN, 4, .or_more = true}, "YG YB RR",
        ".YBGR.\n"
        ".YBGR.\n"
        ".YBGR.\n"},

    /* Sandwiches */
    [8] = {{GOAL_CHAIN, 2, .or_more = true}, "YR",
        "B.....\n"
        "R.....\n"
        "RR....\n"
        "BBB...\n"},
    [9] = {{GOAL_CHAIN, 2, .or_more = true}, "YB YR",
        ".....R\n"
        "....RR\n"
        "...BBB\n"},
    [10] = {{GOAL_CHAIN, 3, .or_more = true}, "GB YR",
        ".RBG..\n"
        "RBGY..\n"
        "RBGY..\n"},
    [11] = {{GOAL_CHAIN, 4, .or_more = true}, "GG YB BR",
        ".B....\n"
        ".RB.Y.\n"
        "RBGY#.\n"
        "RBGY#.\n"},

    /* GTR */
    [12] = {{GOAL_CHAIN, 2, .or_more = true}, "YB",
        "BR....\n"
        "BBR...\n"
        "RRY...\n"},
    [13] = {{GOAL_CHAIN, 3, .or_more = true}, "RY RB GB",
        "BB....\n"
        "RRYYY.\n"},
    [14] = {{GOAL_CHAIN, 4, .or_more = true}, "GY RB",
        "BR....\n"
        "BBRYY.\n"
        "RRYGGG\n"},
    [15] = {{GOAL_CHAIN, 5, .or_more = true}, "GB GG",
        "G.....\n"
        "BRY.G.\n"
        "BBRYY.\n"
        "RRYGGG\n"},

    /* JAMA and KATA */
    [16] = {{GOAL_CLEAR, .target = TARGET_GARBAGE}, "YR",
        ".#....\n"
        "#R....\n"
        "RR#...\n"},
    [17] = {{GOAL_CLEAR, .target = TARGET_GREEN}, "RR YG",
        "....RR\n"
        "######\n"
        "###GGG\n"},
    [18] = {{GOAL_CHAIN, 2, .or_more = true}, "YR RR",
        ".....B\n"
        "....R#\n"
        "...BBB\n"},
    [19] = {{GOAL_CLEAR, .target = TARGET_GARBAGE}, "YR YB",
        "R.....\n"
        "RRHBBB\n"},
    [20] = {{GOAL_CLEAR, .target = TARGET_GARBAGE}, "RR YR",
        "....RH\n"},
    [21] = {{GOAL_CHAIN, 2, .or_more = true}, "GY YY",
        "HY....\n"
        "GGG...\n"},
    [22] = {{GOAL_CHAIN, 4, .or_more = true}, "YY RY",
        "YBG...\n"
        "#RBG..\n"
        "#RBG..\n"
        "#RBG..\n"},
    [23] = {{GOAL_CHAIN_AND_CLEAR, 4, .or_more = true}, "YR RB GG BB",
        "BB.YY.\n"
        "RRYGGG\n"},

    /* Lines: the moves */
    [24] = {{GOAL_LINES, 4, .or_more = true}, "I",
        "#########.\n"
        "#########.\n"
        "#########.\n"
        "#########.\n"},
    [25] = {{.kind = GOAL_PERFECT_CLEAR}, "SI",
        ".#########\n"
        ".#########\n"
        ".#########\n"
        ".#########\n"},
    [26] = {{GOAL_LINES, 2, .or_more = true}, "OO",
        "##........\n"
        "....######\n"
        "....######\n"},

    /* T-spins and kicks */
    [27] = {{GOAL_SPIN, 2, .or_more = true}, "T",
        "##........\n"
        "#...######\n"
        "##.#######\n"},
    [28] = {{GOAL_SPIN, 2, .or_more = true}, "OT",
        "######...#\n"
        "#######.##\n"},
    [29] = {{GOAL_SPIN, 2, .or_more = true}, "TI",
        "######....\n"
        "##..######\n"
        "#...######\n"
        "##.#######\n"},
    [30] = {{GOAL_LINES, 2, .or_more = true}, "S",
        "####..####\n"
        "###..#####\n"},
    [31] = {{GOAL_LINES, 2, .or_more = true}, "J",
        "###.######\n"
        "###...####\n"},
    [32] = {{GOAL_SPIN, 3, .or_more = true}, "T",
        "##........\n"
        "#.........\n"
        "#.########\n"
        "#..#######\n"
        "#.########\n"},

    /* Perfect clears */
    [33] = {{.kind = GOAL_PERFECT_CLEAR}, "JJ",
        "###....###\n"
        "###....###\n"},
    [34] = {{.kind = GOAL_PERFECT_CLEAR}, "JSL",
        "#######...\n"
        "#######...\n"
        "#######...\n"
        "#######...\n"},
    [35] = {{.kind = GOAL_PERFECT_CLEAR}, "TILJS",
        "###.....##\n"
        "###....###\n"
        "###...####\n"
        "###....###\n"},
};
/* clang-format on */

void course_position(int number, Position *position)
{
    const Puzzle *const puzzle = &puzzles[number];
    *position = (Position){.family = number < COURSE_CHAIN_PUZZLES ? FAMILY_CHAINS : FAMILY_LINES,
                           .goal = puzzle->goal};
    grid_read(text_of(puzzle->rows), position_format(position->family), position->cells);
    position_read_queue(position, text_of(puzzle->queue));
}
