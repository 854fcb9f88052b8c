#include "win32/mouse_play.h"

#include "win32/paint/painter.h"

/* With the two rows above the well, where a new piece stands. */
static RECT field_area(Well well)
{
    well.box.top -= 2 * well.cell;
    return well.box;
}

bool mouse_play_is_in_field(Well well, POINT at)
{
    const RECT area = field_area(well);
    return PtInRect(&area, at);
}

/* A click that just misses an outer column still counts. */
static RECT dropping_area(const MouseField *field)
{
    return rect_grown(field_area(field->well), field->well.cell);
}

/* The strip beside the well in which the HOLD panel stands. */
static RECT holding_area(const MouseField *field)
{
    const Well well = field->well;
    const int gap = well.cell / 2;
    const int width = gap + well.cell * painter_of(field->side.play->game)->wing_percent / 100;
    const int x = field->is_narrow ? well.box.right + gap : well.box.left - gap - width;
    return rect_at(x, well.box.top, width, rect_height(well.box) / (field->is_narrow ? 1 : 5));
}

static bool press(MousePlay *mouse, const MouseField *field, Pointer pointer)
{
    const SteeredSide *const side = &field->side;
    const RECT dropping = dropping_area(field), holding = holding_area(field);
    const bool is_on_hold =
        buttons_have(side->buttons, BUTTON_HOLD) && PtInRect(&holding, pointer.at);
    if (pointer.right)
        pointer_control_tap(&mouse->control, side, BUTTON_TURN_CLOCKWISE);
    else if (pointer.middle || is_on_hold)
        pointer_control_tap(&mouse->control, side, BUTTON_HOLD);
    else if (PtInRect(&dropping, pointer.at))
        pointer_control_press(&mouse->control, side);
    else
        return false;
    return true;
}

bool mouse_play_point(MousePlay *mouse, const MouseField *field, Pointer pointer)
{
    const SteeredSide *const side = &field->side;
    const bool is_left = !pointer.right && !pointer.middle;
    const bool takes_over = !mouse->is_in_charge && pointer.action == POINTER_PRESSED && is_left &&
                            mouse_play_is_in_field(field->well, pointer.at);
    if (!mouse->is_in_charge && !takes_over)
        return false;
    mouse->is_in_charge = true;
    mouse->control.half_column = 2 * (pointer.at.x - field->well.box.left) / field->well.cell;
    pointer_control_follow(&mouse->control, side);

    if (pointer.action == POINTER_PRESSED)
        return takes_over || press(mouse, field, pointer);
    if (pointer.action == POINTER_RELEASED && is_left)
        pointer_control_release(&mouse->control, side);
    if (pointer.action == POINTER_WHEELED)
        pointer_control_tap(&mouse->control, side,
                            pointer.is_away ? BUTTON_TURN_ANTICLOCKWISE : BUTTON_TURN_CLOCKWISE);
    return pointer.action != POINTER_MOVED;
}

void mouse_play_tick(MousePlay *mouse, const SteeredSide *side)
{
    if (mouse->is_in_charge)
        pointer_control_follow(&mouse->control, side);
}

void mouse_play_stop(MousePlay *mouse, const SteeredSide *side)
{
    pointer_control_let_go(&mouse->control, side);
    mouse->is_in_charge = false;
}
