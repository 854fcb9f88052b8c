/* play: a whole game from start to result: one side alone, or up to four, in teams, over some
 * rounds. Sessions, replays and the viewer all work on this, so none of them cares how many sides
 * there are. It is a value, and changes only through time passing, inputs, and being quit. */
#pragma once

#include "otoshimono/result.h"
#include "otoshimono/router.h"
#include "otoshimono/side_stream.h"

enum { BETWEEN_ROUNDS_MS = 4000, BETWEEN_TASKS_MS = 1800, DRAWN = -1 };

typedef enum {
    ROUND_ON,
    ROUND_JUDGING, /* one team is left. If it loses in this millisecond too, the round is drawn. */
    ROUND_OVER
} RoundPhase;

/* Why an outside bot has lost a round. Stored in replays by number. */
typedef enum {
    BOT_IS_SOUND,
    BOT_NOT_FOUND,
    BOT_NOT_STARTED,
    BOT_ENDED,
    BOT_HUNG,
    BOT_FLOODED,
    BOT_GARBLED, /* it wrote something that is not the protocol */
    BOT_REFUSED, /* it answered with an error */
    BOT_GAVE_UP,
    BOT_MOVED_IMPOSSIBLY,
    BOT_FAULTS
} BotFault;

typedef struct {
    Setup setup;
    Millis now;
    Ending ending; /* with several sides, ENDING_GOAL means that a team has won */
    Play plays[MOST_SIDES];
    ButtonSet held[MOST_SIDES];
    Router router;
    SideSet forfeited; /* out for the rest of the match */

    int round; /* from 0 */
    RoundPhase phase;
    Millis round_began, phase_ends;
    int winning_team;                 /* of the last round, or DRAWN */
    int wins[MOST_SIDES];             /* of each side's team */
    Millis played_before[MOST_SIDES]; /* in the earlier rounds */
    BotFault faults[MOST_SIDES];      /* in this round */
} Match;

/* Either function may be NULL. Neither may change the match. */
typedef struct {
    void (*hear)(void *context, const Match *match, int side, const Event *event);
    /* Is given each side's stream, an input at a time, just after that has been applied. */
    void (*follow)(void *context, const Match *match, int side, SideInput input);
    void *context;
} Observer;

#define NO_OBSERVER ((Observer){0})

/* Most games have only buttons. INPUT_FAULT is for an outside bot, and the other kinds are for an
 * online match. Stored in replays by number. */
typedef enum ONE_BYTE {
    INPUT_BUTTON,
    INPUT_GARBAGE,      /* `count` of it arrives from `other` */
    INPUT_HELD_GARBAGE, /* the same, from a chain that goes on */
    INPUT_RELEASE,      /* the chain of `other` has ended */
    INPUT_TARGET,       /* the side now attacks `other` */
    INPUT_FORFEIT,
    INPUT_FAULT, /* it loses the round, and `count` is the BotFault */
    INPUT_KINDS
} InputKind;

typedef struct {
    Millis at;
    uint8_t side;
    Button button;
    bool down;
    InputKind kind;
    uint8_t other; /* a side */
    int count;
} Input;

/* What the input does to its side, whose round has lasted this long. */
SideInput input_for_side(const Setup *setup, Input input, Millis round_time);

void match_start(Match *match, const Setup *setup, Observer observer);

/* The next moment at which something happens without an input, or NEVER. */
Millis match_deadline(const Match *match);

/* The clock stops when the match ends. */
void match_advance(Match *match, Millis until, Observer observer);

/* Advances to the input's time, which is not in the past, and applies it. */
void match_input(Match *match, Input input, Observer observer);

void match_quit(Match *match, Observer observer);

static inline bool match_round_is_on(const Match *match)
{
    return match->ending == ENDING_NONE && match->phase == ROUND_ON;
}

/* How long the present round has lasted, or did last. */
Millis match_round_time(const Match *match);

/* How long the side has played in all rounds. It does not count while the side is out. */
Millis match_time_played(const Match *match, int side);

/* In a stage: the task that is being played or has just ended, and how many tries have missed. */
int match_task(const Match *match);
int match_misses(const Match *match);

Result match_result(const Match *match);
