#include "win32/view/effect_triggers.h"

#include "win32/paint/words.h"

enum { CALLOUT_MS = 1600 };

static void hear_cleared(Effects *effects, const Event *event)
{
    if (event->count > 0) {
        effects_note(effects, CUE_BURST);
        effects->cleared_rows = event->rows;
    }
    for (int y = 0; y < BOARD_VISIBLE_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH && event->rows >> y & 1; x++)
            effects_scatter(effects, x, y, 0xFFE9A8, 1);
    Wide detail = event->back_to_back ? say(IDS_BACK_TO_BACK) : wide_of(L"");
    if (event->step > 0)
        wide_append(&detail, L"   ", say(IDS_COMBO_CALLOUT, event->step).text);
    if (clear_kind(event) != CLEAR_SINGLE || event->step > 0)
        effects_call_out(effects, say(IDS_CLEAR_SINGLE + (int)clear_kind(event)), detail,
                         event->spin || event->count == 4 ? INK_GOLD : INK_STRONG, CALLOUT_MS);
}

static void hear(Effects *effects, const Play *play, const Event *event)
{
    if (event->kind == EVENT_HARD_DROPPED) {
        effects_note(effects, CUE_HARD_DROP);
        effects->dropped_rows = event->count;
    } else if (event->kind == EVENT_LOCKED && event->count == 0) {
        effects_note(effects, CUE_LOCK);
    } else if (event->kind == EVENT_CLEARED) {
        hear_cleared(effects, event);
    } else if (event->kind == EVENT_GARBAGE && !play->engine.lines.rules.dig_lines) {
        effects_note(effects, CUE_WARNING);
    } else if (event->kind == EVENT_LEVEL_UP &&
               effects_progress(effects, CUE_CALLOUT, CALLOUT_MS) > 0) {
        effects_call_out(effects, say(IDS_LEVEL_CALLOUT, event->count), wide_of(L""), INK_STRONG,
                         CALLOUT_MS);
    }
}

const EffectsFamily lines_effects = {hear, NULL};
