/* What an outside bot is shown of a game of Lines, and which of its moves can be made there. */
#pragma once

#include "lines_position.h"
#include "otoshimono/cpu.h"

typedef struct {
    Board board;
    Tile held;
    Tile queue[1 + MOST_PREVIEWS]; /* from the piece in hand on */
    int queued;
    KindSet bag; /* what follows the queue. Empty when pieces do not come in bags. */
    Streak streak;
} BotView;

BotView view_of(const LinesGame *game);

/* Changes the view as the bot does when it is told of this move. */
void view_play(BotView *view, PieceSpot spot);

/* Whether `later` differs only by having more pieces in its queue. */
bool view_leads_to(const BotView *view, const BotView *later);

/* Chooses the first of the bot's suggestions that there is time to steer to, or else the first that
 * is possible at all. Returns its index, or -1 if none is. */
int view_choose(const Play *play, const Landing *suggestions, int count, Millis key, Move *move);
