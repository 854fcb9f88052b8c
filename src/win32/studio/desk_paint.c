/* The practice screen: the field with its advice, and at its left whatever there is to read. */
#include "win32/studio/desk.h"

#include "otoshimono/chain_search.h"
#include "win32/paint/words.h"

#include <wchar.h>

enum { LINE_HEIGHT = 15, MOST_STEPS_LISTED = 8, COMMENT_LINES = 8, COMMENT_COLUMNS = 26 };

/* Lines of the panel, gathered first because its height depends on them. */
typedef struct {
    struct {
        wchar_t text[256], value[32];
        Ink ink;
        int lines;
    } rows[MOST_STEPS_LISTED + 8];
    int count, lines;
} Notes;

Well desk_well(const Canvas *canvas)
{
    return solo_well(canvas, desk_play()->game, true);
}

static void note(Notes *notes, Wide text, Wide value, Ink ink)
{
    if (!text.text[0])
        return;
    lstrcpynW(notes->rows[notes->count].text, text.text, COUNT_OF(notes->rows->text));
    lstrcpynW(notes->rows[notes->count].value, value.text, COUNT_OF(notes->rows->value));
    notes->rows[notes->count].ink = ink;
    notes->lines += notes->rows[notes->count++].lines = wide_line_count(&text);
}

static Wide words_goal(PuzzleGoal goal)
{
    if (goal.kind == GOAL_NONE)
        return wide_of(L"");
    return say(IDS_GOAL_CLEAR + (int)goal.kind - GOAL_CLEAR,
               (goal.or_more ? say(IDS_OR_MORE, goal.number) : words_number(goal.number)).text,
               say(IDS_TARGET_ALL + (int)goal.target).text);
}

/* At a space where there is one. A Japanese character takes two columns. */
static Wide wrapped(Wide text)
{
    Wide lines = {0};
    const wchar_t *rest = text.text;
    for (int line = 0; line < COMMENT_LINES && *rest; line++) {
        int length = 0, at_space = 0;
        for (int columns = 0; rest[length] >= L' ' && columns < COMMENT_COLUMNS; length++) {
            columns += rest[length] < 0x2E80 ? 1 : 2;
            at_space = rest[length] == L' ' ? length : at_space;
        }
        length =
            rest[length] > L' ' && at_space ? at_space : length + IS_LOW_SURROGATE(rest[length]);
        wide_append(&lines, L"\n", wide_printf(L"%.*ls", length, rest).text);
        rest += length + (rest[length] && rest[length] <= L' ');
    }
    return *rest ? wide_printf(L"%ls\u2026", lines.text) : lines;
}

static ChainPotential potential(void)
{
    const ChainGame *const game = &desk_play()->engine.chains;
    if (!desk.shows_potential || desk_family() != FAMILY_CHAINS || !chain_game_has_piece(game) ||
        field_has_floating(&game->field))
        return (ChainPotential){0};
    return chain_potential(&game->field, &game->rules.pop);
}

static void note_chain(Notes *notes)
{
    const Chain *const chain = practice_chain(desk.practice);
    for (int step = max_int(chain->steps - MOST_STEPS_LISTED, 0); step < chain->steps; step++)
        note(notes, say(IDS_STEP_POINTS, step + 1), words_score(&chain->step_scores[step]),
             INK_PLAIN);
    if (chain->steps > 1)
        note(notes, say(IDS_TOTAL), words_score(&chain->total), INK_PLAIN);
}

static void paint_notes(Canvas *canvas, Well well, RECT wing, int chain_in_reach)
{
    const Wide none = {0};
    const int number = practice_course_number(desk.practice);
    const int pages = practice_page_count(desk.practice);
    Notes notes = {0};
    note(&notes,
         number == NOT_IN_COURSE ? say(IDS_PRACTICE_OF, words_game(desk_play()->game).text)
                                 : words_puzzle(number),
         none, INK_GOLD);
    note(&notes, words_goal(practice_goal(desk.practice)), none, INK_STRONG);
    if (number != NOT_IN_COURSE)
        note(&notes, say(IDS_COURSE_TIP + number), none, INK_FAINT);
    if (pages > 1)
        note(&notes, say(IDS_PAGE, practice_page(desk.practice) + 1, pages), none, INK_STRONG);
    note(&notes, wrapped(wide_from_utf8(practice_comment(desk.practice).text)), none, INK_PLAIN);
    note(&notes, say(IDS_SCORE), words_score(&desk_play()->engine.standing.score), INK_PLAIN);
    if (chain_in_reach)
        note(&notes, say(IDS_POTENTIAL, chain_in_reach), none, INK_GOLD);
    note_chain(&notes);

    const RECT panel =
        paint_panel_under(canvas, well, wing, 18 + notes.lines * LINE_HEIGHT + 3 * notes.count);
    for (int i = 0, y = 11; i < notes.count; y += notes.rows[i++].lines * LINE_HEIGHT + 3) {
        const RECT row = panel_row(canvas, panel, y, notes.rows[i].lines * LINE_HEIGHT + 1);
        if (notes.rows[i].value[0])
            paint_pair_of_texts(canvas, row, wide_of(notes.rows[i].text),
                                wide_of(notes.rows[i].value), 11);
        else
            paint_text(canvas, row, wide_of(notes.rows[i].text), 11, notes.rows[i].ink, ALIGN_LEFT);
    }
}

static void paint_trigger(Canvas *canvas, Well well, ChainPotential chain)
{
    const int floor_y = field_height(&desk_play()->engine.chains.field, chain.x);
    for (int i = 0; i < chain.blocks; i++)
        canvas_sprite(canvas, well_cell(well, (float)chain.x, (float)(floor_y + i)),
                      (Sprite){SPRITE_RING, .tint = art_ornament_colour(chain.colour - CELL_RED)},
                      220);
    const int size = well.cell * 6 / 10;
    canvas_sprite(canvas, rect_centred(well_cell(well, (float)chain.x, (float)floor_y), size, size),
                  chain_painter.sprite_of(chain.colour), 150);
}

void desk_paint(const App *app, Canvas *canvas)
{
    const Play *const play = desk_play();
    const Well well = desk_well(canvas);
    const View view = {play, &desk.show.effects[0], &app->settings, app_is_calm(app),
                       practice_previews(desk.practice)};
    const RECT hold = paint_side(canvas, well, &view).left;
    const ChainPotential chain = potential();
    if (chain.steps > 1)
        paint_trigger(canvas, well, chain);
    for (Mark mark = MARK_ADVISED; mark <= MARK_REGRETTED; mark++)
        if (desk.has_move[mark])
            painter_of(play->game)->paint_move(canvas, well, play, &desk.moves[mark], mark);
    paint_notes(canvas, well, hold, chain.steps > 1 ? chain.steps : 0);

    if (desk.verdict == VERDICT_SOLVED)
        paint_placard(canvas, well, say(IDS_PUZZLE_SOLVED),
                      desk_has_next_puzzle() ? say(IDS_ENTER_GOES_ON) : wide_of(L""), INK_GOLD);
    else if (desk.verdict == VERDICT_FAILED || play_is_over(play))
        paint_placard(canvas, well, say(desk.verdict ? IDS_PUZZLE_FAILED : IDS_GAME_OVER),
                      say(IDS_UNDO_OR_RETRY), INK_ALERT);
    const RECT footer = stage_rect(canvas, 12, 428, 616, 49);
    const int usual = practice_course_number(desk.practice) == NOT_IN_COURSE ? IDS_STUDIO_STATUS
                                                                             : IDS_PUZZLE_STATUS;
    paint_panel(canvas, footer);
    paint_text(canvas, panel_row(canvas, footer, 2, 17),
               desk.status.text[0] ? desk.status : say(usual), 11,
               desk.status.text[0] ? INK_GOLD : INK_FAINT, ALIGN_CENTRE);
}
