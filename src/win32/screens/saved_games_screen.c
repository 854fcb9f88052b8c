#include "win32/screens/saved_games_screen.h"

#include "win32/paint/words.h"
#include "win32/saved_games.h"
#include "win32/screens/list_screen.h"
#include "win32/screens/play_screen.h"
#include "win32/store/question.h"
#include "win32/system/notice.h"

typedef struct {
    FileStem stem;
    bool claimed;
    Claim claim;
    Replay replay;
} Continuing;

static void read_game(void *data)
{
    Continuing *const continuing = data;
    continuing->claimed =
        saved_game_claim(continuing->stem, &continuing->claim, &continuing->replay);
}

static void continue_game(void *asker, void *data)
{
    const Screen *const screen = asker;
    App *const app = screen->app;
    Continuing *const continuing = data;
    /* On a slow disk the player may have turned to something else meanwhile. */
    if (!screen_is_top(screen) || !IsWindowEnabled(app->window))
        return;
    if (!continuing->claimed)
        notice_post(say(IDS_SAVED_GAME_GONE));
    if (!continuing->claimed || !play_screen_continue(app, &continuing->claim, &continuing->replay))
        saved_games_look_again(app);
    else if (!app->active || app->in_menu_bar)
        app_interrupt(app);
}

static void release_game(void *data)
{
    Continuing *const continuing = data;
    saved_game_release(&continuing->claim);
    replay_free(&continuing->replay);
}

void continue_saved_game(Screen *screen, int index)
{
    static const Question question = {read_game, continue_game, release_game};
    const Continuing continuing = {.stem = screen->app->saved_games.games[index].stem};
    /* A second Enter must not claim the game twice. */
    if (!question_is_open(&question))
        question_ask(&question, screen, &continuing, sizeof continuing);
}

static int count_games(const App *app)
{
    return app->saved_games.count;
}

static ListEntry describe_game(const App *app, int index)
{
    const SavedGame *const saved = &app->saved_games.games[index];
    const Setup *const setup = &saved->setup;
    return (ListEntry){say(IDS_SAVED_GAME, words_setup(setup).text, words_time(saved->time).text),
                       saved->date,
                       setup->side_count > 1 ? words_players(setup)
                                             : say(IDS_PLAYED_UNDER, words_rule_set(setup).text)};
}

void show_saved_games(Screen *screen, int unused)
{
    static const ListSource source = {IDS_SAVED_GAMES, count_games, describe_game,
                                      continue_saved_game};
    (void)unused;
    list_screen_open(screen->app, &source);
}
