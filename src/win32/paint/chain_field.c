/* The inside of a chain game's well. */
#include "win32/paint/chain_painter.h"

#include "win32/paint/callouts.h"
#include "win32/paint/motion.h"

enum { BOUNCE_MS = 240 };

Sprite chain_sprite(int cell)
{
    if (cell_is_colour((Cell)cell))
        return (Sprite){SPRITE_ORNAMENT, .variant = cell - CELL_RED};
    return (Sprite){.kind = cell == CELL_KATA ? SPRITE_ICE : SPRITE_SNOWBALL};
}

float chain_phase_progress(const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    return (float)(view->play->now - game->phase_began) /
           (float)max_int(game->phase_ends - game->phase_began, 1);
}

static Fate fate_of(const ChainGame *game, int x, int y)
{
    return game->phase == PHASE_MARKED ? game->pop.fates[y][x] : FATE_STAYS;
}

/* From 0 to 1 while a block that has landed bounces, and then more than 1. */
static float bounce_progress(const SideView *view, int x, int y)
{
    const Effects *const effects = view->effects;
    if (view->reduced_motion || y < effects->columns[x].landed_from ||
        fate_of(&view->play->engine.chains, x, y) != FATE_STAYS)
        return 1;
    return (float)(effects->now - effects->columns[x].landed_at) / BOUNCE_MS;
}

/* The colour blocks that are at rest, and so may be drawn joined. Other cells are empty. */
static Field resting_colours(const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    Field resting = {0};
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = min_int(field_height(&game->field, x), game->rules.pop.joining_rows);
        for (int y = 0; y < height; y++)
            if (cell_is_colour(game->field.cells[y][x]) && bounce_progress(view, x, y) >= 1)
                resting.cells[y][x] = game->field.cells[y][x];
    }
    return resting;
}

static bool is_alike(const Field *field, int x, int y, int dx, int dy)
{
    return x + dx >= 0 && x + dx < FIELD_WIDTH && y + dy >= 0 && y + dy < FIELD_HEIGHT &&
           field->cells[y + dy][x + dx] == field->cells[y][x];
}

static uint8_t joins_of(const Field *resting, int x, int y)
{
    static const struct {
        int dx, dy;
        uint8_t join;
    } neighbours[] = {{-1, 0, JOIN_LEFT},       {1, 0, JOIN_RIGHT},      {0, 1, JOIN_UP},
                      {0, -1, JOIN_DOWN},       {-1, 1, JOIN_UP_LEFT},   {1, 1, JOIN_UP_RIGHT},
                      {-1, -1, JOIN_DOWN_LEFT}, {1, -1, JOIN_DOWN_RIGHT}};
    uint8_t joins = 0;
    for (int i = 0; i < COUNT_OF(neighbours) && resting->cells[y][x] != CELL_EMPTY; i++) {
        const int dx = neighbours[i].dx, dy = neighbours[i].dy;
        if (is_alike(resting, x, y, dx, 0) && is_alike(resting, x, y, 0, dy) &&
            is_alike(resting, x, y, dx, dy))
            joins |= neighbours[i].join;
    }
    return joins;
}

static RECT scaled(RECT cell, int percent)
{
    return rect_centred(cell, rect_width(cell) * percent / 100, rect_height(cell) * percent / 100);
}

/* It is squashed, and then hops. One squashed shape is enough, and makes few sprites. */
static RECT bounced(RECT cell, float progress)
{
    const int size = rect_height(cell);
    if (progress < 0.35F)
        return (RECT){cell.left - size / 16, cell.top + size / 5, cell.right + size / 16,
                      cell.bottom};
    return rect_moved(cell, 0, -(int)((float)size / 7 * arched((progress - 0.35F) / 0.65F)));
}

/* The engine lowers loose blocks row by row. They are drawn speeding up instead, and land at the
 * same moment. Returns how far a block is drawn below its cell, which at first is above it. */
static float rows_sunk(const SideView *view, int x, int y)
{
    const ChainGame *const game = &view->play->engine.chains;
    int rows_left = 0;
    for (int below = 0; below < y; below++)
        rows_left += game->field.cells[below][x] == CELL_EMPTY;
    if (rows_left == 0 || (game->phase != PHASE_WAVE && game->phase != PHASE_FLOATING))
        return 0;
    if (game->phase == PHASE_WAVE)
        return chain_phase_progress(view);
    const int rows = min_int(game->rows_floated + rows_left, FIELD_HEIGHT);
    Millis passed = view->play->now - game->phase_began, whole = 0;
    for (int row = 0; row < rows; row++) {
        whole += game->rules.timing.floating[row];
        passed += row < game->rows_floated ? game->rules.timing.floating[row] : 0;
    }
    const float progress = (float)passed / (float)max_int(whole, 1);
    return (float)rows * progress * progress - (float)game->rows_floated;
}

/* Paints the body under a block, if it is joined, and returns the place of its ornament. */
static RECT paint_body(Canvas *canvas, RECT place, Cell cell, uint8_t joins)
{
    if (!joins)
        return place;
    canvas_sprite(canvas, place, (Sprite){SPRITE_BODY, cell - CELL_RED, .joins = joins},
                  OPAQUE_ALPHA);
    return canvas_is_plain(canvas) ? place : scaled(place, JOINED_SIZE_PERCENT);
}

void paint_still_field(Canvas *canvas, Well well, const Field *field)
{
    for (int y = 0; y < FIELD_VISIBLE_HEIGHT; y++) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            const Cell cell = field->cells[y][x];
            if (cell != CELL_EMPTY)
                canvas_sprite(canvas,
                              paint_body(canvas, well_cell(well, (float)x, (float)y), cell,
                                         cell_is_colour(cell) ? joins_of(field, x, y) : 0),
                              chain_sprite(cell), OPAQUE_ALPHA);
        }
    }
}

static void paint_blocks(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const Field resting = resting_colours(view);
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int height = field_height(&game->field, x);
        for (int y = 0; y < FIELD_HEIGHT; y++) {
            const Cell cell = game->field.cells[y][x];
            if (cell == CELL_EMPTY)
                continue;
            RECT place =
                well_cell(well, (float)x, (float)y - (y < height ? 0 : rows_sunk(view, x, y)));
            place = paint_body(canvas, place, cell, joins_of(&resting, x, y));
            if (y < height && bounce_progress(view, x, y) < 1)
                place = bounced(place, bounce_progress(view, x, y));
            if (fate_of(game, x, y) == FATE_STAYS)
                canvas_sprite(canvas, place, chain_sprite(cell), OPAQUE_ALPHA);
        }
    }
}

/* It swells no faster than the effects' clock allows, so no pace or replay speed makes it flash. */
static float swell_progress(const SideView *view)
{
    enum { STEPS = 6 };
    if (view->reduced_motion)
        return view->effects->has_halo ? 0.7F : 0;
    const float allowed = effects_progress(view->effects, CUE_MARK, SHORTEST_FLASH_GAP_MS);
    const float wanted = chain_phase_progress(view) * 1.3F;
    return (float)(int)(STEPS * clamp_progress(wanted < allowed ? wanted : allowed)) / STEPS;
}

static void paint_halo(Canvas *canvas, RECT place, Cell cell, float swell)
{
    const Rgb colour = colour_between(art_ornament_colour(cell - CELL_RED), 0xFFFFFF, 45);
    if (canvas_is_high_contrast(canvas))
        canvas_sprite(canvas, scaled(place, 135), (Sprite){SPRITE_RING, .tint = 0xFFFFFF},
                      OPAQUE_ALPHA);
    else
        canvas_sprite(canvas, scaled(place, 200), (Sprite){SPRITE_GLOW, .tint = colour},
                      (int)(OPAQUE_ALPHA * swell));
}

static void paint_marked(Canvas *canvas, RECT place, Cell cell, Fate fate, float swell)
{
    Sprite sprite = chain_sprite(cell);
    if (fate == FATE_POPS) {
        canvas_sprite(canvas,
                      scaled(place, swell < 0.3F    ? 100
                                    : swell < 0.65F ? 111
                                                    : 122),
                      sprite, OPAQUE_ALPHA);
        canvas_sprite(canvas, place, (Sprite){SPRITE_GLOW, .tint = 0xFFFFFF},
                      (int)(190 * swell * swell));
        return;
    }
    if (sprite.kind == SPRITE_ICE)
        sprite.variant = swell < 0.8F ? 1 : 2;
    canvas_sprite(canvas, place, sprite,
                  OPAQUE_ALPHA - (fate == FATE_CRACKS ? 0 : (int)(170 * swell)));
}

/* All the halos go first, so that none lies over a block of its group. */
static void paint_pop(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const float swell = swell_progress(view);
    const bool shows_halos = view->effects->has_halo || !canvas_is_high_contrast(canvas);
    for (int y = 0; y < FIELD_HEIGHT && shows_halos; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (game->pop.fates[y][x] == FATE_POPS)
                paint_halo(canvas, well_cell(well, (float)x, (float)y), game->field.cells[y][x],
                           swell);
    for (int y = 0; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (game->pop.fates[y][x] != FATE_STAYS)
                paint_marked(canvas, well_cell(well, (float)x, (float)y), game->field.cells[y][x],
                             game->pop.fates[y][x], swell);
}

void paint_shade_from_rays(Canvas *canvas, RECT box, const ChainGame *game)
{
    if (game->fever.is_on)
        canvas_sprite(canvas, box, (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_PANEL)},
                      220);
}

static void paint_crosses(Canvas *canvas, Well well, const ChainGame *game)
{
    for (int x = FATAL_X; x < FATAL_X + game->rules.fatal_columns; x++) {
        const RECT cell = well_cell(well, (float)x, FATAL_Y);
        paint_shade_from_rays(canvas, cell, game);
        canvas_sprite(canvas, cell, fatal_mark(canvas), game->fever.is_on ? OPAQUE_ALPHA : 200);
    }
}

/* The verdict speaks of the cross, so that shows again over the block that has covered it. */
static void mark_fatal_blocks(Canvas *canvas, Well well, const ChainGame *game)
{
    const Sprite cross = fatal_mark(canvas);
    for (int x = FATAL_X; x < FATAL_X + game->rules.fatal_columns; x++) {
        const RECT cell = well_cell(well, (float)x, FATAL_Y);
        if (game->field.cells[FATAL_Y][x] == CELL_EMPTY)
            continue;
        canvas_sprite(canvas, cell, (Sprite){SPRITE_DISC, .tint = ink_colour(canvas, INK_PANEL)},
                      150);
        canvas_sprite(canvas, cell, cross, OPAQUE_ALPHA);
        canvas_sprite(canvas, rect_grown(cell, well.cell / 4),
                      (Sprite){SPRITE_RING, .tint = cross.tint}, OPAQUE_ALPHA);
    }
}

int chain_headroom_px(Well well, const SideView *view)
{
    return view->shows_top_row ? well.cell : 0;
}

void paint_chain_contents(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const bool steering = chain_game_has_piece(game);
    const int headroom = chain_headroom_px(well, view);
    const RECT unclipped = canvas_clip(
        canvas, (RECT){well.box.left, well.box.top - headroom, well.box.right, well.box.bottom});
    paint_crosses(canvas, well, game);
    if (!view->reduced_motion)
        paint_trails(canvas, well, view->effects);
    paint_blocks(canvas, well, view);
    if (game->phase == PHASE_MARKED)
        paint_pop(canvas, well, view);
    if (steering && view->settings->values[SETTING_LANDING_PREVIEW])
        paint_landing_preview(canvas, well, game);
    canvas_clip(canvas, unclipped);

    if (!view->reduced_motion)
        paint_sparks(canvas, well, view->effects, view->is_narrow);
    paint_callouts(canvas, well, view, true);
    if (steering)
        paint_pair_in_hand(canvas, well, view);
    if (game->common.ending == ENDING_COLUMN_FULL)
        mark_fatal_blocks(canvas, well, game);
}

void paint_chain_field(Canvas *canvas, Well well, const SideView *view)
{
    paint_well(canvas, well, view, chain_headroom_px(well, view));
    paint_chain_contents(canvas, well, view);
}
