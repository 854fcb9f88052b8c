#include "win32/screens/results_screen.h"

#include "otoshimono/versus.h"
#include "win32/app_settings.h"
#include "win32/commands.h"
#include "win32/dialogs/dialogs.h"
#include "win32/paint/results_painter.h"
#include "win32/screens/play_screen.h"
#include "win32/screens/viewer_screen.h"
#include "win32/store/best_game.h"
#include "win32/store/question.h"
#include "win32/store/record_store.h"
#include "win32/studio/studio.h"

typedef struct {
    Screen screen;
    FinishedGame game;
    Replay replay;
} ResultsScreen;

static const Setup *setup_of(const Screen *screen)
{
    return &((const ResultsScreen *)screen)->game.match.setup;
}

/* The record is added again, in case the folder could not be written. */
static void compare(void *data)
{
    Comparison *const own = data;
    own->table = records_load(&own->table.setup);
    if (own->is_ranked)
        own->place = records_add(&own->table, &own->record);
    own->best = best_game_load(&own->table, own->place == 0 ? 1 : 0);
}

static void take_comparison(void *screen, void *answer)
{
    FinishedGame *const game = &((ResultsScreen *)screen)->game;
    game->comparison = *(const Comparison *)answer;
    game->is_comparing = false;
}

static void again(Screen *screen, int unused)
{
    (void)unused;
    play_screen_open_again(screen->app, setup_of(screen));
}

static void same_pieces(Screen *screen, int unused)
{
    (void)unused;
    play_screen_open(screen->app, setup_of(screen), true, NULL);
}

static void watch(Screen *screen, int unused)
{
    (void)unused;
    viewer_open_copy(screen->app, &((ResultsScreen *)screen)->replay);
}

static bool can_be_reviewed(const Setup *setup)
{
    return study_supports(setup->sides[setup_first_person(setup)].game);
}

static void review(Screen *screen, int unused)
{
    (void)unused;
    if (can_be_reviewed(setup_of(screen)))
        review_screen_open(screen->app, &((ResultsScreen *)screen)->replay);
}

static void change_name(Screen *screen, int unused)
{
    (void)unused;
    Record *const record = &((ResultsScreen *)screen)->game.record;
    Settings settings = screen->app->settings;
    if (!name_dialog(screen->app, IDS_RECORD_NAME_PROMPT, settings.name))
        return;
    app_change_settings(screen->app, &settings);
    memcpy(record->name, settings.name, NAME_CAPACITY);
    records_rename_later(setup_of(screen), record);
}

static void list_items(const Screen *screen, Menu *menu)
{
    const Setup *const setup = setup_of(screen);
    const bool alone = setup->side_count == 1;
    const bool is_placed = ((const ResultsScreen *)screen)->game.comparison.place != UNPLACED;
    const struct {
        bool offered;
        int text;
        MenuId id;
    } items[] = {
        {true, alone ? IDS_PLAY_AGAIN : IDS_REMATCH, {again, 0}},
        {alone, IDS_SAME_PIECES, {same_pieces, 0}},
        {true, IDS_WATCH_REPLAY, {watch, 0}},
        {can_be_reviewed(setup), IDS_REVIEW, {review, 0}},
        {is_placed, IDS_CHANGE_NAME, {change_name, 0}},
        {!alone, IDS_CHANGE_SIDES, {run_command, IDM_VERSUS}},
        {true, IDS_START_SCREEN, {run_command, IDM_START_SCREEN}},
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(items); i++)
        count += items[i].offered;
    const Canvas *const canvas = &screen->app->canvas;
    const RECT row = stage_spread(canvas, 20, 432, 600, 32);
    for (int i = 0; i < COUNT_OF(items); i++)
        if (items[i].offered)
            menu_add(menu, rect_column(row, menu->count, count, stage_px(canvas, 5)),
                     say(items[i].text), items[i].id.action, items[i].id.argument);
}

static void paint(const Screen *screen, Canvas *canvas)
{
    paint_results(canvas, &((const ResultsScreen *)screen)->game, &screen->app->settings);
}

static ScreenNeeds needs(const Screen *screen)
{
    ScreenNeeds needs = MENU_NEEDS;
    needs.sky = final_sky(&((const ResultsScreen *)screen)->game.match);
    needs.people = setup_count_people(setup_of(screen));
    return needs;
}

static bool press(Screen *screen, const Press *press)
{
    const int binding = input_binding_in_use(screen->app, press).binding;
    if (binding == BINDING_RESTART && press->down && !press->repeat)
        again(screen, 0);
    return binding == BINDING_RESTART || input_is_drop_key(screen->app, press);
}

static void enter(Screen *screen)
{
    app_set_current_game(screen->app, setup_of(screen));
}

static void close_screen(Screen *screen)
{
    replay_free(&((ResultsScreen *)screen)->replay);
}

/* That of Play Again. */
static Setup setup_in_force(const Screen *screen)
{
    return setup_renewed(setup_of(screen), &screen->app->settings, 0);
}

const ScreenType results_screen_type = {
    .size = sizeof(ResultsScreen),
    .commands = (const MenuBarCommand[]){{IDM_RESTART, again, 0}, {IDM_REVIEW, review, 0}, {0}},
    .paint = paint,
    .list_items = list_items,
    .needs = needs,
    .setup_in_force = setup_in_force,
    .enter = enter,
    .close = close_screen,
    .press = press,
};

void results_screen_open(App *app, const Match *finished, const Record *record, Replay *replay)
{
    static const Question question = {compare, take_comparison, NULL};
    ResultsScreen *const self = screen_new(app, &results_screen_type);
    if (!self)
        return;
    FinishedGame *const game = &self->game;
    *game = (FinishedGame){*finished, *record, .unranked = replay->unranked};
    game->comparison =
        (Comparison){.table.setup = finished->setup,
                     .record = *record,
                     .is_ranked = records_accept(replay) && replay_is_worth_keeping(replay),
                     .place = UNPLACED};
    if (finished->setup.side_count == 1) {
        game->is_comparing = true;
        question_ask(&question, self, &game->comparison, sizeof game->comparison);
        progress_curve_measure(&game->curve, replay);
    }
    self->replay = *replay;
    *replay = (Replay){0};
    screens_close_to_bottom(app);
    screen_push(&self->screen);
}
