/* One setting's value as text, as it is typed in a dialog, a flag or settings.ini. */
#include "otoshimono/settings.h"

#include <stdio.h>
#include <string.h>

/* A word such as "150" may also be typed in full-width digits, "on" as true, yes or 1, and "off" as
 * false, no or 0. */
static bool is_spelling_of(Text text, const char *word)
{
    int64_t number;
    if (text_to_number(text_of(word), 0, INT32_MAX, &number))
        return text_to_number(text, number, number, &number);
    if (strcmp(word, "on") == 0 &&
        (text_is(text, "true") || text_is(text, "yes") || text_to_number(text, 1, 1, &number)))
        return true;
    if (strcmp(word, "off") == 0 &&
        (text_is(text, "false") || text_is(text, "no") || text_to_number(text, 0, 0, &number)))
        return true;
    return text_is(text, word);
}

static Text without_unit(Text text, const char *const *units)
{
    text = text_trimmed(text);
    for (; units && *units; units++)
        if (text_drop_suffix(&text, *units))
            return text_trimmed(text);
    return text;
}

bool setting_parse(SettingId id, Text text, int *value)
{
    const SettingInfo *const info = setting_info(id);
    int64_t number = 0;
    text = without_unit(text, info->units);
    if (info->words) {
        while (number <= info->high && !is_spelling_of(text, info->words[number]))
            number++;
        if (number > info->high)
            return false;
    } else if (!text_to_number(text, info->low, info->high, &number)) {
        return false;
    }
    *value = (int)number;
    return true;
}

SettingText setting_spell(SettingId id, int value)
{
    const char *const *const words = setting_info(id)->words;
    SettingText out;
    if (words)
        snprintf(out.text, sizeof out.text, "%s", words[value]);
    else
        snprintf(out.text, sizeof out.text, "%d", value);
    return out;
}
