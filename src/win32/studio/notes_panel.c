/* The panel left of the practice field: what is open, its goal or comment, and the figures. */
#include "win32/studio/practice_screen.h"

#include "win32/paint/keys_painter.h"
#include "win32/paint/words.h"

enum { LINE_HEIGHT = 15, MOST_STEPS_LISTED = 8, COMMENT_LINES = 8, COMMENT_COLUMNS = 26 };
enum { MOST_NOTES = 24, NOTES_BOTTOM = 424 };

/* Lines of the panel, gathered first because its height depends on them. Those that matter most
 * come first, since any that would not fit are left out. */
typedef struct {
    struct {
        wchar_t text[256], value[32];
        Ink ink;
        int lines;
    } rows[MOST_NOTES];
    int count, height, room; /* in the stage's units */
} Notes;

static void note(Notes *notes, Wide text, Wide value, Ink ink)
{
    const int lines = wide_line_count(&text), height = lines * LINE_HEIGHT + 3;
    if (!text.text[0] || notes->count == MOST_NOTES || notes->height + height > notes->room)
        return;
    lstrcpynW(notes->rows[notes->count].text, text.text, COUNT_OF(notes->rows->text));
    lstrcpynW(notes->rows[notes->count].value, value.text, COUNT_OF(notes->rows->value));
    notes->rows[notes->count].ink = ink;
    notes->rows[notes->count++].lines = lines;
    notes->height += height;
}

static void note_text(Notes *notes, Wide text, Ink ink)
{
    note(notes, text, wide_of(L""), ink);
}

static void note_number(Notes *notes, int name, int number)
{
    note(notes, say(name), words_number(number), INK_PLAIN);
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
static Wide broken_into_lines(Wide text)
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
    note_number(notes, position.family == FAMILY_CHAINS ? IDS_PAIRS_LEFT : IDS_PIECES_LEFT, left);
}

static void note_tally(Notes *notes, int name, DrillTally tally)
{
    note(notes, say(name),
         say(IDS_SOLUTION_OF, words_number(tally.good).text, words_number(tally.tries).text),
         INK_PLAIN);
    note_number(notes, IDS_NOTE_IN_A_ROW, tally.in_a_row);
}

static void note_target(const PracticeScreen *self, Notes *notes)
{
    Target target;
    if (!practice_target(self->practice, &target))
        return;
    if (target.spin_lines)
        note_text(notes, words_goal((PuzzleGoal){GOAL_SPIN, .number = target.spin_lines}),
                  INK_STRONG);
    note_tally(notes, IDS_NOTE_BUILT, practice_target_tally(self->practice));
}

static void note_fever(const PracticeScreen *self, Notes *notes)
{
    const ChainGame *const game = &practice_play(self->practice)->engine.chains;
    if (!practice_has_fever(self->practice))
        return;
    if (game->rules.fever.kind == FEVER_BY_GAUGE || game->rules.fever.drill.has_drop_set)
        note_text(notes, say(IDS_SAY_STYLE_BALANCED + (int)game->rules.fever.style), INK_FAINT);
    if (is_seed_drill(self))
        note_tally(notes, IDS_NOTE_WHOLE_SEEDS, practice_seed_tally(self->practice));
}

static void note_finesse(const PracticeScreen *self, Notes *notes)
{
    static const Button buttons[] = {BUTTON_LEFT,  BUTTON_LEFT,  BUTTON_TURN_ANTICLOCKWISE,
                                     BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_TURN_CLOCKWISE};
    const Settings *const settings = &self->screen.app->settings;
    const WastedKeys *const wasted = practice_wasted_keys(self->practice);
    if (!practice_trains_finesse(self->practice))
        return;
    note_tally(notes, IDS_NOTE_CLEAN, practice_finesse_tally(self->practice));
    if (!wasted)
        return;
    note_text(notes, say(IDS_SHORTEST_KEYS), INK_GOLD);
    for (const FinesseKey *key = wasted->shortest.keys;
         key < wasted->shortest.keys + wasted->shortest.count; key++)
        note(notes, say(IDS_FINESSE_TAP_LEFT + *key),
             words_bound_keys(settings, SEAT_ALONE, buttons[*key]), INK_PLAIN);
    note(notes, say(IDS_BUTTON_HARD_DROP), words_bound_keys(settings, SEAT_ALONE, BUTTON_HARD_DROP),
         INK_PLAIN);
}

static void note_exchanges(const PracticeScreen *self, Notes *notes)
{
    const Exchanges exchanges = practice_exchanges(self->practice);
    note_number(notes, IDS_NOTE_ATTACK, exchanges.attack);
    note_number(notes, IDS_NOTE_GARBAGE, exchanges.waiting);
    if (exchanges.coming > 0)
        note_text(notes,
                  say(exchanges.coming_after_pieces > 1 ? IDS_NOTE_COMING : IDS_NOTE_COMING_NEXT,
                      words_number(exchanges.coming).text, exchanges.coming_after_pieces),
                  INK_FAINT);
    if (exchanges.cancelled > 0)
        note_number(notes, IDS_NOTE_CANCELLED, exchanges.cancelled);
}

static void note_chain(const PracticeScreen *self, Notes *notes)
{
    const Chain *const chain = practice_chain(self->practice);
    const int room = (notes->room - notes->height) / (LINE_HEIGHT + 3) - 1; /* less the total */
    for (int step = max_int(chain->steps - min_int(room, MOST_STEPS_LISTED), 0);
         step < chain->steps; step++)
        note(notes, say(IDS_STEP_POINTS, step + 1), words_score(&chain->step_scores[step]),
             INK_PLAIN);
    if (chain->steps > 1)
        note(notes, say(IDS_TOTAL), words_score(&chain->total), INK_PLAIN);
}

static void paint_notes(Canvas *canvas, Well well, RECT wing, const Notes *notes)
{
    const RECT panel = paint_panel_under(canvas, well, wing, 18 + notes->height);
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

static Wide words_practised(const Practice *practice)
{
    const Play *const play = practice_play(practice);
    return !practice_has_chains(practice) && play->engine.lines.rules.attacks == ATTACKS_LEAGUE
               ? say(IDS_PRESET_LEAGUE)
               : words_game(play->game);
}

static void note_what_is_open(const PracticeScreen *self, Notes *notes)
{
    const Practice *const practice = self->practice;
    const int number = practice_course_number(practice), pages = practice_page_count(practice);
    note_text(notes,
              number != NOT_IN_COURSE || is_drill(self)
                  ? words_work(self->work)
                  : say(IDS_PRACTICE_OF, words_practised(practice).text),
              INK_GOLD);
    note_text(notes, words_goal(practice_goal(practice)), INK_STRONG);
    if (number != NOT_IN_COURSE)
        note_text(notes, say(IDS_COURSE_TIP + number), INK_FAINT);
    if (practice_sets_rules_aside(practice))
        note_text(notes, say(IDS_NOTE_STANDARD_MOVES), INK_FAINT);
    if (pages > 1)
        note_text(
            notes,
            say(IDS_PAGE, words_number(practice_page(practice) + 1).text, words_number(pages).text),
            INK_STRONG);
    note_text(notes, broken_into_lines(wide_from_utf8(practice_comment(practice).text)), INK_PLAIN);
    const Wide pattern = wide_from_utf8(practice_pattern(practice).text);
    if (pattern.text[0])
        note(notes, say(IDS_NOTE_PATTERN), wide_shortened(pattern, 16), INK_PLAIN);
}

void paint_notes_panel(const PracticeScreen *self, Canvas *canvas, Well well, RECT wing,
                       int steps_in_reach)
{
    const int bottom_px = stage_rect(canvas, 0, NOTES_BOTTOM, 0, 0).top;
    const int pieces_to_clear = self->reach.pieces;
    Notes notes = {.room =
                       MulDiv(bottom_px - wing.bottom, 100, stage_px(canvas, 100)) - 18 - WING_GAP};
    note_what_is_open(self, &notes);
    note_pieces_left(self, &notes);
    note_target(self, &notes);
    note_fever(self, &notes);
    note_finesse(self, &notes);
    if (pieces_to_clear)
        note_text(&notes,
                  say(pieces_to_clear > 1 ? IDS_PC_REACHED : IDS_PC_REACHED_NOW, pieces_to_clear),
                  INK_GOLD);
    note(&notes, say(IDS_SCORE), words_score(&practice_play(self->practice)->engine.common.score),
         INK_PLAIN);
    if (!is_course_puzzle(self) && !is_seed_drill(self))
        note_exchanges(self, &notes);
    if (steps_in_reach)
        note_text(&notes, say(IDS_POTENTIAL, steps_in_reach), INK_GOLD);
    note_chain(self, &notes);
    paint_notes(canvas, well, wing, &notes);
}
