/* play: how one side's pops and clears become the other's garbage, for every pairing of games. It
 * knows no engine: only the events that one reports, and the GarbageUnit of each game. */
#pragma once

#include "otoshimono/play.h"

enum { ALL_CLEAR_GARBAGE = 30, GARBAGE_LINES_WAIT_MS = 333 };

/* What a side has earned and not yet sent. */
typedef struct {
    int points;       /* a chain game's, short of the next block or line */
    bool all_clear;   /* adds to the next pop */
    int gauge;        /* lines, saved up against a chain game until a piece clears nothing */
    int hundredths;   /* of a block or line, left over by the handicap */
    int sent_percent; /* the opponent's handicap */
    int sent;         /* in all, in the opponent's unit */
} Attacker;

/* The points that a block of garbage costs. Margin time makes it cheaper as a round goes on. */
int attack_points_per_block(Millis round_time);

/* What so many lines in the gauge are worth to a chain game. */
int attack_blocks_for_gauge(int gauge, Millis round_time);

/* Takes from `points` the price of as many lines as one step may send, and returns those. */
int attack_lines_for_points(int *points, Millis round_time);

/* Give it every event of `own`. An attack cancels the garbage queued for `own`, and the rest joins
 * the queue of `opponent`. */
void attack_hear(Attacker *attacker, Play *own, Play *opponent, const Event *event);
