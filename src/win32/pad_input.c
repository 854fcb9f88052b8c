#include "win32/pad_input.h"

#include "win32/app.h"
#include "win32/dialogs/dialogs.h"
#include "win32/system/notice.h"

enum { NO_PAD = -1, PAD_IN_USE_MS = 5 * 60 * 1000 };

void pads_look_for_more(const App *app)
{
    if (app->settings.values[SETTING_USE_PADS] && app->pads.search)
        app->pads.search(app->window, WM_PADS_FOUND);
}

/* NO_PAD too when the chosen one is not attached. The seat then takes one automatically. */
static int chosen_pad(const Pads *pads, const Settings *settings, Seat seat)
{
    for (int pad = 0; pad < pads->count; pad++)
        if (SEAT_PAD_FIRST_SLOT + pads->attached[pad].slot ==
            settings->values[seat_pad_setting(seat)])
            return pad;
    return NO_PAD;
}

static bool is_automatic(const Pads *pads, const Settings *settings, Seat seat)
{
    return settings->values[seat_pad_setting(seat)] != SEAT_PAD_NONE &&
           chosen_pad(pads, settings, seat) == NO_PAD;
}

static bool is_chosen_by_one_of_several(const Pads *pads, const Settings *settings, int pad)
{
    for (Seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++)
        if (pad == chosen_pad(pads, settings, seat))
            return true;
    return false;
}

/* The pads that nobody chose go, in order, to the seats that chose none. */
static int automatic_pad(const Pads *pads, const Settings *settings, Seat seat)
{
    int to_skip = 0;
    for (Seat earlier = SEAT_FIRST; earlier < seat; earlier++)
        to_skip += is_automatic(pads, settings, earlier);
    for (int pad = 0; pad < pads->count; pad++)
        if (!is_chosen_by_one_of_several(pads, settings, pad) &&
            pads->attached[pad].was_ever_trusted && to_skip-- == 0)
            return pad;
    return NO_PAD;
}

bool seat_has_pad(const App *app, const Settings *settings, Seat seat, int pad)
{
    if (!is_automatic(&app->pads, settings, seat))
        return pad == chosen_pad(&app->pads, settings, seat);
    return seat == SEAT_ALONE || pad == automatic_pad(&app->pads, settings, seat);
}

int pad_binding(const App *app, Seat seat, int binding, int pad)
{
    const int input = app->settings.values[binding_setting(seat, binding, SLOT_PAD)];
    return app->settings.values[pad_numbers_setting(seat)] == PAD_NUMBERS_OWN
               ? pad_standard_input(app->pads.attached[pad].model, input)
               : input;
}

/* Menus listen to the pads of one player, and to any that one of several has chosen. */
static bool works_menus(const App *app, int pad)
{
    return seat_has_pad(app, &app->settings, SEAT_ALONE, pad) ||
           is_chosen_by_one_of_several(&app->pads, &app->settings, pad);
}

/* A Switch pad has its A at the right and its B below, and its owner expects A to choose. */
static Navigation navigation_of(const PadModel *model, int input)
{
    static const Navigation meanings[] = {
        [PAD_UP] = NAV_UP,           [PAD_DOWN] = NAV_DOWN,    [PAD_LEFT] = NAV_LEFT,
        [PAD_RIGHT] = NAV_RIGHT,     [PAD_SOUTH] = NAV_ACCEPT, [PAD_EAST] = NAV_BACK,
        [PAD_SELECT] = NAV_MENU_BAR,
    };
    if (model->marks == MARKS_SWITCH && (input == PAD_SOUTH || input == PAD_EAST))
        return input == PAD_EAST ? NAV_ACCEPT : NAV_BACK;
    return input < COUNT_OF(meanings) ? meanings[input] : NAV_NONE;
}

static Press press_of(const App *app, int pad, int input)
{
    Press press = {.pad = pad, .pad_input = input, .down = app->input.pads_seen[pad] >> input & 1};
    for (int other = 0; other < app->pads.count && press.down; other++)
        press.is_echo |= other != pad && app->input.pads_seen[other] >> input & 1 &&
                         seat_has_pad(app, &app->settings, SEAT_ALONE, other);
    if (!press.is_echo && works_menus(app, pad))
        press.navigation = navigation_of(app->pads.attached[pad].model, input);
    return press;
}

static void deliver(App *app, const Press *press)
{
    if (IsWindowEnabled(app->window) && !app->in_menu_bar)
        input_dispatch(app, press);
    else if (press->down && !press->is_echo && app->input.pad_listener)
        PostMessageW(app->input.pad_listener, WM_PAD_PRESSED, (WPARAM)press->pad_input,
                     pad_own_input(app->pads.attached[press->pad].model, press->pad_input));
    else if (press->down)
        dialog_navigate(press->navigation, app->in_menu_bar);
}

bool pads_press(App *app)
{
    if (!pads_poll(&app->pads, app->now)) {
        for (int pad = 0; pad < MOST_PADS; pad++)
            app->input.pads_seen[pad] = pad < app->pads.count ? app->pads.attached[pad].down : 0;
        app_interrupt(app);
        return true;
    }
    bool any = false;
    for (int pad = 0; pad < app->pads.count && app->active; pad++) {
        /* Downwards, so that a turn comes before a hard drop that is seen in the same poll. */
        for (int input = PAD_LAST_BUTTON; input > PAD_NONE && pad < app->pads.count; input--) {
            const PadInputs bit = 1U << input;
            if (!((app->input.pads_seen[pad] ^ app->pads.attached[pad].down) & bit))
                continue;
            app->input.pads_seen[pad] ^= bit;
            any = true;
            const Press press = press_of(app, pad, input);
            deliver(app, &press);
        }
    }
    if (any) { /* Windows does not count a pad as use, and would blank the screen or sleep */
        SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
        app->input.pad_in_use_until = app->now + PAD_IN_USE_MS;
    }
    return any;
}
