/* Decoration for one side: what its events have set off, and when. Effects run on their own clock,
 * so they finish after a game ends and keep their pace in a fast replay. Painters only read them.
 * win32/view changes them. */
#pragma once

#include "otoshimono/play.h"
#include "win32/paint/well.h"

/* A feat is how great a pop or a clear was, from 1. In a chain it is the step. Everything that
 * celebrates grows with it. */
enum { GREATEST_FEAT = 10 };

Rgb feat_colour(int feat);

/* The colours of fever time's lamps and letters, in a loop. */
Rgb party_colour(int index);

typedef enum { DANGER_NONE, DANGER_NEAR, DANGER_GRAVE } Danger;

typedef struct {
    CellPoint from;
    float dx, dy; /* how far it flies before it also falls, in 200ths of the well's width */
    Sprite sprite;
    int size; /* likewise */
    Millis born, life;
    bool is_extra; /* it is left out when three or four fields share the stage */
} Spark;

/* An attack in the air. One that cancels flies at its own side's queue, which flies to meet it. */
typedef struct {
    CellPoint from;
    bool cancels;
    int target; /* a side */
    int count;
    GarbageUnit unit;
    Millis born;   /* which may be still to come */
    bool is_surge; /* it flies as a star */
} Throw;

enum { MOST_THROWS = 8, SHORTEST_FLASH_GAP_MS = 340, ALL_CLEAR_MS = 1600 };

/* Words in the well. Any part may be empty, or 0. */
typedef struct {
    wchar_t headline[48], detail[48];
    int number;
    int number_name; /* an IDS_ number */
    int feat;        /* 0 for bad news */
    CellPoint at;
    Millis length;
    bool floats; /* up from there, off the blocks that fall into its place */
} Callout;

/* A sum such as 400³ = 64,000,000. An exponent of 0 is not shown. */
typedef struct {
    wchar_t base[24];
    int exponent;
    Score total;
} Sum;

/* The foot of a hard drop's trail in one column. */
typedef struct {
    CellPoint foot;
    Rgb colour;
} Trail;

/* Whether the seed chain's own trigger still sets it off, as worked out for one field. */
typedef struct {
    Field field;
    bool works;
    Fate first_step[FIELD_HEIGHT][FIELD_WIDTH];
} SeedTrigger;

typedef struct {
    float revelry;                   /* from 0 to 1, as the village catches up with fever time */
    int ray_steps;                   /* that the rays have turned */
    int steps;                       /* so far, of the chain that is running in fever time */
    int last_steps, last_seed_steps; /* of the chain before this seed chain, and of its own seed */
    Millis time_won;
    SeedTrigger trigger;
} FeverEffects;

/* The moments at which animations start. `cued_at` has the latest time of each. */
typedef enum {
    CUE_CALLOUT,
    CUE_ALL_CLEAR,
    CUE_TURN,
    CUE_LOCK,
    CUE_HARD_DROP,
    CUE_THUD,
    CUE_MARK,
    CUE_HALO,
    CUE_FLASH,
    CUE_FEAT,
    CUE_FIREWORKS,
    CUE_DANGER,
    CUE_TRIUMPH,
    CUE_POP,
    CUE_ATTACK,
    CUE_HIT,
    CUE_CHARGE,
    CUE_SURGE,
    CUE_LAMP,
    CUE_TIME_WON,
    CUE_SEEDED,
    CUE_COUNT
} Cue;

typedef struct {
    Millis now;
    Millis cued_at[CUE_COUNT];
    Random random;
    Spark sparks[192];
    int next_spark;
    Throw throws[MOST_THROWS];
    int next_throw;

    Callout callout;
    Sum sum;             /* of the latest pop */
    CellPoint burst_at;  /* the middle of the latest pop or clear */
    uint64_t flash_rows; /* of a clear */
    bool has_halo;       /* the blocks about to pop may light up at once, and it is no flicker */
    bool awaits_wave;    /* garbage is falling, and will land with a thud */
    int surge;           /* the lines of the latest one */
    int surge_left;      /* those of them that have not been thrown */
    Danger danger;
    bool has_hint; /* a stage shows where the pair in hand should go */
    Pair hint;

    int feat;
    float garland,
        cheer;   /* the feat, as the well's lights and the village have caught up with it */
    int rockets; /* that go up one by one from CUE_FIREWORKS */

    int facing;          /* of the piece in hand, in quarter turns */
    int quarters_turned; /* by its latest turn: -1, 1 or 2 */
    Trail trails[PIECE_CELLS];
    int trail_count, dropped_rows;
    int thud_depth; /* in stage units. It is negative for garbage that rises. */
    struct {
        int height, landed_from;
        Millis landed_at;
    } columns[FIELD_WIDTH];
    FeverEffects fever;
} Effects;

Effects effects_none(void);

/* From 0 to 1 over `length`, and then more than 1. */
float effects_progress(const Effects *effects, Cue cue, Millis length);

void paint_sparks(Canvas *canvas, Well well, const Effects *effects, bool is_narrow);
void paint_trails(Canvas *canvas, Well well, const Effects *effects);

/* The well, pushed down by whatever has just landed in it. */
Well well_after_thud(const Canvas *canvas, Well well, const Effects *effects);
