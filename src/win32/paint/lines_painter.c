#include "win32/paint/painter.h"

#include "win32/paint/words.h"

enum { ROWS_ABOVE = 2, LOCK_GLOW_MS = 160, TRAIL_MS = 140, CLEAR_GLOW_MS = 300 };

static Sprite tile_sprite(int tile)
{
    return (Sprite){SPRITE_TILE, .variant = tile - TILE_I};
}

static void paint_piece(Canvas *canvas, Well well, const Piece *piece, Sprite sprite, int alpha)
{
    const PieceCells cells = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++)
        canvas_sprite(canvas, well_cell(well, (float)cells.at[i].x, (float)cells.at[i].y), sprite,
                      alpha);
}

static RECT row_box(Well well, int y)
{
    RECT row = well_cell(well, 0, (float)y);
    row.right = well.box.right;
    return row;
}

static int fading(const SideView *view, Cue cue, Millis length, int alpha)
{
    const float progress = effects_progress(view->effects, cue, length);
    return view->reduced_motion || progress >= 1 ? 0 : (int)((float)alpha * (1 - progress));
}

static void paint_trail(Canvas *canvas, Well well, const SideView *view)
{
    const Piece *const locked = &view->play->engine.lines.last_locked;
    const int alpha = fading(view, CUE_HARD_DROP, TRAIL_MS, 50);
    if (alpha == 0)
        return;
    const PieceCells cells = piece_cells(locked);
    RECT trail = {0};
    for (int i = 0; i < PIECE_CELLS; i++) {
        const RECT cell = well_cell(well, (float)cells.at[i].x, (float)cells.at[i].y);
        UnionRect(&trail, &trail, &cell);
    }
    trail.top -= min_int(view->effects->dropped_rows, 6) * well.cell;
    canvas_fill(canvas, trail, art_tile_colour(locked->kind - TILE_I), alpha);
}

static void paint_stack(Canvas *canvas, Well well, const SideView *view)
{
    const LinesGame *const game = &view->play->engine.lines;
    const int clear_glow = fading(view, CUE_BURST, CLEAR_GLOW_MS, 130);
    for (int y = 0; y < BOARD_VISIBLE_HEIGHT + ROWS_ABOVE; y++) {
        for (int x = 0; x < BOARD_WIDTH; x++)
            if (game->board.tiles[y][x] != TILE_NONE)
                canvas_sprite(canvas, well_cell(well, (float)x, (float)y),
                              tile_sprite(game->board.tiles[y][x]), OPAQUE_ALPHA);
        if (game->clearing_rows >> y & 1)
            canvas_fill(canvas, row_box(well, y), 0xFFFFFF, 150);
        else if (view->effects->cleared_rows >> y & 1)
            canvas_fill(canvas, row_box(well, y), 0xFFFFFF, clear_glow);
    }
    const int lock_glow = fading(view, CUE_LOCK, LOCK_GLOW_MS, 200);
    if (lock_glow > 0)
        paint_piece(canvas, well, &game->last_locked, (Sprite){SPRITE_GLOW, .tint = 0xFFFFFF},
                    lock_glow);
}

static int headroom_px(Well well, const SideView *view)
{
    return view->settings->values[SETTING_ROWS_ABOVE] ? ROWS_ABOVE * well.cell : 0;
}

static void paint_field(Canvas *canvas, Well well, const SideView *view)
{
    const LinesGame *const game = &view->play->engine.lines;
    const int headroom = headroom_px(well, view);
    paint_well(canvas, well, view, headroom);
    const RECT unclipped = canvas_clip(
        canvas, (RECT){well.box.left, well.box.top - headroom, well.box.right, well.box.bottom});
    paint_trail(canvas, well, view);
    paint_stack(canvas, well, view);
    if (headroom) /* an upright piece on the highest stack reaches past even those rows */
        canvas_clip(canvas, unclipped);
    if (lines_game_has_piece(game)) {
        const Piece ghost = piece_dropped(game->piece, &game->board);
        if (view->settings->values[SETTING_GHOST])
            paint_piece(canvas, well, &ghost,
                        (Sprite){SPRITE_GHOST, .variant = ghost.kind - TILE_I}, OPAQUE_ALPHA);
        paint_piece(canvas, well, &game->piece, tile_sprite(game->piece.kind), OPAQUE_ALPHA);
    }
    canvas_clip(canvas, unclipped);
}

static void paint_move(Canvas *canvas, Well well, const Play *play, const Move *move, Mark mark)
{
    (void)play;
    const PieceCells cells = piece_cells(&move->lines.piece);
    for (int i = 0; i < PIECE_CELLS; i++)
        paint_marked_cell(canvas, well_cell(well, (float)cells.at[i].x, (float)cells.at[i].y),
                          tile_sprite(move->lines.piece.kind), mark);
}

static int preview_cell(Well well)
{
    return well.cell * 4 / 5;
}

static int wing_height_px(const Canvas *canvas, Well well, int pieces)
{
    return stage_px(canvas, WING_TITLE_HEIGHT + 3) + pieces * preview_cell(well) * 11 / 4;
}

static void paint_preview(Canvas *canvas, Well well, RECT wing, int slot, Tile kind, int alpha)
{
    const int cell = preview_cell(well), height = cell * 11 / 4;
    const RECT room =
        rect_at(wing.left, wing.top + stage_px(canvas, WING_TITLE_HEIGHT) + slot * height,
                rect_width(wing), height);
    const int columns = kind == TILE_I ? 4 : kind == TILE_O ? 2 : 3, rows = kind == TILE_I ? 1 : 2;
    Piece piece = {.kind = kind};
    piece.y = -piece_lowest_y(&piece);
    paint_piece(canvas, (Well){rect_centred(room, columns * cell, rows * cell), cell}, &piece,
                tile_sprite(kind), alpha);
}

static RECT paint_next(Canvas *canvas, Well well, const SideView *view)
{
    const LinesGame *const game = &view->play->engine.lines;
    const int count = game->rules.previews;
    if (count == 0)
        return rect_at(well.box.right, well.box.top, 0, 0);
    const RECT wing = wing_place(canvas, well, view, wing_height_px(canvas, well, count));
    paint_wing(canvas, wing, IDS_NEXT);
    for (int i = 0; i < min_int(count, view->most_previews); i++)
        paint_preview(canvas, well, wing, i, game->next[i], OPAQUE_ALPHA);
    return wing;
}

static RECT paint_hold(Canvas *canvas, Well well, const SideView *view, RECT next)
{
    const LinesGame *const game = &view->play->engine.lines;
    RECT wing = wing_place(canvas, well, view, wing_height_px(canvas, well, 1));
    if (!view->is_narrow) /* the same place, mirrored */
        wing = rect_moved(wing, well.box.left + well.box.right - wing.left - wing.right, 0);
    else if (!IsRectEmpty(&next))
        wing = rect_moved(wing, 0, next.bottom - wing.top + stage_px(canvas, NARROW_WING_GAP));
    paint_wing(canvas, wing, IDS_HOLD);
    if (game->held != TILE_NONE)
        paint_preview(canvas, well, wing, 0, game->held, game->hold_used ? 110 : OPAQUE_ALPHA);
    return wing;
}

/* A bar up the well's left edge, a row high for each line: red once it can rise. */
static void paint_incoming(Canvas *canvas, Well well, const SideView *view)
{
    const GarbageQueue *const incoming = &view->play->engine.common.incoming;
    const int lines[] = {garbage_total(incoming, NEVER), garbage_total(incoming, view->play->now)};
    const int width = stage_px(canvas, 6);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const int height = min_int(lines[i], BOARD_VISIBLE_HEIGHT) * well.cell;
        canvas_fill(canvas, rect_at(well.box.left - width, well.box.bottom - height, width, height),
                    ink_colour(canvas, i ? INK_ALERT : INK_GOLD), OPAQUE_ALPHA);
    }
}

const Painter lines_painter = {
    .columns = BOARD_WIDTH,
    .rows = BOARD_VISIBLE_HEIGHT,
    .spare_rows = PIECE_CELLS,
    .wing_percent = 380,
    .tune = TUNE_DECK_THE_HALLS,
    .figures = &lines_figures,
    .paint_field = paint_field,
    .headroom_px = headroom_px,
    .paint_next = paint_next,
    .paint_hold = paint_hold,
    .paint_incoming = paint_incoming,
    .paint_move = paint_move,
    .sprite_of = tile_sprite,
    .format = &board_format,
};
