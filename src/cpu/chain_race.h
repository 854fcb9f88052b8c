/* Judges an exchange of chains between two players, as a chance of winning.
 *
 * A chain's garbage falls only when the chain has ended, and about three pairs can be placed during
 * each of its steps. So the player who fires first gives the other time to build something larger,
 * and that answer in turn gives the first player time for a second chain. This file plays that out
 * with each side reduced to a Prospect: how large a chain it can fire, and by when.
 *
 * A chain's *size* is the number of steps of the plain chain that scores as much, so it may be 9.5.
 * Times are from the moment of the search. */
#pragma once

#include "chain_pace.h"
#include "otoshimono/prices.h"

enum { PROSPECT_PAIRS = 48 };

/* What stays the same about a player through an exchange. */
typedef struct {
    ChainPace pace;
    int plain_points[1 + MOST_CHAIN_STEPS];
    float blocks_a_step; /* that it must place to make its chain one step longer */
    Price price;
    Millis round_time;   /* now, for margin time */
    int garbage_percent; /* its handicap on what it receives */
} Racer;

typedef struct {
    const Racer *racer;
    Millis free_at; /* when its next pair enters */
    /* The largest chain that it can fire with its first pair, its second and so on. After the last
     * of these the chain grows at the usual rate, by `room_to_grow` at most. */
    float sizes[PROSPECT_PAIRS];
    float small_sizes[PROSPECT_PAIRS]; /* likewise, of chains that leave most blocks */
    int pairs;
    float room_to_grow;
    int saved_points; /* that its next chain sends besides its own */
    int headroom;     /* the garbage that would reach its fatal cell */
} Prospect;

/* Garbage on its way, once all that can be cancelled has been. */
typedef struct {
    int blocks;
    Millis falls_at;
} Volley;

Racer racer_of(const Play *play, CpuTempo tempo, Millis round_time, int garbage_percent);
int racer_price_at(const Racer *racer, Millis time);
float racer_size_of(const Racer *racer, int points);

/* Makes the prospect of a player who holds a chain of `size` at `free_at`, among so many blocks. */
void prospect_begin(Prospect *prospect, const Racer *racer, Millis free_at, float size, int blocks);

/* The same for one who must start afresh, with the blocks and garbage that a chain has left. */
void prospect_after_chain(Prospect *prospect, const Racer *racer, Millis free_at, int blocks,
                          int garbage);

float prospect_size_at(const Prospect *prospect, Millis time);

/* Each of these returns a chance of winning, from 0 to 1. */

/* With no garbage on its way, for a player whose chain is so much larger than the other's. */
float race_with_lead(float lead);

/* For the defender, who may fire at any time until the volley falls, or let it fall. */
float race_to_answer(const Prospect *defender, Volley volley, const Prospect *attacker);
