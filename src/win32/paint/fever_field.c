/* The inside of Fever's well: the change of field, and what fever time adds to a chain game's. */
#include "win32/paint/fever_painter.h"

#include "win32/paint/motion.h"
#include "win32/paint/words.h"

#include <string.h>

enum { LETTERS = 5, WAVE_MS = 736, TWINKLE_MS = 900 };
enum { HESITATION_MS = 2200 }; /* from when a seed chain begins to fall, which takes a second */

void paint_fever_word(Canvas *canvas, RECT box, float arrived, Millis dance_ms)
{
    static const Letter word[LETTERS] = {LETTER_CAPITAL_F, LETTER_CAPITAL_E, LETTER_CAPITAL_V,
                                         LETTER_CAPITAL_E, LETTER_CAPITAL_R};
    const int size = rect_width(box) * 35 / 100;
    for (int i = 0; i < LETTERS; i++) {
        const float delay = (float)i / (2 * LETTERS);
        const float in = (arrived - delay) / 0.6F,
                    out = clamp_progress((arrived - 1 - delay) / 0.6F);
        const float wave =
            dance_ms ? swaying((float)(staggered_ms(dance_ms, i) % WAVE_MS) / WAVE_MS - 2 * delay)
                     : 0;
        const float raised = dropped(in) + 1.5F * out * out + 0.06F * wave;
        POINT at = rect_middle(rect_column(box, i, LETTERS, 0));
        at.y -= (int)((float)size * raised);
        canvas_sprite_at(canvas, at, size,
                         (Sprite){SPRITE_LETTER, (int)word[i], .tint = party_colour(i)},
                         (int)(OPAQUE_ALPHA * clamp_progress(4 * in) * (1 - out)));
    }
}

/* One line of outlined words, at so many rows above the floor. Its size is a share of the well's
 * width. */
static void paint_words(Canvas *canvas, Well well, float y, Wide text, int size_percent, Ink ink)
{
    const int size = rect_width(well.box) * size_percent / 100;
    const RECT row = rect_centred(well_cell(well, 2.5F, y), rect_width(well.box), size * 3 / 2);
    canvas_text(canvas, row, text.text,
                (Lettering){size, ink_colour(canvas, ink), ALIGN_CENTRE, true, true});
}

/* Two lines on a dark plate, which can be read while blocks move behind it. It hides part of the
 * field, so it is never up while a pair is steered. */
static void paint_plate(Canvas *canvas, Well well, Wide headline, Ink ink, Wide detail)
{
    const RECT plate = rect_centred(well_cell(well, 2.5F, 7.5F), well.cell * 21 / 4, well.cell * 2);
    const int edge = stage_line_px(canvas, 1);
    paint_rounded(canvas, rect_grown(plate, edge), well.cell / 3 + edge, ink_colour(canvas, ink));
    paint_rounded(canvas, plate, well.cell / 3, ink_colour(canvas, INK_PANEL));
    const RECT room = rect_grown(plate, -well.cell / 7);
    const int between = room.top + rect_height(room) * 3 / 5;
    canvas_text(
        canvas, (RECT){room.left, room.top, room.right, between}, headline.text,
        (Lettering){well.cell * 4 / 5, ink_colour(canvas, ink), ALIGN_CENTRE, .bold = true});
    canvas_text(canvas, (RECT){room.left, between, room.right, room.bottom}, detail.text,
                (Lettering){well.cell * 11 / 20, ink_colour(canvas, INK_STRONG), ALIGN_CENTRE,
                            .bold = true});
}

/* The player's own field, `sunk` of the way through the floor. */
static void paint_sunk_field(Canvas *canvas, Well well, const Field *field, float sunk)
{
    const RECT unclipped = canvas_clip(canvas, well.box);
    well.box = rect_moved(well.box, 0, (int)((float)rect_height(well.box) * sunk * sunk));
    paint_still_field(canvas, well, field);
    canvas_clip(canvas, unclipped);
}

/* The player's own field sinks away, the rays open, and the word leaps in. */
static void paint_entrance(Canvas *canvas, Well well, const SideView *view, float progress)
{
    const bool is_still = view->reduced_motion;
    paint_fever_well(canvas, well, view, is_still ? 1 : eased_out(progress * 4));
    if (!is_still) {
        paint_sunk_field(canvas, well, &view->play->engine.chains.fever.swept,
                         clamp_progress(progress * 4));
        paint_sparks(canvas, well, view->effects, view->is_narrow);
    }
    const int width = rect_width(well.box) * (view->is_narrow ? 115 : 150) / 100;
    const float arrived =
        clamp_progress(progress / 0.4F) + clamp_progress((progress - 0.84F) / 0.16F);
    paint_fever_word(canvas, rect_centred(well_cell(well, 2.5F, 7.5F), width, 0),
                     is_still ? 1 : arrived, fever_dance_ms(view));
    if (is_still || progress > 0.3F)
        paint_words(canvas, well, 5, say(IDS_FEVER_BANNER), 11, INK_STRONG);
}

/* The rays close, and the player's own field rises again. */
static void paint_exit(Canvas *canvas, Well well, const SideView *view, float progress)
{
    const float closed = view->reduced_motion ? 1 : clamp_progress(progress / 0.35F);
    if (closed < 1)
        paint_fever_well(canvas, well, view, 1 - closed * closed);
    else
        paint_well(canvas, well, view, chain_headroom_px(well, view));
    paint_sunk_field(canvas, well, &view->play->engine.chains.field,
                     view->reduced_motion ? 0 : 1 - clamp_progress((progress - 0.25F) / 0.6F));
    if (!view->reduced_motion)
        paint_sparks(canvas, well, view->effects, view->is_narrow);
    paint_plate(canvas, well, say(IDS_FEVER_OVER), INK_GOLD,
                say(IDS_FEVER_EARNED, words_hundredths(view->play->stats.fever_hundredths).text));
}

/* How much of the last seed chain went off, while the next one falls. An all clear has a
 * celebration of its own. */
static void paint_verdict(Canvas *canvas, Well well, const SideView *view)
{
    const Effects *const effects = view->effects;
    const ChainGame *const game = &view->play->engine.chains;
    const bool is_seeding = game->common.pieces == game->fever.seeded_at_piece &&
                            !chain_game_has_piece(game) && !play_is_over(view->play);
    const int steps = effects->fever.last_steps, wanted = effects->fever.last_seed_steps;
    if (steps == 0 || !is_seeding || effects_progress(effects, CUE_ALL_CLEAR, ALL_CLEAR_MS) < 1)
        return;
    const int verdict = steps < wanted    ? IDS_SEED_PART
                        : steps == wanted ? IDS_SEED_WHOLE
                                          : IDS_SEED_OUTDONE;
    paint_plate(canvas, well, say(verdict, steps, wanted), steps < wanted ? INK_PLAIN : INK_GOLD,
                say(IDS_SEED_NEXT, game->fever.seed_steps));
}

/* In Endless Fever it is shown at once, and in a match only to a player who hesitates. The studio,
 * which shows the top row, has hints of its own. */
static bool shows_trigger(const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const SeedTrigger *const trigger = &view->effects->fever.trigger;
    return view->settings->values[SETTING_LANDING_PREVIEW] && !view->shows_top_row &&
           trigger->works && chain_game_has_piece(game) &&
           memcmp(&trigger->field, &game->field, sizeof game->field) == 0 &&
           (game->rules.fever.kind == FEVER_ENDLESS ||
            effects_progress(view->effects, CUE_SEEDED, HESITATION_MS) >= 1);
}

/* While the pair has the colour, and has yet to be brought over the place. */
static bool shows_arrow(const Pair *pair, const SeedChain *seed)
{
    const PairBlocks blocks = pair_blocks(pair);
    bool has_colour = pair->colours.shape == SHAPE_BIG, is_over_it = false;
    for (const PairBlock *block = blocks.at; block < blocks.at + blocks.count; block++) {
        has_colour |= block->colour == seed->trigger_colour;
        is_over_it |= block->x == seed->trigger_x;
    }
    return has_colour && !is_over_it;
}

/* The block that is wanted, in a gold frame. */
static void paint_trigger_place(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const SeedChain *const seed = &game->fever.seed_chain;
    const float x = (float)seed->trigger_x, y = (float)field_height(&game->field, seed->trigger_x);
    const float bob = arched((float)(staggered_ms(fever_dance_ms(view), 0) % WAVE_MS) / WAVE_MS);
    paint_marked_cell(canvas, well_cell(well, x, y), chain_sprite(seed->trigger_colour),
                      MARK_ADVISED);
    if (shows_arrow(&game->pair, seed))
        canvas_sprite(canvas,
                      rect_grown(well_cell(well, x, y + 0.9F + 0.35F * bob), -well.cell / 10),
                      (Sprite){SPRITE_ARROW, 2, .tint = 0xFFFFFF}, OPAQUE_ALPHA);
}

/* The blocks that it would pop first. */
static void paint_trigger_group(Canvas *canvas, Well well, const SideView *view)
{
    const SeedTrigger *const trigger = &view->effects->fever.trigger;
    const Millis time = (Millis)staggered_ms(fever_dance_ms(view), 0);
    for (int i = 0; i < FIELD_CELLS; i++) {
        const int x = i % FIELD_WIDTH, y = i / FIELD_WIDTH;
        if (trigger->first_step[y][x] != FATE_POPS || trigger->field.cells[y][x] == CELL_EMPTY)
            continue;
        const float glint =
            time ? arched((float)((time + 210 * (x + y)) % TWINKLE_MS) / TWINKLE_MS) : 1;
        canvas_sprite(canvas, well_cell(well, (float)x + 0.2F, (float)y + 0.2F),
                      (Sprite){SPRITE_SPARK, .tint = 0xFFFFFF}, 70 + (int)(185 * glint));
    }
}

static void paint_fever_time(Canvas *canvas, Well well, const SideView *view)
{
    const bool points = shows_trigger(view);
    paint_fever_well(canvas, well, view, 1);
    if (points)
        paint_trigger_place(canvas, well, view);
    paint_chain_contents(canvas, well, view);
    if (points)
        paint_trigger_group(canvas, well, view);
    paint_verdict(canvas, well, view);
    if (fever_seconds(view->play) == 0 && play_has_piece(view->play))
        paint_words(canvas, well, 7.5F, say(IDS_LAST_PIECE), 14, INK_GOLD);
}

/* A change of field follows the game's own clock, so a replay can be stopped anywhere in it. */
void paint_fever_field(Canvas *canvas, Well well, const SideView *view)
{
    const ChainGame *const game = &view->play->engine.chains;
    const bool is_on = game->fever.is_on, is_over = play_is_over(view->play);
    const bool is_changing = game->phase == PHASE_CHANGING && !is_over;
    if (is_changing)
        (is_on ? paint_entrance : paint_exit)(canvas, well, view, chain_phase_progress(view));
    else
        (is_on ? paint_fever_time : paint_chain_field)(canvas, well, view);
    paint_gauge_gains(canvas, well, view);
}
