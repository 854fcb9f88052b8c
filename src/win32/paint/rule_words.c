/* Rules and settings as phrases: for a child on the screens, and for an adult in the dialogs. */
#include "win32/paint/words.h"

#include "otoshimono/presets.h"

_Static_assert(IDS_SAY_ROUNDS - IDS_SAY_1_V_1 == LINEUP_COUNT, "a name for each line-up");
_Static_assert(IDS_USUAL_RULES - IDS_PRESET_ORIGINAL == PRESET_COUNT, "a name for each preset");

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
