#include "win32/screens/saved_games.h"

#include "win32/paint/words.h"
#include "win32/screens/list_page.h"
#include "win32/store/question.h"
#include "win32/system/notice.h"

#include <stdlib.h>

static SavedGames waiting;

const SavedGames *saved_games(void)
{
    return &waiting;
}

void saved_games_load(const Settings *settings)
{
    free(waiting.games);
    waiting = games_find_saved(settings->name);
}

typedef struct {
    char name[NAME_CAPACITY];
    SavedGames found;
} Listing;

static void read_listing(void *data)
{
    Listing *const listing = data;
    listing->found = games_find_saved(listing->name);
}

static void take_listing(void *app, void *data)
{
    Listing *const listing = data;
    const SavedGames before = waiting;
    waiting = listing->found;
    listing->found = before;
    if (app_screen(app)->saved_games_changed)
        app_screen(app)->saved_games_changed(app);
}

static void release_listing(void *listing)
{
    free(((Listing *)listing)->found.games);
}

static const Question listing_question = {read_listing, take_listing, release_listing};

void saved_games_look_again(App *app)
{
    Listing listing = {0};
    memcpy(listing.name, app->settings.name, sizeof listing.name);
    question_ask(&listing_question, app, &listing, sizeof listing);
}

void saved_games_note_played(const Setup *setup, const SavedGame *saved)
{
    SavedGames list = {calloc((size_t)waiting.count + 1, sizeof *saved), 0};
    if (!list.games)
        return;
    if (saved)
        list.games[list.count++] = *saved;
    for (int i = 0; i < waiting.count; i++)
        if (!setup_replaces(setup, &waiting.games[i].setup))
            list.games[list.count++] = waiting.games[i];
    free(waiting.games);
    waiting = list;
}

bool saved_games_would_lose_one(const Setup *setup)
{
    for (int i = 0; i < waiting.count; i++)
        if (setup_replaces(setup, &waiting.games[i].setup))
            return true;
    return false;
}

typedef struct {
    FileStem stem;
    int screen_changes; /* of the App, when the player chose it */
    bool claimed;
    Claim claim;
    Replay replay;
} Continuing;

static void read_game(void *data)
{
    Continuing *const continuing = data;
    continuing->claimed =
        game_claim_saved(continuing->stem, &continuing->claim, &continuing->replay);
}

static void continue_game(void *asker, void *data)
{
    App *const app = asker;
    Continuing *const continuing = data;
    /* On a slow disk the player may have turned to something else meanwhile. */
    if (app->screen_changes != continuing->screen_changes || !IsWindowEnabled(app->window))
        return;
    if (continuing->claimed) {
        play_continue(app, &continuing->claim, &continuing->replay);
        if (!app->active || app->in_menu)
            app_interrupt(app);
    } else {
        notice_post(say(IDS_SAVED_GAME_GONE));
        saved_games_look_again(app);
    }
}

static void release_game(void *data)
{
    Continuing *const continuing = data;
    game_release(&continuing->claim);
    replay_free(&continuing->replay);
}

void saved_game_continue(App *app, int index)
{
    static const Question question = {read_game, continue_game, release_game};
    const Continuing continuing = {.stem = waiting.games[index].stem,
                                   .screen_changes = app->screen_changes};
    /* A second Enter must not claim the game twice. */
    if (!question_is_open(&question))
        question_ask(&question, app, &continuing, sizeof continuing);
}

static int count_games(void)
{
    return waiting.count;
}

static ListEntry describe_game(int index)
{
    const SavedGame *const saved = &waiting.games[index];
    const Setup *const setup = &saved->setup;
    return (ListEntry){
        say(IDS_SAVED_GAME, words_setup(setup).text, words_time(saved->time).text), saved->date,
        modes[setup->mode].side_count > 1
            ? say(IDS_AGAINST, words_player(setup, 0).text, words_player(setup, 1).text)
            : say(IDS_PLAYED_UNDER, words_rule_set(setup).text)};
}

void show_saved_games(App *app, int unused)
{
    static const List list = {IDS_SAVED_GAMES, count_games, describe_game, saved_game_continue};
    (void)unused;
    list_page_show(app, &list);
}
