#include "e2e/player.h"

#include "support/sensible.h"

/* For each Button. */
static const char letters[] = "<>v!xzac";
static const WORD virtual_keys[] = {VK_LEFT, VK_RIGHT, VK_DOWN, VK_SPACE, 'X', 'Z', 'A', 'C'};

static Sight look(const Player *player)
{
    return sight_of(player->copy.window, player->match.plays[0].game, player->in_viewer);
}

static bool window_agrees(const Player *player)
{
    const Sight sight = look(player);
    return sight_agrees(&sight, &player->match.plays[0]);
}

bool player_is_paused(const Player *player)
{
    return look(player).paused;
}

void player_expect(const char *file, int line, const Player *player)
{
    for (ULONGLONG limit = GetTickCount64() + PATIENCE_MS; !window_agrees(player); wait_a_moment())
        if (GetTickCount64() > limit)
            check_fail(file, line, "the window%s shows\n%sand the engine has\n%s",
                       player_is_paused(player) ? " is paused, and" : "", look(player).well.text,
                       drawing_of(&player->match.plays[0]).text);
}

static void await_piece(Match *match)
{
    while (match->ending == ENDING_NONE && !play_has_piece(&match->plays[0]))
        match_advance(match, match_deadline(match), NO_OBSERVER);
}

void player_follow(Player *player, const Settings *settings, GameId game, uint32_t seed)
{
    const Setup setup = setup_solo(settings, game, default_mode(game), seed);
    match_start(&player->match, &setup, NO_OBSERVER);
    await_piece(&player->match);
}

void player_await_start(Player *player)
{
    copy_await_focus(&player->copy);
    EXPECT_WELL(player);
}

Player player_start(const Settings *settings, GameId game)
{
    Player player = {
        .copy = copy_launch(wide_printf(L"--game %hs --seed %d", game_names[game], SEED).text)};
    player_follow(&player, settings, game, SEED);
    player_await_start(&player);
    return player;
}

Player player_begin(GameId game)
{
    const Settings settings = steady_settings();
    copies_begin(L"data");
    folder_write_settings(&settings);
    return player_start(&settings, game);
}

static Button button_of(char letter)
{
    return (Button)strcspn(letters, (char[]){letter, '\0'});
}

static void imagine(Match *match, Button button)
{
    match_input(match, (Input){match->now, 0, button, .down = true}, NO_OBSERVER);
    match_input(match, (Input){match->now, 0, button, .down = false}, NO_OBSERVER);
    await_piece(match);
}

void player_imagine(Player *player, const char *keys)
{
    for (; *keys; keys++)
        imagine(&player->match, button_of(*keys));
}

static void tap(Player *player, Button button)
{
    key_tap(virtual_keys[button]);
    imagine(&player->match, button);
}

void player_tap(Player *player, const char *keys)
{
    for (; *keys; keys++) {
        tap(player, button_of(*keys));
        EXPECT_WELL(player);
    }
}

/* In one burst, so that several keys fall between two timer messages. */
void player_place_sensibly(Player *player)
{
    const Taps taps = sensible_taps(&player->match.plays[0]);
    for (int i = 0; i < taps.count; i++)
        tap(player, taps.buttons[i]);
    EXPECT_WELL(player);
}
