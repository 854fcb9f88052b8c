/* What is drawn over the practice field and is not there yet: the target, and a plan. */
#include "win32/studio/practice_screen.h"

#include "win32/paint/outline.h"
#include "win32/paint/words.h"

enum { BLOCK_KINDS = CELL_KATA + 1 };

static OutlinePen pen_of(Well well, Rgb colour, int inset_percent, int thickness_percent)
{
    return (OutlinePen){colour, well.cell * inset_percent / 100,
                        max_int((well.cell * thickness_percent + 50) / 100, 1)};
}

static Rgb block_colour(const Canvas *canvas, Family family, int block)
{
    if (family == FAMILY_LINES && block != TILE_GARBAGE)
        return art_tile_colour(block - TILE_I);
    if (family == FAMILY_CHAINS && cell_is_colour((Cell)block))
        return art_ornament_colour(block - CELL_RED);
    return ink_colour(canvas, INK_FAINT);
}

/* A template's colours are called A, B and so on, in their order. */
static wchar_t letter_of(const Target *target, int colour)
{
    int letter = L'A';
    for (int lower = CELL_RED; lower < colour; lower++)
        letter += memchr(target->cells, lower, FIELD_CELLS) != NULL;
    return (wchar_t)letter;
}

static void paint_wanted(Canvas *canvas, Well well, const Target *target, const TargetMatch *match,
                         int block, bool is_later, bool is_faint)
{
    const bool is_template = target->family == FAMILY_CHAINS;
    const int width = position_format(target->family)->width;
    const bool has_letter = is_template && cell_is_colour((Cell)block);
    const Rgb own =
        block_colour(canvas, target->family, has_letter ? match->colours[block] : block);
    const Rgb colour = colour_between(own, ink_colour(canvas, INK_PANEL), is_faint ? 50 : 0);
    CellSet set = {0};
    for (int i = 0; i < width * BOARD_VISIBLE_HEIGHT; i++) {
        const int x = i % width, y = i / width;
        if (match->cells[i] != TARGET_CELL_WANTED || target->cells[i] != block ||
            (target->later[y] >> x & 1) != is_later)
            continue;
        cell_set_add(&set, x, y);
        const RECT cell = well_cell(well, (float)x, (float)y);
        if (has_letter) /* in the corner, clear of the landing preview */
            canvas_text(canvas,
                        rect_at(cell.left, cell.top + well.cell / 20, well.cell / 2, well.cell / 2),
                        (wchar_t[]){letter_of(target, block), L'\0'},
                        (Lettering){well.cell * 2 / 5, colour, ALIGN_CENTRE, .bold = true});
    }
    paint_outline(canvas, well, &set,
                  pen_of(well, colour, is_template ? 5 : 12, is_template ? 4 : 8));
}

void paint_target(const PracticeScreen *self, Canvas *canvas, Well well)
{
    const Play *const play = practice_play(self->practice);
    Target target;
    if (!practice_target(self->practice, &target) ||
        practice_target_verdict(self->practice) == TARGET_BUILT)
        return;
    const GridFormat *const format = position_format(target.family);
    Position position;
    TargetMatch match;
    practice_position(self->practice, &position);
    if (target.family == FAMILY_CHAINS) /* so that an outline goes as soon as a block lands there */
        position.field = play->engine.chains.field;
    target_match(&target, position.cells, &match);
    const bool is_first_bag = play->engine.common.pieces < PIECE_KINDS - 1;
    const bool has_plan = plan_next_move(&self->advice.plan, self->practice);
    for (int block = 1; block < BLOCK_KINDS; block++)
        for (int is_later = 0; is_later < 2; is_later++)
            paint_wanted(canvas, well, &target, &match, block, is_later,
                         has_plan || (is_later && is_first_bag));
    for (int i = 0; i < format->width * format->height && play_has_piece(play); i++) {
        const int x = i % format->width, y = i / format->width;
        if (match.cells[i] == TARGET_CELL_WRONG && y < BOARD_VISIBLE_HEIGHT)
            canvas_sprite(canvas, well_cell(well, (float)x, (float)y),
                          (Sprite){SPRITE_CROSS, .tint = 0xFFFFFF}, OPAQUE_ALPHA);
    }
}

static void paint_number(Canvas *canvas, POINT at, int size, int number, Rgb colour)
{
    const RECT disc = rect_at(at.x - size / 2, at.y - size / 2, size, size);
    canvas_sprite(canvas, disc, (Sprite){SPRITE_DISC, .tint = colour}, OPAQUE_ALPHA);
    canvas_text(
        canvas, rect_grown(disc, size / 4), words_number(number).text,
        (Lettering){size * 3 / 4, ink_colour(canvas, INK_PANEL), ALIGN_CENTRE, .bold = true});
}

/* The next move is in gold. A later piece has its own colour, and each half of a pair shows its
 * block, small, beside the number in its corner. */
static void paint_move(const Play *play, Canvas *canvas, Well well, const PlanCell *first,
                       const PlanCell *end)
{
    const bool is_pair = play_family(play) == FAMILY_CHAINS, is_next = first->move == 0;
    const Rgb colour = is_next ? ink_colour(canvas, INK_GOLD)
                       : is_pair
                           ? ink_colour(canvas, INK_PLAIN)
                           : colour_between(art_tile_colour(first->block - TILE_I), 0xFFFFFF, 25);
    CellSet set = {0};
    for (const PlanCell *cell = first; cell < end; cell++) {
        const RECT box = well_cell(well, cell->x, cell->y);
        cell_set_add(&set, cell->x, cell->y);
        if (!is_pair)
            continue;
        /* It hides a template's letter, and the landing preview. */
        canvas_fill(canvas, rect_grown(box, -1), ink_colour(canvas, INK_PANEL), OPAQUE_ALPHA);
        canvas_sprite(canvas, rect_grown(box, -well.cell * 22 / 100),
                      chain_painter.sprite_of(cell->block), is_next ? OPAQUE_ALPHA : 170);
    }
    const int thickness = (is_pair ? 4 : 7) * (is_next ? 2 : 1);
    paint_outline(canvas, well, &set, pen_of(well, colour, is_pair || is_next ? 3 : 9, thickness));
    for (const PlanCell *cell = first; cell < (is_pair ? end : first + 1); cell++) {
        const float corner = is_pair ? 0.28F : 0;
        paint_number(
            canvas, well_point(well, (CellPoint){(float)cell->x - corner, (float)cell->y + corner}),
            well.cell * (is_pair ? 42 : 72) / 100, cell->move + 1, colour);
    }
}

void paint_plan(const PracticeScreen *self, Canvas *canvas, Well well, const Plan *plan, int moves)
{
    PlanCell cells[PLAN_MOST_CELLS];
    const PlanCell *const end = cells + plan_lay_out(plan, self->practice, cells);
    for (const PlanCell *first = cells, *next = cells; first < end && first->move < moves;
         first = next) {
        while (next < end && next->move == first->move)
            next++;
        paint_move(practice_play(self->practice), canvas, well, first, next);
    }
}
