/* The story in the window, from the start screen to the ending, and what it keeps. */
#include "otoshimono/course.h"
#include "support/stage_player.h"
#include "support/win32/inside.h"
#include "win32/store/journey_store.h"
#include "win32/store/progress_store.h"
#include "win32/store/record_store.h"
#include "win32/story/story_screens.h"
#include "win32/village.h"

#include <stdlib.h>

enum { ID = 77, MOUSE_STAGE = 1, OWL_STAGE = 3, SQUIRREL_STAGE = 7, FOX_STAGE = 9 };

static bool is_on(const App *app, const ScreenType *type)
{
    return app->screen->type == type;
}

static Journey stored_journey(void)
{
    Journeys journeys = {0};
    inside_settle();
    CHECK(journeys_read(&journeys));
    return journeys.places[0];
}

static Backdrop backdrop_of(App *app)
{
    app_paint(app, NULL);
    return app->canvas.backdrop_shown;
}

/* On the map of a journey that has come as far as this stage. */
static App *open_at(int stage)
{
    App *const app = inside_open_steady();
    village_change_journey(
        app, &(JourneyChange){
                 JOURNEY_STAGE_WON, {ID, stage - 1, DIFFICULTY_GENTLE, false}, "Mio", 1, 123});
    commands_run(app, IDM_STORY);
    CHECK(is_on(app, &map_screen_type));
    return app;
}

static void start_stage(App *app)
{
    inside_tap(app, VK_RETURN);
    CHECK(is_on(app, &scene_screen_type));
    inside_tap(app, VK_ESCAPE);
    CHECK(is_on(app, &play_screen_type));
}

/* As a newcomer would: by pressing whatever the lesson asks for. */
static void follow_coach(App *app)
{
    const Pair *const pair = &play_session()->match.plays[0].engine.chains.pair;
    const Pair *const hint = &((PlayScreen *)app->screen)->game.view.effects[0].hint;
    if (inside_says(app, L"Drop!"))
        inside_tap(app, VK_SPACE);
    else if (pair->facing != hint->facing)
        inside_tap(app, 'X');
    else if (canvas_find_text(&app->canvas, L"Move"))
        inside_tap(app, pair->x < hint->x ? VK_RIGHT : VK_LEFT);
    else
        inside_pass_time(app, 500);
}

static void drop_at_the_left(App *app)
{
    if (play_session()->match.setup.mode == MODE_STAGE)
        inside_tap(app, VK_LEFT);
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, 500);
}

static void play_out(App *app, void (*step)(App *app))
{
    for (int steps = 0; play_session()->match.ending == ENDING_NONE; steps++) {
        CHECK(steps < 2000);
        step(app);
    }
    inside_pass_time(app, CELEBRATION_MS + 100);
    CHECK(is_on(app, &outcome_screen_type));
}

TEST(story_teaches_a_newcomer_and_the_first_house_stays_lit)
{
    App *app = inside_open_steady();
    CHECK_EQUAL(backdrop_of(app).lit_houses, 0);
    inside_tap(app, VK_LEFT);
    inside_tap(app, VK_RETURN);
    app_paint(app, NULL);
    inside_tap(app, VK_LEFT); /* to Gentle */
    inside_tap(app, VK_DOWN);
    inside_tap(app, VK_RETURN);
    CHECK(inside_says(app, L"twelve presents"));
    for (int line = 0; line < dialogue_length(&story_prologue); line++)
        inside_tap(app, VK_RETURN);
    CHECK_EQUAL(backdrop_of(app).view, VIEW_MAP);
    inside_tap(app, VK_RIGHT); /* the second stage is not open yet */
    start_stage(app);
    play_out(app, follow_coach);
    CHECK(stored_journey().stars[0] == 7 && stored_journey().difficulty == DIFFICULTY_GENTLE);
    CHECK(folder_count(L"replays", L".otr") == 1 && folder_count(L"records", L".ott") == 0);
    inside_tap(app, VK_F2); /* would skip the scene */
    CHECK(is_on(app, &outcome_screen_type) && !inside_says(app, L"Try Again"));

    inside_tap(app, VK_RETURN);
    inside_tap(app, VK_ESCAPE);
    CHECK_EQUAL(backdrop_of(app).lit_houses, 0);
    inside_pass_time(app, 1000);
    CHECK(backdrop_of(app).lit_houses == 1 && inside_says(app, L"Beat Pip"));
    inside_quit();
    app = inside_start();
    CHECK(backdrop_of(app).view == VIEW_STREET && backdrop_of(app).lit_houses == 1);
}

TEST(story_offers_help_after_two_losses_and_santa_then_joins)
{
    App *const app = open_at(MOUSE_STAGE);
    start_stage(app);
    play_out(app, drop_at_the_left);
    CHECK(inside_says(app, L"Not this time") && !inside_says(app, L"With Help"));
    inside_tap(app, VK_RETURN);
    play_out(app, drop_at_the_left);
    CHECK(stored_journey().losses[MOUSE_STAGE] == 2 && stored_journey().stars[0] == 1);
    inside_choose(app, L"With a Friend");
    inside_choose(app, L"With Help");
    const Setup *const setup = &play_session()->match.setup;
    CHECK(setup_count_people(setup) == 2 && setup->sides[2].face == CAST_SANTA);
    CHECK_EQUAL(setup_team_size(setup, setup->sides[0].team), 3);
}

static void drop_from_side_to_side(App *app)
{
    static const int columns[] = {0, 5, 1, 4, 3, FATAL_X};
    const Play *const play = &play_session()->match.plays[0];
    const int shift = columns[play->stats.pieces % COUNT_OF(columns)] - FATAL_X;
    for (int i = 0; i < abs(shift) && play_has_piece(play); i++)
        inside_tap(app, shift < 0 ? VK_LEFT : VK_RIGHT);
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, 500);
}

static void drop_in_place(App *app)
{
    inside_tap(app, VK_SPACE);
    inside_pass_time(app, 500);
}

TEST(story_tip_is_to_spread_out_only_after_a_loss_with_room_to_spare)
{
    App *const app = open_at(FOX_STAGE);
    start_stage(app);
    play_out(app, drop_in_place);
    CHECK(inside_says(app, L"grew too tall") && !inside_says(app, L"Kon strikes back"));
    inside_tap(app, VK_RETURN);
    play_out(app, drop_from_side_to_side);
    CHECK(!inside_says(app, L"grew too tall") && inside_says(app, L"Kon strikes back"));
}

TEST(story_restart_and_end_game_keep_the_stage_and_are_no_loss)
{
    App *const app = open_at(SQUIRREL_STAGE);
    start_stage(app);
    commands_run(app, IDM_RESTART);
    const Setup *const setup = &play_session()->match.setup;
    CHECK(setup->ticket.stage == SQUIRREL_STAGE &&
          setup->sides[0].values[SETTING_MINIMUM_CHAIN] == 5);
    commands_run(app, IDM_PAUSE);
    inside_choose(app, L"Back to the Map");
    CHECK(is_on(app, &map_screen_type) && stored_journey().losses[SQUIRREL_STAGE] == 0);
}

TEST(story_stage_that_was_left_is_continued_from_the_map_after_a_restart)
{
    App *app = open_at(OWL_STAGE - 1);
    start_stage(app);
    CHECK_EQUAL(play_session()->state, SESSION_COUNTDOWN);
    inside_pass_time(app, COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS);
    drop_at_the_left(app);
    inside_quit();
    app = inside_start();
    commands_run(app, IDM_STORY);
    inside_choose(app, L"Continue");
    inside_settle();
    CHECK_EQUAL(play_session()->match.plays[0].stats.pieces, 1);
    play_out(app, drop_at_the_left);
    CHECK_EQUAL(stored_journey().losses[OWL_STAGE - 1], 1);
}

TEST(story_plays_on_a_new_difficulty_though_a_stage_was_saved_on_the_old)
{
    App *const app = open_at(MOUSE_STAGE);
    start_stage(app);
    inside_pass_time(app, COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS);
    drop_at_the_left(app);
    commands_run(app, IDM_STORY);
    CHECK(inside_says(app, L"Continue"));
    inside_choose(app, L"Difficulty");
    inside_choose(app, L"Hard");
    inside_choose(app, L"OK");
    CHECK(!inside_says(app, L"Continue"));

    commands_run(app, IDM_START_SCREEN);
    inside_choose(app, L"Continue:  Mio");
    inside_settle();
    CHECK_EQUAL(play_session()->match.setup.ticket.difficulty, DIFFICULTY_GENTLE);
    commands_run(app, IDM_RESTART);
    CHECK_EQUAL(play_session()->match.setup.ticket.difficulty, DIFFICULTY_HARD);
}

TEST(story_says_so_when_a_journey_finds_every_place_taken)
{
    App *const app = open_at(1);
    for (uint32_t other = 1; other <= 2; other++)
        journeys_store_later(&(JourneyChange){JOURNEY_DESCRIBED, .ticket.journey = other});
    village_change_journey(app, &(JourneyChange){JOURNEY_DESCRIBED, .ticket.journey = 3});
    inside_settle();
    CHECK_MENTIONS(inside_notice(), L"cannot be saved");
    map_screen_open(app, 4, 0, false);
    CHECK(is_on(app, &start_screen_type));
}

TEST(story_lesson_names_the_mouses_buttons_once_that_steers)
{
    App *const app = inside_open_steady();
    story_play(app, (StoryTicket){.journey = ID});
    CHECK(!inside_says(app, L"Right click"));
    inside_click(app, rect_middle(match_well(&app->canvas, &play_session()->match, 0, false).box));
    CHECK(inside_says(app, L"Right click") && !inside_says(app, L"Space"));
}

/* The topmost item that shows them. */
static const CanvasItem *item_of(App *app, CastId who)
{
    app_paint(app, NULL);
    int i = app->canvas.item_count - 1;
    while (i >= 0 && app->canvas.items[i].picture.who != who)
        i--;
    CHECK(i >= 0);
    return &app->canvas.items[i];
}

TEST(story_lesson_miss_worries_the_hero_and_does_not_make_her_cry)
{
    App *const app = inside_open_steady();
    story_play(app, (StoryTicket){.journey = ID});
    for (int steps = 0; !inside_says(app, L"Not quite"); steps++) {
        CHECK(steps < 20);
        drop_in_place(app);
    }
    CHECK_EQUAL(item_of(app, CAST_AKARI)->picture.mood, MOOD_WORRIED);
}

TEST(story_lesson_arrow_has_a_shaft_like_that_on_the_key)
{
    App *const app = inside_open_steady();
    story_play(app, (StoryTicket){.journey = ID});
    inside_pass_time(app, COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS);
    CHECK(inside_says(app, L"Move"));
    const CanvasItem *head = app->canvas.items + app->canvas.item_count - 1;
    while (head > app->canvas.items && head->sprite.kind != SPRITE_ARROW)
        head--;
    CHECK(head > app->canvas.items);
    const CanvasItem *const shaft = head - 1;
    CHECK(shaft->sprite.tint == head->sprite.tint && shaft->box.left < head->box.left);
}

TEST(story_tells_its_rules_in_words_and_on_gentle_shows_no_rates)
{
    App *const app = open_at(OWL_STAGE);
    CHECK(inside_says(app, L"Pops are slow") && !inside_says(app, L"%"));
    start_stage(app);
    CHECK(inside_says(app, L"Pops are slow"));

    StoryTicket ticket = {ID, MOUSE_STAGE, .difficulty = DIFFICULTY_GENTLE};
    story_play(app, ticket);
    CHECK(!inside_says(app, L"/min"));
    ticket.difficulty = DIFFICULTY_NORMAL;
    village_change_journey(app, &(JourneyChange){JOURNEY_DESCRIBED, .ticket = ticket});
    story_play(app, ticket);
    CHECK(inside_says(app, L"/min"));
}

TEST(story_friend_is_shown_the_full_stop_and_the_comma_as_keys)
{
    App *const app = open_at(MOUSE_STAGE);
    inside_choose(app, L"With a Friend");
    story_play(app, (StoryTicket){ID, .stage = MOUSE_STAGE});
    CHECK(inside_says(app, L"“.” or ↑") && inside_says(app, L"“,”"));
}

/* A kill can leave the finished game in saved\, before the journey has heard of it. */
TEST(story_win_that_was_cut_off_by_a_kill_counts_at_the_next_start)
{
    static Session session;
    const Settings settings = settings_default();
    const Setup setup = stage_setup(&settings, (StoryTicket){.journey = ID}, "Mio", false, 1);
    play_stage(&session, &setup, &player_models[DIFFICULTY_HARD]);
    const Bytes bytes = replay_encode(session_replay(&session));
    replay_free(&session.replay);
    inside_open_store();
    CreateDirectoryW(folder_path(L"saved").text, NULL);
    folder_write(L"saved\\stage.otr", bytes.data, bytes.size);
    free(bytes.data);
    App *const app = inside_start();
    CHECK(backdrop_of(app).lit_houses == 1 && stored_journey().stars[0] & 1);
    CHECK(folder_count(L"replays", L".otr") == 1 && folder_count(L"saved", L".otr") == 0);
}

TEST(story_file_that_is_damaged_is_set_aside_and_not_written_over)
{
    static const char damaged[] = "OTST\1 and then nonsense";
    inside_open_store();
    folder_write(L"story.ots", damaged, sizeof damaged);
    App *const app = inside_start();
    CHECK_MENTIONS(inside_notice(), L"story.ots");
    village_change_journey(app, &(JourneyChange){JOURNEY_DESCRIBED, .ticket.journey = ID});
    CHECK(stored_journey().id == ID &&
          folder_holds(L"story.ots.set-aside-1", damaged, sizeof damaged));
}

TEST(story_keeps_what_another_copy_has_stored_meanwhile)
{
    App *const app = open_at(1);
    journeys_store_later(&(JourneyChange){JOURNEY_STAGE_WON, {ID, .stage = 4}, .stars = 3});
    village_change_journey(app, &(JourneyChange){JOURNEY_STAGE_WON, {ID, .stage = 1}, .stars = 5});
    CHECK(stored_journey().stars[4] == 3 && stored_journey().stars[1] == 5);
}

TEST(story_offers_several_journeys_by_name_and_erases_one_only_on_yes)
{
    App *const app = open_at(2);
    village_change_journey(app,
                           &(JourneyChange){JOURNEY_DESCRIBED, {.journey = ID + 1}, .name = "Ren"});
    commands_run(app, IDM_STORY);
    CHECK(inside_says(app, L"Ren") && inside_says(app, L"New Journey"));
    inside_choose(app, L"Mio");
    inside_choose(app, L"Difficulty");
    inside_expect_message(IDNO);
    inside_choose(app, L"Erase");
    CHECK_MENTIONS(inside_message(), L"Mio");
    inside_choose(app, L"Hard");
    inside_choose(app, L"OK");
    CHECK(stored_journey().difficulty == DIFFICULTY_HARD && stored_journey().stars[1] == 1);

    inside_choose(app, L"Difficulty");
    inside_expect_message(IDYES);
    inside_choose(app, L"Erase");
    CHECK(is_on(app, &start_screen_type) && stored_journey().id == 0);
    CHECK(inside_says(app, L"Ren") && !inside_says(app, L"Mio"));
}

static void accept_dialog(HWND dialog)
{
    SendMessageW(dialog, WM_COMMAND, IDOK, 0);
}

TEST(story_begins_with_one_more_enter_after_the_name)
{
    App *const app = inside_open_steady();
    commands_run(app, IDM_STORY);
    inside_expect_dialog(accept_dialog);
    inside_choose(app, L"Type Your Name");
    CHECK_MENTIONS(inside_selection(app), L"Start");
}

TEST(story_rules_go_into_free_play_only_through_ok)
{
    App *const app = open_at(SQUIRREL_STAGE);
    inside_expect_dialog(NULL);
    inside_choose(app, L"Free Play");
    CHECK(inside_dialog_came() && app->settings.values[SETTING_MINIMUM_CHAIN] == 4);
    inside_expect_dialog(accept_dialog);
    inside_choose(app, L"Free Play");
    const Setup *const setup = &play_session()->match.setup;
    CHECK(setup->mode == MODE_ENDLESS && !setup_is_story(setup));
    CHECK(setup->sides[0].values[SETTING_MINIMUM_CHAIN] == 5 &&
          setup->sides[0].values[SETTING_COLOURS] == 3);
}

TEST(story_ends_in_a_sunrise_that_can_be_seen_again)
{
    App *const app = open_at(STORY_STAGES);
    scene_screen_open(app, SCENE_AFTER, (StoryTicket){ID, .stage = STORY_STAGES - 1}, true);
    inside_tap(app, VK_ESCAPE);
    CHECK(inside_says(app, L"It is a scarf"));
    inside_tap(app, VK_ESCAPE);
    inside_pass_time(app, 10000);
    CHECK(inside_says(app, L"Thank you, Mio.") && backdrop_of(app).twilight_percent == 100);
    inside_tap(app, VK_RETURN);
    CHECK(is_on(app, &start_screen_type) && backdrop_of(app).lit_houses == VILLAGE_HOUSES);
    inside_tap(app, VK_RETURN);
    inside_choose(app, L"The Ending");
    CHECK(inside_says(app, L"It is a scarf"));
}

static void enter_dawn(Ending ending)
{
    const Settings settings = settings_default();
    const Setup setup = setup_solo(&settings, GAME_HOLY_NIGHT, MODE_UNTIL_DAWN, 1);
    inside_quit();
    CHECK(records_enter(&setup, &(Record){.result.ending = ending, .date = ending}));
}

TEST(story_tree_has_a_bauble_for_each_puzzle_and_a_star_for_a_sunrise)
{
    inside_open_store();
    progress_add_later(0);
    progress_add_later(COURSE_PUZZLES - 1);
    enter_dawn(ENDING_COLUMN_FULL);
    const Backdrop before = backdrop_of(inside_start());
    CHECK(before.baubles == 2 && !before.has_tree_star);
    enter_dawn(ENDING_GOAL);
    CHECK(backdrop_of(inside_start()).has_tree_star);
}

TEST(story_replay_can_be_practised_from_with_pairs_that_never_run_out)
{
    App *const app = inside_open_steady();
    inside_show(app);
    viewer_open_file(app, L"tests/data/stored/stage-puzzles.otr");
    inside_settle();
    CHECK(inside_says(app, L"Three Questions"));
    commands_run(app, IDM_TAKE_OVER);
    for (int pair = 0; pair < 4; pair++) {
        CHECK(play_has_piece(practised_play()));
        inside_tap(app, VK_LEFT);
        inside_tap(app, VK_SPACE);
        inside_pass_time(app, 8000);
    }
    CHECK_EQUAL(practised_play()->engine.common.pieces, 4);
}
