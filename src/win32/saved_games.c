#include "win32/saved_games.h"

#include "win32/store/question.h"

#include <stdlib.h>

void saved_games_load(App *app)
{
    free(app->saved_games.games);
    app->saved_games = saved_games_find(app->settings.name);
}

typedef struct {
    char name[NAME_CAPACITY];
    SavedGames found;
} SavedListing;

static void read_listing(void *data)
{
    SavedListing *const listing = data;
    listing->found = saved_games_find(listing->name);
}

static void take_listing(void *asker, void *data)
{
    App *const app = asker;
    SavedListing *const listing = data;
    const SavedGames before = app->saved_games;
    app->saved_games = listing->found;
    listing->found = before;
    screen_note_change(app->screen);
}

static void release_listing(void *listing)
{
    free(((SavedListing *)listing)->found.games);
}

static const Question listing_question = {read_listing, take_listing, release_listing};

void saved_games_look_again(App *app)
{
    SavedListing listing = {0};
    memcpy(listing.name, app->settings.name, sizeof listing.name);
    question_ask(&listing_question, app, &listing, sizeof listing);
}

void saved_games_note_played(SavedGames *waiting, const Setup *setup, const SavedGame *saved)
{
    SavedGames list = {calloc((size_t)waiting->count + 1, sizeof *saved), 0};
    if (!list.games)
        return;
    if (saved)
        list.games[list.count++] = *saved;
    for (int i = 0; i < waiting->count; i++)
        if (!setup_replaces(setup, &waiting->games[i].setup))
            list.games[list.count++] = waiting->games[i];
    free(waiting->games);
    *waiting = list;
}

bool saved_games_would_lose_one(const SavedGames *waiting, const Setup *setup)
{
    for (int i = 0; i < waiting->count; i++)
        if (setup_replaces(setup, &waiting->games[i].setup))
            return true;
    return false;
}
