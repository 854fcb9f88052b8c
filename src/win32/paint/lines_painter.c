#include "win32/paint/painter.h"

#include "win32/paint/callouts.h"
#include "win32/paint/incoming.h"
#include "win32/paint/motion.h"
#include "win32/paint/surge.h"
#include "win32/paint/words.h"

enum { ROWS_ABOVE = 2, ROWS_ABOVE_FOR_HIGH_ENTRY = 3 };
enum { LOCK_GLOW_MS = 160, SWING_MS = 120, CLEAR_FLASH_MS = 280 };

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

/* 1 once it is over, and always with Reduced Motion. */
static float progress_of(const SideView *view, Cue cue, Millis length)
{
    return view->reduced_motion ? 1 : clamp_progress(effects_progress(view->effects, cue, length));
}

/* The piece is in its true place at once. Faint copies of its tiles swing after it. */
static void paint_swing(Canvas *canvas, Well well, const SideView *view)
{
    enum { COPIES = 2 };
    const Piece *const piece = &view->play->engine.lines.piece;
    const float left = 1 - progress_of(view, CUE_TURN, SWING_MS);
    const PieceCells cells = piece_cells(piece);
    const float half_box = (float)(piece_box_size(piece->kind) - 1) / 2;
    const CellPoint pivot = {(float)piece->x + half_box, (float)piece->y + half_box};
    for (int copy = 1; copy <= COPIES && left > 0; copy++) {
        const float turns = (float)(view->effects->quarters_turned * copy) * left * left / 10;
        const float sine = swaying(turns), cosine = swaying(turns + 0.25F);
        for (int i = 0; i < PIECE_CELLS; i++) {
            const float x = (float)cells.at[i].x - pivot.x, y = (float)cells.at[i].y - pivot.y;
            canvas_sprite(
                canvas,
                well_cell(well, pivot.x + x * cosine - y * sine, pivot.y + x * sine + y * cosine),
                tile_sprite(piece->kind), (int)(left * 110) / copy);
        }
    }
}

/* A cleared row is a bar of light that narrows to nothing. With Reduced Motion it stays whole until
 * the rows above it fall. */
static void paint_cleared_row(Canvas *canvas, RECT row, const SideView *view)
{
    const float left = view->reduced_motion ? 1 : 1 - progress_of(view, CUE_FLASH, CLEAR_FLASH_MS);
    canvas_fill(canvas,
                rect_centred(row, rect_width(row), (int)((float)rect_height(row) * left * left)),
                colour_between(feat_colour(view->effects->feat), 0xFFFFFF, 60), OPAQUE_ALPHA);
}

static void paint_stack(Canvas *canvas, Well well, const SideView *view)
{
    const LinesGame *const game = &view->play->engine.lines;
    const uint64_t lit_rows =
        view->effects->flash_rows & (view->reduced_motion ? game->clearing_rows : UINT64_MAX);
    for (int y = 0; y < BOARD_VISIBLE_HEIGHT + ROWS_ABOVE_FOR_HIGH_ENTRY; y++) {
        for (int x = 0; x < BOARD_WIDTH && !(game->clearing_rows >> y & 1); x++)
            if (game->board.tiles[y][x] != TILE_NONE)
                canvas_sprite(canvas, well_cell(well, (float)x, (float)y),
                              tile_sprite(game->board.tiles[y][x]), OPAQUE_ALPHA);
        if (lit_rows >> y & 1)
            paint_cleared_row(canvas, row_box(well, y), view);
    }
    const float lock_glow = 1 - progress_of(view, CUE_LOCK, LOCK_GLOW_MS);
    if (lock_glow > 0)
        paint_piece(canvas, well, &game->last_locked, (Sprite){SPRITE_GLOW, .tint = 0xFFFFFF},
                    (int)(170 * lock_glow));
}

/* The high entry is wholly above the field, so its rows are shown whatever the player likes. */
static int rows_above(const SideView *view)
{
    if (view->play->engine.lines.rules.entry == ENTRY_HIGH)
        return ROWS_ABOVE_FOR_HIGH_ENTRY;
    return view->settings->values[SETTING_ROWS_ABOVE] ? ROWS_ABOVE : 0;
}

static void paint_field(Canvas *canvas, Well well, const SideView *view)
{
    const LinesGame *const game = &view->play->engine.lines;
    const int headroom = rows_above(view) * well.cell;
    paint_well(canvas, well, view, headroom);
    const RECT unclipped = canvas_clip(
        canvas, (RECT){well.box.left, well.box.top - headroom, well.box.right, well.box.bottom});
    if (!view->reduced_motion) {
        paint_trails(canvas, well, view->effects);
        paint_surge_beams(canvas, well, view->effects);
    }
    paint_callouts(canvas, well, view, false); /* behind the stack, which is still in play */
    paint_stack(canvas, well, view);
    const RECT inside = canvas_clip(canvas, unclipped);
    if (!view->reduced_motion) {
        paint_sparks(canvas, well, view->effects, view->is_narrow);
        paint_rising_surge(canvas, well, view);
    }
    if (!headroom) /* an upright piece on the highest stack reaches past even those rows */
        canvas_clip(canvas, inside);
    if (lines_game_has_piece(game)) {
        const Piece ghost = piece_dropped(game->piece, &game->board);
        if (view->settings->values[SETTING_GHOST])
            paint_piece(canvas, well, &ghost,
                        (Sprite){SPRITE_GHOST, .variant = ghost.kind - TILE_I}, OPAQUE_ALPHA);
        paint_swing(canvas, well, view);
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

static RECT above_wing(const Canvas *canvas, Well well, RECT wing)
{
    return (RECT){wing.left, wing.top - ROWS_ABOVE_FOR_HIGH_ENTRY * well.cell, wing.right,
                  wing.top - stage_px(canvas, NARROW_WING_GAP)};
}

static RECT paint_hold(Canvas *canvas, Well well, const SideView *view, RECT next)
{
    const LinesGame *const game = &view->play->engine.lines;
    RECT wing = wing_place(canvas, well, view, wing_height_px(canvas, well, 1));
    if (!view->is_narrow) /* the same place, mirrored */
        wing = rect_moved(wing, well.box.left + well.box.right - wing.left - wing.right, 0);
    if (game->rules.attacks == ATTACKS_LEAGUE)
        paint_surge_meter(canvas, above_wing(canvas, well, wing), view);
    if (view->is_narrow && !IsRectEmpty(&next))
        wing = rect_moved(wing, 0, next.bottom - wing.top + stage_px(canvas, NARROW_WING_GAP));
    paint_wing(canvas, wing, IDS_HOLD);
    if (game->held != TILE_NONE)
        paint_preview(canvas, well, wing, 0, game->held, game->hold_used ? 110 : OPAQUE_ALPHA);
    return wing;
}

const Painter lines_painter = {
    .columns = BOARD_WIDTH,
    .rows = BOARD_VISIBLE_HEIGHT,
    .spare_rows = PIECE_CELLS,
    .wing_percent = 380,
    .tune = TUNE_DECK_THE_HALLS,
    .figures = &lines_figures,
    .paint_field = paint_field,
    .paint_next = paint_next,
    .paint_hold = paint_hold,
    .incoming_at = meter_top,
    .paint_incoming = paint_meter,
    .paint_move = paint_move,
    .sprite_of = tile_sprite,
    .format = &board_format,
};
