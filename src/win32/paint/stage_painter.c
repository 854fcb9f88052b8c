/* A stage that is played alone: its aim and stars at the left, its rules at the right, and the hero
 * and the host below them. */
#include "win32/paint/match_painter.h"

#include "win32/paint/character.h"
#include "win32/paint/story_words.h"
#include "win32/paint/verdicts.h"
#include "win32/paint/words.h"

enum { FIGURE_SIZE = 156, ROW_HEIGHT = 20, DEEDS_Y = 116 };

static void paint_count(Canvas *canvas, RECT panel, int row, int name, Wide value)
{
    paint_pair_of_texts(canvas, panel_row(canvas, panel, 66 + ROW_HEIGHT * row, ROW_HEIGHT),
                        say(name), value, 13);
}

static void paint_puzzle_counts(Canvas *canvas, RECT panel, const Match *match, StageKind kind)
{
    const Setup *const setup = &match->setup;
    paint_count(canvas, panel, 0, kind == STAGE_LESSON ? IDS_TASK_NUMBER : IDS_PUZZLE_NUMBER,
                say(IDS_TALLY, match_task(match) + 1, setup->rounds_to_win));
    if (setup->most_misses > 0)
        paint_count(canvas, panel, 1, IDS_TRIES_LEFT,
                    words_number(setup->most_misses - match_misses(match)));
}

/* The bar fills when using the pairs up is the aim, and empties when it is the danger. */
static void paint_pairs_left(Canvas *canvas, RECT panel, const ChainGame *game)
{
    const Aim aim = game->rules.aim;
    const int left = aim.most_pairs - game->common.pieces, radius = stage_px(canvas, 4);
    RECT bar = panel_row(canvas, panel, 92, 9);
    paint_count(canvas, panel, 0, IDS_STAGE_PAIRS_LEFT, words_number(left));
    paint_rounded(canvas, bar, radius, ink_colour(canvas, INK_EDGE));
    bar.right =
        bar.left + MulDiv(rect_width(bar), aim.kind == AIM_LAST ? game->common.pieces : left,
                          max_int(aim.most_pairs, 1));
    paint_rounded(canvas, bar, radius,
                  ink_colour(canvas, aim.kind != AIM_LAST && left <= 10 ? INK_ALERT : INK_GOLD));
}

void paint_deed(Canvas *canvas, RECT row, const Match *match, int star)
{
    const int stage = match->setup.ticket.stage;
    paint_stage_star(canvas, rect_at(row.left, row.top, rect_height(row), rect_height(row)),
                     deed_is_done(stages[stage].deeds[star], match));
    row.left += stage_px(canvas, 19);
    paint_text(canvas, row, words_deed(stage, star), 11, INK_PLAIN, ALIGN_LEFT);
}

static void paint_aims(Canvas *canvas, Well well, RECT wing, const Match *match)
{
    const Setup *const setup = &match->setup;
    const int stage = setup->ticket.stage;
    const Task *const task = &setup->tasks[match_task(match)];
    const int deeds = setup->ticket.is_helped ? 0 : STAGE_STARS - 1;
    const RECT panel = paint_panel_under(canvas, well, wing, DEEDS_Y + deeds * ROW_HEIGHT + 4);
    paint_text(canvas, panel_row(canvas, panel, 11, 18), words_stage(stage), 12, INK_GOLD,
               ALIGN_LEFT);
    paint_text(canvas, panel_row(canvas, panel, 32, 28),
               task->given_count ? words_task(task->aim) : words_stage_aim(stage), 17, INK_STRONG,
               ALIGN_LEFT);
    if (task->given_count)
        paint_puzzle_counts(canvas, panel, match, stages[stage].kind);
    else
        paint_pairs_left(canvas, panel, &match->plays[0].engine.chains);
    for (int star = 1; star <= deeds; star++)
        paint_deed(canvas, panel_row(canvas, panel, DEEDS_Y + ROW_HEIGHT * (star - 1) - 3, 16),
                   match, star);
}

static void paint_own_rules(Canvas *canvas, Well well, RECT next, const Setup *setup)
{
    enum { RULE_HEIGHT = 16 };
    const Stage *const stage = &stages[setup->ticket.stage];
    const int count = stage_rule_count(stage);
    const RECT panel = paint_panel_under(canvas, well, next, 18 + count * RULE_HEIGHT);
    for (int i = 0; i < count; i++) {
        const SettingId id = stage->rules[i].id;
        paint_text(canvas, panel_row(canvas, panel, 12 + i * RULE_HEIGHT, RULE_HEIGHT),
                   words_stage_rule(id, setup->sides[0].values[id], setup->ticket.difficulty), 12,
                   INK_PLAIN, ALIGN_LEFT);
    }
}

/* Santa wishes the hero well. The others want to keep their present. */
static Mood host_mood(CastId host, Mood hero)
{
    static const Mood opposites[MOOD_COUNT] = {
        [MOOD_PLEASED] = MOOD_WORRIED, [MOOD_ATTACKING] = MOOD_HIT,  [MOOD_HIT] = MOOD_ATTACKING,
        [MOOD_WORRIED] = MOOD_PLEASED, [MOOD_WINNING] = MOOD_LOSING, [MOOD_LOSING] = MOOD_WINNING};
    if (host != CAST_SANTA)
        return opposites[hero];
    return hero == MOOD_LOSING ? MOOD_WORRIED : hero == MOOD_ATTACKING ? MOOD_PLEASED : hero;
}

static void paint_hero_and_host(Canvas *canvas, Well well, const Match *match, const SideView *view)
{
    const CastId host = stages[match->setup.ticket.stage].host;
    const Mood mood = side_mood(match, 0, view->effects);
    const int size = rect_height(well.box) * FIGURE_SIZE / 408, out = stage_px(canvas, 92);
    const int ground = well.box.bottom + stage_px(canvas, 6);
    paint_player(canvas, standing_at(well.box.left - out, ground, size),
                 (Picture){match->setup.sides[0].face, .mood = mood}, view);
    paint_player(canvas, standing_at(well.box.right + out, ground, size),
                 (Picture){host, host_mood(host, mood), .faces_left = true}, view);
}

/* It is small and lies where four cells meet, so that it hides none of them. It grows as it is dug
 * out. */
static void paint_buried_present(Canvas *canvas, Well well, const ChainGame *game)
{
    const RECT corner = well_cell(well, PRESENT_X, PRESENT_SIZE - 1);
    const RECT box =
        rect_at(corner.left, corner.top, PRESENT_SIZE * well.cell, PRESENT_SIZE * well.cell);
    const int line = max_int(well.cell / 14, 1);
    const int size = well.cell * (12 - field_cover_of_present(&game->field)) / 10;
    const RECT edges[] = {rect_at(box.left, box.top, line, rect_height(box)),
                          rect_at(box.right - line, box.top, line, rect_height(box)),
                          rect_at(box.left, box.top, rect_width(box), line),
                          rect_at(box.left, box.bottom - line, rect_width(box), line)};
    for (int i = 0; i < COUNT_OF(edges); i++)
        canvas_fill(canvas, edges[i], ink_colour(canvas, INK_GOLD), OPAQUE_ALPHA);
    canvas_picture(canvas, rect_centred(box, size, size), (Picture){.prop = PROP_PRESENT},
                   OPAQUE_ALPHA);
}

static void paint_verdict(Canvas *canvas, Well well, const Match *match, const SideView *view)
{
    const Ending ending = view->play->engine.common.ending;
    if (match->ending == ENDING_GOAL) {
        paint_triumph(canvas, well, view, say(IDS_TASK_DONE), wide_of(L""));
        return;
    }
    if (match->phase != ROUND_OVER || match->ending == ENDING_QUIT)
        return;
    well.box.bottom = rect_middle(well.box).y; /* so that the field can be seen */
    if (ending == ENDING_GOAL)
        paint_placard(canvas, well, say(IDS_TASK_DONE), wide_of(L""), INK_GOLD);
    else if (match->ending == ENDING_NONE)
        paint_placard(canvas, well, say(IDS_TASK_MISSED), say(IDS_ONCE_MORE), INK_STRONG);
    else
        paint_placard(canvas, well, say(IDS_NOT_THIS_TIME), say(IDS_ENDING_NONE + (int)ending),
                      INK_ALERT);
}

void paint_stage(Canvas *canvas, const Match *match, const SideView *view,
                 const ViewOptions *options)
{
    const ChainGame *const game = &view->play->engine.chains;
    const Well well = match_well(canvas, match, 0, options->leaves_footer);
    const Pair hint = view->effects->hint;
    paint_hero_and_host(canvas, well, match, view);
    const SidePanels panels = paint_side(canvas, well, view);
    paint_aims(canvas, well, panels.left, match);
    if (game->rules.aim.kind == AIM_DIG)
        paint_buried_present(canvas, well, game);
    if (view->effects->has_hint && play_has_piece(view->play))
        chain_painter.paint_move(canvas, well, view->play,
                                 &(Move){.pair = {hint.x, hint.facing, CELL_EMPTY}}, MARK_AIMED_AT);
    else if (match->setup.ticket.is_helped && game->rules.weightless && play_has_piece(view->play))
        paint_banner(canvas, panel_row(canvas, well.box, 90, 70), say(IDS_NO_WAY_LEFT), 16,
                     ink_colour(canvas, INK_GOLD));
    if (stages[match->setup.ticket.stage].kind == STAGE_LESSON)
        paint_lesson(canvas, well, match, view, options);
    else
        paint_own_rules(canvas, well, panels.right, &match->setup);
    paint_verdict(canvas, well, match, view);
}
