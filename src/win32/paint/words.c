#include "win32/paint/words.h"

#include "win32/system/keyboard.h"

#include <wchar.h>

/* A run of strings that follows an enum must keep up with it. */
_Static_assert(IDS_MODE_ENDLESS - IDS_GAME_HOLY_NIGHT == GAME_COUNT, "a name for each game");
_Static_assert(IDS_ABOUT_ENDLESS - IDS_MODE_ENDLESS == MODE_COUNT, "a name for each mode");
_Static_assert(IDS_ABOUT_TSU - IDS_ABOUT_ENDLESS == MODE_COUNT, "a sentence for each mode");
_Static_assert(IDS_SAY_ROUNDS - IDS_SAY_1_V_1 == LINEUP_COUNT, "a name for each line-up");
_Static_assert(IDS_SEAT_ALONE_OR_FIRST - IDS_SEAT_ALONE == SEAT_COUNT, "a name for each seat");

Wide words_game(GameId game)
{
    return say(IDS_GAME_HOLY_NIGHT + (int)game);
}

Wide words_mode(ModeId mode)
{
    return say(IDS_MODE_ENDLESS + (int)mode);
}

/* Such as "2 v 1". */
static Wide words_team_sizes(const Setup *setup)
{
    Wide sizes = {0};
    for (int team = 0; team < setup->side_count; team++)
        if (setup_team_size(setup, team) > 0)
            wide_append(&sizes, say(IDS_VERSUS_SIGN).text,
                        words_number(setup_team_size(setup, team)).text);
    return sizes;
}

Wide words_setup(const Setup *setup)
{
    const Wide game = words_game(setup->sides[0].game);
    if (setup->side_count == 1)
        return say(IDS_GAME_AND_MODE, game.text, words_mode(setup->mode).text);
    if (setup->side_count == 2)
        return say(IDS_AGAINST, game.text, words_game(setup->sides[1].game).text);
    bool is_one_game = true;
    for (int side = 1; side < setup->side_count; side++)
        is_one_game &= setup->sides[side].game == setup->sides[0].game;
    return say(IDS_GAME_AND_MODE, (is_one_game ? game : say(IDS_MIXED_GAMES)).text,
               words_team_sizes(setup).text);
}

Wide words_player(const Setup *setup, int side)
{
    const Side *const own = &setup->sides[side];
    const Seat seat = setup_seat(setup, side);
    if (own->name[0])
        return wide_from_utf8(own->name);
    if (own->cpu_level)
        return say(IDS_CPU_LEVEL, own->cpu_level);
    return seat == SEAT_ALONE ? say(IDS_PLAYER)
                              : say(IDS_PLAYER_NUMBERED, (int)seat - SEAT_FIRST + 1);
}

Wide words_players(const Setup *setup)
{
    Wide all = words_player(setup, 0);
    for (int side = 1; side < setup->side_count; side++)
        all = say(setup->sides[side].team == setup->sides[side - 1].team ? IDS_AND : IDS_AGAINST,
                  all.text, words_player(setup, side).text);
    return all;
}

Wide words_setting(SettingId id, int value)
{
    /* For a choice, the first of as many strings as it has values. */
    static const int phrases[SETTING_COUNT] = {
        [SETTING_COLOURS] = IDS_SAY_COLOURS,
        [SETTING_MINIMUM_CHAIN] = IDS_SAY_MINIMUM_CHAIN,
        [SETTING_DISTURB_MODE] = IDS_SAY_DISTURB_OFF,
        [SETTING_DISTURB_MAXIMUM] = IDS_SAY_DISTURB_MAXIMUM,
        [SETTING_DISTURB_FREQUENCY] = IDS_SAY_DISTURB_FREQUENCY,
        [SETTING_FALL_WAIT] = IDS_SAY_FALL_WAIT,
        [SETTING_ANIMATION_PACE] = IDS_SAY_PACE,
        [SETTING_TSU_COLOURS] = IDS_SAY_COLOURS,
        [SETTING_TSU_HARD_DROP] = IDS_SAY_NO_HARD_DROP,
        [SETTING_PREVIEWS] = IDS_SAY_PREVIEWS,
        [SETTING_HALF_TURNS] = IDS_SAY_NO_HALF_TURNS,
        [SETTING_CLEAR_DELAY] = IDS_SAY_CLEAR_DELAY,
        [SETTING_MARATHON_GOAL] = IDS_SAY_150_LINES,
        [SETTING_STARTING_LEVEL] = IDS_SAY_STARTING_LEVEL,
        [SETTING_DIG_LINES] = IDS_SAY_DIG_10,
        [SETTING_THEME] = IDS_SAY_CHRISTMAS,
        [SETTING_REDUCED_MOTION] = IDS_SAY_AS_WINDOWS,
        [SETTING_HIGH_CONTRAST] = IDS_SAY_AS_WINDOWS,
        [SETTING_LANGUAGE] = IDS_SAY_LANGUAGE_OF_WINDOWS,
        [SETTING_LINEUP] = IDS_SAY_1_V_1,
        [SETTING_ROUNDS] = IDS_SAY_ROUNDS,
    };
    if (!phrases[id])
        return wide_of(L"");
    return setting_info(id)->words ? say(phrases[id] + value) : say(phrases[id], value);
}

Wide words_rules(const Setup *setup, int side, const wchar_t *separator)
{
    const int *const values = setup->sides[side].values;
    const SettingList list = setup_rule_settings(setup, side);
    Wide rules = {0};
    for (int i = 0; i < list.count; i++) {
        const bool about_waves =
            list.ids[i] == SETTING_DISTURB_MAXIMUM || list.ids[i] == SETTING_DISTURB_FREQUENCY;
        if (!about_waves || values[SETTING_DISTURB_MODE] != DISTURB_OFF)
            wide_append(&rules, separator, words_setting(list.ids[i], values[list.ids[i]]).text);
    }
    return rules;
}

Wide words_rule_set(const Setup *setup)
{
    const SettingList list = setup_rule_settings(setup, 0);
    Wide changes = {0};
    for (int i = 0; i < list.count; i++) {
        const int value = setup->sides[0].values[list.ids[i]];
        if (value != setting_info(list.ids[i])->initial)
            wide_append(&changes, say(IDS_COMMA).text, words_setting(list.ids[i], value).text);
    }
    return changes.text[0] ? changes : say(IDS_USUAL_RULES);
}

Wide words_score(const Score *score)
{
    return wide_from_utf8(
        (language_is_japanese() ? score_short_japanese(score) : score_short(score)).text);
}

Wide words_full_score(const Score *score)
{
    return wide_from_utf8(score_grouped(score).text);
}

Wide words_time(Millis time)
{
    const int seconds = time / 1000;
    if (seconds < 3600)
        return wide_printf(L"%d:%02d", seconds / 60, seconds % 60);
    return wide_printf(L"%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Wide words_exact_time(Millis time)
{
    return wide_printf(L"%ls.%03d", words_time(time).text, time % 1000);
}

Wide words_number(int number)
{
    return wide_printf(L"%d", number);
}

/* The rounds that each team has won, such as "2 – 1". */
static Wide words_wins(const Setup *setup, const Result *result)
{
    Wide wins = {0};
    unsigned teams_seen = 0;
    for (int side = 0; side < setup->side_count; side++) {
        if (!(teams_seen >> setup->sides[side].team & 1))
            wide_append(&wins, L" \u2013 ", words_number(result->sides[side].wins).text);
        teams_seen |= 1U << setup->sides[side].team;
    }
    return wins;
}

/* A team goes by its colour. So does one of several sides whose name is not its own alone. */
static Wide words_winner(const Setup *setup, const Result *result)
{
    int winner = 0;
    for (int side = 1; side < setup->side_count; side++)
        if (result->sides[side].wins > result->sides[winner].wins)
            winner = side;
    const Wide name = words_player(setup, winner);
    const int team = setup->sides[winner].team;
    for (int side = 0; side < setup->side_count && setup->side_count > 2; side++)
        if (side != winner && (setup->sides[side].team == team ||
                               wcscmp(words_player(setup, side).text, name.text) == 0))
            return say(IDS_TEAM_RED + team);
    return name;
}

Wide words_result(const Setup *setup, const Result *result)
{
    if (setup->side_count > 1)
        return words_wins(setup, result);
    if (modes[setup->mode].ranking != RANK_BY_TIME)
        return words_score(&result->sides[0].score);
    return result->ending == ENDING_GOAL ? words_exact_time(result->time) : say(IDS_NOT_COMPLETED);
}

Wide words_ending(const Setup *setup, const Result *result)
{
    if (result->ending == ENDING_GOAL && setup->side_count > 1)
        return say(IDS_WINS_MATCH, words_winner(setup, result).text);
    if (result->ending == ENDING_GOAL && setup->mode == MODE_UNTIL_DAWN)
        return say(IDS_DAWN);
    return say(IDS_ENDING_NONE + (int)result->ending);
}

Wide words_name(const char *name)
{
    return name[0] ? wide_from_utf8(name) : say(IDS_PLAYER);
}

Wide words_puzzle(int number)
{
    return say(IDS_PUZZLE_TITLE, number + 1, say(IDS_COURSE_TITLE + number).text);
}

Wide words_pad_input(PadMarks marks, int input)
{
    const int button = input - PAD_FIRST_BUTTON;
    if (button < 0)
        return say(IDS_PAD_NONE + input);
    if (marks == MARKS_UNKNOWN || button >= PAD_PLACES)
        return say(IDS_PAD_BUTTON, button + 1);
    const Wide names = say(IDS_MARKS_XBOX + (int)marks);
    const wchar_t *name = names.text;
    for (int skipped = 0; skipped < button; skipped++)
        name += wcscspn(name, L"|") + 1;
    return wide_printf(L"%.*ls", (int)wcscspn(name, L"|"), name);
}

Wide words_pad(const Pad *pad)
{
    return say(IDS_PAD_XBOX + (int)pad->model->marks,
               1 + (pad->slot < XINPUT_SLOTS ? pad->slot : pad->slot - XINPUT_SLOTS));
}

Wide words_keys(const Settings *settings, Seat seat, int binding)
{
    Wide keys = {0};
    for (BindingSlot slot = SLOT_FIRST_KEY; slot <= SLOT_SECOND_KEY; slot++) {
        const int key = settings->values[binding_setting(seat, binding, slot)];
        if (key)
            wide_append(&keys, L" / ", key_name(key).text);
    }
    return keys.text[0] ? keys : say(IDS_PAD_NONE);
}
