/* play: how a side's pops and clears become attacks, for every pairing of games. It knows no engine
 * and no other side: only its own events and queue, and the game and price of its target. */
#pragma once

#include "otoshimono/prices.h"

enum { ALL_CLEAR_GARBAGE = 30 }; /* in blocks, for a game whose all clear sends any */

/* Whom a side attacks, and what it has earned and not yet sent. */
typedef struct {
    bool has_target;
    int target; /* a side */
    GameId target_game;
    Price price;
    int points;     /* a chain game's, short of the next block or line */
    bool all_clear; /* adds to the next pop */
    int gauge;      /* lines, saved up against a chain game until a piece clears nothing */
    int lines_sent; /* in this round, those put in the gauge included */
} Attacker;

/* Has no target yet. Its price is its game's own, which the figures of a solo game use. */
Attacker attacker_alone(GameId game);

/* The blocks that a gauge of so many lines sends to a chain game. */
int attack_blocks_for_gauge(int gauge, Price price, Millis round_time);

/* A chain attacks Lines by trading blocks for lines. For example, 3 lines cost 20 blocks and 4 cost
 * 30, so 25 blocks buy 3 lines. One step buys 7 lines at most. */
int attack_blocks_for_lines(int lines);
int attack_lines_for_blocks(int blocks);

/* Takes from `points` the price of as many lines as one step may send, and returns those. */
int attack_lines_for_points(int *points, int points_per_block);

/* The attacking side: its game, its clock, and the garbage that it can cancel. */
typedef struct {
    GameId game;
    Millis round_time;
    GarbageQueue *incoming;
} AttackSource;

/* Give it every event of the side's engine. An attack first cancels `incoming`, and adds
 * EVENT_CANCELLED to `made`. What is left of it adds EVENT_ATTACKED. */
void attack_hear(Attacker *attacker, AttackSource source, const Event *event, Events *made);
