#include "win32/story/story_screens.h"

#include "win32/screens/play_screen.h"
#include "win32/screens/start_screen.h"

void story_open(App *app)
{
    int count = 0;
    uint32_t only = 0;
    for (int place = 0; place < MOST_JOURNEYS; place++) {
        if (app->journeys.places[place].id) {
            only = app->journeys.places[place].id;
            count++;
        }
    }
    if (count == 0)
        journey_screen_open(app, 0);
    else if (count == 1)
        map_screen_open(app, only, FURTHEST_STAGE, false);
    else
        start_screen_offer_journeys(app);
}

Journey story_journey(const App *app, uint32_t id)
{
    const Journey *const found = journeys_find(&app->journeys, id);
    return found ? *found : (Journey){.id = id};
}

void story_play(App *app, StoryTicket ticket)
{
    const Journey journey = story_journey(app, ticket.journey);
    ticket.difficulty = journey.difficulty;
    const Setup setup =
        stage_setup(&app->settings, ticket, journey.name, app->friend_joins, app_new_seed(app));
    play_screen_open(app, &setup, false, NULL);
}

void story_push(Screen *screen)
{
    screen->app->game = GAME_HOLY_NIGHT;
    screen->app->mode = MODE_STAGE;
    screens_close_to_bottom(screen->app);
    screen_push(screen);
}

ScreenNeeds story_needs(Sky sky, Tune tune)
{
    return (ScreenNeeds){ACTIVITY_AMBIENT, tune, .sky = sky, .tells_story = true};
}

void story_toggle_friend(Screen *screen, int unused)
{
    (void)unused;
    screen->app->friend_joins = !screen->app->friend_joins;
}

void story_list_friend(const App *app, Menu *menu, RECT box)
{
    MenuItem *const item = menu_add(menu, box, say(IDS_WITH_FRIEND), story_toggle_friend, 0);
    item->is_option = item->is_small = true;
    item->is_current = app->friend_joins;
}
