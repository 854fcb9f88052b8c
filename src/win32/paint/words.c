#include "win32/paint/words.h"

#include "otoshimono/presets.h"
#include "win32/paint/story_words.h"
#include "win32/system/keyboard.h"

#include <stdlib.h>
#include <wchar.h>

/* A run of strings that follows an enum must keep up with it. */
_Static_assert(IDS_MODE_ENDLESS - IDS_GAME_HOLY_NIGHT == GAME_COUNT, "a name for each game");
_Static_assert(IDS_ABOUT_ENDLESS - IDS_MODE_ENDLESS == MODE_COUNT, "a name for each mode");
_Static_assert(IDS_ABOUT_TSU - IDS_ABOUT_ENDLESS == FREE_MODE_COUNT, "a sentence for each mode");
_Static_assert(IDS_SAY_ROUNDS - IDS_SAY_1_V_1 == LINEUP_COUNT, "a name for each line-up");
_Static_assert(IDS_USUAL_RULES - IDS_PRESET_ORIGINAL == PRESET_COUNT, "a name for each preset");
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

typedef enum { ON_SCREEN, IN_DIALOG } Wording;

static Wide setting_phrase(SettingId id, int value, Wording wording)
{
    /* By Wording. A choice has as many strings as values, and this is the first. */
    static const int phrases[SETTING_COUNT][2] = {
        [SETTING_COLOURS] = {IDS_SAY_COLOURS, IDS_TERM_COLOURS},
        [SETTING_MINIMUM_CHAIN] = {IDS_SAY_MINIMUM_CHAIN, IDS_TERM_MINIMUM_CHAIN},
        [SETTING_DISTURB_MODE] = {IDS_SAY_DISTURB_OFF, IDS_TERM_DISTURB_OFF},
        [SETTING_DISTURB_MAXIMUM] = {IDS_SAY_DISTURB_MAXIMUM, IDS_TERM_DISTURB_MAXIMUM},
        [SETTING_DISTURB_FREQUENCY] = {IDS_SAY_DISTURB_FREQUENCY, IDS_TERM_DISTURB_FREQUENCY},
        [SETTING_FALL_WAIT] = {IDS_SAY_FALL_WAIT, IDS_TERM_FALL_WAIT},
        [SETTING_ANIMATION_PACE] = {IDS_SAY_PACE, IDS_TERM_PACE},
        [SETTING_TSU_COLOURS] = {IDS_SAY_COLOURS, IDS_TERM_COLOURS},
        [SETTING_TSU_HARD_DROP] = {IDS_SAY_NO_HARD_DROP, IDS_TERM_NO_HARD_DROP},
        [SETTING_FEVER_COLOURS] = {IDS_SAY_COLOURS, IDS_TERM_COLOURS},
        [SETTING_FEVER_HARD_DROP] = {IDS_SAY_NO_HARD_DROP, IDS_TERM_NO_HARD_DROP},
        [SETTING_FEVER_SPEED] = {IDS_SAY_FALL_SPEED, IDS_SAY_FALL_SPEED},
        [SETTING_FEVER_STYLE] = {IDS_SAY_STYLE_OF_CHARACTER, IDS_SAY_STYLE_OF_CHARACTER},
        [SETTING_PREVIEWS] = {IDS_SAY_PREVIEWS, IDS_TERM_PREVIEWS},
        [SETTING_HALF_TURNS] = {IDS_SAY_NO_HALF_TURNS, IDS_TERM_NO_HALF_TURNS},
        [SETTING_CLEAR_DELAY] = {IDS_SAY_CLEAR_DELAY, IDS_TERM_CLEAR_DELAY},
        [SETTING_KICKS] = {IDS_SAY_KICKS_SRS, IDS_TERM_KICKS_SRS},
        [SETTING_SPINS] = {IDS_SAY_SPINS_OF_T, IDS_TERM_SPINS_OF_T},
        [SETTING_ATTACK_TABLE] = {IDS_SAY_ATTACKS_STANDARD, IDS_TERM_ATTACKS_STANDARD},
        [SETTING_ENTRY] = {IDS_SAY_ENTRY_STANDARD, IDS_TERM_ENTRY_STANDARD},
        [SETTING_GRAVITY] = {IDS_SAY_FALL_BY_LEVEL, IDS_TERM_FALL_BY_LEVEL},
        [SETTING_MESSINESS] = {IDS_SAY_MESSINESS, IDS_TERM_MESSINESS},
        [SETTING_MARGIN_TIME] = {IDS_SAY_MARGIN_TIME, IDS_TERM_MARGIN_TIME},
        [SETTING_MARATHON_GOAL] = {IDS_SAY_150_LINES, IDS_SAY_150_LINES},
        [SETTING_FIRST_SEED] = {IDS_SAY_FIRST_SEED, IDS_SAY_FIRST_SEED},
        [SETTING_STARTING_LEVEL] = {IDS_SAY_STARTING_LEVEL, IDS_SAY_STARTING_LEVEL},
        [SETTING_DIG_LINES] = {IDS_SAY_DIG_10, IDS_SAY_DIG_10},
        [SETTING_THEME] = {IDS_SAY_CHRISTMAS, IDS_SAY_CHRISTMAS},
        [SETTING_REDUCED_MOTION] = {[IN_DIALOG] = IDS_TERM_AS_WINDOWS},
        [SETTING_HIGH_CONTRAST] = {[IN_DIALOG] = IDS_TERM_AS_WINDOWS},
        [SETTING_LANGUAGE] = {[IN_DIALOG] = IDS_TERM_LANGUAGE_OF_WINDOWS},
        [SETTING_LINEUP] = {[ON_SCREEN] = IDS_SAY_1_V_1},
        [SETTING_ROUNDS] = {[ON_SCREEN] = IDS_SAY_ROUNDS},
    };
    const int phrase = phrases[id][wording];
    if (!phrase)
        return wide_of(L"");
    if (id == SETTING_FALL_WAIT || id == SETTING_CLEAR_DELAY)
        return say(phrase, wide_printf(L"%g", value / 1000.0).text);
    if (id == SETTING_MARGIN_TIME && value == 0)
        return say(phrase + 1);
    return setting_info(id)->words ? say(phrase + value) : say(phrase, value);
}

bool rule_is_told(const Side *side, SettingId id)
{
    /* Few players change these, and all of them together would crowd out the rest. */
    static const SettingList only_if_changed =
        SETTING_LIST(SETTING_KICKS, SETTING_SPINS, SETTING_ATTACK_TABLE, SETTING_ENTRY,
                     SETTING_GRAVITY, SETTING_MESSINESS, SETTING_MARGIN_TIME);
    if (id == SETTING_DISTURB_MAXIMUM || id == SETTING_DISTURB_FREQUENCY)
        return side->values[SETTING_DISTURB_MODE] != DISTURB_OFF;
    return !settings_have(&only_if_changed, id) || side->values[id] != setting_info(id)->initial;
}

int rule_in_force(const Side *side, SettingId id)
{
    return id == SETTING_FEVER_STYLE ? 1 + (int)side_fever_style(side) : side->values[id];
}

static Wide all_rules(const Setup *setup, int side, const wchar_t *separator, Wording wording)
{
    const Side *const own = &setup->sides[side];
    const SettingList list = setup_rule_settings(setup, side);
    Wide rules = {0};
    for (const SettingId *id = list.ids; id < list.ids + list.count; id++)
        if (rule_is_told(own, *id))
            wide_append(&rules, separator,
                        setting_phrase(*id, rule_in_force(own, *id), wording).text);
    return rules;
}

/* The preset that the side's rules are named after, or PRESET_COUNT. League stays League when some
 * of its rules are changed, and the standard rules of Lines go without saying. */
static Preset naming_preset(const Side *side)
{
    if (side->game == GAME_LINES)
        return side_plays_league(side) ? PRESET_LEAGUE : PRESET_COUNT;
    Preset preset = 0;
    while (preset < PRESET_COUNT &&
           !(preset_game(preset) == side->game && preset_matches(preset, side->values)))
        preset++;
    return preset;
}

static Wide rule_set(const Setup *setup, Wording wording)
{
    const Side *const side = &setup->sides[0];
    const Preset preset = naming_preset(side);
    const SettingList list = setup_rule_settings(setup, 0);
    Settings named = settings_default();
    Wide words = {0};
    if (preset != PRESET_COUNT) {
        preset_apply(preset, named.values);
        words = say(IDS_PRESET_ORIGINAL + (int)preset);
    }
    for (const SettingId *id = list.ids; id < list.ids + list.count; id++)
        if (side->values[*id] != named.values[*id])
            wide_append(&words, say(IDS_BETWEEN_RULES).text,
                        setting_phrase(*id, side->values[*id], wording).text);
    return words.text[0] ? words : say(IDS_USUAL_RULES);
}

Wide words_lines_preset(const int values[RULE_COUNT])
{
    const int name = preset_matches(PRESET_LEAGUE, values)           ? IDS_PRESET_LEAGUE
                     : preset_matches(PRESET_LINES_STANDARD, values) ? IDS_PRESET_LINES_STANDARD
                                                                     : IDS_CHANGED_RULES;
    return say(IDS_SAYS, words_game(GAME_LINES).text, say(name).text);
}

Wide words_setting(SettingId id, int value)
{
    return setting_phrase(id, value, ON_SCREEN);
}

Wide words_rules(const Setup *setup, int side, const wchar_t *separator)
{
    return all_rules(setup, side, separator, ON_SCREEN);
}

Wide words_rule_set(const Setup *setup)
{
    return rule_set(setup, ON_SCREEN);
}

Wide words_setting_in_dialog(SettingId id, int value)
{
    return setting_phrase(id, value, IN_DIALOG);
}

Wide words_rules_in_dialog(const Setup *setup)
{
    return all_rules(setup, 0, say(IDS_BETWEEN_RULES).text, IN_DIALOG);
}

Wide words_rule_set_in_dialog(const Setup *setup)
{
    return rule_set(setup, IN_DIALOG);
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
