#include "win32/view/event_sounds.h"

#include "win32/system/audio.h"
#include "win32/view/effect_triggers.h"

static void sound_clear(const Event *cleared, const LinesGame *game)
{
    if (cleared->surge > 0)
        audio_play(SOUND_SURGE, 0);
    else
        audio_play(cleared->spin ? SOUND_SPECIAL : SOUND_CLEAR, cleared->count);
    if (cleared->back_to_back > 0 && lines_game_surge(game) > 0)
        audio_play(SOUND_CHARGE, cleared->back_to_back);
}

void sound_event(const Event *event, const Play *play)
{
    const Fever *const fever = &play->engine.chains.fever; /* for the events of chain games only */
    if (feat_of(event) > 1)
        audio_play(SOUND_CHEER, feat_of(event));
    switch (event->kind) {
    case EVENT_SHIFTED:
        audio_play(SOUND_MOVE, 0);
        break;
    case EVENT_TURNED:
        audio_play(SOUND_TURN, 0);
        break;
    case EVENT_HELD:
        audio_play(SOUND_HOLD, 0);
        break;
    case EVENT_LOCKED:
        audio_play(event->by_itself ? SOUND_LAND : SOUND_HARD_DROP, 0);
        break;
    case EVENT_LANDED:
        audio_play(SOUND_LAND, 0);
        break;
    case EVENT_POPPED:
        audio_play(SOUND_POP, event->step);
        if (fever->is_on && event->step == fever->seed_steps)
            audio_play(SOUND_SEED_WHOLE, 0);
        break;
    case EVENT_CLEARED:
        sound_clear(event, &play->engine.lines);
        break;
    case EVENT_ALL_CLEAR:
        audio_play(SOUND_SPECIAL, 0);
        break;
    case EVENT_GARBAGE:
        audio_play(play->now > 0 ? SOUND_WARNING : SOUND_LAND, 0);
        break;
    case EVENT_ATTACKED:
        if (!event->is_further_part)
            audio_play(SOUND_THROW, 0);
        break;
    case EVENT_CANCELLED:
        audio_play(SOUND_CLASH, 0);
        break;
    case EVENT_LEVEL_UP:
        audio_play(SOUND_LEVEL_UP, 0);
        break;
    case EVENT_LAMP_LIT:
        audio_play(SOUND_LAMP, event->count);
        break;
    case EVENT_TIME_WON:
        if (fever->is_on) /* at other times it comes with each attack, which has its own sound */
            audio_play(SOUND_TIME_WON, 0);
        break;
    case EVENT_FEVER_BEGAN:
        if (play->now > 0)
            audio_play(SOUND_FEVER_BEGINS, 0);
        break;
    case EVENT_SEEDED:
        if (play->now > 0)
            audio_play(SOUND_SEED_DROPS, 0);
        break;
    case EVENT_FEVER_ENDED:
        audio_play(SOUND_FEVER_ENDS, 0);
        break;
    case EVENT_ENDED:
        if (play->engine.common.ending != ENDING_QUIT)
            audio_play(ending_is_loss(play->engine.common.ending) ? SOUND_GAME_OVER : SOUND_WIN, 0);
        break;
    default:
        break;
    }
}
