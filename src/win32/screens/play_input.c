/* The play screen's keys, pads and mouse. */
#include "win32/screens/play_parts.h"

/* The repeat delay of a direction that is already down starts now. */
void play_screen_take_held_keys(Screen *screen)
{
    const Setup *const setup = &session_of(screen)->match.setup;
    for (int side = 0; side < setup->side_count; side++)
        for (Button button = 0; button != BUTTON_COUNT; button++)
            if (buttons_have(LASTING_BUTTONS, button) &&
                input_is_held(screen->app, setup_seat(setup, side), button))
                runner_button(runner_of(screen), side, button, true);
}

static bool pieces_move(const Session *session)
{
    return session->state == SESSION_RUNNING && session->match.phase == ROUND_ON;
}

static void press_for_mouse(void *screen, Button button, bool down)
{
    if (!down || pieces_move(session_of(screen)))
        runner_button(runner_of(screen), ((PlayScreen *)screen)->mouse_side, button, down);
}

static SteeredSide steered_side(PlayScreen *self)
{
    const Match *const match = &self->game.runner.session.match;
    const Side *const side = &match->setup.sides[self->mouse_side];
    return (SteeredSide){&match->plays[self->mouse_side], games[side->game].buttons_of(side),
                         press_for_mouse, self};
}

void play_screen_steer_by_mouse(PlayScreen *self)
{
    const SteeredSide side = steered_side(self);
    if (pieces_move(session_of(&self->screen)))
        mouse_play_tick(&self->mouse, &side);
}

void play_screen_release_mouse(PlayScreen *self)
{
    const SteeredSide side = steered_side(self);
    pointer_control_let_go(&self->mouse.control, &side);
}

static bool press_bound(Screen *screen, SeatBinding bound, const Press *press)
{
    const Session *const session = session_of(screen);
    const Setup *const setup = &session->match.setup;
    const bool fresh = press->down && !press->repeat;
    if (bound.binding == BINDING_PAUSE || bound.binding == BINDING_RESTART) {
        if (fresh)
            (bound.binding == BINDING_PAUSE ? play_screen_toggle_pause
                                            : play_screen_restart)(screen, 0);
        return true;
    }
    if (bound.binding == NO_BINDING || session->state >= SESSION_PAUSED)
        return false;
    PlayScreen *const self = (PlayScreen *)screen;
    if (fresh && setup_seat(setup, self->mouse_side) == bound.seat) {
        const SteeredSide steered = steered_side(self);
        mouse_play_stop(&self->mouse, &steered);
    }
    const bool acts = input_changes_button(screen->app, bound, press);
    for (int side = 0; side < setup->side_count && acts; side++)
        if (setup_seat(setup, side) == bound.seat)
            runner_button(runner_of(screen), side, (Button)bound.binding, press->down);
    return true;
}

bool play_screen_press(Screen *screen, const Press *press)
{
    const SessionState state = session_of(screen)->state;
    const bool fresh = press->down && !press->repeat;
    if (state == SESSION_OVER &&
        (press->navigation == NAV_ACCEPT || press->navigation == NAV_BACK)) {
        if (fresh)
            runner_skip_ending(runner_of(screen));
        return true;
    }
    if (press_bound(screen, input_binding_in_use(screen->app, press), press))
        return true;
    if (fresh && press->navigation == NAV_BACK && (press->key || state == SESSION_PAUSED))
        play_screen_toggle_pause(screen, 0);
    /* While the game runs, the only button is Pause, which no key may select. */
    return press->navigation == NAV_BACK ||
           (state != SESSION_PAUSED && press->navigation != NAV_MENU_BAR);
}

/* For a click: the mouse may take over any person's field. */
static void choose_mouse_side(PlayScreen *self, POINT at)
{
    const Runner *const runner = &self->game.runner;
    const Match *const match = &runner->session.match;
    for (int side = 0; side < match->setup.side_count; side++) {
        const Well well = match_well(&self->screen.app->canvas, match, side, false);
        if (runner->plan.players[side] == PLAYER_PERSON && mouse_play_is_in_field(well, at))
            self->mouse_side = side;
    }
}

bool play_screen_point(Screen *screen, Pointer pointer)
{
    PlayScreen *const self = (PlayScreen *)screen;
    const Runner *const runner = &self->game.runner;
    const Match *const match = &runner->session.match;
    if (runner->session.state == SESSION_OVER && pointer.action == POINTER_PRESSED) {
        /* Clicks that were meant to drop pieces must not skip the ending. */
        if (self->mouse.is_in_charge && screen->app->now < screen->app->input.stray_taps_until)
            input_ignore_stray_taps(screen->app);
        else
            runner_skip_ending(runner_of(screen));
        return true;
    }
    if (runner->session.state >= SESSION_PAUSED)
        return false;
    if (!self->mouse.is_in_charge && pointer.action == POINTER_PRESSED)
        choose_mouse_side(self, pointer.at);
    if (runner->plan.players[self->mouse_side] != PLAYER_PERSON)
        return false;
    const MouseField field = {steered_side(self),
                              match_well(&screen->app->canvas, match, self->mouse_side, false),
                              match->setup.side_count > 2};
    const bool is_used = mouse_play_point(&self->mouse, &field, pointer);
    if (!pieces_move(&runner->session)) /* a click now must not drop a piece later */
        pointer_control_let_go(&self->mouse.control, &field.side);
    return is_used;
}
