#include "lines_features.h"

#include "lines_perfect.h"

enum { WALL_HEIGHT = 2 * STACK_HEIGHT };

/* Measurements of a stack, with a wall added at each side, so column x is at index x + 1. */
typedef struct {
    RowMask filled[1 + STACK_LANES + 1];
    RowMask shaded[1 + STACK_LANES + 1]; /* filled, or under a filled cell */
    int heights[1 + BOARD_WIDTH + 1];
    int lowest, highest;
    RowMask holed;               /* rows with a shaded empty cell */
    RowMask gaps_low, gaps_high; /* the two bits of each row's count of gaps, or 0 for over 3 */
} StackProfile;

static int wait_for(const PieceQueue *queue, int used, Tile kind)
{
    for (int i = used; i < queue->count; i++)
        if (queue->kinds[i] == kind)
            return min_int(i - used, KNOWN_WAITS - 1);
    const int in_bag = __builtin_popcount(queue->bag);
    const int further = queue->bag >> kind & 1 ? in_bag / 2 : in_bag + PIECE_KINDS / 2;
    return KNOWN_WAITS + min_int(max_int(queue->count - used, 0) + further, GUESSED_WAITS - 1);
}

FeatureContext feature_context(const PieceQueue *queue, int used, bool under_fire)
{
    return (FeatureContext){wait_for(queue, used, TILE_T), wait_for(queue, used, TILE_I),
                            under_fire};
}

static uint16_t *add(uint16_t *end, int feature)
{
    *end = (uint16_t)feature;
    return end + 1;
}

static void measure_stack(StackProfile *profile, const BitStack *stack)
{
    RowMask ones = 0, twos = 0, more = 0, holed = 0;
    int lowest = STACK_HEIGHT - WELL_ROWS, highest = 0;
#pragma GCC unroll 10
    for (int x = 0; x < BOARD_WIDTH; x++) {
        const RowMask filled = stack->columns[x], shaded = filled | -filled;
        profile->filled[x + 1] = filled;
        profile->shaded[x + 1] = shaded;
        profile->heights[x + 1] = rows_height(filled);
        lowest = min_int(lowest, rows_height(filled));
        highest = max_int(highest, rows_height(filled));
        holed |= shaded ^ filled;
        const RowMask carry = ones & ~filled;
        more |= twos & carry;
        twos ^= carry;
        ones ^= ~filled;
    }
    for (int wall = 0; wall <= BOARD_WIDTH + 1; wall += BOARD_WIDTH + 1) {
        profile->filled[wall] = profile->shaded[wall] = ~0U;
        profile->heights[wall] = WALL_HEIGHT;
    }
    profile->lowest = lowest;
    profile->highest = highest;
    profile->holed = holed;
    profile->gaps_low = ones & ~more;
    profile->gaps_high = twos & ~more;
}

static int gaps_in(const StackProfile *profile, RowMask row)
{
    return ((profile->gaps_low & row) != 0) + 2 * ((profile->gaps_high & row) != 0);
}

static int height_class(int height)
{
    return min_int(height, HEIGHTS - 1);
}

static int row_count(RowMask rows)
{
    rows -= rows >> 1 & 0x55555555; /* SSE2 has no instruction for this, and libgcc's is a call */
    rows = (rows & 0x33333333) + (rows >> 2 & 0x33333333);
    return min_int((int)(((rows + (rows >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24), ROW_COUNTS - 1);
}

static uint16_t *add_surface(uint16_t *end, const StackProfile *profile, int lift, bool under_fire)
{
    const int *const heights = profile->heights + 1;
    int before = 0;
#pragma GCC unroll 10
    for (int x = 0; x < BOARD_WIDTH; x++) {
        end = add(end, FEATURE_RISE + x * RISES + min_int(heights[x] - profile->lowest, RISES - 1));
        const int step = clamp_int(heights[x] - heights[x - 1] + STEPS / 2, 0, STEPS - 1);
        if (x >= 2)
            end = add(end, FEATURE_SURFACE + ((x - 2) * STEPS + before) * STEPS + step);
        before = step;
    }
    const int *const entry = heights + ENTRY_X - 1;
    const int middle = max_int(max_int(entry[0], entry[1]), max_int(entry[2], entry[3]));
    end = add(end, FEATURE_LOWEST + height_class(profile->lowest + lift));
    end = add(end, FEATURE_HIGHEST + under_fire * HEIGHTS + height_class(profile->highest + lift));
    return add(end, FEATURE_MIDDLE + height_class(middle + lift));
}

/* Classifies the column beside a hole in row y. 0 to 3 mean that its top is 3 or more, 2, 1 or 0
 * rows below the hole. 4 means that it has a block in that row, and 5 that it has a hole there
 * too. */
static int hole_side(const StackProfile *profile, int column, int y)
{
    const int rise = clamp_int(profile->heights[column] - y + 3, 0, 4);
    return rise + ((profile->shaded[column] & ~profile->filled[column] & row_bit(y)) != 0);
}

/* Adds detailed features for each column's highest hole, and then counts of the rows that have
 * holes. */
static uint16_t *add_holes(uint16_t *end, const StackProfile *profile)
{
    unsigned columns = 0;
#pragma GCC unroll 10
    for (int i = 1; i <= BOARD_WIDTH; i++)
        columns |= (unsigned)(profile->shaded[i] != profile->filled[i]) << i;
    RowMask roofed = 0;
    for (; columns; columns &= columns - 1) {
        const int i = __builtin_ctz(columns);
        const RowMask holes = profile->shaded[i] ^ profile->filled[i], hole = holes & -holes;
        const int y = rows_height(holes) - 1, cover = profile->heights[i] - y - 1;
        const int sides = hole_side(profile, i - 1, y) * HOLE_SIDES + hole_side(profile, i + 1, y);
        const bool deep = holes & hole << 1;
        end = add(end, FEATURE_HOLE + (sides * 3 + min_int(cover, 3) - 1) * 2 + deep);
        const RowMask higher = profile->holed & (hole - 1);
        const int rank = (higher != 0) + ((higher & (higher - 1)) != 0);
        end = add(end, FEATURE_COVER + rank * COVERS + min_int(cover, COVERS) - 1);
        roofed |= holes & profile->filled[i] << 1;
    }
    const RowMask one_gap = profile->gaps_low & ~profile->gaps_high;
    end = add(end, FEATURE_HOLED_ROWS + row_count(profile->holed));
    end = add(end, FEATURE_ROOFED_ROWS + row_count(roofed));
    return add(end, FEATURE_RAGGED_ROWS + row_count(profile->holed & ~one_gap));
}

static uint16_t *add_well(uint16_t *end, const StackProfile *profile)
{
#pragma GCC unroll 4
    for (int i = 0; i < WELL_ROWS; i++) {
        const RowMask row = row_bit(profile->lowest + i);
        const bool holed = profile->holed & row;
        end = add(end, FEATURE_WELL_ROW + (i * GAPS + gaps_in(profile, row)) * 2 + holed);
    }
    const RowMask one_gap = profile->gaps_low & ~profile->gaps_high;
    const int ready = __builtin_clz(~(one_gap << profile->lowest) | 1);
    return add(end, FEATURE_READY_ROWS + min_int(ready, ROW_COUNTS - 1));
}

/* Places for a T that points down, with and without the roof that makes it a spin. Shifting a
 * column left looks at the cell above, and right at the cell below. */
static uint16_t *add_flat_slots(uint16_t *end, const StackProfile *profile)
{
    const RowMask *const filled = profile->filled, *const shaded = profile->shaded;
    RowMask bare = 0, roofed = 0;
    for (int i = 2; i < BOARD_WIDTH; i++) {
        const RowMask left = filled[i - 1], right = filled[i + 1];
        const RowMask notch = ~(left | right) & (left & right & ~shaded[i]) >> 1;
        bare |= notch & ~(shaded[i - 1] | shaded[i + 1]);
        roofed |= notch & ((left << 1 & ~shaded[i + 1]) | (right << 1 & ~shaded[i - 1]));
    }
    const RowMask slots[] = {bare, roofed};
    for (int has_roof = 0; has_roof < 2; has_roof++) {
        const RowMask row = slots[has_roof] & -slots[has_roof];
        const int shape = has_roof * 2 + (gaps_in(profile, row) == 3);
        add(end, FEATURE_FLAT_SLOT + shape * GAPS + gaps_in(profile, row << 1));
        end += row != 0;
    }
    return end;
}

/* Finds slots for an upright T in column i, with its stem towards i + way, of the kind that the
 * last SRS kick drops it into for a T-spin triple. */
static inline RowMask upright_slots(const StackProfile *profile, int i, int way)
{
    const RowMask back = profile->filled[i - way], own = profile->filled[i];
    const RowMask front = profile->filled[i + way];
    const RowMask ledge = profile->shaded[i + way] | profile->shaded[i + 2 * way];
    const RowMask room = ~(own | own << 1 | own << 2 | front | ledge << 2) & ~own >> 1;
    return room & front << 1 & back << 1 & back >> 1;
}

static uint16_t *add_upright_slots(uint16_t *end, const StackProfile *profile)
{
    RowMask slots = 0, roofed = 0;
    for (int i = 1; i <= BOARD_WIDTH - 2; i++) {
        const RowMask right = upright_slots(profile, i, 1),
                      left = upright_slots(profile, i + 2, -1);
        slots |= right | left;
        roofed |= (right & profile->filled[i] << 3) | (left & profile->filled[i + 2] << 3);
    }
    if (!slots)
        return end;
    const RowMask row = roofed ? roofed & -roofed : slots & -slots;
    const int shape =
        (roofed != 0) * 4 + (gaps_in(profile, row >> 1) == 1) * 2 + (gaps_in(profile, row) == 2);
    return add(end, FEATURE_UPRIGHT_SLOT + shape * GAPS + gaps_in(profile, row << 1));
}

/* How many pieces short of a perfect clear it is, if it could be on the way to one. */
static uint16_t *add_perfect(uint16_t *end, const StackProfile *profile,
                             const LinesPosition *position)
{
    if (profile->highest > PERFECT_ROWS || position->lift + position->incoming > 0)
        return end;
    const int pieces = perfect_pieces_for(&position->stack, PERFECT_ROWS);
    return pieces ? add(end, FEATURE_PERFECT + pieces - 1) : end;
}

void features_find(ActiveFeatures *features, const LinesPosition *position,
                   const FeatureContext *context)
{
    StackProfile profile;
    measure_stack(&profile, &position->stack);
    const Streak streak = position->streak;
    uint16_t *end = features->items;
    end = add(end, FEATURE_SPARE + (int)position->spare);
    end = add(end, FEATURE_STREAK + (streak.difficult > 0) * COMBOS +
                       min_int(streak.clears, COMBOS - 1));
    end = add(end, FEATURE_T_WAIT + context->t_wait);
    end = add(end, FEATURE_I_WAIT + context->i_wait);
    end = add(end, FEATURE_UNDER_FIRE + context->under_fire);
    end = add_surface(end, &profile, position->lift + position->incoming, context->under_fire);
    end = add_well(end, &profile);
    end = add_holes(end, &profile);
    end = add_flat_slots(end, &profile);
    end = add_upright_slots(end, &profile);
    end = add_perfect(end, &profile, position);
    features->count = (int)(end - features->items);
}
