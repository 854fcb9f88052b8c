/* Chain in Reach: rings where one colour would fire the longest chain that a field can make. */
#include "win32/studio/practice_screen.h"

static void paint_trigger(const PracticeScreen *self, Canvas *canvas, Well well,
                          ChainPotential chain)
{
    const int floor_y = field_height(&practice_play(self->practice)->engine.chains.field, chain.x);
    for (int i = 0; i < chain.blocks; i++)
        canvas_sprite(canvas, well_cell(well, (float)chain.x, (float)(floor_y + i)),
                      (Sprite){SPRITE_RING, .tint = art_ornament_colour(chain.colour - CELL_RED)},
                      220);
    const int size = well.cell * 6 / 10;
    canvas_sprite(canvas, rect_centred(well_cell(well, (float)chain.x, (float)floor_y), size, size),
                  chain_painter.sprite_of(chain.colour), 150);
}

static bool wants_rings(const PracticeScreen *self)
{
    /* A plan's outlines may lie where the rings would, unless it is to keep that place free. */
    if (plan_next_move(&self->advice.plan, self->practice))
        return self->advice.kind == ADVICE_KEEPING_SEED;
    return self->work->shows_reach &&
           (!is_drill(self) || is_seed_drill(self) || self->target_verdict == TARGET_BUILT);
}

int paint_chain_in_reach(const PracticeScreen *self, Canvas *canvas, Well well)
{
    const ChainGame *const game = &practice_play(self->practice)->engine.chains;
    if (!practice_has_chains(self->practice) || !wants_rings(self) || !chain_game_has_piece(game) ||
        field_has_floating(&game->field))
        return 0;
    const ChainPotential chain = chain_in_reach(game);
    if (chain.steps < 2)
        return 0;
    paint_trigger(self, canvas, well, chain);
    return chain.steps;
}
