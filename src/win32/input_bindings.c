/* What a key or a pad's button is bound to, and at whose seat. */
#include "win32/input.h"

#include "win32/app.h"
#include "win32/pad_input.h"
#include "win32/system/keyboard.h"

static bool is_bound_to(const App *app, Seat seat, int binding, int key)
{
    return key == app->settings.values[binding_setting(seat, binding, SLOT_FIRST_KEY)] ||
           key == app->settings.values[binding_setting(seat, binding, SLOT_SECOND_KEY)];
}

int input_binding(const App *app, Seat seat, const Press *press)
{
    if (!press->key && (!seat_has_pad(app, &app->settings, seat, press->pad) ||
                        (press->is_echo && seat == SEAT_ALONE)))
        return NO_BINDING;
    for (int binding = 0; binding < BINDING_COUNT; binding++)
        if (press->key ? is_bound_to(app, seat, binding, press->key)
                       : press->pad_input == pad_binding(app, seat, binding, press->pad))
            return binding;
    return NO_BINDING;
}

SeatBinding input_binding_in_use(const App *app, const Press *press)
{
    const int people = app_needs(app).people;
    SeatBinding found = {SEAT_ALONE, NO_BINDING};
    for (int person = 0; person < max_int(people, 1) && found.binding == NO_BINDING; person++) {
        found.seat = people > 1 ? (Seat)(SEAT_FIRST + person) : SEAT_ALONE;
        found.binding = input_binding(app, found.seat, press);
    }
    return found;
}

bool input_is_drop_key(const App *app, const Press *press)
{
    return press->key && press->key != KEY_ENTER && press->navigation == NAV_ACCEPT &&
           input_binding_in_use(app, press).binding == BUTTON_HARD_DROP;
}

bool input_is_held(const App *app, Seat seat, int binding)
{
    const int *const values = app->settings.values;
    for (int pad = 0; pad < app->pads.count; pad++)
        if (seat_has_pad(app, &app->settings, seat, pad) &&
            app->input.pads_seen[pad] >> pad_binding(app, seat, binding, pad) & 1)
            return true;
    return app->input.keys_down[values[binding_setting(seat, binding, SLOT_FIRST_KEY)]] ||
           app->input.keys_down[values[binding_setting(seat, binding, SLOT_SECOND_KEY)]];
}

bool input_changes_button(const App *app, SeatBinding bound, const Press *press)
{
    return press->down ? !press->repeat : !input_is_held(app, bound.seat, bound.binding);
}

bool input_key_is_bound(const App *app, int key)
{
    return key && input_binding_in_use(app, &(Press){.key = key}).binding != NO_BINDING;
}
