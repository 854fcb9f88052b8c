/* The panel left of the practice field: what is open, its goal or comment, and the points. */
#include "win32/studio/practice_screen.h"

#include "win32/paint/words.h"

enum { LINE_HEIGHT = 15, MOST_STEPS_LISTED = 8, COMMENT_LINES = 8, COMMENT_COLUMNS = 26 };

/* Lines of the panel, gathered first because its height depends on them. */
typedef struct {
    struct {
        wchar_t text[256], value[32];
        Ink ink;
        int lines;
    } rows[MOST_STEPS_LISTED + 9];
    int count, lines;
} Notes;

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
    if (goal.number == 1 && !goal.or_more) {
        if (goal.kind == GOAL_COLOURS || goal.kind == GOAL_COLOURS_AT_ONCE)
            return say(IDS_GOAL_ONE_COLOUR);
        if (goal.kind == GOAL_LINES || goal.kind == GOAL_SPIN)
            return say(goal.kind == GOAL_LINES ? IDS_GOAL_ONE_LINE : IDS_GOAL_ONE_SPIN_LINE);
    }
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

static void note_pieces_left(const PracticeScreen *self, Notes *notes)
{
    if (practice_goal(self->practice).kind == GOAL_NONE)
        return;
    Position position;
    practice_position(self->practice, &position);
    int left = position.held != TILE_NONE;
    for (int i = 0; i < position.step_count; i++)
        left += position.steps[i].kind != STEP_GARBAGE;
    note(notes, say(position.family == FAMILY_CHAINS ? IDS_PAIRS_LEFT : IDS_PIECES_LEFT),
         words_number(left), INK_PLAIN);
}

static void note_chain(const PracticeScreen *self, Notes *notes)
{
    const Chain *const chain = practice_chain(self->practice);
    for (int step = max_int(chain->steps - MOST_STEPS_LISTED, 0); step < chain->steps; step++)
        note(notes, say(IDS_STEP_POINTS, step + 1), words_score(&chain->step_scores[step]),
             INK_PLAIN);
    if (chain->steps > 1)
        note(notes, say(IDS_TOTAL), words_score(&chain->total), INK_PLAIN);
}

static void paint_notes(Canvas *canvas, Well well, RECT wing, const Notes *notes)
{
    const RECT panel =
        paint_panel_under(canvas, well, wing, 18 + notes->lines * LINE_HEIGHT + 3 * notes->count);
    for (int i = 0, y = 11; i < notes->count; y += notes->rows[i++].lines * LINE_HEIGHT + 3) {
        const RECT row = panel_row(canvas, panel, y, notes->rows[i].lines * LINE_HEIGHT + 1);
        if (notes->rows[i].value[0])
            paint_pair_of_texts(canvas, row, wide_of(notes->rows[i].text),
                                wide_of(notes->rows[i].value), 11);
        else
            paint_text(canvas, row, wide_of(notes->rows[i].text), 11, notes->rows[i].ink,
                       ALIGN_LEFT);
    }
}

void paint_notes_panel(const PracticeScreen *self, Canvas *canvas, Well well, RECT wing,
                       int chain_in_reach)
{
    const Wide none = {0};
    const int number = practice_course_number(self->practice);
    const int pages = practice_page_count(self->practice);
    Notes notes = {0};
    note(&notes,
         number == NOT_IN_COURSE
             ? say(IDS_PRACTICE_OF, words_game(practice_play(self->practice)->game).text)
             : words_puzzle(number),
         none, INK_GOLD);
    note(&notes, words_goal(practice_goal(self->practice)), none, INK_STRONG);
    if (number != NOT_IN_COURSE)
        note(&notes, say(IDS_COURSE_TIP + number), none, INK_FAINT);
    if (pages > 1)
        note(&notes,
             say(IDS_PAGE, words_number(practice_page(self->practice) + 1).text,
                 words_number(pages).text),
             none, INK_STRONG);
    note(&notes, wrapped(wide_from_utf8(practice_comment(self->practice).text)), none, INK_PLAIN);
    note_pieces_left(self, &notes);
    note(&notes, say(IDS_SCORE), words_score(&practice_play(self->practice)->engine.common.score),
         INK_PLAIN);
    if (chain_in_reach)
        note(&notes, say(IDS_POTENTIAL, chain_in_reach), none, INK_GOLD);
    note_chain(self, &notes);
    paint_notes(canvas, well, wing, &notes);
}
