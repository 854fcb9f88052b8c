#include "village.h"

void draw_place(const LocalFrame *frame, int house, Backdrop backdrop)
{
    if (house == VILLAGE_HOUSES - 1)
        draw_hut(frame, NORTH_WIND_BLUE, house < backdrop.lit_houses);
    else
        draw_house(frame, 0xC8504C, house < backdrop.lit_houses);
}
