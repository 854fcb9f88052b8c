#include "monkey.h"

#include "win32/story/story_screens.h"
#include "win32/village.h"

static void stay_on_the_start_screen(App *app)
{
    enum { UNTIL_THE_DEMO_MS = 21000 };
    if (roll(2))
        pass_time(app, UNTIL_THE_DEMO_MS);
}

static void open_a_game(App *app)
{
    const GameId game = (GameId)roll(GAME_COUNT);
    ModeId mode;
    do
        mode = (ModeId)roll(FREE_MODE_COUNT);
    while (mode == MODE_VERSUS || !mode_suits(mode, game));
    play_screen_open_solo(app, game, mode);
}

static void open_a_match(App *app)
{
    Settings settings = app->settings;
    settings.values[SETTING_LINEUP] = roll(LINEUP_COUNT);
    for (int side = 0; side < MOST_SIDES; side++) {
        settings.values[side_setting(side, SIDE_GAME)] = roll(GAME_COUNT);
        settings.values[side_setting(side, SIDE_PLAYER)] = side ? roll(4) : 0;
    }
    app_change_settings(app, &settings);
    commands_run(app, IDM_VERSUS);
    if (roll(2))
        play_screen_open_versus(app, AS_SET_UP);
}

static void open_the_story(App *app)
{
    const StoryTicket won = {1, roll(2) ? STORY_STAGES - 1 : roll(STORY_STAGES),
                             (Difficulty)roll(DIFFICULTY_COUNT), false};
    village_change_journey(app, &(JourneyChange){JOURNEY_STAGE_WON, won, "Mio", 1, 1});
    if (won.stage == STORY_STAGES - 1 && roll(2))
        finale_screen_open(app, won.journey);
    else
        story_play(app, won);
}

static void open_a_replay(App *app)
{
    viewer_open_file(app, random_stored_replay().text);
    if (roll(2))
        commands_run(app, IDM_REVIEW);
}

static void open_the_studio(App *app)
{
    commands_run(app, IDM_STUDIO);
    if (roll(3))
        commands_open_text(app, random_text());
}

static void open_lines_practice(App *app)
{
    commands_open_text(app, "v115@9gF8DeF8DeF8DeF8NeAgH");
}

static void open_the_online_screen(App *app)
{
    commands_run(app, IDM_ONLINE);
}

void open_somewhere(App *app, int visit)
{
    static void (*const openings[])(App * app) = {stay_on_the_start_screen,
                                                  open_a_game,
                                                  open_a_match,
                                                  open_the_story,
                                                  open_a_replay,
                                                  open_the_studio,
                                                  open_lines_practice,
                                                  open_the_online_screen,
                                                  friend_meet};
    note_step("opening", visit % COUNT_OF(openings));
    openings[visit % COUNT_OF(openings)](app);
}
