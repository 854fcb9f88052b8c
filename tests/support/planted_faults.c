#include "planted_faults.h"

#include "../../src/cpu/chain_steer.h"
#include "otoshimono/lines_stack.h"

#include <stdlib.h>

enum { UNWANTED = INT32_MIN };

typedef struct {
    int left, right; /* the pair's columns */
    int top;         /* of the higher of those, before any pop */
    int touches, steps, garbage_cleared;
} PairOutcome;

static int hits_to_clear(const FieldPlanes *board)
{
    return bits_count(planes_garbage(board)) + bits_count(planes_garbage(board) & board->code[1]);
}

static PairOutcome pair_outcome(const ChainGame *game, Move move)
{
    const PlaneRules rules = planes_rules(&game->rules.pop);
    const FieldPlanes before = planes_of(&game->field);
    FieldPlanes after = before;
    planes_drop_pair(&after, game->pair.colours, move.pair.x, move.pair.facing);
    const FieldBits added = after.coloured & ~before.coloured;
    const Lanes heights = bits_count_by_column(planes_occupied(&after));
    PairOutcome outcome = {
        move.pair.x - (move.pair.facing == CHILD_LEFT),
        move.pair.x + (move.pair.facing == CHILD_RIGHT),
        .touches = bits_count(joins_follow(planes_joins(&after, &rules), added) & before.coloured)};
    outcome.top = max_int(heights[outcome.left], heights[outcome.right]);
    outcome.steps = planes_run_chain(&after, &rules).steps;
    outcome.garbage_cleared = hits_to_clear(&after) < hits_to_clear(&before);
    return outcome;
}

/* Apart from its fault, the player likes to match colours and to keep low. */
static int pair_liking(TendencyKind kind, const ChainGame *game, Move move)
{
    const PairOutcome outcome = pair_outcome(game, move);
    const bool on_third = outcome.left <= FATAL_X && outcome.right >= FATAL_X;
    const int sense = 10 * outcome.touches - outcome.top * (on_third ? 2 : 1);
    switch (kind) {
    case TENDENCY_THIRD_COLUMN:
        return on_third && move.pair.facing != CHILD_UP ? sense : UNWANTED;
    case TENDENCY_COLOURS_APART:
        return outcome.touches == 0 ? sense : UNWANTED;
    case TENDENCY_EARLY_POPS:
        return outcome.steps > 0 ? sense : UNWANTED;
    case TENDENCY_TOWERS:
        return outcome.left >= FIELD_WIDTH - 2 && outcome.top <= FIELD_VISIBLE_HEIGHT &&
                       outcome.steps == 0
                   ? sense
                   : UNWANTED;
    case TENDENCY_GARBAGE_UNDUG:
        return outcome.garbage_cleared ? UNWANTED : sense;
    default:
        return outcome.steps > 0 ? UNWANTED : sense;
    }
}

static bool has_occasion(TendencyKind kind, Random *random, const ChainGame *game, Move good)
{
    switch (kind) {
    case TENDENCY_THIRD_COLUMN:
    case TENDENCY_COLOURS_APART:
        return random_below(random, 3) > 0;
    case TENDENCY_TOWERS:
    case TENDENCY_EARLY_POPS:
        return true;
    case TENDENCY_GARBAGE_UNDUG:
        return pair_outcome(game, good).garbage_cleared;
    case TENDENCY_ATTACKS_UNANSWERED: /* it goes on building, and so is the one to be attacked */
        return pair_outcome(game, good).steps > 1 &&
               (garbage_total(&game->common.incoming, NEVER) > 0 ||
                field_height(&game->field, FATAL_X) < FATAL_Y - 2);
    default:
        return false;
    }
}

static Move faulty_pair_move(TendencyKind kind, Random *random, const ChainGame *game, Move move)
{
    if (!has_occasion(kind, random, game, move))
        return move;
    int most = UNWANTED;
    for (PlacementSet left = steer_reach(&game->field, game->pair, game->rules.colours); left;
         left &= left - 1) {
        const Move other = placement_move(__builtin_ctz(left));
        const int liking = pair_liking(kind, game, other);
        if (liking > most) {
            most = liking;
            move = other;
        }
    }
    return move;
}

static int count_gaps(const BitStack *stack)
{
    int gaps = 0;
    for (int x = 0; x < BOARD_WIDTH; x++)
        gaps += rows_height(stack->columns[x]) - __builtin_popcount(stack->columns[x]);
    return gaps;
}

/* Apart from its fault, the player likes a low and level stack with no gaps. */
static int piece_liking(TendencyKind kind, const BitStack *before, PieceSpot spot)
{
    enum { LAST_X = BOARD_WIDTH - 1, DEEP_ENOUGH = 10 };
    BitStack after = *before;
    const int lines = stack_place(&after, spot);
    const bool covers = count_gaps(&after) > count_gaps(before);
    int sense = -2 * spot.y;
    for (int x = 1; x < BOARD_WIDTH; x++)
        sense -= min_int(abs(rows_height(after.columns[x]) - rows_height(after.columns[x - 1])), 3);
    if (covers != (kind == TENDENCY_HOLES))
        return UNWANTED;
    if (kind == TENDENCY_PEAKS)
        return spot.y < BOARD_VISIBLE_HEIGHT - 5 ? spot.y : UNWANTED;
    if (kind == TENDENCY_WELLS)
        return after.columns[0] == before->columns[0] &&
                       after.columns[LAST_X] == before->columns[LAST_X] &&
                       stack_height(before) < DEEP_ENOUGH
                   ? sense
                   : UNWANTED;
    return kind == TENDENCY_SINGLES ? sense + 20 * (lines == 1) : sense;
}

static Move faulty_piece_move(TendencyKind kind, Random *random, const LinesGame *game, Move move)
{
    static const int percents[TENDENCY_KINDS] = {[TENDENCY_HOLES] = 25,
                                                 [TENDENCY_PEAKS] = 50,
                                                 [TENDENCY_WELLS] = 100,
                                                 [TENDENCY_SINGLES] = 100};
    if (random_below(random, 100) >= percents[kind])
        return move;
    const BitStack stack = stack_of(&game->board);
    const Tile kinds[] = {game->piece.kind, game->held != TILE_NONE ? game->held : game->next[0]};
    int most = UNWANTED;
    for (int k = 0; k < COUNT_OF(kinds); k++) {
        Landings found;
        landings_find(&found, &stack, kinds[k], GRAVITY_LIGHT);
        for (const Landing *landing = found.items; landing < found.items + found.count; landing++) {
            const int liking =
                landing->tucked ? UNWANTED : piece_liking(kind, &stack, landing->spot);
            if (liking > most) {
                most = liking;
                move.lines.piece = spot_piece(landing->spot);
                move.lines.spin = SPIN_NONE;
            }
        }
    }
    return move;
}

Move with_planted_fault(TendencyKind kind, Random *random, const Play *play, Move good)
{
    return play_family(play) == FAMILY_CHAINS
               ? faulty_pair_move(kind, random, &play->engine.chains, good)
               : faulty_piece_move(kind, random, &play->engine.lines, good);
}
