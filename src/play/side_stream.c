#include "otoshimono/side_stream.h"

static void begin_round(Play *play, const Setup *setup, int side, int round, Listener listener)
{
    play_start(play, setup, side, setup->seed + (uint32_t)round * 0x9E3779B9U,
               round > 0 ? play->stats : (Stats){0}, listener);
}

void side_apply(Play *play, const Setup *setup, int side, SideInput input, Listener listener)
{
    if (input.at > play->now)
        play_advance(play, input.at, listener);
    switch (input.kind) {
    case SIDE_BEGINS_ROUND:
        begin_round(play, setup, side, input.round, listener);
        break;
    case SIDE_PRESSES:
        play_button(play, input.button, input.down, listener);
        break;
    case SIDE_RECEIVES:
        play_receive(play, input.message);
        break;
    case SIDE_IS_STOPPED:
        play_end(play, input.ending, listener);
        break;
    }
}
