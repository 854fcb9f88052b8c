/* A goal as the three characters of an IPS link: its kind, target and number. u03 is a chain of
 * exactly three steps. */
#include "chain_link.h"

/* For each kind, the letters for "exactly" and for "or more". */
static const char kind_letters[GOAL_KINDS][2] = {
    [GOAL_CLEAR] = {'2', '2'},           [GOAL_COLOURS] = {'a', 'b'},
    [GOAL_BLOCKS] = {'c', 'd'},          [GOAL_CHAIN] = {'u', 'v'},
    [GOAL_CHAIN_AND_CLEAR] = {'w', 'x'}, [GOAL_COLOURS_AT_ONCE] = {'E', 'F'},
    [GOAL_BLOCKS_AT_ONCE] = {'G', 'H'},  [GOAL_GROUPS_AT_ONCE] = {'I', 'J'},
    [GOAL_GROUP_SIZE] = {'Q', 'R'},
};

GoalCode goal_code(const PuzzleGoal *goal)
{
    return (GoalCode){{kind_letters[goal->kind][goal->or_more], CHAIN_DIGITS[goal->target],
                       CHAIN_DIGITS[goal->number]}};
}

bool goal_read(Text code, PuzzleGoal *goal)
{
    if (code.length != GOAL_CODE_LENGTH)
        return false;
    const int target = digit_value(CHAIN_DIGITS, code.start[1]);
    const int number = digit_value(CHAIN_DIGITS, code.start[2]);
    if (target < 0 || target >= TARGET_COUNT || number < 0)
        return false;
    for (GoalKind kind = GOAL_CLEAR; kind <= GOAL_GROUP_SIZE; kind++) {
        const bool exactly = code.start[0] == kind_letters[kind][0];
        if (exactly || code.start[0] == kind_letters[kind][1]) {
            *goal = (PuzzleGoal){kind, number, !exactly, (GoalTarget)target};
            return true;
        }
    }
    return false;
}
