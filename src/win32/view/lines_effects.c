#include "win32/view/effect_triggers.h"

#include "win32/paint/words.h"

enum { CALLOUT_MS = 1100, SURGE_CALLOUT_MS = 1600 };

static int stack_height(const Board *board, int left, int right)
{
    for (int y = BOARD_HEIGHT - 1; y >= 0; y--)
        for (int x = left; x < right; x++)
            if (board->tiles[y][x] != TILE_NONE)
                return y + 1;
    return 0;
}

/* In the empty part of the well, clear of the ghost if there is room. */
static CellPoint callout_place(const Board *board)
{
    return (CellPoint){4.5F, (float)clamp_int(stack_height(board, 0, BOARD_WIDTH) + 4, 11, 18)};
}

/* It is empty for a plain single. */
static Wide words_clear(const Event *cleared)
{
    const ClearKind kind = clear_kind(cleared);
    if (cleared->spin != SPIN_NONE && cleared->piece != TILE_T)
        return say(IDS_PIECE_SPIN + cleared->count, board_format.letters[cleared->piece]);
    return kind == CLEAR_SINGLE ? wide_of(L"") : say(IDS_CLEAR_SINGLE + (int)kind);
}

static void call_out_clear(Effects *effects, const LinesGame *game, const Event *cleared)
{
    const Callout callout = {.number = cleared->step,
                             IDS_COMBO_CALLOUT,
                             feat_of(cleared),
                             callout_place(&game->board),
                             CALLOUT_MS};
    const Wide name = words_clear(cleared);
    const bool has_just_charged =
        cleared->back_to_back == LEAST_SURGE && lines_game_surge(game) > 0;
    if (name.text[0] || cleared->step > 0)
        effects_call_out(effects, callout, name,
                         has_just_charged        ? say(IDS_SURGE_CHARGED)
                         : cleared->back_to_back ? say(IDS_BACK_TO_BACK, cleared->back_to_back)
                                                 : wide_of(L""));
}

static void release_surge(Effects *effects, const LinesGame *game, const Event *cleared)
{
    effects->surge = effects->surge_left = cleared->surge;
    effects_note(effects, CUE_SURGE);
    effects_call_out(effects,
                     (Callout){.number = cleared->surge,
                               IDS_LINES_CALLOUT,
                               feat_of(cleared),
                               callout_place(&game->board),
                               SURGE_CALLOUT_MS},
                     say(IDS_SURGE), wide_of(L""));
}

/* The singles that often follow a Surge do not take its place at once. */
static bool is_surge_called_out(const Effects *effects)
{
    return effects_progress(effects, CUE_SURGE, CALLOUT_MS) < 1;
}

static void hear_cleared(Effects *effects, const LinesGame *game, const Event *event)
{
    const int feat = feat_of(event);
    const int lowest =
        event->rows ? __builtin_ctzll(event->rows) : piece_lowest_y(&game->last_locked);
    effects->burst_at = (CellPoint){4.5F, (float)lowest + (float)max_int(event->count - 1, 0) / 2};
    effects->flash_rows = effects_note_flash(effects, CUE_FLASH) ? event->rows : 0;
    for (int y = 0; y < BOARD_VISIBLE_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH && event->rows >> y & 1; x++)
            sparks_of_block(effects, (CellPoint){(float)x, (float)y}, feat_colour(feat), 1, feat);
    sparks_of_feat(effects, effects->burst_at, feat);
    if (feat >= 4)
        effects_thud(effects, feat / 2 + 1);

    if (event->back_to_back > 0)
        effects_note(effects, CUE_CHARGE);
    if (event->surge > 0)
        release_surge(effects, game, event);
    else if (!is_surge_called_out(effects))
        call_out_clear(effects, game, event);
}

static void hear_hard_drop(Effects *effects, const Piece *piece)
{
    const PieceCells cells = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++)
        effects_leave_trail(effects, cells.at[i].x, cells.at[i].y,
                            art_tile_colour(piece->kind - TILE_I));
    for (int i = 0; i < effects->trail_count; i++)
        if ((int)effects->trails[i].foot.y == piece_lowest_y(piece))
            sparks_of_dust(effects, effects->trails[i].foot);
}

/* A new level comes with a clear, and shares that one's callout if it has one. */
static void hear_level_up(Effects *effects, const LinesGame *game, int level)
{
    const Callout *const shown = &effects->callout;
    const Wide text = say(IDS_LEVEL_CALLOUT, level);
    if (effects->cued_at[CUE_CALLOUT] != effects->now)
        effects_call_out(effects, (Callout){.feat = 3, callout_place(&game->board), CALLOUT_MS},
                         text, wide_of(L""));
    else if (!shown->detail[0])
        effects_call_out(effects, *shown, wide_of(shown->headline), text);
}

static void hear(Effects *effects, const Play *play, const Event *event)
{
    const LinesGame *const game = &play->engine.lines;
    if (event->kind == EVENT_LOCKED)
        effects->surge_left =
            0; /* a Surge that was not thrown must not make stars of later attacks */
    if (event->kind == EVENT_HARD_DROPPED)
        hear_hard_drop(effects, &game->last_locked);
    else if (event->kind == EVENT_LOCKED && event->count == 0)
        effects_note_flash(effects, CUE_LOCK);
    else if (event->kind == EVENT_CLEARED)
        hear_cleared(effects, game, event);
    else if (event->kind == EVENT_GARBAGE && !game->rules.dig_lines)
        effects_thud(effects, -min_int(2 + event->count, 7));
    else if (event->kind == EVENT_LEVEL_UP)
        hear_level_up(effects, game, event->count);
}

static int facing(const Play *play)
{
    return play->engine.lines.piece.state;
}

/* By the rows that will be left where pieces enter, once the queued garbage has risen. */
static Danger danger(const Play *play)
{
    const LinesGame *const game = &play->engine.lines;
    const int rising = min_int(garbage_total(&game->common.incoming, NEVER), MOST_RISING_LINES);
    const int rows_left =
        BOARD_VISIBLE_HEIGHT - stack_height(&game->board, 2, BOARD_WIDTH - 2) - rising;
    if (game->rules.weightless || rows_left > 6)
        return DANGER_NONE;
    return rows_left > 3 ? DANGER_NEAR : DANGER_GRAVE;
}

const EffectsFamily lines_effects = {hear, NULL, facing, danger};
