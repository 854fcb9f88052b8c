/* run: steering a piece with a pointer. It presses the same buttons as a player's keys do, so its
 * games are ordinary replays. */
#pragma once

#include "otoshimono/play.h"

/* A press that ends sooner than this is a click, which drops the piece. A longer one lowers it. */
enum { LONGEST_CLICK_MS = 250 };

/* The side that is steered. `press` must act on `play` at once. */
typedef struct {
    const Play *play;
    ButtonSet buttons; /* those that its rules have */
    void (*press)(void *context, Button button, bool down);
    void *context;
} SteeredSide;

typedef enum {
    GRIP_NONE,
    GRIP_PRESSED,  /* the pointer's button is down, and this may yet be a click */
    GRIP_LOWERING, /* soft drop, until the pointer's button is released */
    GRIP_LANDING,  /* soft drop until the piece locks, which is a click where there is no hard
                    * drop */
} Grip;

/* It starts zeroed. */
typedef struct {
    int half_column; /* where the pointer is: 0 and 1 are the halves of the leftmost column */
    Grip grip;
    Millis gripped_at;
    int gripped_piece; /* how many had locked by then, so that the next is never dropped unseen */
} PointerControl;

/* Brings the piece as near to the pointer as it can go. Call it whenever the pointer has moved or
 * time has passed. */
void pointer_control_follow(PointerControl *control, const SteeredSide *side);

/* For a turn, or hold. */
void pointer_control_tap(PointerControl *control, const SteeredSide *side, Button button);

/* The pointer's main button. */
void pointer_control_press(PointerControl *control, const SteeredSide *side);
void pointer_control_release(PointerControl *control, const SteeredSide *side);

/* Forgets any press, and drops nothing. */
void pointer_control_let_go(PointerControl *control, const SteeredSide *side);
