/* A match under test, with short ways to arrange it, play it and ask what happened. */
#pragma once

#include "otoshimono/match.h"
#include "support/check.h"

typedef struct {
    SettingId id;
    int value;
} Change;

/* The default settings, but for these: WITH({SETTING_COLOURS, 2}, {SETTING_ANIMATION_PACE, 50}). */
#define WITH(...) settings_with((Change[]){__VA_ARGS__}, COUNT_OF(((Change[]){__VA_ARGS__})))
#define DEFAULTS settings_default()

/* Without waves by chance, which would disturb a test of something else. */
#define CALM WITH({SETTING_DISTURB_FREQUENCY, 0})

typedef struct {
    int times;
    Millis at;  /* the latest */
    Event last; /* likewise */
} Heard;

typedef struct {
    Match match;
    int side; /* the one that the functions below act on and ask about */
    Heard heard[MOST_SIDES][EVENT_KINDS];
} Trial;

typedef struct {
    char text[BOARD_HEIGHT * (BOARD_WIDTH + 1)];
} TextPicture;

Settings settings_with(const Change *changes, int count);

Trial trial_of(Setup setup);
Trial trial_mode(GameId game, ModeId mode, Settings settings);
Trial trial_solo(GameId game, Settings settings);
Trial trial_versus(GameId left, GameId right, Settings settings);

void press(Trial *trial, Button button);
void release(Trial *trial, Button button);

/* Presses and releases at once: < and > shift, ! drops, x, z and a turn, and c holds. */
void tap(Trial *trial, const char *keys);

void wait_ms(Trial *trial, Millis time);

/* How long it took until the side next reported this. Fails if it never does. */
Millis wait_for(Trial *trial, EventKind kind);

/* Hard drops, and waits for the next piece. */
void drop_and_wait(Trial *trial);

const Heard *heard(const Trial *trial, EventKind kind);
Play *own_play(Trial *trial);
ChainGame *own_chains(Trial *trial);
LinesGame *own_lines(Trial *trial);
GarbageQueue *own_incoming(Trial *trial);
int own_queued(Trial *trial);
long long own_score(Trial *trial);

const GarbageQueue *queue_of(const Trial *trial, int side);
int queued_for(const Trial *trial, int side);

/* Two sides under League's rules. */
Trial league_match(void);

/* A field is its columns from the left, each from the floor up: "RR/G//B". */
Field field_of(const char *columns);
TextPicture field_picture(const Field *field);
int field_count(const Field *field, Cell cell);

/* Sets the field, and the axis and child of the pair in hand. */
void arrange_chains(Trial *trial, const char *columns, const char *pair);

/* A board is its rows from the top: "#........./##.#######". */
Board board_of(const char *rows);
TextPicture board_picture(const Board *board);

/* Sets the board, and makes a piece of this kind enter. */
void arrange_lines(Trial *trial, const char *rows, char kind);

/* Fills the lowest rows but for column 5, and drops an upright I into it. */
void clear_lines(Trial *trial, int count);

/* Makes that side the one in hand, and tops it out in this millisecond, which Tsu cannot. */
void lose(Trial *trial, int side);

#define CHECK_FIELD(trial, columns) \
    CHECK_TEXT(field_picture(&own_chains(trial)->field).text, columns)
#define CHECK_BOARD(trial, rows) CHECK_TEXT(board_picture(&own_lines(trial)->board).text, rows)
#define CHECK_PAIR(trial, at_x, at_y, child_facing)                                              \
    (CHECK_EQUAL(own_chains(trial)->pair.x, at_x), CHECK_EQUAL(own_chains(trial)->pair.y, at_y), \
     CHECK_EQUAL(own_chains(trial)->pair.facing, child_facing))
