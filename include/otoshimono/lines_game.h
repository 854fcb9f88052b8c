/* lines: the tetromino engine. engine.h explains the five functions. */
#pragma once

#include "otoshimono/lines_board.h"
#include "otoshimono/lines_score.h"
#include "otoshimono/random.h"

enum {
    MOST_PREVIEWS = 6,
    LOCK_DELAY_MS = 500,
    MOST_LOCK_RESTARTS = 15,
    MOST_RISING_LINES = 8,
    DIG_LINES_SHOWN = 10,
};

typedef enum { LEVELS_FIXED, LEVELS_BY_LINES, LEVELS_BY_TIME } Levelling;

/* What sets gravity. League's grows each second under LEVELS_BY_TIME, and the level that is shown
 * is then the one that falls as fast. */
typedef enum { FALL_BY_LEVEL, FALL_AS_LEAGUE, FALL_RULES } FallRule;

typedef struct {
    KickSet kicks;
    SpinRule spins;
    AttackTable attacks;
    EntryRule entry;
    FallRule fall;
    int messiness_percent; /* the chance of a new hole column at each further row of an attack */
    int margin_seconds;    /* attacks grow from then on, under LEVELS_BY_TIME. 0: never. */
    int previews;
    bool half_turns;
    Millis clear_delay;
    int soft_drop_factor; /* times gravity. 0 is instant. */
    int speed_percent;    /* of each level's gravity */
    int first_level;
    Levelling levelling;
    int goal_lines;  /* 0: no such goal */
    int dig_lines;   /* garbage rows to clear. 0: no such goal. */
    bool weightless; /* the piece falls only under soft drop, and locks only by hard drop */
    bool hand_fed;   /* the caller refills `next`. When that is empty the held piece comes, and then
                        the game waits. */
} LinesRules;

/* Shuffled sets of all seven pieces. */
typedef struct {
    Random random;
    uint8_t kinds[PIECE_KINDS];
    int left; /* kinds[0] to kinds[left - 1] are still to come */
} Bag;

/* What is known about the piece in hand, beyond where it is. */
typedef struct {
    int64_t fell_at_us; /* the wait for the next row is timed from this moment */
    Millis locks_at;    /* NEVER while it is in the air */
    int lowest_y;       /* the lowest row that it has reached */
    int restarts;       /* restarts of the lock delay since it reached that row */
    bool has_rested;    /* whether it has touched down since it reached that row */
    Spin spin;          /* the spin that it would score if it locked now */
} PieceTimers;

typedef struct {
    EngineCommon common;
    LinesRules rules;
    Board board;
    Bag bag;
    Tile next[MOST_PREVIEWS];
    Tile held;
    bool hold_used;
    Piece piece;
    Piece last_locked;
    PieceTimers falling;
    bool soft_dropping;

    uint64_t clearing_rows; /* full rows that stay on the board during a line-clear delay */
    Millis clearing_ends;
    Streak streak;
    int lines, level;
    int seconds;         /* of the round. They are counted only where a rule goes by them. */
    int attack_permille; /* margin time's multiplier */

    Random garbage_random;
    int hole_x;      /* of the last garbage row that rose */
    int hole_serial; /* of the GarbageBatch that it came from */
    int dig_lines_raised, dig_lines_cleared;
} LinesGame;

Tile bag_next(Bag *bag);

void lines_game_start(LinesGame *game, const LinesRules *rules, uint32_t seed, Events *events);
Millis lines_game_deadline(const LinesGame *game);
void lines_game_expire(LinesGame *game, Millis now, Events *events);
bool lines_game_act(LinesGame *game, Millis now, Action action, Events *events);
bool lines_game_has_piece(const LinesGame *game);

/* Where a piece of this kind would enter now. False when it would have no room. */
bool lines_game_entry(const LinesGame *game, Tile kind, Piece *piece);

/* The lines that would be released if back-to-back ended now. 0 until a Surge is charged. */
int lines_game_surge(const LinesGame *game);

/* The time that the piece takes to fall a row at this level and speed. */
int lines_game_row_microseconds(const LinesGame *game, bool soft_dropping);

/* For practice. Dealing discards the piece in hand, and revives a game that has ended. */
void lines_game_deal(LinesGame *game, Millis now, Events *events);
void lines_game_set_gravity(LinesGame *game, Millis now, bool on);
