/* The inside of a chain game's well. */
#include "win32/paint/chain_painter.h"

#include <math.h>

enum { BOUNCE_MS = 200, BURST_MS = 320, GLIDE_MS = 90, PULSE_MS = 400 };

Sprite chain_sprite(int cell)
{
    if (cell_is_colour((Cell)cell))
        return (Sprite){SPRITE_ORNAMENT, .variant = cell - CELL_RED};
    return (Sprite){.kind = cell == CELL_KATA ? SPRITE_ICE : SPRITE_SNOWBALL};
}

static float phase_progress(const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    return (float)(view->play->now - game->phase_began) /
           (float)max_int(game->phase_ends - game->phase_began, 1);
}

static Fate fate_of(const ChainGame *game, int x, int y)
{
    return game->phase == PHASE_MARKED ? game->pop.fates[y][x] : FATE_STAYS;
}

static void paint_links(Canvas *canvas, Well well, const ChainGame *game)
{
    const Field *const field = &game->field;
    const int rows = game->rules.pop.joining_rows, half = well.cell / 2;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = min_int(field_height(field, x), rows);
        const int right_height = x + 1 < FIELD_WIDTH ? field_height(field, x + 1) : 0;
        for (int y = 0; y < height; y++) {
            const Cell cell = field->cells[y][x];
            if (!cell_is_colour(cell))
                continue;
            const Sprite link = {SPRITE_LINK, .variant = cell - CELL_RED};
            const RECT own = well_cell(well, (float)x, (float)y);
            if (y < right_height && field->cells[y][x + 1] == cell)
                canvas_sprite(canvas, rect_centred(rect_moved(own, half, 0), well.cell, half), link,
                              OPAQUE_ALPHA);
            if (y + 1 < height && field->cells[y + 1][x] == cell)
                canvas_sprite(canvas, rect_centred(rect_moved(own, 0, -half), half, well.cell),
                              link, OPAQUE_ALPHA);
        }
    }
}

/* In a few steps, so that there are few sprites to make. */
static RECT bounced(RECT cell, const SideView *view, int x, int y)
{
    const Effects *const effects = view->effects;
    const Millis age = effects->now - effects->columns[x].landed_at;
    if (view->reduced_motion || age >= BOUNCE_MS || y < effects->columns[x].landed_from)
        return cell;
    static const int squash_percent[] = {10, 18, 10, 4};
    const int squash = rect_height(cell) * squash_percent[age * 4 / BOUNCE_MS] / 100;
    return (RECT){cell.left - squash / 3, cell.top + squash, cell.right + squash / 3, cell.bottom};
}

/* Marked blocks pulse by the effects' clock, so no pace or replay speed makes them flicker. */
static void paint_marked(Canvas *canvas, RECT cell, Sprite sprite, Fate fate, const SideView *view)
{
    const float beat = fmodf(effects_progress(view->effects, CUE_MARK, PULSE_MS), 1);
    const int brightness = view->reduced_motion ? 200 : (int)(90 + 165 * fabsf(2 * beat - 1));
    if (fate == FATE_POPS) {
        const int size = rect_width(cell);
        paint_rounded(canvas, rect_grown(cell, -size / 24), size / 4, 0xFFFFFF);
        canvas_sprite(canvas, cell, sprite, OPAQUE_ALPHA);
        canvas_sprite(canvas, cell, (Sprite){SPRITE_GLOW, .tint = 0xFFFFFF},
                      view->reduced_motion ? 0 : brightness - 90);
        return;
    }
    if (sprite.kind == SPRITE_ICE)
        sprite.variant = phase_progress(view) < 0.6F ? 1 : 2;
    canvas_sprite(canvas, cell, sprite, fate == FATE_CRACKS ? OPAQUE_ALPHA : brightness);
}

static void paint_blocks(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const bool sinking = game->phase == PHASE_FLOATING || game->phase == PHASE_WAVE;
    const float sunk = sinking ? phase_progress(view) : 0;
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = field_height(&game->field, x);
        for (int y = 0; y < FIELD_HEIGHT; y++) {
            const Cell cell = game->field.cells[y][x];
            if (cell == CELL_EMPTY)
                continue;
            const RECT place = well_cell(well, (float)x, (float)y - (y < height ? 0 : sunk));
            if (fate_of(game, x, y) != FATE_STAYS)
                paint_marked(canvas, place, chain_sprite(cell), fate_of(game, x, y), view);
            else
                canvas_sprite(canvas, y < height ? bounced(place, view, x, y) : place,
                              chain_sprite(cell), OPAQUE_ALPHA);
        }
    }
}

static void paint_bursts(Canvas *canvas, Well well, const SideView *view)
{
    enum { STEPS = 6 };
    const float progress = effects_progress(view->effects, CUE_BURST, BURST_MS);
    const ChainGame *const game = &view->play->engine.chains;
    if (view->reduced_motion || progress >= 1 || game->phase == PHASE_MARKED)
        return;
    const int step = (int)(progress * STEPS), size = well.cell * (STEPS + 2 * step) / (STEPS + 3);
    for (int y = 0; y < FIELD_VISIBLE_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (game->pop.fates[y][x] != FATE_STAYS)
                canvas_sprite(canvas, rect_centred(well_cell(well, (float)x, (float)y), size, size),
                              (Sprite){SPRITE_RING, .tint = 0xFFF4D0},
                              OPAQUE_ALPHA * (STEPS - step) / STEPS);
}

/* Where one half of the pair would end up: 0 is the axis, and 1 the child. */
static RECT landing_cell(Well well, const Field *field, const Pair *pair, int half)
{
    const int x = half ? pair_child_x(pair) : pair->x;
    const int y = field_height(field, x) + (pair->facing == (half ? CHILD_UP : CHILD_DOWN));
    return well_cell(well, (float)x, (float)y);
}

static Sprite half_sprite(const Pair *pair, int half)
{
    return chain_sprite(half ? pair->colours.child : pair->colours.axis);
}

static void paint_landing_preview(Canvas *canvas, Well well, const ChainGame *game)
{
    const int size = well.cell * 45 / 100;
    for (int half = 0; half < 2; half++)
        canvas_sprite(canvas,
                      rect_centred(landing_cell(well, &game->field, &game->pair, half), size, size),
                      half_sprite(&game->pair, half), 200);
}

void paint_chain_move(Canvas *canvas, Well well, const Play *play, const Move *move, Mark mark)
{
    const ChainGame *const game = &play->engine.chains;
    const Pair pair = {game->pair.colours, move->pair.x, 0, move->pair.facing};
    for (int half = 0; half < 2; half++)
        paint_marked_cell(canvas, landing_cell(well, &game->field, &pair, half),
                          half_sprite(&pair, half), mark);
}

/* It glides down from the row above, so it is never drawn inside anything. */
static void paint_pair(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const Pair *const pair = &game->pair;
    const Millis glide = min_int(GLIDE_MS, game->soft_dropping ? game->rules.timing.soft_drop
                                                               : game->rules.timing.fall);
    const Millis dropped_at = game->steering.dropped_a_row_at;
    const Millis left =
        view->reduced_motion || dropped_at == NEVER ? 0 : dropped_at + glide - view->play->now;
    const float above = (float)max_int(left, 0) / (float)glide;
    const RECT axis = well_cell(well, (float)pair->x, (float)pair->y + above);
    canvas_sprite(canvas, rect_grown(axis, well.cell / 4), (Sprite){SPRITE_GLOW, .tint = 0xFFF4D0},
                  170);
    canvas_sprite(canvas, axis, chain_sprite(pair->colours.axis), OPAQUE_ALPHA);
    canvas_sprite(canvas,
                  well_cell(well, (float)pair_child_x(pair), (float)pair_child_y(pair) + above),
                  chain_sprite(pair->colours.child), OPAQUE_ALPHA);
}

void paint_chain_field(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const bool steering = chain_game_has_piece(game);
    const RECT fatal = well_cell(well, FATAL_X, FATAL_Y);
    const Sprite cross = fatal_mark(canvas);
    paint_well(canvas, well, view, 0);

    const RECT unclipped = canvas_clip(canvas, well.box);
    canvas_sprite(canvas, fatal, cross, 200);
    paint_links(canvas, well, game);
    paint_blocks(canvas, well, view);
    paint_bursts(canvas, well, view);
    if (steering && view->settings->values[SETTING_LANDING_PREVIEW])
        paint_landing_preview(canvas, well, game);
    canvas_clip(canvas, unclipped);

    if (steering)
        paint_pair(canvas, well, view);
    if (game->common.ending == ENDING_COLUMN_FULL)
        canvas_sprite(canvas, rect_grown(fatal, well.cell / 4),
                      (Sprite){SPRITE_RING, .tint = cross.tint}, OPAQUE_ALPHA);
}
