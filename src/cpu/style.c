#include "style.h"

#include "family.h"
#include "pairing_speed.h"

static Millis quickened(Millis time, int speed_percent, int haste_percent)
{
    return max_int(time * 100 * 100 / (speed_percent * (100 + haste_percent)), 1);
}

enum { USUAL_KEYS = 4, MINUTE_MS = 60000 };

int bot_pace_of_level(int level, Family opponent)
{
    const CpuTempo tempo = cpu_family(FAMILY_LINES)->tempo(level, opponent != FAMILY_LINES);
    return MINUTE_MS / (tempo.reaction + USUAL_KEYS * tempo.key);
}

/* The keys are quick, so that most of a piece's time is left for the bot to think. */
CpuTempo bot_tempo(int pace)
{
    enum { SLOWEST_KEY_MS = 60 };
    const Millis piece = MINUTE_MS / pace, key = min_int(piece / 10, SLOWEST_KEY_MS);
    return (CpuTempo){piece - USUAL_KEYS * key, key};
}

CpuStyle cpu_style(const Setup *setup, int side, int level)
{
    const Side *const own = &setup->sides[side];
    const CpuFamily *const family = cpu_family(games[own->game].family);
    const int plain_level = clamp_int(level, 1, CPU_LEVELS);
    const CpuTempo plain = family->tempo(plain_level, setup_is_mixed(setup));
    if (!own->cpu_level || side_is_bot(own))
        return (CpuStyle){side_is_bot(own) ? bot_tempo(own->bot_pace) : plain, .level = plain_level,
                          .thinking_level = plain_level};

    const Character *const character = &cast[own->face];
    const int own_speed =
        100 + (character->speed_percent - 100) * family->speed_share_percent / 100;
    const int speed = own_speed * pairing_speed_percent(setup, side, plain_level) / 100;
    const int haste = clamp_int(own->cpu_haste_percent, LEAST_HASTE_PERCENT, MOST_HASTE_PERCENT);
    return (CpuStyle){
        .tempo = {min_int(quickened(plain.reaction, speed, haste), family->slowest.reaction),
                  min_int(quickened(plain.key, speed, haste), family->slowest.key)},
        .level = plain_level,
        .thinking_level = clamp_int(plain_level + character->skill, 1, CPU_LEVELS),
        .has_face = own->face != CAST_NOBODY,
        .habit = character->habit,
    };
}
