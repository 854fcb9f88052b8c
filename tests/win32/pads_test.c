/* Pretend pads, polled by the real window. */
#include "support/win32/inside.h"
#include "win32/store/store.h"
#include "win32/system/notice.h"

enum { SLOT = 2, UP = 1 << PAD_UP, LEFT = 1 << PAD_LEFT, RIGHT = 1 << PAD_RIGHT };
enum { TURN = 1 << (PAD_FIRST_BUTTON + 1), START = 1 << (PAD_FIRST_BUTTON + 7) };

static struct {
    PadReading reading;
    bool pulled_out;
    int polls[PAD_SLOTS];
} fake;

static bool read_fake(int slot, PadReading *reading)
{
    fake.polls[slot]++;
    *reading = fake.reading;
    return slot == SLOT && !fake.pulled_out;
}

static App *play_with_pad(void)
{
    const Settings settings = steady_settings();
    App *const app = inside_open(&settings);
    memset(&fake, 0, sizeof fake);
    app->pads.read = read_fake;
    SendMessageW(app->window, WM_PADS_FOUND, 1 << SLOT, 0);
    play_screen_open_solo(app, GAME_LINES, MODE_MARATHON);
    return app;
}

static void push(App *app, PadReading reading)
{
    fake.reading = reading;
    SendMessageW(app->window, WM_TIMER, TICK_TIMER, 0);
}

static bool is_paused(const App *app)
{
    return app->screen->type->needs(app->screen).activity == ACTIVITY_STILL;
}

/* Ends the game. Each press is its key's letter, as in trial.h. */
static SettingText presses(App *app)
{
    commands_run(app, IDM_END_GAME);
    store_wait();
    Replay replay = folder_only_replay(L"replays");
    SettingText out = {0};
    for (int i = 0, count = 0; i < replay.input_count && count + 1 < COUNT_OF(out.text); i++)
        if (replay.inputs[i].down)
            out.text[count++] = "<>v!xzac"[replay.inputs[i].button];
    replay_free(&replay);
    return out;
}

TEST(rolling_the_d_pad_from_up_to_up_and_right_drops_one_piece)
{
    static const PadInputs roll[] = {UP, UP | RIGHT, UP, 0};
    App *const app = play_with_pad();
    for (int i = 0; i < COUNT_OF(roll); i++)
        push(app, (PadReading){.digital = roll[i]});
    CHECK_TEXT(presses(app).text, "!>");
}

TEST(a_stick_that_strays_upwards_drops_nothing_and_one_that_trembles_drops_once)
{
    static const POINT path[] = {{7000, 7000}, {30000, 0}, {25000, 20000}, {0, 0},
                                 {0, 17000},   {0, 12000}, {0, 17000},     {0, 0}};
    App *const app = play_with_pad();
    for (int i = 0; i < COUNT_OF(path); i++)
        push(app, (PadReading){.stick_x = path[i].x, .stick_y = path[i].y});
    CHECK_TEXT(presses(app).text, ">!");
}

TEST(a_turn_and_a_hard_drop_seen_in_one_poll_come_in_that_order)
{
    App *const app = play_with_pad();
    push(app, (PadReading){.digital = UP | TURN});
    CHECK_TEXT(presses(app).text, "x!");
}

TEST(empty_pad_slots_are_never_polled)
{
    App *const app = play_with_pad();
    for (int i = 0; i < 100; i++)
        push(app, (PadReading){0});
    for (int slot = 0; slot < PAD_SLOTS; slot++)
        CHECK_EQUAL(fake.polls[slot], slot == SLOT ? 100 : 0);
}

TEST(pulling_a_pad_out_pauses_and_it_plays_on_when_it_is_back_with_nothing_stuck)
{
    App *const app = play_with_pad();
    push(app, (PadReading){.digital = LEFT});
    CHECK(!is_paused(app));
    fake.pulled_out = true;
    push(app, (PadReading){0});
    CHECK(is_paused(app));
    CHECK_EQUAL(app->timer_ms, 0);
    push(app, (PadReading){0});
    CHECK_EQUAL(fake.polls[SLOT], 2);

    fake.pulled_out = false;
    SendMessageW(app->window, WM_PADS_FOUND, 1 << SLOT, 0);
    CHECK(app->timer_ms > 0);
    push(app, (PadReading){.digital = START});
    inside_pass_time(app, COUNTDOWN_BEATS * COUNTDOWN_BEAT_MS);
    push(app, (PadReading){.digital = UP});
    CHECK_TEXT(presses(app).text, "<!");
}
