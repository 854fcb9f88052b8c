#include "win32/paint/words.h"

#include "otoshimono/presets.h"
#include "win32/paint/story_words.h"

#include <stdlib.h>
#include <wchar.h>

/* A run of strings that follows an enum must keep up with it. */
_Static_assert(IDS_MODE_ENDLESS - IDS_GAME_HOLY_NIGHT == GAME_COUNT, "a name for each game");
_Static_assert(IDS_ABOUT_ENDLESS - IDS_MODE_ENDLESS == MODE_COUNT, "a name for each mode");
_Static_assert(IDS_ABOUT_TSU - IDS_ABOUT_ENDLESS == FREE_MODE_COUNT, "a sentence for each mode");
_Static_assert(IDS_SEAT_ALONE_OR_FIRST - IDS_SEAT_ALONE == SEAT_COUNT, "a name for each seat");

Wide words_game(GameId game)
{
    return say(IDS_GAME_HOLY_NIGHT + (int)game);
}

Wide words_mode(ModeId mode)
{
    return say(IDS_MODE_ENDLESS + (int)mode);
}

Wide words_game_of(const Side *side)
{
    return side_plays_league(side) ? say(IDS_PRESET_LEAGUE) : words_game(side->game);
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
    const Wide game = words_game_of(&setup->sides[0]);
    if (setup_is_story(setup))
        return say(IDS_GAME_AND_MODE,
                   (setup->sides[0].name[0] ? words_player(setup, 0) : words_mode(MODE_STAGE)).text,
                   words_stage(setup->ticket.stage).text);
    if (setup->side_count == 1)
        return say(IDS_GAME_AND_MODE, game.text, words_mode(setup->mode).text);
    if (setup->side_count == 2)
        return say(IDS_AGAINST, game.text, words_game_of(&setup->sides[1]).text);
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
    if (side_is_bot(own))
        return say(IDS_SIDE_BOT);
    if (own->face != CAST_NOBODY && setup_is_story(setup) && (own->cpu_level || side == 0))
        return words_character(own->face, SAYING_NAME);
    if (own->face != CAST_NOBODY && own->cpu_level)
        return say(IDS_CHARACTER_LEVEL, words_character(own->face, SAYING_NAME).text,
                   own->cpu_level);
    if (own->cpu_level)
        return say(IDS_CPU_LEVEL, own->cpu_level);
    if (setup->is_online)
        return say(IDS_PLAYER_NUMBERED, side + 1);
    return seat == SEAT_ALONE ? say(IDS_PLAYER)
                              : say(IDS_PLAYER_NUMBERED, (int)seat - SEAT_FIRST + 1);
}

Wide words_side_option(const Side *side, SideOption option)
{
    switch (option) {
    case SIDE_PLAYER:
        if (side_is_bot(side))
            return say(IDS_SIDE_BOT);
        return say(side->cpu_level ? IDS_SIDE_CPU : IDS_SIDE_PERSON, side->cpu_level);
    case SIDE_FACE:
        return words_character(side->face, SAYING_NAME);
    case SIDE_GAME:
        if (!side_has_style(side))
            return words_game(side->game);
        return say(IDS_GAME_AND_MODE, words_game(side->game).text,
                   say(IDS_STYLE_BALANCED + (int)side_fever_style(side)).text);
    case SIDE_COLOURS:
        return say(IDS_SAY_COLOURS, side->values[games[side->game].colours]);
    case SIDE_BOT_PACE:
        return say(IDS_BOT_PACE, side->bot_pace / 60, side->bot_pace % 60 / 6);
    case SIDE_SPEED:
        return say(IDS_SIDE_SPEED, side->speed_percent);
    default:
        return say(side->garbage_percent ? IDS_SIDE_GARBAGE : IDS_SIDE_NO_GARBAGE,
                   side->garbage_percent);
    }
}

Wide words_bot_fault(BotFault fault, const wchar_t *between_halves)
{
    const Wide halves = say(IDS_BOT_NOT_FOUND + (int)fault - BOT_NOT_FOUND);
    Wide words = wide_part(&halves, 0);
    wide_append(&words, between_halves, wide_part(&halves, 1).text);
    return words;
}

Wide words_players(const Setup *setup)
{
    Wide all = words_player(setup, 0);
    for (int side = 1; side < setup->side_count; side++)
        all = say(setup->sides[side].team == setup->sides[side - 1].team ? IDS_AND : IDS_AGAINST,
                  all.text, words_player(setup, side).text);
    return all;
}

Wide words_score(const Score *score)
{
    return wide_from_utf8(score_short(score).text);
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
    Wide groups = {0};
    for (; number / 1000 != 0; number /= 1000)
        groups = wide_printf(L",%03d%ls", abs(number % 1000), groups.text);
    return wide_printf(L"%d%ls", number, groups.text);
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
    if (setup->mode == MODE_STAGE && ending_is_loss(result->ending))
        return say(IDS_ROUND_LOST);
    if (modes[setup->mode].ranking != RANK_BY_TIME && setup->mode != MODE_STAGE)
        return words_score(&result->sides[0].score);
    return result->ending == ENDING_GOAL ? words_exact_time(result->time) : say(IDS_NOT_COMPLETED);
}

Wide words_ending(const Setup *setup, const Result *result)
{
    if (result->ending == ENDING_GOAL && setup->side_count > 1)
        return say(IDS_WINS_MATCH, words_winner(setup, result).text);
    if (result->ending == ENDING_GOAL && setup->mode == MODE_UNTIL_DAWN)
        return say(IDS_DAWN);
    if (result->ending == ENDING_QUIT && setup->is_online)
        return say(IDS_CUT_SHORT);
    return say(IDS_ENDING_NONE + (int)result->ending);
}

Wide words_back_to_back(Streak streak)
{
    const int count = streak_back_to_back(streak);
    return say(count ? IDS_BACK_TO_BACK_COUNT : IDS_BACK_TO_BACK_SHORT, count);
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
    return wide_part(&names, button);
}

Wide words_pad(const Pad *pad)
{
    return say(IDS_PAD_XBOX + (int)pad->model->marks,
               1 + (pad->slot < XINPUT_SLOTS ? pad->slot : pad->slot - XINPUT_SLOTS));
}
