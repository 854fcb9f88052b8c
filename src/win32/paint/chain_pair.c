/* The pair of a chain game, of any shape: in hand, still to come, and where it would land. */
#include "win32/paint/chain_painter.h"

#include "win32/paint/motion.h"

enum { GLIDE_MS = 90, SWING_MS = 110 };

/* The cell that holds a block, given the one that holds the axis. */
static RECT cell_of_block(RECT axis, const Pair *pair, PairBlock block)
{
    return rect_moved(axis, rect_width(axis) * (block.x - pair->x),
                      rect_height(axis) * (pair->y - block.y));
}

static RECT four_cells_from(RECT lower_left)
{
    return (RECT){lower_left.left, lower_left.top - rect_height(lower_left),
                  lower_left.right + rect_width(lower_left), lower_left.bottom};
}

/* One ornament on the body of four blocks, which shows the cells that it takes. */
static void paint_big(Canvas *canvas, RECT lower_left, Cell colour)
{
    static const uint8_t joins[] = {
        JOIN_UP | JOIN_RIGHT | JOIN_UP_RIGHT, JOIN_UP | JOIN_LEFT | JOIN_UP_LEFT,
        JOIN_DOWN | JOIN_RIGHT | JOIN_DOWN_RIGHT, JOIN_DOWN | JOIN_LEFT | JOIN_DOWN_LEFT};
    const int size = rect_width(lower_left);
    for (int i = 0; i < COUNT_OF(joins); i++)
        canvas_sprite(canvas, rect_moved(lower_left, i % 2 * size, -(i / 2) * size),
                      (Sprite){SPRITE_BODY, colour - CELL_RED, .joins = joins[i]}, OPAQUE_ALPHA);
    canvas_sprite(canvas, rect_grown(four_cells_from(lower_left), -size / 7), chain_sprite(colour),
                  OPAQUE_ALPHA);
}

static void paint_still_pair(Canvas *canvas, RECT axis, const Pair *pair)
{
    if (pair->colours.shape == SHAPE_BIG) {
        paint_big(canvas, axis, pair->colours.axis);
        return;
    }
    const PairBlocks blocks = pair_blocks(pair);
    for (const PairBlock *block = blocks.at; block < blocks.at + blocks.count; block++)
        canvas_sprite(canvas, cell_of_block(axis, pair, *block), chain_sprite(block->colour),
                      OPAQUE_ALPHA);
}

void paint_coming_pair(Canvas *canvas, RECT box, PairColours colours)
{
    const int columns = colours.shape == SHAPE_TWO ? 1 : 2;
    const int size = min_int(rect_height(box) / 2, rect_width(box) / columns);
    const RECT whole = rect_centred(box, columns * size, 2 * size);
    paint_still_pair(canvas, rect_at(whole.left, whole.top + size, size, size),
                     &(Pair){.colours = colours});
}

static PairBlocks landed_blocks(Pair pair, Field field)
{
    return pair_land(pair, &field);
}

void paint_landing_preview(Canvas *canvas, Well well, const ChainGame *game)
{
    const PairBlocks blocks = landed_blocks(game->pair, game->field);
    const int size = well.cell * 45 / 100;
    for (const PairBlock *block = blocks.at; block < blocks.at + blocks.count; block++) {
        const RECT mark =
            rect_centred(well_cell(well, (float)block->x, (float)block->y), size, size);
        paint_shade_from_rays(canvas, rect_grown(mark, size / 5), game);
        canvas_sprite(canvas, mark, chain_sprite(block->colour),
                      game->fever.is_on ? OPAQUE_ALPHA : 200);
    }
}

void paint_chain_move(Canvas *canvas, Well well, const Play *play, const Move *move, Mark mark)
{
    const ChainGame *const game = &play->engine.chains;
    const PairBlocks blocks = landed_blocks(pair_of_move(game->pair.colours, *move), game->field);
    for (const PairBlock *block = blocks.at; block < blocks.at + blocks.count; block++)
        paint_marked_cell(canvas, well_cell(well, (float)block->x, (float)block->y),
                          chain_sprite(block->colour), mark);
}

static POINT turned_about(POINT point, POINT pivot, float turns)
{
    const float x = (float)(point.x - pivot.x), y = (float)(point.y - pivot.y);
    const float sine = swaying(turns), cosine = swaying(turns + 0.25F);
    return (POINT){pivot.x + (int)(x * cosine - y * sine), pivot.y + (int)(x * sine + y * cosine)};
}

/* A block is most of the way round in the frame of the key, and its place is ringed until it is
 * there. Fading copies show where it came from. */
static void paint_swinging(Canvas *canvas, RECT place, POINT pivot, Sprite sprite,
                           const Effects *effects)
{
    enum { COPIES = 3 };
    const float left = 1 - effects_progress(effects, CUE_TURN, SWING_MS);
    const float behind = (float)effects->quarters_turned / 4 * left * left;
    canvas_sprite(canvas, place, (Sprite){SPRITE_RING, .tint = 0xFFFFFF}, 170);
    for (int copy = COPIES - 1; copy >= 0; copy--)
        canvas_sprite_at(
            canvas, turned_about(rect_middle(place), pivot, -behind * (0.4F + 0.3F * (float)copy)),
            rect_width(place), sprite, copy ? (int)(left * 130) / copy : OPAQUE_ALPHA);
}

/* It glides down from the row above, so it is never drawn inside anything. */
static RECT gliding_axis(Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const Millis glide = min_int(GLIDE_MS, game->soft_dropping ? game->rules.timing.soft_drop
                                                               : game->rules.timing.fall);
    const Millis dropped_at = game->steering.dropped_a_row_at;
    const Millis left =
        view->reduced_motion || dropped_at == NEVER ? 0 : dropped_at + glide - view->play->now;
    const float above = (float)max_int(left, 0) / (float)glide;
    return well_cell(well, (float)game->pair.x, (float)game->pair.y + above);
}

/* What it turns about glows: its axis, or the middle of four blocks. */
void paint_pair_in_hand(Canvas *canvas, Well well, const SideView *view)
{
    const Pair *const pair = &view->play->engine.chains.pair;
    const PairBlocks blocks = pair_blocks(pair);
    const bool turns_in_place = blocks.count == PAIR_MOST_BLOCKS;
    const RECT axis = gliding_axis(well, view), hub = turns_in_place ? four_cells_from(axis) : axis;
    canvas_sprite(canvas, rect_grown(hub, well.cell / 4), (Sprite){SPRITE_GLOW, .tint = 0xFFF4D0},
                  170);
    if (view->reduced_motion || pair->colours.shape == SHAPE_BIG ||
        effects_progress(view->effects, CUE_TURN, SWING_MS) >= 1) {
        paint_still_pair(canvas, axis, pair);
        return;
    }
    if (!turns_in_place)
        canvas_sprite(canvas, axis, chain_sprite(pair->colours.axis), OPAQUE_ALPHA);
    for (int i = turns_in_place ? 0 : 1; i < blocks.count; i++)
        paint_swinging(canvas, cell_of_block(axis, pair, blocks.at[i]), rect_middle(hub),
                       chain_sprite(blocks.at[i].colour), view->effects);
}
