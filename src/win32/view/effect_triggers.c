#include "win32/view/effect_triggers.h"

static const EffectsFamily *family_of(const Play *play)
{
    static const EffectsFamily *const families[FAMILY_COUNT] = {
        [FAMILY_CHAINS] = &chain_effects, [FAMILY_LINES] = &lines_effects};
    return families[play_family(play)];
}

void effects_hear(Effects *effects, const Play *play, const Event *event)
{
    if (event->kind == EVENT_ALL_CLEAR)
        effects_note(effects, CUE_ALL_CLEAR);
    family_of(play)->hear(effects, play, event);
}

void effects_tick(Effects *effects, const Play *play, Millis passed)
{
    effects->now += passed;
    if (family_of(play)->watch)
        family_of(play)->watch(effects, play);
}

void effects_note(Effects *effects, Cue cue)
{
    effects->cued_at[cue] = effects->now;
}

void effects_call_out(Effects *effects, Wide headline, Wide detail, Ink ink, Millis length)
{
    lstrcpynW(effects->headline, headline.text, COUNT_OF(effects->headline));
    lstrcpynW(effects->detail, detail.text, COUNT_OF(effects->detail));
    effects->headline_ink = ink;
    effects->callout_length = length;
    effects_note(effects, CUE_CALLOUT);
}

void effects_scatter(Effects *effects, int x, int y, Rgb colour, int count)
{
    for (int i = 0; i < count; i++) {
        const float dx = (float)(random_below(&effects->random, 61) - 30) / 10;
        const float dy = (float)(random_below(&effects->random, 61) - 15) / 10;
        effects->sparks[effects->next_spark] =
            (Spark){(float)x, (float)y, dx, dy, colour, effects->now};
        effects->next_spark = (effects->next_spark + 1) % COUNT_OF(effects->sparks);
    }
}
