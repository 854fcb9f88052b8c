/* A Position's queue, and the letters in which each family spells it. */
#include "scanner.h"
#include "typed_letter.h"

#include <ctype.h>
#include <string.h>

enum { MOST_STEP_BLOCKS = 2 };

/* How a family writes a position. Each step of its queue is `step_blocks` letters of the format,
 * from block 1 up to `last_block`. */
typedef struct {
    const GridFormat *format;
    int last_block, step_blocks;
    Step (*step_of)(const uint8_t *blocks);
} Notation;

static Step pair_of(const uint8_t *blocks)
{
    return (Step){STEP_PAIR, .colours = {(Cell)blocks[0], (Cell)blocks[1], SHAPE_TWO}};
}

static Step piece_of(const uint8_t *blocks)
{
    return (Step){STEP_PIECE, .piece = (Tile)blocks[0]};
}

static const Notation notations[FAMILY_COUNT] = {
    [FAMILY_CHAINS] = {&field_format, CELL_WHITE, 2, pair_of},
    [FAMILY_LINES] = {&board_format, TILE_Z, 1, piece_of},
};

const GridFormat *position_format(Family family)
{
    return notations[family].format;
}

/* Here a pair of two has no letter. Nor has a big, since B is blue: it is a square of one
 * colour. */
static PairShape shape_named(char letter)
{
    const int shape = digit_value(pair_shape_letters, letter);
    return shape > SHAPE_TWO && shape < SHAPE_BIG ? (PairShape)shape : SHAPE_TWO;
}

static Step shaped(Step step, PairShape shape)
{
    const bool is_big = shape == SHAPE_SQUARE && step.colours.axis == step.colours.child;
    step.colours.shape = is_big ? SHAPE_BIG : shape;
    return step;
}

QueueProblem position_read_queue(Position *position, Text letters)
{
    const Notation *const notation = &notations[position->family];
    const int per_step = notation->step_blocks;
    uint8_t blocks[MOST_STEP_BLOCKS * MOST_STEPS] = {0};
    PairShape shapes[MOST_STEPS + 1] = {0};
    int count = 0;
    size_t last_offset = 0;
    for (Text rest = letters; rest.length > 0;) {
        const size_t offset = letters.length - rest.length;
        const char letter = take_typed_letter(&rest);
        if (letter == ',' || isspace((unsigned char)letter))
            continue;
        if (count == per_step * MOST_STEPS)
            return (QueueProblem){QUEUE_TOO_LONG, offset};
        last_offset = offset;
        PairShape *const shape = &shapes[count / per_step];
        if (position->allows_shapes && count % per_step == 0 && !*shape && shape_named(letter)) {
            *shape = shape_named(letter);
            continue;
        }
        const int block = digit_value(notation->format->letters, letter);
        if (block < 1 || block > (*shape ? CELL_PURPLE : notation->last_block))
            return (QueueProblem){QUEUE_BAD_LETTER, offset};
        blocks[count++] = (uint8_t)block;
    }
    if (count % per_step || shapes[count / per_step])
        return (QueueProblem){QUEUE_HALF_A_PAIR, last_offset};
    position->step_count = count / per_step;
    for (int i = 0; i < position->step_count; i++)
        position->steps[i] = shaped(notation->step_of(&blocks[i * per_step]), shapes[i]);
    return (QueueProblem){.fault = QUEUE_OK};
}

static char *spell_pair(const Step *step, char *at)
{
    if (step->colours.shape != SHAPE_TWO)
        *at++ = pair_shape_letters[min_int(step->colours.shape, SHAPE_SQUARE)];
    *at++ = field_format.letters[step->colours.axis];
    *at++ = field_format.letters[step->colours.child];
    return at;
}

QueueText position_spell_queue(const Position *position)
{
    QueueText queue; /* GCC would keep 8 KB of zeros in the program for an initialiser */
    memset(&queue, 0, sizeof queue);
    char *at = queue.text;
    for (const Step *step = position->steps; step < position->steps + position->step_count;
         step++) {
        if (step->kind == STEP_PIECE) {
            *at++ = board_format.letters[step->piece];
        } else if (step->kind == STEP_PAIR) {
            if (at > queue.text)
                *at++ = ' ';
            at = spell_pair(step, at);
        }
    }
    return queue;
}

void position_set_pieces(Position *position, const Tile *pieces, int count)
{
    position->step_count = count;
    for (int i = 0; i < count; i++)
        position->steps[i] = (Step){STEP_PIECE, .piece = pieces[i]};
}

static bool is_extra(Cell cell)
{
    return cell_is_colour(cell) && cell > CELL_PURPLE;
}

bool position_has_extra_colours(const Position *position)
{
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (is_extra(position->field.cells[y][x]))
                return true;
    for (int i = 0; i < position->step_count; i++)
        if (is_extra(position->steps[i].colours.axis) || is_extra(position->steps[i].colours.child))
            return true;
    return false;
}

int position_pairs_of_two(const Position *position)
{
    int count = 0;
    while (count < position->step_count && position->steps[count].colours.shape == SHAPE_TWO)
        count++;
    return count;
}
