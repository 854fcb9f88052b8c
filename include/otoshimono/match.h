/* play: a whole game from start to result: one side alone, or two over some rounds. Sessions,
 * replays and the viewer all work on this, so none of them cares how many sides there are. It is a
 * value, and changes only through time passing, buttons, and being quit. */
#pragma once

#include "otoshimono/attack.h"

enum { BETWEEN_ROUNDS_MS = 4000, DRAWN = -1 };

typedef enum {
    ROUND_ON,
    ROUND_JUDGING, /* a side has lost; the other has until this millisecond ends to lose too */
    ROUND_OVER
} RoundPhase;

typedef struct {
    Setup setup;
    int side_count;
    Millis now;
    Ending ending; /* with two sides, ENDING_GOAL means that one has won */
    Play plays[MOST_SIDES];
    Attacker attackers[MOST_SIDES];
    ButtonSet held[MOST_SIDES];

    int round; /* from 0 */
    RoundPhase phase;
    Millis round_began, phase_ends;
    int round_winner; /* a side, or DRAWN */
    int wins[MOST_SIDES];
} Match;

/* Hears each event of either side. It must not change the match. */
typedef struct {
    void (*hear)(void *context, const Match *match, int side, const Event *event);
    void *context;
} Observer;

#define NO_OBSERVER ((Observer){0})

typedef struct {
    Millis at;
    uint8_t side;
    Button button;
    bool down;
} Input;

typedef struct {
    Score score;
    int pieces, lines, longest_chain, wins;
} SideResult;

typedef struct {
    Ending ending; /* ENDING_NONE for a game still under way */
    Millis time;
    SideResult sides[MOST_SIDES];
} Result;

void match_start(Match *match, const Setup *setup, Observer observer);

/* The next moment at which something happens without a button, or NEVER. */
Millis match_deadline(const Match *match);

/* The clock stops when the match ends. */
void match_advance(Match *match, Millis until, Observer observer);

/* Advances to the input's time, which is not in the past, and applies it. */
void match_input(Match *match, Input input, Observer observer);

void match_quit(Match *match, Observer observer);
Result match_result(const Match *match);

bool result_equal(const Result *a, const Result *b);

/* As part of a stored file. The reader remembers any fault. */
void write_result(Writer *writer, const Result *result, int side_count);
Result read_result(Reader *reader, int side_count);
