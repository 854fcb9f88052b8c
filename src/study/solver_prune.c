/* A block never changes its column, so a group takes its blocks from a run of neighbouring columns.
 * The bounds here count each colour by column, and let the blocks to come go wherever they help. */
#include "solver_prune.h"

#include "goal.h"

enum { GROUP = USUAL_MINIMUM };

/* One colour's blocks in each column, up to the last column that has any. */
typedef struct {
    int16_t counts[sizeof(Lanes) / sizeof(int16_t)];
    int end;
} ColumnCounts;

/* The most groups that the columns from `x` on can give, with `held` blocks joined on from the left
 * and `spare` ones to come. At an empty column, an unfinished group is either given up or carried
 * on by one spare block. So the counts 2 0 0 2 give no group with one spare, and one with two. */
static int most_groups(const ColumnCounts *columns, int x, int held, int spare)
{
    for (; x < columns->end && (columns->counts[x] || held % GROUP == 0); x++)
        held += columns->counts[x];
    if (x == columns->end)
        return (held + spare) / GROUP;
    const int given_up = most_groups(columns, x + 1, held - held % GROUP, spare);
    return spare ? max_int(given_up, most_groups(columns, x + 1, held + 1, spare - 1)) : given_up;
}

/* The fewest blocks to add so that every block from column `x` on can be in a group. */
static int fewest_to_clear(const ColumnCounts *columns, int x, int held)
{
    for (; x < columns->end && (columns->counts[x] || held == 0); x++)
        held += columns->counts[x];
    const int lacking = max_int(GROUP - held, 0);
    if (x == columns->end)
        return held ? lacking : 0;
    return min_int(lacking + fewest_to_clear(columns, x + 1, 0),
                   1 + fewest_to_clear(columns, x + 1, held + 1));
}

/* The most that a position could still pop. */
typedef struct {
    int groups;
    unsigned colours;
    int target_groups, target_blocks, largest_target_group;
    bool can_clear;
} Supply;

/* Adds what one colour could still give. Its columns are counted one by one only when an empty
 * column parts them. */
static void add_colour(Supply *supply, const SolverPuzzle *puzzle, const SolverNode *node,
                       Cell colour)
{
    const FieldBits blocks = planes_colour(&node->field, colour);
    const int spare = puzzle->queue[node->depth].to_come[colour];
    const int stock = bits_count(blocks) + spare;
    const bool is_target = puzzle->targets >> colour & 1;
    const unsigned used = bits_columns_used(blocks);
    int groups = stock / GROUP;
    bool can_clear = !used || groups > 0;
    const unsigned run_starts = used & ~(used << 2);
    if (run_starts & (run_starts - 1)) {
        ColumnCounts columns = {.end = (33 - __builtin_clz(used)) / 2};
        _mm_storeu_si128((__m128i *)columns.counts, (__m128i)bits_count_by_column(blocks));
        groups = most_groups(&columns, 0, 0, spare);
        if (is_target && goal_wants_clear(&puzzle->goal))
            can_clear = fewest_to_clear(&columns, 0, 0) <= spare;
    }
    supply->groups += groups;
    supply->colours |= (unsigned)(groups > 0) << colour;
    if (!is_target)
        return;
    supply->can_clear &= can_clear;
    supply->target_groups += groups;
    supply->target_blocks += groups ? stock : 0;
    supply->largest_target_group = max_int(supply->largest_target_group, groups ? stock : 0);
}

static Supply supply_of(const SolverPuzzle *puzzle, const SolverNode *node)
{
    Supply supply = {.can_clear = true};
    for (unsigned left = puzzle->colours; left; left &= left - 1)
        add_colour(&supply, puzzle, node, (Cell)__builtin_ctz(left));
    if (puzzle->targets >> CELL_JAMA & 1)
        supply.target_blocks +=
            bits_count(planes_garbage(&node->field)) + puzzle->queue[node->depth].garbage_to_come;
    return supply;
}

bool solver_is_hopeless(const SolverPuzzle *puzzle, const SolverNode *node)
{
    const PuzzleGoal *const goal = &puzzle->goal;
    const GoalProgress *const progress = &node->progress;
    if (progress->met_at_once)
        return false;
    const Supply supply = supply_of(puzzle, node);
    switch (goal->kind) {
    case GOAL_CLEAR:
        return !supply.can_clear;
    case GOAL_COLOURS:
        return __builtin_popcount(progress->colours | supply.colours) < goal->number ||
               (!goal->or_more && __builtin_popcount(progress->colours) > goal->number);
    case GOAL_BLOCKS:
        return progress->removed + supply.target_blocks < goal->number ||
               (!goal->or_more && progress->removed > goal->number);
    case GOAL_CHAIN:
        return supply.groups < goal->number;
    case GOAL_CHAIN_AND_CLEAR:
        return supply.groups < goal->number || !supply.can_clear;
    case GOAL_COLOURS_AT_ONCE:
        return __builtin_popcount(supply.colours) < goal->number;
    case GOAL_BLOCKS_AT_ONCE:
        return supply.target_blocks < goal->number;
    case GOAL_GROUPS_AT_ONCE:
        return supply.target_groups < goal->number;
    case GOAL_GROUP_SIZE:
        return supply.largest_target_group < goal->number;
    default:
        return false;
    }
}

/* The cells in which a new block would join at least one, two or three of its colour. */
typedef struct {
    FieldBits one, two, three;
} Contacts;

HOT Contacts contacts_of(FieldBits own, Joins joins)
{
    const FieldBits below = own << 1, left = bits_rightwards(own), right = bits_leftwards(own);
    const FieldBits two_sides = (below & (left | right)) | (left & right);
    const FieldBits middles = joins_at_least_two(joins) & own;
    const FieldBits by_pair = bits_around(own & joins_at_least_one(joins));
    const FieldBits by_triple = bits_around(middles | (bits_around(middles) & own));
    return (Contacts){below | left | right, two_sides | by_pair,
                      by_triple | (by_pair & two_sides) | (below & left & right)};
}

/* The placements that face this way, with their axis in a column that has one of the cells. The
 * shifts spread two bits a column out to four. */
HOT PlacementSet placements_at(FieldBits cells, Facing facing)
{
    PlacementSet set = bits_columns_used(cells);
    set = (set | set << 8) & 0x00FF00FF;
    set = (set | set << 4) & 0x0F0F0F0F;
    set = (set | set << 2) & EVERY_COLUMN;
    return set << facing;
}

HOT FieldBits whole_columns(FieldBits cells)
{
    return (FieldBits)(cells != 0);
}

/* Every placement that pops something, on a field where nothing is ready to pop by itself. */
static PlacementSet popping_moves(const FieldPlanes *field, const PlaneRules *rules,
                                  PairColours colours)
{
    const Joins joins = planes_joins(field, rules);
    const Contacts axis = contacts_of(planes_colour(field, colours.axis), joins);
    const FieldBits lower = planes_tops(field), upper = lower << 1;
    if (colours.axis == colours.child) {
        const FieldBits two = lower & axis.two, one = whole_columns(lower & axis.one);
        const FieldBits upright = two | (upper & axis.two) | (upper & axis.one & one);
        const FieldBits flat = (lower & axis.three) | bits_leftwards(lower & axis.three) |
                               (lower & bits_leftwards(lower) & (two | bits_leftwards(two))) |
                               (one & bits_leftwards(one));
        return placements_at(upright, CHILD_UP) | placements_at(flat, CHILD_RIGHT);
    }
    const Contacts child = contacts_of(planes_colour(field, colours.child), joins);
    const FieldBits by_axis = lower & axis.three, by_child = lower & child.three;
    return placements_at(by_axis | (upper & child.three), CHILD_UP) |
           placements_at(by_axis | bits_leftwards(by_child), CHILD_RIGHT) |
           placements_at(by_child | (upper & axis.three), CHILD_DOWN) |
           placements_at(by_axis | bits_rightwards(by_child), CHILD_LEFT);
}

PlacementSet solver_finishing_moves(const SolverPuzzle *puzzle, const SolverNode *node)
{
    /* Only a pop brings a goal nearer, unless it asks for a chain of no steps. Before the first
     * move, the goal may be met already, or the field be ready to pop. */
    const PuzzleGoal *const goal = &puzzle->goal;
    const PlacementSet moves = solver_node_moves(puzzle, node);
    if (node->depth == 0 || (goal->number == 0 && goal->kind != GOAL_CLEAR))
        return moves;
    return moves & popping_moves(&node->field, &puzzle->rules, puzzle->queue[node->depth].colours);
}
