/* The rest of a puzzle's queue, in a panel under NEXT: all the pairs, and the garbage between
 * them. */
#include "win32/studio/practice_screen.h"

#include "win32/paint/words.h"

enum { WIDTH = 84, MARGIN = 6, HEADING_HEIGHT = 24, MOST_ROWS_HEIGHT = 190 };
enum { LARGEST_BLOCK = 17, SMALLEST_BLOCK = 7 };

static int columns_for(int block)
{
    return (WIDTH - 2 * MARGIN + block / 3) / (block + block / 3);
}

static int row_height(int block)
{
    return 2 * block + block / 2;
}

static int capacity_for(int block)
{
    return columns_for(block) * (MOST_ROWS_HEIGHT / row_height(block));
}

static bool is_chain_puzzle(const PracticeScreen *self)
{
    return practice_has_chains(self->practice) && practice_goal(self->practice).kind != GOAL_NONE;
}

/* NEXT stops at garbage, so that the two panels together show the true order. */
static int pairs_in_next(const Position *position)
{
    int count = 0;
    while (count < PAIR_PREVIEWS && 1 + count < position->step_count &&
           position->steps[1 + count].kind == STEP_PAIR)
        count++;
    return count;
}

int count_previews(const PracticeScreen *self)
{
    if (!is_chain_puzzle(self))
        return practice_previews(self->practice);
    Position position;
    practice_position(self->practice, &position);
    return pairs_in_next(&position);
}

static void paint_step(Canvas *canvas, RECT upper, const Step *step)
{
    const RECT lower = rect_moved(upper, 0, rect_height(upper));
    if (step->kind == STEP_PAIR) {
        canvas_sprite(canvas, upper, chain_painter.sprite_of(step->colours.child), OPAQUE_ALPHA);
        canvas_sprite(canvas, lower, chain_painter.sprite_of(step->colours.axis), OPAQUE_ALPHA);
        return;
    }
    int blocks = 0;
    for (int x = 0; x < FIELD_WIDTH; x++)
        blocks += step->garbage[x];
    canvas_sprite(canvas, upper, chain_painter.sprite_of(CELL_JAMA), OPAQUE_ALPHA);
    paint_text(canvas, lower, words_number(blocks), 11, INK_STRONG, ALIGN_CENTRE);
}

void paint_later_pairs(const PracticeScreen *self, Canvas *canvas, RECT next)
{
    if (!is_chain_puzzle(self))
        return;
    Position position;
    practice_position(self->practice, &position);
    const int first = 1 + pairs_in_next(&position), count = position.step_count - first;
    if (count <= 0)
        return;
    int block = LARGEST_BLOCK;
    while (block > SMALLEST_BLOCK && capacity_for(block) < count)
        block--;
    const int columns = columns_for(block), shown = min_int(count, capacity_for(block));
    const int height = HEADING_HEIGHT + (shown + columns - 1) / columns * row_height(block);
    const RECT panel = rect_at(next.left, next.bottom + stage_px(canvas, 10),
                               stage_px(canvas, WIDTH), stage_px(canvas, height));
    paint_panel(canvas, panel);
    paint_text(canvas, panel_row(canvas, panel, 4, 17), say(IDS_THEN), 12, INK_GOLD, ALIGN_CENTRE);
    const int size = stage_px(canvas, block), step = size + size / 3;
    const int left = rect_centred(panel, min_int(shown, columns) * step - size / 3, 0).left;
    for (int i = 0; i < shown; i++) {
        const int top = stage_px(canvas, HEADING_HEIGHT + i / columns * row_height(block));
        paint_step(canvas, rect_at(left + i % columns * step, panel.top + top, size, size),
                   &position.steps[first + i]);
    }
}
