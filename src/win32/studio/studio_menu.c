/* The studio's first page: practice for each game, a pasted link, the drills, and the course of
 * puzzles. */
#include "win32/studio/studio_menu.h"

#include "win32/commands.h"
#include "win32/paint/words.h"
#include "win32/store/progress_store.h"
#include "win32/store/question.h"
#include "win32/studio/studio.h"

enum { PUZZLES_IN_A_ROW = 12, PUZZLE_STEP = 34 };
enum {
    CHAIN_PUZZLES_Y = 102,
    LINES_PUZZLES_Y = 196,
    DRILLS_Y = 256,
    CAPTION_Y = 292,
    FOOTER_Y = 328
};

static void practise(Screen *screen, int game)
{
    studio_practise(screen->app, (GameId)game);
}

static void open_puzzle(Screen *screen, int number)
{
    studio_open_puzzle(screen->app, number);
}

static void open_drill(Screen *screen, int number)
{
    studio_open_drill(screen->app, number);
}

static RECT panel(const Canvas *canvas)
{
    return stage_spread(canvas, 76, 62, 488, 368);
}

/* The place of a game's button. GAME_COUNT gives the one for pasting. */
static int place_of(GameId game)
{
    int place = 0;
    for (GameId earlier = 0; earlier < game; earlier++)
        place += study_supports(earlier);
    return place;
}

static void list_items(const Screen *screen, Menu *menu)
{
    const App *const app = screen->app;
    const Canvas *const canvas = &app->canvas;
    const RECT practices = panel_row(canvas, panel(canvas), 40, 30);
    const int gap = stage_px(canvas, 5);
    const int paste = place_of(GAME_COUNT);
    for (GameId game = 0; game < GAME_COUNT; game++)
        if (study_supports(game))
            menu_add(menu, rect_column(practices, place_of(game), paste + 1, gap), words_game(game),
                     practise, (int)game);
    menu_add(menu, rect_column(practices, paste, paste + 1, gap), say(IDS_PASTE), run_command,
             IDM_PASTE);
    for (int number = 0; number < COURSE_PUZZLES; number++) {
        const int y = number < COURSE_CHAIN_PUZZLES
                          ? CHAIN_PUZZLES_Y + number / PUZZLES_IN_A_ROW * PUZZLE_STEP
                          : LINES_PUZZLES_Y;
        const bool solved = app->shelf.progress.solved[number];
        menu_add(menu,
                 rect_column(panel_row(canvas, panel(canvas), y, 30), number % PUZZLES_IN_A_ROW,
                             PUZZLES_IN_A_ROW, gap),
                 solved ? say(IDS_SOLVED_NUMBER, number + 1) : words_number(number + 1),
                 open_puzzle, number)
            ->is_current = solved;
    }
    const RECT drills = panel_row(canvas, panel(canvas), DRILLS_Y, 30);
    for (int place = 0; place <= READY_TARGETS; place++) {
        const int number = place < READY_TARGETS ? place : SEED_DRILL;
        menu_add(menu, rect_column(drills, place, READY_TARGETS + 1, gap),
                 say(IDS_READY_GTR + number), open_drill, number);
    }
    const RECT footer = panel_row(canvas, panel(canvas), FOOTER_Y, 28);
    const int works = studio_work_count(app);
    menu_add(menu, rect_column(footer, 0, 3, gap), say(IDS_STUDIO_PROGRESS), run_command,
             IDM_PROGRESS);
    if (works > 0)
        menu_add(menu, rect_column(footer, 1, 3, gap), say(IDS_EARLIER_WORK_COUNT, works),
                 show_earlier_work, 0);
    menu_add(menu, rect_column(footer, 2, 3, gap), say(IDS_BACK), go_back, 0);
}

/* The sentence about a button, or 0. */
static int about(MenuId id)
{
    if (id.action == run_command)
        return id.argument == IDM_PASTE ? IDS_ABOUT_PASTE : IDS_ABOUT_PROGRESS;
    if (id.action == show_earlier_work)
        return IDS_ABOUT_EARLIER_WORK;
    if (id.action == open_drill)
        return id.argument == SEED_DRILL ? IDS_ABOUT_SEED_DRILL : IDS_ABOUT_DRILL;
    return id.action == practise ? IDS_ABOUT_PRACTICE : 0;
}

static void paint_course_heading(Canvas *canvas, const CourseProgress *progress, int y, int text,
                                 int first, int count)
{
    int solved = 0;
    for (int number = first; number < first + count; number++)
        solved += progress->solved[number];
    paint_text(canvas, panel_row(canvas, panel(canvas), y - 25, 22), say(text, solved, count), 14,
               INK_STRONG, ALIGN_LEFT);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    const CourseProgress *const progress = &screen->app->shelf.progress;
    const MenuId selected = screen->menu.selected;
    paint_banner(canvas, stage_rect(canvas, 170, 10, 300, 44), say(IDS_STUDIO), 30,
                 ink_colour(canvas, INK_GOLD));
    paint_snowy_panel(canvas, panel(canvas));
    paint_text(canvas, panel_row(canvas, panel(canvas), 15, 22), say(IDS_PRACTICE), 14, INK_STRONG,
               ALIGN_LEFT);
    paint_course_heading(canvas, progress, CHAIN_PUZZLES_Y, IDS_CHAIN_PUZZLES, 0,
                         COURSE_CHAIN_PUZZLES);
    paint_course_heading(canvas, progress, LINES_PUZZLES_Y, IDS_LINES_PUZZLES, COURSE_CHAIN_PUZZLES,
                         COURSE_LINES_PUZZLES);
    paint_text(canvas, panel_row(canvas, panel(canvas), DRILLS_Y - 25, 22), say(IDS_DRILLS), 14,
               INK_STRONG, ALIGN_LEFT);
    const RECT caption = panel_row(canvas, panel(canvas), CAPTION_Y, 30);
    if (selected.action == open_puzzle)
        paint_text(canvas, caption, words_puzzle(selected.argument), 14, INK_GOLD, ALIGN_CENTRE);
    else if (about(selected))
        paint_text(canvas, caption, say(about(selected)), 12, INK_PLAIN, ALIGN_CENTRE);
}

/* Moves on from a selected puzzle to the first that is not solved. */
static void skip_solved(Screen *screen)
{
    if (screen->menu.selected.action != open_puzzle)
        return;
    int next = screen->menu.selected.argument;
    while (next < COURSE_PUZZLES - 1 && screen->app->shelf.progress.solved[next])
        next++;
    menu_select(&screen->menu, open_puzzle, next);
}

static void take_progress(void *asker, void *answer)
{
    Screen *const screen = asker;
    const CourseProgress *const stored = answer;
    for (int number = 0; number < COURSE_PUZZLES; number++)
        screen->app->shelf.progress.solved[number] |= stored->solved[number];
    skip_solved(screen);
}

static void enter(Screen *screen)
{
    static const Question question = {progress_read, take_progress, NULL};
    question_ask(&question, screen, &(CourseProgress){0}, sizeof(CourseProgress));
    skip_solved(screen);
}

static const ScreenType studio_menu_type = {sizeof(Screen), .paint = paint,
                                            .list_items = list_items, .enter = enter};

void studio_open_at(App *app, StudioPart part)
{
    Screen *const screen = screen_new(app, &studio_menu_type);
    if (!screen)
        return;
    if (part == STUDIO_PRACTICE)
        menu_select(&screen->menu, practise, (int)app->game);
    else
        menu_select(&screen->menu, open_puzzle,
                    part == STUDIO_LINES_PUZZLES ? COURSE_CHAIN_PUZZLES : 0);
    screens_close_to_bottom(app);
    screen_push(screen);
}

void studio_open(App *app)
{
    studio_open_at(app, STUDIO_PRACTICE);
}
