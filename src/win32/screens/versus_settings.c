#include "win32/screens/versus_settings.h"

#include "otoshimono/versus.h"

#include <string.h>

static bool is_of_kind(const Settings *settings, int side, Opponent kind)
{
    return (settings->values[side_setting(side, SIDE_PLAYER)] > 0) == (kind == OPPONENT_CPU);
}

/* Each keeps its name, level and handicaps. The two sides keep their games. */
static void swap_players(Settings *settings, int a, int b)
{
    const Settings before = *settings;
    for (SideOption option = 0; option < SIDE_OPTIONS; option++) {
        if (option == SIDE_GAME)
            continue;
        settings->values[side_setting(a, option)] = before.values[side_setting(b, option)];
        settings->values[side_setting(b, option)] = before.values[side_setting(a, option)];
    }
    memcpy(settings->side_names[a], before.side_names[b], NAME_CAPACITY);
    memcpy(settings->side_names[b], before.side_names[a], NAME_CAPACITY);
    memcpy(settings->side_bots[a], before.side_bots[b], BOT_PATH_CAPACITY);
    memcpy(settings->side_bots[b], before.side_bots[a], BOT_PATH_CAPACITY);
}

/* With no name and no handicaps. The character stays. */
static void seat_newcomer(Settings *settings, int side, Opponent kind)
{
    for (SideOption option = 0; option < SIDE_OPTIONS; option++)
        if (option != SIDE_GAME && option != SIDE_FACE)
            settings->values[side_setting(side, option)] =
                setting_info(side_setting(1, option))->initial;
    if (kind == OPPONENT_PERSON)
        settings->values[side_setting(side, SIDE_PLAYER)] = 0;
    settings->side_names[side][0] = '\0';
}

/* Whoever makes way waits on a side that is not in use. So a child's handicaps never pass to the
 * CPU, and both come back as they were. */
static void seat_opponent(Settings *settings, Opponent opponent)
{
    int side = 1;
    while (side < MOST_SIDES - 1 && !is_of_kind(settings, side, opponent))
        side++;
    if (!is_of_kind(settings, side, opponent)) {
        /* The first unused side, which the search above will find first next time. */
        side = 2;
        seat_newcomer(settings, side, opponent);
    }
    swap_players(settings, 1, side);
    if (!is_of_kind(settings, 0, OPPONENT_PERSON))
        seat_newcomer(settings, 0, OPPONENT_PERSON);
    settings->values[SETTING_LINEUP] = LINEUP_1_V_1;
}

Settings settings_against(const Settings *now, Opponent opponent)
{
    Settings settings = *now;
    const Setup last = setup_versus(&settings, 0);
    const int people = setup_count_people(&last);
    if (opponent == OPPONENT_CPU ? people != 1 : people < 2)
        seat_opponent(&settings, opponent);
    return settings;
}

Settings settings_with_game(const Settings *now, int game)
{
    Settings settings = *now;
    for (int side = 0; side < MOST_SIDES && game != AS_SET_UP; side++)
        settings.values[side_setting(side, SIDE_GAME)] = game;
    return settings;
}
