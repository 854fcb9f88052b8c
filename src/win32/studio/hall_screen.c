/* The studio's first page: practice for each game, a pasted link, and the course of puzzles. */
#include "win32/studio/studio.h"

#include "win32/paint/words.h"
#include "win32/store/progress_store.h"
#include "win32/store/question.h"

enum { PUZZLES_IN_A_ROW = 12, CHAIN_PUZZLES_Y = 108, LINES_PUZZLES_Y = 208, PUZZLE_STEP = 36 };

static struct {
    Progress progress;
    Choice selection;
} hall;

static RECT panel(const Canvas *canvas)
{
    return stage_rect(canvas, 76, 66, 488, 336);
}

/* The place of a game's button. GAME_COUNT gives the one for pasting, which the puzzles follow. */
static int place_of(GameId game)
{
    int place = 0;
    for (GameId earlier = 0; earlier < game; earlier++)
        place += study_supports(earlier);
    return place;
}

static void list_choices(const App *app, Choices *choices)
{
    const Canvas *const canvas = &app->canvas;
    const RECT practices = panel_row(canvas, panel(canvas), 40, 30);
    const int gap = stage_px(canvas, 5);
    const int paste = place_of(GAME_COUNT);
    for (GameId game = 0; game < GAME_COUNT; game++)
        if (study_supports(game))
            choices_add(choices, rect_column(practices, place_of(game), paste + 1, gap),
                        words_game(game), studio_practise, (int)game);
    choices_add(choices, rect_column(practices, paste, paste + 1, gap), say(IDS_PASTE),
                studio_paste, 0);
    for (int number = 0; number < COURSE_PUZZLES; number++) {
        const int y = number < COURSE_CHAIN_PUZZLES
                          ? CHAIN_PUZZLES_Y + number / PUZZLES_IN_A_ROW * PUZZLE_STEP
                          : LINES_PUZZLES_Y;
        const bool solved = hall.progress.solved[number];
        choices_add(choices,
                    rect_column(panel_row(canvas, panel(canvas), y, 31), number % PUZZLES_IN_A_ROW,
                                PUZZLES_IN_A_ROW, gap),
                    solved ? say(IDS_SOLVED_NUMBER, number + 1) : words_number(number + 1),
                    studio_open_puzzle, number)
            ->current = solved;
    }
    const RECT footer = panel_row(canvas, panel(canvas), 296, 28);
    const int works = studio_work_count();
    if (works > 0)
        choices_add(choices, rect_column(footer, 0, 3, gap), say(IDS_EARLIER_WORK_COUNT, works),
                    show_earlier_work, 0);
    choices_add(choices, rect_column(footer, works > 0 ? 2 : 1, 3, gap), say(IDS_BACK), go_back, 0);
}

static void paint_course_heading(Canvas *canvas, int y, int text, int first, int count)
{
    int solved = 0;
    for (int number = first; number < first + count; number++)
        solved += hall.progress.solved[number];
    paint_text(canvas, panel_row(canvas, panel(canvas), y - 25, 22), say(text, solved, count), 14,
               INK_STRONG, ALIGN_LEFT);
}

static void paint(const App *app, Canvas *canvas)
{
    (void)app;
    paint_banner(canvas, stage_rect(canvas, 170, 10, 300, 44), say(IDS_STUDIO), 30,
                 ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, panel(canvas));
    paint_text(canvas, panel_row(canvas, panel(canvas), 15, 22), say(IDS_PRACTICE), 14, INK_STRONG,
               ALIGN_LEFT);
    paint_course_heading(canvas, CHAIN_PUZZLES_Y, IDS_CHAIN_PUZZLES, 0, COURSE_CHAIN_PUZZLES);
    paint_course_heading(canvas, LINES_PUZZLES_Y, IDS_LINES_PUZZLES, COURSE_CHAIN_PUZZLES,
                         COURSE_LINES_PUZZLES);
    const RECT caption = panel_row(canvas, panel(canvas), 252, 30);
    if (hall.selection.deed == studio_open_puzzle)
        paint_text(canvas, caption, words_puzzle(hall.selection.argument), 14, INK_GOLD,
                   ALIGN_CENTRE);
    else if (hall.selection.deed == show_earlier_work)
        paint_text(canvas, caption, say(IDS_ABOUT_EARLIER_WORK), 12, INK_PLAIN, ALIGN_CENTRE);
    else if (hall.selection.deed != go_back)
        paint_text(canvas, caption,
                   say(hall.selection.deed == studio_paste ? IDS_ABOUT_PASTE : IDS_ABOUT_PRACTICE),
                   12, INK_PLAIN, ALIGN_CENTRE);
}

static void select_choice(App *app, const Choice *choice)
{
    (void)app;
    hall.selection = *choice;
}

void studio_note_solved(int number)
{
    hall.progress.solved[number] = true;
    progress_add_later(number);
}

static void take_progress(void *unused, void *answer)
{
    (void)unused;
    const Progress *const stored = answer;
    for (int number = 0; number < COURSE_PUZZLES; number++)
        hall.progress.solved[number] |= stored->solved[number];
}

/* Coming back from the course, the first puzzle that is not solved waits. */
static void enter(App *app)
{
    static const Question question = {progress_read, take_progress, NULL};
    question_ask(&question, NULL, &(Progress){0}, sizeof(Progress));
    int next = hall.selection.argument;
    while (next < COURSE_PUZZLES - 1 && hall.progress.solved[next])
        next++;
    app->selected = hall.selection.deed == studio_open_puzzle ? place_of(GAME_COUNT) + 1 + next
                                                              : place_of(app->game);
    choices_select_again(app);
}

static const Screen hall_screen = {
    .paint = paint, .list_choices = list_choices, .enter = enter, .select = select_choice};

void show_studio(App *app, int unused)
{
    (void)unused;
    app_clear_screens(app);
    app_push(app, &hall_screen);
}
