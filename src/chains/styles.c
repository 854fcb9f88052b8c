#include "otoshimono/chain_fever.h"

#include <string.h>

static const struct {
    char drop_set[DROP_SET_LENGTH + 1]; /* a letter of `pair_shape_letters` for each piece */
    ChainPower power, power_in_fever_time;
} styles[STYLE_COUNT] = {
    [STYLE_BALANCED] = {"222V222B222H222S", CHAIN_POWER_BALANCED, CHAIN_POWER_BALANCED_FEVER},
    [STYLE_PAIRS] = {"2222222222222222", CHAIN_POWER_PAIRS, CHAIN_POWER_MILD_FEVER},
    [STYLE_BUILDER] = {"22V2H2B2V2B2H22S", CHAIN_POWER_BUILDER, CHAIN_POWER_MILD_FEVER},
    [STYLE_RUSHER] = {"222V222S22H2B22S", CHAIN_POWER_RUSHER, CHAIN_POWER_RUSHER_FEVER},
};

DropSet style_drop_set(FeverStyle style)
{
    DropSet set;
    for (int i = 0; i < DROP_SET_LENGTH; i++)
        set.shapes[i] =
            (PairShape)(strchr(pair_shape_letters, styles[style].drop_set[i]) - pair_shape_letters);
    return set;
}

ChainPower style_power(FeverStyle style, bool in_fever_time)
{
    return in_fever_time ? styles[style].power_in_fever_time : styles[style].power;
}
