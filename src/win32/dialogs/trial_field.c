#include "win32/dialogs/trial_field.h"

#include "win32/app_settings.h"
#include "win32/system/keyboard.h"

#include <commctrl.h>

static void paint(TrialField *trial, HWND control)
{
    Canvas *const canvas = &trial->canvas;
    const Play *const play = &trial->session.match.plays[0];
    const Painter *const painter = painter_of(play->game);
    const Effects none = effects_none();
    RECT box;
    GetClientRect(control, &box);
    canvas->marks_blocks = trial->app->settings.values[SETTING_PIECE_MARKS];
    canvas_begin(canvas, (SIZE){box.right, box.bottom}, app_look(trial->app), NULL);
    canvas_fill(canvas, box, ink_colour(canvas, INK_RAISED), OPAQUE_ALPHA);
    const int headroom = box.bottom / 7; /* League's pieces reach three rows above the field */
    const RECT room = {box.left + 4, headroom, box.right - 4, box.bottom - 4};
    painter->paint_field(canvas, well_in(room, painter->columns, painter->rows),
                         &(SideView){play, &none, &trial->app->settings, .reduced_motion = true});
    if (trial->session.state == SESSION_PAUSED)
        canvas_text(
            canvas, rect_grown(box, -box.right / 10), say(IDS_TRY_HERE).text,
            (Lettering){box.right / 10, ink_colour(canvas, INK_GOLD), ALIGN_CENTRE, true, true});
    HDC dc = GetDC(control);
    canvas_end(canvas, dc);
    ReleaseDC(control, dc);
}

void trial_field_start(TrialField *trial, HWND control, const Setup *setup, Seat seat)
{
    trial->seat = seat;
    session_start(&trial->session, setup, clock_now(), NO_OBSERVER);
    if (GetFocus() != control)
        session_pause(&trial->session);
    InvalidateRect(control, NULL, FALSE);
}

static void tick(TrialField *trial, HWND control)
{
    session_tick(&trial->session, clock_now());
    if (trial->session.state == SESSION_OVER) {
        Setup again = trial->session.match.setup;
        again.seed++;
        trial_field_start(trial, control, &again, trial->seat);
    }
    session_resume(&trial->session, clock_now(), false);
}

static void press_key(TrialField *trial, int key, bool down)
{
    const int binding = key ? input_binding(trial->app, trial->seat, &(Press){.key = key}) : -1;
    if (binding >= 0 && binding < BUTTON_COUNT)
        session_button(&trial->session, 0, (Button)binding, down);
}

static void on_key(TrialField *trial, HWND control, bool down, WPARAM wparam, LPARAM lparam)
{
    if (down && key_is_repeat(lparam))
        return;
    const int key = key_of_message(wparam, lparam);
    tick(trial, control);
    press_key(trial, key, down);
    if (!down)
        press_key(trial, key_released_unreported(key), false);
}

static LRESULT CALLBACK trial_proc(HWND control, UINT message, WPARAM wparam, LPARAM lparam,
                                   UINT_PTR id, DWORD_PTR data)
{
    TrialField *const trial = (TrialField *)data;
    switch (message) {
    case WM_GETDLGCODE:
        return DLGC_WANTARROWS | DLGC_WANTCHARS;
    case WM_PAINT:
        paint(trial, control);
        canvas_repair(&trial->canvas, control);
        return 0;
    case WM_LBUTTONDOWN:
        SetFocus(control);
        return 0;
    case WM_SETFOCUS:
        SetTimer(control, TICK_TIMER, USER_TIMER_MINIMUM, NULL);
        break;
    case WM_KILLFOCUS:
        KillTimer(control, TICK_TIMER);
        session_pause(&trial->session);
        break;
    case WM_TIMER: /* KillTimer leaves one that is in the queue already */
        if (GetFocus() == control)
            tick(trial, control);
        break;
    case WM_KEYDOWN:
    case WM_KEYUP:
    case WM_SYSKEYUP: /* a release while Alt is down */
        on_key(trial, control, message == WM_KEYDOWN, wparam, lparam);
        break;
    case WM_NCDESTROY:
        RemoveWindowSubclass(control, trial_proc, id);
        canvas_release(&trial->canvas);
        replay_free(&trial->session.replay);
        return DefSubclassProc(control, message, wparam, lparam);
    default:
        return DefSubclassProc(control, message, wparam, lparam);
    }
    paint(trial, control);
    return 0;
}

void trial_field_attach(TrialField *trial, App *app, HWND control)
{
    trial->app = app;
    keyboard_detach_ime(control);
    SetWindowSubclass(control, trial_proc, 0, (DWORD_PTR)trial);
}
