#include "lines_features.h"

enum { WALL_HEIGHT = 2 * STACK_HEIGHT };

/* A stack between its walls, so column x is at x + 1. */
typedef struct {
    Rows filled[1 + STACK_LANES + 1];
    Rows shaded[1 + STACK_LANES + 1]; /* filled, or under a filled cell */
    int heights[1 + BOARD_WIDTH + 1];
    int lowest;
    Rows holed;               /* rows with a shaded empty cell */
    Rows gaps_low, gaps_high; /* the two bits of each row's count of gaps, or 0 for over 3 */
} Survey;

static int wait_for(const Queue *queue, int used, Tile kind)
{
    for (int i = used; i < queue->count; i++)
        if (queue->kinds[i] == kind)
            return min_int(i - used, KNOWN_WAITS - 1);
    const int in_bag = __builtin_popcount(queue->bag);
    const int further = queue->bag >> kind & 1 ? in_bag / 2 : in_bag + PIECE_KINDS / 2;
    return KNOWN_WAITS + min_int(max_int(queue->count - used, 0) + further, GUESSED_WAITS - 1);
}

Outlook outlook_of(const Queue *queue, int used, bool under_fire)
{
    return (Outlook){wait_for(queue, used, TILE_T), wait_for(queue, used, TILE_I), under_fire};
}

static uint16_t *add(uint16_t *end, int feature)
{
    *end = (uint16_t)feature;
    return end + 1;
}

static void survey_stack(Survey *survey, const Stack *stack)
{
    Rows ones = 0, twos = 0, more = 0, holed = 0;
    int lowest = STACK_HEIGHT - WELL_ROWS;
#pragma GCC unroll 10
    for (int x = 0; x < BOARD_WIDTH; x++) {
        const Rows filled = stack->columns[x], shaded = filled | -filled;
        survey->filled[x + 1] = filled;
        survey->shaded[x + 1] = shaded;
        survey->heights[x + 1] = rows_height(filled);
        lowest = min_int(lowest, rows_height(filled));
        holed |= shaded ^ filled;
        const Rows carry = ones & ~filled;
        more |= twos & carry;
        twos ^= carry;
        ones ^= ~filled;
    }
    for (int wall = 0; wall <= BOARD_WIDTH + 1; wall += BOARD_WIDTH + 1) {
        survey->filled[wall] = survey->shaded[wall] = ~0U;
        survey->heights[wall] = WALL_HEIGHT;
    }
    survey->lowest = lowest;
    survey->holed = holed;
    survey->gaps_low = ones & ~more;
    survey->gaps_high = twos & ~more;
}

static int gaps_in(const Survey *survey, Rows row)
{
    return ((survey->gaps_low & row) != 0) + 2 * ((survey->gaps_high & row) != 0);
}

static int height_class(int height)
{
    return min_int(height, HEIGHTS - 1);
}

static int row_count(Rows rows)
{
    rows -= rows >> 1 & 0x55555555; /* SSE2 has no instruction for this, and libgcc's is a call */
    rows = (rows & 0x33333333) + (rows >> 2 & 0x33333333);
    return min_int((int)(((rows + (rows >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24), ROW_COUNTS - 1);
}

static uint16_t *add_surface(uint16_t *end, const Survey *survey, int lift, bool under_fire)
{
    const int *const heights = survey->heights + 1;
    int before = 0, highest = 0;
#pragma GCC unroll 10
    for (int x = 0; x < BOARD_WIDTH; x++) {
        end = add(end, FEATURE_RISE + x * RISES + min_int(heights[x] - survey->lowest, RISES - 1));
        highest = max_int(highest, heights[x]);
        const int step = clamp_int(heights[x] - heights[x - 1] + STEPS / 2, 0, STEPS - 1);
        if (x >= 2)
            end = add(end, FEATURE_SURFACE + ((x - 2) * STEPS + before) * STEPS + step);
        before = step;
    }
    const int *const entry = heights + ENTRY_X - 1;
    const int middle = max_int(max_int(entry[0], entry[1]), max_int(entry[2], entry[3]));
    end = add(end, FEATURE_LOWEST + height_class(survey->lowest + lift));
    end = add(end, FEATURE_HIGHEST + under_fire * HEIGHTS + height_class(highest + lift));
    return add(end, FEATURE_MIDDLE + height_class(middle + lift));
}

/* How far the column is below the hole, 3 to 0; or else whether it has a cell or a hole there. */
static int hole_side(const Survey *survey, int column, int y)
{
    const int rise = clamp_int(survey->heights[column] - y + 3, 0, 4);
    return rise + ((survey->shaded[column] & ~survey->filled[column] & row_bit(y)) != 0);
}

/* Each column's highest hole in detail, and the rest in sum. */
static uint16_t *add_holes(uint16_t *end, const Survey *survey)
{
    unsigned columns = 0;
#pragma GCC unroll 10
    for (int i = 1; i <= BOARD_WIDTH; i++)
        columns |= (unsigned)(survey->shaded[i] != survey->filled[i]) << i;
    Rows roofed = 0;
    for (; columns; columns &= columns - 1) {
        const int i = __builtin_ctz(columns);
        const Rows holes = survey->shaded[i] ^ survey->filled[i], hole = holes & -holes;
        const int y = rows_height(holes) - 1, cover = survey->heights[i] - y - 1;
        const int sides = hole_side(survey, i - 1, y) * HOLE_SIDES + hole_side(survey, i + 1, y);
        const bool deep = holes & hole << 1;
        end = add(end, FEATURE_HOLE + (sides * 3 + min_int(cover, 3) - 1) * 2 + deep);
        const Rows higher = survey->holed & (hole - 1);
        const int rank = (higher != 0) + ((higher & (higher - 1)) != 0);
        end = add(end, FEATURE_COVER + rank * COVERS + min_int(cover, COVERS) - 1);
        roofed |= holes & survey->filled[i] << 1;
    }
    const Rows one_gap = survey->gaps_low & ~survey->gaps_high;
    end = add(end, FEATURE_HOLED_ROWS + row_count(survey->holed));
    end = add(end, FEATURE_ROOFED_ROWS + row_count(roofed));
    return add(end, FEATURE_RAGGED_ROWS + row_count(survey->holed & ~one_gap));
}

static uint16_t *add_well(uint16_t *end, const Survey *survey)
{
#pragma GCC unroll 4
    for (int i = 0; i < WELL_ROWS; i++) {
        const Rows row = row_bit(survey->lowest + i);
        const bool holed = survey->holed & row;
        end = add(end, FEATURE_WELL_ROW + (i * GAPS + gaps_in(survey, row)) * 2 + holed);
    }
    const Rows one_gap = survey->gaps_low & ~survey->gaps_high;
    const int ready = __builtin_clz(~(one_gap << survey->lowest) | 1);
    return add(end, FEATURE_READY_ROWS + min_int(ready, ROW_COUNTS - 1));
}

/* Places for a T that points down, with and without the roof that makes it a spin. Shifting a
 * column left looks at the cell above, and right at the cell below. */
static uint16_t *add_flat_slots(uint16_t *end, const Survey *survey)
{
    const Rows *const filled = survey->filled, *const shaded = survey->shaded;
    Rows bare = 0, roofed = 0;
    for (int i = 2; i < BOARD_WIDTH; i++) {
        const Rows left = filled[i - 1], right = filled[i + 1];
        const Rows notch = ~(left | right) & (left & right & ~shaded[i]) >> 1;
        bare |= notch & ~(shaded[i - 1] | shaded[i + 1]);
        roofed |= notch & ((left << 1 & ~shaded[i + 1]) | (right << 1 & ~shaded[i - 1]));
    }
    const Rows slots[] = {bare, roofed};
    for (int has_roof = 0; has_roof < 2; has_roof++) {
        const Rows row = slots[has_roof] & -slots[has_roof];
        const int shape = has_roof * 2 + (gaps_in(survey, row) == 3);
        add(end, FEATURE_FLAT_SLOT + shape * GAPS + gaps_in(survey, row << 1));
        end += row != 0;
    }
    return end;
}

/* Where the last kick would take a T down beside column i - way, pointing that way. */
static inline Rows upright_slots(const Survey *survey, int i, int way)
{
    const Rows back = survey->filled[i - way], own = survey->filled[i];
    const Rows front = survey->filled[i + way];
    const Rows ledge = survey->shaded[i + way] | survey->shaded[i + 2 * way];
    const Rows room = ~(own | own << 1 | own << 2 | front | ledge << 2) & ~own >> 1;
    return room & front << 1 & back << 1 & back >> 1;
}

static uint16_t *add_upright_slots(uint16_t *end, const Survey *survey)
{
    Rows slots = 0, roofed = 0;
    for (int i = 1; i <= BOARD_WIDTH - 2; i++) {
        const Rows right = upright_slots(survey, i, 1), left = upright_slots(survey, i + 2, -1);
        slots |= right | left;
        roofed |= (right & survey->filled[i] << 3) | (left & survey->filled[i + 2] << 3);
    }
    if (!slots)
        return end;
    const Rows row = roofed ? roofed & -roofed : slots & -slots;
    const int shape =
        (roofed != 0) * 4 + (gaps_in(survey, row >> 1) == 1) * 2 + (gaps_in(survey, row) == 2);
    return add(end, FEATURE_UPRIGHT_SLOT + shape * GAPS + gaps_in(survey, row << 1));
}

void features_find(Features *features, const LinesPosition *position, const Outlook *outlook)
{
    Survey survey;
    survey_stack(&survey, &position->stack);
    const Streak streak = position->streak;
    uint16_t *end = features->items;
    end = add(end, FEATURE_SPARE + (int)position->spare);
    end = add(end, FEATURE_STREAK + streak.difficult * COMBOS + min_int(streak.clears, COMBOS - 1));
    end = add(end, FEATURE_T_WAIT + outlook->t_wait);
    end = add(end, FEATURE_I_WAIT + outlook->i_wait);
    end = add(end, FEATURE_UNDER_FIRE + outlook->under_fire);
    end = add_surface(end, &survey, position->lift + position->incoming, outlook->under_fire);
    end = add_well(end, &survey);
    end = add_holes(end, &survey);
    end = add_flat_slots(end, &survey);
    end = add_upright_slots(end, &survey);
    features->count = (int)(end - features->items);
}
