/* base: what the rule engines have in common: actions go in, events come out.
 *
 * An engine's state is a value: no pointers, and no clock, file, heap or global behind it. Each
 * engine offers the same five functions:
 *   start      deals the first piece, at time 0
 *   deadline   the next moment at which something happens by itself, or NEVER
 *   expire     makes that happen
 *   act        applies an action, and says whether it changed anything
 *   has_piece  whether there is a piece to steer
 * A deadline may be the present moment; the caller expires it before the next action.
 *
 * Every engine keeps its EngineCommon up to date, reports EVENT_ENTERED and EVENT_LOCKED for each
 * piece, and ends through engine_end. In a match it takes what is live in `incoming`, and attacks
 * with EVENT_CLEARED, or with EVENT_POPPED, whose garbage waits for EVENT_CHAIN_ENDED. */
#pragma once

#include "otoshimono/garbage.h"
#include "otoshimono/score.h"

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_SOFT_DROP_ON,
    ACTION_HARD_DROP,
    ACTION_TURN_CLOCKWISE,
    ACTION_TURN_ANTICLOCKWISE,
    ACTION_TURN_HALF,
    ACTION_HOLD,
    ACTION_SOFT_DROP_OFF,
} Action;

/* Quarter turns clockwise. */
typedef enum { TURN_CLOCKWISE = 1, TURN_HALF = 2, TURN_ANTICLOCKWISE = 3 } Turn;

typedef enum { SPIN_NONE, SPIN_MINI, SPIN_FULL } Spin;

/* Stored in replays and records, so new ones go at the end. */
typedef enum {
    ENDING_NONE,
    ENDING_QUIT,
    ENDING_GOAL,
    ENDING_TIME_UP,
    ENDING_COLUMN_FULL,
    ENDING_NO_ROOM,
    ENDING_LOCKED_ABOVE,
    ENDING_PUSHED_OUT,
    ENDING_OUT_OF_PAIRS,
    ENDING_COUNT
} Ending;

/* The comment beside each kind lists the members of an Event that it sets. */
typedef enum {
    EVENT_ENTERED,
    EVENT_SHIFTED,
    EVENT_TURNED,
    EVENT_HELD,
    EVENT_HARD_DROPPED, /* count: rows */
    EVENT_LOCKED,       /* count: lines that it completes; by_itself */
    EVENT_LANDED,       /* floating blocks came to rest */
    EVENT_MARKED,       /* step; count: colour blocks about to pop */
    EVENT_POPPED,       /* step, count; attack: tournament points */
    EVENT_CHAIN_ENDED,  /* step: its length */
    EVENT_CLEARED, /* count: lines, 0 for a bare spin; step: combo; attack: lines, in all; rows,
                      spin, piece, back_to_back, surge, all_clear_attack, is_opener */
    EVENT_ALL_CLEAR,
    EVENT_GARBAGE,  /* count: blocks of a wave, or lines that rose */
    EVENT_LEVEL_UP, /* count: the level, or the hour of the night */
    EVENT_LAMP_LIT, /* count: the lamps of Fever's gauge that are now lit */
    EVENT_TIME_WON, /* count: milliseconds added to Fever's clock */
    EVENT_FEVER_BEGAN,
    EVENT_SEEDED, /* count: the steps of the seed chain that begins to drop */
    EVENT_FEVER_ENDED,
    EVENT_ENDED,

    /* These come from a side in a match, not from its engine. */
    EVENT_CANCELLED, /* count: of its own queued garbage */
    EVENT_ATTACKED,  /* count: in the target's unit, before any handicap; target; chain_goes_on */
    EVENT_AIMED,     /* warns a Fever target that a chain against it has begun; target */
    EVENT_KINDS
} EventKind;

typedef struct {
    EventKind kind;
    int count;
    int step;
    int attack;
    int target;    /* a side */
    uint64_t rows; /* bit y for each cleared row */
    Spin spin;
    int back_to_back;            /* the count, from 1 for the second difficult clear in a row */
    int surge, all_clear_attack; /* the shares of `attack` that are sent apart from the rest */
    uint8_t piece;               /* a Tile */
    bool is_opener;              /* the attack may cancel twice its size */
    bool is_further_part;        /* an earlier event had the first part of this attack */
    bool by_itself;              /* the piece locked without a hard drop */
    bool chain_goes_on;          /* the garbage may not fall until the chain ends */
} Event;

/* The events of one call to an engine. The most is six, for a hard drop that empties the board. */
typedef struct {
    Event items[8];
    int count;
} Events;

/* The first member of every engine's state: what the rest of the program reads without knowing
 * which game it is. */
typedef struct {
    Score score;
    int pieces; /* locked so far */
    Ending ending;
    GarbageQueue incoming;
} EngineCommon;

void events_add(Events *events, Event event);
void engine_end(EngineCommon *common, Ending ending, Events *events);
bool ending_is_loss(Ending ending);
