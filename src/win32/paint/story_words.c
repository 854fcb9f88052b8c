#include "win32/paint/story_words.h"

#include "win32/paint/words.h"

_Static_assert(IDS_NO_CHARACTER - IDS_AKARI == SAYINGS * (CAST_COUNT - 1), "words for everyone");
_Static_assert(IDS_LESSON_MOVE - IDS_STAGE_1 == STAGE_TEXTS * STORY_STAGES, "and for each stage");
_Static_assert(IDS_DEED_NO_MISSES - IDS_DEED_CHAIN == DEED_COUNT - DEED_CHAIN, "and for each deed");

Wide words_character(CastId who, Saying saying)
{
    if (who == CAST_NOBODY)
        return saying == SAYING_NAME ? say(IDS_NO_CHARACTER) : wide_of(L"");
    return say(IDS_AKARI + SAYINGS * ((int)who - CAST_AKARI) + (int)saying);
}

Wide words_stage_text(int stage, StageText text)
{
    return say(IDS_STAGE_1 + STAGE_TEXTS * stage + (int)text);
}

Wide words_stage(int stage)
{
    return words_stage_text(stage, TEXT_TITLE);
}

Wide words_stage_hour(int stage)
{
    const int hour = FIRST_STAGE_HOUR + stage;
    return say(hour < 12 ? IDS_HOUR_PM : hour == 12 ? IDS_MIDNIGHT_HOUR : IDS_HOUR_AM, hour % 12);
}

Wide words_stage_aim(int stage)
{
    return say(IDS_AIM_LESSON + (int)stages[stage].kind,
               words_character(stages[stage].host, SAYING_NAME).text);
}

Wide words_stage_rule(SettingId id, int value, Difficulty difficulty)
{
    enum { COMMON_WAVES_PERCENT = 50 };
    const int usual = story_usual_rules[id][difficulty];
    if (id == SETTING_ANIMATION_PACE && value != usual)
        return say(value < usual ? IDS_POPS_SLOWLY : IDS_POPS_QUICKLY);
    if (id == SETTING_FALL_WAIT && value < usual)
        return say(IDS_FALLS_QUICKLY);
    if (id == SETTING_DISTURB_FREQUENCY && value > 0)
        return say(value < COMMON_WAVES_PERCENT ? IDS_WAVES_ARE_RARE : IDS_WAVES_ARE_COMMON);
    return words_setting(id, value);
}

Wide words_stage_rules(int stage, Difficulty difficulty, const wchar_t *separator)
{
    const StageRule *const rules = stages[stage].rules;
    Wide all = {0};
    for (int i = 0; i < stage_rule_count(&stages[stage]); i++)
        wide_append(&all, separator,
                    words_stage_rule(rules[i].id, rules[i].values[difficulty], difficulty).text);
    return all;
}

Wide words_deed(int stage, int star)
{
    const Deed deed = stages[stage].deeds[star];
    if (deed.kind == DEED_WIN)
        return words_stage_aim(stage);
    if (deed.kind == DEED_FEW_MISSES && deed.amount == 0)
        return say(IDS_DEED_NO_MISSES);
    return say(IDS_DEED_CHAIN + (int)deed.kind - DEED_CHAIN, deed.amount);
}

Wide words_task(Aim aim)
{
    if (aim.kind == AIM_EMPTY_FIELD)
        return say(IDS_TASK_EMPTY);
    return say(aim.steps > 1 ? IDS_TASK_CHAIN : IDS_TASK_POP, aim.steps);
}

Wide words_journey_name(const Journeys *journeys, const Journey *journey)
{
    return journey->name[0] ? wide_from_utf8(journey->name)
                            : say(IDS_JOURNEY_NUMBERED, (int)(journey - journeys->places) + 1);
}

Wide words_journey_so_far(const Journey *journey)
{
    return say(IDS_JOURNEY_SO_FAR, say(IDS_DIFFICULTY_GENTLE + (int)journey->difficulty).text,
               journey_presents(journey), STORY_STAGES, journey_stars(journey),
               STORY_STAGES * STAGE_STARS);
}
