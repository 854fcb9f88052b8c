#include "otoshimono/pointer_control.h"

#include <stdlib.h>

/* In quarters of a column from the left wall. For a pair, it is the point that it turns about. */
static int middle_of_piece(const Play *play)
{
    if (play_family(play) == FAMILY_CHAINS) {
        const Pair *const pair = &play->engine.chains.pair;
        return 4 * pair->x + (pair_blocks(pair).count == PAIR_MOST_BLOCKS ? 4 : 2);
    }
    const PieceCells cells = piece_cells(&play->engine.lines.piece);
    int left = BOARD_WIDTH, right = 0;
    for (int i = 0; i < PIECE_CELLS; i++) {
        left = min_int(left, cells.at[i].x);
        right = max_int(right, cells.at[i].x + 1);
    }
    return 2 * (left + right);
}

/* How far the pointer is to the right of the piece, in the same quarters. */
static int lead_of_pointer(const PointerControl *control, const Play *play)
{
    return 2 * control->half_column + 1 - middle_of_piece(play);
}

static void tap(const SteeredSide *side, Button button)
{
    side->press(side->context, button, true);
    side->press(side->context, button, false);
}

/* The tap is tried on a copy first. Otherwise a piece against a wall would fill the replay with
 * presses, and one whose handling sends it straight to a wall would swing for ever. */
static bool shift_nearer(const PointerControl *control, const SteeredSide *side)
{
    const int lead = lead_of_pointer(control, side->play);
    const Button button = lead < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (abs(lead) < 2)
        return false;
    Play trial = *side->play;
    play_button(&trial, button, true, NO_LISTENER);
    if (trial.engine.common.pieces != side->play->engine.common.pieces ||
        abs(lead_of_pointer(control, &trial)) >= abs(lead))
        return false;
    tap(side, button);
    return lead_of_pointer(control, side->play) != lead;
}

void pointer_control_let_go(PointerControl *control, const SteeredSide *side)
{
    if (control->grip == GRIP_LOWERING || control->grip == GRIP_LANDING)
        side->press(side->context, BUTTON_SOFT_DROP, false);
    control->grip = GRIP_NONE;
}

static void start_soft_drop(PointerControl *control, const SteeredSide *side, Grip grip)
{
    control->grip = grip;
    side->press(side->context, BUTTON_SOFT_DROP, true);
}

void pointer_control_follow(PointerControl *control, const SteeredSide *side)
{
    const Play *const play = side->play;
    if (!play_has_piece(play) || play->engine.common.pieces != control->gripped_piece)
        pointer_control_let_go(control, side);
    /* A piece that was clicked down keeps its column while the pointer goes on to the next. */
    while (control->grip != GRIP_LANDING && play_has_piece(play) && shift_nearer(control, side)) {
    }
    if (control->grip == GRIP_PRESSED && play->now - control->gripped_at >= LONGEST_CLICK_MS)
        start_soft_drop(control, side, GRIP_LOWERING);
}

void pointer_control_tap(PointerControl *control, const SteeredSide *side, Button button)
{
    if (!buttons_have(side->buttons, button))
        return;
    tap(side, button);
    pointer_control_follow(control, side);
}

void pointer_control_press(PointerControl *control, const SteeredSide *side)
{
    pointer_control_follow(control, side);
    if (control->grip != GRIP_NONE || !play_has_piece(side->play))
        return;
    control->grip = GRIP_PRESSED;
    control->gripped_at = side->play->now;
    control->gripped_piece = side->play->engine.common.pieces;
}

void pointer_control_release(PointerControl *control, const SteeredSide *side)
{
    pointer_control_follow(control, side);
    if (control->grip == GRIP_LOWERING) {
        pointer_control_let_go(control, side);
    } else if (control->grip == GRIP_PRESSED && buttons_have(side->buttons, BUTTON_HARD_DROP)) {
        control->grip = GRIP_NONE;
        tap(side, BUTTON_HARD_DROP);
        pointer_control_follow(control, side);
    } else if (control->grip == GRIP_PRESSED) {
        start_soft_drop(control, side, GRIP_LANDING);
    }
}
