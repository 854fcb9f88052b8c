/* play: how a side's pops and clears become attacks, for every pairing of games. It knows no engine
 * and no other side: only its own events and queue, and the game and price of its target. */
#pragma once

#include "otoshimono/prices.h"

enum { ALL_CLEAR_GARBAGE = 30 }; /* where an all clear sends anything */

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

/* One that attacks nobody, and counts at its game's own price. */
Attacker attacker_alone(GameId game);

/* What so many lines in the gauge are worth to a chain game. */
int attack_blocks_for_gauge(int gauge, Price price, Millis round_time);

/* What one step of a chain pays to send so many lines, and the most that so many blocks buy. */
int attack_blocks_for_lines(int lines);
int attack_lines_for_blocks(int blocks);

/* Takes from `points` the price of as many lines as one step may send, and returns those. */
int attack_lines_for_points(int *points, int points_per_block);

/* What an attack is made from, and what it acts on first. */
typedef struct {
    GameId game;
    Millis round_time;
    GarbageQueue *incoming;
} AttackSource;

/* Give it every event of the side's engine. An attack first cancels `incoming`, and adds
 * EVENT_CANCELLED to `made`. What is left of it adds EVENT_ATTACKED. */
void attack_hear(Attacker *attacker, AttackSource source, const Event *event, Events *made);
