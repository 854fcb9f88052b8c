/* A Practice for one test, and keys to press in it. */
#pragma once

#include "../../src/study/practice_state.h" /* for practice_place */

/* Under the default settings. It is freed by the next call, or when the test ends. */
Practice *practice_for_test(GameId game, Listener listener);
Practice *practice_opened(const char *link); /* likewise, from a link or rows that must open */

const LinesGame *practised_lines(const Practice *practice);

/* l and r shift, c and a turn clockwise and anticlockwise, h holds, v soft-drops for two seconds,
 * d hard-drops, and a space waits until anything that follows has played out. */
void practice_press(Practice *practice, const char *keys);
