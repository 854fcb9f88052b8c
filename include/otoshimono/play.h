/* play: one side of a game: an engine, the controls that feed it, and the figures that it has
 * earned. Only time, its own buttons and the messages that reach it change it, and it touches no
 * other side. It is a value, so a copy can be played ahead to see what some buttons would do. */
#pragma once

#include "otoshimono/attack.h"
#include "otoshimono/setup.h"

typedef enum {
    CLEAR_SINGLE,
    CLEAR_DOUBLE,
    CLEAR_TRIPLE,
    CLEAR_QUAD,     /* spun or not */
    CLEAR_ALL_SPIN, /* of a piece other than T */
    CLEAR_MINI_SPIN,
    CLEAR_SPIN, /* with no line */
    CLEAR_SPIN_SINGLE,
    CLEAR_SPIN_DOUBLE,
    CLEAR_SPIN_TRIPLE,
    CLEAR_KINDS
} ClearKind;

typedef struct {
    int pieces, keys;
    int finesse_faults; /* presses beyond the fewest, for pieces placed without soft drop */
    int lines, clears[CLEAR_KINDS], longest_combo;
    int longest_back_to_back, largest_surge;
    int longest_chain, blocks_popped, waves;
    int all_clears;
    int fevers;
    int seeds_fired, seeds_whole; /* in fever time. A whole one went off to its last step. */
    int64_t fever_hundredths,
        best_fever_hundredths; /* the attack of the latest fever, and the most */
    int goals;                 /* rounds in which it reached its goal */
    int hard_drops, cancelled;
    int largest_pop, most_colours; /* in one step of a chain */
    int jama_cleared, kata_cleared;
    int peak_height; /* of the column where pairs enter, as they entered */
    /* All that it has attacked with, cancelling included, in hundredths of its own unit. */
    int64_t attack_hundredths;
    int steering_keys; /* for the piece in hand */
    bool soft_dropped; /* likewise */
} Stats;

typedef struct {
    GameId game;
    Millis now;
    Controls controls;
    Stats stats;
    Attacker attacker;
    Engine engine;
} Play;

typedef enum ONE_BYTE {
    MESSAGE_GARBAGE, /* `side` has sent `count`. It may fall from `live_at`, which may be NEVER. */
    MESSAGE_RELEASE, /* what `side` has sent with NEVER may fall from `live_at` */
    MESSAGE_TARGET,  /* attacks now go to `side`, which plays `game`, and cost `price` */
} SideMessageKind;

/* All that a side ever learns of the others. */
typedef struct {
    SideMessageKind kind;
    uint8_t side;
    uint8_t game; /* a GameId */
    int count;
    Millis live_at;
    Price price;
} SideMessage;

/* Hears each event just after the engine's change that made it. */
typedef struct {
    void (*hear)(void *context, const Play *play, const Event *event);
    void *context;
} Listener;

#define NO_LISTENER ((Listener){0})

/* `so_far` is the figures of the earlier rounds. They also say which of a setup's tasks is next. */
void play_start(Play *play, const Setup *setup, int side, uint32_t seed, Stats so_far,
                Listener listener);
Millis play_deadline(const Play *play);

/* Jumps from deadline to deadline, so any split of the time gives the same state. The clock stops
 * when the game ends. */
void play_advance(Play *play, Millis until, Listener listener);

/* At play->now. A press of a held button, or a release of a free one, does nothing. */
void play_button(Play *play, Button button, bool down, Listener listener);

/* At play->now. A side that has lost ignores it. */
void play_receive(Play *play, SideMessage message);

/* Ends it from outside, as a time limit does. A game that is over keeps its ending. */
void play_end(Play *play, Ending ending, Listener listener);
bool play_is_over(const Play *play);
bool play_has_piece(const Play *play);
bool play_is_playing_out(const Play *play); /* a chain or a delay runs, with no piece in hand */
ClearKind clear_kind(const Event *cleared); /* of an EVENT_CLEARED */

/* Which member of `engine` is in use. */
static inline Family play_family(const Play *play)
{
    return games[play->game].family;
}

/* The points that the side pays now for a block of garbage. */
static inline int play_block_price(const Play *play)
{
    return price_at(play->attacker.price, play->now);
}
